"""Tables set by seat, close hands, and charts that are declined: from `shove`, and in the sheet."""

import json
from pathlib import Path

import pytest

from benchmarks.dealing import at_nine, dealt_out
from foldequity import shove_chart, solve_push_fold
from foldequity.core.seats import Seats
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.shove import study
from tests.support import SLOW_BUT_EMBEDDED, built, for_engine, named, read_range, recipe, typed_in
from tests.tabs.test_shove_tab import cells

RULES = Rules()
HANDS = list(hand_classes(RULES))
ALL_IN = {"pot": 0, "hero_in": 1, "bet": 7.5, "villain_in": 7.5, "villain_stack": 0}
ALL_IN["range"] = "22+,A2s+,K9s+,QTs+,JTs,A5o+,KTo+,QJo"
BUTTON = {
    "stack": 0,
    "wager": 7.5,
    "range": "22+,A2s+,K3s+,Q6s+,J7s+,T7s+,97s+,86s+,76s,65s,A2o+,K9o+,QTo+,JTo",
}
SHOWN = [
    f"shove_{name}"
    for name in ("ev", "verdict", "hands_text", "close_hands", "chart", "seat_names", "status")
]

CALL = """[shove]
seat = "BTN"
all_in = "HJ"
range = "auto"
blinds = "0.5/1"
stack = 12
hero_stack = 20
villain_stack = 8
hero_bounty = 2
payouts = [50, 30, 20]
players = [{ stack = 5 }, { stack = 30, calls = "TT+" }, { bounty = 3 }]
"""


def chart(run, flags):
    status, out, err = run("shove", *flags.split(), "--json")
    assert status == 0, err
    return json.loads(out)


def holds(text, hand):
    return hand_classes(RULES)[hand][0] in read_range(text, RULES)


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_seats_fill_from_the_top_and_the_sheet_agrees(run, engine):
    Path("call.toml").write_text(CALL)
    shove = {"seat": "CO", "small_blind": 0.5, "big_blind": 1, "stack": 17, "stacks": [25, 6, 14]}
    call = {"seat": "BTN", "all_in": "HJ", "stack": 12, "hero_stack": 20, "stacks": [30, None, 5, 8]}
    rounds = [shove | {"payouts": [50, 30, 20]}, call | {"hero_bounty": 2, "bounties": [None, 3]}]
    rounds = [{f"shove_{name}": value for name, value in typed.items()} for typed in rounds]
    rounds[1]["player1_text"] = "TT+"
    shoved, called = typed_in(for_engine(engine, "holdem", "shove,reference"), rounds, engine, SHOWN)

    players = [{"stack": 25, "calls": "auto"}, {"stack": 5.5, "wager": 0.5, "calls": "auto"}]
    by_amounts = shove_chart(
        pot=0, villain_in=1, bet=17, villain_stack=13, payouts=[50, 30, 20], players=players
    )
    assert shoved["shove_ev"] == pytest.approx(list(by_amounts.evs.values()))
    assert shoved["shove_seat_names"][:5] == ["You", "BTN", "SB", "BB", "HJ"]
    found = chart(run, "call.toml")
    assert called["shove_ev"] == pytest.approx(list(found["evs"].values()), abs=1e-9)
    assert [called[f"shove_{name}"] for name in ("verdict", "hands_text", "close_hands")] == [
        found[key] for key in ("verdict", "clear_hands", "close_hands")
    ]
    marked = [hand for hand, cell in zip(HANDS, called["shove_chart"], strict=True) if "?" in cell]
    assert marked == [hand for hand in HANDS if holds(found["close_hands"], hand)]


@pytest.mark.slow
def test_a_call_by_seat_builds_and_updates(run):
    Path("call.toml").write_text(f'tabs = "shove"\n{CALL}')
    assert run("build", "call.toml", "-o", "a.xlsx").status == run("update", "a.xlsx").status == 0
    assert named("a.xlsx", "shove_ev") == pytest.approx(list(chart(run, "call.toml")["evs"].values()))
    assert named("a.xlsx", "shove_stacks")[:4] == [30, None, 5, 8]


def test_a_limper_in_the_first_of_nine_seats_keeps_the_layout_that_has_room(tmp_path):
    text = "[shove]\nseat = 2\nblinds = 1\nstack = 9\nplayers = [{ wager = 1 }, {}, {}, {}, {}, {}, {}]"
    (tmp_path / "limp.toml").write_text(text)
    typed = recipe(tmp_path / "limp").cells
    assert (typed["shove_behind"], typed["shove_seat"], typed["shove_wagers"][0]) == ([2], [None], 1)


def test_the_clear_shoves_are_near_the_equilibrium(run):
    found = chart(run, "--seat UTG --blinds 0.5/1 --bb-ante 1 --stack 10")
    assert found["share"] == pytest.approx(0.202, abs=1e-3)
    assert 0.12 < found["clear_share"] < 0.149 < found["clear_share"] + found["close_share"]


def test_a_call_with_no_read_is_near_the_equilibrium(run):
    found, solved = (
        chart(run, "--seat BB --all-in BTN --blinds 0.5/1 --stack 7.5"),
        solve_push_fold([7.5] * 3),
    )
    assert found["clear_share"] < solved.seats[0].calls[1].share < found["clear_share"] + found["close_share"]
    assert found["close_share"] < 0.1


def test_a_big_blinds_ante_is_dead_money(run):
    call = "--hero-in 1800 --bet 29800 --villain-in 28400 --villain-stack 0 --range 15%"
    assert chart(run, f"{call} --pot 900 --bb-ante 1800") == chart(run, f"{call} --pot 2700")


def test_players_behind_a_call_count_as_the_cards_dealt_out_say():
    def weights(text):
        return [holds(text, hand) for hand in HANDS]

    table = at_nine(Seats(1, (20, *[20] * 5, 19.5, 18, 0), (*[0] * 6, 0.5, 1, 5)), is_call=True)
    shoves = weights("22+,A2s+,K5s+,Q8s+,J8s+,T8s+,98s,A2o+,K9o+,QTo+,JTo")
    played = study(table, {8: shoves}, dict.fromkeys(range(1, 8), weights("99+,AQ+")), RULES)
    assert played.evs[HANDS.index("A7o")] == pytest.approx(dealt_out(played, "A7o", 1)[0], abs=0.15)
    assert played.evs[HANDS.index("A7o")] < -1


def test_two_all_ins_leave_suited_connectors_open():
    """Dealt out, JTs makes +0.6 and A7o loses 0.6."""
    found = shove_chart(**ALL_IN, players=[BUTTON])
    assert found.evs["JTs"] < 0 < found.evs["A7o"]
    assert [holds(found.close_hands, hand) for hand in ("JTs", "A7o", "AA", "72o")] == [
        True,
        True,
        False,
        False,
    ]
    assert "foldequity solve" in found.notes[0]


def test_three_all_ins_get_no_chart():
    spot = ALL_IN | {"players": [BUTTON] * 2}
    found, [sheet] = shove_chart(**spot), typed_in(built("holdem"), [cells(spot)], wanted=SHOWN)
    assert (found.evs, found.verdict[:9]) == ({}, "No chart:")
    assert (sheet["shove_verdict"], set(sheet["shove_ev"]), sheet["shove_status"]) == (
        found.verdict,
        {"–"},
        "OK",
    )


@pytest.mark.parametrize(("depth", "true"), [(56, 0.27), (58, 0.26), (80, 0.18), (100, 0.15)])
def test_the_clear_shoves_hold_in_deep_short_deck(run, depth, true):
    """There, the hands that seem to profit come to 31, 45, 24 and 36%."""
    found = chart(run, f"--game short-deck --behind 1 --blinds 0.5/1 --stack {depth}")
    assert found["clear_share"] == pytest.approx(true - 0.02, abs=0.03)


def test_the_bounty_on_hero_widens_auto_calls():
    players = [
        {"stack": 12, "bounty": 4, "calls": "auto"},
        {"stack": 7.5, "wager": 0.5, "bounty": 6, "calls": "auto"},
    ]
    spot = {"pot": 1, "villain_in": 1, "bet": 10, "villain_stack": 23, "bounty": 4, "players": players}
    without, hunted = shove_chart(**spot), shove_chart(**spot, hero_bounty=4)
    assert (without.evs["54s"], hunted.evs["54s"]) == pytest.approx((0.17, -0.52), abs=0.01)
    assert "Give the bounty on you too" in without.notes[-1]
    assert hunted.notes == ["Bounties in later hands are not valued."]
