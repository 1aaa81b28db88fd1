"""Columns that we do not know, but that plainly hold cards, chips or prizes which an answer may need."""

import re
from contextlib import suppress

from foldequity.common.errors import InputError, quoted
from foldequity.core.amounts import exceeds
from foldequity.core.problems import Cells, with_cover
from foldequity.hands.board import cards_in
from foldequity.text.numbers import Mark, read_amount

_STACK = re.compile(r"stack|behind|\beff")
_WAGER = re.compile(r"\b(bets?|raises?|wagers?|shove|jam|all in|to call|dead|invested)\b")
_PRIZES = re.compile(r"pay ?outs?|prizes?|\bicm\b|bount(y|ies)|bubble|risk premium|places paid")
_NO_PRIZES = re.compile(r"[$€£]?0%?|no|none|false|n/a|[-–—]|cash|chips|chip ev")
_POSTED = re.compile(r"\b(antes?|straddle|posted)\b")  # after the flop, these are in the pot


def prizes_in(heading: object, value: object) -> str | None:
    """Why a row gets no verdict beside this cell, if that holds prizes, a bounty or the like."""
    words = _words(heading)
    if "note" in words or not _PRIZES.search(words) or _NO_PRIZES.fullmatch(str(value).strip().lower()):
        return None
    return (
        f"the column {quoted(heading)} is about prizes, and Hands counts only chips, "
        "so its rows get no verdict. Use the Shove tab, or foldequity shove. "
        'If it is only a note, put "note" in its heading.'
    )


def _words(heading: object) -> str:
    return re.sub(r"[\W_]+", " ", str(heading).lower())


def doubt_about(heading: object, value: object, cells: Cells, mark: Mark) -> str | None:
    """Why a row that is worked out from its cards gets no answer beside this cell, if it gets none."""
    words = _words(heading)
    if "note" in words:
        return None
    if cards_in(value):
        holds, names = "cards", '"hero", "board", "flop", "turn", "river" or "range"'
    elif _are_needed_chips(words, value, cells, mark):
        holds, names = "chips", '"villain_stack", "villain_in" or "hero_in", or add it to the pot'
    else:
        return None
    return (
        f"the column {quoted(heading)} holds {holds} that the answer may need, so its rows get none. "
        f'Call it {names}. If it is only a note, put "note" in its heading.'
    )


def _are_needed_chips(heading: str, value: object, cells: Cells, mark: Mark) -> bool:
    with suppress(InputError):
        chips = read_amount(value, mark)
        if _STACK.search(heading):  # whoever's it is, one that covers the bet changes nothing
            return exceeds(with_cover(cells).get("bet") or 0, chips + cells.get("hero_in", 0))
        return bool(chips and (_WAGER.search(heading) or (_POSTED.search(heading) and "board" not in cells)))
    return False
