"""What a shove gives, hand by hand. Prize money comes from the core's recursion, not from the sheet's sum."""

from collections.abc import Container
from itertools import compress
from typing import Any

import numpy as np

from foldequity.core.shove import HERO, OPPONENTS, PLACES, VILLAIN
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.estimate import WIDTHS, between, stored
from foldequity.equity.hand_text import hand_lines, range_text
from foldequity.equity.shove import Study, may_clash
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot
from foldequity.verify.expect.shove.estimate import Judge
from foldequity.verify.expect.shove.seats import in_plain_chips

ENDINGS = ("steal_ev", "win_ev", "tie_ev", "lose_ev", "three_ev", "ev")
_ONE_HAND = (
    "folds",
    "wins",
    "ties",
    "loses",
    "three",
    "equity",
    "folds_needed",
    "second_caller",
    "chip_ev",
    "called_ev",
)
_TOTALS = (
    *(
        "chips",
        "behind_you",
        "risk",
        "pot_now",
        "spare",
        "crumb",
        "tie",
        "last_prize",
        "lone",
        "short",
        "walk",
    ),
    *("folding", "steal", "share", "clear_share", "close_share", "equity_needed"),
    *("turn_pot", "estimated", "auto_shove", "auto_callers", "shoves", "low", "high", "part"),
    *("rests_on_auto", "has_edge", "edge_ev", "margin"),
)
_OF_THE_DATA = ("called_ev", *ENDINGS)  # those of one hand that stand on the data tab


def judge_of(played: Study | None) -> Judge:
    """A gain is a difference of large amounts, and EV when called may be a small share of one."""
    table = played and played.table
    size = table and 100 * max(sum(table.seats.payouts) or table.pot_now + 2 * table.bet, *table.bounties)
    return lambda values: [None if value is None else in_pot(float(value), size or 0) for value in values]


def no_answers(rules: Rules) -> Values:
    """None stands for a dash."""
    hands = len(hand_classes(rules))
    by_seat = hands * len(OPPONENTS)
    expected: Values = {
        f"shove_each_{name}": [0] * by_seat
        for name in ("calls", "won", "ties", "heads_up", "three_way", "main_pots")
    }
    expected |= {f"shove_each_short_{name}": [0] * hands for name in ("calls", "odds")}
    expected |= {"shove_each_reach": [1] * hands * PLACES, "shove_each_folds": [1] * hands}
    expected |= {
        "shove_each_ev": [None] * hands,
        "shove_ev": [None] * hands,
        "shove_hand_calls": [-1] * hands,
    }
    expected |= {"seat_held": [1] * by_seat, "seat_called": [0] * by_seat}
    expected["shove_width_equities"] = stored(rules).equities[0].tolist()
    expected |= singles(dict.fromkeys(_TOTALS, 0) | {"close_hands": "", "close_label": ""}, "shove_")
    expected |= _as_text((), rules, "line") | _as_text((), rules, "close")
    expected |= {f"shove_each_{name}": [0] * hands for name in ("grades", "better")}
    expected["shove_each_inside"] = [None] * hands
    expected |= singles(dict.fromkeys(("shown_pot", "shown_prize", "shown_steal", "hands_text")), "shove_")
    return expected | singles(dict.fromkeys((*_ONE_HAND, *ENDINGS)), "shove_hand_")


def answers(played: Study, judged: Judge) -> Values:
    table, seats, short = played.table, played.table.seats, played.chances[played.table.short or HERO]
    by_seat = {
        name: np.array([getattr(own, name) for own in played.chances]) for name in ("calls", "won", "ties")
    }
    by_seat |= {"reach": played.reach, "heads_up": played.heads_up_evs, "three_way": played.three_way_evs}
    by_seat["main_pots"] = played.main_pots
    each: Values = {name: values[1:].T.ravel().tolist() for name, values in by_seat.items()}
    each |= {name: judged(each[name]) for name in ("heads_up", "three_way", "main_pots")}
    each["better"] = (played.better_combos * played.has_edge).tolist()
    each["inside"] = [
        ev if is_inside else None for ev, is_inside in zip(judged(played.evs), played.is_inside, strict=True)
    ]
    each["grades"] = played.grades.tolist()
    each |= {"short_calls": short.calls.tolist(), "folds": played.all_fold.tolist(), "ev": judged(played.evs)}
    each["short_odds"] = [
        calls and calls / won - 1 for calls, won in zip(short.calls.tolist(), short.won.tolist(), strict=True)
    ]

    worths = (table.folding, table.steal, seats.worths(seats.after_steal(VILLAIN))[HERO], played.margin)
    folding, steal, walk, margin = judged(worths)
    clear, close = (
        set(compress(hand_classes(played.rules), own)) for own in (played.is_clear, played.is_close)
    )
    totals = {
        "chips": table.bet,
        "behind_you": seats.stacks[HERO],
        "pot_now": table.pot_now,
        "spare": sum(max(0, wager - table.bet) for wager in seats.wagers),
        "crumb": seats.crumb,
        "tie": table.tie,
        "last_prize": seats.prize(0),
        "lone": table.is_lone_shove,
        "short": table.short + 1 if table.short else 0,
        "walk": walk,
        "folding": folding,
        "steal": steal,
        "margin": margin,
        "has_edge": played.has_edge,
        "edge_ev": judged([played.edge_ev])[0],
        "share": played.share,
        "clear_share": played.share_of(played.is_clear),
        "close_share": played.share_of(played.is_close),
        "equity_needed": in_pot(table.equity_needed(), 10**7),
    }
    shown = {
        "shown_pot": table.pot_now,
        "shown_prize": folding if seats.payouts else None,
        "shown_steal": steal,
        "hands_text": range_text(clear, played.rules),
        "close_hands": range_text(close, played.rules) * bool(close),
        "close_label": "Close" * bool(close),
    }
    held, calls = played.held[VILLAIN].tolist(), played.calls[VILLAIN].tolist()
    equities = between(stored(played.rules).equities, *played.place).tolist()
    return {
        **{f"shove_each_{name}": values for name, values in each.items()},
        **singles(totals | _estimates(played), "shove_"),
        **({} if played.is_declined else singles(shown, "shove_") | {"shove_ev": each["ev"]}),
        **_as_text(clear, played.rules, "line"),
        **_as_text(close, played.rules, "close"),
        "seat_held": played.held[1:].ravel().tolist(),
        "seat_called": [in_pot(weight, 10**9) for weight in played.calls[1:].ravel().tolist()],
        "shove_width_equities": [in_pot(equity, 10**6) for equity in equities],
        "shove_hand_calls": [
            in_pot(call / weight, 10**9) if weight else -1 for call, weight in zip(calls, held, strict=True)
        ],
    }


def _estimates(played: Study) -> dict[str, Any]:
    table, (point, part) = played.table, played.place
    turn = table.villains_turn
    shoves = played.calls[VILLAIN] if played.is_auto_shove else played.held[VILLAIN]
    return {
        "turn_pot": (turn or table).pot_now,
        "estimated": may_clash(turn, np.ones(1)) if turn else table.estimated_fold is not None,
        "auto_shove": played.is_auto_shove,
        "auto_callers": len(played.auto_callers),
        "shoves": in_pot(shoves @ played.combos / played.combos.sum(), 10**7),
        "low": point + 1,
        "high": min(point + 2, len(WIDTHS)),
        "part": in_pot(part, 10**7),
        "rests_on_auto": played.is_estimated,
    }


def one_hand(played: Study, hand: int, rows: list[dict[str, Any]], judged: Judge) -> Values:
    table, folds, ev = played.table, float(played.all_fold[hand]), float(played.evs[hand])

    def total(*names: str) -> float:
        return float(sum(np.prod([row[name] for name in names]) for row in rows))

    evs = {"steal_ev": folds * table.steal, "win_ev": total("wins", "win") + total("wins", "bounty")}
    evs |= {"tie_ev": total("tied", "tie"), "lose_ev": total("loses", "lose"), "ev": ev}
    evs |= {"three_ev": played.three_way_evs[:, hand].sum(), "chip_ev": in_plain_chips(played).evs[hand]}
    found: dict[str, Any] = dict(zip(evs, judged(evs.values()), strict=True))
    found |= {"folds": folds, "wins": total("wins"), "ties": total("tied"), "loses": total("loses")}
    found |= {
        "three": total("together"),
        "second_caller": 1 - played.reach[-1, hand] - rows[-1]["one_caller"],
    }
    if folds < 1:
        called = (ev - folds * table.steal) / (1 - folds)
        found["called_ev"] = judged([called])[0]
        found["equity"] = (total("alone", "won") + total("first")) / (1 - folds)
        if not total("all_in"):
            found["folds_needed"] = (
                in_pot(-called / (table.steal - called), 10**7) if called < -table.tie else 0
            )
    shown = {name: own for name, own in found.items() if name in _OF_THE_DATA or not played.is_declined}
    return singles(shown, "shove_hand_")


def _as_text(good: Container[str], rules: Rules, table: str) -> Values:
    """The text grows a hand at a time. Only at the end of a run of hands is it whole range text."""
    found: Values = {"good": [], "unbroken": [], "text": []}
    done, text = set[str](), ""
    for line in hand_lines(rules):
        for place, hand in enumerate(line):
            unbroken = all(better in good for better in line[: place + 1])
            if hand in good:
                done.add(hand)
                if line[place + 1 : place + 2] == [] or line[place + 1] not in good:
                    text = range_text(done, rules) + ", "
                elif not unbroken and line[place - 1] not in good:
                    text += f"{hand}-"
            for name, value in zip(found, (hand in good, unbroken, text), strict=True):
                found[name].append(value)
    return {f"shove_{table}_{name}": values for name, values in found.items()}
