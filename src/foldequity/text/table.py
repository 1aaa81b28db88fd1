"""A table to solve, from what a user wrote."""

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.seats import Seats, posted
from foldequity.core.shove import PLACES
from foldequity.formats import TODAY
from foldequity.formats.problems import shove_problem
from foldequity.text.blinds import Scale, read_blinds, read_stacks, scale_of
from foldequity.text.given import Given, Givens
from foldequity.text.prizes import prizes_from_zero

DEEPEST, _SHALLOWEST = 200, 2  # big blinds. Past these, a bare stack is in the wrong unit
_USUAL_BLINDS = Given("0.5/1", "blinds")


class Stakes(NamedTuple):
    small_blind: float
    big_blind: float
    ante: float
    bb_ante: float


class GameTable(NamedTuple):
    stacks: list[float]  # before blinds and antes
    stakes: Stakes
    payouts: tuple[float, ...] = ()

    @property
    def seats(self) -> Seats:
        return replace(posted(self.stacks, *self.stakes), payouts=self.payouts)


def table_scale(given: Givens) -> Scale:
    return scale_of(given.get("blinds", _USUAL_BLINDS), given.get("ante"))


def read_stakes(given: Givens) -> Stakes:
    blinds, scale = given.get("blinds", _USUAL_BLINDS), table_scale(given)
    antes = [given.get(key, Given(0, key)) for key in ("ante", "bb_ante")]
    amounts = [*blinds.read(partial(read_blinds, scale=scale)), scale.ante or 0, antes[1].read(scale.chips)]
    for amount, cell in zip(amounts, (blinds, blinds, *antes), strict=True):
        if not 0 <= amount <= MAX_AMOUNT:
            raise InputError(f"{cell.where} is {quoted(cell.value)}. Give amounts from 0 to a trillion.")
    return Stakes(*map(float, amounts))


def check_stacks(stacks: list[float], stakes: Stakes, cell: Given) -> None:
    for stack in stacks:
        if not stakes.ante < stack <= MAX_AMOUNT:
            raise InputError(
                f"{cell.where}: a stack of {stack:g} cannot play. Give each above the ante, "
                f"and at most a trillion."
            )


def read_game_table(given: Givens, warn: Warn) -> GameTable:
    cell, stakes = given["stacks"], read_stakes(given)
    stacks = list(map(float, cell.read(partial(read_stacks, scale=table_scale(given)))))
    if not 2 <= len(stacks) <= PLACES:
        raise InputError(
            f"{cell.where}: {quoted(cell.value)} has {len(stacks)} stacks. Give 2 to {PLACES}, "
            f"like 17,25,6,14."
        )
    check_stacks(stacks, stakes, cell)
    _check_unit(stacks, stakes, cell, has_blinds="blinds" in given)
    return GameTable(stacks, stakes, read_payouts(given, len(stacks), warn))


def _check_unit(stacks: list[float], stakes: Stakes, cell: Given, *, has_blinds: bool) -> None:
    """Refuses bare stacks that are plainly chips with no blinds, or big blinds beside blinds in chips."""
    if re.search("(?i)bb|a", str(cell.value)):
        return
    *_, second, largest = sorted(stacks)
    if not has_blinds and second > DEEPEST:
        raise InputError(
            f"{cell.where} is {quoted(cell.value)}, which with no blinds would be big blinds. For chips, "
            f"give the blinds too, like 250/500. If they are big blinds, write each like {largest:g}bb."
        )
    if has_blinds and largest < _SHALLOWEST * stakes.big_blind:
        raise InputError(
            f"{cell.where} is {quoted(cell.value)}, and the big blind is {stakes.big_blind:g}, so nobody "
            f"could raise. Give the stacks in chips, or write each like {largest:g}bb."
        )


def read_payouts(given: Givens, players: int, warn: Warn) -> tuple[float, ...]:
    prizes = prizes_from_zero(given["payouts"], warn) if "payouts" in given else []
    faults = {
        "payouts": not all(0 <= prize <= MAX_AMOUNT for prize in prizes),
        "prizes_rise": any(later > earlier for earlier, later in pairwise(prizes)),
        "prizes_level": len(prizes) >= players and prizes[0] == prizes[players - 1] > 0,
    }
    if fault := TODAY.problems["shove"].first(faults):
        raise InputError(f"{given['payouts'].where}: {shove_problem(fault)}")
    if sum(map(bool, prizes)) > players:
        warn(f"{given['payouts'].where}: {TODAY.say('top_prizes', count=players).strip()}")
    return tuple(float(prize) for prize in prizes[:players] if prize)
