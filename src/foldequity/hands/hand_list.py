"""Hands from a table: one spot a row."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from foldequity.document.area import column_letters
from foldequity.document.contents import CellError
from foldequity.document.text import clean
from foldequity.errors import InputError, Warn, quoted
from foldequity.hands.columns import check_units, find_columns, warn_of_mixed_scales
from foldequity.hands.hand import Hand
from foldequity.hands.headings import column_of
from foldequity.hands.tables import NO_RESULT, Table, read_table
from foldequity.progress import working
from foldequity.recipe.given import Given, squeezed
from foldequity.recipe.grids import read_title
from foldequity.recipe.numbers import Mark, decimal_mark
from foldequity.recipe.spots import READERS, explain, read_cells
from foldequity.spot import first_problem

MAX_HANDS = 10_000
MAX_NOTE = 1_000  # characters

_SUMMARIES = ("total", "totals", "grandtotal", "sum", "average")
_BLANKS = ("", "-", "–", "—", "n/a")


def read_hand_list(path: Path, game: str, warn: Warn) -> tuple[Hand, ...]:
    """Every hand in the file, or an InputError that lists every bad row. `game` is for rows with none."""
    with working(f"Reading {path.name}"):
        table = read_table(path, warn)
        columns = find_columns(table, path, warn)
        rows = list(_rows(table, columns))
        if (
            rows
            and not table.ours
            and "label" in rows[-1][1]
            and squeezed(rows[-1][1]["label"].value) in _SUMMARIES
        ):
            warn(f"{path}: row {rows.pop()[0]} looks like a total, not a hand, so it was left out.")
        check_count(len(rows), str(path))
        mark = _decimal_mark(table, [given for _, given in rows])
        check_units(table, columns, path)
        warn_of_mixed_scales(table, columns, rows, lambda note: warn(f"{path}: {note}"))
        hands, faults = [], []
        for number, given in rows:
            hand, own = _hand(number, given, game, mark, warn if table.ours else None)
            hands.append(hand)
            faults += _overflow(table, number) or own
    if faults:
        raise InputError("\n  ".join((f"{path} has rows to mend, so nothing was written:", *faults)))
    if not hands:
        warn(f"{path} has no hands under its header, so the Hands tab is empty.")
    return tuple(hands)


def check_count(hands: int, source: str) -> None:
    if hands > MAX_HANDS:
        raise InputError(f"{source} has {hands:,} hands, and a workbook holds {MAX_HANDS:,}. Split the list.")


def _rows(table: Table, columns: dict[str, int]) -> Iterator[tuple[int, dict[str, Given]]]:
    """Each row that holds a hand, with its number as a spreadsheet shows it."""
    header = table.headings
    places = {
        name: f"column {column_letters(place)} ({str(header[place]).strip()})"
        for name, place in columns.items()
    }
    for number, row in enumerate(table.rows[table.header + 1 :], table.header + 2):
        cells = {name: row[place] for name, place in columns.items() if place < len(row)}
        given = {
            name: Given(value, f"row {number}, {places[name]}")
            for name, value in cells.items()
            if str(value).strip().lower() not in (_BLANKS[:1] if name in ("label", "notes") else _BLANKS)
        }
        # Spare rows of a Hands tab come with the game filled in; joined files repeat the header.
        if (
            given.keys() - ({"game"} if table.ours else {"game", "notes"})
            and column_of(cells.get("pot")) != "pot"
        ):
            yield number, given


def _decimal_mark(table: Table, rows: list[dict[str, Given]]) -> Mark:
    """The mark that the file's own numbers prove, which settles such amounts as 1.200."""
    marks = {decimal_mark(given.value) for row in rows for name, given in row.items() if name in READERS} - {
        None
    }
    if len(marks) == 1:
        return marks.pop()
    return "?" if marks or table.delimiter == ";" else None


def _overflow(table: Table, number: int) -> list[str]:
    """In a text file, a stray quote swallows rows, and a stray delimiter shifts cells past the header."""
    if not table.delimiter:
        return []
    row, width = table.rows[number - 1], len(table.headings)
    for cell in row:
        if "\n" in cell and cell.count(table.delimiter) >= width - 1:
            return [
                f"row {number}: {quoted(cell)} runs over several rows. Close or remove its opening quote."
            ]
    extra = [cell for cell in row[width:] if cell.strip()]
    hint = f"Put quotes around any value that holds {quoted(table.delimiter)}, or give the column a heading."
    return [f"row {number}: {quoted(extra[0])} lies beyond the last column. {hint}"] if extra else []


def _hand(
    number: int, given: dict[str, Given], game: str, mark: Mark, unfinished: Warn | None
) -> tuple[Hand, list[str]]:
    """A row that only lacks an input is a fault, unless there is an `unfinished` to tell of it."""
    errors = {name: cell for name, cell in given.items() if isinstance(cell.value, CellError)}
    cells: dict[str, Any]
    cells, faults = read_cells({name: cell for name, cell in given.items() if name not in errors}, mark)
    for value, where, _ in errors.values():
        mend = "Open the file in a spreadsheet and save it" if value == NO_RESULT else "Type a value there"
        faults.append(f"{where} holds {value}. {mend}.")
    texts = {}
    for name, reader in (("label", read_title), ("notes", _read_note)):
        try:
            if name in given:
                texts[name] = given[name]._replace(value=_as_text(given[name].value)).read(reader)
        except InputError as error:
            faults.append(str(error))
    cells = {"game": game} | cells
    if not faults and (problem := first_problem(cells)):
        message = explain(problem, given, f"row {number}, column {problem.field}")
        (unfinished if unfinished and problem.field not in given else faults.append)(message)
    return Hand(texts.get("label") or "", cells, texts.get("notes")), faults


def _as_text(value: object) -> str:
    # A spreadsheet holds the hand 88 as a number.
    return re.sub(r"\.0$", "", str(value)) if isinstance(value, float) else str(value)


def _read_note(text: str) -> str | None:
    if len(text) > MAX_NOTE:
        raise InputError(f"{quoted(text)} is longer than {MAX_NOTE:,} characters. Shorten it.")
    return "\n".join(map(clean, text.split("\n"))).strip() or None
