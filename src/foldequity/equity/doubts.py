"""Range text that can be read two ways. It is read one way, and the player is told which."""

import re

from foldequity.common.errors import quoted
from foldequity.equity.cards import Rules
from foldequity.equity.strength import JOINERS, strengths_named

_PAIR = r"([2-9])\1"
_WARNINGS = {
    "loose_percent": "{word} is read as the best {word} of all hands. For a weight, write {before}:{word}.",
    "decimal_comma": "{both} is read as the hand {before}, and the best {word} of all hands. "
    "For a decimal, use a point.",
    "weight_first": "{shown} is read as a hand, then its weight. "
    "If the weight comes first, as in Power-Equilab, keep the braces around the range.",
    "side_by_side": "{both} is read as two entries, so hands of either count. If so, put a comma between.",
    "every_hand": "{shown} is read as every hand. If it goes with the hand before it, remove it.",
}


def doubt_about(before: str, gap: str, word: str) -> str | None:
    """The kind of doubt about an entry, given the one before it and what stands between them."""
    is_percent = bool(re.fullmatch("[0-9.]+%", word))
    is_joined = gap == " " and before.lower() not in JOINERS and word.lower() != "or"
    has_strength = any(strengths_named(entry.partition(":")[0], Rules()) for entry in (before, word))
    doubts = {
        "loose_percent": is_joined and is_percent,
        "decimal_comma": gap == "," and is_percent and re.fullmatch(_PAIR, before),
        "weight_first": re.fullmatch(rf"{_PAIR}:([2-9])\2", word),
        "side_by_side": is_joined and has_strength,
        "every_hand": before and word.lower() in ("any", "all"),
    }
    return next((kind for kind, applies in doubts.items() if applies), None)


def warning_of(doubt: str, before: str, word: str) -> str:
    before, word = (text[:30].replace("_", " ") for text in (before, word))
    both = before + ("," if doubt == "decimal_comma" else " ") + word
    return _WARNINGS[doubt].format(
        before=quoted(before)[1:-1], word=word, both=quoted(both), shown=quoted(word)
    )
