"""What a column's heading or a cell's format says of the amounts under it."""

import re
from fractions import Fraction
from typing import NamedTuple

from foldequity.common.errors import InputError, quoted
from foldequity.text.given import Given
from foldequity.text.numbers import VULGAR, read_size

_NAMES = {
    "$": r"\$|\busd\b|dollars?",
    "€": r"€|\beur\b|euros?",
    "£": r"£|\bgbp\b",
    "¥": "¥",
    "₹": "₹",
    "bb": r"\bbbs?\b|big blinds?",
    "a": r"\bantes?\b|^a$",
    "chips": r"\bchips?\b",
}
_SCALES = {1_000: r"\bk\b|thousands?|000'?s?\b", 1_000_000: r"\bm\b|millions?"}
_SHARES = {"%": r"%|percent|\bpct\b", "pot": r"\bpots?\b|fraction", "x": r"^[x×]$|multiple"}
_LARGEST_FRACTION = 3  # of the pot; as a percent, so little is no bet


class Unit(NamedTuple):
    name: str | None = None
    scale: int = 1
    share: str | None = None  # "%" or "pot" for a share of the pot; "x" for a multiple of something


def read_unit(label: str) -> Unit:
    text = label.lower().strip()
    return Unit(
        next((name for name, pattern in _NAMES.items() if re.search(pattern, text)), None),
        next((scale for scale, pattern in _SCALES.items() if re.search(pattern, text)), 1),
        next((share for share, pattern in _SHARES.items() if re.search(pattern, text)), None),
    )


def share_of_pot(bet: Given) -> tuple[Fraction, bool] | None:
    """The bet in pots, and whether it says that it is in pots; None for a bet in chips."""
    own = re.search(r"(%|pots?|[x×]) *$", str(bet.value).lower())
    share = own[1] if own else read_unit(bet.unit).share
    is_bare_fraction = re.fullmatch(f"[0-9. ]*(?:[/⁄][0-9. ]+|[{VULGAR}] *)", str(bet.value))
    if not share:
        return (read_size(bet.value), True) if is_bare_fraction and not bet.unit.strip() else None
    size = read_size(bet.value if own or share != "%" else f"{bet.value}%")
    if not own and share == "%" and 100 * size <= _LARGEST_FRACTION:
        raise InputError(
            f"{quoted(bet.value)} could mean {float(100 * size):g}% of the pot or {float(10_000 * size):g}%. "
            "Add the % sign."
        )
    return size, share not in "x×" or read_unit(bet.unit).share == "pot"
