"""Hand scores, against published counts and two other evaluators."""

from collections import Counter
from itertools import combinations, pairwise
from math import comb
from random import Random

import numpy as np
import pytest
from phevaluator.evaluator import evaluate_cards
from pokerkit import ShortDeckHoldemHand

from foldequity.equity import scoring
from foldequity.equity.cards import Rules, card_name, cards_name, read_cards
from tests.support import cases

HOLDEM, SHORT_DECK, TRIPS_HIGH = Rules(), Rules("short-deck"), Rules("short-deck", True)
CATEGORIES = (
    *("High card", "One pair", "Two pair", "Three of a kind", "Straight"),
    *("Flush", "Full house", "Four of a kind", "Straight flush"),
)


def counted(categories, ways):
    return {name: int(ways[categories == place].sum()) for place, name in enumerate(CATEGORIES)}


def census(rules, cards, plain, suited):
    """Every hand by category: counted by its ranks alone, then moved where one suit holds five or more."""
    size = len(rules.ranks)
    choose = np.array([[comb(n, k) for k in range(5)] for n in range(5)])
    counts = scoring.rank_counts(size, cards)
    total = Counter(counted(plain(counts)[1], choose[4, counts].prod(axis=1)))
    for in_suit in range(5, cards + 1):
        rests = scoring.rank_counts(size, cards - in_suit) if in_suit < cards else np.zeros((1, size), int)
        flushes = np.array(
            [np.bincount(ranks, minlength=size) for ranks in combinations(range(size), in_suit)]
        )
        counts = (flushes[:, None] + rests).reshape(-1, size)
        ways = 4 * np.tile(choose[3, rests].prod(axis=1), len(flushes))
        masks = np.repeat(flushes @ (1 << np.arange(size)), len(rests))
        (score, before), (flush_score, after) = plain(counts), suited(masks)
        total.subtract(counted(before, ways))
        total.update(counted(np.where(flush_score > score, after, before), ways))
    return dict(total)


@pytest.mark.parametrize(
    ("key", "rules"),
    [("holdem_7", HOLDEM), ("shortdeck_7_straight_high", SHORT_DECK), ("shortdeck_7_trips_high", TRIPS_HIGH)],
)
def test_seven_card_counts(key, rules):
    table = scoring.tables(rules)

    def judged(scores):
        return scores, table.categories[scores]

    found = census(
        rules,
        7,
        lambda counts: judged(table.score_ranks(counts @ table.keys)),
        lambda masks: judged(table.by_suit[masks]),
    )
    assert found == cases("hand-categories")[key]


@pytest.mark.parametrize(("key", "rules"), [("holdem_5", HOLDEM), ("shortdeck_5", SHORT_DECK)])
def test_five_card_counts(key, rules):
    """The tables hold seven cards only, so this asks the functions that fill them."""
    order = np.array(scoring.category_order(rules))

    def judged(candidates, chosen=slice(None)):
        strengths = scoring._strength(candidates, order)[chosen]
        return strengths, order[strengths >> 26]

    flushes = scoring._flushes(len(rules.ranks))
    found = census(
        rules, 5, lambda counts: judged(scoring._without_flush(counts)), lambda masks: judged(flushes, masks)
    )
    assert found == cases("hand-categories")[key]


@pytest.mark.parametrize(
    ("rules", "count", "oracle"),
    [
        (HOLDEM, 20_000, lambda hand: -evaluate_cards(*map(card_name, hand))),
        (SHORT_DECK, 600, lambda hand: ShortDeckHoldemHand.from_game(cards_name(hand))),
    ],
    ids=["phevaluator", "pokerkit"],
)
def test_random_hands_rank_as_another_evaluator_ranks_them(rules, count, oracle):
    random = Random(5)
    hands = [tuple(random.sample(rules.deck, 7)) for _ in range(count)]
    ranked = sorted(
        zip(scoring.score_hands(hands, rules).tolist(), map(oracle, hands), strict=True),
        key=lambda pair: pair[0],
    )
    for (ours, theirs), (our_next, their_next) in pairwise(ranked):
        assert theirs == their_next if ours == our_next else theirs < their_next


@pytest.mark.parametrize(
    ("rules", "winner", "loser"),
    [
        (HOLDEM, "AsAhAdKsKh2c3d", "AsQs9s7s6s2c3d"),
        (SHORT_DECK, "AsQs9s7s6sJcJd", "AsAhAdKsKh6c7d"),
        (SHORT_DECK, "As6h7d8c9sKhQd", "AsAhAdKsQh6c7d"),
        (SHORT_DECK, "Ts6h7d8c9sKhQd", "As6h7d8c9sKhQd"),
        (TRIPS_HIGH, "6s6h6dKsQh9c7d", "AsKhQdJcTs6h7d"),
    ],
)
def test_the_order_of_hands(rules, winner, loser):
    high, low = scoring.score_hands([read_cards(winner, rules), read_cards(loser, rules)], rules)
    assert high > low
