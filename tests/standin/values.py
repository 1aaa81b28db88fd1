"""A spreadsheet as spreadsheets.get gives it, with the formulas it received computed by a real engine."""

import io

import formualizer
import openpyxl
from openpyxl.utils import absolute_coordinate, get_column_letter, quote_sheetname
from openpyxl.workbook.defined_name import DefinedName

_KINDS = {bool: "boolValue", str: "stringValue", float: "numberValue", int: "numberValue"}
_ERRORS = {"Div": "DIVIDE_BY_ZERO", "Na": "N_A", "Name": "NAME", "Ref": "REF", "Value": "VALUE"}


def _typed(sheet):
    return {
        cell: data["userEnteredValue"] for cell, data in sheet.cells.items() if "userEnteredValue" in data
    }


def _engine(spreadsheet):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for sheet in spreadsheet.sheets:
        tab = book.create_sheet(sheet.properties["title"])
        for (row, column), typed in _typed(sheet).items():
            cell = tab.cell(row + 1, column + 1, *typed.values())
            if "stringValue" in typed:
                cell.data_type = "s"
    for named in spreadsheet.names:
        sheet, rows, columns = spreadsheet.span(named["range"])
        corners = dict.fromkeys(f"{get_column_letter(columns[end] + 1)}{rows[end] + 1}" for end in (0, -1))
        target = f"{quote_sheetname(sheet.properties['title'])}!{absolute_coordinate(':'.join(corners))}"
        book.defined_names[named["name"]] = DefinedName(named["name"], attr_text=target)
    file = io.BytesIO()
    book.save(file)
    engine = formualizer.load_workbook_bytes(file.getvalue())
    engine.evaluate_all()
    return engine


def _effective(value):
    if isinstance(value, dict):
        return {"errorValue": {"type": _ERRORS.get(value["kind"], "ERROR")}}
    return {_KINDS[type(value)]: int(value) if type(value) is float and value.is_integer() else value}


def _rows(sheet, engine, loading):
    rows = []
    for (row, column), typed in sorted(_typed(sheet).items()):
        effective = typed
        if "formulaValue" in typed:
            computed = engine.get_value(sheet.properties["title"], row + 1, column + 1)
            effective = {"errorValue": {"type": "LOADING"}} if loading else _effective(computed)
        rows += [{"values": []} for _ in range(row + 1 - len(rows))]
        cells = rows[row]["values"]
        cells += [*[{}] * (column - len(cells)), {"userEnteredValue": typed, "effectiveValue": effective}]
    return rows


def described(spreadsheet, loading=False):
    engine = _engine(spreadsheet)
    sheets = [
        {
            "properties": sheet.properties | {"index": index},
            "conditionalFormats": sheet.rules,
            "charts": sheet.charts,
            "protectedRanges": sheet.protections,
            "data": [{"rowData": _rows(sheet, engine, loading)}],
        }
        for index, sheet in enumerate(spreadsheet.sheets)
    ]
    return {
        "properties": spreadsheet.properties,
        "sheets": sheets,
        "namedRanges": spreadsheet.names,
        "developerMetadata": spreadsheet.metadata,
    }
