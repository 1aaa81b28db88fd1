"""The Hands tab."""

from functools import lru_cache
from itertools import chain
from random import Random
from typing import Any

from foldequity.core.spot import INPUTS
from foldequity.document.theme import DASH
from foldequity.tabs.hands import RESULTS, WORKINGS
from foldequity.tabs.messages import NO_READ
from foldequity.verify.book import Values
from foldequity.verify.expect import part
from foldequity.verify.expect.scenarios import spot_kinds
from foldequity.verify.expect.spots import checks_of, steps_of

_COLUMNS = ("label", *INPUTS)
# An unused row, and one thing typed at each end of the columns that count as typing.
_SPARSE_ROWS: tuple[part.Edge, ...] = (
    {"game": "holdem"},
    {"label": "To do"},
    {"folds": 0.5},
    {"villain_stack": 9.0},
    {"rake_on_fold": "no"},
)


class Hands(part.Part):
    inputs = tuple(f"hands_{name}" for name in _COLUMNS)
    _spots: list[dict[str, Any]] | None = None

    def drive(self, earlier: Values, random: Random) -> Values:
        """Each row starts at its own place in one cycle of spots, so that every row meets them all."""
        spots = self._spots = self._spots or [
            *chain(_SPARSE_ROWS, *spot_kinds(random, 100 - len(_SPARSE_ROWS)))
        ]
        rows = [spots[(self._turn + 7 * row) % len(spots)] for row in range(self.size("hands_pot"))]
        self._turn += 1
        return {f"hands_{name}": [row.get(name) for row in rows] for name in _COLUMNS}

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        return {column: values[f"hands_{column}"][index] for column in _COLUMNS}

    def expect(self, values: Values) -> Values:
        if len({len(values[name]) for name in self.inputs}) > 1:
            raise self.book.damaged("the columns of the Hands tab no longer have the same rows")
        rows = [_row(*cells) for cells in zip(*(values[name] for name in self.inputs), strict=True)]
        return {f"hands_{name}": [row[name] for row in rows] for name in rows[0]}


@lru_cache(maxsize=256, typed=True)
def _row(*values: Any) -> dict[str, Any]:
    cells = dict(zip(_COLUMNS, values, strict=True))
    typed = any(value is not None for name, value in cells.items() if name != "game")
    checks = checks_of(cells)
    steps = steps_of(cells) if checks["status"] == "OK" else {}
    status = steps.get("best_action", NO_READ) if steps else checks["status"]
    return (
        checks
        | {"typed": typed, "status": status if typed else ""}
        | {name: steps.get(name, "") for name in WORKINGS}
        | {name: steps.get(name, DASH if typed else "") for name in RESULTS}
    )
