"""Which hand the Range tab opens on: the user's own, the example, or the one in an earlier workbook."""

from typing import Any

from foldequity.core.hand_fields import HAND_FIELDS
from foldequity.core.inputs import OWN_CHIPS
from foldequity.core.problems import Cells
from foldequity.core.stacks import has_no_bet
from foldequity.pool.table import FoldTable
from foldequity.recipe import examples
from foldequity.recipe.draft import Draft
from foldequity.recipe.range_cells import changed_range_cells, chip_cells, new_range_cells
from foldequity.text.given import Givens
from foldequity.text.read import WrittenHand, read_hand
from foldequity.text.spots import for_a_sheet, read_seated, read_sound_cells

_CARDS_AND_RANGES = ("hero", "board", "range", "calls")
_OF_A_HAND = {*HAND_FIELDS, "other_sizes"}


def add_range(draft: Draft, spot: Cells, seated: Cells, table: FoldTable | None) -> WrittenHand | None:
    """Fills in the Range tab.

    `spot` and `seated` are what the settings give. Returns the hand, if it is the user's own.
    """
    given, rules = draft.given, draft.rules
    if draft.carries("range"):
        _open_on(draft, examples.ranges(rules.game), table)
        draft.settings |= changed_range_cells(draft.source, given, rules, draft.warn) | chip_cells(seated)
        if given.keys() & _OF_A_HAND:  # or else the chips are for the Calculator alone
            draft.settings |= chip_cells(for_a_sheet(spot, given))
        return None
    if "hero" in given or "range" not in draft.tabs:
        return _open_on(draft, given, table, _with_example_chips(spot, rules.game) | dict(seated))
    example = examples.ranges(rules.game)
    if not given.keys() & _OF_A_HAND:
        _open_on(draft, example | {key: given[key] for key in given.keys() & {"next_card"}}, table)
    elif given.keys() & OWN_CHIPS:
        cards = {key: example[key] for key in _CARDS_AND_RANGES}
        _open_on(draft, cards | given, table, _with_example_chips(spot, rules.game) | dict(seated))
    else:
        _open_on(draft, example | given, table)
    return None


def _open_on(
    draft: Draft, given: Givens, table: FoldTable | None, chips: Cells | None = None
) -> WrittenHand | None:
    """Has the tab open on a hand. Without `chips`, the amounts are among what is `given`."""
    if chips is None:
        chips = read_sound_cells(given) | read_seated(given)
    hand = read_hand(given, draft.rules, draft.warn, chips, table)
    if hand and "range" in draft.tabs:
        draft.fresh |= new_range_cells(hand, given, draft.warn) | chip_cells(for_a_sheet(chips, given))
    return hand


def _with_example_chips(spot: Cells, game: str) -> dict[str, Any]:
    """The chips, with the Calculator's example for a pot or bet that is left out.

    A hand that owes chips needs no bet.
    """
    example, needed = examples.spot(game), ("pot",) if has_no_bet(spot) else ("pot", "bet")
    return {name: example[name] for name in needed} | dict(spot)
