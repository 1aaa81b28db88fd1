"""A recipe: everything that decides what a workbook holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from foldequity.document.contents import Holds
from foldequity.equity.cards import Rules

# What is typed in the yellow cells: by defined name, row after row. An absent name is blank.
Typed = dict[str, list[Any]]

DEFAULT_SIZES = tuple(Fraction(twelfths, 12) for twelfths in (3, 4, 6, 8, 9, 12, 15, 18, 24, 30, 36, 48, 60))
DEFAULT_EQUITIES = tuple(Fraction(percent, 100) for percent in range(0, 51, 5))


@dataclass(frozen=True)
class GridSettings:
    title: str | None = None
    sizes: tuple[Fraction, ...] = DEFAULT_SIZES
    equities: tuple[Fraction, ...] = DEFAULT_EQUITIES
    against: str = "fold"
    facing: Fraction = Fraction(0)
    read: Fraction | str = Fraction(2, 5)


class GridTitles(NamedTuple):
    tab: str | None = None
    heading: str | None = None


@dataclass(frozen=True)
class Recipe:
    title: str | None
    rules: Rules
    tabs: frozenset[str]
    grids: tuple[GridTitles, ...]
    cells: Mapping[str, Sequence[Any]]
    holds: Holds
    output: Path
    left: tuple[str, ...] = ()  # a phrase for each thing in an earlier workbook that is not carried


def grid_prefix(number: int) -> str:
    """What the defined names of a workbook's first, second or later grid start with."""
    return "grid" if number == 1 else f"grid{number}"


def singles(values: Mapping[str, Any], prefix: str = "") -> Typed:
    return {prefix + name: [value] for name, value in values.items()}
