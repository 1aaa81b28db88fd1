"""Each bad input gets the message that is about it. These words do not come from the format's file."""

import pytest

from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from tests.support import built, typed_in

JAM = {"pot": 24, "villain_in": 12, "bet": 90, "equity": 0.35}
TAKEN = {"barrel_source": "range tab"}
OPEN = {"open_hand": "A", "hands_label": ["A"], "hands_hero": ["AhKh"]}
LIMPED = [*[None] * 6, 1]  # the Short Deck example's wagers, as far as yours
OWES = {"range_typed_bet": None, "range_typed_pot": 9, "range_typed_villain_in": 3}
DRAW = {"equity": None, "outs": 9, "street": "turn"}
# By input check: each problem, what to type for it, and how its message starts.
BAD = {
    "spot": {
        "pot": ({"pot": -1}, "Pot"),
        "villain_in": ({"villain_in": -1}, "Villain's wager"),
        "hero_in": ({"hero_in": -1}, "Your wager so far must"),
        "bet_date": ({"bet": 46_024}, "Your bet looks like a date"),
        "bet_tiny": ({"bet": 0.33}, "Your bet is too small"),
        "bet": ({"bet": "x"}, "Your bet must be chips"),
        "villain_stack": ({"villain_stack": -1}, "Villain's stack"),
        "rake": ({"rake": 0.3}, "Rake must"),
        "rake_cap": ({"rake_cap": -1}, "Rake cap"),
        "rake_on_fold": ({"rake_on_fold": "x"}, "Rake on a fold"),
        "too_large": ({"pot": 1e13}, "Amounts"),
        "nothing_to_win": ({"pot": 0, "villain_in": 0}, "Nothing to win"),
        "hero_ahead": ({"hero_in": 13}, "Your wager so far cannot"),
        "not_a_raise": ({"bet": 12}, "Your bet must be above"),
        "nothing_to_call": ({"villain_stack": 0, "hero_in": 12}, "With a stack of 0"),
        "nothing_to_call_with": ({"villain_stack": 0, "hero_in": 5, "bet": 5}, "Your bet is all that"),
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
        "game": ({"game": "omaha"}, "The game, on the"),
        "street": ({"grid_street": "preflop"}, "The street must"),
        "size": ({"grid_size": 0}, "Your size"),
        "equity": ({"grid_equity": 35}, "Your equity"),
        "against": ({"grid_against": "x"}, "Compare with"),
        "facing": ({"grid_facing": -1}, "Villain's bet"),
        "read": ({"grid_read": 2}, "Villain folds"),
        "equities": ({"grid_equities": [2]}, "Each equity"),
        "sizes": ({"grid_sizes": [0]}, "Each size"),
    },
    "draws": {
        "game": ({"game": "x"}, "The game, on the"),
        "street": ({"draws_street": "x"}, "Street"),
        "unseen": ({"draws_typed_unseen": [1] * 4}, "Unseen cards"),
        "outs": ({"draws_typed_outs": [60] * 2}, "Outs"),
        "sizes": ({"draws_sizes": [0]}, "Each size"),
    },
    "barrels": {
        "source": ({"barrel_source": "x"}, "The draw must come from"),
        "range_unanswered": (TAKEN | {"hero_cards": None}, "The Range tab has no answer"),
        "range_street": (TAKEN | {"board_cards": "Ac7s6dKhKs"}, "The Range tab's board"),
        "range_wager": (TAKEN, "Barrels plans a first bet"),
        "game": ({"barrel_game": "x"}, "Game"),
        "street": ({"barrel_street": "river"}, "Street must be flop or turn"),
        "pot": ({"barrel_pot": 0}, "Pot"),
        "stack": ({"barrel_stack": 0}, "The effective stack"),
        "outs": ({"barrel_outs": 32}, "Outs"),
        "sizes": ({"barrel_sizes": [1, None]}, "Each street left needs a size"),
        "folds": ({"barrel_folds": [None]}, "Each street with a bet needs its folds"),
        "typical": ({"barrel_sizes": [3.5]}, "Typical needs a figure"),
        "folds_when_hit": ({"barrel_folds_when_hit": [0, 2]}, "Folds once you have hit"),
    },
    "reference": {
        "sizes": ({"reference_sizes": [0]}, "Each size"),
        "folds": ({"multiway_folds": 2}, "Each opponent"),
        "pot_limit": ({"limit_pot": -1}, "Pot-limit"),
        "big_blinds": ({"bb_unit": 0}, "Stack in big blinds"),
        "spr": ({"spr_unit": 0}, "Stack-to-pot"),
        "bounty": ({"bounty_cash": -1}, "Bounty"),
    },
    "range": {
        "open_name": ({"open_hand": "Lost"}, 'No single hand is called "Lost"'),
        "open_cards": ({"open_hand": "A", "hands_label": ["A"], "hands_hero": [None]}, '"A" has no cards'),
        "open_game": (OPEN | {"hands_game": ["holdem"]}, '"A" is of the other game'),
        "rule": ({"trips_beat_straight": "x"}, "Trips beat"),
        "hero_missing": ({"hero_cards": None}, "Type your hand"),
        "hero_card": ({"hero_cards": "Ah Kx"}, 'Cannot read "Ah Kx" as your hand'),
        "hero_count": ({"hero_cards": "Kh"}, 'Your hand, "Kh", must be two cards'),
        "needs_suits": ({"hero_cards": "KQs"}, "With a board, your hand needs its suits"),
        "board_card": ({"board_cards": "K72"}, 'Cannot read "K72" as a board'),
        "board_count": ({"board_cards": "Kd7c"}, 'The board, "Kd7c", must be three'),
        "repeated": ({"hero_cards": "ac kh"}, "Ac is used twice"),
        "outside_deck": ({"hero_cards": "Ah5h"}, "5h is not in the Short Deck"),
        "range_entry": ({"range_text": "QQ+ AKz, JJ"}, """Cannot read "AKz" in villain's range"""),
        "call_entry": ({"call_text": "top pair, Top Pear"}, 'Cannot read "Top" in the hands that call'),
        "range_length": ({"range_text": "AK," * 201}, "Villain's range has more than 200"),
        "call_length": ({"call_text": "AK," * 201}, "The hands that call have more than 200"),
        "strength_calls": ({"strength_calls": [50]}, "Each share that calls"),
        "earlier_calls": ({"board_cards": "Ac7s6dKh", "flop_calls": [2]}, "Under Your own read"),
        "only_holdem": ({"call_text": "typical"}, "Typical, and what villain did"),
        "action": ({"board_cards": "Ac7s6dKh", "flop_action": "folded"}, "Cannot read what villain did"),
        "first_size": (OWES | {"other_bets": [30]}, "Put your raise in the first"),
        "narrowed_away": ({"board_cards": "Ac7s6dKh", "flop_calls": [1]}, "No hand of villain's range got"),
        "other_bets": ({"other_bets": [12]}, "Each other size"),
        "strengths_preflop": ({"board_cards": None, "call_text": "set"}, "Strengths such as"),
        "calls_preflop": ({"strength_calls": [1], "board_cards": None, "call_text": None}, "Before the flop"),
        "no_range": ({"range_text": None}, "Villain's range is empty"),
        "range_weights": ({"range_weights": [2]}, "Each hand of villain's range"),
        "call_weights": ({"call_weights": [2]}, "Each of villain's calls"),
        "overrides": ({"combo_call_overrides": [2]}, "An override"),
        "passive_equity": ({"range_typed_passive": 2}, "Your own equity"),
        "blocked": ({"range_text": "AcKc, 8h8s"}, "Your cards and the board block"),
    },
    "shove": {
        "players": ({"shove_players": 10}, "Players must be"),
        "seat": (
            {"shove_seat": "UTG"},
            "Choose your seat from the list. At a table of this size, the first is EP",
        ),
        "stakes": ({"shove_stack": "x"}, "Each blind and ante"),
        "seats": ({"shove_wagers": [*LIMPED, "x"]}, "CO's stack, wager and bounty"),
        "payouts": ({"shove_payouts": ["x"]}, "Each prize"),
        "bubble_factor": ({"shove_bubble_factor": 0}, "The bubble factor"),
        "call_keeps": ({"shove_call_keeps": 90}, "Under Equity kept"),
        "blinds": ({"shove_small_blind": 2, "shove_seat": "BTN"}, "The small blind cannot"),
        "stacks": ({"shove_stack": None}, "EP needs a stack"),
        "out_of_turn": ({"shove_wagers": [None] * 7}, "CO acts after you"),
        "nobody": ({"shove_seat": "BTN", "shove_wagers": [None] * 8}, "Everyone has folded"),
        "nothing_to_win": (
            {"shove_big_blind": None, "shove_ante": None, "shove_seat": "SB", "shove_wagers": [None] * 8},
            "Nothing to win",
        ),
        "hero_ahead": ({"shove_wagers": [*LIMPED[:-1], 9]}, "Nobody has put in more"),
        "hero_all_in": ({"shove_stacks": [*LIMPED[:-1], 2]}, "Your stack must be above your blind"),
        "hero_short": (
            {"shove_stacks": [*LIMPED[:-1], 2], "shove_wagers": [None] * 8},
            "Your stack must be above the",
        ),
        "prizes_rise": ({"shove_payouts": [30, 50]}, "Prizes cannot rise"),
        "prizes_and_factor": ({"shove_payouts": [9], "shove_bubble_factor": 2}, "Give prizes or"),
        "prizes_level": ({"shove_payouts": [9] * 6}, "Every player gets the same"),
        "holds_entry": ({"shove_holds": [None] * 7 + ["AhKh"]}, 'Cannot read "AhKh" under Holds, for CO'),
        "calls_entry": ({"shove_calls": [None] * 7 + ["22"]}, 'Cannot read "22" under Calls, for CO'),
        "length": ({"shove_holds": [None] * 7 + ["AK," * 201]}, "CO's range text is too long"),
        "no_range": ({"shove_holds": [None] * 7 + ["none"]}, "CO holds no hands"),
        "holds": ({"shove_holds": [None] * 8}, "What does CO hold?"),
        "hero_bounty": (
            {"shove_bounties": [None] * 7 + [5], "shove_calls": [None] * 8},
            "What is the bounty on you",
        ),
        "hand": ({"shove_hand": "x"}, "Type your hand"),
    },
}
# Those that only the Range tab of holdem.xlsx can show.
TURN = {"board_cards": "Kh4h2cQs"}
IN_HOLDEM = {
    "hero_stack": (OWES | {"range_hero_stack": 0}, "Your stack must"),
    "in_position": ({"in_position": "BTN"}, "In position must"),
    "raiser": ({"raiser": "BTN"}, "The preflop raiser must"),
    "action_size": (TURN | {"flop_action": "called 4x pot"}, "A bet on an earlier street needs its size"),
    "action_figure": (TURN | {"flop_action": "called 10% pot", "pool_folds": [None]}, "The Folds tab has no"),
    "typical_preflop": ({"board_cards": None, "call_text": "typical"}, "Typical is measured only after"),
}


def _padded(typed, saved):
    """A list leaves the rest of its block as it was saved."""
    return {
        name: value + saved[name][len(value) :] if isinstance(value, list) else value
        for name, value in typed.items()
    }


@pytest.mark.parametrize("check", BAD)
def test_each_problem_is_named(check):
    # test_honest_verdicts.py and test_other_programs.py have the three that are left out.
    assert BAD[check].keys() == TODAY.problems[check].texts.keys() - {
        "reshaped",
        "broken",
        "cannot_run",
        *IN_HOLDEM,
    }
    data = built("short-deck")
    [saved] = typed_in(data, [{}])
    sound = {name: saved[name] for typed, _ in BAD[check].values() for name in typed}
    status = {"spot": "status", "barrels": "barrel_status"}.get(check, f"{check}_status")
    rounds = [sound | JAM | _padded(typed, saved) for typed, _ in BAD[check].values()]
    sheets = typed_in(data, rounds, wanted=(status, "range_ev", "range_folds"))
    for sheet, (_, words) in zip(sheets, BAD[check].values(), strict=True):
        assert sheet[status].startswith(words)
        assert check != "range" or {sheet["range_ev"], sheet["range_folds"]} == {DASH}


def test_each_problem_of_holdem_is_named():
    [saved] = typed_in(
        built("holdem"), [{}], wanted=[name for typed, _ in IN_HOLDEM.values() for name in typed]
    )
    sheets = typed_in(
        built("holdem"), [saved | typed for typed, _ in IN_HOLDEM.values()], wanted=["range_status"]
    )
    for sheet, (_, words) in zip(sheets, IN_HOLDEM.values(), strict=True):
        assert sheet["range_status"].startswith(words)


def test_a_doubled_percent_sign_is_named():
    """LibreOffice adds a % of its own to what is typed in a percent cell."""
    statuses = {
        "folds": "status",
        "grid_read": "grid_status",
        "multiway_folds": "reference_status",
    }
    [sheet] = typed_in(built(), [dict.fromkeys(statuses, "35%%")])
    for status in statuses.values():
        assert "with one % sign" in sheet[status]
