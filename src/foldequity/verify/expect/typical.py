"""A spot's typical folds, as a sheet finds them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from foldequity.core.problems import faces_all_in, typical_line
from foldequity.core.spot import spot_of
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import Typical, typical_for


def resolved(cells: Mapping[str, Any], table: FoldTable | None) -> tuple[dict[str, Any], Typical | None]:
    """A sound spot's cells with a number or a blank in place of the word typical, and what that found."""
    if not (line := typical_line(cells["folds"])):
        return dict(cells), None
    if faces_all_in(cells):
        return {**cells, "folds": None}, None
    typical = typical_for(replace(spot_of(cells), game=cells["game"]), table, line)
    return {**cells, "folds": typical.folds}, typical
