"""Range text as the workbook reads it. What each entry means comes from the engine's own reader."""

from collections.abc import Sequence
from random import Random
from typing import Any

from foldequity.core.problems import is_number
from foldequity.document.contents import as_text
from foldequity.equity.cards import RANKS, Rules, all_combos, cards_name, hand_classes
from foldequity.equity.notation import Named, starts_with_label
from foldequity.equity.sheet_text import (
    MAX_ENTRIES,
    sheet_entries,
    strength_words,
    weights_come_first,
)
from foldequity.formats import TODAY
from foldequity.formats.book import Values

# Each entry is judged alone, so one text can try them all.
UNREADABLE = (
    "AKs:0,55 AK:0,5% QQs KQz A AKss A5s-A2o A5s-K2s AA-A9 99-A9 AK++ AhAh AhKhQh AhK Xx AXX A* ** ? AK? "
    "AK:101 AK:1.2.3 AK:,:5 AK:0005 AK:1e-1 AK:-1 AK:5%% AK:0.123456789012345678901 101%,% 5%:1 5%-9% "
    "AK-,-AK AK@50 [50]AK gutshot+ pairs "
    "A-K-Q Jc-9c-8c A-LL 8.3%:77 22 A2s 5x 76s-54s 55-77 54s+ 2c2d As5s ~ | 0.5 AK:$5 AK:1/2 AK:. "
    "KK-QQ+ AKs-AQ AKs/AQs AK:1.5 Kxs+ TT+!AA 66-,JT-67s AhTh-Ah7d AhTh-Kh7h AhTh- AhTh+Ah7h "
    "AhTh-AhAh AhTh-Ah7hs straight flush, ace high flush"
)
READABLE = (
    " A10s;kq\tJJ+\n99 - 77,,A♥K♥ : 0.5 T9s-76s KAo:50% Q7s + Kxs:.25 8xo 9x:0 AK:100 QQ:1. 12.5 % none "
    "10♠9♠ A6s–A8s AK:0,QQ AK:0, 77 AA+ AKs+ JJ-JJ AhKh:0.75 A♠\ufe0fQ♠\ufe0f\u00a0"
    "KJ:0.12345678901234567890 0% 22+ A2o+ { Kx+ } Any two:0.1 88:1.0001 99:1.01 TT:1.5% JJ:2 "
    "A-K 10-9s J-J:50 K-Q+ Jc-9c 10h-9h pocket pair:3 any pocket pairs "
    "KQs/KJs / 66 or 4% or 88 or better:0.3, A9o OR BETTER"
)
# Each is read, but all except the first few with a note.
DOUBTFUL = (
    "any Ax, ALL KQ & 99.",
    "8.3%: JJ+, AQs+, AKo, KQs",
    "5 %:A-K, 77:0.5",
    "AA:100, AKs:87.5, 76s:0.4, 88:1.5",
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
BY_SEAT = ("bb call v BTN", "4-bet, AA:0, 72o, KhQh:0", "22+ Ax 3-bet:0.5", "UTG open, SB call v 3-bet")
# Of a hand and a strength, the later wins. After a seat, a strength is a share of that seat's weights.
IN_TURN = (
    "top pair+, AA:0, KhQh:0.25, any pair:0.5, 77",
    "30%, KQ:0.5, nothing:0, flush draw:0.75, gutshot:0.25, AT:0.1, gutshot:0.2",
)
AFTER_A_SEAT = (
    "BTN open, nothing:0, top pair:0.5, 76o, flush draw",
    "middle pair, CO open:0.5, weak pair:0.5",
)
# Each starts with its size in Hold'em or in Short Deck, and in the other game with so many more hands.
LABELLED = ("4.9%, TT+ AQ+:0.99 KhQh 9h8h", "10.3% TT+, AQ+:0.99, KhQh, 9h8h")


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
        self._seat_entry = max((n for n, meaning in self._meanings.items() if meaning.seat), default=0)
        self.seat = self._meanings[self._seat_entry].seat if self._seat_entry else None
        by_hand = Named.by(m for n, m in self._meanings.items() if n > self._labelled and not m.by_combo)
        self.hand_weights = [by_hand.weights.get(combos[0], 0.0) for combos in classes]
        self.may_lower = (
            weights_come_first(self._text)
            or self._labelled
            or any(meaning.weight < 1 or meaning.seat for meaning in self._meanings.values())
        )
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

    def as_read(self, prefix: str) -> Values:
        """The number of the first entry that cannot be read, or 0; and with none, each hand's weight."""
        found: Values = {f"{prefix}_text_bad": [self._bad]}
        if self.matrix_used or not self._bad:
            found[f"{prefix}_text_hand_weight"] = self.hand_weights
        return found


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
        strength = random.choice(strength_words(rules.game)).replace("_", " ").lower()
        forms += [strength] * 2 if strengths else []
        if random.random() < 0.05:
            return f"{round(random.uniform(0, 60), 1):g}%"
        return random.choice(forms) + random.choice(("", "", "", ":0.5", ":25", ":0", ":12.5%"))

    entries = ["random:0.1"] if random.random() < 0.2 else []
    entries += (entry() for _ in range(random.randint(2, 14)))
    return random.choice((", ", ",", " ")).join(entries)
