"""Which action is best, and which are too close to it to tell apart."""

from collections.abc import Sequence
from typing import NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.betting import Betting
from foldequity.core.problems import Number
from foldequity.core.results import Results
from foldequity.core.spot import SoundSpot
from foldequity.core.stakes import Stakes

# An action is close to the best within the largest of these.
CLOSE, CLOSE_OF_BEST = 0.05, 0.1  # of the pot now, and of the best EV
FOLDS_DOUBT, RIVER_DOUBT = (
    0.05,
    0.08,
)  # what so many more folds are worth to a bet, or more equity to a river call
LARGE = 3  # pots
LEVEL = 0.005  # a gain under this would be shown as 0.00
NO_EQUITY = 1e-9
ACTION_KINDS = ("fold", "check", "call", "bet", "raise", "all_in")


class Action(NamedTuple):
    kind: str  # one of ACTION_KINDS
    ev: Number
    wager: Number = 0
    doubt: Number = 0  # what an ordinary error in the read would change its EV by
    then: str = ""  # fold, call or raise: the answer to a bet after this check, or a raise of this bet


class Choice(NamedTuple):
    best: Action
    next_best: Action
    close: list[Action]  # besides the best


def first_of_the_best(evs: Sequence[Number | None], tie: Number) -> int | None:
    """The place of the highest EV. A tie goes to the one that stands first, and None is passed over."""
    known = {place: ev for place, ev in enumerate(evs) if ev is not None}
    return next((place for place, ev in known.items() if ev >= max(known.values()) - tie), None)


def passive_action(spot: SoundSpot, results: Results, is_river: bool) -> Action:
    doubt = RIVER_DOUBT * results.level_pot if is_river and spot.passive_action == "call" else 0
    return Action(spot.passive_action, results.ev_passive, doubt=doubt)


def bet_action(spot: SoundSpot, results: Results) -> Action:
    doubt = FOLDS_DOUBT * abs(float(results.win - results.ev_called)) * (spot.folds != 1)
    return Action(spot.bet_kind, results.ev or 0, results.matched, doubt)


def is_close(best: Action, other: Action, stakes: Stakes) -> bool:
    pot_now = stakes.level_pot - stakes.to_call  # without any of villain's wager that hero cannot call
    return best.ev - other.ev <= stakes.tie + max(
        CLOSE * pot_now, CLOSE_OF_BEST * best.ev, best.doubt, other.doubt
    )


def choose(actions: Sequence[Action], stakes: Stakes, is_estimated: bool) -> Choice:
    """The best of two or more actions, and those close to it. Those that risk least come first."""
    others = list(actions)
    best = others.pop(first_of_the_best([action.ev for action in others], stakes.tie) or 0)
    close = [action for action in others if is_estimated and is_close(best, action, stakes)]
    return Choice(best, others[first_of_the_best([action.ev for action in others], stakes.tie) or 0], close)


def must_keep(stakes: Stakes, equity: Number, to_beat: Number) -> Number | None:
    """The share of its equity that a check or call must win, to make more than `to_beat` and than a fold.

    Against an all-in, that is all that can be said of one that is valued as if checked down. None where no
    such doubt is left: it has no equity to keep, or any will do.
    """
    needed = stakes.passive_equity_worth(max(to_beat, 0))
    return needed / equity if min(equity, needed) > NO_EQUITY else None


def differs(share_won: Number, equity: Number) -> bool:
    """Whether later bets change an equity by enough to be worth saying."""
    return abs(float(share_won - equity)) >= LEVEL


def can_be_ranked(size: float, smallest: float, betting: Betting) -> bool:
    """Sizes are in pots. At a showdown, only a huge bet seems to get all the chips in."""
    is_flattered = betting.is_checked_down and betting.streets > 0
    return not (is_flattered and exceeds(size, float(LARGE)) and exceeds(size, smallest))


def folds_help(stakes: Stakes, to_beat: Number) -> bool:
    """Later bets can make a check worth more than the pot. Then a bet gains nothing by a fold."""
    return stakes.win >= to_beat - stakes.tie
