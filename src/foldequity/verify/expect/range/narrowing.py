"""One thing that narrows villain's range: the flop, the turn, or his wager now."""

from collections.abc import Sequence
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.draws import STREETS
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import is_number
from foldequity.equity.cards import Rules
from foldequity.equity.strength import strength_rows
from foldequity.formats.book import Values
from foldequity.pool.going_on import CALLED, VERBS, Did, Said
from foldequity.pool.table import SIZES, FoldTable, column_of
from foldequity.pool.typical import typical_folds
from foldequity.recipe.settings import singles
from foldequity.text.actions import action_words, called_words, size_called, verb_of
from foldequity.verify.compare import ANY
from foldequity.verify.expect import part
from foldequity.verify.expect.spots import bet_reading
from foldequity.verify.expect.text import Side

SIDES = {"flop": "flop_calls", "turn": "turn_calls", "bets": "bets_with"}

_MOST_ENTRIES = 20


class Narrowing:
    """It is said by a `text`, which is an action or strengths, or else by a yellow `column`."""

    def __init__(self, side: str, text: str, column: Sequence[Any], rules: Rules, counts: bool) -> None:
        self.side, self.text, self.counts, self._column, self._rules = side, text, counts, column, rules
        self.words = action_words(text)
        self.verb = verb_of(text) if side in STREETS else None
        is_action = self.verb or (side not in STREETS and self.words == TYPICAL)
        self.strengths = Side("" if is_action else text, (), rules, whole_hands=False, most=_MOST_ENTRIES)
        self.is_bad = any(self.strengths.faults("").values()) or self.strengths.names_hands
        self.by_column = not self.words and any(cell is not None for cell in column)
        self._size = size_called(text)
        self.folds: float | None = None

    def look_up(self, table: FoldTable | None) -> None:
        """The typical folds to a bet that villain called."""
        if self._size is not None and self.side in STREETS:
            self.folds = typical_folds(table, "holdem", "bet", self.side, self._size).folds

    @property
    def narrows(self) -> bool:
        return self.counts and bool(self.verb or self.strengths.count or self.by_column)

    @property
    def typed_shares(self) -> dict[str, float]:
        in_text = {} if self.is_bad else self.strengths.shares
        cells = zip(strength_rows(self._rules.game), self._column, strict=True)
        return {
            name: max(in_text.get(name, 0.0), float(cell) if self.by_column and is_number(cell) else 0.0)
            for name, cell in cells
        }

    @property
    def said(self) -> Said:
        if not self.narrows:
            return None
        return Did(self.verb, self.folds or 0) if self.verb else self.typed_shares

    @property
    def faults(self) -> dict[str, bool]:
        is_call = self.verb == CALLED
        found = {
            "action": self.is_bad,
            "earlier_calls": self.by_column and part.any_bad_share(self._column),
            "action_size": is_call and (self._size is None or exceeds(self._size, float(SIZES[-1]))),
            "action_figure": is_call and self.folds is None,
            "only_holdem": bool(self.verb) and self._rules.short_deck,
        }
        return {key: self.counts and fault for key, fault in found.items()}

    def workings(self) -> Values:
        side = self.side
        found: dict[str, Any] = {name: getattr(self, name) for name in ("counts", "by_column", "narrows")}
        found |= {"did": VERBS.index(self.verb) + 1 if self.verb else 0, "text_is_bad": self.is_bad}
        found["words"] = self.words if self.words.isprintable() else ANY
        if side in STREETS:
            called = called_words(self.text)
            found |= bet_reading({"bet": called}) | {"called": called, "folds": self.folds}
            found["column"] = 1 + column_of(found["bet_size"])
        return part.dashed(singles(found), f"{side}_")
