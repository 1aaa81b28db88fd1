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
from foldequity.study.street import Group, Reply


class Swing(NamedTuple):
    """Of some of villain's combos, such as a strength. Those that raise do so in any case."""

    combos: float
    callers: float  # who call or raise
    raisers: float
    if_all_call: float  # the change in the bet's EV
    if_all_fold: float


class Reversal(NamedTuple):
    strength: str
    calls_more: bool
    rate: float  # how often that strength goes on, where the bet neither gains nor loses


@dataclass(frozen=True)
class ReadBet:
    """A bet, and the range and the calls that it meets."""

    stakes: Stakes
    equities: Mapping[Combo, float]
    weights: Weights
    calls: Weights  # with those that raise
    winnings: Winnings
    raised: Reply | None = None

    def share_won(self, equity: float) -> float:
        """What the bet makes when villain does not fold, as a share of the called pot.

        `equity` is against all who go on.
        """
        if not self.raised:
            return self.winnings.share(equity)
        called, raisers = self._flat_callers, self.raised.combos
        when_raised = float(
            (self.raised.ev + self.stakes.risk) / (self.stakes.final_pot - self.stakes.final_rake)
        )
        return (called.combos * self.winnings.share(called.equity) + raisers * when_raised) / (
            called.combos + raisers
        )

    @property
    def worst_ev(self) -> float:
        """Villain sees hero's cards, and calls only where that hurts."""
        costs = (
            min(0.0, self._change(weight, weight * self.equities[c])) for c, weight in self.weights.items()
        )
        return float(self.stakes.win) + fsum(costs)

    def swing_of(self, combos: Sequence[Combo]) -> Swing:
        held, callers, raisers = (
            self._group(combos, weights) for weights in (self.weights, self.calls, self._raises)
        )
        flat = self._flat_callers

        def if_also(gained: Group, lost: Group) -> float:
            changed = self._change(
                flat.combos + (gained.combos - lost.combos), flat.won + (gained.won - lost.won)
            )
            return changed - self._change(*flat)

        return Swing(
            held.combos, callers.combos, raisers.combos, if_also(held, callers), if_also(raisers, callers)
        )

    def _group(self, combos: Collection[Combo], weights: Weights) -> Group:
        return Group.of({combo: weights.get(combo, 0.0) for combo in combos}, self.equities)

    @property
    def _raises(self) -> Weights:
        return self.raised.weights if self.raised else {}

    @cached_property
    def _flat_callers(self) -> Group:
        callers, raisers = Group.of(self.calls, self.equities), Group.of(self._raises, self.equities)
        return Group(callers.combos - raisers.combos, callers.won - raisers.won)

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

    return needed(swing.if_all_call, swing.combos - swing.callers), needed(
        swing.if_all_fold, swing.callers - swing.raisers
    )


def soonest_reversal(swings: Mapping[str, Swing], margin: float, tie: float) -> Reversal | None:
    """The one strength whose share of calls must move by the fewest points. A tie goes to the first."""
    found = [
        (round(needed, 8), Reversal(name, sign > 0, swing.callers / swing.combos + sign * needed))
        for name, swing in swings.items()
        for needed, sign in zip(shares_to_reverse(swing, margin, tie), (1, -1), strict=True)
        if needed is not None
    ]
    return min(found, key=lambda pair: pair[0])[1] if found else None
