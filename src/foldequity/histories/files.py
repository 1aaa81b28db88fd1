"""Finding histories in files, folders and .zip downloads. Nothing is written, or unpacked to disk."""

import lzma
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from foldequity.common.errors import InputError, OutsideError, quoted
from foldequity.common.files import read_bytes

MAX_FILE = 50 * 10**6  # bytes of one history: about 40,000 hands
MAX_UNPACKED = 1_000 * 10**6  # bytes of the histories in one zip

_ENDINGS = (".txt", ".zip", ".xml")  # iPoker writes .xml, and its players should be told so
_OTHER_ARCHIVES = (".rar", ".7z", ".gz", ".tgz", ".tar")
# What zipfile raises for a damaged archive, a password, or a kind of compression that it lacks.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError)


class History(NamedTuple):
    name: str  # for a message
    read: Callable[[], bytes]  # raises InputError


class Finder:
    """Zips stay open until `archives` closes."""

    def __init__(self, archives: ExitStack) -> None:
        self._archives = archives
        self.passed_over: list[str] = []  # files in a folder or a zip that have another ending

    def histories(self, paths: Iterable[Path]) -> list[History]:
        """Each history in the files. Any file past a limit is refused here, before one is read."""
        found = []
        for path in paths:
            if not path.exists():
                raise InputError(f"{path} does not exist. Check the name and the folder.")
            if path.suffix.lower() in _OTHER_ARCHIVES:
                raise InputError(f"{path} is an archive, but no .zip. Unpack it, and name the folder.")
            histories = [history for file in self._files(path) for history in self._in_file(file)]
            if not histories:
                raise InputError(
                    f"{path} holds no .txt file. Name the folder or the .zip with your histories."
                )
            found += histories
        return found

    def _files(self, path: Path) -> list[Path]:
        if not path.is_dir():
            return [path]

        def refuse(error: OSError) -> None:
            raise OutsideError(f"Cannot read {error.filename}: {error.strerror}.")

        files = sorted(
            Path(folder, name) for folder, _, names in os.walk(path, onerror=refuse) for name in names
        )
        return [file for file in files if file.is_file() and self._is_wanted(file.name)]

    def _is_wanted(self, name: str) -> bool:
        if not name or name.startswith("."):  # a Mac puts a hidden ._ file beside each one that it copies
            return False
        if not (is_wanted := name.lower().endswith(_ENDINGS)):
            self.passed_over.append(name)
        return is_wanted

    def _in_file(self, file: Path) -> list[History]:
        if file.suffix.lower() != ".zip":
            _check_size(str(file), file.stat().st_size)
            return [History(str(file), partial(read_bytes, file, MAX_FILE))]
        with _unzipping(str(file)):
            archive = self._archives.enter_context(zipfile.ZipFile(file))
        members = [
            member for member in archive.infolist() if self._is_wanted(member.filename.rpartition("/")[2])
        ]
        # zipfile never gives more than the size that a member states.
        if (unpacked := sum(member.file_size for member in members)) > MAX_UNPACKED:
            raise InputError(
                f"{file} unpacks to {unpacked // 10**6:,} MB, and the limit is {MAX_UNPACKED // 10**6:,} MB. "
                "Download a shorter period."
            )
        found = []
        for member in members:
            if member.filename.lower().endswith(".zip"):
                raise InputError(
                    f"{file} holds another zip, {quoted(member.filename)}. Unzip it, and name the folder."
                )
            name = f"{''.join(filter(str.isprintable, member.filename))} in {file}"
            _check_size(name, member.file_size)
            found.append(History(name, partial(_unzipped, archive, member, name)))
        return found


def _check_size(name: str, size: int) -> None:
    if size > MAX_FILE:
        raise InputError(
            f"{name} has {size / 10**6:,.1f} MB, and the limit for one file is {MAX_FILE // 10**6} MB. "
            "Export the hands as several files."
        )


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    with _unzipping(name), archive.open(member) as file:
        return file.read(member.file_size + 1)


@contextmanager
def _unzipping(name: str) -> Iterator[None]:
    try:
        yield
    except _BAD_ZIP:
        raise InputError(
            f"{name} cannot be unzipped: it is cut off, damaged, or has a password. "
            "Download it again, or unzip it yourself and name the folder."
        ) from None
