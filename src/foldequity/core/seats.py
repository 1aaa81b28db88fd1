"""A table before the flop: where the chips go in each all-in, and what they are then worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from foldequity.core.amounts import FLOAT_TIE
from foldequity.core.icm import icm_equities

# From the last seat to act, backward. With no small blind, as in Short Deck, that seat is the button.
_BY_BLINDS = ("BB", "SB", "BTN", "CO", "HJ", "LJ", "UTG+2", "UTG+1", "UTG")
_BY_BUTTON = ("BTN", "CO", "HJ", "LJ", "MP", "EP", "UTG+2", "UTG+1", "UTG")


def seat_names(has_small_blind: bool) -> tuple[str, ...]:
    """By how many players are behind that seat."""
    return _BY_BLINDS if has_small_blind else _BY_BUTTON


def table_names(count: int, has_small_blind: bool) -> list[str]:
    """Of a whole table, in order of action.

    >>> table_names(8, True)
    ['UTG', 'UTG+1', 'LJ', 'HJ', 'CO', 'BTN', 'SB', 'BB']
    """
    names = seat_names(has_small_blind)
    return [names[-1 - place] if "UTG" in name else name for place, name in enumerate(names[count - 1 :: -1])]


@dataclass(frozen=True)
class Seats:
    """Everyone's chips, in order of action. An empty seat is one with nothing."""

    pot: float  # dead money, antes included
    stacks: tuple[float, ...]  # behind
    wagers: tuple[float, ...]
    payouts: tuple[float, ...] = ()

    @cached_property
    def totals(self) -> list[float]:
        return [stack + wager for stack, wager in zip(self.stacks, self.wagers, strict=True)]

    @cached_property
    def crumb(self) -> float:
        """Chips this few are rounding noise, and no chips."""
        return (self.pot + sum(self.totals)) * FLOAT_TIE

    def matched(self, shover: int, caller: int) -> float:
        return min(self.totals[shover], self.totals[caller])

    def dead(self, level: float, *live: int) -> float:
        """The pot, and every other seat's wager up to that level."""
        return self.pot + sum(min(wager, level) for seat, wager in enumerate(self.wagers) if seat not in live)

    def after_call(self, shover: int, caller: int, share: float) -> list[float]:
        """Every stack, when the shover takes this share of what the two contest."""
        matched, stacks = self.matched(shover, caller), list(self.stacks)
        contested = self.dead(matched, shover, caller) + 2 * matched
        stacks[shover] = self.totals[shover] - matched + share * contested
        stacks[caller] = self.totals[caller] - matched + (1 - share) * contested
        # Only the deeper of the two can win the part of a wager that is above the other's stack.
        deeper = caller if self.totals[caller] > self.totals[shover] else shover
        stacks[deeper] += sum(
            max(0, wager - matched) for seat, wager in enumerate(self.wagers) if seat not in (shover, caller)
        )
        return stacks

    def after_showdown(self, *live: int) -> list[float]:
        """Every stack, when these seats are all in, from the best hand to the worst. There may be side pots.

        >>> Seats(1, (4, 9, 20), (0, 0, 0)).after_showdown(0, 1, 2)
        [13, 10, 11]
        """
        left = [self.totals[seat] if seat in live else wager for seat, wager in enumerate(self.wagers)]
        stacks = [0 if seat in live else stack for seat, stack in enumerate(self.stacks)]
        stacks[live[0]] += self.pot
        for seat in live:
            taken = [min(chips, left[seat]) for chips in left]
            stacks[seat] += sum(taken)
            left = [chips - part for chips, part in zip(left, taken, strict=True)]
        stacks[max(live, key=self.totals.__getitem__)] += sum(
            left
        )  # of a folded wager above all their stacks
        return stacks

    def after_steal(self, shover: int) -> list[float]:
        """Every stack, when all fold. The last seat takes whatever a short shover cannot."""
        total, stacks = self.totals[shover], list(self.stacks)
        stacks[shover] = total + self.dead(total, shover)
        stacks[-1] += sum(max(0, wager - total) for wager in self.wagers)
        return stacks

    def worths(self, stacks: Sequence[float]) -> list[float]:
        """Each seat's chips, or prize money. One with no chips takes the last place."""
        if not self.payouts:
            return list(stacks)
        alive = [seat for seat, stack in enumerate(stacks) if stack > self.crumb]
        prizes = icm_equities([stacks[seat] for seat in alive], self.payouts[: len(alive)])
        found = dict(zip(alive, map(float, prizes), strict=True))
        return [found.get(seat, self.prize(0)) for seat in range(len(stacks))]

    def worths_of_three(self, stacks: Sequence[float], *live: int) -> list[float]:
        """Of two who go out together, the larger stack finishes higher. Equal ones share."""
        worths = self.worths(stacks)
        out = [seat for seat in live if stacks[seat] <= self.crumb]
        for seat, other in permutations(out, 2) if self.payouts else ():
            lead = self.totals[seat] - self.totals[other]
            higher = (1 + (lead > self.crumb) - (lead < -self.crumb)) / 2
            worths[seat] = higher * self.prize(1) + (1 - higher) * self.prize(0)
        return worths

    def prize(self, outlasted: int) -> float:
        place = sum(total > 0 for total in self.totals) - outlasted
        return self.payouts[place - 1] if 0 < place <= len(self.payouts) else 0.0


def posted(
    stacks: Sequence[float], small_blind: float, big_blind: float, ante: float = 0, bb_ante: float = 0
) -> Seats:
    """From stacks before blinds and antes, each above the ante or 0 for an empty seat.

    A blind who is short posts all that is left. The big blind's own ante comes after the blind.

    >>> posted([10, 10, 1.5], 0.5, 1, bb_ante=1)
    Seats(pot=0.5, stacks=(10, 9.5, 0.0), wagers=(0, 0.5, 1), payouts=())
    """
    blinds = [*[0] * (len(stacks) - 2), small_blind, big_blind]
    left = [max(0, stack - ante) for stack in stacks]
    wagers = tuple(map(min, blinds, left))
    *behind, last = (total - wager for total, wager in zip(left, wagers, strict=True))
    paid = min(bb_ante, last)
    return Seats(ante * sum(stack > 0 for stack in stacks) + paid, (*behind, last - paid), wagers)
