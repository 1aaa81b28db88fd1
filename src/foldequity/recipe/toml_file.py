"""A recipe file's keys, each with the place it was written."""

import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from foldequity.common.errors import InputError, Warn, did_you_mean, quoted
from foldequity.common.files import read_text
from foldequity.core.hand_fields import HAND_FIELDS
from foldequity.core.inputs import INPUTS
from foldequity.formats.recipe import upgrade_recipe
from foldequity.recipe.barrels import BARREL_KEYS
from foldequity.recipe.bluffs import SPOT_KEYS
from foldequity.recipe.folds import HISTORY_KEYS
from foldequity.recipe.grids import GRID_KEYS
from foldequity.recipe.shove import PLAYER_KEYS, SHOVE_KEYS
from foldequity.recipe.source import Source
from foldequity.text.given import Given, Givens

RANGE_KEYS = (*HAND_FIELDS, "other_sizes", "next_card", "trips_beat_straight")
_KEYS = (
    "format",
    "title",
    "output",
    "tabs",
    "hands",
    "room",
    *HISTORY_KEYS,
    "shove",
    "barrels",
    "grids",
    "bluffs",
    "hero_range",
    *INPUTS,
    *GRID_KEYS,
    *RANGE_KEYS,
)
# Reading a key of thousands of parts takes gigabytes, and a number of thousands of digits cannot be printed.
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.){0,99}+"|'[^'\n]{0,99}+'"""
_MONSTERS = re.compile(rf"(?<![\w-])(?:(?:{_KEY_PART})[ \t]*+\.[ \t]*+){{50}}|\b0[xob][0-9a-fA-F_]{{99}}")


def read_recipe_file(path: Path | None, warn: Warn) -> Source:
    if not path:
        return Source()
    if path.suffix.lower() in (".xlsx", ".csv", ".tsv"):
        raise InputError(
            f"{path} is not a recipe (.toml). Use -o to name the workbook, --hands for a hand list, "
            "or foldequity update to rebuild a workbook with all that you typed in it."
        )
    top = _givens(upgrade_recipe(_parse(path), str(path), warn), _KEYS, path, "")
    grids = _tables(top.pop("grids", Given([], "")).value, path, "grid", "grids")
    shove: Givens = {}
    if "shove" in top and isinstance(top["shove"].value, dict):
        shove = _givens(top["shove"].value, SHOVE_KEYS, path, "[shove] ")
        if "players" in shove:
            players = _tables(shove["players"].value, path, "player", "shove.players")
            tables = [
                _givens(player, PLAYER_KEYS, path, f"player {n}, ") for n, player in enumerate(players, 1)
            ]
            shove["players"] = shove["players"]._replace(value=tables)
        top["shove"] = top["shove"]._replace(value=True)
    if "other_sizes" in top:
        sizes = _tables(top["other_sizes"].value, path, "size", "other_sizes")
        tables = [
            _givens(size, ("bet", "calls"), path, f"other size {n}, ") for n, size in enumerate(sizes, 1)
        ]
        top["other_sizes"] = top["other_sizes"]._replace(value=tables)
    each = [_givens(grid, ("title", *GRID_KEYS), path, f"grid {n}, ") for n, grid in enumerate(grids, 1)]
    barrels = top.get("barrels", Given({}, ""))
    if not isinstance(barrels.value, dict):
        raise InputError(f"{barrels.where}: write [barrels] on a line of its own, with its keys below it.")
    draw = _givens(barrels.value, BARREL_KEYS, path, "[barrels] ")
    spots = _tables(top.get("bluffs", Given([], "")).value, path, "spot", "bluffs")
    bluffs = [_givens(spot, SPOT_KEYS, path, f"bluffs {n}, ") for n, spot in enumerate(spots, 1)]
    return Source(str(path), Path("output", f"{path.stem}.xlsx"), top, each, shove, draw, bluffs)


def _tables(value: Any, path: Path, one: str, name: str) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(table, dict) for table in value):
        raise InputError(
            f"{path}: start each {one} with [[{name}]], in double brackets, on a line of its own."
        )
    return value


def _parse(path: Path) -> dict[str, Any]:
    text = read_text(path)
    if found := _MONSTERS.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise InputError(
            f"{path}: line {number}, {quoted(found[0])}, is too long for a key or a number. Remove it."
        )
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+)", str(error))
        line = (text.rstrip() + "\n" * 3).split("\n")[
            int(place[1]) - 1 if place else text.rstrip().count("\n")
        ]
        hint = 'Write each setting once, as key = value, with straight quotes around text: equity = "35%".'
        if "\\" in line:
            hint = "Put a Windows path in single quotes, or write it with forward slashes."
        raise InputError(f"{path}: cannot read {quoted(line.strip())}: {error}. {hint}") from None


def _givens(table: dict[str, Any], keys: Collection[str], path: Path, section: str) -> Givens:
    givens: Givens = {}
    for written, value in table.items():
        key = written.lower().replace("-", "_")
        if key not in keys:
            hint = did_you_mean(key, keys) or f" The keys here are: {', '.join(keys)}."
            if key in _KEYS:
                hint = " Move it above the first line in [brackets]."
            raise InputError(f"{path}: {section}unknown key {quoted(written)}.{hint}")
        if key in givens:
            raise InputError(f"{path}: {section}{key} is given twice. Remove one.")
        givens[key] = Given(value, f"{path}: {section}{written}", path.parent)
    return givens
