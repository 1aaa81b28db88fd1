"""What the core expects of each seat's row of workings."""

from dataclasses import replace
from math import prod
from typing import Any

import numpy as np

from foldequity.core.amounts import exceeds
from foldequity.core.shove import HERO, OPPONENTS, PLACES, Showdown, Table, ThreeWay
from foldequity.equity.shove import Study

_ZEROS = (
    *("before", "wagers", "bb_ante", "stacks", "totals", "plays", "all_in", "bounties", "bounty", "matched"),
    *(
        "is_short",
        "is_shortest",
        "shields",
        "after",
        "has_range",
        "auto",
        "calls_below",
        "share",
        "good_share",
    ),
    *("unranged", "contested", "kept", "pays", "joins", "main", "side", "back"),
    *(name + end for name in Showdown._fields for end in ("", "_chips")),
    *(name + end for name in ThreeWay._fields for end in ("_gain", "_chips")),
    *("calls", "won", "ties", "reach", "alone", "wins", "tied", "loses", "together", "odds", "first"),
    *("three_chips", "one_caller"),
)


def empty_rows() -> list[dict[str, Any]]:
    return [dict.fromkeys(_ZEROS, 0) | {"factors": None} for _ in range(PLACES)]


def seat_rows(played: Study, hand: int | None) -> list[dict[str, Any]]:
    """Without what follows from how the table was typed."""
    table, rows = played.table, empty_rows()
    shares, good_shares = played.shares(played.calls), played.shares(played.good_calls)
    least = min(map(table.matched, table.opponents))
    for seat, row in enumerate(rows):
        row |= {name: getattr(table.seats, name)[seat] for name in ("wagers", "stacks", "totals")}
        row |= {"plays": table.plays[seat], "all_in": table.is_all_in(seat), "matched": table.matched(seat)}
        row |= {"bounties": table.bounties[seat], "bounty": table.bounty(seat)}
        row["after"] = sum(table.plays[seat + 1 :])
        if seat in OPPONENTS:
            row |= _heads_up(table, seat) | (_picked(played, seat, hand) if hand is not None else {})
        if seat in table.opponents:
            row |= {"is_short": table.is_short(seat), "shields": seat in table.shielding}
            row["is_shortest"] = table.is_short(seat) and not exceeds(table.matched(seat), least)
            row |= {"share": shares[seat], "good_share": good_shares[seat]}
            row["calls_below"] = played.openings[HERO].duels[seat].calls_below
        if table.short and seat in played.three_way_gains:
            row |= _three_way(played, table.short, seat)
    return rows


def _heads_up(table: Table, seat: int) -> dict[str, Any]:
    seats, chips = table.seats, table.chips(seat)
    gains = table.gains(seat) if seats.stacks[seat] or table.plays[seat] else Showdown(0, 0, 0)
    lost, won = seats.stacks[HERO] - chips.lose, chips.win - seats.stacks[HERO]
    has_factor = seats.payouts and lost > table.bet / 10**9 and gains.win > table.tie
    return {
        "contested": chips.win - chips.lose,
        "kept": chips.lose,
        "pays": seats.stacks[seat] - seats.after_call(HERO, seat, 1)[seat],
        "factors": (-gains.lose / lost) / (gains.win / won) if has_factor else None,
        **gains._asdict(),
        **{f"{name}_chips": value for name, value in chips._asdict().items()},
    }


def _three_way(played: Study, short: int, seat: int) -> dict[str, Any]:
    table = played.table
    chips = ThreeWay(*(stacks[HERO] for stacks in table.three_way_stacks(short, seat)))
    return {
        "joins": 1,
        "main": chips.hero - chips.short_then_hero,
        "side": chips.short_then_hero - chips.caller,
        "back": max(0, table.seats.wagers[short] - table.matched(seat)),
        **{f"{name}_chips": value for name, value in chips._asdict().items()},
        **{f"{name}_gain": value for name, value in played.three_way_gains[seat]._asdict().items()},
    }


def in_plain_chips(played: Study) -> Study:
    table = played.table
    plain = Table(replace(table.seats, payouts=()), table.plays, (0,) * PLACES, is_call=table.is_call)
    return replace(played, table=plain)


def _picked(played: Study, seat: int, hand: int) -> dict[str, Any]:
    table, alone = played.table, played.alone[seat, hand]
    calls, wins, ties = (values[hand] for values in played.chances[seat])
    orders = played.three_ways(seat)[:, hand]
    counted = [played.chances[other].calls[hand] for other in range(1, seat + 1) if other != table.short]
    found = {
        "calls": calls,
        "won": wins + ties / 2,
        "ties": ties,
        "reach": played.reach[seat, hand],
        "alone": alone,
        "wins": alone * wins,
        "tied": alone * ties,
        "loses": alone * (calls - wins - ties),
        "together": orders.sum(),
        "odds": calls and calls / (wins + ties / 2) - 1,
        "first": orders[0],
        "one_caller": sum(own * prod(1 - np.delete(counted, n)) for n, own in enumerate(counted)),
    }
    if table.short and orders.any():
        chips = [
            stacks[HERO] - table.seats.stacks[HERO] for stacks in table.three_way_stacks(table.short, seat)
        ]
        found["three_chips"] = orders @ chips
    return found
