"""Ranges by seat, and which hands go on."""

from math import fsum

import pytest

from foldequity.equity.cards import Rules
from foldequity.equity.classes import BANDS, class_rows
from foldequity.equity.notation import seat_weights
from foldequity.equity.ranges import Deal, read_board, read_hero
from foldequity.equity.seat_ranges import seat_names
from foldequity.pool.going_on import Street, times
from foldequity.pool.table import shipped
from tests.support import built, read_range, typed_in

WIDTHS = {
    "UTG open": 18.5,
    "HJ open": 20.9,
    "CO open": 28.7,
    "BTN open": 43.9,
    "SB open": 31.1,
    "BB call v HJ": 43.6,
}


@pytest.mark.parametrize(("name", "percent"), WIDTHS.items())
def test_each_seat_is_as_wide_as_was_measured(name, percent):
    assert fsum(read_range(name.lower(), Rules()).values()) / 13.26 == pytest.approx(percent, abs=0.05)


def test_a_seat_is_an_entry_like_any_other():
    weights = read_range("72o, CO open:0.5, AA:0", Rules())
    assert [weights.get(read_hero(hand, Rules())) for hand in ("7h2c", "KhKc", "AhAc")] == [1, 0.5, None]


@pytest.mark.slow
def test_the_sheet_reads_every_seat_on_both_tabs():
    names = seat_names("holdem")
    rounds = [{"range_text": name, "shove_holds": name.upper()} for name in names]
    wanted = ["range_text_hand_weight", "holds1_text_hand_weight", "hand_combos", "range_status"]
    for name, found in zip(names, typed_in(built(tabs="range,shove"), rounds, wanted=wanted), strict=True):
        assert found["range_status"] == "OK"
        assert found["range_text_hand_weight"] == found["holds1_text_hand_weight"]
        combos = fsum(map(float.__mul__, found["range_text_hand_weight"], found["hand_combos"]))
        assert combos == pytest.approx(fsum(seat_weights(name).values()))


def street(board, seat="BB call v BTN", **changes):
    hero = read_hero("3c3d", Rules())
    deal = Deal(hero, read_board(board, hero, Rules()), Rules())
    weights = {
        combo: weight for combo, weight in seat_weights(seat).items() if not set(combo) & set(deal.board)
    }
    known = {"aggressor": "you", "in_position": True, "table": shipped("holdem")} | changes
    return Street(deal=deal, cards=len(deal.board), weights=weights, **known)


@pytest.mark.parametrize("board", ["Kh4h2c", "9h8h7c", "Jc8d4h2s"])
@pytest.mark.parametrize("size", [0.33, 1])
def test_an_ordinary_range_folds_about_as_the_table_says(board, size):
    played = street(board)
    typical = played.typical(size)
    going_on = fsum(times(played.held, played.goes_on(played.held, typical))) / fsum(played.held)
    assert 1 - going_on == pytest.approx(typical.folds, abs=0.1)


def test_a_check_to_the_aggressor_says_next_to_nothing_and_his_own_says_much():
    assert max(street("Kh4h2c").bets[1:53]) < 0.05
    assert max(street("Kh4h2c", aggressor="villain").bets[1:53]) > 0.8


def test_on_the_river_a_hand_goes_by_what_it_beats():
    played = street("Kh7h2h4c9h")
    rows = [class_rows("holdem")[played.classes[read_hero(cards, Rules())]] for cards in ("Ah3s", "3h5s")]
    assert [(row.strengths, BANDS[row.band]) for row in rows] == [(("flush",), 0.96), (("flush",), 0.55)]
