"""What a player sees of the Barrels tab: the draw and each street on the left, and the plans on the right."""

from foldequity.core.barrels import BETTING, SOURCES
from foldequity.core.draws import GAMES, STREETS
from foldequity.core.inputs import MAX_SIZE
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Rule, Tab, Validation
from foldequity.formats import TODAY
from foldequity.tabs.barrels import workings
from foldequity.tabs.barrels.workings import PLANS, last_way, plan_name
from foldequity.tabs.kit import checks, copies, damage, inputs, notes, parts
from foldequity.tabs.kit.formula_text import bind, guarded, literal, phrase
from foldequity.tabs.kit.inputs import Field

_ANSWERED = 'barrel_status="OK"'
_CELL = theme.RESULT.but(align="center")
_DRAW = {
    "game": Field("Game", "holdem (52 cards) or short-deck (36).", inputs.one_of(GAMES)),
    "street": Field("Street", "Where you are now: flop or turn.", inputs.one_of(STREETS)),
    "pot": Field("Pot", "Before any bet on this street.", inputs.AMOUNT),
    "stack": Field("Effective stack", "The smaller of the two stacks behind. Blank: deep.", inputs.AMOUNT),
    "outs": Field("Outs", "Cards that make you the winner. 0 for a pure bluff.", inputs.OUTS),
}
_SIZE = Validation("Type a share of the pot, such as 75%. 0 is a check.", high=MAX_SIZE)
_BY_STREET = {
    "sizes": Field("Size, of the pot", "Of the pot then. 0 is a check.", _SIZE, theme.WHOLE_PERCENT),
    "folds": Field(
        "Folds to a bluff", "Of the hands that get this far; or typical.", inputs.FOLDS, theme.PERCENT
    ),
    "folds_when_hit": Field("Folds once you have hit", "Blank: as to a bluff.", inputs.SHARE, theme.PERCENT),
}
_LIMITS = (
    "Villain never bets or raises. Every out wins, a miss loses, and there is no rake. "
    "In every plan you bet each street once you have hit. A size of 0 counts as a barrel."
)


def barrels_tabs(game: str | None) -> list[Tab]:
    """The Barrels tab, and its data tab. `game` is the Range tab's, if there is one."""
    page = Page("Barrels", [178, 84, 84, 84, 266], [116, 84, 216])
    tab = page.tab
    top = page.block("Title", 2)
    parts.heading(tab, top, "Barrels", None)
    parts.banner(tab, page.block("Verdict", [34]), _verdict(), "barrel_verdict")
    left, right = page.bands()
    check, bench = left.block("Input check", [28]), workings.barrels_data(game)
    remarks = notes.write(bench.singles("Notes", "barrel_"), _notes(), workings.SOUND)
    parts.note_line(tab, right.block("Notes", 1), guarded([_ANSWERED], remarks, '""'), "barrel_notes")
    _inputs(left)
    _line(left)
    if game:
        _source(right)
    _plans(right)
    right.gutter()
    small = theme.NOTE.but(size=9, wrap=True, level="top")
    tab.write(tab.merge(right.block("Limits", 3), small), _LIMITS, small)

    tables = [tab.names["barrel_sizes"], *damage.labels_beside(tab.names["barrel_ev"])]
    problem = checks.looked_up("barrels", "barrel_problem")
    status = damage.status(problem, workings.SOUND, [workings.TITLE], tables)
    parts.check_row(tab, check, status, "barrel_status", theme.NOTE.but(level="top"))
    copies.guard(tab, bench, "barrel", top.at(1), phrase("barrel_subtitle"))
    return [tab, bench.tab]


def _verdict() -> str:
    best = "INDEX(barrel_plan_evs,1+barrel_best)"
    words = phrase("best_plan", plan=plan_name("barrel_best"), ev=f"FIXED({best},2)")
    return guarded([_ANSWERED], f"{words}&barrel_lead_words", phrase("no_verdict"))


def _notes() -> dict[str, notes.Note]:
    """The notes under the verdict.

    A bet that the stack makes smaller may not get the folds that were typed; and no plan checks first.
    """

    def capped(number: int, street: str) -> notes.Note:
        bet, pot = last_way("bets", number), last_way("pots", number)
        is_typed = f"INDEX(barrel_used_line,1,{number})=0"
        words = phrase("barrel_capped", street=literal(street), size=f"FIXED(100*{bet}/{pot},0)")
        return [f"IF({bet}>0,{bet}<INDEX(barrel_used_size,1,{number})*{pot}*0.999,FALSE)", is_typed], words

    def gains(plan: int) -> str:
        ev, before = (f"INDEX(barrel_plan_evs,{row})" for row in (plan + 1, plan))
        return f"IF(ISNUMBER({ev}),AND(barrel_best<{plan - 1},{ev}>{before}+barrel_tie),FALSE)"

    later = [f"OR({gains(2)},{gains(3)})"], phrase("bluff_later")
    by_street = {f"capped_{street}": capped(number, street) for number, street in enumerate(BETTING, 1)}
    return by_street | {"bluff_later": later}


def _heading(stack: Stack, title: str, rows: int) -> Area:
    """A section with a column for each street. Returns those cells of its first row."""
    tab, top = stack.tab, stack.section(title, rows)
    tab.row(top.at(0, 1), map(str.capitalize, BETTING), theme.SECTION.but(align="center"))
    return top.at(1, 1, 1, len(BETTING))


def _label(tab: Tab, cells: Area, label: str, help: str, bold: bool = False) -> None:
    tab.write(cells.at(0, -1), label, theme.LABEL.but(bold=bold))
    tab.write(cells.at(0, len(BETTING)), f"  {help}", theme.HELP)


def _inputs(stack: Stack) -> None:
    tab, top = stack.tab, stack.section("Your draw", len(_DRAW))
    for row, (name, field) in enumerate(_DRAW.items(), 1):
        parts.input_row(tab, top.moved(row), field, f"barrel_{name}")
    tab.selected = tab.names["barrel_pot"]
    first = _heading(stack, "Each street", len(_BY_STREET))
    for row, (name, field) in enumerate(_BY_STREET.items()):
        _label(tab, first.moved(row), field.label, field.help)
        tab.ask(first.moved(row), field.style.but(align="center"), f"barrel_{name}", field.validation)
    on_the_turn = (
        f"COUNT({first.at(len(_BY_STREET) + 1).at(width=len(BETTING)).a1('rc')})=2"  # the pots below
    )
    tab.rules.append(parts.greyed(first.at(0, 0, len(_BY_STREET)), on_the_turn))
    tab.rules.append(parts.greyed(first.at(2), "TRUE"))  # the draw cannot have hit yet
    tab.rules.append(parts.greyed(first.at(2, 1), on_the_turn))


def _source(stack: Stack) -> None:
    tab, top = stack.tab, stack.section("The draw comes from", 4)
    style = theme.INPUT.but(align="center")
    choice = tab.ask(top.at(1), style, "barrel_source", inputs.one_of(SOURCES))
    tab.write(top.at(1, 1), "  Choose range tab to plan that tab's hand.", theme.HELP.but(underline=None))
    note = theme.NOTE.but(size=9, ink=theme.INK, wrap=True, level="top")
    tab.fill(
        tab.merge(top.at(2, 0, 3, top.width), note),
        guarded([_ANSWERED], "barrel_source_note", '""'),
        note,
        "barrel_taken_words",
    )
    stack.gutter()
    is_taken = f"{choice.first('rc')}={literal(SOURCES[1])}"
    # The first street in use is the first whose pot is shown.
    pots, sizes = tab.names["barrel_pots"], tab.names["barrel_sizes"]
    is_first = f"COUNT({pots.first('rc')}:{pots.first('r')})<2"
    tab.rules.insert(0, parts.greyed(tab.names["barrel_game"].at(height=len(_DRAW)), is_taken))
    tab.rules.insert(0, parts.greyed(sizes._replace(height=2), f"AND({is_taken},{is_first})"))


def _line(stack: Stack) -> None:
    tab, first = stack.tab, _heading(stack, "If you bet every street", 8)
    refs = {"street": f"COLUMNS({first.at(-1).first('rc')}:{first.at(-1).first('r')})"}
    refs |= {name: last_way(f"{name}s", refs["street"]) for name in ("pot", "bet", "stack", "fold")}
    needed = "INDEX(barrel_needed,1,street)"
    left = guarded(["ISNUMBER(barrel_used_stack)"], "stack-bet", phrase("deep"))
    rows = (
        ("Pot", "pots", "pot", theme.CHIPS, "Before the bet."),
        ("Bet", "bets", "bet", theme.CHIPS, "The size, capped by the stack."),
        ("Stack left", "stacks_left", left, '#,##0.00;;"all in"', "After the bet."),
        ("Villain folds", "folds_used", "fold", theme.PERCENT, "Typical: a barrel, or a bet after checks."),
        ("Hand gets here", "reach", workings.reach("street"), theme.PERCENT, "Villain has not folded yet."),
        (
            "Folds this barrel needs",
            "folds_needed",
            needed,
            theme.FOLDS,
            "To beat giving up, with no bluff after it.",
        ),
    )
    for row, (label, name, formula, number_format, help) in enumerate(rows):
        bold = name == "folds_needed"
        _label(tab, first.moved(row), label, help, bold)
        shown = bind(guarded([_ANSWERED, "street>=barrel_first"], formula), refs)
        tab.fill(first.moved(row), shown, _CELL.showing(number_format).but(bold=bold), f"barrel_{name}")

    whole_line = "IF(barrel_no_folds>=-barrel_tie,0,-barrel_no_folds/barrel_slope)"
    geometric = "((1+2*barrel_used_stack/barrel_used_pot)^(1/(4-barrel_first))-1)/2"
    singles = (
        (
            "River folds for the whole line to break even",
            "Counting all your bets, and earlier folds and hits.",
            "line_folds_needed",
            guarded([_ANSWERED, f"{last_way('bets', 3)}>0"], whole_line),
            theme.FOLDS,
        ),
        (
            "The one size that gets the stack in by the river",
            "Of the pot, on each street left.",
            "all_in_size",
            guarded([_ANSWERED, "ISNUMBER(barrel_used_stack)"], geometric),
            theme.PERCENT,
        ),
    )
    for row, (label, help, name, formula, number_format) in enumerate(singles, len(rows)):
        tab.paint(first.moved(row), theme.LABEL)
        _label(tab, first.moved(row), label, help)
        tab.fill(first.at(row, 2), formula, _CELL.showing(number_format), f"barrel_{name}")


def _plans(stack: Stack) -> None:
    tab, top = stack.tab, stack.section("The plans", 1 + len(PLANS))
    tab.row(top.at(1), ["Plan", "EV", "What you do if you miss"], theme.HEADER)
    names = tab.column(top.at(2), map(str.capitalize, PLANS), theme.LABEL)
    count = f"ROWS({names.first('rc')}:{names.first('c')})"
    ev = guarded([_ANSWERED], f"INDEX(barrel_plan_evs,{count})")
    evs = tab.fill(names.moved(0, 1), ev, _CELL.showing(theme.SIGNED_CHIPS), "barrel_ev")
    lasts = ",".join(phrase(f"bluff_to_{street}") for street in BETTING)
    bluffs = f"CHOOSE(1+({count}>1)*({count}+barrel_first-2),{phrase('no_bluff')},{lasts})"
    words = guarded([f"ISNUMBER(INDEX(barrel_plan_distinct,{count}))"], bluffs, phrase("same_plan"))
    tab.fill(
        names.moved(0, 2),
        guarded([f"ISNUMBER({evs.first('c')})"], words, '""'),
        theme.HELP,
        "barrel_plan_words",
    )
    # A colour cannot look at the data tab, so it finds the plan's name in the verdict.
    start = f"{literal(TODAY.words['best_plan'].partition('{')[0])}&{names.first('c')}"
    is_best = f"LEFT({tab.names['barrel_verdict'].first('rc')},LEN({start}))={start}"
    tab.rules.append(Rule(names._replace(width=3), is_best, theme.HEAT[1], bold=True))
