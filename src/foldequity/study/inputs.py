"""Everything that decides the advice for one hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.lines import AGGRESSORS
from foldequity.core.problems import Cells, Number, faces_all_in, faults_of, is_number, word
from foldequity.core.stacks import amount, as_spot, behind, wager_faced
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Named
from foldequity.equity.ranges import Deal, Shares
from foldequity.pool.going_on import BET, CHECKED, RAISED, Did, Said
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import is_unmeasured_wager

Overrides = Mapping[Combo, float | None]  # a weight for single combos; None leaves one as it is
_AMOUNTS = ("pot", "villain_in", "hero_in", "villain_stack", "hero_stack", "rake", "rake_cap")


@dataclass(frozen=True, kw_only=True)
class Chips:
    """The amounts before hero acts. A stack is what is behind, and None covers the other."""

    pot: Number | None = None
    villain_in: Number = 0
    hero_in: Number = 0
    villain_stack: Number | None = None
    hero_stack: Number | None = None
    rake: Number = 0
    rake_cap: Number | None = None
    rake_on_fold: str = "yes"
    are_sound: bool = False  # with the bets. If not, the range is weighed, but no action is

    @classmethod
    def of(cls, cells: Cells) -> "Chips":
        """From a spot's cells, which may hold anything. The bet among them is in chips."""
        spot = {"pot": None} | as_spot(cells) | {"equity": 0, "folds": None, "passive_equity": None}
        return cls(
            **{name: cells[name] for name in _AMOUNTS if is_number(cells.get(name))},
            rake_on_fold="no" if word(cells.get("rake_on_fold")) == "no" else "yes",
            are_sound=not faults_of(spot)[0],
        )

    @property
    def behind(self) -> Number | None:
        """The smaller stack once the wagers are level. None is deep."""
        stack: Number | None = behind(vars(self))
        return stack

    @property
    def owes(self) -> bool:
        return exceeds(self.villain_in, self.hero_in)

    def with_bet(self, bet: Number | None) -> dict[str, Any]:
        """The cells of a spot, which has only one stack."""
        return as_spot(vars(self) | {"bet": bet})


@dataclass(frozen=True, kw_only=True)
class Size:
    """A bet to weigh, and what calls it besides the hand's `calls`."""

    bet: Number | None = None  # hero's whole wager, in chips. None weighs a call against a fold
    shares: Shares = field(default_factory=dict)
    matrix: Named | None = None  # in place of those calls and shares
    overrides: Overrides = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class OwnFigures:
    """What a player types in place of the figures that the cards give."""

    folds: Number | None = None
    equity: Number | None = None
    outs: int | None = None
    street: str | None = None
    passive_equity: Number | None = None


@dataclass(frozen=True, kw_only=True)
class HandInputs:
    deal: Deal
    held: Named
    overrides: Overrides = field(default_factory=dict)
    calls: Named | None  # None is typical
    flop: Said = None
    turn: Said = None
    bets_with: Said = None  # any `Did` is typical
    in_position: bool | None = None
    raiser: str | None = None  # before the flop. None goes by the name of villain's seat
    chips: Chips
    sizes: tuple[Size, ...]
    own: OwnFigures = OwnFigures()
    table: FoldTable | None = None  # of typical folds

    @property
    def has_wager(self) -> bool:
        """Whether villain has bet or raised on this street, after the flop."""
        return bool(self.deal.board) and self.chips.villain_in > 0

    @property
    def is_call(self) -> bool:
        """Whether hero only weighs a call against a fold."""
        return faces_all_in(self.chips.with_bet(self.sizes[0].bet))

    @property
    def line(self) -> tuple[Said, Said, Said]:
        """What narrows villain's range: each street that has passed, and what he has done on this one.

        With typical calls, a street of which nothing is said was checked.
        """
        cards, is_typical = len(self.deal.board), self.calls is None
        unsaid = Did(CHECKED) if is_typical else None
        flop, turn = (unsaid if said is None else said for said in (self.flop, self.turn))
        now: Said = unsaid if cards and self.in_position else None
        if self.has_wager:
            now = wager_said(self.bets_with, is_typical, vars(self.chips))
        return flop if cards > 3 else None, turn if cards > 4 else None, now


def wager_said(bets_with: Said, calls_are_typical: bool, chips: Cells) -> Said:
    """What villain's wager says of his hand; None if nothing does.

    With typical calls, a blank Bets with is typical too. But typical does not reach a huge bet.
    """
    if not isinstance(bets_with, Did) and (bets_with is not None or not calls_are_typical):
        return bets_with
    if is_unmeasured_wager(chips):
        return None
    pot, own = amount(chips, "pot"), amount(chips, "hero_in")
    size = float((own if own > 0 else wager_faced(chips)) / pot) if pot > 0 else None
    return Did(RAISED if own > 0 else BET, size)


def position_of(cells: Cells) -> bool | None:
    return {"yes": True, "no": False}.get(str(word(cells.get("in_position"))))


def raiser_in(cells: Cells) -> str | None:
    return next((who for who in AGGRESSORS if who == word(cells.get("raiser"))), None)
