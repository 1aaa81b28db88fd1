"""The inputs of a spot. Flags, recipes, hand lists, cells, checks and scenarios all come from this table."""

from dataclasses import dataclass
from typing import Literal

from foldequity.core.draws import EVERY_STREET, GAMES
from foldequity.core.lines import AFTER_CHECKS, BARREL, BET, C_BET, LEAD

MAX_AMOUNT = 10**12
MAX_SIZE = 1_000  # pots
TYPICAL = "typical"  # as villain's folds: what real players do
TYPICAL_LINES = {  # the same, with the line that each stands for
    TYPICAL: BET,
    f"{TYPICAL} {C_BET}": BARREL,
    **{f"{TYPICAL} {line}": line for line in (BARREL, AFTER_CHECKS, LEAD)},
}
TYPICAL_JAM = "typical jam"  # as a grid's read: what they do against an all-in
OTHER_SIZES = 2  # that the Range tab sets beside the bet


@dataclass(frozen=True)
class Input:
    kind: Literal["amount", "share", "count", "choice"]
    about: Literal["chips", "odds", "draw"]
    label: str
    help: str
    blank: str = ""  # what leaving it out means, in words; empty if it is required or has a default
    default: float | str | None = None
    required: bool = False
    most: float = 1  # of a share
    choices: tuple[str, ...] = ()
    everyday: bool = True  # or else an adjustment
    also: str = ""  # other headings that hand lists give it, parted by commas


INPUTS = {
    "pot": Input(
        "amount",
        "chips",
        "Pot",
        "Before this street's bets. Count antes and dead money.",
        required=True,
        also="pot size, starting pot",
    ),
    "villain_in": Input(
        "amount",
        "chips",
        "Villain's wager",
        "Villain's bet, raise or blind on this street. 0 if none.",
        default=0,
        also="villain bet, villain's bet, villain wager, villain raise, opponent bet, facing bet",
    ),
    "hero_in": Input(
        "amount",
        "chips",
        "Your wager so far",
        "Your own bet or blind on this street. 0 if none.",
        default=0,
        also="hero wager, your wager, invested, hero invested",
    ),
    "bet": Input(
        "amount",
        "chips",
        "Your bet",
        "Your total on this street after acting: “raise to”.",
        required=True,  # unless villain is all in
        also="my bet, my wager, bet size, raise, raise to, jam, jam size, shove, shove size, all in",
    ),
    "folds": Input(
        "share",
        "odds",
        "Villain folds",
        "How often you expect a fold, or typical: alone, or with barrel, after checks or lead.",
        "thresholds only",
        also="fold, fold rate, fold frequency, fold freq, fold equity, fold pct, fold percent, villain fold",
    ),
    "equity": Input(
        "share",
        "odds",
        "Equity when called",
        "Against the hands that call.",
        "use the outs",
        also="eq, hero equity, equity called, equity if called",
    ),
    "outs": Input("count", "draw", "Outs", "Cards that make you the winner. Used if equity is blank."),
    "street": Input(
        "choice",
        "draw",
        "Street",
        "For outs, and for typical. On the flop, outs count as all in.",
        choices=EVERY_STREET,
    ),
    "game": Input(
        "choice",
        "draw",
        "Game",
        "holdem (52 cards) or short-deck (36).",
        default="holdem",
        choices=GAMES,
        also="variant",
    ),
    "villain_stack": Input(
        "amount",
        "chips",
        "Villain's stack",
        "Chips behind; 0 if villain is all in.",
        "covers you",
        everyday=False,
        also="villain behind, stack behind, opponent stack",
    ),
    "passive_equity": Input(
        "share",
        "odds",
        "Passive equity",
        "Your equity if you check or call, where that differs.",
        everyday=False,
        also="passive, passive eq",
    ),
    "rake": Input(
        "share", "chips", "Rake", "Share of the matched pot, up to 25%.", default=0, most=0.25, everyday=False
    ),
    "rake_cap": Input(
        "amount", "chips", "Rake cap", "The most rake taken, in chips.", "no cap", everyday=False, also="cap"
    ),
    "rake_on_fold": Input(
        "choice",
        "chips",
        "Rake on a fold",
        "Choose no for “no flop, no drop”.",
        default="yes",
        choices=("yes", "no"),
        everyday=False,
    ),
}

AMOUNTS = tuple(name for name, entry in INPUTS.items() if entry.kind == "amount")
SHARES = tuple(name for name, entry in INPUTS.items() if entry.kind == "share")
CHIPS = tuple(name for name, entry in INPUTS.items() if entry.about == "chips")
ODDS = tuple(name for name, entry in INPUTS.items() if entry.about == "odds")
WAGERS = tuple(name for name in CHIPS if INPUTS[name].everyday)  # the pot and the three wagers
OWN_CHIPS = (*WAGERS, "villain_stack")  # those that the Range and Shove tabs have cells of their own for
