"""A played hand in one line, with no screen name and none of villain's cards."""

from itertools import groupby
from operator import attrgetter

from foldequity.equity.cards import Rules, read_cards, with_symbols
from foldequity.histories.hand import Action, PlayedHand
from foldequity.histories.replay import Decision

_TOLD = ("fold", "check", "call", "bet", "raise")
_DEALT = {"preflop": slice(0), "flop": slice(6), "turn": slice(6, 8), "river": slice(8, 10)}


def unit_of(hand: PlayedHand) -> int:
    """The big blind, or in Short Deck the ante. A later blind is a straddle, or a player who posts."""
    blinds, antes = (
        [move.amount for move in hand.actions if move.verb == verb] for verb in ("blind", "dead")
    )
    own = antes if hand.game == "short-deck" else blinds[: 1 + hand.has_small_blind]
    return max(own, default=0) or max(move.amount for move in hand.actions if move.street == "preflop")


def story_of(hand: PlayedHand, seats: dict[str, str], made: Decision, to_come: int) -> str:
    """Up to a decision, which is the first of the player's last `to_come` actions."""
    actions = [action for action in hand.actions if action.verb in _TOLD]
    end = [place for place, action in enumerate(actions) if action.player == made.hero][-to_come]
    names, unit = seats | {made.hero: "you", made.villain: "he"}, unit_of(hand)

    def told(action: Action) -> str:
        verb = action.verb + "s" * (action.player != made.hero)
        size = f"{' to' * (action.verb == 'raise')} {round(action.amount / unit, 2):g}"
        return f"{names.get(action.player, 'another')} {verb}{size * (action.verb in ('bet', 'raise'))}"

    streets = {street: list(moves) for street, moves in groupby(actions[:end], attrgetter("street"))}
    words = (
        [f"{seats[made.hero]} v {seats[made.villain]}"] if {made.hero, made.villain} <= seats.keys() else []
    )
    for street in dict.fromkeys((*streets, made.street)):
        moves = (move for move in streets.get(street, ()) if (move.verb, street) != ("fold", "preflop"))
        cards = with_symbols(read_cards(hand.board[_DEALT[street]], Rules())).replace(" ", "")
        words.append(": ".join(filter(None, (cards or "Preflop", ", ".join(map(told, moves))))))
    return f"{'. '.join(words)}."
