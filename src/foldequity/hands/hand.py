"""Hands, and the columns of the Hands tab that hold them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from foldequity.core.inputs import INPUTS
from foldequity.core.problems import Cells

SPARE_ROWS = 20
COLUMNS = ("label", *INPUTS, "notes")


@dataclass(frozen=True)
class Hand:
    label: Any
    cells: Cells
    notes: Any = None

    @property
    def is_spare(self) -> bool:
        """Spare rows come with the game filled in."""
        return self.label in (None, "") and self.notes is None and self.cells.keys() <= {"game"}


def hand_columns(hands: Sequence[Hand], game: str) -> dict[str, list[Any]]:
    """By defined name, with enough spare rows after the last hand."""
    used = max((row for row, hand in enumerate(hands, 1) if not hand.is_spare), default=0)
    rows = [
        {"label": None if hand.label == "" else hand.label, "notes": hand.notes, **hand.cells}
        for hand in (*hands, *[Hand(None, {"game": game})] * (used + SPARE_ROWS - len(hands)))
    ]
    return {f"hands_{name}": [row.get(name) for row in rows] for name in COLUMNS}
