"""Rectangles of cells, and A1 references to them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

# What a cell holds. None is blank.
Value = float | str | bool | None

_CELL = r"\$?([A-Z]{1,3})\$?([0-9]+)"
_AREA = re.compile(f"{_CELL}(?::{_CELL})?")
# Quoted text and tab names are matched first, so that nothing inside them reads as a reference.
_REFERENCE = re.compile(r""""[^"]*"|'[^']*'|(?<![\w.])(\$?)([A-Z]{1,3})(\$?)([0-9]+)(?![\w(])""")


@cache
def column_letters(column: int) -> str:
    rest, last = divmod(column, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


@cache
def column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def quote_tab(title: str) -> str:
    return "'" + title.replace("'", "''") + "'"


class Area(NamedTuple):
    """Rows and columns count from 0."""

    row: int
    column: int
    height: int = 1
    width: int = 1

    @classmethod
    def parse(cls, text: str) -> "Area":
        parts = _AREA.fullmatch(text)
        if not parts:
            raise ValueError(f"{text} is not a cell or a block of cells")
        top, left = int(parts[2]) - 1, column_number(parts[1])
        return cls(top, left, int(parts[4] or parts[2]) - top, column_number(parts[3] or parts[1]) - left + 1)

    @property
    def bottom(self) -> int:
        """The first row below the area."""
        return self.row + self.height

    @property
    def right(self) -> int:
        """The first column beside the area."""
        return self.column + self.width

    def at(self, down: int = 0, across: int = 0, height: int = 1, width: int = 1) -> "Area":
        """An area placed from this one's top left cell."""
        return Area(self.row + down, self.column + across, height, width)

    def moved(self, down: int = 0, across: int = 0) -> "Area":
        return self.at(down, across, self.height, self.width)

    def holds(self, other: "Area") -> bool:
        rows = self.row <= other.row and other.bottom <= self.bottom
        return rows and self.column <= other.column and other.right <= self.right

    def cells(self) -> Iterator[tuple[int, int]]:
        return ((r, c) for r in range(self.row, self.bottom) for c in range(self.column, self.right))

    def first(self, pin: str = "") -> str:
        """The top left cell. `pin` holds "r" to fix its row with a $, and "c" for its column."""
        column_mark, row_mark = "$" if "c" in pin else "", "$" if "r" in pin else ""
        return f"{column_mark}{column_letters(self.column)}{row_mark}{self.row + 1}"

    def a1(self, pin: str = "") -> str:
        last = self.at(self.height - 1, self.width - 1)
        return self.first(pin) if last == self else f"{self.first(pin)}:{last.first(pin)}"


def blocks_of(cells: Iterable[tuple[int, int]]) -> list[Area]:
    """Areas that cover exactly these cells: runs along each row, joined to the same run in the row above."""
    runs: list[Area] = []
    for row, column in sorted(cells):
        if runs and (runs[-1].row, runs[-1].right) == (row, column):
            runs[-1] = runs[-1]._replace(width=runs[-1].width + 1)
        else:
            runs.append(Area(row, column))
    by_bottom: dict[Area, Area] = {}
    for run in runs:
        above = by_bottom.pop(run.moved(-1), None)
        by_bottom[run] = above._replace(height=above.height + 1) if above else run
    return list(by_bottom.values())


def filled(formula: str, area: Area) -> Iterator[list[str]]:
    """Row by row, what filling `formula` down and across from the area's first cell gives."""
    rows: list[int] = []
    columns: list[int] = []

    def slots(match: re.Match[str]) -> str:
        if not match[2]:
            return match[0]
        column, row = f"${match[2]}", f"${match[4]}"
        if not match[1]:
            column = f"{{{len(columns)}}}"
            columns.append(column_number(match[2]))
        if not match[3]:
            row = f"\0{len(rows)}\0"
            rows.append(int(match[4]))
        return column + row

    pieces = _REFERENCE.sub(slots, formula.replace("{", "{{").replace("}", "}}")).split("\0")
    letters = [[column_letters(column + across) for column in columns] for across in range(area.width)]
    for down in range(area.height):
        template = "".join(str(rows[int(piece)] + down) if i % 2 else piece for i, piece in enumerate(pieces))
        yield [template.format(*across) for across in letters]
