"""A hand's figures, from its cards and read."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, located
from foldequity.core.betting import with_winnings
from foldequity.core.draws import GAMES
from foldequity.core.inputs import CHIPS
from foldequity.core.problems import Cells, faces_all_in, is_number
from foldequity.core.stacks import as_spot
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules
from foldequity.equity.ranges import Deal, RangeOdds
from foldequity.hands.hand import CARDS, READ, STAMP, UNKNOWN, WITHHELD
from foldequity.hands.stamp import (
    FIGURES,
    TRIPS_HIGH,
    WON,
    has_typical,
    mark,
    spot_in,
    tail_of,
    worked_figures,
)
from foldequity.pool.table import FoldTable
from foldequity.text.bets import with_wager_in_chips
from foldequity.text.given import Given
from foldequity.text.read import betting_of, read_ranges, sound_spot, with_range_odds


class Unmeasured(InputError):
    """The hand is sound, but typical does not reach its bet."""


class Figures(NamedTuple):
    """Those that were not typed, by name."""

    worked: dict[str, float]
    won: dict[str, float]  # empty unless later betting is estimated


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
    """With every figure that was not typed, and a new stamp. `places` say where each of STAMPED is."""
    typed = as_typed(cells)
    if not needs_cards(typed, was_worked_out=STAMP in cells):
        return typed
    game = str(cells.get("game") or rules.game).lower()
    rules = rules if game == rules.game or game not in GAMES else Rules(game)
    worked, won = figures_of(typed, rules, table, places, warn)
    marks = [mark(FIGURES[name], worked[name]) for name in worked] + [
        mark(WON[name], won[name]) for name in won
    ]
    return (
        typed
        | worked
        | {STAMP: f"{''.join(marks)}{TRIPS_HIGH * rules.trips_beat_straight}>{tail_of(cells, table)}"}
    )


def figures_of(
    typed: Cells, rules: Rules, table: FoldTable | None, places: Mapping[str, str], warn: Warn
) -> Figures:
    texts = tuple((name, as_text(typed[name])) for name in (*CARDS, *READ) if typed.get(name) is not None)
    if "hero" not in dict(texts):
        raise InputError(f"{places['hero']} is blank. Give your cards, like AhKh, or an equity.")
    for name, text in texts:
        if text.startswith("@"):  # which in a flag names a file
            with located(places[name]):
                raise InputError("a range cannot start with @ here. Paste the range itself.")
    chips = with_wager_in_chips(typed)
    try:
        deal, odds, notes = _odds(texts, rules, table, _for_the_read(chips))
    except InputError as error:
        raise type(error)(_placed(str(error), places)) from None
    for note in notes:
        warn(_placed(note, places))
    filled = with_range_odds(chips, odds)
    worked = {name: filled[name] for name in FIGURES if name in filled.keys() - typed}
    if not sound_spot(chips) or not (betting := betting_of(deal, chips)).is_estimated:
        return Figures(worked, {})
    spot = {name: value for name, value in spot_in(chips).items() if name not in FIGURES}
    won = with_winnings(spot | worked, worked, betting)
    return Figures(worked, {name: won[name] for name in WON if name in worked})


def _for_the_read(chips: Cells) -> tuple[tuple[str, Any], ...]:
    """Only typical rests on the amounts. Any other read is the same for many rows."""
    if has_typical(chips):
        return tuple((name, chips[name]) for name in (*CHIPS, "hero_stack") if name in chips)
    wagers = (
        (name, int(is_number(chips.get(name)) and chips[name] > 0)) for name in ("villain_in", "hero_in")
    )
    return (*wagers, ("bet", 2), ("villain_stack", int(not faces_all_in(spot_in(chips)))))


@lru_cache(maxsize=10_000)
def _odds(
    texts: tuple[tuple[str, str], ...],
    rules: Rules,
    table: FoldTable | None,
    chips: tuple[tuple[str, Any], ...],
) -> tuple[Deal, RangeOdds, list[str]]:
    notes: list[str] = []
    given = {name: Given(text, f"\0{name}\0") for name, text in texts}
    ranges = read_ranges(given, rules, notes.append, dict(chips), table, advises_calls=False)
    assert ranges, "a hero was given"
    if "calls" not in given and not faces_all_in(as_spot(dict(chips))):
        notes.insert(0, "\0calls\0 is blank, so villain calls with the whole range.")
    if ranges.no_figure:
        raise Unmeasured(ranges.no_figure)
    return ranges.deal, ranges.odds, notes


def _placed(message: str, places: Mapping[str, str]) -> str:
    for name, place in places.items():
        message = message.replace(f"\0{name}\0", place)
    return message
