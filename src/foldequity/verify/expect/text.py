"""Range text as the workbook reads it. What each entry means comes from the engine's own reader."""

import re
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from foldequity.core.problems import is_number
from foldequity.document.contents import as_text
from foldequity.equity.cards import RANKS, Combo, Rules, all_combos, cards_name, hand_classes
from foldequity.equity.notation import Named, seat_weights, starts_with_label
from foldequity.equity.ranges import read_hero
from foldequity.equity.seat_ranges import as_word, joined_seats, seat_names
from foldequity.equity.sheet_text import (
    BOTH_STEP,
    COMBOS,
    DOUBTS,
    EVERY_HAND,
    KICKER_STEP,
    MAX_ENTRIES,
    NO_HAND,
    NO_STRIDE,
    NOBODY,
    SEATS,
    STRENGTHS,
    SheetEntry,
    plain,
    sheet_entries,
    strength_words,
    tidied,
    weights_come_first,
)
from foldequity.equity.strength import DRAWS, joined_words, made_hands
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.verify.compare import ANY, slot

_MEANT = (
    "hand",
    "digits",
    "value",
    "suits",
    "word",
    "first",
    "last",
    "gap",
    "wild",
    "top",
    "latest",
    "bare",
    "stride",
)

# Each entry is judged alone, so one text can try them all.
UNREADABLE = (
    "AKs:0,55 AK:0,5% QQs KQz A AKss A5s-A2o A5s-K2s AA-A9 99-A9 AK++ AhAh AhKhQh AhK Xx AXX A* ** ? AK? "
    "AK:101 AK:1.2.3 AK:,:5 AK:0005 AK:1e-1 AK:-1 AK:5%% AK:0.123456789012345678901 101%,% 5%:1 5%-9% "
    "AK-,-AK AK@50 [50]AK gutshot+ pair 22 A2s 5x 76s-54s 55-77 54s+ 2c2d As5s ~ | 0.5 AK:$5 AK:1/2 AK:. "
    "KK-QQ+ AKs-AQ AKs/AQs AK:1.5 Kxs+ TT+!AA 66-,JT-67s AhTh-Ah7d AhTh-Kh7h AhTh- AhTh+Ah7h "
    "AhTh-AhAh AhTh-Ah7hs straight flush, ace high flush"
)
READABLE = (
    " A10s;kq\tJJ+\n99 - 77,,A♥K♥ : 0.5 T9s-76s KAo:50% Q7s + Kxs:.25 8xo 9x:0 AK:100 QQ:1. 12.5 % none "
    "10♠9♠ A6s–A8s AK:0,QQ AK:0, 77 AA+ AKs+ JJ-JJ AhKh:0.75 A♠\ufe0fQ♠\ufe0f\u00a0"
    "KJ:0.12345678901234567890 0% 22+ A2o+ { Kx+ } Any two:0.1 88:1.0001 99:1.01 TT:1.5% JJ:2 "
    "KQs/KJs / 66 or 4% or 88 or better:0.3, A9o OR BETTER"
)
# Each is read, but all except the first few with a note.
DOUBTFUL = (
    "any Ax, ALL KQ & 99.",
    "{100:QQ+,AKs,54:AQs,1.5:77, 88 , 1:A10o}",
    "{ 44:66,AKs}\n",
    "{66:50, AK}",
    "QQ+, AKs 50%",
    "66,5% KQ",
    "AK, 77:66",
    "77 any",
    "77,all",
    "AA; 98s+",
    "AKs+, KQ+",
    "AK:50, QQ:1",
    "AK:1.01 88:2 QQ:1%",
)
BY_SUIT = (
    "AhTh-Ah7h:0.5, Ah9h, 7d6d-QdJd, KsKc-9s9c:0.25, Qh8c-QhTc",
    "Ah9h:0.2, Ah7h-AhTh, KQ, KsQs-KsQs:0",
)
# A seat's range: alone, changed by later entries, at half weight over earlier ones, and beside a second.
BY_SEAT = ("bb call v BTN", "CO open, AA:0, 72o, KhQh:0", "22+ Ax 3-bet:0.5", "UTG open, SB call v 3-bet")
# Each starts with its size in Hold'em or in Short Deck, and in the other game with so many more hands.
LABELLED = ("4.9%, TT+ AQ+:0.99 KhQh 9h8h", "10.3% TT+, AQ+:0.99, KhQh, 9h8h")


def strength_code(name: str, rules: Rules) -> int:
    return STRENGTHS + 1 + (*made_hands(rules), *DRAWS).index(name)


def combo_code(combo: Combo) -> int:
    return COMBOS + 100 * (combo[0] + 1) + combo[1] + 1


@cache
def words_of(rules: Rules) -> list[str]:
    wild = [f"{RANKS[rank]}X{suits}" for rank in rules.ranks for suits in ("", "S", "O", "+")]
    return [*EVERY_HAND, *NO_HAND, *wild, *strength_words(rules.game), *map(as_word, seat_names(rules.game))]


@cache
def word_codes(word: str, rules: Rules) -> tuple[int, int]:
    """The first and last code that a word covers."""
    if word in (*EVERY_HAND, *NO_HAND):
        return (NOBODY, NOBODY) if word in NO_HAND else (1, 1313)
    meaning = sheet_entries(word, rules)[0].meaning
    assert meaning, "every word can be read"
    if meaning.seat:
        code = SEATS + 1 + seat_names(rules.game).index(meaning.seat)
        return code, code
    if meaning.strengths:
        return strength_code(meaning.strengths[0], rules), strength_code(meaning.strengths[-1], rules)
    rank = RANKS.index(word[0]) + 1
    return 100 * rank, 1313 if word.endswith("+") else 101 * rank - (len(word) > 2)


def _stride(first: int, last: int) -> int:
    """The remainder that every combo of a span shares. It is below 0 where only the kicker changes."""
    if first < COMBOS:
        return NO_STRIDE
    keeps_high_card = first // 100 == last // 100
    return -1 - first % KICKER_STEP if keeps_high_card else first % BOTH_STEP


class Side:
    """Villain's range or calls: a text, and a matrix that takes its place once it holds anything."""

    def __init__(
        self, text: Any, matrix: Sequence[Any], rules: Rules, *, whole_hands: bool, most: int = MAX_ENTRIES
    ) -> None:
        self._most, self._whole_hands = most, whole_hands
        self._text, self._matrix, self._rules = as_text(text), matrix, rules
        self._all = sheet_entries(self._text, rules, whole_hands=whole_hands)
        self.count, self._entries = len(self._all), self._all[:most]
        self._bad = next((n for n, entry in enumerate(self._entries, 1) if not entry.meaning), 0)
        self.quote = self._entries[self._bad - 1].shown[:30] if self._bad else ""
        self._meanings = {n: entry.meaning for n, entry in enumerate(self._entries, 1) if entry.meaning}
        self.matrix_used = any(weight is not None for weight in matrix)
        self._labelled = not self._bad and starts_with_label(list(self._meanings.values()), rules)
        self.named = Named.by(meaning for n, meaning in self._meanings.items() if n > self._labelled)
        self.shares = self.named.shares
        self.names_hands = any(
            m.combos or not (m.strengths or self._entries[n - 1].hand) for n, m in self._meanings.items()
        )
        self.by_combo = not self.matrix_used and any(m.by_combo for m in self._meanings.values())
        self.has_strengths = not self.matrix_used and any(m.strengths for m in self._meanings.values())

        classes = hand_classes(rules).values()
        last = {c: n for n, meaning in self._meanings.items() if not meaning.by_combo for c in meaning.combos}
        self._hand_entries = [last.get(combos[0], 0) for combos in classes]
        self._seat_entry = max((n for n, meaning in self._meanings.items() if meaning.seat), default=0)
        self.seat = self._meanings[self._seat_entry].seat if self._seat_entry else None
        at_seat = seat_weights(self.seat) if self.seat else {}
        self.hand_weights = [
            self._meanings[n].weight * (at_seat[combos[0]] if n == self._seat_entry else 1)
            if n > self._labelled
            else 0.0
            for n, combos in zip(self._hand_entries, classes, strict=True)
        ]
        has_percent = self._entries and not self._entries[0].hand and float(self._entries[0].digits or 0) > 0
        self._listed = [
            w if has_percent and n > 1 else 0
            for n, w in zip(self._hand_entries, self.hand_weights, strict=True)
        ]
        if self.matrix_used:
            self.hand_weights = [float(weight) if is_number(weight) else 0.0 for weight in matrix]
            pairs = zip(classes, self.hand_weights, strict=True)
            self.named = Named({combo: weight for combos, weight in pairs for combo in combos if weight}, {})

    def faults(self, key: str) -> dict[str, bool]:
        in_force = not self.matrix_used
        return {
            f"{key}_entry": in_force and bool(self._bad),
            f"{key}_length": in_force and self.count > self._most,
        }

    @property
    def note(self) -> str:
        return "" if self.matrix_used else self._note

    @property
    def _doubted(self) -> int:
        return next((number for number, entry in enumerate(self._entries, 1) if entry.doubt), 0)

    @property
    def _note(self) -> str:
        doubts = [(entry.doubt, entry) for entry in self._entries[self._doubted - 1 : self._doubted]]
        if self.count > 1 and not self._entries[0].hand and not self._labelled:
            doubts.append(("leading_percent", self._entries[0]))
        words = "".join(TODAY.say(f"doubt_{kind}", entry=entry.shown[:30]) for kind, entry in doubts)
        return words + self._seat_note

    @property
    def _seat_note(self) -> str:
        if not self.seat or not self._whole_hands:
            return ""
        return TODAY.say("seat_is_deep", entry=self._entries[self._seat_entry - 1].shown[:30])

    @property
    def lone_percent(self) -> str:
        """The text, if it is just a percent above 0."""
        is_lone = self.count == 1 and not self.matrix_used and not self._bad and not self._entries[0].hand
        return self._entries[0].shown if is_lone and float(self._entries[0].digits) else ""

    def if_read(self, values: list[Any]) -> list[Any]:
        """What follows from an entry that cannot be read is never used."""
        return [ANY] * len(values) if self._bad else values

    def strength_entry(self, name: str) -> int:
        return max((n for n, meaning in self._meanings.items() if name in meaning.strengths), default=0)

    def combo_entries(self, combos: Sequence[Combo]) -> list[int]:
        """For each: the last entry that names it by its suits, while the text is in force."""
        by_suits = self._meanings.items() if self.by_combo else ()
        last = {combo: number for number, entry in by_suits if entry.by_combo for combo in entry.combos}
        return [last.get(combo, 0) for combo in combos]

    def size(self, key: str, combos: float | None, whole: float) -> str:
        words = TODAY.say("matrix_in_force") if self.matrix_used else ""
        if combos is None:
            return words
        return words + TODAY.say(key, combos=slot(combos, None), share=slot(100 * combos / whole, None))

    def workings(self, prefix: str) -> Values:
        tidy, rows = tidied(self._text), [self._row(n, entry) for n, entry in enumerate(self._entries, 1)]
        end = 0
        for row, entry in zip(rows, self._entries, strict=True):
            row["end"] = end = end + len(entry.word) + 1
        spare = dict.fromkeys((*_MEANT, "entry", "end", "weight", "doubt"), 0) | {"known": False}
        rows += [spare] * (self._most - len(rows))
        text: Values = {name: [row[name] for row in rows] for name in spare}
        text |= {
            "plain": [plain(self._text)],
            "tidy": [tidy],
            "prefixed": [weights_come_first(self._text)],
            "seat_note": self.if_read([self._seat_note]),
            "capitals": [joined_seats(tidy).upper()],
            "seat_entry": self.if_read([self._seat_entry]),
            "seat": self.if_read([1 + seat_names(self._rules.game).index(self.seat) if self.seat else 0]),
            "joined": [joined_words(tidy).upper()],
            "doubted": self.if_read([self._doubted or self._most + 1]),
            "note": self.if_read([self._note]),
            "by_span": self.if_read([any(m.by_combo and len(m.combos) > 1 for m in self._meanings.values())]),
            "shown": [" ".join(entry.shown for entry in self._all)],
            "words": [" ".join(entry.word for entry in self._all) + " "],
            "count": [self.count],
            "bad": [self._bad],
            "quote": [self.quote],
            "by_combo": self.if_read([self.by_combo]),
            "labelled": self.if_read([self._labelled]),
            "hand_listed": self.if_read(self._listed),
            "hand_entry": self.if_read(self._hand_entries),
            "hand_weight": self.hand_weights if self.matrix_used else self.if_read(self.hand_weights),
        }
        return {f"{prefix}_weights_used": [self.matrix_used]} | {
            f"{prefix}_text_{k}": v for k, v in text.items()
        }

    def _row(self, number: int, entry: SheetEntry) -> dict[str, Any]:
        row: dict[str, Any] = {"entry": entry.word, "known": bool(entry.meaning)}
        if not entry.meaning:
            return row | dict.fromkeys(_MEANT, ANY) | {"weight": -1, "doubt": 0}
        hand, value, words = entry.hand or "TOP:", float(entry.digits), words_of(self._rules)
        first, last = word_codes(hand, self._rules) if hand in words else self._codes(entry)
        is_last = first == last > COMBOS and not any(
            later > number and meaning.combos == entry.meaning.combos
            for later, meaning in self._meanings.items()
        )
        return row | {
            "hand": hand,
            "digits": entry.digits,
            "value": value,
            "suits": {"S": 1, "O": 2}.get(hand[2:3], 0),
            "word": words.index(hand) + 1 if hand in words else 0,
            "first": first,
            "last": last,
            "gap": first // 100 - first % 100 if hand not in words and first // 100 != last // 100 else -1,
            "wild": first // 100 if re.match(".X", hand) else 0,
            "top": 0 if entry.hand else len(all_combos(self._rules)) * value / 100,
            "weight": entry.meaning.weight,
            "bare": entry.bare,
            "doubt": ANY if self._bad else DOUBTS.index(entry.doubt) + 1 if entry.doubt else 0,
            "stride": _stride(first, last),
            "latest": ANY if self._bad else number * is_last,
        }

    def _codes(self, entry: SheetEntry) -> tuple[int, int]:
        """Those of the hands at its two ends, as written."""
        assert entry.meaning
        if not entry.hand:
            return 0, 0
        if entry.meaning.by_combo:
            written = [read_hero(end, self._rules) for end in entry.hand.split("-")]
            return combo_code(written[0]), combo_code(written[-1])
        ends = [sorted(RANKS.index(rank) + 1 for rank in end[:2]) for end in entry.hand.split("-")]
        codes = [100 * high + low for low, high in ends]
        if entry.hand.endswith("+"):
            codes.append(max(100 * (high // 4 + 1) + low // 4 + 1 for high, low in entry.meaning.combos))
        return codes[0], codes[-1]


def random_text(random: Random, rules: Rules, *, whole_hands: bool, strengths: bool = False) -> str:
    """Range text in every form that the sheet reads."""
    ranks = [RANKS[rank] for rank in rules.ranks]

    def entry() -> str:
        high, low = sorted(random.sample(range(len(ranks)), 2))
        suits, step = random.choice(("", "s", "o")), random.randrange(len(ranks) - low)
        hand, pair = ranks[high] + ranks[low] + suits, ranks[low] * 2
        forms = [hand, pair, f"{hand}+", f"{pair}+", f"{pair}-{ranks[high] * 2}", f"{ranks[high]}x{suits}"]
        forms += [f"{hand}-{ranks[high + shift]}{ranks[low + step]}{suits}" for shift in (0, step)]
        forms += (
            []
            if whole_hands
            else [cards_name(random.choice(all_combos(rules))[:: random.choice((1, -1))])] * 2
        )
        forms += [random.choice(strength_words(rules.game)).replace("_", " ").lower()] * 2 * strengths
        if random.random() < 0.05:
            return f"{round(random.uniform(0, 60), 1):g}%"
        return random.choice(forms) + random.choice(("", "", "", ":0.5", ":25", ":0", ":12.5%"))

    entries = [*["random:0.1"] * (random.random() < 0.2), *(entry() for _ in range(random.randint(2, 14)))]
    return random.choice((", ", ",", " ")).join(entries)
