"""Input past a limit is refused before it is expanded: under a cap on memory that expanding would break."""

import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.support import COMMAND, rewrite

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs limits on address space")


def written(name, text):
    Path(name).write_text(text)
    return name


def stray_cells():
    book = openpyxl.Workbook()
    book.active.append(["pot", "bet", "equity"])
    book.active["A2"], book.active["XFD1"], book.active["A900000"] = "ten", "note", " "
    book.save("far.xlsx")
    return "far.xlsx"


def long_sheet():
    path = Path(stray_cells())
    rows = "<row><c><v>10</v></c><c><v>5</v></c><c><v>0</v></c></row>" * 1_000_000
    rewrite(path, "xl/worksheets/sheet1.xml", lambda xml: xml.replace("</sheetData>", rows + "</sheetData>"))
    return path


def loop():
    os.symlink("b.xlsx", "a.xlsx")
    os.symlink("a.xlsx", "b.xlsx")
    return "a.xlsx"


RANGE = ["calc", "--pot", "1", "--bet", "1", "--hero", "AhKh", "--range"]
CASES = {
    '"ten" is not an amount': lambda: ["build", "--hands", stray_cells()],
    "a workbook holds 10,000 hands": lambda: [
        "build",
        "--hands",
        written("a.csv", "pot,bet,equity\n" + "10,5,0\n" * 10**6),
    ],
    "Split the list": lambda: ["build", "--hands", long_sheet()],
    "line of over": lambda: ["build", "--hands", written("a.csv", "pot,bet\n" + "1," * 9 * 10**6)],
    "too long for a key": lambda: ["build", written("a.toml", "a." * 20_000 + "a = 1")],
    "too long for a key or a number": lambda: ["build", written("a.toml", "pot = 0x" + "f" * 5_000)],
    "over 200,000 characters": lambda: [*RANGE, "@" + written("a.txt", "random," * 142_000)],
    "over 5,000 entries": lambda: [*RANGE, "@" + written("a.txt", "*," * 99_000)],
    "leads back to itself": lambda: [
        "build",
        "--hands",
        written("a.csv", "pot,bet,equity\n1,1,0"),
        "-o",
        loop(),
    ],
}


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (400 * 10**6,) * 2)


@pytest.mark.parametrize("words", CASES)
def test_refused_within_400_mb(words):
    done = subprocess.run([*COMMAND, *CASES[words]()], preexec_fn=capped, capture_output=True, text=True)
    assert done.returncode == 2, done.stderr[-500:]
    assert words in done.stderr
