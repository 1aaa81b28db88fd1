"""From a stored recipe's keys to today's. One that names no format is of the first."""

from typing import Any

from foldequity.common.errors import InputError, quoted
from foldequity.version import RECIPE_FORMAT


def upgrade_recipe(table: dict[str, Any], source: str) -> dict[str, Any]:
    """A recipe of any format as one of today's. `table` is the file as TOML reads it."""
    written = str(table.get("format", 1))
    if not (written.isascii() and written.isdigit() and len(written) < 10 and int(written) > 0):
        raise InputError(f"{source}: format is {quoted(written)}. Write format = {RECIPE_FORMAT}.")
    if int(written) > RECIPE_FORMAT:
        raise InputError(
            f"{source} has recipe format {written}, and this foldequity reads {RECIPE_FORMAT}. Upgrade it."
        )
    return _from_format_1(table) if int(written) == 1 else table


def _from_format_1(table: dict[str, Any]) -> dict[str, Any]:
    """Drops the choice between text and matrices for the same ranges."""
    return {key: value for key, value in table.items() if key.lower().replace("-", "_") != "ranges_as"}
