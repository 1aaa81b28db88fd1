"""What a shove gives, by hand and by seat. Prize money is from the core's recursion, not the sheet's sum."""

from dataclasses import replace
from itertools import compress
from math import prod
from typing import Any

import numpy as np

from foldequity.core.shove import HERO, OPPONENTS, PLACES, VILLAIN, Showdown, Table
from foldequity.core.shove_cells import Rows
from foldequity.document.theme import DASH
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import range_text
from foldequity.equity.shove import Study
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot
from foldequity.verify.expect.short_numbers import short_numbers

_ENDINGS = ("steal_ev", "win_ev", "tie_ev", "lose_ev", "three_ev", "ev")
_ONE_HAND = ("folds", "wins", "ties", "loses", "three", "equity", "folds_needed", "second_caller", "chip_ev")
_BY_SEAT = ("chips", "shares", "good", "calls", "reach", "factors")


def _judged(table: Table, gain: Any) -> Any:
    """A gain, to be compared in proportion to the prizes or the pot.

    A gain is a difference of large amounts, and EV when called may be a small share of one.
    """
    return in_pot(
        float(gain), 100 * max(sum(table.seats.payouts) or table.pot_now + 2 * table.bet, *table.bounties)
    )


def _ratio(value: float) -> Any:
    """One small difference over another, to be compared more loosely."""
    return in_pot(value, 10**7)


def checkpoints(played: Study) -> Values:
    """Each seat's range and calls, hand by hand, and what hero gains by each way that the hand can end."""
    table = played.table
    gains = [
        table.gains(seat)
        if seat != HERO and (table.seats.stacks[seat] or table.plays[seat])
        else Showdown(0, 0, 0)
        for seat in range(PLACES)
    ]
    return {
        "seat_held": played.held[1:].ravel().tolist(),
        "seat_called": [in_pot(weight, 10**9) for weight in played.calls[1:].ravel().tolist()],
        "shove_folding": [_judged(table, table.folding)],
        "shove_steal": [_judged(table, table.steal)],
    } | {f"seat_{end}": [_judged(table, getattr(gain, end)) for gain in gains] for end in Showdown._fields}


def villains_calls(played: Study | None, rules: Rules) -> Values:
    """The share of each hand that calls, which colours the matrix; -1 for one that he does not hold."""
    if not played:
        return {"shove_hand_calls": [-1] * len(hand_classes(rules))}
    weights = zip(played.calls[VILLAIN].tolist(), played.held[VILLAIN].tolist(), strict=True)
    return {"shove_hand_calls": [in_pot(calls / held, 10**9) if held else -1 for calls, held in weights]}


def chart(played: Study | None, hand: int | None, rules: Rules) -> Values:
    """The chart, the hands to shove, and one `hand` in full. `played` is None without an answer."""
    names = hand_classes(rules)
    evs, cells = [None] * len(names), [f"{name}\n{DASH}" for name in names]
    words: dict[str, Any] = dict.fromkeys(("shown_pot", "shown_prize", "shown_steal", "hands_text"))
    picked, close = dict[str, Any](), set[str]()
    if played:
        table, close = played.table, set(compress(names, played.is_close))
        evs, picked = (
            [_judged(table, ev) for ev in played.evs],
            {} if hand is None else _one_hand(played, hand),
        )
        words = {
            "shown_pot": table.pot_now,
            "shown_prize": _judged(table, table.folding) if table.seats.payouts else None,
            "shown_steal": _judged(table, table.steal),
            "hands_text": range_text(set(compress(names, played.is_clear)), rules),
        }
    shown = short_numbers(evs, [picked.get(name) for name in _ENDINGS])
    if played:
        marks = ("?" if is_close else "" for is_close in played.is_close)
        cells = [f"{name}{mark}\n{ev}" for name, mark, ev in zip(names, marks, shown, strict=False)]
    words |= {
        "close_hands": range_text(close, rules) if close else "",
        "close_label": "Close" if close else "",
    }
    words |= {f"hand_{name}": picked.get(name) for name in _ONE_HAND}
    words |= {f"hand_{name}_shown": ev for name, ev in zip(_ENDINGS, shown[len(names) :], strict=True)}
    return singles(words, "shove_") | {"shove_ev": evs, "shove_chart": cells}


def _one_hand(played: Study, hand: int) -> dict[str, Any]:
    table, folds, ev = played.table, float(played.all_fold[hand]), float(played.evs[hand])
    found = dict.fromkeys(("wins", "ties", "loses", "three", "won", "win_ev", "tie_ev", "lose_ev"), 0.0)
    for seat in table.opponents:
        calls, wins, ties = (played.alone[seat, hand] * chance[hand] for chance in played.chances[seat])
        gains, orders, loses = table.gains(seat), played.three_ways(seat)[:, hand], calls - wins - ties
        parts = {"wins": wins, "ties": ties, "loses": loses, "three": orders.sum()}
        parts |= {"won": wins + ties / 2 + orders[0], "win_ev": wins * (gains.win + table.bounty(seat))}
        parts |= {"tie_ev": ties * gains.tie, "lose_ev": loses * gains.lose}
        found = {name: total + float(parts[name]) for name, total in found.items()}
    in_chips = Table(replace(table.seats, payouts=()), table.plays, (0,) * PLACES, is_call=table.is_call)
    found |= {"folds": folds, "ev": ev, "steal_ev": folds * table.steal}
    found["three_ev"] = played.three_way_evs[:, hand].sum()
    found["chip_ev"] = _judged(table, replace(played, table=in_chips).evs[hand])
    callers = [played.chances[seat].calls[hand] for seat in OPPONENTS if seat != table.short]
    one_caller = sum(calls * prod(1 - np.delete(callers, n)) for n, calls in enumerate(callers))
    found["second_caller"] = 1 - played.reach[-1, hand] - one_caller
    if folds < 1:
        called = (ev - folds * table.steal) / (1 - folds)
        found["equity"] = found["won"] / (1 - folds)
        if not any(map(table.is_all_in, range(PLACES))):
            found["folds_needed"] = _ratio(-called / (table.steal - called)) if called < -table.tie else 0
    return found


def by_seat(played: Study | None, rows: Rows, hand: int | None) -> Values:
    """The columns beside the yellow cells, and those of one `hand`. They go by row, hero's first."""
    lines: dict[int, dict[str, Any]] = {}
    if played:
        lines = {row + 1: _seat(played, rows, seat, hand) for seat, row in enumerate((-1, *rows.order))}
    shown: Values = {name: [lines.get(line, {}).get(name, "") for line in range(PLACES)] for name in _BY_SEAT}
    shown |= {"calls": shown["calls"][1:], "reach": shown["reach"][1:]}
    shown |= {"names": ["You", *rows.labels], "labels": rows.labels}
    return {f"shove_seat_{name}": cells for name, cells in shown.items()}


def _seat(played: Study, rows: Rows, seat: int, hand: int | None) -> dict[str, Any]:
    table, found = played.table, dict[str, Any]()
    if total := table.seats.totals[seat]:
        covers = seat == VILLAIN and rows["villain_stack"] is None and not rows.by_blinds
        found["chips"] = "covers" if covers else total
    if total and seat != HERO:
        found["shares"] = TODAY.say("seat_all_in" if table.is_all_in(seat) else "seat_folded")
        found["factors"] = _bubble_factor(table, seat)
    if seat in table.opponents and not table.is_all_in(seat):
        found |= {"shares": played.shares(played.calls)[seat], "good": played.shares(played.good_calls)[seat]}
    if seat == VILLAIN and rows.shover:
        found["good"] = _ratio(played.openings[HERO].width) if HERO in played.openings else 0
    if seat in table.opponents and hand is not None:
        found |= {"calls": played.chances[seat].calls[hand], "reach": played.reach[seat, hand]}
    return found


def _bubble_factor(table: Table, seat: int) -> Any:
    """What a chip lost to this seat costs in prize money, over what a chip won from it gains."""
    seats, chips, gains = table.seats, table.chips(seat), table.gains(seat)
    lost, won = seats.stacks[HERO] - chips.lose, chips.win - seats.stacks[HERO]
    can_meet = (seats.stacks[seat] or table.plays[seat]) and (seat == VILLAIN or not table.is_call)
    if not (can_meet and seats.payouts and lost > table.bet / 10**9 and gains.win > table.tie):
        return ""
    return _ratio((-gains.lose / lost) / (gains.win / won))
