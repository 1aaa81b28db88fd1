"""Which action is best, and which are too close to it to tell apart."""

from collections.abc import Sequence
from typing import NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.betting import Betting
from foldequity.core.problems import Number
from foldequity.core.stakes import Stakes

CLOSE = 0.05  # of the pot now: about the estimate's error
LARGE = 3  # pots
LEVEL = 0.005  # a gain under this would be shown as 0.00
ACTION_KINDS = ("fold", "check", "call", "bet", "raise", "all_in")


class Action(NamedTuple):
    kind: str  # one of ACTION_KINDS
    ev: Number
    wager: Number = 0


class Choice(NamedTuple):
    best: Action
    next_best: Action
    close: list[Action]  # besides the best


def first_of_the_best(evs: Sequence[Number | None], tie: Number) -> int | None:
    """The place of the highest EV. A tie goes to the one that stands first, and None is passed over."""
    known = {place: ev for place, ev in enumerate(evs) if ev is not None}
    return next((place for place, ev in known.items() if ev >= max(known.values()) - tie), None)


def choose(actions: Sequence[Action], pot_now: Number, tie: Number, is_estimated: bool) -> Choice:
    """The best of two or more actions, and those close to it. Those that risk least come first."""
    others = list(actions)
    best = others.pop(first_of_the_best([action.ev for action in others], tie) or 0)
    close = [action for action in others if is_estimated and best.ev - action.ev <= CLOSE * pot_now + tie]
    return Choice(best, others[first_of_the_best([action.ev for action in others], tie) or 0], close)


def can_be_ranked(size: float, smallest: float, betting: Betting) -> bool:
    """Sizes are in pots. At a showdown, only a huge bet seems to get all the chips in."""
    is_flattered = betting.is_checked_down and betting.streets > 0
    return not (is_flattered and exceeds(size, float(LARGE)) and exceeds(size, smallest))


def folds_help(stakes: Stakes, to_beat: Number) -> bool:
    """Later bets can make a check worth more than the pot. Then a bet gains nothing by a fold."""
    return stakes.win >= to_beat - stakes.tie
