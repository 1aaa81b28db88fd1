"""Rows to drive through the Hands tab, beside the Calculator's spots."""

from typing import Any

from foldequity.core.hand_fields import CARDS, EARLIER
from foldequity.core.inputs import INPUTS
from foldequity.hands.hand import STAMP
from foldequity.hands.stamp import FIGURES, STAMPED, WON, mark, tail_of
from foldequity.pool.table import FoldTable
from foldequity.verify.expect import part

# An unused row, and rows with one thing typed.
SPARSE_ROWS: tuple[part.Edge, ...] = (
    {"game": "holdem"},
    {"notes": "To do"},
    *(
        {name: value}
        for name in ("label", "notes", *INPUTS, *CARDS)
        for value in (part.TEXT, part.ERROR)
        if name != "game"
    ),
)


RENEW = object()  # as a stamp: one for the row as it is dealt
_READ = {
    "hero": "AhKh",
    "board": "Qh 7c 6d",
    "range": "TT+",
    "calls": "set",
    "flop_calls": "a",
    "turn_calls": "b",
}
_SPOT = {
    "game": "holdem",
    "pot": 10.0,
    "bet": 7.5,
    "folds": 0.5,
    "equity": 1 / 3,
    "passive_equity": 0.4,
} | _READ
_STAMPED = _SPOT | {STAMP: RENEW}
_FACING = _STAMPED | {"villain_in": 3.0, "bets_with": "set", "bet": 12.0}
_JAMMING = _FACING | {"bet": 23.0, "villain_stack": 20.0}
_CALLING = _FACING | {"bet": None, "folds": None, "passive_equity": None}
_HUGE = _FACING | {"hero_in": 1.0, "villain_in": 37.1, "bet": 99.0, "calls": "typical"}
_ESTIMATED = {"in_position": "yes", "won": {"equity": 0.3, "passive_equity": 0.55}}
# Facing a wager of 3 with 1 in: either stack the smaller, blank or unsound; and with no bet.
_STACKS: tuple[part.Edge, ...] = (
    *(
        {"hero_stack": hero, "villain_stack": villain}
        for hero in (0.5, 2.0, 2.5, 9.0)
        for villain in (None, 4.0, part.TEXT)
    ),
    *({"hero_stack": hero, "villain_stack": part.ERROR} for hero in (None, 9.0)),
    *(
        {"hero_stack": 0.75, "bet": bet, name: part.ERROR}
        for name in ("hero_in", "villain_in")
        for bet in (None, 5.0)
    ),
    *(
        {"hero_stack": stack, "villain_stack": 9.0, "villain_in": 0.5, "hero_in": 0.25, name: part.ERROR}
        for name in ("hero_in", "villain_in")
        for stack in (0.25, 0.625, 3.0)
    ),
    {"bet": part.ERROR},
    {"hero_stack": 0.2, "hero_in": 0.1, "villain_in": 0.3},
    *({"bet": None, "villain_stack": stack} for stack in (None, 0.5, -0.5, part.TEXT, part.ERROR)),
    *({"bet": None, "hero_in": wager} for wager in (2.0, 2.99, 3.0)),
    {"bet": None, "hero_in": 0.3, "villain_in": 0.1 + 0.2},
    {"bet": None, "villain_in": 0.5, "hero_in": part.ERROR},
    {"bet": None, "villain_in": part.ERROR, "hero_in": None},
    *({"bet": None, "hero": cards} for cards in (None, part.ERROR)),
)
# Rows with cards: as they were worked out, changed since, typed over, and pasted with empty text.
KEPT_ROWS: tuple[part.Edge, ...] = (
    _STAMPED
    | {"label": "Kept", "notes": "Ask", "guess": 0.25}
    | dict.fromkeys(("outs", "street", "rake_cap"), ""),
    _STAMPED | {"then": {"villain_stack": "", "hero": "ahkh"}},
    *(
        row | {STAMP: f">{tail_of(row, None)}"}
        for row in (
            _SPOT | {"board": "Q♥ 7c 6D 10s", "flop_calls": "", "turn_calls": None},
            _SPOT | {"board": "Q♥ 7♣ 6♦ 2♠", "flop_calls": None},
            _SPOT
            | {
                "hero": "A10s",
                "flop_calls": None,
                "turn_calls": None,
                "villain_in": 3.0,
                "villain_stack": 0.0,
                "bet": "",
            },
        )
    ),
    # Villain has a wager: with what, with a raise, and with only a call to weigh.
    _FACING | {"bets_with": None},
    _FACING | {"hero_in": 1.0, "calls": " Typical", "bets_with": "", "hero_stack": 40.0, "in_position": ""},
    _FACING
    | {"bet": "", "folds": None, "passive_equity": None, "flop_calls": "Called pot", "villain_stack": 9.0},
    _FACING | {"bet": None, "folds": None, "then": {"passive_equity": 0.1}, "board": "Qh7c6d2s2h"},
    _FACING | {"bet": None, "folds": None, "passive_equity": None, "hero_stack": 2.0, "hero_in": 0.5},
    _FACING | {"bet": "all in", "hero_stack": 20.0, "villain_stack": 30.0, "calls": "typical"},
    # Too large for typical: just over 3 pots, within them for a short stack, and exactly 3.
    *(_HUGE | {"bets_with": words} for words in ("typical", "set", None)),
    *(_HUGE | {"bets_with": "Typical "} | change for change in ({"hero_stack": 35.9}, {"villain_in": 37.0})),
    # Later bets: far from close, each action close, typed over, and a check that is worth more than the pot.
    _STAMPED | _ESTIMATED | {"folds": 0.1},
    _STAMPED | _ESTIMATED | {"folds": 0.55, "villain_stack": 50.0},
    _STAMPED | _ESTIMATED | {"folds": 0.57, "in_position": "No"},
    _FACING | _ESTIMATED | {"folds": 0.3, "won": {"equity": 0.2, "passive_equity": 0.2}},
    _FACING | _ESTIMATED | {"bet": None, "folds": None, "passive_equity": None, "won": {"equity": 0.18}},
    _STAMPED | _ESTIMATED | {"then": {"equity": 0.5}},
    _STAMPED | _ESTIMATED | {"won": {"equity": 0.6, "passive_equity": 1.25}},
    *(_STAMPED | {"board": "Qh7c6d2s2h", "in_position": seat} for seat in ("yes", None)),
    *(_STAMPED | _ESTIMATED | {"then": {name: 8.0}} for name in ("pot", "bet", "hero_stack")),
    *(_SPOT | {"hero_stack": stack} for stack in (0.0, 1.01e12, 1e12, part.TEXT, part.ERROR)),
    *(_SPOT | {name: who} for name in ("in_position", "raiser") for who in ("maybe", part.ERROR)),
    *(_STAMPED | {"raiser": "Villain", "then": more} for more in ({}, {"raiser": "you"}, {"pot": 8.0})),
    # A river call that is close, and a bet that is close by its folds or by a tenth of its EV.
    *(
        _CALLING | _ESTIMATED | {"board": "Qh7c6d2s2h", "won": {"equity": share}}
        for share in (0.11, 0.1, 1 / 3)
    ),
    *(_STAMPED | _ESTIMATED | {"folds": folds, "bet": 30.0} for folds in (0.66, 0.7, 0.85)),
    *(
        _STAMPED | _ESTIMATED | {"folds": 1.0, "won": {"equity": 0.3, "passive_equity": share}}
        for share in (0.91, 0.89)
    ),
    # An all-in beside a check or call that is checked down: it wins, loses, or leaves no doubt.
    *(hand | {"villain_stack": 4.0, "folds": folds} for hand in (_STAMPED, _FACING) for folds in (0.9, 0.0)),
    *(_JAMMING | {"folds": folds} for folds in (0.0, 0.1, 0.3, 0.8)),
    _STAMPED | {"villain_stack": 7.0, "equity": 0.25, "folds": 0.1},  # it makes under one chip
    *(_JAMMING | {"hero_in": 1.0, "folds": folds} for folds in (0.0, 0.5)),
    _JAMMING | {"folds": 0.0, "passive_equity": 0.2},
    _FACING | {"villain_stack": 1.0},
    *(
        _STAMPED | {"villain_stack": 7.0} | change
        for change in (
            {"equity": 0.0, "folds": 0.1},
            {"passive_equity": 0.0},
            {"then": {"passive_equity": 0.3}},
        )
    ),
    *(_STAMPED | {"then": {name: "short-deck"}} for name in STAMPED),
    *(_STAMPED | {"then": {name: 0.45}} for name in FIGURES),
    _STAMPED | {"then": {"villain_in": 3.0, "villain_stack": 0.0}},
    _STAMPED | {"villain_stack": 5.0},
    *(_STAMPED | {"then": {name: None, "outs": 0.0}} for name in FIGURES),
    _SPOT | {"label": part.ERROR, STAMP: part.ERROR},
    _STAMPED | {"then": {"turn_calls": part.ERROR}},
    *(_SPOT | {"range": "?? 65%", "equity": equity} for equity in (None, 0.3)),
    *(_SPOT | {"equity": None, name: "?"} for name in ("range", "calls")),
    _SPOT | {"equity": "", "folds": "", "passive_equity": ""},
    # Before the flop; pasted into a row with no game; and a guess at a call.
    _STAMPED | {"board": None},
    _SPOT | {"street": "preflop"},
    *(_STAMPED | {"then": {"game": None} | more} for more in ({}, {"range": "QQ+"})),
    _FACING | {"bet": None, "folds": None, "guess": 0.2},
    # Wagers of under one chip, and one before the flop. An error leaves a stamp as it is.
    _FACING | {"villain_in": 0.75, "hero_in": 0.5},
    *(_FACING | {"bets_with": None} | change for change in ({"villain_in": 0.5}, {"board": None})),
    _FACING | {"bets_with": None, "then": {"calls": part.ERROR}},
    # Each thrice, beside other rows: too large for typical, a call by the estimate, and a bet that is close.
    *(_HUGE | {"bets_with": None, "pot": pot} for pot in (9.0, 9.5, 9.75)),
    *(_CALLING | _ESTIMATED | {"won": {"equity": share}, "guess": share} for share in (0.1, 0.2, 0.3)),
    *(_STAMPED | _ESTIMATED | {"folds": folds} for folds in (0.53, 0.54, 0.545)),
    # Guesses with no answer to mark them by.
    *({"guess": 0.5} | change for change in ({}, {"label": "Guessed"}, {"pot": part.TEXT})),
    # What only typical bets, or a call on the turn, add to a stamp.
    *(_FACING | {"bets_with": "typical", "then": more} for more in ({}, {"pot": 8.0}, {"pot": part.ERROR})),
    *(_STAMPED | {"then": {name: part.ERROR}} for name in ("calls", "bets_with", "board")),
    *(_STAMPED | {name: words} for name in EARLIER for words in ("called pot", "Raised")),
    *(_SPOT | {"raiser": who} for who in ("you", "nobody")),
    _FACING | {"bet": "all in", "hero_stack": 20.0, "hero_in": part.ERROR},
    *(_SPOT | {"villain_in": 3.0, "hero_in": 1.0} | change for change in _STACKS),
)
_ALONE: tuple[part.Edge, ...] = (
    _CALLING | _ESTIMATED | {"won": {"equity": 0.25}},
    _STAMPED | _ESTIMATED | {"folds": 0.535},
    _STAMPED | {"board": "Qh7c6d2s", "flop_calls": None, "turn_calls": None},
    _STAMPED | {"bets_with": "set"},
    _FACING | {"calls": "typical", "then": {"pot": 8.0}},
    _SPOT | {"equity": None, "calls": part.ERROR},
    *(_SPOT | {"range": part.ERROR, "pot": pot} for pot in (10.0, -1.0)),
    _FACING | {"then": {"bets_with": part.ERROR}},
    _CALLING | _ESTIMATED | {"won": {"equity": 0.95}},
    *(_SPOT | {"folds": "typical", "street": street} for street in ("turn", "flop", "turn")),
    *(_SPOT | {"folds": "typical", "street": "turn", "villain_stack": stack} for stack in (7.5, 11.0)),
    _SPOT | {"folds": "typical", "street": "turn", "villain_stack": 11.0, "game": "short-deck"},
    _JAMMING | {"folds": 0.05},
    _JAMMING | {"folds": 0.7},
    _STAMPED | {"flop_calls": "raised"},
    *(_SPOT | {"raiser": who} for who in ("you", "nobody")),
    _HUGE | {"bets_with": None},
    _FACING | {"bets_with": None},
    _FACING | {"calls": "typical", "bets_with": None},
)
_UNLIKE = {"game": "holdem", "pot": 1000.0, "bet": 10.0, "folds": 0.9, "outs": 9.0, "street": "flop"}
# Dealt in this order, so that a formula which reads the row below goes wrong.
PAIRED_ROWS = tuple(row for alone in _ALONE for row in (alone, _UNLIKE))


def stamped(row: part.Edge, table: FoldTable | None) -> dict[str, Any]:
    """A row with a stamp.

    With its figures and the shares under "won" in its stamp, and what is under "then" typed afterward.
    """
    if row.get(STAMP) is not RENEW:
        return row
    marks = [mark(letter, row[name]) for name, letter in FIGURES.items() if row[name] is not None]
    marks += [mark(WON[name], share) for name, share in row.get("won", {}).items()]
    typed: dict[str, Any] = row.get("then", {})
    return row | {STAMP: f"{''.join(marks)}>{tail_of(row, table)}"} | typed
