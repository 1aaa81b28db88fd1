"""What villain did on an earlier street, in words: "called 50% pot", "bet", "raised" or "checked back"."""

from foldequity.pool.going_on import CALLED, VERBS
from foldequity.text.bets import bet_words, size_of

ACTIONS = (*(f"{CALLED} {size}% pot" for size in (33, 50, 75, 100, 150)), *VERBS[1:])  # for a drop-down


def action_words(text: str) -> str:
    """An action's text as a sheet's TRIM and LOWER leave it."""
    return " ".join(filter(None, text.lower().split(" ")))


def verb_of(text: str) -> str | None:
    """What the text says that villain did; None for any other text, which may name strengths."""
    words = action_words(text)
    return CALLED if words.startswith(CALLED) else words if words in VERBS else None


def called_words(text: str) -> str:
    return action_words(text).removeprefix(CALLED) if verb_of(text) == CALLED else ""


def size_called(text: str) -> float | None:
    """The bet that the text says villain called, in pots.

    >>> size_called("Called 1/2 pot")
    0.5
    """
    return size_of(bet_words(called_words(text)))
