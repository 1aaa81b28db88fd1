"""Players behind, auto calls and the chart of calls: from Python, and typed into the shipped workbooks."""

import json
from pathlib import Path

import pytest

from foldequity import shove_chart
from tests.support import SLOW_BUT_EMBEDDED, built, named, typed_in
from tests.tabs.test_shove_tab import cells

BUBBLE = {
    "pot": 0,
    "villain_in": 1,
    "bet": 17,
    "villain_stack": 13,
    "payouts": [50, 30, 20],
    "players": [{"stack": 25, "calls": "auto"}, {"stack": 5.5, "wager": 0.5, "calls": "auto"}],
}
SHORT = {
    "pot": 1,
    "villain_in": 1,
    "bet": 15,
    "villain_stack": 30,
    "calls": "44+, A7s+, A9o+, KTs+, KQo, QJs",
    "players": [{"stack": 8}, {"stack": 1.5, "wager": 0.5, "calls": "random"}],
}
CALLER = {"stack": 97, "wager": 3, "calls": "TT+, AQ+"}
SQUEEZE = {"pot": 1.5, "villain_in": 3, "bet": 25, "range": "20%", "calls": "TT+, AQ+", "players": [CALLER]}
CALL = {
    "pot": 0,
    "hero_in": 300,
    "villain_in": 7500,
    "villain_stack": 0,
    "bet": 3000,
    "payouts": [0.5, 0.3, 0.2],
    "players": [{"stack": 1600}, {"stack": 1400}],
}
SPOTS = {
    "bubble": BUBBLE,
    "short": SHORT,
    "short, with prizes": SHORT | {"payouts": [50, 30, 20]},
    "two short": SHORT | {"players": [{"stack": 3, "calls": "50%"}, SHORT["players"][1]]},
    "posted all in": SHORT | {"players": [{"stack": 0, "wager": 0.4}]},
    "squeeze": SQUEEZE,
    "ranged squeeze": SQUEEZE | {"players": [CALLER | {"range": "22-JJ, AQ, AJs, KQs, QJs, JTs"}]},
    "in hundreds": {"pot": 0, "hero_in": 200, "villain_in": 400, "bet": 4000, "calls": "35%"},
    "tight": {"pot": 0, "hero_in": 0.5, "villain_in": 1, "bet": 10, "calls": "QQ+"},
    "call": CALL,
    "bounty": {
        "pot": 0,
        "hero_in": 1,
        "villain_in": 9,
        "villain_stack": 0,
        "range": "30%",
        "bounty": 6,
        "players": [{"stack": 9}],
    },
}
SHOWN = (
    "ev",
    "verdict",
    "notes",
    "clear_hands",
    "seat_shares",
    "seat_good",
    "seat_states",
    "status",
    "chart",
)


@pytest.fixture(scope="module")
def charts():
    return {name: shove_chart(**spot) for name, spot in SPOTS.items()}


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_the_sheet_gives_what_python_does(charts, engine):
    rounds, wanted = (
        [cells(spot, "Ah9d") for spot in SPOTS.values()],
        [f"shove_{name}" for name in (*SHOWN, "hand_ev")],
    )
    sheets = dict(
        zip(
            SPOTS,
            typed_in(built("tournament"), rounds, engine, wanted),
            strict=True,
        )
    )
    for name, chart in charts.items():
        sheet = sheets[name]
        assert sheet["shove_ev"] == pytest.approx(list(chart.evs.values()), abs=1e-9), name
        assert (sheet["shove_verdict"], sheet["shove_clear_hands"]) == (chart.verdict, chart.clear_hands)
        assert (sheet["shove_notes"] or "").strip() == " ".join(chart.notes).replace("Player 1", "BTN")
        assert sheet["shove_hand_ev"] == pytest.approx(chart.evs["A9o"])
        assert not any("-0.00" in cell.split() for cell in sheet["shove_chart"])
    assert not any("k" in cell for cell in sheets["in hundreds"]["shove_chart"])
    assert sheets["short"]["shove_seat_states"][-4:] == ["you", "folded", "in", "in"]
    assert sheets["short"]["shove_seat_shares"][-2] == 1
    assert sheets["posted all in"]["shove_seat_states"][-2] == "all in"
    assert sheets["tight"]["shove_seat_good"][-1] == pytest.approx(0.374, abs=0.02)


def test_folding_counts_the_knockouts_behind(charts):
    bubble = charts["bubble"]
    assert bubble.fold_equity == pytest.approx(28.537, abs=5e-4)
    # The equilibrium shoves 17.7%. The hands beyond that are all but level with folding.
    assert 0.177 < bubble.share < 0.27
    assert sorted(bubble.evs.values())[-30] < 0.1
    assert bubble.call_shares == pytest.approx([0.035, 0.071, 0.014], abs=0.01)
    assert bubble.notes == ["Folding is valued by an estimate: the players behind may knock each other out."]


def test_a_short_stack_shields_nobody(charts):
    assert charts["short"].evs["72o"] == pytest.approx(-0.961, abs=5e-4)
    assert (charts["short"].notes, charts["two short"].notes[0][:22]) == ([], "Player 1 is short too,")
    assert charts["posted all in"].evs["72o"] < charts["posted all in"].evs["K9o"]
    assert charts["posted all in"].call_shares[0] == 1


def test_a_callers_range_counts(charts):
    anything, ranged = charts["squeeze"], charts["ranged squeeze"]
    assert anything.evs["76s"] > 1.5
    assert ranged.evs["76s"] == pytest.approx(0, abs=0.2)


def test_a_chart_that_rests_on_a_tight_read_says_so(charts):
    assert charts["tight"].notes[0].endswith("Against good players, about 57% would.")


def test_a_call_on_the_bubble_as_published(charts):
    """From aidanf.net's sample calculation with SimpleICM: even AKs folds."""
    call = charts["call"]
    assert (call.fold_equity, call.equity_needed) == pytest.approx((0.2563, 0.72), abs=2e-3)
    assert call.evs["AKs"] < 0 < call.evs["QQ"]


def test_a_bounty_lowers_the_equity_that_a_call_needs(charts):
    call = charts["bounty"]
    assert call.equity_needed == pytest.approx(8 / (18 + 6))
    assert call.verdict.endswith("A call needs 33.3% equity. Bounties count, as chips.")
    assert call.notes == ["Bounties in later hands are not valued."]


RECIPE = """game = "short-deck"
tabs = "shove"
[shove]
behind = 2
blinds = 1
ante = 1
stack = 30
hero_stack = 45
villain_stack = 1.5
payouts = [65, 35]
players = [{ stack = 60, wager = 1, range = "40%", calls = "auto" }, { calls = "TT+" }, {}]
"""


@pytest.mark.slow
def test_a_recipe_with_the_new_keys_builds_and_updates(run):
    Path("a.toml").write_text(RECIPE)
    chart = json.loads(run("shove", "a.toml", "--json").out)
    assert run("build", "a.toml", "-o", "a.xlsx").status == run("update", "a.xlsx").status == 0
    assert named("a.xlsx", "shove_ev") == pytest.approx(list(chart["evs"].values()))
    assert (named("a.xlsx", "shove_holds")[4], chart["opponents"]) == ("40%", 4)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--behind 2 --blinds 1 --stack 9 --bet 5", "--bet cannot go with --behind"),
        ("--stack 9", "--stack needs your --seat"),
        ("--behind 9 --blinds 1 --stack 9", '--behind is "9". Give a seat by its name'),
        ("--seat XX --blinds 0.5/1 --stack 9", '--seat is "XX". Give a seat by its name'),
        ("--seat BB --blinds 0.5/1 --stack 9", "Everyone has folded to you. Give --all-in"),
        ("--seat CO --all-in SB --blinds 0.5/1 --stack 9", "--all-in: SB acts after you"),
        ("--seat CO --behind 3 --blinds 0.5/1 --stack 9", "--behind cannot go with --seat"),
        ("--pot 1 --villain-in 9 --villain-stack 0 --range auto", "What does Villain hold?"),
        ("--pot 1 --villain-in 9 --villain-stack 0 --bb-ante -1", "--bb-ante: Each blind"),
        ("--behind 2 --stack 9", "Give --blinds too"),
        ("--behind 2 --blinds 1", "one --stack for all"),
        ("--behind 2 --blinds 1 --stack 1", "--stack: Your stack must be above"),
        ("--pot 1 --villain-in 9 --villain-stack 0 --payouts 9", "Hero needs a stack"),
        ("--calls 20%", "A shove needs its table"),
        ("--pot 1 --villain-in 1", "A shove needs its table"),
        ("--seat UTG --table 6 --blinds 0.5/1 --stack 9", "UTG has a seat. Give 9 to 9"),
        ("--seat BB --raiser CO --blinds 0.5/1 --stack 9", "--raiser needs --villain-in"),
        ("--seat BB --raiser CO --villain-in 2 --blinds 0.5/1 --stack 9", "What does CO hold?"),
        ("--seat SB --blinds 0.5/1 --stack 9 --bounty 5", "--hero-bounty: 0 will do"),
        ("--seat SB --table 2 --blinds 0.5/1 --stack 9 --payouts 5,5", "nothing is at stake"),
    ],
)
def test_a_table_that_cannot_be_is_refused(run, flags, words):
    status, _, err = run("shove", *flags.split())
    assert words in err
    assert status == 2
