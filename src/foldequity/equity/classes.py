"""Classes of combos. Every read by strength, and `typical`, treats the combos of one class alike.

On the flop and turn, a class is a made hand with its draws. On the river a made hand says too little, as a
small flush does with four of the suit on the board, so there it is a made hand with its band.
"""

from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from foldequity.equity.cards import Combo, Rules
from foldequity.equity.ranges import Deal, strengths_by_combo
from foldequity.equity.strength import DRAWS, strength_rows

BANDS = (0, 0.2, 0.4, 0.55, 0.7, 0.8, 0.9, 0.96)  # each beats at least this share of all combos, ties half
MIDDLES = tuple((low + high) / 2 for low, high in pairwise((*BANDS, 1)))
MADE, CAN_DRAW = 12, 8  # made hands; only the weakest eight count as having draws
WITH_DRAWS = MADE + 5 * CAN_DRAW  # the classes of the flop and turn, which come first


class Class(NamedTuple):
    strengths: tuple[str, ...]  # the made hand, then any draws
    band: int | None = None  # on the river: its place in BANDS


@cache
def class_rows(game: str) -> tuple[Class, ...]:
    """The first class is for a combo with no strength: before the flop, or with a card of the board."""
    made_hands = strength_rows(game)[:MADE]
    with_draws = (
        Class((made, *flush, *straight))
        for straight, flush in product(((), DRAWS[1:2], DRAWS[2:]), ((), DRAWS[:1]))
        for made in made_hands[MADE - CAN_DRAW if flush or straight else 0 :]
    )
    return (
        Class(()),
        *with_draws,
        *(Class((made,), band) for band in range(len(BANDS)) for made in made_hands),
    )


def classes_on(deal: Deal, cards: int) -> dict[Combo, int]:
    """The place in `class_rows` of each combo that the board left, when it had so many cards."""
    return _classes(deal.board[:cards], deal.rules)


@lru_cache(maxsize=8)
def _classes(board: tuple[int, ...], rules: Rules) -> dict[Combo, int]:
    places = {tuple(row): place for place, row in enumerate(class_rows(rules.game))}
    strengths = strengths_by_combo(board, rules)
    bands = _bands(board, list(strengths), rules) if len(board) == 5 else [None] * len(strengths)
    return {combo: places[named, band] for (combo, named), band in zip(strengths.items(), bands, strict=True)}


def _bands(board: tuple[int, ...], combos: list[Combo], rules: Rules) -> list[int | None]:
    import numpy as np

    from foldequity.equity.postflop import score_boards

    [scores] = score_boards(np.array([board]), np.array(combos), rules)
    in_order = np.sort(scores)
    beats = (in_order.searchsorted(scores, "left") + in_order.searchsorted(scores, "right")) / (
        2 * len(combos)
    )
    bands: list[int | None] = (np.searchsorted(BANDS, beats, "right") - 1).tolist()
    return bands


def rows_of(row: Class, game: str) -> tuple[int, ...]:
    """For a sheet: the rows of its made hand, flush draw and straight draw among the strengths, and its band.

    Each counts from 1, and is 0 for none.
    """
    names = strength_rows(game)
    kinds = (names[:MADE], DRAWS[:1], DRAWS[1:])
    places = (sum(1 + names.index(name) for name in row.strengths if name in kind) for kind in kinds)
    return *places, 0 if row.band is None else row.band + 1
