"""A table as it is typed: amount by amount, or by the blinds and the number of players behind."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.problems import is_number, within
from foldequity.core.seats import Seats, posted
from foldequity.core.shove import PLACES, PLAYERS, Table

MOST_BUBBLE_FACTOR = 100
AUTO = "auto"  # as anyone's calls: what a good player would call with

# By name, a list of values for each input, with None for a blank.
TableCells = Mapping[str, Sequence[Any]]
# These count only once `behind` is given. Hero's chips, villain's wager and the dead pot then do not.
FIRST_IN = ("behind", "small_blind", "big_blind", "bb_ante", "stack", "hero_stack")
SINGLES = ("villain_stack", "bounty", "ante", "antes", "bubble_factor", *FIRST_IN)
LISTS = {"stacks": PLAYERS, "wagers": PLAYERS, "bounties": PLAYERS, "payouts": PLACES}
# The faults of a table, in the groups that the sheet looks for together.
CHECKS = {
    "top_row": ("behind", "first_in"),
    "numbers": ("ante", "seats", "payouts", "bubble_factor"),
    "stacks": ("blinds", "stacks", "hero_short", "wager_above", "no_chips"),
    "prizes": ("prizes_rise", "prizes_and_factor", "stack_missing", "bounty_stack"),
    "players": ("player_entry", "player_length", "player_no_range"),
    "rest": (
        "range_weights",
        "call_weights",
        "range_entry",
        "call_entry",
        "range_length",
        "call_length",
        "no_range",
        "hand",
    ),
}


def is_first_in(cells: TableCells) -> bool:
    return cells["behind"][0] is not None


def is_call(cells: TableCells) -> bool:
    return not is_first_in(cells) and is_number(stack := cells["villain_stack"][0]) and stack == 0


def _amount(value: Any) -> float:
    return float(value) if is_number(value) else 0.0


def in_hand(cells: TableCells, has_calls: Sequence[bool]) -> list[bool]:
    """For each of the players before villain. One who is all in cannot have folded."""
    rows = enumerate(zip(has_calls, cells["stacks"], map(_amount, cells["wagers"]), strict=True))
    if is_first_in(cells):
        first = PLAYERS + 1 - _amount(cells["behind"][0])
        return [calls or wager > 0 or row >= first for row, (calls, _, wager) in rows]
    return [calls or (stack == 0 and wager > 0) for _, (calls, stack, wager) in rows]


def seated(cells: TableCells, has_calls: Sequence[bool]) -> list[bool]:
    rows = zip(in_hand(cells, has_calls), cells["stacks"], strict=True)
    return [plays or _amount(stack) > 0 for plays, stack in rows]


def antes_at(cells: TableCells, has_calls: Sequence[bool]) -> float:
    """Each seat posts one, unless their number is given."""
    [count] = cells["antes"]
    payers = max(0, count) if is_number(count) else 2 + sum(seated(cells, has_calls))
    return float(max(0, _amount(cells["ante"][0])) * payers)


def bound_faults(cells: TableCells) -> dict[str, bool]:
    def unsound(*names: str, most: float = MAX_AMOUNT) -> bool:
        return any(
            value is not None and not within(value, 0, most) for name in names for value in cells[name]
        )

    first_in = is_first_in(cells)
    return {
        "behind": first_in and not (is_number(cells["behind"][0]) and cells["behind"][0] in range(1, PLACES)),
        "first_in": first_in and unsound(*FIRST_IN[1:]),
        "ante": unsound("ante") or unsound("antes", most=99) or bool((cells["antes"][0] or 0) % 1),
        "seats": unsound("stacks", "wagers", "bounties", "bounty", "villain_stack"),
        "payouts": unsound("payouts"),
        "bubble_factor": unsound("bubble_factor", most=MOST_BUBBLE_FACTOR) or cells["bubble_factor"][0] == 0,
    }


def _before_posting(cells: TableCells, has_calls: Sequence[bool]) -> list[float | None]:
    """Every seat's stack, hero's first; None for an empty seat."""
    own = (*cells["hero_stack"], *cells["stacks"], *cells["villain_stack"])
    return [
        _amount(cells["stack"][0] if stack is None else stack) if is_there else None
        for stack, is_there in zip(own, (True, *seated(cells, has_calls), True), strict=True)
    ]


def stackless(cells: TableCells, has_calls: Sequence[bool]) -> list[bool]:
    """The players who have calls and nothing to call with."""
    rows = zip(has_calls, cells["stacks"], cells["wagers"], strict=True)
    return [
        not is_first_in(cells) and calls and not stack and not (stack == 0 and wager)
        for calls, stack, wager in rows
    ]


def table_faults(cells: TableCells, has_calls: Sequence[bool]) -> dict[str, bool]:
    """For cells that are in bounds, besides the faults of hero's and villain's chips."""
    payouts, first_in = [prize or 0 for prize in cells["payouts"]], is_first_in(cells)
    small, big, ante = (_amount(cells[name][0]) for name in ("small_blind", "big_blind", "ante"))
    hero, *others = _before_posting(cells, has_calls)
    rows = zip(cells["stacks"], cells["wagers"], cells["bounties"], strict=True)
    unstacked = any(stack is None and (wager or bounty) for stack, wager, bounty in rows)
    covers = not first_in and cells["villain_stack"][0] is None
    largest = big if first_in else cells["villain_in"][0] or 0
    return {
        "blinds": first_in and (big == 0 or exceeds(small, big)),
        "stacks": first_in
        and any(stack is not None and not exceeds(stack, ante) for stack in (hero, *others)),
        "hero_short": first_in and not exceeds(hero or 0, ante + big),
        "wager_above": exceeds(max(wager or 0 for wager in cells["wagers"]), largest),
        "no_chips": any(stackless(cells, has_calls)),
        "prizes_rise": any(exceeds(later, earlier) for earlier, later in pairwise(payouts)),
        "prizes_and_factor": any(payouts) and cells["bubble_factor"][0] is not None,
        "stack_missing": any(payouts) and not first_in and (covers or unstacked or cells["bet"][0] is None),
        "bounty_stack": bool(cells["bounty"][0]) and covers,
    }


def table_of(cells: TableCells, has_calls: Sequence[bool]) -> Table:
    """From cells that have no fault. Against an all-in, those who have yet to act are taken to fold."""
    seats = _posted(cells, has_calls) if is_first_in(cells) else _as_typed(cells)
    payouts = [float(prize) for prize in cells["payouts"] if prize][: 2 + sum(seated(cells, has_calls))]
    rows = zip(in_hand(cells, has_calls), seats.stacks[1:-1], strict=True)
    return Table(
        replace(seats, pot=seats.pot + antes_at(cells, has_calls), payouts=tuple(payouts)),
        (True, *(plays and not (is_call(cells) and stack) for plays, stack in rows), True),
        (0, *map(_amount, (*cells["bounties"], *cells["bounty"]))),
        _amount(cells["bubble_factor"][0]) or 1,
        is_call(cells),
    )


def _as_typed(cells: TableCells) -> Seats:
    """Without the antes. Whoever is left blank, villain or a hero who calls, just covers the other."""
    pot, villain_in, hero_in = (_amount(cells[name][0]) for name in ("pot", "villain_in", "hero_in"))
    bet, [villain_stack] = _amount(cells["bet"][0]) or villain_in, cells["villain_stack"]
    behind = (bet - hero_in, *cells["stacks"], bet if villain_stack is None else villain_stack)
    return Seats(pot, tuple(map(_amount, behind)), (hero_in, *map(_amount, cells["wagers"]), villain_in))


def _posted(cells: TableCells, has_calls: Sequence[bool]) -> Seats:
    """Without the antes that all pay. A wager that is typed, such as a limp, goes over that seat's blind."""
    small, big, ante, bb_ante = (_amount(cells[name][0]) for name in (*FIRST_IN[1:3], "ante", "bb_ante"))
    totals = [0 if stack is None else stack - ante for stack in _before_posting(cells, has_calls)]
    blinds = posted(totals, 0, big, bb_ante=bb_ante)
    wagers = [0, *map(_amount, cells["wagers"])]
    small_seat = 0 if cells["behind"][0] == 1 else PLAYERS
    wagers[small_seat] = max(wagers[small_seat], small)
    wagers = list(map(min, wagers, totals))
    stacks = (total - wager for total, wager in zip(totals, wagers, strict=False))
    return Seats(blinds.pot, (*stacks, blinds.stacks[-1]), (*wagers, blinds.wagers[-1]))
