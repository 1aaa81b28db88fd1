"""Every sound hand in some files, once, and a count of the rest."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from foldequity.common.errors import InputError
from foldequity.common.files import decode
from foldequity.common.progress import working
from foldequity.histories.files import Finder, History
from foldequity.histories.hand import CUT_OFF, REPEATED, WRONG_POT, PlayedHand, Unsound
from foldequity.histories.reader import HandText, ends_at_the_pot, read_hand, split_hands
from foldequity.histories.replay import Decision, replay
from foldequity.histories.sites import why_unread

_QUOTED_PRINTABLE = re.compile(r"(?:chips\)|folds|checks)=20\n")


class Skipped(NamedTuple):
    file: str
    number: str
    reason: str


class Library:
    """Hands are handed on one by one, so that a year's play need not fit in memory."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = paths
        self._seen: dict[str, tuple[str | None, ...]] = {}  # by site and number: whose copies were read
        self.skipped: list[Skipped] = []
        self.refused: list[str] = []  # a sentence for each file that gave no hand at all
        self.passed_over: list[str] = []  # the names of files that were not opened

    def hands(self) -> Iterator[tuple[PlayedHand, list[Decision]]]:
        """Each hand that can be read. Raises InputError if there is none."""
        with closing(Finder()) as finder:
            histories, self.passed_over = finder.histories(self._paths), finder.passed_over
            with working("Reading hands", len(histories)) as advance:
                for history in histories:
                    for text in self._texts(history):
                        try:
                            yield self._checked(text)
                        except Unsound as fault:
                            self.skipped.append(Skipped(history.name, text.number, str(fault)))
                    advance()
        if not self._seen:
            raise InputError(self._why_none())

    def _texts(self, history: History) -> list[HandText]:
        try:
            text = decode(_as_far_as_written(history.read()), history.name)
        except InputError as error:
            self.refused.append(str(error))
            return []
        if text.startswith("{\\rtf"):
            why = "is rich text. Save it as plain text"
        elif "=20\n" in text and _QUOTED_PRINTABLE.search(text):
            why = "is the source of an e-mail (quoted-printable). Copy the hands from your mail program"
        else:
            hands = list(split_hands(text))
            if any(hand.site for hand in hands):
                return hands
            why = why_unread(text)
        self.refused.append(f"{history.name} {why}.")
        return []

    def _checked(self, text: HandText) -> tuple[PlayedHand, list[Decision]]:
        hand = read_hand(text)
        # Two players at one table each have a copy, with their own cards.
        owners = self._seen.get(key := f"{text.site} {text.number}", ())
        if owners and (not hand.dealt_to or None in owners or hand.dealt_to in owners):
            raise Unsound(REPEATED)
        try:
            decisions = replay(hand)
        except Unsound:
            raise Unsound(CUT_OFF if ends_at_the_pot(text) else WRONG_POT) from None
        self._seen[key] = (*owners, hand.dealt_to and sys.intern(hand.dealt_to))
        return hand, decisions

    def _why_none(self) -> str:
        if not self.skipped:
            others = len(self.refused) - 1
            return self.refused[0] + (" No other file has a hand that can be read." if others else "")
        first = self.skipped[0]
        return (
            f"No hand could be read, starting with {first.file}. Skipped: {by_reason(self.skipped)}. "
            "Only whole hands of no-limit Hold'em and Short Deck count."
        )


def _as_far_as_written(data: bytes) -> bytes:
    """Without the zeros, or half a currency sign, that end a file while a poker client is writing it."""
    end = len(data.rstrip(bytes((0, *range(128, 256)))))
    letter = 16 // (len(data[4:20].replace(b"\0", b"")) or 16)  # bytes: 2 in UTF-16, and 4 in UTF-32
    return data[:end].ljust(end + -end % letter, b"\0")


def by_reason(skipped: Iterable[Skipped]) -> str:
    """Such as "another game (8), cut off (1)"."""
    counts = Counter(hand.reason for hand in skipped)
    return ", ".join(f"{reason} ({count:,})" for reason, count in counts.most_common())
