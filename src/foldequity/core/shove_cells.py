"""A table as it is typed: a row for each seat, in order of action. The cells may hold anything."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.problems import within
from foldequity.core.seats import seat_names
from foldequity.core.shove import PLACES

MOST_BUBBLE_FACTOR, MOST_KEPT = 100, 1.5
CALL_KEEPS = 0.9  # of its equity; professionals who called a raise kept about 92%
AUTO = "auto"  # as calls, or as the range of the first player all in: a good player's
FOLDED, ALL_IN, ANY_TWO = "folded", "all in", "random"

# By name, a list of values for each input, with None for a blank.
TableCells = Mapping[str, Sequence[Any]]
STAKES = ("small_blind", "big_blind", "stack", "bb_ante", "ante", "pot")
SINGLES = ("players", "seat", *STAKES, "call_keeps", "bubble_factor")
COLUMNS = ("stacks", "wagers", "bounties", "holds", "calls")
ROWS = range(PLACES)


def amount(value: Any) -> float:
    return float(value) if within(value, 0, MAX_AMOUNT) else 0.0


def says(value: Any, words: str) -> bool:
    """Whatever its capitals, spaces and hyphens."""
    return isinstance(value, str) and value.lower().replace(" ", "").replace("-", "") == words.replace(
        " ", ""
    )


def is_read(text: Any) -> bool:
    """Whether a cell under Holds or Calls names hands."""
    return text is not None and not says(text, AUTO) and not says(text, FOLDED)


def row_names(small_blind: Any, big_blind: Any) -> tuple[str, ...]:
    """With one blind alone, the button acts last."""
    return seat_names(amount(small_blind) > 0 or amount(big_blind) == 0)[::-1]


class Chips(NamedTuple):
    before: float  # the blinds and antes
    blind: float
    total: float  # after the antes
    wager: float

    @property
    def has_acted(self) -> bool:
        return exceeds(self.wager, self.blind)

    @property
    def is_all_in(self) -> bool:
        return not exceeds(self.total, self.wager)


@dataclass(frozen=True)
class Rows:
    cells: TableCells

    def __getitem__(self, name: str) -> Any:
        return self.cells[name][0]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return row_names(self["small_blind"], self["big_blind"])

    @cached_property
    def seated(self) -> range:
        """The last rows, or all while their number cannot be read."""
        is_count = within(self["players"], 2, PLACES) and self["players"] % 1 == 0
        return ROWS[-int(self["players"]) :] if is_count else ROWS

    @cached_property
    def hero(self) -> int:
        """His row, or -1."""
        return next((row for row in self.seated if says(self["seat"], self.names[row].lower())), -1)

    @cached_property
    def others(self) -> list[int]:
        return [row for row in self.seated if row != self.hero]

    @cached_property
    def chips(self) -> list[Chips]:
        return [self._chips(row) if row in self.seated else Chips(0, 0, 0, 0) for row in ROWS]

    def _chips(self, row: int) -> Chips:
        """The big blind's ante comes after his blind. Hero's all-in is the question, and no wager."""
        stack, typed = self.cells["stacks"][row], self.cells["wagers"][row]
        before = amount(self["stack"] if stack is None else stack)
        left = max(0, before - amount(self["ante"]))
        blind = min(left, amount({ROWS[-1]: self["big_blind"], ROWS[-2]: self["small_blind"]}.get(row)))
        total = left - min(amount(self["bb_ante"]), left - blind) * (row == ROWS[-1])
        wager = total if says(typed, ALL_IN) and row != self.hero else amount(typed)
        return Chips(before, blind, total, min(total, max(blind, wager)))

    @cached_property
    def in_hand(self) -> list[int]:
        """The rows of hero's opponents. Whoever has had his turn, and has no wager, has folded.

        That is everyone, once hero's own wager has been raised. A wager of 0 beside calls keeps a player in.
        """
        chips, wagers, calls = self.chips, self.cells["wagers"], self.cells["calls"]
        own, largest = chips[self.hero], max(chips[row].wager for row in self.others)
        has_come_round = own.has_acted and exceeds(largest, own.wager)

        def stays(row: int) -> bool:
            is_kept = within(wagers[row], 0, MAX_AMOUNT) and calls[row] is not None
            is_to_act = row > self.hero and not has_come_round
            return chips[row].has_acted or chips[row].is_all_in or is_kept or is_to_act

        return [row for row in self.others if stays(row) and not says(calls[row], FOLDED)]

    @cached_property
    def villain(self) -> int:
        """The last of those with the largest wager."""
        largest = max((self.chips[row].wager for row in self.in_hand), default=0)
        return max(
            (row for row in self.in_hand if not exceeds(largest, self.chips[row].wager)), default=ROWS[-1]
        )

    @cached_property
    def order(self) -> list[int]:
        """The rows as a `Table` has them: hero, the others in order of action, and villain."""
        return sorted(ROWS, key=lambda row: (row != self.hero, row == self.villain, row))

    @cached_property
    def is_call(self) -> bool:
        """Villain cannot fold: he is all in, or has put hero all in."""
        his = self.chips[self.villain]
        return his.has_acted and (his.is_all_in or not exceeds(self.chips[self.hero].total, his.wager))

    @cached_property
    def is_first_shove(self) -> bool:
        """Villain's all-in is the only raise, so that a good player's range can be estimated."""
        big_blind = amount(self["big_blind"])
        raisers = [row for row in ROWS if exceeds(self.chips[row].wager, big_blind)]
        is_first = big_blind > 0 and raisers == [self.villain] and self.villain < self.hero
        return is_first and self.chips[self.villain].is_all_in

    def faults(self) -> dict[str, list[int]]:
        """For each, the rows that have it. One of the whole table is hero's."""
        return {key: [self.hero] * has for key, has in self._of_the_table().items()} | self._of_the_rows()

    def _of_the_table(self) -> dict[str, bool]:
        own, his, prizes = (
            self.chips[self.hero],
            self.chips[self.villain],
            list(map(amount, self.cells["payouts"])),
        )
        factor, bounties = self["bubble_factor"], self.cells["bounties"]
        by_auto = [
            not is_read(self.cells["calls"][row]) and not self.chips[row].is_all_in for row in self.in_hand
        ]
        by_auto.append(self.is_first_shove and not is_read(self.cells["holds"][self.villain]))
        dead = sum(amount(self[name]) for name in ("pot", "ante", "bb_ante"))
        return {
            "players": self["players"] != len(self.seated),
            "seat": self.hero < 0,
            "stakes": any(_is_no_amount(self[name]) for name in STAKES),
            "payouts": any(map(_is_no_amount, self.cells["payouts"])),
            "bubble_factor": factor is not None
            and not (within(factor, 0, MOST_BUBBLE_FACTOR) and factor > 0),
            "call_keeps": not within(self["call_keeps"], 0, MOST_KEPT),
            "blinds": exceeds(amount(self["small_blind"]), amount(self["big_blind"])),
            "nobody": not self.in_hand,
            "nothing_to_win": dead + his.wager == 0,
            "hero_ahead": not exceeds(his.wager, own.wager)
            if self.is_call
            else exceeds(own.wager, his.wager),
            "hero_all_in": own.is_all_in,
            "hero_short": not self.is_call and not exceeds(own.total, his.wager),
            "prizes_rise": any(exceeds(later, earlier) for earlier, later in pairwise(prizes)),
            "prizes_and_factor": any(prizes) and factor is not None,
            "prizes_level": prizes[0] > 0 and not exceeds(prizes[0], prizes[len(self.seated) - 1]),
            "hero_bounty": bounties[self.hero] is None
            and any(amount(bounties[row]) for row in self.in_hand)
            and any(by_auto),
        }

    def _of_the_rows(self) -> dict[str, list[int]]:
        cells, chips, big_blind = self.cells, self.chips, amount(self["big_blind"])

        def is_unsound(row: int) -> bool:
            wager = None if says(cells["wagers"][row], ALL_IN) else cells["wagers"][row]
            return any(map(_is_no_amount, (cells["stacks"][row], wager, cells["bounties"][row])))

        def lacks_stack(row: int) -> bool:
            return not exceeds(chips[row].before, amount(self["ante"])) or chips[row].total <= 0

        is_unplayed = exceeds(big_blind, chips[self.hero].wager)
        raisers = [row for row in self.in_hand if exceeds(chips[row].wager, big_blind)]
        known = [self.villain] * self.is_first_shove
        return {
            "seats": list(filter(is_unsound, self.seated)),
            "stacks": list(filter(lacks_stack, self.seated)),
            "out_of_turn": [row for row in raisers if row > self.hero and is_unplayed],
            "holds": [
                row
                for row in self.in_hand
                if chips[row].has_acted and not is_read(cells["holds"][row]) and row not in known
            ],
        }


def _is_no_amount(value: Any) -> bool:
    return value is not None and not within(value, 0, MAX_AMOUNT)
