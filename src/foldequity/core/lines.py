"""The line of a bet: how the hand was played up to it, which says how often it gets a fold."""

from fractions import Fraction

BET, RAISE, ALL_IN = KINDS = ("bet", "raise", "all in")  # as a line, BET is a first bet of no known one
BARREL, AFTER_CHECKS, LEAD = "barrel", "after checks", "lead"
LINES = (*KINDS, BARREL, AFTER_CHECKS, LEAD)
C_BET = "c-bet"  # on the flop, a barrel and a bet after checks both count as this
# The aggressor made the last bet or raise on the street before.
YOU, VILLAIN, NOBODY = AGGRESSORS = ("you", "villain", "nobody")
# A bet that leaves less than the first of these shares of the called pot gets an all-in's folds, and one
# that leaves more than the second a bet's.
LITTLE_BEHIND = (0.1, 0.2)


def first_bet_line(bettor: str, aggressor: str, acts_first: bool) -> str:
    """
    >>> first_bet_line(YOU, VILLAIN, acts_first=True)
    'lead'
    """
    if aggressor == bettor:
        return BARREL
    return LEAD if acts_first and aggressor != NOBODY else AFTER_CHECKS


def row_name(line: str, street: str) -> str:
    """What the table of folds calls a line on this street."""
    return C_BET if street == "flop" and line in (BET, BARREL, AFTER_CHECKS) else line


def bets_called(line: str) -> str:
    """Several bets of a row of the table of folds."""
    return {AFTER_CHECKS: "bets after checks", ALL_IN: "all-ins"}.get(line, f"{line}s")


def as_all_in(left: float | Fraction | None, final_pot: float | Fraction) -> float:
    """How far a bet counts as all in, from 0 to 1. `left` is behind once it is called; None is deep."""
    least, most = LITTLE_BEHIND
    return 0.0 if left is None else round(min(1.0, max(0.0, (most - left / final_pot) / (most - least))), 9)
