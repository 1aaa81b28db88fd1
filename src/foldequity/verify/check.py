"""Comparing every formula of a workbook with the core."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import tee
from random import Random
from typing import Any

from foldequity.document.area import Area, blocks_of
from foldequity.document.contents import Cell, Change, Contents, Reader
from foldequity.progress import working
from foldequity.verify.book import Book, Values
from foldequity.verify.compare import agrees, disagreements, shown
from foldequity.verify.expect import parts_of
from foldequity.verify.expect.part import Part
from foldequity.verify.report import Mismatch, Report

# Applies each round of changes in turn, and after each gives a reader of computed values.
Engine = Callable[[Iterable[list[Change]]], Iterator[Reader]]

SEED = 2026
_KEPT = 200  # past this many mismatches, only the first of each block is kept


def check_computed(contents: Contents, source: str, engine_name: str) -> Report:
    """Check contents whose results an engine has just computed."""
    checker = _Checker(Book(contents, source), engine_name)
    checker.compare_saved(contents.read)
    return checker.report


def check_driven(
    contents: Contents, source: str, engine_name: str, engine: Engine, scenarios: int, seed: int = SEED
) -> Report:
    """Recalculate at the saved inputs, then drive the inputs through `scenarios` more."""
    checker = _Checker(Book(contents, source), engine_name)
    to_type, to_expect = tee(scenarios_of(checker.parts, scenarios, seed))
    with working("Checking every formula", scenarios + 1) as advance:
        readers = engine(rounds_of(checker.book, to_type))
        checker.compare_saved(next(readers), stored=True)
        advance()
        for reader, values in zip(readers, to_expect, strict=True):
            checker.compare_scenario(values, reader)
            advance()
    return checker.report


def scenarios_of(parts: list[Part], count: int, seed: int) -> Iterator[Values]:
    """Each sets every input of every tab."""
    random = Random(seed)
    for _ in range(count):
        values: Values = {}
        for part in parts:
            values |= part.drive(values, random)
        yield values


def rounds_of(book: Book, scenarios: Iterable[Values]) -> Iterator[list[Change]]:
    """No changes, then those that type in each scenario."""
    yield []
    blocks: list[tuple[str, Area]] = []
    for values in scenarios:
        typed: dict[str, dict[Cell, Any]] = defaultdict(dict)
        for name, cells in values.items():
            place = book.place(name)
            typed[place.tab].update(zip(place.cells, cells, strict=True))
        # An engine takes a few blocks far faster than their cells one by one.
        blocks = blocks or [(tab, area) for tab, cells in typed.items() for area in blocks_of(cells)]
        yield [(tab, area, [typed[tab][cell] for cell in area.cells()]) for tab, area in blocks]


class _Checker:
    def __init__(self, book: Book, engine_name: str) -> None:
        self.book, self.parts = book, parts_of(book)
        self.report = Report(book.source, engine_name)
        self._wrong: set[tuple[str, Cell]] = set()

    def compare_saved(self, reader: Reader, stored: bool = False) -> None:
        # Through the engine, because a user may have typed a formula into an input.
        values = self.book.read((name for part in self.parts for name in part.inputs), reader)
        checked = [name for part in self.parts for name in part.inputs]
        for part in self.parts:
            for name, expected in part.data().items():
                self._compare(part, name, expected, reader, values)
            for name, expected in part.expect(values).items():
                found = self._compare(part, name, expected, reader, values)
                self._find_constants(part, name, expected, found, values)
                if stored:
                    self._find_stale(part, name, expected, found, values)
                self.report.formulas += len(expected)
                checked.append(name)
        self.report.unchecked_formulas = self.book.formulas_outside(checked)

    def compare_scenario(self, values: Values, reader: Reader) -> None:
        self.report.scenarios += 1
        for part in self.parts:
            for name, expected in part.expect(values).items():
                self._compare(part, name, expected, reader, values)

    def _compare(
        self, part: Part, name: str, expected: list[Any], reader: Reader, values: Values
    ) -> list[Any]:
        self.book.check_size(name, len(expected))
        found = self.book.place(name).read(reader)
        for index in disagreements(expected, found):
            self._add(self._mismatch(part, name, index, expected[index], found[index], values), index)
        return found

    def _find_constants(
        self, part: Part, name: str, expected: list[Any], found: list[Any], values: Values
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
        self, part: Part, name: str, expected: list[Any], computed: list[Any], values: Values
    ) -> None:
        stored = self.book.stored(name)
        for index in disagreements(computed, stored):
            if stored[index] is None:
                self.report.without_stored_result += 1
            elif not (agrees(expected[index], stored[index]) and agrees(expected[index], computed[index])):
                self.report.stale_cells += 1
                if len(self.report.stale) < _KEPT:
                    self.report.stale.append(
                        self._mismatch(part, name, index, computed[index], stored[index], values, "stored")
                    )

    def _mismatch(
        self, part: Part, name: str, index: int, expected: Any, found: Any, values: Values, note: str = ""
    ) -> Mismatch:
        tab, _, cells = self.book.place(name)
        inputs = part.inputs_behind(name, index, values)
        return Mismatch(
            tab, Area(*cells[index]).a1(), name, self.report.scenarios, inputs, shown(expected), found, note
        )

    def _add(self, mismatch: Mismatch, index: int) -> None:
        key = (mismatch.tab, self.book.place(mismatch.name).cells[index])
        if key not in self._wrong:
            self._wrong.add(key)
            self.report.mismatched_cells += 1
            if len(self.report.mismatches) < _KEPT or self.report.mismatches[-1].name != mismatch.name:
                self.report.mismatches.append(mismatch)
