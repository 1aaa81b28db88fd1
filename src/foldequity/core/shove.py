"""A preflop all-in at a table: what hero gains, against folding, from each way that the hand can end."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from foldequity.core.amounts import FLOAT_TIE, exceeds
from foldequity.core.seats import Seats

PLAYERS = 7  # besides hero and villain
PLACES = PLAYERS + 2
HERO, VILLAIN = 0, PLAYERS + 1  # the first seat and the last
OPPONENTS = range(1, PLACES)


class Showdown(NamedTuple):
    """Hero's chips, or hero's gain, after each result."""

    win: float
    tie: float
    lose: float


class ThreeWay(NamedTuple):
    """The same, with the short stack and another caller both all in, by who has the best hands."""

    hero: float
    caller_then_hero: float
    caller_then_short: float
    short_then_hero: float
    short_then_caller: float


@dataclass(frozen=True)
class Table:
    """Hero is all in. Each tuple has a value for every seat, hero's first."""

    seats: Seats
    plays: tuple[bool, ...]  # is still in the hand
    bounties: tuple[float, ...]
    bubble_factor: float = 1
    is_call: bool = False  # villain cannot fold
    estimated_fold: float | None = None
    villains_turn: "Table | None" = None  # before his shove, with him as its hero; if that was the only raise
    big_blind: float = 0
    call_keeps: float = 0  # the share of its equity that a plain call wins, if betting can follow

    @property
    def bet(self) -> float:
        return self.seats.totals[HERO]

    @property
    def pot_now(self) -> float:
        return self.seats.pot + sum(self.seats.wagers)

    @property
    def tie(self) -> float:
        """EVs this close to 0 are 0: they are rounding noise."""
        return sum(self.seats.payouts) / 10**9 or (self.pot_now + 2 * self.bet) * FLOAT_TIE

    @cached_property
    def opponents(self) -> list[int]:
        return [seat for seat in OPPONENTS if self.plays[seat]]

    def is_all_in(self, seat: int) -> bool:
        """Or has put hero all in, which comes to the same."""
        seats = self.seats
        covers = self.is_call and not exceeds(max(self.bet, seats.wagers[VILLAIN]), seats.wagers[seat])
        return self.plays[seat] and (seats.stacks[seat] <= seats.crumb or covers)

    @cached_property
    def all_in(self) -> list[int]:
        return list(filter(self.is_all_in, OPPONENTS))

    @property
    def is_lone_shove(self) -> bool:
        """Hero answers one all-in. Any other opponent may come along."""
        return self.is_call and len(self.all_in) == 1

    def matched(self, seat: int) -> float:
        return self.seats.matched(HERO, seat)

    def is_short(self, seat: int) -> bool:
        return self.is_all_in(seat) or exceeds(self.bet, 2 * self.matched(seat))

    @cached_property
    def short(self) -> int | None:
        """The lone shover, or else the short stack who can match least. He calls apart from the others."""
        if self.is_lone_shove:
            return VILLAIN
        least = min(map(self.matched, self.opponents))
        shortest = (seat for seat in self.opponents if not exceeds(self.matched(seat), least))
        return next(filter(self.is_short, shortest), None)

    @cached_property
    def shielding(self) -> list[int]:
        """Other short stacks, whose calls do end the action though a much deeper player is behind."""

        def shields(seat: int) -> bool:
            deepest = max((self.matched(later) for later in self.opponents if later > seat), default=0)
            return exceeds(deepest, self.matched(seat) * (0 if self.is_all_in(seat) else 2))

        others = (seat for seat in self.opponents if seat != self.short and not self.is_lone_shove)
        return [seat for seat in others if self.is_short(seat) and shields(seat)]

    @cached_property
    def folding(self) -> float:
        """Hero's chips, or prize money, after folding. Unless it was estimated, villain takes the pot."""
        if self.estimated_fold is not None:
            return self.estimated_fold
        return self.seats.worths(self.seats.after_steal(VILLAIN))[HERO]

    @cached_property
    def steal(self) -> float:
        """Hero's gain when all fold."""
        return self._gain(self.seats.worths(self.seats.after_steal(HERO))[HERO])

    def chips(self, seat: int) -> Showdown:
        return Showdown(*(self.seats.after_call(HERO, seat, share)[HERO] for share in (1, 0.5, 0)))

    def gains(self, seat: int) -> Showdown:
        """What hero gains when this seat alone calls, by the result, and without the bounty."""
        ends = (self.seats.after_call(HERO, seat, share) for share in (1, 0.5, 0))
        return Showdown(*(self._gain(self.seats.worths(stacks)[HERO]) for stacks in ends))

    def bounty(self, seat: int) -> float:
        """Paid for an outright win, if hero covers."""
        return 0 if exceeds(self.seats.totals[seat], self.bet) else self.bounties[seat]

    def heros_bounty(self, seat: int) -> float:
        """What that seat gets for knocking hero out."""
        return 0 if exceeds(self.bet, self.seats.totals[seat]) else self.bounties[HERO]

    def equity_needed(self) -> float:
        """To call villain's all-in, with a tie as half a win. Above 1, no hand can call."""
        win, _, lose = self.gains(VILLAIN)
        at_stake = win + self.bounty(VILLAIN) - lose
        return max(0.0, -lose / at_stake) if at_stake > self.tie else 1.0

    @property
    def to_call(self) -> float:
        return self.seats.wagers[VILLAIN] - self.seats.wagers[HERO]

    @property
    def can_just_call(self) -> bool:
        """Hero faces a raise or can check, and somebody could make him put in more."""
        wager = self.seats.wagers[VILLAIN]
        is_no_limp = exceeds(wager, self.big_blind) or self.to_call <= self.seats.crumb
        return is_no_limp and exceeds(max(map(self.matched, self.opponents)), wager)

    @cached_property
    def level(self) -> list[int]:
        """The opponents who need put in no more, if hero just calls."""
        wagers = self.seats.wagers
        return [
            seat
            for seat in self.opponents
            if seat in self.all_in or not exceeds(wagers[VILLAIN], wagers[seat])
        ]

    @property
    def has_later_bets(self) -> bool:
        return self.level != self.all_in

    def call_gains(self) -> tuple[float, float]:
        """What hero gains by a plain call that wins, and by one that loses to villain."""
        won, lost = list(self.seats.stacks), list(self.seats.stacks)
        won[HERO] += self.pot_now
        lost[HERO] -= self.to_call
        lost[VILLAIN] += self.pot_now + self.to_call
        win, lose = (self._gain(self.seats.worths(stacks)[HERO]) for stacks in (won, lost))
        return win + sum(map(self.bounty, self.all_in)), lose

    def three_way_stacks(self, short: int, caller: int) -> list[list[float]]:
        """Every stack after each result of `ThreeWay`. Chips above hero's are out of play."""
        seats, (low, high) = self.seats, sorted((self.matched(short), self.matched(caller)))
        deeper = short if exceeds(self.matched(short), self.matched(caller)) else caller
        main = seats.dead(low, HERO, short, caller) + 3 * low
        side = seats.dead(high, HERO, short, caller) + 2 * high + low - main
        start = list(seats.stacks)
        start[HERO] = self.bet - high
        for seat in (short, caller):
            start[seat] = seats.totals[seat] - self.matched(seat)
        deepest = deeper if seats.totals[deeper] > self.bet else HERO
        start[deepest] += sum(seats.totals) + seats.pot - sum(start) - main - side
        ends = []
        for order in _orders(short, caller):
            ends.append(stacks := list(start))
            stacks[order[0]] += main
            stacks[min((HERO, deeper), key=order.index)] += side
        return ends

    def three_way(self, short: int, caller: int) -> ThreeWay:
        """What hero gains in a three-way pot, by the order of finish.

        Each bounty goes to whoever wins the last pot that its player is in.
        """
        gains = []
        for order, stacks in zip(_orders(short, caller), self.three_way_stacks(short, caller), strict=True):
            best, second, worst = order
            beaten = [short, caller] if best == HERO else []
            if second == HERO and exceeds(self.matched(worst), self.matched(best)):
                beaten.append(worst)
            worth = self.seats.worths_of_three(stacks, *order)[HERO]
            gains.append(self._gain(worth) + sum(map(self.bounty, beaten)))
        return ThreeWay(*gains)

    def _gain(self, worth: float) -> float:
        gain = worth - self.folding
        return gain * self.bubble_factor if gain < 0 else gain


def _orders(short: int, caller: int) -> list[tuple[int, int, int]]:
    """The seats from the best hand to the worst, for each result of `ThreeWay`."""
    return [
        (HERO, caller, short),
        (caller, HERO, short),
        (caller, short, HERO),
        (short, HERO, caller),
        (short, caller, HERO),
    ]
