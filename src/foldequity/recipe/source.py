"""What a file gives a recipe, before the flags. A TOML file gives settings, and a workbook typed cells."""

from dataclasses import dataclass, field
from pathlib import Path

from foldequity.equity.cards import Rules
from foldequity.recipe.settings import GridTitles, Typed
from foldequity.recipe.tabs import USUAL
from foldequity.text.given import Givens


@dataclass(frozen=True)
class Source:
    """What a recipe file or an earlier workbook gives; with no arguments, nothing."""

    name: str = ""
    output: Path = Path("output", "fold-equity.xlsx")  # unless a setting says otherwise

    # From a recipe: its keys, by table.
    top: Givens = field(default_factory=dict)
    grids: list[Givens] = field(default_factory=list)
    shove: Givens = field(default_factory=dict)
    barrels: Givens = field(default_factory=dict)
    bluffs: list[Givens] = field(default_factory=list)

    # From a workbook.
    tabs: frozenset[str] = USUAL
    typed_tabs: frozenset[str] = frozenset()  # those whose yellow cells are in `cells`
    cells: Typed = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)
    title: str | None = None
    grid_titles: tuple[GridTitles, ...] = ()
    left: tuple[str, ...] = ()  # a phrase for each thing in it that cannot be carried
