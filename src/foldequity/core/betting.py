"""Betting still to come: an estimate of the share of a pot that an equity really wins.

The constants were fitted to a solver's EVs. docs/maths.md gives the formula and its error.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.problems import Number
from foldequity.core.stakes import Stakes

WEIGHTS = (0, 1, 1.5, 2)  # by the rounds of betting that are left
EDGE, POSITION = 0.28, 0.05
# The first that fits hero's hand counts.
BASES = {
    **dict.fromkeys(("quads", "full house", "flush", "straight", "trips"), 0.45),
    "two pair": 0.22,
    **dict.fromkeys(("overpair", "top pair"), 0.0),
    **dict.fromkeys(("flush draw", "open-ender"), 0.02),
    "middle pair": -0.10,
    "weak pair": -0.08,
    "gutshot": 0.0,
    "ace high": -0.08,
    "nothing": 0.02,
}


class Winnings(NamedTuple):
    """share = slope × equity + lift, and never below 0. It can pass 1, as later bets add to the pot."""

    slope: float = 1
    lift: float = 0

    def share(self, equity: float) -> float:
        return max(0.0, self.slope * equity + self.lift)


def base_of(strengths: Collection[str]) -> float:
    return next((base for name, base in BASES.items() if name in strengths), 0.0)


@dataclass(frozen=True)
class Betting:
    """What may follow this decision."""

    streets: int  # to come
    behind: Number | None  # the smaller stack once the wagers are level; None is deep
    owes: bool  # hero has a wager to call
    in_position: bool | None = None
    base: float | None = None  # for hero's hand. None where nothing was fitted: Short Deck, and preflop

    @property
    def rounds(self) -> int:
        """The rounds of betting left after a check or a call.

        A check gives villain a turn to bet, unless hero acts last.
        """
        return self.streets + (not self.owes and not self.in_position)

    @property
    def is_left(self) -> bool:
        return self.behind != 0 and self.rounds > 0

    @property
    def is_estimated(self) -> bool:
        return self.is_left and self.in_position is not None and self.base is not None

    @property
    def is_checked_down(self) -> bool:
        """Whether the figures pass over betting that may come."""
        return self.is_left and not self.is_estimated

    def if_passive(self, stakes: Stakes) -> Winnings:
        return self._after(self.rounds, self.behind, stakes.level_pot)

    def if_called(self, stakes: Stakes) -> Winnings:
        left = None
        if self.behind is not None:
            left = self.behind - stakes.villain_calls if exceeds(self.behind, stakes.villain_calls) else 0
        return self._after(self.streets, left, stakes.final_pot)

    def _after(self, rounds: int, stack: Number | None, pot: Number) -> Winnings:
        if not self.is_estimated:
            return Winnings()
        reach = WEIGHTS[rounds] * (1 if stack is None else float(stack / (stack + pot)))
        seat = POSITION if self.in_position else -POSITION
        return Winnings(1 + reach * EDGE, reach * ((self.base or 0) - EDGE / 2 + seat))
