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


class Loaded:
    """A workbook in the engine. Loading drops the stored results."""

    def __init__(self, data: bytes) -> None:
        with _reported():
            settings = formualizer.EvaluationConfig()
            settings.enable_parallel = False  # its threads cost about what they save
            settings.range_expansion_limit = 0  # as does a link to each cell of a small range
            config = formualizer.WorkbookConfig(mode=formualizer.WorkbookMode.Ephemeral, eval_config=settings)
            self.book = formualizer.Workbook.from_bytes(without_names(data), config=config)
            self.book.set_temporal_egress("serial")  # a number stays a number in a cell formatted as a date
        self._sheets = {title: self.book.sheet(title) for title in self.book.sheet_names}

    def type_in(self, changes: Iterable[Change]) -> None:
        """Makes the changes, and calculates all that is out of date."""
        with _reported():
            for tab, area, values in changes:
                typed = [_NOT_AVAILABLE if isinstance(value, CellError) else value for value in values]
                rows = [typed[start : start + area.width] for start in range(0, len(typed), area.width)]
                self.book.set_values_batch(tab, area.row + 1, area.column + 1, rows)
            self.book.evaluate_all()

    def read(self, tab: str, area: Area) -> list[Found]:
        address = formualizer.RangeAddress(tab, area.row + 1, area.column + 1, area.bottom, area.right)
        return [
            _error(value) if type(value) is dict else value
            for row in self._sheets[tab].get_values(address)
            for value in row
        ]


def recalculate(data: bytes, rounds: Iterable[list[Change]]) -> Iterator[Reader]:
    """After each round of changes, a reader of computed values."""
    workbook = Loaded(data)
    for changes in rounds:
        workbook.type_in(changes)
        yield workbook.read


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
