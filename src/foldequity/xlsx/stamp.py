"""A digest inside the file, which tells a workbook as we wrote it from one saved since."""

import hashlib
import io
import re
import zipfile
from collections.abc import Callable, Iterable

from foldequity.document.contents import Holds

PROPERTY = "foldequity_digest"
HOLDS = "foldequity_holds"
UNSIGNED = "0" * 64

_PART = "docProps/custom.xml"
_DIGEST = re.compile(rb"(?<=>)[0-9a-f]{64}(?=<)")


def signed(parts: dict[str, bytes]) -> bytes:
    """The parts as an .xlsx file that carries their digest."""
    stamped = _DIGEST.sub(_digest(parts, parts.__getitem__), parts[_PART])
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in (parts | {_PART: stamped}).items():
            archive.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED, compresslevel=8)
    return file.getvalue()


def is_untouched(archive: zipfile.ZipFile) -> bool:
    names = archive.namelist()
    return _PART in names and _digest(names, archive.read) in _DIGEST.findall(archive.read(_PART))


def holds_of(archive: zipfile.ZipFile) -> Holds:
    """Earlier formats did not mark all hands, so any of their workbooks may hold some."""
    properties = archive.read(_PART)
    if marked := next((holds for holds in Holds if f">{holds}<".encode() in properties), None):
        return marked
    return Holds.ONLY_HANDS if b"foldequity_own_hands" in properties else Holds.HANDS


def _digest(names: Iterable[str], read: Callable[[str], bytes]) -> bytes:
    digest = hashlib.sha256()
    for name in sorted(names):
        part = read(name)
        digest.update(f"{name} {len(part)} ".encode())
        digest.update(_DIGEST.sub(b"", part) if name == _PART else part)
    return digest.hexdigest().encode()


def signed_file(data: bytes) -> bytes:
    """Signs a file with no formulas, which needs no results stored first."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return signed({name: archive.read(name) for name in archive.namelist()})
