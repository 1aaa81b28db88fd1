"""Villain's range by strength, and which strength would soonest reverse a bet."""

from math import fsum
from typing import NamedTuple

from foldequity.equity.cards import Combo
from foldequity.equity.strength import strength_rows
from foldequity.study.results import HandStudy, Priced
from foldequity.study.trust import Reversal, Swing, soonest_reversal


class Strength(NamedTuple):
    members: list[Combo]
    combos: float  # their weight
    equity: float  # hero's, against them

    def share_of(self, weights: dict[Combo, float]) -> float:
        """The share of it that is among these weights, such as a size's callers."""
        return fsum(weights[combo] for combo in self.members) / self.combos


def by_strength(hand: HandStudy) -> dict[str, Strength]:
    """Each made hand and draw that villain holds. A draw also counts under its made hand."""
    strengths = hand.inputs.deal.strengths
    members: dict[str, list[Combo]] = {name: [] for name in strength_rows(hand.inputs.deal.rules.game)}
    for combo in hand.weights:
        for name in strengths.get(combo, ()):
            members[name].append(combo)
    return {name: group_of(hand, combos) for name, combos in members.items() if combos}


def group_of(hand: HandStudy, combos: list[Combo]) -> Strength:
    """For some of the combos that villain holds."""
    total = fsum(hand.weights[combo] for combo in combos)
    return Strength(
        combos, total, fsum(hand.weights[combo] * hand.equities[combo] for combo in combos) / total
    )


def swings_of(hand: HandStudy, size: Priced) -> dict[str, Swing]:
    """What the bet would make if all of a strength called, or all of it folded."""
    return {name: size.bet.swing_of(strength.members) for name, strength in by_strength(hand).items()}


def reversal_of(hand: HandStudy, size: Priced) -> Reversal | None:
    return soonest_reversal(swings_of(hand, size), size.margin, float(size.stakes.tie))
