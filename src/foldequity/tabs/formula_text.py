"""Putting formula text together."""

import re
from collections.abc import Iterable, Mapping

from foldequity.document import theme
from foldequity.recipe.axes import MAX_SIZE

DASH = f'"{theme.DASH}"'


_NAME = re.compile(r""""[^"]*"|'[^']*'|\b[a-z][a-z_]*\b""")


def bind(formula: str, refs: Mapping[str, str]) -> str:
    """The formula with each name in `refs` replaced. Adding or taking away a 0 is left out."""
    bound = _NAME.sub(lambda match: refs.get(match[0], match[0]), formula)
    return re.sub(r"[+-]0(?![0-9.])", "", bound)


def names_in(formula: str) -> list[str]:
    return [name for name in _NAME.findall(formula) if name[0] not in "\"'"]


def guarded(conditions: Iterable[str], formula: str, otherwise: str = DASH) -> str:
    """The formula if every condition holds."""
    tests = list(conditions)
    test = tests[0] if len(tests) == 1 else f"AND({','.join(tests)})"
    return f"IF({test},{formula},{otherwise})"


def between(cell: str, low: str, high: str, *, above: bool = False) -> str:
    """True for a number from `low` (or above it) to `high`; false for a blank, text or an error."""
    return f"IF(ISNUMBER({cell}),AND({cell}{'>' if above else '>='}{low},{cell}<={high}),FALSE)"


def is_size(cell: str, above: str = "0") -> str:
    return between(cell, above, str(MAX_SIZE), above=True)
