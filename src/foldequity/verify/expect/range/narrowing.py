"""One thing that narrows villain's range: the flop, the turn, or his wager now."""

from collections.abc import Sequence
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.draws import STREETS
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import is_number
from foldequity.equity.cards import Rules
from foldequity.equity.ranges import Shares
from foldequity.equity.strength import strength_rows
from foldequity.pool.going_on import BET, CALLED, Did, Said
from foldequity.pool.table import SIZES, FoldTable
from foldequity.pool.typical import typical_folds
from foldequity.text.actions import action_words, size_called, verb_of
from foldequity.verify.expect import part
from foldequity.verify.expect.text import Side

SIDES = {"flop": "flop_calls", "turn": "turn_calls", "bets": "bets_with"}

_MOST_ENTRIES = 20


def shares_in(column: Sequence[Any], rules: Rules) -> Shares:
    """A yellow column of Your own read, by strength."""
    cells = zip(strength_rows(rules.game), column, strict=True)
    return {name: float(cell) if is_number(cell) else 0.0 for name, cell in cells}


def larger(shares: Shares, others: Shares) -> Shares:
    return {name: max(shares.get(name, 0.0), others.get(name, 0.0)) for name in (*shares, *others)}


class Narrowing:
    """What the cells say of it: a `text`, which is an action or strengths, or else a yellow `column`."""

    def __init__(
        self, side: str, text: str, column: Sequence[Any], rules: Rules, table: FoldTable | None
    ) -> None:
        self.text, self.words = text, action_words(text)
        self.by_column = not self.words and any(cell is not None for cell in column)
        verb = verb_of(text) if side in STREETS else BET if self.words == TYPICAL else None
        strengths = Side("" if verb else text, (), rules, whole_hands=False, most=_MOST_ENTRIES)
        size = size_called(text) if verb == CALLED else None
        folds = None if size is None else typical_folds(table, "holdem", "bet", side, size).folds
        self.said: Said = None
        if verb:
            self.said = Did(verb, folds or 0)
        elif strengths.count or self.by_column:
            self.said = larger(strengths.shares, shares_in(column, rules) if self.by_column else {})
        self.faults = {
            "action": any(strengths.faults("").values()) or strengths.names_hands,
            "earlier_calls": self.by_column and part.any_bad_share(column),
            "action_size": verb == CALLED and (size is None or exceeds(size, float(SIZES[-1]))),
            "action_figure": verb == CALLED and folds is None,
        }
