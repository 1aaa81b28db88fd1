"""A hand's figures, from its cards and read."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn
from foldequity.core.draws import GAMES
from foldequity.core.hand_fields import CARDS, READ
from foldequity.core.problems import Cells, Number
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules
from foldequity.hands.hand import STAMP, UNKNOWN, WITHHELD
from foldequity.hands.stamp import (
    stamp_of,
    worked_figures,
)
from foldequity.pool.table import FoldTable
from foldequity.study.results import HandStudy
from foldequity.text.bets import with_wager_in_chips
from foldequity.text.given import Given
from foldequity.text.read import read_hand


class Unmeasured(InputError):
    """The hand is sound, but typical does not reach its bet."""


class Worked(NamedTuple):
    """A row's figures that were not typed, by name."""

    worked: dict[str, Number]
    won: dict[str, Number]  # empty unless later betting is estimated


def is_withheld(cells: Cells) -> bool:
    return as_text(cells.get("range")).startswith(WITHHELD)


def needs_cards(typed: Cells, was_worked_out: bool = False) -> bool:
    """Beside a typed equity or outs, cards are only a reminder, unless a read says who folds."""
    if UNKNOWN in (typed.get("range"), typed.get("calls")) or is_withheld(typed):
        return False
    if not typed.keys() & {"equity", "outs"}:
        return was_worked_out or bool(typed.keys() & {*CARDS, *READ})
    if was_worked_out:
        return "hero" in typed and bool(typed.keys() & READ)
    is_a_share = re.fullmatch(r"[0-9.,]+ ?%?", as_text(typed.get("calls")))  # how often, and not with what
    return typed.keys() >= {"hero", "calls"} and "folds" not in typed and not is_a_share


def as_typed(cells: Cells) -> dict[str, Any]:
    dropped = (STAMP, *worked_figures(cells))
    return {name: value for name, value in cells.items() if name not in dropped}


def renewed(
    cells: Cells, rules: Rules, table: FoldTable | None, places: Mapping[str, str], warn: Warn
) -> dict[str, Any]:
    """The row with each untyped figure worked out, and a new stamp. `places` locate each of STAMPED."""
    typed = as_typed(cells)
    if not needs_cards(typed, was_worked_out=STAMP in cells):
        return typed
    game = str(cells.get("game") or rules.game).lower()
    rules = rules if game == rules.game or game not in GAMES else Rules(game)
    worked, won = figures_of(typed, rules, table, places, warn)
    return typed | worked | {STAMP: stamp_of(cells, worked, won, rules, table)}


def figures_of(
    typed: Cells, rules: Rules, table: FoldTable | None, places: Mapping[str, str], warn: Warn
) -> Worked:
    return worked_in(study_of(typed, rules, table, places, warn), typed)


def worked_in(hand: HandStudy, typed: Collection[str]) -> Worked:
    """The figures of the best size, but for those that are `typed`."""
    advice = hand.advice
    worked = hand.callers[advice.best if advice else 0].figures.besides(typed)
    return Worked(worked, advice.lead.won.besides(typed) if advice and advice.betting.is_played_out else {})


def study_of(
    typed: Cells, rules: Rules, table: FoldTable | None, places: Mapping[str, str], warn: Warn
) -> HandStudy:
    """The study of a row of Hands. `places` say where each of STAMPED is, for messages."""
    texts = {name: as_text(typed[name]) for name in (*CARDS, *READ) if typed.get(name) is not None}
    given = {name: Given(text, places[name]) for name, text in texts.items()}
    if "hero" not in given:
        raise InputError(f"{places['hero']} is blank. Give your cards, like AhKh, or an equity.")
    for cell in given.values():
        if cell.value.startswith("@"):  # in a flag, that names a file
            raise InputError(f"{cell.where}: a range cannot start with @ here. Paste the range itself.")
    notes: list[str] = []
    hand = read_hand(given, rules, notes.append, with_wager_in_chips(typed), table, advises_calls=False)
    assert hand, "a hero was given"
    if hand.no_figure:
        raise Unmeasured(hand.no_figure)
    if "calls" not in given and not hand.inputs.is_call:
        warn(f"{places['calls']} is blank, so villain calls with the whole range.")
    for note in notes:
        warn(note)
    return hand.study
