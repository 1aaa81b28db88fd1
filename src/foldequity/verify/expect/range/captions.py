"""The words on the Range tab that follow what is typed there."""

from typing import Any

from foldequity.core.problems import is_number
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY, rounded, slot
from foldequity.verify.expect.range.kept import shortened
from foldequity.verify.expect.range.study import Study

_AMOUNTS = ("pot", "villain_in", "hero_in", "villain_stack", "hero_stack")
_LETTERS = 16
_ECHOED = {"range": 130, "flop_calls": 50, "turn_calls": 50, "bets_with": 50, "calls": 90}


def captions(study: Study, origin: str) -> Values:
    """`origin` says where the typical folds are from."""
    read, say = study.read, TODAY.say
    is_open, texts = read.in_use.is_open, read.in_use.texts
    about = say("about_draws") + (say("about_typical", origin=origin) if read.is_typical else "")
    long_texts = "".join(
        say(f"handout_{column}", value=shortened(texts[column], letters))
        for column, letters in _ECHOED.items()
        if len(texts[column]) > _LETTERS
    )
    found = {
        "listed_help": (about if read.board else say("no_strengths_yet")) if study.is_weighed else "",
        "range_hand_hint": say("is_open" if is_open else "how_to_paste"),
        "range_hand_help": say("how_to_change") if is_open else _what_to_type(study),
        "range_long_texts": _printable(long_texts),
    }
    sizes = [rounded(size["matched"]) if size["counts"] else "" for size in study.sizes]
    return (
        singles(found)
        | singles(_opened(study) if is_open else _hints(study), "range_beside_")
        | {f"{table}_headings": sizes for table in ("size", "own", "in_force")}
        | {"own_states": _states(study)}
    )


def _printable(text: str) -> Any:
    """Engines differ on a tab, and on the length of a text with a line break or a suit's variation mark."""
    return text if text.isprintable() and "\ufe0f" not in text else ANY


def _by_game(study: Study, key: str) -> str:
    return TODAY.say(f"{key}_short_deck" if study.read.cards.rules.short_deck else key)


def _what_to_type(study: Study) -> Any:
    held = study.read.held
    if held.quote:
        return ANY
    is_seat = held.seat and not held.matrix_used
    return (TODAY.say("seat_caption") if is_seat else _by_game(study, "choose_a_seat")) + TODAY.say(
        "about_sizes"
    )


def _hints(study: Study) -> dict[str, Any]:
    read, say = study.read, TODAY.say
    count = say("range_size", combos=slot(read.total, None)) if study.is_weighed else ""
    has_columns = read.typed_calls and any(is_number(cell) for column in read.columns for cell in column)
    return {
        **{name: say(f"about_{name}") for name in ("hero", "board", "bet")},
        **{
            name: say(f"blank_{name}" if read.chips.given[name] is None else f"about_{name}")
            for name in _AMOUNTS
        },
        **dict.fromkeys(("flop_calls", "turn_calls"), _by_game(study, "about_street")),
        **dict.fromkeys(("size2", "size3"), say("about_other_size")),
        "in_position": _by_game(study, "about_position"),
        "range": say("matrix_in_force") if read.held.matrix_used else count,
        "bets_with": _by_game(study, "about_bets_with") if read.line[-1].counts else say("no_wager_yet"),
        "calls": say(
            "matrix_in_force" if read.calls_unused else "by_own_read" if has_columns else "about_calls"
        ),
    }


def _opened(study: Study) -> dict[str, Any]:
    """The column that can be pasted over the yellow cells."""
    read = study.read
    chips = {name: read.chips.given[name] for name in (*_AMOUNTS, "bet", "in_position")}
    chips |= {"size2": read.values["other_bets"][0], "size3": None}
    texts = {column: _printable(text) for column, text in read.in_use.texts.items()}
    return texts | {name: "" if cell is None else cell for name, cell in chips.items()}


def _states(study: Study) -> list[str]:
    """Over each column of Your own read: why it does not count, if it does not."""
    read, unused = study.read, TODAY.say("unused")
    *streets, wager = read.line
    states = [
        (unused if street.words else "") if street.counts else TODAY.say("not_yet") for street in streets
    ]
    calls_count = read.typed_calls and bool(read.board) and not read.chips.is_call
    used = [
        wager.counts and not wager.words,
        calls_count,
        *(calls_count and size.is_given for size in study.sizes[1:]),
    ]
    return states + ["" if is_used else unused for is_used in used]
