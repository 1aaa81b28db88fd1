"""What the core expects of each seat's row of workings."""

from dataclasses import replace
from math import prod
from typing import Any

import numpy as np

from foldequity.core.amounts import exceeds
from foldequity.core.seats import Seats
from foldequity.core.shove import HERO, OPPONENTS, PLACES, VILLAIN, Showdown, Table, ThreeWay
from foldequity.equity.estimate import without_villain
from foldequity.equity.shove import Study

_ZEROS = (
    *(
        "counts",
        "rows",
        "before",
        "posted",
        "bb_ante",
        "wagers",
        "stacks",
        "totals",
        "bounties",
        "bounty",
        "matched",
    ),
    *(
        "in_hand",
        "all_in",
        "plays",
        "is_short",
        "is_shortest",
        "shields",
        "spare",
        "contested",
        "kept",
        "pays",
    ),
    *("left_out", "has_range", "auto", "calls_below", "share", "good_share", "unranged"),
    *("rest", "pot", "stake", "your_stake", "by_folding", "by_winning", "by_losing", "risk", "reward"),
    *("joins", "deeper", "low", "high", "main", "side", "left", "yours", "own_change", "short_change"),
    *("over_own", "over_short", "main_worth"),
    *(name + end for name in Showdown._fields for end in ("", "_chips")),
    *(name + end for name in ThreeWay._fields for end in ("_gain", "_chips")),
    *("calls", "won", "ties", "reach", "alone", "wins", "tied", "loses", "together", "odds", "first"),
    *("three_chips", "one_caller"),
)


def empty_rows() -> list[dict[str, Any]]:
    return [dict.fromkeys(_ZEROS, 0) | {"factors": None, "shown": 1} for _ in range(PLACES)]


def seat_rows(played: Study, hand: int | None) -> list[dict[str, Any]]:
    """Without what follows from how the table was typed."""
    table, rows = played.table, empty_rows()
    shares, good_shares = played.shares(played.calls), played.shares(played.good_calls)
    least = min(map(table.matched, table.opponents))
    for seat, row in enumerate(rows):
        row |= {name: getattr(table.seats, name)[seat] for name in ("wagers", "stacks", "totals")}
        row |= {"plays": table.plays[seat], "all_in": table.is_all_in(seat), "matched": table.matched(seat)}
        row |= {"bounties": table.bounties[seat], "bounty": table.bounty(seat) * (seat != HERO)}
        if seat in OPPONENTS:
            row |= _heads_up(table, seat) | (_picked(played, seat, hand) if hand is not None else {})
        if seat in table.opponents:
            row |= {"is_short": table.is_short(seat), "shields": seat in table.shielding}
            row["is_shortest"] = table.is_short(seat) and not exceeds(table.matched(seat), least)
            row |= {"share": shares[seat], "good_share": good_shares[seat]}
            row["calls_below"] = played.calls_below[seat]
            row["auto"] = seat in (*played.auto_callers, *table.all_in)
            row |= _behind_a_call(table, seat) if table.is_call and not table.is_all_in(seat) else {}
        if table.short and seat in played.three_way_gains:
            row |= _three_way(played, table.short, seat)
    return rows


def _heads_up(table: Table, seat: int) -> dict[str, Any]:
    seats, chips = table.seats, table.chips(seat)
    gains = table.gains(seat) if seats.stacks[seat] or table.plays[seat] else Showdown(0, 0, 0)
    lost, won = seats.stacks[HERO] - chips.lose, chips.win - seats.stacks[HERO]
    has_factor = seats.payouts and lost > table.bet / 10**9 and gains.win > table.tie
    has_factor = has_factor and (seat == VILLAIN or not table.is_call)
    return {
        "spare": spare(seats, HERO, seat),
        "contested": chips.win - chips.lose,
        "kept": chips.lose,
        "pays": seats.stacks[seat] - seats.after_call(HERO, seat, 1)[seat],
        "factors": (-gains.lose / lost) / (gains.win / won) if has_factor else None,
        **gains._asdict(),
        **{f"{name}_chips": value for name, value in chips._asdict().items()},
    }


def spare(seats: Seats, shover: int, caller: int) -> float:
    """The parts of the other wagers that are above what the two match."""
    others = (wager for seat, wager in enumerate(seats.wagers) if seat not in (shover, caller))
    return sum(max(0, wager - seats.matched(shover, caller)) for wager in others)


def _behind_a_call(table: Table, seat: int) -> dict[str, Any]:
    seats = without_villain(table.seats)
    loses, wins = (seats.after_call(HERO, seat, share) for share in (1, 0))
    ends = {"folding": seats.after_steal(HERO), "winning": wins, "losing": loses}
    worths = {f"by_{name}": seats.worths(stacks)[seat] for name, stacks in ends.items()}
    return worths | {
        "rest": spare(seats, HERO, seat),
        "pot": wins[seat] - loses[seat],
        "stake": seats.stacks[seat] - loses[seat],
        "your_stake": seats.stacks[HERO] - wins[HERO],
        "risk": (worths["by_folding"] - worths["by_losing"]) * table.bubble_factor,
        "reward": worths["by_winning"] - worths["by_folding"] + table.heros_bounty(seat),
    }


def _three_way(played: Study, short: int, seat: int) -> dict[str, Any]:
    table, seats, gains = played.table, played.table.seats, played.three_way_gains[seat]
    ends = table.three_way_stacks(short, seat)
    chips = ThreeWay(*(stacks[HERO] for stacks in ends))
    low, high = sorted((table.matched(short), table.matched(seat)))
    others = (wager for other, wager in enumerate(seats.wagers) if other not in (HERO, short, seat))
    kept, step = chips.short_then_caller, seats.prize(1) - seats.prize(0)

    def higher(other: int) -> float:
        lead = table.bet - seats.totals[other]
        return 0.5 if abs(lead) <= seats.crumb else float(lead > 0)

    return {
        "joins": 1,
        "deeper": not exceeds(table.matched(short), table.matched(seat)),
        "low": low,
        "high": high,
        "main": chips.hero - max(chips.caller_then_hero, chips.short_then_hero),
        "side": max(chips.caller_then_hero, chips.short_then_hero) - kept,
        "left": sum(max(0, wager - high) for wager in others),
        "yours": kept - (table.bet - high),
        "own_change": ends[0][seat] - seats.stacks[seat],
        "short_change": ends[0][short] - seats.stacks[short],
        "over_own": step * higher(seat),
        "over_short": step * higher(short),
        "main_worth": gains.hero - max(gains.caller_then_hero, gains.short_then_hero),
        **{f"{name}_chips": value for name, value in chips._asdict().items()},
        **{f"{name}_gain": value for name, value in gains._asdict().items()},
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
