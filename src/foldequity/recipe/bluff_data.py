"""What Python works out for the Bluffs tab when it builds, as the tables that its data tab stores."""

from collections.abc import Sequence
from itertools import accumulate
from math import fsum
from typing import Any

from foldequity.core.betting import base_of
from foldequity.core.hand_fields import EARLIER
from foldequity.core.lines import AGGRESSORS
from foldequity.core.tiny_bets import with_meant_bet
from foldequity.equity.cards import ACE, Rules, matrix_cell, with_symbols
from foldequity.equity.classes import class_rows, rows_of
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.pool.levels import DEEDS
from foldequity.pool.table import ROWS, SIZES, FoldTable
from foldequity.recipe.bluffs import SPOT_KEYS, Kept, dealt_spot
from foldequity.study.bluffs import combos_in_words, mark_of, strength_of
from foldequity.study.whole_range import DealtRange
from foldequity.text.given import flag_of
from foldequity.text.whole_range import WrittenRange

Table = list[list[Any]]
OF_A_GROUP = (
    "made",
    "flush_draw",
    "straight_draw",
    "band",
    *(f"{deed}_level" for deed in DEEDS),
    "held",
    "own_calls",
)

_SHOWN, _IN_A_COMMAND = 70, 40  # letters of a range


class BluffData:
    """Each table's columns or blocks, by name."""

    def __init__(self, spots: Sequence[Kept], rules: Rules, table: FoldTable | None) -> None:
        written = [dealt_spot(spot, rules, table) for spot in spots]
        dealt, self._rules = [spot.dealt for spot in written], rules
        self.most_rows = max(len(spot.rows) for spot in dealt)
        self.most_groups = max(len(spot.street.weights) for spot in dealt)
        starts = accumulate((len(spot.rows) for spot in dealt), initial=0)
        about = [self._about(*each) for each in zip(spots, written, starts, strict=False)]
        rows = [row for spot in dealt for row in self._rows(spot)]
        groups, lasts = [self._groups(spot) for spot in dealt], [self._last_rows(spot) for spot in dealt]
        table = table and table.for_game(rules.game)
        folds = table.folds if table else [None] * (len(ROWS) * len(SIZES))
        self.tables: dict[str, dict[str, Table]] = {
            # With a spare row, since not every program takes INDEX of a single cell.
            "spot": {name: [*([spot[name]] for spot in about), [None]] for name in about[0]},
            "dealt": {name: [row[name] for row in rows] for name in rows[0]},
            "group": {name: _side_by_side([spot[name] for spot in groups]) for name in OF_A_GROUP},
            "hand": {"last_row": _side_by_side(lasts)},
            "built": {
                "folds": [
                    list(folds[start : start + len(SIZES)]) for start in range(0, len(folds), len(SIZES))
                ]
            },
        }

    def _about(self, spot: Kept, written: WrittenRange, start: int) -> dict[str, Any]:
        kept, dealt = dict(zip(SPOT_KEYS, spot, strict=True)), written.dealt
        hand, chips = dealt.hand, dealt.hand.chips
        bet = kept["bet"]
        if bet.endswith("chips"):
            bet = with_meant_bet(chips.with_bet(hand.sizes[0].bet))["bet"]
        ranges = {"bluff_you": "hero_range", **{f"handout_{key}": key for key in ("range", *EARLIER)}}
        return {
            "start": start,
            "rows": len(dealt.rows),
            "street": len(hand.deal.board) - 2,
            "is_high": int(max(hand.deal.board[:3]) // 4 >= ACE - 1),
            "aggressor": 1 + AGGRESSORS.index(dealt.street.aggressor),
            **{name: getattr(chips, name) for name in ("pot", "villain_in", "hero_in")},
            "stack": chips.behind,
            "bet": bet,
            "in_position": kept["in_position"] or None,
            "bets_with": kept["bets_with"] or None,
            "calls": _shortened(kept["calls"]),
            "board": with_symbols(hand.deal.board),
            "ranges": "".join(
                TODAY.say(words, value=_shortened(kept[key])) for words, key in ranges.items() if kept[key]
            ),
            "command": _command(kept),
        }

    def _rows(self, dealt: DealtRange) -> list[dict[str, list[Any]]]:
        deal = dealt.hand.deal
        found: list[dict[str, list[Any]]] = []
        spare = [None] * (self.most_groups - len(dealt.street.weights))
        for combos, live, won in dealt.rows:
            combo = next(iter(combos))
            row, column = matrix_cell(combo)
            found.append(
                {
                    "cards": [combos_in_words(combos)],
                    "mark": [mark_of(combos)],
                    "weight": [fsum(combos.values())],
                    "hand": [1 + row * len(self._rules.ranks) + column],
                    "strength": [1 + strength_rows(self._rules.game).index(strength_of(deal, combo))],
                    "base": [base_of(deal.strengths[combo])],
                    "live": [*(figure or None for figure in live), *spare],
                    "won": [*(figure or None for figure in won), *spare],
                }
            )
        return found

    def _groups(self, dealt: DealtRange) -> dict[str, list[Any]]:
        street, game = dealt.street, self._rules.game
        rows = [
            (
                *rows_of(class_rows(game)[number], game),
                *(street.levels.by_class[deed][number] for deed in DEEDS),
                held,
                is_calling,
            )
            for (number, is_calling), held in street.weights.items()
        ]
        rows += [(0,) * len(OF_A_GROUP)] * (self.most_groups - len(rows))
        return dict(zip(OF_A_GROUP, map(list, zip(*rows, strict=True)), strict=True))

    def _last_rows(self, dealt: DealtRange) -> list[int]:
        """For each hand of the matrix; 0 if the range lacks it."""
        last = {matrix_cell(next(iter(row.combos))): place for place, row in enumerate(dealt.rows, 1)}
        size = len(self._rules.ranks)
        return [last.get(divmod(hand, size), 0) for hand in range(size**2)]


def _side_by_side(columns: Sequence[Sequence[Any]]) -> Table:
    return [list(row) for row in zip(*columns, strict=True)]


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return f"{text[:_SHOWN]}…" if len(text) > _SHOWN else text


def _command(kept: dict[str, str]) -> str:
    """The one that would add this spot, for a player to change."""

    def value(key: str) -> str:
        text = "@RANGE.txt" if len(kept[key]) > _IN_A_COMMAND else " ".join(kept[key].split())
        text = text.removesuffix(" chips") if key == "bet" else text
        return text if text.replace(".", "").isalnum() else f'"{text}"'

    return " ".join(
        ("foldequity update FILE", *(f"{flag_of(key)} {value(key)}" for key in SPOT_KEYS[1:] if kept[key]))
    )
