import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from foldequity.xlsx.read import MAX_UNPACKED_BYTES
from tests.support import built, rewrite

OLE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504)


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
        for name, megabytes in parts.items():
            with target.open(name, "w") as part:
                for _ in range(megabytes):
                    part.write(bytes(10**6))
    return file.getvalue()


FILES = {
    "is empty": ("a.xlsx", lambda: b""),
    "cut short": ("a.xlsx", lambda: built()[:20_000]),
    "damaged": ("a.xlsx", lambda: built()[:5_000] + bytes(2_000) + built()[7_000:]),
    "Save a copy without one": ("a.xlsx", lambda: OLE + "EncryptedPackage".encode("utf-16-le")),
    "old .xls format": ("a.xls", lambda: OLE),
    "OpenDocument": ("a.ods", lambda: archive({"mimetype": 0})),
    "not an .xlsx workbook": ("a.xlsx", lambda: b"<html>Sign in</html>"),
    "limit of 400 MB": ("a.xlsx", lambda: archive({"xl/workbook.xml": MAX_UNPACKED_BYTES // 10**6 + 1})),
}


@pytest.mark.parametrize("words", FILES)
def test_verify_and_hands_name_the_cause(run, words):
    name, content = FILES[words]
    Path(name).write_bytes(content())
    for command in (["verify", name], ["build", "--hands", name]):
        status, out, err = run(*command)
        assert words in err
        assert name in err
        assert status == 2
        assert out == ""
    assert not Path("output").exists()


def test_a_workbook_that_is_not_ours(run):
    openpyxl.Workbook().save("theirs.xlsx")
    assert run("verify", "theirs.xlsx") == (
        2,
        "",
        "Error: theirs.xlsx is not a foldequity workbook: it has none of our defined names.\n",
    )


def test_broken_xml(run, workbook):
    rewrite(workbook, "xl/worksheets/sheet2.xml", lambda xml: xml[:-99])
    status, _, err = run("verify", workbook)
    assert "damaged" in err
    assert status == 2
