"""The chips that the Range tab uses: its own, or those of an open hand."""

from typing import Any

from foldequity.core.hand_fields import CHIP_CELLS
from foldequity.core.inputs import CHIPS, OWN_CHIPS
from foldequity.core.problems import faces_all_in
from foldequity.core.stacks import behind, with_one_stack, within_stack
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.verify.expect import part
from foldequity.verify.expect.spots import fault_of, in_chips


class TypedChips:
    def __init__(self, values: Values, is_open: bool = False, is_tried: bool = False) -> None:
        """`is_tried` says that the bet of an open hand is one that was typed on Range."""
        self._is_from_hands = is_open and not is_tried
        typed = {name: values[name][0] for name in CHIPS}
        typed |= {name: values[cell][0] for name, cell in CHIP_CELLS.items()}
        self.given: dict[str, Any] = {
            name: "?" if part.is_error(cell) else cell for name, cell in typed.items()
        }
        self._with_one_stack = with_one_stack(self.given)
        self.spot = within_stack(in_chips(self._with_one_stack))
        self._fault = fault_of(self.spot | {"equity": 0})
        self.is_sound, self.is_call = not self._fault, faces_all_in(self.spot)
        self.is_all_in = faces_all_in({"villain_stack": behind(self.given)})

    @property
    def problem(self) -> str:
        fault, words = self._fault, TODAY.problems["spot"].text(self._fault)
        if not fault:
            return ""
        if self._is_from_hands:
            return TODAY.say("on_hands", problem=words)
        if fault in set(CHIPS) - set(OWN_CHIPS):
            return TODAY.say("on_the_calculator", problem=words)
        is_blank = fault in ("pot", "bet") and self.given[fault] is None
        return TODAY.say("needs_chips") if is_blank else words

    def in_chips(self, bet: Any) -> Any:
        """A size as it was typed. It is no number if it cannot be read."""
        return in_chips(self._with_one_stack | {"bet": "?" if part.is_error(bet) else bet})["bet"]
