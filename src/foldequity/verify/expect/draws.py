"""The Draws tab."""

from random import Random
from typing import Any

from foldequity.core.draws import CARDS_TO_COME, GAMES, STREETS, draw_equity
from foldequity.core.grid import jam_stakes
from foldequity.core.problems import within, word
from foldequity.formats.book import Values
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, each

_TABLE_OUTS = list(range(1, 22))
_BAD_OUTS = (41.0, -1.0, 4.5, ERROR, None)
# These are for Hold'em. When the Calculator's game is Short Deck, the two games' cells change places.
_EDGES: list[part.Edge] = [
    {"draws_typed_unseen": [37.0, 40.0, 41.0, None]},
    # Each draw gets a different bad count in one game's column, beside a good one in the other's.
    *(
        {
            "draws_typed_outs": [n for outs in counts[turn:] + counts[:turn] for n in (outs, 9.0)],
            "draws_typed_unseen": [40.0] * 4,
        }
        for counts, turn in (
            *((_BAD_OUTS, turn) for turn in range(5)),
            ((0.0, 40.0) * 3, 0),
            ((0.0, 40.0) * 3, 1),
        )
    ),
    *(
        {"draws_typed_unseen": [*counts, 30.0, 30.0], "draws_typed_outs": [1.0] * 10}
        for pair in ((1.0, 52.0), (53.0, 2.0), (45.5, ERROR), (None, 21.0))
        for counts in (pair, pair[::-1])
    ),
    {
        "draws_typed_unseen": [44.0] * 4,
        "draws_street": "turn",
        "draws_typed_outs": [11.0] * 2,
        "draws_sizes": 0.5,
    },
    {"draws_typed_outs": [None, None]},
    *each("draws_street", ("river", ERROR, None)),
    *each("draws_sizes", part.GOOD_SIZES + part.BAD_SIZES),
]


def _whole(value: Any, low: int, high: int) -> int | None:
    return int(value) if within(value, low, high) and value % 1 == 0 else None


def _chance(outs: int | None, unseen: int | None, cards: int) -> float | None:
    return (
        None if outs is None or unseen is None or outs > unseen else float(draw_equity(outs, unseen, cards))
    )


class Draws(part.Part):
    edges = _EDGES * 2  # so that each is likely to meet both games

    def data(self) -> Values:
        return {"draws_table_outs": _TABLE_OUTS}

    def drive(self, earlier: Values, random: Random) -> Values:
        values: Values = {
            "draws_street": [random.choice(STREETS)],
            "draws_sizes": part.random_sizes(random, self.size("draws_sizes")),
            "draws_typed_outs": [float(random.randint(0, 15)) for _ in range(self.size("draws_typed_outs"))],
            "draws_typed_unseen": [
                float(random.randint(20, 50)) for _ in range(self.size("draws_typed_unseen"))
            ],
        }
        game = word(earlier["game"][0])
        if game in GAMES:  # or the edge would be wasted on a tab of dashes
            self.with_edge(values, random)
        if game == GAMES[1]:
            outs, unseen = values["draws_typed_outs"], values["draws_typed_unseen"]
            outs[::2], outs[1::2], unseen[:] = outs[1::2], outs[::2], unseen[2:] + unseen[:2]
        return values

    def expect(self, values: Values) -> Values:
        game, street, sizes = (
            word(values["game"][0]),
            word(values["draws_street"][0]),
            values["draws_sizes"],
        )
        deck = GAMES.index(game) if game in GAMES else None
        typed = values["draws_typed_unseen"]
        flop, turn = (None if deck is None else _whole(typed[2 * deck + place], 2, 52) for place in (0, 1))
        unseen = flop if street == "flop" else turn if street == "turn" else None
        outs = [
            None if unseen is None else _whole(count, 0, unseen)
            for count in values["draws_typed_outs"][deck or 0 :: 2]
        ]
        equities = [_chance(count, unseen, CARDS_TO_COME.get(str(street), 1)) for count in outs]
        free_cards = [_chance(count, unseen, 1) for count in outs]
        bets = [jam_stakes(float(size)) if part.is_size(size) else None for size in sizes]
        draws = [
            (bet, equity, free) for equity, free in zip(equities, free_cards, strict=True) for bet in bets
        ]
        faults = {
            "game": deck is None,
            "street": street not in STREETS,
            "unseen": None in (flop, turn),
            "outs": None in outs,
            "sizes": part.any_bad_size(sizes),
        }
        expected: Values = {
            "status": [self.status("draws", faults)],
            "game_shown": [part.game_in_words(game)],
            "game_unseen": [flop, turn],
            "unseen": [unseen],
            "outs": outs,
            "equities": equities,
            "free_card": free_cards,
            "sizes_used": [bet and bet.matched for bet in bets],
            "break_even_bluff": [bet and bet.pure_bluff_folds for bet in bets],
            "beat_free_card_bluff": [bet and bet.folds_needed(0, bet.ev_passive(0)) for bet in bets],
            "break_even": [
                None if not bet or equity is None else bet.folds_needed(equity) for bet, equity, _ in draws
            ],
            "beat_free_card": [
                None
                if not bet or equity is None or free is None
                else bet.folds_needed(equity, bet.ev_passive(free))
                for bet, equity, free in draws
            ],
            "table_flop_one": [_chance(count, flop, 1) for count in _TABLE_OUTS],
            "table_flop_two": [_chance(count, flop, 2) for count in _TABLE_OUTS],
            "table_turn": [_chance(count, turn, 1) for count in _TABLE_OUTS],
        }
        return part.dashed(expected, "draws_")
