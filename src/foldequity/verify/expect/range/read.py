"""Villain's range and calls as the Range tab's cells give them, and what is wrong with those."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum
from typing import Any

from foldequity.core.inputs import OTHER_SIZES
from foldequity.core.problems import is_number, within
from foldequity.equity.cards import Combo, all_combos, hand_classes
from foldequity.equity.notation import Named, Weights
from foldequity.equity.ranges import Shares
from foldequity.equity.sheet_text import STRENGTHS
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY
from foldequity.verify.expect import part
from foldequity.verify.expect.range.cards import Cards
from foldequity.verify.expect.range.edges import OVERRIDES, WEIGHTS
from foldequity.verify.expect.range.kept import InUse
from foldequity.verify.expect.text import Side, strength_code

STREETS = ("flop", "turn")

_OF_WEIGHTS = (*WEIGHTS, "overrides", "strength_calls", "earlier_calls")  # faults


class Read:
    def __init__(self, in_use: InUse, cards: Cards) -> None:
        values, rules = in_use.values, cards.rules
        self.values, self.cards, self.in_use = values, cards, in_use
        self.board = cards.deal.board if cards.deal else ()
        self.held = Side(values["range_text"][0], values["range_weights"], rules, whole_hands=False)
        self.called = Side(values["call_text"][0], (), rules, whole_hands=False)
        self.matrix = Side(None, values["call_weights"], rules, whole_hands=False)
        # The call matrix sets the text and the strengths aside, but only for the first size.
        self.typed_calls = not self.matrix.matrix_used or any(bet is not None for bet in values["other_bets"])
        self.overrides = [dict(zip(all_combos(rules), values[name], strict=True)) for name in OVERRIDES]
        if in_use.is_open:
            self.overrides = [dict.fromkeys(own) for own in self.overrides]
        self.override_count = sum(
            within(own[c], 0, float("inf")) for own in self.overrides for c in cards.equities
        )

        self.columns = [
            values["strength_calls"],
            *(values["other_calls"][n::OTHER_SIZES] for n in range(OTHER_SIZES)),
        ]
        self.shares = [
            self._shares(own if _is_typed(own) else self.columns[0], self.called.shares)
            for own in self.columns
        ]
        self.narrows = [
            len(self.board) > size and _is_typed(values[f"{s}_calls"]) for size, s in enumerate(STREETS, 3)
        ]

        self.street_shares = [self._shares(values[f"{street}_calls"]) for street in STREETS]

        self.faults = (
            in_use.faults | cards.faults | {name: part.any_bad_share(values[name]) for name in WEIGHTS}
        )
        self.faults["overrides"] = any(part.any_bad_share(values[name]) for name in OVERRIDES)
        self.bad_text = self.held.faults("range") | (self.called.faults("call") if self.typed_calls else {})
        self.faults |= self.bad_text
        bad = [part.any_bad_share(own) for own in self.columns]
        self.faults["strength_calls"] = (self.typed_calls and bad[0]) or any(bad[1:])
        self.faults["earlier_calls"] = any(
            narrows and part.any_bad_share(values[f"{street}_calls"])
            for street, narrows in zip(STREETS, self.narrows, strict=True)
        )
        self.is_usable = not any(self.faults.values())
        # With the matrix in force, text and strengths that cannot be read spoil only what no result uses.
        self.is_text_usable = self.is_usable and not self.called.quote and not bad[0]

        self.as_typed: Weights = {}
        self.weights: Weights = {}
        self.calls: list[Weights] = [{}] * len(self.columns)  # by size
        if cards.deal and self.is_usable:
            self._weigh()

    def _shares(self, column: Sequence[Any], at_least: Shares | None = None) -> Shares:
        least = at_least or {}
        typed = zip(strength_rows(self.cards.rules.game), column, strict=True)
        return {name: max(least.get(name, 0.0), float(own) if is_number(own) else 0.0) for name, own in typed}

    def _weigh(self) -> None:
        deal, held = self.cards.deal, self.held.named
        assert deal
        earlier = [
            own if narrows else None for own, narrows in zip(self.street_shares, self.narrows, strict=True)
        ]
        others = (self.overrides[0], dict[Combo, float | None]())
        named = [Named(self.called.named.weights, dict(shares)) for shares in self.shares]
        first = self.matrix.named if self.matrix.matrix_used else named[0]
        self.weights, calls = deal.weights(held, first, self.overrides, earlier)
        self.calls = [calls, *(deal.weights(held, own, others, earlier)[1] for own in named[1:])]
        self.as_typed = deal.weights(held, Named({}, {}), others)[0] if any(self.narrows) else self.weights

    @property
    def by_strength(self) -> bool:
        return max(self.shares[0].values()) > 0

    @property
    def averages_suits(self) -> bool:
        by_suit = self.held.by_combo or (self.typed_calls and self.called.by_combo) or self.override_count
        return bool(by_suit) and not self.board and not self.cards.is_built

    @cached_property
    def total(self) -> float:
        return fsum(self.weights.values())

    def later_faults(self, faces_all_in: bool) -> dict[str, Any]:
        held, preflop = self.held, not self.board
        has_hands = any(held.hand_weights) or held.shares or held.by_combo or any(self.overrides[0].values())
        by_strength_alone = self.typed_calls and self.by_strength and not self.called.count
        return {
            "strengths_preflop": preflop
            and (held.has_strengths or (self.typed_calls and self.called.has_strengths)),
            "calls_preflop": preflop and by_strength_alone and not faces_all_in,
            "no_range": not self.weights and not has_hands,
            "blocked": not self.as_typed,
            "narrowed_away": not self.weights,
        }

    def workings(self, combos: Sequence[Combo]) -> Values:
        """`combos` are in the order of the Combos tab."""
        rules, live = self.cards.rules, self.cards.equities
        rows, named = strength_rows(rules.game), self.called.named.weights
        columns = {
            "held": self.as_typed,
            "won": {combo: weight * live[combo] for combo, weight in self.weights.items()},
            "range": self.weights,
            "calls": self.calls[0],
        }
        by_text = {f"other{size}_calls": own for size, own in enumerate(self.calls[1:], 1)}
        by_text["named_calls"] = {combo: weight for combo, weight in named.items() if combo in live}
        expected: Values = {
            f"combo_{name}": [weights.get(combo, 0.0) for combo in combos]
            if is_usable
            else [ANY] * len(combos)
            for is_usable, group in ((self.is_usable, columns), (self.is_text_usable, by_text))
            for name, weights in group.items()
        }
        expected["strength_codes"] = [STRENGTHS, *(strength_code(name, rules) for name in rows)]
        shares = {"range": (self.held, self.held.shares), "call": (self.called, self.shares[0])}
        for key, (side, own) in shares.items():
            expected[f"strength_{key}_entry"] = side.if_read([0, *map(side.strength_entry, rows)])
            expected[f"{key}_by_strength"] = side.if_read(
                [not side.matrix_used and max(own.values(), default=0) > 0]
            )
        shares |= {f"other{size}": (self.called, own) for size, own in enumerate(self.shares[1:], 1)}
        shares |= {
            street: (self.matrix, own) for street, own in zip(STREETS, self.street_shares, strict=True)
        }
        for key, (side, own) in shares.items():
            expected[f"strength_{key}_shares"] = side.if_read([0, *(own.get(name, 0.0) for name in rows)])
        for street, cards, narrows in zip(STREETS, (3, 4), self.narrows, strict=True):
            heading = TODAY.say(f"past_{street}")
            heading = heading if len(self.board) > cards else TODAY.say("not_yet", street=heading)
            expected |= singles({"narrows": narrows, "heading": heading}, f"{street}_")
        for key, side in (("range", self.held), ("call", self.called)):
            expected[f"combo_{key}_entry"] = side.if_read(side.combo_entries(combos))
        absent = sum(combo not in self.as_typed for combo in by_text["named_calls"])
        problems = TODAY.problems["range"]
        flags = {
            "call_weights_used": self.matrix.matrix_used,
            "range_check_weights": problems.number(
                problems.first({key: self.faults[key] for key in _OF_WEIGHTS})
            ),
            "range_check_text": problems.number(problems.first(self.bad_text)),
            "calls_unused": not self.typed_calls,
            "range_overrides": self.override_count,
            "range_absent_callers": absent if self.is_text_usable else ANY,
            "damage_combos": int(
                any(part.is_error(value) for name in OVERRIDES for value in self.values[name])
            ),
        }
        matrix = self.matrix.hand_weights if self.matrix.matrix_used else [0] * len(hand_classes(rules))
        expected |= (
            self.held.workings("range") | self.called.workings("call") | {"call_matrix_weight": matrix}
        )
        return self.in_use.workings() | expected | singles(flags)


def _is_typed(cells: Sequence[Any]) -> bool:
    return any(cell is not None for cell in cells)
