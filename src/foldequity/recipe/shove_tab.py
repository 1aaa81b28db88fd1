"""The yellow cells of the Shove tab, for a shove that a user wrote."""

from foldequity.common.errors import InputError
from foldequity.core.inputs import WAGERS
from foldequity.core.shove_cells import COLUMNS, SINGLES, Rows, is_read
from foldequity.equity.cards import Rules
from foldequity.equity.sheet_text import MAX_ENTRIES, PLAYER_ENTRIES
from foldequity.equity.short_text import by_hand
from foldequity.recipe.draft import Draft
from foldequity.recipe.range_cells import sheet_words
from foldequity.recipe.shove import Weighted, example_shove, read_shove, read_weights, settings_for_shove


def add_shove(draft: Draft) -> None:
    """Fills in the Shove tab, which also takes the ranges that can only be meant for it."""
    source, flags, rules = draft.source, draft.flags, draft.rules
    if "shove" in flags and flags.keys() & WAGERS and not source.typed_tabs:
        draft.warn(
            "Chip flags set the Calculator. "
            "The Shove tab has its own: type them there, or in a recipe's [shove]."
        )
    given, draft.given = settings_for_shove(source, draft.given, flags, draft.tabs, draft.warn)
    is_carried = draft.carries("shove")
    example = {} if source.shove else example_shove(rules.game)
    shove = read_shove(example if is_carried else example | given, rules, draft.warn)
    draft.fresh |= {f"shove_{name}": cells for name, cells in shove.cells.items()}
    for key, column, reads in (("range", "holds", shove.ranges), ("calls", "calls", shove.calls)):
        name = f"shove_{column}"
        room = MAX_ENTRIES
        for row, read in sorted(reads.items(), key=lambda item: -len(item[1].text.entries)):
            draft.fresh[name][row], room = _in_a_cell(read, rules, room), PLAYER_ENTRIES
        if is_carried and key in given:
            old = {
                each: source.cells.get(f"shove_{each}", shove.cells[each]) for each in (*SINGLES, *COLUMNS)
            }
            words = given[key].value
            if is_read(words):
                words = _in_a_cell(read_weights(given[key], rules, draft.warn), rules, MAX_ENTRIES)
            draft.settings[name] = list(old[column])
            draft.settings[name][Rows(old).villain] = words


def _in_a_cell(read: Weighted, rules: Rules, room: int) -> str:
    words = sheet_words(read.text.entries, rules, whole_hands=True, most=room)
    if words is None and len((averaged := by_hand(read.weights, rules)).entries) <= room:
        words = averaged.text
    if words is None:
        raise InputError(
            f"{read.text.where}: on the Shove tab, only one player's can have over {PLAYER_ENTRIES} entries. "
            "Try foldequity shorten, or give a percent."
        )
    return words or "none"
