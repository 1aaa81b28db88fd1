"""The Hands tab."""

from collections.abc import Iterator
from itertools import cycle
from math import ceil
from random import Random
from typing import Any

from foldequity.common.errors import InputError
from foldequity.core.draws import GAMES
from foldequity.core.problems import typical_line
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.hands.figures import as_typed, figures_of
from foldequity.hands.hand import COLUMNS, STAMP
from foldequity.hands.stamp import (
    STAMPED,
    TRIPS_HIGH,
    head_of,
    is_stale,
    shares_won,
    worked_figures,
)
from foldequity.pool.table import FoldTable
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.hand_edges import KEPT_ROWS, PAIRED_ROWS, SPARSE_ROWS, stamped
from foldequity.verify.expect.hand_row import Row, row_of
from foldequity.verify.expect.handout import HANDOUT
from foldequity.verify.expect.scenarios import CYCLE, spot_kinds

# A lap deals every spot once among the rows. Each lap has this in "Show the answers".
_LAPS = ("yes", "no", "yes")
_ODD_SWITCHES = (None, part.ERROR)  # which show the answers too, and stand in for "yes" in a deal each
_FEWEST_DEALS = 12  # so that each row of a long list, too, meets spots of every kind
_MOST_SLOW_DEALS = 30  # which is enough for every lap, with 50 rows or more


class Hands(part.Part):
    stands_alone = True
    borrows = folds.READ_BY_OTHERS
    # Scenarios for which the rows stay. New rows have a Range tab deal its cards again, which is slow.
    stay = 1
    _deals: Iterator[Values] | None = None
    _dealt: Values
    _table: FoldTable | None = None

    @property
    def is_done(self) -> bool:
        spots = len(SPARSE_ROWS) + len(KEPT_ROWS) + len(PAIRED_ROWS) + CYCLE
        deals = max(len(_LAPS) * ceil(spots / self.size("hands_pot")), _FEWEST_DEALS)
        if self.stay > 1:
            deals = min(deals, _MOST_SLOW_DEALS)
        return self._turn >= deals * self.stay

    def data(self) -> Values:
        return {"hands_number": list(range(1, self.book.place("hands_number").area.height + 1))}

    def drive(self, earlier: Values, random: Random) -> Values:
        self._table = folds.table_of(self.book, earlier)
        self._deals = self._deals or self._laps(random)
        if self._turn % self.stay == 0:
            self._dealt = next(self._deals)
        self._turn += 1
        return self._dealt

    def _laps(self, random: Random) -> Iterator[Values]:
        count = self.size("hands_pot")
        odd = list(_ODD_SWITCHES)
        for shown in cycle(_LAPS):
            sound, bad, ordinary = spot_kinds(random)
            ordinary = [spot | {"guess": 0.3} for spot in ordinary]
            spots = [*SPARSE_ROWS, *sound, *KEPT_ROWS, *bad, *ordinary]
            random.shuffle(spots)
            spots += PAIRED_ROWS
            for start in range(0, len(spots), count):
                rows = [stamped(spots[(start + row) % len(spots)], self._table) for row in range(count)]
                typed = {f"hands_{name}": [row.get(name) for row in rows] for name in COLUMNS}
                yield typed | {"show_answers": [odd.pop() if odd and shown == "yes" else shown]}

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        row = min(index, len(values["hands_pot"]) - 1)
        return {column: values[f"hands_{column}"][row] for column in COLUMNS}

    def expect(self, values: Values) -> Values:
        """The data tab follows Hands by position, so rows that a player inserted use up its room."""
        _, area, cells = self.book.place("hands_pot")
        room, is_shown = self.book.place("hands_number").area.height, _is_shown(values)
        rows = self._rows(values)
        within = [row for (number, _), row in zip(cells, rows, strict=True) if number - area.row < room]
        expected: Values = {
            f"hands_{name}": [row.shown[name] for row in within]
            + [TODAY.say("no_room") if name == "status" else ""] * (len(rows) - len(within))
            for name in rows[0].shown
        }
        printed = [row.handout for row in within if row.is_used]
        for name in HANDOUT:
            expected[f"handout_{name}"] = [words[name] for words in printed] + [""] * (room - len(printed))
        [shown] = self.book.stored("handout_room")
        note = "handout_more" if len(printed) > shown else "handout_usual"
        expected["handout_note"] = [
            TODAY.say(note, count=f"{shown:g}") if is_shown or note == "handout_more" else ""
        ]
        expected["handout_title"] = [self.book.stored("list_title")[0] or 0]
        return expected | part.undamaged("hands")

    def faults(self, values: Values) -> list[str]:
        """Each figure that its stamp says was worked out, and that the engine does not give."""
        found, table = [], folds.table_of(self.book, values)
        for index, stamp in enumerate(values[f"hands_{STAMP}"]):
            if stamp and not is_stale(cells := cells_of(values, index), table):
                found += [
                    f"{self.book.address(f'hands_{name}', index)} (hands_{name}) {fault}. "
                    "Run foldequity update to renew it"
                    for name, fault in self._against_the_engine(cells, table).items()
                ]
        return found

    def _against_the_engine(self, cells: dict[str, Any], table: FoldTable | None) -> dict[str, str]:
        game = str(cells.get("game")).lower()
        game = game if game in GAMES else (self.book.rules or Rules()).game
        rules = Rules(game, game == "short-deck" and TRIPS_HIGH in head_of(cells))
        try:
            right = figures_of(
                as_typed(cells), rules, table, {name: name for name in STAMPED}, lambda _: None
            )
        except InputError as error:
            return {STAMP: f"is for a hand that cannot be worked out ({str(error).rstrip('.')})"}
        found = {
            name: f"is {cells[name]:.6%}, but its cards and read give {right.worked[name]:.6%}"
            for name in worked_figures(cells)
            if name in right.worked and abs(cells[name] - right.worked[name]) > 1e-8
        }
        won = shares_won(cells)
        if won.keys() != right.won.keys() or any(abs(won[name] - right.won[name]) > 1e-8 for name in won):
            return found or {STAMP: "has another share of the pot than its cards and chips give"}
        return found

    def _rows(self, values: Values) -> list[Row]:
        columns = [values[f"hands_{name}"] for name in COLUMNS]
        if len(set(map(len, columns))) > 1:
            raise self.book.damaged("the columns of the Hands tab no longer have the same rows")
        # Few rows need the table, so the others can be remembered whatever it holds.
        pool = folds.table_of(self.book, values), folds.origin_of(values)
        typed, stamp = COLUMNS.index("folds"), COLUMNS.index(STAMP)
        return [
            row_of(
                _is_shown(values),
                *(pool if cells[stamp] or typical_line(cells[typed]) else (None, "")),
                *cells,
            )
            for cells in zip(*columns, strict=True)
        ]


def _is_shown(values: Values) -> bool:
    return str(values["show_answers"][0]).lower() != "no"


def cells_of(values: Values, row: int) -> dict[str, Any]:
    return {name: cell for name in COLUMNS if (cell := values[f"hands_{name}"][row]) not in (None, "")}
