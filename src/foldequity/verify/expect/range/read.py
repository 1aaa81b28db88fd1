"""Villain's range and calls as the Range tab's cells give them, and what is wrong with those."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.inputs import OTHER_SIZES, TYPICAL
from foldequity.core.problems import is_number, says_typical, within
from foldequity.core.stacks import amount
from foldequity.equity.cards import Combo, all_combos, hand_classes
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Shares
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.pool.going_on import BET, RAISED, Narrowed, narrowed
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import is_unmeasured_wager
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY
from foldequity.verify.expect import part
from foldequity.verify.expect.range.cards import Cards
from foldequity.verify.expect.range.chips import Chips
from foldequity.verify.expect.range.edges import OVERRIDES, WEIGHTS
from foldequity.verify.expect.range.kept import InUse
from foldequity.verify.expect.range.narrowing import SIDES, Narrowing
from foldequity.verify.expect.text import Side


class Read:
    def __init__(self, in_use: InUse, cards: Cards, table: FoldTable | None) -> None:
        values, rules = in_use.values, cards.rules
        self.values, self.cards, self.in_use, self.table = values, cards, in_use, table
        self.chips = Chips(values, in_use.is_open, in_use.tried_is_first)
        self.board = cards.deal.board if cards.deal else ()
        self.is_typical = says_typical(values["call_text"][0])
        self.held = Side(values["range_text"][0], values["range_weights"], rules, whole_hands=False)
        self.called = Side("" if self.is_typical else values["call_text"][0], (), rules, whole_hands=False)
        self.matrix = Side(None, values["call_weights"], rules, whole_hands=False)
        # The call matrix sets the text and the strengths aside, but only for the first size.
        self.calls_unused = self.matrix.matrix_used and all(bet is None for bet in values["other_bets"])
        self.typed_calls = not self.calls_unused and not self.is_typical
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
        self.in_columns = [self._shares(own if _is_typed(own) else self.columns[0]) for own in self.columns]
        self.shares = [self.with_the_text(own) for own in self.in_columns]
        self.line = self._line()

        self._checks = {"weights": self._bad_weights(), "text": self._bad_text(), "line": self._bad_line()}
        self.faults = (
            in_use.faults | cards.faults | {k: v for own in self._checks.values() for k, v in own.items()}
        )
        self.is_usable = not any(self.faults.values())
        # With the matrix in force, text and strengths that cannot be read spoil only what no result uses.
        is_spoilt = self.called.quote or (part.any_bad_share(self.columns[0]) and not self.is_typical)
        self.is_text_usable = self.is_usable and not is_spoilt

        self.as_typed: Weights = {}
        self.weights: Weights = {}  # of the live combos, once narrowed
        self.narrowed = Narrowed([None] * len(SIDES), [{}] * len(SIDES), {})
        if cards.deal and self.is_usable:
            self.as_typed = cards.deal.as_typed(self.held.named, self.overrides[0])
            self.narrowed = narrowed(cards.deal, self.as_typed, [own.said for own in self.line])
            self.weights = cards.deal.live(self.narrowed.left)

    def _shares(self, column: Sequence[Any]) -> Shares:
        typed = zip(strength_rows(self.cards.rules.game), column, strict=True)
        return {name: float(own) if is_number(own) else 0.0 for name, own in typed}

    def with_the_text(self, shares: Shares) -> Shares:
        rows = strength_rows(self.cards.rules.game)
        return {name: max(self.called.shares.get(name, 0.0), shares.get(name, 0.0)) for name in rows}

    def _line(self) -> list[Narrowing]:
        counts = (
            len(self.board) > 3,
            len(self.board) > 4,
            bool(self.board) and amount(self.chips.given, "villain_in") > 0,
        )
        line = [
            Narrowing(side, self.in_use.texts[column], self.values[column], self.cards.rules, own)
            for (side, column), own in zip(SIDES.items(), counts, strict=True)
        ]
        for street in line:
            street.look_up(self.table)
        wager = line[-1]
        is_typical = wager.words == TYPICAL or (self.is_typical and not wager.words and not wager.by_column)
        if is_typical and not is_unmeasured_wager(self.chips.given):
            wager.verb = RAISED if amount(self.chips.given, "hero_in") > 0 else BET
        return line

    def _bad_weights(self) -> dict[str, Any]:
        first, *others = map(part.any_bad_share, self.columns)
        return {name: part.any_bad_share(self.values[name]) for name in WEIGHTS} | {
            "overrides": any(part.any_bad_share(self.values[name]) for name in OVERRIDES),
            "strength_calls": not self.is_typical and ((first and not self.calls_unused) or any(others)),
        }

    def _bad_text(self) -> dict[str, Any]:
        return self.held.faults("range") | ({} if self.calls_unused else self.called.faults("call"))

    def _bad_line(self) -> dict[str, Any]:
        faults = {key: any(own.faults[key] for own in self.line) for key in self.line[0].faults}
        faults["only_holdem"] |= self.is_typical and self.cards.rules.short_deck
        return faults

    def callers(self, size: int, shares: Shares) -> Weights:
        """Of the size with this place, given its shares by strength."""
        if not self.cards.deal:
            return {}
        named, overrides = self.called.named, {} if size else self.overrides[1]
        if self.matrix.matrix_used and not size:
            named, shares = self.matrix.named, {}
        return self.cards.deal.callers(self.as_typed, self.weights, named, shares, overrides)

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

    @property
    def lacks_bets_with(self) -> bool:
        return self.line[-1].counts and not self.line[-1].narrows

    @property
    def bets_all(self) -> bool:
        before = self.narrowed.before[-1]
        return self.line[-1].narrows and not exceeds(
            fsum(before.get(c, 0) for c in self.cards.equities), self.total
        )

    def later_faults(self) -> dict[str, Any]:
        held, preflop, can_fold = self.held, not self.board, not self.chips.is_call
        has_hands = any(held.hand_weights) or held.shares or held.by_combo or any(self.overrides[0].values())
        by_strength_alone = self.typed_calls and self.by_strength and not self.called.count
        return {
            "strengths_preflop": preflop
            and (held.has_strengths or (self.typed_calls and self.called.has_strengths)),
            "calls_preflop": preflop and by_strength_alone and can_fold,
            "typical_preflop": preflop and self.is_typical and not self.calls_unused and can_fold,
            "no_range": not self.weights and not has_hands,
            "blocked": self.as_typed.keys().isdisjoint(self.cards.equities),
            "narrowed_away": not self.weights,
        }

    def if_usable(self, cells: list[Any], size: int = 0) -> list[Any]:
        """For the range, or for a size's calls."""
        return cells if (self.is_text_usable if size else self.is_usable) else [ANY] * len(cells)

    def workings(self, combos: Sequence[Combo]) -> Values:
        """`combos` are in the order of the Combos tab."""
        live, rules = self.cards.equities, self.cards.rules
        columns = {
            "held": self.as_typed,
            "won": {combo: weight * live[combo] for combo, weight in self.weights.items()},
            "range": self.weights,
        }
        expected = {
            f"combo_{key}": self.if_usable([own.get(c, 0.0) for c in combos]) for key, own in columns.items()
        }
        problems = TODAY.problems["range"]
        flags = {
            f"range_check_{key}": problems.number(problems.first(own)) for key, own in self._checks.items()
        }
        flags |= {
            "call_weights_used": self.matrix.matrix_used,
            "calls_unused": self.calls_unused,
            "bets_is_huge": is_unmeasured_wager(self.chips.given),
            "calls_are_typical": self.is_typical,
            "range_overrides": self.override_count,
            "range_lacks_bets_with": self.lacks_bets_with,
            "range_bets_all": self.bets_all if self.is_usable else ANY,
            "damage_combos": int(
                any(part.is_error(value) for name in OVERRIDES for value in self.values[name])
            ),
        }
        matrix = self.matrix.hand_weights if self.matrix.matrix_used else [0] * len(hand_classes(rules))
        expected |= (
            self.held.workings("range") | self.called.workings("call") | {"call_matrix_weight": matrix}
        )
        for own in self.line:
            expected |= own.workings()
        return self.in_use.workings() | self.chips.workings() | expected | singles(flags)


def _is_typed(cells: Sequence[Any]) -> bool:
    return any(cell is not None for cell in cells)
