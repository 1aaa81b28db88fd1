"""A table's cells, from players as a command lists them. A value that is no amount stays as it is."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from foldequity.core.problems import is_number
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import ANY_TWO, AUTO, CALL_KEEPS, COLUMNS, FOLDED, SINGLES, amount, row_names

Cells = dict[str, list[Any]]


class Player(NamedTuple):
    """A value for each of COLUMNS."""

    stack: Any = None
    wager: Any = None
    bounty: Any = None
    holds: Any = None
    calls: Any = None


def by_seat(told: Mapping[str, Any], players: Sequence[Player], behind: int) -> Cells:
    """`players` are the last rows, with hero among them. `told` has the single cells, and `antes`."""
    singles: dict[str, Any] = dict.fromkeys(SINGLES) | {"call_keeps": CALL_KEEPS}
    singles |= {name: told[name] for name in SINGLES if told.get(name) is not None}
    singles |= {
        "players": len(players),
        "seat": row_names(singles["small_blind"], singles["big_blind"])[-1 - behind],
    }
    ante, payers = singles["ante"], told.get("antes")
    if amount(ante) and is_number(payers) and payers != len(players):
        if payers < len(players):  # then no cell can say who pays
            players = [player._replace(stack=_plus(player.stack, -ante)) for player in players]
            singles |= {"stack": _plus(singles["stack"], -ante), "ante": None}
        singles["pot"] = _plus(singles["pot"] or 0, ante * (payers - len(players) * bool(singles["ante"])))
    columns = zip(*[Player()] * (PLACES - len(players)), *players, strict=True)
    return {name: [value] for name, value in singles.items()} | dict(
        zip(COLUMNS, map(list, columns), strict=True)
    )


def is_listed(player: Player) -> bool:
    """Whether an entry in a list of players by their amounts stands for anyone."""
    return player.calls is not None or any(chips not in (None, 0) for chips in (player.stack, player.wager))


def by_amounts(told: Mapping[str, Any], hero: Player, others: Sequence[Player], villain: Player) -> Cells:
    """A table with no blinds, on which hero is first and villain last.

    Hero's stack is all that he has, and another's is what is behind. One with no calls has folded, unless he
    is all in. Where no prize or bounty rests on a stack that is left out, it just covers the other's.
    """
    has_prizes = any(told["payouts"])
    if hero.stack is None and villain.stack == 0 and not has_prizes:
        hero = hero._replace(stack=villain.wager)
    if villain.stack is None and not (has_prizes or villain.bounty or hero.bounty):
        villain = villain._replace(stack=hero.stack)
    rows = [hero._replace(wager=hero.wager or None)]
    for player in others:
        is_all_in = player.stack == 0 and amount(player.wager) > 0
        if player.calls is None and not is_all_in:
            behind = 0 if player.stack is None and not has_prizes else player.stack
            rows.append(_in_all(player._replace(stack=behind, calls=FOLDED)))
        else:
            rows.append(_in_all(with_a_range(player)))
    rows.append(_in_all(villain))
    with_chips = len(rows) - sum(player.calls is None and player.stack is None for player in others)
    payers = with_chips if told.get("antes") is None else told["antes"]
    dead = _plus(told["pot"] or 0, told["ante"] * payers if amount(told.get("ante")) * amount(payers) else 0)
    singles = {name: told.get(name) for name in ("call_keeps", "bubble_factor")} | {"pot": dead or None}
    return by_seat(singles, rows, len(rows) - 1)


def with_a_range(player: Player) -> Player:
    """One who has put chips in holds any two, unless he is given a range."""
    return player._replace(holds=ANY_TWO) if player.holds is None and amount(player.wager) else player


def kept_in(player: Player) -> Player:
    """One who has calls stays in the hand, even with nothing in front of him."""
    return player._replace(wager=player.wager or 0) if player.calls not in (None, FOLDED) else player


def _in_all(player: Player) -> Player:
    calls = AUTO if player.calls is None and player.stack != 0 else player.calls
    return kept_in(player._replace(stack=_plus(player.stack, player.wager or 0), calls=calls))


def _plus(stack: Any, more: Any) -> Any:
    return stack + more if is_number(stack) and is_number(more) else stack
