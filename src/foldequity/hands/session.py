"""A session's decisions, judged by typical play and put in order of what they seem to lose."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

from foldequity.common.errors import InputError
from foldequity.common.progress import working
from foldequity.core.choice import Action
from foldequity.core.tiny_bets import with_meant_bet
from foldequity.equity.cards import Rules
from foldequity.formats.problems import first_problem
from foldequity.hands.figures import Unmeasured, study_of
from foldequity.hands.hand import UNKNOWN, Hand
from foldequity.hands.played import Played
from foldequity.hands.row import MAX_NOTE
from foldequity.hands.stamp import STAMPED, spot_in
from foldequity.pool.table import SIZES, FoldTable
from foldequity.pool.typical import is_unmeasured_wager
from foldequity.study.results import HandStudy

_PER_WORKER, _MOST_WORKERS = 150, 8  # fewer decisions do not pay for starting a process
_TYPE_THE_BETS = f"Type what he bets with, and the hands that call in place of the {UNKNOWN}"
_TYPE_THE_CALLS = f"Type the hands that call in place of the {UNKNOWN}"


class Judged(NamedTuple):
    played: Played
    best: Action | None = None  # None where there is no verdict
    loss: float = 0  # in big blinds
    is_close: bool = False

    @property
    def is_mistake(self) -> bool:
        return self.loss > 0 and not self.is_close

    @property
    def in_words(self) -> str:
        if not self.best:
            return f"No verdict. {self.played.beyond}"
        if not self.loss:
            return "That seems best. It is close." if self.is_close else "That seems best."
        better = {"all_in": "Going all in", "raise": "Raising", "bet": "Betting"}.get(
            self.best.kind, f"{self.best.kind.capitalize()}ing"
        )
        return f"{'Close. ' if self.is_close else ''}{better} seems {self.loss:.2f} BB better."

    @property
    def hand(self) -> Hand:
        """The decision as a row of Hands. Its figures are left for the workbook, which has the folds."""
        notes = f"{self.played.outcome} {self.in_words} {self.played.story}"
        return Hand(self.played.label, with_meant_bet(self.played.cells), notes[:MAX_NOTE])


def predicted(played: Played, table: FoldTable | None) -> HandStudy | Played:
    """A decision with its study; or, if it can have none, with the reason."""
    if played.beyond:
        return played
    if problem := first_problem(
        spot_in(played.cells) | {"equity": 0}
    ):  # such as a raise that rounds to a call
        return _withheld(played, f"{problem.text} Mend it, and give villain's range", "range")
    if is_unmeasured_wager(played.cells):
        return _withheld(played, f"Villain bet over {SIZES[-1]} pots. {_TYPE_THE_BETS}")
    try:
        return study_of(played.cells, Rules(), table, dict.fromkeys(STAMPED, ""), lambda _: None)
    except Unmeasured:
        return _withheld(played, f"Typical does not reach your bet. {_TYPE_THE_CALLS}")
    except InputError:  # the cards block the whole of a narrow range
        return _withheld(played, "No hand of that seat's range is left. Type villain's range", "range")


def _withheld(played: Played, why: str, column: str = "calls") -> Played:
    return played._replace(cells=played.cells | {column: UNKNOWN}, beyond=f"{why}.")


def judge(played: Played, table: FoldTable | None) -> Judged:
    hand = predicted(played, table)
    return Judged(hand) if isinstance(hand, Played) else judgement(played, hand)


def judgement(played: Played, hand: HandStudy) -> Judged:
    assert hand.advice, "a decision's chips are sound"
    assert hand.advice.choice, "its action has figures"
    actions, (best, _, close) = hand.advice.actions, hand.advice.choice
    taken = next((action for action in actions if action.kind == played.decision.verb), actions[-1])
    is_close = bool(close) if taken is best else taken in close
    return Judged(played, best, round(max(0.0, float(best.ev - taken.ev)), 2), is_close)


def judged(decisions: Sequence[Played], table: FoldTable | None) -> list[Judged]:
    found = []
    with working("Judging your decisions", len(decisions)) as advance, _sharing(len(decisions)) as each:
        for decision in each(partial(judge, table=table), decisions):
            found.append(decision)
            advance()
    return found


@contextmanager
def _sharing(count: int) -> Iterator[Callable[..., Iterator[Judged]]]:
    """`map`, on as many cores as so many decisions are worth starting."""
    if (workers := min(os.cpu_count() or 1, _MOST_WORKERS, count // _PER_WORKER)) < 2:
        yield map
        return
    deaf_to_ctrl_c = signal.SIGINT, signal.SIG_IGN  # which is for this process to answer
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, deaf_to_ctrl_c)
    try:
        yield partial(pool.map, chunksize=25)
    finally:
        pool.shutdown(cancel_futures=True)


def worst_first(decisions: Iterable[Judged]) -> list[Judged]:
    """The decisions by their loss: clear mistakes, then close ones, and last those with no verdict.

    Among equals, the newest is first.
    """
    return sorted(
        decisions,
        key=lambda decision: (
            decision.best is not None,
            decision.is_mistake,
            decision.loss,
            decision.played.day,
        ),
        reverse=True,
    )
