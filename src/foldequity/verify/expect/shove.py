"""The Shove tab and its data tabs. The hand-against-hand table comes from the engine, not the workbook."""

from operator import mul
from random import Random
from typing import Any

from foldequity.core.inputs import WAGERS
from foldequity.core.stakes import Stakes, stakes_of
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.sheet_text import MAX_ENTRIES
from foldequity.errors import InputError
from foldequity.formats.book import Book, Values
from foldequity.recipe.given import read_game
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, TEXT, each
from foldequity.verify.expect.spots import checks_of
from foldequity.verify.expect.text import READABLE, UNREADABLE, Side, random_text

_WEIGHTS = ("shove_range_weights", "shove_call_weights")
_EACH = ("range", "calls", "folds", "equity", "ev_called", "folds_needed", "ev")
_NOBODY = [None] * 169
_BY_TEXT = dict.fromkeys(_WEIGHTS, _NOBODY)
_EDGES: list[part.Edge] = [
    {"shove_call_weights": _NOBODY, "shove_call_text": None},
    _BY_TEXT | {"shove_range_text": "random", "shove_call_text": f"{UNREADABLE} AhKh set"},
    _BY_TEXT | {"shove_range_text": READABLE, "shove_call_text": ERROR},
    _BY_TEXT | {"shove_range_text": "none"},
    _BY_TEXT | {"shove_range_text": "4.7%, TT+ AQ+", "shove_call_text": "9.8% TT+ AQ+"},
    _BY_TEXT | {"shove_range_text": "QQ " * (MAX_ENTRIES + 1)},
    _BY_TEXT | {"shove_range_text": "QQ " * MAX_ENTRIES, "shove_call_text": "QQ " * (MAX_ENTRIES + 1)},
    {"shove_range_weights": [0.0, *_NOBODY]},
    # Aces against aces, with nothing in the pot, exactly break even.
    {name: [0.5, *_NOBODY] for name in _WEIGHTS}
    | {"shove_pot": 0.0, "shove_hero_in": 0.0, "shove_hand": "AA"},
    *({name: [value]} for name in _WEIGHTS for value in (-0.01, 1.01, TEXT, ERROR)),
    *each("shove_hand", (TEXT, ERROR, None, 77.0, "aks", "A*")),
    *({f"shove_{name}": value} for name in WAGERS for value in (None, -0.01, ERROR, 1.01e12)),
    *(
        {f"shove_{name}": value for name, value in zip(WAGERS, chips, strict=True)}
        for chips in (
            (0.0, 0.0, 0.0, 9.0),
            (1.0, 2.0, 2.5, 9.0),
            (1.0, 2.0, 0.0, 2.0),
            (1.0, 0.0, 0.0, 0.0),
            (0.5, 0.0, 0.0, 0.5),
            (0.0, 0.5, 0.0, 9.0),
            (1.0, 1.0, 1.0, 9.0),
            (1e12, 1.0, 0.0, 1e12),
        )
    ),
]


def table_data(rules: Rules, both_orders: bool = False) -> Values:
    from foldequity.equity.matchups import matchups

    other = {"other_equities": Rules(rules.game, not rules.trips_beat_straight)} if both_orders else {}
    return {
        name: matchups(own).equities.ravel().tolist()
        for name, own in ({"shove_equities": rules} | other).items()
    }


class Shove(part.Part):
    edges = _EDGES

    def __init__(self, book: Book, tab: str) -> None:
        from foldequity.equity.matchups import matchups

        super().__init__(book, tab)
        try:
            rules = Rules(
                read_game(book.stored("shove_game")[0]), book.stored("shove_trips_beat_straight") == ["yes"]
            )
        except InputError as error:
            raise book.damaged(f"the game on the Shove data tab was changed ({error})") from None
        self._rules, self._table, classes = rules, matchups(rules), hand_classes(rules)
        self._hands, self._combos = list(classes), [len(combos) for combos in classes.values()]
        for name in _WEIGHTS:
            book.check_size(name, len(classes))

    def data(self) -> Values:
        return table_data(self._rules) | {
            "shove_counts": self._table.combos.ravel().tolist(),
            "shove_hands": self._hands,
            "shove_each_combos": self._combos,
        }

    def drive(self, earlier: Values, random: Random) -> Values:
        chips = (random.uniform(0, 4), random.uniform(1, 3), random.uniform(0, 1), random.uniform(5, 40))
        values = singles(
            {name: round(amount, 2) for name, amount in zip(WAGERS, chips, strict=True)}, "shove_"
        )
        for side in ("shove_range", "shove_call"):
            density = 0 if self.book.has(f"{side}_text") and random.random() < 0.5 else random.uniform(0.2, 1)
            values[f"{side}_weights"] = part.random_weights(random, len(self._hands), density)
            values[f"{side}_text"] = [random_text(random, self._rules, whole_hands=True)]
        return self.with_edge(values | {"shove_hand": [random.choice(self._hands)]}, random)

    def expect(self, values: Values) -> Values:
        format = self.book.format
        chips = {name: values[f"shove_{name}"][0] for name in WAGERS}
        checks = checks_of(chips | {"equity": 0}, format)
        held, calls = (
            Side(
                values[f"shove_{side}_text"][0],
                values[f"shove_{side}_weights"],
                self._rules,
                whole_hands=True,
            )
            for side in ("range", "call")
        )
        picked = values["shove_hand"][0]
        picked = f"{picked:g}" if isinstance(picked, float) else str(picked).lower()
        row = next((n for n, hand in enumerate(self._hands, 1) if hand.lower() == picked), 0)
        faults = {
            **{name.removeprefix("shove_"): part.any_bad_share(values[name]) for name in _WEIGHTS},
            **held.faults("range"),
            **calls.faults("call"),
            "no_range": max(held.hand_weights) <= 0,
        }
        problem, status = self.check("shove", faults | {"hand": not row}, range=held.quote, calls=calls.quote)
        sound = checks["status"] == "OK" and not any(faults.values())
        status = status if checks["status"] == "OK" else checks["status"]

        stakes = (
            stakes_of(**{name: float(chips[name] or 0) for name in WAGERS}, rake_on_fold=False)
            if checks["status"] == "OK"
            else None
        )
        expected: Values = {
            name: [None] * len(self._hands)
            for name in ("range_row", "call_row", *(f"each_{n}" for n in _EACH))
        }
        share = None
        if stakes and sound:
            expected |= self._by_hand(stakes, held.hand_weights, calls.hand_weights)
            evs = zip(expected["each_ev"], self._combos, strict=True)
            share = sum(combos for ev, combos in evs if ev > stakes.tie) / sum(self._combos)
        found: dict[str, Any] = {
            name: getattr(stakes, name, None) for name in ("pot_now", "risk", "final_pot")
        }
        found |= {name: checks[name] for name in ("check_amounts", "check_chips")}
        found |= {
            "check": problem,
            "sound": sound,
            "answered": sound,
            "damage": 0,
            "status": status,
            "hand_row": row,
            "share": share,
        }
        found["verdict"] = (
            format.say("no_verdict")
            if share is None
            else format.say("shove_verdict", share=slot(100 * share, 1))
        )
        for key, side in (("range_matrix_used", held), ("call_matrix_used", calls)):
            found["verdict"] += (
                f" {format.say(key)}" if sound and side.matrix_used and key in format.words else ""
            )
        for name in ("folds", "equity", "folds_needed", "ev"):
            found[f"hand_{name}"] = expected[f"each_{name}"][row - 1] if row else None
        expected |= {"ev": expected["each_ev"]} | singles(found)
        if self.book.has("shove_range_text"):
            expected |= self._ranges(held, calls, expected["range_row"], expected["call_row"])
        return part.dashed(expected, "shove_") | part.UNDAMAGED

    def _ranges(self, held: Side, called: Side, weights: list[Any], calls: list[Any]) -> Values:
        """The weights are None while there is a problem."""
        combos, callers = (
            None if None in own else sum(map(mul, own, self._combos)) for own in (weights, calls)
        )
        format = self.book.format
        return (held.workings("range") | called.workings("call")) | {
            "each_range_weight": weights,
            "each_call_weight": calls,
            "hand_calls": [
                call / weight if weight else -1 for call, weight in zip(calls, weights, strict=True)
            ],
            "range_text_size": [held.size(format, "range_size", combos, sum(self._combos))],
            "call_text_size": [called.size(format, "call_size", callers, combos or 0)],
        }

    def _by_hand(self, stakes: Stakes, held: list[float], calls: list[float]) -> Values:
        calls = list(map(min, held, calls))
        equities, counts = self._table
        in_range, calling, won = (
            (counts @ held).tolist(),
            (counts @ calls).tolist(),
            (counts * equities @ calls).tolist(),
        )
        folds = [1 - callers / total for callers, total in zip(calling, in_range, strict=True)]
        shares = [chips / callers if callers else None for chips, callers in zip(won, calling, strict=True)]
        pot = stakes.final_pot
        return {
            "range_row": held,
            "call_row": calls,
            "each_range": in_range,
            "each_calls": calling,
            "each_folds": folds,
            "each_equity": shares,
            "each_ev_called": [
                None if share is None else in_pot(stakes.ev_called(share), pot) for share in shares
            ],
            "each_folds_needed": [None if share is None else stakes.folds_needed(share) for share in shares],
            "each_ev": [
                in_pot(stakes.ev(share or 0, fold), pot) for share, fold in zip(shares, folds, strict=True)
            ],
        }
