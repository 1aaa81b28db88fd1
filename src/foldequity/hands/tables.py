"""The cells of a hand list, from CSV, TSV or .xlsx, with its header row found."""

import csv
import io
import warnings
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from foldequity.core.inputs import SHARES
from foldequity.document.contents import CellError, Contents
from foldequity.errors import InputError, Warn, did_you_mean, quoted
from foldequity.files import decode, read_bytes
from foldequity.formats.book import is_ours
from foldequity.hands.hands_tab import find_hands_tab
from foldequity.hands.headings import HEADINGS, column_of
from foldequity.xlsx.read import MAX_FILE_BYTES, is_spreadsheet, read_contents

_HEADER_WITHIN = 50  # rows from the top
_MAX_COLUMNS = 200
NO_RESULT = CellError("a formula with no stored result")

Rows = list[list[Any]]


class Table(NamedTuple):
    rows: Rows  # from the file's first; "" where blank
    header: int
    delimiter: str | None = None
    ours: frozenset[int] = frozenset()  # columns of workings on a Hands tab

    @property
    def headings(self) -> list[Any]:
        """The header row, as far as its last heading."""
        row = self.rows[self.header]
        return row[: max(place for place, heading in enumerate(row) if str(heading).strip()) + 1]


def read_table(path: Path, warn: Warn) -> Table:
    data = read_bytes(path, MAX_FILE_BYTES)
    if is_spreadsheet(data) or path.suffix.lower() in (".xlsx", ".xlsm"):
        contents = read_contents(data, path)
        return _hands_tab(contents, path, warn) or _workbook_table(data, contents, path, warn)
    return _text_table(decode(data, path), path)


def _header_row(rows: Iterable[Sequence[Any]]) -> int | None:
    for number, row in zip(range(_HEADER_WITHIN), rows, strict=False):
        if {"pot", "bet"} <= set(map(column_of, row)):
            return number
    return None


def _no_header(path: Path, rows: Iterable[Sequence[Any]]) -> InputError:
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


def _text_table(text: str, path: Path) -> Table:
    import pandas as pd

    top = [line[:10_000] for line in text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]]
    splits = {
        mark: [next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in top]
        for mark in ",;\t|"
    }
    delimiter = next((mark for mark, rows in splits.items() if _header_row(rows) is not None), None)
    if delimiter is None:
        raise _no_header(path, (row for rows in splits.values() for row in rows))
    width = min(_MAX_COLUMNS, max(line.count(delimiter) for line in text.split("\n")) + 2)
    try:
        frame = pd.read_csv(
            io.StringIO(
                delimiter * (width - 1) + "\n" + text
            ),  # a first line as wide as any lets rows be ragged
            sep=delimiter,
            header=None,
            dtype=str,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        )
    except pd.errors.ParserError as error:
        raise InputError(
            f"{path} cannot be read as a table ({str(error).strip()}). Check for an unclosed quote."
        ) from None
    rows: Rows = frame.to_numpy().tolist()[1:]
    header = _header_row(rows)
    if header is None:
        raise _no_header(path, rows[:_HEADER_WITHIN])
    return Table(rows, header, delimiter)


def _hands_tab(contents: Contents, path: Path, warn: Warn) -> Table | None:
    """The Hands tab of one of our workbooks, down to its last row, so that no added hand is missed."""
    found = find_hands_tab(contents)
    if not found:
        return None
    title, header, columns = found.title, found.header, found.named
    values = contents.values[title]
    filled = {
        cell for cell in (*values, *contents.formulas[title]) if cell[0] >= header and cell[1] < _MAX_COLUMNS
    }
    rows: Rows = [[] for _ in range(max((row for row, _ in filled), default=header) + 1)]
    for row, column in filled:
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = values.get((row, column), NO_RESULT)
    rows[header] += [""] * (_MAX_COLUMNS - len(rows[header]))
    for column, name in columns.items():
        rows[header][column] = HEADINGS.get(name, "")
    for column, heading in enumerate(rows[header]):
        if column_of(heading) in SHARES:
            for cells in rows[header + 1 :]:
                cells[column : column + 1] = map(_as_percent, cells[column : column + 1])
    if _header_row([rows[header]]) is None:
        return None
    _warn_of_other_tabs(path, title, [other for other in _headers(_tops(contents)) if other != title], warn)
    return Table(
        rows, header, ours=frozenset(column for column, name in columns.items() if name not in HEADINGS)
    )


def _tops(contents: Contents) -> dict[str, Rows]:
    """The values in the first rows of each tab."""
    ours = {place[0] for name in ("hero_cards", "range_weights") if (place := contents.names.get(name))}
    titles = [title for title in contents.values if not (is_ours(contents) and title in ours)]
    tops: dict[str, Rows] = {title: [[] for _ in range(_HEADER_WITHIN)] for title in titles}
    for title in titles:
        for (row, _), value in contents.values[title].items():
            if row < _HEADER_WITHIN:
                tops[title][row].append(value)
    return tops


def _headers(tops: dict[str, Rows]) -> dict[str, int]:
    return {title: found for title, top in tops.items() if (found := _header_row(top)) is not None}


def _warn_of_other_tabs(path: Path, title: str, others: list[str], warn: Warn) -> None:
    if others:
        warn(
            f"{path}: only the tab {quoted(title)} was read, not {', '.join(map(quoted, others))}. "
            "To take those hands too, copy their rows into it."
        )


def _workbook_table(data: bytes, contents: Contents, path: Path, warn: Warn) -> Table:
    import pandas as pd

    headers = _headers(tops := _tops(contents))
    if not headers:
        if "foldequity_format" in contents.names:
            raise InputError(
                f"{path} no longer has its Hands tab, or its Pot and Your bet columns. Use an earlier copy."
            )
        raise _no_header(path, (row for top in tops.values() for row in top))
    title, *others = headers
    _warn_of_other_tabs(path, title, others, warn)

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            pd.ExcelFile(io.BytesIO(data), engine="openpyxl") as file,
        ):
            rows: Rows = file.parse(title, header=None, dtype=object, na_filter=False).to_numpy().tolist()
            # pandas drops formats, and a 1 shown as 100% is in no doubt.
            book: Any = file.book
            for cells, shown in zip(rows, book[title].iter_rows(), strict=False):
                for column, cell in enumerate(shown[: len(cells)]):
                    if "%" in _unquoted(cell.number_format or ""):
                        cells[column] = _as_percent(cells[column])
    except Exception:  # openpyxl raises whatever the damage leads to
        raise InputError(f"{path} is damaged. Open it and save it again.") from None
    unknown = dict.fromkeys(contents.formulas[title] - contents.values[title].keys(), NO_RESULT)
    errors = {cell: value for cell, value in contents.values[title].items() if isinstance(value, CellError)}
    for (row, column), error in (unknown | errors).items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = error
    return Table(rows, headers[title])


def _unquoted(number_format: str) -> str:
    """A quoted or escaped % is only a label, and does not scale the number."""
    return "".join(number_format.split('"')[::2]).replace("\\%", "")


def _as_percent(value: object) -> object:
    return f"{Decimal(repr(value)).scaleb(2):f}%" if type(value) in (int, float) else value
