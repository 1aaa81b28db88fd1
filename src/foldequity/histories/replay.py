"""Playing a hand through: what each player faced, and whether the chips come to the stated pot."""

from collections import Counter
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from foldequity.histories.hand import WRONG_POT, Action, PlayedHand, Unsound


class Decision(NamedTuple):
    """An action after the flop with two players left, and the chips before it, named as in a spot."""

    street: str
    hero: str  # who acts
    villain: str
    verb: str
    pot: int  # before this street's bets, and what players who have folded left
    hero_in: int
    villain_in: int
    hero_stack: int  # behind
    villain_stack: int
    wager: int  # hero's whole wager after it


def replay(hand: PlayedHand) -> list[Decision]:
    """Raises Unsound if the actions cannot all have happened, or do not come to the pot."""
    table = _Table(hand)
    for street, actions in groupby(hand.actions, attrgetter("street")):
        if street != "preflop" and not table.playing <= hand.stacks.keys():
            raise Unsound(WRONG_POT)  # a bet's size needs both stacks
        for action in actions:
            table.act(action)
        table.end_street()
    if table.pot != hand.pot or not table.playing:
        raise Unsound(WRONG_POT)
    return table.decisions


class _Table:
    def __init__(self, hand: PlayedHand) -> None:
        self.stacks, self.cap = hand.stacks, hand.cap
        self.pot = hand.added  # with this street's wagers
        # A seat may be sitting out, so the players are those who post or act.
        self.playing = {action.player for action in hand.actions}
        self.paid = dict.fromkeys(self.playing, 0)
        self.wagers = Counter[str]()
        self.decisions: list[Decision] = []

    def act(self, action: Action) -> None:
        street, player, verb, amount = action
        wager = self.wagers[player]
        moved = amount - wager if verb in ("raise", "blind") else -amount if verb == "returned" else amount
        if verb != "returned":
            self._check(action, moved)
        if street != "preflop" and len(self.playing) == 2 and verb != "returned":
            [villain] = self.playing - {player}
            theirs, stacks = self.wagers[villain], (self._behind(player), self._behind(villain))
            pot = self.pot - wager - theirs
            self.decisions.append(
                Decision(street, player, villain, verb, pot, wager, theirs, *stacks, wager + moved)
            )
        self.pot += moved
        self.paid[player] += moved
        if verb == "fold":
            self.playing.remove(player)
        elif verb != "dead":
            self.wagers[player] = wager + moved

    def _check(self, action: Action, moved: int) -> None:
        street, player, verb, amount = action
        has_the_chips = player not in self.stacks or self.paid[player] + moved <= self.stacks[player]
        is_legal = player in self.playing and moved >= 0 and has_the_chips
        if street != "preflop":  # before it, a short big blind must be called in full
            most = max(self.wagers.values(), default=0)
            is_legal &= {
                "fold": True,
                "check": self.wagers[player] == most,
                "call": 0 < moved <= most - self.wagers[player],
                "bet": most == 0 < amount,
                "raise": 0 < most < amount,
            }.get(verb, False)
        if not is_legal:
            raise Unsound(WRONG_POT)

    def end_street(self) -> None:
        """Everyone left has matched the largest wager, or has no more."""
        most = max((self.wagers[player] for player in self.playing), default=0)
        for player in self.playing:
            if self.wagers[player] < 0 or (self.wagers[player] < most and self._behind(player) > 0):
                raise Unsound(WRONG_POT)
        self.wagers.clear()

    def _behind(self, player: str) -> int:
        stack = self.stacks.get(player, 0)
        return max(0, min(stack, self.cap or stack) - self.paid[player])
