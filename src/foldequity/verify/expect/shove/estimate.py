"""What the core expects of the Estimate data tab."""

from collections.abc import Callable, Iterable
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from foldequity.core.seating import counts_by_seat, turn_order
from foldequity.core.shove import HERO, PLACES, VILLAIN, Table
from foldequity.core.shove_cells import Rows
from foldequity.equity.estimate import WIDTHS, stakes
from foldequity.equity.shove import Study
from foldequity.formats.book import Values
from foldequity.verify.compare import in_pot
from foldequity.verify.expect.shove.seats import spare

Judge = Callable[[Iterable[Any]], list[Any]]

_DUELS = list(combinations(range(PLACES), 2))
_POINTS = len(WIDTHS)
_CHANCES = ("calls", "won", "edge_calls", "edge_won")
# Each column's name, and how many cells it has in a row.
_DUEL = dict.fromkeys(("on", "matched", "spare", "contested", "shover_pays", "caller_pays"), 1)
_DUEL |= dict.fromkeys(("up", "down", "reward", "risk", "calls_below"), 1) | {"wins": PLACES, "loses": PLACES}
_DUEL |= dict.fromkeys(_CHANCES, _POINTS)
_OPEN = dict.fromkeys(("on", "spare", "point", "part", "width"), 1)
_OPEN |= {"steals": PLACES, "worths": PLACES, "gains": _POINTS}
_WORTHS = ("up", "down", "reward", "risk", "wins", "loses", "steals", "worths", "gains")


def estimate_workings(played: Study | None, rows: Rows, judged: Judge) -> Values:
    duel = {name: np.zeros((len(_DUELS), size)) for name, size in _DUEL.items()}
    opening = {name: np.zeros((PLACES, size)) for name, size in _OPEN.items()}
    if played:
        for row, pair in enumerate(_DUELS):
            for name, value in _duel(played, *pair).items():
                duel[name][row] = value
        for row, found in enumerate(_openings(played)):
            for name, value in found.items():
                opening[name][row] = value
    for part in ("", "edge_"):
        duel[f"{part}reach"] = reach = np.ones_like(duel["calls"])
        for row in (row for row, (shover, caller) in enumerate(_DUELS) if caller > shover + 1):
            reach[row] = reach[row - 1] * (1 - duel[f"{part}calls"][row - 1])
    opening["low"] = np.maximum(1, opening["point"])
    opening["high"] = np.minimum(_POINTS, opening["low"] + 1)
    return (
        {
            f"{prefix}_{name}": _judged(name, values.ravel().tolist(), judged)
            for prefix, columns in (("duel", duel), ("open", opening))
            for name, values in columns.items()
        }
        | _prizes(played)
        | _turn(played, rows)
    )


def _judged(name: str, values: list[float], judged: Judge) -> list[Any]:
    if name in ("calls_below", "part", "width"):  # each is one small difference over another
        return [in_pot(value, 10**7) for value in values]
    return judged(values) if name in _WORTHS or name.endswith(("_pays", "spare")) else values


def _on_the_turn(played: Study) -> Table:
    return played.table.villains_turn or played.table


def _turn(played: Study | None, rows: Rows) -> Values:
    names = ("count", "seats", "wagers", "totals", "stacks", "plays", "all_in", "has_range", "bounties")
    if not played:
        return {f"turn_{name}": [0] * PLACES for name in names}
    table, counts = _on_the_turn(played), counts_by_seat(rows)
    order = turn_order(counts, VILLAIN if rows.shover else HERO)
    plays = table.plays if rows.shover else (True, *(rows.in_hand[row] for row in rows.order))
    found: Values = {name: list(getattr(table.seats, name)) for name in ("wagers", "totals", "stacks")}
    found |= {"count": [counts[seat] for seat in order], "seats": [seat + 1 for seat in order]}
    found |= {"plays": list(plays), "all_in": list(map(table.is_all_in, range(PLACES)))}
    return {f"turn_{name}": cells for name, cells in (found | {"bounties": list(table.bounties)}).items()}


def _duel(played: Study, shover: int, caller: int) -> dict[str, Any]:
    table = _on_the_turn(played)
    seats = table.seats
    matched, wins, loses = (
        seats.matched(shover, caller),
        *(seats.after_call(shover, caller, n) for n in (1, 0)),
    )
    found: dict[str, Any] = {
        "matched": matched,
        "spare": spare(seats, shover, caller),
        "contested": seats.dead(matched, shover, caller) + 2 * matched,
        "shover_pays": seats.stacks[shover] - loses[shover],
        "caller_pays": seats.stacks[caller] - wins[caller],
    }
    if shover in played.openings and caller in (opening := played.openings[shover]).duels:
        duel, needed = opening.duels[caller], [seat <= shover or seat == caller for seat in range(PLACES)]
        found |= duel._asdict() | {"on": 1, "wins": duel.wins * needed, "loses": duel.loses * needed}
        found["up"], found["down"] = stakes(table, shover, caller, duel, opening.steal[shover])
        found["reward"] = duel.loses[caller] - opening.steal[caller]
        found["reward"] += table.heros_bounty(caller) * (shover == HERO)
        found["risk"] = (opening.steal[caller] - duel.wins[caller]) * table.bubble_factor
    return found


def _openings(played: Study) -> Iterable[dict[str, Any]]:
    seats = _on_the_turn(played).seats
    worths = walk = np.array(seats.worths(seats.after_steal(VILLAIN))) * bool(played.openings)
    for seat in range(VILLAIN, HERO - 1, -1):
        found: dict[str, Any] = {"spare": sum(max(0, wager - seats.totals[seat]) for wager in seats.wagers)}
        if opening := played.openings.get(seat):
            worths, point = opening.worths, opening.point + 1 if opening.width else 0
            found |= {"on": 1, "steals": opening.steal, "gains": opening.gains, "point": point}
            found |= {"part": opening.part, "width": opening.width}
        yield (
            found
            | {"worths": worths * (np.arange(PLACES) < seat)}
            | ({"steals": walk} if seat == VILLAIN else {})
        )


def _prizes(played: Study | None) -> Values:
    payouts, stacks = (played.table.seats.payouts, played.table.seats.stacks) if played else ((), ())
    before = _on_the_turn(played).seats.stacks if played else ()
    amounts = [*[0.0] * (PLACES - len(payouts)), *reversed(payouts)]
    differences, line = [], amounts
    while line:
        differences.append(in_pot(line[0], 100 * sum(payouts)))
        line = [later - earlier for earlier, later in pairwise(line)]
    subsets = np.arange(1, 2**PLACES)[:, None] >> np.arange(PLACES) & 1
    return {
        "prize_amounts": amounts,
        "prize_differences": differences,
        "subset_seat_chips": (subsets @ (stacks if payouts else [0] * PLACES)).tolist(),
        "subset_turn_chips": (subsets @ (before if payouts else [0] * PLACES)).tolist(),
        "subset_weights": [differences[size - 1] for size in subsets.sum(axis=1)],
    }
