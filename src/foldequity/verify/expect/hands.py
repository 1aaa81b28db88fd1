"""The Hands tab."""

from functools import cached_property, lru_cache
from itertools import chain
from random import Random
from typing import Any

from foldequity.document.theme import DASH
from foldequity.formats import load
from foldequity.formats.book import Values
from foldequity.hands.hand import COLUMNS
from foldequity.verify.expect import part
from foldequity.verify.expect.scenarios import CYCLE, spot_kinds
from foldequity.verify.expect.spots import STEPS, checks_of, said, steps_of

_RESULTS = ("ev", "folds_needed", "folds_needed_vs_passive")
# An unused row, and rows with one thing typed.
_SPARSE_ROWS: tuple[part.Edge, ...] = (
    {"game": "holdem"},
    {"notes": "To do"},
    *({name: part.TEXT} for name in COLUMNS if name not in ("game", "notes")),
)


class Hands(part.Part):
    _spots: list[dict[str, Any]] | None = None

    def blanks(self, name: str) -> int:
        return self.size("hands_pot")

    def drive(self, earlier: Values, random: Random) -> Values:
        """Each row starts at its own place in one cycle of spots, so that every row meets them all."""
        spots = self._spots = self._spots or [
            *chain(_SPARSE_ROWS, *spot_kinds(random, CYCLE - len(_SPARSE_ROWS)))
        ]
        rows = [spots[(self._turn + 7 * row) % len(spots)] for row in range(self.size("hands_pot"))]
        self._turn += 1
        return {f"hands_{name}": [row.get(name) for row in rows] for name in COLUMNS}

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        return {column: values[f"hands_{column}"][index] for column in COLUMNS}

    def expect(self, values: Values) -> Values:
        if len({len(values[name]) for name in self.inputs}) > 1:
            raise self.book.damaged("the columns of the Hands tab no longer have the same rows")
        columns = (self._noted, *(values[f"hands_{name}"] for name in COLUMNS))
        rows = [_row(self.book.format.number, *cells) for cells in zip(*columns, strict=True)]
        names = [name.removeprefix("hands_") for name in self.book.tabs[self.tab].formulas]
        return {f"hands_{name}": [row[name] for row in rows] for name in names if name in rows[0]}

    @cached_property
    def _noted(self) -> list[bool]:
        """For each row, whether a column that the player inserted makes it count as typed in."""
        book = self.book
        tab, _, cells = book.place("hands_pot")
        ours = {book.place(name).area.column for name in self.inputs}
        inserted = [
            column
            for first, last in book.format.traits.get("hands_typed_spans", ())
            for column in range(book.place(first).area.column, book.place(last).area.column)
            if column not in ours
        ]
        filled = book.contents.values[tab].keys() | book.contents.formulas[tab]
        return [any((row, column) in filled for column in inserted) for row, _ in cells]


@lru_cache(maxsize=256, typed=True)
def _row(format_number: int, noted: bool, *values: Any) -> dict[str, Any]:
    format, cells = load(format_number), dict(zip(COLUMNS, values, strict=True))
    typed = noted or any(value is not None for name, value in cells.items() if name not in ("game", "notes"))
    checks = checks_of(cells, format)
    steps = steps_of(cells, format) if checks["status"] == "OK" else {}
    status = steps.get("best_action", format.say("no_read")) if steps else checks["status"]
    status += said(steps, format, ("passive_assumed", "outs_ignored"), "hand_")
    return (
        checks
        | {"typed": typed, "status": status if typed else ""}
        | {name: steps.get(name, "") for name in STEPS}
        | {name: steps.get(name, DASH if typed else "") for name in _RESULTS}
    )
