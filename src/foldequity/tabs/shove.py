"""The Shove tab: every hand's EV for a preflop shove, against ranges the player edits."""

from foldequity.core.inputs import WAGERS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab, Validation
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.recipe.examples import shove_story
from foldequity.recipe.settings import Recipe
from foldequity.tabs.kit import checks, matrix, parts, tiles
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.kit.formulas import STEPS, Workings
from foldequity.tabs.kit.inputs import FIELDS

# Villain covers and there is no rake, so several steps are the same cell.
REFS = {
    name: f"shove_{name}"
    for name in (*WAGERS, "pot_now", "risk", "final_pot", "check_amounts", "check_chips")
} | {
    "matched": "shove_bet",
    "win": "shove_pot_now",
    "net_final_pot": "shove_final_pot",
}
# A hand that is not in the list spoils only its own results.
SOUND = "shove_sound"

_MATRIX_ROW = 9
_LABELS = {
    "pot": "Pot (antes, dead money)",
    "villain_in": "Villain's wager",
    "hero_in": "Your wager so far",
    "bet": "Your shove, in all",
}


def shove_tab(recipe: Recipe) -> Tab:
    rules = recipe.rules
    widths, bodies = matrix.columns_for(rules, 520, 338, 338)
    evs, held, calls = (body.moved(_MATRIX_ROW) for body in bodies)
    tab = Tab("Shove", widths)
    parts.heading(
        tab,
        "Preflop shove chart",
        "The ranges are examples. This is chip EV against them, not an equilibrium. "
        + shove_story(rules.game, recipe.cells),
    )
    verdict = phrase("shove_verdict", share="FIXED(100*shove_share,1)")
    banner = tab.merge(Area(2, 0, 1, len(widths)), theme.VERDICT)
    tab.fill(banner, guarded([SOUND], verdict, STEPS["verdict"].otherwise), theme.VERDICT, "shove_verdict")
    tab.heights |= {2: 36, 6: 24}
    tab.write("A4", "Input check", theme.NOTE)
    status = checks.spot_problem_or("shove_check_chips", checks.problem_text("shove", "shove_check"))
    parts.status_line(tab, Area(3, 3, 1, len(widths) - 3), status, "shove_status")

    _chips(tab, bodies[0].moved(6))
    _one_hand(tab, bodies[1].moved(6), bodies[2].moved(6))
    for body, title, name in (
        (held, "Villain's range", "range"),
        (calls, "Villain's calls", "call"),
    ):
        matrix.frame(tab, body, rules, title)
        matrix.weights(tab, body, f"shove_{name}_weights", calls=body == calls)
    note = theme.NOTE.but(size=9)
    tab.write(held.at(held.height, -1), "Overtype: 1 is always, 0.5 half the time, blank never.", note)
    tab.write(calls.at(calls.height, -1), "A hand calls with the smaller of its two weights.", note)
    _workings(tab, evs.at(evs.height + 3, -1, 1, evs.width + 1))
    _ev_matrix(tab, evs, rules)
    tab.printed = Area(0, 0, evs.bottom + 2, len(widths))
    return tab


def _chips(tab: Tab, body: Area) -> None:
    parts.section(tab, body.at(-2, -1, 1, body.width + 1), "Chips, best in big blinds or antes")
    for area, name in zip(tiles.slices(body, len(WAGERS)), WAGERS, strict=True):
        cell = tiles.tile(tab, area, _LABELS[name], tiles.TILE_INPUT)
        tab.ask(cell, tiles.TILE_INPUT, f"shove_{name}", FIELDS[name].validation)
    tab.selected = tab.names["shove_pot"]


def _one_hand(tab: Tab, left: Area, right: Area) -> None:
    parts.section(tab, left.at(-2, -1, 1, right.right - left.column + 1), "One hand")
    picker, *areas = tiles.slices(left, 3) + tiles.slices(right, 2)
    style = tiles.TILE_INPUT.showing(theme.TEXT)  # as text, 77 stays a hand
    listed = Validation(TODAY.problems["shove"].text("hand"), source="shove_hands")
    tab.ask(tiles.tile(tab, picker, "Pick your hand", style), style, "shove_hand", listed)
    results = (
        ("Villain folds", "folds", theme.PERCENT),
        ("Equity if called", "equity", theme.PERCENT),
        ("Folds needed", "folds_needed", theme.FOLDS),
        ("EV of shoving", "ev", theme.SIGNED_CHIPS),
    )
    for area, (label, name, number_format) in zip(areas, results, strict=True):
        style = tiles.TILE.showing(number_format)
        formula = guarded(['shove_status="OK"'], f"INDEX(shove_each_{name},shove_hand_row)")
        tab.fill(tiles.tile(tab, area, label, style), formula, style, f"shove_hand_{name}")


def _ev_matrix(tab: Tab, body: Area, rules: Rules) -> None:
    matrix.frame(tab, body, rules, "EV of shoving each hand, against folding")
    row, column = matrix.position(body)
    style = theme.HEAT_CELL.but(size=9).showing(theme.NARROW_EV)
    tab.fill(body, f"INDEX(shove_each_ev,({row}-1)*{body.width}+{column})", style, "shove_ev")
    matrix.outline_pairs(tab, body, style)
    bands = parts.ev_bands(tab.names["shove_pot_now"].first("rc"))
    parts.heat_map(tab, body, bands, "#>0", "TRUE")
    tab.write(body.at(body.height, -1), f"Bold: the shove profits. {matrix.KEY}", theme.NOTE.but(size=9))
    parts.legend(tab, body.at(body.height + 1), bands, body.width // 6)


def _workings(tab: Tab, top: Area) -> None:
    parts.section(tab, top, "Workings")
    workings = Workings(REFS, "check_chips=0", {})
    faults = {
        "range_weights": checks.bad_weights("shove_range_weights"),
        "call_weights": checks.bad_weights("shove_call_weights"),
        "no_range": 'COUNTIF(shove_range_weights,">0")=0',
        "hand": "shove_hand_row=0",
    }
    hand = 'shove_hand&""'
    row = f"MATCH({hand},shove_hands,0)"  # which takes * and ? for wildcards, so its find is compared
    share = 'SUMIF(shove_each_ev,">"&shove_final_pot/10^12,shove_each_combos)/SUM(shove_each_combos)'
    rows = [
        ("Combos that profit", "share", guarded([SOUND], share), theme.WORKING.showing(theme.PERCENT)),
        *(
            (STEPS[name].label, name, workings.formula(name), parts.step_style(name, theme.WORKING))
            for name in ("pot_now", "risk", "final_pot")
        ),
        (
            "Row of your hand",
            "hand_row",
            f"IFERROR({row}*(INDEX(shove_hands,{row})={hand}),0)",
            theme.WORKING,
        ),
        *(
            (checks.STAGES[stage], stage, checks.stage_formula(stage, REFS, WAGERS), theme.WORKING)
            for stage in ("check_amounts", "check_chips")
        ),
        ("Check: weights and hand", "check", checks.problem_number("shove", faults), theme.WORKING),
        (
            "Chips and weights sound",
            "sound",
            f"AND(shove_check_chips=0,shove_check<={checks.number_of('shove', 'hand')})",
            theme.WORKING,
        ),
    ]
    tiles.labelled_rows(tab, top.moved(1), "shove_", rows)
