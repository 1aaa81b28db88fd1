"""The one way to a recipe: the examples, then a file over them, then the flags over that."""

from collections.abc import Sequence
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING

from foldequity.common.errors import Warn, quoted
from foldequity.core.draws import POSTFLOP
from foldequity.core.problems import Cells
from foldequity.document.contents import Holds
from foldequity.hands.hand import Hand, hand_columns
from foldequity.hands.hand_list import read_hand_list
from foldequity.pool.table import FoldTable
from foldequity.recipe import examples
from foldequity.recipe.barrels import barrel_cells
from foldequity.recipe.bluffs import add_bluffs, own_spot
from foldequity.recipe.carried import carried
from foldequity.recipe.draft import Draft
from foldequity.recipe.folds import (
    HISTORY_KEYS,
    fitted_cells,
    given_sample,
    replaced_table,
    shipped_cells,
    table_in,
)
from foldequity.recipe.grids import GRID_KEYS, check_grids, grid_cells, read_grid
from foldequity.recipe.kept import read_room, renewed_hands, with_more_hands, worked_out
from foldequity.recipe.range_tab import add_range
from foldequity.recipe.settings import GridTitles, Recipe, grid_prefix, singles
from foldequity.recipe.shove_tab import add_shove
from foldequity.recipe.source import Source
from foldequity.recipe.spot import add_spot, old_spot
from foldequity.recipe.tabs import chosen_tabs
from foldequity.text.given import Givens, read_title, read_words
from foldequity.text.ranges import read_rules
from foldequity.text.spots import read_seated, read_sound_cells

if TYPE_CHECKING:
    from foldequity.pool.sample import Sample


def compose(
    source: Source, flags: Givens, warn: Warn, sample: "Sample | None" = None, played: Sequence[Hand] = ()
) -> Recipe:
    """The whole recipe for a workbook, from its source and the flags.

    `sample` is for histories that are read already, and `played` are rows from them, to add to Hands.
    """
    given = source.top | flags
    if "outs" in flags and "equity" not in flags:
        given.pop("equity", None)  # or the recipe's typed equity would silence the flag
    bluff, given = own_spot(given)
    seated = read_seated(given)
    spot = read_sound_cells(given, old_spot(source) | seated)
    rules = read_rules(given, spot.get("game", source.rules.game), source.rules)
    has_histories = bool(sample) or "histories" in given
    tabs = _tabs(source, flags, warn, has_played=bool(played))
    dropped = [f"the {tab.capitalize()} tab, which you left out" for tab in sorted(source.typed_tabs - tabs)]
    draft = Draft(source, flags, given, rules, tabs, warn, [*source.left, *dropped])
    draft.fresh |= examples.cells(rules.game) | barrel_cells(source.barrels, rules.game, warn)
    grids = _add_grids(draft, spot)
    table = _add_folds(draft, sample, bool(played))
    if "shove" in tabs:
        add_shove(draft)
    if "bluffs" in tabs:
        add_bluffs(draft, bluff, table)
    add_spot(draft, spot, seated, add_range(draft, spot, seated, table))
    _add_hands(draft, played, table)

    cells = carried(source, draft.fresh, tabs, rules, draft.left) | draft.settings
    check_grids(cells, len(grids))
    title = given["title"].read(read_title) if "title" in given else source.title
    output = given["output"].path() if "output" in given else source.output
    return Recipe(
        title, rules, tabs, grids, cells, _holds(draft, output, has_histories), output, tuple(draft.left)
    )


def _tabs(source: Source, flags: Givens, warn: Warn, *, has_played: bool) -> frozenset[str]:
    usual = source.tabs | {"hands", "range"} if has_played else source.tabs
    return chosen_tabs(chosen_tabs(usual, source.top, warn), flags, warn)


def _add_grids(draft: Draft, spot: Cells) -> tuple[GridTitles, ...]:
    """A grid's own keys override the top of the recipe, and flags override both."""
    source, titles = draft.source, []
    top, flagged = (
        {key: layer[key] for key in GRID_KEYS if key in layer} for layer in (source.top, draft.flags)
    )
    for number, keys in enumerate(source.grids or [{}] * max(1, len(source.grid_titles)), 1):
        grid, prefix = read_grid(top | keys | flagged), f"{grid_prefix(number)}_"
        draft.fresh |= grid_cells(grid, number)
        draft.fresh |= singles({"street": "flop", "size": None, "equity": None}, prefix)
        draft.settings |= grid_cells(grid, number, flagged)
        if isinstance(grid.read, str) and spot.get("street") in POSTFLOP:
            draft.settings[f"{prefix}street"] = [spot["street"]]  # which a typical read goes by
        titles.append(GridTitles(grid.title, grid.title))
    return source.grid_titles or tuple(titles)


def _add_folds(draft: Draft, sample: "Sample | None", has_played: bool) -> FoldTable | None:
    """Fills in the Folds tab, and returns the table that typical reads."""
    given, game, warn = draft.given, draft.rules.game, draft.warn
    draft.fresh |= shipped_cells(game)
    if has_played and sample and not sample.opponents:
        warn("In these histories no opponent answered a bet, so the Folds tab is not fitted to them.")
    elif "folds" in draft.tabs and (sample or "histories" in given):
        draft.settings |= fitted_cells(sample or given_sample(given, game, warn), warn)
        draft.left += replaced_table(draft.source.cells)
    for cell in (given[key] for key in HISTORY_KEYS if key in given and "histories" not in given):
        warn(f"{cell.where} is {quoted(cell.read(read_words))}, but counts only with histories.")
    typed = draft.source.cells if draft.carries("folds") else {}
    return table_in(draft.fresh | typed | draft.settings, draft.tabs, game)


def _add_hands(draft: Draft, played: Sequence[Hand], table: FoldTable | None) -> None:
    given, rules, source, warn = draft.given, draft.rules, draft.source, draft.warn
    room = given["room"].read(read_room) if "room" in given else 0
    draft.fresh |= hand_columns(examples.hands(rules.game), rules.game, room) | {"show_answers": ["yes"]}
    if "hands" not in draft.tabs:
        return
    if "range" in draft.tabs and "hands" not in given and not draft.carries("hands"):
        dealt = worked_out(examples.hands_with_cards(rules.game), rules, table, warn)
        draft.fresh |= hand_columns([*dealt, *examples.hands(rules.game)], rules.game, room)
    if "hands" in given:
        file = given["hands"].path()
        draft.settings |= hand_columns(read_hand_list(file, rules, warn, table), rules.game, room)
        if draft.carries("hands") and realpath(file) != realpath(source.name):
            draft.left.append(f"its hands, which {given['hands'].where} replaces")
    elif draft.carries("hands"):
        draft.settings |= renewed_hands(source, rules, table, warn)
    if played:
        draft.settings |= with_more_hands(draft.settings, played, rules, table, warn)


def _holds(draft: Draft, output: Path, has_histories: bool) -> Holds:
    """What would be lost with the new workbook. Decisions and a fitted table are the player's hands too."""
    if draft.source.typed_tabs:
        return Holds.TYPING
    if "hands" in draft.given and "hands" in draft.tabs:
        return Holds.ONLY_HANDS if realpath(draft.given["hands"].path()) == realpath(output) else Holds.HANDS
    return Holds.HANDS if has_histories else Holds.NOTHING
