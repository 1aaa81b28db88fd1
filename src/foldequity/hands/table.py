"""The cells of a hand list, with its header row found."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from foldequity.common.errors import InputError, did_you_mean, quoted
from foldequity.document.contents import Cell
from foldequity.hands.headings import column_of

MAX_HANDS = 10_000
MAX_ROWS = 2 * MAX_HANDS + 100  # that hold anything; past this, a file is not read to its end
MAX_COLUMNS = 200
HEADER_WITHIN = 50  # rows from the top

Rows = dict[int, list[Any]]  # those that hold anything, by number from 0; "" for a blank cell


@dataclass(frozen=True)
class ListTable:
    rows: Rows
    header: int
    delimiter: str | None = None
    ours: frozenset[int] = frozenset()  # the columns of formulas on a Hands tab
    units: Mapping[Cell, str] = field(default_factory=dict)  # that cells' formats show

    @property
    def headings(self) -> list[Any]:
        """The header row, as far as its last heading."""
        row = self.rows[self.header]
        return row[: max(place for place, heading in enumerate(row) if str(heading).strip()) + 1]

    @property
    def body(self) -> Rows:
        return {number: row for number, row in self.rows.items() if number > self.header}

    def cells_of(self, place: int) -> list[Any]:
        """The cells of a column that hold anything."""
        return [cell for row in self.body.values() for cell in row[place : place + 1] if str(cell).strip()]

    def sections(self) -> Iterator["ListTable"]:
        """Files that were joined repeat the header, and not always in the same order."""
        header, rows = self.header, {self.header: self.rows[self.header]}
        for number, row in self.body.items():
            if row != rows[header] and is_header(row):
                yield replace(self, rows=rows, header=header)
                header, rows = number, {number: row}
            elif row != rows[header]:
                rows[number] = row
        yield replace(self, rows=rows, header=header)


def is_header(row: Sequence[Any]) -> bool:
    """A list of calls of an all-in needs no bet, as villain's stack of 0 says what they are."""
    names = {column_of(cell) for cell in row if isinstance(cell, str) and not cell[:1].isdigit()}
    return "pot" in names and bool(names & {"bet", "villain_stack"})


def header_row(rows: Rows) -> int | None:
    return next((number for number, row in rows.items() if number < HEADER_WITHIN and is_header(row)), None)


def too_many(source: Path | str, hands: int | None = None) -> InputError:
    count = f"{hands:,} hands" if hands else f"more than {MAX_ROWS:,} rows"
    return InputError(f"{source} has {count}, and a workbook holds {MAX_HANDS:,} hands. Split the list.")


def no_header(path: Path, rows: Iterable[Sequence[Any]]) -> InputError:
    message = f"{path} has no header row with the columns pot and bet."
    best = max(rows, key=lambda row: sum(column_of(cell) is not None for cell in row), default=[])
    if sum(column_of(cell) is not None for cell in best) >= 2:
        unknown = [str(cell) for cell in best if str(cell).strip() and not column_of(cell)]
        hints = [
            f" {quoted(cell)} is unknown.{hint}"
            for cell in unknown
            if (hint := did_you_mean(cell, ("pot", "bet")))
        ]
        message += (
            f" The closest is {quoted(', '.join(str(cell) for cell in best if cell != ''))}."
            + "".join(hints[:2])
        )
    return InputError(f"{message} Start with a row such as: label,pot,bet,equity,folds")
