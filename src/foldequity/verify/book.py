"""A workbook seen through its defined names, wherever a user's edits have moved them."""

from collections.abc import Iterable
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from foldequity.document.area import Area
from foldequity.document.contents import Cell, Contents, Reader
from foldequity.errors import InputError, quoted
from foldequity.version import WORKBOOK_FORMAT

# By defined name, the values of its cells, row after row.
Values = dict[str, list[Any]]


class Place(NamedTuple):
    tab: str
    area: Area
    cells: list[Cell]  # those of the area, less any rows and columns that a user inserted

    def read(self, reader: Reader) -> list[Any]:
        area = self.area
        values = reader(self.tab, area)
        if len(values) == len(self.cells):
            return values
        return [values[(row - area.row) * area.width + column - area.column] for row, column in self.cells]


class Book:
    def __init__(self, contents: Contents, source: str) -> None:
        self.contents, self.source = contents, source
        self._places: dict[str, Place] = {}
        if not {"foldequity_format", "folds_needed_vs_passive"} & contents.names.keys():
            raise InputError(f"{source} is not a foldequity workbook: it has none of our defined names.")
        [version] = self.stored("foldequity_format")[:1]
        if not isinstance(version, (int, float)) or version < 1:
            raise self.damaged(f"its workbook format, on the About tab, reads {quoted(version)}")
        if version > WORKBOOK_FORMAT:
            raise InputError(
                f"{source} has workbook format {version:g}, "
                f"newer than the {WORKBOOK_FORMAT} that this foldequity reads. Upgrade foldequity."
            )

    def damaged(self, cause: str) -> InputError:
        return InputError(
            f"{self.source} cannot be checked: {cause}. "
            "Undo that edit, or build the workbook again (--hands FILE carries your hands over)."
        )

    def has(self, *names: str) -> bool:
        return any(name in self.contents.names for name in names)

    def place(self, name: str) -> Place:
        if name not in self._places:
            if name not in self.contents.names:
                raise self.damaged(f'the defined name "{name}" is missing')
            target = self.contents.names[name]
            if target is None:
                raise self.damaged(f'the defined name "{name}" points to a tab or cells that were deleted')
            tab, area = target
            used_rows, used_columns = self._used[tab]
            rows = [row for row in range(area.row, area.bottom) if area.height == 1 or row in used_rows]
            columns = [c for c in range(area.column, area.right) if area.width == 1 or c in used_columns]
            self._places[name] = Place(tab, area, list(product(rows, columns)))
        return self._places[name]

    def check_size(self, name: str, size: int) -> None:
        if (found := len(self.place(name).cells)) != size:
            raise self.damaged(f'the defined name "{name}" covers {found} cells, not {size}')

    def read(self, names: Iterable[str], reader: Reader) -> Values:
        return {name: self.place(name).read(reader) for name in names}

    def stored(self, name: str) -> list[Any]:
        return self.place(name).read(self.contents.read)

    def formulas_outside(self, names: Iterable[str]) -> int:
        left = {tab: set(cells) for tab, cells in self.contents.formulas.items()}
        for place in map(self.place, names):
            left[place.tab].difference_update(place.cells)
        return sum(map(len, left.values()))

    @cached_property
    def _used(self) -> dict[str, tuple[set[int], set[int]]]:
        """The rows and columns that are not inserted ones.

        Each of ours holds something in a named area, or in the heading just left of it or above it.
        """
        used: dict[str, tuple[set[int], set[int]]] = {tab: (set(), set()) for tab in self.contents.values}
        for tab, area in filter(None, self.contents.names.values()):
            values, formulas = self.contents.values[tab], self.contents.formulas[tab]
            rows, columns = range(area.row, area.bottom), range(area.column, area.right)
            across, down = range(area.column - 1, area.right), range(area.row - 1, area.bottom)
            used[tab][0].update(
                r for r in rows if any((r, c) in formulas or (r, c) in values for c in across)
            )
            used[tab][1].update(
                c for c in columns if any((r, c) in formulas or (r, c) in values for r in down)
            )
        return used
