"""How wrong a read can be: what a bet makes when villain calls otherwise than expected."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum
from typing import NamedTuple

from foldequity.core.betting import Winnings
from foldequity.core.stakes import Stakes
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Weights


class Swing(NamedTuple):
    """Of some of villain's combos, such as a strength."""

    combos: float
    callers: float
    if_all_call: float  # the change in the bet's EV
    if_all_fold: float


class Reversal(NamedTuple):
    strength: str
    calls_more: bool
    rate: float  # how often that strength calls, where the bet neither gains nor loses


@dataclass(frozen=True)
class ReadBet:
    """A bet, and the range and the calls that it meets."""

    stakes: Stakes
    equities: Mapping[Combo, float]
    weights: Weights
    calls: Weights
    winnings: Winnings

    @property
    def worst_ev(self) -> float:
        """Villain sees hero's cards, and calls only where that hurts."""
        costs = (
            min(0.0, self._change(weight, weight * self.equities[c])) for c, weight in self.weights.items()
        )
        return float(self.stakes.win) + fsum(costs)

    def swing_of(self, combos: Sequence[Combo]) -> Swing:
        (held, held_won), (callers, won) = self._sums(combos, self.weights), self._sums(combos, self.calls)
        all_callers, all_won = self._all_callers
        now = self._change(all_callers, all_won)
        return Swing(
            held,
            callers,
            self._change(all_callers + (held - callers), all_won + (held_won - won)) - now,
            self._change(all_callers - callers, all_won - won) - now,
        )

    def _sums(self, combos: Collection[Combo], weights: Weights) -> tuple[float, float]:
        return fsum(weights[c] for c in combos), fsum(weights[c] * self.equities[c] for c in combos)

    @cached_property
    def _all_callers(self) -> tuple[float, float]:
        return self._sums(self.calls, self.calls)

    @cached_property
    def _total(self) -> float:
        return fsum(self.weights.values())

    def _change(self, callers: float, won: float) -> float:
        """The change in the bet's EV when so many call, not fold. `won` is their number × hero's equity."""
        if callers <= 0:
            return 0.0
        called = self.stakes.ev_called(self.winnings.share(won / callers))
        return callers * float(called - self.stakes.win) / self._total


def shares_to_reverse(swing: Swing, margin: float, tie: float) -> tuple[float | None, float | None]:
    """What more of them must call, and what more must fold, to wipe out a bet's `margin` over not betting.

    None where all of them would not be enough.
    """

    def needed(change: float, combos: float) -> float | None:
        reverses = (margin > tie) != (margin + change > tie)
        return combos / swing.combos * abs(margin / change) if reverses else None

    return needed(swing.if_all_call, swing.combos - swing.callers), needed(swing.if_all_fold, swing.callers)


def soonest_reversal(swings: Mapping[str, Swing], margin: float, tie: float) -> Reversal | None:
    """The one strength whose share of calls must move by the fewest points. A tie goes to the first."""
    found = [
        (round(needed, 8), Reversal(name, sign > 0, swing.callers / swing.combos + sign * needed))
        for name, swing in swings.items()
        for needed, sign in zip(shares_to_reverse(swing, margin, tie), (1, -1), strict=True)
        if needed is not None
    ]
    return min(found, key=lambda pair: pair[0])[1] if found else None
