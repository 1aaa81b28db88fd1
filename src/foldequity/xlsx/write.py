"""A document as .xlsx bytes, with formulas but no results yet."""

import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache
from html import escape
from typing import Any, NamedTuple

import xlsxwriter
from xlsxwriter.worksheet import Worksheet

from foldequity.document import theme
from foldequity.document.area import Area, Value, filled, quote_tab
from foldequity.document.contents import Holds
from foldequity.document.model import Chart, Document, Fill, Tab, Validation
from foldequity.xlsx import stamp
from foldequity.xlsx.pages import set_up_pages

_LARGE = 10_000  # cells; a grid of more is written as one shared formula, as the data tabs are
_CREATED = datetime(2026, 1, 1)  # fixed, so that one recipe always gives the same bytes
_DASHES = {"solid": "solid", "dashed": "dash", "dotted": "round_dot"}


class _Shared(NamedTuple):
    """A cell of a shared formula. Only the first holds the text, as in the files that Excel saves."""

    attributes: str
    text: str = ""


class _Sheet(Worksheet):  # type: ignore[misc]
    """XlsxWriter has no shared formulas, which halve the size of a workbook with a Range tab."""

    def _xml_formula_element(self, formula: str | _Shared, result: object, attributes: Any = ()) -> None:
        if isinstance(formula, str):
            super()._xml_formula_element(formula, result, attributes)
            return
        cell = "".join(f' {key}="{value}"' for key, value in attributes)
        text = escape(formula.text, quote=False)
        self.fh.write(f'<c{cell}><f t="shared" {formula.attributes}>{text}</f><v></v></c>')


def write_xlsx(document: Document, holds: Holds = Holds.NOTHING) -> bytes:
    file = io.BytesIO()
    book = xlsxwriter.Workbook(file, {"in_memory": True})
    book.set_properties(
        {"title": document.title, "subject": "Poker study", "author": "foldequity", "created": _CREATED}
    )
    book.set_custom_property(stamp.PROPERTY, stamp.UNSIGNED)
    book.set_custom_property(stamp.HOLDS, holds.value)
    book.set_size(1360, 720)
    book.set_tab_ratio(85)
    for name, (title, area) in document.names.items():
        book.define_name(name, f"={quote_tab(title)}!{area.a1('rc')}")
    format_of = cache(lambda style: book.add_format(_format(style)))
    for tab in document.tabs:
        sheet = book.add_worksheet(tab.title, _Sheet)
        _cells(sheet, tab, format_of)
        _view(sheet, tab, format_of(theme.Style()) if tab.is_sealed else None)
        set_up_pages(sheet, tab, document.title)
        for area, validation in tab.validations:
            _done(sheet.data_validation(*_corners(area), _validation(validation)))
        for rule in tab.rules:
            look = {"font_color": f"#{rule.ink}", "bold": rule.bold, "italic": rule.italic}
            look |= {"font_strikeout": True} if rule.struck else {}
            look |= {"num_format": ";;;"} if rule.blanked else {}
            look |= {"bg_color": f"#{rule.fill}"} if rule.fill else {}
            options = {"type": "formula", "criteria": f"={rule.formula}", "stop_if_true": True}
            _done(sheet.conditional_format(*_corners(rule.area), options | {"format": book.add_format(look)}))
        for chart in tab.charts:
            _chart(book, sheet, tab, chart)
    book.close()
    return file.getvalue()


def _done(status: int | None) -> None:
    """XlsxWriter reports a failure by returning a negative number."""
    if status:
        raise RuntimeError(f"XlsxWriter refused part of the workbook (status {status})")


def _corners(area: Area) -> tuple[int, int, int, int]:
    return area.row, area.column, area.bottom - 1, area.right - 1


def _cells(sheet: Any, tab: Tab, format_of: Any) -> None:
    extent = tab.extent
    formats: list[list[Any]] = [[None] * extent.width for _ in range(extent.height)]
    for area, style in tab.styles:
        run = [format_of(style)] * area.width
        for row in range(area.row, area.bottom):
            formats[row][area.column : area.right] = run
    for area in tab.merges:
        _done(sheet.merge_range(*_corners(area), "", formats[area.row][area.column]))

    for cell, title in tab.links.items():  # first, since this writes the cell too
        # Google's import shows the link's own text in place of the cell's.
        _done(sheet.write_url(cell.row, cell.column, f"internal:{quote_tab(title)}!A1", string=title))
    for block in tab.constants:
        for row, values in enumerate(block.rows, block.area.row):
            for column, value in enumerate(values, block.area.column):
                if value is not None:
                    _done(_constant(sheet, row, column, value, formats[row][column]))
                    formats[row][column] = None
    for number, fill in enumerate(tab.fills):
        is_large = fill.area.height * fill.area.width > _LARGE
        _fill(sheet, fill, formats, number if is_large or (tab.is_data and fill.area.height > 1) else None)
    for row, left_over in enumerate(formats):
        for column, cell_format in enumerate(left_over):
            if cell_format:
                _done(sheet.write_blank(row, column, None, cell_format))


def _fill(sheet: Any, fill: Fill, formats: list[list[Any]], shared: int | None) -> None:
    """write_formula searches each formula for newer functions, which takes a third of a large build.

    Ours have none, so only a stand-in at two corners goes through it. The cells are stored as those were.
    """
    top, left, bottom, right = _corners(fill.area)
    for row, column in ((top, left), (bottom, right)):
        _done(sheet.write_formula(row, column, "0"))
    stored = type(sheet.table[top][left])
    rows: Iterable[Sequence[str | _Shared]] = filled(fill.formula, fill.area)
    if shared is not None:
        rows = cells = [[_Shared(f'si="{shared}"')] * fill.area.width for _ in range(fill.area.height)]
        cells[0][0] = _Shared(f'ref="{fill.area.a1()}" si="{shared}"', fill.formula)
    for row, formulas in enumerate(rows, top):
        for column, formula in enumerate(formulas, left):
            sheet.table[row][column] = stored(formula=formula, format=formats[row][column], value="")
            formats[row][column] = None


def _constant(sheet: Any, row: int, column: int, value: Value, cell_format: Any) -> Any:
    if not isinstance(value, str):
        return sheet.write_number(row, column, value, cell_format)
    if value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter would take this for its own rich-text markup and write it unescaped.
        return sheet.write_rich_string(row, column, value[0], value[1], value[2:], cell_format)
    return sheet.write_string(row, column, value, cell_format)


def _format(style: theme.Style) -> dict[str, Any]:
    look: dict[str, Any] = {
        "font_name": theme.FONT,
        "font_size": style.size,
        "font_color": f"#{style.ink}",
        "bold": style.bold,
        "italic": style.italic,
        "align": style.align,
        "valign": "vcenter" if style.level == "middle" else style.level,
        "underline": int(style.linked),
        "indent": style.indent,
        "text_wrap": style.wrap,
        "shrink": style.shrinks,
        "num_format": style.number_format,
        "locked": style.locked,
    }
    if style.fill:
        look["bg_color"] = f"#{style.fill}"
    if style.box:
        look |= {"border": 2 if style.heavy else 1, "border_color": f"#{style.box}"}
    elif style.underline:
        look |= {"bottom": 1, "bottom_color": f"#{style.underline}"}
    return look


def _view(sheet: Any, tab: Tab, blank_format: Any) -> None:
    if tab.is_hidden:
        sheet.hide()
    if tab.is_first_seen:
        sheet.activate()
    sheet.hide_gridlines(2)
    sheet.set_tab_color(f"#{tab.colour}")
    for column, width in enumerate(tab.widths):
        sheet.set_column_pixels(column, column, width, blank_format)
    rows = tab.extent.height
    for row in range(rows):
        # Not exactly the default, or programs would fit each row to its font.
        height = 0.75 * tab.heights.get(row, theme.ROW_HEIGHT) + 0.01
        sheet.set_row(row, height, None, {"hidden": row >= (tab.hidden_from or rows)})
    if any(tab.frozen):
        sheet.freeze_panes(*tab.frozen)
    if tab.selected:
        sheet.set_selection(*_corners(tab.selected))
    if tab.filter:  # with no criterion: LibreOffice saves "not blank" in a form that is not valid
        sheet.autofilter(*_corners(tab.filter))
    # Hands such as 77 are text on purpose.
    sheet.ignore_errors({"number_stored_as_text": tab.extent.a1()})
    sheet.protect("", {"autofilter": True, "format_columns": True, "format_rows": True})


def _validation(validation: Validation) -> dict[str, Any]:
    alert = {"show_error": False, "error_message": validation.message}
    if validation.is_hint:
        return {"validate": "any", "input_message": validation.message}
    if validation.source or validation.choices:
        source = f"={validation.source}" if validation.source else list(validation.choices)
        return alert | {"validate": "list", "source": source}
    kind = "integer" if validation.whole else "decimal"
    return alert | {
        "validate": kind,
        "criteria": "between",
        "minimum": validation.low,
        "maximum": validation.high,
    }


def _chart(book: Any, sheet: Any, tab: Tab, chart: Chart) -> None:
    def values(column: Area) -> list[Any]:
        return [chart.source, *_corners(column.at(1, 0, column.height - 1))]

    drawn = book.add_chart({"type": "line"})
    for series in chart.series:
        colour = {"color": f"#{series.colour}"}
        line = {"line": colour | {"width": 2.25, "dash_type": _DASHES[series.dash]}}
        drawn.add_series(
            {
                "name": [chart.source, series.column.row, series.column.column],
                "categories": values(chart.x),
                "values": values(series.column),
                **line,
            }
        )
    font = {"name": theme.FONT, "size": 9, "color": f"#{theme.MUTED}", "bold": False}
    axis = {
        "name_font": font,
        "num_font": font,
        "line": {"color": f"#{theme.LINE}"},
        "major_tick_mark": "none",
    }
    grid = {"visible": True, "line": {"color": f"#{theme.MIST}"}}
    shares = {"name": chart.x_title, "num_format": "0%", "position_axis": "on_tick"}
    drawn.set_x_axis(axis | {"label_position": "low", "interval_unit": chart.label_every} | shares)
    drawn.set_y_axis(axis | {"name": chart.y_title, "num_format": chart.y_format, "major_gridlines": grid})
    drawn.set_title({"none": True})
    drawn.set_legend({"position": "top", "font": font})
    drawn.set_chartarea({"border": {"none": True}})
    width, height = tab.pixels(chart.area)
    drawn.set_size({"width": width - 4, "height": height - 4})
    options = {"x_offset": 2, "y_offset": 2, "description": chart.description}
    _done(sheet.insert_chart(chart.area.row, chart.area.column, drawn, options))
