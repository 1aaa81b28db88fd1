"""What a hand with cards has besides a spot's inputs.

This table gives each its flag, its recipe key, its column on Hands and in a list, its cell on Range, and its
place in a kept hand's stamp. The first three are its name.
"""

from dataclasses import dataclass
from typing import Literal

from foldequity.core.inputs import OWN_CHIPS


@dataclass(frozen=True)
class HandField:
    kind: Literal["cards", "range", "line", "seated"]
    heading: str
    cell: str  # its defined name on the Range tab
    stamp: Literal["always", "if given", "with the chips"]
    value: str  # what its flag takes
    help: str
    also: str = ""  # other headings that hand lists give it, parted by commas


HAND_FIELDS = {
    "hero": HandField(
        "cards",
        "Your cards",
        "hero_cards",
        "always",
        "CARDS",
        "Your hand, such as AhKh, or K9o preflop. Folds and equity then come from the ranges.",
        "cards, hole cards, my cards, hero cards, my hand, hero hand, your hand, holding",
    ),
    "board": HandField(
        "cards",
        "Board",
        "board_cards",
        "always",
        "CARDS",
        "The flop, turn or river. Default: preflop.",
        "board cards, community cards, community, runout",
    ),
    "range": HandField(
        "range",
        "Villain holds",
        "range_text",
        "always",
        "RANGE",
        "Villain's range: a seat's (BTN open), any hands, or @FILE. Default: every hand.",
        "villain range, villain's range, opponent range",
    ),
    "calls": HandField(
        "range",
        "Hands that call",
        "call_text",
        "always",
        "RANGE",
        "The hands or strengths that call (top pair+, QQ), typical, or @FILE. Default: the whole range.",
        "calls with, call range, calling range, villain calls, villain calls with",
    ),
    "flop_calls": HandField(
        "line",
        "Got past the flop",
        "flop_action",
        "always",
        "STRENGTHS",
        "On the turn or river, what villain did on the flop: checked, called 50% pot, bet 75% pot, raised. "
        "Or the strengths that got past it. Default: checked if the calls are typical, and else all.",
    ),
    "turn_calls": HandField(
        "line",
        "Got past the turn",
        "turn_action",
        "always",
        "STRENGTHS",
        "On the river: the same, for the turn.",
    ),
    "bets_with": HandField(
        "line",
        "Villain bets with",
        "bets_with_text",
        "if given",
        "STRENGTHS",
        "The strengths with which villain has bet or raised, or typical.",
        "he bets with, raises with, betting range",
    ),
    "in_position": HandField(
        "seated",
        "In position?",
        "in_position",
        "with the chips",
        "yes|no",
        "Whether you act last. With it, betting still to come is estimated.",
    ),
    "raiser": HandField(
        "seated",
        "Preflop raiser",
        "raiser",
        "with the chips",
        "you|villain|nobody",
        "Who made the last raise before the flop. Default: by the name of villain's seat, or else nobody.",
        "raised preflop, pre-flop raiser, pfr, who raised",
    ),
    "hero_stack": HandField(
        "seated",
        "Your stack",
        "range_hero_stack",
        "with the chips",
        "CHIPS",
        "Your chips behind. Default: you cover villain.",
        "my stack, hero's stack",
    ),
}


def _of_kind(*kinds: str) -> tuple[str, ...]:
    return tuple(name for name, field in HAND_FIELDS.items() if field.kind in kinds)


CARDS, READ, SEATED = _of_kind("cards"), _of_kind("range", "line"), _of_kind("seated")
LINE = _of_kind("line")  # all that narrows villain's range
EARLIER = LINE[:2]  # what got past each street
# The yellow cell on the Range tab of each of these, and of each amount.
RANGE_CELLS = {name: field.cell for name, field in HAND_FIELDS.items()}
RANGE_CELLS |= {name: f"range_typed_{name}" for name in OWN_CHIPS}
CHIP_CELLS = {name: RANGE_CELLS[name] for name in (*OWN_CHIPS, *SEATED)}  # those that are no cards or read
