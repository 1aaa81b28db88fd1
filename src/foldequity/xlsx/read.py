"""Names, values and the places of formulas, from any .xlsx file.

openpyxl needs one pass for values and another for formulas. Read-only, those take it about six times as long:
11 s against 2 s for holdem.xlsx. This can also stop at a limit.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from xml.etree import ElementTree

from foldequity.common.errors import InputError
from foldequity.common.files import read_bytes
from foldequity.document.area import Area, column_number
from foldequity.document.contents import CellError, Contents, Found

MAX_FILE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 400_000_000
MAX_NAMED_CELLS = 1_000_000

_CELLS_A_ROW = 50  # on average, in a table
# The built-in number formats that show more than a number.
_BUILT_IN = dict.fromkeys(map(str, range(5, 9)), "$0") | dict.fromkeys(("9", "10"), "0%")
_BUILT_IN |= dict.fromkeys(map(str, (*range(14, 23), 45, 46, 47)), "d")
_OLE = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Open it and save it as an Excel workbook (.xlsx)."
_NAMED_AREA = re.compile(r"=?(?:'((?:[^']|'')+)'|([^'!]+))!([$A-Z0-9:]+)")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    EOFError,
    LookupError,
    ValueError,
    RuntimeError,
    OSError,
)


def is_spreadsheet(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLE))


def read_file(path: Path) -> tuple[bytes, Contents]:
    data = read_bytes(path, MAX_FILE_BYTES)
    return data, read_contents(data, path)


@contextmanager
def opened(data: bytes, path: Path) -> Iterator[zipfile.ZipFile]:
    """The file as an archive. Any sign of damage inside the block becomes an InputError."""
    if data.startswith(_OLE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(f"{path} is protected by a password. Save a copy without one.")
        raise InputError(f"{path} is in the old .xls format, or protected by a password. {_SAVE_AS}")
    if not data.startswith(b"PK"):
        raise InputError(f"{path} is not an .xlsx workbook. Name a file that foldequity build wrote.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 10**6
                raise InputError(
                    f"{path} unpacks to more than the limit of {limit} MB. Remove tabs you added."
                )
            if "mimetype" in archive.namelist():
                raise InputError(f"{path} is an OpenDocument (.ods) file. {_SAVE_AS}")
            if "xl/workbook.xml" not in archive.namelist():
                raise InputError(f"{path} is an archive, but not an .xlsx workbook. {_SAVE_AS}")
            yield archive
    except InputError:
        raise
    except _DAMAGE:
        raise InputError(f"{path} is damaged or cut short. Download, save or build it again.") from None


def read_contents(data: bytes, path: Path, most_rows: int | None = None) -> Contents:
    """A workbook's names, values and formulas.

    With `most_rows`, tabs are read as tables: no further than that, and with formats and merges.
    """
    contents = Contents()
    with opened(data, path) as archive:
        book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        parts = {
            link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.attrib["Target"]))[1:]
            for link in links
        }
        of_kind = {link.attrib["Type"].rpartition("/")[2]: parts[link.get("Id")] for link in links}
        strings = _Strings(archive, of_kind.get("sharedStrings", ""))
        formats = (
            _number_formats(archive.read(of_kind["styles"])) if most_rows and "styles" in of_kind else {}
        )
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link_id = next(value for key, value in sheet.items() if key.endswith("}id"))
            title = _unescape(sheet.attrib["name"])
            with archive.open(parts[link_id]) as file:
                _read_sheet(file, title, contents, strings, formats, most_rows)
        if "docProps/core.xml" in archive.namelist():
            contents.title = ElementTree.fromstring(archive.read("docProps/core.xml")).findtext("{*}title")
        contents.manual = book.find("{*}calcPr[@calcMode='manual']") is not None
        for name in book.iterfind("{*}definedNames/{*}definedName"):
            if name.get("localSheetId") is None:
                contents.names[name.attrib["name"].lower()] = _named_area(name.text or "", contents)
    return contents


def _named_area(text: str, contents: Contents) -> tuple[str, Area] | None:
    parts = _NAMED_AREA.fullmatch(_unescape(text))
    title = parts and (parts[2] or parts[1].replace("''", "'"))
    if not parts or title not in contents.values:
        return None
    try:
        area = Area.parse(parts[3])
    except ValueError:
        return None
    return (title, area) if area.height > 0 and 0 < area.height * area.width <= MAX_NAMED_CELLS else None


class _Strings:
    """The shared strings, read only as far as they are wanted."""

    def __init__(self, archive: zipfile.ZipFile, part: str) -> None:
        self._read: list[str] = []
        self._elements = ElementTree.iterparse(archive.open(part)) if part else iter(())

    def __getitem__(self, index: int) -> str:
        if index >= len(self._read):
            for _, element in self._elements:
                if element.tag.endswith("}si"):
                    self._read.append(_text(element))
                    element.clear()
                    if index < len(self._read):
                        break
        return self._read[index]


def _number_formats(styles: bytes) -> dict[str | None, str]:
    """By a cell's style number."""
    root = ElementTree.fromstring(styles)
    own = {entry.attrib["numFmtId"]: entry.attrib["formatCode"] for entry in root.iterfind("{*}numFmts/*")}
    codes = ((_BUILT_IN | own).get(style.get("numFmtId", "")) for style in root.iterfind("{*}cellXfs/*"))
    return {str(number): code for number, code in enumerate(codes) if code}


def _read_sheet(
    file: IO[bytes],
    title: str,
    contents: Contents,
    strings: _Strings,
    formats: dict[str | None, str],
    most_rows: int | None,
) -> None:
    values, formulas = contents.values.setdefault(title, {}), contents.formulas.setdefault(title, set())
    shown, merges = contents.number_formats.setdefault(title, {}), contents.merges.setdefault(title, [])
    row, rows = -1, 0
    for _, element in ElementTree.iterparse(file):
        if not element.tag.endswith("}row"):
            if most_rows and element.tag.endswith("}mergeCell"):
                merges.append(Area.parse(element.attrib["ref"]))
            elif element.tag.endswith("}hyperlink"):
                is_outside = any(key.endswith("}id") for key in element.attrib)
                contents.links.setdefault(title, {})[Area.parse(element.attrib["ref"])[:2]] = is_outside
            continue
        space, before = element.tag.removesuffix("row"), len(values)
        formula_tag, value_tag, inline_tag = f"{space}f", f"{space}v", f"{space}is"
        # A writer may leave out the address of a row or cell that follows the last.
        row, column = int(element.get("r", row + 2)) - 1, -1
        for cell in element:
            address = cell.get("r")
            column = column_number(address.rstrip("0123456789")) if address else column + 1
            for child in cell:
                if child.tag == formula_tag:
                    formulas.add((row, column))
                elif child.tag == inline_tag:
                    values[row, column] = _text(child)
                elif child.tag == value_tag and child.text is not None:
                    values[row, column] = _value(child.text, cell.get("t", "n"), strings)
                    if formats and (code := formats.get(cell.get("s"))):
                        shown[row, column] = code
                elif child.tag == value_tag and cell.get("t") == "str":
                    values[row, column] = ""
        element.clear()
        rows += len(values) > before
        if most_rows and max(rows, len(values) // _CELLS_A_ROW) > most_rows:
            contents.cut_short.add(title)
            return


def _value(text: str, kind: str, strings: "_Strings") -> Found:
    if kind == "n":
        return float(text)
    if kind == "s":
        return strings[int(text)]
    if kind == "b":
        return text == "1"
    return CellError(text) if kind == "e" else _unescape(text)


def _text(entry: ElementTree.Element) -> str:
    runs = (*entry.iterfind("{*}t"), *entry.iterfind("{*}r/{*}t"))
    return _unescape("".join(run.text or "" for run in runs))


def _unescape(text: str) -> str:
    return (
        re.sub(r"_x([0-9A-Fa-f]{4})_", lambda match: chr(int(match[1], 16)), text) if "_x" in text else text
    )
