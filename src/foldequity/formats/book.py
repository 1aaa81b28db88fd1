"""A workbook seen through the defined names of its own format, wherever a user's edits have moved them."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import product
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, quoted
from foldequity.core.draws import GAMES
from foldequity.document.area import Area
from foldequity.document.contents import Cell, Contents, Reader
from foldequity.equity.cards import Rules, all_combos, cards_name
from foldequity.formats import Label, Names, load
from foldequity.version import WORKBOOK_FORMAT

# By defined name, the values of its cells, row after row.
Values = dict[str, list[Any]]
DAMAGE = "damage_"  # starts the name of a cell that every data tab has, and no other tab
CONSTANTS = "constant_names"  # a cell that lists the names on the data tabs that hold no formula


class Place(NamedTuple):
    tab: str
    area: Area
    cells: list[Cell]  # those of the area, less any rows and columns that a user inserted

    def read(self, reader: Reader) -> list[Any]:
        area = self.area
        values = reader(self.tab, area)
        if len(values) == len(self.cells):
            return values
        return [values[(row - area.row) * area.width + column - area.column] for row, column in self.cells]


def is_ours(contents: Contents) -> bool:
    return bool({"foldequity_format", "folds_needed_vs_passive"} & contents.names.keys())


class Book:
    def __init__(self, contents: Contents, source: str, verb: str = "checked") -> None:
        self.contents, self.source, self._verb = contents, source, verb
        self._places: dict[str, Place] = {}
        places = {name: place for name, place in contents.names.items() if place}
        self.data_tabs = {tab for name, (tab, _) in places.items() if name.startswith(DAMAGE)}
        self._hidden_names = [
            name for name, (tab, _) in places.items() if tab in self.data_tabs and not name.startswith("_xl")
        ]
        if not is_ours(contents):
            raise InputError(f"{source} is not a foldequity workbook: it has none of our defined names.")
        [version] = self.stored("foldequity_format")[:1]
        if not isinstance(version, (int, float)) or version < 1 or version % 1:
            raise self.damaged(f"its workbook format, on the About tab, reads {quoted(version)}")
        if version > WORKBOOK_FORMAT:
            raise InputError(
                f"{source} has workbook format {version:g}, "
                f"newer than the {WORKBOOK_FORMAT} that this foldequity reads. Upgrade foldequity."
            )
        self.format = load(int(version))
        self.tabs = self._tabs()
        self.names = Names.joined(self.tabs.values())

    def _tabs(self) -> dict[str, Names]:
        """The names of each tab that the workbook has.

        Any one of a tab's inputs shows that it was chosen. Further grids are grid2, grid3 and so on.
        """
        deck = self.contents.names.get("combo_game")
        is_short_deck = deck and self.contents.read(*deck) == ["short-deck"]
        absent = set(() if is_short_deck else self.format.short_deck_only)
        for tab, needed in self.format.needs.items():
            if not any(
                name in self.contents.names for name in self.format.tabs[tab].inputs if name not in absent
            ):
                absent.update(needed)
        known = {key: names.without(absent) for key, names in self.format.tabs.items()}
        numbers = {
            int(match[1]) for name in self.contents.names if (match := re.match(r"grid(\d{1,3})_", name))
        }
        known |= {f"grid{n}": known["grid"].renamed("grid_", f"grid{n}_") for n in sorted(numbers)}
        return {
            key: names
            for key, names in known.items()
            if key in self.format.always or any(name in self.contents.names for name in names.inputs)
        }

    @property
    def grids(self) -> list[str]:
        return [key for key in self.tabs if key.startswith("grid")]

    def damaged(self, cause: str) -> InputError:
        mend = "run foldequity update on it" if self._verb == "checked" else "use an earlier copy"
        return InputError(f"{self.source} cannot be {self._verb}: {cause}. Undo that edit, or {mend}.")

    @cached_property
    def workings(self) -> list[str]:
        """The names of the formulas on the data tabs, in a workbook of today's format."""
        others = {*str(self.stored(CONSTANTS)[0]).split(), *self.names.inputs}
        return [name for name in self._hidden_names if name not in others]

    @cached_property
    def rules(self) -> Rules | None:
        """The rules that the Range, Bluffs and Shove tabs were built for; None without any."""
        for prefix in ("shove", "combo", "bluff"):
            if self.holds(f"{prefix}_game") and (game := self.stored(f"{prefix}_game")[0]) in GAMES:
                rule = f"{prefix}_trips_beat_straight"
                return Rules(game, self.holds(rule) and self.stored(rule) == ["yes"])
        return None

    def holds(self, name: str) -> bool:
        """Whether the name is one of ours, and is still there with its cells."""
        return name in self.known and bool(self.contents.names.get(name))

    def is_caption(self, value: object) -> bool:
        """Whether it is text that we put in a cell with no name."""
        format = self.format
        return (
            value in format.captions
            or value in self.contents.values  # a link to a tab
            or any(re.fullmatch(pattern, str(value)) for pattern in format.caption_patterns)
        )

    def place(self, name: str) -> Place:
        if name not in self._places:
            if name not in self.contents.names:
                raise self.damaged(f'the defined name "{name}" is missing')
            target = self.contents.names[name]
            if target is None:
                raise self.damaged(f'the defined name "{name}" points to a tab or cells that were deleted')
            tab, area = target
            rows = [
                row for row in range(area.row, area.bottom) if area.height == 1 or self._is_used(tab, 0, row)
            ]
            columns = [
                c for c in range(area.column, area.right) if area.width == 1 or self._is_used(tab, 1, c)
            ]
            self._places[name] = Place(tab, area, list(product(rows, columns)))
        return self._places[name]

    def address(self, name: str, index: int = 0) -> str:
        tab, area, cells = self.place(name)
        return f"{tab}!{Area(*cells[index]).a1() if cells else area.first()}"

    def check_size(self, name: str, size: int) -> None:
        if (found := len(self.place(name).cells)) != size:
            raise self.damaged(f'the defined name "{name}" covers {found} cells, not {size}')

    def read(self, names: Iterable[str], reader: Reader) -> Values:
        return {name: self.place(name).read(reader) for name in names}

    def stored(self, name: str) -> list[Any]:
        return self.place(name).read(self.contents.read)

    def in_deck_order(self, values: Values) -> Values:
        """The inputs, with the overrides of a Combos tab that may be sorted, or may lack blocked combos."""
        if not self.rules or not self.holds("combo_names"):
            return values
        listed, deck = self.stored("combo_names"), _combo_names(self.rules)
        return values | {
            name: list(map(dict(zip(listed, cells, strict=True)).get, deck))
            for name, cells in values.items()
            if name.endswith("_overrides") and len(cells) == len(listed)
        }

    def formulas_outside(self, names: Iterable[str]) -> dict[str, set[Cell]]:
        left = {tab: set(cells) for tab, cells in self.contents.formulas.items()}
        for place in map(self.place, names):
            left[place.tab].difference_update(place.cells)
        return left

    def misplaced(self) -> list[str]:
        """A sentence for each input that was dragged away from its label."""
        return [
            f"{self.address(name)} ({name}) no longer stands beside its label, {quoted(label.text)}"
            for name, label in self.names.inputs.items()
            if label and self.holds(name) and not self._is_beside(name, label)
        ]

    def _is_beside(self, name: str, label: Label) -> bool:
        """Inserted rows and columns may lie between, and a player may have reworded the label."""
        tab, (row, column, _, _), _ = self.place(name)
        if label.side == "left":
            cells = [(row, left) for left in reversed(range(column))]
        else:
            cells = [(above, column) for above in reversed(range(row))]
        values, formulas, reworded = self.contents.values[tab], self.contents.formulas[tab], False
        for cell in cells:
            if isinstance(text := values.get(cell), str) and cell not in formulas:
                if text == label.text or text in self.format.captions:
                    return text == label.text or reworded
                reworded = True
        return reworded

    @cached_property
    def known(self) -> set[str]:
        """The defined names that are ours."""
        return {*self.names.all, *self._hidden_names}

    def _is_used(self, tab: str, axis: int, number: int) -> bool:
        return number in self._used[tab][axis]

    @cached_property
    def _used(self) -> dict[str, tuple[set[int], set[int]]]:
        """The rows and columns that are not inserted ones.

        Each of ours holds something in a named area, or in the heading just left of it or above it.
        """
        used: dict[str, tuple[set[int], set[int]]] = {tab: (set(), set()) for tab in self.contents.values}
        for tab, area in filter(None, self.contents.names.values()):
            values, formulas = self.contents.values[tab], self.contents.formulas[tab]
            rows, columns = range(area.row, area.bottom), range(area.column, area.right)
            across, down = range(area.column - 1, area.right), range(area.row - 1, area.bottom)
            used[tab][0].update(
                r for r in rows if any((r, c) in formulas or (r, c) in values for c in across)
            )
            used[tab][1].update(
                c for c in columns if any((r, c) in formulas or (r, c) in values for r in down)
            )
        return used


@cache
def _combo_names(rules: Rules) -> list[str]:
    return list(map(cards_name, all_combos(rules)))
