"""Three players all in: the solver against published solutions, and its table against dealt cards."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from foldequity import solve_push_fold
from foldequity.api.solving import big_blind_worth
from foldequity.core.seats import Seats
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.equilibrium import _Game, solve_table
from foldequity.equity.matchups import matchups
from foldequity.equity.overcalls import Overcalls
from foldequity.equity.three_way import ORDERS, three_ways
from foldequity.text.table import GameTable, Stakes


def test_three_handed_as_ganzfried_and_sandholm_publish():
    """AAMAS 2008, tables 2 and 11 to 16."""
    button, small_blind, _ = solve_push_fold([7.5] * 3).seats
    [over] = button.overcalls
    found = [button.shove_share, *(call.share for call in button.calls), over.share]
    found += [small_blind.shove_share, small_blind.calls[0].share]
    assert found == pytest.approx([0.355, 0.234, 0.308, 0.197, 0.633, 0.466], abs=0.02)
    assert [round(over.weights[hand]) for hand in ("JTs", "T9s", "A7o")] == [1, 1, 0]


def test_three_big_blinds_as_candypoker_publishes():
    button = solve_push_fold([3] * 3).seats[0]
    assert (button.shove_share, button.calls[0].share) == pytest.approx((0.436, 0.481), abs=0.025)
    assert solve_push_fold([3] * 3, overcalls=False).seats[0].shove_share == pytest.approx(0.54, abs=0.01)


def test_every_hand_is_said_in_two_words():
    assert solve_push_fold([1.5, 1.5]).seats[0].calls[0].hands == "any two"


@pytest.mark.parametrize("overcalls", [True, False])
def test_no_empty_threat_stops_aces_in_a_satellite(overcalls):
    first = solve_push_fold([20, 30, 4, 12], bb_ante=1, payouts=[100] * 3, overcalls=overcalls).seats[0]
    assert first.weights["AA"] == 1
    assert [call.weights["32o"] for call in (*first.calls, *first.overcalls)] == [0] * (3 + 3 * overcalls)


@pytest.mark.slow
def test_no_call_of_a_satellite_is_left_at_its_start():
    random = Random(1)
    for _ in range(40):
        stacks = [random.randint(2, 40) for _ in range(random.randint(3, 5))]
        solution = solve_push_fold(stacks, bb_ante=1, payouts=[1] * (len(stacks) - 1))
        assert solution.gap <= 0.001 * (len(stacks) - 1) / sum(stacks), stacks
        for seat in solution.seats:
            for call in (*seat.calls, *seat.overcalls):
                assert call.weights["AA"] >= call.weights["32o"], stacks
                assert sum(0.4 < weight < 0.6 for weight in call.weights.values()) < 20, stacks


def test_with_a_third_hand_dealt_at_random_two_hands_keep_their_equity():
    rules = Rules("short-deck")
    table, sizes = three_ways(rules), np.array([len(own) for own in hand_classes(rules).values()])
    chances = table.given(table.patterns) @ table.of(sizes) @ table.patterns.T  # by first, order and second
    first_wins = chances[:, [first < second for first, second, _ in ORDERS]].sum(axis=1)
    errors = first_wins / chances.sum(axis=1) - matchups(rules).equities
    assert np.abs(errors.mean(axis=1)).max() < 0.005


def test_side_pots_and_two_who_go_out_together():
    seats = Seats(1, (20, 8, 3, 5), (0, 0, 1, 2))
    assert seats.after_showdown(2, 1, 0) == [12, 8, 15, 5]
    prized = replace(seats, payouts=(50, 30, 15, 5))
    assert prized.worths_of_three(prized.after_showdown(0, 2, 1), 0, 1, 2)[1:3] == [15, 5]


def test_an_overcalls_gain_is_what_it_adds_to_that_players_worth():
    """The solver learns from the first, and reports the second."""
    rules, random, seats = (
        Rules("short-deck"),
        np.random.default_rng(1),
        Seats(4, (9, 5, 14, 7), (0, 0, 0, 1)),
    )
    sizes = np.array([len(own) for own in hand_classes(rules).values()])
    ends = np.array([[seats.after_call(0, seat, share) for share in (1, 0.5, 0)] for seat in (1, 2, 3)])
    game, shoves = Overcalls(seats, 0, ends, rules), random.random((3, 81)) * sizes / sizes.sum()
    calls, overcalls = random.random((3, 81)), random.random((3, 3, 81))
    more = overcalls.copy()
    more[0, 1, 5] += 0.5
    before, after = (shoves[0] @ game.worths(calls, own)[0, :, 2] for own in (overcalls, more))
    assert after - before == pytest.approx(0.5 * game.gains(shoves, calls, overcalls)[1][0, 1, 5], rel=1e-2)


def test_the_hands_between_ours_and_holdem_resources_are_level():
    """There the button shoves 84.9%, and here 77.6%. Dealt out with real cards, 54o loses 0.029 BB."""
    table = GameTable([23, 11, 3, 43, 2, 22], Stakes(0.5, 1, 0.25, 0), (6, 4, 3, 2, 1))
    *_, button, small_blind = solve_table(table.seats, Rules(), 1e-4, overcalls=True)
    game = _Game(table.seats, 3, small_blind.worths, Rules(), overcalls=True)
    gains = game.shove_gains(game.worths(button.play)[0]) / game.dealt / big_blind_worth(table)
    best_first = np.argsort(-gains)
    assert gains[best_first[game.dealt[best_first].cumsum() <= 0.849]].min() > -0.04
    assert gains[list(hand_classes(Rules())).index("54o")] == pytest.approx(-0.029, abs=0.005)
