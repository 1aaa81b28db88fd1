"""A spot's inputs from what a user wrote, with messages that say where it was written."""

from collections.abc import Callable, Mapping
from typing import Any

from foldequity.core.inputs import AMOUNTS, INPUTS
from foldequity.errors import InputError, Warn, located, quoted
from foldequity.recipe.given import (
    Given,
    flag_of,
    read_game,
    read_street,
    read_yes_no,
)
from foldequity.recipe.numbers import Mark, amount_unit, read_amount, read_count, read_share
from foldequity.spot import Problem, first_problem

_Reader = Callable[[object, Mark], Any]
_BY_KIND: dict[str, _Reader] = {"amount": read_amount, "share": read_share, "count": read_count}
_CHOICES: dict[str, _Reader] = {"street": read_street, "game": read_game}
READERS = {
    name: _BY_KIND.get(entry.kind) or _CHOICES.get(name, read_yes_no) for name, entry in INPUTS.items()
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


def check_spot(cells: Mapping[str, Any], given: Mapping[str, Given], warn: Warn, defaults: str = "") -> None:
    """Refuse what is no spot, and note what is odd. `defaults` says where cells not `given` came from."""
    if problem := first_problem(cells):
        if problem.field in cells and problem.field not in given:
            raise InputError(f"{problem.field} is {cells[problem.field]}, from {defaults}. {problem.text}")
        raise InputError(explain(problem, given, flag_of(problem.field)))
    villain_in, hero_in = cells.get("villain_in", 0), cells.get("hero_in", 0)
    if "bet" in given and cells["bet"] - villain_in < villain_in - hero_in:
        warn(
            f"{given['bet'].where} is your total wager, and is less than a full raise. "
            "That is right only all in."
        )
    if "rake_cap" in given and not cells.get("rake"):
        warn(f"{given['rake_cap'].where} does nothing without a rake.")
