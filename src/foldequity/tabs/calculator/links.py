"""The Calculator's links to every other tab in sight: by name at the top, and with what each is for below."""

from collections.abc import Sequence

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Tab

LIST_OF_TABS = "The other tabs"

_GRID = "Folds needed for every size and equity"
_PURPOSES = {
    "Range": "Your cards against a read, street by street",
    "Matrices": "Villain's hands one by one, for the Range tab",
    "Bluffs": "Which hands of your whole range to bluff",
    "Shove": "Shoves and calls before the flop, and ICM",
    "Folds": "How often real players fold, by size",
    "Barrels": "A draw, and a bet that is not all in",
    "Draws": "Folds needed with each common draw",
    "Hands": "Your own spots, one a row",
    "Handout": "The same, to print",
    "Reference": "Pot odds, MDF, SPR and bounties",
    "About": "The formulas and their limits",
}
_AT_THE_TOP = Area.parse("E1:K2")  # its first column is wide enough for a grid's own name


def link(tab: Tab, grids: Sequence[str], others: Sequence[str]) -> None:
    """Both are titles of tabs."""
    style = theme.NOTE
    for row, title in enumerate(grids[: _AT_THE_TOP.height]):
        tab.link(_AT_THE_TOP.at(row), title, style)
    across = max(1, -(-len(others) // _AT_THE_TOP.height))
    for place, title in enumerate(others):
        row, column = divmod(place, across)
        tab.link(_AT_THE_TOP.at(row, 1 + column), title, style)

    block = dict(tab.blocks)[LIST_OF_TABS]
    rows = [block.at(row, 0, 1, block.width) for row in range(1, block.height)]
    tab.write(block._replace(height=1), LIST_OF_TABS, theme.SECTION)
    if (spare := len(rows) - len(others)) < len(grids):
        below = Stack(tab, block._replace(row=tab.extent.height + 1, height=1))
        rows += [below.block("A further grid", 1) for _ in grids[spare:]]
    for line, title in zip(rows, (*grids[:spare], *others, *grids[spare:]), strict=False):
        tab.link(line.at(), title, theme.LABEL)
        tab.write(
            line.at(0, 1, 1, 2), _GRID if title in grids else _PURPOSES[title], theme.LABEL.but(size=10)
        )
