"""The Shove tab's yellow cells as its input check reads them."""

from functools import cached_property
from typing import Any

from foldequity.core.inputs import WAGERS
from foldequity.core.problems import is_number
from foldequity.core.shove import PLACES, VILLAIN
from foldequity.core.shove_cells import (
    AUTO,
    CHECKS,
    LISTS,
    SINGLES,
    antes_at,
    bound_faults,
    in_hand,
    is_call,
    is_first_in,
    seated,
    stackless,
    table_faults,
    table_of,
)
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_named, plain_hand
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_ENTRIES, PLAYER_RANGES
from foldequity.equity.shove import Study, study
from foldequity.formats import OK, TODAY
from foldequity.formats.book import Values
from foldequity.recipe.examples import SHOVES
from foldequity.recipe.settings import singles
from foldequity.verify.expect import part
from foldequity.verify.expect.spots import checks_of
from foldequity.verify.expect.text import Side


def number(value: Any) -> float:
    return float(value) if is_number(value) else 0


class TypedTable:
    def __init__(self, values: Values, rules: Rules) -> None:
        self._values, self._rules = values, rules
        self.cells = cells = {name: values[f"shove_{name}"] for name in (*WAGERS, *SINGLES, *LISTS)}
        self.first_in, self.is_call = is_first_in(cells), is_call(cells)
        self.auto = [
            as_text(values[name][0]).strip(" ").lower() == AUTO for name in (*PLAYER_CALLS, "shove_call_text")
        ]
        calls = [
            None if auto else values[name][0]
            for name, auto in zip((*PLAYER_CALLS, "shove_call_text"), self.auto, strict=True)
        ]
        ranges = [values[name][0] for name in (*PLAYER_RANGES, "shove_range_text")]
        # Each has a side for every player, and then villain's.
        self.calls, self.ranges = (
            [
                *(Side(text, (), rules, whole_hands=True, most=PLAYER_ENTRIES) for text in texts[:-1]),
                Side(texts[-1], values[f"shove_{side}_weights"], rules, whole_hands=True),
            ]
            for side, texts in (("call", calls), ("range", ranges))
        )
        self.players = [*self.calls[:-1], *self.ranges[:-1]]
        self.has_calls = [
            auto or side.count > 0 for auto, side in zip(self.auto, self.calls[:-1], strict=False)
        ]
        self.seated = 2 + sum(seated(cells, self.has_calls))
        name = hand_named(as_text(values["shove_hand"][0]), rules)
        self.hand = list(hand_classes(rules)).index(name) if name else None

    @property
    def read_is_example(self) -> bool:
        example, text = SHOVES[self._rules.game], as_text(self._values["shove_call_text"][0])
        return (
            self.cells["bet"] == [example["bet"]]
            and text.replace(" ", "").lower() == example["calls"].lower()
        )

    @property
    def ranged(self) -> set[int]:
        """The seats whose range counts."""
        seats = {seat for seat, side in enumerate(self.ranges[:-1], 1) if side.count}
        return seats if self.first_in else seats | {VILLAIN}

    @property
    def read(self) -> set[int]:
        """The seats whose calls are typed."""
        seats = {seat for seat, side in enumerate(self.calls[:-1], 1) if side.count}
        called = self.calls[-1]
        is_auto = self.auto[-1] or (self.first_in and (not called.count or self.read_is_example))
        return seats if is_auto and not called.matrix_used else seats | {VILLAIN}

    def played(self) -> Study | None:
        if not self.checks["sound"]:
            return None
        ranges = {seat: self.ranges[seat - 1].hand_weights for seat in self.ranged}
        reads = {seat: self.calls[seat - 1].hand_weights for seat in self.read}
        return study(table_of(self.cells, self.has_calls), ranges, reads, self._rules)

    def workings(self) -> Values:
        cells, at_table = self.cells, seated(self.cells, self.has_calls)
        stacks = (number(cells["stack"][0] if own is None else own) for own in cells["stacks"])
        plays = in_hand(cells, self.has_calls)
        players: Values = {
            "auto": self.auto[:-1],
            "has_calls": self.has_calls,
            "wagers": list(map(number, cells["wagers"])),
            "is_behind": [seat >= PLACES - number(cells["behind"][0]) for seat in range(1, VILLAIN)],
            "plays": plays,
            "left_out": [bool(side.count) and not own for side, own in zip(self.ranges, plays, strict=False)],
            "seated": at_table,
            "stackless": stackless(cells, self.has_calls),
            "unstacked": [
                stack is None and number(wager) + number(bounty) > 0
                for stack, wager, bounty in zip(
                    cells["stacks"], cells["wagers"], cells["bounties"], strict=True
                )
            ],
            "before": [stack * is_there for stack, is_there in zip(stacks, at_table, strict=True)],
        }
        expected = {f"player_{name}": values for name, values in players.items()}
        names = (*PLAYER_CALLS, *PLAYER_RANGES, "shove_call_text", "shove_range_text")
        for name, side in zip(names, (*self.players, self.calls[-1], self.ranges[-1]), strict=True):
            expected |= side.workings(name.removesuffix("_text"))
        return expected | singles(self.checks, "shove_")

    def _chip_checks(self) -> dict[str, Any]:
        chips = {name: self.cells[name][0] for name in (*WAGERS, "villain_stack")} | {"equity": 0}
        if not is_number(chips["bet"]):
            chips["bet"] = number(chips["villain_in"]) if self.is_call and chips["bet"] is None else "?"
        anted = antes_at(self.cells, self.has_calls)
        found = {"total": chips["bet"], "anted": anted, "dead": number(chips["pot"]) + anted}
        if self.first_in:
            return found | {"check_amounts": 0, "check_chips": 0, "status": OK}
        checks = checks_of(chips)
        if not checks["check_amounts"]:
            checks = checks_of(chips | {"pot": found["dead"]})
        if checks["status"] == TODAY.problems["spot"].text("bet"):
            checks["status"] = TODAY.say("not_a_shove")
        return found | checks

    @cached_property
    def checks(self) -> dict[str, Any]:
        cells, problems, chips = self.cells, TODAY.problems["shove"], self._chip_checks()
        held, called, bounds = self.ranges[-1], self.calls[-1], bound_faults(self.cells)
        is_bounded = not any(bounds.values()) and not chips["check_amounts"]
        table = table_faults(cells, self.has_calls) if is_bounded else bounds
        faults = table | held.faults("range") | called.faults("call")
        faults |= {
            f"{side}_weights": part.any_bad_share(self._values[f"shove_{side}_weights"])
            for side in ("range", "call")
        }
        faults |= {
            key: any(side.faults("player")[key] for side in self.players)
            for key in ("player_entry", "player_length")
        }
        faults["player_no_range"] = any(
            side.count and max(side.hand_weights) <= 0 for side in self.ranges[:-1]
        )
        faults["no_range"] = not self.first_in and max(held.hand_weights) <= 0

        is_above = problems.first(table) == "wager_above"
        by_seat: list[Any] = (
            list(map(number, cells["wagers"])) if is_above else stackless(cells, self.has_calls)
        )
        seat = 1 + by_seat.index(max(by_seat)) if is_bounded and any(by_seat) else 0
        bad = next((place for place, side in enumerate(self.players) if side.quote), len(self.players))
        kind, which = divmod(bad, len(PLAYER_CALLS))
        key = problems.first(faults | {"hand": self.hand is None})
        quotes = {"range": held.quote, "calls": called.quote}
        quotes["player"] = "".join(side.quote for side in self.players[bad : bad + 1])
        text = problems.text(key)
        of_the_table = text.format(seat=seat, which=which + 1, cell="range" if kind else "calls", **quotes)
        sound = chips["status"] == OK and not any(faults.values())
        status = of_the_table if chips["status"] == OK else chips["status"]
        every = bounds | faults
        by_group = {
            f"check_{group}": problems.number(problems.first({key: every.get(key) for key in keys}))
            for group, keys in CHECKS.items()
        }
        return (
            chips
            | by_group
            | {
                "status": status,
                "problem": status,
                "table_problem": of_the_table,
                "quote": "".join(quote for field, quote in quotes.items() if f"{{{field}}}" in text),
                "check": problems.number(key),
                "check_bounds": problems.number(problems.first(bounds)),
                "check_table": problems.number(problems.first(table)),
                "sound": sound,
                "answered": sound,
                "first_in": self.first_in,
                "is_call": self.is_call,
                "read_is_example": self.read_is_example,
                "hand_plain": plain_hand(as_text(self._values["shove_hand"][0])),
                "hand_row": 0 if self.hand is None else self.hand + 1,
                "bad_player": bad + 1,
                "bad_seat": seat,
                "seated": self.seated,
                "prizes": any(number(prize) > 0 for prize in cells["payouts"]),
                "loss_weight": cells["bubble_factor"][0] if is_number(cells["bubble_factor"][0]) else 1,
            }
        )
