"""One size and one equity on the Grid, between its rows and columns."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab
from foldequity.formats import OK
from foldequity.tabs.grid.jam import Jam, nearest
from foldequity.tabs.kit import inputs
from foldequity.tabs.kit.formula_text import between, guarded, is_size, phrase

_STEPS = ("target", "called", "folds", "read")
_FIELDS = {"size": ("sizes", theme.SIZE, inputs.SIZE), "equity": ("equities", theme.PERCENT, inputs.SHARE)}


def ask(tab: Tab, block: Area, prefix: str) -> None:
    for row, (name, (_, number_format, validation)) in enumerate(_FIELDS.items()):
        tab.write(tab.merge(block.at(row, 0, 1, 2), theme.LABEL), f"Your exact {name}", theme.LABEL)
        tab.ask(block.at(row, 2), theme.INPUT.showing(number_format), f"{prefix}_{name}", validation)
        tab.write(tab.merge(block.at(row, 3, 1, 2), theme.HELP), "  Nearest, in gold", theme.HELP)


def answer(tab: Tab, block: Area, prefix: str, jam: Jam) -> None:
    size, equity = (tab.names[f"{prefix}_{name}"].first("rc") for name in _FIELDS)
    are_given = [is_size(size), between(equity, "0", "1")]
    for row, (name, (axis, number_format, _)) in enumerate(_FIELDS.items()):
        found = nearest(tab.names[f"{prefix}_{axis}"].a1("rc"), (size, equity)[row])
        found = guarded([*are_given, f'{prefix}_status="{OK}"'], f'IFERROR({found},"")', '""')
        tab.fill(block.at(row, 5), found, theme.WORKING.showing(number_format), f"{prefix}_nearest_{name}")

    target, called, needed, read = (tab.names[f"{prefix}_spot_{name}"].first("rc") for name in _STEPS)
    style = theme.VERDICT.but(size=10, wrap=True)
    words = guarded(
        [f"{needed}=0"],
        phrase("grid_needs_none", other=jam.compared_with),
        phrase("grid_needs", other=jam.compared_with, folds=f"FIXED(100*{needed},1)"),
    )
    at_the_read = guarded([jam.works(read, called, target)], phrase("grid_works"), phrase("grid_fails"))
    words += "&" + guarded([f"ISNUMBER({read})"], at_the_read, '""')
    no_answer = guarded([f"ISNUMBER({target})"], phrase("grid_no_raise"), phrase("grid_prompt"))
    words = guarded([f"ISNUMBER({needed})"], words, no_answer)
    tab.fill(tab.merge(block.at(2, 0, 1, block.width), style), words, style, f"{prefix}_answer")
