"""How a yellow cell is labelled, explained and validated."""

from dataclasses import dataclass, replace

from foldequity.core.draws import GAMES
from foldequity.core.inputs import INPUTS, MAX_AMOUNT, MAX_SIZE, Input
from foldequity.core.lines import AGGRESSORS
from foldequity.document import theme
from foldequity.document.model import Validation
from foldequity.tabs.kit.formula_text import DASH, guarded, phrase

AMOUNT = Validation("Type a number of chips, 0 or more, without a unit.", high=MAX_AMOUNT)
SHARE = Validation("Type a share from 0% to 100%, such as 35%.")
FOLDS = Validation(
    "Type a share, such as 35%; or typical, typical barrel, typical after checks or typical lead.",
    is_hint=True,
)
SIZE = Validation("Type a multiple of the pot, such as 0.75 or 2.", high=MAX_SIZE)
OUTS = Validation("Type a whole number of outs.", high=52, whole=True)
WEIGHT = Validation("Type a weight from 0 to 1, such as 1 or 0.5. Blank is 0.")
BET = Validation("Type chips, a share of the pot such as 33% pot, or all in.", is_hint=True)
POSITION = Validation("Choose yes if you act last, or no.", choices=("yes", "no"))
RAISER = Validation("Choose who raised last before the flop.", choices=AGGRESSORS)


# For a tab that goes by the Calculator's game.
GAME_IN_WORDS = "IFERROR({},{})".format(
    guarded([f'game="{GAMES[0]}"'], phrase(GAMES[0]), guarded([f'game="{GAMES[1]}"'], phrase(GAMES[1]))), DASH
)


def one_of(choices: tuple[str, ...]) -> Validation:
    return Validation(f"Choose {' or '.join(choices)}.", choices=choices)


@dataclass(frozen=True)
class Field:
    label: str
    help: str
    validation: Validation
    number_format: str = theme.GENERAL

    @property
    def style(self) -> theme.Style:
        return theme.INPUT.showing(self.number_format)


def _field(entry: Input) -> Field:
    help = entry.help + (f" Blank: {entry.blank}." if entry.blank else "")
    if entry.kind == "share":
        capped = Validation(f"Type a share from 0% to {entry.most:.0%}.", high=entry.most)
        return Field(entry.label, help, SHARE if entry.most == 1 else capped, theme.PERCENT)
    return Field(
        entry.label, help, {"amount": AMOUNT, "count": OUTS}.get(entry.kind) or one_of(entry.choices)
    )


FIELDS = {name: _field(entry) for name, entry in INPUTS.items()}
FIELDS["bet"] = Field(INPUTS["bet"].label, "“Raise to”, in chips; or 33% pot, 2/3 pot, all in.", BET)
FIELDS["folds"] = replace(
    FIELDS["folds"], help="How often you expect a fold; or typical; or blank.", validation=FOLDS
)
FIELDS["outs"] = replace(FIELDS["outs"], help="If equity is blank. A flush draw has 9, or 5 in Short Deck.")
FIELDS["villain_stack"] = replace(
    FIELDS["villain_stack"], help="Or yours, if smaller. 0 if he is all in. Blank: deep."
)
SEATED_CHECKS = {"in_position": POSITION, "raiser": RAISER, "hero_stack": AMOUNT}
