"""A whole range at once: the `bluffs` command and the Bluffs tab."""

import json
from pathlib import Path
from random import Random

import pytest

from foldequity.formats import TODAY
from foldequity.tabs.kit.formula_text import names_in
from tests.support import ROOT, built, contents_of, document, named, resave, typed_in
from tests.tabs.test_advice import calc, flags

C_BET = {"hero_range": "BTN open", "board": "Kh9s4h", "range": "BB call v BTN", "calls": "typical"}
C_BET |= {"in_position": "yes", "pot": 5.5, "villain_stack": 97.5, "bet": 4.1}
SMALL = C_BET | {"hero_range": "AQs, QJs, 99, 32o"}
CHECK_RAISE = C_BET | {"hero_range": "BB call v BTN", "range": "BTN open", "in_position": "no"}
CHECK_RAISE |= {"villain_in": 1.8, "bet": 7}
BARREL = C_BET | {"board": "Kh9s4h2c", "flop_calls": "called 75% pot", "pot": 13.7, "bet": "75% pot"}
RIVER = BARREL | {"board": "Kh9s4h2cJd", "turn_calls": "checked", "in_position": "no", "rake": "5%"}
NAMED_CALLS = C_BET | {"calls": "top pair+, QhJh, 88:0.5, flush draw:0.7"}
CHECK_JAM = {"game": "short-deck", "hero_range": "JJ-66, A9s+, T8s+, 98o", "board": "Ac7s6d"}
CHECK_JAM |= {"range": "66+, Ax, KQ, JT", "bets_with": "nothing+", "calls": "top pair+, QQ+"}
CHECK_JAM |= {"pot": 24, "villain_in": 12, "villain_stack": 78, "bet": "all in"}
FIGURES = ("folds", "equity", "ev", "ev_passive", "folds_needed", "folds_needed_vs_passive", "best_action")


def bluffs(run, spot):
    status, out, err = run("bluffs", "--json", *flags(spot))
    assert status == 0, err
    return json.loads(out)


@pytest.mark.parametrize("spot", [C_BET, CHECK_RAISE, BARREL, RIVER, NAMED_CALLS, CHECK_JAM])
def test_each_combo_has_the_figures_of_calc(run, spot):
    combos = bluffs(run, spot)["combos"]
    for hero in Random(1).sample(list(combos), 8):
        alone = calc(run, spot | {"hero_range": None, "hero": hero})
        assert [combos[hero][name] for name in FIGURES] == pytest.approx(
            [alone[name] for name in FIGURES], abs=1e-5
        )


def test_draws_come_before_air_and_value_is_left_out(run):
    found = bluffs(run, SMALL)
    order = [combo for combos in found["best_bluffs"] for combo in combos]
    assert order[:2] == ["QhJh", "AhQh"]
    assert found["combos"]["3d2h"]["folds_needed"] > 0.3 > found["combos"]["AhQh"]["folds_needed"]
    assert len(found["combos"]) == 4 + 4 + 3 + 12
    assert not any(combo.startswith("9") for combo in order)
    assert "B val" in run("bluffs", *flags(SMALL)).out


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hero_range": "KhQh"}, '--hero-range: "KhQh" holds no hand on K♥ 9♠ 4♥'),
        ({"range": "9s8s"}, "--range"),
        ({"hero_range": "AhAs", "range": "AhKs"}, "every hand of yours blocks"),
        ({"board": None}, "Before the flop, use the Shove tab"),
        ({"hero_range": None}, "--hero-range is missing"),
        ({"villain_in": 3, "villain_stack": 0}, "no bluff can get a fold"),
        ({"bet": "5x pot"}, '--calls is "typical"'),
    ],
)
def test_a_spot_with_no_answer_is_refused(run, change, words):
    status, out, err = run("bluffs", *flags(SMALL | change))
    assert (status, out) == (2, "")
    assert words in err


def test_too_many_spots_are_refused(run):
    spot = "[[bluffs]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in SMALL.items())
    Path("many.toml").write_text(f"format = 2\n{spot * 13}")
    status, _, err = run("build", "many.toml", "-o", "many.xlsx")
    assert (status, Path("many.xlsx").exists()) == (2, False)
    assert "13 spots for Bluffs, and a workbook holds 12" in err


def test_the_tab_says_what_the_command_does(run):
    changes = [{}, {"bet": "33% pot", "in_position": "no"}, {"calls": "middle pair+, flush draw"}]
    rounds = [{f"bluff_{name}": cell for name, cell in ({"bet": 4.1} | each).items()} for each in changes]
    spot = C_BET
    for change, sheet in zip(
        changes, typed_in(built("bluffs"), rounds, wanted=["bluff_verdict"]), strict=True
    ):
        spot = spot | {"bet": 4.1} | change
        assert sheet["bluff_verdict"] == bluffs(run, spot)["verdict"]


def test_a_strength_gains_only_where_villain_folds_enough():
    titles = named(ROOT / "output" / "bluffs.xlsx", "bluff_spots_title")
    wanted = [f"bluff_mean_{name}" for name in ("needed", "folds", "gains")]
    for sheet in typed_in(built("bluffs"), [{"bluff_spot": title} for title in titles], wanted=wanted):
        rows = [row for row in zip(*sheet.values(), strict=True) if row[0] != ""]
        assert len(rows) > 5
        assert all((folds > needed) == (gain > 0) for needed, folds, gain in rows)


def test_each_problem_is_named():
    wager = {"bluff_villain_in": 2, "bluff_bet": 8}
    bad = {
        "spot": ({"bluff_spot": "x"}, "Choose a spot"),
        "all_in": (wager | {"bluff_stack": 0}, "With a stack of 0"),
        "calls": ({"bluff_calls": "QQ+"}, "Hands that call must"),
        "bets_with": (wager | {"bluff_bets_with": "AK"}, "What he bets with must"),
        "lacks_bets_with": (wager | {"bluff_calls": "top pair+"}, "Villain has a wager"),
        "raised_figure": (wager | {"bluff_hero_in": 1, "pool_folds": [None] * 98}, "The Folds tab has no"),
        "narrowed_away": (wager | {"bluff_bets_with": "quads"}, "Villain has no hand"),
        "no_figure": ({"bluff_bet": 30}, "Typical has no figure"),
    }
    assert bad.keys() == TODAY.problems["bluffs"].texts.keys() - {"only_holdem"}
    for typed, words in bad.values():
        [sheet] = typed_in(built("bluffs"), [typed], wanted=["bluff_status", "bluff_hands"])
        assert sheet["bluff_status"].startswith(words)
        assert set(sheet["bluff_hands"]) == {""}
    [sheet] = typed_in(built("short-deck"), [{"bluff_calls": "typical"}], wanted=["bluff_status"])
    assert sheet["bluff_status"].startswith("Typical is measured only")


def test_update_keeps_what_was_typed_and_adds_a_spot(run):
    path = Path("mine.xlsx")
    assert run("build", *flags(SMALL), "--tabs", "bluffs,folds", "-o", path).status == 0
    resave(path, bluff_bet=2)
    assert run("update", path).status == 0
    assert named(path, "bluff_verdict") == bluffs(run, SMALL | {"bet": 2})["verdict"]
    other = SMALL | {"board": "8s7s5d"}
    assert run("update", path, *flags(other)).status == 0
    assert named(path, "bluff_spots_title") == ["On K♥ 9♠ 4♥", "On 8♠ 7♠ 5♦"]
    assert named(path, "bluff_verdict") == bluffs(run, other)["verdict"]


@pytest.mark.slow
def test_verify_passes_the_shipped_workbook(run):
    assert run("verify", ROOT / "output" / "bluffs.xlsx").status == 0


def test_the_shipped_workbook_is_light():
    assert sum(map(len, contents_of(built("bluffs")).formulas.values())) <= 20_000


def test_it_takes_nothing_from_the_range_tab():
    """Its workings are written under that tab's names, and then given their own."""
    tabs = document("short-deck").tabs
    of_range = {name for tab in tabs if tab.title.startswith("Range") for name in tab.names}
    used = {
        name for tab in tabs if "Bluffs" in tab.title for fill in tab.fills for name in names_in(fill.formula)
    }
    assert len(used) > 100
    assert used & of_range == set()
