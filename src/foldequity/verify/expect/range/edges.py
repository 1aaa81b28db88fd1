"""Inputs to drive through the Range tab."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Any

from foldequity.core.draws import STREETS
from foldequity.core.inputs import OTHER_SIZES, OWN_CHIPS, TYPICAL
from foldequity.equity.cards import RANKS, Rules, cards_name
from foldequity.equity.sheet_text import MAX_ENTRIES, strength_words
from foldequity.equity.strength import strength_rows
from foldequity.formats.book import Values
from foldequity.hands.hand import COLUMNS
from foldequity.recipe.settings import singles
from foldequity.text.actions import ACTIONS
from foldequity.verify.expect import part
from foldequity.verify.expect.hand_row import name_of
from foldequity.verify.expect.part import ERROR, TEXT, each
from foldequity.verify.expect.text import (
    BY_SUIT,
    DOUBTFUL,
    IN_TURN,
    LABELLED,
    READABLE,
    UNREADABLE,
    random_text,
)

WEIGHTS = ("range_weights", "call_weights")
OVERRIDES = ("combo_range_overrides", "combo_call_overrides")

_BLANK, _EVERYBODY = [None] * 1326, [1.0] * 1326
_NO_CALLS = dict.fromkeys(("call_weights", "combo_call_overrides", "call_text", "strength_calls"), _BLANK)
_BY_TEXT = dict.fromkeys((*WEIGHTS, *OVERRIDES), _BLANK)
_CHIPS = {
    f"range_typed_{name}": chips for name, chips in zip(OWN_CHIPS, (20.0, 6.0, None, 30.0, None), strict=True)
}
_PREFLOP = _BY_TEXT | {
    "hero_cards": "k9o",
    "board_cards": None,
    "range_text": "20%",
    "call_text": "TT+, AhKh",
}
# Each strength gets past a street with a share of its own, so that any wrong strength shows.
_EVERY_COMBO = (
    _BY_TEXT
    | {"range_text": "random", "call_text": "random"}
    | {"flop_action": None, "turn_action": None}
    | {name: [row / 16 for row in range(1, 16)] for name in ("flop_calls", "turn_calls")}
)
_WORDS = " ".join(f"{word}:{2 + n}" for n, word in enumerate(strength_words("holdem")[::-1])).replace(
    "_", " "
)

OF_THE_READ: list[part.Edge] = [
    {name: [1.0, 0.0, *_BLANK] for name in OVERRIDES},  # the first combo calls, and the next is not held
    _BY_TEXT | {"range_text": READABLE, "call_text": UNREADABLE},
    _NO_CALLS,
    # Hero takes the pot either way, so betting only ties.
    _NO_CALLS | {"range_typed_passive": 1.0},
    _BY_TEXT | {"range_text": "none"},
    *(
        _BY_TEXT | {"range_text": text, "call_text": other}
        for text, other in pairwise((*DOUBTFUL, *BY_SUIT, "40%"))
    ),
    _BY_TEXT | {"range_text": "random", "call_text": "all sets, any two pair, top pair flush draw"},
    _BY_TEXT | {"range_text": "set or AK or straight draws", "call_text": "Top pair or better/second pair"},
    _BY_TEXT | {"range_text": "random, gutshot AK", "call_text": "AK set"},
    *(
        {"range_typed_bet": words, "range_typed_villain_stack": 60.0}
        for words in ("1.25 of the pot", "150%", "all in")
    ),
    {
        "range_typed_pot": 99.0,
        "range_typed_villain_in": 0.0,
        "range_typed_hero_in": 0.0,
        "range_typed_bet": 0.33,
    },
    *(_BY_TEXT | {"range_text": text, "call_text": other} for text, other in (IN_TURN, IN_TURN[::-1])),
    _CHIPS
    | {
        "range_typed_villain_in": "",
        "range_typed_villain_stack": "",
        "other_bets": ["", ""],
        "in_position": "",
    },
    _CHIPS | {"range_typed_villain_in": None, "range_typed_bet": "1/50 pot"},
    _BY_TEXT | {"range_text": LABELLED[0], "call_text": LABELLED[1]},
    _BY_TEXT | {"range_text": UNREADABLE, "call_text": READABLE},
    {
        "range_weights": _EVERYBODY,
        "call_weights": _EVERYBODY,
        "combo_call_overrides": _BLANK,
        "call_text": TEXT,
    },
    {"range_weights": [TEXT], "next_card_on": 1.0},
    # Less than one combo in all.
    _BY_TEXT | {"range_text": "JJ:0.05, QQ:0.05", "flop_calls": _BLANK, "turn_calls": _BLANK},
    _BY_TEXT | {"range_text": None} | {name: [*[None] * 60, 0.5, *_BLANK] for name in OVERRIDES},
    *({name: [value]} for name in (*WEIGHTS, *OVERRIDES) for value in (-0.01, 1.01)),
    {"range_weights": [ERROR], "combo_call_overrides": [TEXT]},
    {"combo_range_overrides": [ERROR]},
    *each("range_typed_passive", (0.0, -0.01, 1.01)),
    {name: [0.0] * 40 for name in OVERRIDES},
    *(_BY_TEXT | {"strength_calls": [value]} for value in (-0.01, 1.01)),
    _BY_TEXT | {"range_text": "QQ " * MAX_ENTRIES + "AK", "call_text": ERROR},
    _BY_TEXT | {"range_text": "* " + "77 " * (MAX_ENTRIES - 1), "call_text": "AK " * (MAX_ENTRIES + 1)},
    _BY_TEXT | {"range_text": "8c7c, 30%", "call_text": "8c7c"},
    _BY_TEXT | {"range_text": "12% AA 77 AKs", "call_text": "12% KK 66 AQs"},
    _BY_TEXT | {"range_text": 77.0, "call_text": "any all"},
    _BY_TEXT | {"range_text": "QQ " * 20 + "AK", "call_text": "QQ " * 19 + "AK"},
    {"range_typed_pot": ERROR, "range_typed_bet": TEXT},
    *({f"range_typed_{name}": -0.01} for name in OWN_CHIPS[1:]),
    *(_CHIPS | {"range_typed_villain_stack": 0.0, "range_typed_bet": bet} for bet in (None, 4.0, 50.0)),
    _CHIPS | _BY_TEXT | {"range_text": "random", "range_typed_villain_stack": 9.0, "range_hero_stack": 50.0},
    _CHIPS | {"range_typed_bet": 46_024.0},
    _CHIPS | {"range_typed_bet": 46_026.0, "range_typed_pot": 15_340.0},
    {"range_weights": [1.0, *_BLANK], "call_weights": [1.0, *_BLANK]},
    _CHIPS | {"range_typed_villain_stack": 70.0, "range_typed_bet": None},
    _CHIPS | {"range_typed_villain_stack": 70.0, "other_bets": ["all in", None]},
    _CHIPS | _BY_TEXT | {"other_bets": [50.0, None], "combo_call_overrides": [1.0, *_BLANK]},
    *(
        _CHIPS | {"other_bets": bets}
        for bets in ([6.0, None], [None, "all in"], [ERROR, 9.0], [20.0, 1.01e12], [46_024.0, None])
    ),
    *(
        _CHIPS | {"other_bets": bets, "other_calls": _BLANK}
        for bets in ([7.0, 30.0], [30.0, 30.0], [None, 11.0], [100.0, 104.0])
    ),
    _CHIPS
    | {"range_typed_villain_in": None, "range_typed_villain_stack": 70.0, "other_bets": [0.5, "all in"]},
    _CHIPS | {"range_typed_villain_in": None, "other_bets": [2.0, None]},
    *(
        _BY_TEXT | {"call_text": text, "other_bets": ["pot", "2x pot"], "other_calls": [0.0, 0.0, *_BLANK]}
        for text in ("nothing+:0.5, AK", "AK, nothing+:0.5")
    ),
    _BY_TEXT | {"other_bets": ["pot", "2x pot"], "other_calls": [None, 1.0, *_BLANK]},
    _BY_TEXT | {"flop_calls": [0.0, *_BLANK], "turn_calls": [0.0, *_BLANK]},
    *({name: [value]} for name in ("flop_calls", "turn_calls", "other_calls") for value in (TEXT, 1.01)),
    {"call_weights": _EVERYBODY, "other_bets": [None, None], "call_text": TEXT, "strength_calls": [2.0]},
    {"range_typed_villain_in": 1.0, "range_typed_hero_in": 2.0},
]
# Each of these costs a whole recalculation.
OF_THE_CARDS: list[part.Edge] = [
    _BY_TEXT
    | {
        "range_text": _WORDS,
        "call_text": _WORDS.lower(),
        "hero_cards": "A♥ 10♦",
        "board_cards": "[9c-8c;7c]",
    },
    _BY_TEXT | {"hero_cards": "AhAd", "board_cards": "AcAs7d", "range_text": "Ax"},
    _PREFLOP,
    _PREFLOP | _CHIPS | {"range_typed_villain_stack": 0.0, "call_text": None, "strength_calls": [1.0]},
    _PREFLOP | {"hero_cards": "AKs", "range_text": "QQ+, set"},
    _PREFLOP | {"hero_cards": 77.0, "call_text": None, "strength_calls": [1.0]},
    *({"hero_cards": typed} for typed in (None, "AK", ERROR, "AhKhQh")),
    {"hero_cards": "Dealt to Hero [Jh Th]", "board_cards": "*** TURN *** [Ah Kh Qh] [7c]"},
    {"hero_cards": "Jh [Th]", "board_cards": "Board: 9h 8h 7h"},
    {"hero_cards": "AKo", "board_cards": "Qh7c6d"},
    *(
        {"hero_cards": "AhKh", "board_cards": typed}
        for typed in ("Qh7c6x", "Qh7c", "Qh7c6d8s9sTs", "Qh7cAh", "Qh7c5s")
    ),
    *(
        _EVERY_COMBO | {"hero_cards": hero, "board_cards": board, "trips_beat_straight": rule}
        for hero, board, rule in (
            ("7h6s", "6hJs7s", "no"),
            ("7h6h", "QhThQc", "yes"),
            ("JcJd", "9h8hJhJs", "yes"),
            ("8cQs", "7dKc7s8h", "no"),
            ("Qd9s", "7s6h7cTs8c", "yes"),
            ("7hAs", "6cKc8dJc6s", "yes"),
            ("Qc9h", "TcJd7h8s6c", "yes"),
            ("Ad9c", "KsKhKd6c7s", "yes"),
        )
    ),
    *(
        _EVERY_COMBO | {"hero_cards": "Ad9c", "board_cards": "KsKh6cKd7s"} | change
        for change in ({}, {"turn_action": "zz"}, {"flop_action": "zz"})
    ),
    *(
        _EVERY_COMBO
        | {"hero_cards": hero, "board_cards": board, "trips_beat_straight": "no", "next_card_on": "yes"}
        for hero, board in (("AhQh", "9h8h7h"), ("Ah9c", "8h7hKc"))
    ),
    *({"next_card_on": typed} for typed in (None, "Yes", ERROR)),
    {"trips_beat_straight": TEXT},
    {"trips_beat_straight": 1.0},
    {"trips_beat_straight": ERROR},
]

# L, M, N and O stand for the deck's four lowest ranks.
_DEALS = (
    ("9h8h", "Th7hAc"),
    ("AsLs", "MsNsKs"),
    ("KdKc", "Qh9sLd"),
    ("KdQd", "AcMdNhOs"),
    ("JcJd", "9h8hJhJs"),
    ("AhQd", "AcMdNdLd"),
    ("KhKd", "QcJcTc9c8c"),
    ("As8h", "KhQhJhLh9h"),
    ("AhKh", ""),
    ("TsTd", "LcLdLh"),
    ("Ad9c", "KsKhKdLcLs"),
    ("9cQh", "QsJdMhKhMs"),
    ("Qd8c", "QhMhKh"),
    ("MhLh", "QhThQc"),
    ("LdAh", "MsTdTsKs9s"),
    ("Td7c", "As7s6s"),
    ("As6c", "6s9cTd7cJs"),
    ("AhKh", "Qs9cTd7dJd"),
    ("Ah9c", "8h7hKc"),
    ("Ac9d", "KsQc7c8c"),
    # Straight flushes that beat hero's flush or better, in each layer; and boards that pair again and again.
    ("AhQh", "9h8h7h"),
    ("KsKd", "KhQhJh"),
    ("AsLs", "Td9s8s"),
    ("TdTc", "Ts9h8d"),
    ("AdKd", "9c8d7s"),
    ("9c8c", "KsKhKdKcLs"),
    ("AhKd", "QsQh9d9c8s"),
)
_RANDOM_DEALS = 5


class Deals:
    """Boards of every texture, then random ones."""

    stay = 10  # scenarios, because new cards are slow

    def __init__(self, rules: Rules) -> None:
        self._rules, self._dealt, self._deal = rules, 0, dict[str, Any]()
        self.age = -1  # scenarios since the cards came

    @property
    def is_done(self) -> bool:
        return self._dealt >= len(_DEALS) + _RANDOM_DEALS

    def next(self, random: Random, *, at_once: bool) -> dict[str, Any]:
        """The same cards again, or new ones if their stay is over or they are wanted `at_once`."""
        rules, number = self._rules, self._dealt
        self.age = 0 if at_once else (self.age + 1) % self.stay
        if not self.age:
            self._dealt += 1
            cards = random.sample(rules.deck, random.choice((5, 5, 6, 7)))
            hero, board = cards_name(tuple(cards[:2])), cards_name(tuple(cards[2:]))
            if number < len(_DEALS):
                lowest = str.maketrans("LMNO", RANKS[rules.lowest_rank :][:4])
                hero, board = (text.translate(lowest) for text in _DEALS[number])
            rule = random.choice(("yes", "Yes", "no", None))
            self._deal = {"hero_cards": hero, "board_cards": board or None, "trips_beat_straight": rule}
        return self._deal


def random_chips(random: Random, chance: float) -> Values:
    spans = {
        "pot": (5, 50),
        "villain_in": (2, 9),
        "hero_in": (0, 2),
        "bet": (10, 99),
        "villain_stack": (1, 99),
    }
    chips = {
        name: round(random.uniform(*spans[name]), 2) if random.random() < chance else None
        for name in OWN_CHIPS
    }
    return singles(chips, "range_typed_")


def random_inputs(random: Random, rules: Rules, size: Callable[[str], int], has_board: bool) -> Values:
    values = random_chips(random, random.choice((0.9, 1, 1)))
    for name in ("flop_calls", "turn_calls", "other_calls"):
        values[name] = part.random_weights(random, size(name), random.choice((0, 0.9, 0.9)))
    others = (None, None, "75% pot", "2x pot", round(random.uniform(100, 300), 2))
    values["other_bets"] = [random.choice(others) for _ in range(OTHER_SIZES)]
    for names, density in ((WEIGHTS, random.uniform(0.2, 1)), (OVERRIDES, 0.1)):
        values |= {
            name: part.random_weights(random, size(name), density * (random.random() < 0.3)) for name in names
        }
    for name in ("range_text", "call_text"):
        values[name] = [
            random_text(random, rules, whole_hands=False, strengths=has_board and random.random() < 0.4)
        ]
    values["strength_calls"] = part.random_weights(
        random, size("strength_calls"), random.choice((0, 0.5, 0.5))
    )
    values["next_card_on"] = ["no"]
    return values | {"range_typed_passive": [random.choice((None, round(random.random(), 3)))]}


def random_line(random: Random, rules: Rules, may_have_one: bool) -> Values:
    """Position, hero's stack, what villain did and bets with, and perhaps typical calls."""

    def sometimes(chance: float, *choices: Any) -> list[Any]:
        return [random.choice(choices) if may_have_one and random.random() < chance else None]

    count, measured = len(strength_rows(rules.game)), not rules.short_deck
    values = {"in_position": sometimes(0.6, "yes", "No"), "range_hero_stack": [None]}
    values["raiser"] = sometimes(0.6, "You", "villain", "villain", "nobody")
    actions = (*(ACTIONS if measured else ()), "weak pair+:0.8, gutshot:0.3")
    values |= {f"{street}_action": sometimes(0.4, *actions) for street in STREETS}
    values["bets_with"] = part.random_weights(random, count, may_have_one * random.choice((0, 0.9, 0.9)))
    values["bets_with_text"] = sometimes(0.2, "top pair+, nothing:0.25", *([TYPICAL] if measured else []))
    if measured and sometimes(0.35, True) == [True]:
        values["call_text"] = [TYPICAL]
    return values


# What to change in a row of Hands before it is opened.
OPENED: tuple[part.Edge, ...] = (
    {"tried": "pot", "notes": "Ask the coach. " * 11},
    {
        "bet": None,
        "tried": 12.0,
        "notes": "Ask",
        "calls": "top pair+, middle pair:0.5, flush draw, gutshot:0.25",
    },
    {"bet": None, "tried": ERROR, "range": "QQ+, " * 13},
    {"range": None, "calls": None, "game": None, "label": None},
    {"flop_calls": "weak pair+, all gutshots:0.5", "turn_calls": "nothing+:0.5, top pair+", "rake_cap": 0.5},
    {"villain_in": 9.0, "villain_stack": 0.0, "bet": None, "rake_on_fold": "no", "tried": 5.0},
    {"villain_stack": "", "rake_cap": "", "passive_equity": "", "bet": "2/3 pot"},
    {"passive_equity": 0.5, "stamp": "p500000000 >"},
    {"flop_calls": "AK", "turn_calls": TEXT},
    {"passive_equity": 0.25, "villain_stack": 12.0, "hero_in": None},
    {"label": TEXT + " again", "tried": 3.0},
    {"folds": "typical"},
    {
        "calls": "typical",
        "in_position": "yes",
        "hero_stack": 60.0,
        "flop_calls": "called pot",
        "range": "CO open",
        "raiser": "you",
    },
    {"bets_with": "top pair+:0.5, gutshot", "in_position": "no", "hero_stack": "", "bet": ""},
    {"bets_with": "typical", "in_position": "", "hero_stack": -1.0},
    {"bets_with": "AK", "turn_calls": "raised"},
    {"bet": ERROR, "turn_calls": "set, zz"},
    {"pot": None},
    {"bet": None, "villain_in": None, "hero_in": None},
    {"pot": -1.0, "flop_calls": "zz, set", "turn_calls": "KQ:1 T9s-76s AhTh-Ah7h"},
    {"rake": 0.3, "passive_equity": 2.0},
    {"hero": None},
    {"game": "omaha"},
)


def keep_and_open(earlier: Values, values: Values, rules: Rules, random: Random, change: part.Edge) -> None:
    """Puts the hand of `values` in a row of Hands, which is among the `earlier` tabs, and opens that."""
    hand: dict[str, Any] = {
        "label": "Why?*",
        "game": rules.game,
        "pot": 30.0,
        "villain_in": 4.0,
        "hero_in": 1.0,
        "bet": 25.0,
    }
    hand |= {"rake": 0.05, "hero": values["hero_cards"][0], "board": values["board_cards"][0], "range": "50%"}
    hand |= {"calls": values["call_text"][0]} | change
    row = random.randrange(len(earlier["hands_pot"]))
    for name in COLUMNS:
        column = earlier[f"hands_{name}"] = list(earlier[f"hands_{name}"])  # for this scenario alone
        column[row] = hand.get(name)
    values["open_size"] = [hand.get("tried")]
    values["open_hand"] = ["WHY?*" if hand["label"] else name_of(hand)]
