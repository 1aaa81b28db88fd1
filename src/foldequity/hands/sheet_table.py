"""The cells of a hand list in an .xlsx file: one of our Hands tabs, or a player's own table."""

import re
from datetime import date, timedelta
from decimal import Decimal
from math import inf
from pathlib import Path
from typing import Any

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import SHARES
from foldequity.document.area import Area
from foldequity.document.contents import Cell, CellError, Contents
from foldequity.formats import TODAY
from foldequity.formats.book import is_ours
from foldequity.hands.hands_tab import HandsTab, find_hands_tab
from foldequity.hands.headings import HEADINGS, column_of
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
from foldequity.xlsx.read import read_contents

NO_RESULT = CellError("a formula with no stored result")

_QUOTED = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
_NOT_HANDS = {name for tab, names in TODAY.tabs.items() if tab != "hands" for name in names.all}
_DAY_ZERO = date(1899, 12, 30)


def sheet_table(data: bytes, path: Path, warn: Warn) -> ListTable:
    contents = read_contents(data, path, most_rows=MAX_ROWS)
    # Others of our tabs have a pot and a bet in one row too.
    named = {place[0] for name, place in contents.names.items() if place and name in _NOT_HANDS}
    passed = named if is_ours(contents) else ()
    tops = {title: _rows(contents, title, HEADER_WITHIN) for title in contents.values if title not in passed}
    headers = {title: found for title, top in tops.items() if (found := header_row(top)) is not None}
    ours = find_hands_tab(contents)
    title = ours.title if ours and {"pot", "bet"} <= ours.inputs.keys() else next(iter(headers), None)
    if title is None and is_ours(contents):
        raise InputError(
            f"{path} no longer has its Hands tab, or its Pot and Your bet columns. Use an earlier copy."
        )
    if title is None:
        raise no_header(path, (row for top in tops.values() for row in top.values()))
    if title in contents.cut_short:
        raise too_many(path)
    if others := [quoted(other) for other in headers if other != title]:
        warn(
            f"{path}: only the tab {quoted(title)} was read, not {', '.join(others)}. "
            "To take those hands too, copy their rows into it."
        )
    if any(
        column >= MAX_COLUMNS and str(value).strip() for (_, column), value in contents.values[title].items()
    ):
        warn(f"{path}: only the first {MAX_COLUMNS} columns were read.")
    rows = _rows(contents, title)
    if ours and ours.title == title:
        return _our_table(rows, ours)
    units = _apply_formats(rows, contents.number_formats[title])
    _fill_merges(rows, contents.merges[title], headers[title], lambda note: warn(f"{path}: {note}"))
    return ListTable(rows, headers[title], units=units)


def _rows(contents: Contents, title: str, below: float = inf) -> Rows:
    rows: Rows = {}
    values = contents.values[title]
    cells = values.keys() | contents.formulas[title]
    for row, column in sorted(cell for cell in cells if cell[0] < below and cell[1] < MAX_COLUMNS):
        value = values.get((row, column), NO_RESULT)
        if str(value).strip():
            _put(
                rows, (row, column), int(value) if isinstance(value, float) and value.is_integer() else value
            )
    return rows


def _put(rows: Rows, cell: Cell, value: Any) -> None:
    cells = rows.setdefault(cell[0], [])
    cells += [""] * (cell[1] + 1 - len(cells))
    cells[cell[1]] = value


def _our_table(rows: Rows, tab: HandsTab) -> ListTable:
    """Down to its last row, so that no added hand is missed."""
    for column, name in tab.named.items():
        _put(rows, (tab.header, column), HEADINGS.get(name, ""))
    for column in (column for name, column in tab.inputs.items() if name in SHARES):
        for cells in (cells for row, cells in rows.items() if row > tab.header):
            cells[column : column + 1] = map(_as_percent, cells[column : column + 1])
    computed = frozenset(tab.named) - set(tab.inputs.values())
    return ListTable(dict(sorted(rows.items())), tab.header, ours=computed)


def _apply_formats(rows: Rows, formats: dict[Cell, str]) -> dict[Cell, str]:
    """A 1 shown as 100% is in no doubt, and a date is no number. Returns the units that formats show."""
    units = {}
    for (row, column), number_format in formats.items():
        cells, section = rows.get(row, []), number_format.partition(";")[0]
        if column >= len(cells) or type(cells[column]) not in (int, float):
            continue
        codes = re.sub(_QUOTED, "", section).lower().replace("general", "")
        if "%" in codes:
            cells[column] = _as_percent(cells[column])
        elif re.search("[dmyhs]", codes):
            cells[column] = str(_DAY_ZERO + timedelta(min(max(cells[column], 0), 2_900_000)))
        else:
            label = " ".join(
                filter(None, map("".join, re.findall(_QUOTED, section) + re.findall("[$€£x]", codes)))
            )
            # After a comma that shows thousands, the cell holds the whole amount.
            units[row, column] = re.sub(r"(?i)\b[km]\b", "", label) if codes.rstrip().endswith(",") else label
    return units


def _fill_merges(rows: Rows, merges: list[Area], header: int, warn: Warn) -> None:
    """Copies a cell that is merged downward into each of its rows."""
    inputs = {column for column, heading in enumerate(rows[header]) if column_of(heading)}
    for merge in (merge for merge in merges if merge.row > header and merge.column in inputs):
        for value in rows.get(merge.row, [])[merge.column : merge.column + 1]:
            for row in (
                row for row in range(merge.row + 1, min(merge.bottom, merge.row + MAX_ROWS)) if row in rows
            ):
                _put(rows, (row, merge.column), value)
            if value != "" and len(inputs.intersection(range(merge.column, merge.right))) > 1:
                warn(f"{merge.a1()} is one cell across several columns, and is read as the first alone.")


def _as_percent(value: object) -> object:
    return f"{Decimal(repr(value)).scaleb(2):f}%" if type(value) in (int, float) else value
