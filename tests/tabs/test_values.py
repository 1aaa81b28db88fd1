"""What a player sees after typing, with figures that do not come from the core."""

import json
from copy import deepcopy
from random import Random

import pandas as pd
import pytest

from foldequity.core.inputs import INPUTS
from foldequity.document.contents import CellError
from foldequity.document.model import Document
from foldequity.document.theme import DASH, Style
from foldequity.equity.cards import Rules, cards_name, hand_classes
from foldequity.xlsx.write import write_xlsx
from tests import figures
from tests.support import SLOW_BUT_EMBEDDED, built, document, for_engine, named, recipe, typed_in
from tests.tabs.test_shove_tab import cells as shove_cells

BLANK_SPOT = dict.fromkeys(INPUTS) | {"game": "holdem"}


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_every_published_figure_comes_out_of_the_calculator(engine):
    spots = list({json.dumps(spot): spot for spot, *_ in figures.FIGURES}.values())
    sheets = typed_in(built(), [BLANK_SPOT | spot for spot in spots], engine)
    for spot, result, figure, slack in figures.FIGURES:
        found = sheets[spots.index(spot)]["equity_used" if result == "equity" else result]
        assert abs(found - figure) <= slack, (spot, result)


def test_the_published_tables_come_out_of_their_tabs(engine):
    sheet, short_flop = typed_in(built(), [{}, {"game": "short-deck", "draws_street": "flop"}], engine)

    def percents(values, places):
        return tuple(round(100 * value, places) for value in values)

    free_card = sheet["draws_beat_free_card_bluff"] + sheet["draws_beat_free_card"]
    assert [percents(free_card[6 * row + 1 : 6 * row + 4], 1) for row in range(6)] == list(
        figures.FREE_CARD.values()
    )
    assert percents(sheet["reference_to_call"], 2) == figures.TO_CALL
    assert percents(sheet["reference_bluff"], 2) == figures.PURE_BLUFF
    assert percents(sheet["reference_mdf"], 2)[4] == 57.14
    small = [sheet[name] for name in ("limit_max", "limit_folds", "bb_result", "spr_result")]
    assert [*small, sheet["multiway_all_fold"][1]] == pytest.approx([390, 0.65, 28.5, 3, 0.16])
    assert sheet["grid_folds"][5 * 13 + 8] == pytest.approx(3 / 7)  # twice the pot, 25% equity
    assert short_flop["draws_outs"] == [4, 8, 5, 8, 11]
    assert percents(short_flop["draws_equities"], 1)[0] == 24.5


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_pasted_nonsense_gives_a_named_problem_and_dashes(engine):
    pasted = {
        "Pot must": {"pot": None},
        "Your bet must": {"bet": "90"},
        "Equity must": {"equity": 35},
        "Rake must": {"rake": CellError("#N/A")},
    }
    sheets = typed_in(
        built("short-deck"), [BLANK_SPOT | figures.CHECK_JAM | change for change in pasted.values()], engine
    )
    for words, sheet in zip(pasted, sheets, strict=True):
        assert sheet["status"].startswith(words)
        assert {sheet[name] for name in ("ev", "folds_needed", "pot_now", "mdf")} | set(sheet["map_ev"]) == {
            DASH
        }
        assert (sheet["range_ev"] == DASH) == (words == "Rake must")  # the Range tab takes only the rake
        cells = [
            cell
            for name, value in sheet.items()
            if name != "rake" and not name.startswith("chart_")
            for cell in (value if isinstance(value, list) else [value])
        ]
        assert not any(isinstance(cell, CellError) for cell in cells)


def test_the_grid_facing_a_bet():
    [sheet] = typed_in(
        built(), [{"grid_facing": 0.5, "grid_sizes": [0.5, 3.75], "grid_equities": [0.35, 0.5]}]
    )
    assert sheet["grid_folds"][:2] == [DASH, pytest.approx(31 / 91)]
    assert sheet["grid_folds"][14] == 0


def test_a_self_check_fails_when_a_formula_is_overtyped():
    for name, check in (
        ("risk", "chips"),
        ("folds_needed", "break_even"),
        ("folds_needed_vs_passive", "passive"),
        ("pure_bluff_folds", "bluff"),
    ):
        [sheet] = typed_in(built(), [{name: 0}])
        assert sheet[f"self_check_{check}"] == "FAILED"
    assert typed_in(built(), [{"grid_folds": [11]}])[0]["self_check_grid"] == "FAILED"


def test_pandas_sees_the_stored_results(full_workbook):
    assert named(full_workbook, "verdict").startswith("Raise: +8.70. Villain must fold 34.1%")
    hands = pd.read_excel(full_workbook, "Hands", engine="openpyxl", header=3, index_col=0)
    assert hands.loc["88 check-jam", "EV of bet or call"] == pytest.approx(8.7)


def calc(run, *flags):
    return json.loads(run("calc", "--json", *flags).out)


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
@pytest.mark.slow
def test_the_range_tab_follows_weights_and_overrides(run, engine):
    deal = {"game": "short-deck", "hero": "JhTh", "board": "9h8h6s", "pot": "30", "bet": "45"}
    data = built(**deal, range="QQ+,AK,KhQh:0.5", calls="KK+,AhKh,KQ")
    edits = {"range_text": "QQ+,AKo,KhQh:0.5", "call_weights": [0.5], "combo_call_overrides": [None, 1]}
    opened, edited, nobody = typed_in(
        data, [{}, edits, {"call_weights": [0], "combo_call_overrides": [None] * 630}], engine
    )
    flags = [word for name, value in deal.items() for word in (f"--{name}", value)]
    for sheet, held, calls in (
        (opened, "QQ+,AK,KhQh:0.5", "KK+,AhKh,KQ"),
        (edited, "QQ+,AKo,KhQh:0.5", f"AA:0.5,{opened['combo_names'][1]}"),
    ):
        answer = calc(run, *flags, "--range", held, "--calls", calls)
        for name in (
            "folds",
            "equity",
            "ev",
            "folds_needed",
            "folds_needed_vs_passive",
            "verdict",
        ):
            assert sheet[f"range_{name}"] == pytest.approx(answer[name], abs=1e-9)
    assert "Overrides in force on the hidden Combos tab: 1. " in edited["range_notes"]
    assert opened["ev"] == pytest.approx(opened["range_ev"])
    assert (nobody["range_equity"], nobody["range_verdict"]) == (
        DASH,
        "Bet 45, if the hand is checked down: +30.00. Nobody calls; this range folds 100%.",
    )


@pytest.mark.parametrize("game", [pytest.param("holdem", marks=pytest.mark.slow), "short-deck"])
@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_shove_ev_agrees_with_calc(run, game, engine):
    random, classes = Random(game), hand_classes(Rules(game))
    held, calls = ([random.choice((0, 0, 1, 0.25, 0.6)) for _ in classes] for _ in range(2))
    chips = {"pot": 2.5, "villain_in": 3, "hero_in": 1, "bet": 22}
    texts = [",".join(map("{}:{}".format, classes, weights)) for weights in (held, calls)]
    typed = shove_cells(chips | {"range": texts[0], "calls": texts[1]}, "77")
    [sheet] = typed_in(
        for_engine(engine, "tournament" if game == "holdem" else game, "shove"), [typed], engine
    )

    flags = ["--game", game, "--range", texts[0], "--calls", texts[1]]
    flags += [word for name, value in chips.items() for word in ("--" + name.replace("_", "-"), value)]
    for hand in [*random.sample(list(classes), 5), "AKs", "AKo", "77"]:
        answer = calc(run, *flags, "--hero", cards_name(random.choice(classes[hand])))
        assert sheet["shove_ev"][list(classes).index(hand)] == pytest.approx(answer["ev"], abs=1e-9)
    for name in ("folds", "equity", "folds_needed", "ev"):
        assert sheet[f"shove_hand_{name}"] == pytest.approx(answer[name], abs=1e-9)
    assert list(classes)[:2] == ["AA", "AKs"]  # suited hands lie above the diagonal


@pytest.mark.slow
def test_ranges_without_a_hero_fill_the_shove_tab(run):
    assert run("build", "--game", "short-deck", "--shove", "--range", "KK+", "--calls", "AA").status == 0
    texts = [named("output/fold-equity.xlsx", f"shove_{name}")[-2] for name in ("holds", "calls")]
    assert texts == ["KK+", "AA"]


def test_the_grid_marks_no_jam_that_only_beats_a_losing_call():
    plain = document("short-deck", tabs="grid")
    grid = deepcopy(next(tab for tab in plain.tabs if "grid_folds" in tab.names))
    body = grid.names["grid_folds"]
    bold = f"OR({','.join(rule.formula for rule in grid.rules if rule.bold and rule.area == body)})"
    grid.fill(body.moved(40), bold, Style(), "bold")
    [sheet] = typed_in(
        write_xlsx(Document("Marks", tuple(grid if tab.title == "Grid" else tab for tab in plain.tabs))),
        [{"grid_equities": [0.1, 0.15, 0.2, 0.25], "grid_against": "passive"}],
    )
    # At 50% folds and 2.5 pots, 10% equity beats calling but loses chips; 25% does better than both.
    assert (sheet["grid_folds"][2] < 0.5, sheet["bold"][2], sheet["bold"][3 * body.width + 2]) == (
        True,
        False,
        True,
    )


def test_the_examples_are_of_the_workbooks_own_game():
    cells = recipe(game="short-deck").cells
    assert (cells["outs"], cells["barrel_outs"], cells["hands_outs"][0]) == ([5], [5], 5)
    assert set(cells["hands_game"]) == {"short-deck"}
