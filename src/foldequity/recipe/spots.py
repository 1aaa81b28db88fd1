"""A spot's inputs from what a user wrote, with messages that say where it was written."""

import os
import re
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from foldequity.core.problems import AMOUNTS, Problem, first_problem
from foldequity.errors import InputError, located, quoted
from foldequity.recipe.numbers import Mark, amount_unit, read_amount, read_count, read_share

T = TypeVar("T")


class Given(NamedTuple):
    """A value as written, and where: a flag, a recipe key or a cell."""

    value: Any
    where: str
    folder: Path = Path()  # that a file name in the value is relative to

    def read(self, reader: Callable[[Any], T]) -> T:
        with located(self.where):
            return reader(self.value)

    def path(self, prefix: str = "") -> Path:
        name = self.read(read_words).removeprefix(prefix)
        if not name or "\0" in name:
            raise InputError(f"{self.where}: {quoted(self.value)} names no file. Give a file name.")
        return self.folder / os.path.expanduser(name)


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def read_words(value: object) -> str:
    if isinstance(value, (list, dict, bool)):
        raise InputError(f"{quoted(value)} is not text. Put the text in quotes.")
    return str(value)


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
read_street = _choice({"flop": "flop", "turn": "turn"})
read_yes_no = _choice({"yes": "yes y true 1 on", "no": "no n false 0 off"})
read_against = _choice({"fold": "fold folding", "passive": "passive check call checking calling checkcall"})

READERS: dict[str, Callable[[object, Mark], Any]] = {
    **dict.fromkeys(AMOUNTS, read_amount),
    **dict.fromkeys(("equity", "folds", "passive_equity", "rake"), read_share),
    "outs": read_count,
    "street": read_street,
    "game": read_game,
    "rake_on_fold": read_yes_no,
}


def read_cells(given: Mapping[str, Given], mark: Mark = None) -> tuple[dict[str, Any], list[str]]:
    """The spot inputs among `given`, as a sheet would hold them, and a message for each unreadable one."""
    cells, faults = {}, []
    for name, (value, where, _) in given.items():
        if name in READERS:
            try:
                with located(where):
                    cells[name] = READERS[name](value, mark)
            except InputError as error:
                faults.append(str(error))
    units = {
        unit: given[name] for name in AMOUNTS if name in cells and (unit := amount_unit(given[name].value))
    }
    if len(units) > 1:
        first, second = list(units.values())[:2]
        faults.append(
            f"{second.where}: {quoted(second.value)} is not in the unit of {quoted(first.value)} "
            f"({first.where}). Give every amount in one unit."
        )
    return cells, faults


def explain(problem: Problem, given: Mapping[str, Given], missing: str) -> str:
    """The problem with the value at fault and its place. `missing` names the place of an absent input."""
    if problem.field not in given:
        return f"{missing} is missing. {problem.text}"
    value, where, _ = given[problem.field]
    return f"{where} is {quoted(value)}. {problem.text}"


def read_sound_cells(given: Mapping[str, Given]) -> dict[str, Any]:
    cells, faults = read_cells(given)
    if faults:
        raise InputError("\n".join(faults))
    return cells


def check_spot(cells: Mapping[str, Any], given: Mapping[str, Given], defaults: str = "") -> None:
    """Refuse cells that are not a spot. `defaults` says where any cells that were not given came from."""
    if problem := first_problem(cells):
        if problem.field in cells and problem.field not in given:
            raise InputError(f"{problem.field} is {cells[problem.field]}, from {defaults}. {problem.text}")
        raise InputError(explain(problem, given, flag_of(problem.field)))
