"""The one way to a recipe: the examples, then a file over them, then the flags over that."""

from collections.abc import Mapping, Sequence
from os.path import realpath
from typing import TYPE_CHECKING, Any

from foldequity.common.errors import Warn, quoted
from foldequity.core.draws import POSTFLOP, STREET_OF
from foldequity.core.inputs import INPUTS, WAGERS
from foldequity.core.problems import Cells, faces_all_in, says_typical
from foldequity.core.stacks import as_spot, has_no_bet
from foldequity.document.contents import Holds
from foldequity.formats.problems import first_problem
from foldequity.hands.hand import Hand, hand_columns
from foldequity.hands.hand_list import read_hand_list
from foldequity.pool.table import shipped
from foldequity.recipe import examples
from foldequity.recipe.barrels import barrel_cells
from foldequity.recipe.carried import carried
from foldequity.recipe.folds import (
    fitted_cells,
    given_sample,
    replaced_table,
    shipped_cells,
    table_in,
    table_notes,
)
from foldequity.recipe.grids import GRID_KEYS, check_grids, grid_cells, read_grid
from foldequity.recipe.kept import read_room, renewed_hands, with_more_hands
from foldequity.recipe.range_cells import changed_range_cells, new_range_cells, own_chips, seated_cells
from foldequity.recipe.settings import GridTitles, Recipe, Typed, grid_prefix, singles
from foldequity.recipe.shove import settings_for_shove
from foldequity.recipe.shove_tab import shove_cells
from foldequity.recipe.source import Source
from foldequity.recipe.tabs import chosen_tabs
from foldequity.text.bets import with_bet_in_chips
from foldequity.text.given import Givens, read_title, read_words
from foldequity.text.ranges import SIDES, read_rules
from foldequity.text.read import Ranges, read_ranges, with_range_odds
from foldequity.text.spots import check_spot, read_seated, read_sound_cells

if TYPE_CHECKING:
    from foldequity.pool.sample import Sample

_DEFAULTS = {name: entry.default for name, entry in INPUTS.items() if entry.default is not None}
# Inputs of other tabs that a setting of the spot also fills.
_ECHOES = {"draws_game": "game", "barrel_game": "game", "range_typed_passive": "passive_equity"}


def compose(
    source: Source, flags: Givens, warn: Warn, sample: "Sample | None" = None, played: Sequence[Hand] = ()
) -> Recipe:
    """`sample` is for histories that are read already, and `played` are rows from them, to add to Hands."""
    given, left = source.top | flags, list(source.left)
    if "outs" in flags and "equity" not in flags:
        given.pop("equity", None)  # or the recipe's typed equity would silence the flag
    old_spot = {name: source.cells[name][0] for name in INPUTS if source.cells.get(name)}
    seated = read_seated(given)
    spot = read_sound_cells(given, old_spot | seated)
    rules = read_rules(given, spot.get("game", source.rules.game), source.rules)
    usual = source.tabs | ({"hands", "range"} if played else set())
    tabs = chosen_tabs(chosen_tabs(usual, source.top, warn), flags, warn)
    is_folds_wanted = sample or given.keys() & {"tabs", "histories"} or "folds" in source.typed_tabs
    if not shipped(rules.game) and not is_folds_wanted:
        tabs -= {"folds"}  # which would be empty
    left += [f"the {tab.capitalize()} tab, which you left out" for tab in sorted(source.typed_tabs - tabs)]

    # `fresh` has every cell of every tab, and `settings` those that go over an earlier workbook's.
    fresh = examples.cells(rules.game) | barrel_cells(source.barrels, rules.game, warn)
    settings = singles({name: spot[key] for name, key in _ECHOES.items() if key in spot})
    grids = _grids(source, flags, fresh, settings)
    for prefix in map(grid_prefix, range(1, len(grids) + 1)):
        fresh |= singles({"game": rules.game, "street": "flop", "size": None, "equity": None}, f"{prefix}_")
        settings |= {f"{prefix}_game": [spot["game"]]} if "game" in spot else {}
        if isinstance((fresh | settings)[f"{prefix}_read"][0], str) and spot.get("street") in POSTFLOP:
            settings[f"{prefix}_street"] = [spot["street"]]  # which a typical read goes by
    fresh |= shipped_cells(rules.game)
    if played and sample and not sample.opponents:
        warn("In these histories no opponent answered a bet, so the Folds tab is not fitted to them.")
    elif "folds" in tabs and (sample or "histories" in given):
        settings |= fitted_cells(sample or given_sample(given, rules.game, warn), warn)
        left += replaced_table(source.cells)
    elif "player" in given and "histories" not in given:
        player = given["player"]
        warn(f"{player.where} is {quoted(player.read(read_words))}, but counts only with histories.")
    if "shove" in tabs:
        if "shove" in flags and flags.keys() & WAGERS and not source.typed_tabs:
            warn(
                "Chip flags set the Calculator. "
                "The Shove tab has its own: type them there, or in a recipe's [shove]."
            )
        own, given = settings_for_shove(source, given, flags, tabs, warn)
        is_new = "shove" not in source.typed_tabs  # or else its own cells fill the gaps, not the example's
        fresh |= shove_cells(own, rules, warn, note_example=is_new and bool(own.keys() - {"ranges_as"}))
        changed = (f"shove_{SIDES[key]}_{kind}" for key in SIDES.keys() & own for kind in ("text", "weights"))
        settings |= {name: fresh[name] for name in changed}

    table = table_in(
        fresh | (source.cells if "folds" in source.typed_tabs else {}) | settings, tabs, rules.game
    )
    is_carried = "range" in source.typed_tabs & tabs
    if is_carried:
        settings |= changed_range_cells(source, given, rules, warn)
        if "hero_stack" in seated and all(source.cells.get(name) == [None] for name in own_chips({})):
            settings |= own_chips(old_spot | spot)
    example = examples.ranges(rules.game) if "range" in tabs and (is_carried or "hero" not in given) else {}
    chips = _with_example_chips(spot, rules.game) | seated
    ranges = read_ranges(example | ({} if is_carried else given), rules, warn, chips, table)
    if ranges and "range" in tabs:
        fresh |= new_range_cells(ranges, {} if is_carried else given, warn)
        settings |= seated_cells(seated)
        only_calls = has_no_bet(chips) and not faces_all_in(chips) and not example
        fresh |= own_chips(chips) if seated or only_calls or ranges.called.is_typical else {}
    if source.typed_tabs:
        settings |= singles(_changed_spot(old_spot, spot, given, source.name, warn))
    else:
        if ranges and not example:
            spot = _spot_of_a_hand(spot | seated, ranges, given, warn)
        elif "hero_stack" in seated:
            spot = as_spot(spot | seated, may_only_call=False)
        spot = {name: value for name, value in spot.items() if name in INPUTS}
        fresh |= singles(_DEFAULTS | _new_spot({"game": rules.game} | spot, given, warn))

    output = given["output"].path() if "output" in given else source.output
    holds = Holds.TYPING if source.typed_tabs else Holds.NOTHING
    room = given["room"].read(read_room) if "room" in given else 0
    fresh |= hand_columns(examples.hands(rules.game), rules.game, room) | {"show_answers": ["yes"]}
    if "hands" in source.typed_tabs & tabs and "hands" not in given:
        settings |= renewed_hands(source, rules, table, warn)
    if "hands" in given and "hands" in tabs:
        file = given["hands"].path()
        settings |= hand_columns(read_hand_list(file, rules, warn, table), rules.game, room)
        if "hands" in source.typed_tabs and realpath(file) != realpath(source.name):
            left.append(f"its hands, which {given['hands'].where} replaces")
        if holds == Holds.NOTHING:
            holds = Holds.ONLY_HANDS if realpath(file) == realpath(output) else Holds.HANDS
    if played and "hands" in tabs:
        settings |= with_more_hands(settings, played, rules, table, warn)
    cells = carried(source, fresh, tabs, rules, left) | settings
    check_grids(cells, len(grids))
    for note in table_notes(cells, tabs, rules.game):
        warn(note)
    title = given["title"].read(read_title) if "title" in given else source.title
    return Recipe(title, rules, tabs, grids, cells, holds, output, tuple(left))


def _grids(source: Source, flags: Givens, fresh: Typed, settings: Typed) -> tuple[GridTitles, ...]:
    """Adds their cells. A grid's own keys override the top of the recipe, and flags override both."""
    top, flagged = ({key: layer[key] for key in GRID_KEYS if key in layer} for layer in (source.top, flags))
    titles = []
    for number, own in enumerate(source.grids or [{}] * max(1, len(source.grid_titles)), 1):
        grid = read_grid(top | own | flagged)
        fresh |= grid_cells(grid, number)
        settings |= grid_cells(grid, number, flagged)
        titles.append(GridTitles(grid.title, grid.title))
    return source.grid_titles or tuple(titles)


def _with_example_chips(spot: Cells, game: str) -> dict[str, Any]:
    """A hand that owes chips needs no bet."""
    example = examples.spot(game)
    return {name: example[name] for name in ("pot", *["bet"] * (not has_no_bet(spot)))} | dict(spot)


def _spot_of_a_hand(typed: Cells, ranges: Ranges, given: Givens, warn: Warn) -> dict[str, Any]:
    """The Calculator starts from the ranges' figures, as `calc` does, unless the spot was typed whole."""
    spot = dict(typed)
    if ranges.no_figure:
        warn(ranges.no_figure)
        spot = ({} if "outs" in spot else {"equity": ranges.odds.passive_equity}) | spot
    elif not ("folds" in spot and spot.keys() & {"equity", "outs"}):
        spot = with_range_odds(spot, ranges.odds)
        street = STREET_OF[len(ranges.deal.board)]
        if "outs" not in spot and spot.get("street", street) != street:
            warn(f"{given['street'].where} is not used: by the board, the street is {street}.")
        if says_typical(spot.get("folds")) and "outs" not in spot:
            spot["street"] = street
    return as_spot(spot)


def _new_spot(cells: Mapping[str, Any], given: Givens, warn: Warn) -> dict[str, Any]:
    example = examples.spot(cells["game"])
    wanted = ["pot", *["bet"] * (not faces_all_in(cells))]
    wanted += [] if "equity" in cells or "outs" in cells else ["outs", "street"]
    if not any(name in given for name in INPUTS if name != "game") and "hero" not in given:
        return {name: example[name] for name in (*wanted, "folds")} | dict(cells)
    borrowed = {name: example[name] for name in wanted if name not in cells}
    spot = borrowed | dict(cells)
    check_spot(spot, given, warn, "the example, since you gave none")
    if borrowed:
        listed = ", ".join(f"{name} {value}" for name, value in borrowed.items())
        warn(f"The Calculator takes what you did not give from its example: {listed}.")
    return spot


def _changed_spot(
    old: dict[str, Any], typed: dict[str, Any], given: Givens, source: str, warn: Warn
) -> dict[str, Any]:
    """A fault that was in the workbook is carried, but one that a flag brings is refused."""
    if "outs" in typed and "equity" not in typed:
        typed = typed | {"equity": None}  # or the typed equity would silence the flag
    new = {name: value for name, value in (old | typed).items() if value is not None}
    problem = first_problem(new := with_bet_in_chips(new))
    if typed and (not problem or problem.field in typed or not first_problem(with_bet_in_chips(old))):
        check_spot(new, given, warn, source)
    return typed
