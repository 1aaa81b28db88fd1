"""A table as it is typed: amount by amount, or by the blinds and the seats.

It has a row for each of eight opponents. The last is villain's, unless hero's seat is named: then the rows
fill from the top, and villain is the last to act, or the player who is all in.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.problems import is_number, within
from foldequity.core.seats import seat_names
from foldequity.core.shove import PLACES, PLAYERS

MOST_BUBBLE_FACTOR = 100
AUTO = "auto"  # as calls, or as the range of a player who is all in: a good player's
ROWS = PLAYERS + 1

# By name, a list of values for each input, with None for a blank.
TableCells = Mapping[str, Sequence[Any]]
# These count only with `seat` or `behind`. Hero's chips, villain's wager and the dead pot then do not.
STAKES = ("small_blind", "big_blind", "bb_ante", "stack", "hero_stack")
SEATS = ("behind", "seat", "all_in")
SINGLES = ("villain_stack", "bounty", "hero_bounty", "ante", "antes", "bubble_factor", *STAKES, *SEATS)
LISTS = {"stacks": PLAYERS, "wagers": PLAYERS, "bounties": PLAYERS, "payouts": PLACES}
# The faults of a table, in the groups that the sheet looks for together.
CHECKS = {
    "top_row": ("behind", "seat", "all_in", "last_seat", "first_in"),
    "numbers": ("ante", "seats"),
    "tournament": ("payouts", "bubble_factor"),
    "stacks": ("blinds", "stacks", "wager_above", "no_chips"),
    "raise": ("hero_short", "shover_short", "hero_all_in"),
    "prizes": ("prizes_rise", "prizes_and_factor", "stack_missing", "bounty_stack"),
    "players": ("auto_range", "player_entry", "player_length", "player_no_range"),
    "rest": (
        *("range_weights", "call_weights", "range_entry", "call_entry"),
        *("range_length", "call_length", "no_range", "hand"),
    ),
}


def amount(value: Any) -> float:
    return float(value) if is_number(value) else 0.0


@dataclass(frozen=True)
class Rows:
    """A seat's *count* is the number of players behind it. The cells may hold anything."""

    cells: TableCells
    has_calls: Sequence[bool]  # for each row but the last

    def __getitem__(self, name: str) -> Any:
        return self.cells[name][0]

    @property
    def by_seat(self) -> bool:
        return self["behind"] is None and self["seat"] is not None

    @property
    def by_blinds(self) -> bool:
        return self["behind"] is not None or self.by_seat

    @property
    def names(self) -> tuple[str, ...]:
        """By count. With one blind alone, the button acts last."""
        return seat_names(amount(self["small_blind"]) > 0 or amount(self["big_blind"]) <= 0)

    def count_in(self, name: str) -> int:
        """A cell holds a seat's name, or its count. -1 if it is neither."""
        if is_number(value := self[name]):
            return int(value) if value in range(PLACES) else -1
        word = value.strip(" ").upper() if isinstance(value, str) else ""
        return self.names.index(word) if word in self.names else -1

    @cached_property
    def place(self) -> int:
        """Hero's count."""
        if self.by_seat:
            return ROWS if self.count_in("seat") < 0 else self.count_in("seat")
        return int(self["behind"]) if self._has_behind else ROWS

    @property
    def _has_behind(self) -> bool:
        return is_number(self["behind"]) and self["behind"] in range(1, PLACES)

    @cached_property
    def shover(self) -> int:
        """The count of the seat that is named as all in, or 0."""
        return self.count_in("all_in") if self.by_seat and self.count_in("all_in") > self.place else 0

    @property
    def is_call(self) -> bool:
        is_all_in = is_number(self["villain_stack"]) and self["villain_stack"] == 0
        return bool(self.shover) if self.by_blinds else is_all_in

    @cached_property
    def counts(self) -> list[int]:
        if self.by_seat:
            return [*reversed(range(self.place)), *range(self.place + 1, PLACES)]
        return [count for count in reversed(range(PLACES)) if count != self.place]

    @cached_property
    def order(self) -> list[int]:
        """The rows as the opponents answer hero: in order of action, but villain last."""
        return sorted(range(ROWS), key=lambda row: (self.counts[row] == self.shover, -self.counts[row]))

    @property
    def labels(self) -> list[str]:
        typed = [*(f"Player {row}" for row in range(1, ROWS)), "Villain"]
        return [self.names[count] for count in self.counts] if self.by_blinds else typed

    @cached_property
    def stacks(self) -> list[Any]:
        return [*self.cells["stacks"], self["villain_stack"]]

    @cached_property
    def wagers(self) -> list[float]:
        """Each row's wager. Villain's is 0 here, as it has a cell of its own."""
        return [*map(amount, self.cells["wagers"]), 0.0]

    @cached_property
    def bounties(self) -> list[float]:
        return [*map(amount, self.cells["bounties"]), amount(self["bounty"])]

    @cached_property
    def in_hand(self) -> list[bool]:
        """For each row, whether that player is still in the hand. One who is all in cannot have folded."""
        rows = zip((*self.has_calls, not self.by_blinds), self.stacks, self.wagers, self.counts, strict=True)
        if self.by_blinds:
            return [
                calls or wager > 0 or count < self.place or count == self.shover
                for calls, _, wager, count in rows
            ]
        return [calls or (is_number(stack) and stack == 0 and wager > 0) for calls, stack, wager, _ in rows]

    @cached_property
    def seated(self) -> list[bool]:
        rows = zip(self.in_hand, self.stacks, self.counts, strict=True)
        return [plays or amount(stack) > 0 or count < self.shover for plays, stack, count in rows]

    @property
    def players(self) -> int:
        return 1 + sum(self.seated)

    @property
    def anted(self) -> float:
        """Each seat posts an ante, unless their number is given."""
        payers = max(0, self["antes"]) if is_number(self["antes"]) else self.players
        return float(max(0, amount(self["ante"])) * payers)

    def _or_the_usual(self, stack: Any) -> float:
        return amount(self["stack"] if stack is None else stack)

    @cached_property
    def before(self) -> list[float]:
        """Each stack before blinds and antes."""
        return [
            self._or_the_usual(stack) * seated for stack, seated in zip(self.stacks, self.seated, strict=True)
        ]

    @property
    def hero_before(self) -> float:
        return self._or_the_usual(self["hero_stack"])

    @property
    def stackless(self) -> list[bool]:
        """For each row, whether that player has calls and nothing to call with."""
        rows = zip((*self.has_calls, False), self.stacks, self.wagers, strict=True)
        return [
            not self.by_blinds and calls and not amount(stack) and not (is_number(stack) and wager > 0)
            for calls, stack, wager in rows
        ]

    @property
    def unstacked(self) -> list[bool]:
        rows = zip(self.stacks, self.wagers, self.bounties, strict=True)
        return [stack is None and wager + bounty > 0 for stack, wager, bounty in rows]

    def bound_faults(self) -> dict[str, bool]:
        def unsound(*names: str, most: float = MAX_AMOUNT) -> bool:
            values = (value for name in names for value in self.cells[name])
            return any(value is not None and not within(value, 0, most) for value in values)

        return {
            "behind": self["behind"] is not None and not self._has_behind,
            "seat": self.by_seat and self.count_in("seat") < 0,
            "all_in": self.by_seat and self["all_in"] is not None and not self.shover,
            "last_seat": self.place + self.shover == 0,
            "first_in": self.by_blinds and unsound(*STAKES),
            "ante": unsound("ante") or unsound("antes", most=99) or bool((self["antes"] or 0) % 1),
            "seats": unsound("stacks", "wagers", "bounties", "bounty", "hero_bounty", "villain_stack"),
            "payouts": unsound("payouts"),
            "bubble_factor": unsound("bubble_factor", most=MOST_BUBBLE_FACTOR) or self["bubble_factor"] == 0,
        }

    def table_faults(self) -> dict[str, bool]:
        """For cells that are in bounds, besides the faults of hero's and villain's chips."""
        payouts = list(map(amount, self.cells["payouts"]))
        covers = not self.by_blinds and self["villain_stack"] is None
        largest = amount(self["big_blind" if self.by_blinds else "villain_in"])
        is_missing = covers or any(self.unstacked) or self["bet"] is None
        return (self._posting_faults() if self.by_blinds else {}) | {
            "wager_above": exceeds(max(self.wagers), largest),
            "no_chips": any(self.stackless),
            "prizes_rise": any(exceeds(later, earlier) for earlier, later in pairwise(payouts)),
            "prizes_and_factor": any(payouts) and self["bubble_factor"] is not None,
            "stack_missing": any(payouts) and not self.by_blinds and is_missing,
            "bounty_stack": bool(self["bounty"] or self["hero_bounty"]) and covers,
        }

    def _posting_faults(self) -> dict[str, bool]:
        small, big, bb_ante, ante = (amount(self[name]) for name in (*STAKES[:3], "ante"))
        stacks = (stack for stack, seated in zip(self.before, self.seated, strict=True) if seated)
        posts = ante + {0: big + bb_ante, 1: small}.get(self.place, 0)
        return {
            "blinds": big == 0 or exceeds(small, big),
            "stacks": any(not exceeds(stack, ante) for stack in (self.hero_before, *stacks)),
            "hero_short": not self.shover and not exceeds(self.hero_before, ante + big),
            "shover_short": self.shover > 0 and not exceeds(self.before[self.order[-1]], ante + big),
            "hero_all_in": self.shover > 0 and not exceeds(self.hero_before, posts),
        }

    def at_fault(self, is_wager: bool) -> int:
        """The row, from 1, with the largest wager, or else with calls and no chips. 0 if there is none."""
        by_row: list[Any] = self.wagers if is_wager else self.stackless
        return 1 + by_row.index(max(by_row)) if any(by_row) else 0
