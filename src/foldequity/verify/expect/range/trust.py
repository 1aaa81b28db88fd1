"""Villain's range by strength and by hand, and how wrong the read of the best size can be."""

from itertools import accumulate
from math import fsum
from typing import Any

from foldequity.api.verdict import reversal_words
from foldequity.core.choice import LEVEL
from foldequity.document.theme import DASH
from foldequity.equity.cards import Combo, hand_classes
from foldequity.equity.strength import strength_rows
from foldequity.equity.trust import Swing, shares_to_reverse, soonest_reversal
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, rounded, slot
from foldequity.verify.expect.range.study import Study

_NEVER = 9999
_CALLERS = ("callers", "other1_callers", "other2_callers")


class ByStrength:
    def __init__(self, study: Study, has_advice: bool) -> None:
        self._study, self._has_advice, read = study, has_advice, study.read
        self._names = strength_rows(read.cards.rules.game)
        members: dict[str, list[Combo]] = {name: [] for name in self._names}
        for combo in read.weights:
            for name in read.cards.deal.strengths.get(combo, ()) if read.cards.deal else ():
                members[name].append(combo)
        self._margin = study.lead["ev"] - study.steps["to_beat"] if study.lead.bet else 0
        self._swings: dict[str, Swing] = {}
        self._rows = [self._row(name, combos) for name, combos in members.items()]

    def _row(self, name: str, combos: list[Combo]) -> dict[str, Any]:
        study, equities = self._study, self._study.read.cards.equities
        row: dict[str, Any] = dict.fromkeys(("if_call", "if_fold", "first_if_call"), study.ev(0))
        row |= dict.fromkeys(("to_call", "to_fold"), _NEVER)
        weights = {"held": study.read.weights, "lead": study.lead.calls}
        for key, own in (
            weights | dict(zip(_CALLERS, (size.calls for size in study.sizes), strict=True))
        ).items():
            row[key] = fsum(own[combo] for combo in combos)
            row[f"{key}_won"] = fsum(own[combo] * equities[combo] for combo in combos)
        if first := study.sizes[0].bet:
            row["first_if_call"] = study.ev(first.swing_of(combos).if_all_call)
        if study.lead.bet and combos:
            swing = self._swings[name] = study.lead.bet.swing_of(combos)
            more, fewer = shares_to_reverse(swing, self._margin, float(study.lead.stakes.tie))
            row |= {"if_call": study.ev(swing.if_all_call), "if_fold": study.ev(swing.if_all_fold)}
            row |= {key: n for key, n in (("to_call", more), ("to_fold", fewer)) if n is not None}
        return row | {"fewest": in_pot(round(min(row["to_call"], row["to_fold"]), 8), 10**8)}

    def expected(self) -> Values:
        study, read, rows = self._study, self._study.read, self._rows
        expected: Values = {
            f"read_{key}": read.if_usable([row[key] for row in rows], key.startswith("other"))
            for key in rows[0]
        }
        listed = [number for number, row in enumerate(rows, 1) if row["held"]]
        expected["read_place"] = read.if_usable(list(accumulate(int(row["held"] > 0) for row in rows)))
        expected["read_listed"] = read.if_usable(listed + [0] * (len(rows) - len(listed)))
        rows = [
            row | {"shown": row["if_call"] if abs(row["if_call"]) >= LEVEL else study.ev(0)} for row in rows
        ]
        for name, size, key in (
            ("strength", study.lead, "if_call"),
            ("own", study.lead, "shown"),
        ):
            expected[f"{name}_ev_changes"] = [row[key] if size.bet and read.board else DASH for row in rows]
        return expected | self._listed(listed * study.is_weighed) | singles(self._in_words(), "range_")

    def _listed(self, numbers: list[int]) -> Values:
        rows, sizes = [self._rows[number - 1] for number in numbers], self._study.sizes
        spare = [""] * (len(self._rows) - len(rows))
        calls = [
            row[key] / row["held"] if size.bet else ""
            for row in rows
            for key, size in zip(_CALLERS, sizes, strict=True)
        ]
        return {
            "listed_names": [self._names[number - 1].capitalize() for number in numbers] + spare,
            "listed_combos": [row["held"] for row in rows] + spare,
            "listed_equities": [row["held_won"] / row["held"] for row in rows] + spare,
            "listed_calls": calls + spare * len(sizes),
        }

    def _in_words(self) -> dict[str, Any]:
        study, lead, margin = self._study, self._study.lead, self._margin
        words, by_strength, reversal = "", "", None
        if lead.bet:
            tie, passive = float(lead.stakes.tie), study.steps["best_without_bet"]
            reversal = soonest_reversal(self._swings, margin, tie)
            by_strength = reversal_words(reversal, margin > tie, rounded(lead["matched"]), passive, slot)
            by_strength *= bool(study.read.board)
            verb = "lose" if lead["worst"] <= -LEVEL else "make"
            words = by_strength + TODAY.say("at_worst", verb=verb, ev=slot(abs(lead["worst"]), 2))
            words *= self._has_advice
        return {
            "margin": study.ev(margin),
            "soonest": self._names.index(reversal.strength) + 1 if reversal else 0,
            "trust_title": TODAY.say("trust_title") * bool(words),
            "margin_words": by_strength,
            "reversal_words": by_strength if reversal else "",
            "calls_more": bool(reversal and reversal.calls_more),
            "reversing_rate": in_pot(reversal.rate, 10**8) if reversal else 0,
        } | dict.fromkeys(("trust_words", "trust"), words)


def by_hand(study: Study) -> Values:
    read, rows = study.read, []
    equities, calls = read.cards.equities, study.sizes[0].calls
    for combos, live in zip(hand_classes(read.cards.rules).values(), read.cards.by_hand, strict=True):
        own = [combo for combo in combos if combo in read.weights]
        row = {"held": 0, "calls": -1, "equities": live, "weight": 0}
        if held := fsum(read.weights[combo] for combo in own):
            row = {"held": held, "calls": fsum(calls[combo] for combo in own) / held}
            row["equities"] = fsum(read.weights[combo] * equities[combo] for combo in own) / held
            row["weight"] = held / len(combos)
        rows.append(row)
    expected: Values = {f"by_hand_{key}": read.if_usable([row[key] for row in rows]) for key in rows[0]}
    if not study.is_weighed:
        blanks = {"calls": -1, "equities": DASH, "weights": 0}
        return expected | {f"range_hand_{name}": [blank] * len(rows) for name, blank in blanks.items()}
    likeliest = max(expected["by_hand_weight"])
    return expected | {
        "range_hand_equities": expected["by_hand_equities"],
        "range_hand_weights": [row["weight"] / likeliest for row in rows],
    }
