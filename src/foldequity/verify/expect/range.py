"""The Range and Combos tabs. Equities are worked out afresh, never taken from the workbook."""

from collections import Counter
from random import Random
from statistics import fmean
from typing import Any

from foldequity.core.problems import chip_faults, within
from foldequity.core.spot import INPUTS
from foldequity.document.theme import DASH
from foldequity.equity.cards import Rules, cards_name, hand_classes, matrix_cell
from foldequity.equity.ranges import Deal, odds_of, read_board, read_hero
from foldequity.errors import InputError
from foldequity.recipe.given import read_game
from foldequity.tabs.messages import ON_THE_CALCULATOR, RANGE_PROBLEMS
from foldequity.tabs.range import STEP_NAMES
from foldequity.verify.book import Book, Values
from foldequity.verify.expect import part
from foldequity.verify.expect.part import each
from foldequity.verify.expect.spots import UNANSWERED, checks_of, steps_of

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
    inputs = (*_WEIGHTS, *_OVERRIDES, "range_typed_passive")

    def __init__(self, book: Book) -> None:
        super().__init__(book)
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
        for name, size in zip(self.inputs, (*[len(by_hand)] * 2, *[len(names)] * 2), strict=False):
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
        if chip_faults(_chips(earlier)):  # an edge case would be wasted
            return values
        if random.random() < 0.3:  # only hands that beat hero, who should then fold
            lowest = min(self._equities.values()) + 0.05
            values |= {
                name: [float(share < lowest) for share in self._equities.values()] for name in _OVERRIDES
            }
        return self.with_edge(values, _EDGES, random)

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        return _chips(values) | super().inputs_behind(name, index, values)

    def expect(self, values: Values) -> Values:
        overrides = [value for name in _OVERRIDES for value in values[name]]
        weight_problem = part.worst(
            *map(part.any_bad_share, (overrides, values["call_weights"], values["range_weights"]))
        )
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
        problem = (
            2 + weight_problem if weight_problem else part.worst(not odds, part.any_bad_share([passive]))
        )

        chips = _chips(values)
        chip_status = checks_of(chips | {"equity": 0})["status"]
        status = (
            part.worded(problem, RANGE_PROBLEMS) if chip_status == "OK" else ON_THE_CALCULATOR + chip_status
        )
        steps = UNANSWERED
        if odds and status == "OK":
            shares = {
                "folds": odds.folds,
                "passive_equity": odds.passive_equity if passive is None else passive,
            }
            steps = steps_of(
                chips | shares | {"equity": odds.equity or 0.0},
                from_ranges=True,
                called=odds.equity is not None,
            )
            steps |= shares | {"equity": DASH if odds.equity is None else odds.equity}
        found = {name: steps.get(name, DASH) for name in (*STEP_NAMES, "folds", "equity", "passive_equity")}
        found |= {"status": status, "check": problem, "weight_check": weight_problem}
        found |= {
            "combos": totals[0],
            "call_combos": totals[1],
            "bet": chips["bet"] if chip_status == "OK" else DASH,
        }
        return expected | part.singles(found, "range_")

    def _weights(self, matrix: list[Any], overrides: list[Any]) -> list[float]:
        return [
            matrix[place] or 0.0 if own is None else own
            for place, own in zip(self._places, overrides, strict=True)
        ]


def _chips(values: Values) -> dict[str, Any]:
    odds = ("equity", "outs", "street", "game", "folds", "passive_equity")
    return {name: values[name][0] for name in INPUTS if name not in odds}
