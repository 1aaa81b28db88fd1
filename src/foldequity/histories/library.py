"""Every sound hand in some files, once, and a count of the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from foldequity.common.errors import InputError
from foldequity.common.files import decode
from foldequity.common.progress import working
from foldequity.histories.files import Finder, History
from foldequity.histories.hand import REPEATED, PlayedHand, Unsound
from foldequity.histories.reader import HandText, read_hand, split_hands
from foldequity.histories.replay import Decision, replay
from foldequity.histories.sites import why_unread


class Skipped(NamedTuple):
    file: str
    number: str
    reason: str


class Library:
    """Hands are handed on one by one, so that a year's play need not fit in memory."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = paths
        self._seen: set[str] = set()
        self.skipped: list[Skipped] = []
        self.refused: list[str] = []  # a sentence for each file that gave no hand at all
        self.passed_over: list[str] = []  # the names of files that were not opened

    def hands(self) -> Iterator[tuple[PlayedHand, list[Decision]]]:
        """Each hand that can be read. Raises InputError if there is none."""
        with ExitStack() as archives:
            finder = Finder(archives)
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

    def _texts(self, history: History) -> Iterator[HandText]:
        try:
            text = decode(history.read(), history.name)
        except InputError as error:
            self.refused.append(str(error))
            return
        if text.startswith("{\\rtf"):
            self.refused.append(f"{history.name} is rich text. Save it as plain text.")
            return
        hand = None
        for hand in split_hands(text):
            yield hand
        if not hand:
            self.refused.append(f"{history.name} {why_unread(text)}.")

    def _checked(self, text: HandText) -> tuple[PlayedHand, list[Decision]]:
        if (key := f"{text.site} {text.number}") in self._seen:
            raise Unsound(REPEATED)
        hand = read_hand(text)
        decisions = replay(hand)
        self._seen.add(key)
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


def by_reason(skipped: Iterable[Skipped]) -> str:
    """Such as "another game (8), cut off (1)"."""
    counts = Counter(hand.reason for hand in skipped)
    return ", ".join(f"{reason} ({count:,})" for reason, count in counts.most_common())
