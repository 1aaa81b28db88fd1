"""What makes a set of inputs not a spot. Inputs arrive as a sheet holds them: any type, None if blank.

A fault is a key. An input that is out of bounds has its own name for a key.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from numbers import Real
from typing import Any, TypeGuard

from foldequity.core.amounts import exceeds
from foldequity.core.draws import EVERY_STREET, GAMES, STREETS, UNSEEN
from foldequity.core.inputs import AMOUNTS, CHIPS, INPUTS, MAX_AMOUNT, ODDS, TYPICAL, TYPICAL_LINES
from foldequity.core.lines import AGGRESSORS

Number = float | Fraction
Cells = Mapping[str, Any]

# The input to mend, for each fault that lies between inputs.
_FIELDS = {
    "nothing_to_win": "pot",
    "hero_ahead": "hero_in",
    "not_a_raise": "bet",
    "nothing_to_call": "villain_stack",
    "nothing_to_call_with": "bet",
    "no_equity": "equity",
    "too_many_outs": "outs",
}


def is_number(value: object) -> TypeGuard[Number]:
    return isinstance(value, (float, int, Real)) and not isinstance(value, bool)


def within(value: object, low: float, high: float) -> TypeGuard[Number]:
    return is_number(value) and low <= value <= high


def word(value: object) -> object:
    """Text in lower case, as a spreadsheet compares it."""
    return value.lower() if isinstance(value, str) else value


def tidied(value: object) -> str:
    """A cell's text as a sheet's TRIM and LOWER leave it; empty for anything else."""
    return " ".join(filter(None, value.lower().split(" "))) if isinstance(value, str) else ""


def says_typical(value: object) -> bool:
    """Whether a cell holds the word typical, perhaps with a stray space."""
    return tidied(value) == TYPICAL


def typical_line(value: object) -> str | None:
    """The line that a cell of folds names, as "typical barrel" does; None unless it says typical."""
    return TYPICAL_LINES.get(tidied(value))


def _out_of_bounds(name: str, value: object) -> bool:
    entry = INPUTS[name]
    if value is None or (name == "folds" and typical_line(value)):
        return entry.required
    if entry.choices:
        return word(value) not in entry.choices
    return not within(value, 0, entry.most if entry.kind == "share" else float("inf"))


def faces_all_in(cells: Cells) -> bool:
    return is_number(cells.get("villain_stack")) and cells["villain_stack"] == 0


def with_cover(cells: Cells) -> Cells:
    """Against an all-in, a hero who gives no bet covers it."""
    if cells.get("bet") is None and faces_all_in(cells):
        return {**cells, "bet": cells["villain_in"] if is_number(cells.get("villain_in")) else 0}
    return cells


def _amounts(cells: Cells) -> dict[str, bool]:
    return {name: _out_of_bounds(name, with_cover(cells).get(name)) for name in CHIPS} | seated_faults(cells)


def seated_faults(cells: Cells) -> dict[str, bool]:
    stack = cells.get("hero_stack")
    return {
        "hero_stack": stack is not None and not (within(stack, 0, MAX_AMOUNT) and stack > 0),
        "in_position": word(cells.get("in_position")) not in (None, "yes", "no"),
        "raiser": word(cells.get("raiser")) not in (None, *AGGRESSORS),
    }


def _chips(cells: Cells) -> dict[str, bool]:
    villain_in, hero_in = cells.get("villain_in") or 0, cells.get("hero_in") or 0
    bet, is_call = with_cover(cells)["bet"], faces_all_in(cells)
    return {
        "too_large": max(cells.get(name) or 0 for name in AMOUNTS) > MAX_AMOUNT,
        "nothing_to_win": cells["pot"] + villain_in == 0,
        "hero_ahead": exceeds(hero_in, villain_in),
        "not_a_raise": not is_call and not exceeds(bet, villain_in),
        "nothing_to_call": is_call and not exceeds(villain_in, hero_in),
        "nothing_to_call_with": is_call and not exceeds(bet, hero_in),
    }


def _shares(cells: Cells) -> dict[str, bool]:
    no_equity = cells.get("equity") is None and cells.get("outs") is None
    return {name: _out_of_bounds(name, cells.get(name)) for name in ODDS} | {"no_equity": no_equity}


def _draw(cells: Cells) -> dict[str, bool]:
    if cells.get("equity") is not None:  # which makes outs, street and game irrelevant
        return {}
    outs, street, game = cells["outs"], word(cells.get("street")), word(cells.get("game"))
    faults = {
        "outs": _out_of_bounds("outs", outs) or outs % 1 != 0,
        "street": street not in ((None, *EVERY_STREET) if is_number(outs) and outs == 0 else STREETS),
        "game": game not in GAMES,
    }
    return faults | {
        "too_many_outs": not any(faults.values()) and outs > 0 and outs > UNSEEN[str(game), str(street)]
    }


# Each stage trusts the inputs that the earlier ones passed.
STAGES: dict[str, Callable[[Cells], dict[str, bool]]] = {
    "amounts": _amounts,
    "chips": _chips,
    "shares": _shares,
    "draw": _draw,
}


def faults_of(cells: Cells) -> tuple[str | None, dict[str, bool]]:
    """The first stage that finds a fault, and whether each of its faults applies."""
    for stage, look in STAGES.items():
        if any((faults := look(cells)).values()):
            return stage, faults
    return None, {}


def field_of(fault: str, cells: Cells) -> str:
    """The input to mend."""
    if fault == "too_large":
        return max(AMOUNTS, key=lambda name: cells.get(name) or 0)
    return _FIELDS.get(fault, fault)
