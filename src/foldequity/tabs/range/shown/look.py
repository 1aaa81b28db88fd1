"""The Range tab's styles, and its merged cells."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Tab, Validation

ROW, SCREEN_ROWS = 18, 23  # pixels; and the rows of the first screen, under a heading

SMALL = theme.NOTE.but(size=9)
HELP = SMALL.but(wrap=True, level="top")
LABEL = theme.LABEL.but(size=10)
HEADER = theme.HEADER.but(size=9)
FIGURE = theme.RESULT.but(size=10, align="center")
SHARE = FIGURE.showing(theme.WHOLE_PERCENT)
CHOICE = theme.INPUT.but(size=10, align="center")
TEXT = CHOICE.showing(theme.TEXT).but(align="left")


def screen(stack: Stack, title: str) -> Area:
    """One band of the first screen. Returns the first row under its heading."""
    return stack.section(title, [ROW] * SCREEN_ROWS).moved(1)


def caption(tab: Tab, area: Area, words: str, style: theme.Style = HELP) -> None:
    tab.write(tab.merge(area, style), words, style)


def fill(tab: Tab, area: Area, formula: str, style: theme.Style, name: str) -> Area:
    return tab.fill(tab.merge(area, style), formula, style, name)


def ask(tab: Tab, area: Area, style: theme.Style, name: str, validation: Validation | None = None) -> Area:
    return tab.ask(tab.merge(area, style), style, name, validation)


def row_number(table: Area) -> str:
    """A formula for a cell's row in the table, from 1. It counts in column A: its own would be circular."""
    edge = table._replace(column=0)
    return f"ROWS({edge.first('rc')}:{edge.first('c')})"


def column_number(table: Area) -> str:
    edge = table._replace(row=0)
    return f"COLUMNS({edge.first('rc')}:{edge.first('r')})"
