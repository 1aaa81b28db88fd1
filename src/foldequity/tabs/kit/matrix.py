"""The hand matrix of the Range and Shove tabs."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Rule, Tab
from foldequity.equity.cards import RANKS, Rules
from foldequity.tabs.kit import inputs, parts

KEY = "Pairs on the diagonal, suited above it, offsuit below."

_WEIGHT = theme.INPUT.but(size=9, align="center", box=theme.LINE)
_RANK = theme.HEADER.but(wrap=False)


def columns_for(rules: Rules, *totals: int) -> tuple[list[int], list[Area]]:
    """Column widths for matrices side by side, each `total` pixels wide, and their bodies on row 0."""
    size, widths, bodies = len(rules.ranks), list[int](), list[Area]()
    for total in totals:
        widths += [12] if bodies else []
        bodies.append(Area(0, len(widths) + 1, size, size))
        widths += [22, *[total // size] * size]
    return widths, bodies


def frame(tab: Tab, body: Area, rules: Rules, title: str) -> None:
    """The title two rows above the body, and the ranks along its top and side."""
    ranks = [RANKS[rank] for rank in rules.ranks]
    parts.section(tab, body.at(-2, -1, 1, body.width + 1), title)
    tab.heights[body.row - 2] = 28
    tab.row(body.at(-1, -1), [None, *ranks], _RANK)
    tab.column(body.at(0, -1), ranks, _RANK)


def outline_pairs(tab: Tab, body: Area, style: theme.Style) -> None:
    for place in range(body.height):
        tab.paint(body.at(place, place), style.but(box=theme.GREY, heavy=True))


def position(body: Area) -> tuple[str, str]:
    """Formulas for a cell's row and column in the matrix, from 1."""
    side, top = body.at(0, -1), body.at(-1)
    return f"ROWS({side.first('rc')}:{side.first('c')})", f"COLUMNS({top.first('rc')}:{top.first('r')})"


def weights(tab: Tab, body: Area, name: str, *, calls: bool) -> None:
    tab.ask(body, _WEIGHT, name, inputs.WEIGHT)
    outline_pairs(tab, body, _WEIGHT)
    cell = body.first()
    full, part = (theme.HEAT[4], theme.HEAT[3]) if calls else (theme.HEAT[1], theme.HEAT[2])
    parts.alert(tab, body, f"IF(ISNUMBER({cell}),OR({cell}<0,{cell}>1),NOT(ISBLANK({cell})))")
    tab.rules.append(Rule(body, f"{cell}=1", full, theme.INPUT_INK))
    tab.rules.append(Rule(body, f"{cell}>0", part, theme.INPUT_INK))
