"""Comparing a workbook with the core: every cell in sight, and the checkpoints among its workings."""

from collections.abc import Mapping, Sequence
from typing import Any

from foldequity.common.errors import InputError
from foldequity.document.area import Area
from foldequity.document.contents import Cell, Contents, Reader
from foldequity.document.model import as_value
from foldequity.formats import TODAY
from foldequity.formats.book import DAMAGE, Book, Values
from foldequity.verify.compare import ANY, agrees, disagreements, is_trimmed, shown
from foldequity.verify.expect import parts_of
from foldequity.verify.expect.part import Part
from foldequity.verify.report import Mismatch, Report

_KEPT = 200  # past this many mismatches, only the first of each block is kept


def check_computed(contents: Contents, source: str, engine_name: str) -> Report:
    """Check contents whose results an engine has just computed."""
    checker = Checker(Book(contents, source), engine_name)
    checker.compare_saved(contents.read)
    return checker.report


def check_built(
    contents: Contents, source: str, engine_name: str, typed: Mapping[str, Sequence[Any]]
) -> Report:
    """Check what we have just written: also that no formula escapes, and that its inputs are `typed`."""
    book = Book(contents, source)
    checker = Checker(book, engine_name)
    unchecked = checker.compare_saved(contents.read, kept=False)  # a faulty hand is carried as it was
    ours = {book.place(name).tab for name in book.names.all}  # a Google Sheet may have other tabs
    checker.report.faults += [
        f"{tab}!{Area(*min(cells)).a1()} holds a formula that nothing checks"
        for tab, cells in unchecked.items()
        if cells and tab in ours
    ]
    for name in book.names.inputs:
        found = book.stored(name)
        given = list(map(as_value, typed.get(name, [None] * len(found))))
        wrong = disagreements(given, found) if len(given) == len(found) else [0]
        checker.report.faults += [
            f"{book.address(name, index)} ({name}) is not what was given" for index in wrong[:1]
        ]
    return checker.report


class Checker:
    def __init__(self, book: Book, engine_name: str) -> None:
        if book.format is not TODAY:
            raise InputError(
                f"{book.source} has workbook format {book.format.number}, and verify checks only today's, "
                f"{TODAY.number}. Run foldequity update on the .xlsx file first: that keeps what you typed."
            )
        self.book, self.parts = book, parts_of(book)
        self.report = Report(book.source, engine_name, manual_calculation=book.contents.manual)
        self._in_sight = {*book.names.formulas, *(name for name in book.workings if name.startswith(DAMAGE))}
        self.wrong: set[tuple[str, Cell]] = set()
        self._last_typed: Values = {}

    def compare_saved(self, reader: Reader, stored: bool = False, kept: bool = True) -> dict[str, set[Cell]]:
        """Compares the workbook at its saved inputs.

        Returns the formulas that have no expectation. `kept` also checks the figures of kept hands.
        """
        book = self.book
        # Through the engine, because a user may have typed a formula into an input.
        values = book.in_deck_order(book.read(book.names.inputs, reader))
        checked = set(book.names.inputs)
        for part in self.parts:
            for name, expected in part.data().items():
                if book.holds(name):
                    self._compare(part, name, expected, reader, values)
        results: list[tuple[Part | None, str, list[Any]]] = [
            (part, *result) for part in self.parts for result in self._expect(part, values).items()
        ]
        # Any other working must keep its formula, and hold no error.
        results += [(None, name, [ANY] * len(book.place(name).cells)) for name in book.workings]
        for owner, name, expected in results:
            if name not in checked:
                checked.add(name)
                found = self._compare(owner, name, expected, reader, values)
                self._find_constants(owner, name, expected, found, values)
                if stored:
                    self._find_stale(owner, name, expected, found, values)
                self.report.formulas += len(expected)
                self.report.workings += 0 if owner else len(expected)
        self.report.faults += book.misplaced()
        if kept:
            self.report.faults += [fault for part in self.parts for fault in part.faults(values)]
        unchecked = book.formulas_outside(checked)
        self.report.unchecked_formulas = sum(map(len, unchecked.values()))
        return unchecked

    def expect_scenario(self, values: Values) -> dict[Part, Values]:
        """What each tab should give at these inputs, but for tabs whose results are as they were."""
        before, self._last_typed = self._last_typed, values
        return {
            part: self._expect(part, values)
            for part in self.parts
            if not part.stands_alone
            or any(values.get(name) != before.get(name) for name in (*part.inputs, *part.borrows))
        }

    def compare_scenario(
        self, number: int, values: Values, expected: Mapping[Part, Values], reader: Reader
    ) -> None:
        self.report.scenarios = number
        for part, expectations in expected.items():
            for name, cells in expectations.items():
                self._compare(part, name, cells, reader, values)

    def _expect(self, part: Part, values: Values) -> Values:
        """A data tab's count of its errors stands for all its other workings."""
        expected = part.expect(values).items()
        return {name: cells for name, cells in expected if name in self._in_sight or name in part.checkpoints}

    def _compare(
        self, part: Part | None, name: str, expected: list[Any], reader: Reader, values: Values
    ) -> list[Any]:
        self.book.check_size(name, len(expected))
        found = self.book.place(name).read(reader)
        for index in disagreements(expected, found):
            self._add(self._mismatch(part, name, index, expected[index], found[index], values), index)
        return found

    def _find_constants(
        self, part: Part | None, name: str, expected: list[Any], found: list[Any], values: Values
    ) -> None:
        tab, _, cells = self.book.place(name)
        formulas = self.book.contents.formulas[tab]
        for index, cell in enumerate(cells):
            if cell not in formulas:
                note = "the cell has lost its formula"
                self._add(
                    self._mismatch(part, name, index, expected[index], found[index], values, note), index
                )

    def _find_stale(
        self, part: Part | None, name: str, expected: list[Any], computed: list[Any], values: Values
    ) -> None:
        stored = self.book.stored(name)
        for index in disagreements(computed, stored):
            if stored[index] is None:
                self.report.without_stored_result += 1
            elif is_trimmed(computed[index], stored[index]):
                continue
            elif not (agrees(expected[index], stored[index]) and agrees(expected[index], computed[index])):
                self.report.stale_cells += 1
                if len(self.report.stale) < _KEPT:
                    self.report.stale.append(
                        self._mismatch(part, name, index, computed[index], stored[index], values, "stored")
                    )

    def _mismatch(
        self,
        part: Part | None,
        name: str,
        index: int,
        expected: Any,
        found: Any,
        values: Values,
        note: str = "",
    ) -> Mismatch:
        tab, _, cells = self.book.place(name)
        inputs = part.inputs_behind(name, index, values) if part else {}
        return Mismatch(
            tab, Area(*cells[index]).a1(), name, self.report.scenarios, inputs, shown(expected), found, note
        )

    def _add(self, mismatch: Mismatch, index: int) -> None:
        key = (mismatch.tab, self.book.place(mismatch.name).cells[index])
        if key not in self.wrong:
            self.wrong.add(key)
            self.report.mismatched_cells += 1
            if len(self.report.mismatches) < _KEPT or self.report.mismatches[-1].name != mismatch.name:
                self.report.mismatches.append(mismatch)
