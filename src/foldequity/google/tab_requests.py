"""One tab of a document as Sheets API requests. Only formulas and inputs go, never our results."""

from collections.abc import Iterator, Mapping
from itertools import groupby, islice

from foldequity.document import theme
from foldequity.document.area import Area, Value, filled, quote_tab
from foldequity.document.model import Chart, Constants, Fill, Rule, Tab, Validation
from foldequity.google.live import Json

_PROTECTION = "foldequity formulas"  # how we know our own protection again
_CELLS_AT_ONCE = 1_000  # even as long labels, this many fit one batch
_FORMULAS_AT_ONCE = 2_500
_DASHES = {"solid": "SOLID", "dashed": "MEDIUM_DASHED", "dotted": "DOTTED"}


def grid_range(sheet_id: int, area: Area) -> Json:
    return {
        "sheetId": sheet_id,
        "startRowIndex": area.row,
        "endRowIndex": area.bottom,
        "startColumnIndex": area.column,
        "endColumnIndex": area.right,
    }


def constant_requests(tab: Tab, sheet_id: int) -> Iterator[Json]:
    """A tab's layout, formats and constants, for a sheet that is empty and large enough."""

    def formatted(area: Area, look: Json, fields: str) -> Json:
        cell = {"userEnteredFormat": look}
        return {"repeatCell": {"range": grid_range(sheet_id, area), "cell": cell, "fields": fields}}

    yield from _layout(tab, sheet_id)
    for area, style in tab.styles:
        yield formatted(area, _format(style), "userEnteredFormat")
    for area in (area for area, validation in tab.validations if validation.whole):
        yield formatted(area, {"numberFormat": _number_format("0")}, "userEnteredFormat.numberFormat")
    for block in tab.constants:
        yield from _constants(block, sheet_id)


def formula_requests(
    tab: Tab, sheet_ids: Mapping[str, int], chart_ids: list[int], names: Mapping[str, tuple[str, Area]]
) -> Iterator[Json]:
    """The rest of a tab: its formulas, and what is drawn over its cells."""
    sheet_id = sheet_ids[tab.title]

    def at(area: Area) -> Json:
        return grid_range(sheet_id, area)

    for fill in tab.fills:
        yield from _formulas(fill, sheet_id)
    for area, title in tab.links.items():
        cell = {"userEnteredFormat": {"textFormat": {"link": {"uri": f"#gid={sheet_ids[title]}"}}}}
        yield {"repeatCell": {"range": at(area), "cell": cell, "fields": "userEnteredFormat.textFormat.link"}}
    for area in tab.merges:
        yield {"mergeCells": {"range": at(area), "mergeType": "MERGE_ALL"}}
    for area, validation in tab.validations:
        yield {"setDataValidation": {"range": at(area), "rule": _validation(validation, area, names)}}
    for index, rule in enumerate(tab.rules):
        yield {
            "addConditionalFormatRule": {
                "index": index,
                "rule": {"ranges": [at(rule.area)], "booleanRule": _rule(rule)},
            }
        }
    for chart, chart_id in zip(tab.charts, chart_ids, strict=True):
        yield {"addChart": {"chart": {"chartId": chart_id, **_chart(chart, tab, sheet_ids)}}}
    if tab.filter:
        yield {"setBasicFilter": {"filter": {"range": at(tab.filter)}}}


def protection_requests(tab: Tab, sheet_id: int, kept: Json | None) -> Iterator[Json]:
    """The requests that protect a tab's formulas.

    `kept` is the tab's whole protection so far. The user's own stays, as does a lock made of ours.
    """
    inputs = {"unprotectedRanges": [grid_range(sheet_id, area) for area in _unlocked(tab)]}
    if kept is None:
        warning = {"range": {"sheetId": sheet_id}, "description": _PROTECTION, "warningOnly": True}
        yield {"addProtectedRange": {"protectedRange": warning | inputs}}
    elif kept.get("description") == _PROTECTION:
        moved = {"protectedRangeId": kept.get("protectedRangeId", 0), **inputs}
        yield {"updateProtectedRange": {"protectedRange": moved, "fields": "unprotectedRanges"}}


def _layout(tab: Tab, sheet_id: int) -> Iterator[Json]:
    rows, columns = tab.frozen
    grid = {"frozenRowCount": rows, "frozenColumnCount": columns, "hideGridlines": True}
    properties = {"sheetId": sheet_id, "tabColorStyle": _colour(tab.colour), "gridProperties": grid}
    properties["hidden"] = tab.is_hidden
    fields = "hidden,tabColorStyle," + ",".join(f"gridProperties.{key}" for key in grid)
    yield {"updateSheetProperties": {"properties": properties, "fields": fields}}
    heights = [tab.heights.get(row, theme.ROW_HEIGHT) for row in range(tab.extent.height)]
    for dimension, sizes in (("COLUMNS", tab.widths), ("ROWS", heights)):
        start = 0
        for size, run in groupby(sizes):
            span = {"sheetId": sheet_id, "dimension": dimension, "startIndex": start}
            start += len(list(run))
            sized = {
                "range": span | {"endIndex": start},
                "properties": {"pixelSize": size},
                "fields": "pixelSize",
            }
            yield {"updateDimensionProperties": sized}
    if tab.hidden_from and tab.hidden_from < len(heights):
        spare = {
            "sheetId": sheet_id,
            "dimension": "ROWS",
            "startIndex": tab.hidden_from,
            "endIndex": len(heights),
        }
        hidden = {"range": spare, "properties": {"hiddenByUser": True}, "fields": "hiddenByUser"}
        yield {"updateDimensionProperties": hidden}


def _formulas(fill: Fill, sheet_id: int) -> Iterator[Json]:
    """The requests that fill formulas in. Google shifts the references of a repeated one."""
    step = max(1, _FORMULAS_AT_ONCE // fill.area.width)
    firsts = islice(filled(fill.formula, fill.area._replace(width=1)), 0, None, step)
    for start, [formula] in zip(range(0, fill.area.height, step), firsts, strict=True):
        area = fill.area.at(start, 0, min(step, fill.area.height - start), fill.area.width)
        cell = {"userEnteredValue": {"formulaValue": f"={formula}"}}
        yield {
            "repeatCell": {"range": grid_range(sheet_id, area), "cell": cell, "fields": "userEnteredValue"}
        }


def formulas_in(request: Json) -> int:
    repeat = request.get("repeatCell", {})
    if "userEnteredValue" not in repeat.get("cell", {}):
        return 0
    cells: dict[str, int] = repeat["range"]
    return (cells["endRowIndex"] - cells["startRowIndex"]) * (
        cells["endColumnIndex"] - cells["startColumnIndex"]
    )


def _constants(block: Constants, sheet_id: int) -> Iterator[Json]:
    step = max(1, _CELLS_AT_ONCE // block.area.width)
    for first in range(0, block.area.height, step):
        rows = [{"values": list(map(_cell, row))} for row in block.rows[first : first + step]]
        if any(any(row["values"]) for row in rows):
            start = {
                "sheetId": sheet_id,
                "rowIndex": block.area.row + first,
                "columnIndex": block.area.column,
            }
            yield {"updateCells": {"start": start, "rows": rows, "fields": "userEnteredValue"}}


def _cell(value: Value) -> Json:
    if value is None:
        return {}
    return {"userEnteredValue": {"stringValue" if isinstance(value, str) else "numberValue": value}}


def _colour(code: str) -> Json:
    parts = (round(part / 255, 4) for part in bytes.fromhex(code))
    return {"rgbColor": dict(zip(("red", "green", "blue"), parts, strict=True))}


def _number_format(pattern: str) -> Json:
    kind = "TEXT" if pattern == theme.TEXT else "PERCENT" if "%" in pattern else "NUMBER"
    return {"type": kind, "pattern": pattern}


def _format(style: theme.Style) -> Json:
    font = {"fontFamily": theme.FONT, "fontSize": style.size, "bold": style.bold, "italic": style.italic}
    look: Json = {
        "textFormat": font | {"foregroundColorStyle": _colour(style.ink)},
        "horizontalAlignment": style.align.upper(),
        "verticalAlignment": style.level.upper(),
        "wrapStrategy": "WRAP" if style.wrap else "OVERFLOW_CELL",
    }
    if style.number_format != theme.GENERAL:
        look["numberFormat"] = _number_format(style.number_format)
    if style.fill:
        look["backgroundColorStyle"] = _colour(style.fill)
    if style.indent:
        look["padding"] = {"top": 2, "right": 3, "bottom": 2, "left": 3 + 9 * style.indent}
    if colour := style.box or style.underline:
        line = {"style": "SOLID_MEDIUM" if style.heavy else "SOLID", "colorStyle": _colour(colour)}
        look["borders"] = dict.fromkeys(
            ("top", "bottom", "left", "right") if style.box else ("bottom",), line
        )
    return look


def _condition(kind: str, *values: str) -> Json:
    return {"type": kind, "values": [{"userEnteredValue": value} for value in values]}


def _validation(validation: Validation, area: Area, names: Mapping[str, tuple[str, Area]]) -> Json:
    low, high, cell = str(validation.low), str(validation.high), area.first()
    if validation.source:
        title, source = names[validation.source]
        condition = _condition("ONE_OF_RANGE", f"={quote_tab(title)}!{source.a1('rc')}")
    elif validation.choices:
        condition = _condition("ONE_OF_LIST", *validation.choices)
    elif validation.is_hint:
        condition = _condition("CUSTOM_FORMULA", "=TRUE")
    elif validation.whole:
        condition = _condition("CUSTOM_FORMULA", f"=AND({cell}=INT({cell}),{cell}>={low},{cell}<={high})")
    else:
        condition = _condition("NUMBER_BETWEEN", low, high)
    listed = bool(validation.source or validation.choices)
    return {
        "condition": condition,
        "strict": False,
        "showCustomUi": listed,
        "inputMessage": validation.message,
    }


def _rule(rule: Rule) -> Json:
    look: Json = {
        "textFormat": {"bold": rule.bold, "italic": rule.italic, "foregroundColorStyle": _colour(rule.ink)}
    }
    if rule.struck:
        look["textFormat"]["strikethrough"] = True
    if rule.fill:
        look["backgroundColorStyle"] = _colour(rule.fill)
    return {"condition": _condition("CUSTOM_FORMULA", f"={rule.formula}"), "format": look}


def _chart(chart: Chart, tab: Tab, sheet_ids: Mapping[str, int]) -> Json:
    def source(column: Area) -> Json:
        return {"sourceRange": {"sources": [grid_range(sheet_ids[chart.source], column)]}}

    lines = [
        {
            "series": source(series.column),
            "targetAxis": "LEFT_AXIS",
            "colorStyle": _colour(series.colour),
            "lineStyle": {"width": 3, "type": _DASHES[series.dash]},
        }
        for series in chart.series
    ]
    basic = {
        "chartType": "LINE",
        "legendPosition": "TOP_LEGEND",
        "headerCount": 1,
        "axis": [
            {"position": "BOTTOM_AXIS", "title": chart.x_title},
            {"position": "LEFT_AXIS", "title": chart.y_title},
        ],
        "domains": [{"domain": source(chart.x)}],
        "series": lines,
    }
    width, height = tab.pixels(chart.area)
    anchor = {"sheetId": sheet_ids[tab.title], "rowIndex": chart.area.row, "columnIndex": chart.area.column}
    return {
        "spec": {"fontName": theme.FONT, "altText": chart.description, "basicChart": basic},
        "position": {"overlayPosition": {"anchorCell": anchor, "widthPixels": width, "heightPixels": height}},
    }


def _unlocked(tab: Tab) -> list[Area]:
    areas: list[Area] = []
    for area, style in tab.styles:
        if not style.locked and not any(other.holds(area) for other in areas):
            areas.append(area)
    return areas
