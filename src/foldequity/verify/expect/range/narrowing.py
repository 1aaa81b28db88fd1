"""One thing that narrows villain's range: the flop, the turn, or his wager now."""

from collections.abc import Sequence
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.draws import STREETS
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import is_number, tidied
from foldequity.equity.cards import Rules
from foldequity.equity.ranges import Shares
from foldequity.equity.strength import strength_rows
from foldequity.pool.going_on import BET, Did, Said
from foldequity.pool.table import SIZES
from foldequity.text.actions import did_of, lacks_size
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

    def __init__(self, side: str, text: str, column: Sequence[Any], rules: Rules) -> None:
        self.text, self.words = text, tidied(text)
        self.by_column = not self.words and any(cell is not None for cell in column)
        did = did_of(text) if side in STREETS else Did(BET) if self.words == TYPICAL else None
        strengths = Side("" if did else text, (), rules, whole_hands=False, most=_MOST_ENTRIES)
        self.said: Said = did
        if not did and (strengths.count or self.by_column):
            self.said = larger(strengths.shares, shares_in(column, rules) if self.by_column else {})
        self.faults = {
            "action": any(strengths.faults("").values()) or strengths.names_hands,
            "earlier_calls": self.by_column and part.any_bad_share(column),
            "action_size": did and (lacks_size(text) or exceeds(did.size or 0.0, float(SIZES[-1]))),
        }
