"""`typical` as the folds of a plan over several streets."""

from functools import partial

from foldequity.core.barrels import BETTING, BarrelPlans, Chips, Draw, draw_of
from foldequity.core.lines import AFTER_CHECKS, BARREL, as_all_in
from foldequity.core.problems import Cells, Number, typical_line
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import typical_folds


class NoFigure(Exception):
    """The table does not reach a bet that some plan makes."""


def typical_draw(cells: Cells, table: FoldTable | None) -> Draw:
    """From cells that have no fault.

    Only the first street goes by the line that is typed. A later bet is a barrel, unless it follows a check.
    """

    def folds_to(street: str, first_line: str, chips: Chips, bet: Number) -> float:
        line = first_line if chips.was_bet is None else BARREL if chips.was_bet else AFTER_CHECKS
        pot, left, _ = chips.after(bet)
        folds = typical_folds(
            table, cells["game"], line, street, float(bet / chips.pot), as_all_in(left, pot)
        ).folds
        if folds is None:
            raise NoFigure
        return folds

    folds = [
        partial(folds_to, street, line) if (line := typical_line(cell)) else cell
        for street, cell in zip(BETTING, cells["folds"], strict=True)
    ]
    return draw_of({**cells, "folds": folds})


def plans_of(cells: Cells, table: FoldTable | None) -> BarrelPlans:
    return typical_draw(cells, table).plans()
