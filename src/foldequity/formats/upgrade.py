"""From the inputs of a workbook of any format to today's, a step for each format."""

import re
from collections.abc import Callable
from typing import Any

from foldequity.core.inputs import OTHER_SIZES, OWN_CHIPS, TYPICAL
from foldequity.core.problems import within, word
from foldequity.core.tiny_bets import with_meant_bet
from foldequity.equity.cards import Rules
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.formats.shove import cells_from_format_4

_STRENGTH = f"(?:{'|'.join(strength_rows('holdem'))})"
# The calls of a kept line: its text, and then its column in words, with a share among them.
_HANDS_THEN_STRENGTHS = re.compile(
    rf"(?=.*%)(?!{_STRENGTH})(?P<hands>.+?)(?P<strengths>(?:, {_STRENGTH}(?:\+|:[0-9.]+%)?)+)"
)
# For each row of format 5's table of folds: format 4's row that covered it, and the points between them.
_ROWS_FROM_FORMAT_4 = (
    (0, 0),
    (1, 6),
    (2, 7),
    (1, -6),
    (2, -7),
    (0, -10),
    (1, -6),
    (2, -5),
    *((row, 0) for row in range(3, 9)),
)
_SIZES = 7


def _from_format_1(book: Book, values: Values) -> Values:
    """Format 1's inputs as format 2's.

    Its cards and its rule on trips were fixed when it was built, and it had no strengths or table.
    """
    added: Values = {}
    if "range" in book.tabs:
        fixed = {"hero_cards": "hero", "board_cards": "board", "trips_beat_straight": "trips_beat_straight"}
        found = {
            name: book.stored(f"combo_{old}")[0] for name, old in fixed.items() if book.holds(f"combo_{old}")
        }
        added |= {name: [None if value == "preflop" else value] for name, value in found.items()}
        added["strength_calls"] = [None] * len(strength_rows("holdem"))
    return added | values


def _from_format_2(book: Book, values: Values) -> Values:
    """Format 2's inputs as format 3's.

    Its grids named no draws. Its Range tab borrowed each blank amount: now it is all of them, or none.
    """
    new = {"street": "flop", "size": None, "equity": None}
    values = values | {f"{grid}_{name}": [value] for grid in book.grids for name, value in new.items()}
    if "range" not in book.tabs:
        return values
    rows = len(strength_rows("holdem"))
    sizes = {
        "flop_calls": rows,
        "turn_calls": rows,
        "other_bets": OTHER_SIZES,
        "other_calls": OTHER_SIZES * rows,
    }
    added: Values = {name: [None] * size for name, size in sizes.items()}
    blank = [name for name in OWN_CHIPS if values.get(f"range_typed_{name}", [None]) == [None]]
    if len(blank) < len(OWN_CHIPS):
        added |= {f"range_typed_{name}": values.get(name, [None]) for name in blank}
    return values | added


def _from_format_3(book: Book, values: Values) -> Values:
    """Villain's bet did not narrow his range."""
    return values | ({"bets_with": [None] * len(strength_rows("holdem"))} if "range" in book.tabs else {})


def _from_format_4(book: Book, values: Values) -> Values:
    """Range took the Calculator's chips while its own were blank, and had typical in a column.

    Draws and each Grid had a game of their own.
    """
    if "shove" in book.tabs:
        values = values | cells_from_format_4(values, book.rules or Rules())
    if values.get("game", [None]) == [None]:
        values = values | {"game": values.get("draws_game", [None])}
    gone = {f"{tab}_game" for tab in ("draws", *book.grids)}
    values = {name: cells for name, cells in values.items() if name not in gone}
    values = _folds_from_format_4(values) if "pool_folds" in values else values
    changed = _hands_from_format_4(values) if "hands_pot" in values else {}
    if "range" not in book.tabs:
        return values | changed
    amounts = [f"range_typed_{name}" for name in OWN_CHIPS]
    if all(values.get(name, [None]) == [None] for name in (*amounts, "range_hero_stack")):
        changed |= {cell: values.get(name, [None]) for cell, name in zip(amounts, OWN_CHIPS, strict=True)}
    column = values.get("bets_with", [])
    if any(word(share) == TYPICAL for share in column):
        changed["bets_with_text"] = [TYPICAL]
        changed["bets_with"] = [None if word(share) == TYPICAL else share for share in column]
    return values | changed


def _folds_from_format_4(values: Values) -> Values:
    """The table had one row a street for any first bet.

    A figure that was typed there stands in each row that it covered. A fitted one is moved as far as each
    line lay from the average when lines were first measured. A table that was neither gives way to
    today's.
    """
    folds, measured = values["pool_folds"], values.get("pool_measured", [])
    is_ours = values.get("pool_origin") != [TODAY.say("from_your_hands")]
    if len(folds) != 9 * _SIZES or len(measured) != len(folds):
        return values
    if is_ours and folds == measured:
        return {name: cells for name, cells in values.items() if not name.startswith("pool_")}

    def moved(share: Any, points: int) -> Any:
        return round(min(1, max(0, share + points / 100)), 4) if within(share, 0, 1) else share

    cells = [(row * _SIZES + size, points) for row, points in _ROWS_FROM_FORMAT_4 for size in range(_SIZES)]
    counts = values.get("pool_bets", [None] * 9)
    return values | {
        "pool_measured": [moved(measured[old], points) for old, points in cells],
        "pool_folds": [moved(folds[old], points * (folds[old] == measured[old])) for old, points in cells],
        "pool_bets": [
            counts[0],
            *[None] * 7,
            *counts[3:],
        ],  # how the rest of the first bets divide is not known
        "pool_kind": ["c-bet" if word(kind) == "bet" else kind for kind in values.get("pool_kind", [None])],
    }


def _hands_from_format_4(values: Values) -> Values:
    """Rows that we wrote: a tiny bet needed no unit, and a strength overrode no hand that stood before it."""
    bets, calls = list(values["hands_bet"]), list(values.get("hands_calls", ()))
    for row, stamp in enumerate(values.get("hands_stamp", ())):
        if stamp or "?" in (calls[row], values["hands_range"][row]):
            chips = {name: values[f"hands_{name}"][row] for name in (*OWN_CHIPS, "hero_stack")}
            bets[row] = with_meant_bet(chips)["bet"]
        if stamp and (kept := _HANDS_THEN_STRENGTHS.fullmatch(str(calls[row]))):
            calls[row] = f"{kept['strengths'].removeprefix(', ')}, {kept['hands']}"
    return {"hands_bet": bets} | ({"hands_calls": calls} if calls else {})


# A format whose inputs all mean the same in the next needs no step.
_STEPS: dict[int, Callable[[Book, Values], Values]] = {
    1: _from_format_1,
    2: _from_format_2,
    3: _from_format_3,
    4: _from_format_4,
}


def upgrade(book: Book, values: Values) -> Values:
    """A workbook's inputs as those of today's format.

    `values` are the workbook's own inputs. One that its format lacked is blank, unless a step fills it.
    """
    for number, step in _STEPS.items():
        if number >= book.format.number:
            values = step(book, values)
    rows = len(values.get("hands_pot", ()))
    blanks: Values = {
        name: [None] * (rows if name.startswith("hands_") else 1)
        for tab in TODAY.tabs.keys() & book.tabs.keys()
        for name in TODAY.tabs[tab].inputs
        if name not in book.names.inputs
    }
    return book.in_deck_order(blanks | values)
