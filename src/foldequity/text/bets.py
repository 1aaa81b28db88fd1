"""A bet that is typed in a cell as words: a share of the pot, or all in."""

import re
from datetime import date, timedelta
from typing import Any

from foldequity.core.inputs import MAX_SIZE
from foldequity.core.problems import Cells, is_number, with_cover, within
from foldequity.core.stacks import amount, with_one_stack

ALL_IN = ("allin", "jam", "shove")
# What replaces what, in this order. LibreOffice turns 1/2 into ½ as it is typed.
SPELLINGS = {" ": "", "\u00a0": "", "of": "", "the": "", "×": "x", ",": ".", "half": "1/2", "all-in": "allin"}
SPELLINGS |= {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3", "xpot": "pot"}

# A date is a number of days. Real chips can come to as much, so a bet must also be out of all proportion.
DATES = (45_658, 53_327)  # 2025 to 2045
ROUND_CHIPS = 100  # a multiple of this is always chips
USUAL_FRACTIONS = 5  # up to fifths
LARGE_BET, ABSURD_BET = 3, 100  # pots: for such a fraction's date, and for any other
DATE, TINY = "date", "tiny"  # what the sheet puts in the place of such bets

_DAY_ZERO = date(1899, 12, 30)
_NUMBER = r"[0-9]{1,3}(?:\.[0-9]{0,20})?|\.[0-9]{1,20}"
_SIZE = re.compile(rf"(?:(?P<top>{_NUMBER})(?:/(?P<bottom>{_NUMBER}))?)?(?P<unit>%|pot|%pot)")


def bet_words(typed: object) -> str:
    """Nothing for a number or a blank."""
    if not isinstance(typed, str):
        return ""
    text = typed.lower()
    for old, new in SPELLINGS.items():
        text = text.replace(old, new)
    # 1½ would read as 11/2.
    return "?" if re.search("[0-9] ?[½¼¾⅓⅔]|[0-9] [0-9]", typed) else text


def size_of(words: str) -> float | None:
    """The size in pots of words such as 33%, 2/3pot or pot; None for any other words."""
    parts = _SIZE.fullmatch(words)
    if not parts or not (parts["top"] or words == "pot") or not float(parts["bottom"] or 1):
        return None
    size = float(parts["top"] or 1) / float(parts["bottom"] or 1) / (100 if "%" in words else 1)
    return size if size <= MAX_SIZE else None


def with_bet_in_chips(cells: Cells) -> dict[str, Any]:
    """The cells, with a bet in words turned into chips.

    A share is of the pot after a call. Words that cannot be worked out stay, for the check to name.
    """
    words, bet = bet_words(cells.get("bet")), with_cover(cells).get("bet")
    if words in ALL_IN and is_number(cells.get("villain_stack")):
        bet = amount(cells, "villain_in") + amount(cells, "villain_stack")
    elif (size := size_of(words)) is not None:
        bet = amount(cells, "villain_in") + size * (amount(cells, "pot") + 2 * amount(cells, "villain_in"))
    return {**cells, "bet": bet}


def with_wager_in_chips(cells: Cells) -> dict[str, Any]:
    """The same for a hand, which may have both stacks. A blank bet stays blank."""
    if not isinstance(cells.get("bet"), str):
        return dict(cells)
    return {**cells, "bet": with_bet_in_chips(with_one_stack(cells))["bet"]}


def is_date(cells: Cells) -> bool:
    """Whether the bet in a sheet looks like a fraction that became a date, as 1/2 does in Excel and Google.

    >>> [is_date({"pot": 100, "bet": bet}) for bet in (46_024, 46_000, 50)]  # 2 January 2026
    [True, False, False]
    """
    bet = cells.get("bet")
    if not within(bet, *DATES) or bet % 1 or not bet % ROUND_CHIPS:
        return False
    day = _DAY_ZERO + timedelta(int(bet))
    chips = sum(cell for name in ("pot", "villain_in") if is_number(cell := cells.get(name)))
    return bool(bet > chips * (LARGE_BET if max(day.day, day.month) <= USUAL_FRACTIONS else ABSURD_BET))
