"""The steps by which a spot, or a size on a grid, finds its typical folds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from foldequity.core.draws import POSTFLOP
from foldequity.core.problems import faces_all_in, is_number, says_typical, word
from foldequity.core.spot import spot_of
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.pool.table import ROWS, FoldTable, column_of
from foldequity.pool.typical import Typical, size_of, typical_folds

_STEPS = ("typical_size", "typical_row", "typical_column", "typical_problem")


class Resolved(NamedTuple):
    cells: dict[str, Any]  # with a number or a blank in place of the word
    steps: dict[str, Any]
    typical: Typical | None = None


def row_of(kind: str, street: Any) -> int:
    return 1 + ROWS.index((kind, str(word(street)))) if word(street) in POSTFLOP else 0


def problem_number(typical: Typical) -> int:
    """A blank in the table is found only by reading it."""
    return 0 if typical.lacks == "no_figure" else TODAY.problems["typical"].number(typical.lacks)


def resolved(cells: Mapping[str, Any], is_sound: bool, table: FoldTable | None) -> Resolved:
    typed = cells["folds"]
    if not (is_sound and says_typical(typed) and not faces_all_in(cells)):
        steps = {"uses_typical": False, "folds_used": typed if is_number(typed) else DASH}
        return Resolved(
            {**cells, "folds": None if says_typical(typed) else typed}, dict.fromkeys(_STEPS, DASH) | steps
        )
    spot = spot_of(cells)
    kind, size = spot.bet_kind.replace("_", " "), size_of(spot)
    typical = typical_folds(table, cells["game"], kind, cells["street"], size)
    found = (size, row_of(kind, cells["street"]), 1 + column_of(size), problem_number(typical))
    steps = {"uses_typical": True, "folds_used": DASH if typical.folds is None else typical.folds}
    return Resolved({**cells, "folds": typical.folds}, dict(zip(_STEPS, found, strict=True)) | steps, typical)
