"""The bets of a hand that tell how often players fold."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from foldequity.core.lines import ALL_IN, RAISE, YOU, first_bet_line, row_name
from foldequity.histories.replay import Decision


class Bet(NamedTuple):
    """A bet or raise after the flop, with two players left, that the other answered."""

    line: str  # a row of the table of folds; "all in" if it is all that either player has
    street: str
    size: float  # what the other must call, as a share of the pot once the bettor has called
    needed: float  # the folds at which it breaks even as a pure bluff
    is_folded_to: bool


def bets_in(decisions: Sequence[Decision]) -> Iterator[tuple[Decision, Bet]]:
    """Each bet, after its answer. A raise in reply is no fold."""
    for made, answer in pairwise(decisions):
        matched = min(made.wager, made.villain_in + made.villain_stack)
        is_answered = answer.street == made.street and answer.hero == made.villain
        if made.verb in ("bet", "raise") and is_answered and matched > made.villain_in and made.pot > 0:
            is_all_in = matched >= min(made.hero_in + made.hero_stack, made.villain_in + made.villain_stack)
            risk, win = matched - made.hero_in, made.pot + made.hero_in + made.villain_in
            yield (
                answer,
                Bet(
                    line=ALL_IN if is_all_in else _line_of(made),
                    street=made.street,
                    size=(matched - made.villain_in) / (made.pot + 2 * made.villain_in),
                    needed=risk / (risk + win),
                    is_folded_to=answer.verb == "fold",
                ),
            )


def _line_of(made: Decision) -> str:
    if made.villain_in:
        return RAISE
    return row_name(first_bet_line(YOU, made.aggressor, acts_first=not made.in_position), made.street)
