"""LibreOffice calculates neighbouring columns together, on several threads, if they read as many cells.

It first works out all that any of them rests on. So if one feeds a single cell that another rests on, that
cell is needed while it is still being calculated, and LibreOffice 7.4 then keeps a false 0 or an error.
"""

from functools import cache

import pytest
from openpyxl.formula import Tokenizer

from foldequity.document.area import Area
from tests.support import document

THREADED = 100  # rows × weight


class Fills:
    def __init__(self, workbook):
        self.names = workbook.names
        self.by_tab = {tab.title: tab.fills for tab in workbook.tabs}
        self.name_of = {place: name for name, place in self.names.items()}
        self.reads, self.direct = cache(self.reads), cache(self.direct)

    def reads(self, tab, fill):
        """The tab and area of each reference in its first cell."""
        found = []
        for token in Tokenizer(f"={fill.formula}").items:
            if token.subtype == "RANGE":
                title, _, cells = token.value.rpartition("!")
                found.append(self.names.get(cells) or (title.strip("'") or tab, Area.parse(cells)))
        return found

    def weight(self, tab, fill):
        sizes = (area.height * area.width for _, area in self.reads(tab, fill))
        return max(1, int(sum(size / 10 for size in sizes if size > 1)))

    def direct(self, tab, fill):
        return {
            (title, other)
            for title, area in self.reads(tab, fill)
            for other in self.by_tab[title]
            if area.row < other.area.bottom and other.area.row < area.bottom
            if area.column < other.area.right and other.area.column < area.right
        }

    def rests_on(self, starts):
        found, queue = set(), list(starts)
        while queue:
            new = self.direct(*queue.pop()) - found
            found |= new
            queue += new
        return found

    def runs(self):
        """Neighbours that would be calculated together."""
        for tab, fills in self.by_tab.items():
            runs = []
            for fill in sorted(fills, key=lambda own: (own.area.row, own.area.column)):
                if fill.area.height > 1 and fill.area.height * self.weight(tab, fill) >= THREADED:
                    last = runs[-1][-1] if runs else None
                    is_next = (
                        last
                        and last.area.at(0, last.area.width, last.area.height, fill.area.width) == fill.area
                    )
                    if not (is_next and self.weight(tab, last) == self.weight(tab, fill)):
                        runs.append([])
                    runs[-1].append(fill)
            yield from ([(tab, fill) for fill in run] for run in runs if len(run) > 1)


@pytest.mark.slow
@pytest.mark.parametrize("workbook", ["short-deck", "holdem", "bluffs"])
def test_no_column_rests_on_its_neighbour_through_a_single_cell(workbook):
    fills, found = Fills(document(workbook)), []
    for run in fills.runs():
        for tab, fill in run:
            singles = [own for own in fills.rests_on([(tab, fill)]) if own[1].area.height == 1]
            found += [
                (fills.name_of[tab, fill.area], fills.name_of[tab, other.area])
                for _, other in fills.rests_on(singles).intersection(run)
            ]
    assert not found, str(sorted(found))
