"""The tabs of a recipe, in order, with its values in their yellow cells."""

from collections.abc import Callable

from foldequity.document import theme
from foldequity.document.model import Document, Tab
from foldequity.document.text import tab_name
from foldequity.formats import TODAY
from foldequity.formats.book import CONSTANTS
from foldequity.recipe.bluffs import kept_in
from foldequity.recipe.folds import table_in
from foldequity.recipe.settings import Recipe, grid_prefix
from foldequity.tabs.about import about_tab
from foldequity.tabs.barrels.tab import barrels_tabs
from foldequity.tabs.calculator import links
from foldequity.tabs.calculator.tab import calculator_tabs
from foldequity.tabs.draws import draws_tab
from foldequity.tabs.folds import folds_tabs
from foldequity.tabs.grid.tab import grid_tab
from foldequity.tabs.hands.tab import hands_tabs
from foldequity.tabs.kit import damage
from foldequity.tabs.reference import reference_tab


def document_of(recipe: Recipe) -> Document:
    has_a_deck = recipe.tabs & {"range", "bluffs", "shove"}  # or else one cell sets the game
    usual = (
        TODAY.say("workbook_title", game=TODAY.say(recipe.rules.game))
        if has_a_deck
        else TODAY.say("plain_title")
    )
    title, cells = recipe.title or usual, recipe.cells
    folds = folds_tabs(str(cells["pool_game"][0])) if "folds" in recipe.tabs else []
    ranges = _range_tabs(recipe) if "range" in recipe.tabs else []
    if ranges:
        ranges[1].is_spare = all(
            cell is None for side in ("range", "call") for cell in cells.get(f"{side}_weights", ())
        )
    calculator, calculator_data = calculator_tabs(recipe, title, folds[0] if folds else None)
    makers: dict[str, Callable[[], list[Tab]]] = {
        "range": lambda: ranges,
        "bluffs": lambda: _bluffs_tabs(recipe),
        "shove": lambda: _shove_tabs(recipe),
        "folds": lambda: folds,
        "barrels": lambda: barrels_tabs(recipe.rules.game if "range" in recipe.tabs else None),
        "draws": lambda: [draws_tab()],
        "hands": lambda: hands_tabs(title, cells),
        "reference": lambda: [reference_tab()],
        "about": lambda: [about_tab(recipe)],
    }
    chosen = {kind: make() for kind, make in makers.items() if kind in recipe.tabs}
    rest = [calculator_data, *(tab for tabs in chosen.values() for tab in tabs)]
    if recipe.tabs & {"range", "shove"}:
        from foldequity.tabs.data import data_tabs

        rest += data_tabs(recipe, chosen["shove"][0] if "shove" in chosen else None)
    data = [tab for tab in rest if tab.is_data]
    for tab in data:
        damage.watch(tab)
    _list_constants(calculator_data, data)
    grids: list[Tab] = []
    for number, grid in enumerate(recipe.grids if "grid" in recipe.tabs else (), 1):
        name = tab_name(grid.tab or "Grid", [tab.title for tab in (calculator, *grids, *rest)])
        heading, prefix = grid.heading or recipe.title or TODAY.say("grid_title"), grid_prefix(number)
        grids.append(grid_tab(name, heading, prefix, cells[f"{prefix}_sizes"], cells[f"{prefix}_equities"]))
    links.link(calculator, [tab.title for tab in grids], [tab.title for tab in rest if not tab.is_hidden])
    if not any(tab.is_first_seen for tab in rest):
        _open_on(recipe, chosen)
    document = Document(title, (calculator, *grids, *sorted(rest, key=lambda tab: tab.is_data)))
    document.type_in(cells)
    return document


def _open_on(recipe: Recipe, chosen: dict[str, list[Tab]]) -> None:
    """Without one of these, a workbook opens on the Calculator."""
    if "bluffs" in chosen and "range" not in chosen:
        chosen["bluffs"][0].is_first_seen = True
    elif "shove" in chosen and not recipe.tabs & {"range", "grid"}:
        chosen["shove"][0].is_first_seen = True
    elif "range" in chosen and not recipe.rules.short_deck:
        chosen["range"][0].is_first_seen = True


def _list_constants(home: Tab, data_tabs: list[Tab]) -> None:
    """By this list, `verify` knows that every other name on a data tab must keep its formula."""
    filled = {(tab.title, fill.area) for tab in data_tabs for fill in tab.fills}
    names = (name for tab in data_tabs for name, area in tab.names.items() if (tab.title, area) not in filled)
    home.write("G1", "Constants", theme.DATA)
    home.write("H1", " ".join((CONSTANTS, *names)), theme.DATA, CONSTANTS)


# These three, like their data tabs, load NumPy, which the plain build does without.
def _range_tabs(recipe: Recipe) -> list[Tab]:
    from foldequity.tabs.range.tab import range_tabs

    return range_tabs(recipe.rules, len(recipe.cells["hands_pot"]) if "hands" in recipe.tabs else 0)


def _bluffs_tabs(recipe: Recipe) -> list[Tab]:
    from foldequity.recipe.bluff_data import BluffData
    from foldequity.tabs.bluffs.tab import bluffs_tabs

    table = table_in(recipe.cells, recipe.tabs, recipe.rules.game)
    return bluffs_tabs(BluffData(kept_in(recipe.cells), recipe.rules, table), recipe.rules)


def _shove_tabs(recipe: Recipe) -> list[Tab]:
    from foldequity.tabs.shove.tab import shove_tabs

    return shove_tabs(recipe.rules)
