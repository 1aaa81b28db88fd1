"""The Calculator, and the About tab's self-checks, which rest on it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from foldequity.api.verdict import notes, typical_words, verdict
from foldequity.core.draws import GAMES, POSTFLOP
from foldequity.core.inputs import INPUTS
from foldequity.core.lines import LINES
from foldequity.core.problems import is_number, typical_line, within
from foldequity.core.results import evaluate, spot_stakes
from foldequity.core.spot import SoundSpot
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.pool.table import SIZES, FoldTable, shipped
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, slot
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.scenarios import CYCLE, mixed_spots
from foldequity.verify.expect.short_numbers import short_numbers
from foldequity.verify.expect.spots import STEPS, fault_of, in_chips, sound_spot, steps_of
from foldequity.verify.expect.typical import resolved

_CHART_FOLDS = [tenth / 10 for tenth in range(11)]
_MAP_EDGES = [
    *part.each("map_sizes", part.GOOD_SIZES + part.BAD_SIZES),
    *part.each("map_folds", (*part.GOOD_SHARES, *part.BAD_SHARES, None)),
]


class Calculator(part.Part):
    edges = _MAP_EDGES
    checkpoints = ("folds_used", "map_ev", "chart_ev", "chart_passive", "chart_fold")
    _spots: Iterator[dict[str, Any]] | None = None
    _spots_run = 0

    @property
    def is_done(self) -> bool:
        return super().is_done and self._spots_run >= CYCLE

    def data(self) -> Values:
        checks = {"": "spot", "grid_": "grid", "typical_": "typical"}
        texts: Values = {
            f"{prefix}problem_texts": TODAY.problems[key].by_number for prefix, key in checks.items()
        }
        if "folds" not in self.book.tabs:
            texts["typical_rows"] = list(shipped(folds.built_game(self.book)).folds)
        bets, columns = list(product(LINES, POSTFLOP)), range(len(SIZES))
        texts["typical_shipped"] = [
            shipped(game).figure(*bet, n) for game in GAMES for bet in bets for n in columns
        ]
        return texts | {"chart_folds": _CHART_FOLDS, "typical_sizes": list(SIZES)}

    def drive(self, earlier: Values, random: Random) -> Values:
        self._spots, self._spots_run = self._spots or mixed_spots(random), self._spots_run + 1
        spot = next(self._spots)
        axes = {
            "map_sizes": part.random_sizes(random, self.size("map_sizes")),
            "map_folds": part.random_shares(random, self.size("map_folds")),
        }
        if not fault_of(in_chips(spot)):  # or the edge would be wasted on a map of dashes
            self.with_edge(axes, random)
        return {name: [spot.get(name)] for name in INPUTS} | axes

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        inputs = super().inputs_behind(name, index, values)
        return inputs if name.startswith("map_") else {key: inputs.get(key) for key in INPUTS}

    def expect(self, values: Values) -> Values:
        cells = in_chips({name: values[name][0] for name in INPUTS})
        fault, spot = fault_of(cells), None
        found = dict.fromkeys(STEPS, DASH) | {
            "verdict": TODAY.say("no_verdict"),
            "notes": "",
            "equity_note": TODAY.say("equity_unknown"),
            "folds_used": cells["folds"] if is_number(cells["folds"]) else DASH,
        }
        if not fault:
            spot, found = _answer(cells, folds.table_of(self.book, values), folds.origin_of(values))
        bet = spot if spot and not spot.faces_all_in else None
        found |= {
            "status": TODAY.problems["spot"].text(fault),
            "has_answer": not fault,
            "chart_title": TODAY.say("chart_title" if bet else "no_folds_chart" if spot else "no_chart"),
            "damage_calculator_data": int(not bet),  # the chart's points are then #N/A
        }
        self_checks = dict.fromkeys(("chips", "break_even", "passive", "bluff"), "OK" if bet else DASH)
        expected = singles(found) | singles(self_checks | {"grid": "OK"}, "self_check_")
        expected |= _chart(bet, found) | _heat_map(bet, found["equity_used"], values)
        return expected | part.original("calculator")


def _answer(cells: dict[str, Any], table: FoldTable | None, origin: str) -> tuple[SoundSpot, dict[str, Any]]:
    """A sound spot, and its results and words."""
    used, typical = resolved(cells, table)
    results = evaluate(spot := sound_spot(used))
    phrases, said = verdict(spot, results, slot), notes(spot, results, slot)
    if typical:
        as_typed, line = replace(spot, game=cells["game"]), str(typical_line(cells["folds"]))
        phrases = phrases._replace(read=typical_words(as_typed, table, line, origin, slot))
        if typical.folds is not None and spot.villain_stack is None:
            said["typical_has_chips"] = {}
    if any(is_number(cells[name]) and 0 < cells[name] < 0.01 for name in ("folds", "equity")):
        said["tiny_share"] = {}
    source = TODAY.say("equity_typed" if spot.equity is not None else "no_outs")
    if spot.equity is None and spot.outs:
        source = TODAY.say(f"equity_from_{spot.street}", outs=f"{cells['outs']:g}")
    return spot, steps_of(spot, results) | {
        "verdict": str(phrases),
        "notes": "".join(TODAY.say(key, **fields) for key, fields in said.items()),
        "equity_note": source,
        "folds_used": used["folds"] if is_number(used["folds"]) else DASH,
    }


def _chart(bet: SoundSpot | None, steps: dict[str, Any]) -> Values:
    points = len(_CHART_FOLDS)
    if not bet:
        return {f"chart_{line}": [part.ERROR] * points for line in ("ev", "passive", "fold")}
    stakes = spot_stakes(bet)
    evs = [in_pot(stakes.ev(steps["equity_used"], share), stakes.final_pot) for share in _CHART_FOLDS]
    return {"chart_ev": evs, "chart_passive": [steps["ev_passive"]] * points, "chart_fold": [0] * points}


def _heat_map(bet: SoundSpot | None, equity: Any, values: Values) -> Values:
    wagers = [
        bet.villain_in + size * spot_stakes(bet).level_pot if bet and part.is_size(size) else None
        for size in values["map_sizes"]
    ]
    evs = [
        in_pot(stakes.ev(equity, share), stakes.final_pot) if stakes and within(share, 0, 1) else None
        for stakes in (spot_stakes(bet, wager) if bet and wager else None for wager in wagers)
        for share in values["map_folds"]
    ]
    return part.dashed(
        {"map_bets": wagers, "map_ev": evs, "map_ev_shown": short_numbers(evs, fewest_places=1)}
    )
