"""A spot's answer in words."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from foldequity.core.problems import Number
from foldequity.core.results import Results
from foldequity.core.spot import Spot

# Shows a number to so many decimal places; None means one place, and none if it is a zero.
Show = Callable[[Number, int | None], str]

NOBODY_CALLS = "Nobody calls"


def fixed(value: Number, places: int | None) -> str:
    """Rounded as a spreadsheet rounds: halves go away from zero."""
    if places is None:
        return fixed(value, 1).removesuffix(".0")
    units = math.floor(abs(Fraction(value)) * 10**places + Fraction(1, 2) + Fraction(1, 10**9))
    whole, part = divmod(units, 10**places)
    return f"{'-' if value < 0 and units else ''}{whole}" + (f".{part:0{places}d}" if places else "")


class Verdict(NamedTuple):
    """The phrases of "Bet: +8.70. Villain must fold 34.1%, or 42.9% to beat calling; you expect 50%."."""

    action: str
    to_profit: str
    to_beat: str
    read: str

    def __str__(self) -> str:
        return "".join(self) + "."


def passive_action(spot: Spot) -> str:
    return "check" if (spot.hero_in or 0) == (spot.villain_in or 0) else "call"


def verdict(
    spot: Spot, results: Results, show: Show = fixed, *, from_ranges: bool = False, called: bool = True
) -> Verdict:
    """`from_ranges` says that ranges gave the folds, and `called` whether any hand calls."""
    action = read = ""
    if results.best_action and results.ev is not None and spot.folds is not None:
        ev = results.ev if results.best_action == "bet" else results.ev_passive
        name = results.best_action.capitalize()
        action = "Fold. " if name == "Fold" else f"{name}: +{show(ev, 2)}. "
        read = f"; {'this range folds' if from_ranges else 'you expect'} {show(100 * spot.folds, None)}%"
    if not called:
        return Verdict(action, NOBODY_CALLS, "", read)
    to_profit, to_beat = results.folds_needed, results.folds_needed_vs_passive
    first = (
        f"Villain must fold {show(100 * to_profit, 1)}%" if to_profit else "A bet needs no folds to profit"
    )
    # A lower second threshold would read as if it were enough.
    second = (
        f", or {show(100 * to_beat, 1)}% to beat {passive_action(spot)}ing"
        if to_beat > to_profit + 1e-9
        else ""
    )
    return Verdict(action, first, second, read)
