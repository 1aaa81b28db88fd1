"""Reading the files people save, and writing ours so that they are whole or absent."""

import os
import re
import secrets
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from foldequity.common.errors import InputError, OutsideError

MAX_TEXT_BYTES = 20_000_000
MAX_SETTINGS_BYTES = 1_000_000  # for a recipe, a range or credentials

_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "cp1252",
    *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
)


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, refused if it is missing, empty or over `limit` bytes."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{path} does not exist. Check the name and the folder.") from None
    except OSError as error:
        raise OutsideError(f"Cannot read {path}: {error.strerror}.") from None
    if not data:
        raise InputError(f"{path} is empty (0 bytes). Save or download it again.")
    check_size(data, path, limit)
    return data


def check_size(data: bytes, path: Path, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit // 10**6} MB. Use a smaller file.")


def read_text(path: Path) -> str:
    return decode(read_bytes(path, MAX_SETTINGS_BYTES), path)


def decode(data: bytes, path: Path | str) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding and "\0" not in (text := data.decode(encoding)):
            return _unwrapped(text)
    raise InputError(f"{path} is not a text file that can be read. Save it as UTF-8 text.")


def _unwrapped(text: str) -> str:
    """The text without what Windows programs, web pages and chat windows add. Line numbers stay."""
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\u00a0", " ")
    return re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text  # the test is far quicker


def write_atomically(
    path: Path, data: bytes, *, mode: int | None = None, last_check: Callable[[], None] = lambda: None
) -> None:
    """Put `data` at `path` in one step, or leave what was there. Raises OSError."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    if mode is None and path.exists():
        mode = stat.S_IMODE(path.stat().st_mode)
    temporary = path.with_name(f".foldequity-{secrets.token_hex(6)}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode or 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            temporary.chmod(mode)  # the umask has taken bits away
        last_check()
        os.replace(temporary, path)
    finally:
        if temporary.exists():
            temporary.unlink()
