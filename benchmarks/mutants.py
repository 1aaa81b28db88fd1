"""Wrong versions of a workbook's formulas, and ways to put them in it."""

import re
from dataclasses import replace
from typing import NamedTuple

from openpyxl.formula import Tokenizer

from foldequity.common.errors import OutsideError
from foldequity.document.area import Area, filled
from foldequity.document.model import Fill
from foldequity.document.theme import Style
from foldequity.xlsx import embedded
from foldequity.xlsx.write import write_xlsx

OPERATORS = {"+": "-", "-": "+", "*": "/", "/": "*", "^": "*", "=": "<>", "<>": "=", "&": "+"}
OPERATORS |= {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
FUNCTIONS = {"MIN(": "MAX(", "MAX(": "MIN(", "AND(": "OR(", "OR(": "AND(", "COUNT(": "COUNTA("}


class Mutant(NamedTuple):
    tab: str
    name: str
    fill: Fill
    change: str
    kind: str

    @property
    def key(self):
        """Without addresses, so that it stays when cells move, and without the number of Shove's player."""
        change = re.search(r"\[.* -> .*\]", self.change)[0]
        change = re.sub(r"('[^']+'!|\w+!)?\$?[A-Z]+\$?\d+(:\$?[A-Z]+\$?\d+)?", "cell", change)
        return re.sub(r"(holds|calls)\d_text", "player_text", f"{self.name} {change}")

    def cells(self, count):
        """The place and formula of up to `count` of its cells, evenly spread and with both ends."""
        formulas = [formula for row in filled(self.fill.formula, self.fill.area) for formula in row]
        places = {round(n * (len(formulas) - 1) / (count - 1)) for n in range(count)}
        return [(place, formulas[place]) for place in sorted(places)]


def variants(token, names):
    """What an operator, a function, a reference or a constant may wrongly be."""
    text = token.value
    if token.type.startswith("OPERATOR"):
        return [OPERATORS[text]]
    if token.type == "FUNC":
        return [FUNCTIONS[text]] if text in FUNCTIONS else []
    if token.subtype == "NUMBER":
        return [f"{float(text) + 1:g}"]
    if token.subtype == "LOGICAL":
        return ["FALSE" if text == "TRUE" else "TRUE"]
    if token.subtype == "TEXT":
        return [f'"x{text[1:]}']
    if token.subtype == "RANGE" and text in names:
        title, area = names[text]
        return [f"'{title}'!{area.moved(1).a1('rc')}"]
    if token.subtype == "RANGE":  # one row down; a range that is pinned at its start grows
        pattern = r"\d+$" if re.match(r"\$[A-Z]+\$", text) else r"(?<=[A-Z$])\d+"
        return [re.sub(pattern, lambda row: str(int(row[0]) + 1), text)]
    return []


def mutants_of(document):
    """Each filled formula, with each token changed in turn."""
    names = document.names
    for tab in document.tabs:
        name_of = {area: name for name, area in tab.names.items()}
        for fill in tab.fills:
            tokens = Tokenizer(f"={fill.formula}").items
            texts = [token.value for token in tokens]
            for place, token in enumerate(tokens):
                before, after = "".join(texts[:place]), "".join(texts[place + 1 :])
                for wrong in variants(token, names):
                    change = f"{before[-30:]}[{token.value} -> {wrong}]{after[:30]}"
                    yield Mutant(
                        tab.title,
                        name_of[fill.area],
                        Fill(fill.area, before + wrong + after),
                        change,
                        token.subtype,
                    )


def side_by_side(document, mutants, count):
    """The workbook with every mutant in a spare column of its tab, and where they all are."""
    columns = {}
    for tab in document.tabs:
        if cells := [
            (mutant, *cell) for mutant in mutants if mutant.tab == tab.title for cell in mutant.cells(count)
        ]:
            tab.widths += [60] * 2
            area = tab.paint(Area(0, len(tab.widths) - 1, len(cells)), Style())
            tab.fills += [Fill(area.at(row), formula) for row, (_, _, formula) in enumerate(cells)]
            columns[tab.title] = area, cells
    return write_xlsx(document), columns


def planted(document, mutant):
    """The workbook with the mutant in place of its formula."""

    def mutated(tab):
        return replace(
            tab, fills=[mutant.fill if fill.area == mutant.fill.area else fill for fill in tab.fills]
        )

    return write_xlsx(
        replace(document, tabs=[mutated(tab) if tab.title == mutant.tab else tab for tab in document.tabs])
    )


class Planter(embedded.Loaded):
    """A loaded workbook, in which one mutant at a time stands in place of its formula."""

    def __init__(self, document):
        super().__init__(write_xlsx(document))
        self._names, self._planted = document.names, None
        self._right = {(tab.title, fill.area): fill for tab in document.tabs for fill in tab.fills}

    def plant(self, mutant):
        """Calculates with it. Returns False if the engine cannot, as with one that refers to itself."""
        self.weed()
        self._planted = mutant
        try:
            self._fill(mutant.tab, mutant.fill)
            self.type_in([])
        except (RuntimeError, OutsideError):
            return False
        return True

    def weed(self):
        """Puts the right formula back."""
        if last := self._planted:
            self._fill(last.tab, self._right[last.tab, last.fill.area])
        self._planted = None

    def _fill(self, tab, fill):
        def cells(token):
            if token.subtype != "RANGE" or token.value not in self._names:
                return token.value
            title, area = self._names[token.value]
            return f"'{title}'!{area.a1('rc')}"

        formula = "".join(map(cells, Tokenizer(f"={fill.formula}").items))
        rows = [[f"={cell}" for cell in row] for row in filled(formula, fill.area)]
        self.book.set_formulas_batch(tab, fill.area.row + 1, fill.area.column + 1, rows)
