"""Both players' stacks, and a hand with no bet in it, in the terms of a spot."""

from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.problems import Cells, is_number


def amount(cells: Cells, name: str) -> Any:
    """0 for a blank, and for anything else that is no number."""
    return cells[name] if is_number(cells.get(name)) else 0


def behind(cells: Cells) -> Any:
    """The smaller stack once the wagers are level; None if neither is given. A bad stack stays as it is."""
    theirs = cells.get("villain_stack")
    if not is_number(cells.get("hero_stack")) or not (theirs is None or is_number(theirs)):
        return theirs
    total, wager = amount(cells, "hero_in") + cells["hero_stack"], amount(cells, "villain_in")
    ours = total - wager if exceeds(total, wager) else 0
    return ours if theirs is None else min(theirs, ours)


def has_no_bet(cells: Cells) -> bool:
    """Whether hero owes chips, and gives no raise to weigh against calling and folding."""
    stack = cells.get("villain_stack")
    is_sound = stack is None or (is_number(stack) and stack >= 0)
    owes = exceeds(amount(cells, "villain_in"), amount(cells, "hero_in"))
    return cells.get("bet") is None and is_sound and owes


def with_one_stack(cells: Cells, may_only_call: bool = True) -> dict[str, Any]:
    """The cells as a spot, which has only villain's stack. 0 there makes it a choice of call or fold."""
    return {**cells, "villain_stack": 0 if may_only_call and has_no_bet(cells) else behind(cells)}


def within_stack(cells: Cells) -> dict[str, Any]:
    """The cells from `with_one_stack`, with a call cut down to what hero has."""
    bet = amount(cells, "villain_in") if cells.get("bet") is None else cells["bet"]
    if is_number(cells.get("hero_stack")) and is_number(bet) and cells["villain_stack"] == 0:
        return {**cells, "bet": min(bet, amount(cells, "hero_in") + cells["hero_stack"])}
    return dict(cells)


def as_spot(cells: Cells, may_only_call: bool = True) -> dict[str, Any]:
    """For cells whose bet, if any, is in chips."""
    spot = within_stack(with_one_stack(cells, may_only_call))
    return {name: value for name, value in spot.items() if value is not None}


def wager_faced(cells: Cells) -> Any:
    """Villain's wager, as far as hero's stack reaches."""
    wager = amount(cells, "villain_in")
    return (
        min(wager, amount(cells, "hero_in") + cells["hero_stack"])
        if is_number(cells.get("hero_stack"))
        else wager
    )


def faces_more_than(pots: float, cells: Cells) -> bool:
    """Whether what hero must call is more than so many times the pot that villain bet into."""
    own = amount(cells, "hero_in")
    return is_number(cells.get("pot")) and exceeds(wager_faced(cells), own + pots * (cells["pot"] + 2 * own))
