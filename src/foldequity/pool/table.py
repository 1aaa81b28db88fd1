"""How often players fold, by the line of a bet, its street and its size."""

import tomllib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foldequity.core.draws import GAMES, POSTFLOP
from foldequity.core.lines import AFTER_CHECKS, ALL_IN, BARREL, BET, C_BET, LEAD, RAISE, row_name
from foldequity.core.problems import word

ROWS = (
    (C_BET, POSTFLOP[0]),
    *((line, street) for line in (AFTER_CHECKS, BARREL) for street in POSTFLOP[1:]),
    *((line, street) for line in (LEAD, RAISE, ALL_IN) for street in POSTFLOP),
)
ROW_LINES = tuple(dict.fromkeys(line for line, _ in ROWS))
SIZES = (0.1, 0.25, 0.5, 0.75, 1, 1.5, 3)  # in pots. Nobody has measured a larger bet
MEASURED = Path(__file__).with_name("measured.toml")


def rows_of(line: str, street: str) -> tuple[int, int]:
    """The places in ROWS whose mean a line takes. They differ only for a first bet of no known line."""
    first, second = (BARREL, AFTER_CHECKS) if line == BET else (line, line)
    return ROWS.index((row_name(first, street), street)), ROWS.index((row_name(second, street), street))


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

    @property
    def by_row(self) -> list[Sequence[float | None]]:
        return [self.folds[start : start + len(SIZES)] for start in range(0, len(self.folds), len(SIZES))]

    def for_game(self, game: object) -> "FoldTable | None":
        """Itself for its own game or a blank one, and for the other game the table that we ship."""
        if word(game) in (None, word(self.game)):
            return self
        return shipped(str(word(game))) if self.is_for_other(game) else None

    def is_for_other(self, game: object) -> bool:
        """Whether it is for one of the two games, and `game` names the other."""
        return {word(game), word(self.game)} == {*GAMES}

    def figure(self, line: str, street: str, column: int) -> float | None:
        first, second = (self.folds[row * len(SIZES) + column] for row in rows_of(line, street))
        return None if first is None or second is None else (first + second) / 2

    def at(self, line: str, street: str, size: float) -> float | None:
        """Along a straight line between two sizes, and flat below the first."""
        column = column_of(size)
        low, high = self.figure(line, street, column), self.figure(line, street, column + 1)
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
def measured(game: str) -> Measured:
    """What we ship. scripts/measure_pool.py writes it."""
    file = tomllib.loads(MEASURED.read_text(encoding="utf-8"))[game]
    rows = [file[line][street] for line, street in ROWS]
    folds = tuple(percent / 100 for row in rows for percent in row["folds"])
    table = FoldTable(game, folds, tuple(row["bets"] for row in rows))
    return Measured(
        table, Curve([row["level"] for row in rows], file["slope"]), file["hands"], file["credit"]
    )


def other_game(game: str) -> str:
    return GAMES[game == GAMES[0]]


def shipped(game: str) -> FoldTable:
    return measured(game).table
