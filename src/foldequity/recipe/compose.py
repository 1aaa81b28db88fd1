"""One recipe from a file, the flags that override it, and the examples that fill the gaps."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from foldequity.core.spot import INPUTS
from foldequity.errors import InputError, Warn
from foldequity.recipe import examples
from foldequity.recipe.axes import MAX_AXIS
from foldequity.recipe.given import Given, read_yes_no
from foldequity.recipe.grids import read_grid, read_title
from foldequity.recipe.hand_list import read_hand_list
from foldequity.recipe.ranges import read_ranges, read_rules, with_range_odds
from foldequity.recipe.settings import SHOVE_CHIPS, GridSettings, Recipe
from foldequity.recipe.shove import read_shove
from foldequity.recipe.spots import check_spot, read_sound_cells
from foldequity.recipe.toml_file import GRID_KEYS, Givens, RecipeFile, read_recipe_file

MAX_GRIDS = 20
MAX_GRID_CELLS = MAX_AXIS**2  # over all the grids of a workbook


def compose(path: Path | None, flags: Givens, warn: Warn) -> Recipe:
    file = read_recipe_file(path) if path else RecipeFile({}, [], {})
    given = file.top | flags
    if "outs" in flags and "equity" not in flags:
        given.pop("equity", None)  # or the recipe's typed equity would silence the flag
    cells = {"game": "holdem"} | read_sound_cells(given)
    rules = read_rules(given, cells["game"])
    grids = _grids(file, flags)
    shove = "shove" in given and given["shove"].read(read_yes_no) == "yes"
    for_shove = dict(file.shove)
    if shove and "hero" not in given:  # with no Range tab, ranges can only be meant for the chart
        for_shove |= {key: given.pop(key) for key in ("range", "calls") if key in given}
    if "shove" in flags and shove and flags.keys() & SHOVE_CHIPS:
        warn(
            "Chip flags set the Calculator. "
            "The Shove tab has its own: type them there, or in a recipe's [shove]."
        )
    ranges = read_ranges(given, rules, warn, every_combo=True)
    if ranges and "equity" not in cells and "outs" not in cells:  # a typed spot stays as it was typed
        # Not the passive equity: left among the adjustments, it would skew the next spot typed in.
        found = with_range_odds(cells, ranges.odds)
        cells |= {name: found[name] for name in ("equity", "folds")}
    hands_file = given["hands"].path() if "hands" in given else None
    output = (
        given["output"].path()
        if "output" in given
        else Path("output", f"{path.stem if path else 'fold-equity'}.xlsx")
    )
    return Recipe(
        title=given["title"].read(read_title) if "title" in given else None,
        spot=_spot(cells, given, warn),
        grids=grids,
        hands=read_hand_list(hands_file, rules.game, warn) if hands_file else examples.HANDS,
        hands_file=hands_file,
        ranges=ranges,
        shove=read_shove(for_shove, rules, warn) if shove else None,
        output=output,
    )


def _spot(cells: Mapping[str, Any], given: Givens, warn: Warn) -> dict[str, Any]:
    wanted = ["pot", "bet"] + ([] if "equity" in cells or "outs" in cells else list(examples.DRAW))
    if not any(name in given for name in INPUTS if name != "game") and "hero" not in given:
        spot = {name: examples.SPOT[name] for name in (*wanted, "folds")} | dict(cells)
    else:
        borrowed = {name: examples.SPOT[name] for name in wanted if name not in cells}
        spot = borrowed | dict(cells)
        check_spot(spot, given, warn, "the example, since you gave none")
        if borrowed:
            listed = ", ".join(f"{name} {value}" for name, value in borrowed.items())
            warn(f"The Calculator takes what you did not give from its example: {listed}.")
    return spot


def _grids(file: RecipeFile, flags: Givens) -> tuple[GridSettings, ...]:
    """A grid's own keys override the top of the recipe, and flags override both."""

    def shared(given: Givens) -> dict[str, Given]:
        return {key: given[key] for key in GRID_KEYS if key in given}

    if len(file.grids) > MAX_GRIDS:
        raise InputError(
            f"The recipe has {len(file.grids)} grids, and a workbook holds {MAX_GRIDS}. Split it."
        )
    grids = tuple(read_grid(shared(file.top) | own | shared(flags)) for own in file.grids or [{}])
    if (cells := sum(len(grid.sizes) * len(grid.equities) for grid in grids)) > MAX_GRID_CELLS:
        raise InputError(
            f"The grids come to {cells:,} cells, and a workbook holds {MAX_GRID_CELLS:,}. Shorten an axis."
        )
    return grids
