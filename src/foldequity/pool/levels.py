"""The measured constants of `typical` as a read. docs/maths.md says how each is used."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from math import exp
from pathlib import Path

from foldequity.equity.classes import Class, class_rows

STRENGTH_LEVELS = Path(__file__).with_name("strengths.toml")
DEEDS = ("goes_on", "raises", "bets", "bets_large")
# Those that have a level, on the flop and turn. Anything better counts as trips.
LEVELLED = (
    *("trips", "two pair", "overpair", "top pair", "middle pair", "weak pair", "ace high", "nothing"),
    *("flush draw", "open-ender", "gutshot"),
)


def logistic(level: float) -> float:
    return 1 / (1 + exp(-level))


def places_of(row: Class) -> list[int]:
    """Where a class finds its levels: by each of its strengths, or on the river by its band."""
    if row.band is not None:
        return [row.band]
    return [LEVELLED.index(name) if name in LEVELLED else 0 for name in row.strengths]


@dataclass(frozen=True, kw_only=True)
class Levels:
    """For one street. Each share is the logistic of a level, plus whatever moves it."""

    is_river: bool
    by_strength: Mapping[str, list[float]]  # for each of DEEDS: by LEVELLED, or on the river by band
    # What moves the table's folds to a c-bet, a barrel or a bet after checks.
    position: float  # added in position, and taken away out of it
    board: list[float]  # with no ace or king on it, and with one
    # What moves going on.
    base: float
    per_folds: float  # × the logit of the table's folds
    per_mean: float  # × the range's mean level
    mean_limits: list[float]
    # What moves raising.
    per_size: float  # × ln(2 × size)
    against_a_lead: float
    # What moves betting.
    by_line: Mapping[str, float]

    @cached_property
    def by_class(self) -> dict[str, list[float]]:
        """For each of DEEDS: a class's largest level. It is 0 for a class of another street."""

        def largest(levels: list[float], row: Class) -> float:
            places = places_of(row) if (row.band is not None) == self.is_river else []
            return max((levels[place] for place in places if place < len(levels)), default=0.0)

        return {
            deed: [largest(self.by_strength[deed], row) for row in class_rows("holdem")] for deed in DEEDS
        }


@cache
def levels_on(street: str) -> Levels:
    """What we ship. scripts/measure_pool.py writes it."""
    file = tomllib.loads(STRENGTH_LEVELS.read_text(encoding="utf-8"))[street]
    return Levels(is_river=street == "river", by_strength={deed: file.pop(deed) for deed in DEEDS}, **file)
