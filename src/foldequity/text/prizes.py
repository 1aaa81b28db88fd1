"""Lists of prizes, as lobbies and players write them."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Any

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.text.given import Given
from foldequity.text.numbers import read_amount

MOST_PRIZES = 10_000

_PLACE = re.compile(r"(?i)\b[0-9]+(st|nd|rd|th)\b( place)?(\s*[:=]|\s*[–-]\s|[–-])?")
_GROUPED = re.compile(r"[$€£]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?[^0-9,]*")
# A dash between two amounts parts them. With a space only before it, it is a minus sign.
_DASH = re.compile(r"(?<=[0-9%$€£km])[–-]|\s[–-]\s")


def read_prizes(value: Any) -> list[Fraction]:
    """A list, or text such as "500, 300, 200", "50-30-20", "$10,955 $9,485" or "1st 50% 2nd 35%"."""
    prizes = value if isinstance(value, list) else split_amounts(_PLACE.sub(" ", str(value)), "prize")
    if len(prizes) > MOST_PRIZES:
        raise InputError(f"{len(prizes):,} prizes are too many. Give those of the players who are left.")
    return [read_amount(prize.removesuffix("%") if isinstance(prize, str) else prize) for prize in prizes]


def prizes_from_zero(given: Given, warn: Warn) -> list[Fraction]:
    """The prizes, raised so that none is below 0.

    A last prize below 0 is what each place left loses. Adding it to all changes no decision.
    """
    prizes = given.read(read_prizes)
    if not prizes or prizes[-1] >= 0 or prizes != sorted(prizes, reverse=True):
        return prizes
    loss = f"{float(-prizes[-1]):g}"
    warn(
        f"{given.where}: the last prize is a loss of {loss}, for that place and any below it. So {loss} is "
        "added to every place. That changes no decision, but the prize money shown includes it."
    )
    return [prize - prizes[-1] for prize in prizes]


def split_amounts(text: str, kind: str) -> list[str]:
    """The amounts in a list, each as text. `kind` is what one of them is called."""
    text = re.sub(r"(?i)(?<=[0-9]) (?=(bbs?|antes?|chips?)\b)", "", _DASH.sub(" ", text))
    pieces = re.split(r",?[\s;/|]+|,(?=[$€£])|(?<=[%a-zA-Z]),|,$", text)
    words = [word for word in pieces if word.strip("$€£%")]
    amounts = []
    for word in words:
        parts = word.split(",")
        if len(parts) == 1:
            amounts.append(word)
        elif len(words) > 1 and _GROUPED.fullmatch(word) and not _falls(parts):
            amounts.append(word.replace(",", ""))
        elif re.search(
            r",[0-9]{3}\b|,[0-9]\b" if len(words) > 1 else r"[0-9],0[0-9]{2}\b|\b[0-9],[0-9]{3}\b", word
        ):
            raise InputError(
                f"{quoted(word)} could be one {kind} or two. Put a space after each, and no comma inside one."
            )
        else:
            amounts += filter(None, parts)
    return amounts


def _falls(parts: list[str]) -> bool:
    """Whether they could be amounts of their own, as in 500,300."""
    plain = all(re.fullmatch("[1-9][0-9]*", part) for part in parts)
    return plain and all(int(earlier) >= int(later) for earlier, later in pairwise(parts))
