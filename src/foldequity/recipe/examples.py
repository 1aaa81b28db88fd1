"""The values that a workbook opens on when the user gives none."""

from typing import Any

from foldequity.core.barrels import SOURCES
from foldequity.core.draws import GAMES, NAMED_DRAWS, STREETS, UNSEEN
from foldequity.hands.hand import Hand
from foldequity.recipe.settings import Typed, singles
from foldequity.text.given import Given, Givens

_CHECK_JAM = {"pot": 24, "villain_in": 12, "bet": 90, "equity": 0.35}
_HANDS = (
    Hand("88 check-jam", _CHECK_JAM | {"folds": 0.5}),
    Hand("The same, with fewer folds", _CHECK_JAM | {"folds": 0.35}),
    Hand("Pure bluff for the pot", {"pot": 100, "bet": 100, "equity": 0, "folds": 0.75}),
    Hand("A weak draw, 80 into 100", {"pot": 100, "bet": 80, "equity": 0.15}),
    Hand("Overbet, twice the pot", {"pot": 100, "bet": 200, "equity": 0.25}),
    Hand("Half-pot shove", {"pot": 200, "bet": 100, "equity": 0.1}),
    Hand("Ace-king shove", {"pot": 345, "bet": 425, "equity": 0.28, "folds": 0.5}),
    Hand("Needs no folds", {"pot": 100, "bet": 90, "equity": 0.35}),
    Hand(
        "Turn jam on a short stack",
        {"pot": 17, "villain_in": 15, "bet": 44.1, "equity": 0.21, "villain_stack": 26.5},
    ),
)
_PREFLOP = {
    "holdem": Hand(
        "Small-blind shove, 21 BB",
        {"pot": 0, "villain_in": 1, "hero_in": 0.5, "bet": 21, "equity": 0.34, "folds": 0.694},
    ),
    "short-deck": Hand(
        "Limp, then shove JTs",
        {"pot": 7, "villain_in": 6, "hero_in": 1, "bet": 100, "equity": 0.441, "folds": 0.408},
    ),
}

_FLUSH_OUTS = dict(zip(GAMES, NAMED_DRAWS["Flush draw"], strict=True))
DRAW_SIZES = (1 / 3, 0.5, 0.75, 1, 1.5, 2)
REFERENCE_SIZES = (0.25, 1 / 3, 0.5, 2 / 3, 0.75, 1, 1.5, 2)

RANGES = {
    "holdem": {
        "hero": "9h8h",
        "board": "Kh4h2c",
        "in_position": "yes",
        "range": "BB call v BTN",
        "pot": 5.5,
        "villain_stack": 97.5,
        "bet": 1.8,
        "calls": "typical",
    },
    "short-deck": {
        "hero": "8h8d",
        "board": "Ac7s6d",
        "range": "66+, Ax, KQ, KJ, QJ, JT",
        "pot": 24,
        "villain_in": 12,
        "bets_with": "nothing+",
        "hero_stack": 90,
        "bet": 90,
        "calls": "top pair+, QQ+",
    },
}

_WITH_CARDS: dict[str, dict[str, dict[str, Any]]] = {
    "holdem": {
        "C-bet with a flush draw": RANGES["holdem"],
        "Check-raise with a straight draw": {
            "hero": "8c7c",
            "board": "Td9s2h",
            "in_position": "no",
            "range": "BTN open",
            "pot": 5.5,
            "villain_in": 1.8,
            "bets_with": "typical",
            "villain_stack": 95.7,
            "bet": 7,
            "calls": "typical",
        },
        "Turn barrel with a gutshot": RANGES["holdem"]
        | {
            "hero": "QdJd",
            "board": "Ks9h4c2s",
            "flop_calls": "called 75% pot",
            "pot": 13,
            "villain_stack": 93.5,
            "bet": 10,
        },
    },
    "short-deck": {
        "Check-jam with a pair and a draw": RANGES["short-deck"],
        "The same, with a gutshot": RANGES["short-deck"] | {"hero": "Ts9s"},
    },
}

BLUFFS: dict[str, dict[str, Any]] = {
    "holdem": {
        "title": "C-bet: button v big blind, K♥ 9♠ 4♥",
        "hero_range": "BTN open",
        "board": "Kh9s4h",
        "in_position": "yes",
        "range": "BB call v BTN",
        "pot": 5.5,
        "villain_stack": 97.5,
        "bet": "75% pot",
        "calls": "typical",
    },
    "short-deck": {
        "title": "Check-jam: a limp-call, A♣ 7♠ 6♦",
        "hero_range": "JJ-66, AQs-A6s, AJo-A9o, K9s+, KJo+, Q9s+, QTo+, "
        "J8s+, JTo, T8s+, T9o, 97s+, 98o, 87s, 76s",
        **{key: value for key, value in RANGES["short-deck"].items() if key != "hero"},
    },
}

SHOVES: dict[str, dict[str, Any]] = {
    "holdem": {"seat": "SB", "blinds": "0.5/1", "stack": 10, "hand": "K5o"},
    "short-deck": {
        "seat": "HJ",
        "blinds": 1,
        "ante": 1,
        "stack": 101,
        "hero_in": 1,
        "raiser": "CO",
        "villain_in": 6,
        "range": "99+, A8s+, ATo+, KTs+, KJo+, QTs+, QJo, JT, T9s",
        "calls": "TT+, ATs+, AJo+, KQ, JTs",
        "hand": "JTs",
    },
}


_BARRELS = {
    "pot": 100,
    "stack": 400,
    "street": "flop",
    "sizes": ["50%", "75%", "100%"],
    "folds": ["typical"] * 3,
}
BARRELS: dict[str, dict[str, Any]] = {game: _BARRELS | {"outs": _FLUSH_OUTS[game]} for game in GAMES}


def spot(game: str) -> dict[str, Any]:
    """A flush draw bets half the pot on the turn."""
    return {"pot": 100, "bet": 50, "folds": 0.4, "outs": _FLUSH_OUTS[game], "street": "turn"}


def ranges(game: str) -> Givens:
    return {key: Given(value, f"the Range tab's example {key}") for key, value in RANGES[game].items()}


def hands(game: str) -> list[Hand]:
    every = (Hand("Flush draw, half pot", spot(game)), *_HANDS, _PREFLOP[game])
    return [Hand(hand.label, {"game": game, **hand.cells}) for hand in every]


def hands_with_cards(game: str) -> list[Hand]:
    """For a workbook that can open them on Range. Their figures are still to be worked out."""
    return [Hand(label, {"game": game, **cells}) for label, cells in _WITH_CARDS[game].items()]


def cells(game: str) -> Typed:
    """The hands, and the yellow cells that no flag or recipe sets."""
    return {
        "barrel_source": [SOURCES[0]],
        "map_sizes": [0.25, 1 / 3, 0.5, 0.75, 1, 1.5, 2, 3],
        "map_folds": [0.1, 0.2, 0.3, 0.4, 0.5, 0.7],
        "draws_sizes": list(DRAW_SIZES),
        "draws_typed_outs": [count for counts in NAMED_DRAWS.values() for count in counts],
        "draws_typed_unseen": [UNSEEN[deck, street] for deck in GAMES for street in STREETS],
        "reference_sizes": list(REFERENCE_SIZES),
        **singles({"draws_street": "turn", "multiway_folds": 0.4}),
        **singles({"pot": 120, "villain_in": 90, "hero_in": 0}, "limit_"),
        **singles({"bb_stack": 28_500, "bb_unit": 1_000, "spr_stack": 450, "spr_unit": 150}),
        **singles({"cash": 50, "all_chips": 500_000, "prize_pool": 5_000, "pool": 5_000}, "bounty_"),
    }
