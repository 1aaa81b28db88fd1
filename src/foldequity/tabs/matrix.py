"""The hand matrix, and the layout that the Range and Shove tabs share around it."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Rule, Tab
from foldequity.equity.cards import RANKS, Rules, hand_name
from foldequity.tabs import inputs, parts

KEY = "Pairs run down the diagonal, suited hands lie above it and offsuit hands below."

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


def weights(tab: Tab, body: Area, by_hand: Mapping[str, float], name: str, *, calls: bool) -> None:
    rows = [[by_hand.get(hand_name(r, c)) or None for c in range(body.width)] for r in range(body.height)]
    tab.accept(tab.table(body, rows, _WEIGHT, name), inputs.WEIGHT)
    outline_pairs(tab, body, _WEIGHT)
    cell = body.first()
    full, part = (theme.HEAT[4], theme.HEAT[3]) if calls else (theme.HEAT[1], theme.HEAT[2])
    parts.alert(tab, body, f"IF(ISNUMBER({cell}),OR({cell}<0,{cell}>1),NOT(ISBLANK({cell})))")
    tab.rules.append(Rule(body, f"{cell}=1", full, theme.INPUT_INK))
    tab.rules.append(Rule(body, f"{cell}>0", part, theme.INPUT_INK))


def tiles(body: Area, count: int) -> list[Area]:
    """`count` even slices of the body's first row, its rank column included."""
    edges = [
        body.column - 1,
        *(body.column + round(body.width * n / count) for n in range(1, count)),
        body.right,
    ]
    return [Area(body.row, left, 1, right - left) for left, right in pairwise(edges)]


def tile(tab: Tab, area: Area, label: str, style: theme.Style) -> Area:
    """A small label over a wide cell, which is returned."""
    caption = theme.NOTE.but(size=9, align="center")
    tab.write(tab.merge(area.moved(-1), caption), label, caption)
    return tab.merge(area, style)


TILE = theme.Style(size=12, bold=True, align="center", fill=theme.MIST, box=theme.WHITE)
TILE_INPUT = theme.INPUT.but(size=12, align="center")


def labelled_rows(
    tab: Tab, top: Area, prefix: str, rows: Iterable[tuple[str, str, str, theme.Style]]
) -> None:
    """Rows of label, name, formula and style, over narrow columns."""
    split = 1 + round(top.width * 0.3)
    for down, (label, name, formula, style) in enumerate(rows):
        tab.write(top.at(down, 0, 1, split), label, theme.WORKING.but(align="left"))
        tab.fill(tab.merge(top.at(down, split, 1, top.width - split), style), formula, style, prefix + name)
