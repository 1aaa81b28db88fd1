"""One spot: heads-up, with no betting after a call."""

from dataclasses import dataclass
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import Cells, Number, typical_line, word


@dataclass(frozen=True, kw_only=True)
class SoundSpot:
    """Inputs that are taken to have no fault. The public `Spot` checks them, and describes each."""

    pot: Number
    villain_in: Number = 0
    hero_in: Number = 0
    bet: Number | None = None
    villain_stack: Number | None = None
    equity: Number | None = None
    outs: int | None = None
    street: str | None = None
    folds: Number | None = None
    passive_equity: Number | None = None
    rake: Number = 0
    rake_cap: Number | None = None
    rake_on_fold: bool = True
    game: str = "holdem"

    @property
    def faces_all_in(self) -> bool:
        """Then villain cannot fold, and the choice is to call or fold."""
        return self.villain_stack == 0

    @property
    def wager(self) -> Number:
        """Hero's bet. Against an all-in, one that is left out covers it."""
        return self.villain_in if self.bet is None else self.bet

    @property
    def passive_action(self) -> str:
        return "call" if exceeds(self.villain_in or 0, self.hero_in or 0) else "check"

    @property
    def left(self) -> Number | None:
        """Villain's stack once he has called the bet; None is deep."""
        if self.villain_stack is None:
            return None
        return 0 if self.bet_kind == "all_in" else self.villain_in + self.villain_stack - self.wager

    @property
    def bet_kind(self) -> str:
        """What a player would call the bet: "bet", "raise" or "all_in"."""
        if self.villain_stack is not None and not exceeds(self.villain_in + self.villain_stack, self.wager):
            return "all_in"
        return "raise" if self.villain_in else "bet"


def cells_of(spot: SoundSpot) -> dict[str, Any]:
    """The spot as a sheet holds it."""
    return vars(spot) | {"rake_on_fold": "yes" if spot.rake_on_fold else "no"}


def spot_of(cells: Cells) -> SoundSpot:
    """The spot that sound cells describe; a blank or absent cell takes its default.

    Typical folds are left out, for `pool.typical` to look up.
    """
    given: dict[str, Any] = {name: word(cells[name]) for name in INPUTS if cells.get(name) is not None}
    given["rake_on_fold"] = given.get("rake_on_fold") != "no"
    if typical_line(given.get("folds")):
        del given["folds"]
    return SoundSpot(**given)
