"""Hero's exact equity against each combo on a flop, turn or river: every runout by every combo."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb

import numpy as np

from foldequity.equity.cards import Combo, Rules
from foldequity.equity.scoring import Floats, Ints, Scores, split_cards, suit_mask, tables


def postflop_equities(hero: Combo, board: Sequence[int], combos: Sequence[Combo], rules: Rules) -> Floats:
    """Hero's equity against each of the `combos`, which share no card with him or the board."""
    _, results, each = _showdowns(hero, board, combos, rules)
    equities: Floats = 0.5 + results.sum(axis=0, dtype=np.int16) / (2 * each)
    return equities


def equity_table(
    heroes: Sequence[Combo], board: Sequence[int], combos: Sequence[Combo], rules: Rules
) -> Floats:
    """A row for each hero, and a column for each combo. Two that share a card give no meaning."""
    unseen = [card for card in rules.deck if card not in board]
    runouts = np.array(list(combinations(unseen, 5 - len(board))), np.int64)
    hands = np.array([*heroes, *combos])
    # A runout that a hand blocks scores 0 for it. Each player blocks as many as the other, so those cancel.
    scores = score_boards(np.hstack([np.tile(board, (len(runouts), 1)), runouts]), hands, rules)
    scores *= can_come(runouts, hands)
    theirs, nets = np.ascontiguousarray(scores[:, len(heroes) :]), []
    results = np.empty_like(theirs)
    for hero in range(len(heroes)):
        np.sign(np.subtract(scores[:, hero : hero + 1], theirs, out=results), out=results)
        nets.append(results.sum(axis=0, dtype=np.int16))
    equities: Floats = 0.5 + np.array(nets) / (2 * comb(len(unseen) - 4, 5 - len(board)))
    return equities


def next_card_equities(
    hero: Combo, board: Sequence[int], weights: Mapping[Combo, float], rules: Rules
) -> dict[int, float]:
    """By the next card. The combos that hold it drop out, and a card that all of them hold has no entry."""
    runouts, results, _ = _showdowns(hero, board, list(weights), rules)
    shares, cards = np.array(list(weights.values())), np.unique(runouts)
    nets = np.bincount(runouts.ravel(), np.repeat(results @ shares, runouts.shape[1]), 52)[cards]
    left = can_come(cards[:, None], np.array(list(weights))) @ shares
    after = len(cards) - 3 if len(board) == 3 else 1  # rivers
    found = zip(cards.tolist(), nets.tolist(), left.tolist(), strict=True)
    return {card: 0.5 + net / (2 * after * weight) for card, net, weight in found if weight}


def _showdowns(
    hero: Combo, board: Sequence[int], combos: Sequence[Combo], rules: Rules
) -> tuple[Ints, Scores, int]:
    """The runouts; 1, 0 or -1 for hero on each against each combo; and how many can come against one."""
    unseen = [card for card in rules.deck if card not in hero and card not in board]
    to_come = 5 - len(board)
    runouts = np.array(list(combinations(unseen, to_come)), np.int64)
    boards = np.hstack([np.tile(board, (len(runouts), 1)), runouts])
    hands = np.array([hero, *combos])

    scores = score_boards(boards, hands, rules)
    margins = scores[:, :1] - scores[:, 1:]
    results = np.clip(margins, -1, 1, out=margins) * can_come(runouts, hands[1:])
    return runouts, results, comb(len(unseen) - 2, to_come)


def score_boards(boards: Ints, hands: Ints, rules: Rules) -> Scores:
    """One row a board and one column a hand."""
    table = tables(rules)
    board_ranks, board_suits = split_cards(boards, rules)
    hand_ranks, hand_suits = split_cards(hands, rules)

    # Many boards and hands share their ranks, so score each set of ranks once.
    board_keys, board_rows = np.unique(table.keys[board_ranks].sum(axis=1), return_inverse=True)
    hand_keys = table.keys[hand_ranks].sum(axis=1)
    scores = table.score_ranks(board_keys[:, None] + hand_keys)[board_rows]

    for suit in range(4):
        rows = np.flatnonzero((board_suits == suit).sum(axis=1) >= 3)
        if rows.size:
            masks, mask_rows = np.unique(
                suit_mask(board_ranks[rows], board_suits[rows], suit), return_inverse=True
            )
            flushes = table.by_suit[masks[:, None] | suit_mask(hand_ranks, hand_suits, suit)]
            scores[rows] = np.maximum(scores[rows], flushes[mask_rows])
    return scores


def can_come(runouts: Ints, combos: Ints) -> "np.typing.NDArray[np.bool_]":
    """Whether each runout can come when villain holds each combo."""
    cards = np.arange(52)[:, None]
    free = (cards != combos[:, 0]) & (cards != combos[:, 1])
    live = np.ones((len(runouts), len(combos)), np.bool_)
    for dealt in runouts.T:
        live &= free[dealt]
    return live
