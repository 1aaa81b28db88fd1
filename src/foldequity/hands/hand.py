"""Hands, and the columns of the Hands tab that hold them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from foldequity.core.inputs import INPUTS, SEATED
from foldequity.core.problems import Cells

SPARE_ROWS = 20
CARDS = ("hero", "board")
READ = ("range", "calls", "flop_calls", "turn_calls", "bets_with")
STAMP = "stamp"  # which figures were worked out, and for what: see `hands.stamp`
UNKNOWN = "?"  # as a range or calls: the row is not worked out until the player gives them
COLUMNS = ("label", *INPUTS, "notes", *CARDS, *READ, *SEATED, STAMP, "guess")

# As they stand on the tab, and in the line that the Range tab offers to paste there.
IN_SIGHT = (*CARDS, *(name for name, entry in INPUTS.items() if entry.everyday))
ADJUSTMENTS = tuple(name for name, entry in INPUTS.items() if not entry.everyday)
KEPT = (*IN_SIGHT, *READ, *SEATED, *ADJUSTMENTS, STAMP)
# Where that line may have nothing. Pasted, that is empty text and not a blank, but must count as one.
MAY_BE_EMPTY = (
    "bet",
    "folds",
    "equity",
    "outs",
    "street",
    "villain_stack",
    "passive_equity",
    "rake_cap",
    *SEATED,
)


@dataclass(frozen=True)
class Hand:
    label: Any
    cells: Cells  # the other columns that hold anything
    notes: Any = None

    @property
    def is_spare(self) -> bool:
        """Spare rows come with the game filled in."""
        return self.label in (None, "") and self.notes is None and self.cells.keys() <= {"game"}


def hand_columns(hands: Sequence[Hand], game: str, room: int = 0) -> dict[str, list[Any]]:
    """By defined name, with enough spare rows after the last hand, and at least `room` in all."""
    used = max((row for row, hand in enumerate(hands, 1) if not hand.is_spare), default=0)
    rows = [
        {"label": None if hand.label == "" else hand.label, "notes": hand.notes, **hand.cells}
        for hand in (*hands, *[Hand(None, {"game": game})] * (max(room, used + SPARE_ROWS) - len(hands)))
    ]
    return {f"hands_{name}": [row.get(name) for row in rows] for name in COLUMNS}
