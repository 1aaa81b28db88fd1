from itertools import chain, combinations
from random import Random

import numpy as np
import pytest
from phevaluator.evaluator import evaluate_cards

from foldequity import InputError, range_odds
from foldequity.equity import cache, matchups
from foldequity.equity.cards import Rules, card_name, hand_classes
from foldequity.equity.ranges import Deal, read_hero
from foldequity.equity.scoring import score_hands
from tests.support import cases

HOLDEM, SHORT_DECK, TRIPS_HIGH = ALL_RULES = Rules(), Rules("short-deck"), Rules("short-deck", True)


def equity(hero, villain, board, rules):
    hero, villain = (tuple(sorted(hand, reverse=True)) for hand in (hero, villain))
    return Deal(hero, tuple(board), rules).equities([villain])[villain]


@pytest.mark.parametrize("case", cases("equity"), ids=lambda case: case["id"])
def test_reference_case(case):
    given = {
        key: case[key]
        for key in ("hero", "board", "range", "calls", "game", "trips_beat_straight")
        if key in case
    }
    odds = range_odds(**given)
    for name in ("equity", "folds", "range_combos", "call_combos"):
        assert getattr(odds, name) == pytest.approx(case[name], abs=1e-9)


@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_random_boards_against_phevaluator(board_size):
    random = Random(board_size)
    for _ in range(8):
        cards = random.sample(HOLDEM.deck, 4 + board_size)
        hero, villain, board = cards[:2], cards[2:4], cards[4:]
        shares = []
        for runout in combinations(set(HOLDEM.deck) - set(cards), 5 - board_size):
            ours, theirs = (
                evaluate_cards(*map(card_name, (*hand, *board, *runout))) for hand in (hero, villain)
            )
            shares.append((ours < theirs) + (ours == theirs) / 2)
        assert equity(hero, villain, board, HOLDEM) == pytest.approx(np.mean(shares), abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "hero", "villain"),
    [
        (HOLDEM, "AhKh", "Qh5h"),
        (HOLDEM, "5c5d", "Ac5s"),
        (SHORT_DECK, "AsAh", "AdAc"),
        (SHORT_DECK, "JsTs", "As6s"),
        (SHORT_DECK, "Kd9c", "Kc9d"),
        (TRIPS_HIGH, "8h8d", "9h7d"),
    ],
)
def test_the_preflop_method_against_every_board(rules, hero, villain):
    hands = [read_hero(text, rules) for text in (hero, villain)]
    assert equity(*hands, (), rules) == pytest.approx(
        0.5 + results_on_every_board(hands, rules).mean() / 2, abs=1e-13
    )


@pytest.mark.parametrize(
    ("rules", "hero", "villain"),
    [
        (SHORT_DECK, "AKs", "AKo"),
        (TRIPS_HIGH, "A6o", "77"),
        (SHORT_DECK, "98s", "T9s"),
        pytest.param(Rules(), "32s", "32s", marks=pytest.mark.slow),
    ],
)
def test_ties_in_the_table_against_every_board(rules, hero, villain):
    classes = hand_classes(rules)
    mine = classes[hero][-1]
    live = [combo for combo in classes[villain] if not {*combo} & {*mine}]
    ties = [(results_on_every_board([mine, combo], rules) == 0).mean() for combo in live]
    row, column = map(list(classes).index, (hero, villain))
    assert matchups.matchups(rules).ties[row, column] == pytest.approx(np.mean(ties), abs=1e-13)


def results_on_every_board(hands, rules):
    """1 for a win, 0 for a tie and -1 for a loss."""
    unseen = set(rules.deck) - {*hands[0], *hands[1]}
    every_board = np.fromiter(chain.from_iterable(combinations(unseen, 5)), np.int8).reshape(-1, 5)
    results = []
    for boards in np.array_split(every_board, 20):
        ours, theirs = (
            score_hands(np.hstack([boards, np.tile(hand, (len(boards), 1))]), rules) for hand in hands
        )
        results.append(np.sign(ours - theirs))
    return np.concatenate(results)


@pytest.mark.parametrize("rules", ALL_RULES)
@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
def test_equities_sum_to_one_and_suits_are_only_labels(rules, board_size):
    random = Random(board_size)
    for _ in range(10):
        cards, suits = random.sample(rules.deck, 4 + board_size), random.sample(range(4), 4)
        renamed = [card - card % 4 + suits[card % 4] for card in cards]
        share = equity(cards[:2], cards[2:4], cards[4:], rules)
        assert share + equity(cards[2:4], cards[:2], cards[4:], rules) == pytest.approx(1, abs=1e-12)
        assert share == equity(renamed[:2], renamed[2:4], renamed[4:], rules)


def test_a_combo_calls_with_the_smaller_weight_and_absent_callers_draw_a_warning():
    with pytest.warns(UserWarning, match="JJ are not in villain's range"):
        odds = range_odds("7h6h", "2c3d9s", range="AA:0.5,KK,QQ", calls="AA,KK:0.25,JJ")
    assert (odds.range_combos, odds.call_combos) == (15, 4.5)


def test_nobody_calls():
    odds = range_odds("AhKh", "2c3d9s", range="QQ", calls="none")
    assert (odds.folds, odds.equity) == (1, None)


@pytest.mark.parametrize(
    ("hero", "board"), [("10♥ 9♥", "a♣ 7♠️, 6d"), ("tH9H", "AC7S6D"), ("9h 10h", "[Ac 7s 6d]")]
)
def test_ways_to_write_cards(hero, board):
    assert range_odds(hero, board, calls="QQ") == range_odds("Th9h", "Ac7s6d", calls="QQ")


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"hero": "AhAh"}, "Ah is used twice"),
        ({"board": "Ah7s6d"}, "Ah is used twice: in your hand and on the board"),
        ({"board": "2c7s6d", "game": "short-deck"}, "2c is not in the Short Deck"),
        ({"board": "7s6d"}, "has 2 cards"),
        ({"hero": "AK"}, "is not a card"),
        ({"board": "AsAd7c", "range": "AA"}, "left empty by the cards you can see"),
        ({"trips_beat_straight": True}, "a Short Deck rule"),
    ],
)
def test_each_bad_deal_has_its_message(given, words):
    with pytest.raises(InputError, match=words):
        range_odds(**{"hero": "AhKh", "calls": "AA"} | given)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_matchup_table_is_consistent(rules):
    equities, counts, ties = matchups.matchups(rules)
    assert np.abs(ties - ties.T).max() < 1e-12
    combos = np.array([len(combos) for combos in hand_classes(rules).values()])
    assert np.abs(equities + equities.T - 1).max() < 1e-12
    assert (counts * combos[:, None] == (counts * combos[:, None]).T).all()
    assert set(counts.sum(axis=1)) == {561 if rules.short_deck else 1225}


def test_the_cache_is_used_and_damage_costs_only_time(monkeypatch, tmp_path):
    monkeypatch.setenv("FOLDEQUITY_CACHE", str(tmp_path))
    table, computed = matchups.compute_matchups(SHORT_DECK), []
    monkeypatch.setattr(matchups, "compute_matchups", lambda rules: computed.append(rules) or table)

    def computes(rules=SHORT_DECK):
        computed.clear()
        assert (matchups.matchups.__wrapped__(rules).equities == table.equities).all()
        return bool(computed)

    assert [computes(), computes(), computes(TRIPS_HIGH)] == [True, False, True]
    path = cache.cache_file(SHORT_DECK, "matchups")
    whole = path.read_bytes()
    for damaged in (b"", whole[:-8], whole[:99] + bytes([whole[99] ^ 1]) + whole[100:]):
        path.write_bytes(damaged)
        assert [computes(), computes()] == [True, False]
    monkeypatch.setattr(cache, "ENGINE_VERSION", 1)  # whose tables have no ties
    assert computes()
    monkeypatch.setenv("FOLDEQUITY_CACHE", str(path / "under a file"))
    assert [computes(), computes()] == [True, True]
