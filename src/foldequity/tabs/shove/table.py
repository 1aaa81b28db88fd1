"""The left of the Shove tab: the blinds, the seats, and a tournament's prizes."""

from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.shove import OPPONENTS, PLACES, PLAYERS
from foldequity.core.shove_cells import MOST_BUBBLE_FACTOR
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.tabs.kit import inputs, parts
from foldequity.tabs.kit.formula_text import between, guarded, phrase
from foldequity.tabs.shove.checks import ANSWERED, number
from foldequity.tabs.shove.data import is_example

WIDTHS = [58, 48, 58, 52, 102, 140, 58, 52, 52]
PICKED = 'shove_status="OK"'
LABEL = theme.LABEL.but(size=10)
HEADER = theme.HEADER.but(size=9)
TYPED = theme.INPUT.but(size=10, align="center")
RESULT = theme.RESULT.but(size=10, align="center")

_TEXT = theme.INPUT.showing(theme.TEXT).but(align="left", size=9, wrap=True, level="top")
_WHO = [*(f"Player {seat}" for seat in OPPONENTS[:-1]), "Villain"]


def first_in(tab: Tab, top: Area) -> None:
    behind = Validation("Type how many players are still to act, from 1 to 8.", 1, PLAYERS + 1, whole=True)
    count = Validation("Type how many players pay the ante. Blank: each with chips.", high=99, whole=True)
    fields = {
        "behind": "Players behind",
        "small_blind": "Small blind",
        "big_blind": "Big blind",
        "ante": "Ante, each",
        "bb_ante": "Or the big blind's ante",
        "stack": "One stack for all, before blinds and antes",
        "hero_stack": "Yours, if it differs",
    }
    for column, (name, label) in enumerate(fields.items()):
        tab.write(top.at(1, column), label, HEADER)
        tab.ask(top.at(2, column), TYPED, f"shove_{name}", behind if name == "behind" else inputs.AMOUNT)
    tab.write(tab.merge(top.at(1, 7, 1, 2), HEADER), "How many ante (blank: all here)", HEADER)
    tab.ask(tab.merge(top.at(2, 7, 1, 2), TYPED), TYPED, "shove_antes", count)
    tab.selected = tab.names["shove_behind"]


def seats(tab: Tab, top: Area, game: str) -> None:
    tab.row(top.at(1), [None, "Seat"], HEADER)
    tab.row(top.at(1, 3), ["Wager", "Holds (blank: any two)"], HEADER)
    tab.row(top.at(1, 6), ["Chips in play", "Calls", "A good player"], HEADER)
    for column, name in ((2, "stack"), (5, "calls")):
        words = guarded(["shove_first_in"], phrase(f"{name}_first_in"), phrase(f"{name}_typed"))
        tab.fill(top.at(1, column), words, HEADER, f"shove_{name}_heading")
    hero, players, villain = top.at(2), top.at(3, 0, PLAYERS), top.at(3 + PLAYERS)
    tab.column(hero, ["You", *_WHO], LABEL)
    if game != "holdem":  # the chart beside it ends higher, so there is room for three lines of text
        tab.heights[villain.row] = 43

    behind = guarded([ANSWERED, "NOT(shove_first_in)"], "shove_behind_you", '""')
    tab.fill(hero.moved(0, 2), behind, RESULT, "shove_risk")
    tab.ask(hero.moved(0, 3), TYPED, "shove_hero_in", inputs.AMOUNT)
    tab.write(hero.moved(0, 4), "You are all in for", LABEL.but(bold=True, align="right", indent=1))
    tab.ask(hero.moved(0, 5), TYPED.but(bold=True), "shove_bet", inputs.AMOUNT)
    for column, (name, theirs) in enumerate((("stacks", "villain_stack"), ("wagers", "villain_in")), 2):
        tab.ask(players.moved(0, column), TYPED, f"shove_{name}", inputs.AMOUNT)
        tab.ask(villain.moved(0, column), TYPED, f"shove_{theirs}", inputs.AMOUNT)
    for column, names in enumerate(
        ((*PLAYER_RANGES, "shove_range_text"), (*PLAYER_CALLS, "shove_call_text")), 4
    ):
        for row, name in enumerate(names):
            tab.ask(players.at(row, column), _TEXT, name)
    _seat_results(tab, hero._replace(height=PLACES))

    beside = theme.SECTION.but(size=10, bold=False, ink=theme.INK, align="right", level="middle", indent=1)
    tab.write(top.at(0, 4), "Dead pot", beside)
    tab.ask(top.at(0, 5), TYPED, "shove_pot", inputs.AMOUNT)
    tab.write(top.at(0, 6), "Pot now", beside)
    pot = beside.but(bold=True, align="center", indent=0)
    tab.fill(top.at(0, 7), guarded([ANSWERED], "shove_pot_now"), pot, "shove_shown_pot")
    hint = (
        "Villain answers you last: the big blind, the raiser, or the last to call the raise. With no stack, "
        "villain covers you. To face a shove, leave the top row blank, and give villain a wager and 0 behind."
    )
    note = theme.NOTE.but(size=9, level="top", wrap=True)
    tab.write(tab.merge(villain.at(1, 0, 1, PLACES), note), hint, note)
    _set_aside(tab, game)


def _seat_results(tab: Tab, rows: Area) -> None:
    seat = f"ROWS({rows.first('rc')}:{rows.first('c')})"

    def of_seat(name: str) -> str:
        return f"INDEX(seat_{name},{seat})"

    # Hero's row comes first, so a seat that has folded stands one row below its place.
    behind = f"IF({seat}=1,shove_behind,{PLACES}-{seat}+({PLACES}-{seat}>=shove_behind))"
    by_count = f"INDEX(seat_titles,1+{behind},1+({number('shove_small_blind')}>0))"
    by_wagers = guarded(
        ["shove_blinds_only=1", f"{of_seat('plays')}=1"], f"INDEX(seat_titles,1+{of_seat('after')},2)", '""'
    )
    is_count = between("shove_behind", "1", str(PLAYERS + 1))
    name = guarded([is_count], by_count, by_wagers)
    tab.fill(rows.moved(0, 1), name, RESULT.but(bold=True), "shove_seat_names")

    is_there = [ANSWERED, f"{of_seat('totals')}>0"]
    covers = f"AND({seat}={PLACES},ISBLANK(shove_villain_stack),NOT(shove_first_in))"
    chips = guarded(is_there, f'IF({covers},"covers",{of_seat("totals")})', '""')
    tab.fill(rows.moved(0, 6), chips, RESULT, "shove_seat_chips")
    state = f"1+{of_seat('plays')}+{of_seat('all_in')}"
    calls = f"CHOOSE({state},{phrase('seat_folded')},{of_seat('share')},{phrase('seat_all_in')})"
    share = RESULT.showing(theme.PERCENT)
    tab.fill(
        rows.moved(0, 7),
        guarded([*is_there, f"{seat}>1"], calls, '""'),
        share.but(bold=True),
        "shove_seat_shares",
    )
    good = guarded([ANSWERED, f"{seat}>1", f"{state}=2"], of_seat("good_share"), '""')
    tab.fill(rows.moved(0, 8), good, share, "shove_seat_good")
    shown = rows.moved(0, 7).first("c")
    is_out = f"AND(NOT(ISNUMBER({shown})),{shown}<>{phrase('seat_all_in')},{seat}>1,{seat}<{PLACES})"
    tab.rules += [
        Rule(rows.at(0, start, PLACES, width), is_out, None, theme.FAINT, italic=True)
        for start, width in ((0, 2), (6, 3))
    ]


def _set_aside(tab: Tab, game: str) -> None:
    """Greys each input while it does not count."""

    def cell(name: str) -> str:
        return tab.names[f"shove_{name}"].first("rc")

    counted = f"NOT(ISBLANK({cell('behind')}))"
    all_in = f"AND(ISBLANK({cell('behind')}),ISNUMBER({cell('villain_stack')}),{cell('villain_stack')}=0)"
    matrices = {
        side: f"COUNTA({tab.names[f'shove_{side}_weights'].a1('rc')})>0" for side in ("range", "call")
    }
    example = is_example(cell("bet"), cell("call_text"), game)
    conditions = dict.fromkeys(("hero_in", "bet", "villain_in", "pot"), counted) | {
        "range_text": f"OR({counted},{matrices['range']})",
        "call_text": f"OR({all_in},{matrices['call']},AND({counted},{example}))",
    }
    for name, condition in conditions.items():
        parts.strike_out(tab, tab.names[f"shove_{name}"], condition)


def tournament(tab: Tab, top: Area) -> None:
    tab.row(top.at(1), [f"Prize {place}" for place in range(1, PLACES + 1)], HEADER)
    tab.ask(
        top.at(2, 0, 1, PLACES),
        TYPED,
        "shove_payouts",
        Validation("Type a prize, 0 or more.", high=MAX_AMOUNT),
    )

    tab.write(top.at(4), None, HEADER)
    tab.write(top.at(4, 1), "Bounty", HEADER)
    tab.write(tab.merge(top.at(4, 2, 1, 2), HEADER), "Bubble factor", HEADER)
    rows = tab.column(top.at(5), _WHO, LABEL)
    tab.ask(rows.at(0, 1, PLAYERS), TYPED, "shove_bounties", inputs.AMOUNT)
    tab.ask(rows.at(PLAYERS, 1), TYPED, "shove_bounty", inputs.AMOUNT)
    factor = f"INDEX(seat_factors,1+ROWS({rows.first('rc')}:{rows.first('c')}))"
    tab.paint(rows.moved(0, 3), RESULT)
    shown = guarded([ANSWERED, f"ISNUMBER({factor})"], factor, '""')
    tab.fill(rows.moved(0, 2), shown, RESULT.but(align="right").showing("0.00"), "shove_seat_factors")

    right = LABEL.but(align="right", indent=1)
    for row, label in enumerate(
        ("Your prize money if you fold", "In a large field, a bubble factor instead")
    ):
        tab.write(tab.merge(top.at(4 + row, 4, 1, 2), right), label, right)
    prize = guarded([ANSWERED, "shove_prizes"], "shove_folding")
    tab.fill(top.at(4, 6), prize, RESULT.but(bold=True).showing("#,##0.00#"), "shove_shown_prize")
    weight = Validation(
        "Type the weight of a chip lost against one gained, such as 1.5.", high=MOST_BUBBLE_FACTOR
    )
    tab.ask(top.at(5, 6), TYPED, "shove_bubble_factor", weight)
    note = theme.NOTE.but(size=9, wrap=True, level="top", indent=2)
    words = (
        "With prizes, give every player who is left a stack, even those who have folded. "
        "A bounty is paid when you win outright and cover. With prizes, type it as cash. "
        "Without, type it as chips: the Reference tab converts. "
        "A bubble factor is what a chip lost costs you, over what a chip won gains."
    )
    tab.write(tab.merge(top.at(7, 4, 5, 5), note), words, note)
