"""The Reference tab: what a bet size asks of each player, several opponents, and four small calculators."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.document.model import Tab
from foldequity.recipe.examples import REFERENCE_SIZES
from foldequity.tabs.kit import checks, damage, inputs, parts
from foldequity.tabs.kit.formula_text import LARGEST, between, exceeds, guarded, is_size
from foldequity.tabs.kit.formulas import step_formula
from foldequity.tabs.kit.inputs import AMOUNT, Field

OPPONENTS = (1, 2, 3, 4, 5)
_BOUNTY = {
    "bounty_cash": Field(
        "Cash bounty", "What you are paid at once: in a progressive knockout, the cash half.", AMOUNT
    ),
    "bounty_all_chips": Field(
        "All chips in play", "Or all big blinds, for the bounty in big blinds.", AMOUNT
    ),
    "bounty_prize_pool": Field("Prize pool left", "The prizes still to be won.", AMOUNT),
    "bounty_pool": Field("Bounty pool left", "Every bounty still to be won. Chips win these too.", AMOUNT),
}

_PERCENT = theme.RESULT.but(align="center").showing(theme.PERCENT)


def reference_tab() -> Tab:
    page = Page("Reference", [176, 96, *[64] * 7], [176, 96, 200], gutter=16)
    tab = page.tab
    note = "The numbers behind a first bet, heads-up and with no rake. Yellow cells are yours to change."
    parts.heading(tab, page.block("Title", 2), "Reference", note)
    check = page.block("Input check", 1)
    _by_size(tab, page.section("By bet size", 4))
    page.gutter()
    title = "Several opponents: how often must each fold to a pure bluff?"
    _multiway(tab, page.section(title, len(OPPONENTS) + 2))
    page.gutter()
    left, right = page.bands()
    _pot_limit(tab, left.section("Pot-limit maximum", 6))
    left.gutter()
    _bounty(tab, left.section("From a cash bounty to chips", len(_BOUNTY) + 1))
    _ratio(tab, right.section("Stack in big blinds", 3), "Big blind", "Big blinds", "bb")
    right.gutter()
    _ratio(tab, right.section("Stack-to-pot ratio", 3), "Pot", "SPR", "spr")
    faults = {
        "cannot_run": damage.cannot_run(),
        "sizes": checks.bad_sizes("reference_sizes"),
        "folds": f"NOT({between('multiway_folds', '0', '1')})",
        "pot_limit": "NOT(ISNUMBER(limit_max))",
        "big_blinds": "NOT(ISNUMBER(bb_result))",
        "bounty": f"AND(COUNTA({','.join(_BOUNTY)})>0,NOT(ISNUMBER(bounty_chips)))",
        "spr": "NOT(ISNUMBER(spr_result))",
    }
    status = checks.problem_text("reference", checks.problem_number("reference", faults))
    parts.check_row(tab, check, status, "reference_status")
    return tab


def _by_size(tab: Tab, top: Area) -> None:
    tab.write(top.at(1), "Bet, × the pot", theme.HEADER.but(align="left"))
    style = theme.AXIS_INPUT.showing(theme.SIZE)
    sizes = tab.ask(top.at(1, 1, 1, len(REFERENCE_SIZES)), style, "reference_sizes", inputs.SIZE)
    tab.selected = sizes.at()
    size = sizes.first("r")
    price = step_formula(
        "villain_equity_needed",
        matched=size,
        villain_in="0",
        net_final_pot=step_formula("final_pot", pot="1", matched=size),
    )
    rows = (
        (
            "Equity to call",
            "to_call",
            price,
            "Facing this bet, how often must I win for a call to break even?",
        ),
        (
            "Pure-bluff folds",
            "bluff",
            step_formula("pure_bluff_folds", risk=size, win="1"),
            "Betting this with no equity, how often must villain fold?",
        ),
        (
            "Minimum defence (MDF)",
            "mdf",
            step_formula("mdf", pure_bluff_folds=sizes.at(2).first("r")),
            "Facing this bet, how often must I continue to stop any two cards profiting?",
        ),
    )
    for row, (label, name, formula, question) in enumerate(rows, 1):
        tab.write(sizes.at(row, -1), label, theme.LABEL)
        tab.fill(
            sizes.moved(row),
            guarded([is_size(size)], formula),
            _PERCENT,
            f"reference_{name}",
        )
        tab.write(sizes.at(row, sizes.width + 1, 1, 3), question, theme.HELP.but(size=10))


def _multiway(tab: Tab, top: Area) -> None:
    sizes, bluff = tab.names["reference_sizes"], tab.names["reference_bluff"].first("r")
    tab.write(top.at(1), "Opponents", theme.HEADER)
    shown = guarded([f"ISNUMBER({bluff})"], sizes.first("r"))
    tab.fill(
        top.at(1, 1, 1, sizes.width), shown, theme.HEADER.showing(theme.SIZE).but(size=11), "multiway_sizes"
    )
    opponents = tab.column(top.at(2), OPPONENTS, _PERCENT.showing("0"), "multiway_opponents")
    count = opponents.first("c")
    each = guarded([f"ISNUMBER({bluff})"], f"{bluff}^(1/{count})")
    body = tab.fill(
        opponents.at(0, 1, opponents.height, sizes.width),
        each,
        theme.HEAT_CELL.showing(theme.PERCENT),
        "multiway_each",
    )
    parts.heat_map(tab, body, parts.FOLDS_BANDS)

    side = top.at(1, 10)
    tab.write(side, "If each folds this often", theme.HEADER.but(align="left"))
    parts.input_cell(tab, side.at(0, 1), inputs.FIELDS["folds"], "multiway_folds")
    tab.column(side.at(1), ["1 opponent folds", *(f"all {n} fold" for n in OPPONENTS[1:])], theme.LABEL)
    everyone = guarded([between("multiway_folds", "0", "1")], f"multiway_folds^{count}")
    tab.fill(side.at(1, 1, opponents.height), everyone, _PERCENT.but(align="right"), "multiway_all_fold")
    tab.write(
        opponents.at(opponents.height),
        "Opponents are taken to fold independently. With equity when called, the figures are only a guide.",
        theme.NOTE.but(size=9),
    )


def _amount(name: str) -> str:
    return between(name, "0", LARGEST)


def _pot_limit(tab: Tab, top: Area) -> None:
    chips = {name: f"limit_{name}" for name in ("pot", "villain_in", "hero_in")}
    for row, name in enumerate(chips, 1):
        parts.input_row(tab, top.moved(row), inputs.FIELDS[name], chips[name])
    is_ahead = exceeds("limit_hero_in", "limit_villain_in")
    sound = [
        *map(_amount, chips.values()),
        f"IFERROR(AND(limit_pot+limit_villain_in>0,NOT({is_ahead})),FALSE)",
    ]
    largest = step_formula("pot_limit_max", level_pot=step_formula("level_pot", **chips), **chips)
    has_max, amount = ["ISNUMBER(limit_max)"], theme.RESULT.showing(theme.CHIPS).but(bold=True)
    bluff = step_formula("pure_bluff_folds", risk="limit_new_chips", win=step_formula("pot_now", **chips))
    rows = (
        (
            "Total wager",
            guarded(sound, largest),
            amount,
            "limit_max",
            "The most you may raise to: a call, then the whole pot.",
        ),
        (
            "New chips",
            guarded(has_max, step_formula("risk", matched="limit_max", **chips)),
            amount,
            "limit_new_chips",
            "What you add to your wager so far.",
        ),
        (
            "Pure-bluff folds",
            guarded(has_max, bluff),
            amount.showing(theme.PERCENT),
            "limit_folds",
            "How often villain must fold to that bet, if you have no equity.",
        ),
    )
    for row, (label, formula, style, name, help) in enumerate(rows, 4):
        parts.result_row(tab, top.moved(row), label, formula, style, name, help)


def _ratio(tab: Tab, top: Area, unit: str, result: str, prefix: str) -> None:
    parts.input_row(
        tab,
        top.moved(1),
        Field("Stack", "The smaller stack, chips behind.", AMOUNT),
        f"{prefix}_stack",
    )
    parts.input_row(
        tab, top.moved(2), Field(unit, "In the same unit as the stack.", AMOUNT), f"{prefix}_unit"
    )
    sound = [_amount(f"{prefix}_stack"), between(f"{prefix}_unit", "1/10^6", LARGEST)]
    formula = guarded(sound, f"{prefix}_stack/{prefix}_unit")
    style = theme.RESULT.showing("#,##0.0").but(bold=True)
    parts.result_row(
        tab, top.moved(3), result, formula, style, f"{prefix}_result", f"Stack ÷ {unit.lower()}."
    )


def _bounty(tab: Tab, top: Area) -> None:
    for row, (name, field) in enumerate(_BOUNTY.items(), 1):
        parts.input_row(tab, top.moved(row), field, name)
    pools = "bounty_prize_pool+bounty_pool"
    formula = guarded(
        [*map(_amount, _BOUNTY), f"IFERROR({pools}>0,FALSE)"], f"bounty_cash*bounty_all_chips/({pools})"
    )
    style = theme.RESULT.showing(theme.CHIPS).but(bold=True)
    help = "For the Shove tab without prizes. With prizes, type the cash there."
    parts.result_row(
        tab, top.moved(len(_BOUNTY) + 1), "Bounty in chips", formula, style, "bounty_chips", help
    )
