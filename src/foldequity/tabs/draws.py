"""The Draws tab: folds that each named draw needs, and equity by outs."""

from foldequity.core.draws import GAMES, NAMED_DRAWS, STREETS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.document.model import Tab, Validation
from foldequity.recipe.examples import DRAW_SIZES
from foldequity.tabs.kit import checks, damage, inputs, parts
from foldequity.tabs.kit.formula_text import bind, guarded, is_size
from foldequity.tabs.kit.formulas import NEEDED, ONE_CARD, TIE, TWO_CARDS, step_formula

MOST_OUTS = 21

_CENTRED = theme.RESULT.but(align="center")
_TYPED = theme.INPUT.but(align="center")
_HEAT = theme.HEAT_CELL.showing(theme.FOLDS)


def draws_tab() -> Tab:
    """The Draws tab. It needs no workings, so a copy of the tab works too."""
    by_size = [52] * len(DRAW_SIZES)
    page = Page("Draws", [166, 76, 70, 58, 62, 62], by_size, by_size, gutter=8)
    tab = page.tab
    note = "Folds that a first bet needs with each draw. An out counts only if it makes the winning hand."
    parts.heading(tab, page.block("Title", 2), "Semi-bluff chart", note)
    left, _, right = page.bands()
    settings, legend = left.block("Game and street", 2), right.block("Legend", 2)
    street = inputs.Field("Street", "On the flop, a called bet counts as all-in.", inputs.one_of(STREETS))
    game, help = settings._replace(height=1), "Choose it on the Calculator."
    parts.result_row(tab, game, "Game", inputs.GAME_IN_WORDS, theme.RESULT, "draws_game_shown", help)
    tab.selected = parts.input_row(tab, settings.at(1, 0, 1, settings.width), street, "draws_street")
    tab.write(legend.at(), "Folds needed", theme.NOTE)
    parts.legend(tab, legend.at(1), parts.FOLDS_BANDS)
    faults = {
        "cannot_run": damage.cannot_run(),
        "game": checks.not_one_of("game", *GAMES),
        "street": checks.not_one_of("draws_street", *STREETS),
        "unseen": "COUNT(draws_game_unseen)<2",
        "outs": "COUNT(draws_outs)<COUNTA(draws_outs)",
        "sizes": checks.bad_sizes("draws_sizes"),
    }
    status = checks.problem_text("draws", checks.problem_number("draws", faults))
    parts.check_row(tab, page.across().block("Input check", 1).at(width=13), status, "draws_status")
    page.gutter()

    left, middle, right = page.bands()
    rows = [32, *[theme.ROW_HEIGHT] * (1 + len(NAMED_DRAWS))]
    draws = _draws(tab, left.section("Your draw", rows).moved(1))
    even = middle.section("Folds to break even, by bet × pot", rows).moved(1)
    _folds_needed(tab, draws, even, right.section("Folds to beat a free card (checking)", rows).moved(1))
    page.across().gutter()
    left, middle, _ = page.bands()
    _unseen_cards(tab, middle.section("Unseen cards", 6))
    _outs_table(tab, left.section("From outs to equity", 1 + MOST_OUTS))
    return tab


def _count_for_game(holdem: str, short_deck: str, low: str, high: str, ready: str) -> str:
    """The game's own cell of the two, if `ready` holds and it is a whole number from `low` to `high`."""
    tests = ",".join(
        f"IFERROR(AND(ISNUMBER({cell}),{cell}>={low},{cell}<={high},{cell}=INT({cell})),FALSE)"
        for cell in (holdem, short_deck)
    )
    # A blank would read as 0 once chosen, so each cell is tested where it stands.
    sound = f'IF({ready},IF(game="holdem",{tests}),FALSE)'
    return guarded([sound], f'IF(game="holdem",{holdem},{short_deck})')


def _draws(tab: Tab, top: Area) -> Area:
    headers = [
        "Draw",
        "Outs in Hold'em",
        "Outs in Short Deck",
        "Outs used",
        "Equity if called",
        "With a free card",
    ]
    tab.row(top, headers, theme.HEADER)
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
    tab.row(top.at(1, 2), ["Flop", "Turn"], theme.HEADER)
    for row, label in enumerate(("Hold'em", "Short Deck", "This game", "This street"), 2):
        tab.write(top.at(row, 0, 1, 2), label, theme.LABEL)
    whole = Validation("Type a whole number of cards from 2 to 52.", 2, 52, whole=True)
    typed = tab.ask(top.at(2, 2, 2, 2), _TYPED, "draws_typed_unseen", whole)
    tab.write(top.at(6), "For four-card Omaha, type 45 and 44.", theme.NOTE)

    bad_game = checks.not_one_of("game", *GAMES)
    used = _count_for_game(typed.first("r"), typed.at(1).first("r"), "2", "52", f"NOT({bad_game})")
    tab.fill(top.at(4, 2, 1, 2), used, _CENTRED, "draws_game_unseen")
    has_street = f"NOT({checks.not_one_of('draws_street', *STREETS)})"
    now = guarded([has_street], 'INDEX(draws_game_unseen,1,1+(draws_street="turn"))')
    tab.fill(tab.merge(top.at(5, 2, 1, 2), _CENTRED), now, _CENTRED, "draws_unseen")


def _folds_needed(tab: Tab, draws: Area, even: Area, free: Area) -> None:
    tab.ask(even, theme.AXIS_INPUT.showing(theme.SIZE), "draws_sizes", inputs.SIZE)
    size = guarded([is_size(even.first())], even.first())
    tab.fill(free, size, theme.HEADER.showing(theme.SIZE).but(size=11), "draws_sizes_used")

    size = free.first("r")
    final_pot = step_formula("final_pot", pot="1", matched=size)
    equity, free_card = (tab.names[name].first("c") for name in ("draws_equities", "draws_free_card"))
    called = step_formula("ev_called", equity_used=equity, net_final_pot=final_pot, risk=size)
    bluff = guarded([f"ISNUMBER({size})"], step_formula("pure_bluff_folds", risk=size, win="1"))
    # With a pot of 1, a check is worth its equity.
    for block, name, target in ((even, "break_even", "0"), (free, "beat_free_card", free_card)):
        tie = bind(TIE, {"final_pot": final_pot})
        needed = bind(NEEDED, {"ev_called": called, "target": target, "tie": tie, "win": "1"})
        tab.fill(block.moved(1), bluff, _HEAT, f"draws_{name}_bluff")
        tab.fill(
            block.at(2, 0, draws.height, block.width),
            guarded([f"COUNT({size},{equity})=2"], needed),
            _HEAT,
            f"draws_{name}",
        )
        parts.heat_map(tab, block.at(1, 0, draws.height + 1, block.width), parts.FOLDS_BANDS)


def _outs_table(tab: Tab, top: Area) -> None:
    tab.row(top.at(1), ["Outs", "One card, flop", "Two cards, flop", "One card, turn"], theme.HEADER)
    tab.heights[top.row + 1] = 32
    outs = tab.column(top.at(2), range(1, MOST_OUTS + 1), _CENTRED, "draws_table_outs")
    flop, turn = (tab.names["draws_game_unseen"].at(0, street).first("rc") for street in (0, 1))
    columns = (("flop_one", flop, ONE_CARD), ("flop_two", flop, TWO_CARDS), ("turn", turn, ONE_CARD))
    for place, (name, unseen, formula) in enumerate(columns, 1):
        refs = {"outs": outs.first("c"), "unseen": unseen}
        chance = bind(guarded(["outs<=SUM(unseen)"], formula), refs)
        tab.fill(outs.moved(0, place), chance, _CENTRED.showing(theme.PERCENT), f"draws_table_{name}")
