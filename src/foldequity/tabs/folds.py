"""The Folds tab: how often real players fold, and its data tab."""

from foldequity.core.draws import GAMES, POSTFLOP
from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.lines import BARREL, C_BET, RAISE
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Chart, Series, Tab, Validation
from foldequity.formats import TODAY
from foldequity.pool.table import ROW_LINES, ROWS, SIZES, other_game, shipped
from foldequity.tabs.kit import checks, copies, damage, inputs, parts, program, typical
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import bind, guarded, phrase
from foldequity.tabs.kit.formulas import WAGER_OF_SIZE, in_full, step_formula

DATA = "Folds data"

_COUNT = Validation("Type how many bets your figures rest on.", high=MAX_AMOUNT)
_CHART_SIZES = [quarters / 4 for quarters in range(1, 13)]
_ROW = 22  # pixels
_ADVICE = (
    "A c-bet or barrel is by whoever bet or raised last on the street before, and a lead is into that "
    "player, from out of position. Any other first bet is after checks.",
    "They cover all boards and players, up to 3 pots. "
    "A bet that leaves under a tenth of the pot behind counts as all in.",
    "Type a tracker's figures over them, or fit them to your own opponents: foldequity review FOLDER -o FILE",
)


def folds_tabs(game: str) -> list[Tab]:
    """`game` is that of the yellow table."""
    page = Page("Folds", [140, *[52] * len(SIZES), 72], [52, 100, 60, 80, 210], gutter=20)
    tab, top = page.tab, page.block("Title", 2)
    parts.heading(tab, top, "How often real players fold", None)
    left, right = page.bands()
    table = _table(left)
    chart = _choices(right)
    page.across().gutter(10)
    _source(page)
    faults = {
        "folds": checks.bad_weights("pool_folds"),
        "bets": checks.bad_numbers("pool_bets", "MIN(#)<0"),
        "kind": "pool_kind_number=0",
        "street": checks.not_one_of("pool_street", *POSTFLOP),
    }
    problem = checks.problem_text("pool", "pool_check")
    status = damage.status(problem, "pool_can_draw", [DATA], [table])
    parts.check_row(tab, page.block("Input check", 1), status, "pool_status")
    page.gutter(10)
    _other_table(page.bands()[0], game)

    bench = _workings()
    bench.singles("The check").formula(
        "pool_check", "Problem with an entry", checks.problem_number("pool", faults)
    )
    program.check(bench, uses_arrays=False)
    _chart(tab, chart, bench.tab)
    copies.guard(tab, bench, "pool", top.at(1), phrase("pool_subtitle"))
    return [tab, bench.tab]


def _table(stack: Stack) -> Area:
    """Lays out the table of folds, and returns the place of its figures."""
    tab = stack.tab
    top = stack.block("The table", [28, *[_ROW] * (len(ROWS) + 2)])._replace(height=1)
    game = guarded([f'typical_game="{GAMES[0]}"'], *map(phrase, GAMES))
    title = guarded([typical.is_other("game")], phrase("pool_other_in_use"), phrase("pool_title", game=game))
    title_cell = tab.fill(tab.paint(top, theme.SECTION).at(), title, theme.SECTION, "pool_title").first("rc")
    tab.write(top.at(1), "Line and street", theme.HEADER.but(align="left"))
    sizes = tab.row(top.at(1, 1), SIZES, theme.HEADER.showing(theme.WHOLE_PERCENT), "pool_sizes")
    tab.write(sizes.at(0, sizes.width), "Bets seen", theme.HEADER)
    labels = (f"{kind.capitalize()}, {street}" for kind, street in ROWS)
    body = tab.column(top.at(2), labels, theme.LABEL).at(0, 1, len(ROWS), len(SIZES))
    tab.ask(body, theme.INPUT.showing(theme.WHOLE_PERCENT).but(align="center"), "pool_folds", inputs.SHARE)
    counts = theme.INPUT.showing("#,##0").but(size=10, ink=theme.MUTED)
    tab.ask(body.at(0, body.width, body.height), counts, "pool_bets", _COUNT)
    tab.selected = body.at()
    tab.rules.append(parts.greyed(body, f"{title_cell}={phrase('pool_other_in_use')}"))

    foot = body.at(body.height, 0, 1, body.width)
    tab.write(foot.at(0, -1), "A pure bluff needs", theme.LABEL.but(bold=True))
    style = theme.RESULT.showing(theme.WHOLE_PERCENT).but(align="center", bold=True)
    tab.fill(foot, _needed(sizes.first("r"), "0"), style, "pool_needed")
    tab.write(foot.at(0, foot.width), "as a first bet", theme.HELP)
    return body


def _other_table(stack: Stack, game: str) -> None:
    """What typical reads for the other game."""
    tab, other = stack.tab, other_game(game)
    top = stack.section(f"{TODAY.say(other)}, as measured", len(ROWS) + 1)
    tab.write(top.at(1), "Line and street", theme.HEADER.but(align="left"))
    tab.row(top.at(1, 1), SIZES, theme.HEADER.showing(theme.WHOLE_PERCENT), "pool_other_sizes")
    tab.write(top.at(1, 1 + len(SIZES)), "Bets seen", theme.HEADER)
    labels = tab.column(top.at(2), (f"{kind.capitalize()}, {street}" for kind, street in ROWS), theme.LABEL)
    style = theme.RESULT.showing(theme.WHOLE_PERCENT).but(align="center")
    tab.table(labels.at(0, 1), shipped(other).by_row, style, "pool_other_folds")
    tab.column(
        labels.at(0, 1 + len(SIZES)),
        shipped(other).bets,
        theme.RESULT.showing("#,##0").but(size=10),
        "pool_other_bets",
    )


def _needed(size: str, facing: str) -> str:
    """The folds at which a pure bluff breaks even, over a bet of `facing` pots."""
    chips = {"pot": "1", "hero_in": "0", "villain_in": facing}
    wager = bind(WAGER_OF_SIZE, chips | {"size": size, "level_pot": step_formula("level_pot", **chips)})
    wager = size if facing == "0" else wager
    return in_full("pure_bluff_folds", chips | {"matched": wager, "win": step_formula("pot_now", **chips)})


def _choices(stack: Stack) -> Area:
    """Lays out what to chart, and returns the place for the chart's title, with the chart under it."""
    tab, block = stack.tab, stack.block("Chart", len(ROWS) + 3)
    for place, (label, name, choices) in enumerate(
        (("Line", "kind", ROW_LINES), ("Street", "street", POSTFLOP))
    ):
        tab.write(block.at(1, 2 * place), label, theme.LABEL.but(indent=1))
        style = theme.INPUT.but(align="center")
        tab.ask(block.at(1, 2 * place + 1), style, f"pool_{name}", inputs.one_of(choices))
    return block


def _source(page: Page) -> None:
    tab, block = (
        page.tab,
        page.section("Where the figures are from", [46, *[theme.ROW_HEIGHT] * len(_ADVICE)]),
    )
    style = theme.NOTE.but(ink=theme.INK, wrap=True)
    words = guarded(["pool_is_typed_over"], phrase("pool_typed_over"), '""') + "&pool_source"
    tab.fill(tab.merge(block.moved(1), style), words, style, "pool_source_shown")
    tab.column(block.at(2), _ADVICE, theme.NOTE)


def _workings() -> Bench:
    """The Folds tab's workings.

    Its yellow cells are not for typing in: they are inputs so that `update` carries them along.
    """
    bench = Bench(DATA, "Workings for the Folds tab, and its table as it was measured.")
    tab, kept = bench.tab, theme.INPUT.but(size=9)
    table = bench.table("As it was measured", "pool_", len(ROWS))
    tab.column(table.place("Line and street", 90), (", ".join(row) for row in ROWS), theme.DATA)
    columns = [table.place(f"× {size}", 44) for size in SIZES]
    tab.ask(
        columns[0]._replace(width=len(SIZES)),
        kept.showing(theme.WHOLE_PERCENT),
        "pool_measured",
        inputs.SHARE,
    )
    about = bench.table("What it is", "pool_", 1)
    for name, label in {"game": "Its game", "origin": "In a verdict", "source": "In full"}.items():
        tab.ask(about.place(label, 110), kept.showing(theme.TEXT).but(align="left"), f"pool_{name}")

    singles = bench.singles("The table and the chart", "pool_")
    singles.formula("is_typed_over", "It is typed over", "SUMPRODUCT((typical_rows<>pool_measured)*1)>0")
    kind = "+".join(
        f'{typical.LINE[BARREL if line == C_BET else line]}*(pool_kind="{line}")' for line in ROW_LINES
    )
    singles.formula("kind_number", "The chart's line", f"IFERROR({kind},0)")
    row = typical.row_of("pool_kind_number", typical.street_number("pool_street"), "game")
    row = guarded(["pool_kind_number>0"], row, "0")
    singles.formula("row", "The chart's row", row)
    is_whole = f"INDEX(typical_figures,pool_row)={len(SIZES)}"
    singles.formula("can_draw", "It has every figure", guarded(["pool_row>0"], is_whole, "FALSE"))
    singles.formula("facing", "The bet that a raise is over", f"(pool_kind_number={typical.LINE[RAISE]})/2")

    points = bench.table("Points of the chart (#N/A draws nothing)", "pool_chart_", len(_CHART_SIZES))
    tab.paint(points.constants("size", "Size", _CHART_SIZES), theme.DATA.showing(theme.WHOLE_PERCENT))
    points.formula("place", "Its column", typical.column_of("size"))
    lines = {
        "real": ("Real folds", typical.on_the_line("pool_row", "place", "size")),
        "needed": ("A pure bluff needs", _needed("size", "pool_facing")),
    }
    for name, (label, formula) in lines.items():
        area = points.formula(name, label, guarded(["pool_can_draw"], formula, "NA()"))
        tab.paint(area, theme.DATA.showing(theme.WHOLE_PERCENT))
    return bench


def _chart(tab: Tab, block: Area, workings: Tab) -> None:
    top = tab.paint(block._replace(height=1), theme.SECTION)
    line = typical.line_words("pool_kind_number", 'pool_street="flop"')
    words = phrase("pool_chart", street="LOWER(pool_street)", kind=line)
    words += "&" + guarded(["pool_facing>0"], phrase("pool_chart_raise"), '""')
    tab.fill(
        top.at(),
        guarded(["pool_can_draw"], words, phrase("pool_no_chart")),
        theme.SECTION,
        "pool_chart_title",
    )

    def headed(name: str) -> Area:
        points = workings.names[f"pool_chart_{name}"]
        return points.at(-1, 0, points.height + 1)

    series = Series(headed("real"), theme.BLUE, "solid"), Series(headed("needed"), theme.ORANGE, "dashed")
    area, across = block.at(2, 0, block.height - 2, block.width), "Size, as a share of the pot"
    tab.charts.append(
        Chart(area, workings.title, headed("size"), series, across, "Folds", theme.WHOLE_PERCENT, 1)
    )
