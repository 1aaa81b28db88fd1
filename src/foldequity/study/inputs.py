"""Everything that decides the advice for one hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.problems import Cells, Number, faces_all_in, faults_of, is_number, word
from foldequity.core.stacks import amount, as_spot, behind
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Named
from foldequity.equity.ranges import Deal, Shares
from foldequity.pool.going_on import BET, RAISED, Did, Said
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
        """What narrows villain's range: each street that has passed, and his wager now."""
        cards = len(self.deal.board)
        wager = wager_said(self.bets_with, self.calls is None, vars(self.chips)) if self.has_wager else None
        return self.flop if cards > 3 else None, self.turn if cards > 4 else None, wager


def wager_said(bets_with: Said, calls_are_typical: bool, chips: Cells) -> Said:
    """What villain's wager says of his hand; None if nothing does.

    With typical calls, a blank Bets with is typical too. But typical does not reach a huge bet.
    """
    if not isinstance(bets_with, Did) and (bets_with is not None or not calls_are_typical):
        return bets_with
    return None if is_unmeasured_wager(chips) else Did(RAISED if amount(chips, "hero_in") > 0 else BET)


def position_of(cells: Cells) -> bool | None:
    return {"yes": True, "no": False}.get(str(word(cells.get("in_position"))))
