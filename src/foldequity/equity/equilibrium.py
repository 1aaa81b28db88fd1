"""Push or fold, solved: each seat, first in, shoves or folds, and the seats behind call, overcall or fold.

A seat's worth of folding is the solved game behind it, so the seats are solved from the last but one,
backward. Each is played over and over by predictive regret matching (PCFR+), until nobody could gain more
than a little. Every hand goes in once in 100,000 times at least, so that a call that is never reached is
still a best reply.
"""

from typing import NamedTuple

import numpy as np

from foldequity.common.progress import working
from foldequity.core.seats import Seats
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.matchups import matchups
from foldequity.equity.overcalls import Overcalls
from foldequity.equity.scoring import Floats

MOST_ROUNDS = 4_000
_USUAL_ROUNDS = 300  # hands near zero go on settling after the gap is small enough
_ROUNDS_AT_ONCE = 50
# Every hand is taken to go in at least this often. So a call that is never reached is still a best reply,
# to any two cards, and no empty threat.
_SLIP = 1e-5


class Play(NamedTuple):
    """How often each hand puts the chips in."""

    shoves: Floats
    calls: Floats  # a row for each seat behind
    overcalls: Floats  # by the seat that has called, and the seat that follows; 0 where it cannot


class Turn(NamedTuple):
    """One seat's, when all before it have folded."""

    play: Play
    worths: Floats  # every seat's, before the cards are dealt
    gaps: Floats  # what each seat could gain from here on, by playing otherwise


class _Learner:
    """For each hand, how often to put the chips in."""

    def __init__(self, *shape: int) -> None:
        self.now, self._sum, self._weight = np.full(shape, 0.5), np.zeros(shape), 0.0
        self._regrets = np.zeros((2, *shape))  # at not having gone in, and at not having folded

    def learn(self, gains: Floats, weight: float) -> None:
        latest = np.array([gains * (1 - self.now), -gains * self.now])
        self._regrets = np.maximum(self._regrets + latest, 0)
        going_in, folding = np.maximum(self._regrets + latest, 0)  # as if the next round were the same
        self.now = np.divide(going_in, going_in + folding, out=self.now, where=going_in + folding > 0)
        self._sum += weight * self.now
        self._weight += weight

    @property
    def average(self) -> Floats:
        return self._sum / self._weight


class _Replies(NamedTuple):
    """The gain of each hand's call and overcall once the action gets there, and how often it does."""

    calls: Floats
    overcalls: Floats
    to_calls: Floats
    to_overcalls: Floats


class _Game:
    """One shover against the seats behind."""

    def __init__(self, seats: Seats, shover: int, folded: Floats, rules: Rules, overcalls: bool) -> None:
        table, self.shover, self.folded = matchups(rules), shover, folded
        self.callers = range(shover + 1, len(seats.stacks))
        sizes = np.array([len(combos) for combos in hand_classes(rules).values()])
        self.dealt = sizes / sizes.sum()
        meets, wins = table.combos / table.combos[0].sum(), table.equities - table.ties / 2
        # By the shover's result, the shover's hand and a caller's: the chance of that hand and that result.
        self._results = meets * np.array([wins, table.ties, 1 - wins - table.ties])
        self._meets = meets
        self._steal = np.array(seats.worths(seats.after_steal(shover)))
        # By caller, result and seat.
        self._ends = np.array(
            [
                [seats.worths(seats.after_call(shover, seat, share)) for share in (1, 0.5, 0)]
                for seat in self.callers
            ]
        )
        self.over = (
            Overcalls(seats, shover, self._ends, rules) if overcalls and len(self.callers) > 1 else None
        )

    def worths(self, play: Play) -> tuple[Floats, Floats]:
        """By the shover's hand: every seat's worth as the action gets to each caller, and its chance."""
        results = (self._results @ play.calls.T).T  # by caller, hand and result
        called, folds = results @ self._ends, 1 - results.sum(axis=2)
        if self.over:
            called += self.over.worths(play.calls, play.overcalls)
        worths = [np.broadcast_to(self._steal, called.shape[1:])]
        for place in reversed(range(len(called))):
            worths.append(called[place] + folds[place, :, None] * worths[-1])
        reach = np.cumprod([np.ones(len(self.dealt)), *np.maximum(folds[:-1], _SLIP)], axis=0)
        return np.array(worths[::-1]), reach

    def shove_gains(self, worths: Floats) -> Floats:
        gains: Floats = self.dealt * (worths[0, :, self.shover] - self.folded[self.shover])
        return gains

    def replies(self, play: Play, worths: Floats, reach: Floats) -> _Replies:
        shoves = self.dealt * np.maximum(play.shoves, _SLIP) * reach
        to_calls = shoves.sum(axis=1)
        shoves /= to_calls[:, None]
        places = np.arange(len(self.callers))
        ends, folded = self._ends[places, :, self.callers], worths[places + 1, :, self.callers]
        calls = ((ends.T[:, :, None] - folded) * shoves @ self._results).sum(axis=0)
        if not self.over:
            return _Replies(calls, 0 * play.overcalls, to_calls, 0 * play.overcalls[:, :, 0])
        called = np.maximum(play.calls, _SLIP)
        chances = (shoves @ self._meets * called).sum(axis=1)
        added, overcalls = self.over.gains(shoves, called / chances[:, None], play.overcalls)
        to_overcalls = (to_calls * chances)[:, None] * self.over.reach(play.overcalls)
        return _Replies(calls + added, overcalls, to_calls, to_overcalls)

    def gaps(self, play: Play) -> tuple[Floats, float]:
        """What the best reply would gain the shover and each caller; and the most for a call that is due."""

        def gap(gains: Floats, chosen: Floats) -> Floats:
            found: Floats = (np.maximum(gains, 0) - gains * chosen).sum(axis=-1)
            return found

        worths, reach = self.worths(play)
        replies = self.replies(play, worths, reach)
        calls, overcalls = gap(replies.calls, play.calls), gap(replies.overcalls, play.overcalls)
        behind = calls * replies.to_calls + (overcalls * replies.to_overcalls).sum(axis=0)
        return np.array([gap(self.shove_gains(worths), play.shoves), *behind]), max(
            calls.max(), overcalls.max()
        )


def solve_table(seats: Seats, rules: Rules, gap: float, *, overcalls: bool) -> list[Turn]:
    """A turn for each seat but the last. It stops once nobody could gain `gap`, or at MOST_ROUNDS."""
    count = len(seats.stacks)
    worths, gaps, turns = np.array(seats.worths(seats.after_steal(count - 1))), np.zeros(count), []
    with working("Solving each seat", count - 1) as advance:
        for shover in reversed(range(count - 1)):
            game = _Game(seats, shover, worths, rules, overcalls)
            play, own_gaps = _solved(game, gap / (count - 1))  # the last seat has a part in every turn
            folds = 1 - game.dealt @ play.shoves
            worths = (game.dealt * play.shoves) @ game.worths(play)[0][0] + folds * worths
            gaps = np.concatenate([np.zeros(shover), own_gaps]) + folds * gaps
            turns.append(Turn(play, worths, gaps))
            advance()
    return turns[::-1]


def _solved(game: _Game, gap: float) -> tuple[Play, Floats]:
    hands, count = len(game.dealt), len(game.callers)
    can = game.over.can[:, :, None] if game.over else np.zeros((count, count, 1))
    shoves, calls, overcalls = _Learner(hands), _Learner(count, hands), _Learner(count, count, hands)
    reluctance = game.dealt * gap / 10**4  # so that a player with nothing to gain by a call folds
    for number in range(1, MOST_ROUNDS + 1):
        play = Play(shoves.now, calls.now, overcalls.now)
        worths, reach = game.worths(play)
        shoves.learn(game.shove_gains(worths), number**3)
        replies = game.replies(play._replace(shoves=shoves.now), worths, reach)
        calls.learn(replies.calls - reluctance, number**3)
        overcalls.learn(replies.overcalls - reluctance, number**3)
        if number % _ROUNDS_AT_ONCE == 0:
            play = Play(shoves.average, calls.average, overcalls.average * can)
            gaps, once_reached = game.gaps(play)
            if max(gaps.max(), once_reached / 100) <= (gap if number >= _USUAL_ROUNDS else gap / 100):
                break
    return play, gaps
