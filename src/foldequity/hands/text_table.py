"""The cells of a hand list in CSV or TSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import AMOUNTS, SHARES
from foldequity.hands.table import (
    HEADER_WITHIN,
    MAX_COLUMNS,
    MAX_ROWS,
    ListTable,
    Rows,
    header_row,
    no_header,
    too_many,
)

_END = "\0"  # a last line, which a quote that is left open would swallow
_LONGEST_LINE = 100_000


def text_table(text: str, path: Path) -> ListTable:
    top = [line[:10_000] for line in text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]]
    splits = {
        mark: dict(enumerate(next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in top))
        for mark in ",;\t|"
    }
    delimiter = next((mark for mark, rows in splits.items() if header_row(rows) is not None), None)
    if delimiter is None:
        raise no_header(path, (row for rows in splits.values() for row in rows.values()))
    rows: Rows = {}
    for number, row in enumerate(_records(text, delimiter, path)):
        if "".join(row).strip():
            rows[number] = row[: MAX_COLUMNS + 1]
            if len(rows) > MAX_ROWS:
                raise too_many(path)
    if rows.popitem()[1] != [_END]:
        raise InputError(f"{path} has an unclosed quote. Close it, or remove it.")
    header = header_row(rows)
    if header is None:
        raise no_header(path, list(rows.values())[:HEADER_WITHIN])
    return ListTable(rows, header, delimiter)


def _records(text: str, delimiter: str, path: Path) -> Iterator[list[str]]:
    if re.search(rf"(?m)^.{{{_LONGEST_LINE}}}", text):
        raise InputError(
            f"{path} has a line of over {_LONGEST_LINE:,} characters. Put each hand on its own line."
        )
    try:
        yield from csv.reader(
            chain(io.StringIO(text + "\n"), [_END]), delimiter=delimiter, skipinitialspace=True
        )
    except csv.Error as error:
        raise InputError(
            f"{path} cannot be read as a table ({error}). Check for an unclosed quote."
        ) from None


def shifted(table: ListTable, number: int, columns: dict[str, int], warn: Warn) -> list[str]:
    """The faults of a row whose cells have slipped: by a stray quote, or by a stray delimiter."""
    if not table.delimiter:
        return []
    row, width = table.rows[number - 1], len(table.headings)
    for cell in row:
        if "\n" in cell and cell.count(table.delimiter) >= width - 1:
            return [
                f"row {number}: {quoted(cell)} runs over several rows. Close or remove its opening quote."
            ]
    if extra := [cell for cell in row[width:] if cell.strip()]:
        hint = (
            f"Put quotes around any value that holds {quoted(table.delimiter)}, or give the column a heading."
        )
        return [f"row {number}: {quoted(extra[0])} lies beyond the last column. {hint}"]
    return _split_thousands(row, number, columns, warn) if table.delimiter == "," else []


def _split_thousands(row: list[str], number: int, columns: dict[str, int], warn: Warn) -> list[str]:
    """1,200 without quotes is two cells, and a row that ends early has room for both."""
    shares = [row[place] for name, place in columns.items() if name in SHARES and place < len(row)]
    # An amount has landed among the shares, which otherwise have their signs.
    strayed = any(re.fullmatch("[1-9][0-9]+", cell) for cell in shares) and any(
        "%" in cell for cell in shares
    )
    for place in (place for name, place in columns.items() if name in AMOUNTS):
        pair = ",".join(row[place : place + 2])
        if found := re.fullmatch(r"[$€£]?([1-9][0-9]{0,2}),([0-9]{3})(\.[0-9]+)?", pair):
            doubt = (
                f"row {number}: {pair} could be one amount or two cells. "
                f"For one, write {pair.replace(',', '')}"
            )
            lopsided = int(found[2]) > 20 * int(found[1])
            if found[2].startswith("0") or (strayed and lopsided):
                return [f"{doubt}; for two, write {found[1]}.0,{int(found[2])}{found[3] or ''}."]
            if lopsided:
                warn(f"{doubt}. It is read as two.")
    return []
