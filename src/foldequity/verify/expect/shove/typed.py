"""The Shove tab's yellow cells as its input check reads them."""

from functools import cached_property

from foldequity.core.seating import table_of
from foldequity.core.shove_cells import COLUMNS, ROWS, SINGLES, Rows, is_read
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_named
from foldequity.equity.sheet_text import PLAYER_ENTRIES
from foldequity.equity.shove import Study, study
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.verify.expect.text import Side

INPUTS = (*SINGLES, *COLUMNS, "payouts")
TEXTS = ("holds", "calls")


class TypedTable:
    def __init__(self, values: Values, rules: Rules) -> None:
        self._rules, cells = rules, {name: values[f"shove_{name}"] for name in INPUTS}
        self.sides = {column: self._sides(cells[column]) for column in TEXTS}
        for column, sides in self.sides.items():  # text with no entry is a blank
            texts = zip(cells[column], sides, strict=True)
            cells[column] = [text if side.count or not is_read(text) else None for text, side in texts]
        self.rows = Rows(cells)
        name = hand_named(as_text(values["shove_hand"][0]), rules)
        self.hand = list(hand_classes(rules)).index(name) if name else None

    def _sides(self, cells: list[object]) -> list[Side]:
        """The first long text has the long reader."""
        texts = [text if is_read(text) else None for text in cells]
        sides = [Side(text, (), self._rules, whole_hands=True, most=PLAYER_ENTRIES) for text in texts]
        for row in [row for row in ROWS if sides[row].count > PLAYER_ENTRIES][:1]:
            sides[row] = Side(texts[row], (), self._rules, whole_hands=True)
        return sides

    @cached_property
    def _faults(self) -> dict[str, list[int]]:
        rows, (holds, calls) = self.rows, self.sides.values()
        found = [holds[row].faults("holds") | calls[row].faults("calls") for row in ROWS]
        for row, faults in enumerate(found):
            faults["length"] = faults["holds_length"] or faults["calls_length"]
            faults["no_range"] = holds[row].count > 0 and max(holds[row].hand_weights) <= 0
        return rows.faults() | {key: [row for row in rows.in_hand if found[row][key]] for key in found[0]}

    @property
    def fault(self) -> str | None:
        return TODAY.problems["shove"].first(self._faults | {"hand": self.hand is None})

    @property
    def status(self) -> str:
        row, names = min(self._faults.get(self.fault or "", ()), default=0), self.rows.names
        quote = self.sides["holds" if self.fault == "holds_entry" else "calls"][row].quote
        return (
            TODAY.problems["shove"]
            .text(self.fault)
            .format(who=names[row], first=names[self.rows.seated[0]], quote=quote)
        )

    def played(self) -> Study | None:
        if any(self._faults[key] for key in self._faults):
            return None
        ranges, reads = (
            {seat: sides[row].hand_weights for seat, row in enumerate(self.rows.order) if sides[row].count}
            for sides in self.sides.values()
        )
        return study(table_of(self.rows), ranges, reads, self._rules)

    @property
    def notes(self) -> str:
        return "".join(sides[row].note for row in self.rows.in_hand for sides in self.sides.values())

    def as_read(self) -> Values:
        """For the reader that each text goes by."""
        found: Values = {}
        for column, sides in self.sides.items():
            long = next((row for row in ROWS if sides[row].count > PLAYER_ENTRIES), None)
            for row, side in enumerate(sides):
                found |= side.as_read(f"{column}{1 + (len(ROWS) if row == long else row)}")
        return found
