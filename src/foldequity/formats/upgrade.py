"""From the inputs of a workbook of any format to today's. `verify` and `update` both go through here."""

from collections.abc import Callable
from functools import cache

from foldequity.core.draws import GAMES
from foldequity.core.inputs import OTHER_SIZES, OWN_CHIPS
from foldequity.core.shove_cells import LISTS
from foldequity.equity.cards import Rules, all_combos, cards_name
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values


def _from_format_1(book: Book, values: Values) -> Values:
    """Its cards and its rule on trips were fixed when it was built, and it had no strengths or table."""
    added: Values = {}
    if "range" in book.tabs:
        fixed = {"hero_cards": "hero", "board_cards": "board", "trips_beat_straight": "trips_beat_straight"}
        found = {
            name: book.stored(f"combo_{old}")[0] for name, old in fixed.items() if book.holds(f"combo_{old}")
        }
        added |= {name: [None if value == "preflop" else value] for name, value in found.items()}
        added["strength_calls"] = [None] * len(strength_rows("holdem"))
    if "shove" in book.tabs:
        added |= {f"shove_{name}": [None] * size for name, size in LISTS.items()}
    return added | values


def _from_format_2(book: Book, values: Values) -> Values:
    """Its grids named no draws. Its Range tab borrowed each blank amount: now it is all of them, or none."""
    game = book.rules.game if book.rules else values.get("draws_game", values.get("game", [None]))[0]
    new = {"game": game if game in GAMES else GAMES[0], "street": "flop", "size": None, "equity": None}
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


# A format whose inputs all mean the same in the next needs no step.
_STEPS: dict[int, Callable[[Book, Values], Values]] = {
    1: _from_format_1,
    2: _from_format_2,
    3: _from_format_3,
}


def upgrade(book: Book, values: Values) -> Values:
    """`values` are the workbook's own inputs. One that its format lacked is blank, unless a step fills it."""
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
    return blanks | values | _in_deck_order(book, values)


def _in_deck_order(book: Book, values: Values) -> Values:
    """A player may have sorted the Combos tab, and in format 1 it left out the combos that were blocked."""
    if not book.rules or not book.holds("combo_names"):
        return {}
    listed, deck = book.stored("combo_names"), _names(book.rules)
    return {
        name: list(map(dict(zip(listed, cells, strict=True)).get, deck))
        for name, cells in values.items()
        if name.endswith("_overrides") and len(cells) == len(listed)
    }


@cache
def _names(rules: Rules) -> list[str]:
    return list(map(cards_name, all_combos(rules)))
