"""What a player added to a workbook outside its yellow cells, which a new one cannot take."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from foldequity.common.errors import quoted
from foldequity.document.area import Area
from foldequity.document.contents import Cell
from foldequity.formats.book import Book
from foldequity.xlsx.read import opened

_LISTED = 5  # cells of one tab
_ATTACHED = {
    "comments on cells": r"xl/(comments.*|threadedComments/.*)\.xml",
    "pictures": r"xl/media/.+",
}


def leftovers(book: Book, data: bytes, taken: Container[tuple[str, Cell]]) -> Iterator[str]:
    """A phrase for each. `taken` are the cells that were carried."""
    contents = book.contents
    places = [book.place(name) for name in book.names.all if book.holds(name)]
    ours = {place.tab: set[Cell]() for place in places if place.tab not in book.data_tabs}
    for place in (place for place in places if place.tab in ours):
        ours[place.tab].update(place.cells)
    yield from (f"your tab {quoted(tab)}" for tab in contents.values if tab not in {*ours, *book.data_tabs})

    def is_caption(value: object) -> bool:
        return book.is_caption(value) or value == 0  # in format 1, the chart's line for folding is zeros

    for tab, named in ours.items():
        values, formulas = contents.values[tab], contents.formulas[tab]
        added = [
            cell
            for cell in (values.keys() | formulas) - named
            if (tab, cell) not in taken and (cell in formulas or not is_caption(values[cell]))
        ]
        yield from _cells("what you wrote in", tab, added, book)
        # Our own links lead from a caption to another tab.
        links = [
            cell
            for cell, is_outside in contents.links.get(tab, {}).items()
            if is_outside or not book.is_caption(values.get(cell))
        ]
        yield from (f"your link in {tab}!{Area(*cell).a1()}" for cell in sorted(links)[:_LISTED])
        if len(links) > _LISTED:
            yield f"{len(links) - _LISTED:,} more links on {tab}"
    for name in filter(book.holds, book.names.formulas):
        tab, _, cells = book.place(name)
        overtyped = [
            cell for cell in cells if cell not in contents.formulas[tab] and cell in contents.values[tab]
        ]
        yield from _cells("what you typed over the formula in", tab, overtyped, book)

    if names := [name for name in contents.names if name not in book.known and not name.startswith("_xl")]:
        yield f"your defined names: {', '.join(map(quoted, names))}"
    with opened(data, Path(book.source)) as archive:
        parts = archive.namelist()
    yield from (kind for kind, pattern in _ATTACHED.items() if any(re.fullmatch(pattern, p) for p in parts))
    charts = sum(bool(re.fullmatch(r"xl/charts/chart\d+\.xml", part)) for part in parts)
    if charts > sum(map(book.holds, ("chart_ev", "barrel_chart_ev", "pool_chart_real"))):
        yield "your charts"


def _cells(what: str, tab: str, cells: list[Cell], book: Book) -> Iterator[str]:
    for cell in sorted(cells)[:_LISTED]:
        is_formula = cell in book.contents.formulas[tab]
        value = None if is_formula else book.contents.values[tab][cell]
        shown = "a formula" if is_formula else f"{value:g}" if isinstance(value, float) else quoted(value)
        yield f"{what} {tab}!{Area(*cell).a1()}: {shown}"
    if len(cells) > _LISTED:
        yield f"{len(cells) - _LISTED:,} more such cells on {tab}"
