"""The Shove tab: the table on the left, and the chart on the right."""

from foldequity.core.shove import OPPONENTS, PLACES
from foldequity.core.shove_cells import MOST_BUBBLE_FACTOR
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.cards import Rules
from foldequity.tabs.kit import copies, damage, matrix, parts, short_numbers
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.shove import checks, table, words
from foldequity.tabs.shove.checks import ANSWERED
from foldequity.tabs.shove.data import ENDINGS, shove_data
from foldequity.tabs.shove.estimate import estimate_data
from foldequity.tabs.shove.rows import SOUND
from foldequity.tabs.shove.table import HEADER, LABEL, RESULT, TYPED

_TALL = 29  # pixels, for a hand's name over its EV
_LIMITS = (
    "The first caller ends the action, besides one short stack or shover: then three can be all in, and "
    "their chances are an estimate. “Another would call” is how often a second caller is left out. "
    "Auto and “A good player” are estimates of a good player's calls, or shoves. A hand is close where "
    "these estimates cannot settle it. Bounties in later hands are not valued, and there is no rake."
)
_PICKED = f'AND(shove_status="OK",{ANSWERED})'


def shove_tabs(rules: Rules) -> list[Tab]:
    """The Shove tab, and its data tabs."""
    page = Page("Shove", table.WIDTHS, matrix.band(rules, 484, 12), gutter=6)
    tab = page.tab
    top = page.block("Title, verdict and check", [24, 26, 17, 16, 14, 26])._replace(height=1)
    _answer(tab, top)

    left, right = page.bands()
    table.table(tab, left.section("The table", [_TALL] * (PLACES + 5)))
    chart = _chart_block(right, rules)
    if rules.short_deck:  # its chart ends higher, so there is room for the example's three lines
        tab.heights[tab.names["shove_range_text"].row] = 43
    left, right = page.bands()
    left.gutter(8)
    _tournament(tab, left.section("In a tournament", 3))
    left.gutter()
    _one_hand(tab, left.section("One hand: how it can end", 5 + len(OPPONENTS)))
    right.gutter()
    tables = _matrices(right, chart, rules)
    behind = right.section("In place of your seat", 1).moved(1)
    tab.write(behind.at(), "Players behind, with the seats filling from the foot", LABEL.but(underline=None))
    count = Validation("Type how many players are still to act, from 1 to 8.", 1, len(OPPONENTS), whole=True)
    tab.ask(behind.at(0, behind.width - 1), TYPED, "shove_behind", count)
    table.set_aside(tab, rules.game)

    tables += [tab.names[f"shove_{name}"] for name in ("stacks", "wagers", "bounties", "payouts")]
    status = damage.status("shove_problem", SOUND, checks.DATA_TABS, tables)
    parts.check_row(tab, top.moved(4), status, "shove_status", theme.NOTE.but(size=9))
    bench = shove_data(rules, damage.intact(checks.DATA_TABS, tab.title, tables))
    copies.guard(tab, bench, "shove", top.at(0, 4), words.subtitle(rules.game))
    return [tab, bench.tab, estimate_data().tab]


def _answer(tab: Tab, top: Area) -> None:
    tab.write(top.at(), "Preflop all-in chart", theme.TITLE)
    declined = guarded(['shove_declined=""'], phrase("no_verdict"), "shove_declined")
    verdict = guarded([ANSWERED], "shove_verdict_words", f"IFERROR({declined},{phrase('no_verdict')})")
    style = theme.VERDICT.but(size=12)
    tab.fill(tab.merge(top.moved(1), style), verdict, style, "shove_verdict")
    tab.write(top.at(2), "Hands", theme.NOTE)
    clear = guarded([ANSWERED], words.hands_text("shove_line", '"none"'))
    tab.fill(top.at(2, 1), clear, theme.Style(size=10, bold=True), "shove_hands_text")
    close = guarded([ANSWERED], words.hands_text("shove_close", '""'), '""')
    cell = tab.fill(top.at(3, 1), close, theme.Style(size=9), "shove_close_hands")
    tab.fill(
        top.at(3),
        guarded([f'{cell.first()}=""'], '""', '"Close"'),
        theme.NOTE.but(size=9),
        "shove_close_label",
    )
    notes = guarded([ANSWERED], "shove_all_notes", '""')
    parts.note_line(tab, top.at(5, 1, 1, top.width - 1), notes, "shove_notes")


def _tournament(tab: Tab, top: Area) -> None:
    labels = ("Your prize money if you fold", "In place of prizes, in a large field: a bubble factor")
    for row, label in enumerate(labels, 1):
        tab.write(top.at(row, 0, 1, 5), label, LABEL)
    prize = guarded([ANSWERED, "shove_prizes"], "shove_folding")
    tab.fill(top.at(1, 5), prize, RESULT.but(bold=True).showing("#,##0.00#"), "shove_shown_prize")
    weight = Validation(
        "Type the weight of a chip lost against one gained, such as 1.5.", high=MOST_BUBBLE_FACTOR
    )
    tab.ask(top.at(2, 5), TYPED, "shove_bubble_factor", weight)
    words = "A bubble factor is what a chip lost costs you, over what a chip won gains."
    tab.write(top.at(3), words, theme.NOTE.but(size=9))


def _chart_block(stack: Stack, rules: Rules) -> Area:
    size = len(rules.ranks)
    block = stack.block("The chart", 2 + size)
    title = block.at(0, 1, 1, size)
    stack.tab.paint(title, theme.SECTION)
    stack.tab.fill(
        title.at(),
        guarded(["shove_is_call"], phrase("chart_call"), phrase("chart_shove"))
        + "&"
        + guarded(['shove_declined=""', "shove_close_share>0"], phrase("chart_close"), '""'),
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
    chances = {"folds": folds} | {f"{name}s": f"SUM(seat_{chance})" for name, (chance, _) in ENDINGS.items()}
    for column, (name, formula) in enumerate((chances | {"three": "SUM(seat_together)"}).items(), 2):
        tab.fill(
            top.at(2, column),
            guarded([_PICKED], formula),
            RESULT.showing(theme.PERCENT),
            f"shove_hand_{name}",
        )
    tab.paint(top.at(2, 7), RESULT)
    for column, name in enumerate((*(f"{ending}_ev" for ending in ("steal", *ENDINGS, "three")), "ev"), 2):
        shown = guarded([_PICKED], short_numbers.short(f"shove_hand_{name}", "shove_ev", 2))
        tab.fill(top.at(3, column), shown, RESULT.but(bold=name == "ev"), f"shove_hand_{name}_shown")

    tab.row(top.at(5), ["Seat", "Calls it", "Acts"], HEADER)
    rows, above = top.at(6, 0, len(OPPONENTS)), top.at(5)
    row = f"ROWS({above.first('rc')}:{above.first('c')})"
    tab.fill(rows, f"INDEX(player_labels,{row})", LABEL, "shove_seat_labels")
    seat = f"INDEX(seat_shown,{row}+1)"
    for column, name in enumerate(("calls", "reach"), 1):
        shown = guarded([_PICKED, f"INDEX(seat_plays,{seat})=1"], f"INDEX(seat_{name},{seat})", '""')
        tab.fill(rows.moved(0, column), shown, RESULT.showing(theme.PERCENT), f"shove_seat_{name}")

    called = "shove_hand_called_ev"
    needed = guarded([f"{called}>=-shove_tie"], "0", f"-{called}/(shove_steal-{called})")
    chips = [f"{folds}*shove_pot_now", "SUM(seat_three_chips)"]
    chips += [
        f"SUMPRODUCT(seat_{chance}*(seat_{name}_chips-shove_behind_you))"
        for name, (chance, _) in ENDINGS.items()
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
    for line, (name, label, formula, number_format) in enumerate(results, 5):
        tab.write(top.at(line, 5), label, right)
        can_fold = [f"ISNUMBER({called})", "MAX(seat_all_in)=0"] if name == "folds_needed" else []
        tab.fill(
            top.at(line, 6),
            guarded([_PICKED, *can_fold], formula),
            RESULT.showing(number_format),
            f"shove_hand_{name}",
        )
    note = theme.NOTE.but(size=9, wrap=True, level="top", indent=2)
    tab.write(tab.merge(top.at(10, 4, 4, 6), note), _LIMITS, note)


def _matrices(stack: Stack, chart: Area, rules: Rules) -> list[Area]:
    """The chart, and the matrices under it. Returns what the input check must measure."""
    tab, size = stack.tab, chart.width
    hands, shares, evs, held, calls = (matrix.body_in(stack, rules, "A matrix", 2) for _ in range(5))
    matrix.typed_pair(tab, held, calls, rules, "shove_")
    place, villain = matrix.hand_number(shares), len(OPPONENTS)
    calling = guarded(
        [SOUND], f"IFERROR(INDEX(seat_called,{villain},{place})/INDEX(seat_held,{villain},{place}),-1)", "-1"
    )
    parts.section(tab, hands.at(-2, -1, 1, size + 1), "Villain's hands")
    tab.write(hands.at(-1), matrix.KEY, theme.NOTE.but(size=9))
    matrix.frame(tab, shares, rules, "How often each of villain's hands calls")
    tab.fill(shares, calling, theme.DATA.but(size=8, box=theme.MIST).showing("0%;;0%"), "shove_hand_calls")
    matrix.named_hands(tab, hands, shares.first())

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
    mark = guarded([ANSWERED, f"INDEX(shove_each_grades,{place})=1"], '"?"', '""')
    tab.fill(chart, f"INDEX(shove_hands,{place})&{mark}&CHAR(10)&{shown}", style, "shove_chart")
    tab.rules.append(Rule(chart, f'ISNUMBER(FIND("?",{chart.first()}))', theme.LINE))
    bands = parts.ev_bands(steal.first("rc"))
    parts.heat_map(tab, chart, bands, f"#>{steal.first('rc')}/10^9", "TRUE", evs.first())
    parts.legend(tab, chart.at(size), bands, size // 6)
    return [
        held,
        calls,
        *(side for body in (chart, hands, evs, shares) for side in damage.labels_beside(body)),
    ]
