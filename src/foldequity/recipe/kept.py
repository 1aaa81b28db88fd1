"""The hands that an earlier workbook holds, with their figures renewed, and those that are added to them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.common.progress import working
from foldequity.equity.cards import Rules
from foldequity.hands.board import other_street
from foldequity.hands.figures import renewed
from foldequity.hands.hand import COLUMNS, STAMP, Hand, hand_columns
from foldequity.hands.hand_list import check_count
from foldequity.hands.headings import HEADINGS
from foldequity.hands.stamp import STAMPED
from foldequity.hands.table import MAX_HANDS
from foldequity.pool.table import FoldTable
from foldequity.recipe.settings import Typed
from foldequity.recipe.source import Source


def read_room(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_HANDS:
        raise InputError(f"{quoted(value)} is not a number of rows. Give one from 0 to {MAX_HANDS:,}.")
    return value


def renewed_hands(source: Source, rules: Rules, table: FoldTable | None, warn: Warn) -> Typed:
    """The hands with their figures worked out. One that cannot be is carried, with a warning."""
    rows = _rows(source.cells)
    with working("Working out the hands", len(rows)) as advance:
        for row, cells in enumerate(rows):
            hand = quoted(cells["label"]) if "label" in cells else f"number {row + 1}"
            places = {name: f"{source.name}: hand {hand}, {HEADINGS[name]}" for name in STAMPED}
            try:
                rows[row] = cells = renewed(cells, rules, table, places, warn)
            except InputError as error:
                warn(f"{error} Its figures were not renewed.")
            if STAMP in cells and (street := other_street(cells)):
                warn(f"{places['board']} makes it a {street} hand, whatever its Street says. Change one.")
            advance()
    return {f"hands_{name}": [cells.get(name) for cells in rows] for name in COLUMNS if rows}


def _rows(cells: Typed) -> list[dict[str, Any]]:
    """Each row of Hands, without its blanks."""
    columns = {name: cells.get(f"hands_{name}", ()) for name in COLUMNS}
    return [
        {name: column[row] for name, column in columns.items() if column[row] is not None}
        for row in range(len(columns["pot"]))
    ]


def hands_in(cells: Typed) -> list[Hand]:
    """The rows of Hands, without the spare ones."""
    hands = (Hand(row.pop("label", None), row, row.pop("notes", None)) for row in _rows(cells))
    return [hand for hand in hands if not hand.is_spare]


def with_more_hands(
    cells: Typed, more: Sequence[Hand], rules: Rules, table: FoldTable | None, warn: Warn
) -> Typed:
    """The `cells`, with further hands under those that they have."""
    hands = hands_in(cells)
    check_count(len(hands) + len(more), "With your decisions, the Hands tab")
    hands += worked_out(more, rules, table, warn)
    return hand_columns(hands, rules.game, len(cells.get("hands_pot", ())))


def worked_out(given: Sequence[Hand], rules: Rules, table: FoldTable | None, warn: Warn) -> list[Hand]:
    """The hands with their figures. One that cannot have any stays, with a warning."""
    hands = []
    with working("Working out the hands", len(given)) as advance:
        for hand in given:
            places = {name: f"hand {quoted(hand.label)}, {HEADINGS[name]}" for name in STAMPED}
            try:
                hand = replace(hand, cells=renewed(hand.cells, rules, table, places, warn))
            except InputError as error:
                warn(f"{error} It has no figures.")
            hands.append(hand)
            advance()
    return hands
