"""A spot's inputs from what a user wrote, with messages that say where it was written."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from foldequity.common.errors import InputError, Warn, located, quoted
from foldequity.core.amounts import exceeds
from foldequity.core.inputs import AMOUNTS, INPUTS, MAX_AMOUNT, SHARES, TYPICAL, TYPICAL_JAM, TYPICAL_LINES
from foldequity.core.problems import faces_all_in, is_number
from foldequity.core.stacks import behind, with_one_stack
from foldequity.core.tiny_bets import is_tiny, with_meant_bet
from foldequity.formats import TODAY
from foldequity.formats.problems import Problem, first_problem
from foldequity.text.bets import ALL_IN, bet_words, with_bet_in_chips
from foldequity.text.given import (
    Given,
    flag_of,
    read_game,
    read_position,
    read_raiser,
    read_street,
    read_yes_no,
    squeezed,
)
from foldequity.text.numbers import (
    Mark,
    amount_unit,
    has_scale,
    read_amount,
    read_count,
    read_share,
)
from foldequity.text.units import read_unit, share_of_pot

_Reader = Callable[[object, Mark], Any]
_BY_KIND: dict[str, _Reader] = {"amount": read_amount, "share": read_share, "count": read_count}
_CHOICES: dict[str, _Reader] = {"street": read_street, "game": read_game}
READERS = {
    name: _BY_KIND.get(entry.kind) or _CHOICES.get(name, read_yes_no) for name, entry in INPUTS.items()
}


def read_cells(
    given: Mapping[str, Given], mark: Mark = None, known: Mapping[str, Any] = {}
) -> tuple[dict[str, Any], list[str]]:
    """The spot inputs among `given`, as a sheet would hold them, and a message for each unreadable one.

    A bet that is a share of the pot takes from `known` the chips that are not given.
    """
    cells: dict[str, Any] = {}
    faults, units = list[str](), dict[str, Given]()
    for name in sorted(filter(READERS.__contains__, given), key="bet".__eq__):
        cell = given[name]
        try:
            with located(cell.where):
                if name == "bet" and bet_words(cell.value) in ALL_IN:
                    if not faults:
                        cells[name] = _all_in(cell, {**known, **cells})
                elif name == "bet" and (share := share_of_pot(cell)):
                    if not faults:
                        cells[name] = _wager(cell, *share, {**known, **cells})
                elif name == "folds" and (words := read_typical(cell.value)):
                    cells[name] = words
                elif name in AMOUNTS:
                    cells[name] = _amount(cell, mark, units)
                elif name in SHARES and read_unit(cell.unit).name and "%" not in str(cell.value):
                    raise InputError(_not_a_share(name, cell))
                else:
                    cells[name] = READERS[name](cell.value, mark)
        except InputError as error:
            faults.append(str(error))
    return cells, faults + _mixed(units)


def read_typical(value: object, *others: str) -> str | None:
    """Typical with any line, as a cell takes it, or one of the `others`; None for anything else."""
    choices = {squeezed(choice): choice for choice in (*TYPICAL_LINES, *others)}
    if squeezed(value) in choices or not squeezed(value).startswith(TYPICAL):
        return choices.get(squeezed(value))
    if squeezed(value) == squeezed(TYPICAL_JAM):
        raise InputError(f"{quoted(value)} is only for a grid. Write typical, and give villain's stack.")
    raise InputError(f"{quoted(value)} names no line. Write one of: {', '.join(choices.values())}.")


def _mixed(units: Mapping[str, Given]) -> list[str]:
    if len(units) < 2:
        return []
    (unit, first), (other, second) = list(units.items())[:2]
    return [
        f"{second.where}: {quoted(second.value)} is in {other}, and {quoted(first.value)} "
        f"({first.where}) in {unit}. Give every amount in one unit."
    ]


def _amount(cell: Given, mark: Mark, units: dict[str, Given]) -> Fraction:
    """Adds the units that it names to `units`."""
    amount, unit = read_amount(cell.value, mark), read_unit(cell.unit)
    if unit.share:
        raise InputError(f"{quoted(cell.value)} is shown as a share of the pot. Give it in chips.")
    for name in filter(None, (unit.name, amount_unit(cell.value))):
        units.setdefault("antes" if name == "a" else name, cell)
    return amount if has_scale(cell.value) else amount * unit.scale


def _not_a_share(name: str, cell: Given) -> str:
    cap = ", and the most that is taken under rake_cap" if name == "rake" else ""
    return (
        f"{quoted(cell.value)} is marked as an amount, in {cell.unit.strip()}. Give a share, such as 5%{cap}."
    )


def _all_in(cell: Given, chips: Mapping[str, Any]) -> Any:
    if not is_number(
        bet := with_bet_in_chips({**chips, "villain_stack": behind(chips), "bet": cell.value})["bet"]
    ):
        raise InputError(
            f"{quoted(cell.value)} needs villain's stack. Give that too, or give the bet in chips."
        )
    return bet


def _wager(cell: Given, size: Fraction, in_pots: bool, chips: Mapping[str, Any]) -> Fraction:
    """Hero's whole wager for a size: a call, and then this share of the pot."""
    pot, villain_in = chips.get("pot"), chips.get("villain_in") or 0
    if not is_number(pot) or not is_number(villain_in):
        raise InputError(f"{quoted(cell.value)} is a share of the pot, so give the pot too.")
    wager = Fraction(villain_in + size * (pot + 2 * villain_in))
    if villain_in and not in_pots:
        raise InputError(
            f"{quoted(cell.value)} could mean that many times villain's wager, or that many pots. "
            f"Write {float(size * villain_in):g} or {float(wager):g}."
        )
    return wager


def _looks_like_a_share(cells: Mapping[str, Any], given: Mapping[str, Given]) -> bool:
    """Whether the bet is a bare number that is far likelier a share of the pot than chips."""
    bet = given.get("bet")
    if not bet or bet_words(bet.value) in ALL_IN or share_of_pot(bet) or amount_unit(bet.value) or bet.unit:
        return False
    chips = with_one_stack(cells, may_only_call=False)
    return is_tiny(chips) and (cells["bet"] < 1 or cells["bet"] <= min(3, cells["pot"] / 20))


def doubts(cells: Mapping[str, Any], given: Mapping[str, Given]) -> list[str]:
    """Warnings for a sound spot whose bet in chips looks like a share of the pot."""
    if not _looks_like_a_share(cells, given):
        return []
    bet = given["bet"]
    return [
        f"{bet.where} is read as {float(cells['bet']):.3g} chips, which gets no verdict in a workbook. "
        f"For a share of the pot, write {quoted(f'{str(bet.value).strip()} pot')}; for chips, add the word."
    ]


def for_a_sheet(cells: Mapping[str, Any], given: Mapping[str, Given]) -> dict[str, Any]:
    """The cells, with a tiny bet in a form that a sheet takes, unless it is in doubt."""
    return dict(cells) if _looks_like_a_share(cells, given) else with_meant_bet(cells)


def explain(problem: Problem, given: Mapping[str, Given], missing: str) -> str:
    """The problem with the value at fault and its place. `missing` names the place of an absent input."""
    if problem.field not in given:
        return f"{missing} is missing. {problem.text}"
    cell = given[problem.field]
    return f"{cell.where} is {quoted(cell.value)}. {problem.text}"


def read_sound_cells(given: Mapping[str, Given], known: Mapping[str, Any] = {}) -> dict[str, Any]:
    cells, faults = read_cells(given, known=known)
    if faults:
        raise InputError("\n".join(faults))
    return cells


def check_spot(cells: Mapping[str, Any], given: Mapping[str, Given], warn: Warn, defaults: str = "") -> None:
    """Refuse what is no spot, and note what is odd. `defaults` says where cells not `given` came from."""
    if problem := first_problem(cells):
        if problem.field in cells and problem.field not in given:
            raise InputError(f"{problem.field} is {cells[problem.field]}, from {defaults}. {problem.text}")
        raise InputError(explain(problem, given, flag_of(problem.field)))
    for doubt in doubts(cells, given):
        warn(doubt)
    villain_in, hero_in = cells.get("villain_in", 0), cells.get("hero_in", 0)
    if "bet" in given and not faces_all_in(cells) and exceeds(2 * villain_in - hero_in, cells["bet"]):
        warn(
            f"{given['bet'].where} is your total wager, and is less than a full raise. "
            "That is right only all in."
        )
    if "rake_cap" in given and not cells.get("rake"):
        warn(f"{given['rake_cap'].where} does nothing without a rake.")


def read_seated(given: Mapping[str, Given], mark: Mark = None) -> dict[str, Any]:
    """Hero's position and stack, and who raised before the flop, where they are given."""
    cells: dict[str, Any] = {}
    if "in_position" in given:
        cells["in_position"] = given["in_position"].read(read_position)
    if "raiser" in given:
        cells["raiser"] = given["raiser"].read(read_raiser)
    if cell := given.get("hero_stack"):
        units = dict[str, Given]()
        with suppress(InputError, KeyError):  # a bad pot is reported with the spot
            _amount(given["pot"], mark, units)
        with located(cell.where):
            cells["hero_stack"] = _amount(cell, mark, units)
        for fault in _mixed(units):
            raise InputError(fault)
        if not 0 < cells["hero_stack"] <= MAX_AMOUNT:
            raise InputError(
                f"{cell.where} is {quoted(cell.value)}. {TODAY.problems['spot'].text('hero_stack')}"
            )
    return cells
