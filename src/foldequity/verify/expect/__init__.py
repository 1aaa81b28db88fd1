"""For each tab: what the core expects of its formulas, and inputs that exercise them."""

import re

from foldequity.verify.book import Book
from foldequity.verify.expect.calculator import Calculator
from foldequity.verify.expect.draws import Draws
from foldequity.verify.expect.grid import Grid
from foldequity.verify.expect.hands import Hands
from foldequity.verify.expect.part import Part
from foldequity.verify.expect.range import Range
from foldequity.verify.expect.reference import Reference
from foldequity.verify.expect.shove import Shove


def parts_of(book: Book) -> list[Part]:
    """Two names stand for each optional tab, so that losing one does not hide the tab."""
    more = {
        match[1]
        for name in book.contents.names
        if (match := re.fullmatch(r"(grid\d+)_(folds|targets)", name))
    }
    return [
        Calculator(book),
        *(Grid(book, prefix) for prefix in ("grid", *sorted(more))),
        Draws(book),
        Hands(book),
        Reference(book),
        *([Range(book)] if book.has("range_weights", "combo_equities") else []),
        *([Shove(book)] if book.has("shove_ev", "shove_equities") else []),
    ]
