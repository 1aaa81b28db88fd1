"""Bets that are too small to be meant. A spreadsheet turns a typed 33% into 0.33, which would be chips."""

from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.inputs import MAX_SIZE
from foldequity.core.problems import Cells, Number, is_number
from foldequity.core.stacks import amount, with_one_stack

TINY_BETS = {2: 5, 5: 20}  # by the most that such a bet can be: how many of it the pot must exceed


def is_small(bet: Number, pot: Number) -> bool:
    """Whether these chips look like a share of the pot that has lost its % sign."""
    return any(0 < bet <= most and exceeds(pot, bet * times) for most, times in TINY_BETS.items())


def is_tiny(cells: Cells) -> bool:
    """Whether a number in a sheet is too small to be meant as the bet. An all-in can be any size.

    >>> [is_tiny({"pot": 5.5, "bet": bet}) for bet in (0.33, 1.8, "6% pot")]
    [True, False, False]
    """
    bet, stack = cells.get("bet"), cells.get("villain_stack")
    if not is_number(bet) or not is_small(bet, amount(cells, "pot")):
        return False
    return not is_number(stack) or (stack > 0 and exceeds(amount(cells, "villain_in") + stack, bet))


def with_meant_bet(cells: Cells) -> dict[str, Any]:
    """The cells with a tiny bet that is meant put as a share of the pot, so that a sheet takes it.

    >>> with_meant_bet({"pot": 12, "bet": 1})["bet"]
    '1/12 pot'
    """
    more = amount(cells, "bet") - amount(cells, "villain_in")
    if not is_tiny(with_one_stack(cells, may_only_call=False)) or more <= 0:
        return dict(cells)
    level_pot = cells["pot"] + 2 * amount(cells, "villain_in")
    if level_pot < MAX_SIZE:
        return {**cells, "bet": f"{_digits(more)}/{_digits(level_pot)} pot"}
    return {**cells, "bet": f"{_digits(100 * more / level_pot)}% pot"}


def _digits(number: Number) -> str:
    return f"{float(number):.12f}".rstrip("0").removesuffix(".")
