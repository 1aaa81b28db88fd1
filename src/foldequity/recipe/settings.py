"""A recipe: everything that decides what a workbook holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from foldequity.equity.cards import Combo, Rules
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Deal, RangeOdds

# A spot's inputs as a sheet holds them; an absent one is blank.
Cells = Mapping[str, Any]

SHOVE_CHIPS = ("pot", "villain_in", "hero_in", "bet")
DEFAULT_SIZES = tuple(Fraction(twelfths, 12) for twelfths in (3, 4, 6, 8, 9, 12, 15, 18, 24, 30, 36, 48, 60))
DEFAULT_EQUITIES = tuple(Fraction(percent, 100) for percent in range(0, 51, 5))


@dataclass(frozen=True)
class GridSettings:
    title: str | None = None
    sizes: tuple[Fraction, ...] = DEFAULT_SIZES
    equities: tuple[Fraction, ...] = DEFAULT_EQUITIES
    against: str = "fold"
    facing: Fraction = Fraction(0)
    read: Fraction = Fraction(2, 5)


@dataclass(frozen=True)
class Hand:
    label: str
    cells: Cells


@dataclass(frozen=True)
class RangeSettings:
    deal: Deal
    range_text: str
    calls_text: str
    weights: Weights
    calls: Weights
    equities: Mapping[Combo, float]  # against every live combo
    odds: RangeOdds
    passive_equity: Fraction | None = None


@dataclass(frozen=True)
class ShoveSettings:
    rules: Rules
    story: str
    chips: Cells
    weights: Mapping[str, float]  # by hand, such as "AKs"
    calls: Mapping[str, float]
    hand: str


@dataclass(frozen=True)
class Recipe:
    title: str | None
    spot: Cells
    grids: tuple[GridSettings, ...]
    hands: tuple[Hand, ...]
    hands_file: Path | None
    ranges: RangeSettings | None
    shove: ShoveSettings | None
    output: Path

    @property
    def replaces_its_hands(self) -> bool:
        """Whether the hands come from the very file being written, which will then be their only copy."""
        return self.hands_file is not None and self.hands_file.resolve() == self.output.resolve()

    @property
    def game(self) -> str:
        return str(self.spot["game"])
