"""A digest inside the file, which tells a workbook as we wrote it from one saved since."""

import hashlib
import io
import re
import zipfile

PROPERTY = "foldequity_digest"
OWN_HANDS = "foldequity_own_hands"  # set when the workbook's hands have no other copy
UNSIGNED = "0" * 64

_PART = "docProps/custom.xml"
_DIGEST = re.compile(rb"(?<=>)[0-9a-f]{64}(?=<)")


def signed(data: bytes) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        digest = _digest(source)
        for name in source.namelist():
            part = source.read(name)
            part = _DIGEST.sub(digest, part) if name == _PART else part
            target.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def is_untouched(archive: zipfile.ZipFile) -> bool:
    return _PART in archive.namelist() and _digest(archive) in _DIGEST.findall(archive.read(_PART))


def holds_own_hands(archive: zipfile.ZipFile) -> bool:
    return OWN_HANDS.encode() in archive.read(_PART)


def _digest(archive: zipfile.ZipFile) -> bytes:
    digest = hashlib.sha256()
    for name in sorted(archive.namelist()):
        part = archive.read(name)
        digest.update(f"{name} {len(part)} ".encode())
        digest.update(_DIGEST.sub(b"", part) if name == _PART else part)
    return digest.hexdigest().encode()
