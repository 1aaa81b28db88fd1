"""Verifying a workbook on disk."""

from functools import partial
from pathlib import Path

from foldequity.progress import working
from foldequity.verify.check import check_driven
from foldequity.verify.report import Report
from foldequity.xlsx import embedded, libreoffice
from foldequity.xlsx.read import read_file

# LibreOffice needs a copy of the file for each scenario, so it gets fewer.
SCENARIOS = {"embedded": 100, "libreoffice": 12}


def verify_file(path: Path, engine: str = "embedded", scenarios: int | None = None) -> Report:
    with working(f"Reading {path.name}"):
        data, contents = read_file(path)
    recalculate = libreoffice.recalculate if engine == "libreoffice" else embedded.recalculate
    count = SCENARIOS[engine] if scenarios is None else scenarios
    return check_driven(contents, str(path), engine, partial(recalculate, data), count)
