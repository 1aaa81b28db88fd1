"""Putting a workbook on disk without costing anyone their work."""

import errno
import os
from pathlib import Path

from foldequity.errors import InputError, OutsideError
from foldequity.files import write_atomically
from foldequity.xlsx import stamp
from foldequity.xlsx.read import MAX_FILE_BYTES, opened

DEFAULT_FOLDER = Path("output")


def check_destination(path: Path, force: bool, keeps_hands: bool) -> None:
    """Refuse a place where a workbook cannot, or should not, be written.

    `keeps_hands` says that the new workbook takes its hands from the one it replaces.
    """
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file in it, such as {path / 'fold-equity.xlsx'}.")
    if path.suffix.lower() != ".xlsx":
        raise InputError(f"{path} does not end in .xlsx, so spreadsheets would not open it. Change the name.")
    if not path.parent.is_dir() and path.parent != DEFAULT_FOLDER:
        raise InputError(f"The folder {path.parent} does not exist. Create it, or choose another with -o.")
    if not path.exists():
        return
    if not os.access(path, os.W_OK):
        raise OutsideError(f"{path} is read-only. Allow writing to it, or choose another name with -o.")
    if force:
        return
    # Excel and LibreOffice each leave a small file beside a workbook that they have open.
    for lock in (f"~${path.name}", f".~lock.{path.name}#"):
        if os.path.exists(path.with_name(lock)):
            raise OutsideError(
                f"{path} is open in Excel or LibreOffice. Close it and run this again. "
                f"If it is closed, delete the leftover file {lock}."
            )
    _check_untouched(path, keeps_hands)


def save(path: Path, data: bytes, force: bool, keeps_hands: bool) -> None:
    try:
        if path.parent == DEFAULT_FOLDER:
            DEFAULT_FOLDER.mkdir(exist_ok=True)
        # Building takes a while, and someone may have saved the file meanwhile.
        write_atomically(path, data, last_check=lambda: check_destination(path, force, keeps_hands))
    except OSError as error:
        raise _failure(path, error) from None


def _check_untouched(path: Path, keeps_hands: bool) -> None:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise _failure(path, error) from None
    try:
        with opened(data, path) as archive:
            untouched = stamp.is_untouched(archive)
            if untouched and (keeps_hands or not stamp.holds_own_hands(archive)):
                return
            ours = b"foldequity_format" in archive.read("xl/workbook.xml")
    except InputError:
        ours = untouched = False
    mend = "Choose another name with -o, or replace it with --force."
    if not ours:
        raise InputError(f"{path} was not made by foldequity. {mend}")
    cause = "holds hands of your own" if untouched else "has been edited or saved since foldequity wrote it"
    hands = "Only its hands would be kept." if keeps_hands else f'To keep its hands, add --hands "{path}".'
    raise InputError(f"{path} {cause}. {mend} {hands}")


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
