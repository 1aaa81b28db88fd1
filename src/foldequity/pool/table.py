"""How often players fold, by kind of bet, street and size."""

import tomllib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foldequity.core.draws import POSTFLOP
from foldequity.core.inputs import KINDS

ROWS = tuple((kind, street) for kind in KINDS for street in POSTFLOP)
SIZES = (0.1, 0.25, 0.5, 0.75, 1, 1.5, 3)  # in pots. Nobody has measured a larger bet
MEASURED = Path(__file__).with_name("measured.toml")


def column_of(size: float) -> int:
    """The place of the first of the two SIZES that this one is read between."""
    return min(max(bisect_right(SIZES, size) - 1, 0), len(SIZES) - 2)


@dataclass(frozen=True)
class FoldTable:
    game: str
    folds: Sequence[float | None]  # row after row; None where there is no figure
    bets: Sequence[int] = ()  # behind each row

    def __hash__(self) -> int:
        """Hands that were worked out are remembered by their table."""
        return hash((self.game, *self.folds))

    def at(self, kind: str, street: str, size: float) -> float | None:
        """Along a straight line between two sizes, and flat below the first."""
        column = column_of(size)
        start = ROWS.index((kind, street)) * len(SIZES) + column
        low, high = self.folds[start : start + 2]
        if low is None or high is None:
            return None
        return low + (high - low) * max(0, size - SIZES[column]) / (SIZES[column + 1] - SIZES[column])


@dataclass(frozen=True)
class Curve:
    """folds = logistic(level + slope × ln size), with a level for each of ROWS."""

    levels: Sequence[float]
    slope: float


class Measured(NamedTuple):
    table: FoldTable
    curve: Curve
    hands: int
    credit: str


@cache
def measured() -> Measured:
    """What we ship. scripts/measure_pool.py writes it."""
    file = tomllib.loads(MEASURED.read_text(encoding="utf-8"))
    rows = [file[kind][street] for kind, street in ROWS]
    folds = tuple(percent / 100 for row in rows for percent in row["folds"])
    table = FoldTable("holdem", folds, tuple(row["bets"] for row in rows))
    return Measured(
        table, Curve([row["level"] for row in rows], file["slope"]), file["hands"], file["credit"]
    )


def shipped(game: str) -> FoldTable | None:
    """Nothing is measured but Hold'em."""
    return measured().table if game == measured().table.game else None
