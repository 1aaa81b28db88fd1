"""An earlier workbook's typed cells, fitted to the tabs and the deck of the new one."""

from foldequity.core.hand_fields import LINE
from foldequity.core.inputs import OTHER_SIZES
from foldequity.equity.cards import Rules, all_combos, cards_name, hand_classes
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.recipe.settings import Typed
from foldequity.recipe.source import Source
from foldequity.text.ranges import some_of

_ANY_LENGTH = ("grid", "map_", "hands_", "bluff_spots_")  # how the names of axes, hands and spots start


def carried(source: Source, fresh: Typed, tabs: frozenset[str], rules: Rules, left: list[str]) -> Typed:
    """The `fresh` cells, with the old values on the tabs that are kept. An input with none is blank."""
    kept = source.typed_tabs & tabs & TODAY.tabs.keys()
    names = {name for tab in kept for name in TODAY.tabs[tab].inputs}
    cells = {
        name: example for name, example in fresh.items() if name not in names or name.startswith(_ANY_LENGTH)
    }
    for name, values in _for_deck(source, rules, left).items():
        size = len(fresh.get(name, [None]))
        if name.startswith(_ANY_LENGTH):
            cells |= {name: values} if values else {}
        elif any(name in needed for tab, needed in TODAY.needs.items() if tab not in tabs):
            left += [f"{name}, which needs a tab that you left out"] if name in names and any(values) else []
        elif name in names and len(values) == size:
            cells[name] = values
        elif name in names:
            left.append(f"{name}, which has {len(values)} cells where it should have {size}")
    return cells


def _keys(name: str, rules: Rules) -> list[str]:
    """What each cell of an input is for, where that depends on the deck."""
    if name.endswith("_weights"):
        return list(hand_classes(rules))
    if name.endswith("_overrides"):
        return list(map(cards_name, all_combos(rules)))
    if name == "other_calls":
        return [f"{strength} {size}" for strength in strength_rows(rules.game) for size in range(OTHER_SIZES)]
    return list(strength_rows(rules.game)) if name in ("strength_calls", *LINE) else []


def _for_deck(source: Source, rules: Rules, left: list[str]) -> Typed:
    """The old cells, with each weight moved to the place that its hand, combo or strength now has."""
    cells = dict(source.cells)
    for name, values in source.cells.items():
        if (old := _keys(name, source.rules)) and len(old) == len(values):
            typed = {key: value for key, value in zip(old, values, strict=True) if value is not None}
            cells[name] = [typed.pop(key, None) for key in _keys(name, rules)]
            if typed:
                left.append(f"{name} for {some_of(list(typed))}, which are not in this deck")
    return cells
