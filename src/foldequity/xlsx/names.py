"""A copy of a file for an engine that is slow at defined names."""

import io
import re
import zipfile
from html import escape, unescape
from xml.etree import ElementTree

HUGE = 4_000_000  # bytes; unpacked, the copy of a larger file may be more than an engine opens

_FORMULA = re.compile(r"(<f(?: [^>/]*)?>)([^<]+)")
# Quoted text, to pass over, and words that start in lower case, as our names do.
_WORD = re.compile(r"""("[^"]*"|'[^']*'|\[[^\]]*\]|[a-z](?<![\w.!].)[\w.]*[(!]?)""")
_FIXED_CELLS = re.compile(r"('([^']|'')+'|\w+)!\$[A-Z]+\$\d+(:\$[A-Z]+\$\d+)?")


def without_names(data: bytes) -> bytes:
    """The file with each defined name in a formula replaced by its cells."""
    file = io.BytesIO()
    packing = zipfile.ZIP_DEFLATED if len(data) > HUGE else zipfile.ZIP_STORED
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(file, "w", packing, compresslevel=1) as copy,
    ):
        names = ElementTree.fromstring(source.read("xl/workbook.xml")).findall(
            "{*}definedNames/{*}definedName"
        )
        cells = {n.attrib["name"]: n.text for n in names if n.text and _FIXED_CELLS.fullmatch(n.text)}
        for name in names:
            if name.get("localSheetId"):  # which hides the workbook's name on its own tab
                cells.pop(name.attrib["name"], None)

        def resolved(formula: re.Match[str]) -> str:
            pieces = _WORD.split(unescape(formula[2]))
            return formula[1] + escape("".join(map(cells.get, pieces, pieces)), quote=False)

        for part in source.namelist():
            content = source.read(part)
            is_tab = re.fullmatch(r"xl/worksheets/[^/]+\.xml", part)
            copy.writestr(part, _FORMULA.sub(resolved, content.decode()) if is_tab else content)
    return file.getvalue()
