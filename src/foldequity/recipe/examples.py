"""The spots that a workbook opens on when the user gives none."""

from typing import Any

from foldequity.recipe.settings import Hand

DRAW = {"outs": 9, "street": "turn"}
SPOT: dict[str, Any] = {"pot": 100, "bet": 50, "folds": 0.4, **DRAW}

_HANDS = (
    Hand("Flush draw, half pot on the turn", SPOT),
    Hand(
        "88 check-jam, Short Deck",
        {"pot": 24, "villain_in": 12, "bet": 90, "equity": 0.35, "folds": 0.5, "game": "short-deck"},
    ),
    Hand(
        "The same, with fewer folds",
        {"pot": 24, "villain_in": 12, "bet": 90, "equity": 0.35, "folds": 0.35, "game": "short-deck"},
    ),
    Hand("Pure bluff for the pot", {"pot": 100, "bet": 100, "equity": 0, "folds": 0.75}),
    Hand("80 into 100 with a weak draw", {"pot": 100, "bet": 80, "equity": 0.15}),
    Hand("Overbet, twice the pot", {"pot": 100, "bet": 200, "equity": 0.25}),
    Hand("Half-pot shove", {"pot": 200, "bet": 100, "equity": 0.1}),
    Hand("Ace-king shove", {"pot": 345, "bet": 425, "equity": 0.28, "folds": 0.5}),
    Hand("Enough equity without folds", {"pot": 100, "bet": 90, "equity": 0.35}),
    Hand(
        "Turn jam on a short stack",
        {"pot": 17, "villain_in": 15, "bet": 44.1, "equity": 0.21, "villain_stack": 26.5},
    ),
    Hand(
        "Small-blind shove, 21 BB",
        {"pot": 0, "villain_in": 1, "hero_in": 0.5, "bet": 21, "equity": 0.34, "folds": 0.694},
    ),
)
HANDS = tuple(Hand(hand.label, {"game": "holdem", **hand.cells}) for hand in _HANDS)

SHOVE_STORIES = {
    "holdem": "The example: small blind against big blind, 10 BB deep, no antes.",
    "short-deck": "The example: with antes, you limp, villain isolates to 6, and you shove 100.",
}
SHOVES: dict[str, dict[str, Any]] = {
    "holdem": {
        "pot": 0,
        "villain_in": 1,
        "hero_in": 0.5,
        "bet": 10,
        "range": "random",
        "calls": "22+,Ax,K2s+,K7o+,Q7s+,Q9o+,J9s+,JTo,T9s",
        "hand": "K5o",
    },
    "short-deck": {
        "pot": 7,
        "villain_in": 6,
        "hero_in": 1,
        "bet": 100,
        "range": "99+,A8s+,ATo+,KTs+,KJo+,QTs+,QJo,JT,T9s",
        "calls": "TT+,ATs+,AJo+,KQ,JTs",
        "hand": "JTs",
    },
}
