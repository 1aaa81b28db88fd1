"""The Range tab: the hand, the read of it with what each size makes, and the next card."""

from foldequity.core.inputs import OTHER_SIZES
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.cards import RANKS, Rules
from foldequity.equity.strength import DRAWS, strength_rows
from foldequity.tabs.kit import copies, damage, inputs, matrix, parts
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.range import answer, checks, keep, notes
from foldequity.tabs.range.answer import ANSWERED, WEIGHED
from foldequity.tabs.range.matrices import matrices_tab
from foldequity.tabs.range.opened import Opened

_HAND = [28] * 13
_READ = [84, 48, 46, 46, 46, 68, 68, 68, 66]
_NEXT = [20, 42, 42, 42, 42]
_ROW = 16
_HEAD = [15, 22, 16]  # pixels: a small label, a large yellow cell, and a line under it

_SMALL = theme.NOTE.but(size=9)
_CAPTION = _SMALL.but(align="center")
_LABEL = theme.LABEL.but(size=10)
_FIGURE = theme.RESULT.but(size=10, align="center")
_LARGE = theme.INPUT.but(size=12, align="center")
_SHARE = theme.INPUT.but(size=10, align="center").showing(theme.WHOLE_PERCENT)
_SWITCH = _SHARE.showing(theme.GENERAL)
_CAN_FOLD = [ANSWERED, "NOT(range_faces_all_in)"]
_CHIPS = {
    "pot": ("Pot", 3),
    "villain_in": ("Villain's wager", 4),
    "hero_in": ("Your wager", 3),
    "villain_stack": ("Villain's stack", 3),
}


def range_tabs(rules: Rules, has_hands: bool) -> list[Tab]:
    """The Range and Matrices tabs, and the data tab of the steps to the verdict."""
    page = Page("Range", _HAND, _READ, _NEXT)
    tab = page.tab
    top = page.block("Title, verdict and notes", [26, 30, 17, 28])._replace(height=1)
    left, middle, right = page.bands()
    _read(middle, strength_rows(rules.game))
    hands = _hand(left, rules)
    _next_card(right, rules)
    _without_a_bet(right, rules)
    if has_hands:
        keep.line_to_copy(page.across(), ANSWERED)
        _open_a_hand(tab, top)
    page.across().gutter()
    shares = _who_calls(page.across(), hands, rules)

    tables: list[damage.Measured] = [tab.names[name] for name in ("flop_calls", "other_calls")]
    tables += [
        hands,
        shares.at(-1, 0, 1, shares.width),
        shares.at(0, shares.width, shares.height),
        *damage.labels_beside(tab.names["next_card_equities"]),
    ]
    tables += [(f"{side}_weights", shares) for side in ("range", "call")]
    bench = answer.range_data(rules, damage.intact(answer.DATA_TABS, tab.title, tables), Opened(has_hands))
    bench.singles("The line to keep").formulas(keep.workings(rules.game))
    remarks = notes.write(bench.singles("Notes", "range_"))

    tab.write(top.at(), "Your hand against a range", theme.TITLE)
    parts.banner(
        tab, top.moved(1), guarded([ANSWERED], "range_answer", phrase("no_verdict")), "range_verdict"
    )
    tab.fill(
        top.at(2),
        guarded([ANSWERED], "range_trust_words", '""'),
        theme.NOTE.but(ink=theme.INK),
        "range_trust",
    )
    line = theme.NOTE.but(size=9, level="top", wrap=True)
    tab.write(tab.merge(top.at(3, 0, 1, 3), line), "Input check", line)
    status = damage.status("range_problem", checks.SOUND, answer.DATA_TABS, tables)
    parts.status_line(tab, top.at(3, 3, 1, len(_HAND) - 3), status, "range_status", line)
    tab.merge(top.at(3, 3, 1, len(_HAND) - 3), line)
    beside = len(_HAND) + 1
    parts.note_line(
        tab, top.at(3, beside, 1, top.width - beside), guarded([ANSWERED], remarks, '""'), "range_notes"
    )
    copies.guard(tab, bench, "range", top.at(0, beside), phrase("range_subtitle", game=phrase(rules.game)))
    return [tab, matrices_tab(rules, bench), bench.tab]


def _open_a_hand(tab: Tab, top: Area) -> None:
    """The grey of an open hand comes before every other rule."""
    place, style = top.at(0, top.width - len(_NEXT) - 2, 1, len(_NEXT) + 2), theme.INPUT.showing(theme.TEXT)
    _caption(tab, place.at(0, -2, 1, 2), "Open a kept hand", _LABEL.but(align="center"))
    set_aside = [
        tab.names[name] for name in tab.inputs if name not in ("next_card_on", "trips_beat_straight")
    ]
    style = style.but(size=10, align="left")
    cell = tab.ask(
        tab.merge(place, style), style, "open_hand", Validation("Choose a hand.", source="hands_name")
    )
    tab.rules[:0] = (parts.greyed(area, f'{cell.first("rc")}<>""') for area in set_aside)


def _caption(tab: Tab, area: Area, words: str, style: theme.Style = _CAPTION) -> None:
    tab.write(tab.merge(area, style), words, style)


def _hand(stack: Stack, rules: Rules) -> Area:
    """Returns the place for the hands by name."""
    tab, top = stack.tab, stack.section("The hand", 3)
    hint = theme.SECTION.but(size=9, bold=False, ink=theme.MUTED, align="right")
    _caption(tab, top.at(0, 4, 1, top.width - 4), "To paste: double-click, then paste", hint)
    cards = _LARGE.showing(theme.TEXT)
    for name, label, start, width in (
        ("hero", "Your cards", 0, 4),
        ("board", "Board (blank before the flop)", 4, 9),
    ):
        _caption(tab, top.at(1, start, 1, width), label)
        tab.ask(tab.merge(top.at(2, start, 1, width), cards), cards, f"{name}_cards")
    tab.selected = tab.names["hero_cards"]
    tab.fill(top.at(3), "deal_words", theme.NOTE.but(bold=True, ink=theme.NAVY), "range_hero_words")

    text = theme.INPUT.showing(theme.TEXT).but(align="left", size=9, wrap=True)
    sizes = {"range": "range_combos", "call": "range_call_combos"}
    # In one column, a spreadsheet would complete the calls as they are typed, from the range above them.
    for side, label, start in (("range", "Villain holds", 3), ("call", "Hands that call", 4)):
        block = stack.block(label, 2)
        tab.write(block.at(), label, _LABEL.but(underline=None))
        cell = tab.ask(tab.merge(block.at(0, start, 2, block.width - start), text), text, f"{side}_text")
        count = guarded([WEIGHED], phrase("range_size", combos=f"ROUND({sizes[side]},1)"), '""')
        unused = "range_weights_used" if side == "range" else "calls_unused"
        size = tab.fill(
            block.at(1), guarded([unused], phrase("matrix_in_force"), count), _SMALL, f"{side}_text_size"
        )
        tab.rules.append(parts.greyed(cell, matrix.says_matrix(size)))
    tab.rules.append(
        parts.greyed(tab.names["strength_calls"], matrix.says_matrix(tab.names["call_text_size"]))
    )

    block, start = stack.block("Chips", 3), 0
    for name, (label, width) in _CHIPS.items():
        place, start = block.at(1, start, 1, width), start + width
        style = theme.INPUT.but(size=10, align="center")
        _caption(tab, place.moved(-1), label)
        tab.ask(tab.merge(place, style), style, f"range_typed_{name}", inputs.AMOUNT)
        tab.fill(
            tab.merge(place.moved(1), _CAPTION), f"range_{name}_source", _CAPTION, f"range_source_{name}"
        )
    ranks = len(rules.ranks)
    return stack.block("Who calls and who folds", [_ROW] * (ranks + 1)).at(0, 0, ranks, ranks)


def _who_calls(stack: Stack, hands: Area, rules: Rules) -> Area:
    """Returns the matrix of shares that colours the hands."""
    top = stack.section("How often each hand calls the first bet", 1 + hands.height)
    shares, ranks = top.at(2, 0, hands.height, hands.width), [RANKS[rank] for rank in rules.ranks]
    header = theme.HEADER.but(size=9, wrap=False)
    stack.tab.row(shares.at(-1), [*ranks, None], header)
    stack.tab.column(shares.at(0, shares.width), ranks, header)  # no column is free on the left
    so_far = f"{hands.first('rc')}:{hands.first()}"
    hand = f"{hands.width}*(ROWS({so_far})-1)+COLUMNS({so_far})"
    share = f"IF(range_faces_all_in,2*(INDEX(by_hand_held,{hand})>0)-1,INDEX(by_hand_calls,{hand}))"
    matrix.named_hands(stack.tab, hands, shares, guarded([WEIGHED], share, "-1"), "range_hand_calls")
    return shares


def _read(stack: Stack, rows: tuple[str, ...]) -> None:
    tab = stack.tab
    top = stack.section("Your read, and what each size makes", [*_HEAD, *[_ROW] * (len(rows) + 4)])
    header = theme.HEADER.but(size=9, wrap=False)
    tab.row(top.at(3), ["Villain has", "Combos", "Equity"], header)
    tab.paint(top.at(3), header.but(align="left"))
    _caption(tab, top.at(2, 3, 1, 2), "Got past the", _CAPTION.but(level="bottom"))
    _caption(tab, top.at(1, 5, 1, 3), "Your bet: chips, 33% pot or all in")
    _caption(tab, top.at(1, 8, 2), "If all call the first", _CAPTION.but(wrap=True, level="bottom"))
    tab.write(top.at(3, 8), "EV changes", header)

    names = tab.column(top.at(4), [name.capitalize() for name in rows], _LABEL)
    tab.paint(names.at(len(rows) - len(DRAWS), 0, len(DRAWS)), _LABEL.but(italic=True))
    row = f"ROWS({names.first('rc')}:{names.first('c')})"
    held = f"INDEX(read_held,{row})"
    count = guarded([WEIGHED, "deal_postflop"], held)
    combos = tab.fill(names.moved(0, 1), count, _FIGURE.showing('0.0;;"–"'), "strength_combos").first("c")
    equity = guarded([f"N({combos})>0"], f"INDEX(read_held_won,{row})/{combos}")
    tab.fill(names.moved(0, 2), equity, _FIGURE.showing(theme.WHOLE_PERCENT), "strength_equities")
    tab.rules.append(Rule(names._replace(width=3), f"N({combos})=0", ink=theme.FAINT))
    change = guarded([*_CAN_FOLD, "deal_postflop"], f"INDEX(read_if_call,{row})")
    tab.fill(names.moved(0, 8), change, _FIGURE.showing("+#,##0.00;-#,##0.00;"), "strength_ev_changes")

    for column, street in enumerate(("flop", "turn"), 3):
        shares = tab.ask(names.moved(0, column), _SHARE, f"{street}_calls", inputs.SHARE)
        words = phrase(f"past_{street}")
        words = guarded([f"deal_past_{street}"], words, phrase("not_yet", street=words))
        heading = tab.fill(top.at(3, column), words, header, f"{street}_heading")
        tab.rules.append(parts.greyed(shares, f"{heading.first('rc')}<>{phrase(f'past_{street}')}"))
    calls = tab.ask(names.moved(0, 5), _SHARE, "strength_calls", inputs.SHARE)
    others = tab.ask(names.at(0, 6, len(rows), OTHER_SIZES), _SHARE, "other_calls", inputs.SHARE)
    _sizes(tab, top.at(2, 5, 1, 1 + OTHER_SIZES), names.at(len(rows)))
    tab.rules.append(parts.greyed(others, f"ISBLANK({tab.names['other_bets'].first('r')})"))
    is_call = f"{tab.names['size_headings'].first('rc')}={phrase('you_call')}"
    tab.rules.append(
        parts.greyed(calls._replace(width=1 + OTHER_SIZES), f"OR(NOT(ISNUMBER({combos})),{is_call})")
    )


def _sizes(tab: Tab, bets: Area, labels: Area) -> None:
    """The yellow cells over the columns of calls, and the results under them."""
    style = _LARGE.but(size=11)
    tab.ask(bets.at(), style, "range_typed_bet", inputs.BET)
    tab.ask(bets.at(0, 1, 1, OTHER_SIZES), style, "other_bets", inputs.BET)
    size = f"COLUMNS({bets.first('rc')}:{bets.first('r')})"
    calls = phrase("calls_size", bet=f"ROUND(INDEX(size_matched,{size}),2)")
    unused = guarded([ANSWERED, "range_faces_all_in", f"{size}=1"], phrase("you_call"), '""')
    heading = guarded([ANSWERED, f"ISNUMBER(INDEX(size_ev,{size}))"], calls, unused)
    tab.fill(bets.moved(1), heading, theme.HEADER.but(size=9, wrap=False), "size_headings")

    rows = (
        ("Villain folds", "folds", "other_folds", theme.PERCENT),
        ("Your equity when called", "equity", "other_size_equities", theme.PERCENT),
        ("EV", "ev", "other_evs", theme.SIGNED_CHIPS),
    )
    for row, (label, name, others, number_format) in enumerate(rows):
        bold, place = name == "ev", bets._replace(row=labels.row + row)
        figure = _FIGURE.showing(number_format).but(bold=bold)
        tab.write(labels.at(row, 0, 1, 5), label, _LABEL.but(bold=bold))
        tab.fill(place.at(), guarded([ANSWERED], f"main_{name}"), figure, f"range_{name}")
        own = f"1+COLUMNS({bets.at(0, 1).first('rc')}:{bets.at(0, 1).first('r')})"
        shown = guarded([ANSWERED, f"INDEX(size_given,{own})"], f"INDEX(size_{name},{own})")
        tab.fill(place.at(0, 1, 1, OTHER_SIZES), shown, figure, others)
    evs = bets._replace(row=labels.row + 2)
    gain = guarded([*_CAN_FOLD, f"ISNUMBER({evs.first()})"], f"{evs.first()}-main_ev_passive")
    gains = tab.fill(evs.moved(1), gain, _FIGURE.showing(theme.SIGNED_CHIPS).but(bold=True), "size_gains")
    tab.write(labels.at(3, 0, 1, 5), "Gain over checking or calling", _LABEL.but(bold=True))
    ev, gained = evs.first("r"), gains.first("r")
    is_best = f"IF(ISNUMBER({gained}),AND({ev}=MAX({evs.a1('rc')}),MIN({ev},{gained})>1/10^9),FALSE)"
    tab.rules.append(Rule(evs._replace(height=2), is_best, theme.HEAT[1], bold=True))


def _next_card(stack: Stack, rules: Rules) -> None:
    tab, top = stack.tab, stack.section("The next card", 2 + len(rules.ranks))
    tab.write(top.at(1, 0, 1, 4), "Your equity if called. Show it?", _SMALL)
    tab.ask(top.at(1, 4), _SWITCH, "next_card_on", inputs.one_of(("yes", "no")))
    for place, (suit, ink) in enumerate(theme.SUITS.items(), 1):
        tab.write(top.at(2, place), suit, theme.Style(size=14, ink=ink, align="center"))
    ranks = tab.column(top.at(3), (RANKS[rank] for rank in rules.ranks), theme.HEADER.but(size=9, wrap=False))
    body = ranks.at(0, 1, ranks.height, 4)
    equity = guarded(_CAN_FOLD, f"INDEX(next_equities,{matrix.hand_number(body)})")
    tab.fill(body, equity, theme.HEAT_CELL.but(size=9).showing(theme.WHOLE_PERCENT), "next_card_equities")
    parts.heat_map(tab, body, parts.EQUITY_BANDS)


def _without_a_bet(stack: Stack, rules: Rules) -> None:
    tab = stack.tab

    def cell_beside(label: str, style: theme.Style, width: int = 2) -> Area:
        row = stack.block(label, 1)
        tab.write(row._replace(width=row.width - width), label, _LABEL.but(bold=style.bold))
        return tab.merge(row.at(0, row.width - width, 1, width), style)

    def result(label: str, name: str, style: theme.Style) -> None:
        tab.fill(cell_beside(label, style), guarded([ANSWERED], f"main_{name}"), style, f"range_{name}")

    chips, share = _FIGURE.showing(theme.SIGNED_CHIPS), _SHARE.showing(theme.PERCENT)
    stack.gutter()
    stack.section("If you check or call", 0)
    result("Your equity", "passive_equity", _FIGURE.showing(theme.PERCENT))
    tab.ask(cell_beside("Or type your own", share), share, "range_typed_passive", inputs.SHARE)
    result("EV", "ev_passive", chips.but(bold=True))
    stack.gutter()
    result("The bet, at worst", "ev_worst", chips)
    if rules.short_deck:
        stack.gutter()
        switch = cell_beside("Trips beat a straight", _SWITCH, width=1)
        tab.ask(switch, _SWITCH, "trips_beat_straight", inputs.one_of(("no", "yes")))
