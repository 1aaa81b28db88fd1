"""A hand as it was played. Amounts are whole hundredths of a chip, dollar or euro."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

# Why a hand is skipped.
CUT_OFF = "cut off"
CANCELLED = "cancelled"
OTHER_GAME = "another game"
OTHER_SITE = "another site"
UNREADABLE = "cannot be read"
WRONG_POT = "does not add up"
REPEATED = "read already"

CASH, TOURNAMENT, PLAY_MONEY = KINDS = ("cash", "tournament", "play-money")


class Unsound(Exception):
    """A hand cannot be used. Its argument is one of the reasons above."""


class Action(NamedTuple):
    """The verbs are fold, check, call, bet and raise; blind, dead (an ante or a missed blind) and returned.

    The amount of a raise or a blind is the player's whole wager on the street. Any other is what moved.
    """

    street: str
    player: str
    verb: str
    amount: int = 0


class PlayedHand(NamedTuple):
    site: str
    number: str
    day: date
    game: str
    kind: str  # one of KINDS
    stacks: Mapping[str, int]  # before any blind, in the order of the seats
    cards: Mapping[str, str]  # those that the history shows as dealt, such as "Kc8c"
    board: str  # the first, if the hand was run twice
    actions: Sequence[Action]
    pot: int  # as stated, before rake
    has_small_blind: bool
    added: int = 0  # to the pot by the site
    cap: int | None = None  # the most that a player may put in

    @property
    def dealt_to(self) -> str | None:
        """The player whose history this is. Nobody, if it shows several players' cards, or none."""
        return next(iter(self.cards)) if len(self.cards) == 1 else None
