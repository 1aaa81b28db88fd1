"""Folds counted by size, beside those that a pure bluff needs, and where the gap is more than chance."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import NormalDist
from typing import NamedTuple

from foldequity.histories.bets import Bet
from foldequity.pool.table import ROWS

# Each band's largest size, in pots, and its words. The limits fall between the sizes that people choose.
BANDS = {0.42: "up to 40%", 0.6: "about half", 0.87: "2/3 to 3/4", 1.2: "about pot", math.inf: "overbet"}
FEWEST_BETS = 30  # below which nothing is said of a band
_FALSE_ALARMS = 0.05  # the chance that luck alone gives a report any finding


class Count(NamedTuple):
    line: str
    street: str
    band: str
    bets: int
    folds: int
    needed: float  # the mean, over these bets

    @property
    def rate(self) -> float:
        return self.folds / self.bets

    @property
    def surprise(self) -> float:
        """How far the folds are, in standard errors, from just what a pure bluff needs."""
        gap = max(0, abs(self.folds - self.bets * self.needed) - 0.5)  # since folds come in whole numbers
        return gap / math.sqrt(self.bets * self.needed * (1 - self.needed))


def counts_of(bets: Iterable[Bet]) -> list[Count]:
    """For each line, street and band that has a bet."""
    limits, words = list(BANDS), list(BANDS.values())
    groups = defaultdict(list)
    for bet in bets:
        groups[ROWS.index((bet.line, bet.street)), bisect_left(limits, bet.size)].append(bet)
    return [
        Count(
            *ROWS[row],
            band=words[band],
            bets=len(group),
            folds=sum(bet.is_folded_to for bet in group),
            needed=sum(bet.needed for bet in group) / len(group),
        )
        for (row, band), group in sorted(groups.items())
    ]


def gaps_in(*tables: Sequence[Count]) -> list[list[Count]]:
    """For each table, the counts that chance does not explain, with the widest gap first.

    Among many rows some look odd by luck, so the bar rises with their number (Bonferroni's rule).
    """
    tested = [[count for count in table if count.bets >= FEWEST_BETS] for table in tables]
    bar = NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / max(1, sum(map(len, tested))))
    return [
        sorted(
            (count for count in table if count.surprise > bar), key=lambda gap: -abs(gap.rate - gap.needed)
        )
        for table in tested
    ]
