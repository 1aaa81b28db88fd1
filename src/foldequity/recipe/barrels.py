"""A draw and its barrels from what a user wrote, and the yellow cells of the Barrels tab that hold them."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.barrels import LISTS, SINGLES, barrel_faults, streets_left
from foldequity.core.problems import typical_line
from foldequity.formats import TODAY
from foldequity.pool.barrels import NoFigure, plans_of
from foldequity.pool.table import shipped
from foldequity.recipe.examples import BARRELS
from foldequity.recipe.settings import Typed
from foldequity.text.given import Given, Givens, read_street
from foldequity.text.numbers import read_amount, read_count, read_share, read_size
from foldequity.text.spots import read_typical

BARREL_KEYS = (*SINGLES[1:], *LISTS)  # the game is the recipe's

_READERS: dict[str, Callable[[Any], Any]] = {"pot": read_amount, "stack": read_amount, "outs": read_count}
_LIST_READERS: dict[str, Callable[[Any], Any]] = {
    "sizes": read_size,
    "folds": lambda value: read_typical(value) or read_share(value),
    "folds_when_hit": read_share,
}


def read_barrels(given: Givens, game: str) -> dict[str, Any]:
    """The cells of `core.barrels`, with no fault."""
    cells: dict[str, Any] = {"game": game, "street": given["street"].read(read_street)}
    cells |= {name: given[name].read(reader) if name in given else None for name, reader in _READERS.items()}
    left = streets_left(cells)
    for name in LISTS:
        reader = partial(_by_street, _LIST_READERS[name], len(left))
        cells[name] = [None] * left.start + (
            given[name].read(reader) if name in given else [None] * len(left)
        )
    problems = TODAY.problems["barrels"]
    if fault := problems.first(barrel_faults(cells)):
        raise InputError(f"{given[fault].where} is {quoted(given[fault].value)}. {problems.text(fault)}")
    try:
        plans_of(cells, shipped(game))
    except NoFigure:
        folds = given["folds"]
        raise InputError(
            f"{folds.where} is {quoted(folds.value)}. {TODAY.say('command_typical_too_large')}"
        ) from None
    return cells


def barrel_cells(given: Givens, game: str, warn: Warn) -> Typed:
    """The Barrels tab's inputs; with no settings, the example."""
    example = {key: value for key, value in BARRELS[game].items() if not given or key != "stack"}
    if "street" in given and given["street"].read(read_street) == "turn":
        example |= {name: example[name][1:] for name in LISTS if name in example}
    borrowed = {key: Given(value, f"the Barrels example's {key}") for key, value in example.items()}
    cells = read_barrels(borrowed | given, game)
    if given and (missing := [key for key in example if key not in given]):
        warn(f"The Barrels tab takes what you did not give from its example: {', '.join(missing)}.")
    return {f"barrel_{name}": value if name in LISTS else [value] for name, value in cells.items()}


def _by_street(reader: Callable[[Any], Any], count: int, value: Any) -> list[Any]:
    """A list, or text such as "1/2, 3/4, pot". With decimal commas, semicolons stand between the values."""
    text = str(value)
    values = value if isinstance(value, list) else re.split(";" if ";" in text else ",", text)
    if len(values) == 1 and typical_line(values[0]):  # for every street
        values = values * count
    if len(values) != count:
        streets = "flop, turn and river" if count == 3 else "turn and river"
        raise InputError(f"{quoted(value)} must have {count} values: one each for the {streets}.")
    return [None if cell is None or str(cell).strip() in ("", "-") else reader(cell) for cell in values]
