"""Spots to drive through the Calculator and the Hands tab: edge cases, and random ones."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import Any

from foldequity.core.draws import GAMES, STREETS
from foldequity.core.inputs import CHIPS, INPUTS, ODDS
from foldequity.verify.expect.part import ERROR, TEXT, each

_RANDOM = 12  # spots in a cycle, beside the edge cases

_JAM = {"pot": 24.0, "villain_in": 12.0, "hero_in": 3.0, "bet": 90.0, "equity": 0.35, "folds": 0.5}
_DRAW = {"pot": 100.0, "bet": 50.0, "outs": 9.0, "street": "turn", "game": "holdem", "folds": 0.4}
_FIRST_BET = {"pot": 100.0, "villain_in": 0.0, "hero_in": 0.0, "bet": 100.0}

_SOUND: list[dict[str, Any]] = [
    _JAM | {"villain_stack": 30.0, "rake": 0.05, "rake_cap": 3.0, "rake_on_fold": "no"},
    _DRAW | {"street": "FLOP", "game": "Short-Deck", "outs": 4.0, "folds": None},
    # The published formulas divide by zero here, and go negative in the next.
    _FIRST_BET | {"equity": 2 / 3, "passive_equity": 1.0, "folds": 0.0, "rake": 0.0},
    _FIRST_BET | {"equity": 0.7, "folds": 1.0, "outs": TEXT, "street": ERROR, "game": ERROR},
    # Ties: a bet that only matches a check, and a call and a raise that only match a fold.
    _FIRST_BET | {"equity": 0.0, "folds": 0.5, "passive_equity": 0.0},
    {"pot": 100.0, "villain_in": 50.0, "bet": 150.0, "equity": 0.25, "folds": 0.25},
    {
        "pot": 0.0,
        "villain_in": 0.5,
        "hero_in": 0.5,
        "bet": 0.75,
        "equity": 1.0,
        "rake": 0.25,
        "rake_cap": 0.0,
    },
    {"pot": 0.5, "bet": 0.25, "villain_stack": 0.125, "equity": 0.1, "folds": 0.125, "rake": 0.25},
    {"pot": 1e12, "bet": 1e12, "villain_stack": 1e12, "equity": 0.125, "folds": 0.375},
    {"pot": 8.0, "villain_in": 8.0, "hero_in": 8.0, "bet": 9.0, "equity": 0.0, "folds": 0.0},
    {"pot": 0.0, "villain_in": 1.0, "bet": 10.0, "equity": 0.2, "folds": 0.3, "passive_equity": 0.5},
    *(_DRAW | {"outs": 0.0, "hero_in": 0.0, "street": name} for name in ("preflop", *STREETS, "river")),
    _DRAW | {"outs": 0.0, "street": None, "rake_cap": 1.0},
    _JAM | {"bet": 20.0, "villain_stack": 8.0},
    _JAM | {"bet": 20.0, "villain_stack": 8.5},
    _JAM | {"bet": 22.0, "villain_stack": 100.0},  # just over a minimum raise
    _FIRST_BET | {"pot": 0.5, "bet": 2.0, "equity": 0.47, "folds": 0.4},  # gains under one chip when called
    _DRAW | {"outs": 46.0, "folds": 0.0055},
    _JAM | {"equity": 0.0035, "outs": 1.0, "bet": 21.0},
    _JAM | {"equity": 0.01, "folds": 0.01, "pot": 4e6, "bet": 2e6},
    _JAM | {"equity": 0.1, "folds": 0.7, "pot": 400.0, "bet": 25.0},
    _JAM | {"equity": 0.9, "folds": 0.125, "pot": 0.5, "villain_in": 8.0, "hero_in": 7.0, "bet": 12.0},
    _DRAW | {"outs": 47.0, "street": "flop"},
    # Calls of an all-in: covering it, for less, and one that only ties with a fold.
    _JAM | {"villain_stack": 0.0, "rake": 0.05, "passive_equity": 0.9, "folds": None},
    _JAM | {"villain_stack": 0.0, "bet": 4.0, "equity": 0.02, "passive_equity": 0.5},
    _DRAW | {"villain_stack": 0.0, "bet": None, "villain_in": 60.0, "street": "flop", "folds": None},
    {"pot": 100.0, "villain_in": 50.0, "villain_stack": 0.0, "equity": 0.25},
    _JAM | {"villain_stack": 0.0, "hero_in": 11.0, "bet": 11.5, "folds": None, "rake": 0.1},
    _JAM | {"villain_stack": 0.0, "bet": None, "passive_equity": 0.4},
    _JAM | {"villain_stack": 0.0},
    _JAM | {"villain_stack": 0.0, "villain_in": 37 / 3, "bet": 22 / 3},
    # Tiny bets: with chips behind, all in, and as a call.
    *(_DRAW | {"villain_in": 0.5, "bet": 1.0, "villain_stack": stack} for stack in (60.0, 0.5, 0.0)),
    *(_DRAW | {"villain_in": wager, "bet": 2.0, "villain_stack": 3.0 - wager} for wager in (1.5, 3.0)),
    _DRAW | {"pot": 3.0, "bet": 0.5, "villain_stack": 0.5},
    _DRAW | {"villain_in": 0.0, "bet": 1.5, "villain_stack": 1.0, "passive_equity": 0.0, "folds": 0.9},
    _FIRST_BET | {"equity": 0.3, "folds": 0.9, "villain_stack": 500.0},
    _FIRST_BET | {"equity": 0.3, "folds": 0.9, "villain_in": 0.5, "villain_stack": 500.0},
    _JAM | {"bet": "pot", "hero_in": None, "pot": 3.3e6},
    _DRAW | {"bet": 0.5, "villain_stack": 1.0},
    _DRAW | {"passive_equity": 0.2, "equity": 0.3, "outs": ERROR},
    _DRAW | {"bet": "all in", "villain_stack": 70.0},
    _JAM | {"pot": 24.123, "villain_in": 12.126, "hero_in": 3.127, "rake": 0.01234, "outs": 1.234},
    # Every EV on the heat map is about the pot, which is just past a change in how they are shown.
    *(
        {"pot": pot, "bet": pot, "villain_stack": pot / 1000, "equity": 1.0}
        for pot in (0.104, 10.4, 100.4, 1.04e4, 1.04e7, 1.04e10)
    ),
    # Amounts that are equal, but not as floats.
    {"pot": 0.51, "villain_in": 1.0, "bet": 3.77, "folds": 1.0, "equity": 0.0, "passive_equity": 1.0},
    _JAM | {"villain_in": 2.2, "hero_in": None, "villain_stack": 6.4, "bet": 8.6, "folds": 0.9},
    _JAM | {"villain_in": 1.1, "hero_in": None, "villain_stack": 4.1, "bet": 5.2},
    _JAM | {"villain_in": 0.1 + 0.2, "hero_in": 0.3},
    _JAM | {"villain_in": 0.3, "hero_in": 0.1 + 0.2},
    _JAM | {"pot": 1.0, "villain_in": 0.4, "hero_in": 0.1, "bet": 0.7},
    *(
        _DRAW | {"pot": pot, "bet": bet}
        for pot, bet in ((10.0, 2.0), (50.0, 2.5), (500.0, 5.01), (100.0, "1/300 pot"))
    ),
    *(
        _JAM | {"bet": words}
        for words in ("33%", "2/3 of the Pot", "pot", "1,5x pot", "½\u00a0pot", "999×pot")
    ),
    *(
        _DRAW | {"bet": words}
        for words in ("Half pot", "¼pot", "¾ pot", "⅓ pot", "⅔ pot", "98.76543210 % pot")
    ),
    *(_JAM | {"bet": words, "villain_stack": 77.0, "equity": 0.6} for words in ("All-In", "jam", "shove")),
    *(_DRAW | {"bet": words} for words in ("1/10 pot", "1000% pot")),
    _DRAW | {"outs": 30.0, "game": "short-deck"},
    # Flop draws that are best only with two cards: a bet, a raise, an all-in, and either side of the line.
    _DRAW | {"street": "flop", "folds": 0.0},
    _DRAW | {"street": "flop", "folds": 0.45, "villain_in": 90.0, "bet": 400.0, "rake": 0.03},
    _DRAW | {"street": "flop", "folds": 0.0, "villain_stack": 50.0},
    _DRAW | {"street": "flop", "folds": 0.29, "villain_stack": 51.0},
    _DRAW | {"street": "flop", "folds": 0.27},
    _DRAW | {"street": "flop", "folds": 0.5, "pot": 2.0, "bet": 2.0},
    _DRAW | {"street": "flop", "passive_equity": 0.6},
    # Typical folds: each kind and street; below, on, between and above the table's sizes; and with no figure.
    _DRAW | {"folds": "typical", "bet": 6.0, "street": "flop", "game": "HOLDEM"},
    _DRAW | {"folds": " Typical ", "bet": 300.0, "villain_stack": 300.5},
    _DRAW | {"folds": "typical", "bet": 301.0},
    *(
        _DRAW | {"folds": words, "bet": 60.0}
        for words in ("typical", "Typical  barrel", "typical after checks", "typical lead", "typical jam")
    ),
    _DRAW | {"folds": "typical c-bet", "bet": 60.0, "street": "flop"},
    _JAM | {"folds": "typical lead", "street": "turn"},
    *(_DRAW | {"folds": "typical", "bet": 50.0, "villain_stack": stack} for stack in (70.0, 77.0, 90.0)),
    *(_DRAW | {"folds": "typical", "bet": 60.0, "villain_stack": 95.0, "game": game} for game in GAMES),
    _DRAW | {"folds": "typical", "bet": 60.0, "villain_in": 0.25},
    _DRAW | {"folds": "typical", "bet": 20.0},
    _DRAW | {"folds": "typical", "bet": 200.0, "outs": 0.0, "street": "river"},
    _JAM | {"folds": "typical", "street": "river", "villain_stack": 0.5},
    _DRAW | {"folds": "typical", "bet": 900.0, "villain_stack": 120.0, "rake": 0.05},
    _JAM | {"folds": "typical", "street": "River", "equity": 0.2},
    _JAM | {"folds": "typical", "street": "turn", "bet": 27.0, "game": "short-deck"},
    _JAM | {"folds": "typical", "street": "flop", "villain_stack": 0.0},
    *(_JAM | {"folds": "typical", "street": street} for street in (None, "preflop", ERROR)),
    _JAM | {"folds": "typical", "street": "flop", "game": ERROR},
    # Chips that only look like a date: not out of proportion, round, not whole, or in no year near ours.
    _JAM | {"bet": 46_026.0, "pot": 15_330.0},
    _JAM | {"bet": 46_026.0, "villain_in": 16_000.0},
    _DRAW | {"bet": 46_174.0, "pot": 1_000.0, "villain_stack": 46_030.0},
    _DRAW | {"bet": 46_028.0, "pot": 460.28},
    *(_DRAW | {"bet": bet} for bet in (46_100.0, 46_024.5, 45_657.0, 53_328.0)),
]


def _out_of_bounds(place: int, name: str) -> list[Any]:
    entry = INPUTS[name]
    if entry.choices:
        return ["maybe", ERROR]
    too_high = entry.most + 0.001 if entry.kind == "share" else 1.01e12
    return [(TEXT, ERROR)[place % 2], -0.01, too_high, *([None] if entry.required else [])]


_BAD_JAMS = [
    *({name: value} for place, name in enumerate((*CHIPS, *ODDS)) for value in _out_of_bounds(place, name)),
    {"villain_in": TEXT, "hero_in": None},
    *({name: ERROR} for name in ("villain_stack", "rake_cap", "folds", "passive_equity")),
    {"hero_in": 12.5},
    *each(
        "bet", (0.0, 12.0, "all in", "1½ pot", "1/0 pot", "2x", "%", "1/pot", "0 pot", "1001 pot", "5%0pot")
    ),
    *each("bet", ("2a pot", "a/2 pot", "1/a pot", "1/ pot", "1.2.3 pot", "10000% pot")),
    {"villain_in": 0.3, "hero_in": 0.0, "bet": 0.1 + 0.2},
    {"villain_stack": 0.0, "hero_in": 12.0},
    {"villain_stack": 0.0, "bet": ERROR},
    {"villain_stack": 0.0, "bet": 3.0, "passive_equity": 0.5},
    {"villain_stack": 30.0, "bet": None},
    {"villain_stack": 0.0, "villain_in": 0.0, "hero_in": 0.0},
    {"villain_stack": 0.0, "bet": 0.0, "hero_in": 0.0},
    {"villain_stack": 0.0, "bet": "x", "folds": None},
    *({"villain_stack": 30.0, "bet": bet, "passive_equity": 0.0} for bet in (None, 2.0)),
    {"villain_stack": 30.0, "villain_in": 0.0, "hero_in": 0.0, "bet": 0.0},
    {"pot": 0.0, "villain_in": 0.0, "hero_in": 0.0},
    {"equity": None, "folds": "typical"},
    # 5/5 and 1/6 of 2026, typed in Excel or Google; and the first and last days that count.
    {"bet": 46_147.0, "pot": 15_000.0},
    {"bet": 46_028.0, "pot": 448.0},
    *each("bet", (45_658.0, 53_327.0)),
]
_BAD_DRAWS = [
    *({"pot": pot, "bet": bet} for pot, bet in ((100.0, 0.33), (10.5, 2.0), (50.5, 2.5), (101.0, 5.0))),
    *each("outs", (ERROR, -1.0, 8.5, 47.0)),
    *each("street", (None, "river", ERROR)),
    {"outs": 0.0, "street": ERROR},
    *each("game", ("omaha", ERROR)),
    {"outs": 48.0, "street": "flop"},
    {"outs": 31.0, "game": "short-deck"},
]
# The games take turns, for the tabs that share the Calculator's.
_BAD = [_JAM | {"game": game} | change for change, game in zip(_BAD_JAMS, cycle(GAMES))]
_BAD += [_DRAW | change for change in _BAD_DRAWS]
CYCLE = len(_SOUND) + len(_BAD) + _RANDOM


def spot_kinds(random: Random) -> list[list[dict[str, Any]]]:
    """Every sound edge case, every bad one, and some random spots."""
    return [_SOUND, _BAD, [random_spot(random) for _ in range(_RANDOM)]]


def mixed_spots(random: Random) -> Iterator[dict[str, Any]]:
    """The edge cases among random spots, so that a short run meets each kind; then random ones only."""
    spread = [(place / len(kind), spot) for kind in spot_kinds(random) for place, spot in enumerate(kind)]
    yield from (spot for _, spot in sorted(spread, key=lambda pair: pair[0]))
    while True:
        yield random_spot(random)


def random_spot(random: Random) -> dict[str, Any]:
    def sometimes(value: Any, chance: float = 0.5) -> Any:
        return value if random.random() < chance else None

    def chips(low: float, high: float) -> float:
        return round(unit * random.uniform(low, high), 2)

    unit = random.choice((1, 10, 100, 10_000))
    villain_in = sometimes(chips(0.1, 1), 0.7)
    return {
        "pot": chips(0.5, 2),
        "villain_in": villain_in,
        "hero_in": villain_in and sometimes(round(villain_in * random.random(), 2)),
        "bet": chips(1.1, 5),
        "villain_stack": sometimes(chips(0.2, 4)),
        "equity": sometimes(round(random.uniform(0, 0.6), 4)),
        "outs": float(random.randint(1, 18)),
        "street": random.choice(STREETS),
        "game": random.choice(GAMES),
        "folds": sometimes(round(random.uniform(0, 0.8), 4), 0.9),
        "passive_equity": sometimes(round(random.uniform(0, 0.6), 4), 0.3),
        "rake": sometimes(round(random.uniform(0, 0.2), 3), 0.7),
        "rake_cap": sometimes(chips(0.05, 0.5)),
        "rake_on_fold": random.choice(("yes", "no", None)),
    }
