"""The left of the Shove tab's first screen: the blinds, the seats and the prizes."""

from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.shove import PLACES, PLAYERS
from foldequity.core.shove_cells import ROWS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Rule, Tab, Validation
from foldequity.tabs.kit import inputs, parts
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.shove.checks import ANSWERED
from foldequity.tabs.shove.rows import BY_BLINDS, CALL_TEXTS, RANGE_TEXTS, is_example

WIDTHS = [58, 58, 46, 48, 106, 126, 50, 46, 46, 46]
LABEL = theme.LABEL.but(size=10)
HEADER = theme.HEADER.but(size=9)
TYPED = theme.INPUT.but(size=10, align="center")
RESULT = theme.RESULT.but(size=10, align="center")

_TEXT = theme.INPUT.showing(theme.TEXT).but(align="left", size=9, wrap=True, level="top")
_SEAT = Validation("Choose a seat.", source="seat_titles")
_TOP_ROW = {
    "seat": ("Your seat", _SEAT),
    "all_in": ("Who is all in, if any", _SEAT),
    "small_blind": ("Small blind", inputs.AMOUNT),
    "big_blind": ("Big blind", inputs.AMOUNT),
    "stack": ("One stack for all, before blinds", inputs.AMOUNT),
    "bb_ante": ("The big blind's ante", inputs.AMOUNT),
    "ante": ("Ante, each", inputs.AMOUNT),
    "antes": (
        "How many",
        Validation("Type how many pay the ante. Blank: each with chips.", high=99, whole=True),
    ),
    "pot": ("Dead pot", inputs.AMOUNT),
}


def table(tab: Tab, top: Area) -> None:
    """Lays out the players. `top` is the heading, with fourteen rows under it."""
    for column, (name, (label, expected)) in enumerate(_TOP_ROW.items()):
        tab.write(top.at(1, column), label, HEADER)
        tab.ask(top.at(2, column), TYPED.but(bold=name == "seat"), f"shove_{name}", expected)
    tab.write(top.at(1, len(_TOP_ROW)), "Pot now", HEADER)
    tab.fill(
        top.at(2, len(_TOP_ROW)),
        guarded([ANSWERED], "shove_pot_now"),
        RESULT.but(bold=True),
        "shove_shown_pot",
    )
    tab.selected = tab.names["shove_seat"]
    _seats(tab, top.moved(3))
    prizes = top.moved(4 + PLACES)
    tab.write(prizes.at(), "Prizes, first to last", HEADER)
    tab.ask(
        prizes.at(0, 1, 1, PLACES),
        TYPED.but(box=theme.GREY, heavy=True),
        "shove_payouts",
        Validation("Type a prize, 0 or more.", high=MAX_AMOUNT),
    )
    note = theme.NOTE.but(size=9, level="top", wrap=True)
    tab.fill(tab.merge(prizes.moved(1), note), _by_mode("shove_hint"), note, "shove_hint")


def _by_mode(key: str) -> str:
    return guarded([BY_BLINDS], phrase(f"{key}_first_in"), phrase(f"{key}_typed"))


def _seats(tab: Tab, headings: Area) -> None:
    tab.write(headings.at(), "Seat", HEADER)
    tab.row(headings.at(0, 2), ["Wager", "Bounty"], HEADER)
    tab.row(headings.at(0, 6), ["Chips in play", "Calls", "A good player", "Bubble factor"], HEADER)
    for column, name in ((1, "stack"), (4, "range"), (5, "calls")):
        tab.fill(headings.at(0, column), _by_mode(name), HEADER, f"shove_{name}_heading")
    hero, players, last = headings.at(1), headings.at(2, 0, PLAYERS), headings.at(1 + ROWS)
    columns = (
        ("hero_stack", "stacks", "villain_stack"),
        ("hero_in", "wagers", "villain_in"),
        ("hero_bounty", "bounties", "bounty"),
    )
    for column, names in enumerate(columns, 1):
        for place, name in zip((hero, players, last), names, strict=True):
            tab.ask(place.moved(0, column), TYPED, f"shove_{name}", inputs.AMOUNT)
    tab.write(hero.moved(0, 4), "You are all in for", LABEL.but(bold=True, align="right", indent=1))
    tab.ask(hero.moved(0, 5), TYPED.but(bold=True), "shove_bet", inputs.AMOUNT)
    for column, texts in enumerate((RANGE_TEXTS, CALL_TEXTS), 4):
        for row, name in enumerate(texts):
            tab.ask(players.at(row, column), _TEXT, name)
    _results(tab, hero._replace(height=PLACES), headings.at())


def _results(tab: Tab, rows: Area, heading: Area) -> None:
    line = f"ROWS({heading.first('rc')}:{heading.first('c')})"  # hero's is 1
    seat = f"INDEX(seat_shown,{line})"

    def of_seat(name: str) -> str:
        return f"INDEX(seat_{name},{seat})"

    def column(place: int, name: str, formula: str, style: theme.Style, *needs: str) -> Area:
        shown = guarded([ANSWERED, f"{of_seat('totals')}>0", *needs], formula, '""')
        return tab.fill(rows.moved(0, place), shown, style, f"shove_seat_{name}")

    name = f'IF({line}=1,"You",INDEX(player_labels,{line}-1))'
    tab.fill(rows, name, LABEL.but(bold=True), "shove_seat_names")
    covers = f"AND({line}={PLACES},ISBLANK(shove_villain_stack),NOT({BY_BLINDS}))"
    chips = column(6, "chips", f'IF({covers},"covers",{of_seat("totals")})', RESULT)
    state, share = f"1+{of_seat('plays')}+{of_seat('all_in')}", RESULT.showing(theme.PERCENT)
    calls = f"CHOOSE({state},{phrase('seat_folded')},{of_seat('share')},{phrase('seat_all_in')})"
    column(7, "shares", calls, share.but(bold=True), f"{line}>1")
    is_shover = f"AND({seat}={PLACES},shove_shover>0)"
    good = f"IF({is_shover},INDEX(open_width,{PLACES}),{of_seat('good_share')})"
    column(8, "good", good, share, f"{line}>1", f"OR({state}=2,{is_shover})")
    column(9, "factors", of_seat("factors"), RESULT.showing("0.00"), f"ISNUMBER({of_seat('factors')})")
    shown = chips.moved(0, 1).first("c")
    is_out = f"AND(NOT(ISNUMBER({shown})),{shown}<>{phrase('seat_all_in')},{line}>1)"
    tab.rules += [
        Rule(rows.at(0, start, PLACES, width), is_out, None, theme.FAINT, italic=True)
        for start, width in ((0, 1), (6, 4))
    ]


def set_aside(tab: Tab, game: str) -> None:
    """Once the blinds set the table, the amounts that do not count cannot be seen, nor the example's read."""

    def area(name: str) -> Area:
        return tab.names[f"shove_{name}"]

    def cell(name: str) -> str:
        return area(name).first("rc")

    by_blinds = f"COUNTA({cell('behind')},{cell('seat')})>0"
    unseen = dict.fromkeys(map(area, ("hero_in", "villain_in", "pot")), by_blinds)
    unseen[area("bet").at(0, -1, 1, 2)] = by_blinds
    for side, name in (("range", "range_text"), ("calls", "call_text")):
        unseen[area(name)] = f"AND({by_blinds},{is_example(game, cell('bet'), cell(name), side)})"
    tab.rules += (Rule(place, condition, theme.MIST, theme.MIST) for place, condition in unseen.items())

    all_in = f"AND(NOT({by_blinds}),ISNUMBER({cell('villain_stack')}),{cell('villain_stack')}=0)"
    matrices = {side: f"COUNTA({area(f'{side}_weights').a1('rc')})>0" for side in ("range", "call")}
    unused = {
        "hero_stack": f"NOT({by_blinds})",
        "range_text": f"OR(NOT(ISBLANK({cell('behind')})),{matrices['range']})",
        "call_text": f"OR({all_in},{matrices['call']})",
    }
    tab.rules += (parts.greyed(area(name), condition) for name, condition in unused.items())
