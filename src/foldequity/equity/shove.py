"""Every starting hand's EV for an all-in. The first caller ends the action, unless that is a short stack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from foldequity.core.shove import HERO, OPPONENTS, PLACES, Table, ThreeWay
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.estimate import Opening, estimate, stored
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
    openings: dict[int, Opening]

    @cached_property
    def combos(self) -> Floats:
        return np.array([len(combos) for combos in hand_classes(self.rules).values()], float)

    def shares(self, weights: Floats) -> Floats:
        """For each seat, their part of its range."""
        return weights @ self.combos / (self.held @ self.combos)

    @cached_property
    def chances(self) -> list[Chances]:
        nothing = Chances(*np.zeros((3, len(self.combos))))
        rows = zip(self.calls, self.held, strict=True)
        return [chances_of(self.rules, calls, held) if calls.any() else nothing for calls, held in rows]

    @cached_property
    def short_calls(self) -> Floats:
        return self.chances[self.table.short or HERO].calls

    @cached_property
    def reach(self) -> Floats:
        """That nobody before that seat has called, the short stack aside. A last row is for all."""
        folds = [1 - own.calls * (seat != self.table.short) for seat, own in enumerate(self.chances)]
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
            np.divide(own.calls - own.won, own.won, out=0 * own.won, where=own.calls > 0)
            for own in (short, caller)
        )
        orders = np.array([low * 0 + 1, high, low / (1 + high), low * high / (1 + high)]) / (1 + low + high)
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
    def share(self) -> float:
        """Of all combos: those that profit."""
        return float((self.evs > self.table.tie) @ self.combos / self.combos.sum())


def study(table: Table, ranges: Mapping[int, Weights], reads: Mapping[int, Weights], rules: Rules) -> Study:
    """Both are by seat. With no range a player holds any two, and with no read the calls are auto."""
    held = np.ones((PLACES, len(hand_classes(rules))))
    for seat in ranges.keys() & table.opponents:
        held[seat] = ranges[seat]
    may_clash = bool(
        table.seats.payouts and len(table.opponents) > 1 and not table.is_call and held.min() == 1
    )
    openings = estimate(table, held, rules, behind=may_clash)
    if may_clash:
        table = replace(table, estimated_fold=float(openings[table.opponents[0]].worths[HERO]))
    equities = openings[HERO].between(stored(rules).equities)
    calls, good = np.zeros((2, *held.shape))
    for seat in filter(table.plays.__getitem__, OPPONENTS):
        good[seat] = held[seat] * (equities < openings[HERO].duels[seat].calls_below)
        is_read = seat in reads and not table.is_all_in(seat)
        calls[seat] = np.minimum(held[seat], reads[seat]) if is_read else good[seat]
    return Study(rules, table, held, calls, good, openings)
