"""The study of every combo in hero's range.

A read treats the combos of one class alike, and each figure is a sum over them. So once the cards are dealt,
villain's range comes down to a few groups, and `study`'s own steps weigh those in place of his combos.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from foldequity.equity.cards import hand_name, matrix_cell
from foldequity.equity.notation import Weights
from foldequity.equity.postflop import can_come, equity_table
from foldequity.equity.scoring import Floats
from foldequity.pool.going_on import Narrowing, Street, by_class, narrowing
from foldequity.study.hand import NothingLeft, advice_of, callers_of, typical_calls, villains_range
from foldequity.study.inputs import HandInputs
from foldequity.study.results import HandStudy

DIGITS = 8  # that are kept of each sum, so that a workbook can hold many

Group = tuple[int, int]  # a class; and 1 for the part of it that a typed read has call, or 0 for the rest


class NoFigure(Exception):
    """Typical does not reach the bet. The argument says why."""


class Row(NamedTuple):
    """Some of hero's combos, which are of one hand and fare alike."""

    combos: Weights
    live: tuple[float, ...]  # for each group: the weight that these cards leave
    won: tuple[float, ...]  # the same × hero's equity


@dataclass(frozen=True, kw_only=True)
class _StreetOfGroups(Street):
    @cached_property
    def classes(self) -> Mapping[Group, int]:
        return {group: group[0] for group in self.weights}


@dataclass(frozen=True)
class DealtRange:
    """What the cards, the ranges and the earlier streets settle. Chips, position and read may change."""

    hand: HandInputs  # but for its hero
    street: Street  # whose weights are by group, as it starts
    rows: list[Row]

    def studies(self, hand: HandInputs) -> Iterator[tuple[Row, HandStudy]]:
        """Each row that leaves villain a hand, with these chips and this read. Other calls must be strengths.

        Raises:
            NoFigure, NothingLeft, Unmeasured: As `study` would find for every combo.
        """
        now = narrowing(
            replace(self.street, in_position=hand.in_position, table=hand.table), hand.line[-1], 2
        )
        if not any(now.left.values()):
            raise NothingLeft(was_narrowed=True)
        calling = self._calling(hand, now)
        left = {group: now.shares[group[0]] if now.shares else 1.0 for group in now.left}
        for row in self.rows:
            sums = [each for each in zip(left, row.live, row.won, strict=True) if each[1] * left[each[0]]]
            if not sums:
                continue
            weights = {group: live * left[group] for group, live, _ in sums}
            found = HandStudy(
                inputs=replace(hand, deal=replace(hand.deal, hero=next(iter(row.combos)))),
                as_typed=self.street.weights,
                narrowed=[now],
                weights=weights,
                equities={group: won / live for group, live, won in sums},
                callers=(),
                advice=None,
            )
            callers = callers_of(found, {group: weight * calling[group] for group, weight in weights.items()})
            found = replace(found, callers=(callers,))
            yield row, replace(found, advice=advice_of(found))

    def _calling(self, hand: HandInputs, now: Narrowing) -> Mapping[Group, float]:
        """The share of each group that goes on."""
        if hand.calls is None:
            shares, lacks = typical_calls(hand, now, hand.sizes[0])
            if shares is None:
                raise NoFigure(lacks)
        elif hand.calls is self.hand.calls:
            return {group: group[1] for group in now.left}
        else:
            shares = by_class(hand.calls.shares, hand.deal.rules.game)
        return {group: shares[group[0]] for group in now.left}


def deal_range(hand: HandInputs, heroes: Weights) -> DealtRange:
    """Deals each of `heroes` against villain's range. The hand's own hero must block nothing but the board.

    Raises:
        NothingLeft: If no combo of villain's range reaches this street.
        Unmeasured: If the table has no folds for a bet that he called or raised.
    """
    deal = hand.deal
    as_typed, line = villains_range(hand)
    street = line[-1].street
    if not (held := deal.live(street.weights)):
        raise NothingLeft(was_narrowed=bool(deal.live(as_typed)))
    calls = deal.callers(as_typed, held, hand.calls, {}) if hand.calls else dict.fromkeys(held, 0.0)
    parts = [
        (place, (street.classes[combo], is_calling), weight)
        for place, combo in enumerate(held)
        for is_calling, weight in enumerate((held[combo] - calls[combo], calls[combo]))
        if weight > 0
    ]
    groups = sorted({group for _, group, _ in parts})
    shares = np.zeros((len(held), len(groups)))
    for place, group, weight in parts:
        shares[place, groups.index(group)] = weight

    is_live = can_come(np.array(list(heroes)), np.array(list(held)))
    won = is_live * equity_table(list(heroes), deal.board, list(held), deal.rules)
    alike: dict[tuple[object, ...], Row] = {}
    for hero, *sums in zip(heroes, _rounded(is_live @ shares), _rounded(won @ shares), strict=True):
        if any(sums[0]):
            key = hand_name(*matrix_cell(hero)), deal.strengths[hero], *sums
            alike.setdefault(key, Row({}, *sums)).combos[hero] = heroes[hero]
    by_group = _StreetOfGroups(
        deal=deal,
        cards=street.cards,
        weights=dict(zip(groups, shares.sum(axis=0).tolist(), strict=True)),
        aggressor=street.aggressor,
        in_position=street.in_position,
        table=street.table,
    )
    return DealtRange(hand, by_group, list(alike.values()))


def _rounded(sums: Floats) -> list[tuple[float, ...]]:
    return [tuple(float(f"{figure:.{DIGITS}g}") for figure in row) for row in sums.tolist()]
