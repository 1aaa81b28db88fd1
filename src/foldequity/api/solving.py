"""Push or fold, solved: every seat's shoves, and the calls against them."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING, Any

from foldequity.core.seats import table_names
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import range_text
from foldequity.text.table import GameTable

if TYPE_CHECKING:
    from foldequity.equity.scoring import Floats

GAP = 0.001  # big blinds, or their worth in prizes


@dataclass(frozen=True, kw_only=True)
class Call:
    """One seat's calls against one shover.

    Attributes:
        share: Of all combos, from 0 to 1.
        hands: Those that call at least half the time, as range text.
        weights: How often each hand calls, by its name.
    """

    seat: str
    share: float
    hands: str
    weights: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Overcall(Call):
    """One seat's calls against a shover and the seat `caller`, who are both all in."""

    caller: str


@dataclass(frozen=True, kw_only=True)
class Seat:
    """
    Attributes:
        stack: Before blinds and antes.
        equity: Its chips, or prize money, before the cards are dealt.
        shove_share: Of all combos, when those before have folded; 0 for the last seat, which then wins.
        shove: The hands that shove at least half the time, as range text.
        weights: How often each hand shoves, by its name.
        calls: Against that shove, for each seat behind.
        overcalls: Against that shove and one call, for each two seats behind. Empty without overcalls.
    """

    seat: str
    stack: float
    equity: float
    shove_share: float
    shove: str
    weights: dict[str, float]
    calls: list[Call]
    overcalls: list[Overcall] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What `solve_push_fold` finds.

    Attributes:
        gap: The most that any one player could still gain by playing otherwise, in `unit`.
        unit: "chips", or "prizes" with payouts.
        seats: In order of action; `help(type(solution.seats[0]))` has the details.
    """

    gap: float
    unit: str
    seats: list[Seat]


def big_blind_worth(table: GameTable) -> float:
    return table.stakes.big_blind * (sum(table.payouts) / sum(table.stacks) or 1)


def limits(table: GameTable, overcalls: bool) -> str:
    """Of the game that is solved."""
    if len(table.stacks) == 2:
        return "The first seat shoves or folds."
    if overcalls:
        return (
            "Each seat shoves or folds, and up to two others call. Three-way pots are from sampled deals, "
            "good to about 0.3 points of equity."
        )
    is_short = min(table.stacks) < 4 * table.stakes.big_blind
    warning = " With a stack this short, second callers matter: take it as a guide."
    return "Each seat shoves or folds, and the first caller ends the action." + (warning if is_short else "")


def solution_of(table: GameTable, rules: Rules, overcalls: bool) -> Solution:
    from foldequity.equity.equilibrium import solve_table

    names = table_names(len(table.stacks), table.stakes.small_blind > 0)
    turns = solve_table(table.seats, rules, GAP * big_blind_worth(table), overcalls=overcalls)
    seats = []
    for place, (name, stack) in enumerate(zip(names, table.stacks, strict=True)):
        behind = names[place + 1 :]
        play = turns[min(place, len(turns) - 1)].play
        shoves = _described(play.shoves * bool(behind), rules)
        pairs = combinations(range(len(behind) * overcalls), 2)
        seats.append(
            Seat(
                seat=name,
                stack=stack,
                equity=float(turns[0].worths[place]),
                shove_share=shoves["share"],
                shove=shoves["hands"],
                weights=shoves["weights"],
                calls=[Call(seat=seat, **_described(play.calls[n], rules)) for n, seat in enumerate(behind)],
                overcalls=[
                    Overcall(
                        caller=behind[first],
                        seat=behind[then],
                        **_described(play.overcalls[first, then], rules),
                    )
                    for first, then in pairs
                ],
            )
        )
    return Solution(gap=float(turns[0].gaps.max()), unit="prizes" if table.payouts else "chips", seats=seats)


def _described(strategy: "Floats", rules: Rules) -> dict[str, Any]:
    classes = hand_classes(rules)
    weights = dict(zip(classes, strategy.tolist(), strict=True))
    combos = sum(weights[hand] * len(members) for hand, members in classes.items())
    return {
        "share": combos / sum(map(len, classes.values())),
        "hands": in_few_words({hand for hand, weight in weights.items() if weight >= 0.5}, rules),
        "weights": {hand: round(weight, 4) for hand, weight in weights.items()},
    }


def in_few_words(hands: set[str], rules: Rules) -> str:
    return "any two" if len(hands) == len(hand_classes(rules)) else range_text(hands, rules)
