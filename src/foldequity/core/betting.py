"""Betting still to come: an estimate of the share of a pot that an equity really wins.

The constants were fitted to a solver's EVs. docs/maths.md gives the formula and its error.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from foldequity.core.problems import Number
from foldequity.core.spot import SoundSpot
from foldequity.core.stakes import Stakes

WEIGHTS = (0, 1, 1.5)  # by the streets to come
EDGE, POSITION = 0.28, 0.05
# In pots: villain's bet after a check, by the streets to come; and either player's raise.
HIS_BET, RAISE_SIZE = (0.7, 0.7, 0.5), 0.6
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
    def is_played_out(self) -> bool:
        """Whether villain's bets and raises on this street count, and later streets are estimated."""
        return self.in_position is not None and self.base is not None

    @property
    def is_checked_down(self) -> bool:
        """Whether the figures pass over betting that may come. A check out of position invites some."""
        may_go_on = self.streets > 0 or not (self.owes or self.in_position)
        return may_go_on and self.behind != 0 and not self.is_played_out

    def if_passive(self, stakes: Stakes) -> Winnings:
        """At the end of this street, after a call or with no bet."""
        return self._after(self.behind, stakes.level_pot)

    def if_called(self, spot: SoundSpot, stakes: Stakes) -> Winnings:
        """At the end of this street, once the spot's bet is called."""
        return self._after(spot.left, stakes.final_pot)

    def _after(self, stack: Number | None, pot: Number) -> Winnings:
        if not self.is_played_out:
            return Winnings()
        reach = WEIGHTS[self.streets] * (1 if stack is None else float(stack / (stack + pot)))
        seat = POSITION if self.in_position else -POSITION
        return Winnings(1 + reach * EDGE, reach * ((self.base or 0) - EDGE / 2 + seat))
