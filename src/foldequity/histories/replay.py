"""Playing a hand through: what each player faced, and whether the chips come to the stated pot."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from foldequity.core.lines import NOBODY, VILLAIN, YOU
from foldequity.histories.hand import WRONG_POT, Action, PlayedHand, Unsound

_WHOLE_BOARD = 10  # characters
_UNKNOWN_STACK = 10**30  # of a player with no seat line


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
    in_position: bool
    aggressor: str  # YOU if it is hero, VILLAIN or NOBODY


def replay(hand: PlayedHand) -> list[Decision]:
    """Plays a hand's actions through, chip by chip.

    Raises Unsound if the actions cannot all have happened, or do not come to the pot.
    """
    table = _Table(hand)
    for street, actions in groupby(hand.actions, attrgetter("street")):
        if street != "preflop" and not table.playing <= hand.stacks.keys():
            raise Unsound(WRONG_POT)  # a bet's size needs both stacks
        for action in actions:
            table.act(action)
        table.end_street()
    is_over = len(table.playing) == 1 or (table.playing and len(hand.board) == _WHOLE_BOARD)
    if not is_over or (table.pot != hand.pot and table.pot - table.unmatched() != hand.pot):
        raise Unsound(WRONG_POT)
    return table.decisions


class _Table:
    def __init__(self, hand: PlayedHand) -> None:
        self.pot = hand.added  # with this street's wagers
        # A seat may be sitting out, so the players are those who post or act.
        self.playing = set(map(attrgetter("player"), hand.actions))
        self.stacks = {**dict.fromkeys(self.playing, _UNKNOWN_STACK), **hand.stacks}
        # The chips that a cap keeps out of play.
        self.spare = (
            {name: max(0, stack - hand.cap) for name, stack in self.stacks.items()} if hand.cap else {}
        )
        self.wagers = dict.fromkeys(self.playing, 0)
        self.streets: list[dict[str, int]] = []  # the wagers of each that has ended
        self.decisions: list[Decision] = []
        self.order: list[str] = []  # in which the players act after the flop
        # Who made the last bet or raise on this street, and on the one before.
        self.bettor: str | None = None
        self.aggressor: str | None = None

    def act(self, action: Action) -> None:
        street, player, verb, amount = action
        if verb == "fold" and street == "preflop" and player in self.playing:  # as most actions are
            self.playing.remove(player)
            return
        wager = self.wagers[player]
        moved = amount - wager if verb in ("raise", "blind") else amount
        if verb == "returned" and amount <= wager:
            moved = -amount
        elif verb == "returned" or player not in self.playing or not 0 <= moved <= self.stacks[player]:
            raise Unsound(WRONG_POT)
        elif street != "preflop":  # before it, a short big blind must be called in full
            self._after_the_flop(action, moved)
        if verb in ("bet", "raise"):
            self.bettor = player
        self.pot += moved
        self.stacks[player] -= moved
        if verb == "fold":
            self.playing.remove(player)
        elif verb != "dead":
            self.wagers[player] = wager + moved

    def _after_the_flop(self, action: Action, moved: int) -> None:
        street, hero, verb, amount = action
        wager, most = self.wagers[hero], max(self.wagers.values())
        is_legal = (
            verb == "fold"
            or (verb == "check" and wager == most)
            or (verb == "call" and 0 < moved <= most - wager)
            or (verb == "bet" and most == 0 < amount)
            or (verb == "raise" and 0 < most < amount)
        )
        if not is_legal:
            raise Unsound(WRONG_POT)
        if hero not in self.order:
            self.order.append(hero)
        if len(self.playing) == 2:
            [villain] = self.playing - {hero}
            chips = (wager, self.wagers[villain], self._behind(hero), self._behind(villain))
            pot = self.pot - wager - self.wagers[villain]
            in_position = villain in self.order[: self.order.index(hero)]
            aggressor = YOU if self.aggressor == hero else VILLAIN if self.aggressor == villain else NOBODY
            self.decisions.append(
                Decision(street, hero, villain, verb, pot, *chips, wager + moved, in_position, aggressor)
            )

    def end_street(self) -> None:
        """Everyone left has matched the largest wager, or has no more."""
        if len(self.playing) > 1:
            most = max([self.wagers[player] for player in self.playing])
            for player in self.playing:
                if self.wagers[player] < most and self._behind(player) > 0:
                    raise Unsound(WRONG_POT)
        self.streets.append(self.wagers)
        self.wagers = dict.fromkeys(self.wagers, 0)
        self.aggressor, self.bettor = self.bettor, None

    def unmatched(self) -> int:
        """What nobody called. Some histories leave it out of the pot, with no line to say so."""
        largest = (sorted((0, *wagers.values()))[-2:] for wagers in self.streets)
        return sum(first - second for second, first in largest)

    def _behind(self, player: str) -> int:
        return max(0, self.stacks[player] - self.spare.get(player, 0))
