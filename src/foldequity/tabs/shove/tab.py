"""The Shove tab: the table on the left, and the chart on the right."""

from foldequity.core.shove import OPPONENTS, PLACES
from foldequity.core.shove_cells import COLUMNS, MOST_BUBBLE_FACTOR
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.tabs.kit import copies, damage, matrix, parts, short_numbers
from foldequity.tabs.kit.formula_text import DASH, guarded, phrase
from foldequity.tabs.shove import checks, table, words
from foldequity.tabs.shove.checks import ANSWERED
from foldequity.tabs.shove.data import ENDINGS, shove_data
from foldequity.tabs.shove.estimate import estimate_data
from foldequity.tabs.shove.rows import SOUND
from foldequity.tabs.shove.table import HEADER, LABEL, RESULT, TYPED

_TALL = 28  # pixels, for a hand's name over its EV
_LIMITS = (
    "The first caller ends the action, besides one short stack or shover: then three can be all in, and "
    "their chances are an estimate. “Another would call” is how often a second caller is left out. "
    "Auto and “Good range” are estimates of a good player's calls, or shoves. A hand is close where "
    "these estimates cannot settle it. Bounties in later hands are not valued, and there is no rake."
)
_PICKED = f'AND(shove_status="OK",{ANSWERED})'


def shove_tabs(rules: Rules) -> list[Tab]:
    """The Shove tab, and its data tabs."""
    page = Page("Shove", table.WIDTHS, matrix.band(rules, 484, 12), gutter=6)
    tab = page.tab
    top = page.block("Title, verdict and check", [24, 26, 16, 15, 15, 14, 26])._replace(height=1)
    _answer(tab, top)

    left, right = page.bands()
    table.table(tab, left.section("The table", [_TALL] * (PLACES + 5)))
    chart = _chart(right, rules)
    if rules.short_deck:  # its chart ends higher, so there is room for the example's three lines
        tab.heights[tab.names["shove_holds"].bottom - 2] = 42
    left, right = page.bands()
    left.gutter(8)
    _tournament(tab, left.section("In a tournament", 3))
    left.gutter()
    _one_hand(tab, left.section("One hand: how it can end", 10))
    right.gutter()
    tables = [*damage.labels_beside(chart), *damage.labels_beside(_villains_hands(right, rules))]
    tables += [tab.names[f"shove_{name}"] for name in (*COLUMNS, "payouts")]
    status = damage.status("shove_problem", SOUND, checks.DATA_TABS, tables)
    parts.check_row(tab, top.moved(5), status, "shove_status", theme.NOTE.but(size=9))
    bench = shove_data(rules, damage.intact(checks.DATA_TABS, tab.title, tables))
    copies.guard(tab, bench, "shove", top.at(0, 4), phrase("shove_subtitle", game=phrase(rules.game)))
    return [tab, bench.tab, estimate_data().tab]


def _answer(tab: Tab, top: Area) -> None:
    tab.write(top.at(), "Preflop all-in chart", theme.TITLE)
    verdict = guarded([ANSWERED], "shove_verdict_words", f"IFERROR(shove_unanswered,{phrase('no_verdict')})")
    style = theme.VERDICT.but(size=12)
    tab.fill(tab.merge(top.moved(1), style), verdict, style, "shove_verdict")
    lines = {
        "clear": ("TRUE", guarded(["shove_kind=2"], phrase("line_call"), phrase("line_shove"))),
        "call": (
            "shove_has_call",
            guarded(['shove_action_words="call"'], phrase("line_call"), phrase("line_check")),
        ),
        "close": ("shove_close_share>0", phrase("line_close")),
    }
    for row, (grade, (is_shown, label)) in enumerate(lines.items(), 2):
        size, hands = 10 if grade == "clear" else 9, words.hands_text(f"shove_{grade}", '"none"')
        for column, name, formula, look in (
            (0, "label", label, theme.NOTE.but(size=size)),
            (1, "hands", hands, theme.Style(size=size, bold=grade != "close")),
        ):
            tab.fill(
                top.at(row, column),
                guarded([ANSWERED, is_shown], formula, '""'),
                look,
                f"shove_{grade}_{name}",
            )
    notes = guarded([ANSWERED], "shove_all_notes", '""')
    parts.note_line(tab, top.at(6, 1, 1, top.width - 1), notes, "shove_notes")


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
    words = (
        "A bubble factor is what losing an all-in costs you, over what winning it gains, "
        "from the stacks before the hand."
    )
    tab.write(top.at(3), words, theme.NOTE.but(size=9))


def _chart(stack: Stack, rules: Rules) -> Area:
    tab, size = stack.tab, len(rules.ranks)
    block = stack.block("The chart", 2 + size)
    title, chart = block.at(0, 1, 1, size), block.at(1, 1, size, size)
    tab.paint(title, theme.SECTION)
    titles = ",".join(phrase(f"chart_{kind}") for kind in ("shove", "call", "three"))
    tab.fill(title.at(), f"CHOOSE(shove_kind,{titles})", theme.SECTION, "shove_chart_title")

    place, style = matrix.hand_number(chart), theme.HEAT_CELL.but(size=9, wrap=True, box=theme.MIST)
    all_in = guarded(["shove_kind=2"], phrase("mark_call"), phrase("mark_shove"))
    mark = (
        f'CHOOSE(1+INDEX(shove_each_grades,{place}),"",{phrase("mark_close")},{all_in},{phrase("mark_call")})'
    )
    figures = guarded([ANSWERED], f"{mark}&CHAR(10)&INDEX(shove_ev_shown,{place})", f"CHAR(10)&{DASH}")
    tab.fill(chart, f"INDEX(shove_hands,{place})&{figures}", style, "shove_chart")
    shades = {
        "shove": style.but(fill=theme.WORKS[1], ink=theme.WHITE, bold=True),
        "call": style.but(fill=theme.HEAT[1], bold=True),
        "close": style.but(fill=theme.HEAT[3]),
    }
    _shade(tab, chart, shades, "fold: no mark")
    return chart


def _shade(tab: Tab, body: Area, shades: dict[str, theme.Style], unmarked: str) -> None:
    """Colours each hand by its mark, and writes the key under them."""
    keys = {TODAY.say(f"mark_{name}") + TODAY.say(f"key_{name}"): style for name, style in shades.items()}
    for name, style in shades.items():
        is_marked = f"ISNUMBER(FIND({phrase(f'mark_{name}')},{body.first()}))"
        tab.rules.append(Rule(body, is_marked, style.fill, style.ink, style.bold))
    span = body.width // 4
    for place, (key, style) in enumerate((keys | {unmarked: theme.HEAT_CELL.but(size=9)}).items()):
        tab.write(tab.merge(body.at(body.height, place * span, 1, span), style), key, style)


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
        (
            "call_ev",
            "EV of a plain call",
            guarded(["shove_has_call"], "INDEX(shove_each_call_ev,shove_hand_row)"),
            theme.SIGNED_CHIPS,
        ),
    )
    for line, (name, label, formula, number_format) in enumerate(results, 5):
        tab.write(top.at(line, 0, 1, 3), label, LABEL)
        can_fold = [f"ISNUMBER({called})", "MAX(seat_all_in)=0"] if name == "folds_needed" else []
        tab.fill(
            top.at(line, 3),
            guarded([_PICKED, *can_fold], formula),
            RESULT.showing(number_format),
            f"shove_hand_{name}",
        )
    note = theme.NOTE.but(size=9, wrap=True, level="top", indent=2)
    tab.write(tab.merge(top.at(5, 4, 6, 6), note), _LIMITS, note)


def _villains_hands(stack: Stack, rules: Rules) -> Area:
    tab, body = stack.tab, matrix.body_in(stack, rules, "Villain's hands", 1)
    parts.section(tab, body.at(-2, -1, 1, body.width + 1), "Villain's hands")
    tab.write(body.at(-1), matrix.KEY, theme.NOTE.but(size=9))
    place, style = matrix.hand_number(body), theme.HEAT_CELL.but(size=9, box=theme.MIST)
    held, called = (f"INDEX(seat_{name},{len(OPPONENTS)},{place})" for name in ("held", "called"))
    marks = ",".join(phrase(f"mark_{name}") for name in ("part", "in"))
    mark = f'CHOOSE(1+({called}>1/10^9)+({called}>{held}*(1-1/10^9)),"",{marks})'
    tab.fill(
        body,
        guarded([ANSWERED, f"{held}>1/10^8"], f"INDEX(shove_hands,{place})&{mark}", '""'),
        style,
        "shove_his_hands",
    )
    shades = {
        "in": style.but(fill=theme.VILLAIN[0], ink=theme.WHITE, bold=True),
        "part": style.but(fill=theme.VILLAIN[1]),
    }
    _shade(tab, body, shades, "folds: no mark")
    return body
