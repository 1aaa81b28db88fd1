"""One hand from flop to river: in the sheet, from Python and from `calc`.

The figures were computed apart from this program, with phevaluator.
"""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from foldequity import InputError, Spot, evaluate, plan_barrels, range_odds
from foldequity.equity.cards import Rules, card_name, cards_name, read_cards
from foldequity.equity.notation import Named, read_entries
from foldequity.equity.ranges import Deal, read_hero
from foldequity.equity.strength import strength_rows
from tests.support import SLOW_BUT_EMBEDDED, built, for_engine, named, resave, typed_in

RANGE = "JJ-44, 22, AQ, AJs, ATs, A5s, A4s, KQ, KJ, KTs, QJs, QTs, JTs, T9s, 76s, 65s, 54s"
READ, STRONG = "top pair+, middle pair:0.5, flush draw", "two pair+, top pair:0.5"
PAST_FLOP = "weak pair+, flush draw, open-ender"
LOOSE = "middle pair+, weak pair:0.5, flush draw, open-ender"
ROWS = strength_rows("holdem")
NO_CHIPS = {f"range_typed_{name}": None for name in ("pot", "villain_in", "hero_in", "bet", "villain_stack")}


class Bet(NamedTuple):
    board: str
    earlier: tuple[str | None, str | None]
    pot: int
    bet: int
    calls: str
    figures: tuple[float, float, float]  # folds, equity and EV


BETS = [
    Bet("Kh4h2c", (None, None), 100, 75, READ, (0.5, 0.371757, 58.969657)),
    Bet("Kh4h2cQs", (None, None), 100, 75, READ, (0.602564, 0.197947, 50.116550)),
    Bet("Kh4h2cQs", (PAST_FLOP, None), 100, 75, READ, (0.518519, 0.198135, 39.590348)),
    Bet("Kh4h2cQs", (PAST_FLOP, None), 100, 33, LOOSE, (0.259259, 0.226515, 29.334456)),
    Bet("Kh4h2cQs", (PAST_FLOP, None), 100, 150, STRONG, (0.722222, 0.181818, 50.757576)),
    Bet("Kh4h2cQs3d", (None, None), 250, 200, STRONG, (0.739316, 0, 132.692308)),
    Bet("Kh4h2cQs3d", (PAST_FLOP, READ), 250, 200, STRONG, (0.371795, 0, -32.692308)),
]
NEXT_CARDS = {"Ah": 0.899461, "2h": 0.725410, "9c": 0.495968, "Tc": 0.226521, "Ks": 0.206860}


def near(value):
    return pytest.approx(value, abs=1e-6)


def column(text):
    shares = Named.by(read_entries(text, Rules(), print)).shares if text else {}
    return [shares.get(name) for name in ROWS]


def cells(bet, *others):
    others = [*others, None, None][:2]
    columns = (column(own and own.calls) for own in others)
    return NO_CHIPS | {
        "hero_cards": "9h8h",
        "board_cards": bet.board,
        "range_text": RANGE,
        "call_text": None,
        "in_position": None,
        "flop_calls": column(bet.earlier[0]),
        "turn_calls": column(bet.earlier[1]),
        "strength_calls": column(bet.calls),
        "range_typed_pot": bet.pot,
        "range_typed_bet": bet.bet,
        "other_bets": [own and own.bet for own in others],
        "other_calls": [share for row in zip(*columns, strict=True) for share in row],
    }


def calc(run, bet, *more):
    flags = {"hero": "9h8h", "board": bet.board, "range": RANGE, "calls": bet.calls, "pot": bet.pot}
    flags |= {"bet": bet.bet, "flop-calls": bet.earlier[0], "turn-calls": bet.earlier[1]}
    status, out, err = run("calc", *(f"--{flag}={value}" for flag, value in flags.items() if value), *more)
    assert status == 0, err
    return out


def by_card(equities, rules):
    cards = map(card_name, rules.deck[::-1])
    return {card: own for card, own in zip(cards, equities, strict=True) if not isinstance(own, str)}


@pytest.mark.parametrize("bet", BETS)
def test_each_bet_from_python_and_calc(run, bet):
    flop, turn = bet.earlier
    odds = range_odds("9h8h", bet.board, range=RANGE, calls=bet.calls, flop_calls=flop, turn_calls=turn)
    ev = evaluate(Spot(pot=bet.pot, bet=bet.bet, equity=odds.equity, folds=odds.folds)).ev
    assert (odds.folds, odds.equity, ev) == near(bet.figures)
    answer = json.loads(calc(run, bet, "--json"))
    assert (answer["folds"], answer["equity"], answer["ev"]) == near(bet.figures)


def test_calc_says_how_far_to_trust_the_read(run):
    flop, turn = (json.loads(calc(run, BETS[row], "--json")) for row in (0, 2))
    assert (flop["ev_worst"], turn["ev_worst"], turn["ev_passive"]) == near(
        (35.309444, -15.754770, 24.017957)
    )
    assert {card: flop["next_cards"][card] for card in NEXT_CARDS} == near(NEXT_CARDS)
    words = calc(run, BETS[2])
    for part in ("-15.75, if villain could see", "-54.55", "weak pairs go on more than 29%", "Best next  "):
        assert part in words
    assert "weak pairs" not in calc(run, BETS[2], "--folds=90%")  # the read no longer gives the verdict


def test_an_earlier_street_takes_strengths_only():
    with pytest.raises(InputError, match="is not a strength"):
        range_odds("9h8h", "Kh4h2cQs", calls=READ, flop_calls="AK")
    with pytest.raises(InputError, match="no hand of villain's range gets this far"):
        range_odds("9h8h", "Kh4h2cQs", calls=READ, flop_calls="quads")


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_the_hand_in_the_sheet(engine):
    rounds = [*map(cells, BETS), cells(*BETS[2:5])]
    rounds[0]["next_card_on"], rounds[1]["next_card_on"] = "yes", "no"
    wanted = ["range_folds", "range_equity", "range_ev", "range_ev_worst", "range_ev_passive", "size_evs"]
    wanted += ["next_card_equities", "strength_ev_changes", "range_verdict", "range_notes", "range_trust"]
    *alone, together = typed_in(for_engine(engine, "holdem", "range"), rounds, engine, wanted)
    for bet, sheet in zip(BETS, alone, strict=True):
        assert (sheet["range_folds"], sheet["range_equity"], sheet["range_ev"]) == near(bet.figures)
        is_as_typed = len(bet.board) > 6 and not any(bet.earlier)
        assert ("still as it was" in (sheet["range_notes"] or "")) == is_as_typed
        assert ", if the hand is checked down: " in sheet["range_verdict"]
    flop, turn = alone[0], alone[2]
    assert (flop["range_ev_worst"], turn["range_ev_worst"]) == near((35.309444, -15.754770))
    assert {card: by_card(flop["next_card_equities"], Rules())[card] for card in NEXT_CARDS} == near(
        NEXT_CARDS
    )
    assert not by_card(turn["next_card_equities"], Rules())
    assert turn["range_ev_passive"] == near(24.017957)
    assert turn["strength_ev_changes"][ROWS.index("weak pair")] == near(-54.545455)
    assert "stops beating checking if weak pairs go on more than 29% of the time" in turn["range_trust"]
    assert together["size_evs"] == near([39.590348, 29.334456, 50.757576])
    assert (together["range_folds"], together["range_equity"], together["range_ev"]) == near(BETS[4].figures)
    assert together["range_verdict"] == (
        "Bet 150, if the hand is checked down: +50.76. That is 11.17 more than betting 75."
    )


def test_the_bet_only_breaks_even_at_the_rate_that_the_sheet_names():
    typed = cells(BETS[2])
    rates = (0.28, 0.29)
    rounds = [typed | {"strength_calls": column(f"{READ}, weak pair:{rate}")} for rate in rates]
    before, after = typed_in(built("holdem"), rounds, wanted=["range_verdict"])
    assert (before["range_verdict"][:4], after["range_verdict"][:6]) == ("Bet ", "Check,")


SKLANSKY_CHUBUKOV = {"KK": 953.995465, "AKo": 331.887184, "A5s": 72.292128, "22": 48.054119}


@pytest.mark.parametrize(("hand", "number"), SKLANSKY_CHUBUKOV.items())
def test_the_worst_case_is_zero_at_a_hands_sklansky_chubukov_number(run, hand, number):
    spot = ["--pot=0", "--hero-in=1", "--villain-in=2", f"--bet={number + 1}"]
    answer = json.loads(run("calc", "--json", f"--hero={hand}", "--calls=random", *spot).out)
    assert answer["ev_worst"] == pytest.approx(0, abs=1e-5)


def test_and_nearly_so_in_the_sheet_which_averages_over_suits():
    spot = NO_CHIPS | {"range_typed_pot": 0, "range_typed_hero_in": 1, "range_typed_villain_in": 2}
    spot |= {"board_cards": None, "range_text": "random", "call_text": "random"}
    rounds = [spot | {"hero_cards": hand, "range_typed_bet": n + 1} for hand, n in SKLANSKY_CHUBUKOV.items()]
    worst = [
        sheet["range_ev_worst"] for sheet in typed_in(built("holdem"), rounds, wanted=["range_ev_worst"])
    ]
    assert worst == pytest.approx([0] * 4, abs=3e-3)


NEXT_DEALS = [
    ("9h8h", "Kh7h6c"),
    ("AhKd", "Qh9h7h"),
    ("JcTd", "9s9dJh"),
    ("AhAd", "8h9hTh"),
    ("Qh7c", "8h9hThTs"),
    ("As9s", "6s7s8dKs"),
    ("KcKd", "Qs9hTd"),
]


@pytest.mark.parametrize("game", ["short-deck", pytest.param("holdem", marks=pytest.mark.slow)])
def test_each_next_card_against_dealing_it(game):
    """A deal with that card on its board goes through other formulas, and other code."""
    rules, calls = Rules(game), "66+:0.7, Ax, KQ:0.2, QhJh, Jh7h, 7h6h:0.5, QJs:0.9, Ts8s, JTo, 98s"
    read = {"range_text": "random", "call_text": calls, "strength_calls": column(None), "next_card_on": "yes"}
    rounds = [read | {"hero_cards": hero, "board_cards": board} for hero, board in NEXT_DEALS]
    sheets = typed_in(built(game), rounds, wanted=["next_card_equities"])
    for (hero, board), sheet in zip(NEXT_DEALS, sheets, strict=True):
        deal = Deal(read_hero(hero, rules), read_cards(board, rules), rules)
        unseen = [card_name(card) for card in rules.deck if card not in (*deal.hero, *deal.board)]
        dealt = {card: range_odds(hero, board + card, calls=calls, game=game).equity for card in unseen}
        assert by_card(sheet["next_card_equities"], rules) == pytest.approx(dealt, abs=1e-9), board
        weights = deal.live(deal.as_typed(Named.by(read_entries(calls, rules, print))))
        found = {cards_name((card,)): equity for card, equity in deal.next_cards(weights).items()}
        assert found == pytest.approx(dealt, abs=1e-9), board


def test_equity_by_hand_counts_only_the_combos_that_villain_holds():
    [sheet] = typed_in(
        built("holdem"), [cells(BETS[1]) | {"range_text": "KQ, JhTh"}], wanted=["range_hand_equities"]
    )
    assert sheet["range_hand_equities"][3 * 13 + 4] == pytest.approx(3 / 44)  # JTs, of which he has JhTh


def test_the_tab_never_takes_the_calculators_chips():
    blank = {f"range_typed_{name}": None for name in ("pot", "villain_in", "bet")}
    rounds = [blank, {"range_typed_pot": 7}, {"range_typed_bet": "pot"}]
    wanted = ["range_status", "range_pot_now", "range_matched"]
    none, half, own = typed_in(built("short-deck"), rounds, wanted=wanted)
    assert none["range_status"] == half["range_status"] == "Type both the pot and your bet."
    assert (own["range_pot_now"], own["range_matched"]) == (7, 7)


@pytest.mark.parametrize(("bet", "ev", "needed"), [(None, 0.32 * 250 - 75, 0.3), (50, 0.32 * 200 - 50, 0.25)])
def test_a_call_of_an_all_in(run, bet, ev, needed):
    spot = {"pot": 100, "villain_in": 75, "villain_stack": 0, "bet": bet, "equity": 0.32, "folds": 0.5}
    results = evaluate(Spot(**spot))
    assert (results.best_action, results.ev, results.equity_needed) == ("call", near(ev), near(needed))
    assert results.folds_needed is results.mdf is None
    words = f"Call: +{ev:.2f}. A call needs {needed:.1%} equity; you have 32.0%."
    flags = (f"--{name.replace('_', '-')}={value}" for name, value in spot.items() if value is not None)
    assert run("calc", *flags).out.startswith(words)
    typed = spot | {f"hands_{name}": value for name, value in spot.items()} | {"hands_hero_in": None}
    wanted = ["verdict", "ev", "folds_needed", "hands_ev"]
    weak = {"equity": 0.2, "hands_equity": 0.2}
    call, fold = typed_in(built(), [typed, weak], wanted=wanted)
    assert (call["verdict"], call["ev"], call["hands_ev"][0]) == (words, near(ev), near(ev))
    assert isinstance(call["folds_needed"], str)
    assert fold["verdict"].startswith("Fold. A call needs")


def test_a_call_of_an_all_in_is_against_the_whole_range():
    typed = cells(BETS[0]) | {"range_typed_villain_in": 75, "range_typed_villain_stack": 0}
    typed["bets_with"] = column("nothing+")
    [sheet] = typed_in(
        built("holdem"), [typed | {"range_typed_bet": None}], wanted=["range_ev", "range_verdict"]
    )
    whole = range_odds("9h8h", "Kh4h2c", range=RANGE, calls=RANGE).equity
    assert sheet["range_ev"] == near(250 * whole - 75)
    assert (
        sheet["range_verdict"]
        == "Call, if villain bets every hand: +36.91. A call needs 30.0% equity; you have 44.8%."
    )


def test_barrels_takes_its_hand_from_the_range_tab():
    """Against one set, 9h8h wins with 7 of the 44 rivers. Barrels deals from 46, which makes 7.3 outs."""
    typed = cells(BETS[1]) | {"range_text": "44, JsTs", "range_typed_villain_stack": 400}
    typed |= {"barrel_source": "range tab", "barrel_sizes": [9, 9, 1], "barrel_folds": [0, 0, 0.5]}
    typed |= {"barrel_folds_when_hit": [None] * 3}
    wanted = ["barrel_ev", "barrel_used_outs", "barrel_source_note", "barrel_status"]
    later = [{"hero_cards": "KdJh"}, {"board_cards": "Kh4h2cQs3d"}]
    draw, made, river = typed_in(built("holdem"), [typed, *later], wanted=wanted)
    assert draw["barrel_used_outs"] == near(46 * 7 / 44)
    lower, upper = (
        plan_barrels(pot=100, stack=400, street="turn", outs=outs, sizes=[0.75, 1], folds=[0.25, 0.5]).evs
        for outs in (7, 8)
    )
    share = 46 * 7 / 44 - 7  # with one card to come, every EV is a straight line in the outs
    between = [float(low + share * (high - low)) for low, high in zip(lower, upper, strict=True)]
    assert draw["barrel_ev"][:3] == near(between)
    assert "an equivalent" in draw["barrel_source_note"]
    assert "Careful" not in draw["barrel_source_note"]
    assert "Careful: you have top pair" in made["barrel_source_note"]
    assert "must be a flop or a turn" in river["barrel_status"]


@pytest.mark.slow
def test_update_carries_the_whole_hand(run, full_workbook):
    typed = {"board_cards": "Ac7s6dKh", "flop_calls": [1] * 9, "other_bets": ["2x pot", 60]}
    typed |= {"other_calls": [1, 0.5] * 8, "next_card_on": "yes", "barrel_source": "range tab"}
    shown = ["size_evs", "range_ev_worst", "next_card_equities", "range_verdict", "barrel_status"]
    [before] = typed_in(full_workbook.read_bytes(), [typed], wanted=shown)
    resave(full_workbook, **typed)
    assert run("update", full_workbook).status == 0
    assert {name: named(full_workbook, name) for name in shown} == before
    assert all(isinstance(ev, float) for ev in before["size_evs"])


@pytest.mark.slow
def test_a_recipe_holds_the_whole_hand(run):
    Path("hand.toml").write_text(
        f"""game = "short-deck"
tabs = "range"
pot = 100
bet = 75
hero = "9h8h"
board = "Kh7h6cQs"
range = "30%"
calls = "{READ}"
flop_calls = "{PAST_FLOP}"
next_card = true
other_sizes = [{{ bet = "1.5x pot", calls = "{STRONG}" }}]
"""
    )
    assert run("build", "hand.toml", "-o", "hand.xlsx").status == 0
    odds = range_odds("9h8h", "Kh7h6cQs", range="30%", calls=STRONG, flop_calls=PAST_FLOP, game="short-deck")
    ev = evaluate(Spot(pot=100, bet=150, equity=odds.equity, folds=odds.folds)).ev
    assert named("hand.xlsx", "size_evs")[1] == near(ev)
    assert len(by_card(named("hand.xlsx", "next_card_equities"), Rules("short-deck"))) == 30
