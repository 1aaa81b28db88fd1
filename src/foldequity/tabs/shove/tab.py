"""The Shove tab: the table on the left, and the chart on the right."""

from foldequity.core.shove import OPPONENTS, PLACES
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Tab
from foldequity.equity.cards import Rules
from foldequity.tabs.kit import copies, damage, matrix, parts, short_numbers
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.shove import checks, table, words
from foldequity.tabs.shove.checks import ANSWERED, SOUND
from foldequity.tabs.shove.data import ENDINGS, shove_data
from foldequity.tabs.shove.estimate import estimate_data
from foldequity.tabs.shove.table import HEADER, LABEL, PICKED, RESULT, TYPED

_TALL = 29  # pixels, for a hand's name over its EV
_LIMITS = (
    "The first caller ends the action, unless that is the short stack: then three can be all in, and their "
    "chances are an estimate. “Another would call” is how often a second caller is left out. "
    "Auto and “A good player” are estimates of the best calls against a good player's shoves. "
    "Bounties in later hands are not valued, and there is no rake."
)


def shove_tabs(rules: Rules) -> list[Tab]:
    """The Shove tab, and its data tabs."""
    page = Page("Shove", table.WIDTHS, matrix.band(rules, 494, 14), gutter=6)
    tab = page.tab
    top = page.block("Title, verdict and check", [26, 30, 20, 16, 27])._replace(height=1)
    tab.write(top.at(), "Preflop all-in chart", theme.TITLE)
    parts.banner(
        tab, top.moved(1), guarded([ANSWERED], "shove_verdict_words", phrase("no_verdict")), "shove_verdict"
    )
    tab.write(top.at(2), "Hands", theme.NOTE)
    tab.fill(top.at(2, 1), words.hands_text(), theme.Style(size=10, bold=True), "shove_hands_text")

    left, right = page.bands()
    table.first_in(tab, left.section("First in? Five entries set the table", [_TALL] * 2))
    seats = left.section("The seats, in order of action", [_TALL] * (PLACES + 2))
    tab.heights[seats.row] = _TALL
    chart = _chart_block(right, rules)
    left, right = page.bands()
    left.gutter(8)
    table.tournament(tab, left.section("In a tournament: prizes and bounties", 4 + len(OPPONENTS)))
    left.gutter()
    _one_hand(tab, left.section("One hand: how it can end", 5 + len(OPPONENTS)))
    right.gutter()
    tables = _matrices(right, chart, rules)
    table.seats(tab, seats, rules.game)

    tables += [tab.names[f"shove_{name}"] for name in ("stacks", "wagers", "bounties", "payouts")]
    parts.check_row(
        tab,
        top.moved(3),
        damage.status("shove_problem", SOUND, checks.DATA_TABS, tables),
        "shove_status",
        theme.NOTE.but(size=9),
    )
    parts.note_line(
        tab, top.at(4, 1, 1, top.width - 1), guarded([ANSWERED], "shove_all_notes", '""'), "shove_notes"
    )
    bench = shove_data(rules, damage.intact(checks.DATA_TABS, tab.title, tables))
    copies.guard(tab, bench, "shove", top.at(0, 4), words.subtitle(rules.game))
    return [tab, bench.tab, estimate_data().tab]


def _chart_block(stack: Stack, rules: Rules) -> Area:
    size = len(rules.ranks)
    block = stack.block("The chart", 2 + size)
    title = block.at(0, 1, 1, size)
    stack.tab.paint(title, theme.SECTION)
    stack.tab.fill(
        title.at(),
        guarded(["shove_is_call"], phrase("chart_call"), phrase("chart_shove")),
        theme.SECTION,
        "shove_chart_title",
    )
    return block.at(1, 1, size, size)


def _one_hand(tab: Tab, top: Area) -> None:
    tab.row(
        top.at(1),
        ["Your hand", None, "All fold", "You win", "You tie", "You lose", "Three in", "Total"],
        HEADER,
    )
    style = TYPED.showing(theme.TEXT).but(bold=True)  # as text, 77 stays a hand
    tab.ask(top.at(2), style, "shove_hand")
    tab.paint(top.at(3), LABEL)
    tab.column(top.at(2, 1), ["Chance", "EV"], LABEL.but(align="center"))

    folds = "INDEX(shove_each_folds,shove_hand_row)"
    chances = {"folds": folds} | {f"{name}s": f"SUM(seat_{own})" for name, (own, _) in ENDINGS.items()}
    for column, (name, formula) in enumerate((chances | {"three": "SUM(seat_together)"}).items(), 2):
        tab.fill(
            top.at(2, column), guarded([PICKED], formula), RESULT.showing(theme.PERCENT), f"shove_hand_{name}"
        )
    tab.paint(top.at(2, 7), RESULT)
    for column, name in enumerate((*(f"{ending}_ev" for ending in ("steal", *ENDINGS, "three")), "ev"), 2):
        shown = guarded([PICKED], short_numbers.short(f"shove_hand_{name}", "shove_ev", 2))
        tab.fill(top.at(3, column), shown, RESULT.but(bold=name == "ev"), f"shove_hand_{name}_shown")

    tab.row(top.at(5), [None, "Calls it", "Gets to act"], HEADER)
    rows = tab.column(top.at(6), [*(f"Player {seat}" for seat in OPPONENTS[:-1]), "Villain"], LABEL)
    seat = f"1+ROWS({rows.first('rc')}:{rows.first('c')})"
    for column, name in enumerate(("calls", "reach"), 1):
        shown = guarded([PICKED, f"INDEX(seat_plays,{seat})=1"], f"INDEX(seat_{name},{seat})", '""')
        tab.fill(rows.moved(0, column), shown, RESULT.showing(theme.PERCENT), f"shove_seat_{name}")

    called = "shove_hand_called_ev"
    needed = guarded([f"{called}>=-shove_tie"], "0", f"-{called}/(shove_steal-{called})")
    chips = [f"{folds}*shove_pot_now", "SUM(seat_three_chips)"]
    chips += [
        f"SUMPRODUCT(seat_{own}*(seat_{name}_chips-shove_behind_you))" for name, (own, _) in ENDINGS.items()
    ]
    nobody = f"INDEX(shove_each_reach,shove_hand_row,{PLACES})"
    results = (
        (
            "equity",
            "Your equity when called",
            guarded([f"{folds}<1"], f"(SUMPRODUCT(seat_alone,seat_won)+SUM(seat_first))/(1-{folds})"),
            theme.PERCENT,
        ),
        (
            "folds_needed",
            "How often all must fold",
            needed,
            theme.FOLDS,
        ),
        (
            "second_caller",
            "Another would call",
            f"MAX(0,1-{nobody}-INDEX(seat_one_caller,{PLACES}))",
            theme.PERCENT,
        ),
        ("chip_ev", "EV in plain chips", "+".join(chips), theme.SIGNED_CHIPS),
    )
    right = LABEL.but(align="right", indent=1)
    for row, (name, label, formula, number_format) in enumerate(results, 5):
        tab.write(top.at(row, 5), label, right)
        can_fold = [f"ISNUMBER({called})", "MAX(seat_all_in)=0"] if name == "folds_needed" else []
        tab.fill(
            top.at(row, 6),
            guarded([PICKED, *can_fold], formula),
            RESULT.showing(number_format),
            f"shove_hand_{name}",
        )
    note = theme.NOTE.but(size=9, wrap=True, level="top", indent=2)
    tab.write(tab.merge(top.at(10, 4, 4, 5), note), _LIMITS, note)


def _matrices(stack: Stack, chart: Area, rules: Rules) -> list[Area]:
    """The chart, and the matrices under it. Returns what the input check must measure."""
    tab, size = stack.tab, chart.width
    hands, held, calls, shares, evs = (matrix.body_in(stack, rules, "A matrix", 2) for _ in range(5))
    matrix.typed_pair(tab, held, calls, rules, "shove_")
    place, villain = matrix.hand_number(shares), len(OPPONENTS)
    calling = guarded(
        [SOUND], f"IFERROR(INDEX(seat_called,{villain},{place})/INDEX(seat_held,{villain},{place}),-1)", "-1"
    )
    parts.section(tab, hands.at(-2, -1, 1, size + 1), "Villain's hands")
    tab.write(hands.at(-1), matrix.KEY, theme.NOTE.but(size=9))
    matrix.frame(tab, shares, rules, "How often each of villain's hands calls")
    matrix.named_hands(tab, hands, shares, calling, "shove_hand_calls")

    matrix.frame(tab, evs, rules, "Each hand's EV, in full")
    ev = guarded([ANSWERED], f"INDEX(shove_each_ev,{matrix.hand_number(evs)})")
    tab.fill(evs, ev, theme.DATA.showing(theme.NARROW_EV), "shove_ev")
    tab.write(
        evs.at(size, 0, 1, size - 2), "The chart's shades are against your gain when all fold", theme.HELP
    )
    style = RESULT.showing(theme.SIGNED_CHIPS)
    steal = tab.fill(
        tab.merge(evs.at(size, size - 2, 1, 2), style),
        guarded([ANSWERED], "shove_steal"),
        style,
        "shove_shown_steal",
    )

    place, style = matrix.hand_number(chart), theme.HEAT_CELL.but(size=9, wrap=True)
    shown = guarded([ANSWERED], f"INDEX(shove_ev_shown,{place})")
    tab.fill(chart, f"INDEX(shove_hands,{place})&CHAR(10)&{shown}", style, "shove_chart")
    bands = parts.ev_bands(steal.first("rc"))
    parts.heat_map(tab, chart, bands, f"#>{steal.first('rc')}/10^9", "TRUE", evs.first())
    parts.legend(tab, chart.at(size), bands, size // 6)
    return [
        held,
        calls,
        *(side for body in (chart, hands, evs, shares) for side in damage.labels_beside(body)),
    ]
