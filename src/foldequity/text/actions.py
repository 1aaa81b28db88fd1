"""What villain did on an earlier street, in words: "checked", "called 50% pot", "bet 75% pot" or "raised"."""

from foldequity.core.problems import tidied
from foldequity.pool.going_on import BET, CALLED, CHECKED, RAISED, Did
from foldequity.text.bets import bet_words, size_of

CHECKED_BACK = "checked back"  # the same as checked
# For a drop-down.
ACTIONS = (
    CHECKED,
    *(f"{CALLED} {size}% pot" for size in (33, 50, 75, 100, 150)),
    *(f"{BET} {size}% pot" for size in (33, 50, 75, 100)),
    BET,
    RAISED,
)


def did_of(text: str) -> Did | None:
    """What the text says that villain did; None for any other text, which may name strengths.

    >>> did_of("Called 1/2 pot")
    Did(verb='called', size=0.5)
    """
    words = tidied(text)
    if verb := next((verb for verb in (CALLED, BET) if words.startswith(verb)), None):
        return Did(verb, size_of(bet_words(words.removeprefix(verb))))
    return Did(CHECKED) if words in (CHECKED, CHECKED_BACK) else Did(RAISED) if words == RAISED else None


def lacks_size(text: str) -> bool:
    """Whether it is a call, or a bet with more words, whose size cannot be read."""
    did = did_of(text)
    return did is not None and did.verb in (CALLED, BET) and did.size is None and tidied(text) != BET
