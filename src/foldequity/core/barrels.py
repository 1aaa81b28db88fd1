"""A semi-bluff over two or three streets. Villain only checks, calls or folds, and every out wins.

A plan bluffs on the first few streets. Under every plan hero bets each street once the draw has hit, and
otherwise checks when the bluffs are over.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from foldequity.core.amounts import FLOAT_TIE
from foldequity.core.draws import GAMES, STREETS, UNSEEN
from foldequity.core.inputs import MAX_AMOUNT, MAX_SIZE
from foldequity.core.problems import Cells, Number, typical_line, within, word

BETTING = ("flop", "turn", "river")
SINGLES = ("game", "street", "pot", "stack", "outs")
LISTS = ("sizes", "folds", "folds_when_hit")  # a value for each street of BETTING
SOURCES = ("typed here", "range tab")  # of the draw, on the Barrels tab

# A float this close to the stack is all in: a crumb left over would buy another street's folds.
_CRUMB = 1e-9


class Chips(NamedTuple):
    pot: Number
    stack: Number | None
    was_bet: bool | None = None  # on the street before; None on the first street

    def bet(self, size: Number) -> Number:
        bet = size * self.pot
        if self.stack is None:
            return bet
        return self.stack if bet >= self.stack * (1 - _CRUMB if isinstance(bet, float) else 1) else bet

    def after(self, bet: Number) -> "Chips":
        return Chips(self.pot + 2 * bet, None if self.stack is None else self.stack - bet, bet > 0)


Folds = Number | Callable[[Chips, Number], Number]  # a share, or what gives one for a bet into these chips


class Street(NamedTuple):
    size: Number
    folds: Folds
    folds_when_hit: Number | None
    hits: Number  # the chance that the next card hits, if none has; 0 on the river


@dataclass(frozen=True, kw_only=True)
class BarrelPlans:
    """What `plan_barrels` finds. The tuples by street follow the line that bets every street.

    Attributes:
        evs: The EV of bluffing on 0, 1, 2 and, from the flop, 3 streets.
        best: How many streets the best plan bluffs. A tie goes to the fewer.
        next_best: The same for the next best plan that bets differently; None if there is none.
        pots: By street, the pot before the bet.
        bets: By street, the bet, capped by the stack.
        stacks: By street, the stack left after the bet; None if there is no cap.
        folds: By street, how often villain folds to a bluff; 0 where there is no bet.
        reach: By street, how often the hand gets there.
        folds_needed: By street, the folds at which this barrel, and no more, beats giving up. None where
            there is no bet, or no fold rate is enough.
        line_folds_needed: The river folds at which the whole line breaks even; None with no river bet.
        all_in_size: The one share of the pot that gets the stack in by the river. Always a float.
    """

    evs: tuple[Number, ...]
    best: int
    next_best: int | None
    pots: tuple[Number, ...]
    bets: tuple[Number, ...]
    stacks: tuple[Number | None, ...]
    folds: tuple[Number, ...]
    reach: tuple[Number, ...]
    folds_needed: tuple[Number | None, ...]
    line_folds_needed: Number | None
    all_in_size: float | None


@dataclass(frozen=True)
class Draw:
    chips: Chips
    streets: tuple[Street, ...]  # those that are left

    def folds(self, street: int, chips: Chips, hit: bool) -> Number:
        size, folds, when_hit, _ = self.streets[street]
        if hit and when_hit is not None:
            return when_hit
        return folds(chips, chips.bet(size)) if callable(folds) else folds

    def bet(self, bluffs: int, street: int, chips: Chips, hit: bool) -> Number:
        return chips.bet(self.streets[street].size if hit or street < bluffs else 0)

    def ev(self, bluffs: int, street: int, chips: Chips, hit: bool = False) -> Number:
        """From this street on. Chips that are already in the pot are no longer hero's."""
        if street == len(self.streets):
            return chips.pot * hit
        folds = self.folds(street, chips, hit) if self.bet(bluffs, street, chips, hit) else 0
        return folds * chips.pot + (1 - folds) * self.ev_called(bluffs, street, chips, hit)

    def ev_called(self, bluffs: int, street: int, chips: Chips, hit: bool = False) -> Number:
        bet, hits = self.bet(bluffs, street, chips, hit), 1 if hit else self.streets[street].hits
        on_a_hit, on_a_miss = (self.ev(bluffs, street + 1, chips.after(bet), then) for then in (True, False))
        return hits * on_a_hit + (1 - hits) * on_a_miss - bet

    def with_river_folds(self, folds: int) -> "Draw":
        return replace(self, streets=(*self.streets[:-1], self.streets[-1]._replace(folds=folds)))

    def plans(self) -> BarrelPlans:
        count, line, bets = len(self.streets), [self.chips], []
        missing: Number = 1
        made: Number = 0
        reach = []
        for number, street in enumerate(self.streets):
            bets.append(line[-1].bet(street.size))
            line.append(line[-1].after(bets[-1]))
            reach.append(missing + made)
            if bets[-1]:
                missing, made = (
                    missing * (1 - self.folds(number, line[-2], False)),
                    made * (1 - self.folds(number, line[-2], True)),
                )
            missing, made = missing * (1 - street.hits), made + missing * street.hits
        evs = [self.ev(bluffs, 0, self.chips) for bluffs in range(count + 1)]
        tie = line[-1].pot * FLOAT_TIE if isinstance(evs[-1], float) else 0

        def best_of(plans: Sequence[int]) -> int:
            return next(plan for plan in plans if evs[plan] >= max(evs[other] for other in plans) - tie)

        def needed(target: Number, never: Number, always: Number) -> Number | None:
            """From the EVs when villain never folds and always does."""
            if never >= target - tie:
                return 0
            return (target - never) / (always - never) if always > target + tie else None

        distinct = [0, *(number for number, bet in enumerate(bets, 1) if bet)]
        best = best_of(distinct)
        others, (pot, stack, _) = [plan for plan in distinct if plan != best], self.chips
        whole_line = (self.with_river_folds(folds).ev(count, 0, self.chips) for folds in (0, 1))
        return BarrelPlans(
            evs=tuple(evs),
            best=best,
            next_best=best_of(others) if others else None,
            pots=tuple(chips.pot for chips in line[:-1]),
            bets=tuple(bets),
            stacks=tuple(chips.stack for chips in line[1:]),
            folds=tuple(self.folds(n, chips, False) if bets[n] else 0 for n, chips in enumerate(line[:-1])),
            reach=tuple(reach),
            folds_needed=tuple(
                needed(self.ev(n, n, chips), self.ev_called(n + 1, n, chips), chips.pot) if bets[n] else None
                for n, chips in enumerate(line[:-1])
            ),
            line_folds_needed=needed(0, *whole_line) if bets[-1] else None,
            all_in_size=None if stack is None else (float(1 + 2 * stack / pot) ** (1 / count) - 1) / 2,
        )


def streets_left(cells: Cells) -> range:
    """The places in BETTING of the streets that are still to be bet."""
    return range(word(cells["street"]) == "turn", len(BETTING))


def barrel_faults(cells: Cells) -> dict[str, bool]:
    """The cells are as a sheet holds them. On the turn, those of the flop do not count."""
    game, street, outs, stack = word(cells["game"]), word(cells["street"]), cells["outs"], cells["stack"]
    rows = [[cells[name][place] for name in LISTS] for place in streets_left(cells)]

    def is_amount(value: object) -> bool:
        return within(value, 0, MAX_AMOUNT) and value > 0

    def is_share(value: object) -> bool:
        return value is None or within(value, 0, 1)

    unseen = UNSEEN[
        "short-deck" if game == "short-deck" else "holdem", "turn" if street == "turn" else "flop"
    ]
    return {
        "game": game not in GAMES,
        "street": street not in STREETS,
        "pot": not is_amount(cells["pot"]),
        "stack": stack is not None and not is_amount(stack),
        "outs": not within(outs, 0, unseen) or outs % 1 != 0,
        "sizes": not all(within(size, 0, MAX_SIZE) for size, _, _ in rows),
        "folds": not all(
            typical_line(folds) or (is_share(folds) and (folds is not None or not size))
            for size, folds, _ in rows
        ),
        "folds_when_hit": not all(is_share(when_hit) for _, _, when_hit in rows),
    }


def draw_of(cells: Cells) -> Draw:
    """From cells that have no fault, and in which each street's folds are `Folds`."""
    rows = [[cells[name][place] for name in LISTS] for place in streets_left(cells)]
    unseen, outs = UNSEEN[str(word(cells["game"])), str(word(cells["street"]))], Fraction(cells["outs"])
    hits = [*(min(outs / (unseen - card), Fraction(1)) for card in range(len(rows) - 1)), Fraction(0)]
    streets = (
        Street(size, folds or 0, when_hit, chance)
        for (size, folds, when_hit), chance in zip(rows, hits, strict=True)
    )
    return Draw(Chips(cells["pot"], cells["stack"]), tuple(streets))
