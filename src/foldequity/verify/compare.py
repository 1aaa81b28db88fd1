"""When a cell agrees with what the core expects."""

import re
from functools import lru_cache
from typing import Any

from foldequity.api.verdict import fixed
from foldequity.core.problems import Number
from foldequity.document.contents import CellError

TOLERANCE = 1e-9

_SLOT = re.compile("\0([^ ]+) ([0-9*]?)\0")


class _Any:
    def __repr__(self) -> str:
        return "any value but an error"


# For a working that no result uses: one for cards that cannot be dealt, or for text that cannot be read.
ANY: Any = _Any()


class Ev(float):
    """An EV in a large pot. It is a difference of large amounts, so it is judged against the pot."""

    scale: float


def in_pot(ev: Any, pot: Number) -> Any:
    if pot <= 10_000:
        return ev
    judged = Ev(ev)
    judged.scale = float(pot) / 10_000
    return judged


def slot(value: Number, places: int | None) -> str:
    """Stands for a rounded number in expected text: engines differ on halves, and locales on marks."""
    return f"\0{float(value)!r} {'' if places is None else places}\0"


def rounded(value: Number) -> str:
    """The same, for an amount with two decimal places at most."""
    return f"\0{float(value)!r} *\0"


def agrees(expected: Any, found: Any) -> bool:
    if expected is ANY:
        return not isinstance(found, CellError)
    if isinstance(expected, str):
        text = "" if found is None else found
        return expected == text or ("\0" in expected and isinstance(text, str) and _reads_as(expected, text))
    if not isinstance(expected, (int, float)) or not isinstance(found, (int, float)):
        return bool(expected == found)
    scale = expected.scale if isinstance(expected, Ev) else 1
    return abs(expected - found) <= TOLERANCE * max(scale, abs(expected))


def is_trimmed(computed: Any, stored: Any) -> bool:
    """Whether stored text lacks only spaces at its edges, which LibreOffice drops from some files."""
    return isinstance(computed, str) and isinstance(stored, str) and computed.strip() == stored.strip()


def disagreements(expected: list[Any], found: list[Any]) -> list[int]:
    """The places at which two lists differ."""
    if expected == found:
        return []
    return [
        place for place, (e, f) in enumerate(zip(expected, found, strict=True)) if e != f and not agrees(e, f)
    ]


def shown(expected: Any) -> Any:
    """An expectation as a person would read it."""
    if not isinstance(expected, str):
        return repr(ANY) if expected is ANY else expected
    return _SLOT.sub(
        lambda match: fixed(float(match[1]), int(match[2].replace("*", "2")) if match[2] else None), expected
    )


@lru_cache(maxsize=8192)  # a chart has more patterns than `re` remembers
def _pattern(words: tuple[str, ...], places: tuple[str, ...]) -> re.Pattern[str]:
    whole = "-?[0-9]+(?:[.,][0-9]{3})*"
    decimals = {"": "(?:[.,]([1-9]))?", "0": "()", "*": "(?:[.,]([0-9]{1,2}))?"}
    numbers = [f"({whole}?){decimals.get(count, f'[.,]([0-9]{{{count}}})')}" for count in places]
    pairs = zip(words, [*numbers, ""], strict=True)
    return re.compile("".join(re.escape(word) + number for word, number in pairs))


def _reads_as(expected: str, text: str) -> bool:
    if shown(expected) == text:  # as it mostly is, which spares making a pattern
        return True
    pieces = tuple(_SLOT.split(expected))
    words, values, places = pieces[::3], pieces[1::3], pieces[2::3]
    match = _pattern(words, places).fullmatch(text)
    if not match:
        return False
    digits = match.groups("")
    read = (
        f"{re.sub('[.,]', '', units)}.{part}" for units, part in zip(digits[::2], digits[1::2], strict=True)
    )
    return all(
        abs(float(number) - float(value))
        <= 0.5 * 10 ** -int(count.replace("*", "2") or 1) + TOLERANCE * max(1, abs(float(value)))
        for number, value, count in zip(read, values, places, strict=True)
    )
