"""Finding histories in files, folders and .zip downloads. Nothing is written, or unpacked to disk."""

import io
import lzma
import os
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from foldequity.common.errors import InputError, OutsideError
from foldequity.common.files import read_bytes

MAX_FILE = 50 * 10**6  # bytes of one history: about 40,000 hands
MAX_UNPACKED = 1_000 * 10**6  # bytes of the histories in one zip, and of the zips in it
PASTED = Path("-")

_ENDINGS = (".txt", ".zip", ".xml")  # iPoker writes .xml, and its players should be told so
_OTHER_ARCHIVES = (".rar", ".7z", ".gz", ".tgz", ".tar")
_DEEPEST = 3  # zips, one inside another
# What zipfile raises for a damaged archive, a password, or a kind of compression that it lacks.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError)

Members = tuple[zipfile.ZipInfo, ...]  # each inside the one before


class History(NamedTuple):
    name: str  # for a message
    read: Callable[[], bytes]  # raises InputError


class _Unzippable(InputError):
    """It stops no other file from being read."""


class Finder:
    """Only the last few zips stay open, since a Mac allows few open files."""

    def __init__(self) -> None:
        self.passed_over: list[str] = []  # files in a folder or a zip that have another ending
        self._opened = lru_cache(_DEEPEST)(self._open)
        self._unpacked = 0

    def close(self) -> None:
        self._opened.cache_clear()

    def histories(self, paths: Iterable[Path]) -> list[History]:
        """Each history in the files. Any file past a limit is refused here, before one is read."""
        found = []
        for path in paths:
            if path == PASTED:
                found.append(_pasted())
                continue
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

        files, seen = list[Path](), set[str]()
        for folder, inside, names in os.walk(path, onerror=refuse, followlinks=True):
            if (real := os.path.realpath(folder)) in seen:  # a link may lead back
                inside.clear()
            else:
                seen.add(real)
                files += (Path(folder, name) for name in names)
        return [file for file in sorted(files) if file.is_file() and self._is_wanted(file.name)]

    def _is_wanted(self, name: str) -> bool:
        if not name or name.startswith("."):  # a Mac puts a hidden ._ file beside each one that it copies
            return False
        if not (is_wanted := name.lower().endswith(_ENDINGS)):
            self.passed_over.append(name)
        return is_wanted

    def _in_file(self, file: Path) -> list[History]:
        if file.suffix.lower() == ".zip":
            self._unpacked = 0
            return self._in_zip(file, ())
        _check_size(str(file), file.stat().st_size)
        return [History(str(file), partial(read_bytes, file, MAX_FILE))]

    def _in_zip(self, file: Path, outer: Members) -> list[History]:
        try:
            listed = self._opened(file, outer).infolist()
        except _Unzippable as error:
            return [History(_name(file, outer), partial(_raise, error))]
        members = [member for member in listed if self._is_wanted(member.filename.rpartition("/")[2])]
        # zipfile never gives more than the size that a member states.
        self._unpacked += sum(member.file_size for member in members)
        if self._unpacked > MAX_UNPACKED:
            raise InputError(
                f"{file} unpacks to {'over ' * bool(outer)}{self._unpacked // 10**6:,} MB, "
                f"and the limit is {MAX_UNPACKED // 10**6:,} MB. Download a shorter period."
            )
        found = []
        for inner in ((*outer, member) for member in members):
            _check_size(name := _name(file, inner), inner[-1].file_size)
            if inner[-1].filename.lower().endswith(".zip"):
                found += self._in_zip(file, inner)
            else:
                found.append(History(name, partial(self._unzipped, file, inner)))
        return found

    def _open(self, file: Path, members: Members) -> zipfile.ZipFile:
        if len(members) >= _DEEPEST:
            raise _Unzippable(f"{_name(file, members)} lies too deep. Unzip it, and name the folder.")
        packed = io.BytesIO(self._unzipped(file, members)) if members else file
        with _unzipping(_name(file, members)):
            return zipfile.ZipFile(packed)

    def _unzipped(self, file: Path, members: Members) -> bytes:
        archive = self._opened(file, members[:-1])
        with _unzipping(_name(file, members)), archive.open(members[-1]) as member:
            return member.read(members[-1].file_size + 1)


def _pasted() -> History:
    if sys.stdin.isatty():
        print("Paste the hand, and then press Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    data = sys.stdin.buffer.read(MAX_FILE + 1)
    _check_size("What you pasted", len(data))
    return History("What you pasted", lambda: data)


def _name(file: Path, members: Members) -> str:
    names = ("".join(filter(str.isprintable, member.filename)) for member in reversed(members))
    return " in ".join((*names, str(file)))


def _raise(error: InputError) -> NoReturn:
    raise error


def _check_size(name: str, size: int) -> None:
    if size > MAX_FILE:
        raise InputError(
            f"{name} has {size / 10**6:,.1f} MB, and the limit for one file is {MAX_FILE // 10**6} MB. "
            "Export the hands as several files."
        )


@contextmanager
def _unzipping(name: str) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise OutsideError(f"Cannot read {name}: {error.strerror}.") from None
    except _BAD_ZIP:
        raise _Unzippable(
            f"{name} cannot be unzipped: it is cut off, damaged, or has a password. "
            "Download it again, or unzip it yourself and name the folder."
        ) from None
