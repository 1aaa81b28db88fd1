"""Range text as other tools save it."""

import re

from foldequity.common.errors import InputError

MAX_LENGTH = 200_000  # characters; a weight for every combo takes 40,000

_SETTINGS = {
    "a PioSOLVER settings file": (r"^#Range[01]#", "#Range0# (out of position) or #Range1# (in position)"),
    "a TexasSolver settings file": (r"^set_range_(ip|oop)\b", "set_range_oop or set_range_ip"),
}
# A hand on one line, and its weight and EV on the next.
_MONKER = re.compile(r"(?m)^([2-9TJQKA]{2}[so]?) *\n([0-9.Ee-]+);[-0-9.Ee]+ *$")


def plain_range(text: str) -> str:
    """The text as a list of hands, or an InputError that says what to paste."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"The range has over {MAX_LENGTH:,} characters. Give one range, and nothing else.")
    for tool, (mark, lines) in _SETTINGS.items():
        if re.search(mark, text, re.MULTILINE):
            raise InputError(
                f"This is {tool}, which has a range for each player. "
                f"Paste only villain's: the hands after {lines}."
            )
    return _weights_last(text) if has_weights_first(text) else _MONKER.sub(r"\1:\2", text)


def has_weights_first(text: str) -> bool:
    """Whether each percent holds until the next, as in Power-Equilab's {100:QQ+,AKs,54:AQs}."""
    return bool(re.fullmatch(r"(?i)\s*\{ *[0-9.]+ *: *[2-9TJQKA][1-9TJQKAX][^{}]*\}\s*", text))


def _weights_last(text: str) -> str:
    weight, hands = "", []
    for entry in re.findall(r"[^\s,;{}]+", re.sub(r" ?([:-]) ?| (?=\+)", r"\1", " ".join(text.split()))):
        weight, _, hand = entry.partition(":") if ":" in entry else (weight, "", entry)
        hands.append(f"{hand}:{weight.removesuffix('%')}%")
    return ",".join(hands)
