"""From outs to equity."""

from fractions import Fraction
from math import comb, sqrt

GAMES = ("holdem", "short-deck")
STREETS = ("flop", "turn")  # on which outs can be counted
POSTFLOP = (*STREETS, "river")
EVERY_STREET = ("preflop", *POSTFLOP)
BOARD_CARDS = dict(zip(EVERY_STREET, (0, 3, 4, 5), strict=True))
STREET_OF = {cards: street for street, cards in BOARD_CARDS.items()}
UNSEEN = {
    ("holdem", "flop"): 47,
    ("holdem", "turn"): 46,
    ("short-deck", "flop"): 31,
    ("short-deck", "turn"): 30,
}
CARDS_TO_COME = {"flop": 2, "turn": 1}
# Outs in Hold'em and in Short Deck.
NAMED_DRAWS = {
    "Gutshot": (4, 4),
    "Open-ended": (8, 8),
    "Flush draw": (9, 5),
    "Flush + gutshot": (12, 8),
    "Flush + open-ended": (15, 11),
}


def draw_equity(outs: int, unseen: int, cards: int = 1) -> Fraction:
    """The chance that one of `outs` comes in the next `cards` of the `unseen` cards.

    >>> draw_equity(9, 46)
    Fraction(9, 46)
    """
    if not 0 <= outs <= unseen or not 1 <= cards <= unseen:
        raise ValueError(f"{outs} outs and {cards} cards to come do not fit {unseen} unseen cards.")
    return 1 - Fraction(comb(unseen - outs, cards), comb(unseen, cards))


def outs_worth(equity: float, unseen: int, cards: int) -> float:
    """The outs, not rounded, that hit this often in one or two cards.

    >>> round(outs_worth(float(draw_equity(9, 47, 2)), 47, 2), 9)
    9.0
    """
    if cards == 1:
        return equity * unseen
    return unseen - (1 + sqrt(1 + 4 * (1 - equity) * unseen * (unseen - 1))) / 2
