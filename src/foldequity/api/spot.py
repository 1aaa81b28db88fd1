"""The public spot, which checks its inputs."""

from dataclasses import dataclass

from foldequity.core.problems import is_number
from foldequity.core.spot import SoundSpot, cells_of
from foldequity.formats.problems import Problem, first_problem


class SpotError(ValueError):
    """The inputs are not a spot. `field` names the input to mend, and `reason` says how."""

    def __init__(self, problem: Problem, value: object) -> None:
        self.field, self.reason = problem
        shown = "blank" if value is None else f"{float(value):g}" if is_number(value) else repr(value)
        super().__init__(f"{self.field} is {shown}. {self.reason}")


@dataclass(frozen=True, kw_only=True)
class Spot(SoundSpot):
    """The inputs. Amounts are in any one unit; shares run from 0 to 1.

    Attributes:
        pot: Chips in the middle before this street's bets, antes and dead money included.
        villain_in: Villain's wager so far on this street.
        hero_in: Hero's wager so far on this street.
        bet: Hero's total wager on this street after acting ("raise to"). Against an all-in, the most
            that hero can put in; None covers it.
        villain_stack: Chips villain has behind; None if villain covers the bet, and 0 if villain is all in.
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

    def __post_init__(self) -> None:
        if not isinstance(self.rake_on_fold, bool):
            raise SpotError(Problem("rake_on_fold", "Give True or False."), self.rake_on_fold)
        if self.folds is not None and not is_number(self.folds):
            raise SpotError(Problem("folds", "Give a number from 0 to 1, or None."), self.folds)
        cells = cells_of(self)
        if problem := first_problem(cells):
            raise SpotError(problem, cells[problem.field])
