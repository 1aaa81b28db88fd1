"""Laying a player's tab out from blocks, and finding what overlaps."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab

GUTTER = 10  # pixels between bands


class Stack:
    """Blocks one under another, in some of a tab's columns."""

    def __init__(self, tab: Tab, first_row: Area) -> None:
        self.tab, self._next = tab, first_row

    def block(self, name: str, rows: int | Sequence[int]) -> Area:
        """Takes so many rows, or a row of each height in pixels."""
        if not isinstance(rows, int):
            self.tab.heights |= dict(enumerate(rows, self._next.row))
        area = self._next._replace(height=rows if isinstance(rows, int) else len(rows))
        self.tab.blocks.append((name, area))
        self._next = self._next.moved(area.height)
        return area

    def section(self, title: str, rows: int | Sequence[int]) -> Area:
        """A block of `rows` under a heading. Returns the heading's row."""
        block = self.block(title, 1 + rows if isinstance(rows, int) else [theme.ROW_HEIGHT, *rows])
        return self.tab.write(block._replace(height=1), title, theme.SECTION)

    def gutter(self, height: int | None = None) -> None:
        """An empty row."""
        if height:
            self.tab.heights[self._next.row] = height
        self._next = self._next.moved(1)


class Page(Stack):
    """A new tab. Its columns are bands side by side, each a list of widths, with a gutter between."""

    def __init__(self, title: str, *bands: Sequence[int], gutter: int = GUTTER) -> None:
        widths = [width for band in bands for width in (gutter, *band)][1:]
        super().__init__(Tab(title, widths), Area(0, 0, 1, len(widths)))
        starts = accumulate((len(band) + 1 for band in bands), initial=0)
        self._bands = [Area(0, start, 1, len(band)) for start, band in zip(starts, bands, strict=False)]

    def bands(self) -> list[Stack]:
        """A stack in each band, all starting under everything so far."""
        self.across()
        return [Stack(self.tab, band.moved(self._next.row)) for band in self._bands]

    def across(self) -> "Page":
        """Carries on over the whole width, under everything so far."""
        bottom = max((area.bottom for _, area in self.tab.blocks), default=0)
        self._next = self._next._replace(row=max(bottom, self._next.row))
        return self


def overlaps(tab: Tab) -> Iterator[str]:
    """A sentence for each two things in one place, and for each thing outside the blocks."""
    names = {area: name for name, area in tab.names.items()}
    inputs = [tab.names[name] for name in tab.inputs]
    things = [(names.get(area, "a formula"), area) for area in (*inputs, *(fill.area for fill in tab.fills))]
    things += [
        (names.get(block.area) or f'"{block.rows[0][0]}"', block.area)
        for block in tab.constants
        if block.area not in inputs  # which is what was typed there
    ]
    things += [("a chart", chart.area) for chart in tab.charts]
    merged = {merge.at(): merge for merge in tab.merges}
    things = [(name, merged.get(area, area)) for name, area in things]
    for kind in (tab.blocks, things):
        lowest: dict[int, tuple[str, Area]] = {}  # by column, of the things so far
        for name, area in sorted(kind, key=lambda pair: pair[1]):
            columns = range(area.column, area.right)
            for other, place in dict.fromkeys(lowest[column] for column in columns if column in lowest):
                if place.bottom > area.row:
                    yield f"On {tab.title}, {name} ({area.a1()}) overlaps {other} ({place.a1()})"
            lowest |= dict.fromkeys(columns, (name, area))
    for name, area in things if tab.blocks else ():
        if not any(block.holds(area) for _, block in tab.blocks):
            yield f"On {tab.title}, {name} ({area.a1()}) lies outside every block"


def paper(tab: Tab) -> tuple[int, int]:
    """The pixels inside the margins of a page, whether A4 or Letter."""
    return (980, 660) if tab.landscape else (715, 930)


def page_starts(tab: Tab) -> Iterator[int]:
    """The rows that start a printed page, after the first. A block is split only if it is taller than one."""
    across, down = paper(tab)
    page = down * max(1, sum(tab.widths) / across)
    whole = [area for _, area in tab.blocks if tab.pixels(area)[1] <= page]
    start, height = 0, 0
    ends = set(range(1, 1 + max((area.bottom for _, area in tab.blocks), default=0)))
    for end in sorted(ends.difference(*(range(area.row + 1, area.bottom) for area in whole))):
        more = tab.pixels(Area(start, 0, end - start))[1]
        if height and height + more > page:
            yield start
            height = 0
        start, height = end, height + more
