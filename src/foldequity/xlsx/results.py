"""Storing computed results in a freshly written file, so that previews and pandas see numbers."""

import io
import re
import zipfile
from html import escape

from foldequity.document.area import Area, column_letters
from foldequity.document.contents import CellError, Found, Reader
from foldequity.document.model import Document, Tab

_EMPTY_RESULT = re.compile(r'<c r="([A-Z]+[0-9]+)"( s="[0-9]+")?(?: t="str")?>(<f[^<]*</f>)<v>0?</v>')


def parts_with_results(data: bytes, document: Document, computed: Reader) -> dict[str, bytes]:
    """The parts of `data`, which `write_xlsx` made from `document`, with each formula's result filled in."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for number, tab in enumerate(document.tabs, 1):
        name = f"xl/worksheets/sheet{number}.xml"
        parts[name] = _filled_in(parts[name].decode(), tab, computed).encode()
    for number, title in enumerate((chart.source for tab in document.tabs for chart in tab.charts), 1):
        name = f"xl/charts/chart{number}.xml"
        parts[name] = _with_points(parts[name].decode(), title, computed).encode()
    return parts


def _filled_in(xml: str, tab: Tab, computed: Reader) -> str:
    results: dict[str, Found] = {}
    for fill in tab.fills:
        addresses = (f"{column_letters(column)}{row + 1}" for row, column in fill.area.cells())
        results.update(zip(addresses, computed(tab.title, fill.area), strict=True))

    def cell(match: re.Match[str]) -> str:
        address, style, formula = match.groups("")
        kind, text = _stored(results[address])
        spaces = ' xml:space="preserve"' if text != text.strip() else ""
        return f'<c r="{address}"{style}{kind}>{formula}<v{spaces}>{text}</v>'

    return _EMPTY_RESULT.sub(cell, xml)


def _stored(value: Found) -> tuple[str, str]:
    if isinstance(value, bool):
        return ' t="b"', str(int(value))
    if isinstance(value, (int, float)):
        return "", repr(value + 0.0).removesuffix(".0")  # adding 0.0 turns -0.0 into 0.0
    if isinstance(value, CellError):
        return ' t="e"', escape(value.code, quote=False)
    # The file format reads _x0041_ as A, unless its first _ is itself written so.
    return ' t="str"', re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(value or "", quote=False))


def _with_points(xml: str, tab: str, computed: Reader) -> str:
    """A preview draws a chart from the points that it stores."""

    def series(match: re.Match[str]) -> str:
        values = computed(tab, Area.parse(match[1].rpartition("!")[2]))
        points = "".join(
            f'<c:pt idx="{place}"><c:v>{_stored(value)[1]}</c:v></c:pt>'
            for place, value in enumerate(values)
            if isinstance(value, (int, float))
        )
        cache = f'<c:formatCode>General</c:formatCode><c:ptCount val="{len(values)}"/>{points}'
        return f"<c:val><c:numRef><c:f>{match[1]}</c:f><c:numCache>{cache}</c:numCache></c:numRef></c:val>"

    return re.sub(r"<c:val><c:\w+><c:f>([^<]*)</c:f>.*?</c:val>", series, xml)
