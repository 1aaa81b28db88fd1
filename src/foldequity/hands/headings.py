"""The columns of a hand list: how the Hands tab heads them, and what else people call them."""

import re

from foldequity.core.hand_fields import HAND_FIELDS
from foldequity.core.inputs import INPUTS
from foldequity.text.given import squeezed

HEADINGS = {
    "label": "Hand",
    **{name: entry.label for name, entry in INPUTS.items()},
    **{name: field.heading for name, field in HAND_FIELDS.items()},
    "stamp": "Worked out",
    "guess": "Your guess",
    "guess_off": "Off by",
    "notes": "Notes",
    "ev": "EV of bet or call",
    "folds_needed": "Folds to profit",
    "folds_needed_vs_passive": "Folds to beat check or call",
    "status": "Best action, or what is wrong",
}
RESULT_COLUMNS = ("ev", "folds_needed", "folds_needed_vs_passive", "status", "guess_off")
# Only a list has these. They go into the board, as a column of your blind goes into your wager.
BOARD_PARTS = ("flop", "turn", "river")

_SYNONYMS = {
    **{name: entry.also for name, entry in INPUTS.items()},
    **{name: field.also for name, field in HAND_FIELDS.items()},
    "label": "name, title, spot, description, hand name",
    "ev": "ev of betting",
    "notes": "note, comment, comments, remarks, my notes",
    "flop": "flop cards",
    "turn": "turn card",
    "river": "river card",
    "blind": "my blind, your blind, hero blind, hero's blind, blind posted, posted blind",
}
_NAMES = {
    squeezed(spelling): name
    for name, heading in (HEADINGS | {name: name for name in (*BOARD_PARTS, "blind")}).items()
    for spelling in (name, heading, *filter(None, _SYNONYMS.get(name, "").split(", ")))
}


def column_of(heading: object) -> str | None:
    """The column that a heading means. Its unit is `unit_of`'s to find."""
    return _NAMES.get(squeezed(re.sub(r"\([^)]*\)|\[[^\]]*\]", "", str(heading))))


def unit_of(heading: object) -> str:
    """What a heading says in brackets, or by a sign, as in "Pot (bb)" and "Fold %"."""
    return " ".join(map("".join, re.findall(r"\(([^)]*)\)|\[([^\]]*)\]|([%$€£])", str(heading))))
