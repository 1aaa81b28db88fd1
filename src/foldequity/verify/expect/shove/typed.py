"""The Shove tab's yellow cells as its input check reads them."""

from functools import cached_property
from typing import Any

from foldequity.core.inputs import WAGERS
from foldequity.core.problems import faults_of, is_number
from foldequity.core.seating import table_of
from foldequity.core.shove_cells import AUTO, LISTS, SINGLES, Rows, amount
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_named
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_ENTRIES, PLAYER_RANGES
from foldequity.equity.shove import Study, study
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.examples import SHOVES
from foldequity.verify.expect import part
from foldequity.verify.expect.spots import fault_of
from foldequity.verify.expect.text import Side

_TEXTS = {"call": (*PLAYER_CALLS, "shove_call_text"), "range": (*PLAYER_RANGES, "shove_range_text")}


class TypedTable:
    """The table as it was typed. Its lists have an entry for each row."""

    def __init__(self, values: Values, rules: Rules) -> None:
        self._values, self._rules = values, rules
        self.cells = {name: values[f"shove_{name}"] for name in (*WAGERS, *SINGLES, *LISTS)}
        self.auto, self._auto_range = (
            [as_text(values[name][0]).strip(" ").lower() == AUTO for name in names]
            for names in _TEXTS.values()
        )
        self.calls, self.ranges = self._sides("call", self.auto), self._sides("range", self._auto_range)
        self.players = [*self.calls[:-1], *self.ranges[:-1]]
        has_calls = [auto or side.count > 0 for auto, side in zip(self.auto, self.calls[:-1], strict=False)]
        self.rows = Rows(self.cells, has_calls)
        name = hand_named(as_text(values["shove_hand"][0]), rules)
        self.hand = list(hand_classes(rules)).index(name) if name else None

    def _sides(self, side: str, auto: list[bool]) -> list[Side]:
        *texts, last = (
            None if is_auto else self._values[name][0]
            for name, is_auto in zip(_TEXTS[side], auto, strict=True)
        )
        return [
            *(Side(text, (), self._rules, whole_hands=True, most=PLAYER_ENTRIES) for text in texts),
            Side(last, self._values[f"shove_{side}_weights"], self._rules, whole_hands=True),
        ]

    def _is_example(self, side: str, key: str) -> bool:
        example, text = SHOVES[self._rules.game], as_text(self._values[f"shove_{side}_text"][0])
        return self.cells["bet"] == [example["bet"]] and text.replace(" ", "").lower() == example[key].lower()

    @cached_property
    def has_range(self) -> list[bool]:
        *others, last = self.ranges
        is_typed = last.matrix_used or (last.count > 0 and not self._is_example("range", "range"))
        return [
            *(side.count > 0 for side in others),
            not self.rows.by_blinds or (self.rows.by_seat and is_typed),
        ]

    @cached_property
    def has_read(self) -> list[bool]:
        *others, last = self.calls
        is_typed = not self.rows.by_blinds or (last.count > 0 and not self._is_example("call", "calls"))
        return [*(side.count > 0 for side in others), last.matrix_used or (is_typed and not self.auto[-1])]

    def _by_seat(self, sides: list[Side], counts: list[bool]) -> dict[int, Any]:
        return {seat: sides[row].hand_weights for seat, row in enumerate(self.rows.order, 1) if counts[row]}

    @property
    def ranged(self) -> set[int]:
        """The seats whose range counts."""
        return set(self._by_seat(self.ranges, self.has_range))

    def played(self) -> Study | None:
        if self._chip_problem or any(self._faults.values()):
            return None
        ranges, reads = self._by_seat(self.ranges, self.has_range), self._by_seat(self.calls, self.has_read)
        return study(table_of(self.rows), ranges, reads, self._rules)

    def as_read(self) -> Values:
        sides = zip((*_TEXTS["call"], *_TEXTS["range"]), (*self.calls, *self.ranges), strict=True)
        return {
            key: cells
            for name, side in sides
            for key, cells in side.as_read(name.removesuffix("_text")).items()
        }

    @cached_property
    def _chips(self) -> dict[str, Any]:
        """The typed chips, as a spot's cells."""
        chips = {name: self.cells[name][0] for name in (*WAGERS, "villain_stack")} | {"equity": 0}
        covers = self.rows.is_call and chips["bet"] is None
        return (
            chips
            if is_number(chips["bet"])
            else chips | {"bet": amount(chips["villain_in"]) if covers else "?"}
        )

    @cached_property
    def _has_bad_amount(self) -> bool:
        return not self.rows.by_blinds and faults_of(self._chips)[0] == "amounts"

    @cached_property
    def _chip_problem(self) -> str:
        antes = {} if self._has_bad_amount else {"pot": amount(self._chips["pot"]) + self.rows.anted}
        if self.rows.by_blinds or not (fault := fault_of(self._chips | antes)):
            return ""
        return TODAY.say("not_a_shove") if fault == "bet" else TODAY.problems["spot"].text(fault)

    @cached_property
    def _table_faults(self) -> dict[str, Any] | None:
        """What is wrong with the table; None while an amount is out of bounds."""
        is_bounded = not any(self.rows.bound_faults().values()) and not self._has_bad_amount
        return self.rows.table_faults() if is_bounded else None

    @cached_property
    def _faults(self) -> dict[str, Any]:
        held, called = self.ranges[-1], self.calls[-1]
        faults = (
            (self._table_faults or self.rows.bound_faults()) | held.faults("range") | called.faults("call")
        )
        for side in ("range", "call"):
            faults[f"{side}_weights"] = part.any_bad_share(self._values[f"shove_{side}_weights"])
        for key in ("player_entry", "player_length"):
            faults[key] = any(side.faults("player")[key] for side in self.players)
        autos = zip(self._auto_range, self.rows.counts, strict=True)
        return faults | {
            "player_no_range": any(side.count and max(side.hand_weights) <= 0 for side in self.ranges[:-1]),
            "no_range": self.has_range[-1] and max(held.hand_weights) <= 0,
            "auto_range": any(is_auto and not 0 < self.rows.shover == count for is_auto, count in autos),
        }

    @property
    def status(self) -> str:
        problems = TODAY.problems["shove"]
        key = problems.first(self._faults | {"hand": self.hand is None})
        bad = next((place for place, side in enumerate(self.players) if side.quote), 0)
        is_a_range, row = divmod(bad, len(PLAYER_CALLS))
        if key != "player_entry" and self._table_faults:
            row = max(0, self.rows.at_fault(problems.first(self._table_faults) == "wager_above") - 1)
        return self._chip_problem or problems.text(key).format(
            who=self.rows.labels[row],
            cell="Holds" if is_a_range else "Calls with",
            range=self.ranges[-1].quote,
            calls=self.calls[-1].quote,
            player=self.players[bad].quote,
        )
