"""The Calculator, and the About tab's self-checks, which rest on it."""

from collections.abc import Iterator
from random import Random
from typing import Any

from foldequity.api.verdict import typical_words
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import faces_all_in, is_number, within, word
from foldequity.core.results import spot_stakes
from foldequity.core.spot import spot_of
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.pool.table import SIZES
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, slot
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.scenarios import CYCLE, mixed_spots
from foldequity.verify.expect.short_numbers import short_numbers
from foldequity.verify.expect.spots import (
    PHRASES,
    bet_reading,
    checks_of,
    in_chips,
    noted,
    said,
    steps_of,
    unanswered,
)
from foldequity.verify.expect.typical import resolved

_CHART_FOLDS = [tenth / 10 for tenth in range(11)]
_MAP_STEPS = ("bets", "matched", "risk", "final_pot", "net_final_pot", "ev_called")
_MAP_EDGES = [
    *part.each("map_sizes", part.GOOD_SIZES + part.BAD_SIZES),
    *part.each("map_folds", (*part.GOOD_SHARES, *part.BAD_SHARES, None)),
]


class Calculator(part.Part):
    edges = _MAP_EDGES
    _spots: Iterator[dict[str, Any]] | None = None
    _spots_run = 0

    @property
    def is_done(self) -> bool:
        return super().is_done and self._spots_run >= CYCLE

    def data(self) -> Values:
        checks = {"": "spot", "grid_": "grid", "typical_": "typical"}
        texts: Values = {f"{own}problem_texts": TODAY.problems[key].by_number for own, key in checks.items()}
        return texts | {"chart_folds": _CHART_FOLDS, "typical_sizes": list(SIZES)}

    def drive(self, earlier: Values, random: Random) -> Values:
        self._spots, self._spots_run = self._spots or mixed_spots(random), self._spots_run + 1
        spot = next(self._spots)
        axes = {
            "map_sizes": part.random_sizes(random, self.size("map_sizes")),
            "map_folds": part.random_shares(random, self.size("map_folds")),
        }
        if checks_of(in_chips(spot))["status"] == "OK":  # or the edge would be wasted on a map of dashes
            self.with_edge(axes, random)
        return {name: [spot.get(name)] for name in INPUTS} | axes

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        inputs = super().inputs_behind(name, index, values)
        return inputs if name.startswith("map_") else {key: inputs.get(key) for key in INPUTS}

    def expect(self, values: Values) -> Values:
        typed = {name: values[name][0] for name in INPUTS}
        cells = in_chips(typed)
        checks = checks_of(cells)
        sound = checks["status"] == "OK"
        can_fold = sound and not faces_all_in(cells)
        cells, lookup, typical = resolved(cells, sound, folds.table_of(values))
        steps = unanswered() | (steps_of(cells) if sound else {})
        if typical:
            steps["say_read"] = typical_words(spot_of(cells), typical, folds.origin_of(values), slot)
            steps["verdict"] = "".join(steps[name] for name in PHRASES) + "."
        expected = singles(checks | steps | lookup | bet_reading(typed)) | part.original("calculator")
        expected |= folds.hidden_copy(values) | {"say_plain_action": [_plain_action(steps)]}

        note = TODAY.say("equity_unknown")
        if sound and cells["equity"] is None and not cells["outs"]:
            note = TODAY.say("no_outs")
        elif sound and cells["equity"] is None:
            note = TODAY.say(f"equity_from_{word(cells['street'])}", outs=f"{cells['outs']:g}")
        elif sound:
            note = TODAY.say("equity_typed")
        remarks = {
            "typical_has_chips": typical and typical.folds is not None and steps["bet_kind"] < 3,
            "tiny_share": any(
                is_number(typed[name]) and 0 < typed[name] < 0.01 for name in ("folds", "equity")
            ),
        }
        self_checks = dict.fromkeys(("chips", "break_even", "passive", "bluff"), "OK" if can_fold else DASH)
        expected["damage_calculator_data"] = [int(not can_fold)]  # the chart's points are then #N/A
        notes = said(steps) | {key: TODAY.say(key) for key, applies in remarks.items() if sound and applies}
        expected |= noted(self.book, "", notes) | {"all_notes": ["".join(notes.values())]}
        flags = {"has_answer": sound, "can_fold": can_fold, "villain_all_in": faces_all_in(cells)}
        flags |= {
            "rests_on_two_cards": "needs_two_cards" in notes,
            "uses_outs": cells["equity"] is None,
            "has_read": is_number(cells["folds"]) or faces_all_in(cells),
        }
        expected |= (
            singles(flags)
            | {
                "equity_note": [note],
                "outs_words": [note if sound and flags["uses_outs"] else ""],
                "notes": expected["all_notes"],
                "chart_title": [
                    TODAY.say("chart_title" if can_fold else "no_folds_chart" if sound else "no_chart")
                ],
            }
            | singles(self_checks | {"grid": "OK"}, "self_check_")
        )
        expected |= _pictures(cells if can_fold else None, steps, values)
        return expected | short_numbers("map_ev", expected["map_ev"], fewest_places=1)


def _plain_action(steps: dict[str, Any]) -> Any:
    if "needs_two_cards" not in steps.get("noted", ()):
        return steps["say_action"]
    kind = TODAY.say("kind_bet" if steps["bet_kind"] == 1 else "kind_raise")
    return TODAY.say("best_action", action=kind, ev=slot(steps["ev"], 2))


def _pictures(cells: dict[str, Any] | None, steps: dict[str, Any], values: Values) -> Values:
    """The chart's points and the heat map."""
    sizes, reads = values["map_sizes"], values["map_folds"]
    expected: Values = {f"map_{name}": [DASH] * len(sizes) for name in _MAP_STEPS}
    expected |= {"map_ev": [DASH] * (len(sizes) * len(reads))}
    expected |= {
        "chart_ev": [part.ERROR] * len(_CHART_FOLDS),
        "chart_passive": [steps["ev_passive"] if cells else part.ERROR] * len(_CHART_FOLDS),
        "chart_fold": [0 if cells else part.ERROR] * len(_CHART_FOLDS),
    }
    if cells is None:
        return expected
    spot, equity = spot_of({**cells, "pot": float(cells["pot"])}), steps["equity_used"]
    stakes = spot_stakes(spot)
    expected["chart_ev"] = [in_pot(stakes.ev(equity, share), stakes.final_pot) for share in _CHART_FOLDS]
    for row, size in enumerate(sizes):
        if part.is_size(size):
            bet = spot.villain_in + size * stakes.level_pot
            sized = spot_stakes(spot, bet)
            called = in_pot(sized.ev_called(equity), sized.final_pot)
            found = (
                bet,
                sized.matched,
                sized.risk,
                sized.final_pot,
                sized.final_pot - sized.final_rake,
                called,
            )
            for name, value in zip(_MAP_STEPS, found, strict=True):
                expected[f"map_{name}"][row] = value
            expected["map_ev"][row * len(reads) : (row + 1) * len(reads)] = [
                in_pot(sized.ev(equity, share), sized.final_pot) if within(share, 0, 1) else DASH
                for share in reads
            ]
    return expected
