"""Where an input is overridden, an assumption decides, or a working is broken, the workbook says so."""

import io
import re
import zipfile
from copy import deepcopy
from pathlib import Path

import pytest

from foldequity import Spot, evaluate
from foldequity.document.theme import DASH, Style
from foldequity.xlsx.write import write_xlsx
from tests.edits import insert_row
from tests.support import built, contents_of, document, named, tamper, typed_in

JAM = {"pot": 24, "villain_in": 12, "bet": 90, "equity": 0.35, "folds": 0.5, "outs": None}


def marks(name, typed, test):
    """For each cell of a named block, whether a conditional format of this kind applies."""
    whole = deepcopy(document())
    tab = next(tab for tab in whole.tabs if name in tab.names)
    area = tab.names[name]
    [rule] = [rule for rule in tab.rules if rule.area == area and test(rule)]
    tab.fill(area.moved(120), rule.formula, Style(), "marked")
    return typed_in(write_xlsx(whole), [typed])[0]["marked"]


def test_outs_under_a_typed_equity():
    typed = JAM | {"pot": 30, "villain_in": 15, "bet": 85, "outs": 4, "street": "flop", "game": "short-deck"}
    both, outs = typed_in(built(), [typed | {"hands_equity": [0.35]}, {"equity": None}])
    assert both["notes"].startswith("Outs are ignored: the typed equity of 35% is used.")
    assert both["hands_status"][0].endswith("The equity counts, and not the outs")
    assert round(outs["ev"], 2) == 4.52
    assert "Outs are ignored" not in outs["notes"]
    assert [marks("outs", spot, lambda rule: rule.italic) for spot in (typed, {})] == [True, False]


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ({}, "This holds only if your equity when calling is under 43.1%"),
        ({"passive_equity": 0.3}, "For calling, the typed passive equity of 30% is used. "),
        ({"folds": 0.1, "villain_stack": 20}, "Villain can call only 32.00 of your bet. "),
        ({"folds": 0, "bet": 20}, "A raise to less than 24.00 is legal only all in. "),
        ({"folds": 0.1, "rake_cap": 3}, "The rake cap is ignored"),
        ({"folds": 0.1, "equity": 0.9}, ""),
    ],
)
def test_notes_under_the_verdict(typed, note):
    [sheet] = typed_in(built(), [JAM | typed])
    assert sheet["notes"].startswith(note) if note else not sheet["notes"]


def test_built_from_ranges_the_calculator_has_the_same_verdict(run):
    flags = ["--game", "short-deck", "--hero", "8h8d", "--board", "Ac7s6d", "--pot", 24, "--villain-in", 12]
    flags += ["--bet", 90, "--range", "66+,Ax,KQ,KJ,QJ,JT", "--calls", "Ax,QQ", "--bets-with", "nothing+"]
    assert run("build", *flags, "-o", "a.xlsx").status == 0
    verdicts = [named("a.xlsx", "verdict"), named("a.xlsx", "range_verdict"), run("calc", *flags).out]
    assert all(verdict.startswith("Call") and ": +8.59. " in verdict for verdict in verdicts), verdicts
    assert named("a.xlsx", "range_typed_passive") is None


def test_sizes_below_a_minimum_raise_are_struck_out():
    spot = JAM | {"pot": 100, "villain_in": 100, "bet": 300, "equity": 0.2}
    assert marks("map_bets", spot, lambda rule: rule.struck) == [True] + [False] * 7  # 175, then 200
    assert not any(marks("map_bets", spot | {"villain_stack": 60}, lambda rule: rule.struck))
    assert (
        marks("grid_folds", {"grid_facing": 0.5}, lambda rule: rule.struck)[:7]
        == [False] * 3 + [True] * 2 + [False] * 2
    )


def test_the_grid_gives_each_size_as_the_calculator_does():
    [sheet] = typed_in(built(), [{"grid_facing": 0.5, "grid_sizes": [2.5]}])
    assert sheet["grid_raises"][0] == 1


@pytest.mark.parametrize("street", ["river", "preflop", None])
def test_a_pure_bluff_needs_no_street(street):
    [sheet] = typed_in(built(), [{"outs": 0, "street": street}])
    assert (sheet["status"], sheet["folds_needed"]) == ("OK", pytest.approx(1 / 3))
    assert evaluate(Spot(pot=100, bet=50, outs=0, street=street)).equity == 0


def test_the_chart_stores_its_points_and_draws_no_dashes():
    with zipfile.ZipFile(io.BytesIO(built())) as archive:
        bet = re.search("<c:val>.*?</c:val>", archive.read("xl/charts/chart1.xml").decode())[0]
    points = [float(point) for point in re.findall("<c:v>(.*?)</c:v>", bet)]
    assert (len(points), round(points[0], 2), points[-1]) == (11, -10.87, 100)
    assert {str(point) for point in typed_in(built(), [{"pot": None}])[0]["chart_ev"]} == {"#N/A"}


FIGURE = {"range": "range_ev", "shove": "shove_shown_pot"}


def answers(path, tab):
    [sheet] = typed_in(path.read_bytes(), [{}], wanted=(f"{tab}_status", FIGURE[tab]))
    return sheet


@pytest.mark.parametrize(
    ("name", "tab"), [("range_weights", "range"), ("mask_pairs", "range"), ("shove_stacks", "shove")]
)
@pytest.mark.slow
def test_a_row_inserted_in_a_table_stops_the_verdict(name, tab):
    (path := Path("one.xlsx")).write_bytes(data := built("short-deck", tabs=tab))
    title, area = contents_of(data).names[name]
    insert_row(path, title, area.row + 3)
    sheet = answers(path, tab)
    assert sheet[f"{tab}_status"].startswith("A row or column was inserted")
    assert sheet[FIGURE[tab]] == DASH


@pytest.mark.parametrize(
    ("name", "tab"), [("pair_draw", "range"), ("combo_calls", "range"), ("shove_each_ev", "shove")]
)
@pytest.mark.slow
def test_an_error_in_a_working_stops_the_verdict(full_workbook, name, tab):
    tamper(full_workbook, name, lambda _: "1/0", index=5)
    assert answers(full_workbook, tab)[f"{tab}_status"].startswith("A working shows an error")


def test_a_share_under_one_percent_is_questioned():
    """In a percent cell, 0.55 is 0.55%."""
    slip, meant = typed_in(built(), [{"folds": 0.0055}, {"folds": 0.55}], wanted=["notes"])
    assert "under 1%" in slip["notes"]
    assert meant["notes"] == ""


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"folds": 0}, "Bet, only if all in: +19.94. "),
        ({"folds": 0, "villain_stack": 50}, "All in: +19.94. "),
        ({"folds": 0.4}, "Bet: +51.96. "),
    ],
)
def test_a_flop_draw_that_needs_both_cards_says_so(run, change, words):
    spot = {"pot": 100, "bet": 50, "outs": 9, "street": "flop", "villain_stack": 500} | change
    typed = spot | {f"hands_{name}": value for name, value in spot.items()}
    [sheet] = typed_in(built(), [typed], wanted=["verdict", "hands_status"])
    printed = run("calc", *(f"--{name.replace('_', '-')}={value}" for name, value in spot.items())).out
    assert sheet["verdict"].startswith(words)
    assert printed.startswith(sheet["verdict"])
    assert ("only if all in" in sheet["hands_status"][0]) == ("only" in words)
