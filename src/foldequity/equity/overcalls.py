"""What a second caller changes, in one shover's game. No third player calls.

Each figure is a correction to the game in which the first caller ends the action. A player who passes up an
overcall is taken to do so as often whatever the others hold.
"""

from itertools import combinations

import numpy as np

from foldequity.core.seats import Seats
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.scoring import Floats
from foldequity.equity.three_way import ORDERS, three_ways

# For each order of shover, caller and overcaller: the same one, with the caller named first.
_CALLER_FIRST = [ORDERS.index((caller, shover, over)) for shover, caller, over in ORDERS]


class Overcalls:
    """Arrays go by caller, then overcaller, both counted from the seat after the shover."""

    def __init__(self, seats: Seats, shover: int, heads_up: Floats, rules: Rules) -> None:
        """`heads_up` has every seat's worth, by caller and by whether the shover wins, ties or loses."""
        self._table, self._first = three_ways(rules), shover + 1
        self._sizes = np.array([len(combos) for combos in hand_classes(rules).values()])
        self._dealt = self._sizes / self._sizes.sum()
        left = len(rules.deck) - 2
        self._deals = (
            left * (left - 1) * (left - 2) * (left - 3) / 4
        )  # of two more hands, beside the shover's
        count = len(heads_up)
        self.can = np.triu(np.ones((count, count)), 1)
        self._changes = np.zeros((count, count, len(ORDERS), len(seats.stacks)))  # by order and seat
        for caller, over in combinations(range(count), 2):
            live = (shover, self._first + caller, self._first + over)
            for number, places in enumerate(ORDERS):
                stacks = seats.after_showdown(*(live[places.index(place)] for place in range(3)))
                before = heads_up[caller, 0 if places[0] < places[1] else 2]
                self._changes[caller, over, number] = seats.worths_of_three(stacks, *live) - before

    def _turns(self, overcalls: Floats) -> tuple[Floats, Floats]:
        """That each overcaller folds; and that the action gets to that seat."""
        folds = 1 - overcalls @ self._dealt * self.can
        before = np.hstack([np.ones((len(folds), 1)), folds[:, :-1]])
        return folds, np.cumprod(before, axis=1) * self.can

    def worths(self, calls: Floats, overcalls: Floats) -> Floats:
        """By caller, the shover's hand and seat: what overcalls add, once the action gets to that caller."""
        table, reach = self._table, self._turns(overcalls)[1]
        given = table.given(table.of(calls[:-1] * self._sizes))[:, _CALLER_FIRST]
        chances = given @ table.of(overcalls[:-1] * self._sizes).swapaxes(1, 2)[:, None]
        changes = (self._changes * reach[:, :, None, None])[:-1].swapaxes(1, 2)
        added = table.patterns @ (chances @ changes).sum(axis=1) / self._deals
        return np.concatenate([added, 0 * added[:1]])  # nobody is behind the last caller

    def gains(self, shoves: Floats, called: Floats, overcalls: Floats) -> tuple[Floats, Floats]:
        """By hand: what overcalls add to each call; and each overcall's gain, once the action gets there.

        `shoves` has for each caller the chance that each hand has shoved, and that the action has got there.
        `called` are the calls that an overcaller answers.
        """
        table, (folds, reach) = self._table, self._turns(overcalls)
        count = len(called)
        given = table.given(table.of(shoves)) / self._deals
        behind = table.of(overcalls * self._sizes)
        seats = self._first + np.arange(count)

        chances = given @ behind.swapaxes(1, 2)[:, None]  # by caller, order, pattern and overcaller
        stakes = self._changes[np.arange(count), :, :, seats] * reach[:, :, None]
        for_calls = np.einsum("copk,cko->cp", chances, stakes) @ table.patterns.T * self._sizes

        chances = (table.of(called * self._sizes)[:, None, None] @ given)[
            :, :, 0
        ]  # by caller, order and pattern
        stakes = np.einsum("ckok->cko", self._changes[..., self._first :])
        for_overcalls = stakes @ chances @ table.patterns.T * self._sizes
        # By folding, an overcaller leaves room for the next.
        each = np.einsum("cko,ckos->cks", behind @ chances.swapaxes(1, 2), self._changes)
        later = np.zeros_like(each[:, 0])
        for over in reversed(range(count)):
            for_overcalls[:, over] -= np.outer(later[:, seats[over]], self._dealt)
            later = each[:, over] + folds[:, over, None] * later
        return for_calls, for_overcalls * self.can[:, :, None]

    def reach(self, overcalls: Floats) -> Floats:
        return self._turns(overcalls)[1]
