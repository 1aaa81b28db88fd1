"""The Shove tab's yellow cells as its input check reads them."""

from functools import cached_property
from typing import Any

from foldequity.core.inputs import WAGERS
from foldequity.core.problems import is_number
from foldequity.core.seating import table_of
from foldequity.core.shove_cells import AUTO, CHECKS, LISTS, SINGLES, Rows, amount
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

_TEXTS = {"call": (*PLAYER_CALLS, "shove_call_text"), "range": (*PLAYER_RANGES, "shove_range_text")}


class TypedTable:
    """Its lists have an entry for each row."""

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
            None if own else self._values[name][0] for name, own in zip(_TEXTS[side], auto, strict=True)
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
        if not self.checks["sound"]:
            return None
        ranges, reads = self._by_seat(self.ranges, self.has_range), self._by_seat(self.calls, self.has_read)
        return study(table_of(self.rows), ranges, reads, self._rules)

    @property
    def _odd_auto(self) -> list[bool]:
        pairs = zip(self._auto_range, self.rows.counts, strict=True)
        return [auto and not 0 < self.rows.shover == count for auto, count in pairs]

    def workings(self) -> Values:
        rows = self.rows
        shared = ("counts", "labels", "wagers", "bounties", "seated", "stackless", "unstacked", "before")
        players: Values = {name: getattr(rows, name) for name in shared} | {
            "is_blank": [stack is None for stack in rows.stacks],
            "is_number": list(map(is_number, rows.stacks)),
            "stacks": list(map(amount, rows.stacks)),
            "auto": self.auto,
            "has_read": self.has_read,
            "has_calls": [*rows.has_calls, not rows.by_blinds],
            "has_range": self.has_range,
            "odd_auto": self._odd_auto,
            "plays": rows.in_hand,
        }
        expected = {f"player_{name}": values for name, values in players.items()}
        for name, side in zip((*_TEXTS["call"], *_TEXTS["range"]), (*self.calls, *self.ranges), strict=True):
            expected |= side.workings(name.removesuffix("_text"))
        found = {name: getattr(rows, name) for name in ("by_seat", "place", "shover", "is_call")}
        found |= {f"{name}_count": rows.count_in(name) for name in ("seat", "all_in")}
        found |= {"first_in": rows.by_blinds, "two_blinds": "BB" in rows.names, "seated": rows.players}
        found |= {
            "read_is_example": self._is_example("call", "calls"),
            "range_is_example": self._is_example("range", "range"),
        }
        return expected | singles(self.checks | found, "shove_") | {"seat_titles": list(rows.names)}

    def _chip_checks(self) -> dict[str, Any]:
        chips = {name: self.cells[name][0] for name in (*WAGERS, "villain_stack")} | {"equity": 0}
        covers = self.rows.is_call and not self.rows.by_blinds and chips["bet"] is None
        if not is_number(chips["bet"]):
            chips["bet"] = amount(chips["villain_in"]) if covers else "?"
        anted = self.rows.anted
        found = {"total": chips["bet"], "anted": anted, "dead": amount(chips["pot"]) + anted}
        if self.rows.by_blinds:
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
        held, called, bounds = self.ranges[-1], self.calls[-1], self.rows.bound_faults()
        is_bounded = not any(bounds.values()) and not chips["check_amounts"]
        table = self.rows.table_faults() if is_bounded else bounds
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
        faults["no_range"] = self.has_range[-1] and max(held.hand_weights) <= 0
        faults["auto_range"] = any(self._odd_auto)

        seat = self.rows.at_fault(problems.first(table) == "wager_above") if is_bounded else 0
        bad = next((place for place, side in enumerate(self.players) if side.quote), len(self.players))
        kind, which = divmod(bad, len(PLAYER_CALLS))
        key = problems.first(faults | {"hand": self.hand is None})
        quotes = {"range": held.quote, "calls": called.quote}
        quotes["player"] = "".join(side.quote for side in self.players[bad : bad + 1])
        text = problems.text(key)
        row = which + 1 if key == "player_entry" else seat
        who = self.rows.labels[max(0, row - 1)]
        of_the_table = text.format(who=who, cell="Holds" if kind else "Calls with", **quotes)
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
                "hand_plain": plain_hand(as_text(self._values["shove_hand"][0])),
                "hand_row": 0 if self.hand is None else self.hand + 1,
                "bad_player": bad + 1,
                "bad_seat": seat,
                "bad_row": row,
                "prizes": any(amount(prize) > 0 for prize in cells["payouts"]),
                "loss_weight": cells["bubble_factor"][0] if is_number(cells["bubble_factor"][0]) else 1,
            }
        )
