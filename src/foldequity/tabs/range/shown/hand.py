"""The hand: one column of yellow cells, so that Enter leads from each to the next.

No cell of it is merged, so an opened hand can be pasted over it whole. That hand stands in the next column,
which otherwise has a hint for each cell.
"""

from typing import NamedTuple

from foldequity.core.draws import STREETS
from foldequity.core.inputs import TYPICAL
from foldequity.core.lines import AGGRESSORS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.cards import Rules
from foldequity.tabs.kit import inputs, matrix, notes, parts
from foldequity.tabs.kit.formula_text import guarded, literal, phrase
from foldequity.tabs.range import checks
from foldequity.tabs.range.answer import WEIGHED
from foldequity.tabs.range.line import IS_TYPICAL
from foldequity.tabs.range.opened import IS_OPEN, TEXTS, TRIED, TRIED_IS_FIRST, shortened
from foldequity.tabs.range.shown import look
from foldequity.text.actions import ACTIONS

WIDTHS = [84, 104, 95]
# LibreOffice completes what is typed from any text in the same column, so a pot of 9 would become 9h8h.
# It leaves alone an entry that the column has whole. Cards, ranges, sizes and strengths start with these.
DECOYS = (*range(1, 10), *range(22, 100, 11), 10, 15, 20, 25, 30, 35, 40, 50, 60, 75, 100, 150, "no")
_LETTERS = 16  # that fit a cell. A longer text is given again under the column
_ECHOED = {"range": 130, "flop_calls": 50, "turn_calls": 50, "bets_with": 50, "calls": 90}  # letters of each
_CARDS = look.TEXT.but(bold=True)
_AMOUNT = look.CHOICE.but(align="left")


class _Row(NamedTuple):
    label: str
    cell: str | None  # its defined name; None for the other sizes, which share one
    style: theme.Style
    validation: Validation | None
    hint: str  # a formula
    opened: str  # a formula for the opened hand's entry


def inputs_of(stack: Stack, rules: Rules) -> None:
    tab, top = stack.tab, look.screen(stack, "The hand")
    style = theme.SECTION.but(size=9, bold=False, ink=theme.MUTED, align="right")
    words = guarded([IS_OPEN], phrase("is_open"), phrase("how_to_paste"))
    heading = look.fill(tab, top.at(-1, 1, 1, 2), words, style, "range_hand_hint")
    rows = {**_cards_and_line(rules), **_chips(rules), **_sizes_and_calls(rules)}
    for place, (key, row) in enumerate(rows.items()):
        tab.write(top.at(place), row.label, look.LABEL.but(underline=None))
        if row.cell:
            tab.ask(top.at(place, 1), row.style, row.cell, row.validation)
        beside = guarded([IS_OPEN], row.opened, row.hint)
        tab.fill(top.at(place, 2), beside, look.SMALL.but(align="left"), f"range_beside_{key}")
    tab.ask(top.at(list(rows).index("size2"), 1, 2), _AMOUNT, "other_bets", inputs.BET)
    tab.selected = tab.names["hero_cards"]
    opened = tab.names["open_column"] = top.at(0, 2, len(rows))
    is_open = f"{heading.first('rc')}={phrase('is_open')}"
    tab.rules.append(Rule(opened, is_open, theme.HEAT[1], bold=True))
    for key, cell in (("range", "range_text"), ("calls", "call_text")):
        tab.rules.append(parts.greyed(tab.names[cell], matrix.says_matrix(tab.names[f"range_beside_{key}"])))
    has_no_wager = f"{tab.names['range_beside_bets_with'].first('rc')}={phrase('no_wager_yet')}"
    tab.rules.append(parts.greyed(tab.names["bets_with_text"], has_no_wager))
    _help(tab, top.at(len(rows), 0, look.SCREEN_ROWS - len(rows), top.width), rules)


def _text(label: str, column: str, hint: str, validation: Validation | None = None) -> _Row:
    """The row for a text, which has this `column` on Hands."""
    used, cell = TEXTS[column]
    return _Row(label, cell, _CARDS if column in ("hero", "board") else look.TEXT, validation, hint, used)


def _list(rules: Rules, validation: Validation) -> Validation | None:
    """Seats, actions and typical are measured only for Hold'em."""
    return None if rules.short_deck else validation


def _by_game(key: str, rules: Rules) -> str:
    return phrase(f"{key}_short_deck" if rules.short_deck else key)


def _cards_and_line(rules: Rules) -> dict[str, _Row]:
    seats = _list(rules, Validation("Choose a seat, or type any hands.", source="seat_names"))
    actions = _list(rules, Validation("Choose what villain did, or type strengths.", choices=ACTIONS))
    count = guarded([WEIGHED], phrase("range_size", combos="ROUND(range_combos,1)"), '""')
    size = f"CHOOSE(1+range_weights_used,{count},{phrase('matrix_in_force')})"
    position = _by_game("about_position", rules), checks.GIVEN["in_position"]
    by_seat = phrase("blank_raiser", raiser=f"CHOOSE(flop_aggressor,{','.join(map(literal, AGGRESSORS))})")
    hint = guarded([f'{checks.GIVEN["raiser"]}=""'], by_seat, phrase("about_raiser"))
    raiser = _by_game("about_raiser", rules) if rules.short_deck else hint, checks.GIVEN["raiser"]
    flop, turn = (
        guarded(
            [IS_TYPICAL, f"{street}_counts", f'{street}_words=""'],
            phrase("blank_street"),
            _by_game("about_street", rules),
        )
        for street in STREETS
    )
    return {
        "hero": _text("Your cards", "hero", phrase("about_hero")),
        "board": _text("Board", "board", phrase("about_board")),
        "in_position": _Row("In position?", "in_position", _AMOUNT, inputs.POSITION, *position),
        "range": _text("Villain's range", "range", size, seats),
        "raiser": _Row("Preflop raiser", "raiser", _AMOUNT, inputs.RAISER, *raiser),
        "flop_calls": _text("Villain's flop", "flop_calls", flop, actions),
        "turn_calls": _text("Villain's turn", "turn_calls", turn, actions),
    }


def _chips(rules: Rules) -> dict[str, _Row]:
    def amount(label: str, name: str) -> _Row:
        hint = guarded([f'{checks.GIVEN[name]}=""'], phrase(f"blank_{name}"), phrase(f"about_{name}"))
        return _Row(label, checks.TYPED[name], _AMOUNT, inputs.AMOUNT, hint, checks.GIVEN[name])

    typical = _list(rules, Validation("Choose typical, or type strengths.", choices=(TYPICAL,)))
    bets_with = guarded(["bets_counts"], _by_game("about_bets_with", rules), phrase("no_wager_yet"))
    return {
        "pot": amount("Pot", "pot"),
        "villain_in": amount("Villain's wager", "villain_in"),
        "bets_with": _text("He bets with", "bets_with", bets_with, typical),
        "hero_in": amount("Your wager", "hero_in"),
        "villain_stack": amount("Villain's stack", "villain_stack"),
        "hero_stack": amount("Your stack", "hero_stack"),
    }


def _sizes_and_calls(rules: Rules) -> dict[str, _Row]:
    typical = _list(rules, Validation("Choose typical, or type hands or strengths.", choices=(TYPICAL,)))
    has_columns = f"AND({checks.TYPED_CALLS},COUNT(strength_calls,other_calls)>0)"
    hints = (phrase(key) for key in ("about_calls", "by_own_read", "matrix_in_force"))
    calls = f"CHOOSE(1+{has_columns}+2*calls_unused,{','.join(hints)})"
    first = checks.TYPED["bet"], _AMOUNT, inputs.BET, phrase("about_bet"), checks.GIVEN["bet"]
    tried = guarded([TRIED_IS_FIRST], '""', TRIED)
    return {
        "bet": _Row("Bet or raise to", *first),
        "size2": _Row("Another size", None, _AMOUNT, None, phrase("about_other_size"), tried),
        "size3": _Row("A third size", None, _AMOUNT, None, phrase("about_other_size"), '""'),
        "calls": _text("Hands that call", "calls", calls, typical),
    }


def _help(tab: Tab, rows: Area, rules: Rules) -> None:
    """What to type or how to change an opened hand; then each text that is too long for its cell."""
    is_seat = ["range_text_seat>0", "NOT(range_weights_used)"]
    about = guarded(is_seat, phrase("seat_caption"), _by_game("choose_a_seat", rules))
    words = guarded([IS_OPEN], phrase("how_to_change"), f"{about}&{phrase('about_sizes')}")
    look.fill(tab, rows._replace(height=2), words, look.HELP, "range_hand_help")
    long_texts = (
        (
            [f"LEN({TEXTS[column][0]})>{_LETTERS}"],
            phrase(f"handout_{column}", value=shortened(TEXTS[column][0], letters)),
        )
        for column, letters in _ECHOED.items()
    )
    rest = rows.at(2, 0, rows.height - 2, rows.width)
    look.fill(tab, rest, notes.joined(long_texts), look.HELP.but(ink=theme.INPUT_INK), "range_long_texts")
