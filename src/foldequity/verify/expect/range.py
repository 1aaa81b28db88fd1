"""The Range and Combos tabs. Equities are worked out afresh, never taken from the workbook."""

from collections import Counter
from random import Random
from statistics import fmean
from typing import Any

from foldequity.core.inputs import CHIPS
from foldequity.core.problems import faults_of, within
from foldequity.document.theme import DASH
from foldequity.equity.cards import Rules, cards_name, hand_classes, matrix_cell
from foldequity.equity.ranges import Deal, odds_of, read_board, read_hero
from foldequity.errors import InputError
from foldequity.formats.book import Book, Values
from foldequity.recipe.given import read_game
from foldequity.recipe.settings import singles
from foldequity.verify.expect import part
from foldequity.verify.expect.part import each
from foldequity.verify.expect.spots import checks_of, steps_of, unanswered

_WEIGHTS = ("range_weights", "call_weights")
_OVERRIDES = ("combo_range_overrides", "combo_call_overrides")
_NOBODY, _EVERYBODY = [None] * 1326, [1.0] * 1326
_EDGES: list[part.Edge] = [
    {"call_weights": _NOBODY, "combo_call_overrides": _NOBODY},
    # Hero takes the pot either way, so betting only ties.
    {"call_weights": _NOBODY, "combo_call_overrides": _NOBODY, "range_typed_passive": 1.0},
    {"range_weights": _NOBODY, "combo_range_overrides": _NOBODY},
    {"range_weights": _EVERYBODY, "call_weights": _EVERYBODY, "combo_call_overrides": _NOBODY},
    # Less than one combo in all.
    dict.fromkeys(_WEIGHTS, _NOBODY) | {name: [0.5, *_NOBODY] for name in _OVERRIDES},
    *({name: [value]} for name in (*_WEIGHTS, *_OVERRIDES) for value in (-0.01, 1.01, part.ERROR)),
    {"range_weights": part.TEXT},
    *each("range_typed_passive", part.GOOD_SHARES + part.BAD_SHARES),
    {name: [0.0] for name in _OVERRIDES},
]


class Range(part.Part):
    edges = _EDGES

    def __init__(self, book: Book, tab: str) -> None:
        super().__init__(book, tab)
        game, trips, hero, board = (
            str(book.stored(f"combo_{name}")[0]) for name in ("game", "trips_beat_straight", "hero", "board")
        )
        try:
            rules = Rules(read_game(game), trips == "yes")
            hand = read_hero(hero, rules)
            deal = Deal(hand, read_board(board.removeprefix("preflop"), hand, rules), rules)
        except InputError as error:
            raise book.damaged(f"the hand or board on the Combos tab was changed ({error})") from None
        live = {cards_name(combo): combo for combo in deal.live_combos()}
        names = book.stored("combo_names")  # a user may have sorted them
        if Counter(names) != Counter(live.keys()):
            raise book.damaged(
                f"the Combos tab does not list the combos that are live with {hero} and {board}"
            )
        self._equities = deal.equities([live[name] for name in names])
        self._cells = [matrix_cell(combo) for combo in self._equities]
        self._places = [row * len(rules.ranks) + column for row, column in self._cells]
        by_hand: list[list[float]] = [[] for _ in hand_classes(rules)]
        for place, equity in zip(self._places, self._equities.values(), strict=True):
            by_hand[place].append(equity)
        self._hand_equities = [fmean(equities) if equities else DASH for equities in by_hand]
        for name, size in zip(
            (*_WEIGHTS, *_OVERRIDES), (*[len(by_hand)] * 2, *[len(names)] * 2), strict=False
        ):
            book.check_size(name, size)

    def data(self) -> Values:
        return {
            "combo_equities": list(self._equities.values()),
            "combo_rows": [row + 1 for row, _ in self._cells],
            "combo_columns": [column + 1 for _, column in self._cells],
        }

    def drive(self, earlier: Values, random: Random) -> Values:
        values = {
            name: part.random_weights(random, self.size(name), random.uniform(0.2, 1)) for name in _WEIGHTS
        }
        values |= {name: part.random_weights(random, self.size(name), 0.1) for name in _OVERRIDES}
        values["range_typed_passive"] = [random.choice((None, round(random.random(), 3)))]
        if faults_of(_chips(earlier) | {"equity": 0})[0]:  # an edge case would be wasted
            return values
        if random.random() < 0.3:  # only hands that beat hero, who should then fold
            lowest = min(self._equities.values()) + 0.05
            values |= {
                name: [float(share < lowest) for share in self._equities.values()] for name in _OVERRIDES
            }
        return self.with_edge(values, random)

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        return _chips(values) | super().inputs_behind(name, index, values)

    def expect(self, values: Values) -> Values:
        overrides = [value for name in _OVERRIDES for value in values[name]]
        faults = {name: part.any_bad_share(values[name]) for name in _WEIGHTS}
        faults["overrides"] = part.any_bad_share(overrides)
        weight_problem, format = self.check("weights", faults)[0], self.book.format
        expected: Values = {"range_hand_equities": self._hand_equities}
        for name in ("range", "call"):
            typed = zip(self._places, values[f"combo_{name}_overrides"], strict=True)
            counts = Counter(
                place for place, value in typed if value is not None and within(value, 0, float("inf"))
            )
            expected[f"{name}_override_counts"] = [counts[place] for place in range(len(self._hand_equities))]

        odds = None
        totals: tuple[Any, Any] = (DASH, DASH)
        expected["combo_range"] = expected["combo_calls"] = [DASH] * len(self._places)
        if not weight_problem:
            held, calls = (
                self._weights(values[matrix], values[own])
                for matrix, own in zip(_WEIGHTS, _OVERRIDES, strict=True)
            )
            odds = odds_of(
                self._equities, *(dict(zip(self._equities, w, strict=True)) for w in (held, calls))
            )
            expected |= {"combo_range": held, "combo_calls": list(map(min, held, calls))}
            totals = (odds.range_combos, odds.call_combos) if odds else (0, 0)
        passive = values["range_typed_passive"][0]
        problem, status = self.check(
            "range", faults | {"passive_equity": part.any_bad_share([passive]), "blocked": not odds}
        )

        chips = _chips(values)
        chip_status = checks_of(chips | {"equity": 0}, format)["status"]
        status = status if chip_status == "OK" else format.say("on_the_calculator", problem=chip_status)
        steps = unanswered(format) | dict.fromkeys(("folds", "equity", "passive_equity"), DASH)
        if odds and status == "OK":
            shares = {
                "folds": odds.folds,
                "passive_equity": odds.passive_equity if passive is None else passive,
            }
            steps |= steps_of(
                chips | shares | {"equity": odds.equity or 0.0},
                format,
                from_ranges=True,
                called=odds.equity is not None,
            )
            steps |= shares | {"equity": DASH if odds.equity is None else odds.equity}
        found = steps | {"status": status, "check": problem, "weight_check": weight_problem}
        found |= {
            "combos": totals[0],
            "call_combos": totals[1],
            "bet": chips["bet"] if chip_status == "OK" else DASH,
        }
        return expected | singles(found, "range_")

    def _weights(self, matrix: list[Any], overrides: list[Any]) -> list[float]:
        return [
            matrix[place] or 0.0 if own is None else own
            for place, own in zip(self._places, overrides, strict=True)
        ]


def _chips(values: Values) -> dict[str, Any]:
    return {name: values[name][0] for name in CHIPS}
