"""Workbook formats. Each is one data file beside this one, with its inputs and all else that is in sight.

Today's also has the words of every verdict, note and problem, by key.
"""

import tomllib
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from foldequity.version import WORKBOOK_FORMAT

OK = "OK"


@dataclass(frozen=True)
class Problems:
    """What one input check can say, by key, with the most urgent first."""

    texts: Mapping[str, str]

    def first(self, faults: Mapping[str, object]) -> str | None:
        """The key to show, of those that are true. A fault that this format does not know is passed over."""
        return next((key for key in self.texts if faults.get(key)), None)

    def number(self, key: str | None) -> int:
        """The number of a problem. A sheet takes the MAX of them, so the most urgent has the highest."""
        return len(self.texts) - list(self.texts).index(key) if key else 0

    def text(self, key: str | None) -> str:
        return self.texts[key] if key else OK

    @property
    def by_number(self) -> list[str]:
        """The texts, from number 1 up."""
        return list(self.texts.values())[::-1]


class Label(NamedTuple):
    side: str  # "left" or "above"
    text: str


class Names(NamedTuple):
    """The defined names that come with one choice of tab: its inputs, and what else a player can see."""

    inputs: dict[str, Label | None]
    formulas: list[str]
    data: list[str]  # constants

    @classmethod
    def joined(cls, groups: Iterable["Names"]) -> "Names":
        inputs, formulas, data = zip(*groups, strict=True)
        return cls(
            {name: label for group in inputs for name, label in group.items()},
            *([*dict.fromkeys(name for group in kind for name in group)] for kind in (formulas, data)),
        )

    def renamed(self, old: str, new: str) -> "Names":
        """The names that start with `old`, starting with `new` instead."""

        def moved(names: Iterable[str]) -> dict[str, str]:
            return {name: new + name.removeprefix(old) for name in names if name.startswith(old)}

        return Names(
            {to: self.inputs[name] for name, to in moved(self.inputs).items()},
            [*moved(self.formulas).values()],
            [*moved(self.data).values()],
        )

    def without(self, names: Container[str]) -> "Names":
        return Names(
            {name: label for name, label in self.inputs.items() if name not in names},
            *([name for name in kind if name not in names] for kind in (self.formulas, self.data)),
        )

    @property
    def all(self) -> list[str]:
        return [*self.inputs, *self.formulas, *self.data]


class Format:
    """The long lists of names are read only when a workbook needs them, so that `calc` is quick."""

    def __init__(self, number: int) -> None:
        written, mark, recorded = path_of(number).read_text(encoding="utf-8").partition("[recorded]\n")
        file, self._recorded_text = tomllib.loads(written), mark + recorded
        self.number = number
        self.words: Mapping[str, str] = file["words"]
        self.problems = {key: Problems(texts) for key, texts in file.get("problems", {}).items()}
        self.always: list[str] = file["always"]  # the tabs that no workbook of the format lacks
        self.caption_patterns: list[str] = file["caption_patterns"]

    def say(self, key: str, **values: object) -> str:
        return self.words[key].format(**values)

    @cached_property
    def _file(self) -> dict[str, Any]:
        return tomllib.loads(self._recorded_text)

    @cached_property
    def tabs(self) -> Mapping[str, Names]:
        return {
            key: Names(
                {name: Label(*label.popitem()) if label else None for name, label in tab["inputs"].items()},
                tab["formulas"],
                tab["data"],
            )
            for key, tab in self._file["tabs"].items()
        }

    @cached_property
    def captions(self) -> frozenset[str]:
        """The text that we put in cells with no name, on the tabs in sight."""
        return frozenset(self._file["recorded"]["captions"])

    @cached_property
    def short_deck_only(self) -> frozenset[str]:
        """The names that a Hold'em workbook lacks."""
        return frozenset(self._file["recorded"].get("short_deck_only", ()))

    @cached_property
    def needs(self) -> Mapping[str, list[str]]:
        """By tab: the names of other tabs that a workbook without it lacks."""
        return dict(self._file["recorded"].get("needs", {}))


def path_of(number: int) -> Path:
    return Path(__file__).with_name(f"{number}.toml")


@cache
def load(number: int) -> Format:
    return Format(number)


TODAY = load(WORKBOOK_FORMAT)
