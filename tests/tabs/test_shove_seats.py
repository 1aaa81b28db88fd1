"""Tables set by seat, close hands, and charts that are declined: from `shove`, and in the sheet."""

import json
from pathlib import Path

import pytest

from benchmarks.dealing import at_nine, dealt_out
from foldequity import InputError, range_odds, shove_chart, solve_push_fold
from foldequity.core.seats import Seats
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.shove import study
from tests.support import SLOW_BUT_EMBEDDED, built, named, read_range, typed_in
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
    for name in (
        "ev",
        "verdict",
        "clear_hands",
        "call_hands",
        "close_hands",
        "chart",
        "seat_states",
        "status",
    )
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


def rows(*last):
    return [*[None] * (9 - len(last)), *last]


def typed(*rounds, engine="embedded", wanted=SHOWN, workbook="tournament"):
    """Over the shipped example, each round on top of the last."""
    cells = [{f"shove_{name}": value for name, value in entries.items()} for entries in rounds]
    return typed_in(built(workbook), cells, engine, wanted)


def holds(text, hand):
    return hand_classes(RULES)[hand][0] in read_range(text, RULES)


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_a_stack_stays_in_its_seat_and_the_sheet_agrees(run, engine):
    Path("call.toml").write_text(CALL)
    shove = {"players": 4, "seat": "CO", "bb_ante": None, "stack": 17, "stacks": rows(25, 6, 14)}
    call = {"players": 5, "seat": "BTN", "stack": 12, "stacks": rows(8, 5, 20, 30, None)}
    call |= {"wagers": rows("all in", *[None] * 4), "bounties": rows(2, None, 3), "calls": rows("TT+", None)}
    shoved, called = typed(shove | {"payouts": [50, 30, 20]}, call, engine=engine)

    players = [{"stack": 25, "calls": "auto"}, {"stack": 5.5, "wager": 0.5, "calls": "auto"}]
    by_amounts = shove_chart(
        pot=0, villain_in=1, bet=17, villain_stack=13, payouts=[50, 30, 20], players=players
    )
    assert shoved["shove_ev"] == pytest.approx(list(by_amounts.evs.values()))
    assert shoved["shove_seat_states"][-4:] == ["you", "to act", "to act", "to act"]
    found = chart(run, "call.toml")
    assert called["shove_ev"] == pytest.approx(list(found["evs"].values()), abs=1e-9)
    assert [called[f"shove_{name}"] for name in ("verdict", "clear_hands", "close_hands")] == [
        found[key] for key in ("verdict", "clear_hands", "close_hands")
    ]
    marked = [hand for hand, cell in zip(HANDS, called["shove_chart"], strict=True) if "?" in cell]
    assert marked == [hand for hand in HANDS if holds(found["close_hands"], hand)]


@pytest.mark.slow
def test_a_call_by_seat_builds_and_updates(run):
    Path("call.toml").write_text(f'tabs = "shove"\n{CALL}')
    assert run("build", "call.toml", "-o", "a.xlsx").status == run("update", "a.xlsx").status == 0
    assert named("a.xlsx", "shove_ev") == pytest.approx(list(chart(run, "call.toml")["evs"].values()))
    assert named("a.xlsx", "shove_stacks")[-5:] == [8, 5, 20, 30, None]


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
    found, [sheet] = shove_chart(**spot), typed_in(built("tournament"), [cells(spot)], wanted=SHOWN)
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
    without, hunted = shove_chart(**spot, hero_bounty=0), shove_chart(**spot, hero_bounty=4)
    assert (without.evs["54s"], hunted.evs["54s"]) == pytest.approx((0.17, -0.52), abs=0.01)
    with pytest.raises(InputError, match="hero_bounty: 0 will do"):
        shove_chart(**spot)
    assert hunted.notes == ["Bounties in later hands are not valued."]


def test_another_bounty_asks_for_yours():
    asked, answered = typed({"bounties": rows(200, 200, 200)}, {"bounties": rows(0, 200, 200, 200)})
    assert (asked["shove_verdict"][:26], set(asked["shove_ev"])) == ("What is the bounty on you?", {"–"})
    assert answered["shove_status"] == "OK"


def test_any_two_and_random_are_one_range():
    call = {"players": 9, "seat": "BB", "bb_ante": None, "stack": 10, "wagers": ["all in"]}
    sheets = typed(call | {"holds": ["any two"]}, {"holds": ["random"]}, {"holds": [None]})
    any_two, random, auto = (sheet["shove_verdict"] for sheet in sheets)
    assert any_two == random != auto
    assert "69.5%" in random


def test_players_who_have_folded_pay_their_antes_and_count_for_prizes(run):
    antes = chart(run, "--game short-deck --seat CO --blinds 1 --ante 1 --stack 51")
    assert antes["share"] == pytest.approx(0.62, abs=0.04)
    prizes = chart(run, "--seat BTN --blinds 0.5/1 --stack 10 --payouts 30,22,17,13,10,8")
    assert prizes["fold_equity"] == pytest.approx(100 / 6, abs=0.2)


def test_a_raise_is_asked_about_and_then_shoved_over_or_called(run):
    raised = {"seat": "BB", "bb_ante": None, "stack": 20, "wagers": rows(2.2, None, None, None)}
    asked, answered, never = typed(raised, {"holds": rows("25%", None, None, None)}, {"call_keeps": 0})
    found = chart(run, "--seat BB --raiser CO --villain-in 2.2 --range 25% --blinds 0.5/1 --stack 20")
    assert asked["shove_verdict"].startswith("What does CO hold?")
    assert (answered["shove_verdict"], answered["shove_call_hands"]) == (
        found["verdict"],
        found["call_hands"],
    )
    assert [holds(found[key], hand) for key, hand in (("clear_hands", "AKo"), ("call_hands", "K9o"))] == [
        True
    ] * 2
    assert never["shove_call_hands"] == "none"
    equity = range_odds(hero="Kh9d", range="25%", calls="random").equity
    assert found["call_evs"]["K9o"] == pytest.approx(0.9 * equity * 4.9 - 1.2)


def test_a_short_all_in_can_be_called_without_risking_the_rest(run):
    Path("a.toml").write_text(
        'format = 2\n[shove]\nseat = "CO"\nall_in = "HJ"\nvillain_stack = 8\nblinds = "0.5/1"\nstack = 48'
    )
    found = chart(run, "a.toml")
    assert found["call_evs"]["A9o"] > found["evs"]["A9o"]
    assert found["call_evs"]["AA"] < found["evs"]["AA"]
    assert chart(run, "--seat BB --all-in SB --villain-stack 8 --blinds 0.5/1 --stack 48")["call_evs"] == {}


def test_once_you_have_limped_those_with_no_wager_have_folded():
    [sheet] = typed({}, wanted=[*SHOWN, "shove_shown_pot"], workbook="short-deck")
    assert sheet["shove_seat_states"][-3:] == ["you", "in", "folded"]
    assert (sheet["shove_shown_pot"], sheet["shove_call_hands"] != "none") == (14, True)


def test_a_short_stack_on_a_bubble_leaves_no_clear_fold_that_the_solver_shoves():
    table = {"players": 4, "seat": "BTN", "stacks": rows(30, 25, 6, 14), "payouts": [50, 30, 20]}
    [sheet], solved = typed(table), solve_push_fold([30, 25, 6, 14], bb_ante=1, payouts=[50, 30, 20]).seats[1]
    wrong = [
        hand
        for hand, cell in zip(HANDS, sheet["shove_chart"], strict=True)
        if "?" not in cell and ("▲" in cell) != (solved.weights[hand] >= 0.5)
    ]
    assert sum(len(hand_classes(RULES)[hand]) for hand in wrong) / 1326 < 0.03
    assert not {"J2o", "T3o"} & {*wrong}


def test_the_bubble_factor_is_the_one_that_is_taught():
    [sheet] = typed({"players": 4, "stack": 10, "payouts": [50, 30, 20]}, wanted=["shove_seat_factors"])
    assert sheet["shove_seat_factors"][-3:] == pytest.approx([1.875] * 3)


def test_equal_prizes_leave_nothing_to_solve(run):
    status, _, err = run("solve", "--stacks", "9,12,20", "--payouts", "5,5,5")
    assert (status, "nothing is at stake" in err) == (2, True)
