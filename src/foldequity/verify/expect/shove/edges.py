"""Inputs to drive through the Shove tab."""

from itertools import zip_longest
from random import Random

from foldequity.core.inputs import WAGERS
from foldequity.core.shove import PLAYERS
from foldequity.core.shove_cells import AUTO, LISTS
from foldequity.equity.cards import Rules
from foldequity.equity.sheet_text import MAX_ENTRIES, PLAYER_CALLS, PLAYER_ENTRIES, PLAYER_RANGES
from foldequity.formats.book import Values
from foldequity.recipe.examples import SHOVES
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, TEXT, each
from foldequity.verify.expect.shove.tables import ALONE, BLANK, BY_TEXT, TABLES, WEIGHTS
from foldequity.verify.expect.text import BY_SEAT, DOUBTFUL, READABLE, UNREADABLE, random_text

_FULL = ALONE | {"shove_villain_stack": 20.0, "shove_stacks": [3.0, 50.0, 0.25, 9.0, 12.0, 7.0, 30.0]}
_LABELS = {"shove_range_text": "4.7%, TT+ AQ+", "shove_call_text": "9.8% TT+ AQ+"}


def _each_player(*texts: object) -> part.Edge:
    """The same as each one's calls and range."""
    return _FULL | {
        name: texts[seat % len(texts)]
        for names in (PLAYER_CALLS, PLAYER_RANGES)
        for seat, name in enumerate(names)
    }


def _spread(*texts: str) -> list[part.Edge]:
    """Edge cases that deal the texts round the table, until villain has met each as his range or calls."""
    return [
        BY_TEXT
        | _each_player(*texts[start:], *texts[:start])
        | {"shove_range_text": texts[start], "shove_call_text": texts[start - 1]}
        for start in range(0, len(texts), 2)
    ]


_CELLS: list[part.Edge] = [
    ALONE | {"shove_call_weights": BLANK, "shove_call_text": None},
    BY_TEXT | {"shove_range_text": "random", "shove_call_text": f"{UNREADABLE} AhKh set"},
    *(
        BY_TEXT | _each_player(*BY_SEAT[:3]) | {"shove_range_text": text, "shove_call_text": text}
        for text in BY_SEAT[2:]
    ),
    BY_TEXT | {"shove_range_text": READABLE, "shove_call_text": ERROR},
    BY_TEXT | _each_player(*_LABELS.values()) | _LABELS,
    BY_TEXT | {"shove_range_text": "QQ " * (MAX_ENTRIES + 1)},
    BY_TEXT | {"shove_range_text": "QQ " * MAX_ENTRIES, "shove_call_text": "QQ " * (MAX_ENTRIES + 1)},
    {"shove_range_weights": [0.0, *BLANK]},
    # Aces against aces, with nothing in the pot, exactly break even.
    ALONE
    | {name: [0.5, *BLANK] for name in WEIGHTS}
    | {"shove_pot": 0.0, "shove_hero_in": 0.0, "shove_hand": "aa"},
    *({name: [value]} for name in WEIGHTS for value in (-0.01, 1.01)),
    {"shove_range_weights": [TEXT], "shove_call_weights": [ERROR]},
    *each("shove_hand", (ERROR, None, "A*")),
    *({f"shove_{name}": value} for name in WAGERS for value in (None, -0.01, ERROR)),
    *(
        ALONE | {f"shove_{name}": value for name, value in zip(WAGERS, chips, strict=True)}
        for chips in (
            (0.0, 0.0, 0.0, 9.0),
            (1.0, 2.0, 2.5, 9.0),
            (1.0, 2.0, 0.0, 2.0),
            (1.0, 2.0, 0.0, 3.0),
            (0.5, 0.0, 0.0, 0.5),
            (1.0, 1.0, 1.0, 9.0),
            (1e12, 1.0, 0.0, 1e12),
            (1.0, 1.0, 0.0, 1.01e12),
        )
    ),
    *each("shove_villain_stack", (TEXT,)),
    *(
        {"shove_ante": ante, "shove_antes": count}
        for ante, count in ((-0.01, 1.0), (1.0, 1.5), (ERROR, 100.0))
    ),
    {"shove_stacks": -0.01},
    {"shove_wagers": ERROR, "shove_bounty": TEXT},
    {"shove_bounties": 1.01e12},
    {"shove_payouts": TEXT},
    *each("shove_bubble_factor", (0.0, 100.5)),
    _FULL | {"shove_wagers": [None, 9.0]},
    _FULL | {"shove_stacks": [3.0, 0.0, *BLANK], "player1_text": "AA", "player2_text": "AA"},
    ALONE | {"player7_text": "AA"},
    _FULL | {"shove_payouts": [5.0, None, 3.0]},
    _FULL | {"shove_payouts": [5.0], "shove_bubble_factor": 1.0},
    _FULL | {"shove_payouts": [5.0], "shove_villain_stack": None},
    ALONE | {"shove_payouts": [5.0], "shove_villain_stack": 5.0, "shove_wagers": [None, 0.5]},
    ALONE | {"shove_payouts": [5.0, 5.0, 5.0], "shove_villain_stack": 5.0},
    ALONE | {"shove_bounty": 0.5},
    _each_player("15%", "random")
    | {"shove_payouts": [0.3, 0.2, 0.15, 0.1, 0.08, 0.06, 0.05, 0.03, 0.03], "shove_wagers": [1.0] * 7},
    _each_player(" ".join(UNREADABLE.split()[:PLAYER_ENTRIES])) | {"player1_text": "AK"},
    _each_player(READABLE.replace("♥K♥", "K").replace("hKh", "K")),
    _each_player("*") | {"shove_ante": 1.0, "shove_antes": 0.0},
    _each_player("3% KQs") | {"shove_range_text": "30%", "shove_call_text": "AK:0.1234567890"},
    _each_player(ERROR, "AK:x"),
    _each_player("AK:x", ERROR),
    _each_player("T9o+ K9o-K6o:0 Jxo") | BY_TEXT | {"shove_call_text": "QJs+,Kxs:25"},
    *(_FULL | {name: "AKz"} for name in (PLAYER_RANGES[0], PLAYER_RANGES[-1], PLAYER_CALLS[-2])),
    *_spread(*DOUBTFUL),
    ALONE | {"shove_villain_in": 2.2, "shove_villain_stack": 6.4, "shove_bet": 8.6, "shove_bounty": 5.0},
    _FULL | {"shove_villain_in": 1.2, "shove_wagers": [0.4 * 3], "shove_payouts": [0.3, 0.1 + 0.2]},
    ALONE | {"shove_pot": 60.0, "shove_bet": 10.0, "shove_hand": 77.0},
    *(ALONE | {f"shove_{name}": float(example[name]) for name in WAGERS} for example in SHOVES.values()),
    # A mistake in a formula often shows only in the last entry, or in the first.
    *_spread(
        *("AK:1.5% QQ 9xs", "Kxo TT:1.5% KQs", "77 T9s-76s 8%", "5% QQ KT+", "1.8% AA 77 AKs", "99 T8-97"),
        *("9.8% T9s-76s:0.31 KQo:45.6789 Axs", "4.7% 76s+:.2 KQo Kxo", "77+:0.5 9.4% J8o+:25 41%"),
        *("A9s+ K9s+ QJo+ 77:0.1234567890 88-99 3%", "97s-86s 66-KK:0.5 T8o+ 88+:0 Kx:0.5"),
        "K8o+ 99-AA:12.5% T6s-T6s Kxo",
    ),
    _each_player("QQ " * 20 + "AK", "QQ " * (PLAYER_ENTRIES + 1)),
    *map(_each_player, BY_SEAT[:2]),
]
# Those about the table come early, so that a short run meets them.
EDGES = [edge for pair in zip_longest(TABLES, _CELLS) for edge in pair if edge]


def random_table(random: Random, rules: Rules, unit: float) -> Values:
    """Half are heads-up in chips. Wagers are at most `unit`."""
    values: Values = {name: [None] * LISTS.get(name.removeprefix("shove_"), 1) for name in ALONE}
    if random.random() < 0.5:
        return values

    def chips(low: float, high: float, chance: float = 1) -> float | None:
        return round(unit * random.uniform(low, high), 2) if random.random() < chance else None

    least = 0.1
    seats, has_prizes = random.sample(range(PLAYERS), random.randint(0, PLAYERS)), random.random() < 0.6
    for seat in seats:
        values["shove_stacks"][seat] = chips(least, least + random.choice((1, 60, 60)))
        values["shove_wagers"][seat], values["shove_bounties"][seat] = chips(0, 1, 0.5), chips(1, 9, 0.3)
        if random.random() < 0.7:
            is_auto = random.random() < 0.4
            values[PLAYER_CALLS[seat]] = [AUTO if is_auto else random_text(random, rules, whole_hands=True)]
        if random.random() < 0.15:
            values[PLAYER_RANGES[seat]] = [random_text(random, rules, whole_hands=True)]
    values |= {
        "shove_villain_stack": [chips(least + 1, 60)],
        "shove_bounty": [chips(1, 9, 0.4)],
        "shove_ante": [chips(0, 0.2, 0.5)],
        "shove_antes": [random.choice((None, 1.0, 6.0))],
    }
    if has_prizes:
        prizes = (float(random.randint(1, 900)) for _ in range(random.randint(1, len(seats) + 2)))
        values["shove_payouts"] = [*sorted(prizes, reverse=True), *BLANK][: LISTS["payouts"]]
    elif random.random() < 0.6:
        values["shove_bubble_factor"] = [random.choice((1.5, 2.25, 0.8))]
    return values
