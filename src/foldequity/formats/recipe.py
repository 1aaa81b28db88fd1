"""From a stored recipe's keys to today's. One that names no format is of the first."""

import re
from typing import Any

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.formats.shove import settings_from_format_1
from foldequity.version import RECIPE_FORMAT


def upgrade_recipe(table: dict[str, Any], source: str, warn: Warn) -> dict[str, Any]:
    """A recipe of any format as one of today's. `table` is the file as TOML reads it."""
    written = str(table.get("format", 1))
    if not (written.isascii() and written.isdigit() and len(written) < 10 and int(written) > 0):
        raise InputError(f"{source}: format is {quoted(written)}. Write format = {RECIPE_FORMAT}.")
    if int(written) > RECIPE_FORMAT:
        raise InputError(
            f"{source} has recipe format {written}, and this foldequity reads {RECIPE_FORMAT}. Upgrade it."
        )
    return _from_format_1(table, warn) if int(written) == 1 else table


def _from_format_1(table: dict[str, Any], warn: Warn) -> dict[str, Any]:
    """Drops the choice between text and matrices for the same ranges, and gives a shove all that it needs."""
    top, table = _spelt(table), {key: value for key, value in table.items() if _spelling(key) != "ranges_as"}
    game = "short-deck" if re.search("(?i)short|six|6|sd", str(top.get("game"))) else "holdem"
    asks_for_range = top.keys() & {"hero", "other_sizes", "next_card"}
    has_range_tab = re.search("(?i)range|all", str(top["tabs"])) if "tabs" in top else asks_for_range
    # With no Range tab, the ranges outside [shove] are the shove's.
    outside = {
        key: top[key] for key in ("range", "calls") if key in top and not (has_range_tab or "hero" in top)
    }
    for key, shove in table.items():
        if _spelling(key) == "shove" and isinstance(shove, dict):
            table[key] = shove | (added := settings_from_format_1(outside | _spelt(shove), game))
            if listed := "; ".join(f"{name} {value}" for name, value in added.items()):
                warn(f"In a recipe of format 1, a shove takes what you did not give as: {listed}.")
    return table


def _spelling(key: str) -> str:
    return key.lower().replace("-", "_")


def _spelt(table: dict[str, Any]) -> dict[str, Any]:
    return {_spelling(key): value for key, value in table.items()}
