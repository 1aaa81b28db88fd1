"""Folds and equity from hero's hand and villain's two ranges."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum

from foldequity.common.errors import InputError, quoted
from foldequity.equity.cards import RANKS, Combo, Rules, all_combos, card_name, read_cards
from foldequity.equity.notation import Named, Weights
from foldequity.equity.strength import strengths_on

Shares = Mapping[str, float]  # by strength


@dataclass(frozen=True)
class Deal:
    """The cards that hero can see."""

    hero: Combo
    board: tuple[int, ...]
    rules: Rules

    def live_combos(self) -> list[Combo]:
        dead = {*self.hero, *self.board}
        return [combo for combo in all_combos(self.rules) if dead.isdisjoint(combo)]

    @property
    def strengths(self) -> Mapping[Combo, tuple[str, ...]]:
        """Of each combo that the board leaves, hero's included. Empty before the flop."""
        return strengths_by_combo(self.board, self.rules)

    def share(self, combo: Combo, shares: Shares) -> float:
        """The largest among the combo's strengths."""
        strengths = self.strengths.get(combo, ()) if shares else ()
        return max((shares.get(name, 0.0) for name in strengths), default=0.0)

    def as_typed(self, held: Named, overrides: Mapping[Combo, float | None] = {}) -> Weights:
        """The range before any card is taken out, with its strengths judged on this board."""
        if not held.last_entry and not overrides:  # as for a seat's range
            return {combo: held.weights[combo] for combo in all_combos(self.rules) if held.weights.get(combo)}
        strengths, weights = self.strengths, {}
        for combo in all_combos(self.rules):
            override = overrides.get(combo)
            weights[combo] = held.weight_of(combo, strengths.get(combo, ())) if override is None else override
        return {combo: weight for combo, weight in weights.items() if weight}

    def live(self, weights: Weights) -> Weights:
        dead = {*self.hero, *self.board}
        return {combo: weight for combo, weight in weights.items() if weight and dead.isdisjoint(combo)}

    def callers(
        self,
        typed: Weights,
        left: Weights,
        calls: Named,
        shares: Shares,
    ) -> Weights:
        """Each combo calls by the larger of what `calls` and `shares` give it.

        Calls are weights in the range as it was `typed`, and shrink as that has, to what is `left`.
        """
        calling, strengths = {}, self.strengths
        for combo, weight in left.items():
            by_text = calls.weight_of(combo, strengths.get(combo, ()), typed[combo])
            call = max(by_text, typed[combo] * self.share(combo, shares))
            calling[combo] = weight * min(1.0, call / typed[combo])
        return calling

    def next_cards(self, calls: Weights) -> dict[int, float]:
        """Hero's equity against these weights once each unseen card is dealt. Empty unless one is to come."""
        from foldequity.equity.postflop import next_card_equities

        callers = {combo: weight for combo, weight in calls.items() if weight}
        has_next = callers and len(self.board) in (3, 4)
        return next_card_equities(self.hero, self.board, callers, self.rules) if has_next else {}

    def equities(self, combos: Sequence[Combo]) -> dict[Combo, float]:
        """Hero's exact equity against each of these live combos."""
        from foldequity.equity.postflop import postflop_equities
        from foldequity.equity.preflop import preflop_equities

        if self.board:
            shares = postflop_equities(self.hero, self.board, combos, self.rules)
        else:
            shares = preflop_equities(self.hero, combos, self.rules)
        return dict(zip(combos, shares.tolist(), strict=True))


@lru_cache(maxsize=8)
def strengths_by_combo(board: tuple[int, ...], rules: Rules) -> dict[Combo, tuple[str, ...]]:
    of, seen = strengths_on(board, rules), set(board)
    return {combo: of(combo) for combo in all_combos(rules) if board and seen.isdisjoint(combo)}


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


def with_suits(text: str) -> str | None:
    """Cards for a hand such as K9o, AKs or 77. Before the flop, any suits of that shape will do."""
    hand = re.sub(r"\s", "", text).upper().replace("10", "T")
    if not re.fullmatch(rf"([{RANKS}])(\1|(?!\1)[{RANKS}][SO])", hand):
        return None
    return f"{hand[0]}s{hand[1]}{'s' if hand[2:] == 'S' else 'h'}"


def read_hero(text: str, rules: Rules) -> Combo:
    cards = read_cards(with_suits(text) or text, rules)
    if len(cards) != 2:
        raise InputError(f"{quoted(text)} is not two cards. Write your hand with suits, like AhKh.")
    return max(cards), min(cards)


def read_board(text: str, hero: Sequence[int], rules: Rules) -> tuple[int, ...]:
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
