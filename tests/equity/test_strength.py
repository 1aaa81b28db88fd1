from collections import Counter

import pytest

from foldequity import InputError, range_odds
from foldequity.equity.cards import Rules, read_cards
from foldequity.equity.ranges import Deal, read_hero
from foldequity.equity.strength import strengths_of

COUNTED = ("trips", "two pair", "overpair", "top pair", "middle pair", "weak pair", "ace high", "nothing")
COUNTED += ("flush draw", "open-ender", "gutshot")


@pytest.mark.parametrize(
    ("game", "hero", "board", "counts", "big"),
    [
        ("holdem", "9h8h", "Kh4h2c", (9, 27, 6, 114, 156, 120, 136, 513, 36, 16, 64), {}),
        (
            "holdem",
            "AcQc",
            "Th7s7d8h",
            (76, 9, 18, 114, 120, 30, 105, 512, 53, 174, 284),
            {"quads": 1, "full house": 18, "straight": 32},
        ),
        ("short-deck", "8h8d", "Ac7s6d", (9, 27, 0, 66, 97, 66, 0, 192, 0, 0, 157), {"straight": 8}),
    ],
)
def test_counts_by_strength(game, hero, board, counts, big):
    rules = Rules(game)
    deal = Deal(read_hero(hero, rules), read_cards(board, rules), rules)
    found = Counter(name for combo in deal.live_combos() for name in deal.strengths[combo])
    assert found == Counter(dict(zip(COUNTED, counts, strict=True)) | big)


@pytest.mark.parametrize(
    ("hand", "board", "strengths"),
    [
        ("AhKd", "3c2s2d", "ace high"),
        ("Ah2d", "5c6s7d8h9c", "ace high"),
        ("Th2d", "5c6s7d8h9c", "straight"),
        ("2h2d", "Ah9h7h5h3h", "weak pair"),
        ("4h2d", "Ah9h7h5h3h", "flush"),
        ("AhAd", "7c7s7d2h2c", "full house"),
        ("AhKd", "7c7s7d7h2c", "ace high"),
        ("Ah2h", "3h4h5h", "quads"),
        ("5h5d", "7c7s7d7h", "weak pair"),
        ("Ah9h", "2h3h4c", "ace high, flush draw, gutshot"),
        ("Jc9d", "Qs8h6d5c", "nothing, open-ender"),
    ],
)
def test_what_the_board_alone_holds_belongs_to_nobody(hand, board, strengths):
    rules = Rules()
    assert ", ".join(strengths_of(read_hero(hand, rules), read_cards(board, rules), rules)) == strengths


def jam(**ranges):
    return range_odds("8h8d", "Ac7s6d", game="short-deck", **ranges)


def test_strength_words():
    odds = jam(range="66+, Ax, KQ, KJ, QJ, JT", calls="Top Pair+, QQ+")
    assert (odds.call_combos, odds.range_combos) == (105, 188)
    assert jam(range="set, two pair:0.5", calls="sets").folds == pytest.approx(13.5 / 22.5)
    # A share is of the combo's weight in the range, and the larger of hand and strength counts.
    assert jam(range="AK:0.5", calls="top pair:0.5").call_combos == 3
    assert jam(range="AK:0.5", calls="top pair:0.5, AK:0.4").call_combos == pytest.approx(4.8)
    for trips_high, combos in ((False, 8), (True, 17)):
        assert jam(calls="straight+", trips_beat_straight=trips_high).call_combos == combos


@pytest.mark.parametrize(
    ("hero", "board", "calls", "words"),
    [
        ("AhKh", "", "top pair", '"top pair" needs a board'),
        ("AKs", "2c3d9s", "AA", "needs its suits"),
        ("AhKh", "2c3d9s", "gutshot+", "Cannot read"),
    ],
)
def test_refusals(hero, board, calls, words):
    with pytest.raises(InputError, match=words):
        range_odds(hero, board, calls=calls)


def test_a_hand_without_suits_before_the_flop():
    for typed, cards in (("K9o", "Kd9c"), ("a10s", "AcTc"), ("77", "7c7d")):
        assert range_odds(typed, calls="TT+").equity == pytest.approx(range_odds(cards, calls="TT+").equity)
