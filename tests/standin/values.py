"""A spreadsheet as spreadsheets.get gives it, with the formulas it received computed by a real engine."""

import io
from itertools import product

import openpyxl
from openpyxl.utils import absolute_coordinate, get_column_letter, quote_sheetname, range_to_tuple
from openpyxl.workbook.defined_name import DefinedName

from foldequity.document.area import Area
from foldequity.document.contents import CellError
from foldequity.xlsx import embedded

_KINDS = {bool: "boolValue", str: "stringValue", float: "numberValue", int: "numberValue"}
_ERRORS = {"#DIV/0!": "DIVIDE_BY_ZERO", "#N/A": "N_A", "#NAME?": "NAME", "#REF!": "REF", "#VALUE!": "VALUE"}
_latest = {}


def _typed(sheet):
    return {
        cell: data["userEnteredValue"] for cell, data in sheet.cells.items() if "userEnteredValue" in data
    }


def _engine(spreadsheet):
    tabs = [(sheet.properties["title"], _typed(sheet)) for sheet in spreadsheet.sheets]
    names = {}
    for named in spreadsheet.names:
        sheet, rows, columns = spreadsheet.span(named["range"])
        corners = dict.fromkeys(f"{get_column_letter(columns[end] + 1)}{rows[end] + 1}" for end in (0, -1))
        names[named["name"]] = (
            f"{quote_sheetname(sheet.properties['title'])}!{absolute_coordinate(':'.join(corners))}"
        )
    if _latest.get("content") != (tabs, names):  # a sheet is read in many parts
        _latest.update(content=(tabs, names), engine=_computed(tabs, names))
    return _latest["engine"]


def _computed(tabs, names):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, cells in tabs:
        tab = book.create_sheet(title)
        for (row, column), typed in cells.items():
            [(kind, value)] = typed.items()
            cell = tab.cell(row + 1, column + 1, value)
            if kind == "stringValue":
                cell.data_type = "s"
    for name, target in names.items():
        book.defined_names[name] = DefinedName(name, attr_text=target)
    file = io.BytesIO()
    book.save(file)
    return next(embedded.recalculate(file.getvalue(), [[]]))


def _effective(value):
    if isinstance(value, CellError):
        return {"errorValue": {"type": _ERRORS.get(value.code, "ERROR")}}
    return {_KINDS[type(value)]: int(value) if type(value) is float and value.is_integer() else value}


def _block(sheet, rows, columns, engine, loading):
    found = []
    for row, column in product(rows, columns):
        effective = typed = sheet.cells.get((row, column), {}).get("userEnteredValue")
        if typed is None:
            continue
        if "formulaValue" in typed:
            [computed] = engine(sheet.properties["title"], Area(row, column))
            effective = {"errorValue": {"type": "LOADING"}} if loading else _effective(computed)
        found += [{"values": []} for _ in range(row + 1 - rows.start - len(found))]
        cells = found[-1]["values"]
        cells += [{}] * (column - columns.start - len(cells))
        cells.append({"userEnteredValue": typed, "effectiveValue": effective})
    return {"startRow": rows.start, "startColumn": columns.start, "rowData": found}


def span_of(spreadsheet, text):
    """The sheet, rows and columns of a range such as 'Card data'!A1:C9."""
    title, (left, top, right, bottom) = range_to_tuple(text)
    sheet_id = spreadsheet.tab(title.replace("''", "'")).properties["sheetId"]
    rows = {"startRowIndex": top - 1, "endRowIndex": bottom}
    return spreadsheet.span(
        {"sheetId": sheet_id, "startColumnIndex": left - 1, "endColumnIndex": right} | rows
    )


def cells_in(spreadsheet, spans, loading=False):
    engine = _engine(spreadsheet)
    return {
        "sheets": [
            {"properties": sheet.properties, "data": [_block(sheet, rows, columns, engine, loading)]}
            for sheet, rows, columns in spans
        ]
    }


def all_cells(spreadsheet):
    places = ({"sheetId": sheet.properties["sheetId"]} for sheet in spreadsheet.sheets)
    return cells_in(spreadsheet, map(spreadsheet.span, places))


def outline(spreadsheet):
    sheets = [
        {
            "properties": sheet.properties | {"index": index},
            "conditionalFormats": sheet.rules,
            "charts": sheet.charts,
            "protectedRanges": sheet.protections,
        }
        for index, sheet in enumerate(spreadsheet.sheets)
    ]
    return {
        "properties": spreadsheet.properties,
        "sheets": sheets,
        "namedRanges": spreadsheet.names,
        "developerMetadata": spreadsheet.metadata,
    }
