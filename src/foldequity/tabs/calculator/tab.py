"""What a player sees of the Calculator. Players' own formulas rely on its addresses, so they never change."""

from dataclasses import replace

from foldequity.core.inputs import INPUTS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Chart, Series, Tab
from foldequity.recipe.settings import Recipe
from foldequity.tabs.calculator import data
from foldequity.tabs.calculator.data import CAN_FOLD, SOUND, WORKINGS
from foldequity.tabs.calculator.links import LIST_OF_TABS
from foldequity.tabs.kit import checks, copies, damage, inputs, notes, parts, short_numbers
from foldequity.tabs.kit.formula_text import DASH, bind, guarded, is_size, phrase
from foldequity.tabs.kit.formulas import HAS_NO_STACK, STEPS, WAGER_OF_SIZE, in_full

RESULTS = (
    *("pot_now", "final_pot", "equity_used", "best_action", "ev", "ev_passive"),
    *("folds_needed", "folds_needed_vs_passive", "equity_needed", "ev_called", "ev_share"),
    *("pure_bluff_folds", "mdf", "villain_equity_needed", "pot_limit_max"),
)
KEY_RESULTS = ("best_action", "ev", "folds_needed", "folds_needed_vs_passive")

MORE_RESULTS = (
    *("matched", "risk", "level_pot", "net_level_pot", "net_final_pot", "win"),
    *("unseen", "one_card", "draw_equity", "free_card_equity", "passive_equity_used"),
)

_ANSWERED = "has_answer"  # the inputs are sound, and this tab is no copy
_SHOWN = replace(WORKINGS, sound=_ANSWERED)
_DECIDING = 9  # results, beside as many inputs and the chart
_TALL = 31  # pixels, for those rows
_LEFT = [124, 72, 168]  # pixels: the inputs and the verdict fit across a phone
_TITLE_LETTERS = 34  # that fit beside the links
_LIST_ROWS = 14


def calculator_tabs(recipe: Recipe, title: str, folds_tab: Tab | None) -> list[Tab]:
    """The Calculator, and its data tab."""
    sizes, reads = (len(recipe.cells[name]) for name in ("map_sizes", "map_folds"))
    page = Page("Calculator", _LEFT, [172, 84, *[64] * max(6, reads)])
    tab = page.tab
    top = page.block("Title and links", 2)
    parts.heading(tab, top, title, None, "workbook_title")
    if len(title) > _TITLE_LETTERS:
        tab.merge(top.at(width=3), theme.TITLE.but(wrap=True))
        tab.heights[top.row] = 28 * (1 + len(title) // (_TITLE_LETTERS - 4))
    left, right = page.bands()
    banner = left.block("Verdict", [82])
    right.block("Beside the verdict", 1)
    check = left.block("Input check", [36])
    parts.note_line(tab, right.block("Notes", 1), guarded([_ANSWERED], "all_notes", '""'), "notes")
    _inputs(left, "range" in recipe.tabs)
    chart = _results(right)

    page.across().gutter()
    left, right = page.bands()
    left.block(LIST_OF_TABS, _LIST_ROWS)
    left.gutter()
    _rows(left, "How the figures come about", MORE_RESULTS)
    _gate(tab, left.block("Has an answer", 1), top.at(1))
    heat_map = _axes(right, sizes, reads)

    bench = data.calculator_data(tab, folds_tab, recipe.rules.game)
    workings = bench.tab
    _heat_map(tab, heat_map, workings)
    _chart(tab, chart, workings)
    _verdict(tab, banner, check)
    copies.guard(tab, bench, "calculator", top.at(1), phrase("calculator_subtitle"), _ANSWERED)
    return [tab, workings]


def _gate(tab: Tab, row: Area, subtitle: Area) -> None:
    formula = f"AND({SOUND},{subtitle.first('rc')}<>{copies.NOTE})"
    help = "The inputs are sound, and this tab is no copy."
    parts.result_row(tab, row, "Has an answer", formula, theme.RESULT, _ANSWERED, help)


def _verdict(tab: Tab, banner: Area, check: Area) -> None:
    blocks = (tab.names[names[0]].at(height=len(names)).a1("rc") for names in (RESULTS, MORE_RESULTS))
    status = damage.status(
        checks.spot_problem_or("check_draw"), CAN_FOLD, [data.TITLE], shown=",".join(blocks)
    )
    line = theme.NOTE.but(wrap=True, level="top")
    parts.check_row(tab, check, status, "status", line)
    tab.merge(check.at(0, 1, 1, 2), line)
    verdict = STEPS["verdict"]
    style, words = theme.VERDICT.but(size=12), guarded(['status="OK"'], verdict.formula, verdict.otherwise)
    tab.fill(tab.merge(banner, style), words, style, "verdict")


def _inputs(stack: Stack, has_range_tab: bool) -> None:
    tab = stack.tab
    for title, everyday in (("Your spot", True), ("Adjustments (optional)", False)):
        names = [name for name, entry in INPUTS.items() if entry.everyday == everyday]
        top = stack.section(title, [_TALL if everyday else 26] * len(names))
        for row, name in enumerate(names, 1):
            field = inputs.FIELDS[name]
            tab.write(top.at(row), field.label, theme.LABEL)
            parts.input_cell(tab, top.at(row, 1), field, name)
            tab.write(top.at(row, 2), field.help, theme.HELP.but(wrap=True, indent=1))
        if everyday and has_range_tab:
            apart = theme.NOTE.but(size=9, underline=theme.NAVY, level="bottom")
            tab.write(top.at(0, 2), "  These do not follow the Range tab.", apart)
    tab.selected = tab.names["pot"]
    refs = _addresses(tab)
    for name, condition in (
        ("outs", "ISNUMBER(equity)"),
        ("street", f"ISNUMBER(equity),{checks.typical_line('folds')}=0"),
        ("rake_cap", "rake=0"),
        ("folds", HAS_NO_STACK),
        ("passive_equity", HAS_NO_STACK),
    ):
        tab.rules.append(parts.greyed(tab.names[name], bind(f"AND(NOT(ISBLANK({name})),{condition})", refs)))


def _addresses(tab: Tab) -> dict[str, str]:
    """A conditional format cannot use names in Google."""
    return {name: area.first("rc") for name, area in tab.names.items()}


def _rows(stack: Stack, title: str, names: tuple[str, ...]) -> None:
    top = stack.section(title, len(names))
    for row, name in enumerate(names, 1):
        step = STEPS[name]
        style = theme.RESULT.showing(step.number_format).but(bold=name in KEY_RESULTS)
        parts.result_row(stack.tab, top.moved(row), step.label, _SHOWN.formula(name), style, name, step.help)


def _results(stack: Stack) -> Area:
    """Writes the results, and returns the place for the chart, beside those that decide the spot."""
    tab, top = stack.tab, stack.block("Results and chart", 1 + len(RESULTS))._replace(height=1)
    parts.section(tab, top.at(width=2), "Results")
    for row, name in enumerate(RESULTS, 1):
        step, place = STEPS[name], top.moved(row)
        style = theme.RESULT.showing(step.number_format)
        if row > _DECIDING:
            style = style.but(size=10, ink=theme.MUTED)
            parts.result_row(tab, place, step.label, _SHOWN.formula(name), style, name, step.help)
            continue
        is_key = name in KEY_RESULTS
        label = theme.LABEL.but(wrap=True, bold=is_key, fill=theme.MIST if is_key else None)
        style = style.but(bold=is_key, fill=label.fill, size=14 if is_key else 11)
        tab.fill(place.at(0, 1), _SHOWN.formula(name), style, name)
        if name == "equity_used":
            tab.fill(place.at(), _equity_source(), label.but(size=10), "equity_note")
        else:
            tab.write(place.at(), step.label, label)
    return top.at(0, 2, 1 + _DECIDING, 6)


def _equity_source() -> str:
    source = guarded(["uses_outs"], "outs_words", phrase("equity_typed"))
    return guarded([_ANSWERED], source, phrase("equity_unknown"))


def _axes(stack: Stack, down: int, across: int) -> Area:
    """The heat map's yellow cells and wagers. Returns the place of its body."""
    tab, top = stack.tab, stack.section("EV of betting, by size and by how often villain folds", down + 4)
    tab.row(top.at(1), ["Bet, or raise after a call", "Total wager"], theme.HEADER)
    folds_style = theme.AXIS_INPUT.showing('0%" fold"').but(size=10)
    tab.ask(top.at(1, 2, 1, across), folds_style, "map_folds", inputs.SHARE)
    sizes = tab.ask(top.at(2, 0, down), theme.AXIS_INPUT.showing(theme.POTS), "map_sizes", inputs.SIZE)
    size = sizes.first("c")
    wager = guarded([_ANSWERED, CAN_FOLD, is_size(size)], bind(WAGER_OF_SIZE, {"size": size}))
    tab.fill(sizes.moved(0, 1), wager, theme.RESULT.showing(theme.CHIPS).but(align="center"), "map_bets")
    return top.at(2, 2, down, across)


def _heat_map(tab: Tab, body: Area, workings: Tab) -> None:
    shown = short_numbers.short(workings.cell("map_ev"), "map_ev", 1, _ANSWERED)
    tab.fill(body, shown, theme.HEAT_CELL.but(size=10), "map_ev_shown")
    bets, refs = tab.names["map_bets"], _addresses(tab)
    for area in (bets, body):
        parts.strike_out(tab, area, bind(notes.is_short_raise(bets.first("c")), refs))
    # The cells show text, and a colour cannot look at the data tab. So it works the EV out again.
    own = {name: refs[name] for name in (*INPUTS, "equity_used", "win")}
    ev = in_full("ev", own | {"bet": bets.first("c"), "folds": tab.names["map_folds"].first("r")})
    bands = parts.ev_bands(refs["pot_now"])
    number = f'IF({body.first()}={DASH},"",{ev})'
    parts.heat_map(tab, body, bands, f"#>MAX({refs['ev_passive']},0)+{refs['pot_now']}/10^9", "TRUE", number)
    parts.legend(tab, body.at(body.height + 1), bands)
    tab.write(body.at(body.height + 1, -2), "Bold: betting is the best action.", theme.NOTE)
    tab.write(
        body.at(body.height + 2, -2),
        "Struck out: less than a minimum raise. Equity is held fixed. Shades change at ⅕ and ½ of the pot.",
        theme.NOTE,
    )


def _chart(tab: Tab, block: Area, workings: Tab) -> None:
    style = theme.SECTION.but(indent=2)
    top = tab.paint(block._replace(height=1), style)
    title = guarded(
        [_ANSWERED], guarded([CAN_FOLD], phrase("chart_title"), phrase("no_folds_chart")), phrase("no_chart")
    )
    tab.fill(top.at(), title, style, "chart_title")
    parts.alert(tab, top, f"{top.first('rc')}={phrase('no_chart')}")

    def headed(name: str) -> Area:
        points = workings.names[f"chart_{name}"]
        return points.at(-1, 0, points.height + 1)

    series = (
        Series(headed("ev"), theme.BLUE, "solid"),
        Series(headed("passive"), theme.ORANGE, "dashed"),
        Series(headed("fold"), theme.GREY, "dotted"),
    )
    area = block.at(1, 0, block.height - 1, block.width)
    tab.charts.append(Chart(area, workings.title, headed("folds"), series, "Villain folds", "EV"))
