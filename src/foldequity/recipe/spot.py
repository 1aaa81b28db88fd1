"""The Calculator's yellow cells, and those of other tabs that follow its settings."""

from collections.abc import Mapping
from typing import Any

from foldequity.common.errors import Warn
from foldequity.core.draws import STREET_OF
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import Cells, faces_all_in, typical_line
from foldequity.core.stacks import as_spot
from foldequity.formats.problems import first_problem
from foldequity.recipe import examples
from foldequity.recipe.draft import Draft
from foldequity.recipe.settings import singles
from foldequity.recipe.source import Source
from foldequity.text.bets import with_bet_in_chips
from foldequity.text.given import Givens
from foldequity.text.read import WrittenHand
from foldequity.text.spots import check_spot, for_a_sheet

_DEFAULTS = {name: entry.default for name, entry in INPUTS.items() if entry.default is not None}
_ECHOES = {"barrel_game": "game", "range_typed_passive": "passive_equity"}


def old_spot(source: Source) -> dict[str, Any]:
    """The Calculator of an earlier workbook. Empty without one."""
    return {name: source.cells[name][0] for name in INPUTS if source.cells.get(name)}


def add_spot(draft: Draft, spot: Cells, seated: Cells, hand: WrittenHand | None) -> None:
    """Fills in the Calculator.

    `spot` and `seated` are what the settings give, and `hand` is the user's own, if they give one.
    """
    given, warn = draft.given, draft.warn
    draft.settings |= singles({name: spot[key] for name, key in _ECHOES.items() if key in spot})
    if draft.source.typed_tabs:
        draft.settings |= singles(_changed_spot(draft.source, dict(spot), given, warn))
        return
    if hand:
        spot = _spot_of_a_hand({**spot, **seated}, hand, given, warn)
    elif "hero_stack" in seated:
        spot = as_spot({**spot, **seated}, may_only_call=False)
    typed = {"game": draft.rules.game} | {name: value for name, value in spot.items() if name in INPUTS}
    draft.fresh |= singles(_DEFAULTS | for_a_sheet(_new_spot(typed, given, warn), given))


def _spot_of_a_hand(typed: Cells, hand: WrittenHand, given: Givens, warn: Warn) -> dict[str, Any]:
    """The Calculator starts from the ranges' figures, as `calc` does, unless the spot was typed whole."""
    spot = dict(typed)
    if hand.no_figure:
        warn(hand.no_figure)
        spot = ({} if "outs" in spot else {"equity": hand.study.equity}) | spot
    elif not ("folds" in spot and spot.keys() & {"equity", "outs"}):
        spot = hand.study.callers[0].figures.besides(spot) | spot
        street = STREET_OF[len(hand.inputs.deal.board)]
        if "outs" not in spot and spot.get("street", street) != street:
            warn(f"{given['street'].where} is not used: by the board, the street is {street}.")
        if typical_line(spot.get("folds")) and "outs" not in spot:
            spot["street"] = street
    return as_spot(spot)


def _new_spot(cells: Mapping[str, Any], given: Givens, warn: Warn) -> dict[str, Any]:
    example = examples.spot(cells["game"])
    wanted = ["pot"] if faces_all_in(cells) else ["pot", "bet"]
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


def _changed_spot(source: Source, typed: dict[str, Any], given: Givens, warn: Warn) -> dict[str, Any]:
    """An earlier workbook's spot, changed by the flags.

    A fault that was in the workbook is carried, but one that a flag brings is refused.
    """
    if "outs" in typed and "equity" not in typed:
        typed = typed | {"equity": None}  # or the typed equity would silence the flag
    old = old_spot(source)
    new = {name: value for name, value in (old | typed).items() if value is not None}
    problem = first_problem(new := with_bet_in_chips(new))
    if typed and (not problem or problem.field in typed or not first_problem(with_bet_in_chips(old))):
        check_spot(new, given, warn, source.name)
    return typed | ({"bet": for_a_sheet(new, given)["bet"]} if "bet" in typed else {})
