"""Exact preflop equities without dealing 1.7 million boards for each match-up.

Hero's wins and losses over all boards are counted in two steps:

1. Ignoring suits, over the rank multisets of a board, each weighted by the ways to deal it.
2. For each suit, over the boards with three or more of it, the change that flushes make.
   A board has at most one such suit, so no board is corrected twice.

Within a suit, a board is its suited ranks and the ranks of the rest, and a hand is its two ranks and which of
them are suited. Step 2 adds the true result less that of step 1, weighted by the ways to deal the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb, log

import numpy as np

from foldequity.equity.cards import Combo, Rules
from foldequity.equity.scoring import Floats, Ints, Scores, rank_counts, split_cards, suit_mask, tables

# A deal that cannot happen gets a logarithm so low that its count rounds to 0.
_LOG_CHOOSE = np.array([[log(comb(n, k)) if k <= n else -30 for k in range(5)] for n in range(5)])
_RESULTS = (np.greater, np.less)  # hero wins; hero loses
_HOLDINGS_AT_ONCE = 16  # keeps the working arrays inside the processor's cache


@dataclass(frozen=True)
class Holdings:
    """Hands as one suit sees them: two ranks, and which of them are in the suit."""

    pair: Ints  # row of Tables.pairs
    mask: Ints  # ranks in the suit
    suited: Ints  # how many cards are in the suit
    off_suit: Ints  # counts by rank of the cards outside it
    index: Ints  # from a rank pair and a mask's two bits (low rank, high rank) to a holding


@dataclass(frozen=True)
class FlushBoards:
    """Boards with exactly `suited` cards of one suit: those cards' ranks by the ranks of the rest."""

    suited: int
    masks: Ints
    rest: Floats  # counts by rank, one-hot
    plain: Scores  # by rank pair, rest and mask: the score if suits are ignored
    flushes: Scores  # by holding and mask


def preflop_equities(hero: Combo, combos: Sequence[Combo], rules: Rules) -> Floats:
    """Hero's equity against each combo, none of which may share a card with hero."""
    hero_pair, hero_holdings = describe([hero], rules)
    pairs, holdings = describe(combos, rules)
    distinct, places = np.unique(pairs, return_inverse=True)
    results = results_by_rank(hero_pair[0], distinct, rules)[:, places]
    # Suits in which hero's hand looks the same share one correction.
    for hero_holding in set(hero_holdings[0]):
        met = holdings[:, hero_holdings[0] == hero_holding]
        distinct, places = np.unique(met, return_inverse=True)
        results += flush_corrections(hero_holding, distinct, rules)[:, places.reshape(met.shape)].sum(axis=2)
    return equity_of(results[0] - results[1], rules)


def equity_of(net_wins: Ints | Floats, rules: Rules) -> Floats:
    return 0.5 + net_wins / (2.0 * boards_of(rules))


def boards_of(rules: Rules) -> int:
    return comb(len(rules.deck) - 4, 5)


def describe(combos: Sequence[Combo], rules: Rules) -> tuple[Ints, Ints]:
    """Each combo's rank pair, and its holding in each of the four suits."""
    ranks, suits = split_cards(combos, rules)
    pairs = tables(rules).pair_index[ranks[:, 0], ranks[:, 1]]
    low, high = ranks.min(axis=1), ranks.max(axis=1)
    masks = [suit_mask(ranks, suits, suit) for suit in range(4)]
    index = holdings_of(rules).index
    return pairs, np.stack([index[pairs, mask >> low & 1, mask >> high & 1] for mask in masks], axis=1)


def results_by_rank(hero_pair: int, pairs: Ints, rules: Rules) -> Ints:
    """Step 1: a row of hero's wins against each rank pair, and one of losses, were there no flushes."""
    boards, scores = _rank_boards(rules)
    table = tables(rules)
    held = np.eye(len(rules.ranks), dtype=np.int64)[table.pairs].sum(axis=1)
    ways = _ways_to_deal(4 - held[hero_pair] - held[pairs], boards)
    return np.array([(ways * beats(scores[hero_pair], scores[pairs])).sum(axis=1) for beats in _RESULTS])


def flush_corrections(hero: int, villains: Ints, rules: Rules) -> Ints:
    """Step 2: how much one suit's flushes change hero's wins and losses against each holding."""
    holdings = holdings_of(rules)
    corrections = np.zeros((2, len(villains)), np.int64)
    most_suited = np.maximum(holdings.suited[hero], holdings.suited[villains])
    for boards in _flush_boards(rules):
        can_flush = np.flatnonzero(most_suited + boards.suited >= 5)
        for start in range(0, len(can_flush), _HOLDINGS_AT_ONCE):
            some = can_flush[start : start + _HOLDINGS_AT_ONCE]
            corrections[:, some] += _correct(hero, villains[some], boards, holdings)
    return corrections


def _correct(hero: int, villains: Ints, boards: FlushBoards, holdings: Holdings) -> Ints:
    hero_plain, villain_plain = boards.plain[holdings.pair[hero]], boards.plain[holdings.pair[villains]]
    hero_true = np.maximum(hero_plain, boards.flushes[hero])
    villain_true = np.maximum(villain_plain, boards.flushes[villains, None])

    # The suited cards can come unless a player holds one. Each sum fits 16 bits.
    possible = (boards.masks & (holdings.mask[hero] | holdings.mask[villains, None]) == 0)[:, None].view(
        np.int8
    )
    ways = _ways_to_deal(3 - holdings.off_suit[hero] - holdings.off_suit[villains], boards.rest)
    totals = []
    for beats in _RESULTS:
        change = beats(hero_true, villain_true).view(np.int8)
        change -= beats(hero_plain, villain_plain).view(np.int8)
        change *= possible
        totals.append((change.sum(axis=2, dtype=np.int16) * ways).sum(axis=1))
    return np.array(totals)


def _ways_to_deal(left: Ints, wanted: Floats) -> Ints:
    """For each row of cards `left` by rank, the ways to deal each column of `wanted`."""
    # A product of binomials over the ranks is a sum of logarithms, and so one matrix product.
    logs = _LOG_CHOOSE[left.clip(0)].reshape(len(left), -1)
    ways: Ints = np.rint(np.exp(logs @ wanted)).astype(np.int64)
    return ways


def _one_hot(counts: Ints) -> Floats:
    """Counts by rank, as `_ways_to_deal` wants them: a column a deal, and a row for each rank and count."""
    return np.eye(5)[counts].reshape(len(counts), -1).T.copy()


@cache
def holdings_of(rules: Rules) -> Holdings:
    pairs, size = tables(rules).pairs, len(rules.ranks)
    index = np.zeros((len(pairs), 2, 2), np.int64)
    rows: list[tuple[int, int, int, Ints]] = []
    for pair, (low, high) in enumerate(pairs):
        # A pair has at most one card in a suit, and then both of its bits are set.
        for bits in ((0, 0), (1, 1)) if low == high else ((0, 0), (0, 1), (1, 0), (1, 1)):
            in_suit = {rank for rank, bit in zip((low, high), bits, strict=True) if bit}
            off_suit = np.bincount([low, high], minlength=size)
            off_suit[list(in_suit)] -= 1
            index[pair, bits[0], bits[1]] = len(rows)
            rows.append((pair, sum(1 << rank for rank in in_suit), len(in_suit), off_suit))
    pair_rows, masks, suited, off_suits = (np.array(column) for column in zip(*rows, strict=True))
    return Holdings(pair_rows, masks, suited, off_suits, index)


@cache
def _rank_boards(rules: Rules) -> tuple[Floats, Scores]:
    """The rank multisets of a board, and each rank pair's score on each."""
    table = tables(rules)
    boards = rank_counts(len(rules.ranks), 5)
    return _one_hot(boards), table.score_ranks(
        table.keys[table.pairs].sum(axis=1)[:, None] + boards @ table.keys
    )


@cache
def _flush_boards(rules: Rules) -> list[FlushBoards]:
    table, size = tables(rules), len(rules.ranks)
    pair_keys = table.keys[table.pairs].sum(axis=1)
    groups = []
    for suited in (3, 4, 5):
        ranks = np.array(list(combinations(range(size), suited)))
        masks, rest = (1 << ranks).sum(axis=1), rank_counts(size, 5 - suited)
        board_keys = (rest @ table.keys)[:, None] + table.keys[ranks].sum(axis=1)
        plain = np.stack([table.score_ranks(key + board_keys) for key in pair_keys])
        flushes = table.by_suit[holdings_of(rules).mask[:, None] | masks]
        groups.append(FlushBoards(suited, masks, _one_hot(rest), plain, flushes))
    return groups
