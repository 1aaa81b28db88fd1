"""A grid's settings from what a user wrote."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from foldequity.document.text import clean
from foldequity.errors import InputError, quoted
from foldequity.recipe.axes import MAX_SIZE, read_equities, read_sizes
from foldequity.recipe.given import Given, read_against, read_words
from foldequity.recipe.numbers import read_share, read_size
from foldequity.recipe.settings import GridSettings

MAX_TEXT = 255  # for titles and labels: Excel's limit for a document's title


def read_title(value: object) -> str | None:
    title = clean(read_words(value))
    if len(title) > MAX_TEXT:
        raise InputError(f"{quoted(title)} is longer than {MAX_TEXT} characters. Shorten it.")
    return title or None


def _read_facing(value: object) -> Fraction:
    facing = read_size(value)
    if not 0 <= facing <= MAX_SIZE:
        raise InputError(
            f"{quoted(value)} is out of range. Give villain's bet as 0 to {MAX_SIZE} pots, such as 1/2."
        )
    return facing


def _read_folds(value: object) -> Fraction:
    folds = read_share(value)
    if not 0 <= folds <= 1:
        raise InputError(f"{quoted(value)} is out of range. Give how often villain folds, from 0% to 100%.")
    return folds


_READERS: dict[str, Callable[[Any], Any]] = {
    "title": read_title,
    "sizes": read_sizes,
    "equities": read_equities,
    "against": read_against,
    "facing": _read_facing,
    "read": _read_folds,
}


def read_grid(given: Mapping[str, Given]) -> GridSettings:
    return GridSettings(**{key: given[key].read(reader) for key, reader in _READERS.items() if key in given})
