"""The formualizer engine. It changes fast, so no other module imports it.

Its own way of storing results in a file refuses wide tabs and large workbooks, so `results` does that.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import formualizer

from foldequity.common.errors import OutsideError
from foldequity.document.area import Area
from foldequity.document.contents import CellError, Change, Found, Reader
from foldequity.xlsx.names import HUGE, without_names

_LARGE = 500_000  # bytes
_NOT_AVAILABLE = formualizer.LiteralValue.error("NA", None)
_ERRORS = {
    "Div": "#DIV/0!",
    "Na": "#N/A",
    "Name": "#NAME?",
    "Num": "#NUM!",
    "Ref": "#REF!",
    "Value": "#VALUE!",
}


def recalculate(data: bytes, rounds: Iterable[list[Change]]) -> Iterator[Reader]:
    """After each round of changes, a reader of computed values. Loading drops the stored results."""
    with _reported():
        settings = formualizer.EvaluationConfig()
        settings.enable_parallel = False  # its threads cost about what they save
        settings.range_expansion_limit = 0  # as does a link to each cell of a small range
        config = formualizer.WorkbookConfig(mode=formualizer.WorkbookMode.Ephemeral, eval_config=settings)
        book = formualizer.Workbook.from_bytes(without_names(data), config=config)
        book.set_temporal_egress("serial")  # a number stays a number in a cell formatted as a date
    sheets = {title: book.sheet(title) for title in book.sheet_names}

    def read(tab: str, area: Area) -> list[Found]:
        address = formualizer.RangeAddress(tab, area.row + 1, area.column + 1, area.bottom, area.right)
        return [
            _error(value) if type(value) is dict else value
            for row in sheets[tab].get_values(address)
            for value in row
        ]

    for changes in rounds:
        with _reported():
            for tab, area, values in changes:
                typed = [_NOT_AVAILABLE if isinstance(value, CellError) else value for value in values]
                rows = [typed[start : start + area.width] for start in range(0, len(typed), area.width)]
                book.set_values_batch(tab, area.row + 1, area.column + 1, rows)
            book.evaluate_all()
        yield read


def is_worth_two_copies(data: bytes) -> bool:
    """The engine uses a second core poorly. A small file is quick anyway, and a huge one fills the memory."""
    return _LARGE < len(data) <= HUGE


def _error(value: dict[str, Any]) -> CellError:
    kind = str(value.get("kind"))
    return CellError(_ERRORS.get(kind, f"#{kind.upper()}!"))


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # it raises several unrelated types
        raise OutsideError(
            f"The embedded engine could not calculate the workbook ({error}). "
            "To check a file that you edited, try verify --engine libreoffice."
        ) from None
