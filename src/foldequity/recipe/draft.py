"""A recipe while it is being put together."""

from dataclasses import dataclass, field

from foldequity.common.errors import Warn
from foldequity.equity.cards import Rules
from foldequity.recipe.settings import Typed
from foldequity.recipe.source import Source
from foldequity.text.given import Givens


@dataclass
class Draft:
    """Each tab adds its cells in turn."""

    source: Source
    flags: Givens
    given: Givens  # the flags, over the top of a recipe file
    rules: Rules
    tabs: frozenset[str]
    warn: Warn
    left: list[str]  # a phrase for each thing in an earlier workbook that is not carried
    fresh: Typed = field(default_factory=dict)  # every cell of every tab, as in a new workbook
    settings: Typed = field(default_factory=dict)  # those that go over an earlier workbook's too

    def carries(self, tab: str) -> bool:
        """Whether the tab is kept, with the cells that an earlier workbook had on it."""
        return tab in self.source.typed_tabs & self.tabs
