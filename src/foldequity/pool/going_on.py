"""`typical` as a read: which hands bet, go on and raise, and so what is left of villain's range."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum, log
from typing import NamedTuple

from foldequity.core.draws import STREET_OF
from foldequity.core.lines import AFTER_CHECKS, BARREL, LEAD, NOBODY, VILLAIN, YOU, first_bet_line
from foldequity.equity.cards import ACE, Combo
from foldequity.equity.classes import MADE, MIDDLES, WITH_DRAWS, class_rows, classes_on
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Deal, Shares
from foldequity.pool.levels import Levels, levels_on, logistic
from foldequity.pool.table import SIZES, FoldTable
from foldequity.pool.typical import Typical, typical_folds

CALLED, BET, RAISED, CHECKED = VERBS = ("called", "bet", "raised", "checked")
AGGRESSOR_AFTER = dict(zip(VERBS, (YOU, VILLAIN, VILLAIN, NOBODY), strict=True))
USUAL_BET = 0.5  # in pots: what villain is taken to have raised on an earlier street
# In pots: up to the first a bet is small, and from the second large. River bets run larger than the others.
BET_SIZES = {"flop": (0.4, 0.8), "turn": (0.4, 0.8), "river": (0.5, 1.0)}
FEWEST_FOLDS = 0.001  # and as far from all: no logit is infinite

ByClass = Sequence[float]  # a share or a weight for each of `class_rows`


class Did(NamedTuple):
    """What villain did on a street."""

    verb: str
    size: float | None = None  # in pots: his bet, or the one that he called or raised

    @property
    def bet_faced(self) -> float:
        return USUAL_BET if self.size is None else self.size


Said = Shares | Did | None  # of one street; None keeps the whole range


class Unmeasured(Exception):
    """The table has no folds for a bet that villain called or raised."""

    def __init__(self, place: int, lacks: str | None) -> None:
        self.place, self.lacks = place, lacks  # 0 for the flop, 1 for the turn, and 2 for this street


def times(shares: ByClass, others: ByClass) -> list[float]:
    return [share * other for share, other in zip(shares, others, strict=True)]


def rest_of(shares: ByClass) -> list[float]:
    return [1 - share for share in shares]


@dataclass(frozen=True, kw_only=True)
class Street:
    """How a typical villain plays one street."""

    deal: Deal
    cards: int  # on the board then
    weights: Weights  # his range as it starts. He cannot see hero's cards, so only the board is taken out
    aggressor: str
    in_position: bool | None  # hero. Unless that is known, villain is taken to act last
    table: FoldTable | None

    @property
    def name(self) -> str:
        return STREET_OF[self.cards]

    @property
    def levels(self) -> Levels:
        return levels_on(self.name)

    @property
    def classes(self) -> Mapping[Combo, int]:
        return classes_on(self.deal, self.cards)

    @property
    def line(self) -> str:
        """Of a first bet by hero."""
        return first_bet_line(YOU, self.aggressor, acts_first=not self.in_position)

    @property
    def his_line(self) -> str:
        return first_bet_line(VILLAIN, self.aggressor, acts_first=bool(self.in_position))

    @cached_property
    def held(self) -> ByClass:
        return self.by_class(self.weights)

    def by_class(self, weights: Weights) -> ByClass:
        sums, classes = [0.0] * len(class_rows("holdem")), self.classes
        for combo, weight in weights.items():
            sums[classes[combo]] += weight
        return sums

    def part_of(self, weights: Weights, shares: ByClass) -> Weights:
        classes = self.classes
        return {combo: weight * shares[classes[combo]] for combo, weight in weights.items()}

    @cached_property
    def standings(self) -> list[float]:
        """For each band: halfway between the share of all combos that it beats, and that of his own range."""
        in_band = [
            fsum(self.held[start : start + MADE]) for start in range(1 + WITH_DRAWS, len(self.held), MADE)
        ]
        below = (
            (fsum(in_band[:band]) + weight / 2) / (fsum(in_band) or 1) for band, weight in enumerate(in_band)
        )
        return [(middle + share) / 2 for middle, share in zip(MIDDLES, below, strict=True)]

    @cached_property
    def bets(self) -> ByClass:
        """How often each class bets, given the chance.

        On the river, what is thin value or a bluff depends on the rest of his range.
        """
        levels = self.levels.by_class["bets"]
        if self.levels.is_river:
            import numpy as np

            by_band = np.interp(self.standings, MIDDLES, self.levels.by_strength["bets"]).tolist()
            levels = [0 if row.band is None else by_band[row.band] for row in class_rows("holdem")]
        return [logistic(level + self.levels.by_line[self.his_line]) for level in levels]

    def bets_of(self, size: float | None) -> ByClass:
        """How often each class makes a bet like this one, in pots."""
        if size is None:
            return self.bets
        least, most = BET_SIZES[self.name]
        how_large = min(1.0, max(0.0, (size - least) / (most - least)))
        large = map(logistic, self.levels.by_class["bets_large"])
        return times(self.bets, [how_large * share + (1 - how_large) * (1 - share) for share in large])

    def logit_of(self, typical: Typical) -> float:
        """The table's folds as a level, with what position and the board add."""
        folds = min(1 - FEWEST_FOLDS, max(FEWEST_FOLDS, typical.folds or 0))
        level = log(folds / (1 - folds))
        if typical.line not in (BARREL, AFTER_CHECKS):
            return level
        seat = 0 if self.in_position is None else 1 if self.in_position else -1
        has_ace_or_king = max(self.deal.board[: self.cards]) // 4 >= ACE - 1
        return level + (1 - typical.all_in) * (
            seat * self.levels.position + self.levels.board[has_ace_or_king]
        )

    def mean_level(self, held: ByClass) -> float:
        return fsum(times(held, self.levels.by_class["goes_on"])) / (fsum(held) or 1)

    def goes_on(self, held: ByClass, typical: Typical) -> ByClass:
        """How often each class of these calls or raises a bet with such folds.

        An ordinary range folds about as often as the table says. A range of sets does not.
        """
        levels, (least, most) = self.levels, self.levels.mean_limits
        mean = min(most, max(least, self.mean_level(held)))
        shift = levels.base + levels.per_folds * self.logit_of(typical) + levels.per_mean * mean
        return [logistic(level + shift) for level in levels.by_class["goes_on"]]

    def raises(self, size: float) -> ByClass:
        """The share that raises a first bet, of each class that goes on."""
        shift = self.levels.per_size * log(2 * min(SIZES[-1], max(SIZES[0], size)))
        shift += self.levels.against_a_lead * (self.line == LEAD)
        return [logistic(level + shift) for level in self.levels.by_class["raises"]]

    def typical(self, size: float) -> Typical:
        """The table's folds to a first bet by hero, with plenty behind."""
        return typical_folds(self.table, "holdem", self.line, self.name, min(size, SIZES[-1]))

    def shares_that(self, did: Did) -> ByClass:
        """How often each class plays the street so. Out of position, he checks before he calls or raises."""
        if did.verb in (BET, CHECKED):
            return self.bets_of(did.size) if did.verb == BET else rest_of(self.bets)
        size = did.bet_faced
        waits = rest_of(self.bets) if self.in_position else [1.0] * len(self.held)
        goes_on = times(waits, self.goes_on(times(self.held, waits), self.typical(size)))
        return times(goes_on, self.raises(size) if did.verb == RAISED else rest_of(self.raises(size)))


class Narrowing(NamedTuple):
    """One street of villain's line."""

    street: Street
    said: Said
    shares: ByClass | None  # None keeps the whole range
    left: Weights


def by_class(shares: Shares, game: str) -> ByClass:
    """Each class has the largest share among its strengths."""
    return [max((shares.get(name, 0.0) for name in row.strengths), default=0.0) for row in class_rows(game)]


def narrowing(street: Street, said: Said, place: int) -> Narrowing:
    """What is left of villain's range once he has played the street so. `place` is for `Unmeasured`."""
    if said is None:
        return Narrowing(street, said, None, street.weights)
    if (
        isinstance(said, Did)
        and said.verb in (CALLED, RAISED)
        and (lacks := street.typical(said.bet_faced).lacks)
    ):
        raise Unmeasured(place, lacks)
    shares = street.shares_that(said) if isinstance(said, Did) else by_class(said, street.deal.rules.game)
    return Narrowing(street, said, shares, street.part_of(street.weights, shares))


def narrowed(first: Street, line: Sequence[Said]) -> list[Narrowing]:
    """Villain's range after the flop, the turn, and what he has done on this street.

    `first` has his range as typed, and the raiser before the flop. A street to come changes nothing.
    """
    found, left, aggressor, board = list[Narrowing](), first.weights, first.aggressor, first.deal.board
    for place, (cards, said) in enumerate(zip((3, 4, 5), line, strict=True)):
        if place == 0 or len(board) >= cards:
            seen = set(board[:cards])
            left = {combo: weight for combo, weight in left.items() if seen.isdisjoint(combo)}
        street = replace(first, cards=min(cards, len(board)), weights=left, aggressor=aggressor)
        found.append(narrowing(street, said, place))
        left = found[-1].left
        if isinstance(said, Did):  # strengths do not say who bet
            aggressor = AGGRESSOR_AFTER[said.verb]
        elif said is None and len(board) > cards:
            aggressor = NOBODY
    return found
