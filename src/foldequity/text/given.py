"""Values as a user wrote them, each with its place, and the readers of words."""

import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from foldequity.common.errors import InputError, located, quoted
from foldequity.core.lines import NOBODY, VILLAIN, YOU
from foldequity.document.text import clean
from foldequity.text.numbers import Mark

T = TypeVar("T")

MAX_TEXT = 255  # for titles and labels: Excel's limit for a document's title


class Given(NamedTuple):
    """A value as written, and where: a flag, a recipe key or a cell."""

    value: Any
    where: str
    folder: Path = Path()  # that a file name in the value is relative to
    unit: str = ""  # what its column's heading or its cell's format says it is in

    def read(self, reader: Callable[[Any], T]) -> T:
        with located(self.where):
            return reader(self.value)

    def path(self, prefix: str = "") -> Path:
        name = self.read(read_words).removeprefix(prefix)
        if not name or "\0" in name:
            raise InputError(f"{self.where}: {quoted(self.value)} names no file. Give a file name.")
        return self.folder / os.path.expanduser(name)


Givens = dict[str, Given]


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def read_words(value: object) -> str:
    if isinstance(value, (list, dict, bool)):
        raise InputError(f"{quoted(value)} is not text. Put the text in quotes.")
    return str(value)


def read_title(value: object) -> str | None:
    title = clean(read_words(value))
    if len(title) > MAX_TEXT:
        raise InputError(f"{quoted(title)} is longer than {MAX_TEXT} characters. Shorten it.")
    return title or None


def squeezed(value: object) -> str:
    """Letters and digits in lower case, so that "Short Deck" and "short-deck" are one word."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", str(value)).casefold())


def _choice(meanings: dict[str, str]) -> Callable[..., str]:
    words = {word: meaning for meaning, spellings in meanings.items() for word in spellings.split()}

    def read(value: object, _mark: Mark = None) -> str:
        if squeezed(value) not in words:
            raise InputError(f"{quoted(value)} is not a choice. Write {' or '.join(meanings)}.")
        return words[squeezed(value)]

    return read


read_game = _choice({"holdem": "holdem texasholdem nlhe nlh", "short-deck": "shortdeck 6 6plus sixplus sd"})


read_street = _choice({"flop": "flop", "turn": "turn", "river": "river", "preflop": "preflop"})


read_yes_no = _choice({"yes": "yes y true 1 on", "no": "no n false 0 off"})


read_raiser = _choice({YOU: "you me hero", VILLAIN: "villain him opponent", NOBODY: "nobody none limped"})
read_position = _choice({"yes": "yes y true 1 ip in", "no": "no n false 0 oop out"})


read_against = _choice(
    {"best": "best both", "fold": "fold folding", "passive": "passive check call checking calling checkcall"}
)
