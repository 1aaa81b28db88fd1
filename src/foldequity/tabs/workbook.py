"""Which tabs a recipe gets, and in what order."""

from foldequity.core.draws import GAME_TITLES
from foldequity.document.model import Document, Tab
from foldequity.document.text import tab_name
from foldequity.recipe.settings import Recipe
from foldequity.tabs.about import about_tab
from foldequity.tabs.calculator import calculator_tab
from foldequity.tabs.combos import combos_tab
from foldequity.tabs.draws import draws_tab
from foldequity.tabs.grid import grid_tab
from foldequity.tabs.hands import hands_tab
from foldequity.tabs.range import range_tab
from foldequity.tabs.reference import reference_tab
from foldequity.tabs.shove import shove_tab
from foldequity.tabs.shove_data import shove_data_tabs


def document_of(recipe: Recipe) -> Document:
    title = recipe.title or f"Fold equity: {GAME_TITLES[recipe.game]}"
    calculator = calculator_tab(recipe, title)
    rest = [
        draws_tab(recipe.game),
        *([range_tab(recipe.ranges)] if recipe.ranges else []),
        *([shove_tab(recipe.shove)] if recipe.shove else []),
        hands_tab(recipe.hands, recipe.game),
        reference_tab(),
        about_tab(recipe),
        *([combos_tab(recipe, recipe.ranges)] if recipe.ranges else []),
        *(shove_data_tabs(recipe.shove.rules) if recipe.shove else []),
    ]
    grids: list[Tab] = []
    for number, grid in enumerate(recipe.grids, 1):
        name = tab_name(grid.title or "Grid", [tab.title for tab in (calculator, *grids, *rest)])
        heading = grid.title or recipe.title or "Fold-equity grid"
        grids.append(grid_tab(grid, name, heading, "grid" if number == 1 else f"grid{number}"))
    return Document(title, (calculator, *grids, *rest))
