"""A spreadsheet that applies batchUpdate requests, with the documented rules that the schemas miss."""

import copy
import json
import re
from dataclasses import dataclass, field
from functools import cache
from itertools import count, product

from openpyxl.formula import Tokenizer
from openpyxl.formula.translate import Translator
from openpyxl.utils import get_column_letter

from tests.standin.discovery import Refusal, field_mask, require

_ids = count(1)


@dataclass
class Sheet:
    properties: dict
    cells: dict = field(default_factory=dict)  # never changed in place, so that copies can be shallow
    merges: list = field(default_factory=list)
    rules: list = field(default_factory=list)
    charts: list = field(default_factory=list)
    protections: list = field(default_factory=list)
    sizes: dict = field(default_factory=dict)
    filter: dict | None = None

    @property
    def grid(self):
        return self.properties["gridProperties"]

    def __deepcopy__(self, memo):
        return Sheet(copy.deepcopy(self.properties), *map(copy.copy, list(vars(self).values())[1:]))


def _update(target, source, mask):
    for key, inner in mask.items():
        if inner:
            target[key] = dict(target.get(key, {}))  # an earlier copy of the sheet may share it
            _update(target[key], source.get(key, {}), inner)
        elif key in source:
            target[key] = source[key]
        else:
            target.pop(key, None)


def _address(row, column):
    return f"{get_column_letter(column + 1)}{row + 1}"


@cache  # many tests publish the same formulas
def _filled(formula, rows, columns):
    shift = Translator(formula, _address(rows[0], columns[0])).translate_formula
    return {cell: shift(_address(*cell)) for cell in product(rows, columns)}


class Spreadsheet:
    def __init__(self, title, made_by_app):
        self.properties = {"title": title, "locale": "de_DE"}
        self.made_by_app, self.permissions, self.app_properties = made_by_app, [], {}
        self.sheets, self.names, self.hidden_names, self.metadata = [], [], set(), []
        self.addSheet({"properties": {"sheetId": 0, "title": "Tabelle1"}})

    def updated(self, requests):
        """A copy with the whole batch applied, or a Refusal."""
        require(requests, "Must specify at least one request.")
        after = copy.deepcopy(self)
        for number, request in enumerate(requests):
            require(len(request) == 1, f"requests[{number}] must hold exactly one kind of request")
            [(kind, body)] = request.items()
            try:
                getattr(after, kind)(body)
            except KeyError as error:
                raise Refusal(f"Invalid requests[{number}].{kind}: {error} is required") from None
        if re.search('"formulaValue"|"addConditionalFormatRule"|"setDataValidation"', json.dumps(requests)):
            require(
                self.properties["locale"] == "en_US",
                "Formulas are parsed in the locale that the batch began with",
            )
            require(
                not any("addNamedRange" in request for request in requests),
                "A name may not resolve in its own batch",
            )
        return after

    def tab(self, title):
        return next(sheet for sheet in self.sheets if sheet.properties["title"] == title)

    def sheet(self, sheet_id):
        found = [sheet for sheet in self.sheets if sheet.properties["sheetId"] == sheet_id]
        require(found, f"No grid with id: {sheet_id}")
        return found[0]

    def span(self, place):
        """A GridRange's sheet, rows and columns."""
        sheet = self.sheet(place.get("sheetId", 0))
        spans = []
        for axis, size in (("Row", sheet.grid["rowCount"]), ("Column", sheet.grid["columnCount"])):
            spans.append(range(place.get(f"start{axis}Index", 0), place.get(f"end{axis}Index", size)))
            require(0 <= spans[-1].start < spans[-1].stop <= size, f"Range {place} exceeds grid limits")
        return sheet, *spans

    def _check_sheets(self):
        for key in ("sheetId", "title"):
            values = [str(sheet.properties[key]).lower() for sheet in self.sheets]
            require(len(set(values)) == len(values), f"A sheet with that {key} already exists")
        require(
            sum(s.grid["rowCount"] * s.grid["columnCount"] for s in self.sheets) <= 10**7, "Too many cells"
        )
        for sheet in self.sheets:
            frozen = sheet.grid.get("frozenRowCount", 0), sheet.grid.get("frozenColumnCount", 0)
            require(
                frozen[0] < sheet.grid["rowCount"] and frozen[1] < sheet.grid["columnCount"],
                "You can't freeze everything",
            )
            for merge in sheet.merges:
                for edge, span in zip(frozen, self.span(merge)[1:], strict=True):
                    require(not span.start < edge < span.stop, "You can't merge frozen and non-frozen cells")

    def _write(self, sheet, cell, data, mask):
        require(len(data.get("userEnteredValue", {})) <= 1, "A value has one kind")
        require(cell[0] < sheet.grid["rowCount"] and cell[1] < sheet.grid["columnCount"], "Beyond the grid")
        sheet.cells[cell] = dict(sheet.cells.get(cell, {}))
        _update(sheet.cells[cell], data, mask)

    def _remove(self, groups, key, value):
        found = [(group, item) for group in groups for item in group if item[key] == value]
        require(found, f"No object with {key} {value}")
        found[0][0].remove(found[0][1])

    def updateSpreadsheetProperties(self, body):
        _update(self.properties, body["properties"], field_mask(body["fields"], "SpreadsheetProperties"))

    def addSheet(self, body):
        properties = {"sheetId": next(_ids), "gridProperties": {"rowCount": 1000, "columnCount": 26}} | body[
            "properties"
        ]
        index = properties.pop("index", len(self.sheets))
        require(index <= len(self.sheets), "The index is too high")
        self.sheets.insert(index, Sheet(properties))
        self._check_sheets()

    def deleteSheet(self, body):
        require(len(self.sheets) > 1, "You can't remove all the sheets in a document")
        self.sheets.remove(self.sheet(body["sheetId"]))
        self.hidden_names |= {
            named["name"] for named in self.names if named["range"]["sheetId"] == body["sheetId"]
        }
        self.names = [named for named in self.names if named["name"] not in self.hidden_names]

    def updateSheetProperties(self, body):
        sheet = self.sheet(body["properties"]["sheetId"])
        _update(sheet.properties, body["properties"], field_mask(body["fields"], "SheetProperties"))
        self._check_sheets()

    def updateDimensionProperties(self, body):
        field_mask(body["fields"], "DimensionProperties")
        place = body["range"]
        axis = {"ROWS": "Row", "COLUMNS": "Column"}[place["dimension"]]
        sheet, *_ = self.span(
            {
                "sheetId": place["sheetId"],
                f"start{axis}Index": place["startIndex"],
                f"end{axis}Index": place["endIndex"],
            }
        )
        size = 0 if body["properties"].get("hiddenByUser") else body["properties"]["pixelSize"]
        sheet.sizes |= {(axis, n): size for n in range(place["startIndex"], place["endIndex"])}

    def addNamedRange(self, body):
        name = body["namedRange"]["name"]
        require(
            re.fullmatch(r"(?!true|false|[a-z]{1,3}\d+$|r\d+c\d+$)[a-z_]\w{0,249}", name, re.I),
            "Invalid name",
        )
        require(
            name not in self.hidden_names | {named["name"] for named in self.names},
            f"Invalid addNamedRange: a named range with the name {name} already exists.",
        )
        self.span(body["namedRange"]["range"])
        self.names.append({"namedRangeId": f"name{next(_ids)}"} | body["namedRange"])

    def updateNamedRange(self, body):
        found = [named for named in self.names if named["namedRangeId"] == body["namedRange"]["namedRangeId"]]
        require(found, "No named range with that ID")
        _update(found[0], body["namedRange"], field_mask(body["fields"], "NamedRange"))
        self.span(found[0]["range"])

    def deleteNamedRange(self, body):
        self._remove([self.names], "namedRangeId", body["namedRangeId"])

    def repeatCell(self, body):
        (sheet, rows, columns), mask = self.span(body["range"]), field_mask(body["fields"], "CellData")
        formula = body["cell"].get("userEnteredValue", {}).get("formulaValue")
        filled = formula and _filled(formula, rows, columns)
        for cell in product(rows, columns):
            shifted = {"userEnteredValue": {"formulaValue": filled[cell]}} if filled else {}
            self._write(sheet, cell, body["cell"] | shifted, mask)

    def updateCells(self, body):
        mask = field_mask(body["fields"], "CellData")
        require(("start" in body) != ("range" in body), "Give one of start and range")
        if "range" in body:
            require("rows" not in body, "The stand-in only clears a range")
            sheet, rows, columns = self.span(body["range"])
            cells = {(row, column): {} for row, column in sheet.cells if row in rows and column in columns}
        else:
            start = body["start"]
            sheet, rows = self.sheet(start["sheetId"]), enumerate(body["rows"], start["rowIndex"])
            cells = {
                (r, c): data for r, row in rows for c, data in enumerate(row["values"], start["columnIndex"])
            }
        for cell, data in cells.items():
            self._write(sheet, cell, data, mask)

    def mergeCells(self, body):
        sheet, *span = self.span(body["range"])
        for other in sheet.merges:
            require(not set(product(*span)) & set(product(*self.span(other)[1:])), "Merges overlap")
        sheet.merges.append(body["range"])
        self._check_sheets()

    def unmergeCells(self, body):
        self.span(body["range"])[0].merges = []

    def setDataValidation(self, body):
        (sheet, *span), condition = self.span(body["range"]), body["rule"]["condition"]
        wanted = {"NUMBER_BETWEEN": 2, "CUSTOM_FORMULA": 1, "ONE_OF_RANGE": 1}.get(condition["type"])
        require(wanted in (None, len(condition["values"])), "Wrong number of condition values")
        for cell in product(*span):
            self._write(sheet, cell, {"dataValidation": body["rule"]}, {"dataValidation": {}})

    def addConditionalFormatRule(self, body):
        rule = body["rule"]
        sheet, *_ = self.span(rule["ranges"][0])
        look = rule["booleanRule"]["format"]
        allowed = {
            "backgroundColorStyle",
            "textFormat",
            "bold",
            "italic",
            "strikethrough",
            "foregroundColorStyle",
        }
        require({*look, *look.get("textFormat", ())} <= allowed, "A conditional format cannot set that")
        elsewhere = {n["name"] for n in self.names if n["range"]["sheetId"] != sheet.properties["sheetId"]}
        for token in Tokenizer(rule["booleanRule"]["condition"]["values"][0]["userEnteredValue"]).items:
            foreign = token.subtype == "RANGE" and ("!" in token.value or token.value in elsewhere)
            require(not foreign, "A conditional format cannot refer to a different sheet")
        require(body["index"] <= len(sheet.rules), "The index is too high")
        sheet.rules.insert(body["index"], rule)

    def deleteConditionalFormatRule(self, body):
        rules = self.sheet(body["sheetId"]).rules
        require(body["index"] < len(rules), "No conditional format at that index")
        del rules[body["index"]]

    def addChart(self, body):
        chart = body["chart"]
        require(
            all(chart["chartId"] != old["chartId"] for s in self.sheets for old in s.charts),
            "Duplicate chart ID",
        )
        basic = chart["spec"]["basicChart"]
        for data in [part["domain"] for part in basic["domains"]] + [
            part["series"] for part in basic["series"]
        ]:
            for source in data["sourceRange"]["sources"]:
                require(1 in map(len, self.span(source)[1:]), "A chart's range must be one row or column")
        self.sheet(chart["position"]["overlayPosition"]["anchorCell"]["sheetId"]).charts.append(chart)

    def deleteEmbeddedObject(self, body):
        self._remove([sheet.charts for sheet in self.sheets], "chartId", body["objectId"])

    def setBasicFilter(self, body):
        self.span(body["filter"]["range"])[0].filter = body["filter"]

    def clearBasicFilter(self, body):
        self.sheet(body["sheetId"]).filter = None

    def addProtectedRange(self, body):
        protection = body["protectedRange"]
        sheet, *_ = self.span(protection["range"])
        whole = set(protection["range"]) == {"sheetId"}
        taken = any(set(other["range"]) == {"sheetId"} for other in sheet.protections)
        require(not (whole and taken), "The sheet already has sheet protection")
        for place in protection.get("unprotectedRanges", []):
            require(whole and self.span(place)[0] is sheet, "Only a protected sheet has unprotected ranges")
        sheet.protections.append({"protectedRangeId": next(_ids), "requestingUserCanEdit": True} | protection)

    def updateProtectedRange(self, body):
        new, mask = body["protectedRange"], field_mask(body["fields"], "ProtectedRange")
        found = [
            (sheet, index)
            for sheet in self.sheets
            for index, old in enumerate(sheet.protections)
            if old["protectedRangeId"] == new["protectedRangeId"]
        ]
        require(found, "No protected range with that ID")
        [(sheet, index)] = found
        require(all(self.span(place)[0] is sheet for place in new["unprotectedRanges"]), "Another sheet")
        sheet.protections[index] = dict(sheet.protections[index])
        _update(sheet.protections[index], new, mask)

    def createDeveloperMetadata(self, body):
        entry = body["developerMetadata"]
        require(entry["visibility"] and entry["location"], "Metadata needs a visibility and a location")
        require(
            all(entry["metadataId"] != old["metadataId"] for old in self.metadata), "Duplicate metadata ID"
        )
        self.metadata.append(entry)
        require(
            sum(len(e["metadataKey"] + e["metadataValue"]) for e in self.metadata) <= 30_000,
            "Too much metadata",
        )

    def deleteDeveloperMetadata(self, body):
        wanted = body["dataFilter"]["developerMetadataLookup"]["metadataId"]
        self.metadata = [entry for entry in self.metadata if entry["metadataId"] != wanted]
