"""Who sat where, and what each player faced and did before the flop."""

from collections.abc import Iterator
from typing import NamedTuple

from foldequity.histories.hand import PlayedHand

SEATS = ("UTG", "HJ", "CO", "BTN", "SB", "BB")  # in the order in which they act
EARLY = "EP"  # any seat before those, at a larger table


class Turn(NamedTuple):
    player: str
    verb: str
    raisers: tuple[str, ...]  # the seats that have raised so far
    callers: int  # of the last raise; before any, the limpers


def seats_of(hand: PlayedHand) -> dict[str, str]:
    """By player. Empty unless three or more were dealt in, and just the two blinds were posted."""
    blinds = [action.player for action in hand.actions if action.verb == "blind"]
    acting = (action.player for action in hand.actions if action.verb != "dead")
    others = [player for player in dict.fromkeys(acting) if player not in blinds]
    if not hand.has_small_blind or len(set(blinds)) != 2 or len(blinds) != 2 or not others:
        return {}
    players = (*others, *blinds)
    return dict(zip(players, (*[EARLY] * len(players), *SEATS)[-len(players) :], strict=True))


def turns_of(hand: PlayedHand, seats: dict[str, str]) -> Iterator[Turn]:
    raisers, callers = tuple[str, ...](), 0
    for street, player, verb, _ in hand.actions:
        if street == "preflop" and verb in ("fold", "check", "call", "raise"):
            yield Turn(player, verb, raisers, callers)
            if verb == "raise":
                raisers, callers = (*raisers, seats[player]), 0
            callers += verb == "call"
