"""Tabs of workings, laid out as tables side by side."""

from collections.abc import Iterable, Sequence

from foldequity.document import theme
from foldequity.document.area import Area, quote_tab
from foldequity.document.model import Constant, Constants, Tab, as_value
from foldequity.tabs.kit import parts
from foldequity.tabs.kit.formula_text import bind
from foldequity.tabs.kit.formulas import STEPS, Workings

Working = tuple[str, str, str]  # a name, a label and a formula

_BODY_ROW = 4
_HEADER = theme.HEADER.but(size=9)
_WORDS = theme.WORKING.but(align="left")


class Bench:
    def __init__(self, title: str, note: str) -> None:
        self.tab = Tab(title, [], is_data=True, frozen=(_BODY_ROW, 0))
        parts.heading(self.tab, Area(0, 0), title, note)
        self.tab.heights[_BODY_ROW - 1] = 52
        self._gate = Area(0, 4)

    def table(self, title: str, prefix: str, rows: int) -> "BenchTable":
        """A table to the right of the last, which must be complete."""
        if self.tab.widths:
            self.tab.widths.append(16)
        self.tab.write(Area(_BODY_ROW - 2, len(self.tab.widths)), title, theme.SECTION.but(underline=None))
        return BenchTable(self.tab, prefix, rows)

    def gate(self, name: str, label: str, formula: str) -> None:
        """One value that rests on the damage checks, and so stands above the body that they watch."""
        self.tab.write(self._gate, label, theme.DATA)
        self.tab.fill(self._gate.moved(0, 1), formula, theme.DATA, name)
        self._gate = self._gate.moved(0, 2)

    def singles(self, title: str, prefix: str = "") -> "Singles":
        table = self.table(title, prefix, 1)
        return Singles(self.tab, prefix, table.place("Step", 190), table.place("Value", 110))


class BenchTable:
    """A table of workings, with one formula for each column.

    A column's defined name is the prefix and its own. In a formula, its own name is that row's cell.
    """

    def __init__(self, tab: Tab, prefix: str, rows: int) -> None:
        self.tab, self.prefix, self.rows = tab, prefix, rows
        self.refs: dict[str, str] = {}

    def place(self, label: str, width: int = 68, columns: int = 1) -> Area:
        area = Area(_BODY_ROW, len(self.tab.widths), self.rows, columns)
        self.tab.widths += [width] * columns
        self.tab.paint(area.at(-1, 0, 1, columns), _HEADER)
        self.tab.write(area.at(-1), label, _HEADER)
        return area

    def gap(self) -> None:
        """An empty column, so that LibreOffice does not calculate the next together with the last."""
        self.place("", 16)

    def constants(self, name: str, label: str, values: Iterable[Constant], width: int = 68) -> Area:
        return self.block(name, label, [[value] for value in values], width)

    def block(self, name: str, label: str, rows: Sequence[Sequence[Constant]], width: int = 68) -> Area:
        """Constants with no style, so that a blank among them costs nothing."""
        area = self.place(label, width, len(rows[0]))._replace(height=len(rows))
        self.tab.constants.append(Constants(area, [list(map(as_value, row)) for row in rows]))
        self.tab.names[self.prefix + name], self.refs[name] = area, area.first("c")
        return area

    def formula(self, name: str, label: str, formula: str, width: int = 68, columns: int = 1) -> Area:
        return self.fill(self.place(label, width, columns), name, formula)

    def fill(self, area: Area, name: str, formula: str) -> Area:
        """Fills a block of the table with one formula.

        In the formula, `across` counts its columns from 1, and `above` is the cell above. Where a name has
        several columns, `this_NAME` is its cell in the same column, and `all_NAME` its row.
        """
        head = area.at(-1)
        own = {
            "across": f"COLUMNS({head.first('rc')}:{head.first('r')})",
            "above": area.at(-1).first("c"),
        }
        self.tab.fill(area, bind(formula, self.refs | own), theme.DATA, self.prefix + name)
        self.refs[name] = area.first("c")
        if area.width > 1:
            self.refs |= {f"this_{name}": area.first(), f"all_{name}": area.at(width=area.width).a1("c")}
        return area

    def single(self, name: str, formula: str) -> None:
        """One value, over the last column's heading."""
        self.tab.fill(Area(_BODY_ROW - 2, len(self.tab.widths) - 1), formula, theme.DATA, self.prefix + name)

    def steps(self, workings: Workings, names: Iterable[str]) -> None:
        """A column for each step of a spot."""
        for name in names:
            self.formula(name, STEPS[name].label, workings.formula(name))

    def cells(self, name: str, start: int, count: int = 1) -> str:
        """Some rows of a column, as any tab may refer to them."""
        area = self.tab.names[self.prefix + name].at(start, 0, count)
        return f"{quote_tab(self.tab.title)}!{area.a1('rc')}"


class Singles:
    """One value a row, beside its label."""

    def __init__(self, tab: Tab, prefix: str, labels: Area, values: Area) -> None:
        self.tab, self.prefix, self._label, self._value = tab, prefix, labels, values

    def formula(self, name: str, label: str, formula: str) -> None:
        self.tab.fill(self._next(label), formula, _WORDS, self.prefix + name)

    def formulas(self, steps: Iterable[Working]) -> None:
        for step in steps:
            self.formula(*step)

    def constant(self, name: str, label: str, value: Constant) -> None:
        self.tab.write(self._next(label), value, _WORDS, self.prefix + name)

    def _next(self, label: str) -> Area:
        cell = self._value
        self.tab.write(self._label, label, _WORDS)
        self._label, self._value = self._label.moved(1), cell.moved(1)
        return cell
