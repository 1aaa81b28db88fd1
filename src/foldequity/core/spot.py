"""One spot: heads-up, with no betting after a call."""

from dataclasses import dataclass
from typing import Any

from foldequity.core.inputs import INPUTS
from foldequity.core.problems import Cells, Number, word


@dataclass(frozen=True, kw_only=True)
class SoundSpot:
    """Inputs that are taken to have no fault. The public `Spot` checks them, and describes each."""

    pot: Number
    villain_in: Number = 0
    hero_in: Number = 0
    bet: Number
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
    def passive_action(self) -> str:
        return "check" if (self.hero_in or 0) == (self.villain_in or 0) else "call"


def cells_of(spot: SoundSpot) -> dict[str, Any]:
    """The spot as a sheet holds it."""
    return vars(spot) | {"rake_on_fold": "yes" if spot.rake_on_fold else "no"}


def spot_of(cells: Cells) -> SoundSpot:
    """The spot that sound cells describe; a blank or absent cell takes its default."""
    given: dict[str, Any] = {name: word(cells[name]) for name in INPUTS if cells.get(name) is not None}
    given["rake_on_fold"] = given.get("rake_on_fold") != "no"
    return SoundSpot(**given)
