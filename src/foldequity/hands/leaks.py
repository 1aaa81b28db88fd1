"""Judged decisions by line and action, and the groups that lose more than the model's error."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean, stdev
from typing import NamedTuple

from foldequity.core.choice import CLOSE
from foldequity.core.lines import bets_called
from foldequity.hands.played import Played
from foldequity.hands.session import Judged

_FEWEST = 10  # decisions
_STANDARD_ERRORS = 2
_FACING = {"fold": "folding to", "call": "calling", "raise": "raising"}
_BETTING = {
    "c-bet": "c-betting",
    "barrel": "barrelling the {street}",
    "lead": "leading the {street}",
    "after checks": "betting the {street} after checks",
}


class Leak(NamedTuple):
    name: str
    decisions: int
    mistakes: int  # those that are not close
    cost: float  # of the mistakes, in big blinds


def _name(played: Played) -> str:
    made = played.decision
    if made.verb in _FACING:
        return f"{_FACING[made.verb]} {made.street} {bets_called(played.line)}"
    return "not " * (made.verb == "check") + _BETTING[played.line].format(street=made.street)


def leaks_in(decisions: Iterable[Judged]) -> list[Leak]:
    """The costliest first. A leak's mean loss is above what counts as close, by more than chance."""
    groups = defaultdict(list)
    for decision in (decision for decision in decisions if decision.best):
        groups[_name(decision.played)].append(decision)
    leaks = []
    for name, group in groups.items():
        pots = [
            own.loss / sum(own.played.cells[key] for key in ("pot", "villain_in", "hero_in")) for own in group
        ]
        if len(pots) >= _FEWEST and fmean(pots) - _STANDARD_ERRORS * stdev(pots) / len(pots) ** 0.5 > CLOSE:
            losses = [own.loss for own in group if own.is_mistake]
            leaks.append(Leak(name, len(group), len(losses), sum(losses)))
    return sorted(leaks, key=lambda leak: -leak.cost)
