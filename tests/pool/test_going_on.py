"""Ranges by seat, and which hands go on."""

from math import fsum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foldequity.equity.cards import Rules
from foldequity.equity.notation import Named, seat_weights
from foldequity.equity.ranges import Deal, read_board, read_hero
from foldequity.equity.seat_ranges import seat_names
from foldequity.pool.going_on import CALLED, Did, narrowed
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
    rounds = [{"range_text": name, "shove_range_text": name.upper()} for name in names]
    wanted = ["range_text_hand_weight", "shove_range_text_hand_weight", "hand_combos", "range_status"]
    for name, found in zip(names, typed_in(built("holdem"), rounds, wanted=wanted), strict=True):
        assert found["range_status"] == "OK"
        assert found["range_text_hand_weight"] == found["shove_range_text_hand_weight"]
        combos = fsum(map(float.__mul__, found["range_text_hand_weight"], found["hand_combos"]))
        assert combos == pytest.approx(fsum(seat_weights(name).values()))


@given(st.floats(0.01, 0.99), st.sampled_from(["Kh4h2c", "AsAd7c", "9h8h7h"]))
def test_typical_calls_leave_the_folds_that_the_table_says(folds, flop):
    hero = read_hero("3c3d", Rules())
    deal = Deal(hero, read_board(flop + "Qs", hero, Rules()), Rules())
    found = narrowed(
        deal, deal.as_typed(Named(dict(seat_weights("CO open")), {})), [Did(CALLED, folds), None, None]
    )
    before, shares = found.before[0], found.shares[0]
    calling = fsum(weight * deal.share(combo, shares, 3) for combo, weight in before.items())
    assert 1 - calling / fsum(before.values()) == pytest.approx(folds)
