"""`typical` as a spot's folds: the table's figure for its line, street and size."""

from typing import NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.draws import POSTFLOP
from foldequity.core.lines import ALL_IN, BET, RAISE, as_all_in
from foldequity.core.problems import Cells, word
from foldequity.core.results import spot_stakes
from foldequity.core.spot import SoundSpot
from foldequity.core.stacks import faces_more_than
from foldequity.pool.table import SIZES, FoldTable


class Typical(NamedTuple):
    folds: float | None
    lacks: str | None = None  # why there are none: a key of the format's [problems.typical]
    line: str = BET  # by which they were read
    all_in: float = 0  # how far the bet counts as all in


def size_of(spot: SoundSpot) -> float:
    """What villain must call, as a share of the pot once hero has called."""
    stakes = spot_stakes(spot)
    return float(stakes.villain_calls / stakes.level_pot)


def typical_folds(
    table: FoldTable | None, game: object, line: str, street: object, size: float, all_in: float = 0
) -> Typical:
    """How often real players fold to such a bet, or why the table cannot say.

    `game` and `street` are as typed, and may be anything. A blank game is the table's. `all_in` is how far
    the bet counts as all in.
    """
    if not (table := table and table.for_game(game)):
        return Typical(None, "no_table")
    if word(street) not in POSTFLOP:
        return Typical(None, "preflop" if word(street) == "preflop" else "no_street")
    if exceeds(size, float(SIZES[-1])):
        return Typical(None, "too_large")
    lines = (ALL_IN if all_in == 1 else line, ALL_IN if all_in else line)
    deep, jam = (table.at(name, str(word(street)), size) for name in lines)
    if deep is None or jam is None:
        return Typical(None, "no_figure")
    return Typical(deep + (jam - deep) * all_in, line=lines[0], all_in=all_in)


def typical_for(spot: SoundSpot, table: FoldTable | None, line: str) -> Typical:
    """`line` is that of a first bet."""
    all_in = as_all_in(spot.left, spot_stakes(spot).final_pot)
    return typical_folds(
        table, spot.game, RAISE if spot.villain_in else line, spot.street, size_of(spot), all_in
    )


def is_unmeasured_wager(chips: Cells) -> bool:
    """The hands that bet were counted over ordinary sizes. Those that overbet so far are others."""
    return faces_more_than(SIZES[-1], chips)
