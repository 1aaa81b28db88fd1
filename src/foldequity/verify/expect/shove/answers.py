"""What a shove gives, by hand and by seat. Prize money is from the core's recursion, not the sheet's sum."""

from dataclasses import replace
from itertools import compress
from math import prod
from typing import Any

import numpy as np

from foldequity.api.shoving import passive_word
from foldequity.core.shove import HERO, OPPONENTS, PLACES, VILLAIN, Showdown, Table
from foldequity.core.shove_cells import ROWS, Rows
from foldequity.document.theme import DASH
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import range_text
from foldequity.equity.margins import GRADES
from foldequity.equity.shove import Study
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot
from foldequity.verify.expect.short_numbers import short_numbers

_ENDINGS = ("steal_ev", "win_ev", "tie_ev", "lose_ev", "three_ev", "ev")
_ONE_HAND = ("folds", "wins", "ties", "loses", "three", "equity", "folds_needed", "second_caller", "chip_ev")
_BY_SEAT = ("shares", "good", "factors")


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


def kind_of(played: Study | None) -> str:
    if played and played.has_plain_call:
        return "three"
    return "call" if played and played.table.is_call else "shove"


def chart(played: Study | None, hand: int | None, rules: Rules) -> Values:
    """The chart, the hands to shove, and one `hand` in full. `played` is None without an answer."""
    names = hand_classes(rules)
    matrices: Values = {name: [None] * len(names) for name in ("ev", "call_ev")}
    matrices |= {"chart": [f"{name}\n{DASH}" for name in names], "his_hands": [""] * len(names)}
    words: dict[str, Any] = dict.fromkeys(("shown_pot", "shown_prize"))
    words |= {f"{grade}_{part}": "" for grade in GRADES[1:] for part in ("label", "hands")}
    picked = _one_hand(played, hand) if played and hand is not None else {}
    best = [_judged(played.table, ev) for ev in played.best_evs] if played else matrices["ev"]
    shown = short_numbers(best, [picked.get(name) for name in _ENDINGS])
    if played:
        table, all_in = played.table, "call" if kind_of(played) == "call" else "shove"
        marks = ["", *(TODAY.say(f"mark_{name}") for name in ("close", all_in, "call"))]
        cells = zip(names, played.grades, shown, strict=False)
        matrices["chart"] = [f"{name}{marks[int(grade)]}\n{ev}" for name, grade, ev in cells]
        matrices["his_hands"] = list(map(_his_hand, names, played.held[VILLAIN], played.calls[VILLAIN]))
        matrices["ev"] = [_judged(table, ev) for ev in played.evs]
        labels = {"clear": all_in} | ({"close": "close"} if played.graded("close").any() else {})
        if played.has_plain_call:
            matrices["call_ev"], labels["call"] = (
                [_judged(table, ev) for ev in played.call_evs],
                passive_word(table),
            )
        for grade, label in labels.items():
            words[f"{grade}_label"] = TODAY.say(f"line_{label}")
            words[f"{grade}_hands"] = range_text(set(compress(names, played.graded(grade))), rules)
        words["shown_pot"] = table.pot_now
        words["shown_prize"] = _judged(table, table.folding) if table.seats.payouts else None
    words |= {f"hand_{name}": picked.get(name) for name in _ONE_HAND}
    words |= {f"hand_{name}_shown": ev for name, ev in zip(_ENDINGS, shown[len(names) :], strict=True)}
    words["hand_call_ev"] = None if hand is None else matrices["call_ev"][hand]
    return singles(words, "shove_") | {f"shove_{name}": cells for name, cells in matrices.items()}


def _his_hand(name: str, held: float, calls: float) -> str:
    mark = "in" if calls > held * (1 - 1e-9) else "part" if calls > 1e-9 else ""
    return name + (mark and TODAY.say(f"mark_{mark}")) if held > 1e-8 else ""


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


def by_seat(played: Study | None, rows: Rows) -> Values:
    """The columns beside the yellow cells."""
    seats = {row: _seat(played, rows, seat) for seat, row in enumerate(rows.order) if played and seat != HERO}
    shown: Values = {name: [seats.get(row, {}).get(name, "") for row in ROWS] for name in _BY_SEAT}
    shown |= {"names": list(rows.names), "states": [_state(rows, row) for row in ROWS]}
    return {f"shove_seat_{name}": cells for name, cells in shown.items()}


def _state(rows: Rows, row: int) -> str:
    if rows.hero < 0 or row not in rows.seated:
        return ""
    if row not in rows.in_hand:
        return TODAY.say("seat_you" if row == rows.hero else "seat_folded")
    chips = rows.chips[row]
    return TODAY.say("seat_all_in" if chips.is_all_in else "seat_in" if chips.has_acted else "seat_to_act")


def _seat(played: Study, rows: Rows, seat: int) -> dict[str, Any]:
    table, found = played.table, dict[str, Any]()
    if seat in table.opponents and not table.is_all_in(seat):
        found["shares"] = played.shares(played.calls)[seat]
        found["good"] = "" if seat in played.auto_callers else played.shares(played.good_calls)[seat]
    if seat == VILLAIN and rows.is_first_shove:
        found["good"] = _ratio(played.width)
    if table.seats.payouts and rows.order[seat] in rows.seated:
        found["factors"] = _bubble_factor(
            table, [chips.before for chips in rows.chips], rows.hero, rows.order[seat]
        )
    return found


def _bubble_factor(table: Table, stacks: list[float], hero: int, other: int) -> Any:
    """From the stacks before the hand: what losing an all-in costs hero, over what winning it gains."""
    seats = replace(table.seats, pot=0, stacks=tuple(stacks), wagers=(0,) * PLACES)
    won, now, lost = (seats.worths(seats.after_call(hero, other, share))[hero] for share in (1, 0.5, 0))
    return _ratio((now - lost) / (won - now)) if won - now > table.tie else ""
