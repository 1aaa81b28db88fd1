"""LibreOffice as a second engine."""

import io
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from foldequity.common.errors import InputError, OutsideError
from foldequity.common.progress import working
from foldequity.document.contents import CellError, Change, Reader
from foldequity.xlsx.read import read_file

SECONDS_TO_START = 60
SECONDS_PER_FILE = 10
SECONDS_PER_MB = 30

# Without the first setting, LibreOffice shows the stored results and never recalculates.
_SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop></item>
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>{locale}</value></prop></item>
</oor:items>
"""


def find_libreoffice() -> str | None:
    if named := os.environ.get("FOLDEQUITY_LIBREOFFICE"):
        return shutil.which(named)
    windows = (os.environ.get(variable) for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)"))
    places = [
        *(Path(folder, "LibreOffice", "program", "soffice.exe") for folder in windows if folder),
        *(
            Path(os.path.expanduser(root), "Applications/LibreOffice.app/Contents/MacOS/soffice")
            for root in "/~"
        ),
    ]
    return next(filter(None, map(shutil.which, ("soffice", "libreoffice", *map(str, places)))), None)


def recalculate(data: bytes, rounds: Iterable[list[Change]], locale: str = "en-US") -> Iterator[Reader]:
    """After each round of changes, a reader of computed values."""
    _program()
    with tempfile.TemporaryDirectory(prefix="foldequity-", ignore_cleanup_errors=True) as folder:
        copies = typed_copies(data, rounds, Path(folder))
        for result in convert(copies, "xlsx", Path(folder, "recalculated"), locale):
            yield read_file(result)[1].read


def typed_copies(data: bytes, rounds: Iterable[list[Change]], folder: Path) -> list[Path]:
    """A copy of the workbook after each round of changes, with no stored results."""
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # about features that a copy does not need
        try:
            book = openpyxl.load_workbook(io.BytesIO(data))
        except (ValueError, TypeError, KeyError) as error:
            raise InputError(
                f"The file is not valid, so LibreOffice gets no copy ({error.__cause__ or error}). "
                "Run foldequity update on it, or leave out --engine."
            ) from None
    copies: list[Path] = []
    with working("Writing copies for LibreOffice"):
        for changes in rounds:
            for tab, area, values in changes:
                for (row, column), value in zip(area.cells(), values, strict=True):
                    typed = value.code if isinstance(value, CellError) else value
                    book[tab].cell(row + 1, column + 1).value = typed
            copies.append(folder / f"{len(copies)}.xlsx")
            book.save(copies[-1])
    return copies


def convert(files: Sequence[Path], target: str, folder: Path, locale: str = "en-US") -> list[Path]:
    """Recalculate the files and save them in `folder`. One call serves all, because starting is slow."""
    megabytes = sum(file.stat().st_size for file in files) / 10**6
    limit = SECONDS_TO_START + SECONDS_PER_FILE * len(files) + SECONDS_PER_MB * megabytes
    # A profile of our own also keeps clear of a LibreOffice that the user has open.
    with tempfile.TemporaryDirectory(prefix="foldequity-", ignore_cleanup_errors=True) as profile:
        options = [write_profile(Path(profile), locale), "--headless", "--norestore"]
        with working("LibreOffice is recalculating"):
            _run(
                [_program(), *options, "--convert-to", target, "--outdir", str(folder), *map(str, files)],
                limit,
            )
    results = [folder / f"{file.stem}.{target.partition(':')[0]}" for file in files]
    if not all(result.exists() for result in results):  # it exits with 0 even then
        raise OutsideError("LibreOffice ran but wrote no result. Check that its Calc part is installed.")
    return results


def write_profile(folder: Path, locale: str) -> str:
    """Settings under which LibreOffice recalculates. Returns the option that selects them."""
    (folder / "user").mkdir(parents=True)
    (folder / "user" / "registrymodifications.xcu").write_text(_SETTINGS.format(locale=locale))
    return f"-env:UserInstallation={folder.as_uri()}"


def _program() -> str:
    program = find_libreoffice()
    if not program:
        raise OutsideError(
            "LibreOffice was not found. Install it from libreoffice.org, set FOLDEQUITY_LIBREOFFICE to its "
            "soffice program, or leave out --engine to use the embedded engine."
        )
    return program


def _run(command: list[str], limit: float) -> None:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    ) as process:
        try:
            process.wait(limit)
        except subprocess.TimeoutExpired:
            raise OutsideError(
                f"LibreOffice did not finish in {limit:.0f} seconds and was stopped. "
                "Try again, or leave out --engine to use the embedded engine."
            ) from None
        finally:
            # soffice is a launcher, so its children must go too.
            if process.poll() is None and sys.platform == "win32":
                subprocess.run(
                    ["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False
                )
            elif process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
