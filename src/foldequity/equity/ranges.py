"""Folds and equity from hero's hand and villain's two ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum

from foldequity.equity.cards import Combo, Rules, all_combos, card_name, read_cards
from foldequity.equity.notation import Weights
from foldequity.errors import InputError, quoted


@dataclass(frozen=True)
class Deal:
    """The cards that hero can see."""

    hero: Combo
    board: tuple[int, ...]
    rules: Rules

    def live_combos(self) -> list[Combo]:
        dead = {*self.hero, *self.board}
        return [combo for combo in all_combos(self.rules) if dead.isdisjoint(combo)]

    def equities(self, combos: Sequence[Combo]) -> dict[Combo, float]:
        """Hero's exact equity against each of these live combos."""
        from foldequity.equity.postflop import postflop_equities
        from foldequity.equity.preflop import preflop_equities

        if self.board:
            shares = postflop_equities(self.hero, self.board, combos, self.rules)
        else:
            shares = preflop_equities(self.hero, combos, self.rules)
        return dict(zip(combos, shares.tolist(), strict=True))


@dataclass(frozen=True, kw_only=True)
class RangeOdds:
    """What the ranges give. Combos are weighted, and counted after card removal.

    Attributes:
        folds: The share of villain's range that does not call.
        equity: Hero's equity against the callers; None if nobody calls.
        passive_equity: Hero's equity against the whole range.
        range_combos: Combos in villain's range.
        call_combos: Combos that call.
    """

    folds: float
    equity: float | None
    passive_equity: float
    range_combos: float
    call_combos: float


def read_hero(text: str, rules: Rules) -> Combo:
    cards = read_cards(text, rules)
    if len(cards) != 2:
        raise InputError(f"{quoted(text)} is not two cards. Write your hand with suits, like AhKh.")
    return max(cards), min(cards)


def read_board(text: str, hero: Combo, rules: Rules) -> tuple[int, ...]:
    board = read_cards(text, rules)
    if len(board) not in (0, 3, 4, 5):
        count = "1 card" if len(board) == 1 else f"{len(board)} cards"
        raise InputError(f"{quoted(text)} has {count}. A board has 3, 4 or 5; leave it out for preflop.")
    for card in hero:
        if card in board:
            raise InputError(f"{card_name(card)} is used twice: in your hand and on the board. Change one.")
    return board


def odds_of(equities: Mapping[Combo, float], weights: Weights, calls: Weights) -> RangeOdds | None:
    """Weigh the live combos, which are the keys of `equities`. None if the range holds none of them."""
    held = [
        (weight, calls.get(combo, 0.0), equities[combo])
        for combo, weight in weights.items()
        if combo in equities
    ]
    # A combo cannot call more often than it is there.
    callers = [(min(weight, call), equity) for weight, call, equity in held]
    range_combos, call_combos = fsum(weight for weight, _, _ in held), fsum(weight for weight, _ in callers)
    if not range_combos:
        return None
    return RangeOdds(
        folds=1 - call_combos / range_combos,
        equity=min(1.0, fsum(w * equity for w, equity in callers) / call_combos) if call_combos else None,
        passive_equity=min(1.0, fsum(weight * equity for weight, _, equity in held) / range_combos),
        range_combos=range_combos,
        call_combos=call_combos,
    )
