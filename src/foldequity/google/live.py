"""A Google Sheet as it stands."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from foldequity.document.area import Area, Value, filled
from foldequity.document.contents import Cell, CellError, Contents, Found
from foldequity.document.model import Tab

Json = dict[str, Any]

OUTLINE_FIELDS = (
    "properties(locale),namedRanges,developerMetadata,"
    "sheets(properties,conditionalFormats(ranges),charts(chartId),"
    "protectedRanges(protectedRangeId,description,range,warningOnly,requestingUserCanEdit))"
)
CELL_FIELDS = (
    "sheets(properties(sheetId),data(startRow,startColumn,rowData(values(userEnteredValue,effectiveValue))))"
)
LOADING = CellError("#LOADING")


@dataclass(frozen=True)
class Formula:
    text: str


Typed = Mapping[Cell, Value | Formula]


@dataclass
class LiveTab:
    sheet_id: int
    title: str
    rows: int
    columns: int
    rules: int = 0
    chart_ids: list[int] = field(default_factory=list)
    protections: list[Json] = field(default_factory=list)
    typed: dict[Cell, Value | Formula] = field(default_factory=dict)
    values: dict[Cell, Found] = field(default_factory=dict)

    @property
    def digest(self) -> str:
        return _digest(self.title, self.rules, self.typed)

    @property
    def whole_protection(self) -> Json | None:
        """The protection of the whole tab, of which Google allows one."""
        whole = (kept for kept in self.protections if not kept.get("range", {}).keys() - {"sheetId"})
        return next(whole, None)

    def add_cell(self, cell: Cell, data: Json) -> None:
        self.values.pop(cell, None)
        for kind, value in data.get("userEnteredValue", {}).items():
            self.typed[cell] = (
                Formula(value) if kind == "formulaValue" else str(value) if kind == "errorValue" else value
            )
        for kind, value in data.get("effectiveValue", {}).items():
            if kind == "errorValue":
                value = CellError(f"#{value.get('type', 'ERROR')}".replace("#N_A", "#N/A"))
            self.values[cell] = float(value) if kind == "numberValue" else value


class LiveSheet:
    """A Google Sheet as it is now.

    Google leaves out zeros, empty lists and trailing blanks, so every lookup has a default.
    """

    def __init__(self, answer: Json) -> None:
        self.locale: str = answer.get("properties", {}).get("locale", "")
        self.tabs = {tab.sheet_id: tab for tab in map(_tab, answer.get("sheets", []))}
        self.names: dict[str, Json] = {
            named["name"].lower(): named for named in answer.get("namedRanges", [])
        }
        self.metadata: list[Json] = answer.get("developerMetadata", [])

    def add_cells(self, answer: Json) -> bool:
        """Takes in a part of the sheet. Returns whether Google had calculated all of it."""
        ready = True
        for sheet in answer.get("sheets", []):
            tab = self.tabs[sheet.get("properties", {}).get("sheetId", 0)]
            for cell, data in _cells(sheet):
                tab.add_cell(cell, data)
                ready &= tab.values.get(cell) != LOADING
        return ready

    def tab_of(self, name: str) -> LiveTab | None:
        place = self.names.get(name, {}).get("range")
        return None if place is None else self.tabs.get(place.get("sheetId", 0))

    def contents(self) -> Contents:
        contents = Contents()
        for tab in self.tabs.values():
            contents.values[tab.title] = tab.values
            contents.formulas[tab.title] = {
                cell for cell, typed in tab.typed.items() if isinstance(typed, Formula)
            }
        for name, named in self.names.items():
            holder, place = self.tab_of(name), named.get("range", {})
            top, left = place.get("startRowIndex", 0), place.get("startColumnIndex", 0)
            area = Area(top, left, place.get("endRowIndex", 0) - top, place.get("endColumnIndex", 0) - left)
            contents.names[name] = (
                (holder.title, area) if holder and area.height > 0 and area.width > 0 else None
            )
        return contents


def digest_of(tab: Tab) -> str:
    """What LiveTab.digest gives while the tab is as we published it."""
    typed: dict[Cell, Value | Formula] = {}
    for block in tab.constants:
        typed.update(zip(block.area.cells(), (value for row in block.rows for value in row), strict=True))
    for fill in tab.fills:
        formulas = (Formula(f"={text}") for row in filled(fill.formula, fill.area) for text in row)
        typed.update(zip(fill.area.cells(), formulas, strict=True))
    return _digest(tab.title, len(tab.rules), typed)


def _digest(title: str, rules: int, typed: Typed) -> str:
    def plain(value: Value | Formula) -> str:
        if isinstance(value, Formula):  # Google may respell spaces, quotes around tabs, and letter case
            return re.sub(r"[\s']", "", value.text).upper()
        return f"'{value}" if isinstance(value, str) else f"{value:.12g}"

    cells = [
        (*cell, plain(value)) for cell, value in sorted(typed.items()) if value is not None and value != ""
    ]
    return hashlib.sha256(json.dumps([title, rules, cells]).encode()).hexdigest()[:24]


def _tab(sheet: Json) -> LiveTab:
    properties = sheet["properties"]
    grid = properties.get("gridProperties", {})
    return LiveTab(
        properties.get("sheetId", 0),
        properties["title"],
        grid.get("rowCount", 0),
        grid.get("columnCount", 0),
        len(sheet.get("conditionalFormats", [])),
        [chart.get("chartId", 0) for chart in sheet.get("charts", [])],
        sheet.get("protectedRanges", []),
    )


def _cells(sheet: Json) -> Iterator[tuple[Cell, Json]]:
    for block in sheet.get("data", []):
        for row, cells in enumerate(block.get("rowData", []), block.get("startRow", 0)):
            for column, data in enumerate(cells.get("values", []), block.get("startColumn", 0)):
                yield (row, column), data
