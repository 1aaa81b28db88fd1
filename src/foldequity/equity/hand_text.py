"""Starting hands in words: one as a player types it, and several as range text."""

import re
from collections.abc import Container
from itertools import groupby

from foldequity.equity.cards import RANKS, Rules, hand_classes

_PLAIN = str.maketrans({"\ufe0f": "", " ": "", **dict(zip("♣♦♥♠", "CDHS", strict=True))})


def plain_hand(text: str) -> str:
    return text.upper().translate(_PLAIN).replace("10", "T")


def hand_named(text: str, rules: Rules) -> str | None:
    """
    >>> [hand_named(text, Rules()) for text in ("Ah9d", "10♠ K♠", "7c7d", "9as", "AhAh", "AK")]
    ['A9o', 'KTs', '77', 'A9s', None, None]
    """
    plain = plain_hand(text)
    if cards := re.fullmatch(f"([{RANKS}])([CDHS])([{RANKS}])([CDHS])", plain):
        plain = cards[1] + cards[3] + ("S" if cards[2] == cards[4] else "" if cards[1] == cards[3] else "O")
    name = "".join(sorted(plain[:2], key=RANKS.find, reverse=True)) + plain[2:].lower()
    return name if name in hand_classes(rules) else None


def hand_lines(rules: Rules) -> list[list[str]]:
    """The hands that one entry of range text can span, each line from its best down."""
    ranks = [RANKS[rank] for rank in rules.ranks]
    unpaired = (
        [high + low + suits for low in ranks[n + 1 :]] for suits in "so" for n, high in enumerate(ranks)
    )
    return [[rank * 2 for rank in ranks], *filter(None, unpaired)]


def range_text(hands: Container[str], rules: Rules) -> str:
    """
    >>> range_text({"AA", "KK", "99", "A5s", "A4s", "KQo", "KJo"}, Rules())
    'KK+, 99, A5s-A4s, KJo+'
    """
    words = [
        run_text(list(run), line)
        for line in hand_lines(rules)
        for is_held, run in groupby(line, hands.__contains__)
        if is_held
    ]
    return ", ".join(words) or "none"


def run_text(run: list[str], line: list[str]) -> str:
    """One entry for hands that stand together in a line."""
    if len(run) == 1:
        return run[0]
    return f"{run[-1]}+" if run[0] == line[0] else f"{run[0]}-{run[-1]}"
