"""Scores for seven cards, from two tables: one for ranks alone and one for a suit's ranks.

A hand's score is the larger of its two entries. Ranks here count from the deck's lowest card.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from foldequity.equity.cards import Rules

Ints = NDArray[np.int64]
Scores = NDArray[np.int16]
Floats = NDArray[np.float64]

# Any seven of these, at most four alike, have a sum of their own (Kenneth Shackleton's keys).
RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)


@dataclass(frozen=True)
class Tables:
    keys: Ints  # by rank
    by_ranks: Scores  # by the sum of seven keys
    by_suit: Scores  # by the bit mask of one suit's ranks; 0 without a flush
    categories: Ints  # by score
    pairs: Ints  # every two ranks, lower first
    pair_index: Ints  # from two ranks, in either order, to their row of `pairs`

    def score_ranks(self, keys: Ints) -> Scores:
        # Callers also score deals that cannot happen, and give them no weight.
        return self.by_ranks.take(keys, mode="clip")


@cache
def tables(rules: Rules) -> Tables:
    size = len(rules.ranks)
    keys = np.array(RANK_KEYS[:size])
    counts = rank_counts(size, 7)
    order = np.array(category_order(rules))
    plain = _strength(_without_flush(counts), order)
    flushes = _strength(_flushes(size), order)
    # Replacing strengths by their places makes them fit 16 bits.
    strengths = np.unique(np.concatenate([[0], plain, flushes]))
    by_ranks = np.zeros((counts @ keys).max() + 1, np.int16)
    by_ranks[counts @ keys] = np.searchsorted(strengths, plain)
    pairs = np.array(list(combinations_with_replacement(range(size), 2)))
    pair_index = np.zeros((size, size), np.int64)
    pair_index[pairs[:, 0], pairs[:, 1]] = pair_index[pairs[:, 1], pairs[:, 0]] = np.arange(len(pairs))
    by_suit = np.searchsorted(strengths, flushes).astype(np.int16)
    return Tables(keys, by_ranks, by_suit, order[strengths >> 26], pairs, pair_index)


def rank_counts(size: int, cards: int) -> Ints:
    """Every way to hold `cards` cards, at most four of a rank: one row of counts by rank."""
    ranks = np.array(list(combinations_with_replacement(range(size), cards)), np.int8)
    counts = np.stack([(ranks == rank).sum(axis=1) for rank in range(size)], axis=1).astype(np.int64)
    held: Ints = counts[counts.max(axis=1) <= 4]
    return held


def split_cards(cards: object, rules: Rules) -> tuple[Ints, Ints]:
    """The ranks and the suits of an array of cards."""
    array = np.asarray(cards, np.int64)
    return array // 4 - rules.lowest_rank, array % 4


def suit_mask(ranks: Ints, suits: Ints, suit: int) -> Ints:
    """The bit mask of the ranks held in one suit, over the last axis."""
    mask: Ints = ((suits == suit) << ranks).sum(axis=-1)
    return mask


def score_hands(cards: object, rules: Rules) -> Scores:
    """The score of each row of seven cards. Higher wins."""
    table = tables(rules)
    ranks, suits = split_cards(cards, rules)
    scores = table.score_ranks(table.keys[ranks].sum(axis=-1))
    for suit in range(4):
        scores = np.maximum(scores, table.by_suit[suit_mask(ranks, suits, suit)])
    return scores


def category_order(rules: Rules) -> list[int]:
    made = [STRAIGHT, TRIPS] if rules.trips_beat_straight else [TRIPS, STRAIGHT]
    big = [FULL_HOUSE, FLUSH] if rules.short_deck else [FLUSH, FULL_HOUSE]
    return [HIGH_CARD, PAIR, TWO_PAIR, *made, *big, QUADS, STRAIGHT_FLUSH]


# For each category: which hands hold it, the ranks that make it, and the kickers, as bit masks.
Candidates = dict[int, tuple[NDArray[np.bool_], Ints, Ints]]


def _strength(candidates: Candidates, order: Ints) -> Ints:
    """The best category that each hand holds, with its ranks, as one comparable number."""
    place = np.argsort(order)
    best: Ints = np.max(
        [
            held * (place[category] << 26 | ranks << 13 | kickers)
            for category, (held, ranks, kickers) in candidates.items()
        ],
        axis=0,
    )
    return best


def _without_flush(counts: Ints) -> Candidates:
    size = counts.shape[1]
    top = top_ranks(size)
    one, two, three, four = ((counts >= n) @ (1 << np.arange(size)) for n in (1, 2, 3, 4))
    straight, trips, two_pair = straight_heights(size)[one], top[1][three], top[2][two]
    pair = top[1][two]
    return {
        HIGH_CARD: (one > 0, 0 * one, top[5][one]),
        PAIR: (two > 0, pair, top[3][one ^ pair]),
        TWO_PAIR: (two != pair, two_pair, top[1][one ^ two_pair]),
        TRIPS: (three > 0, trips, top[2][one ^ trips]),
        STRAIGHT: (straight > 0, straight, 0 * one),
        FULL_HOUSE: ((three > 0) & (two != trips), trips, top[1][two ^ trips]),
        QUADS: (four > 0, four, top[1][one ^ four]),
    }


def _flushes(size: int) -> Candidates:
    top, straight = top_ranks(size), straight_heights(size)
    return {
        FLUSH: (top[5] != top[4], top[5], 0 * straight),
        STRAIGHT_FLUSH: (straight > 0, straight, 0 * straight),
    }


@cache
def top_ranks(size: int) -> list[Ints]:
    """Entry n keeps the n highest ranks of each mask."""
    masks = np.arange(1 << size)
    highest = np.array([1 << mask.bit_length() >> 1 for mask in range(1 << size)])
    top = [0 * masks]
    for _ in range(5):
        top.append(top[-1] | highest[masks ^ top[-1]])
    return top


def straight_heights(size: int) -> Ints:
    """For each mask, the height of its best straight, or 0. The ace also plays below the lowest rank."""
    masks = np.arange(1 << size)
    with_low_ace = masks << 1 | masks >> (size - 1)
    heights: Ints = np.max(
        [((with_low_ace >> low & 31) == 31) * (low + 1) for low in range(size - 3)], axis=0
    )
    return heights
