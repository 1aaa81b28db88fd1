"""Storing computed results in a freshly written file, so that previews and pandas see numbers."""

import io
import re
import zipfile
from collections.abc import Iterator
from html import escape
from itertools import chain, islice

from foldequity.document.area import Area, column_letters, filled
from foldequity.document.contents import CellError, Found, Reader
from foldequity.document.model import Document, Fill, Tab

_EMPTY_RESULT = re.compile(r'<c r="([A-Z]+[0-9]+)"( s="[0-9]+")?(?: t="str")?>(<f[^<]*</f>)<v>0?</v>')
_SHARED = re.compile(r'<f t="shared"[^>]* (si="[0-9]+")>')
_SAME_NUMBER = "\0"  # stands for the number that a shared formula already has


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
    """LibreOffice takes a shared formula's result only if it is a number or some text.

    With any other, the cell waits to be calculated, and until then does not pass a change on: the player's
    first entry would leave old results standing. So a flag there is stored as a number, and a cell with an
    empty text or an error gets a formula of its own.
    """
    results: dict[str, Found] = {}
    rewritten: dict[str, str] = {}
    for fill in tab.fills:
        addresses = [f"{column_letters(column)}{row + 1}" for row, column in fill.area.cells()]
        values = computed(tab.title, fill.area)
        results.update(zip(addresses, values, strict=True))
        rewritten.update(zip(addresses, _own_formulas(fill, values), strict=False))

    def cell(match: re.Match[str]) -> str:
        address, style, formula = match.groups("")
        value = results[address]
        if shared := _SHARED.match(formula):
            formula = rewritten.get(address, formula).replace(_SAME_NUMBER, shared[1], 1)
            value = int(value) if isinstance(value, bool) else value
        kind, text = _stored(value)
        spaces = ' xml:space="preserve"' if text != text.strip() else ""
        return f'<c r="{address}"{style}{kind}>{formula}<v{spaces}>{text}</v>'

    return _EMPTY_RESULT.sub(cell, xml)


def _own_formulas(fill: Fill, values: list[Found]) -> Iterator[str]:
    """For the cells down to the last row that cannot share, then for the first of those that still do."""
    awkward = [n for n, value in enumerate(values) if value in ("", None) or isinstance(value, CellError)]
    if not awkward:
        return
    area, rows = fill.area, filled(fill.formula, fill.area)
    alone = awkward[-1] // area.width + 1
    for formula in chain.from_iterable(islice(rows, alone)):
        yield f"<f>{escape(formula, quote=False)}</f>"
    if first := next(rows, None):
        rest = area.at(alone, 0, area.height - alone, area.width)
        yield f'<f t="shared" ref="{rest.a1()}" {_SAME_NUMBER}>{escape(first[0], quote=False)}</f>'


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
