"""The lines before the flop that have a range by name, and how those ranges are measured."""

from collections import Counter
from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_named
from foldequity.histories.hand import PlayedHand
from foldequity.histories.preflop import SEATS, Turn, seats_of, turns_of

_EARLY, _LATE, _OPENERS = SEATS[:2], SEATS[2:4], SEATS[:5]
_BEHIND = SEATS[1:4]  # the seats that have position on any opener


class Step(NamedTuple):
    """One decision of a line. Seats with too few hands of their own are counted together."""

    seats: tuple[str, ...]
    raises: int  # so far
    verb: str
    openers: tuple[str, ...] = SEATS

    def is_faced(self, seat: str, turn: Turn) -> bool:
        """Nobody has called, and a second raise is met by the player who made the first."""
        if seat not in self.seats or len(turn.raisers) != self.raises or turn.callers:
            return False
        return not self.raises or (
            turn.raisers[0] in self.openers and (turn.raisers[0] == seat) == (self.raises == 2)
        )


def _with_its_like(seat: str) -> tuple[str, ...]:
    return next((group for group in (_EARLY, _LATE) if seat in group), (seat,))


LINES: dict[str, tuple[Step, ...]] = {
    **{f"{seat} open": (Step((seat,), 0, "raise"),) for seat in _OPENERS},
    **{f"BB call v {seat}": (Step(("BB",), 1, "call", _with_its_like(seat)),) for seat in _OPENERS},
    "cold call": (Step(_BEHIND, 1, "call"),),
    "SB call": (Step(("SB",), 1, "call"),),
    "3-bet": (Step(_BEHIND, 1, "raise"),),
    **{f"{seat} 3-bet": (Step((seat,), 1, "raise"),) for seat in SEATS[4:]},
    **{
        f"{seat} call v 3-bet": (
            Step((seat,), 0, "raise"),
            Step(_EARLY if seat in _EARLY else SEATS[2:5], 2, "call"),
        )
        for seat in _OPENERS
    },
    "4-bet": (Step(_OPENERS, 0, "raise"), Step(_OPENERS, 2, "raise")),
}


def measure_lines(hands: Iterable[PlayedHand]) -> dict[str, dict[str, float]]:
    """By line: how often each hand took it, to the nearest quarter. Every player's cards must be shown."""
    steps = {step for line in LINES.values() for step in line}
    faced, taken = Counter[tuple[Step, str | None]](), Counter[tuple[Step, str | None]]()
    for hand in hands:
        seats = seats_of(hand)
        if len(seats) == len(SEATS) and seats.keys() <= hand.cards.keys():
            for turn in turns_of(hand, seats):
                held = hand_named(hand.cards[turn.player], Rules())
                for step in (step for step in steps if step.is_faced(seats[turn.player], turn)):
                    faced[step, held] += 1
                    taken[step, held] += turn.verb == step.verb

    def weight(line: tuple[Step, ...], held: str) -> float:
        return round(4 * prod(taken[step, held] / max(1, faced[step, held]) for step in line)) / 4

    return {
        name: {held: weight(line, held) for held in hand_classes(Rules())} for name, line in LINES.items()
    }


def line_of(hand: PlayedHand, seats: dict[str, str], player: str) -> str | None:
    """The name of the range for what the player did before the flop, if it has one."""
    turns = [turn for turn in turns_of(hand, seats) if turn.player == player]
    fitting = [
        name
        for name, line in LINES.items()
        if len(line) == len(turns)
        and all(
            step.is_faced(seats[player], turn) and step.verb == turn.verb
            for step, turn in zip(line, turns, strict=True)
        )
    ]
    # Calls against two seats were measured together, and go by either name.
    return max(fitting, key=lambda name: name.endswith(turns[0].raisers[:1]), default=None)
