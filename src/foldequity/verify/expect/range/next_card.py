"""The next card's workings, from dealing every runout to every combo."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from foldequity.document.theme import DASH
from foldequity.equity import scoring
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Weights
from foldequity.equity.scoring import Floats
from foldequity.formats.book import Values
from foldequity.verify.compare import ANY, in_pot
from foldequity.verify.expect.range.cards import Cards
from foldequity.verify.expect.range.runouts import SUITED, Layer, Showdowns, in_layer, layers_of
from foldequity.verify.expect.range.scores import holding_combos, rank_sets

_SLOTS, _ENDS = ("turn", "river"), ("high", "low")
_SUITED_ENDS = tuple(product((False, True), repeat=2))  # of a rank pair's four holdings: high card, low card


class _Kinds:
    """Hero's net wins against each combo, after any one card of a kind, by the runout's ranks.

    With a layer, they are what suits change in them.
    """

    def __init__(self, cards: Cards, showdowns: Showdowns, layer: Layer | None) -> None:
        assert cards.deal
        rules, board = cards.rules, cards.deal.board
        self.has_layer = layer is not None
        rows = in_layer(showdowns, layer) if layer else np.arange(len(showdowns.runouts))
        ranks, count = showdowns.ranks[rows], len(rank_sets(rules, 2))
        results = np.sign(showdowns.plain[rows, :1] - showdowns.plain[rows, 1:])
        if layer:
            results = np.sign(showdowns.true[rows, :1] - showdowns.true[rows, 1:]) - results
        places = scoring.tables(rules).pair_index[ranks[:, 0], ranks[:, 1]]
        totals = (np.eye(count)[places].T * showdowns.shares[rows]) @ (results * showdowns.live[rows])

        self.key_of = {
            card: card // 4 - rules.lowest_rank + 1 + SUITED * bool(layer and card % 4 == layer.suit)
            for card in rules.deck
        }
        unseen = [self.key_of[card] for card in rules.deck if card not in (*cards.deal.hero, *board)]
        self.held = np.array([[self.key_of[card] for card in combo] for combo in showdowns.combos])
        self.keys, self.nets = np.zeros((2, count), int), np.zeros((2, *totals.shape))
        for slot in range(len(board) - 3, 2):
            self.keys[slot, places] = [self.key_of[card] for card in showdowns.runouts[rows, slot].tolist()]
            of_kind = np.array([unseen.count(key) for key in self.keys[slot].tolist()])
            free = of_kind[:, None] - (self.keys[slot][:, None, None] == self.held).sum(axis=2)
            self.nets[slot] = totals / np.maximum(free, 1)

    def after_held(self, end: int) -> Floats:
        """For each combo: after a card of the same kind as its high or its low one."""
        found: Floats = (self.nets * (self.keys[:, :, None] == self.held[:, end])).sum(axis=(0, 1))
        return found

    def by_holding(self, examples: Sequence[int | None], end: int) -> list[Any]:
        """The same for each holding, given the place of a combo that has it, if one does."""
        after, other_end = [self.after_held(0), self.after_held(1)], 1 - end
        nets: list[Any] = []
        for holding, combo in enumerate(examples):
            if combo is None:
                nets.append(ANY)
                continue
            is_suited = self.has_layer and _SUITED_ENDS[holding % 4][end]
            # A pair's example may have its suited card at either end.
            swapped = (self.held[combo, end] > SUITED) != is_suited
            nets.append(float(after[other_end if swapped else end][combo]))
        return nets


class NextCard:
    def __init__(self, cards: Cards, is_on: bool) -> None:
        self.cards, self.is_on = cards, is_on
        self._deal = deal = cards.deal if is_on else None
        self._showdowns = cards.showdowns if deal and len(deal.board) in (3, 4) else None
        self._layers = layers_of(deal if deal and deal.board else None)
        self._live = self._showdowns.combos if self._showdowns else []
        self._kinds: dict[int, _Kinds] = {}  # by layer, with 0 for ranks alone
        if deal and self._showdowns:
            suits = [card % 4 for card in deal.board]
            for number, layer in enumerate((None, *self._layers)):
                if not layer or (
                    layer.on_board(deal) > 2 and all((suit == layer.suit) == layer.turn for suit in suits[3:])
                ):
                    self._kinds[number] = _Kinds(cards, self._showdowns, layer)
        self._after = [
            sum((kinds.after_held(end) for kinds in self._kinds.values()), np.zeros(len(self._live)))
            for end in (0, 1)
        ]

    def of_the_cards(self, combos: Sequence[Combo]) -> Values:
        """What does not depend on the read. `combos` are in the order of the Combos tab."""
        rules, places = self.cards.rules, {combo: place for place, combo in enumerate(self._live)}
        expected: Values = {"next_card_runs": [bool(self._live)]}
        for end, name in enumerate(_ENDS):
            expected[f"combo_after_{name}"] = [
                self._after[end][places[c]] if c in places else 0 for c in combos
            ]
            for number, layer in enumerate((None, *self._layers)):
                holdings = holding_combos(self._live, layer.suit if layer else -1, rules)
                examples = holdings if layer else holdings[::4]  # a rank pair has four holdings
                kinds = self._kinds.get(number)
                columns = [places[combo] if combo else None for combo in examples]
                nets = kinds.by_holding(columns, end) if kinds else [0] * len(examples)
                expected[f"blocker_layer{number}_{name}" if layer else f"blocker_like_{name}"] = nets
        return expected

    def of_the_read(self, calls: Weights) -> Values:
        rules, deal = self.cards.rules, self._deal
        weights = np.array([calls.get(combo, 0.0) for combo in self._live])
        by_suits = np.array([calls.get(combo, 0.0) for combo in self._by_suits()]).reshape(-1, 16)
        expected: Values = {"callers_all": (by_suits.sum(axis=1) * bool(self._live)).tolist()}
        totals = np.zeros(52)
        for number, layer in enumerate((None, *self._layers)):
            kinds, width = self._kinds.get(number), 4 if layer else 1
            nets, callers = np.zeros((2, len(by_suits), width)), np.zeros((len(by_suits), width))
            if kinds:
                groups = np.eye(width)[(kinds.held > SUITED) @ [2, 1]] * weights[:, None]
                nets = kinds.nets @ groups
                suited = np.array(
                    [
                        2 * (high == layer.suit) + (low == layer.suit)
                        for high, low in product(range(4), repeat=2)
                    ]
                    if layer
                    else [0] * 16
                )
                callers = by_suits @ np.eye(width)[suited] * (layer.flushes(deal) if layer and deal else 1)
                for card, key in kinds.key_of.items():
                    totals[card] += nets[kinds.keys == key].sum()
            prefix = f"layer{number}_" if layer else ""
            expected |= {
                f"after_{prefix}{name}": net.ravel().tolist() for name, net in zip(_SLOTS, nets, strict=True)
            }
            expected[f"callers_{prefix}kinds"] = callers.ravel().tolist()

        seen = (*deal.hero, *deal.board) if deal and self._live else rules.deck
        holders = np.array(self._live).reshape(-1, 2)
        equities = deal.next_cards(calls) if deal else {}
        rows = [
            (0, 0, 0)
            if card in seen
            else (
                weights @ (holders != card).all(axis=1),
                totals[card],
                sum((weights * self._after[end]) @ (holders[:, end] == card) for end in (0, 1)),
            )
            for card in rules.deck[::-1]
        ]
        for name, column in zip(("callers", "kind", "held"), zip(*rows, strict=True), strict=True):
            expected[f"next_{name}"] = [in_pot(float(value), 10**8) for value in column]
        return expected | {"next_equities": [equities.get(card, DASH) for card in rules.deck[::-1]]}

    def _by_suits(self) -> list[Combo]:
        """For each rank pair, its 16 choices of suits. Those of a pair that are no combo have no weight."""
        lowest = self.cards.rules.lowest_rank
        return [
            (4 * (high + lowest) + one, 4 * (low + lowest) + other)
            for low, high in rank_sets(self.cards.rules, 2).tolist()
            for one, other in product(range(4), repeat=2)
        ]
