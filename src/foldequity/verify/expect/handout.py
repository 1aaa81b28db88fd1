"""The Handout tab."""

from collections.abc import Mapping
from typing import Any

from foldequity.core.problems import faces_all_in, is_number, word
from foldequity.core.stacks import amount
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

    chips = {name: amount(cells, name) for name in ("pot", "villain_in", "hero_in")}
    chips |= {name: amount(row, name) for name in ("behind", "bet_chips")}
    is_call, is_all_in = row["villain_all_in"], faces_all_in({"villain_stack": row["behind"]})
    chips |= {"all_in": chips["villain_in"], "for_less": amount(row, "bet_used")}
    applies = {
        "pot": chips["pot"] > 0,
        "villain_in": chips["villain_in"] > 0 and not is_all_in,
        "all_in": is_all_in,
        "hero_in": chips["hero_in"] > 0,
        "behind": chips["behind"] > 0,
        "bet_chips": chips["bet_chips"] > 0 and not is_call,
        "for_less": is_call and chips["for_less"] < chips["villain_in"],
    }
    given = {name: chips[name] for name in applies if applies[name]}
    figures = {"folds": row["folds_used"], "equity": cells["equity"], "outs": cells["outs"]}
    figures = {name: own for name, own in figures.items() if is_number(own) and cells[STAMP] in (None, "")}
    shares = {
        "folds_needed": row["shown_folds_needed"],
        "guess": cells["guess"],
        "guess_off": row["shown_guess_off"],
    }
    blank = TODAY.say("handout_blank_call" if is_call else "handout_blank")
    last = row["answer"] if is_shown else blank * (not is_number(cells["guess"]))
    rake = (
        say({"rake": slot(100 * cells["rake"], None)})
        if is_number(cells["rake"]) and cells["rake"] > 0
        else ""
    )
    words = {
        "card_words": texts("label", *CARDS, "street")
        + TODAY.words.get(f"handout_in_position_{word(cells['in_position'])}", ""),
        "chip_words": say({name: rounded(own) for name, own in given.items()})
        + rake
        + TODAY.say("handout_call") * is_call,
        "read_summary": texts(*READ)
        + say({n: rounded(v) if n == "outs" else slot(100 * v, None) for n, v in figures.items()})
        + (texts("notes") if is_shown else ""),
    }
    found: dict[str, Any] = words | {
        "spot": words["card_words"] + words["chip_words"],
        "read": words["read_summary"],
    }
    if any(map(part.is_error, cells.values())) or any(is_number(cells[n]) for n in ("label", "notes")):
        found = dict.fromkeys(found, ANY)
    marks = say({name: slot(100 * share, 1) for name, share in shares.items() if is_number(share)})
    return found | {"answer_words": marks + last}
