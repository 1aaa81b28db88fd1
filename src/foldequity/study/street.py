"""This street, played out: villain may raise hero's bet, or bet after hero's check."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import fsum
from typing import NamedTuple

from foldequity.core.betting import HIS_BET, RAISE_SIZE, Betting
from foldequity.core.choice import first_of_the_best
from foldequity.core.lines import RAISE, VILLAIN
from foldequity.core.problems import Number
from foldequity.core.results import spot_stakes
from foldequity.core.spot import SoundSpot
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Weights
from foldequity.pool.going_on import Street, rest_of, times
from foldequity.pool.typical import typical_for

ANSWERS = ("fold", "call", "raise")  # a tie goes to the first
ANSWER_TIE = 1e-9  # of the pot


class Group(NamedTuple):
    """Some of villain's combos."""

    combos: float = 0
    won: float = 0  # their number × hero's equity against them

    @classmethod
    def of(cls, weights: Weights, equities: Mapping[Combo, float]) -> "Group":
        return cls(
            fsum(weights.values()), fsum(weight * equities[combo] for combo, weight in weights.items())
        )

    @property
    def equity(self) -> float:
        return self.won / self.combos if self.combos > 0 else 0.0


class Reply(NamedTuple):
    """Villain's bet after a check, or his raise, and hero's best answer to it."""

    weights: Weights  # of the combos that make it
    answer: str
    ev: Number  # hero's, when it comes

    @property
    def combos(self) -> float:
        return fsum(self.weights.values())


@dataclass(frozen=True)
class PlayedOut:
    """What may follow a first bet or a check. Villain's bets and raises are typical, whatever calls."""

    street: Street
    betting: Betting
    equities: Mapping[Combo, float]

    def raise_of(self, spot: SoundSpot, callers: Weights) -> Reply | None:
        """`callers` are all who go on against the spot's bet. An all-in and a raise are not raised."""
        if not self.betting.is_played_out or spot.bet_kind != "bet" or not any(callers.values()):
            return None
        raisers = self.street.part_of(callers, self.street.raises(float(spot.wager / spot.pot)))
        called = self._ev_called(replace(spot, bet=_raised(spot.pot, spot.wager)), raisers)
        return _best(raisers, [-spot.wager, called], spot)

    def bet_after_check(self, spot: SoundSpot, weights: Weights) -> Reply | None:
        """None if the check ends the street. Hero raises only the aggressor."""
        if not self.betting.is_played_out or self.betting.in_position or spot.villain_in:
            return None
        bettors = self.street.part_of(weights, self.street.bets)
        bet = replace(spot, bet=HIS_BET[self.betting.streets] * spot.pot)
        evs = [0, self._ev_called(bet, bettors)]
        if self.street.aggressor == VILLAIN and bet.bet_kind != "all_in":
            raised = _raised(spot.pot, bet.wager)
            evs += self._check_raise(
                replace(spot, villain_in=bet.wager, villain_stack=bet.left, bet=raised), bettors
            )
        return _best(bettors, evs, spot)

    def ev_of_check(self, spot: SoundSpot, weights: Weights, bet: Reply) -> Number:
        stakes, checks = spot_stakes(spot), self.street.part_of(weights, rest_of(self.street.bets))
        behind = Group.of(checks, self.equities)
        checked = stakes.ev_passive(self.betting.if_passive(stakes).share(behind.equity))
        return (behind.combos * checked + bet.combos * bet.ev) / (behind.combos + bet.combos)

    def _check_raise(self, spot: SoundSpot, bettors: Weights) -> list[Number]:
        """Its EV, unless the table has no folds for it."""
        typical = typical_for(replace(spot, street=self.street.name), self.street.table, RAISE)
        if typical.folds is None:
            return []
        goes_on = self.street.goes_on(times(self.street.held, self.street.bets), typical)
        callers = self.street.part_of(bettors, goes_on)
        called = fsum(callers.values()) / fsum(bettors.values())
        return [(1 - called) * spot_stakes(spot).win + called * self._ev_called(spot, callers)]

    def _ev_called(self, spot: SoundSpot, weights: Weights) -> Number:
        """When the street ends with the spot's bet in from both players."""
        stakes = spot_stakes(spot)
        return stakes.ev_called(
            self.betting.if_called(spot, stakes).share(Group.of(weights, self.equities).equity)
        )


def _raised(pot: Number, bet: Number) -> Number:
    return bet + RAISE_SIZE * (pot + 2 * bet)


def _best(weights: Weights, evs: list[Number], spot: SoundSpot) -> Reply:
    """`evs` are those of ANSWERS."""
    best = first_of_the_best(evs, spot.pot * ANSWER_TIE) or 0
    return Reply(weights, ANSWERS[best], evs[best])
