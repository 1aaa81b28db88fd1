"""The cards and the read of a row in a hand list."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from typing import Any

from foldequity.common.errors import InputError, Warn, located, quoted
from foldequity.core.hand_fields import CARDS, READ
from foldequity.document.contents import as_text
from foldequity.document.text import clean
from foldequity.equity.cards import Rules, cards_name, hand_classes, hand_name, matrix_cell, read_cards
from foldequity.equity.ranges import read_hero, with_suits
from foldequity.equity.sheet_text import MAX_ENTRIES
from foldequity.equity.short_text import shortened_entries
from foldequity.text.given import Given, Givens
from foldequity.text.numbers import Mark
from foldequity.text.ranges import SIDES, read_given_range

MAX_TEXT = 500  # characters of cards, or of strengths
# A stamp repeats every text of its row, and a cell holds 32,767 characters.
_LONG_RANGE, _LONGEST_RANGE = 5_000, 15_000
_FEW_PLACES = 4  # of a weight; with these, every combo fits


def is_cards(value: object) -> bool:
    with suppress(InputError):
        return bool(read_hero(as_text(value), Rules()))
    return False


def read_text(name: str, cell: Given, rules: Rules, mark: Mark, warn: Warn) -> str:
    """One of CARDS or READ, as a cell of the Hands tab is to hold it."""
    text = clean(", ".join(as_text(cell.value).splitlines()))
    if name in CARDS:  # the Range tab, which can open the row, reads no full-width letters
        text = unicodedata.normalize("NFKC", text)
    if name in READ and mark == ",":
        text = re.sub(r"(?<![\w+,-])([0-9]{1,3}),(?=[0-9]{1,2} ?%)|(?<=[:@])(0),(?=[0-9]+\b)", r"\1\2.", text)
    longest = _LONG_RANGE if name in SIDES else MAX_TEXT
    if name in READ and (len(text) > longest or len(re.findall("[,;]|[^:,;] ", text)) >= MAX_ENTRIES):
        return _shortened(cell._replace(value=text), rules, warn)
    if name in CARDS and len(text) > MAX_TEXT:
        raise InputError(f"{cell.where}: {quoted(text)} is longer than {MAX_TEXT:,} characters. Shorten it.")
    return text


def _shortened(cell: Given, rules: Rules, warn: Warn) -> str:
    """Solvers list every combo. By hand and weight, the Range tab can most often read them too."""
    if cell.value.startswith("@"):  # which in a flag names a file
        raise InputError(f"{cell.where}: a range cannot start with @ here. Paste the range itself.")
    entries = read_given_range(cell, rules, warn).entries
    if len(text := shortened_entries(entries, rules).text) <= _LONGEST_RANGE:
        return text
    warn(f"{cell.where}: its weights were rounded to {_FEW_PLACES} places, to fit a cell.")
    rounded = [entry._replace(weight=round(entry.weight, _FEW_PLACES)) for entry in entries]
    return ",".join(shortened_entries(rounded, rules).entries).replace(":0.", ":.")


def with_plain_suits(cells: dict[str, Any], given: Givens, rules: Rules, warn: Warn) -> dict[str, Any]:
    """Gives a hand such as 55 or AKo, after the flop, the suits that the board has least of."""
    if "board" not in cells or not with_suits(hero := cells.get("hero", "")):
        return cells
    with located(given["board"].where):
        board = read_cards(cells["board"], rules)
    with located(given["hero"].where):
        name = hand_name(*matrix_cell(read_hero(hero, rules)))
        suits = Counter(card % 4 for card in board)
        live = (combo for combo in hand_classes(rules)[name] if set(combo).isdisjoint(board))
        plain = [combo for combo in live if all(suits[card % 4] < 3 for card in combo)]
        if name.endswith("s") or not plain:
            raise InputError(f"with this board, {quoted(hero)} needs its suits. Write it like AhKh.")
    chosen = cards_name(min(plain, key=lambda combo: sum(suits[card % 4] for card in combo)))
    warn(f"{given['hero'].where}: {quoted(hero)} has no suits, so it is {chosen}, with no flush draw.")
    return cells | {"hero": chosen}
