"""A spot's typical folds, as a sheet finds them."""

from collections.abc import Mapping
from typing import Any

from foldequity.core.problems import faces_all_in, says_typical
from foldequity.core.spot import spot_of
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import Typical, size_of, typical_folds


def resolved(cells: Mapping[str, Any], table: FoldTable | None) -> tuple[dict[str, Any], Typical | None]:
    """A sound spot's cells with a number or a blank in place of the word typical, and what that found."""
    if not says_typical(cells["folds"]):
        return dict(cells), None
    if faces_all_in(cells):
        return {**cells, "folds": None}, None
    spot = spot_of(cells)
    kind = spot.bet_kind.replace("_", " ")
    typical = typical_folds(table, cells["game"], kind, cells["street"], size_of(spot))
    return {**cells, "folds": typical.folds}, typical
