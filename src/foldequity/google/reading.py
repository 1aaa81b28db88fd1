"""Reading a Google Sheet in parts: a whole Hold'em workbook is too much for one reply."""

from collections.abc import Iterator

from foldequity.document.area import Area, quote_tab
from foldequity.google import client
from foldequity.google.client import Google
from foldequity.google.failures import GoogleError
from foldequity.google.live import CELL_FIELDS, OUTLINE_FIELDS, LiveSheet

CELLS_AT_ONCE = 30_000  # a new tab has 26,000
_READS_WHILE_LOADING = 7


def read_outline(google: Google, sheet_id: str) -> LiveSheet:
    """Everything but the cells."""
    return LiveSheet(google.get(sheet_id, OUTLINE_FIELDS))


def read_sheet(google: Google, sheet_id: str, *, calculated: bool) -> LiveSheet:
    """A Google Sheet's contents. With `calculated`, a part is read again until Google has its values."""
    live = read_outline(google, sheet_id)
    for ranges in _parts(live):
        attempt = 0
        while not live.add_cells(google.get(sheet_id, CELL_FIELDS, ranges)) and calculated:
            if attempt + 1 == _READS_WHILE_LOADING:
                raise GoogleError(
                    "Google is still calculating the sheet. "
                    "Check it later with foldequity verify and its link."
                )
            client.pause(attempt)
            attempt += 1
    return live


def _parts(live: LiveSheet) -> Iterator[list[str]]:
    """Bands of whole rows; small tabs share a part."""
    ranges: list[str] = []
    room = CELLS_AT_ONCE
    for tab in live.tabs.values():
        top = 0
        while top < tab.rows:
            if room < tab.columns:
                yield ranges
                ranges, room = [], CELLS_AT_ONCE
            height = min(tab.rows - top, room // tab.columns)
            ranges.append(f"{quote_tab(tab.title)}!{Area(top, 0, height, tab.columns).a1()}")
            top, room = top + height, room - height * tab.columns
    if ranges:
        yield ranges
