"""Results go to stdout and messages to stderr, whatever the console can show."""

import codecs
import io
import sys
import unicodedata

_PLAIN = dict(zip("♣♦♥♠×÷–−“”’⁄", 'cdhsx/--""\'/', strict=True))


def prepare_streams() -> None:
    codecs.register_error("foldequity", _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="foldequity")


class ClosedPipe(Exception):
    """The reader of our output has gone. Click would give this the exit status of a wrong workbook."""


def say(text: str) -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise ClosedPipe from None


def warn(message: str) -> None:
    print(f"Note: {message}", file=sys.stderr)


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    return "".join(
        c if c.isascii() else _PLAIN.get(c, "?") for c in parts if not unicodedata.combining(c)
    ), error.end
