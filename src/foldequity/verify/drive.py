"""Typing scenarios into a workbook, and checking it after each."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice, repeat, takewhile, tee
from random import Random
from threading import Event, Lock
from typing import Any

from foldequity.common.progress import working
from foldequity.document.contents import Cell, Change, Contents, Reader, changes_of
from foldequity.formats.book import Book, Values
from foldequity.verify.check import Checker
from foldequity.verify.expect import parts_of
from foldequity.verify.expect.part import Part
from foldequity.verify.report import Mismatch, Report

# Applies each round of changes in turn, and after each gives a reader of computed values.
Engine = Callable[[Iterable[list[Change]]], Iterator[Reader]]

SEED = 2026
_STINT = 10  # scenarios in a row for one copy of the workbook, since they often share their cards


def check_driven(
    contents: Contents,
    source: str,
    engine_name: str,
    engine: Engine,
    scenarios: int | None,
    seed: int = SEED,
    copies: int = 1,
) -> Report:
    """Recalculate at the saved inputs, then drive the inputs through `scenarios` more, or enough for all.

    That many `copies` of the workbook share the scenarios out, each on a thread of its own.
    """
    book, stop, taking = Book(contents, source), Event(), Lock()
    checkers = [Checker(book, engine_name) for _ in range(copies)]
    planned: Iterable[Values] = scenarios_of(parts_of(book), scenarios, seed)
    if scenarios is None:  # the progress bar needs their number
        planned = list(planned)
        scenarios = len(planned)
    waiting = enumerate(planned, 1)

    def next_stint() -> list[tuple[int, Values]]:
        with taking:
            return list(islice(waiting, _STINT))

    def drive(copy: int) -> None:
        checker = checkers[copy]
        to_type, to_expect = tee(chain.from_iterable(iter(next_stint, [])))
        readers = engine(rounds_of(book, (typed for _, typed in to_type)))
        saved = next(readers)
        if copy == 0:
            checker.compare_saved(saved, stored=True)
            advance()
        for number, typed in takewhile(lambda _: not stop.is_set(), to_expect):
            values = book.in_deck_order(typed)
            expected = threads.submit(checker.expect_scenario, values)  # while the engine recalculates
            reader = next(readers)
            checker.compare_scenario(number, values, expected.result(), reader)
            advance()

    with (
        working("Checking the results", scenarios + 1) as advance,
        ThreadPoolExecutor(2 * copies) as threads,
    ):
        others = [threads.submit(drive, copy) for copy in range(1, copies)]
        try:
            drive(0)
            for other in others:
                other.result()
        finally:
            stop.set()  # so that Ctrl-C, or a damaged file, waits for no more scenarios
    return _joined(checkers) if others else checkers[0].report


def _joined(checkers: Sequence[Checker]) -> Report:
    """The first one's report, with what the others found."""
    first: dict[tuple[str, str], Mismatch] = {}
    found = (mismatch for checker in checkers for mismatch in checker.report.mismatches)
    for mismatch in sorted(found, key=lambda mismatch: mismatch.scenario):
        first.setdefault((mismatch.tab, mismatch.cell), mismatch)
    return replace(
        checkers[0].report,
        scenarios=max(checker.report.scenarios for checker in checkers),
        mismatches=list(first.values()),
        mismatched_cells=len({cell for checker in checkers for cell in checker.wrong}),
    )


def scenarios_of(parts: list[Part], count: int | None, seed: int) -> Iterator[Values]:
    """Each sets every input of every tab. A tab has its own seed, so that no other tab changes its cases.

    Without a `count`, a tab that has met all its edge cases keeps its inputs, until the last has met its own.
    """
    randoms = {part.tab: Random(f"{seed} {part.tab}") for part in parts}
    driven: dict[str, Values] = {}
    for _ in islice(repeat(None), count):
        if count is None and all(part.is_done for part in parts):
            return
        values: Values = {}
        for part in parts:
            if count is not None or not part.is_done:
                driven[part.tab] = part.drive(values, randoms[part.tab])
            values |= {name: driven[part.tab][name] for name in part.inputs}
        yield values


def rounds_of(book: Book, scenarios: Iterable[Values]) -> Iterator[list[Change]]:
    """The changes for an engine: none at first, then those that type in each scenario."""
    yield []
    before: Values = {}
    for values in scenarios:
        typed: dict[str, dict[Cell, Any]] = defaultdict(dict)
        # Typing a cell again, even the same, has an engine recalculate all that follows from it.
        for name in (name for name in book.names.inputs if values[name] != before.get(name)):
            place = book.place(name)
            typed[place.tab].update(zip(place.cells, values[name], strict=True))
        before = values
        yield changes_of(typed)
