"""A hand's figures from its cards and read, and the stamp that says what they were worked out for.

A stamp is text such as "f500000000 e371757000 >holdem|9h8h|Kh 4h 2c|35%|top pair+|||0". Before the >
stands each figure that was worked out, in billionths, and "t " if trips beat a straight. After it stand the
game, cards and read, and 1 if villain is all in. A row whose stamp no longer ends so is stale. A figure that
is not the stamp's is the player's own, and wins.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from foldequity.common.errors import InputError, Warn, located
from foldequity.core.draws import GAMES
from foldequity.core.problems import Cells, faces_all_in, is_number
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules
from foldequity.equity.ranges import RangeOdds
from foldequity.hands.hand import CARDS, READ, STAMP
from foldequity.text.given import Given
from foldequity.text.ranges import read_ranges, with_range_odds

FIGURES = {"folds": "f", "equity": "e", "passive_equity": "p"}
STAMPED = ("game", *CARDS, *READ)
TRIPS_HIGH = "t "


def tail_of(cells: Cells) -> str:
    return "|".join((*(as_text(cells.get(name)) for name in STAMPED), str(int(faces_all_in(cells)))))


def is_stamp(value: object) -> bool:
    return bool(re.match(f"([{''.join(FIGURES.values())}][0-9]+ )*({TRIPS_HIGH})?>", as_text(value)))


def head_of(cells: Cells) -> str:
    return as_text(cells.get(STAMP)).partition(">")[0]


def is_stale(cells: Cells) -> bool:
    stamp = as_text(cells.get(STAMP))
    return bool(stamp) and stamp.partition(">")[2].lower() != tail_of(cells).lower()


def mark(name: str, figure: Any) -> str:
    return f"{FIGURES[name]}{int(figure * 10**9 + 0.5)} "


def worked_figures(cells: Cells) -> list[str]:
    """Those that are still as they were worked out."""
    shares = (name for name in FIGURES if is_number(cells.get(name)) and 0 <= cells[name] <= 1)
    return [name for name in shares if mark(name, cells[name]) in head_of(cells)]


def typed_over(cells: Cells) -> list[str]:
    """Those that were worked out, and have since been changed or deleted."""
    return [n for n, letter in FIGURES.items() if letter in head_of(cells) and n not in worked_figures(cells)]


def needs_cards(typed: Cells, was_worked_out: bool = False) -> bool:
    """Beside a typed equity or outs, cards are only a reminder, unless a read says who folds."""
    if not typed.keys() & {"equity", "outs"}:
        return was_worked_out or bool(typed.keys() & {*CARDS, *READ})
    if was_worked_out:
        return "hero" in typed and bool(typed.keys() & READ)
    is_a_share = re.fullmatch(r"[0-9.,]+ ?%?", as_text(typed.get("calls")))  # how often, and not with what
    return typed.keys() >= {"hero", "calls"} and "folds" not in typed and not is_a_share


def renewed(cells: Cells, rules: Rules, places: Mapping[str, str], warn: Warn) -> dict[str, Any]:
    """With every figure that was not typed, and a new stamp. `places` say where each of STAMPED is."""
    dropped = (STAMP, *worked_figures(cells))
    typed = {name: value for name, value in cells.items() if name not in dropped}
    if not needs_cards(typed, was_worked_out=STAMP in cells):
        return typed
    game = str(cells.get("game") or rules.game).lower()
    rules = rules if game == rules.game or game not in GAMES else Rules(game)
    filled = with_range_odds(typed, odds_of_hand(cells, rules, places, warn))
    head = "".join(mark(name, filled[name]) for name in FIGURES if name in filled.keys() - typed)
    return filled | {STAMP: f"{head}{TRIPS_HIGH * rules.trips_beat_straight}>{tail_of(cells)}"}


def odds_of_hand(cells: Cells, rules: Rules, places: Mapping[str, str], warn: Warn) -> RangeOdds:
    given = tuple((name, as_text(cells[name])) for name in (*CARDS, *READ) if cells.get(name) is not None)
    if "hero" not in dict(given):
        raise InputError(f"{places['hero']} is blank. Give your cards, like AhKh, or an equity.")
    for name, text in given:
        if text.startswith("@"):  # which in a flag names a file
            with located(places[name]):
                raise InputError("a range cannot start with @ here. Paste the range itself.")
    try:
        odds, notes = _odds(given, rules, faces_all_in(cells))
    except InputError as error:
        raise InputError(_placed(str(error), places)) from None
    for note in notes:
        warn(_placed(note, places))
    return odds


@lru_cache(maxsize=10_000)  # the rows of a list often differ only in their chips
def _odds(texts: tuple[tuple[str, str], ...], rules: Rules, is_call: bool) -> tuple[RangeOdds, list[str]]:
    notes: list[str] = []
    given = {name: Given(text, f"\0{name}\0") for name, text in texts}
    if "calls" not in given and not is_call:
        notes.append("\0calls\0 is blank, so villain calls with the whole range.")
    ranges = read_ranges(given, rules, notes.append, is_call=True)
    assert ranges, "a hero was given"
    return ranges.odds, notes


def _placed(message: str, places: Mapping[str, str]) -> str:
    for name, place in places.items():
        message = message.replace(f"\0{name}\0", place)
    return message
