"""How each input of a spot is labelled, explained and validated."""

from dataclasses import dataclass

from foldequity.core.draws import GAMES, STREETS
from foldequity.core.problems import MAX_AMOUNT, MAX_RAKE
from foldequity.document import theme
from foldequity.document.model import Validation
from foldequity.recipe.axes import MAX_SIZE

AMOUNT = Validation("Type a number of chips, 0 or more, without a unit.", high=MAX_AMOUNT)
SHARE = Validation("Type a share from 0% to 100%, such as 35%.")
SIZE = Validation("Type a multiple of the pot, such as 0.75 or 2.", high=MAX_SIZE)
OUTS = Validation("Type a whole number of outs.", high=52, whole=True)
WEIGHT = Validation("Type a weight from 0 to 1, such as 1 or 0.5. Blank is 0.")


def one_of(choices: tuple[str, ...]) -> Validation:
    return Validation(f"Choose {' or '.join(choices)}.", choices=choices)


@dataclass(frozen=True)
class Input:
    label: str
    help: str
    validation: Validation
    number_format: str = theme.GENERAL

    @property
    def style(self) -> theme.Style:
        return theme.INPUT.showing(self.number_format)


INPUTS = {
    "pot": Input("Pot", "Before this street's bets. Count antes and dead money.", AMOUNT),
    "villain_in": Input(
        "Villain's wager", "Villain's bet, raise or blind on this street. 0 if none.", AMOUNT
    ),
    "hero_in": Input("Your wager so far", "Your own bet or blind on this street. 0 if none.", AMOUNT),
    "bet": Input("Your bet", "Your total on this street after acting: “raise to”.", AMOUNT),
    "folds": Input(
        "Villain folds", "How often you expect a fold. Blank: thresholds only.", SHARE, theme.PERCENT
    ),
    "equity": Input(
        "Equity when called", "Against the hands that call. Blank: use the outs below.", SHARE, theme.PERCENT
    ),
    "outs": Input("Outs", "Cards that make you the winner. Used if equity is blank.", OUTS),
    "street": Input("Street", "For outs. On the flop, a called bet counts as all-in.", one_of(STREETS)),
    "game": Input("Game", "For outs: holdem (52 cards) or short-deck (36).", one_of(GAMES)),
    "villain_stack": Input(
        "Villain's stack", "Chips behind, after the wager above. Blank: covers you.", AMOUNT
    ),
    "passive_equity": Input(
        "Passive equity", "Your equity if you check or call, where that differs.", SHARE, theme.PERCENT
    ),
    "rake": Input(
        "Rake",
        "Share of the matched pot, up to 25%.",
        Validation("Type a rake from 0% to 25%.", high=MAX_RAKE),
        theme.PERCENT,
    ),
    "rake_cap": Input("Rake cap", "The most rake taken, in chips. Blank: no cap.", AMOUNT),
    "rake_on_fold": Input("Rake on a fold", "Choose no for “no flop, no drop”.", one_of(("yes", "no"))),
}
