"""The Draws tab: folds that each named draw needs, and equity by outs."""

from foldequity.core.draws import GAMES, STREETS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab, Validation
from foldequity.recipe.examples import DRAW_SIZES, NAMED_DRAWS
from foldequity.tabs.kit import checks, inputs, parts
from foldequity.tabs.kit.formula_text import bind, guarded, is_size
from foldequity.tabs.kit.formulas import NEEDED, ONE_CARD, TWO_CARDS, step_formula

MOST_OUTS = 21

_HEADER_ROW = 7
_BLOCKS = (7, 14)  # first columns of "to break even" and "to beat a free card"
_CENTRED = theme.RESULT.but(align="center")
_TYPED = theme.INPUT.but(align="center")
_HEAT = theme.HEAT_CELL.showing(theme.FOLDS)


def draws_tab() -> Tab:
    tab = Tab("Draws", [166, 76, 70, 58, 62, 62, 8, *[52] * 6, 8, *[52] * 6], landscape=True)
    parts.heading(
        tab,
        "Semi-bluff chart",
        "Folds that a first bet needs with each draw. An out counts only if it makes the winning hand.",
    )
    tab.selected = parts.input_row(
        tab,
        Area.parse("A3:F3"),
        inputs.Field("Game", "holdem (52 cards) or short-deck (36).", inputs.one_of(GAMES)),
        "draws_game",
    )
    parts.input_row(
        tab,
        Area.parse("A4:F4"),
        inputs.Field("Street", "On the flop, a called bet counts as all-in.", inputs.one_of(STREETS)),
        "draws_street",
    )
    tab.write("A5", "Input check", theme.NOTE)
    parts.status_line(tab, Area.parse("B5:M5"), checks.problem_text("draws", "draws_check"), "draws_status")
    tab.write("O3", "Folds needed", theme.NOTE)
    parts.legend(tab, Area.parse("O4"), parts.FOLDS_BANDS)

    draws = _draws(tab)
    below = draws.bottom + 1
    _unseen_cards(tab, Area(below, _BLOCKS[0]))
    _folds_needed(tab, draws, Area(below + 7, _BLOCKS[0]))
    _outs_table(tab, Area(below, 0))
    return tab


def _count_for_game(holdem: str, short_deck: str, low: str, high: str, ready: str) -> str:
    """The game's own cell of the two, if `ready` holds and it is a whole number from `low` to `high`."""
    tests = ",".join(
        f"IF(ISNUMBER({cell}),AND({cell}>={low},{cell}<={high},{cell}=INT({cell})),FALSE)"
        for cell in (holdem, short_deck)
    )
    # A blank would read as 0 once chosen, so each cell is tested where it stands.
    sound = f'IF({ready},IF(draws_game="holdem",{tests}),FALSE)'
    return guarded([sound], f'IF(draws_game="holdem",{holdem},{short_deck})')


def _draws(tab: Tab) -> Area:
    parts.section(tab, Area(_HEADER_ROW - 1, 0, 1, 6), "Your draw")
    headers = [
        "Draw",
        "Outs in Hold'em",
        "Outs in Short Deck",
        "Outs used",
        "Equity if called",
        "With a free card",
    ]
    top = tab.row(Area(_HEADER_ROW, 0), headers, theme.HEADER)
    tab.heights[_HEADER_ROW] = 32
    tab.write(top.at(1, 0, 1, 6), "Pure bluff", theme.LABEL)
    names = tab.column(top.at(2), NAMED_DRAWS, theme.LABEL)
    typed = tab.ask(names.at(0, 1, names.height, 2), _TYPED, "draws_typed_outs", inputs.OUTS)

    count = _count_for_game(
        typed.first("c"), typed.at(0, 1).first("c"), "0", "draws_unseen", "ISNUMBER(draws_unseen)"
    )
    outs = tab.fill(names.moved(0, 3), count, _CENTRED, "draws_outs")

    refs = {"outs": outs.first("c"), "unseen": "draws_unseen", "street": "draws_street"}
    has_outs, percent = [f"ISNUMBER({refs['outs']})"], _CENTRED.showing(theme.PERCENT)
    one_card = tab.fill(outs.moved(0, 2), guarded(has_outs, bind(ONE_CARD, refs)), percent, "draws_free_card")
    equity = step_formula("draw_equity", one_card=one_card.first("c"), **refs)
    tab.fill(outs.moved(0, 1), guarded(has_outs, equity), percent, "draws_equities")
    return names


def _unseen_cards(tab: Tab, top: Area) -> None:
    parts.section(tab, top.at(width=13), "Unseen cards")
    tab.row(top.at(1, 2), ["Flop", "Turn"], theme.HEADER)
    for row, label in enumerate(("Hold'em", "Short Deck", "Used"), 2):
        tab.write(top.at(row, 0, 1, 2), label, theme.LABEL)
    whole = Validation("Type a whole number of cards from 2 to 52.", 2, 52, whole=True)
    typed = tab.ask(top.at(2, 2, 2, 2), _TYPED, "draws_typed_unseen", whole)
    tab.write(top.at(2, 4), "  For four-card Omaha, type 45 and 44 here.", theme.NOTE)

    bad_game = checks.not_one_of("draws_game", *GAMES)
    used = _count_for_game(typed.first("r"), typed.at(1).first("r"), "2", "52", f"NOT({bad_game})")
    tab.fill(top.at(4, 2, 1, 2), used, _CENTRED, "draws_game_unseen")


def _folds_needed(tab: Tab, draws: Area, side: Area) -> None:
    even, free = (Area(_HEADER_ROW, column, 1, len(DRAW_SIZES)) for column in _BLOCKS)
    parts.section(tab, even.moved(-1), "Folds to break even, by bet × pot")
    parts.section(tab, free.moved(-1), "Folds to beat a free card (checking)")
    tab.ask(even, theme.AXIS_INPUT.showing(theme.SIZE), "draws_sizes", inputs.SIZE)
    size = guarded([is_size(even.first())], even.first())
    tab.fill(free, size, theme.HEADER.showing(theme.SIZE).but(size=11), "draws_sizes_used")

    parts.section(tab, side.at(width=13), "Workings")
    for row, label in enumerate(
        ("Pot when called, for each size", "Unseen cards on this street", "Input problem"), 1
    ):
        tab.write(side.at(row, 0, 1, 7), label, theme.WORKING.but(align="left"))
    size, working = free.first("r"), theme.WORKING.but(align="center")
    final_pot = guarded([f"ISNUMBER({size})"], step_formula("final_pot", pot="1", matched=size))
    final_pots = tab.fill(
        free.moved(side.row + 1 - free.row), final_pot, working.showing("0.00"), "draws_final_pots"
    )
    bad_street = checks.not_one_of("draws_street", *STREETS)
    unseen = guarded([f"NOT({bad_street})"], 'INDEX(draws_game_unseen,1,1+(draws_street="turn"))')
    tab.fill(final_pots.at(1), unseen, working, "draws_unseen")
    faults = {
        "game": checks.not_one_of("draws_game", *GAMES),
        "street": bad_street,
        "unseen": "COUNT(draws_game_unseen)<2",
        "outs": "COUNT(draws_outs)<COUNTA(draws_outs)",
        "sizes": checks.bad_sizes("draws_sizes"),
    }
    tab.fill(final_pots.at(2), checks.problem_number("draws", faults), working, "draws_check")

    final_pot = final_pots.first("r")
    equity, free_card = (tab.names[name].first("c") for name in ("draws_equities", "draws_free_card"))
    called = step_formula("ev_called", equity_used=equity, net_final_pot=final_pot, risk=size)
    bluff = guarded([f"ISNUMBER({size})"], step_formula("pure_bluff_folds", risk=size, win="1"))
    # With a pot of 1, a check is worth its equity.
    for block, name, target in ((even, "break_even", "0"), (free, "beat_free_card", free_card)):
        needed = bind(NEEDED, {"ev_called": called, "target": target, "final_pot": final_pot, "win": "1"})
        tab.fill(block.moved(1), bluff, _HEAT, f"draws_{name}_bluff")
        tab.fill(
            block.at(2, 0, draws.height, block.width),
            guarded([f"COUNT({size},{equity})=2"], needed),
            _HEAT,
            f"draws_{name}",
        )
        parts.heat_map(tab, block.at(1, 0, draws.height + 1, block.width), parts.FOLDS_BANDS)


def _outs_table(tab: Tab, top: Area) -> None:
    parts.section(tab, top.at(width=6), "From outs to equity")
    tab.row(top.at(1), ["Outs", "Flop: one card", "Flop: two cards", "Turn: one card"], theme.HEADER)
    tab.heights[top.row + 1] = 32
    outs = tab.column(top.at(2), range(1, MOST_OUTS + 1), _CENTRED, "draws_table_outs")
    flop, turn = (tab.names["draws_game_unseen"].at(0, street).first("rc") for street in (0, 1))
    columns = (("flop_one", flop, ONE_CARD), ("flop_two", flop, TWO_CARDS), ("turn", turn, ONE_CARD))
    for place, (name, unseen, formula) in enumerate(columns, 1):
        refs = {"outs": outs.first("c"), "unseen": unseen}
        chance = bind(guarded(["outs<=N(unseen)"], formula), refs)
        tab.fill(outs.moved(0, place), chance, _CENTRED.showing(theme.PERCENT), f"draws_table_{name}")
