"""Which of hero's hands to bluff: the studies of a whole range, by hand, by strength and in order."""

from collections.abc import Iterable, Sequence
from math import floor, fsum
from typing import NamedTuple

from foldequity.core.choice import FOLDS_DOUBT
from foldequity.equity.cards import Combo, hand_name, matrix_cell, with_symbols
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Deal
from foldequity.equity.strength import DRAWS
from foldequity.study.results import Advice, HandStudy
from foldequity.study.whole_range import DealtRange, Row

# What a hand does. Two are for a check or call that cannot be ranked against an all-in.
PLAYS = ("bet", "bet_or_passive", "passive", "passive_or_fold", "fold")
LETTERS = {"bet": "B", "raise": "R", "all_in": "J", "check": "X", "call": "C", "fold": "F"}
WEAK = ("weak pair", "ace high", "nothing")
VALUE = 0.5  # the equity when called from which a hand with no draw bets for value
DIFFERENT = 0.05  # in folds needed, between two combos of one hand
LISTED = 20  # of the best bluffs
_ROUNDING = 1e-9


def strength_of(deal: Deal, combo: Combo) -> str:
    """The one that it is counted under. A weak hand goes by its best draw."""
    made, *draws = deal.strengths[combo]
    return draws[0] if draws and made in WEAK else made


def combos_in_words(combos: Weights) -> str:
    """
    >>> combos_in_words({(47, 43): 1, (46, 42): 1, (45, 41): 1})
    'K♠Q♠ +2'
    """
    names = [with_symbols(combo).replace(" ", "") for combo in combos]
    return " ".join(names) if len(names) < 3 else f"{names[0]} +{len(names) - 1}"


def mark_of(combos: Weights) -> str:
    """For a hand whose other combos differ from these: the suit of a single suited one, or else a star.

    >>> mark_of({(46, 42): 1}), mark_of({(46, 41): 1})
    ('♥', '*')
    """
    (high, low), *others = combos
    return "*" if others or high % 4 != low % 4 else with_symbols((high,))[-1]


class Played(NamedTuple):
    """One row of hero's range, studied."""

    combos: Weights
    study: HandStudy
    advice: Advice
    strength: str

    @property
    def hand(self) -> str:
        return hand_name(*matrix_cell(self.study.inputs.deal.hero))

    @property
    def weight(self) -> float:
        return fsum(self.combos.values())

    @property
    def folds(self) -> float:
        return self.study.callers[0].odds.folds

    @property
    def equity(self) -> float:
        """When called; or, if nobody calls, against the whole range."""
        return float(self.study.callers[0].figures.equity or 0)

    @property
    def needed(self) -> float:
        """The higher of its two thresholds; none if nobody calls."""
        results = self.advice.lead.results
        both = (results.folds_needed or 0, results.folds_needed_vs_passive or 0)
        return float(max(both)) if self.advice.lead.is_called else 0.0

    @property
    def gain(self) -> float:
        return self.advice.lead.margin

    @property
    def play(self) -> str:
        advice = self.advice
        first = advice.advised[0]
        play = "fold" if first.kind == "fold" else "passive" if first is advice.passive else "bet"
        if not advice.is_open:
            return play
        return "passive_or_fold" if play == "fold" else "bet_or_passive"

    @property
    def is_safe(self) -> bool:
        """It bets, and still would after an ordinary error in villain's folds."""
        return self.play == "bet" and self.needed <= max(self.folds - FOLDS_DOUBT, 0) + _ROUNDING

    @property
    def is_value(self) -> bool:
        return self.strength not in DRAWS and self.equity >= VALUE - _ROUNDING

    @property
    def is_bluff(self) -> bool:
        return not self.is_value and self.strength in (*WEAK, *DRAWS)

    @property
    def order(self) -> tuple[int, int]:
        """By the folds needed, and then the gain. Each is rounded where no exact figure lies."""
        gain = self.gain / float(self.advice.lead.results.pot_now)
        return floor(1000 * self.needed + 1 / 7), -max(-4999, min(4999, floor(1000 * gain + 1 / 7)))

    def differs_from(self, other: "Played") -> bool:
        is_far = abs(self.needed - other.needed) > DIFFERENT + _ROUNDING
        return is_far or (self.play, self.is_value) != (other.play, other.is_value)


def in_order(dealt: DealtRange) -> DealtRange:
    """With the rows of each hand together, and within it those of each strength."""

    def place(row: Row) -> tuple[object, ...]:
        combo = next(iter(row.combos))
        return matrix_cell(combo), strength_of(dealt.hand.deal, combo)

    return DealtRange(dealt.hand, dealt.street, sorted(dealt.rows, key=place))


class Bluffs:
    """Hero's whole range in one spot."""

    def __init__(self, studies: Iterable[tuple[Row, HandStudy]]) -> None:
        self.rows = [
            Played(row.combos, study, study.advice, strength_of(study.inputs.deal, study.inputs.deal.hero))
            for row, study in studies
            if study.advice
        ]
        self._best_first = sorted(self.rows, key=lambda row: row.order)

    def share_that(self, play: str) -> float:
        return mean(self.rows, [row.play == play for row in self.rows])

    @property
    def by_hand(self) -> dict[str, tuple[Played, bool]]:
        """Each hand's best row, and whether another of its rows differs."""
        best: dict[str, Played] = {}
        differing = {row.hand for row in self._best_first if row.differs_from(best.setdefault(row.hand, row))}
        return {hand: (row, hand in differing) for hand, row in best.items()}

    @property
    def best(self) -> list[Played]:
        """The draws and weak hands that need the fewest folds. A hand stands once for each strength."""
        found: dict[tuple[str, str], Played] = {}
        for row in (row for row in self._best_first if row.is_bluff):
            found.setdefault((row.hand, row.strength), row)
        return list(found.values())[:LISTED]


def mean(rows: Sequence[Played], figures: Iterable[float]) -> float:
    """Of a figure for each row, by their weights."""
    weights = [row.weight for row in rows]
    return fsum(weight * figure for weight, figure in zip(weights, figures, strict=True)) / fsum(weights)


def needed_together(rows: Sequence[Played]) -> float:
    """The folds at which betting them all gains nothing. A mean of their own may contradict the gain."""
    folds, gain = mean(rows, (row.folds for row in rows)), mean(rows, (row.gain for row in rows))
    ev = mean(rows, (float(row.advice.lead.results.ev or 0) for row in rows))
    results = rows[0].advice.lead.results
    lost_when_called = max(float(results.win) - ev, float(results.pot_now) / 10**4)
    return min(max(folds - gain * (1 - folds) / lost_when_called, 0), 1) if folds < 1 - _ROUNDING else 0.0
