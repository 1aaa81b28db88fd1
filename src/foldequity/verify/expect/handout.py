"""The Handout tab."""

from collections.abc import Mapping
from typing import Any

from foldequity.core.hand_fields import CARDS, READ
from foldequity.core.problems import faces_all_in, is_number, word
from foldequity.core.stacks import amount, behind
from foldequity.document.contents import as_text
from foldequity.formats import TODAY
from foldequity.hands.hand import STAMP
from foldequity.verify.compare import ANY, rounded, slot
from foldequity.verify.expect import part

HANDOUT = ("spot", "read", "answer_words")


def as_shown(column: str, text: str) -> str:
    has_suits = column in CARDS and len(text.replace("10", "T")) > 3
    return text.upper().translate(str.maketrans("CDHS", "♣♦♥♠")) if has_suits else text


def handout_row(cells: Mapping[str, Any], row: Mapping[str, Any], is_shown: bool) -> dict[str, Any]:
    """The words for a hand. `row` has its bet in chips, its folds, and what Hands shows for it."""
    position = TODAY.words.get(f"handout_in_position_{word(cells['in_position'])}", "")
    figures = {"folds": row["folds"], "equity": cells["equity"], "outs": cells["outs"]}
    typed = {name: figure for name, figure in figures.items() if is_number(figure) and not cells[STAMP]}
    found: dict[str, Any] = {
        "spot": _texts(cells, "label", *CARDS, "street")
        + position
        + _texts(cells, "raiser")
        + _chips(cells, row),
        "read": _texts(cells, *READ)
        + _said({name: rounded(n) if name == "outs" else slot(100 * n, None) for name, n in typed.items()})
        + (_texts(cells, "notes") if is_shown else ""),
    }
    # Engines differ on an error or a number among words, and on the capitals of letters beyond ASCII.
    has_number = any(is_number(cells[name]) for name in ("label", "notes", "raiser"))
    has_accent = any(
        letter.islower() and not letter.isascii() for name in CARDS for letter in as_text(cells[name])
    )
    if any(map(part.is_error, cells.values())) or has_number or has_accent:
        found = dict.fromkeys(found, ANY)
    shares = {"folds_needed": row["folds_needed"], "guess": cells["guess"], "guess_off": row["guess_off"]}
    marks = _said({name: slot(100 * share, 1) for name, share in shares.items() if is_number(share)})
    blank = TODAY.say("handout_blank_call" if row["is_call"] else "handout_blank")
    last = row["status"] if is_shown else "" if is_number(cells["guess"]) else blank
    return found | {"answer_words": marks + last}


def _said(values: Mapping[str, Any]) -> str:
    return "".join(TODAY.say(f"handout_{name}", value=value) for name, value in values.items())


def _texts(cells: Mapping[str, Any], *names: str) -> str:
    return _said({name: as_shown(name, text) for name in names if (text := as_text(cells[name]))})


def _chips(cells: Mapping[str, Any], row: Mapping[str, Any]) -> str:
    stack, wager, is_call = behind(cells), amount(cells, "villain_in"), row["is_call"]
    chips = {
        "pot": amount(cells, "pot"),
        "villain_in": wager,
        "all_in": wager,
        "hero_in": amount(cells, "hero_in"),
        "behind": stack if is_number(stack) else 0,
        "bet_chips": amount(row, "bet"),
        "for_less": amount(row, "wager"),
    }
    is_all_in = faces_all_in({"villain_stack": stack})
    applies = {name: chips[name] > 0 for name in chips} | {
        "villain_in": wager > 0 and not is_all_in,
        "all_in": is_all_in,
        "bet_chips": chips["bet_chips"] > 0 and not is_call,
        "for_less": is_call and chips["for_less"] < wager,
    }
    words = {name: rounded(chips[name]) for name in chips if applies[name]}
    if amount(cells, "rake") > 0:
        words["rake"] = slot(100 * cells["rake"], None)
    return _said(words) + (TODAY.say("handout_call") if is_call else "")
