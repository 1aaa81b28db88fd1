"""Users' text, made fit for a cell or a tab."""

import re
import unicodedata
from collections.abc import Iterable

MAX_TAB_NAME = 31


def clean(text: str) -> str:
    """One line, with control characters (which XML cannot hold) as spaces."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in text)
    return " ".join("".join(kept).split())


def tab_name(title: str, taken: Iterable[str]) -> str:
    """The nearest name to `title` that Excel allows and that is not in `taken`."""
    used = {name.casefold() for name in (*taken, "History")}  # Excel keeps "History" for itself
    wanted = clean(re.sub(r"[:*?\[\]]", " ", re.sub(r"[/\\]", "-", title))).strip("' ") or "Grid"
    wanted = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", " ", wanted).strip()  # Excel's escape for a character
    name, copy = _cut(wanted, MAX_TAB_NAME), 1
    while name.casefold() in used:
        copy += 1
        name = f"{_cut(wanted, MAX_TAB_NAME - 1 - len(str(copy)))} {copy}"
    return name


def _cut(name: str, length: int) -> str:
    # Excel counts UTF-16 units, so an emoji is two.
    return name.encode("utf-16-le")[: 2 * length].decode("utf-16-le", "ignore").rstrip("' ")
