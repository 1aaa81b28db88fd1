"""Whatever is typed, each parser gives a sound value or our own error."""

from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from foldequity import InputError
from foldequity.equity.cards import Rules, read_cards
from foldequity.recipe.axes import MAX_AXIS, read_equities, read_sizes
from foldequity.text.numbers import read_amount, read_count, read_share, read_size
from tests.support import read_range

RULES = Rules("short-deck")
ODD = [
    "",
    " ",
    "\n",
    "\0",
    "\u00a0",
    "\ud800",
    "²",
    "٣",
    "ß",
    "İ",
    "ſ",
    "💥",
    "9" * 400,
    "(" * 50,
    "nan",
    "inf",
]
NUMBERS = [*"0011259.,,:;/%-+ $kxe½'", "pot", "bb", "100", "000", "e99", "e-99", "0.5", "25"]
CARDS = [
    *"AKT962xXsohc+-:@,; []/()%*.♥",
    "10",
    "AK",
    "Ah",
    "Ks",
    "QQ",
    "0.5",
    "50",
    "[50]",
    "[/50]",
    "random",
]


def is_fraction(value):
    return isinstance(value, Fraction)


PARSERS = {
    "share": (read_share, NUMBERS, is_fraction),
    "amount": (read_amount, NUMBERS, is_fraction),
    "size": (read_size, NUMBERS, is_fraction),
    "count": (read_count, NUMBERS, is_fraction),
    "sizes": (read_sizes, NUMBERS, lambda axis: 0 < len(axis) <= MAX_AXIS and min(axis) > 0),
    "equities": (
        read_equities,
        NUMBERS,
        lambda axis: 0 < len(axis) <= MAX_AXIS and 0 <= min(axis) <= max(axis) <= 1,
    ),
    "cards": (lambda text: read_cards(text, RULES), CARDS, lambda cards: set(cards) <= set(RULES.deck)),
    "range": (
        lambda text: read_range(text, RULES),
        CARDS,
        lambda weights: all(
            0 < weight <= 1 and high > low in RULES.deck for (high, low), weight in weights.items()
        ),
    ),
}


@pytest.mark.parametrize("name", PARSERS)
def test_seeded_noise(name):
    parse, pieces, is_sound = PARSERS[name]
    random, read = Random(name), 0
    for _ in range(8000):
        text = "".join(
            random.choice(pieces if random.random() < 0.95 else ODD) for _ in range(random.randint(1, 7))
        )
        with suppress(InputError):
            assert is_sound(parse(text)), text
            read += 1
    assert read > 100, "the noise must reach the accepting paths too"


@pytest.mark.parametrize("name", PARSERS)
@pytest.mark.parametrize("piece", ["1", "1,", "1.", "(", "A", ":", "1 "])
def test_very_long_text_is_refused(name, piece):
    with pytest.raises(InputError):
        PARSERS[name][0](piece * 100_000 + "?")
