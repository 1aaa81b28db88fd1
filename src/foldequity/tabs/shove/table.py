"""The left of the Shove tab's first screen: the blinds, the seats and the prizes."""

from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import COLUMNS, MOST_KEPT
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Rule, Tab, Validation
from foldequity.tabs.kit import inputs, parts
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.shove.checks import ANSWERED

WIDTHS = [58, 58, 48, 48, 112, 118, 48, 46, 48, 46]
LABEL = theme.LABEL.but(size=10)
HEADER = theme.HEADER.but(size=9)
TYPED = theme.INPUT.but(size=10, align="center")
RESULT = theme.RESULT.but(size=10, align="center")

_TEXT = theme.INPUT.showing(theme.TEXT).but(align="left", size=9, wrap=True)
_WAGER = Validation("Type his whole wager in chips, or all in.", is_hint=True)
_STATES = ("you", "folded", "to_act", "in", "all_in")
_TOP_ROW = {
    "players": ("Players dealt in", Validation("Type how many are dealt in.", 2, PLACES, whole=True)),
    "seat": ("Your seat", Validation("Choose a seat.", source="player_titles")),
    "small_blind": ("Small blind", inputs.AMOUNT),
    "big_blind": ("Big blind", inputs.AMOUNT),
    "stack": ("One stack for all, before blinds", inputs.AMOUNT),
    "bb_ante": ("The big blind's ante", inputs.AMOUNT),
    "ante": ("Ante, each", inputs.AMOUNT),
    "pot": ("Dead pot", inputs.AMOUNT),
    "call_keeps": (
        "Equity kept",
        Validation("Type the share of its equity that a plain call keeps, such as 90%.", high=MOST_KEPT),
    ),
}
_HEADINGS = ("Seat", "Stack, if it differs", "Wager, or all in", "Bounty", "Holds, if he has a wager")
_HEADINGS_AFTER = (
    "Calls your shove with (blank: auto)",
    "Now",
    "Calls",
    "Good range",
    "Bubble factor",
)
_HINT = (
    "Whoever has had his turn and has no wager has folded. Your own wager is what you have limped or raised. "
    "With prizes a bounty is cash, and without them chips: the Reference tab converts."
)


def table(tab: Tab, top: Area) -> None:
    """Lays out the players. `top` is the heading, with fourteen rows under it."""
    for column, (name, (label, expected)) in enumerate(_TOP_ROW.items()):
        style = TYPED.showing(theme.WHOLE_PERCENT) if name == "call_keeps" else TYPED.but(bold=name == "seat")
        tab.write(top.at(1, column), label, HEADER)
        tab.ask(top.at(2, column), style, f"shove_{name}", expected)
    tab.write(top.at(1, len(_TOP_ROW)), "Pot now", HEADER)
    pot = guarded([ANSWERED], "shove_pot_now")
    tab.fill(top.at(2, len(_TOP_ROW)), pot, RESULT.but(bold=True), "shove_shown_pot")
    tab.selected = tab.names["shove_seat"]

    tab.row(top.at(3), [*_HEADINGS, *_HEADINGS_AFTER], HEADER)
    rows = top.at(4, 0, PLACES)
    for place, name in enumerate(COLUMNS, 1):
        hint = {"stacks": inputs.AMOUNT, "wagers": _WAGER, "bounties": inputs.AMOUNT}.get(name)
        tab.ask(rows.moved(0, place), _TEXT if name in ("holds", "calls") else TYPED, f"shove_{name}", hint)
    _results(tab, rows, top.at(3))

    prizes = top.moved(4 + PLACES)
    tab.write(prizes.at(), "Prizes, first to last", HEADER)
    expected = Validation("Type a prize, 0 or more.", high=MAX_AMOUNT)
    tab.ask(prizes.at(0, 1, 1, PLACES), TYPED.but(box=theme.GREY, heavy=True), "shove_payouts", expected)
    note = theme.NOTE.but(size=9, level="top", wrap=True)
    tab.write(tab.merge(prizes.moved(1), note), _HINT, note)


def _results(tab: Tab, rows: Area, heading: Area) -> None:
    row = f"ROWS({heading.first('rc')}:{heading.first('c')})"

    def of_seat(name: str) -> str:
        return f"INDEX(seat_{name},INDEX(seat_shown,{row}))"

    def column(place: int, name: str, formula: str, style: theme.Style, *needs: str) -> None:
        tab.fill(
            rows.moved(0, place), guarded([ANSWERED, *needs], formula, '""'), style, f"shove_seat_{name}"
        )

    tab.fill(rows, f"INDEX(player_titles,{row})", LABEL.but(bold=True), "shove_seat_names")
    words = ",".join(phrase(f"seat_{state}") for state in _STATES)
    states = f'CHOOSE(1+INDEX(player_states,{row}),"",{words})'
    state = tab.fill(rows.moved(0, 6), states, RESULT.but(size=9), "shove_seat_states").first("c")
    can_fold = f"{of_seat('plays')}>{of_seat('all_in')}", f"{row}<>shove_row"
    share = RESULT.showing(theme.PERCENT)
    column(7, "shares", of_seat("share"), share.but(bold=True), *can_fold)
    is_shover = f"AND({row}=shove_villains_row,shove_shover>0)"
    good = f"IF({is_shover},INDEX(open_width,{PLACES}),{of_seat('good_share')})"
    column(8, "good", good, share, f"OR({is_shover},AND({','.join(can_fold)},{of_seat('auto')}=0))")
    factor = f"INDEX(player_factors,{row})"
    column(9, "factors", factor, RESULT.showing("0.00"), f"ISNUMBER({factor})")

    players, is_yours = tab.names["shove_players"].first("rc"), f"{state}={phrase('seat_you')}"
    is_empty = f"IF(ISNUMBER({players}),{row}<={PLACES}-{players},FALSE)"
    tab.rules += [
        Rule(rows._replace(width=len(WIDTHS)), is_empty, theme.MIST, theme.MUTED, italic=True),
        parts.greyed(rows.at(0, 4, PLACES, 2), is_yours),
        *(Rule(rows.moved(0, place), is_yours, theme.NAVY, theme.WHITE, bold=True) for place in (0, 6)),
        *(
            Rule(rows.moved(0, place), f"{state}={phrase('seat_folded')}", None, theme.FAINT, italic=True)
            for place in (0, 4, 5, 6)
        ),
    ]
