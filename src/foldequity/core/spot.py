"""One spot: heads-up, with no betting after a call."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from foldequity.core.problems import Number, Problem, first_problem, is_number, word


class SpotError(ValueError):
    """The inputs are not a spot. `field` names the input to mend, and `reason` says how."""

    def __init__(self, problem: Problem, value: object) -> None:
        self.field, self.reason = problem
        shown = "blank" if value is None else f"{float(value):g}" if is_number(value) else repr(value)
        super().__init__(f"{self.field} is {shown}. {self.reason}")


@dataclass(frozen=True, kw_only=True)
class Spot:
    """The inputs. Amounts are in any one unit; shares run from 0 to 1.

    Attributes:
        pot: Chips in the middle before this street's bets, antes and dead money included.
        villain_in: Villain's wager so far on this street.
        hero_in: Hero's wager so far on this street.
        bet: Hero's total wager on this street after acting ("raise to").
        villain_stack: Chips villain has behind; None if villain covers the bet.
        equity: Hero's share of the pot when called, ties counted half.
        outs: With `street` ("flop" or "turn") and `game`, stands in for `equity` when that is None.
        folds: How often villain folds; None for thresholds only.
        passive_equity: The share hero realises by checking or calling. None means `equity`,
            or one card's worth of `outs`.
        rake: Share of the matched pot taken from the winner, at most 0.25.
        rake_cap: The most rake taken, in chips; None for no cap.
        rake_on_fold: Whether a pot won without a call is raked.
        game: "holdem" or "short-deck".

    Raises:
        SpotError: If the inputs are not a spot.
    """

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

    def __post_init__(self) -> None:
        if not isinstance(self.rake_on_fold, bool):
            raise SpotError(Problem("rake_on_fold", "Give True or False."), self.rake_on_fold)
        cells = cells_of(self)
        if problem := first_problem(cells):
            raise SpotError(problem, cells[problem.field])


INPUTS = tuple(field.name for field in fields(Spot))


def cells_of(spot: Spot) -> dict[str, Any]:
    """The spot as a sheet holds it."""
    return vars(spot) | {"rake_on_fold": "yes" if spot.rake_on_fold else "no"}


def spot_of(cells: Mapping[str, Any]) -> Spot:
    """The spot that a sheet's cells describe; a blank or absent cell takes its default."""
    if problem := first_problem(cells):
        raise SpotError(problem, cells.get(problem.field))
    given: dict[str, Any] = {name: word(cells[name]) for name in INPUTS if cells.get(name) is not None}
    given["rake_on_fold"] = given.get("rake_on_fold") != "no"
    return Spot(**given)
