"""What a saved workbook holds, whether it was read from a file or from Google."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from foldequity.document.area import Area, Value, blocks_of


@dataclass(frozen=True)
class CellError:
    code: str  # such as "#DIV/0!"

    def __str__(self) -> str:
        return self.code


Found = Value | CellError
Cell = tuple[int, int]  # row and column, from 0
Change = tuple[str, Area, list[Found]]  # a tab, an area, and what is typed there, row after row
# Gives the values of an area of a tab, row after row.
Reader = Callable[[str, Area], list[Found]]


def changes_of(typed: Mapping[str, Mapping[Cell, Found]]) -> list[Change]:
    """From each tab's entries. An engine takes a few blocks far faster than their cells one by one."""
    return [
        (tab, area, [cells[cell] for cell in area.cells()])
        for tab, cells in typed.items()
        for area in blocks_of(cells)
    ]


class Holds(StrEnum):
    """What a workbook holds that would be lost if another took its place."""

    NOTHING = "examples"  # not "nothing", with which format 4 also marked a player's session
    HANDS = "hands"  # from a list or from hand histories, which still have them
    ONLY_HANDS = "only hands"  # which have no other copy
    TYPING = "typing"


@dataclass
class Contents:
    # In lower case. None for a name whose cells are gone.
    names: dict[str, tuple[str, Area] | None] = field(default_factory=dict)
    # By tab: constants, and the results stored for formulas.
    values: dict[str, dict[Cell, Found]] = field(default_factory=dict)
    formulas: dict[str, set[Cell]] = field(default_factory=dict)
    # Only where the reader is asked for a table: these two by tab, and the tabs that were too long for it.
    number_formats: dict[str, dict[Cell, str]] = field(default_factory=dict)
    merges: dict[str, list[Area]] = field(default_factory=dict)
    cut_short: set[str] = field(default_factory=set)
    # By tab: each cell with a hyperlink, and whether that leads out of the workbook.
    links: dict[str, dict[Cell, bool]] = field(default_factory=dict)
    title: str | None = None  # among the file's properties
    manual: bool = False  # whether calculation is set to manual

    def read(self, tab: str, area: Area) -> list[Found]:
        """The area's values, row after row."""
        return list(map(self.values.get(tab, {}).get, area.cells()))


def as_text(value: object) -> str:
    """A cell as formulas read it."""
    if isinstance(value, CellError):
        return "#"
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, (int, float)) else str(value or "")
