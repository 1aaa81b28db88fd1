"""Which tabs a workbook gets."""

import re
from collections.abc import Mapping

from foldequity.common.errors import InputError, Warn, did_you_mean, quoted
from foldequity.recipe.grids import GRID_KEYS
from foldequity.text.given import Given, read_words, read_yes_no

TABS = (
    "calculator",
    "grid",
    "draws",
    "range",
    "bluffs",
    "shove",
    "folds",
    "barrels",
    "hands",
    "reference",
    "about",
)
ALWAYS = frozenset({"calculator", "about"})
USUAL = frozenset(TABS) - {"range", "bluffs", "shove"}

# A setting that is of no use without its tab.
_ASKS_FOR = {
    "hero": "range",
    "hero_range": "bluffs",
    "bluffs": "bluffs",
    "other_sizes": "range",
    "next_card": "range",
    "histories": "folds",
    "hands": "hands",
    "barrels": "barrels",
} | dict.fromkeys(GRID_KEYS, "grid")


def read_tabs(value: object) -> frozenset[str]:
    text = " ".join(map(read_words, value)) if isinstance(value, list) else read_words(value)
    names = re.findall(r"[^\s,;]+", text.lower())
    for name in names or [""]:
        if name not in (*TABS, "all"):
            raise InputError(
                f"{quoted(name)} is not a tab.{did_you_mean(name, TABS)} "
                f"Write all, or some of: {','.join(TABS)}."
            )
    return frozenset(TABS) if "all" in names else ALWAYS | set(names)


def chosen_tabs(tabs: frozenset[str], given: Mapping[str, Given], warn: Warn) -> frozenset[str]:
    """The `tabs`, changed by one layer of settings. A list of tabs there is the last word."""
    asked = {tab: given[key] for key, tab in _ASKS_FOR.items() if key in given}
    shove = given["shove"].read(read_yes_no) if "shove" in given else None
    if shove == "yes":
        asked["shove"] = given["shove"]
    tabs = given["tabs"].read(read_tabs) if "tabs" in given else tabs.union(asked)
    for tab, setting in asked.items():
        if tab not in tabs:
            warn(
                f"{setting.where} is for the {tab.capitalize()} tab, which {given['tabs'].where} leaves out."
            )
    return tabs - {"shove"} if shove == "no" else tabs
