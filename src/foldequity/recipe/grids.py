"""A grid's settings from what a user wrote."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from foldequity.common.errors import InputError, quoted
from foldequity.core.inputs import MAX_SIZE, TYPICAL_JAM
from foldequity.recipe.axes import MAX_AXIS, read_equities, read_sizes
from foldequity.recipe.settings import GridSettings, Typed, grid_prefix
from foldequity.text.given import Given, read_against, read_title
from foldequity.text.numbers import read_share, read_size
from foldequity.text.spots import read_typical

MAX_GRIDS = 20
MAX_GRID_CELLS = MAX_AXIS**2  # over all the grids of a workbook
GRID_KEYS = ("sizes", "equities", "against", "facing", "read")


def _read_facing(value: object) -> Fraction:
    facing = read_size(value)
    if not 0 <= facing <= MAX_SIZE:
        raise InputError(
            f"{quoted(value)} is out of range. Give villain's bet as 0 to {MAX_SIZE} pots, such as 1/2."
        )
    return facing


def _read_folds(value: object) -> Fraction | str:
    if word := read_typical(value, TYPICAL_JAM):
        return word
    folds = read_share(value)
    if not 0 <= folds <= 1:
        raise InputError(f"{quoted(value)} is out of range. Give how often villain folds, from 0% to 100%.")
    return folds


_READERS: dict[str, Callable[[Any], Any]] = {
    "title": read_title,
    "sizes": read_sizes,
    "equities": read_equities,
    "against": read_against,
    "facing": _read_facing,
    "read": _read_folds,
}


def read_grid(given: Mapping[str, Given]) -> GridSettings:
    return GridSettings(**{key: given[key].read(reader) for key, reader in _READERS.items() if key in given})


def grid_cells(grid: GridSettings, number: int, keys: Iterable[str] = GRID_KEYS) -> Typed:
    values = {key: getattr(grid, key) for key in keys}
    return {
        f"{grid_prefix(number)}_{key}": list(value) if isinstance(value, tuple) else [value]
        for key, value in values.items()
    }


def check_grids(cells: Typed, count: int) -> None:
    if count > MAX_GRIDS:
        raise InputError(f"The recipe has {count} grids, and a workbook holds {MAX_GRIDS}. Split it.")
    prefixes = map(grid_prefix, range(1, count + 1))
    total = sum(len(cells[f"{prefix}_sizes"]) * len(cells[f"{prefix}_equities"]) for prefix in prefixes)
    if total > MAX_GRID_CELLS:
        raise InputError(
            f"The grids come to {total:,} cells, and a workbook holds {MAX_GRID_CELLS:,}. Shorten an axis."
        )
