"""Matching a hand list's headings to inputs, and checking each column as a whole."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, closest, quoted
from foldequity.core.hand_fields import READ
from foldequity.core.inputs import AMOUNTS, INPUTS
from foldequity.document.area import column_letters
from foldequity.hands.cards import is_cards
from foldequity.hands.hand import COLUMNS, STAMP
from foldequity.hands.headings import BOARD_PARTS, RESULT_COLUMNS, column_of, unit_of
from foldequity.hands.stamp import is_stamp
from foldequity.hands.table import ListTable
from foldequity.text.given import Given, squeezed
from foldequity.text.numbers import read_share, share_as_written
from foldequity.text.spots import READERS
from foldequity.text.units import Unit, read_unit


class Columns(NamedTuple):
    places: dict[str, int]  # by name
    to_notes: list[int]  # those with a heading that we do not know


def find_columns(table: ListTable, path: Path, warn: Warn) -> Columns:
    columns: dict[str, int] = {}
    header, unknown, unheaded = table.headings, {}, []
    cards = _cards_column(table)
    guessed = {_win_column(header): "equity", cards: "hero"}
    for place, heading in enumerate(header):
        name = guessed.get(place) or column_of(heading)
        if name in columns and name not in ("label", *INPUTS):  # a second one goes to the notes
            name = None
        if name == STAMP and not table.ours and not all(map(is_stamp, table.cells_of(place))):
            name = None
        if name in columns:
            first = columns[name]
            raise InputError(
                f"{path}: columns {column_letters(first)} ({quoted(header[first])}) and "
                f"{column_letters(place)} ({quoted(heading)}) both mean {name}. Rename or remove one."
            )
        if name in RESULT_COLUMNS or place in table.ours:
            continue
        if name:
            columns[name] = place
        elif "stack" in squeezed(heading):
            unknown[place] = (
                f'{quoted(heading)} (whose? If it is what villain has behind, call it "villain_stack")'
            )
        elif str(heading).strip():
            close = closest(str(heading), set(COLUMNS) - {STAMP})
            unknown[place] = quoted(heading) + (f' (did you mean "{close}"?)' if close else "")
        elif table.cells_of(place):
            unheaded.append(column_letters(place))
    if cards is not None and "label" not in columns and columns.keys() & {"equity", "outs"}:
        columns["label"] = cards  # such a list does not need the cards, and has no other label
    if unknown:
        warn(f"{path}: unknown columns went to the notes: {', '.join(unknown.values())}.")
    if unheaded:
        warn(f"{path}: columns with no heading were left out: {', '.join(unheaded)}.")
    return Columns(columns, list(unknown))


def _cards_column(table: ListTable) -> int | None:
    """Decides whether a column called Hand holds cards.

    It is a label, unless most of it is cards and the list has a use for them.
    """
    names = list(map(column_of, table.headings))
    has_use = {*READ, "board", *BOARD_PARTS} & set(names) or not {"equity", "outs"} & set(names)
    for place, heading in enumerate(table.headings):
        if squeezed(heading) == "hand" and (has_use or names.count("label") > 1) and "hero" not in names:
            cells = table.cells_of(place)
            return place if 2 * sum(map(is_cards, cells)) >= len(cells) else None
    return None


def _win_column(header: list[Any]) -> int | None:
    """Equity calculators say "Win". So do lists of results, so it counts only where equity is missing."""
    if {"equity", "outs"} & set(map(column_of, header)):
        return None
    is_win = (
        re.fullmatch("win(s|pct|percent|rate|chance|probability)?", squeezed(heading)) for heading in header
    )
    return next(
        (place for place, found in enumerate(is_win) if found and not read_unit(unit_of(header[place])).name),
        None,
    )


def check_units(table: ListTable, columns: dict[str, int], path: Path, warn: Warn) -> None:
    headings = {name: table.headings[place] for name, place in columns.items() if name in AMOUNTS}
    units = {name: read_unit(unit_of(heading)) for name, heading in headings.items()}
    for name, unit in units.items():
        if unit.share and name != "bet":
            raise InputError(
                f"{path}: the column {quoted(headings[name])} is a share of the pot. Give it in chips."
            )
        if unit == Unit() and unit_of(headings[name]).strip():
            warn(
                f"{path}: the brackets in {quoted(headings[name])} name no known unit, "
                "so it is read as chips."
            )
        if unit.scale > 1 and (
            plain := [headings[other] for other in units if units[other][1:] == Unit()[1:]]
        ):
            warn(
                f"{path}: {quoted(headings[name])} is multiplied by {unit.scale:,}, "
                f"and {quoted(plain[0])} is not. If both should be, say so in both headings."
            )
    named = {unit.name: quoted(headings[name]) for name, unit in units.items() if unit.name}
    if len(named) > 1:
        raise InputError(
            f"{path}: the columns {' and '.join(named.values())} differ in unit. Use one for all."
        )


def settle_scales(
    table: ListTable, columns: dict[str, int], rows: list[tuple[int, dict[str, Given]]], warn: Warn
) -> None:
    """0.5 is always read as 50%, which may not be meant among percents. Among fractions, 1 is 100%."""
    for name in (name for name in columns if READERS.get(name) is read_share):
        bare = []
        for given in (row[name] for _, row in rows if name in row):
            with suppress(InputError):  # reported with its row
                share, is_bare = share_as_written(given.value)
                bare += [(share, given)] if is_bare else []
        in_percent = read_unit(unit_of(table.headings[columns[name]])).share == "%" or any(
            share > 1 for share, _ in bare
        )
        small = [(share, given) for share, given in bare if 0 < share < 1]
        if not in_percent:
            ones = {given.where for share, given in bare if share == 1}
            for row in (row for _, row in rows if name in row and row[name].where in ones):
                if small or re.search("[.,]0", str(row[name].value)):
                    row[name] = row[name]._replace(value="100%")
        elif small:
            share, given = small[0]
            warn(f"{given.where} is read as {float(100 * share):g}%. For {float(share):g}%, add the % sign.")
