"""From the rows of a typed table, which have no fault, to the table that is played."""

from collections.abc import Sequence
from dataclasses import replace

from foldequity.core.seats import Seats
from foldequity.core.shove import HERO, PLACES, VILLAIN, Table
from foldequity.core.shove_cells import Rows, amount


def counts_by_seat(rows: Rows) -> list[int]:
    """The players behind each seat of the table."""
    return [rows.place, *(rows.counts[row] for row in rows.order)]


def table_of(rows: Rows) -> Table:
    seats = _posted(rows) if rows.by_blinds else _as_typed(rows)
    payouts = [float(prize) for prize in rows.cells["payouts"] if prize][: rows.players]
    table = Table(
        replace(seats, pot=seats.pot + rows.anted, payouts=tuple(payouts)),
        (True, *(rows.in_hand[row] for row in rows.order)),
        (amount(rows["hero_bounty"]), *(rows.bounties[row] for row in rows.order)),
        amount(rows["bubble_factor"]) or 1,
    )
    if rows.shover:
        table = _after_the_shove(table, counts_by_seat(rows))
    if rows.is_call and len(table.all_in) > 1:  # a fourth player is out of reach
        table = replace(table, plays=tuple(seat in (HERO, *table.all_in) for seat in range(PLACES)))
    return replace(table, is_call=rows.is_call)


def _as_typed(rows: Rows) -> Seats:
    """The seats, from typed chips and before any antes.

    Whoever is left blank, villain or a hero who calls, just covers the other.
    """
    pot, villain_in, hero_in = (amount(rows[name]) for name in ("pot", "villain_in", "hero_in"))
    bet = amount(rows["bet"]) or villain_in
    behind = (bet - hero_in, *rows.stacks[:-1], bet if rows.stacks[-1] is None else rows.stacks[-1])
    return Seats(pot, tuple(map(amount, behind)), (hero_in, *rows.wagers[:-1], villain_in))


def _posted(rows: Rows) -> Seats:
    """The seats, from the blinds and before the antes that all pay.

    A wager that is typed, such as a limp, goes over that seat's blind.
    """
    small, big, ante, bb_ante = (
        amount(rows[name]) for name in ("small_blind", "big_blind", "ante", "bb_ante")
    )
    before = (rows.hero_before, *(rows.before[row] for row in rows.order))
    typed = (0, *(rows.wagers[row] for row in rows.order))
    pot, stacks, wagers = 0.0, [], []
    for count, stack, wager in zip(counts_by_seat(rows), before, typed, strict=True):
        left = max(0, stack - ante)
        wagers.append(min(left, max(wager, {0: big, 1: small}.get(count, 0))))
        paid = min(bb_ante, left - wagers[-1]) * (count == 0)
        stacks.append(left - wagers[-1] - paid)
        pot += paid
    return Seats(pot, tuple(stacks), tuple(wagers))


def turn_order(counts: Sequence[int], first: int) -> list[int]:
    """The seats as a shover meets them: that one `first`, and the others in order of action."""
    return sorted(range(PLACES), key=lambda seat: (seat != first, -counts[seat]))


def _after_the_shove(table: Table, counts: Sequence[int]) -> Table:
    """Villain goes all in. The table as it was then is kept, for what a good player shoves."""
    seats, order = table.seats, turn_order(counts, VILLAIN)
    stacks, wagers, bounties = (
        tuple(values[seat] for seat in order) for values in (seats.stacks, seats.wagers, table.bounties)
    )
    plays = tuple(table.plays[seat] or counts[seat] < counts[VILLAIN] for seat in order)
    before = Table(replace(seats, stacks=stacks, wagers=wagers), plays, bounties, table.bubble_factor)
    shoved = replace(seats, stacks=(*seats.stacks[:-1], 0), wagers=(*seats.wagers[:-1], seats.totals[-1]))
    return replace(table, seats=shoved, villains_turn=before)
