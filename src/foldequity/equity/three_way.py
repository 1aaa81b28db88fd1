"""The chance of each finishing order when three hands are all in, from seeded deals.

How often three hands meet is counted exactly. Who wins is sampled, with other suits and boards for each
three, so that a range averages the noise away. A tie goes half each way. The table is then kept as a few
patterns over the hands, and a small core that joins them (a Tucker decomposition). That makes a solve many
times quicker.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from foldequity.common.progress import working
from foldequity.equity.cache import cached
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.scoring import Floats, Ints, Scores, split_cards, suit_mask, tables

Singles = NDArray[np.float32]

# The place of each of three players, where 0 is the best hand.
ORDERS = ((0, 1, 2), (1, 0, 2), (2, 0, 1), (0, 2, 1), (1, 2, 0), (2, 1, 0))
PATTERNS = 52  # with more, the error of the patterns would be lost in that of the deals
SEED = 2026

_BOARDS = 2**15
_SUITINGS, _RUN = 4, 256  # for three hands: so many choices of suits, each on a run of so many boards
_AT_ONCE = 512  # sets of three hands


class ThreeWays(NamedTuple):
    """The table is for one combo of each hand, so a range enters as its combos of each."""

    patterns: Singles  # by hand and pattern
    core: Singles  # by one player's pattern and place, then the patterns of the better and the worse other

    def of(self, combos: Floats) -> Singles:
        """Ranges as patterns."""
        return combos.astype(np.float32) @ self.patterns

    def given(self, first: Singles) -> Singles:
        """For each range of a first player: by order, the second player's pattern and the third's."""
        size = len(self.core)
        by_place = (first @ self.core.reshape(size, -1)).reshape(-1, 3, size, size)
        return np.concatenate([by_place, by_place.swapaxes(2, 3)], axis=1)


@cache
def three_ways(rules: Rules) -> ThreeWays:
    def compute() -> bytes:
        return b"".join(part.astype("<f4").tobytes() for part in compressed(dealt_orders(rules, SEED)))

    hands = len(hand_classes(rules))
    patterns, core = np.split(np.frombuffer(cached("three-ways", rules, compute), "<f4"), [hands * PATTERNS])
    return ThreeWays(patterns.reshape(hands, PATTERNS), core.reshape(PATTERNS, 3, PATTERNS, PATTERNS))


def compressed(table: Singles) -> ThreeWays:
    sides = [np.moveaxis(table, place, 0).reshape(len(table), -1) for place in range(3)]
    patterns = np.linalg.eigh(sum((side @ side.T).astype(float) for side in sides))[1][:, -PATTERNS:]
    patterns = patterns.astype(np.float32)
    core = np.einsum("abc,ax,by,cz->xyz", table, patterns, patterns, patterns, optimize=True)
    return ThreeWays(patterns, np.stack([np.moveaxis(core, place, 0) for place in range(3)], axis=1))


def dealt_orders(rules: Rules, seed: int) -> Singles:
    """By the best hand, the second and the worst: that a combo of each can be dealt, and they finish so."""
    random, classes = np.random.default_rng(seed), list(hand_classes(rules).values())
    combos, sizes = (
        np.array([combo for members in classes for combo in members]),
        np.array(list(map(len, classes))),
    )
    cards = (1 << combos).sum(axis=1)  # as bits
    meets = _meetings(cards, sizes)
    first, second, third = np.ogrid[: len(sizes), : len(sizes), : len(sizes)]
    triples = np.argwhere((first <= second) & (second <= third) & (meets > 0))
    runs = sliding_window_view(_scores(combos, rules, random), _RUN, axis=1)
    table, counts = np.zeros_like(meets), np.zeros(meets.shape, np.int8)
    starts = range(0, len(triples), _AT_ONCE)
    with working("Dealing three hands at a time (once only)", len(starts)) as advance:
        for start in starts:
            hands = triples[start : start + _AT_ONCE]
            held = _suited(np.repeat(hands, _SUITINGS, axis=0), cards, sizes, random)
            scores = runs[held.T, random.integers(_BOARDS, size=len(held))].reshape(3, len(hands), -1)
            for order, chances in _orders(scores).items():
                table[*hands.T[list(order)]] += chances
                counts[*hands.T[list(order)]] += 1  # more than once, where two of the hands are alike
            advance()
    table *= meets / np.maximum(counts, 1)
    return table


def _meetings(cards: Ints, sizes: Ints) -> Singles:
    """For three hands: the share of their combos that have no card in common."""
    starts = sizes.cumsum() - sizes
    apart = (cards[:, None] & cards == 0).astype(np.float32)
    # Relabelling suits changes nothing, so one combo stands for each first hand.
    counts = [
        np.add.reduceat(np.add.reduceat(apart * live * live[:, None], starts), starts, axis=1)
        for live in apart[starts]
    ]
    shares: Singles = (np.array(counts) / sizes / sizes[:, None]).astype(np.float32)
    return shares


def _scores(combos: Ints, rules: Rules, random: np.random.Generator) -> Scores:
    """By combo and board; -1 where they have a card in common. The first boards come again at the end."""
    table, decks = tables(rules), np.tile(np.array(rules.deck, np.int8), (_BOARDS, 1))
    boards = random.permuted(decks, axis=1)[np.arange(_BOARDS + _RUN) % _BOARDS, :5].astype(np.int64)
    ranks, suits = split_cards(boards, rules)
    keys, dealt = table.keys[ranks].sum(axis=1), (1 << boards).sum(axis=1)
    most = np.argmax([(suits == suit).sum(axis=1) for suit in range(4)], axis=0)  # only it can make a flush
    on_board = ((suits == most[:, None]) << ranks).sum(axis=1)
    scores = np.empty((len(combos), len(boards)), np.int16)
    for row, combo in enumerate(combos):
        own_ranks, own_suits = split_cards(combo, rules)
        in_hand = np.array([suit_mask(own_ranks, own_suits, suit) for suit in range(4)])
        plain = table.score_ranks(keys + table.keys[own_ranks].sum())
        best = np.maximum(plain, table.by_suit[on_board | in_hand[most]])
        scores[row] = np.where(dealt & (1 << combo).sum(), -1, best)
    return scores


def _suited(hands: Ints, cards: Ints, sizes: Ints, random: np.random.Generator) -> Ints:
    """A combo of each hand, drawn again until no two in a row have a card in common."""
    held, left = np.zeros_like(hands), np.arange(len(hands))
    while len(left):
        held[left] = (sizes.cumsum() - sizes)[hands[left]] + random.integers(sizes[hands[left]])
        first, second, third = cards[held[left]].T
        left = left[first & second | first & third | second & third != 0]
    return held


def _orders(scores: Scores) -> dict[tuple[int, ...], Floats]:
    """How often each order of finish comes up, by the players from best to worst.

    `scores` are by player, set of hands and deal.
    """
    is_dealt = scores.min(axis=0) >= 0
    no_worse = {(a, b): (scores[a] >= scores[b]) & is_dealt for a, b in permutations(range(3), 2)}
    fits = {(a, b, c): (no_worse[a, b] & no_worse[b, c]).view(np.int8) for a, b, c in permutations(range(3))}
    # A deal fits one order, or two if two hands tie, or six if all do. In sixths, each gets 6, 3 or 1.
    fitted = sum(fits.values(), np.int8(0))
    sixths = (fitted == 1) * np.int8(5) + (fitted == 2) * np.int8(2) + np.int8(1)
    deals = 6 * is_dealt.sum(axis=1, dtype=np.int16)
    return {order: (fitting * sixths).sum(axis=1, dtype=np.int16) / deals for order, fitting in fits.items()}
