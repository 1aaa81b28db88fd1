"""Edge cases of whole lines: seats, actions, typical calls, both stacks, and the betting to come.

Each has the same cards as the one before, where it can, since new cards are slow.
"""

from foldequity.core.inputs import TYPICAL
from foldequity.verify.expect.part import ERROR, TEXT, Edge, each
from foldequity.verify.expect.text import AFTER_A_SEAT, BY_SEAT

_BLANK = [None] * 1326
_CLEARED = (
    *("range_weights", "call_weights", "combo_range_overrides", "combo_call_overrides", "other_bets"),
    *(
        "strength_calls",
        "other_calls",
        "flop_calls",
        "turn_calls",
        "bets_with",
        "flop_action",
        "turn_action",
        "bets_with_text",
    ),
    *("range_typed_villain_in", "range_typed_hero_in", "range_hero_stack", "range_typed_passive", "raiser"),
)
_FLOP: Edge = dict.fromkeys(_CLEARED, _BLANK) | {
    "hero_cards": "7c7d",
    "board_cards": "Kh7hTc",
    "trips_beat_straight": "no",
    "next_card_on": "no",
    "in_position": "yes",
    "range_text": "60%",
    "call_text": "middle pair+, weak pair:0.5, flush draw",
    "range_typed_pot": 6.0,
    "range_typed_villain_stack": 97.0,
    "range_typed_bet": 2.0,
}
_TURN = _FLOP | {"hero_cards": "9h8h", "board_cards": "Kh7hQcAs"}
_RIVER = _TURN | {"hero_cards": "AhJd", "board_cards": "Kh7hQcAs6d"}
_FACING: Edge = {
    "range_typed_villain_in": 4.0,
    "range_typed_bet": 14.0,
    "bets_with": [*[1.0] * 8, 0.3, 0.2, 0.1, 0.5],
}
_ONLY_A_CALL = _FACING | {"range_typed_bet": None}
_HUGE = _ONLY_A_CALL | {"bets_with": _BLANK, "range_typed_hero_in": 1.0, "range_typed_villain_in": 25.1}
_SIZES: Edge = {"other_bets": ["150% pot", "all in"]}
_TYPICAL: Edge = {"call_text": TYPICAL}
_JAM: Edge = {"range_typed_bet": "all in"}
_SHORT: Edge = {"in_position": None, "range_typed_villain_stack": 9.0}
_BEATEN: Edge = {"in_position": None, "call_text": "top pair+"}
_FIRST: Edge = {"in_position": "no", "raiser": "villain"}

OF_ANY_GAME: list[Edge] = [
    _FLOP | _SIZES,
    _FLOP | _SIZES | {"in_position": None, "other_calls": [1.0] * 12, "next_card_on": "yes"},
    _FLOP | _JAM | {"in_position": None, "other_bets": [18.0, 19.0]},
    _FLOP | _JAM | {"in_position": None, "other_bets": [30.0, None], "range_hero_stack": 50.0},
    _FLOP | {"range_typed_villain_stack": None, "in_position": "No", "call_text": "none"},
    _FLOP | _JAM | {"range_typed_villain_stack": None, "range_hero_stack": 12.0},
    _FLOP | _FACING | {"bets_with": _BLANK},
    _FLOP | _FACING | {"bets_with": [1.0] * 15, "in_position": None},
    _FLOP | _FACING | {"bets_with": [1.0] * 15, "range_typed_hero_in": 1.0, "range_hero_stack": 3.0},
    *(_FLOP | _FACING | {"bets_with": [share]} for share in (1.01, TEXT, 0.0)),
    _FLOP | _ONLY_A_CALL | {"range_typed_passive": 0.1},
    _FLOP | _ONLY_A_CALL | {"range_hero_stack": 2.5, "range_typed_passive": 0.1, "other_bets": [20.0]},
    _FLOP | _ONLY_A_CALL | {"other_bets": [None, 20.0]},
    *(_FLOP | {"range_hero_stack": stack} for stack in (0.0, 1.01e12, ERROR)),
    *(_FLOP | edge for edge in each("in_position", (TEXT, ERROR))),
    *(_FLOP | edge for edge in each("raiser", (TEXT, ERROR))),
    # An all-in beside a call or check that is checked down: it wins, it loses, and with a share of one's own.
    *(
        _FLOP | _FACING | _JAM | {"in_position": None} | change
        for change in ({}, {"range_typed_passive": 0.4})
    ),
    *(_FLOP | _JAM | _SHORT | change for change in ({}, _FACING | _JAM, {"other_bets": [3.0, None]})),
    _FLOP | _TYPICAL | _SIZES | {"strength_calls": [2.0], "flop_action": TEXT},
    *(_TURN | _FACING | _JAM | _BEATEN | {"range_typed_villain_in": wager} for wager in (0.1, 40.0, None)),
    _TURN | _ONLY_A_CALL | {"in_position": "no", "flop_action": "top pair+, flush draw:0.5"},
    _TURN | _FACING | {"bets_with_text": " Typical", "bets_with": [TEXT]},
    _TURN | {"flop_action": "bet", "flop_calls": [TEXT], "turn_action": "raised"},
    *(_TURN | {"flop_action": words} for words in ("AK", ERROR, "set " * 21, "BTN open")),
    _RIVER | _ONLY_A_CALL | {"turn_action": "nothing+:0.5", "flop_calls": [1.0] * 9},
    _RIVER | _SIZES | {"in_position": None},
    _RIVER | {"range_text": BY_SEAT[0]},
    _RIVER | {name: [1.0, *_BLANK] for name in ("flop_calls", "turn_calls")},
    _RIVER | {"range_typed_pot": None},
    _RIVER | _FACING | {"bets_with_text": "AK"},
]
OF_HOLDEM: list[Edge] = [
    *(
        _RIVER | {"range_text": text, "call_text": other}
        for text, other in zip(BY_SEAT, BY_SEAT[::-1], strict=True)
    ),
    _RIVER | _TYPICAL | {"flop_action": "Called  1/3 pot", "turn_action": "called 80%", "in_position": "no"},
    _RIVER
    | _TYPICAL
    | _SIZES
    | {"flop_action": "checked back", "turn_action": "bet", "range_text": BY_SEAT[1]},
    _RIVER | _TYPICAL | {"flop_action": "raised", "turn_action": " checked back", "range_typed_bet": 17.0},
    *(
        _RIVER | {"turn_action": words}
        for words in (
            "called",
            "called 301% pot",
            "called 10% pot",
            "raised",
            "bet x",
            "bet 4 pot",
            "bet 60%",
            "checked",
        )
    ),
    # The street played out: after a check and against a raise, deep, nearly all in and all in, and with rake.
    *(
        hand | _TYPICAL | _FIRST | _SIZES | {"turn_action": "bet 33% pot", "range_typed_villain_stack": stack}
        for hand in (_RIVER, _FLOP)
        for stack in (97.0, 15.0, 4.0, 2.5)
    ),
    _FLOP | _FIRST | {"range_typed_villain_stack": None, "range_text": "BTN open", "raiser": None},
    _FLOP | _TYPICAL | {"range_text": "BB call v BTN", "in_position": "no"},
    *(_FLOP | _TYPICAL | _FACING | {"bets_with": _BLANK, "raiser": who} for who in ("you", "villain", None)),
    *(
        _TURN | _TYPICAL | _FIRST | {"flop_action": words}
        for words in ("bet pot", "raised", "called pot", "top pair+", None)
    ),
    _TURN | _TYPICAL | {"range_text": "KK, QQ, 77", "raiser": "you", "flop_action": "called 50% pot"},
    _TURN | _TYPICAL | _FACING | {"bets_with": _BLANK, "flop_action": "called 300% pot"},
    _TURN
    | _TYPICAL
    | _FACING
    | {"bets_with": _BLANK, "range_typed_hero_in": 1.0, "other_bets": [30.0, 40.0]},
    _TURN | _TYPICAL | _ONLY_A_CALL | {"bets_with": _BLANK, "range_typed_villain_stack": 0.0},
    _TURN | _TYPICAL | _JAM,
    *(_TURN | {"range_text": text, "call_text": other} for text, other in (AFTER_A_SEAT, AFTER_A_SEAT[::-1])),
    *(
        _TURN | _TYPICAL | _HUGE | change
        for change in ({}, {"range_hero_stack": 23.9}, {"range_typed_villain_in": 25.0})
    ),
    _TURN | _TYPICAL | {"range_typed_bet": "1/6 pot", "other_bets": [3.0, 6.0], "next_card_on": "yes"},
    *(
        _TURN | _TYPICAL | {"range_typed_bet": 12.0, "range_typed_villain_stack": stack}
        for stack in (14.9, 15.1)
    ),
    _TURN | _TYPICAL | {"call_weights": [1.0] * 30, "other_bets": [5.0, None]},
    _TURN | _TYPICAL | {"combo_call_overrides": [1.0, 0.0] * 20, "range_text": "JJ:0.05"},
    _TURN
    | {"range_text": BY_SEAT[2], "range_typed_bet": 30.0, "range_typed_passive": 1.0, "in_position": "no"},
    *(_FLOP | _TYPICAL | chips | {"board_cards": None} for chips in ({}, _ONLY_A_CALL)),
]
