"""What the checker needs to know of one tab."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from foldequity.core.draws import GAMES
from foldequity.core.problems import within, word
from foldequity.document.contents import CellError
from foldequity.document.theme import DASH
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values

# What pasting can put in a cell besides a number.
ERROR = CellError("#N/A")
TEXT = "n/a"

Edge = dict[str, Any]  # by defined name, what to type

GOOD_SIZES = (0.001, 1.0, 1000.0)
BAD_SIZES = (0.0, -0.5, 1000.5, TEXT, ERROR, None)
GOOD_SHARES = (0.0, 1.0)
BAD_SHARES = (-0.01, 1.01, TEXT, ERROR)


class Part(ABC):
    """One tab: what the core expects of it, and the inputs that exercise it."""

    edges: Sequence[Edge] = ()
    checkpoints: Sequence[str] = ()  # the workings that are compared, besides every cell in sight
    period = 3  # one scenario in this many has no edge case
    stands_alone = False  # whether no other tab's inputs bear on its results, but those that it `borrows`
    borrows: Sequence[str] = ()

    def __init__(self, book: Book, tab: str) -> None:
        self.book, self.tab = book, tab
        self.inputs = tuple(book.tabs[tab].inputs)
        self._turn = self._edges_met = 0

    @property
    def is_done(self) -> bool:
        """Whether the scenarios so far have met every edge case."""
        return self._edges_met >= len(self.edges)

    @property
    def is_between_edges(self) -> bool:
        """Whether the next scenario has no edge case."""
        return (self._turn + 1) % self.period == 0

    @abstractmethod
    def expect(self, values: Values) -> Values:
        """What each formula in sight should give at these inputs, and each checkpoint that has a meaning."""

    @abstractmethod
    def drive(self, earlier: Values, random: Random) -> Values:
        """The next scenario's inputs. `earlier` holds those of the tabs before this one."""

    def faults(self, values: Values) -> list[str]:
        """What is wrong with the saved inputs themselves."""
        return []

    def data(self) -> Values:
        """Constants that formulas rely on."""
        return {}

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        """The inputs to name when a cell is wrong."""
        return {
            key: values[key][0] if len(values[key]) == 1 else _brief(values[key])
            for key in self.inputs
            if key in values
        }

    def size(self, name: str) -> int:
        return len(self.book.place(name).cells) if name in self.inputs else 1

    def status(self, check: str, faults: Mapping[str, object]) -> str:
        """The words that an input check shows."""
        problems = TODAY.problems[check]
        return problems.text(problems.first(faults))

    def with_edge(self, values: Values, random: Random) -> Values:
        """Random inputs, in most scenarios with the next edge case typed over them."""
        if not self.is_between_edges:
            self.type_edge(values, random)
        self._turn += 1
        return values

    def type_edge(self, values: Values, random: Random) -> None:
        """Types the next edge case over the inputs.

        A list fills a block from its start. A lone value lands in its first cell, or later in any one.
        """
        repeat, place = divmod(self._edges_met, len(self.edges))
        self._edges_met += 1
        for name, value in self.edges[place].items():
            cells = values[name]
            if isinstance(value, list):
                cells[: len(value)] = value[: len(cells)]
            else:
                cells[random.randrange(len(cells)) if repeat else 0] = value


def rules_of(book: Book) -> Rules:
    if not book.rules:
        raise book.damaged("the game that it was built for, on a data tab, was changed")
    return book.rules


def game_in_words(game: Any) -> str:
    """What a tab shows of the Calculator's game."""
    return TODAY.say(str(word(game))) if word(game) in GAMES else DASH


def original(prefix: str, **fields: str) -> Values:
    """The subtitle of a tab that is no copy, which shows that it and its data tab sum up alike."""
    return {f"{prefix}_subtitle": [TODAY.say(f"{prefix}_subtitle", **fields)]}


def problem_texts(check: str, *quoted: str) -> Values:
    """A check's words on its data tab, where whatever is `quoted` has one field."""
    fields = "|".join(rf"\{{{field}\}}" for field in quoted)
    texts = TODAY.problems[check].by_number
    return {f"{check}_problem_texts": [re.sub(fields, "{quote}", text) for text in texts]}


def undamaged(*tabs: str) -> Values:
    return {f"damage_{tab}_data": [0] for tab in tabs}


def each(name: str, values: Iterable[Any]) -> list[Edge]:
    """An edge case for each value."""
    return [{name: value} for value in values]


def is_error(value: Any) -> bool:
    return isinstance(value, CellError)


def is_size(value: Any) -> bool:
    return within(value, 0, 1000) and value > 0


def any_bad_size(values: Iterable[Any]) -> bool:
    return any(value is not None and not is_size(value) for value in values)


def any_bad_share(values: Iterable[Any]) -> bool:
    return any(value is not None and not within(value, 0, 1) for value in values)


def random_sizes(random: Random, count: int) -> list[Any]:
    return [round(random.uniform(0.1, 4), 3) for _ in range(count)]


def random_shares(random: Random, count: int) -> list[Any]:
    return [round(random.random() ** 2, 4) for _ in range(count)]


def random_weights(random: Random, count: int, density: float) -> list[Any]:
    return [
        random.choice((1.0, 1.0, 0.0, round(random.random(), 3))) if random.random() < density else None
        for _ in range(count)
    ]


def _brief(values: list[Any]) -> Any:
    return values if len(values) <= 16 else f"{sum(value is not None for value in values)} filled cells"


def dashed(expected: Values, prefix: str = "") -> Values:
    """The expectations, with a dash for each None."""
    return {
        prefix + name: [DASH if value is None else value for value in cells]
        for name, cells in expected.items()
    }
