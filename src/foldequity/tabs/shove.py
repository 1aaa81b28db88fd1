"""The Shove tab: every hand's EV for a preflop shove, against ranges the player edits."""

from foldequity.core.inputs import WAGERS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab, Validation
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.recipe.examples import shove_story
from foldequity.recipe.settings import Recipe
from foldequity.tabs.kit import checks, damage, matrix, notes, parts, range_text, tiles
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
ANSWERED = "shove_answered"  # and no working is broken
_DATA_TABS = ("Text data", "Equity data", "Shove data", "Combo data")

_TEXT_ROW, _MATRIX_ROW = 7, 11
_LABELS = {
    "pot": "Pot (antes, dead money)",
    "villain_in": "Villain's wager",
    "hero_in": "Your wager so far",
    "bet": "Your shove, in all",
}


def shove_tab(recipe: Recipe) -> Tab:
    rules = recipe.rules
    widths, bodies = matrix.columns_for(rules, 572, 494)
    evs, hands = (body.moved(_MATRIX_ROW) for body in bodies)
    tab = Tab("Shove", widths)
    parts.heading(
        tab,
        "Preflop shove chart",
        "The ranges are examples. This is chip EV against them, not an equilibrium. "
        + shove_story(rules.game, recipe.cells),
    )
    used = (
        ([f"shove_{side}_weights_used"], '" "&' + phrase(f"{side}_matrix_used")) for side in ("range", "call")
    )
    verdict = phrase("shove_verdict", share="FIXED(100*shove_share,1)") + f"&{notes.joined(used)}"
    banner = tab.merge(Area(2, 0, 1, len(widths)), theme.VERDICT)
    tab.fill(banner, guarded([ANSWERED], verdict, STEPS["verdict"].otherwise), theme.VERDICT, "shove_verdict")
    tab.heights |= {0: 26, 1: 17, 2: 32, 3: 17, 5: 16, 6: 23, _MATRIX_ROW - 2: 22}
    tab.heights |= dict.fromkeys(range(_MATRIX_ROW - 1, evs.bottom + 2), 17)
    tab.write("A4", "Input check", theme.NOTE)
    quotes = {"range": "shove_range_text_quote", "calls": "shove_call_text_quote"}
    status = checks.spot_problem_or(
        "shove_check_chips", checks.problem_text("shove", "MAX(shove_check,shove_damage)", **quotes)
    )
    parts.status_line(tab, Area(3, 3, 1, len(widths) - 3), damage.or_broken("shove", status), "shove_status")

    _chips(tab, bodies[0].moved(6))
    _one_hand(tab, bodies[1].moved(6))
    _ranges(tab, evs, hands, rules)
    _ev_matrix(tab, evs, rules)
    tab.printed = Area(0, 0, evs.bottom + 2, len(widths))
    return tab


def _ranges(tab: Tab, evs: Area, hands: Area, rules: Rules) -> None:
    size = hands.width
    below, further = size + 5, 2 * size + 9
    blocks = dict.fromkeys(("shove_range_weights", "shove_call_weights"), hands) | damage.ranks_beside(evs)
    blocks |= damage.ranks_beside(hands.moved(further))
    _workings(tab, evs.at(further - 2, -1, 1, size + 1), damage.reshaped(blocks))
    matrix.typed_pair(tab, evs.moved(below), hands.moved(below), rules, "shove_")
    every = "SUM(shove_each_combos)"
    combos = {side: f"SUMPRODUCT(shove_each_combos,shove_each_{side}_weight)" for side in ("range", "call")}
    for row, (side, label, whole) in enumerate(
        (("range", "Villain's range", every), ("call", "Hands that call", combos["range"])), _TEXT_ROW
    ):
        words = phrase(
            f"{side}_size", combos=f"ROUND({combos[side]},1)", share=f"ROUND(100*{combos[side]}/{whole},1)"
        )
        line, split = Area(row, 0, 1, len(tab.widths)), hands.column + size // 3
        matrix.text_row(tab, line, split, label, f"shove_{side}", guarded([SOUND], words, '""'))
        matrix.grey_while(tab, f"shove_{side}_text", f"shove_{side}_weights")
    shares = hands.moved(further)
    place = matrix.hand_number(shares)
    share = f"IFERROR(INDEX(shove_each_call_weight,{place})/INDEX(shove_each_range_weight,{place}),-1)"
    matrix.named_hands(tab, hands, shares, rules, share, "shove_hand_calls")


def _chips(tab: Tab, body: Area) -> None:
    parts.section(tab, body.at(-2, -1, 1, body.width + 1), "Chips, best in big blinds or antes")
    for area, name in zip(tiles.slices(body, len(WAGERS)), WAGERS, strict=True):
        cell = tiles.tile(tab, area, _LABELS[name], tiles.TILE_INPUT)
        tab.ask(cell, tiles.TILE_INPUT, f"shove_{name}", FIELDS[name].validation)
    tab.selected = tab.names["shove_pot"]


def _one_hand(tab: Tab, body: Area) -> None:
    parts.section(tab, body.at(-2, -1, 1, body.width + 1), "One hand")
    picker, *areas = tiles.slices(body, 5)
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
    style = theme.HEAT_CELL.but(size=9).showing(theme.NARROW_EV)
    tab.fill(body, guarded([ANSWERED], f"INDEX(shove_each_ev,{matrix.hand_number(body)})"), style, "shove_ev")
    matrix.outline_pairs(tab, body, style)
    bands = parts.ev_bands(tab.names["shove_pot_now"].first("rc"))
    parts.heat_map(tab, body, bands, "#>0", "TRUE")
    tab.write(body.at(body.height, -1), f"Bold: the shove profits. {matrix.KEY}", theme.NOTE.but(size=9))
    parts.legend(tab, body.at(body.height + 1), bands, body.width // 6)


def _workings(tab: Tab, top: Area, reshaped: str) -> None:
    parts.section(tab, top, "Workings")
    workings = Workings(REFS, "check_chips=0", {})
    faults = {
        "range_weights": checks.bad_weights("shove_range_weights"),
        "call_weights": checks.bad_weights("shove_call_weights"),
        **range_text.text_faults("range", "shove_range_text", "shove_range_weights"),
        **range_text.text_faults("call", "shove_call_text", "shove_call_weights"),
        "no_range": "MAX(shove_range_text_hand_weight)<=0",
        "hand": "shove_hand_row=0",
    }
    hand = 'shove_hand&""'
    row = f"MATCH({hand},shove_hands,0)"  # which takes * and ? for wildcards, so its find is compared
    share = 'SUMIF(shove_each_ev,">"&shove_final_pot/10^12,shove_each_combos)/SUM(shove_each_combos)'
    rows = [
        *(
            (
                f"The {side} matrix is in force",
                f"{side}_weights_used",
                f"COUNTA(shove_{side}_weights)>0",
                theme.WORKING,
            )
            for side in ("range", "call")
        ),
        (
            "Check: damage",
            "damage",
            checks.problem_number("shove", damage.faults(reshaped, _DATA_TABS)),
            theme.WORKING,
        ),
        ("There is an answer", "answered", f"IFERROR(AND({SOUND},shove_damage=0),FALSE)", theme.WORKING),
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
