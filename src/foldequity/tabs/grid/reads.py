"""The folds that each size on the Grid is judged by: the typed read, or with `typical` its own real folds."""

from collections.abc import Mapping

from foldequity.core.inputs import TYPICAL_JAM
from foldequity.core.lines import ALL_IN, RAISE
from foldequity.tabs.grid.jam import Jam
from foldequity.tabs.kit import checks, typical
from foldequity.tabs.kit.formula_text import between, guarded, phrase, says
from foldequity.tabs.kit.typical import LINE

LABELS = {
    "kind": "Typical: its line, by number",
    "row": "Typical: its row on Folds",
    "lack": "Typical: its problem, or 0",
    "columns": "Typical: its column, by size",
    "spot_raise": "Exact spot: size, in pots",
    "spot_column": "Exact spot: its column",
    "spot_read": "Exact spot: your read",
}


def is_bad(read: str) -> str:
    return f"AND({checks.not_a_share(read)},{checks.typical_line(read)}=0,NOT({says(read, TYPICAL_JAM)}))"


class Reads:
    def __init__(self, settings: Mapping[str, str], steps: Mapping[str, str], jam: Jam) -> None:
        """`steps` has the cell of each of LABELS."""
        self._settings, self._at, self._jam = settings, steps, jam
        self.is_typical = f"{steps['kind']}>0"

    def formulas(self, in_pots: str) -> dict[str, str]:
        """For LABELS. `in_pots` is the cell that has a column's size as the table measures it."""
        at, jam = self._at, self._jam
        read, game, street, size = (self._settings[key] for key in ("read", "game", "street", "size"))
        line = checks.typical_line(read)
        kind = f"IF({jam.facing}>0,{LINE[RAISE]}*({line}>0),{line})+{LINE[ALL_IN]}*{says(read, TYPICAL_JAM)}"
        return {
            "kind": guarded([jam.sound], kind, "0"),
            "row": guarded(
                [self.is_typical], typical.row_of(at["kind"], typical.street_number(street), game)
            ),
            "lack": guarded([self.is_typical], typical.problem(game, street, at["row"])),
            "columns": self._column(in_pots),
            "spot_raise": guarded([jam.is_raise(size)], jam.in_pots(size)),
            "spot_column": self._column(at["spot_raise"]),
            "spot_read": self.read(at["spot_column"], at["spot_raise"]),
        }

    def _column(self, size: str) -> str:
        """A formula for a size's column in the table of folds, or a dash where that does not reach."""
        column = guarded([f"NOT({typical.is_too_large(size)})"], typical.column_of(size))
        return guarded(
            [f"ISNUMBER({size})", f"ISNUMBER({self._at['lack']})", f"{self._at['lack']}=0"], column
        )

    def read(self, column: str, size: str) -> str:
        found = guarded([f"ISNUMBER({column})"], typical.between_columns(self._at["row"], column, size))
        return guarded([between(self._jam.read, "0", "1")], self._jam.read, found)

    def label(self) -> str:
        """For the row of real folds."""
        street = f"LOWER({self._settings['street']})"
        kind = typical.line_words(self._at["kind"], f'{street}="flop"')
        words = phrase(
            "grid_typical", street=street, kind=kind, origin=typical.origin(self._settings["game"])
        )
        return guarded([self.is_typical], guarded([f"{self._at['lack']}=0"], words), '""')

    def note(self, folds: str, sizes: str) -> str:
        """A formula for the note on typical. `folds` and `sizes` have a cell for each column of the grid."""
        has_chips = guarded([f"{self._at['kind']}<>{LINE[ALL_IN]}"], phrase("grid_typical_bets"), '""')
        found = has_chips + "&" + guarded([f"COUNT({folds})<COUNT({sizes})"], phrase("grid_unmeasured"), '""')
        words = guarded([f"{self._at['lack']}=0"], found, f'{typical.lack(self._at["lack"])}&". "')
        return guarded([self.is_typical], words, '""')
