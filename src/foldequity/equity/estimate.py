"""Push or fold, estimated as a sheet can: each shover plays the best so many percent of hands.

1. There are twelve widths a, from 4 to 100%. Each caller's hand has a stored chance and equity against each
   width, and against its edge: the hands from 0.88a to 1.12a.
2. A caller calls with every hand that has more equity than risk ÷ (risk + reward), measured from the steal.
3. The shover's width is where the edge's gain over folding last falls through 0, by straight lines.
4. `auto` calls are step 2 against hero's own width. Hero's bounty adds to the reward of a player who covers.
5. An `auto` shove is step 3 for that seat. A player behind hero's call answers a range half as wide.

There are no overcalls. docs/maths.md says how far this is from `equilibrium`.
"""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from foldequity.core.seats import Seats
from foldequity.core.shove import HERO, VILLAIN, Table
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.matchups import hands_by_strength, matchups
from foldequity.equity.scoring import Floats

WIDTHS = np.array([4, 7, 10, 14, 19, 25, 32, 40, 50, 62, 78, 100]) / 100
_EDGE = (
    0.88,
    1.12,
)  # the hands that a range only just takes in, or only just leaves out, as parts of its width


class Stored(NamedTuple):
    """A row for each width, and a column for each hand of a caller."""

    equities: Floats  # the shover's
    chances: Floats  # that the caller holds that hand
    won: Floats  # the two multiplied
    edge_chances: Floats
    edge_won: Floats


class Duel(NamedTuple):
    """One shover and one caller."""

    wins: Floats  # every seat's worth if the shover wins
    loses: Floats
    calls_below: float  # the caller calls with each hand against which the shover has less equity than this
    calls: Floats  # by width
    won: Floats  # the chance of a call, times the shover's equity
    edge_calls: Floats
    edge_won: Floats


class Opening(NamedTuple):
    """One seat's turn, when all before it have folded."""

    duels: dict[int, Duel]  # by caller
    steal: Floats  # every seat's worth if all fold
    gains: Floats  # of the range's edge, by width
    point: int  # the last width that gains, from 0; and `part`, how far it is on to the next
    part: float
    width: float
    shoves: Floats  # every seat's worth after a shove, by width
    worths: Floats  # every seat's worth before this one acts


def between(by_width: Floats, point: int, part: float) -> Floats:
    found: Floats = (1 - part) * by_width[point] + part * by_width[min(point + 1, len(WIDTHS) - 1)]
    return found


def place_of(width: float) -> tuple[int, float]:
    """The stored width below it, from 0, and how far it is on to the next. It is at most one half."""
    point = max(0, int(np.searchsorted(WIDTHS, width, "right")) - 1)
    return point, max(0.0, (width - WIDTHS[point]) / (WIDTHS[point + 1] - WIDTHS[point]))


@cache
def combos_above(rules: Rules) -> Floats:
    """For each hand, the combos of all better hands."""
    classes, order = hand_classes(rules), hands_by_strength(rules)
    sizes = np.array([len(classes[hand]) for hand in order], float)
    above: Floats = (sizes.cumsum() - sizes)[[order.index(hand) for hand in classes]]
    return above


def best_hands(width: float, rules: Rules) -> Floats:
    """The weight of each hand in a range that wide. Its last hand is there in part."""
    sizes = np.array([len(combos) for combos in hand_classes(rules).values()])
    weights: Floats = np.clip((width * sizes.sum() - combos_above(rules)) / sizes, 0, 1)
    return weights


@cache
def stored(rules: Rules) -> Stored:
    table, sizes = matchups(rules), [len(combos) for combos in hand_classes(rules).values()]

    def best(widths: Floats) -> Floats:
        return np.array([best_hands(width, rules) * sizes for width in widths])

    def against(combos: Floats) -> tuple[Floats, Floats]:
        deals = (combos @ table.combos).sum(axis=1, keepdims=True)
        return combos @ table.combos / deals, combos @ (table.combos * table.equities) / deals

    chances, won = against(best(WIDTHS))
    low, high = (best(WIDTHS * end) for end in _EDGE)
    return Stored(won / chances, chances, won, *against(high - low))


def estimate(table: Table, held: Floats, rules: Rules, *, behind: bool) -> dict[int, Opening]:
    """By seat: hero's turn, and with `behind` the turns of those who could shove if hero folded.

    `held` has a row of weights for each seat.
    """
    seats, openings = table.seats, {}
    worths = np.array(seats.worths(seats.after_steal(VILLAIN)))
    for shover in reversed([HERO, *table.opponents[:-1]] if behind else [HERO]):
        openings[shover] = _opening(table, shover, worths, held, stored(rules))
        worths = openings[shover].worths
    return openings


def _opening(table: Table, shover: int, folded: Floats, held: Floats, data: Stored) -> Opening:
    steal = np.array(table.seats.worths(table.seats.after_steal(shover)))
    callers = (seat for seat in table.opponents if seat > shover)
    duels = {seat: _duel(table, shover, seat, held[seat], data) for seat in callers}
    shoves, gains = np.tile(steal, (len(WIDTHS), 1)), np.full(len(WIDTHS), steal[shover] - folded[shover])
    reach, edge_reach = np.ones((2, len(WIDTHS)))
    for caller, duel in duels.items():
        for ending, chance in ((duel.wins, duel.won), (duel.loses, duel.calls - duel.won)):
            shoves += np.outer(reach * chance, ending - steal)
        up, down = stakes(table, shover, caller, duel, steal[shover])
        gains += edge_reach * (duel.edge_won * up + (duel.edge_calls - duel.edge_won) * down)
        reach, edge_reach = reach * (1 - duel.calls), edge_reach * (1 - duel.edge_calls)

    [gaining] = np.nonzero(gains > table.tie)
    point, part = int(max(gaining, default=0)), 0.0
    if len(gaining) and point + 1 < len(WIDTHS):
        part = (gains[point] - table.tie) / (gains[point] - gains[point + 1])
    width = float(between(WIDTHS, point, part)) if len(gaining) else 0.0
    worths = width * between(shoves, point, part) + (1 - width) * folded
    return Opening(duels, steal, gains, point, float(part), width, shoves, worths)


def stakes(table: Table, shover: int, caller: int, duel: Duel, steal: float) -> tuple[float, float]:
    """What a shover gains by winning and by losing, against a steal. Only hero's bounties are counted."""
    lost = max(0, table.seats.stacks[shover] - duel.loses[shover])
    bounty = table.bounty(caller) if shover == HERO else 0
    return duel.wins[shover] + bounty - steal, duel.loses[shover] - steal - (table.bubble_factor - 1) * lost


def _threshold(table: Table, shover: int, caller: int) -> tuple[Floats, Floats, float]:
    """The first three fields of a `Duel`."""
    seats = table.seats
    folded = seats.worths(seats.after_steal(shover))[caller]
    wins, loses = (np.array(seats.worths(seats.after_call(shover, caller, share))) for share in (1, 0))
    risk = (folded - wins[caller]) * table.bubble_factor
    reward = loses[caller] - folded + table.heros_bounty(caller) * (shover == HERO)
    calls_below = reward / (risk + reward) if risk + reward > table.tie else 0
    return wins, loses, 1.0 if table.is_all_in(caller) else float(calls_below)


def overcalls_below(table: Table, seat: int) -> float:
    """The equity of hero's below which a player behind his call should call too.

    Villain wins as often as the others, so he is given his wager back.
    """
    if table.is_all_in(seat):
        return 1.0
    return _threshold(replace(table, seats=without_villain(table.seats)), HERO, seat)[2]


def without_villain(seats: Seats) -> Seats:
    return replace(seats, stacks=(*seats.stacks[:-1], seats.totals[-1]), wagers=(*seats.wagers[:-1], 0))


def _duel(table: Table, shover: int, caller: int, held: Floats, data: Stored) -> Duel:
    wins, loses, calls_below = _threshold(table, shover, caller)
    calling = (data.equities < calls_below) * held
    shares = []
    for chances, won in ((data.chances, data.won), (data.edge_chances, data.edge_won)):
        shares += [(calling * outcomes).sum(axis=1) / (chances @ held) for outcomes in (chances, won)]
    return Duel(wins, loses, calls_below, *shares)
