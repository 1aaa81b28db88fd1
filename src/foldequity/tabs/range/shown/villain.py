"""What villain has, and does: by strength, hand by hand, and after the next card."""

from foldequity.core.inputs import OTHER_SIZES
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Rule, Tab
from foldequity.equity.cards import RANKS, Rules
from foldequity.tabs.kit import inputs, matrix, parts, typical
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.range.advice import capitalised
from foldequity.tabs.range.answer import ANSWERED, WEIGHED
from foldequity.tabs.range.shown import look
from foldequity.tabs.range.trust import CALLERS, SHADES

WIDTHS = [36, 36, 44, 38, 36, 36, 36]
_RANK = look.HEADER.but(wrap=False)


def matrix_widths(rules: Rules) -> list[int]:
    return matrix.band(rules, 273, side=12)


def size_headings(tab: Tab, row: Area, name: str) -> None:
    size = look.column_number(row)
    words = f'ROUND(INDEX(size_matched,{size}),2)&""'
    tab.fill(
        row, guarded([ANSWERED, f"INDEX(size_counts,{size})"], words, '""'), look.HEADER.but(wrap=False), name
    )


def by_strength(stack: Stack, count: int) -> Area:
    """Lists the strengths that villain holds. Returns a column as tall as the list."""
    tab, top = stack.tab, look.screen(stack, "What villain has, and does")
    tab.row(top.at(), [None, None, None, "Your"], _RANK)
    look.caption(tab, top.at(0, 4, 1, 3), "How often he goes on", _RANK)
    tab.row(top.at(1), ["He has", None, "Combos", "equity"], _RANK)
    tab.paint(top.at(1), _RANK.but(align="left"))
    size_headings(tab, top.at(1, 4, 1, 1 + OTHER_SIZES), "size_headings")

    plain = look.LABEL.but(underline=None)
    names, spare = top.at(2, 0, count), top.at(2, 1, count)
    row = f"INDEX(read_listed,{look.row_number(names)})"
    name = guarded([WEIGHED, f"{row}>0"], capitalised(f"INDEX(strength_names,{row}+1)"), '""')
    is_listed = f'{tab.fill(names, name, plain, "listed_names").first("c")}<>""'
    figure = plain.but(align="center")
    held = guarded([is_listed], f"INDEX(read_held,{row})", '""')
    combos = tab.fill(names.moved(0, 2), held, figure.showing("0.0#"), "listed_combos").first("c")
    share = figure.showing(theme.WHOLE_PERCENT)
    equity = guarded([is_listed], f"INDEX(read_held_won,{row})/{combos}", '""')
    tab.fill(names.moved(0, 3), equity, share, "listed_equities")
    calls = top.at(2, 4, count, 1 + OTHER_SIZES)
    size = look.column_number(calls)
    callers = f"CHOOSE({size},{','.join(f'INDEX(read_{column},{row})' for column in CALLERS)})"
    is_judged = [is_listed, ANSWERED, f"INDEX(size_judged,{size})"]
    tab.fill(calls, guarded(is_judged, f"{callers}/{combos}", '""'), share, "listed_calls")
    is_even = f"MOD({look.row_number(names)},2)=0"
    tab.rules.append(Rule(names._replace(width=top.width), f"AND({is_listed},{is_even})", theme.MIST))

    about = guarded(
        ["deal_postflop", "calls_are_typical"],
        phrase("about_typical", origin=typical.origin("combo_game")),
        '""',
    )
    words = guarded(["deal_postflop"], phrase("about_draws"), phrase("no_strengths_yet")) + f"&{about}"
    look.fill(
        tab, top.at(2 + count, 0, 5, top.width), guarded([WEIGHED], words, '""'), look.HELP, "listed_help"
    )
    return spare


def range_and_next_card(stack: Stack, rules: Rules) -> Area:
    """Lays out villain's matrix and the next card. Returns the place for the hands by name."""
    tab, top, ranks = stack.tab, look.screen(stack, "His range now, hand by hand"), len(rules.ranks)
    hands = top.at(0, 1, ranks, ranks)
    _hands(tab, hands)
    _next_card(tab, top.moved(ranks + 2), rules)
    if rules.short_deck:
        _switch(
            tab,
            top.moved(look.SCREEN_ROWS - 1),
            "Trips beat a straight",
            "trips_beat_straight",
            ("no", "yes"),
        )
    return hands


def _switch(tab: Tab, row: Area, label: str, name: str, choices: tuple[str, ...]) -> None:
    tab.write(row.at(), label, look.SMALL)
    look.ask(tab, row.at(0, row.width - 2, 1, 2), look.CHOICE, name, inputs.one_of(choices))


def _next_card(tab: Tab, top: Area, rules: Rules) -> None:
    parts.section(tab, top, "The next card")
    _switch(tab, top.moved(1), "Show your equity if the best size is called?", "next_card_on", ("yes", "no"))
    ranks = tab.row(top.at(2, 1), (RANKS[rank] for rank in rules.ranks), _RANK)
    for row, (suit, ink) in enumerate(theme.SUITS.items(), 3):
        tab.write(top.at(row), suit, theme.Style(ink=ink, align="center"))
    card = f"4*({look.column_number(ranks)}-1)+{look.row_number(top.at(3))}"
    equity = f"INDEX(next_card_equities,{card})"
    style = theme.HEAT_CELL.but(size=8).showing(theme.WHOLE_PERCENT)
    body = tab.fill(ranks.at(1, 0, 4, ranks.width), guarded([ANSWERED], equity), style, "next_card_shown")
    parts.heat_map(tab, body, parts.EQUITY_BANDS)


def _hands(tab: Tab, body: Area) -> None:
    """A colour cannot look at another tab, so one unseen cell beside the key has a letter for each hand."""
    letters = guarded([WEIGHED], f"INDEX(by_hand_shades,{body.height * body.width})", '""')
    cell = tab.fill(body.at(body.height, -1), letters, theme.Style(number_format=";;;"), "range_hand_shades")
    marks = zip(("likely", "less so", "unlikely"), (f'#="{letter}"' for letter in SHADES), strict=True)
    matrix.named_hands(
        tab, body, f"MID({cell.first('rc')},{matrix.hand_number(body)},1)", tuple(marks), pad=""
    )
