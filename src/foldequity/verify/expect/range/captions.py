"""The words on the Range tab that follow what is typed there."""

from typing import Any

from foldequity.core.draws import STREETS
from foldequity.core.hand_fields import CHIP_CELLS
from foldequity.core.problems import is_number
from foldequity.equity.seat_ranges import raiser_of
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY, rounded, slot
from foldequity.verify.expect.range.kept import shortened
from foldequity.verify.expect.range.read import PLACES, Read

_AMOUNTS = ("pot", "villain_in", "hero_in", "villain_stack", "hero_stack")
_LETTERS = 16
_ECHOED = {"range": 130, "flop_calls": 50, "turn_calls": 50, "bets_with": 50, "calls": 90}


def captions(read: Read, origin: str) -> Values:
    """The hints, headings and echoes. `origin` says where the typical folds are from."""
    say, is_open, texts = TODAY.say, read.in_use.is_open, read.in_use.texts
    about = say("about_draws") + (say("about_typical", origin=origin) if read.is_typical else "")
    long_texts = "".join(
        say(f"handout_{column}", value=shortened(texts[column], letters))
        for column, letters in _ECHOED.items()
        if len(texts[column]) > _LETTERS
    )
    found = {
        "listed_help": (about if read.board else say("no_strengths_yet")) if read.hand else "",
        "range_hand_hint": say("is_open" if is_open else "how_to_paste"),
        "range_hand_help": say("how_to_change") if is_open else _what_to_type(read),
        "range_long_texts": _printable(long_texts),
    }
    sizes = [rounded(read.sizes[place].results.matched) if place in read.sizes else "" for place in PLACES]
    return (
        singles(found)
        | singles(_opened(read) if is_open else _hints(read), "range_beside_")
        | {f"{table}_headings": sizes for table in ("size", "own", "in_force")}
        | {"own_states": _states(read)}
    )


def _printable(text: str) -> Any:
    """The text, or ANY if it cannot be compared.

    Engines differ on a tab, and on the length of a text with a line break or a suit's variation mark.
    """
    return text if text.isprintable() and "\ufe0f" not in text else ANY


def _by_game(read: Read, key: str) -> str:
    return TODAY.say(f"{key}_short_deck" if read.cards.rules.short_deck else key)


def _what_to_type(read: Read) -> Any:
    held = read.held
    if held.quote:
        return ANY
    is_seat = held.seat and not held.matrix_used
    return (TODAY.say("seat_caption") if is_seat else _by_game(read, "choose_a_seat")) + TODAY.say(
        "about_sizes"
    )


def _hints(read: Read) -> dict[str, Any]:
    say = TODAY.say
    count = say("range_size", combos=slot(read.hand.combos, None)) if read.hand else ""
    has_columns = read.typed_calls and any(is_number(cell) for column in read.columns for cell in column)
    return {
        **{name: say(f"about_{name}") for name in ("hero", "board", "bet")},
        **{
            name: say(f"blank_{name}" if read.chips.given[name] is None else f"about_{name}")
            for name in _AMOUNTS
        },
        **{
            f"{street}_calls": say("blank_street")
            if read.is_typical and read.counts[street] and not read.line[street].words
            else _by_game(read, "about_street")
            for street in STREETS
        },
        "raiser": say("blank_raiser", raiser=raiser_of(read.held.named.seat))
        if read.chips.given["raiser"] is None and not read.cards.rules.short_deck
        else _by_game(read, "about_raiser"),
        **dict.fromkeys(("size2", "size3"), say("about_other_size")),
        "in_position": _by_game(read, "about_position"),
        "range": say("matrix_in_force") if read.held.matrix_used else count,
        "bets_with": _by_game(read, "about_bets_with") if read.counts["bets"] else say("no_wager_yet"),
        "calls": say(
            "matrix_in_force" if read.calls_unused else "by_own_read" if has_columns else "about_calls"
        ),
    }


def _opened(read: Read) -> dict[str, Any]:
    """The column that can be pasted over the yellow cells."""
    chips = {name: read.chips.given[name] for name in CHIP_CELLS}
    chips |= {"size2": read.values["other_bets"][0], "size3": None}
    texts = {column: _printable(text) for column, text in read.in_use.texts.items()}
    return texts | {name: "" if cell is None else cell for name, cell in chips.items()}


def _states(read: Read) -> list[str]:
    """Over each column of Your own read: why it does not count, if it does not."""
    unused = TODAY.say("unused")
    states = [
        (unused if read.line[street].words else "") if read.counts[street] else TODAY.say("not_yet")
        for street in STREETS
    ]
    calls_count = read.typed_calls and bool(read.board) and not read.chips.is_call
    used = [
        read.counts["bets"] and not read.line["bets"].words,
        calls_count,
        *(calls_count and place in read.bets for place in (1, 2)),
    ]
    return states + ["" if is_used else unused for is_used in used]
