"""The shares in force: by strength, by class of combos, and combo by combo."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from math import exp
from typing import Any

from foldequity.core.draws import POSTFLOP, STREETS
from foldequity.document.theme import DASH
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Deal, Shares
from foldequity.equity.strength import DRAWS, strength_rows
from foldequity.formats.book import Values
from foldequity.pool.going_on import CALLED, Did, by_strength, calling_odds, typical_shares
from foldequity.verify.compare import ANY
from foldequity.verify.expect.range.narrowing import Narrowing
from foldequity.verify.expect.range.study import Study

_STEPS = 10  # toward each shift. Only where they end matters


@cache
def classes(game: str) -> list[tuple[str, ...]]:
    """Each made hand with the draws that it can have. The first is for a combo with no strength."""
    made = strength_rows(game)[: -len(DRAWS)]
    draws = product((None, *DRAWS[1:]), (None, DRAWS[0]))
    return [
        (),
        *(
            (name, *filter(None, (flush, straight)))
            for straight, flush in draws
            for name in (made[made.index("straight") + 1 :] if flush or straight else made)
        ),
    ]


def class_data(game: str) -> Values:
    rows = strength_rows(game)
    return {
        f"strength_typical_{name}": [0] * len(POSTFLOP)
        + [by_strength(name, own)[row] for row in rows for own in POSTFLOP]
        for name in ("levels", "bets", "raises")
    }


def class_numbers(deal: Deal | None, cards: int, combos: Sequence[Combo]) -> list[int]:
    """On the first `cards` of the board."""
    if not deal:
        return [0] * len(combos)
    numbers, strengths = (
        {own: n for n, own in enumerate(classes(deal.rules.game))},
        deal.strengths_with(cards),
    )
    return [numbers[strengths.get(combo, ())] for combo in combos]


class InForce:
    def __init__(self, study: Study) -> None:
        self._study, self._read, self._deal = study, study.read, study.read.cards.deal
        self._game, self._street = study.read.cards.rules.game, POSTFLOP[max(0, len(study.read.board) - 3)]
        self._rows = strength_rows(self._game)
        found = zip(self._read.line, self._read.narrowed.shares, strict=True)
        self.shares = {own.side: self._unused(own) if shares is None else shares for own, shares in found}
        self.shares |= {f"size{number}": size.shares for number, size in enumerate(study.sizes, 1)}

    def _unused(self, own: Narrowing) -> Shares:
        """The sheet has them even while they do not count."""
        if not own.verb or not self._deal:
            return own.typed_shares
        if own.verb == CALLED:
            return {}
        cards = 3 + POSTFLOP.index(own.side if own.side in STREETS else self._street)
        return typical_shares(self._deal, cards, {}, Did(own.verb))

    def expected(self, combos: Sequence[Combo]) -> Values:
        """`combos` are in the order of the Combos tab."""
        read, study, expected = self._read, self._study, Values()
        for side, shares in self.shares.items():
            by_row, by_class = self._spread(shares)
            is_a_size = side.startswith("size")
            expected[f"strength_{side}_shares"] = read.if_usable(by_row, is_a_size)
            expected[f"class_{side}_shares"] = read.if_usable(by_class, is_a_size)
        expected["strength_lead_shares"] = read.called.if_read(self._spread(read.shares[study.best])[0])
        for name, street in (*zip(STREETS, STREETS, strict=True), ("now", self._street)):
            odds = {row: exp(level) for row, level in by_strength("levels", street).items()}
            expected[f"strength_{name}_odds"], expected[f"class_{name}_odds"] = self._spread(odds)
        names = ("calls", "other1_calls", "other2_calls", "lead_calls")
        for name, size in zip(names, (*study.sizes, study.lead), strict=True):
            calls = [size.calls.get(combo, 0.0) for combo in combos]
            expected[f"combo_{name}"] = read.if_usable(calls, study.sizes.index(size))
        return expected | self._by_street(combos) | self._shifts() | self._shown()

    def _spread(self, shares: Mapping[str, float]) -> tuple[list[float], list[float]]:
        """By strength, and by class."""
        by_class = [max((shares.get(name, 0.0) for name in own), default=0.0) for own in classes(self._game)]
        return [0, *(shares.get(name, 0.0) for name in self._rows)], by_class

    def _by_street(self, combos: Sequence[Combo]) -> Values:
        read, deal, expected = self._read, self._deal, Values()
        weights = [read.as_typed.get(combo, 0.0) for combo in combos]
        for cards, own in enumerate(read.line[: len(STREETS)], 3):
            numbers = class_numbers(deal if own.narrows else None, cards, combos)
            numbers = [
                number * (combo in read.as_typed) for combo, number in zip(combos, numbers, strict=True)
            ]
            if own.narrows:
                shares = self._spread(self.shares[own.side])[1]
                weights = [weight * shares[number] for weight, number in zip(weights, numbers, strict=True)]
            expected[f"combo_{own.side}_class"] = read.if_usable(numbers)
            expected[f"combo_past_{own.side}"] = read.if_usable(weights)
            before = read.narrowed.before[cards - 3] if own.narrows and own.verb == CALLED else {}
            expected[f"class_{own.side}_weights"] = self._by_class(before, cards)
        return expected | {
            "class_now_weights": self._by_class(read.narrowed.left if read.is_typical else {}, 5)
        }

    def _by_class(self, weights: Weights, cards: int) -> list[Any]:
        sums = [0.0] * len(classes(self._game))
        for number, weight in zip(
            class_numbers(self._deal, cards, list(weights)), weights.values(), strict=True
        ):
            sums[number] += weight * (number > 0)
        return self._read.if_usable(sums)

    def _shifts(self) -> Values:
        read, expected = self._read, Values()
        wanted = {
            own.side: (cards, read.narrowed.before[cards - 3], own.folds if own.narrows else None)
            for cards, own in enumerate(read.line[: len(STREETS)], 3)
        }
        for number, size in enumerate(self._study.sizes, 1):
            wanted[f"size{number}"] = (len(read.board), read.narrowed.left, size.typical.folds)
        for name, (cards, weights, folds) in wanted.items():
            odds = calling_odds(self._deal, cards, weights, folds) if self._deal and folds is not None else 0
            expected[f"shift_{name}"] = read.if_usable([*[ANY] * (_STEPS - 1), odds])
        return expected

    def _shown(self) -> Values:
        read, study = self._read, self._study
        counts = [*(own.narrows for own in read.line), *(size["judged"] for size in study.sizes)]
        is_shown = study.is_weighed and read.board
        columns = list(zip(self.shares.values(), counts, strict=True))
        for size in range(len(read.line), len(columns)):
            columns[size] = (read.with_the_text(columns[size][0]), columns[size][1])
        cells = [
            shares.get(row, 0.0) if is_shown and own else DASH
            for row in self._rows
            for shares, own in columns
        ]
        return {"shares_in_force": cells}
