"""From the rows of a typed table, which have no fault, to the table that is played."""

from collections.abc import Container, Sequence
from dataclasses import replace

from foldequity.core.seats import Seats
from foldequity.core.shove import HERO, PLACES, Table
from foldequity.core.shove_cells import ROWS, Rows, amount


def table_of(rows: Rows) -> Table:
    wagers = [chips.wager for chips in rows.chips]
    table = _table(rows, rows.order, wagers, {rows.hero, *rows.in_hand})
    table = replace(table, is_call=rows.is_call, call_keeps=float(rows["call_keeps"]))
    if rows.is_first_shove:
        wagers[rows.villain] = rows.chips[rows.villain].blind
        order = sorted(ROWS, key=lambda row: row != rows.villain)
        turn = _table(rows, order, wagers, {*rows.in_hand, *ROWS[rows.villain :]})
        table = replace(table, villains_turn=turn)
    if rows.is_call and len(table.all_in) > 1:  # a fourth player is out of reach
        table = replace(table, plays=tuple(seat in (HERO, *table.all_in) for seat in range(PLACES)))
    return table


def _table(rows: Rows, order: Sequence[int], wagers: Sequence[float], playing: Container[int]) -> Table:
    """With the first row of `order` as its hero."""
    antes = sum(chips.before - chips.total for chips in rows.chips)
    seats = Seats(
        amount(rows["pot"]) + antes,
        tuple(rows.chips[row].total - wagers[row] for row in order),
        tuple(wagers[row] for row in order),
        tuple(float(prize) for prize in rows.cells["payouts"][: len(rows.seated)] if prize),
    )
    return Table(
        seats,
        tuple(row in playing for row in order),
        tuple(amount(rows.cells["bounties"][row]) * (row in rows.seated) for row in order),
        amount(rows["bubble_factor"]) or 1,
        big_blind=amount(rows["big_blind"]),
    )
