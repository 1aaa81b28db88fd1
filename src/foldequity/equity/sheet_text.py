"""The part of range text that the workbook's formulas read. What it means is `notation`'s to say."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from foldequity.common.errors import InputError
from foldequity.equity.cards import ACE, RANKS, Rules
from foldequity.equity.doubts import doubt_about
from foldequity.equity.notation import (
    DASHED,
    LABEL,
    ROUNDED_UP,
    Entry,
    plain_hand,
    read_entries,
)
from foldequity.equity.seat_ranges import as_word, seat_names
from foldequity.equity.strength import (
    ANY_PAIR,
    JOINERS,
    SPELLINGS,
    STRAIGHT_DRAWS,
    joined_words,
    made_hands,
    with_plus,
)

MAX_ENTRIES = 200
PLAYER_ENTRIES = 40  # on the Shove tab, where one text in each column may have MAX_ENTRIES
EVERY_HAND = ("RANDOM", "ANY", "ALL", "*", "ANY_TWO")
# The sheet gives a code to all that text can name. These start each kind; see `tabs.kit.range_text`.
NOBODY, SEATS, STRENGTHS, COMBOS = 1400, 1500, 2000, 10100

# A combo's code is 100 × its high card + its low card, and cards of one suit are 4 apart. So along a span,
# codes step by the first of these if only the kicker changes, and by the second if both cards do.
KICKER_STEP, BOTH_STEP = 4, 404
NO_STRIDE = 999  # for an entry that is no combo: no code leaves this remainder

NO_HAND = ("NONE", *map(str.upper, JOINERS))
# What a note under the verdict questions, most urgent first. Each has its words in the format's file.
DOUBTS = (
    "loose_percent",
    "decimal_comma",
    "weight_first",
    "side_by_side",
    "every_hand",
    "connectors",
    "small_weight",
)

_PLAIN = str.maketrans({"\ufe0f": "", "&": ",", "/": ",", **dict(zip("♣♦♥♠–\u00a0", "cdhs- ", strict=True))})
_NUMBER = r"[0-9]{1,3}(?:\.[0-9]{0,20})?|\.[0-9]{1,20}"
_ENTRY = re.compile(rf"(?P<percent>{_NUMBER})%|(?P<hand>[^:]+)(?::(?P<weight>{_NUMBER})%?)?")
_RANK = f"[{RANKS}]"
_PAIR = rf"(?P<pair>{_RANK})(?P=pair)"
_HANDS = re.compile(
    rf"(?!{_PAIR}[SO]){_RANK}{{2}}(?P<suits>[SO]?)(\+|-{_RANK}{{2}}(?P=suits))?|{_RANK}X[SO+]?"
)
_COMBO = re.compile(f"({_RANK}[CDHS]){{2}}(-({_RANK}[CDHS]){{2}})?")


class SheetEntry(NamedTuple):
    shown: str  # as typed
    hand: str | None  # the part before any weight; None for a percent of hands
    digits: str  # of its weight or percent
    meaning: Entry | None  # None if the sheet does not read it
    doubt: str | None


@cache
def strength_words(game: str) -> list[str]:
    """The strengths that range text may name, as the sheet spells them."""
    names = [
        *SPELLINGS,
        *STRAIGHT_DRAWS,
        ANY_PAIR,
        f"{ANY_PAIR}+",
        *(f"{name}+" for name, meant in SPELLINGS.items() if meant in made_hands(Rules(game))),
    ]
    return [name.upper().replace(" ", "_") for name in names]


def plain(text: str) -> str:
    """The text on one line, with a comma for each line break, and without a label."""
    one_line = re.sub(" +", " ", re.sub("[\t\n\r]", ", ", text.translate(_PLAIN))).strip(" ")
    return LABEL.sub("", one_line).strip(" ")


def tidied(text: str) -> str:
    spaced = re.sub(" +", " ", re.sub("[{}]", " ", plain(text))).strip(" ").removesuffix(".")
    return re.sub(r" ?([:-]) ?| (?=[+%,;])", lambda match: match[1] or "", spaced)


def weights_come_first(text: str) -> bool:
    braced = re.fullmatch(r"\{[^{}]*\}.?", plain(text))
    return bool(braced and re.match(f"[0-9.]+:{_RANK}[{RANKS}X1]", tidied(text).upper()))


def sheet_entries(text: str, rules: Rules, *, whole_hands: bool = False) -> list[SheetEntry]:
    """Every entry, however many. With `whole_hands`, single combos and strengths are not read."""
    tidy, is_prefixed = tidied(text), weights_come_first(text)
    joined = joined_words(tidy)
    words = [
        (found[0].upper(), tidy[found.start() : found.end()]) for found in re.finditer("[^ ,;]+", joined)
    ]
    unsigned = (_ENTRY.fullmatch(word) for word, _ in words[:MAX_ENTRIES] if not word.endswith("%"))
    heaviest = max((float(parts["weight"]) for parts in unsigned if parts and parts["weight"]), default=0)
    in_percent = not is_prefixed and heaviest > ROUNDED_UP
    entries, held, seats = [], "", set(map(as_word, seat_names(rules.game)))
    # The sheet has room for one seat's range in a text.
    last_seat = max((n for n, (word, _) in enumerate(words) if seats & set(word.split(":"))), default=None)
    for place, ((before, _), (word, typed)) in enumerate(pairwise([("", ""), *words])):
        usual = word
        if is_prefixed:
            held, _, hand = word.partition(":") if ":" in word else (held, "", word)
            usual = f"{hand}:{held}%"
        parts = _ENTRY.fullmatch(usual)
        name = plain_hand(with_plus(parts["hand"])) if parts and parts["hand"] else None
        known = name is None or name in (*EVERY_HAND, *NO_HAND) or bool(_HANDS.fullmatch(name))
        known = known or (name in seats and place == last_seat)
        known = known or (
            not whole_hands and (bool(_COMBO.fullmatch(str(name))) or name in strength_words(rules.game))
        )
        decimal_comma = before.endswith(":0") and f":0,{word}" in tidy and re.fullmatch("[0-9.%]+", word)
        digits = (parts["percent"] or parts["weight"] or "1") if parts else ""
        bare = float(digits) if parts and parts["weight"] and not usual.endswith("%") else 0
        # With no heavier weight, nobody means 1.5% by 1.5, nor can mean 150%.
        in_doubt = decimal_comma or ROUNDED_UP < bare <= heaviest < 2
        is_dashed = is_prefixed and ":" in word and DASHED.match(usual)  # the sheet looks at an entry's start
        usual = f"{usual}%" if bare and in_percent else usual
        meaning = _meaning(usual, rules) if parts and known and not (in_doubt or is_dashed) else None
        # The sheet does not keep what stood between two entries, so it looks for them in the whole text.
        gap = next((mark for mark in " ," if before and before + mark + word in joined.upper()), ";")
        doubt = doubt_about(before, gap, word)
        doubt = None if is_prefixed and doubt == "weight_first" else doubt
        if not doubt and name and re.fullmatch(f"{_RANK}{{2}}[SO]?[+]", name):
            low, high = sorted(map(RANKS.index, name[:2]))
            doubt = "connectors" if high == low + 1 < ACE else None
        if not doubt and in_percent and 0 < bare < 2:
            doubt = "small_weight"
        entries.append(SheetEntry(typed, name, digits, meaning, doubt))
    return entries


@lru_cache(maxsize=1024)
def _meaning(word: str, rules: Rules) -> Entry | None:
    try:
        return read_entries(word, rules)[0]
    except InputError:
        return None
