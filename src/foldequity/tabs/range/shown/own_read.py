"""Below the first screen: a read of the player's own, and the shares that are in force."""

from foldequity.core.draws import STREETS
from foldequity.core.inputs import OTHER_SIZES
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Tab
from foldequity.equity.strength import DRAWS
from foldequity.tabs.kit import inputs, parts
from foldequity.tabs.kit.formula_text import DASH, guarded, phrase
from foldequity.tabs.range import classes, line
from foldequity.tabs.range.answer import ANSWERED, WEIGHED
from foldequity.tabs.range.checks import TYPED_CALLS
from foldequity.tabs.range.shown import look
from foldequity.tabs.range.shown.hand import DECOYS
from foldequity.tabs.range.shown.villain import size_headings
from foldequity.tabs.range.sizes import HAS_LEAD

_SIZES = 1 + OTHER_SIZES
_SHARE = look.CHOICE.showing(theme.WHOLE_PERCENT)
_HEADER = look.HEADER.but(wrap=False)
_HEAD_ROWS = 3
_HELP = (
    "Optional: the share of each strength that does so. A blank beside other shares is 0%. "
    "An earlier street is judged on the board as it was."
)
_IN_FORCE = (
    "To start a read of your own, copy a column, and paste its values above. "
    "Then clear the action, or typical, that it replaces."
)


def tables(labels: Stack, cells: Stack, rows: tuple[str, ...]) -> None:
    tab = cells.tab
    top = _frame(labels, cells, rows, "Your own read", _HELP, "own")
    _yellow(tab, top.at(_HEAD_ROWS, 0, len(rows)))
    _states(tab, top.at(2, 0, 1, len(line.COLUMNS) + _SIZES))
    tab.column(top.at(0, top.width - 1), ["EV, if", "all call"], _HEADER)
    changes = top.at(_HEAD_ROWS, top.width - 1, len(rows))
    change = f"INDEX(read_if_call,{look.row_number(changes)})"
    change = guarded([ANSWERED, HAS_LEAD, "deal_postflop"], f"{change}*(ABS({change})>=1/200)")  # not -0.00
    tab.fill(changes, change, look.FIGURE.showing("+#,##0.00;-#,##0.00;"), "own_ev_changes")

    labels.gutter()
    cells.gutter()
    top = _frame(labels, cells, rows, "The shares in force", _IN_FORCE, "in_force")
    _in_force(tab, top.at(_HEAD_ROWS, 0, len(rows), len(line.COLUMNS) + _SIZES))


def _frame(labels: Stack, cells: Stack, rows: tuple[str, ...], title: str, help: str, name: str) -> Area:
    """Lays out a table with a row for each strength, and returns the first row of its headings."""
    tab, heights = cells.tab, [look.ROW] * (_HEAD_ROWS + len(rows))
    side, top = (
        stack.section(heading, heights).moved(1) for stack, heading in ((labels, title), (cells, ""))
    )
    style = look.LABEL.but(underline=None)
    look.caption(tab, side._replace(height=_HEAD_ROWS), help)
    names = tab.column(side.at(_HEAD_ROWS, side.width - 1), map(str.capitalize, rows), style, f"{name}_names")
    tab.paint(names.at(len(rows) - len(DRAWS), 0, len(DRAWS)), style.but(italic=True))
    look.caption(tab, top.at(0, 0, 1, 2), "Got past the", _HEADER)
    tab.write(top.at(0, 2), "Bets", _HEADER)
    tab.row(top.at(1), [*STREETS, "with"], _HEADER)
    look.caption(tab, top.at(0, 3, 1, _SIZES), "Calls a bet of", _HEADER)
    size_headings(tab, top.at(1, 3, 1, _SIZES), f"{name}_headings")
    return top


def _yellow(tab: Tab, first: Area) -> None:
    for place, name in enumerate((*line.COLUMNS.values(), "strength_calls")):
        tab.ask(first.moved(0, place), _SHARE, name, inputs.SHARE)
    tab.ask(
        first.at(0, len(line.COLUMNS) + 1, first.height, OTHER_SIZES), _SHARE, "other_calls", inputs.SHARE
    )


def _states(tab: Tab, row: Area) -> None:
    """Says which columns do not count, and greys them."""
    unused = phrase("unused")
    states = [
        guarded([f"{street}_counts"], guarded([f'{street}_words=""'], '""', unused), phrase("not_yet"))
        for street in STREETS
    ]
    states.append(guarded(["bets_counts", 'bets_words=""'], '""', unused))
    counts = [TYPED_CALLS, "deal_postflop", "NOT(range_faces_all_in)"]
    states.append(guarded(counts, '""', unused))
    states += (guarded([*counts, f"INDEX(size_given,{size})"], '""', unused) for size in range(2, _SIZES + 1))
    state = f"CHOOSE({look.column_number(row)},{','.join(states)})"
    tab.fill(row, state, look.SMALL.but(align="center", italic=True), "own_states")
    tab.rules.append(
        parts.greyed(row.at(1, 0, tab.names["bets_with"].height, row.width), f'{row.first("r")}<>""')
    )
    for place, street in enumerate(STREETS):
        is_early = f"{row.at(0, place).first('rc')}={phrase('not_yet')}"
        tab.rules.append(parts.greyed(tab.names[f"{street}_action"], is_early))


def _in_force(tab: Tab, body: Area) -> None:
    counts = {side: f"{side}_narrows" for side in line.COLUMNS}
    counts |= {size: f"INDEX(size_judged,{number})" for number, size in enumerate(classes.SIZES, 1)}
    shares = (
        guarded([test], f"INDEX(in_force_{side},{look.row_number(body)})", DASH)
        for side, test in counts.items()
    )
    share = f"CHOOSE({look.column_number(body)},{','.join(shares)})"
    tab.fill(body, guarded([WEIGHED, "deal_postflop"], share), look.SHARE, "shares_in_force")


def decoys(tab: Tab) -> None:
    """Unseen, in the column of the hand's yellow cells."""
    rows = (row for name in ("own_names", "in_force_names") for row, _ in tab.names[name].cells())
    for row, number in zip(rows, DECOYS, strict=False):
        tab.write(Area(row, tab.names["hero_cards"].column), str(number), theme.Style(number_format=";;;"))


def passive_share(stack: Stack) -> None:
    tab, top = stack.tab, stack.section("If you check or call", 1)
    tab.write(top.at(1), "Share won, if you know better", look.SMALL)
    cell = top.at(1, top.width - 3)  # not under Try a size, from which Enter would lead here
    look.ask(tab, cell, _SHARE.showing(theme.PERCENT), "range_typed_passive", inputs.SHARE)
