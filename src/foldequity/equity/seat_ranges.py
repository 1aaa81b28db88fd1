"""Ranges by seat, such as "BTN open": measured in six-handed Hold'em, 100 big blinds deep."""

import re
import tomllib
from functools import cache
from pathlib import Path

from foldequity.core.lines import NOBODY, VILLAIN, YOU

SEAT_RANGES = Path(__file__).with_name("seat_ranges.toml")
# A space inside one of these does not part two entries of a range. They come longest first.
SEAT_JOINS = (
    *(f"{seat} call v " for seat in ("UTG", "HJ", "CO", "BTN", "SB", "BB")),
    *(f"{seat} open" for seat in ("UTG", "HJ", "CO", "BTN", "SB")),
    *("cold call", "SB call", "SB 3-bet", "BB 3-bet"),
)
_JOINS = re.compile("|".join(SEAT_JOINS), re.IGNORECASE)


@cache
def seat_ranges() -> dict[str, str]:
    """Range text, by name. scripts/measure_pool.py writes it."""
    ranges: dict[str, str] = tomllib.loads(SEAT_RANGES.read_text(encoding="utf-8"))
    return ranges


def seat_names(game: str) -> list[str]:
    return list(seat_ranges()) if game == "holdem" else []


def raiser_of(seat: str | None) -> str:
    """Who made the last raise before the flop, if villain has this range."""
    if seat is None:
        return NOBODY
    return YOU if "call" in seat else VILLAIN


def as_word(name: str) -> str:
    return name.upper().replace(" ", "_")


def joined_seats(text: str) -> str:
    """The text with _ inside each seat's name, which makes it one word."""
    return _JOINS.sub(lambda found: found[0].replace(" ", "_"), text)


def seat_named(written: str) -> str | None:
    """
    >>> seat_named("bb_call_v_btn")
    'BB call v BTN'
    """
    if "_" not in written and "-bet" not in written.lower():  # as in most entries, which then read no file
        return None
    return next((name for name in seat_ranges() if as_word(name) == written.upper()), None)
