"""The equilibrium and its estimate, against published solutions and the cards dealt out."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from benchmarks.dealing import at_nine, dealt_out
from foldequity import InputError, shove_chart, solve_push_fold
from foldequity.core.seats import Seats, posted
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.equilibrium import solve_table
from foldequity.equity.estimate import estimate
from foldequity.equity.matchups import matchups
from foldequity.equity.shove import study
from foldequity.xlsx.read import read_file
from scripts.shipped import PUSH_CHARTS
from tests.support import ROOT, read_range

RULES = Rules()
HANDS = list(hand_classes(RULES))
# HoldemResources' heads-up totals, by depth: the percent that shoves, and that calls.
HEADS_UP = {4: (73.8, 74.1), 6: (68.3, 54.4), 10: (58.3, 37.4), 15: (45.7, 28.5), 20: (40.2, 21.7)}
BUBBLE = replace(posted([17, 25, 6, 14], 0.5, 1), payouts=(50.0, 30.0, 20.0))


def percents(shares):
    return [100 * share for share in shares]


@pytest.mark.parametrize("depth", HEADS_UP)
def test_heads_up_as_published(depth):
    first, _ = (solution := solve_push_fold([depth] * 2)).seats
    assert percents((first.shove_share, first.calls[0].share)) == pytest.approx(HEADS_UP[depth], abs=1)
    assert solution.gap <= 0.001
    assert depth != 10 or first.equity - 10 == pytest.approx(-0.045371, abs=2e-5)


def test_a_bubble_and_a_full_table_without_overcalls():
    bubble = solve_push_fold("17,25,6,14", payouts=[50, 30, 20], overcalls=False)
    assert percents(seat.shove_share for seat in bubble.seats) == pytest.approx(
        [17.7, 72.7, 61.9, 0], abs=0.6
    )
    assert percents(call.share for call in bubble.seats[0].calls) == pytest.approx([3.5, 7.1, 1.4], abs=0.2)
    assert sum(seat.equity for seat in bubble.seats) == pytest.approx(100)
    assert solve_table(BUBBLE, RULES, 1e-3, overcalls=False)[1].worths[0] == pytest.approx(28.533, abs=1e-3)

    full = solve_push_fold([10] * 9, ante=0.125, overcalls=False)
    shares = [15.0, 17.9, 20.5, 25.0, 30.2, 34.2, 44.8, 72.9, 0]
    assert percents(seat.shove_share for seat in full.seats) == pytest.approx(shares, abs=0.5)
    assert [seat.seat for seat in full.seats] == [
        "UTG",
        "UTG+1",
        "UTG+2",
        "LJ",
        "HJ",
        "CO",
        "BTN",
        "SB",
        "BB",
    ]
    assert full.gap <= 0.001


def test_the_gap_is_what_the_best_reply_gains():
    """Worked out here apart from the solver, for two players in chips."""
    rules = Rules("short-deck")
    [turn] = solve_table(posted([30, 30], 0, 1, 1), rules, 1, overcalls=True)
    equities, combos, _ = matchups(rules)
    deals = np.array([len(own) for own in hand_classes(rules).values()])[:, None] * combos
    deals, called = deals / deals.sum(), 60 * equities - 29

    def worth(shoves, calls):
        return shoves @ (deals * (calls * called + (1 - calls) * 3)).sum(axis=1)

    shoves, [calls] = turn.play.shoves, turn.play.calls
    best_shoves = (deals * (calls * called + (1 - calls) * 3)).sum(axis=1) > 0
    best_calls = shoves @ (deals * (called - 3)) < 0
    now = worth(shoves, calls)
    assert turn.worths[0] == pytest.approx(29 + now)
    assert turn.gaps == pytest.approx(
        [worth(best_shoves, calls) - now, now - worth(shoves, best_calls)], rel=0.02
    )
    assert turn.gaps.min() > 0


@pytest.mark.parametrize(
    "table",
    [
        {"stacks": [12, 25, 8, 40, 17, 60], "payouts": [1] * 5},
        {"stacks": [9, 0.3, 0.8], "bb_ante": 1},
        {"stacks": [0.7, 9, 9], "payouts": [2, 1]},
        {"stacks": [40] * 6, "blinds": 1, "ante": 1, "game": "short-deck"},
    ],
    ids=["satellite", "blinds all in", "under a blind", "short deck"],
)
def test_awkward_tables_settle(table):
    solution, chips = solve_push_fold(**table), sum(table["stacks"])
    pool = sum(table.get("payouts", [chips]))
    assert solution.gap <= 0.001 * pool / chips
    assert sum(seat.equity for seat in solution.seats) == pytest.approx(pool, rel=1e-3)


@pytest.mark.parametrize(
    ("seats", "widths"),
    [
        (posted([10, 10], 0.5, 1), [57.3]),
        (BUBBLE, [17.9, 70.7, 61.6]),
        (posted([10] * 9, 0.5, 1, 0.125), [14.5, 16.6, 19.1, 24.0, 28.7, 34.7, 44.3, 72.3]),
    ],
)
def test_the_estimate(seats, widths):
    openings = estimate(at_nine(seats), np.ones((9, 169)), RULES, behind=True)
    assert percents(openings[seat].width for seat in sorted(openings)) == pytest.approx(widths, abs=0.05)


@pytest.mark.parametrize("hand", ["72o", "AQs"])
def test_the_short_stack_rule_is_near_the_cards_dealt_out(hand):
    calls = read_range("44+, A7s+, A9o+, KTs+, KQo, QJs", RULES)
    reads = {7: [1] * 169, 8: [calls.get(combos[0], 0) for combos in hand_classes(RULES).values()]}
    played = study(at_nine(Seats(1, (15, 1.5, 29), (0, 0.5, 1))), {}, reads, RULES)
    assert played.evs[HANDS.index(hand)] == pytest.approx(dealt_out(played, hand, 1)[0], abs=0.15)


def test_the_command_prints_what_python_finds(run):
    flags = ("--stacks", "1700,2500,600,1400", "--blinds", "50/100", "--payouts", "50,30,20")
    found, expected = (
        json.loads(run("solve", *flags, "--json").out),
        solve_push_fold([17, 25, 6, 14], payouts=[50, 30, 20]),
    )
    assert [seat["equity"] for seat in found["seats"]] == pytest.approx(
        [seat.equity for seat in expected.seats], abs=1e-4
    )
    assert found["seats"][0]["calls"][-1]["hands"] == "QQ+"
    assert "the first caller ends the action" in run("solve", *flags, "--no-overcalls").out
    assert [(own["caller"], own["seat"]) for own in found["seats"][0]["overcalls"]] == [
        ("BTN", "SB"),
        ("BTN", "BB"),
        ("SB", "BB"),
    ]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--stacks 10", "has 1 stacks. Give 2 to 9"),
        ("--stacks 10,x", '--stacks: "x"'),
        ("--stacks 10,000,20,500", "could be one stack or two"),
        ("--stacks 10,1 --ante 1", "a stack of 1 cannot play"),
        ("--stacks 10,10 --blinds 2/1", "are not blinds"),
        ("--stacks 10,10 --ante -1", "--ante"),
        ("--stacks 10,10 --payouts 1,20", "Prizes cannot rise"),
        ("--stacks 10,10 -o a.xlsx", "give both --players and --depths"),
        ("--players 10 --depths 5", "Give 2 to 9"),
        ("--players 2 --depths 5 -o a.pdf", "does not end in .xlsx"),
    ],
)
def test_bad_input_is_refused(run, flags, words):
    status, _, err = run("solve", *flags.split())
    assert words in err
    assert (status, list(Path().iterdir())) == (2, [])


def test_a_chart_gives_each_hands_deepest_shove_and_spares_a_strangers_file(run):
    command = ("solve", "--players", 2, "--depths", "20,5,10", "-o", "chart.xlsx")
    assert run(*command).status == run(*command).status == 0
    assert {"AA\n20+", "K2o\n10", "Q2o\n5", "72o\n "} <= set(
        read_file(Path("chart.xlsx"))[1].values["Chart"].values()
    )
    assert {"BB calls a shove from SB", "AA\n20+"} <= set(
        read_file(Path("chart.xlsx"))[1].values["Calls"].values()
    )
    Path("chart.xlsx").write_text("mine")
    assert (run(*command).status, Path("chart.xlsx").read_text()) == (2, "mine")


def test_five_holdem_matrices_take_two_pages_and_are_not_shrunk_to_one(run):
    run("solve", "--players", 6, "--depths", 10, "--no-overcalls", "-o", "chart.xlsx")
    chart = openpyxl.load_workbook("chart.xlsx")["Chart"]
    assert (chart.page_setup.fitToHeight, len(chart.row_breaks)) == (0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("game", PUSH_CHARTS)
def test_the_shipped_chart_is_up_to_date(run, game):
    run("solve", *PUSH_CHARTS[game].split(), "-o", "chart.xlsx")
    ours, shipped = (
        read_file(path)[1].values
        for path in (Path("chart.xlsx"), ROOT / "output" / f"{game}-push-chart.xlsx")
    )
    # Another processor may settle a hand near zero the other way.
    assert sum(ours["Chart"][cell] != text for cell, text in shipped["Chart"].items()) <= 5
    for sheet in openpyxl.load_workbook("chart.xlsx").worksheets[:2]:
        assert "With no number, it folds" in sheet.oddHeader.left.text


def test_a_shove_needs_its_size():
    with pytest.raises(InputError, match="bet is missing"):
        shove_chart(pot=1, villain_in=1)
