"""The hand: what most players type, one under another, so that Enter leads from each to the next."""

from foldequity.core.draws import STREETS
from foldequity.core.inputs import OTHER_SIZES, TYPICAL
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.cards import Rules
from foldequity.tabs.kit import inputs, matrix, parts
from foldequity.tabs.kit.formula_text import guarded, phrase, with_symbols
from foldequity.tabs.range import checks
from foldequity.tabs.range.answer import WEIGHED
from foldequity.tabs.range.opened import IS_OPEN, IS_TYPED, ROOM, shortened
from foldequity.tabs.range.shown import look
from foldequity.text.actions import ACTIONS

WIDTHS = [92, 54, 54, 64]
# LibreOffice completes what is typed from any text in the same column, so a pot of 9 would become 9h8h.
# It leaves alone an entry that the column has whole. Cards, ranges and sizes start with these.
DECOYS = (*range(1, 10), *range(22, 100, 11), 10, 15, 20, 25, 30, 35, 40, 50, 60, 75, 100, 150)

_CARDS = look.TEXT.but(bold=True)
_OPENED = theme.Style(size=9, bold=True, ink=theme.INPUT_INK)
_LONG_TEXT = look.TEXT.but(size=9, wrap=True, level="top")
_CHIP_LABELS = {
    "pot": "Pot",
    "villain_in": "Villain's wager",
    "hero_in": "Your wager",
    "villain_stack": "Villain's stack",
    "hero_stack": "Your stack",
}


def inputs_of(stack: Stack, rules: Rules) -> None:
    tab, top = stack.tab, look.screen(stack, "The hand")
    hint = theme.SECTION.but(size=9, bold=False, ink=theme.MUTED, align="right")
    words = guarded([IS_OPEN], phrase("is_open"), phrase("how_to_paste"))
    look.fill(tab, top.at(-1, 1, 1, top.width - 1), words, hint, "range_hand_hint")
    for row, (name, label) in enumerate((("hero", "Your cards"), ("board", "Board"))):
        cells = _labelled(tab, top.moved(row), label)
        look.ask(tab, cells.at(width=2), _CARDS, f"{name}_cards")
        _opened(tab, cells.at(0, 2), with_symbols(f'SUBSTITUTE(deal_{name}_names," ","")'), name)
    tab.selected = tab.names["hero_cards"]
    position = _labelled(tab, top.moved(2), "In position?")
    look.ask(tab, position.at(), look.CHOICE, "in_position", inputs.POSITION)
    about = phrase("about_position_short_deck" if rules.short_deck else "about_position")
    words = guarded([IS_OPEN], 'range_given_in_position&""', about)
    tab.fill(position.at(0, 1), words, look.SMALL.but(indent=1), "range_source_position")
    _range(tab, top.at(3, 0, 6, top.width), rules)
    _earlier_streets(tab, top.moved(9), rules)
    _chips(tab, top.moved(11))
    _sizes(tab, top.moved(16))
    _calls(tab, top.at(17, 0, 4, top.width), rules)
    help = guarded(["range_borrows"], phrase("borrowed_bet"), phrase("about_sizes"))
    help = guarded([IS_OPEN], phrase("open_sizes"), help)
    look.fill(tab, top.at(21, 0, 2, top.width), help, look.HELP, "range_sizes_help")
    # What stands beside the yellow cells is then the open hand, and not a hint.
    is_open = f"{tab.names['range_hand_hint'].first('rc')}={phrase('is_open')}"
    for name in ("text_help", *(f"source_{name}" for name in ("position", *_CHIP_LABELS))):
        tab.rules.append(Rule(tab.names[f"range_{name}"], is_open, ink=theme.INPUT_INK, bold=True))
    tab.rules.append(Rule(tab.names["call_text_size"], is_open, ink=theme.INPUT_INK, bold=True))


def _opened(tab: Tab, cell: Area, words: str, name: str) -> None:
    tab.fill(cell, guarded([IS_OPEN], words, '""'), _OPENED, f"range_opened_{name}")


def _labelled(tab: Tab, rows: Area, label: str) -> Area:
    """Returns the rest of the rows."""
    tab.write(rows.at(), label, look.LABEL.but(underline=None))
    return rows.at(0, 1, rows.height, rows.width - 1)


def _range(tab: Tab, rows: Area, rules: Rules) -> None:
    seats = None if rules.short_deck else Validation("Choose a seat, or type any hands.", source="seat_names")
    cell = look.ask(tab, _labelled(tab, rows, "Villain's range"), _LONG_TEXT, "range_text", seats)
    count = guarded([WEIGHED], phrase("range_size", combos="ROUND(range_combos,1)"), '""')
    size = guarded(["range_weights_used"], phrase("matrix_in_force"), count)
    tab.rules.append(
        parts.greyed(cell, matrix.says_matrix(tab.fill(rows.at(1), size, look.SMALL, "range_text_size")))
    )
    is_seat = ["range_text_seat>0", "NOT(range_weights_used)"]
    help = phrase("type_a_range" if rules.short_deck else "choose_a_seat")
    help = guarded([IS_OPEN], shortened("range_used", 60), guarded(is_seat, phrase("seat_caption"), help))
    look.fill(tab, rows.at(2, 0, 4), help, look.HELP, "range_text_help")


def _earlier_streets(tab: Tab, top: Area, rules: Rules) -> None:
    actions = (
        None
        if rules.short_deck
        else Validation("Choose what villain did, or leave it blank.", choices=ACTIONS)
    )
    for row, street in enumerate(STREETS):
        cells = _labelled(tab, top.moved(row), f"Villain's {street}")
        look.ask(tab, cells.at(width=2), look.TEXT, f"{street}_action", actions)
        fits = f"LEN({street}_used)<={ROOM[f'{street}_calls']}"
        _opened(
            tab,
            cells.at(0, 2),
            guarded([fits], f'SUBSTITUTE({street}_used," pot","")', '"see the note"'),
            street,
        )


def _chips(tab: Tab, top: Area) -> None:
    for row, (name, label) in enumerate(_CHIP_LABELS.items()):
        cell = _labelled(tab, top.moved(row), label).at()
        look.ask(tab, cell, look.CHOICE, checks.TYPED[name], inputs.AMOUNT)
        style = look.SMALL.but(indent=1)
        tab.fill(top.at(row, 2), f"range_{name}_source", style, f"range_source_{name}")


def _sizes(tab: Tab, row: Area) -> None:
    first = _labelled(tab, row, "Your bet or raise").at()
    look.ask(tab, first, look.CHOICE, "range_typed_bet", inputs.BET)
    tab.ask(row.at(0, 2, 1, OTHER_SIZES), look.CHOICE, "other_bets", inputs.BET)


def _calls(tab: Tab, rows: Area, rules: Rules) -> None:
    typical = (
        None
        if rules.short_deck
        else Validation("Choose typical, or type hands or strengths.", choices=(TYPICAL,))
    )
    cell = look.ask(tab, _labelled(tab, rows, "Hands that call"), _LONG_TEXT, "call_text", typical)
    is_own = [IS_TYPED, checks.TYPED_CALLS, "COUNT(strength_calls,other_calls)>0"]
    help = phrase("type_the_calls" if rules.short_deck else "choose_typical")
    choices = (help, phrase("by_own_read"), phrase("matrix_in_force"), shortened("call_used", ROOM["calls"]))
    words = f"CHOOSE(1+AND({','.join(is_own)})+2*calls_unused+3*{IS_OPEN},{','.join(choices)})"
    tab.rules.append(
        parts.greyed(
            cell, matrix.says_matrix(look.fill(tab, rows.at(1, 0, 3), words, look.HELP, "call_text_size"))
        )
    )
