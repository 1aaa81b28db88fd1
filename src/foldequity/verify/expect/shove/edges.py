"""Inputs to drive through the Shove tab."""

from itertools import cycle, islice, zip_longest
from random import Random

from foldequity.core.seats import seat_names
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import ALL_IN, AUTO, FOLDED
from foldequity.equity.cards import Rules
from foldequity.equity.sheet_text import MAX_ENTRIES, PLAYER_ENTRIES
from foldequity.formats.book import Values
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, each
from foldequity.verify.expect.shove.tables import TABLES, table
from foldequity.verify.expect.text import BY_SEAT, DOUBTFUL, READABLE, UNREADABLE, random_text

_LONG = "QQ " * PLAYER_ENTRIES
# A mistake in a formula often shows only in the last entry, or in the first.
_ENDS = (
    *("AK:1.5% QQ 9xs", "Kxo TT:1.5% KQs", "77 T9s-76s 8%", "5% QQ KT+", "1.8% AA 77 AKs", "99 T8-97"),
    *("9.8% T9s-76s:0.31 KQo:45.6789 Axs", "4.7% 76s+:.2 KQo Kxo", "77+:0.5 9.4% J8o+:25 41%"),
    *("A9s+ K9s+ QJo+ 77:0.1234567890 88-99 3%", "97s-86s 66-KK:0.5 T8o+ 88+:0 Kx:0.5"),
    *("K8o+ 99-AA:12.5% T6s-T6s Kxo", "4.7%, TT+ AQ+", "9.8% TT+ AQ+", "T9o+ K9o-K6o:0 Jxo", "QJs+,Kxs:25"),
)


def _round_the_table(*texts: object, start: int = 0) -> part.Edge:
    """Nine players, with the texts in turn as their ranges and then their calls."""
    dealt = list(islice(cycle(texts), start, start + 2 * PLACES))
    return table("UTG", players=9.0, holds=dealt[:PLACES], calls=dealt[PLACES:])


def _as_both(*texts: object) -> part.Edge:
    """The last rows' ranges, and their calls."""
    column = [*[None] * (PLACES - len(texts)), *texts]
    return table("BTN", holds=column, calls=column)


_TEXTS: list[part.Edge] = [
    *(_round_the_table(*DOUBTFUL, start=start) for start in (0, 4, 8, 12)),
    *(_round_the_table(*_ENDS, start=start) for start in (0, 4, 8, 12)),
    *(_round_the_table(*BY_SEAT, start=start) for start in (0, 2)),
    _round_the_table(" ".join(UNREADABLE.split()[:PLAYER_ENTRIES]), "AK"),
    _round_the_table(READABLE.replace("♥K♥", "K").replace("hKh", "K")),
    _round_the_table("*", ",", AUTO),
    _round_the_table(ERROR, "AK:x"),
    _round_the_table(_LONG, "3% KQs"),
    *map(_as_both, (f"{UNREADABLE} AhKh set", "QQ " * MAX_ENTRIES, "QQ " * (MAX_ENTRIES + 1))),
    *(_as_both(f"{_LONG}{text}", "30%") for text in (*_ENDS[:3], *BY_SEAT[2:], DOUBTFUL[7])),
    _as_both(f"{_LONG}AK", f"{_LONG}KK"),
    table("SB", BB=[None, None, None, None, "AKz"]),
    *each("shove_hand", (ERROR, None, "A*")),
]
# Those about the table come early, so that a short run meets them.
EDGES = [edge for pair in zip_longest(TABLES, _TEXTS) for edge in pair if edge]


def random_table(random: Random, rules: Rules, unit: float) -> Values:
    """With a big blind of `unit`, and at most one raise before hero."""

    def chips(low: float, high: float, chance: float = 1) -> float | None:
        return round(unit * random.uniform(low, high), 2) if random.random() < chance else None

    def text(chance: float = 1) -> str | None:
        return random_text(random, rules, whole_hands=True) if random.random() < chance else None

    count = random.choice((2, 2, 3, 4, 6, PLACES))
    names, hero = seat_names(True)[:count], random.randrange(1, count)
    rows: dict[str, list[object]] = {
        name: [
            chips(3, 60, 0.6),
            None,
            chips(1, 9, 0.2),
            text(0.1),
            random.choice((None, AUTO, text(), text())),
        ]
        for name in names
    }
    rows[names[hero]][2] = chips(0, 9)
    if hero + 1 < count and random.random() < 0.7:
        raiser = rows[random.choice(names[hero + 1 :])]
        raiser[1], raiser[3] = random.choice((ALL_IN, chips(2, 2.7))), text(0.8)
    elif hero > 1 and random.random() < 0.3:
        rows[names[1]][4] = FOLDED
    stakes = {
        "small_blind": unit / 2,
        "big_blind": float(unit),
        "stack": chips(5, 40),
        "ante": chips(0, 0.2, 0.4),
    }
    stakes |= {
        "bb_ante": chips(0, 1, 0.4),
        "pot": chips(0, 2, 0.2),
        "call_keeps": round(random.uniform(0.6, 1.1), 2),
    }
    prizes = sorted((float(random.randint(1, 900)) for _ in range(random.randint(1, count))), reverse=True)
    unit_of_results = random.choice(
        ({}, {"payouts": prizes}, {"bubble_factor": random.choice((1.5, 2.25, 0.8))})
    )
    edge = table(names[hero], players=float(count), **stakes, **rows, **unit_of_results)
    return {name: cells[:PLACES] if isinstance(cells, list) else [cells] for name, cells in edge.items()}
