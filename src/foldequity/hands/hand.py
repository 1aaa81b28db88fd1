"""Hands, and the columns of the Hands tab that hold them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from foldequity.core.hand_fields import CARDS, HAND_FIELDS, READ, SEATED
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import Cells

SPARE_ROWS = 20
STAMP = "stamp"  # which figures were worked out, and for what: see `hands.stamp`
WITHHELD = "??"  # before a range: the row has no verdict, for a reason in its notes, until that is deleted
UNKNOWN = "?"  # as a range or calls: the row is not worked out until the player gives them
COLUMNS = ("label", *INPUTS, "notes", *HAND_FIELDS, STAMP, "guess")
# The game is filled in for every row, so it does not put a row in use. Nor do notes.
IN_USE = tuple(name for name in ("label", *INPUTS, *CARDS) if name != "game")

# As they stand on the tab, and in the line that the Range tab offers to paste there. Spare rows have their
# game filled in, so it stands after that line, and a paste overwrites nothing.
IN_SIGHT = (*CARDS, *(name for name, entry in INPUTS.items() if entry.everyday and name != "game"))
ADJUSTMENTS = tuple(name for name, entry in INPUTS.items() if not entry.everyday)
KEPT = (*IN_SIGHT, *READ, *SEATED, *ADJUSTMENTS, STAMP)
SPOT_CELLS = (*KEPT, "game")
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


def day_played(label: object) -> str | None:
    """The day in the label of a hand from a history, such as "Q♦4♦ K♥7♥5♣ 2025-08-10 #RC37953 flop"."""
    found = re.search(r"\d{4}-\d\d-\d\d(?= #)", str(label))
    return found[0] if found else None


def hand_columns(hands: Sequence[Hand], game: str, room: int = 0) -> dict[str, list[Any]]:
    """By defined name, with enough spare rows after the last hand, and at least `room` in all."""
    used = max((row for row, hand in enumerate(hands, 1) if not hand.is_spare), default=0)
    rows = [
        {"label": None if hand.label == "" else hand.label, "notes": hand.notes, **hand.cells}
        for hand in (*hands, *[Hand(None, {"game": game})] * (max(room, used + SPARE_ROWS) - len(hands)))
    ]
    return {f"hands_{name}": [row.get(name) for row in rows] for name in COLUMNS}
