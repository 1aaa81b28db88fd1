"""What is typed in a row of Hands, summed up so that a copy of the tab knows that it is one."""

from foldequity.core.hand_fields import CARDS
from foldequity.core.inputs import INPUTS
from foldequity.hands.hand import SPOT_CELLS
from foldequity.tabs.kit import copies

_WORDS = (*CARDS, "bet", "folds", *(name for name, entry in INPUTS.items() if entry.choices))


def words_in(cells: str, row: str = "1") -> str:
    """A formula that sums up a row's typed words. `cells` are the columns of SPOT_CELLS."""
    return copies.typed_words(f"INDEX({cells},{row},{1 + SPOT_CELLS.index(name)})" for name in _WORDS)


def numbers_in(row: str) -> str:
    return f"SUMPRODUCT({row},hands_typed_weights)+COUNT({row})"
