import json
import shutil
import zipfile
from pathlib import Path

import pytest

from foldequity import Spot, SpotError
from foldequity.document.theme import DASH
from foldequity.pool.table import FoldTable, shipped
from foldequity.recipe.compose import compose
from foldequity.recipe.source import Source
from foldequity.text.given import Given
from tests.histories.dealer import NAMES, history
from tests.support import FORMAT_3, FORMAT_4, built, named, resave, typed_in

BLUFF = {"pot": 100, "villain_in": 0, "hero_in": 0, "bet": 100, "equity": 0, "villain_stack": None}
BLUFF |= {"folds": "typical", "street": "flop", "game": "holdem"}
ANSWERED = [
    ({}, 0.59, "Bet: +18.00. Villain must fold 50.0%; in real hands, 59% fold to such a flop bet."),
    (
        {"villain_stack": 100},
        0.3,
        "Check: +0.00. Villain must fold 50.0%; in real hands, 30% fold to such a flop jam.",
    ),
    ({"bet": 900, "villain_stack": 300, "street": "river"}, 0.78, "78% fold to such a river jam."),
    ({"villain_in": 50, "bet": 200, "street": "turn"}, 0.51, "51% fold to such a turn raise."),
    ({"street": "turn"}, 0.57, "57% fold to such a turn bet (51% to a barrel, 63% after checks)."),
    ({"street": "turn", "folds": "typical barrel"}, 0.51, "51% fold to such a turn barrel."),
    (
        {"street": "river", "folds": "Typical after checks"},
        0.71,
        "71% fold to such a river bet after checks.",
    ),
    ({"folds": "typical lead"}, 0.47, "47% fold to such a flop lead."),
    ({"folds": "typical c-bet"}, 0.59, "59% fold to such a flop c-bet."),
    ({"villain_stack": 101}, 0.3, "30% fold to such a flop jam."),
    ({"villain_stack": 154}, 0.532, "53% fold to such a flop near-jam."),
    ({"bet": 60}, 0.482, "48% fold to such a flop bet."),
    ({"bet": 6}, 0.19, "19% fold to such a flop bet."),
]
DECLINED = [
    ({"street": None}, "needs the street"),
    ({"street": "preflop"}, "only after the flop"),
    ({"bet": 301}, "up to 3 pots"),
]


def flags(spot):
    return [f"--{name.replace('_', '-')}={value}" for name, value in spot.items() if value is not None]


def test_the_calculator_and_hands_read_the_table(engine):
    spots = [BLUFF | case[0] for case in (*ANSWERED, *DECLINED)]
    rounds = [
        spot | {f"hands_{name}": value for name, value in spot.items()} | {"hands_outs": None}
        for spot in spots
    ]
    wanted = ["folds_used", "verdict", "ev", "folds_needed", "hands_status", "hands_ev"]
    found = typed_in(built(), rounds, engine, wanted)
    for (_, folds, words), sheet in zip(ANSWERED, found, strict=False):
        assert sheet["folds_used"] == pytest.approx(folds)
        assert sheet["verdict"].endswith(words)
        assert sheet["hands_ev"][0] == pytest.approx(sheet["ev"])
        assert f"Typical folds are {folds:.0%}, in real hands" in sheet["hands_status"][0]
    for (_, words), sheet in zip(DECLINED, found[len(ANSWERED) :], strict=True):
        assert (sheet["ev"], sheet["hands_ev"][0]) == (DASH, DASH)
        assert sheet["verdict"].startswith("Villain must fold")
        for answer in (sheet["verdict"], sheet["hands_status"][0]):
            assert words in answer
            assert "type a figure" in answer


@pytest.mark.parametrize(("change", "folds", "words"), ANSWERED)
def test_calc_gives_the_same(run, change, folds, words):
    answer = json.loads(run("calc", *flags(BLUFF | change), "--json").out)
    assert (answer["folds"], answer["folds_source"]) == (pytest.approx(folds), "typical")
    assert answer["verdict"].endswith(words)


@pytest.mark.parametrize(("change", "words"), DECLINED[:-1])
def test_calc_asks_for_a_figure_where_nothing_is_measured(run, change, words):
    status, out, err = run("calc", *flags(BLUFF | change))
    assert (status, out) == (2, "")
    assert err.startswith('Error: --folds is "typical". ')
    assert "such as 40%" in err


def test_a_board_gives_the_street(run):
    cards = {
        "hero": "9h8h",
        "board": "Kh4h2cQs",
        "calls": "top pair+",
        "pot": 100,
        "bet": 150,
        "folds": "Typical",
    }
    assert json.loads(run("calc", *flags(cards), "--json").out)["folds"] == 0.645
    Path("a.csv").write_text(",".join(cards) + "\n" + ",".join(map(str, cards.values())))
    assert run("build", "--hands", "a.csv", "--tabs", "hands,folds", "-o", "a.xlsx").status == 0
    assert named("a.xlsx", "hands_folds_used")[0] == 0.645


def test_a_spot_takes_only_a_number():
    with pytest.raises(SpotError, match="folds is 'typical'"):
        Spot(pot=1, bet=1, equity=0, street="flop", folds="typical")


def test_figures_typed_over_the_table_count_and_are_not_called_real():
    rounds = [BLUFF | {"pool_folds": [0.2, 0.2, 0.2, 0.2, figure]} for figure in (0.61, None, "x")]
    typed, blank, bad = typed_in(built(), rounds, wanted=["verdict", "pool_source_shown", "pool_status"])
    assert typed["verdict"].endswith("; by your figures, 61% fold to such a flop bet.")
    assert typed["pool_source_shown"].startswith("You have typed your own figures here.")
    assert blank["verdict"] == bad["verdict"]
    assert "has no figure for this bet" in bad["verdict"]
    assert bad["pool_status"].startswith("Each figure must be from 0% to 100%")


def test_the_grid_judges_each_size_by_its_own_folds(engine):
    start = {"grid_sizes": [0.5, 1, 3, 3.5], "grid_size": 1, "grid_equity": 0, "grid_read": "typical"}
    rounds = [
        start,
        {"grid_read": "typical jam"},
        {"grid_read": "typical", "grid_facing": 0.5, "grid_street": "river"},
    ]
    bets, jams, raises = typed_in(built(), rounds, engine, ["grid_reads", "grid_answer", "grid_reads_label"])
    assert bets["grid_reads"][:4] == [pytest.approx(0.45), pytest.approx(0.59), pytest.approx(0.77), DASH]
    assert bets["grid_answer"] == "It needs 50.0% folds to beat folding. Your read is enough."
    assert jams["grid_answer"] == "It needs 50.0% folds to beat folding. Your read is not enough."
    assert raises["grid_reads"][:4] == [DASH, pytest.approx(0.39), pytest.approx(0.695), pytest.approx(0.73)]
    assert raises["grid_reads_label"] == "Folds to a river raise, in real hands"


def test_short_deck_has_a_table_of_its_own(run):
    spot = BLUFF | {"game": "short-deck", "street": "turn", "villain_stack": 100}
    [sheet] = typed_in(built("short-deck"), [spot], wanted=["folds_used", "pool_source_shown"])
    assert sheet["folds_used"] == json.loads(run("calc", *flags(spot), "--json").out)["folds"] == 0.52
    assert "sixPlusTracker" in sheet["pool_source_shown"]


@pytest.mark.parametrize(("game", "folds"), [("holdem", 0.59), ("short-deck", 0.61)])
def test_typical_needs_no_folds_tab(game, folds):
    [sheet] = typed_in(built(tabs="grid", game=game), [BLUFF | {"game": game}], wanted=["folds_used"])
    assert sheet["folds_used"] == pytest.approx(folds)


def updated_table(run, **typed):
    """The rows of format 4's shipped table, with this typed there, once updated."""
    shutil.copy(FORMAT_4 / "basic.xlsx", "a.xlsx")
    old = named("a.xlsx", "pool_measured")
    resave(Path("a.xlsx"), **{"pool_folds": old} | {name: change(old) for name, change in typed.items()})
    status, out, err = run("update", "a.xlsx")
    assert (status, err, "Not carried" in out) == (0, "", False)
    return FoldTable("holdem", named("a.xlsx", "pool_folds"))


def test_a_table_of_ours_gives_way_to_todays(run):
    assert list(updated_table(run).folds) == list(shipped("holdem").folds)


def test_a_typed_figure_stands_in_each_row_that_it_covered(run):
    table = updated_table(run, pool_folds=lambda old: [*old[:9], 0.33, *old[10:-1], 0.9])
    assert [table.at(line, "turn", 0.5) for line in ("barrel", "after checks", "lead")] == pytest.approx(
        [0.33] * 3
    )
    assert [table.at("barrel", "river", 0.5), table.at("all in", "river", 3)] == pytest.approx([0.46, 0.9])
    assert named("a.xlsx", "pool_source_shown").startswith("You have typed your own figures")


def test_a_fitted_table_keeps_its_average_and_gains_the_lines(run):
    lower = dict.fromkeys(
        ("pool_folds", "pool_measured"), lambda old: [round(0.8 * share, 2) for share in old]
    )
    table = updated_table(run, **lower, pool_origin=lambda _: "fitted to your hands")
    assert [table.at(line, "turn", 0.5) for line in ("bet", "barrel", "raise")] == pytest.approx(
        [0.35, 0.29, 0.34]
    )
    assert not named("a.xlsx", "pool_source_shown").startswith("You have typed")


def test_an_earlier_workbook_gains_it(run):
    assert run("update", shutil.copy(FORMAT_3 / "basic.xlsx", "a.xlsx")).status == 0
    assert named("a.xlsx", "pool_folds")[4] == 0.59


def test_own_histories_fit_the_table_and_update_keeps_it(run):
    Path("a.txt").write_text(history(2000, folds=0.2), "utf-8")
    assert run("review", "a.txt", "--decisions=0", "-o", "a.xlsx").status == 0
    table, source = named("a.xlsx", "pool_folds"), named("a.xlsx", "pool_source_shown")
    assert table[3] == pytest.approx(0.25, abs=0.08)
    assert "your own opponents, over 2,000 Hold'em hands, 2026-03-01 to 2026-03-28" in source
    with zipfile.ZipFile("a.xlsx") as archive:
        text = "".join(archive.read(part).decode() for part in archive.namelist())
    assert [name for name in NAMES[1:] if name in text] == []

    Path("r.toml").write_text('histories = ["a.txt"]\ntabs = "folds"')
    assert run("build", "r.toml", "-o", "b.xlsx").status == 0
    assert run("update", "b.xlsx", *flags(BLUFF)).status == 0
    assert (named("b.xlsx", "pool_folds"), named("b.xlsx", "pool_source_shown")) == (table, source)
    assert "; fitted to your hands, " in named("b.xlsx", "verdict")

    resave(Path("b.xlsx"), pool_folds=0.99)
    assert (
        "the figures that you typed on Folds"
        in run("update", "b.xlsx", "--histories=a.txt", "--decisions=0").out
    )
    assert named("b.xlsx", "pool_folds") == table


def test_short_deck_is_fitted_only_to_its_own_hands(run):
    Path("a.txt").write_text(history(1500, game="short-deck"), "utf-8")
    status, _, err = run("build", "--histories", "a.txt", "-o", "a.xlsx")
    assert (status, Path("a.xlsx").exists()) == (2, False)
    assert "give --game short-deck" in err
    spot = flags(BLUFF | {"game": "short-deck"})
    assert run("build", "--histories", "a.txt", "--tabs", "folds", *spot, "-o", "a.xlsx").status == 0
    assert "; fitted to your hands, " in named("a.xlsx", "verdict")


def test_a_new_fit_says_that_it_replaces_the_last_and_that_its_hands_are_few():
    Path("a.txt").write_text(history(50), "utf-8")
    notes, given = [], {"histories": Given("a.txt", "--histories")}
    first = compose(Source(), given, notes.append)
    assert notes[0].startswith("A table of your own needs some thousands of hands. With 50,")
    again = compose(Source(typed_tabs=first.tabs, cells=first.cells), given, notes.append)
    assert "the table fitted to your earlier histories: to add hands, give the old ones too" in again.left


def test_the_game_cell_turns_every_plain_tab_to_short_deck():
    spot = {
        "game": "short-deck",
        "street": "flop",
        "folds": "typical",
        "grid_read": "typical",
        "pool_folds": 0.99,
    }
    [holdem], [plain] = (typed_in(data, [spot]) for data in (built("basic"), built(game="short-deck")))
    assert holdem["folds_used"] == shipped("short-deck").at("bet", "flop", 0.5)
    assert "in real hands" in holdem["verdict"]
    assert holdem["pool_title"].startswith("Not in use")
    for name in ("grid_draw_equities", "draws_equities", "unseen"):
        assert holdem[name] == plain[name]
