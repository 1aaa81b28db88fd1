"""The words on the Range tab that follow what is typed there."""

from foldequity.core.draws import STREETS
from foldequity.core.problems import is_number
from foldequity.document.contents import as_text
from foldequity.equity.cards import with_symbols
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY, rounded, slot
from foldequity.verify.expect.range.study import Study


def captions(study: Study, origin: str) -> Values:
    """`origin` says where the typical folds are from."""
    read, say = study.read, TODAY.say
    held, is_short_deck = read.held, read.cards.rules.short_deck
    count = say("range_size", combos=slot(read.total, None)) * study.is_weighed
    range_help = say("type_a_range" if is_short_deck else "choose_a_seat")
    call_help = say("type_the_calls" if is_short_deck else "choose_typical")
    if read.typed_calls and any(is_number(cell) for column in read.columns for cell in column):
        call_help = say("by_own_read")
    about = say("about_draws") + say("about_typical", origin=origin) * read.is_typical
    found = {
        "range_text_size": say("matrix_in_force") if held.matrix_used else count,
        "range_text_help": ANY
        if held.quote
        else say("seat_caption")
        if held.seat and not held.matrix_used
        else range_help,
        "call_text_size": say("matrix_in_force") if read.calls_unused else call_help,
        "listed_help": (about if read.board else say("no_strengths_yet")) * study.is_weighed,
    }
    found |= _about_the_hand(study)
    sizes = [rounded(size["matched"]) if size["counts"] else "" for size in study.sizes]
    return (
        singles(found)
        | {f"{own}_headings": sizes for own in ("size", "own", "in_force")}
        | {"own_states": _states(study)}
    )


def _about_the_hand(study: Study) -> dict[str, str]:
    read, say = study.read, TODAY.say
    shown = ("hero", "board", *STREETS)
    if not read.in_use.is_open:
        position = "about_position_short_deck" if read.cards.rules.short_deck else "about_position"
        return {f"range_opened_{name}": "" for name in shown} | {
            "range_hand_hint": say("how_to_paste"),
            "range_source_position": say(position),
            "range_sizes_help": say("borrowed_bet" if read.chips.borrows else "about_sizes"),
        }
    hero = tuple(number - 1 for number in read.cards.numbers[:2])
    cards = {"hero": hero, "board": read.board} if read.cards.deal else {"hero": (), "board": ()}
    return {
        **{f"range_opened_{name}": with_symbols(own).replace(" ", "") for name, own in cards.items()},
        **read.in_use.beside_the_cells(),
        "range_hand_hint": say("is_open"),
        "range_source_position": as_text(read.chips.given["in_position"]),
        "range_sizes_help": say("open_sizes"),
    }


def _states(study: Study) -> list[str]:
    read, unused = study.read, TODAY.say("unused")
    *streets, wager = read.line
    states = [unused * bool(own.words) if own.counts else TODAY.say("not_yet") for own in streets]
    counts = read.typed_calls and bool(read.board) and not read.chips.is_call
    used = [wager.counts, counts, *(counts and size.is_given for size in study.sizes[1:])]
    return states + [unused * (not own) for own in used]
