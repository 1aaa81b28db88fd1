"""Records the inputs of today's workbook, and the names and captions in sight, in its format's file.

python -m scripts.record_format

The words and problems at the top of that file are written by hand, and stay as they are.
"""

import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

MARK = "# Recorded from the workbook by scripts/record_format.py.\n"
JOINED = [("barrels", "range"), ("range", "hands")]  # the first has more names when the second is there too


def listed(key, texts):
    """A TOML list with one item a line, so that a new name changes one line."""
    lines = (f"  {json.dumps(text, ensure_ascii=False)},\n" for text in sorted(texts))
    return f"{key} = [\n{''.join(lines)}]\n" if texts else f"{key} = []\n"


def captions_of(tab):
    """The constants that have no name, by cell."""
    named = {cell for area in tab.names.values() for cell in area.cells()}
    return {
        cell: value
        for block in tab.constants
        for cell, value in zip(
            block.area.cells(), (value for row in block.rows for value in row), strict=True
        )
        if cell not in named and isinstance(value, str)
    }


def label_of(area, captions):
    left, above = captions.get((area.row, area.column - 1)), captions.get((area.row - 1, area.column))
    if not left and not above:  # in a table, under its heading
        above = next(
            filter(None, (captions.get((row, area.column)) for row in reversed(range(area.row)))), None
        )
    side, text = ("left", left) if left and (area.height == 1 or not above) else ("above", above)
    return f"{{ {side} = {json.dumps(text, ensure_ascii=False)} }}" if text else "{}"


def roles_of(document):
    """Each name's role: "formulas", "data", or an input's label."""
    roles = {}
    for tab in document.tabs:
        filled, captions = {fill.area for fill in tab.fills}, captions_of(tab)
        yellow = [area for area, style in tab.styles if not style.locked]
        for name, area in tab.names.items():
            is_input = any(other.holds(area) for other in yellow)
            if is_input and area not in filled:
                roles[name] = label_of(area, captions)
            elif not tab.is_data:
                roles[name] = "formulas" if area in filled else "data"
    return roles


def recorded(roles_by_tab, documents, format, short_deck_only, needs):
    text = "[recorded]\n"
    in_sight = (tab for document in documents for tab in document.tabs if not tab.is_data)
    captions = {text for tab in in_sight for text in captions_of(tab).values()}
    captions = {text for text in captions if not re.fullmatch("|".join(format.caption_patterns), text)}
    text += listed("captions", captions)
    text += listed("short_deck_only", short_deck_only)
    text += "[recorded.needs]\n" + "".join(listed(tab, names) for tab, names in needs.items())
    for tab, roles in roles_by_tab.items():
        text += f"\n[tabs.{tab}]\n"
        for kind in ("formulas", "data"):
            text += listed(kind, [name for name, role in roles.items() if role == kind])
        text += f"[tabs.{tab}.inputs]\n"
        text += "".join(f"{name} = {role}\n" for name, role in roles.items() if role.startswith("{"))
    return text


def record():
    """The text that today's format file should have."""
    from foldequity.formats import TODAY, path_of
    from foldequity.recipe.compose import compose
    from foldequity.recipe.source import Source
    from foldequity.recipe.tabs import ALWAYS, TABS
    from foldequity.tabs.workbook import document_of
    from foldequity.text.given import Given

    @cache
    def document(tabs, game="short-deck"):
        flags = {name: Given(value, name) for name, value in {"tabs": tabs, "game": game}.items()}
        return document_of(compose(Source(), flags, print))

    def session():
        """Hands has other captions once it lists a decision from a hand history."""
        recipe = compose(Source(), {}, print)
        labels = ["2025-08-10 #1 flop", *recipe.cells["hands_label"][1:]]
        return document_of(replace(recipe, cells={**recipe.cells, "hands_label": labels}))

    base = roles_of(document("calculator"))
    roles_by_tab = {"calculator": base} | {
        tab: {name: role for name, role in roles_of(document(tab)).items() if name not in base}
        for tab in TABS
        if tab not in ALWAYS
    }
    needs = {}
    for tab, other in JOINED:
        alone = {*base, *roles_by_tab[tab], *roles_by_tab[other]}
        extra = {
            name: role for name, role in roles_of(document(f"{tab},{other}")).items() if name not in alone
        }
        roles_by_tab[tab] |= extra
        needs[other] = list(extra)
    documents = [document(tabs, game) for game in ("holdem", "short-deck") for tabs in ("all", "reference")]
    documents.append(session())
    short_deck_only = roles_of(document("all")).keys() - roles_of(document("all", "holdem")).keys()
    path = path_of(TODAY.number)
    head = path.read_text(encoding="utf-8").partition(MARK)[0]
    return path, head + MARK + recorded(roles_by_tab, documents, TODAY, short_deck_only, needs)


if __name__ == "__main__":
    file, content = record()
    Path(file).write_text(content, encoding="utf-8")
