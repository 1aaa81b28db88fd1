"""`typical` as a spot's folds: the table's figure for its kind of bet, street and size."""

from typing import NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.draws import POSTFLOP
from foldequity.core.problems import Cells, word
from foldequity.core.results import spot_stakes
from foldequity.core.spot import SoundSpot
from foldequity.core.stacks import faces_more_than
from foldequity.pool.table import SIZES, FoldTable


class Typical(NamedTuple):
    folds: float | None
    lacks: str | None = None  # why there are none: a key of the format's [problems.typical]


def size_of(spot: SoundSpot) -> float:
    """What villain must call, as a share of the pot once hero has called."""
    stakes = spot_stakes(spot)
    return float(stakes.villain_calls / stakes.level_pot)


def typical_folds(table: FoldTable | None, game: object, kind: str, street: object, size: float) -> Typical:
    """How often real players fold to such a bet, or why the table cannot say.

    `game` and `street` are as typed, and may be anything. A blank game is the table's.
    """
    if table is None or word(game) not in (None, word(table.game)):
        return Typical(None, "no_table")
    if word(street) not in POSTFLOP:
        return Typical(None, "preflop" if word(street) == "preflop" else "no_street")
    if exceeds(size, float(SIZES[-1])):
        return Typical(None, "too_large")
    folds = table.at(kind, str(word(street)), size)
    return Typical(folds, "no_figure" if folds is None else None)


def typical_for(spot: SoundSpot, table: FoldTable | None) -> Typical:
    return typical_folds(table, spot.game, spot.bet_kind.replace("_", " "), spot.street, size_of(spot))


def is_unmeasured_wager(chips: Cells) -> bool:
    """The hands that bet were counted over ordinary sizes. Those that overbet so far are others."""
    return faces_more_than(SIZES[-1], chips)
