"""For each tab: what the core expects of its formulas, and inputs that exercise them."""

from foldequity.formats.book import Book
from foldequity.verify.expect.barrels import Barrels
from foldequity.verify.expect.calculator import Calculator
from foldequity.verify.expect.draws import Draws
from foldequity.verify.expect.folds import Folds
from foldequity.verify.expect.grid import Grid
from foldequity.verify.expect.hands import Hands
from foldequity.verify.expect.part import Part
from foldequity.verify.expect.reference import Reference

_PARTS: dict[str, type[Part]] = {
    "calculator": Calculator,
    "draws": Draws,
    "folds": Folds,
    "barrels": Barrels,
    "hands": Hands,
    "reference": Reference,
}


def parts_of(book: Book) -> list[Part]:
    """A Part for each tab that the workbook has. Each comes after those whose inputs it uses."""
    kinds = _PARTS | dict.fromkeys(book.grids, Grid)
    if book.tabs.keys() & {"range", "shove"}:  # which load NumPy, and so are imported only when needed
        from foldequity.verify.expect.range.tab import Range
        from foldequity.verify.expect.shove.tab import Shove

        kinds |= {"range": Range, "shove": Shove}
    if "bluffs" in book.tabs:
        from foldequity.verify.expect.bluffs import BluffsTab

        kinds["bluffs"] = BluffsTab
    parts = {tab: kinds[tab](book, tab) for tab in book.tabs}
    if "range" in parts and isinstance(other := parts["range"], Range):
        if isinstance(barrels := parts.get("barrels"), Barrels):
            barrels.range = other
        if isinstance(hands := parts.get("hands"), Hands):
            hands.stay = other.deals.stay
    return sorted(
        parts.values(), key=lambda part: [part.tab != first for first in ("calculator", "folds", "hands")]
    )
