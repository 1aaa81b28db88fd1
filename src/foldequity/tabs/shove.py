"""The Shove tab: every hand's EV for a preflop shove, against ranges the player edits."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab, Validation
from foldequity.recipe.settings import SHOVE_CHIPS, ShoveSettings
from foldequity.tabs import checks, matrix, parts, tiles
from foldequity.tabs.formula_text import guarded
from foldequity.tabs.formulas import STEPS, Workings
from foldequity.tabs.inputs import INPUTS
from foldequity.tabs.messages import SHOVE_PROBLEMS

# Villain covers and there is no rake, so several steps are the same cell.
REFS = {
    name: f"shove_{name}"
    for name in (*SHOVE_CHIPS, "pot_now", "risk", "final_pot", "check_amounts", "check_chips")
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


def shove_tab(settings: ShoveSettings) -> Tab:
    rules = settings.rules
    widths, bodies = matrix.columns_for(rules, 520, 338, 338)
    evs, held, calls = (body.moved(_MATRIX_ROW) for body in bodies)
    tab = Tab("Shove", widths)
    parts.heading(
        tab,
        "Preflop shove chart",
        f"The ranges are examples. This is chip EV against them, not an equilibrium. {settings.story}",
    )
    verdict = '"Shoving beats folding with "&FIXED(100*shove_share,1)&"% of combos."'
    banner = tab.merge(Area(2, 0, 1, len(widths)), theme.VERDICT)
    tab.fill(banner, guarded([SOUND], verdict, STEPS["verdict"].otherwise), theme.VERDICT, "shove_verdict")
    tab.heights |= {2: 36, 6: 24}
    tab.write("A4", "Input check", theme.NOTE)
    status = checks.problem_text("shove_check_chips", checks.worded("shove_check", SHOVE_PROBLEMS))
    parts.status_line(tab, Area(3, 3, 1, len(widths) - 3), status, "shove_status")

    _chips(tab, bodies[0].moved(6), settings)
    _one_hand(tab, bodies[1].moved(6), bodies[2].moved(6), settings.hand)
    for body, title, name, weights in (
        (held, "Villain's range", "range", settings.weights),
        (calls, "Villain's calls", "call", settings.calls),
    ):
        matrix.frame(tab, body, rules, title)
        matrix.weights(tab, body, weights, f"shove_{name}_weights", calls=body == calls)
    note = theme.NOTE.but(size=9)
    tab.write(held.at(held.height, -1), "Overtype: 1 is always, 0.5 half the time, blank never.", note)
    tab.write(calls.at(calls.height, -1), "A hand calls with the smaller of its two weights.", note)
    _workings(tab, evs.at(evs.height + 3, -1, 1, evs.width + 1))
    _ev_matrix(tab, evs, settings)
    tab.printed = Area(0, 0, evs.bottom + 2, len(widths))
    return tab


def _chips(tab: Tab, body: Area, settings: ShoveSettings) -> None:
    parts.section(tab, body.at(-2, -1, 1, body.width + 1), "Chips, best in big blinds or antes")
    for area, name in zip(tiles.slices(body, len(SHOVE_CHIPS)), SHOVE_CHIPS, strict=True):
        cell = tiles.tile(tab, area, _LABELS[name], tiles.TILE_INPUT)
        tab.write(cell, settings.chips.get(name, 0), tiles.TILE_INPUT, f"shove_{name}")
        tab.accept(cell, INPUTS[name].validation)
    tab.selected = tab.names["shove_pot"]


def _one_hand(tab: Tab, left: Area, right: Area, hand: str) -> None:
    parts.section(tab, left.at(-2, -1, 1, right.right - left.column + 1), "One hand")
    picker, *areas = tiles.slices(left, 3) + tiles.slices(right, 2)
    style = tiles.TILE_INPUT.showing(theme.TEXT)  # as text, 77 stays a hand
    cell = tab.write(tiles.tile(tab, picker, "Pick your hand", style), hand, style, "shove_hand")
    tab.accept(cell, Validation(SHOVE_PROBLEMS[0], source="shove_hands"))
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


def _ev_matrix(tab: Tab, body: Area, settings: ShoveSettings) -> None:
    matrix.frame(tab, body, settings.rules, "EV of shoving each hand, against folding")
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
    faults = (
        "shove_hand_row=0",
        'COUNTIF(shove_range_weights,">0")=0',
        checks.bad_weights("shove_call_weights") + ">0",
        checks.bad_weights("shove_range_weights") + ">0",
    )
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
            (checks.STAGE_LABELS[stage], stage, checks.stage_formula(stage, REFS, SHOVE_CHIPS), theme.WORKING)
            for stage in ("check_amounts", "check_chips")
        ),
        ("Check: weights and hand", "check", checks.worst(faults), theme.WORKING),
        ("Chips and weights sound", "sound", "AND(shove_check_chips=0,shove_check<2)", theme.WORKING),
    ]
    tiles.labelled_rows(tab, top.moved(1), "shove_", rows)
