"""Putting a workbook on disk without costing anyone their work."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import count
from pathlib import Path

from foldequity.common.errors import InputError, OutsideError
from foldequity.common.files import write_atomically
from foldequity.document.contents import Holds
from foldequity.xlsx import stamp
from foldequity.xlsx.read import MAX_FILE_BYTES, opened

DEFAULT_FOLDER = Path("output")
_SECONDS_TO_WAIT = 10


class Destination:
    """A place for a workbook. `carried` is the file that is there, if that is being updated."""

    def __init__(self, path: Path, holds: Holds, force: bool, carried: bytes | None = None) -> None:
        self._path, self._holds, self._force, self._carried = path, holds, force, carried
        self._holds_work = self._check()

    def save(self, data: bytes) -> Path | None:
        """Writes the file whole. Returns where the one before it was kept, if that held anyone's work."""
        path, kept = self._path, list[Path]()

        def last_check() -> None:
            # Building takes a while, and someone may have saved the file meanwhile.
            if self._check() and (old := path.read_bytes()) != data:
                kept.append(keep(path, old, stat.S_IMODE(path.stat().st_mode)))

        try:
            if path.parent == DEFAULT_FOLDER:
                DEFAULT_FOLDER.mkdir(exist_ok=True)
            with _alone(path) if self._holds_work else nullcontext():
                write_atomically(path, data, last_check=last_check)
        except OSError as error:
            for copy in kept:  # the file itself is still there
                copy.unlink()
            raise _failure(path, error) from None
        return next(iter(kept), None)

    def _check(self) -> bool:
        """Refuses a place where a workbook cannot, or should not, go. True if a file there must be kept."""
        path = self._path
        _check_place(path)
        if not path.exists():
            return False
        try:
            with path.open("rb") as file:
                old = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise _failure(path, error) from None
        if old == self._carried:
            return True
        holds = _holds_of(old, path)
        passes = holds in (Holds.NOTHING, Holds.HANDS) or holds == self._holds == Holds.ONLY_HANDS
        if self._carried or not (passes or self._force):
            raise self._refusal(holds)
        return holds != Holds.NOTHING

    def _refusal(self, holds: Holds | None) -> InputError:
        path = self._path
        if self._carried:
            return InputError(f"{path} was saved while it was being updated. Run this again.")
        mend = "choose another name with -o, or add --force, which keeps the old file beside the new."
        if not holds:
            return InputError(f"{path} was not made by foldequity. To leave it alone, {mend}")
        cause = "holds hands of your own" if holds == Holds.ONLY_HANDS else "has been edited"
        return InputError(
            f'{path} {cause}. To keep all that you typed, run: foldequity update "{path}", with any flags '
            f"of build. Otherwise {mend}"
        )


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """Two runs must not both find the file unchanged, and both replace it."""
    import filelock

    real = Path(os.path.realpath(path))
    lock = real.with_name(f".{real.name[:200]}.lock")
    try:
        with filelock.SoftFileLock(lock, timeout=_SECONDS_TO_WAIT):
            yield
    except filelock.Timeout:
        raise OutsideError(
            f"Another foldequity is writing {path}. Run this again. "
            f"If none is, delete the leftover file {lock}."
        ) from None


def keep(path: Path, data: bytes, mode: int | None = None) -> Path:
    """Saves `data` as NAME.old.xlsx beside `path`, with a number if that name is taken. Raises OSError."""
    names = (f"{path.stem[:200]}.old{f'-{number}' if number > 1 else ''}.xlsx" for number in count(1))
    copy = next(copy for copy in map(path.with_name, names) if not os.path.lexists(copy))
    write_atomically(copy, data, mode=mode)
    return copy


def _check_place(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file in it, such as {path / 'fold-equity.xlsx'}.")
    if path.suffix.lower() != ".xlsx":
        raise InputError(f"{path} does not end in .xlsx, so spreadsheets would not open it. Change the name.")
    if not path.parent.is_dir() and path.parent != DEFAULT_FOLDER:
        raise InputError(f"The folder {path.parent} does not exist. Create it, or choose another with -o.")
    if os.path.islink(os.path.realpath(path)):
        raise InputError(
            f"{path} is a link that leads back to itself. Delete it, or choose another name with -o."
        )
    if not path.exists():
        return
    if not os.access(path, os.W_OK):
        raise OutsideError(f"{path} is read-only. Allow writing to it, or choose another name with -o.")
    # Excel and LibreOffice each leave a small file beside a workbook that they have open.
    names = (path, Path(os.path.realpath(path)))  # it may have been opened by either, if one is a link
    for lock in (file.with_name(form.format(file.name)) for file in names for form in ("~${}", ".~lock.{}#")):
        if os.path.exists(lock):
            raise OutsideError(
                f"{path} is open in Excel or LibreOffice. Close it and run this again. "
                f"If it is closed, delete the leftover file {lock}."
            )


def _holds_of(data: bytes, path: Path) -> Holds | None:
    """Whose work a file holds; None for one that is not ours."""
    try:
        with opened(data, path) as archive:
            if stamp.is_untouched(archive):
                return stamp.holds_of(archive)
            return Holds.TYPING if b"foldequity_format" in archive.read("xl/workbook.xml") else None
    except InputError:
        return None


def _failure(path: Path, error: OSError) -> OutsideError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = "the disk is full. Free some space"
    elif error.errno == errno.EROFS or (path.parent.is_dir() and not os.access(path.parent, os.W_OK)):
        cause = "its folder is read-only. Choose another with -o"
    elif isinstance(error, PermissionError):
        cause = "it is open in Excel, or you may not write there. Close it, or choose another name with -o"
    else:
        cause = f"{error.strerror}. Choose another name with -o"
    return OutsideError(f"Cannot write {path}: {cause}. Nothing was changed.")
