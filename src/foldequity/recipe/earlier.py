"""What a saved workbook holds that belongs in a recipe: its yellow cells, its titles and its tabs."""

from pathlib import Path
from typing import Any

from foldequity.common.errors import OutsideError, Warn
from foldequity.core.draws import GAMES
from foldequity.core.problems import is_number, word
from foldequity.document.area import Area
from foldequity.document.contents import Cell, CellError, Contents, Reader
from foldequity.document.text import clean
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.formats.book import Book
from foldequity.formats.upgrade import upgrade
from foldequity.hands.hand import Hand, hand_columns
from foldequity.hands.hand_list import check_count
from foldequity.hands.hands_tab import find_hands_tab
from foldequity.recipe.leftovers import leftovers
from foldequity.recipe.settings import GridTitles, Typed, grid_prefix
from foldequity.recipe.source import Source
from foldequity.recipe.tabs import ALWAYS, USUAL
from foldequity.text.given import MAX_TEXT
from foldequity.xlsx.read import read_file


def read_earlier(path: Path, warn: Warn) -> tuple[bytes, Source]:
    """The file's bytes, and what it gives a recipe."""
    data, contents = read_file(path)
    book = Book(contents, str(path), "updated")
    reader = _Typing(data, contents)
    present = {key: names for key, names in book.tabs.items() if any(map(book.holds, names.inputs))}
    grids = [key for key in book.grids if key in present]
    renumbered = {old: grid_prefix(number) for number, old in enumerate(grids, 1)}

    cells: Typed = {}
    lost = []
    for names in present.values():
        for name in (name for name in names.inputs if not name.startswith("hands_")):
            if book.holds(name):
                tab, _, places = book.place(name)
                cells[name] = [reader(tab, cell) for cell in places]
            else:
                lost.append(f"{name}, whose cells or defined name were deleted")
    for sentence in book.misplaced():
        warn(f"{sentence}. Its value was carried as the formulas used it: check it.")

    title = reader.title(book, "workbook_title", "verdict")
    usual = {book.format.say("workbook_title", game=book.format.say(game)): game for game in GAMES}
    game = usual.get(title or "") or cells.get("draws_game", cells.get("game", [None]))[0]
    rules = book.rules or Rules(game if game in GAMES else "holdem")
    if "hands" in present:
        hands = _hands(contents, reader)
        check_count(len(hands), str(path))
        cells |= hand_columns(hands, rules.game, _room(book))
    own_games = {word(cells[name][0]) for tab in ("draws", *grids) if (name := f"{tab}_game") in cells}
    cells = upgrade(book, cells)
    if own_games - {None, word(cells.get("game", [None])[0])}:
        warn(f"In {path}, Draws or a Grid had a game of its own. They now take the Calculator's.")
    titles = tuple(_grid_titles(book, key, title, reader) for key in grids)
    tabs = ALWAYS | {"grid" if key in grids else key for key in present}
    return data, Source(
        name=str(path),
        output=path,
        tabs=tabs
        | (USUAL - book.format.tabs.keys()),  # with those that the player had no chance to leave out
        typed_tabs=tabs
        if cells.keys() & TODAY.tabs["folds"].inputs
        else tabs - {"folds"},  # an upgrade may leave a table of ours behind
        cells={_renamed(name, renumbered): values for name, values in cells.items()},
        rules=rules,
        title=None if title in (*usual, TODAY.say("plain_title")) else title,
        grid_titles=titles,
        left=(*lost, *reader.notes, *leftovers(book, data, reader.taken)),
    )


def _renamed(name: str, grids: dict[str, str]) -> str:
    """A deleted grid leaves a gap in the numbers, which the others close."""
    prefix, mark, rest = name.partition("_")
    return grids.get(prefix, prefix) + mark + rest


class _Typing:
    """Reads what was typed in a cell, and remembers which cells it has read."""

    def __init__(self, data: bytes, contents: Contents) -> None:
        self._data, self._contents = data, contents
        self._computed: Reader | None = None
        self.taken: set[tuple[str, Cell]] = set()
        self.notes: list[str] = []

    def __call__(self, tab: str, cell: Cell) -> Any:
        self.taken.add((tab, cell))
        value = self._contents.values[tab].get(cell)
        if cell in self._contents.formulas[tab]:
            value = self._result(tab, cell) if value is None else value
            kept = "it has no result" if value is None else "its result is carried"
            self.notes.append(f"the formula in {tab}!{Area(*cell).a1()} ({kept})")
        if isinstance(value, bool):  # which some programs take for a number, and others do not
            return str(value).upper()
        return value.code if isinstance(value, CellError) else None if value == "" else value

    def title(self, book: Book, name: str, anchor: str) -> str | None:
        """The text in the cell `name`. A format with no such name has it over the cell `anchor`."""
        if book.holds(name):
            tab, area, _ = book.place(name)
            cell = area.row, area.column
        elif book.holds(anchor):
            tab, area, _ = book.place(anchor)
            # The verdict starts in the title's column, and an input one to the right of it.
            cell = _title_above(book, tab, area.moved(0, -(anchor in book.names.inputs)))
        else:
            return None
        self.taken.add((tab, cell))
        text = self._contents.values[tab].get(cell)
        return (
            None if text is None else clean(f"{text:g}" if is_number(text) else str(text))[:MAX_TEXT] or None
        )

    def _result(self, tab: str, cell: Cell) -> Any:
        from foldequity.xlsx import embedded

        try:
            self._computed = self._computed or next(embedded.recalculate(self._data, [[]]))
        except OutsideError:
            self._computed = self._contents.read
        return self._computed(tab, Area(*cell))[0]


def _title_above(book: Book, tab: str, anchor: Area) -> Cell:
    """A title stands over our subtitle, though a player may have put rows of notes above or between."""
    column = anchor.column
    above = {row: book.contents.values[tab].get((row, column)) for row in reversed(range(anchor.row))}
    known = (book.contents.title, tab, book.format.say("grid_title"))
    subtitle = next(
        (row for row, text in above.items() if book.is_caption(text) and text not in known), anchor.row - 1
    )
    return next((row for row, text in above.items() if text and text in known), subtitle - 1), column


def _hands(contents: Contents, typed: _Typing) -> list[Hand]:
    """An earlier workbook's hands, with blank rows closed up."""
    found = find_hands_tab(contents)
    if not found:
        return []
    typed.taken |= {(found.title, (found.header, column)) for column in found.inputs.values()}
    hands = []
    used = (*contents.values[found.title], *contents.formulas[found.title])
    for row in sorted({row for row, _ in used if row > found.header}):
        cells = {name: typed(found.title, (row, column)) for name, column in found.inputs.items()}
        label, notes = cells.pop("label", None), cells.pop("notes", None)
        hands.append(Hand(label, {name: value for name, value in cells.items() if value is not None}, notes))
    return [hand for hand in hands if not hand.is_spare]


def _room(book: Book) -> int:
    """The rows that Hands was built with. Those of an earlier format were no one's choice."""
    return book.place("hands_number").area.height if book.holds("hands_number") else 0


def _grid_titles(book: Book, key: str, title: str | None, typed: _Typing) -> GridTitles:
    tab = book.place(next(filter(book.holds, book.tabs[key].inputs))).tab
    heading = typed.title(book, f"{key}_title", f"{key}_against")
    return GridTitles(tab, None if heading in (title, book.format.say("grid_title")) else heading)
