"""The flags that several commands share. Each arrives as text, for `recipe` to read."""

import os
from collections.abc import Callable
from functools import wraps
from itertools import takewhile
from typing import Any

import click

from foldequity.common.errors import InputError, quoted
from foldequity.core.hand_fields import HAND_FIELDS
from foldequity.core.inputs import CHIPS, INPUTS, WAGERS, Input
from foldequity.recipe.tabs import TABS
from foldequity.text.given import Given, flag_of

Flags = dict[str, tuple[str | None, str]]  # the name of the value (None for a switch), and the help


def _flag(entry: Input) -> tuple[str, str]:
    value = {"amount": "CHIPS", "share": "SHARE", "count": "N"}.get(entry.kind) or "|".join(entry.choices)
    default = entry.blank or entry.default
    return value, f"{entry.label}. {entry.help}" + (f" Default: {default}." if default else "")


SPOT: Flags = {name: _flag(entry) for name, entry in INPUTS.items()}
GRID: Flags = {
    "sizes": ("LIST", "Jam sizes in pots: 1/3,pot,150%,2x or 25%:300%:25%."),
    "equities": ("LIST", "Equities when called: 10%,25% or 0:60:2.5."),
    "against": ("best|fold|passive", "Beat both of these; folding; or checking or calling. Default: fold."),
    "facing": ("SIZE", "Villain's bet as a share of the pot. Default: 0."),
    "title": ("TEXT", "A title of your own."),
}
RANGE: Flags = {
    **{name: (field.value, field.help) for name, field in HAND_FIELDS.items()},
    "trips_beat_straight": (None, "Short Deck, where trips rank above a straight."),
}
HERO_RANGE: Flags = {
    "hero_range": ("RANGE", "Your whole range, for Bluffs: a seat's (BTN open), any hands, or @FILE.")
}
BLUFFS: Flags = {
    **HERO_RANGE,
    **{name: flag for name, flag in RANGE.items() if name != "hero"},
    **{name: SPOT[name] for name in (*CHIPS, "game")},
    "board": ("CARDS", "The flop, turn or river."),
}
_STAKES: Flags = {
    "blinds": ("SMALL/BIG", "Such as 0.5/1 or 250/500. One alone is a button blind."),
    "ante": ("CHIPS", "What each player pays."),
    "bb_ante": ("CHIPS", "What the big blind pays for all."),
}
SHOVE: Flags = {
    "seat": ("NAME", "Yours, such as CO. The blinds and --stack then set the table."),
    "behind": ("N", "The same, as the number of players still to act."),
    "table": ("N", "With --seat: how many are dealt in. Default: 6, or more if the seat needs it."),
    "all_in": ("NAME", "With --seat, for a call: the seat that is all in."),
    "raiser": ("NAME", "With --seat, for a re-shove: the seat that has raised to --villain-in."),
    **_STAKES,
    "stack": ("CHIPS", "With --seat: everyone's, before blinds and antes."),
    "hero_stack": ("CHIPS", "With --seat: yours, if it differs."),
    **{name: SPOT[name] for name in (*WAGERS, "villain_stack", "game")},
    "range": ("RANGE", "Villain's range, or @FILE. With --all-in, the default is auto: a good player's."),
    "calls": ("RANGE", "The hands with which villain calls, @FILE, or auto for a good player's."),
    "bounty": ("AMOUNT", "Villain's bounty, in the unit of the results."),
    "hero_bounty": ("AMOUNT", "The bounty on you, which widens auto calls."),
    "call_keeps": ("SHARE", "How much of its equity a plain call of a raise wins. Default: 90%."),
    "payouts": ("LIST", "The prizes still to be won, first place first."),
    "bubble_factor": ("N", "Without prizes: the weight of a chip lost, against one gained."),
    "trips_beat_straight": RANGE["trips_beat_straight"],
}
SOLVE: Flags = {
    "stacks": ("LIST", "Before blinds and antes, the first to act first: 17,25,6,14."),
    "players": ("N", "For a push chart: how many, from 2 to 9."),
    "depths": ("LIST", "For a push chart: everyone's stack, in big blinds: 5,8,10,12,15."),
    **_STAKES,
    "blinds": (_STAKES["blinds"][0], f"{_STAKES['blinds'][1]} Default: 0.5/1."),
    **{name: SHOVE[name] for name in ("payouts", "game", "trips_beat_straight")},
}
SHORTEN: Flags = {
    "board": ("CARDS", "The board that the range is for. Solvers leave out the combos that it blocks."),
    "game": ("holdem|short-deck", "Default: holdem."),
}
PLAYER: Flags = {
    "player": ("NAME", "You, in histories that show everyone's cards. Default: who is dealt cards."),
    "kind": ("cash|tournament|play-money", "Which hands in the histories count. Default: the kind of most."),
}
DECISIONS: Flags = {"decisions": ("COUNT", "How many of your decisions go on the Hands tab. Default: 100.")}
WORKBOOK: Flags = {
    **SPOT,
    **GRID,
    "read": ("SHARE", "How often villain folds, to mark the grid's good cells; or typical. Default: 40%."),
    **RANGE,
    **HERO_RANGE,
    "hands": ("FILE", "A hand list (CSV, TSV or .xlsx) for the Hands tab."),
    "histories": (
        "PATH",
        "Fit the Folds tab to your hand histories: a file, folder or .zip. May be repeated.",
    ),
    **PLAYER,
    "shove": (None, "Add the preflop shove chart."),
    "tabs": ("LIST", f"The tabs to have: all, or some of {', '.join(TABS)}."),
}


# The flags whose values may have spaces.
_SPACED = (*HAND_FIELDS, "hero_range", "folds", "bet", "sizes", "equities", "title", "read", "tabs")
_SPACED += ("payouts", "stacks", "depths", "blinds")


class Command(click.Command):
    """Explains a value with spaces in it that has lost its quotes."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for place, flag in enumerate(args):
            rest = list(takewhile(_is_stray, args[place + 2 :]))
            if rest and flag in map(flag_of, _SPACED) and not ctx.resilient_parsing:
                value = " ".join((args[place + 1], *rest))
                raise InputError(f"{flag} takes one value, so put quotes around it: {flag} {quoted(value)}")
        return super().parse_args(ctx, args)


def _is_stray(word: str) -> bool:
    return not (word.startswith("-") or word.lower().endswith((".toml", ".xlsx")) or os.path.isfile(word))


def with_flags(flags: Flags) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Add the flags to a command, which gets those that were used as its first argument."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**values: Any) -> None:
            used = {name: value for name in flags if (value := values.pop(name)) not in (None, ())}
            command({name: Given(value, flag_of(name)) for name, value in used.items()}, **values)

        for name, (value_name, help) in reversed(flags.items()):
            flag = flag_of(name) if value_name else f"{flag_of(name)}/--no-{flag_of(name)[2:]}"
            many = name == "histories"
            click.option(flag, name, metavar=value_name, default=None, help=help, multiple=many)(run)
        return run

    return decorate
