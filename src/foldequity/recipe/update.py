"""A recipe from an earlier workbook, with flags on top."""

from pathlib import Path

from foldequity.core.inputs import INPUTS
from foldequity.equity.cards import Rules, cards_name, hand_classes
from foldequity.errors import Warn
from foldequity.formats import TODAY
from foldequity.hands.hand import hand_columns
from foldequity.hands.hand_list import check_count
from foldequity.recipe import examples
from foldequity.recipe.compose import hands_from, ranges_for_shove
from foldequity.recipe.earlier import Earlier
from foldequity.recipe.given import Given, Givens
from foldequity.recipe.grids import GRID_KEYS, check_grids, grid_cells, read_grid, read_title
from foldequity.recipe.range_cells import range_cells
from foldequity.recipe.ranges import read_ranges, read_rules, some_of
from foldequity.recipe.settings import GridSettings, GridTitles, Holds, Recipe, Typed, singles
from foldequity.recipe.shove import shove_cells
from foldequity.recipe.spots import check_spot, read_sound_cells
from foldequity.recipe.tabs import chosen_tabs
from foldequity.spot import first_problem

_AXES = ("map_sizes", "map_folds")  # these, and a grid's, may have any length


def updated(earlier: Earlier, flags: Givens, warn: Warn) -> tuple[Recipe, list[str]]:
    """The recipe, and a phrase for each thing that it could not take."""
    flags, left = dict(flags), list(earlier.left)
    typed = read_sound_cells(flags)
    rules = _rules(earlier.rules, flags, typed.get("game"))
    tabs = chosen_tabs(earlier.tabs, flags, warn)
    left += [f"the {tab.capitalize()} tab, which you left out" for tab in sorted(earlier.tabs - tabs)]
    for sentence in earlier.book.misplaced():
        warn(f"{sentence}. Its value was carried as the formulas used it: check it.")

    cells = examples.cells(rules.game)
    for_shove = ranges_for_shove(flags, tabs)
    if "shove" in tabs:
        cells |= shove_cells(for_shove, rules, warn)
    deal = None
    if "range" in tabs:
        book = earlier.book
        old = examples.RANGES[rules.game]
        if "range" in earlier.tabs:
            hero, board = (str(book.stored(f"combo_{key}")[0]) for key in ("hero", "board"))
            old = {"hero": hero, "board": board.removeprefix("preflop"), "range": "*", "calls": "*"}
        givens = {key: Given(value, f"{book.source}: {key}") for key, value in old.items()}
        ranges = read_ranges(givens | flags, rules, warn)
        assert ranges
        deal = ranges.deal
        cells |= range_cells(ranges)
    else:
        read_ranges(flags, rules, warn)
    replaced = {
        name
        for key, kind in (("range", "range"), ("calls", "call"))
        for given, names in (
            (flags, (f"{kind}_weights", f"combo_{kind}_overrides")),
            (for_shove, (f"shove_{kind}_weights",)),
        )
        if key in given
        for name in names
    }
    carried = dict(earlier.cells)
    for name, values in earlier.cells.items():
        if name.endswith("_weights") and len(values) == len(hand_classes(earlier.rules)):
            carried[name] = _rekeyed(
                name, values, list(hand_classes(earlier.rules)), list(hand_classes(rules)), left
            )
        if name.endswith("_overrides") and deal:
            keys = [cards_name(combo) for combo in deal.live_combos()]
            carried[name] = _rekeyed(name, values, earlier.book.stored("combo_names"), keys, left)
    cells = _carried(cells, carried, earlier.tabs & tabs, replaced, left)

    cells |= _spot(cells, typed, flags, earlier.book.source, warn)
    grids = earlier.grids or [GridTitles()]
    for number in range(1, len(grids) + 1):
        cells = grid_cells(GridSettings(), number) | cells
        cells |= grid_cells(read_grid(flags), number, [key for key in GRID_KEYS if key in flags])
    check_grids(cells, len(grids))
    if "hands" in flags and "hands" in tabs:
        cells |= hands_from(flags["hands"], rules.game, warn)
        if "hands" in earlier.tabs and flags["hands"].path().resolve() != Path(earlier.book.source).resolve():
            left.append(f"its hands, which {flags['hands'].where} replaces")
    elif "hands" in earlier.tabs:
        check_count(sum(not hand.is_spare for hand in earlier.hands), earlier.book.source)
        cells |= hand_columns(earlier.hands, rules.game)

    title = flags["title"].read(read_title) if "title" in flags else earlier.title
    output = flags["output"].path() if "output" in flags else Path(earlier.book.source)
    return Recipe(title, rules, tabs, tuple(grids), cells, deal, Holds.TYPING, output), left


def _rules(old: Rules, flags: Givens, game: str | None) -> Rules:
    game = game or old.game
    if "trips_beat_straight" in flags or game != old.game:
        return read_rules(flags, game)
    return old


def _rekeyed(
    name: str, values: list[object], old: list[str], new: list[str], left: list[str]
) -> list[object]:
    by_key = dict(zip(old, values, strict=False))
    if gone := [key for key in old if key not in new and by_key.get(key) is not None]:
        left.append(f"{name} for {some_of(gone)}, which villain can no longer hold")
    return [by_key.get(key) for key in new]


def _carried(fresh: Typed, old: Typed, tabs: frozenset[str], replaced: set[str], left: list[str]) -> Typed:
    """On these tabs, old values take the place of the examples. An input that had none is blank."""
    names = {name for tab in tabs & TODAY.tabs.keys() - {"hands"} for name in TODAY.tabs[tab].inputs}
    cells = {name: values for name, values in fresh.items() if name not in names - replaced - {*_AXES}}
    for name, values in old.items():
        size = len(fresh.get(name, [None]))
        if name.startswith("grid") or name in _AXES:
            cells |= {name: values} if values else {}
        elif name in names - replaced and len(values) == size:
            cells[name] = values
        elif name in names - replaced:
            left.append(f"{name}, which has {len(values)} cells where it should have {size}")
    return cells


def _spot(cells: Typed, typed: dict[str, object], flags: Givens, source: str, warn: Warn) -> Typed:
    """A fault that was in the workbook is carried, but one that a flag brings is refused."""
    if "outs" in typed and "equity" not in typed:
        typed = typed | {"equity": None}  # or the typed equity would silence the flag
    old = {name: cells.get(name, [None])[0] for name in INPUTS}
    new = {name: value for name, value in (old | typed).items() if value is not None}
    problem = first_problem(new)
    if typed and (not problem or problem.field in typed or not first_problem(old)):
        check_spot(new, flags, warn, source)
    others = {"draws_game": "game", "range_typed_passive": "passive_equity"}
    return singles(typed | {name: typed[key] for name, key in others.items() if key in typed})
