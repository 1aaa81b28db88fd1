"""Verifying a workbook on disk."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from foldequity.common.progress import working
from foldequity.document.contents import Change, Reader
from foldequity.verify.drive import check_driven
from foldequity.verify.report import Report
from foldequity.xlsx import embedded, ironcalc, libreoffice
from foldequity.xlsx.read import read_file

ENGINES: dict[str, Callable[[bytes, Iterable[list[Change]]], Iterator[Reader]]] = {
    "embedded": embedded.recalculate,
    "libreoffice": libreoffice.recalculate,
    "ironcalc": ironcalc.recalculate,
}
# The other two compute the whole workbook again for each scenario, so they get only a few.
SCENARIOS = {"embedded": None, "libreoffice": 12, "ironcalc": 12}


def verify_file(path: Path, engine: str = "embedded", scenarios: int | None = None) -> Report:
    with working(f"Reading {path.name}"):
        data, contents = read_file(path)
    count = SCENARIOS[engine] if scenarios is None else scenarios
    copies = 2 if engine == "embedded" and count is None and embedded.is_worth_two_copies(data) else 1
    return check_driven(contents, str(path), engine, partial(ENGINES[engine], data), count, copies=copies)
