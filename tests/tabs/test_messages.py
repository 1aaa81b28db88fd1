"""Each bad input gets the message that is about it. These words do not come from the format's file."""

import pytest

from foldequity.formats import TODAY
from tests.support import built, typed_in

JAM = {"pot": 24, "villain_in": 12, "bet": 90, "equity": 0.35}
DRAW = {"equity": None, "outs": 9, "street": "turn"}
# By input check: each problem, what to type for it, and how its message starts.
BAD = {
    "spot": {
        "pot": ({"pot": -1}, "Pot"),
        "villain_in": ({"villain_in": -1}, "Villain's wager"),
        "hero_in": ({"hero_in": -1}, "Your wager so far must"),
        "bet": ({"bet": "x"}, "Your bet must be a number"),
        "villain_stack": ({"villain_stack": -1}, "Villain's stack"),
        "rake": ({"rake": 0.3}, "Rake must"),
        "rake_cap": ({"rake_cap": -1}, "Rake cap"),
        "rake_on_fold": ({"rake_on_fold": "x"}, "Rake on a fold"),
        "too_large": ({"pot": 1e13}, "Amounts"),
        "nothing_to_win": ({"pot": 0, "villain_in": 0}, "Nothing to win"),
        "hero_ahead": ({"hero_in": 13}, "Your wager so far cannot"),
        "not_a_raise": ({"bet": 12}, "Your bet must be above"),
        "villain_all_in": ({"villain_stack": 0}, "Villain is all in"),
        "equity": ({"equity": 2}, "Equity"),
        "folds": ({"folds": 2}, "Folds"),
        "passive_equity": ({"passive_equity": 2}, "Passive equity"),
        "no_equity": ({"equity": None, "outs": None}, "Give your equity"),
        "outs": (DRAW | {"outs": 1.5}, "Outs must"),
        "street": (DRAW | {"street": None}, "Outs need a street"),
        "game": (DRAW | {"game": "x"}, "Outs need a game"),
        "too_many_outs": (DRAW | {"outs": 50}, "More outs"),
    },
    "grid": {
        "against": ({"grid_against": "x"}, "Compare with"),
        "facing": ({"grid_facing": -1}, "Villain's bet"),
        "read": ({"grid_read": 2}, "Villain folds"),
        "equities": ({"grid_equities": [2]}, "Each equity"),
        "sizes": ({"grid_sizes": [0]}, "Each size"),
    },
    "draws": {
        "game": ({"draws_game": "x"}, "Game"),
        "street": ({"draws_street": "x"}, "Street"),
        "unseen": ({"draws_typed_unseen": [1] * 4}, "Unseen cards"),
        "outs": ({"draws_typed_outs": [60] * 2}, "Outs"),
        "sizes": ({"draws_sizes": [0]}, "Each size"),
    },
    "reference": {
        "sizes": ({"reference_sizes": [0]}, "Each size"),
        "folds": ({"multiway_folds": 2}, "Each opponent"),
        "pot_limit": ({"limit_pot": -1}, "Pot-limit"),
        "big_blinds": ({"bb_unit": 0}, "Stack in big blinds"),
        "spr": ({"spr_unit": 0}, "Stack-to-pot"),
    },
    "range": {
        "range_weights": ({"range_weights": [2]}, "Each hand of villain's range"),
        "call_weights": ({"call_weights": [2]}, "Each of villain's calls"),
        "overrides": ({"combo_call_overrides": [2]}, "An override"),
        "passive_equity": ({"range_typed_passive": 2}, "Own passive equity"),
        "blocked": ({"range_weights": [0] * 81}, "Villain's range is empty"),
    },
    "shove": {
        "range_weights": ({"shove_range_weights": [2]}, "Each hand of villain's range"),
        "call_weights": ({"shove_call_weights": [2]}, "Each of villain's calls"),
        "no_range": ({"shove_range_weights": [0] * 81}, "Villain's range is empty"),
        "hand": ({"shove_hand": "x"}, "Choose your hand"),
    },
}


@pytest.mark.parametrize("check", BAD)
def test_each_problem_is_named(check):
    assert BAD[check].keys() == TODAY.problems[check].texts.keys()
    data = built("short-deck")
    [saved] = typed_in(data, [{}])
    sound = {name: saved[name] for typed, _ in BAD[check].values() for name in typed}
    sheets = typed_in(data, [sound | JAM | typed for typed, _ in BAD[check].values()])
    for sheet, (_, words) in zip(sheets, BAD[check].values(), strict=True):
        assert sheet["status" if check == "spot" else f"{check}_status"].startswith(words)
