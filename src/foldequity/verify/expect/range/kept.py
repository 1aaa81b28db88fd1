"""Between the Range tab and Hands: the row that is open, and the line that would keep the hand."""

from typing import Any

from foldequity.core.hand_fields import CARDS, CHIP_CELLS, LINE, RANGE_CELLS, READ, SEATED
from foldequity.core.inputs import CHIPS
from foldequity.core.problems import faces_all_in, is_number, typical_line
from foldequity.core.stacks import behind
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.hands.stamp import worked_figures
from foldequity.recipe.settings import singles
from foldequity.verify.expect import part
from foldequity.verify.expect.hand_row import name_of
from foldequity.verify.expect.hands import cells_of

_TEXTS = {name: RANGE_CELLS[name] for name in (*CARDS, *READ)}
_SET_ASIDE = ("range_weights", "call_weights", "strength_calls", "other_calls", "other_bets", *LINE)
_PASTED = (*CHIP_CELLS.values(), "other_bets")


def _rows(book: Book, values: Values) -> dict[int, dict[str, Any]]:
    """The rows of Hands, by their number there."""
    _, area, places = book.place("hands_pot")
    return {row - area.row + 1: cells_of(values, n) for n, (row, _) in enumerate(places)}


def list_to_choose(book: Book, values: Values) -> Values:
    """The names in the drop-down list that opens a kept hand."""
    rows, room = _rows(book, values), book.place("kept_list_number").area.height
    names = [
        name_of(cells)
        for number, cells in rows.items()
        if number < room and "hero" in cells and not part.is_error(cells["hero"])
    ]
    return {"kept_list_names": ["", *names, *[""] * (room - len(names) - 1)]}


def shortened(text: str, letters: int) -> str:
    return f"{text[:letters]}…" if len(text) > letters else text


class InUse:
    """The hand in use. `values` are the tab's inputs as if any open hand had been typed there."""

    def __init__(self, book: Book, values: Values, rules: Rules) -> None:
        self.book = book
        # An opened hand that was pasted over the yellow cells leaves empty text for its blanks.
        values = values | {name: [None if cell == "" else cell for cell in values[name]] for name in _PASTED}
        self.name, self._row, cells = as_text(values.get("open_hand", [None])[0]), 0, dict[str, Any]()
        if self.name:
            rows = _rows(book, values)
            named = [n for n, row in rows.items() if name_of(row).lower() == self.name.lower()]
            named = [number for number in named if number <= book.place("hands_number").area.height]
            self._row = named[0] if len(named) == 1 else 0
            cells = rows.get(self._row, {})
        faults = {"open_name": not self._row, "open_cards": "hero" not in cells}
        faults["open_game"] = as_text(cells.get("game", rules.game)).lower() != rules.game
        self.faults = faults if self.name else {}
        self.is_open = bool(self.name) and not any(faults.values())
        own = {"folds", "equity", "outs"}.difference(worked_figures(cells))
        is_typed = bool(typical_line(cells.get("folds"))) or any(is_number(cells.get(name)) for name in own)
        self.has_own_figures = self.is_open and is_typed
        self._notes = as_text(cells.get("notes")) if self.is_open else ""
        [tried] = values["open_size"] if self.is_open else [None]
        self._tried = "?" if part.is_error(tried) else tried
        is_all_in = faces_all_in({"villain_stack": behind(cells)})
        self.tried_is_first = tried is not None and "bet" not in cells and not is_all_in
        self.values = values | self._typed_in(values, cells) if self.is_open else values

    def _typed_in(self, values: Values, cells: dict[str, Any]) -> Values:
        typed = {
            name: ({"range": "random", "calls": "random"} | cells).get(column)
            for column, name in _TEXTS.items()
        }
        typed |= {RANGE_CELLS.get(name, name): cells.get(name) for name in (*CHIPS, *SEATED)}
        typed["range_typed_passive"] = (
            None if "passive_equity" in worked_figures(cells) else cells.get("passive_equity")
        )
        found: Values = singles(typed)
        found |= {name: [None] * len(values[name]) for name in _SET_ASIDE}
        found["range_typed_bet" if self.tried_is_first else "other_bets"][0] = self._tried
        return found

    @property
    def texts(self) -> dict[str, str]:
        """By the column of Hands."""
        return {column: as_text(self.values[name][0]) for column, name in _TEXTS.items()}

    @property
    def summary(self) -> str:
        return TODAY.say("open_notes", value=shortened(self._notes, 200)) if self._notes else ""
