"""Range text, as players paste it from their tools."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, islice
from typing import NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.equity.cards import ACE, RANKS, Combo, Rules, all_combos, card_of, hand_classes, plain_cards
from foldequity.equity.doubts import doubt_about, warning_of
from foldequity.equity.exports import plain_range
from foldequity.equity.seat_ranges import seat_named, seat_ranges
from foldequity.equity.strength import JOINERS, NOT_STRENGTHS, joined_words, strengths_named, with_plus

Weights = dict[Combo, float]

_NUMBER = r"(?:[0-9]{1,3}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:e-[0-9]{1,2})?"
_TOKEN = re.compile(
    rf"\[(?P<open>{_NUMBER})%?\]|(?P<close>\[/(?:{_NUMBER}%?)?\]|\))|(?P<group>{_NUMBER}%?)\("
    r"|(?P<hand>[^\s,;\[\]()]+)|(?P<stray>[^\s,;])",
    re.IGNORECASE,
)
_WEIGHTED = re.compile(rf"(?P<hand>[^:@]+)(?:(?P<sign>[:@])(?P<weight>{_NUMBER}%?))?", re.IGNORECASE)
_PUNCTUATION = str.maketrans('–"“”{}&', "-     ,")
_RANK = f"[{RANKS}]"
_CLASS = re.compile(f"({_RANK})({_RANK})([SO]?)")
_TOP = re.compile(rf"(?:({_NUMBER})%?-)?({_NUMBER})%")
MOST_ENTRIES = 5_000
LABEL = re.compile(r"^ *[0-9.]+ ?% ?:(?![0-9.])")  # as in 8.3%: JJ+, AQs+
DASHED = re.compile(f"(10|{_RANK})[CDHS]?-[1{RANKS}]")  # starts A-K or Jc-9c, where the dash makes no span
POCKET_PAIRS = ("POCKET_PAIRS", "POCKET_PAIR")  # each is 22+
ROUNDED_UP = 1.01  # a weight this little over 1 is an export's rounding, and not a percent
# A list with its size, before or after it: 4.2%(99+, AQs+, AKo).
_SIZED = (rf"(?P<size>{_NUMBER}) ?% ?\((?P<hands>[^()]+)\)", rf"(?P<hands>[^()]+)\((?P<size>{_NUMBER}) ?%\)")


class Unreadable(InputError):
    """Text that is no entry of a range. What to write in its place depends on where it stands."""

    def __init__(self, written: str) -> None:
        super().__init__(f"Cannot read {quoted(written.replace('_', ' '))}.")


class Entry(NamedTuple):
    written: str  # without its weight
    weight: float
    combos: list[Combo]
    strengths: tuple[str, ...] = ()

    @property
    def seat(self) -> str | None:
        """The name of the range that it stands for, in which each hand has a weight of its own."""
        return seat_named(self.written)

    @property
    def by_combo(self) -> bool:
        """Whether it names combos by their suits, and not whole hands."""
        return bool(re.match(f"({_RANK}[CDHS]){{2}}", self.written.upper().replace("10", "T")))


class Named(NamedTuple):
    """What range text names. The last weight given wins, and those of 0 are left out."""

    weights: Weights  # before card removal
    shares: dict[str, float]  # by strength
    # Only in a text with strengths: the number of the last entry to name each combo, each strength, a seat.
    last_entry: Mapping[Combo | str, int] = {}
    seat_entry: int = 0
    seat: str | None = None  # the last that it names

    @classmethod
    def by(cls, entries: Iterable[Entry]) -> "Named":
        weights: Weights = {}
        shares: dict[str, float] = {}
        last_entry: dict[Combo | str, int] = {}
        listed, seat_entry = list(entries), 0
        has_strengths = any(entry.strengths for entry in listed)
        for number, entry in enumerate(listed, 1):
            if entry.seat:
                weights |= {combo: entry.weight * share for combo, share in seat_weights(entry.seat).items()}
                seat_entry = number
            else:
                weights |= dict.fromkeys(entry.combos, entry.weight)
            shares |= dict.fromkeys(entry.strengths, entry.weight)
            if has_strengths:
                last_entry |= dict.fromkeys([*entry.combos, *entry.strengths], number)
        return cls(
            {combo: weight for combo, weight in weights.items() if weight},
            {name: share for name, share in shares.items() if share},
            last_entry,
            seat_entry,
            listed[seat_entry - 1].seat if seat_entry else None,
        )

    def weight_of(self, combo: Combo, strengths: Iterable[str], whole: float = 1) -> float:
        """The weight that the text gives a combo with these strengths, of which there is `whole` to take.

        A strength that is named after the combo wins, and of several the highest does. After a seat,
        it is a share of the weight that the combo has so far, and so adds no hand to that seat's range.
        """
        by_hand, entry = min(whole, self.weights.get(combo, 0.0)), self.last_entry.get(combo, 0)
        later = [name for name in strengths if self.last_entry.get(name, 0) > entry]
        if not later:
            return by_hand
        follows_seat = 0 < self.seat_entry < max(self.last_entry[name] for name in later)
        return max(self.shares.get(name, 0.0) for name in later) * (by_hand if follows_seat else whole)


def read_entries(text: str, rules: Rules, warn: Warn = lambda _: None) -> list[Entry]:
    text = LABEL.sub("", plain_range(text))
    for sized in filter(None, (re.fullmatch(form, text.strip()) for form in _SIZED)):
        listed = Named.by(read_entries(sized["hands"], rules)).weights
        if _is_size_of(float(sized["size"]), sum(listed.values()), rules):
            return read_entries(sized["hands"], rules, warn)
        if sized.start("size") == 0 and re.search("[ ,;]", sized["hands"].strip()):
            warn(
                f"{sized['size']}% is read as the weight of the hands in brackets, as it is not their size. "
                "If it only labels them, remove it and the brackets."
            )
    hands = list(islice(_weighted_hands(text, warn), MOST_ENTRIES + 1))
    if len(hands) > MOST_ENTRIES:
        raise InputError(f"The range has over {MOST_ENTRIES:,} entries. Give each hand once.")
    combos = {
        hand: [] if strengths_named(hand, rules) else _combos(hand, rules, warn) for hand in dict(hands)
    }
    entries = [Entry(hand, weight, combos[hand], strengths_named(hand, rules)) for hand, weight in hands]
    if starts_with_label(entries, rules):
        entries[0] = entries[0]._replace(combos=[])
    elif (percent := _leading_percent(entries)) is not None:
        warn(
            f"{entries[0].written} is read as the best {percent:g}% of hands, besides those that follow it. "
            "If it only gives their size, remove it."
        )
    return entries


@cache
def seat_weights(name: str) -> Mapping[Combo, float]:
    return Named.by(read_entries(seat_ranges()[name], Rules())).weights


def _leading_percent(entries: Sequence[Entry]) -> float | None:
    found = re.fullmatch(f"({_NUMBER})%", entries[0].written) if len(entries) > 1 else None
    return float(found[1]) if found and entries[0].weight == 1 else None


def starts_with_label(entries: Sequence[Entry], rules: Rules) -> bool:
    """Push charts start with the size of their list, as in "13.7%, 22+ A9s+". It may be rounded or cut."""
    if (percent := _leading_percent(entries)) is None:
        return False
    kinds = (
        Named.by(e for e in entries[1:] if not e.by_combo),
        Named.by(e for e in entries[1:] if len(e.combos) == 1),
    )
    return _is_size_of(percent, sum(sum(kind.weights.values()) for kind in kinds), rules)


def _is_size_of(percent: float, combos: float, rules: Rules) -> bool:
    listed = 100 * combos / len(all_combos(rules))
    return abs(listed - percent) < max(1, percent / 10) and listed > percent / 2


def _tidied(text: str) -> str:
    text = re.sub(r"\s*[\t\r\n]\s*", ", ", plain_cards(text).translate(_PUNCTUATION).strip())
    text = re.sub(r"(?<!\[)/", ",", text)  # but not in [/50]
    text = " ".join(text.split()).removesuffix(".").replace(" ,", ",").replace(" ;", ";")
    text = re.sub(r"([:@]), ", r"\1", text)  # a weight may start the next line
    return re.sub(r" ?([:@-]) ?| (?=[+%])", lambda match: match[1] or "", joined_words(text))


def _bare_weights(text: str, sign: str) -> dict[str, float]:
    """The weights after a : or an @ that have no % sign, by how each is written."""
    return {found[0]: float(found[1]) for found in re.finditer(rf"{sign}({_NUMBER})(?![%0-9.e])", text)}


def _has_percents(text: str, sign: str) -> bool:
    """Whether the bare weights are percents. A list has one scale, so one above 1 decides it."""
    return any(weight > ROUNDED_UP for weight in _bare_weights(text, sign).values())


def _question(text: str, warn: Warn) -> None:
    """Says how text that could be read two ways was read, and refuses a decimal comma."""
    pieces = ["", "", *re.split("([ ,;]+)", text.strip(" ,;"), maxsplit=MOST_ENTRIES)]
    for before, gap, word in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        if doubt := doubt_about(before, gap, word):
            warn(warning_of(doubt, before, word))
    for comma in re.finditer(r"[:@]0,([0-9]+)(?![0-9]*[a-zA-Z+:@-])", text):
        if not re.fullmatch(r"([2-9])\1", comma[1]):
            raise InputError(
                f"{quoted(comma[0])} has a decimal comma, and commas go between hands. Write it like :0.5."
            )
        warn(
            f"{quoted(comma[0])} is read as a weight of 0, then the hand {comma[1]}. "
            "For a weight, use a point."
        )
    small_ones = [written for written, weight in _bare_weights(text, ":").items() if 0 < weight < 2]
    if small_ones and _has_percents(text, ":"):
        warn(
            f"The weight {quoted(small_ones[0])} is read as {small_ones[0][1:]}%. For another, add a % sign."
        )
    opens_percent = r"[\[@]" if _has_percents(text, "@") else r"\["
    if small := re.search(rf"{opens_percent}(0?\.[0-9]*[1-9][0-9]*)(?![%0-9.e])", text):
        warn(f"The weight {small[1]} is read as {small[1]}%. For {100 * float(small[1]):g}%, write that.")


def _weighted_hands(text: str, warn: Warn) -> Iterator[tuple[str, float]]:
    _question(text := _tidied(text), warn)
    in_percent = {sign for sign in ":@" if _has_percents(text, sign)}
    groups: list[tuple[str, float]] = []
    for token in _TOKEN.finditer(text):
        if token["open"] or token["group"]:
            groups.append((token[0], _weight(token["open"] or token["group"], bool(token["open"]), token[0])))
        elif token["close"] and groups and (token[0] == ")") == groups[-1][0].endswith("("):
            groups.pop()
        elif token["hand"] and (parts := _WEIGHTED.fullmatch(token[0])):
            inherited = groups[-1][1] if groups else 1.0
            written, is_percent = parts["weight"], parts["sign"] in in_percent
            yield with_plus(parts["hand"]), _weight(written, is_percent, token[0]) if written else inherited
        else:
            raise Unreadable(token[0])
    if groups:
        raise InputError(f"{quoted(groups[-1][0])} is never closed. Write it like [50]AKs[/50] or 50%(AKs).")


def _weight(written: str, percent: bool, token: str) -> float:
    number = Fraction(written.removesuffix("%"))
    if not percent and not written.endswith("%") and 1 < float(number) <= ROUNDED_UP:
        return 1.0
    weight = number / 100 if percent or written.endswith("%") or number > 1 else number
    if weight > 1:
        raise InputError(f"{quoted(token)} has a weight above 100%. Give one from 0 to 1, or a percent.")
    return float(weight)


def _combos(written: str, rules: Rules, warn: Warn) -> list[Combo]:
    hand = written.upper() if written.isascii() else ""
    if hand in ("*", "RANDOM", "ANY", "ALL", "XX", "ANY_TWO", "ATC"):
        return list(all_combos(rules))
    if hand.lower() in ("none", *JOINERS):
        return []
    if seat := seat_named(written):
        if rules.short_deck:
            raise InputError(f"{quoted(seat)} is measured only for Hold'em. Name the hands instead.")
        return list(seat_weights(seat))
    if any(words.upper().replace(" ", "_") in hand for words in NOT_STRENGTHS):
        raise InputError(
            f"{quoted(written.replace('_', ' '))} is not a strength. Write one, such as quads (which "
            "takes in straight flushes), flush or gutshot. Between two of them, put a comma."
        )
    if "!" in hand.strip("!"):
        if seat_named(written.partition("!")[0]):  # which would lose its weights
            raise Unreadable(written)
        kept, *dropped = (_combos(part, rules, warn) for part in written.split("!"))
        gone = {combo for combos in dropped for combo in combos}
        return [combo for combo in kept if combo not in gone]
    if top := _TOP.fullmatch(hand):
        names = _strongest(float(top[1] or 0), float(top[2]), rules, written)
    else:
        hand = plain_hand(hand)
        if re.fullmatch(f"({_RANK}[CDHS]){{2}}", hand):
            return [_one_combo(hand, rules, written)]
        if re.fullmatch(f"({_RANK}[CDHS]){{2}}-({_RANK}[CDHS]){{2}}", hand):
            return _combo_span(*(_one_combo(end, rules, written) for end in hand.split("-")), written=written)
        names = _class_names(hand, rules, written, warn)
    return [combo for name in names for combo in hand_classes(rules)[name]]


def plain_hand(hand: str) -> str:
    """An entry's hand, in capitals, with its other spellings put as most tools put them.

    >>> [plain_hand(hand) for hand in ("A-10S", "JC-9C", "POCKET_PAIR", "A5S-A2S")]
    ['ATS', 'JC9C', '22+', 'A5S-A2S']
    """
    undashed = hand.replace("-", "") if DASHED.match(hand) else hand
    return "22+" if hand in POCKET_PAIRS else undashed.replace("10", "T")


def _one_combo(hand: str, rules: Rules, written: str) -> Combo:
    low, high = sorted((card_of(hand[:2]), card_of(hand[2:])))
    if low == high:
        raise InputError(f"{quoted(written)} uses one card twice. Change a suit.")
    _check_in_deck(low // 4, rules, written)
    return high, low


def _combo_span(*ends: Combo, written: str) -> list[Combo]:
    (high, low), (top, top_low) = sorted(ends)
    if (top_low - low) % 4 or top - high not in (0, top_low - low):
        raise InputError(
            f"{quoted(written)} is not a span. "
            "Keep the top card (AhTh-Ah2h) or the gap (Th9h-6h5h), with the same suits at both ends."
        )
    return [(high + step * (top > high), low + step) for step in range(0, top_low - low + 1, 4)]


def _class_names(hand: str, rules: Rules, written: str, warn: Warn) -> list[str]:
    if variables := re.fullmatch(f"({_RANK})([WXYZ])({_RANK})([WXYZ])", hand):
        hand = variables[1] + variables[3] + ("S" if variables[2] == variables[4] else "O")
    if wild := re.fullmatch(f"({_RANK})[X*]([SO]?)([+]?)", hand):
        lowest = RANKS.index(wild[1])
        _check_in_deck(lowest, rules, written)
        pairs = {
            (max(rank, other), min(rank, other))
            for rank in range(lowest, (ACE if wild[3] else lowest) + 1)
            for other in rules.ranks
            if other != rank or not wild[2]
        }
        return _names(sorted(pairs, reverse=True), wild[2])
    if hand.endswith("-"):
        high, low, suits = _read_class(hand[:-1], written)
        _check_in_deck(low, rules, written)
        return _names([(high if high > low else rank, rank) for rank in rules.ranks if rank <= low], suits)
    if hand.count("-") == 1:
        hand = re.sub(f"^({_RANK}{{2}})(-{_RANK}{{2}})([SO])$", r"\1\3\2\3", hand)  # JT-67s
        ends = re.sub(f"^({_RANK})({_RANK}[SO]?-)({_RANK}[SO]?)$", r"\1\2\1\3", hand).split("-")  # A5s-2s
        first, last = (_read_class(end, written) for end in ends)
        return _span(first, last, rules, written)
    high, low, suits = _read_class(hand.removesuffix("+"), written)
    if not hand.endswith("+"):
        _check_in_deck(low, rules, written)
        return _names([(high, low)], suits)
    if high == low:
        return _names([(rank, rank) for rank in rules.ranks if rank >= low], suits)
    _check_in_deck(high - 1, rules, written)
    if high - low == 1 and high != ACE:
        alone = RANKS[high] + RANKS[low] + suits.lower()
        warn(
            f"{written} is read as {alone} alone. "
            f"For the connectors above it, write {alone}-AK{suits.lower()}."
        )
    return _names([(high, kicker) for kicker in rules.ranks if low <= kicker < high], suits)


def _read_class(hand: str, written: str) -> tuple[int, int, str]:
    parts = _CLASS.fullmatch(hand)
    if not parts:
        raise Unreadable(written)
    low, high = sorted((RANKS.index(parts[1]), RANKS.index(parts[2])))
    if high == low and parts[3] == "S":
        raise InputError(f"{quoted(written)}: a pair cannot be suited. Write {parts[1] * 2}.")
    return high, low, "" if high == low else parts[3]


def _span(first: tuple[int, int, str], last: tuple[int, int, str], rules: Rules, written: str) -> list[str]:
    (high, low, suits), (top, top_low, top_suits) = sorted((first, last))
    same_gap = high - low == top - top_low
    if suits != top_suits or not (same_gap or (high == top and top != top_low)):
        raise InputError(
            f"{quoted(written)} is not a span. "
            "Keep the top card (A5s-A2s) or the gap (T9s-65s), with the same s or o at both ends."
        )
    _check_in_deck(low, rules, written)
    return _names([(high + step * same_gap, low + step) for step in range(top_low - low + 1)], suits)


def _names(pairs: list[tuple[int, int]], suits: str) -> list[str]:
    return [
        RANKS[high] + RANKS[low] + suffix
        for high, low in pairs
        for suffix in ([""] if high == low else suits.lower() or "so")
    ]


def _check_in_deck(rank: int, rules: Rules, written: str) -> None:
    if rank < rules.lowest_rank:
        raise InputError(
            f"{quoted(written)} needs a card that is not in the Short Deck (six to ace). Remove it."
        )


def _strongest(start: float, stop: float, rules: Rules, written: str) -> list[str]:
    """Whole hands, by equity against a random hand, cut where the count comes closest."""
    if max(start, stop) > 100:
        raise InputError(f"{quoted(written)} is more than every hand. Give a percent up to 100%.")
    from foldequity.equity.matchups import hands_by_strength

    names = hands_by_strength(rules)
    totals = [0, *accumulate(len(hand_classes(rules)[name]) for name in names)]
    first, last = sorted(
        min(range(len(totals)), key=lambda count: abs(totals[count] - totals[-1] * percent / 100))
        for percent in (start, stop)
    )
    return names[first:last]
