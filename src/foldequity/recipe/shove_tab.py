"""The yellow cells of the Shove tab, for a shove that a user wrote."""

from foldequity.common.errors import InputError, Warn
from foldequity.core.shove_cells import AUTO
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_ENTRIES, PLAYER_RANGES
from foldequity.recipe.range_cells import sheet_words
from foldequity.recipe.settings import Typed
from foldequity.recipe.shove import Weighted, read_shove, seats_by_row
from foldequity.text.given import Givens


def shove_cells(given: Givens, rules: Rules, warn: Warn, *, note_example: bool) -> Typed:
    shove = read_shove(given, rules, warn, note_example=note_example)
    cells = {f"shove_{name}": values for name, values in shove.cells.items()} | {"shove_hand": [shove.hand]}
    for side, by_seat, names in (("range", shove.ranges, PLAYER_RANGES), ("call", shove.calls, PLAYER_CALLS)):
        *seats, last = seats_by_row(shove.cells)
        for seat, name in zip(seats, names, strict=True):
            cells[name] = [_player_words(by_seat[seat], rules) if seat in by_seat else None]
        words, weights = AUTO if last in by_seat else None, [0.0] * len(hand_classes(rules))
        if weighted := by_seat.get(last):
            words = sheet_words(weighted.text.entries, rules, whole_hands=True)
            weights = weighted.weights if words is None else weights
            words = words or (None if any(weights) else "none")
        cells |= {
            f"shove_{side}_text": [words],
            f"shove_{side}_weights": [weight or None for weight in weights],
        }
    return cells


def _player_words(weighted: Weighted | None, rules: Rules) -> str:
    if not weighted:
        return AUTO
    words = sheet_words(weighted.text.entries, rules, whole_hands=True, most=PLAYER_ENTRIES)
    if words is None:
        raise InputError(
            f"{weighted.text.where}: a player's cell holds whole hands, in up to {PLAYER_ENTRIES} entries. "
            "Try foldequity shorten, or give a percent."
        )
    return words or "none"
