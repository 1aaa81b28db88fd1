"""The Handout tab."""

from collections.abc import Mapping
from typing import Any

from foldequity.core.problems import faces_all_in, is_number
from foldequity.document.contents import as_text
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.hands.hand import CARDS, READ, STAMP
from foldequity.verify.compare import ANY, rounded, slot
from foldequity.verify.expect import part

HANDOUT = ("spot", "read", "answer_words")
SPARE_ROW = dict.fromkeys(HANDOUT, "") | dict.fromkeys(("card_words", "chip_words", "read_summary"), DASH)


def as_shown(column: str, text: str) -> str:
    has_suits = column in CARDS and len(text.replace("10", "T")) > 3
    return text.upper().translate(str.maketrans("CDHS", "♣♦♥♠")) if has_suits else text


def handout_row(cells: Mapping[str, Any], row: Mapping[str, Any], is_shown: bool) -> dict[str, Any]:
    """`row` has the hand's workings. Engines differ on an error or a number among words."""

    def say(values: Mapping[str, Any]) -> str:
        return "".join(TODAY.say(f"handout_{name}", value=value) for name, value in values.items())

    def texts(*names: str) -> str:
        return say(
            {name: as_shown(name, as_text(cells[name])) for name in names if cells[name] not in (None, "")}
        )

    chips = {name: cells[name] for name in ("pot", "villain_in", "hero_in", "villain_stack")}
    chips = {
        name: own if is_number(own) else 0 for name, own in (chips | {"bet_chips": row["bet_chips"]}).items()
    }
    given = {name: own for name, own in chips.items() if own > 0}
    if faces_all_in(cells):
        call = {"pot": chips["pot"] > 0, "all_in": True, "hero_in": chips["hero_in"] > 0}
        call["for_less"] = chips["bet_chips"] < chips["villain_in"]
        chips |= {"all_in": chips["villain_in"], "for_less": chips["bet_chips"]}
        given = {name: chips[name] for name, applies in call.items() if applies}
    figures = {"folds": row["folds_used"], "equity": cells["equity"], "outs": cells["outs"]}
    figures = {name: own for name, own in figures.items() if is_number(own) and cells[STAMP] in (None, "")}
    shares = {
        "folds_needed": row["shown_folds_needed"],
        "guess": cells["guess"],
        "guess_off": row["shown_guess_off"],
    }
    last = row["answer"] if is_shown else TODAY.say("handout_blank") * (not is_number(cells["guess"]))
    rake = (
        say({"rake": slot(100 * cells["rake"], None)})
        if is_number(cells["rake"]) and cells["rake"] > 0
        else ""
    )
    words = {
        "card_words": texts("label", *CARDS, "street"),
        "chip_words": say({name: rounded(amount) for name, amount in given.items()}) + rake,
        "read_summary": texts(*READ)
        + say({n: rounded(v) if n == "outs" else slot(100 * v, None) for n, v in figures.items()})
        + texts("notes"),
    }
    found: dict[str, Any] = words | {
        "spot": words["card_words"] + words["chip_words"],
        "read": words["read_summary"],
    }
    if any(map(part.is_error, cells.values())) or any(is_number(cells[n]) for n in ("label", "notes")):
        found = dict.fromkeys(found, ANY)
    marks = say({name: slot(100 * share, 1) for name, share in shares.items() if is_number(share)})
    return found | {"answer_words": marks + last}
