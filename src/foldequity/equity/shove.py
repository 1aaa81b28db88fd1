"""Every starting hand's EV for an all-in. One opponent can call, besides a short stack or a shover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foldequity.core.shove import HERO, PLACES, VILLAIN, Table, ThreeWay
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.estimate import (
    Opening,
    best_hands,
    between,
    estimate,
    overcalls_below,
    place_of,
    stored,
)
from foldequity.equity.margins import (
    AUTO_MARGIN,
    CALL_MARGIN,
    CALLS_PER_SHOVE,
    FEW_SECOND_CALLERS,
    FEWEST_SHOVES,
    GRADES,
    MOST_ALL_IN,
    PER_SECOND_CALLER,
    PER_SHORT_CALL,
    three_way_errors,
)
from foldequity.equity.matchups import matchups
from foldequity.equity.scoring import Floats

Weights = Sequence[float]  # one for each hand


class Chances(NamedTuple):
    """By hero's hand, once the action is on one opponent: that they call, and then hero's result."""

    calls: Floats
    wins: Floats
    ties: Floats

    @property
    def won(self) -> Floats:
        return self.wins + self.ties / 2


def chances_of(rules: Rules, calls: Floats, held: Floats) -> Chances:
    table = matchups(rules)
    shares = table.combos * calls / (table.combos @ held)[:, None]
    wins = table.equities - table.ties / 2
    return Chances(shares.sum(axis=1), (shares * wins).sum(axis=1), (shares * table.ties).sum(axis=1))


@dataclass(frozen=True)
class Study:
    """One table, played out. Arrays have a row for each seat, and a column for each hand."""

    rules: Rules
    table: Table
    held: Floats
    calls: Floats
    good_calls: Floats  # what a good player would call with
    openings: dict[int, Opening]  # of the table; or of villain's turn, if hero calls
    place: tuple[int, float]  # among the stored widths, of a good player's range in hero's seat
    calls_below: dict[int, float]  # by seat: a good player calls with hands that leave hero less than this
    auto_callers: set[int]
    is_auto_shove: bool

    @property
    def is_estimated(self) -> bool:
        """A good player's range stands in for the read that the answer rests on."""
        return self.is_auto_shove if self.table.is_call else bool(self.auto_callers)

    @property
    def width(self) -> float:
        """The share of hands that a good player shoves, in the seat of whoever does."""
        return self.openings[HERO].width if self.openings else 0.0

    @cached_property
    def combos(self) -> Floats:
        return np.array([len(combos) for combos in hand_classes(self.rules).values()], float)

    def shares(self, weights: Floats) -> Floats:
        """For each seat, their part of its range."""
        return weights @ self.combos / (self.held @ self.combos)

    @cached_property
    def chances(self) -> list[Chances]:
        nothing = Chances(*np.zeros((3, len(self.combos))))
        held = [
            self.calls[seat] if seat in self.table.all_in else weights
            for seat, weights in enumerate(self.held)
        ]
        rows = zip(self.calls, held, strict=True)
        return [chances_of(self.rules, calls, weights) if calls.any() else nothing for calls, weights in rows]

    @cached_property
    def short_calls(self) -> Floats:
        return self.chances[self.table.short or HERO].calls

    @cached_property
    def reach(self) -> Floats:
        """That nobody before that seat has called, the short stack aside. A last row is for all."""
        folds = [1 - chances.calls * (seat != self.table.short) for seat, chances in enumerate(self.chances)]
        return np.cumprod([np.ones(len(self.combos)), *folds], axis=0)

    @property
    def all_fold(self) -> Floats:
        folds: Floats = self.reach[-1] * (1 - self.short_calls)
        return folds

    @cached_property
    def alone(self) -> Floats:
        """That a call from that seat would be the only one that counts."""
        alone: Floats = self.reach[:-1] * (1 - self.short_calls)
        if self.table.short:
            alone[self.table.short] = self.reach[-1]
        return alone

    def three_ways(self, seat: int) -> Floats:
        """That this seat and the short stack both call: a row for each result of `ThreeWay`."""
        short, caller = self.chances[self.table.short or HERO], self.chances[seat]
        # Each draws a finishing place by a weight that gives hero's equity against that player alone.
        low, high = (
            np.divide(chances.calls - chances.won, chances.won, out=0 * chances.won, where=chances.calls > 0)
            for chances in (short, caller)
        )
        caller_first, short_first = high / (1 + low), low / (1 + high)
        orders = np.array([low * 0 + 1, caller_first, caller_first * low, short_first, short_first * high])
        orders /= 1 + low + high
        found: Floats = orders * short.calls * caller.calls * self.reach[seat] * (seat != self.table.short)
        return found

    @cached_property
    def heads_up_evs(self) -> Floats:
        evs = np.zeros_like(self.calls)
        for seat in self.table.opponents:
            (calls, wins, ties), (win, tie, lose) = self.chances[seat], self.table.gains(seat)
            gain = wins * (win + self.table.bounty(seat)) + ties * tie + (calls - wins - ties) * lose
            evs[seat] = self.alone[seat] * gain
        return evs

    @cached_property
    def three_way_gains(self) -> dict[int, ThreeWay]:
        table, short = self.table, self.table.short
        return {seat: table.three_way(short, seat) for seat in table.opponents if short and seat != short}

    @cached_property
    def three_way_evs(self) -> Floats:
        evs = np.zeros_like(self.calls)
        for seat, gains in self.three_way_gains.items():
            evs[seat] = np.array(gains) @ self.three_ways(seat)
        return evs

    @cached_property
    def evs(self) -> Floats:
        """By hand, against folding."""
        evs: Floats = self.all_fold * self.table.steal + (self.heads_up_evs + self.three_way_evs).sum(axis=0)
        return evs

    @property
    def has_plain_call(self) -> bool:
        """With no blinds to go by, the wager of a villain who holds any two is taken for one."""
        table = self.table
        return table.can_just_call and bool(table.big_blind or table.is_call or self.held[VILLAIN].min() < 1)

    @cached_property
    def call_evs(self) -> Floats:
        """By hand, against folding: a plain call, which gives up if a player behind comes in."""
        table, odds, nobody = self.table, np.zeros_like(self.combos), np.ones_like(self.combos)
        for seat in table.opponents:
            if seat in table.level:
                held = (self.calls if seat in table.all_in else self.held)[seat]
                odds += 1 / chances_of(self.rules, held, held).won - 1
            else:
                nobody *= 1 - self.chances[seat].calls
        win, lose = table.call_gains()
        share = np.minimum(1, (table.call_keeps if table.has_later_bets else 1) / (1 + odds))
        evs: Floats = lose + nobody * share * (win - lose)
        return evs

    @property
    def best_evs(self) -> Floats:
        return np.maximum(self.evs, self.call_evs) if self.has_plain_call else self.evs

    @cached_property
    def main_pots(self) -> Floats:
        """By seat and hand: the chance of a three-way pot, times what winning its main pot is worth."""
        pots = np.zeros_like(self.calls)
        for seat, gains in self.three_way_gains.items():
            worth = gains.hero - max(gains.caller_then_hero, gains.short_then_hero)
            pots[seat] = self.three_ways(seat).sum(axis=0) * worth
        return pots

    @property
    def margins(self) -> tuple[float, float]:
        """The least gain, and the least loss, that is clear."""
        table, calls = self.table, self.shares(self.calls) * (not self.table.is_call)
        second_callers = max(0, min(1, calls.sum() - 1 + (1 - calls).prod()) - FEW_SECOND_CALLERS)
        has_short = table.seats.payouts and table.short not in (None, VILLAIN, *table.all_in)
        more = PER_SECOND_CALLER * second_callers, PER_SHORT_CALL * calls[table.short] if has_short else 0
        gain, loss = (
            self.is_estimated * abs(table.steal) * (AUTO_MARGIN[self.rules.game] + own) for own in more
        )
        return float(gain), float(loss)

    @property
    def has_edge(self) -> bool:
        """Every caller is auto, and a good player would shove some hands and fold others."""
        is_all_auto = 0 < len(self.auto_callers) == len(self.table.opponents) - len(self.table.all_in)
        return is_all_auto and not self.table.is_call and 0 < self.width < 1

    @property
    def is_inside(self) -> NDArray[np.bool_]:
        """By hand: whether it is among the best, in a range as wide as a good player's."""
        return self.better_combos < float(self.width * self.combos.sum() * self.has_edge)

    @cached_property
    def edge_ev(self) -> float:
        """The EV of the last of those hands.

        It should be 0. But one hand more or less in the calls moves every EV, while the width holds.
        """
        return float(min(self.evs[self.is_inside], default=0))

    @cached_property
    def better_combos(self) -> Floats:
        """By hand: the combos of those with a higher EV."""
        better: Floats = (self.evs > self.evs[:, None] + self.table.tie) @ self.combos
        return better

    @cached_property
    def grades(self) -> Floats:
        """By hand, one of GRADES."""
        less, more = np.array([three_way_errors(hand, self.rules) for hand in hand_classes(self.rules)]).T
        pots, (gain, loss) = self.main_pots.sum(axis=0), self.margins
        is_clear = self.evs - less * pots > max(gain, self.edge_ev) + self.table.tie
        may_profit = self.evs + more * pots > min(-loss, self.edge_ev) + self.table.tie
        just_calls = np.zeros_like(is_clear)
        if self.has_plain_call:
            doubt = CALL_MARGIN * abs(self.table.steal)
            is_clear |= self.call_evs > doubt + self.table.tie
            may_profit |= self.call_evs > self.table.tie - doubt
            just_calls = is_clear & (self.call_evs > self.evs + self.table.tie)
        grades: Floats = 1.0 * is_clear + may_profit + just_calls
        return grades

    def graded(self, grade: str) -> NDArray[np.bool_]:
        return np.isclose(self.grades, GRADES.index(grade))

    @property
    def is_declined(self) -> bool:
        return len(self.table.all_in) > MOST_ALL_IN

    def share_of(self, hands: NDArray[np.bool_]) -> float:
        return float(hands @ self.combos / self.combos.sum())

    @property
    def share(self) -> float:
        """Of all combos: those that profit."""
        return self.share_of(self.evs > self.table.tie)


def may_clash(table: Table, held: Floats) -> bool:
    """Whether those behind a shover may knock each other out, and so change what his fold is worth."""
    return bool(table.seats.payouts and len(table.opponents) > 1 and held.min() == 1)


def study(table: Table, ranges: Mapping[int, Weights], reads: Mapping[int, Weights], rules: Rules) -> Study:
    """Both are by seat. With no read the calls are auto.

    With no range a player holds any two; but villain, if his shove was the only raise, a good player's range.
    """
    any_two = np.ones((PLACES, len(hand_classes(rules))))
    held, is_auto_shove = any_two.copy(), bool(table.villains_turn and VILLAIN not in ranges)
    for seat in ranges.keys() & table.opponents:
        held[seat] = ranges[seat]
    sizes = np.array([len(combos) for combos in hand_classes(rules).values()])
    if table.is_call:
        turn = table.villains_turn
        openings = estimate(turn, any_two, rules, behind=may_clash(turn, any_two)) if turn else {}
        width = (
            max(openings[HERO].width, FEWEST_SHOVES) if is_auto_shove else held[VILLAIN] @ sizes / sizes.sum()
        )
        point, part = place_of(width * CALLS_PER_SHOVE)
        calls_below = {seat: overcalls_below(table, seat) for seat in table.opponents}
    else:
        openings = estimate(table, held, rules, behind=may_clash(table, held))
        if may_clash(table, held):
            table = replace(table, estimated_fold=float(openings[table.opponents[0]].worths[HERO]))
        point, part = openings[HERO].point, openings[HERO].part
        calls_below = {seat: duel.calls_below for seat, duel in openings[HERO].duels.items()}
    equities = between(stored(rules).equities, point, part)
    calls, good = np.zeros((2, *held.shape))
    for seat in table.opponents:
        good[seat] = held[seat] * (equities < calls_below[seat])
        is_read = seat in reads and not table.is_all_in(seat)
        calls[seat] = np.minimum(held[seat], reads[seat]) if is_read else good[seat]
    if is_auto_shove:
        calls[VILLAIN] = best_hands(width, rules)
    auto_callers = {*table.opponents} - {*table.all_in, *reads}
    return Study(
        rules, table, held, calls, good, openings, (point, part), calls_below, auto_callers, is_auto_shove
    )
