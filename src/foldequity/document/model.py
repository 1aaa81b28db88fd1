"""Tabs and what they hold. Formulas are written without the leading "="."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from foldequity.document.area import Area, Value, quote_tab
from foldequity.document.theme import AMOUNT, GENERAL, GREY, INK, INPUT_INK, NAVY, ROW_HEIGHT, WHOLE, Style

Place = Area | str
Constant = Value | Fraction


def as_value(constant: Constant) -> Value:
    return float(constant) if isinstance(constant, Fraction) else constant


@dataclass(frozen=True)
class Constants:
    area: Area
    rows: Sequence[Sequence[Value]]


@dataclass(frozen=True)
class Fill:
    """One formula, written for the area's first cell and filled down and across."""

    area: Area
    formula: str


@dataclass(frozen=True)
class Validation:
    """What is expected: a number between two bounds, one of `choices`, or an entry of the range `source`.

    Nothing is refused, since LibreOffice would then refuse formulas too. The input check is the judge.
    """

    message: str
    low: float = 0
    high: float = 1
    whole: bool = False
    choices: tuple[str, ...] = ()
    source: str | None = None  # a defined name
    is_hint: bool = False  # only the message, since Google marks in red whatever is not expected


@dataclass(frozen=True)
class Rule:
    """A conditional format. The first rule that holds wins, and it may refer only to its own tab."""

    area: Area
    formula: str
    fill: str | None = None
    ink: str = INK
    bold: bool = False
    italic: bool = False
    struck: bool = False
    blanked: bool = False  # a file then shows no text, nor its spelling marks; Google goes by the ink


@dataclass(frozen=True)
class Series:
    column: Area  # its name, then its values
    colour: str
    dash: Literal["solid", "dashed", "dotted"]


@dataclass(frozen=True)
class Chart:
    """A chart of lines that covers `area`."""

    area: Area
    source: str  # the title of the tab that holds its points
    x: Area  # a heading, then the values
    series: tuple[Series, ...]
    x_title: str
    y_title: str
    y_format: str = GENERAL
    label_every: int = 2  # points across

    @property
    def description(self) -> str:
        """For screen readers."""
        return f"Line chart. Across: {self.x_title}. Up: {self.y_title}."


@dataclass
class Tab:
    title: str
    widths: list[int]
    is_data: bool = False  # workings and data, which are hidden
    is_spare: bool = False  # hidden too, since it holds nothing of the player's
    is_sealed: bool = (
        False  # blank cells are locked too, so that in LibreOffice Enter leads only to yellow ones
    )
    frozen: tuple[int, int] = (0, 0)  # rows, columns
    landscape: bool = True
    key: str = ""  # printed on every page, under the title
    is_first_seen: bool = False  # a file opens on it, and not on its first tab
    filter: Area | None = None
    hidden_from: int | None = None  # a row; in a file, the spare rows from here on are hidden
    selected: Area | None = None
    blocks: list[tuple[str, Area]] = field(default_factory=list)  # see `layout`
    heights: dict[int, int] = field(default_factory=dict)
    styles: list[tuple[Area, Style]] = field(default_factory=list)  # later ones cover earlier ones
    constants: list[Constants] = field(default_factory=list)
    fills: list[Fill] = field(default_factory=list)
    merges: list[Area] = field(default_factory=list)
    names: dict[str, Area] = field(default_factory=dict)
    inputs: list[str] = field(default_factory=list)  # the names of the yellow cells
    validations: list[tuple[Area, Validation]] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    links: dict[Area, str] = field(default_factory=dict)  # from a cell of text to the title of a tab

    @property
    def is_hidden(self) -> bool:
        return self.is_data or self.is_spare

    @property
    def colour(self) -> str:
        return GREY if self.is_data else NAVY

    @property
    def extent(self) -> Area:
        areas = [area for area, _ in self.styles] + [chart.area for chart in self.charts]
        areas += [block.area for block in self.constants]
        return Area(0, 0, max(area.bottom for area in areas), len(self.widths))

    def pixels(self, area: Area) -> tuple[int, int]:
        """The area's width and height."""
        heights = (self.heights.get(row, ROW_HEIGHT) for row in range(area.row, area.bottom))
        return sum(self.widths[area.column : area.right]), sum(heights)

    def cell(self, name: str, pin: str = "") -> str:
        """A named area's first cell, as another tab refers to it."""
        return f"{quote_tab(self.title)}!{self.names[name].first(pin)}"

    def paint(self, place: Place, style: Style, name: str | None = None) -> Area:
        area = Area.parse(place) if isinstance(place, str) else place
        self.styles.append((area, style))
        if name:
            self.names[name] = area
        return area

    def write(self, place: Place, value: Constant, style: Style, name: str | None = None) -> Area:
        """Put a constant in the first cell. Long text runs on over the rest."""
        area = self.paint(place, style)
        self.table(area.at(), [[value]], style, name)
        return area

    def table(
        self, place: Place, rows: Iterable[Iterable[Constant]], style: Style, name: str | None = None
    ) -> Area:
        """Put constants down and across from the place's first cell."""
        values = [list(map(as_value, row)) for row in rows]
        start = Area.parse(place) if isinstance(place, str) else place
        area = self.paint(start.at(0, 0, len(values), len(values[0])), style, name)
        self.constants.append(Constants(area, values))
        return area

    def row(self, place: Place, values: Iterable[Constant], style: Style, name: str | None = None) -> Area:
        return self.table(place, [values], style, name)

    def column(self, place: Place, values: Iterable[Constant], style: Style, name: str | None = None) -> Area:
        return self.table(place, [[value] for value in values], style, name)

    def fill(self, place: Place, formula: str, style: Style, name: str) -> Area:
        """Every formula has a name: it is how `verify` finds the cell and knows what to expect."""
        area = self.paint(place, style, name)
        self.fills.append(Fill(area, formula))
        return area

    def link(self, place: Place, title: str, style: Style) -> None:
        """Another tab's title, which leads there."""
        style = style.but(ink=INPUT_INK, linked=True)
        self.links[self.write(place, title, style)] = title

    def merge(self, place: Place, style: Style) -> Area:
        """Join cells, and return the one that holds their content."""
        area = self.paint(place, style)
        if area != area.at():
            self.merges.append(area)
        return area.at()

    def ask(self, place: Place, style: Style, name: str, validation: Validation | None = None) -> Area:
        """Make yellow cells. `Document.type_in` gives them their values."""
        is_plain = style.number_format == GENERAL
        area = self.paint(
            place,
            style.showing(WHOLE if validation and validation.whole else AMOUNT) if is_plain else style,
            name,
        )
        self.inputs.append(name)
        if validation:
            self.validations.append((area, validation))
        return area


@dataclass(frozen=True)
class Document:
    title: str
    tabs: tuple[Tab, ...]

    @property
    def names(self) -> dict[str, tuple[str, Area]]:
        """Each defined name's tab and area."""
        return {name: (tab.title, area) for tab in self.tabs for name, area in tab.names.items()}

    def type_in(self, cells: Mapping[str, Sequence[Constant]]) -> None:
        """Give each input its values, row after row. Inputs that are not in `cells` stay blank."""
        for tab in self.tabs:
            for name in filter(cells.__contains__, tab.inputs):
                area, values = tab.names[name], list(map(as_value, cells[name]))
                if len(values) != area.height * area.width:
                    raise ValueError(f"{len(values)} values do not fit {name}, which is {area.a1()}")
                rows = [values[start : start + area.width] for start in range(0, len(values), area.width)]
                tab.constants.append(Constants(area, rows))
