"""What `review` and `update` do with the player's own decisions: which to list, and what to say of them."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, quoted
from foldequity.core.hand_fields import CARDS
from foldequity.hands.hand import Hand, day_played
from foldequity.hands.leaks import leaks_in
from foldequity.hands.played import decisions_of
from foldequity.hands.session import Judged, judged, worst_first
from foldequity.pool.fit import own_table
from foldequity.pool.sample import Sample
from foldequity.pool.table import shipped
from foldequity.recipe.kept import read_room
from foldequity.text.given import Given, Givens, read_words

USUAL_COUNT, PRINTED = 100, 5


class Session(NamedTuple):
    every: list[Judged]
    listed: list[Judged]  # for the Hands tab

    @property
    def hands(self) -> list[Hand]:
        return [decision.hand for decision in self.listed]

    def leaks_in_words(self, hands: int) -> str:
        if not (leaks := leaks_in(self.every)):
            return "No line and action loses more than the model's own error, in this many hands."
        lines = [f"{'Leaks, against typical play':<42}{'Times':>7}{'Mistakes':>10}{'BB/100 hands':>14}"]
        lines += (
            f"  {leak.name.capitalize():<40}{leak.decisions:>7,}{leak.mistakes:>10,}"
            f"{100 * leak.cost / hands:>14.1f}"
            for leak in leaks
        )
        return "\n".join(lines)

    def in_words(self, printed: int = PRINTED) -> str:
        if not self.every:
            return "You made no heads-up decision after the flop."
        count = sum(decision.best is not None for decision in self.every)
        lines = [f"Your heads-up decisions after the flop: {len(self.every):,}. With a verdict: {count:,}."]
        for decision in self.listed[:printed]:
            played = decision.played
            lines += [f"  {played.label}", f"    {played.story}", f"    {played.outcome} {decision.in_words}"]
        return "\n".join(lines)


def count_in(given: Givens) -> int:
    return given["decisions"].read(_read_count) if "decisions" in given else USUAL_COUNT


def _read_count(value: object) -> int:
    text = read_words(value).strip()
    return read_room(int(text) if re.fullmatch("[0-9]{1,9}", text) else value)


def session_of(sample: Sample, count: int, old: Sequence[Hand] = ()) -> Session:
    """The worst, less those among the `old` rows. Hands played since have a ranking of their own too."""
    every = worst_first(_judged(sample, sample.played))
    latest = max(filter(None, (day_played(hand.label) for hand in old)), default=date.max.isoformat())
    newer = [decision for decision in every if decision.played.day.isoformat() > latest]
    wanted = {decision.played.label for decision in (*every[:count], *newer[:count])}
    wanted -= {hand.label for hand in old}
    spots = {_spot(hand.cells) for hand in old}  # in case the player has renamed one
    return Session(
        every,
        [
            decision
            for decision in every
            if decision.played.label in wanted and _spot(decision.played.cells) not in spots
        ],
    )


def in_order_of_play(sample: Sample) -> Session:
    every = _judged(sample, sample.played)
    return Session(every, every)


def one_hand(sample: Sample, number: Given) -> Session:
    """The decisions of the hand with this number, in the order of play."""
    wanted = number.read(read_words).strip().removeprefix("#").lower()
    every = _judged(sample, [entry for entry in sample.played if entry[0].number.lower() == wanted])
    if not every:
        raise InputError(
            f"{number.where}: you made no heads-up decision after the flop in a hand "
            f"{quoted(number.value)}. Give the number that follows the # in its history."
        )
    return Session(every, every)


def _judged(sample: Sample, played: Sequence[Any]) -> list[Judged]:
    table = own_table(sample.opponents, sample.game) if sample.opponents else shipped(sample.game)
    return judged([decision for hand in played for decision in decisions_of(*hand)], table)


def _spot(cells: Any) -> tuple[Any, ...]:
    return tuple(cells.get(name) for name in (*CARDS, "pot", "villain_in", "hero_in"))
