"""How a cell of the Grid comes about: the steps that its formula names, under the grid."""

from collections.abc import Mapping

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.tabs.grid import reads
from foldequity.tabs.grid.jam import Jam, ev_called, final_pot_of
from foldequity.tabs.kit.checks import number_of
from foldequity.tabs.kit.formula_text import between, guarded, is_size

_IN_WORDS = (
    "EV when called = your equity × the pot when called − your size.",
    "Folds needed = (EV to beat − EV when called) ÷ (win on a fold − EV when called), or none.",
)
_LABELS = {
    "final_pots": "Pot when called, by size",
    "check": "Problem with an entry, or 0",
    "win": "Win on a fold",
    "spot_target": "Exact spot: EV to beat",
    "spot_called": "Exact spot: EV when called",
    "spot_folds": "Exact spot: folds needed",
} | reads.LABELS
_FIGURE = theme.RESULT.but(size=10, align="center")


def write(
    page: Page, body: Area, prefix: str, settings: Mapping[str, str], check: str, in_pots: str
) -> tuple[Jam, reads.Reads]:
    """Writes a grid's workings.

    `settings` are their cells, and `check` a formula for the number of any problem with them. `in_pots` is
    the cell with the first column's raise, as a share of the pot.
    """
    tab = page.tab
    page.gutter()
    top = page.block("The steps", 1 + len(_IN_WORDS) + len(_LABELS))
    tab.write(top.at(width=5), "How the figures come about, in pots", theme.SECTION)
    sentences = tab.column(top.at(1), _IN_WORDS, theme.NOTE)
    labels = tab.column(sentences.at(sentences.height), _LABELS.values(), theme.LABEL.but(size=9))
    tab.paint(labels.moved(0, 1), theme.LABEL)
    cells = {name: Area(row, body.column) for row, name in enumerate(_LABELS, labels.row)}
    cells |= {name: cells[name].at(width=body.width) for name in ("final_pots", "columns")}
    at = {name: cell.first("rc") for name, cell in cells.items()}

    # A bad read or axis value spoils only its own cells, and those problems have the lower numbers.
    jam = Jam(settings, f"{at['check']}<{number_of('grid', 'facing')}", at["win"])
    each, size, equity = body.at(-1).first("r"), settings["size"], settings["equity"]
    is_given, has_target = [jam.sound, between(equity, "0", "1")], f"ISNUMBER({at['spot_target']})"
    called = ev_called(size, equity, final_pot_of(size))
    needed = jam.needed(at["spot_called"], final_pot_of(size), at["spot_target"])
    formulas = {
        "final_pots": guarded([jam.is_raise(each)], final_pot_of(each)),
        "check": check,
        "win": guarded([jam.sound], jam.pot_now),
        "spot_target": guarded([*is_given, is_size(size)], jam.target(equity)),
        "spot_called": guarded([has_target, jam.is_raise(size)], called),
        "spot_folds": guarded([f"ISNUMBER({at['spot_called']})"], needed),
    }
    read = reads.Reads(settings, at, jam)
    formats = dict.fromkeys(("check", "kind", "row", "lack", "columns", "spot_column"), theme.GENERAL)
    formats |= {"spot_folds": theme.FOLDS, "spot_read": theme.PERCENT}
    for name, formula in (formulas | read.formulas(in_pots)).items():
        tab.fill(cells[name], formula, _FIGURE.showing(formats.get(name, "0.00")), f"{prefix}_{name}")
    return jam, read
