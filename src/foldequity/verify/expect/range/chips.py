"""The chips that the Range tab uses: its own, or those of an open hand."""

from typing import Any

from foldequity.core.inputs import CHIPS, OWN_CHIPS
from foldequity.core.problems import faces_all_in, faults_of, is_number
from foldequity.core.stacks import behind, with_one_stack, within_stack
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.expect import part
from foldequity.verify.expect.spots import bet_reading, checks_of, in_chips

TYPED = {name: f"range_typed_{name}" for name in OWN_CHIPS} | {"hero_stack": "range_hero_stack"}


class Chips:
    def __init__(self, values: Values, is_open: bool = False, is_tried: bool = False) -> None:
        """`is_tried` says that the bet of an open hand is one that was typed on Range."""
        self._is_tried = is_tried
        self._is_open, self._own = is_open, {name: values[cell][0] for name, cell in TYPED.items()}
        typed = {name: values[name][0] for name in (*CHIPS, "in_position")} | {"hero_stack": None}
        typed |= self._own
        self.given: dict[str, Any] = {name: "?" if part.is_error(own) else own for name, own in typed.items()}
        self.with_one_stack = with_one_stack(self.given)
        self.spot = within_stack(in_chips(self.with_one_stack))
        self.checks = checks_of(self.spot | {"equity": 0})
        self.is_sound, self.is_call = not self.checks["check_chips"], faces_all_in(self.spot)
        self.is_all_in = faces_all_in({"villain_stack": behind(self.given)})

    @property
    def problem(self) -> str:
        words: str = self.checks["status"]
        fault = TODAY.problems["spot"].first(faults_of(self.spot | {"equity": 0})[1])
        if not fault:
            return ""
        if self._is_open and not self._is_tried:
            return TODAY.say("on_hands", problem=words)
        if fault in set(CHIPS) - set(OWN_CHIPS):
            return TODAY.say("on_the_calculator", problem=words)
        return TODAY.say("needs_chips") if fault in ("pot", "bet") and self.given[fault] is None else words

    def workings(self) -> Values:
        found = self.checks | bet_reading(self.with_one_stack)
        found |= {"faces_all_in": self.is_call, "chip_problem": self.problem}
        found["bet_used"] = self.spot["bet"] if is_number(self.spot["bet"]) else found["bet_chips"]
        cells = {f"given_{name}": own for name, own in self.given.items()}
        cells |= {"behind": behind(self.given), "spot_stack": self.spot["villain_stack"]}
        found |= {name: "" if own is None else own for name, own in cells.items()}
        for name in CHIPS:
            blank = "" if name.startswith(("rake_", "villain_stack")) else 0
            used = blank if self.spot[name] is None else self.spot[name]
            found[name] = DASH if self.checks["check_amounts"] else used
        del found["status"]
        return singles(found, "range_")
