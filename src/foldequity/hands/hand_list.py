"""Hands from a table: one spot a row."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from foldequity.common.errors import InputError, Warn
from foldequity.common.files import MAX_TEXT_BYTES, check_size, decode, read_bytes
from foldequity.common.progress import working
from foldequity.document.area import column_letters
from foldequity.document.contents import as_text
from foldequity.document.text import clean
from foldequity.equity.cards import Rules
from foldequity.hands.columns import check_units, find_columns, settle_scales
from foldequity.hands.hand import Hand
from foldequity.hands.headings import unit_of
from foldequity.hands.row import MAX_NOTE, Row, Setting
from foldequity.hands.sheet_table import sheet_table
from foldequity.hands.table import MAX_HANDS, ListTable, too_many
from foldequity.hands.text_table import shifted, text_table
from foldequity.pool.table import FoldTable
from foldequity.text.given import Given, Givens, squeezed
from foldequity.text.numbers import Mark, decimal_mark
from foldequity.text.spots import READERS
from foldequity.xlsx.read import MAX_FILE_BYTES, is_spreadsheet

_SUMMARY = re.compile("(grand|sub)?totals?|sum|average|avg|mean|median")
_AFTER_A_SUMMARY = ("min", "max", "minimum", "maximum", "count")  # alone, Max may be a player
_BLANKS = ("", "-", "–", "—", "n/a")
_MOST_NOTES = 12


def read_hand_list(path: Path, rules: Rules, warn: Warn, folds: FoldTable | None = None) -> tuple[Hand, ...]:
    """Every hand in the file, or an InputError that lists every bad row. A row may have its own game.

    `folds` is the table for typical.
    """
    hands, faults, notes = [], [], list[str]()
    with working(f"Reading {path.name}"):
        sections = [(table, find_columns(table, path, warn)) for table in _table(path, warn).sections()]
        bodies = [list(_rows(table, columns.places, notes.append)) for table, columns in sections]
    check_count(count := sum(map(len, bodies)), str(path))
    with working("Working out the hands", count) as advance:
        for (table, (columns, to_notes)), rows in zip(sections, bodies, strict=True):
            mark = _decimal_mark(table, [given for _, given in rows])
            setting = Setting(rules, folds, mark, "board" in columns, bool(table.ours))
            check_units(table, columns, path, warn)
            settle_scales(table, columns, rows, notes.append)
            for number, given in rows:
                row, unknown = Row(number, given, setting, notes.append), _cells(table, number, to_notes)
                hand = row.hand(dict(unknown))
                unknown += _cells(table, number, [columns[name] for name in row.set_aside])
                hands.append(_with_notes(hand, number, unknown, notes.append))
                faults += shifted(table, number, columns, notes.append) or row.faults
                advance()
    if faults:
        raise InputError("\n  ".join((f"{path} has rows to mend, so nothing was written:", *faults)))
    notes = list(dict.fromkeys(notes))  # one about a column comes from each of its rows
    for note in notes[:_MOST_NOTES]:
        warn(f"{path}: {note}")
    if len(notes) > _MOST_NOTES:
        warn(f"{path}: and {len(notes) - _MOST_NOTES:,} more such notes.")
    if not hands:
        warn(f"{path} has no hands under its header, so the Hands tab is empty.")
    return tuple(hands)


def check_count(hands: int, source: str) -> None:
    if hands > MAX_HANDS:
        raise too_many(source, hands)


def _table(path: Path, warn: Warn) -> ListTable:
    data = read_bytes(path, MAX_FILE_BYTES)
    if is_spreadsheet(data) or path.suffix.lower() in (".xlsx", ".xlsm"):
        return sheet_table(data, path, warn)
    check_size(data, path, MAX_TEXT_BYTES)
    return text_table(decode(data, path), path)


def _rows(table: ListTable, columns: dict[str, int], warn: Warn) -> Iterator[tuple[int, Givens]]:
    """Each row that holds a hand, with its number as a spreadsheet shows it."""
    header, after_summary = table.headings, False
    places = {
        name: f"column {column_letters(place)} ({str(header[place]).strip()})"
        for name, place in columns.items()
    }
    units = {place: unit_of(header[place]) for place in columns.values()}
    for index, row in table.body.items():
        given = {
            name: Given(
                row[place],
                f"row {index + 1}, {places[name]}",
                unit=table.units.get((index, place)) or units[place],
            )
            for name, place in columns.items()
            if place < len(row)
            and str(row[place]).strip().lower()
            not in (_BLANKS[:1] if name in ("label", "notes") else _BLANKS)
        }
        label = squeezed(given["label"].value) if "label" in given and not table.ours else ""
        after_summary = bool(_SUMMARY.fullmatch(label)) or (after_summary and label in _AFTER_A_SUMMARY)
        if after_summary:
            warn(f"row {index + 1} looks like a total, not a hand, so it was left out.")
        elif not table.ours and given.keys() - {"notes"} and given.keys().isdisjoint(("label", *READERS)):
            warn(f"row {index + 1} has no chips, so it was left out.")
        # Spare rows of a Hands tab come with the game filled in.
        elif given.keys() - ({"game"} if table.ours else {"game", "notes"}):
            yield index + 1, given


def _decimal_mark(table: ListTable, rows: list[Givens]) -> Mark:
    """The mark that the file's own numbers prove, which settles such amounts as 1.200."""
    marks = {decimal_mark(given.value) for row in rows for name, given in row.items() if name in READERS}
    marks.discard(None)
    if len(marks) == 1:
        return marks.pop()
    return "?" if marks or table.delimiter == ";" else None


def _cells(table: ListTable, number: int, places: list[int]) -> list[tuple[Any, Any]]:
    """The heading and value of those cells of a row that hold anything."""
    row, headings = table.rows[number - 1], table.headings
    return [
        (headings[place], row[place]) for place in places if place < len(row) and as_text(row[place]).strip()
    ]


def _with_notes(hand: Hand, number: int, cells: list[tuple[Any, Any]], warn: Warn) -> Hand:
    """What has no column on the Hands tab goes after the hand's own notes."""
    added = "; ".join(clean(f"{heading}: {as_text(value)}") for heading, value in cells)
    text = "\n".join(filter(None, (hand.notes, added)))
    if len(text) > MAX_NOTE:
        warn(f"row {number}: its unknown columns were left out, as notes hold {MAX_NOTE:,} characters.")
        return hand
    return replace(hand, notes=text or None)
