"""What `study` finds for a hand. EVs are in its chips, against folding now."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.betting import Betting
from foldequity.core.choice import Action, Choice, bet_action, folds_help
from foldequity.core.problems import Number
from foldequity.core.results import Results
from foldequity.core.spot import SoundSpot
from foldequity.core.stakes import Stakes
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import RangeOdds
from foldequity.pool.going_on import ByClass, Narrowing, Street
from foldequity.study.inputs import HandInputs
from foldequity.study.street import Reply
from foldequity.study.trust import ReadBet


class Figures(NamedTuple):
    """The shares that a spot needs. A call has only an equity."""

    folds: Number | None = None
    equity: Number | None = None
    passive_equity: Number | None = None

    def given(self) -> dict[str, Number]:
        return {name: share for name, share in self._asdict().items() if share is not None}

    def besides(self, typed: Collection[str]) -> dict[str, Number]:
        """The figures that inputs with these names leave to the cards. Outs stand for an equity."""
        return {
            name: share
            for name, share in self.given().items()
            if name not in typed and not (name == "equity" and "outs" in typed)
        }


class Callers(NamedTuple):
    """Who calls one size."""

    typical: ByClass | None  # the share of each class, if the calls are typical
    weights: Weights
    odds: RangeOdds
    figures: Figures
    no_figure: str | None  # why typical gives no calls, so that the rest means nothing


@dataclass(frozen=True, kw_only=True)
class Priced:
    """One size, or the call, with what it makes."""

    callers: Callers
    at_showdown: SoundSpot  # with the figures of the cards, or the player's own
    won: Figures  # the share of the pot that each of the cards' equities wins, once later bets count
    spot: SoundSpot  # with those shares in place of the equities
    results: Results
    bet: ReadBet
    pots: float  # its size
    line: str  # which the bet is taken to be

    @property
    def stakes(self) -> Stakes:
        return self.bet.stakes

    @property
    def is_judged(self) -> bool:
        """Whether it is a bet, and has figures."""
        return not self.spot.faces_all_in and not self.callers.no_figure

    @property
    def is_called(self) -> bool:
        return self.callers.odds.equity is not None

    @property
    def ev(self) -> Number:
        return self.results.ev or 0

    @property
    def margin(self) -> float:
        """Its gain over the best action that is no bet."""
        return float(self.ev - max(self.results.ev_passive, 0))

    @property
    def folds_needed(self) -> Number | None:
        """To be the best action. None if nobody calls, or if even a fold makes less than a check."""
        to_beat = max(self.results.ev_passive, 0)
        if not self.is_called or not folds_help(self.stakes, to_beat):
            return None
        return self.stakes.folds_needed(self.results.equity, to_beat)

    @property
    def action(self) -> Action:
        return bet_action(self.spot, self.results)._replace(
            then=self.bet.raised.answer if self.bet.raised else ""
        )


@dataclass(frozen=True, kw_only=True)
class Advice:
    """The actions side by side."""

    betting: Betting
    sizes: tuple[Priced, ...]
    ranked: tuple[Priced, ...]  # the sizes that are set against the other actions
    best: int  # the place of the best size
    actions: tuple[Action, ...]  # a fold if hero owes chips, a check or call, and those sizes
    passive: Action  # the check or call
    his_bet: Reply | None  # after a check
    choice: Choice | None  # None if typical reaches no size
    must_keep: (
        Number | None
    )  # of its equity. If there is one, the check or call cannot be ranked against the all-in

    @property
    def lead(self) -> Priced:
        return self.sizes[self.best]

    @property
    def advised(self) -> tuple[Action, ...]:
        """The best action, and those that may be as good."""
        if not self.choice:
            return ()
        if self.must_keep is None:
            return self.choice.best, *self.choice.close
        sure = (
            self.actions[0]
            if self.betting.owes and self.lead.ev <= self.lead.stakes.tie
            else self.actions[self.lead_place]
        )
        return (sure, self.passive) if self.is_open else (sure,)

    @property
    def is_open(self) -> bool:
        """Whether the best action depends on how much of its equity a check or call keeps."""
        return self.must_keep is not None and self.must_keep <= 1

    @property
    def lead_place(self) -> int:
        """Of the best size, among the actions."""
        return len(self.actions) - len(self.ranked) + [size is self.lead for size in self.ranked].index(True)


@dataclass(frozen=True, kw_only=True)
class HandStudy:
    inputs: HandInputs
    as_typed: Weights  # villain's range before any card is taken out
    narrowed: Sequence[Narrowing]  # for the flop, the turn, and this street
    weights: Weights  # of his live combos, now
    equities: Mapping[Combo, float]  # hero's, against each of those
    callers: tuple[Callers, ...]  # of each size
    advice: Advice | None  # None unless the chips are sound

    @property
    def combos(self) -> float:
        return self.callers[0].odds.range_combos

    @property
    def equity(self) -> float:
        """Against the whole range."""
        return self.callers[0].odds.passive_equity

    @property
    def street(self) -> Street:
        return self.narrowed[-1].street

    @property
    def lacks_bets_with(self) -> bool:
        """Villain has a wager, and nothing says with what. His whole range would flatter hero."""
        return self.inputs.has_wager and self.narrowed[-1].said is None

    @property
    def bets_whole_range(self) -> bool:
        before = fsum(self.inputs.deal.live(self.street.weights).values())
        return self.inputs.has_wager and not self.lacks_bets_with and not exceeds(before, self.combos)
