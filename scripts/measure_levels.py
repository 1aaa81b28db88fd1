"""Fits the constants of `typical` as a read, for scripts/measure_pool.py.

What a hand does rests on the range that it is in, and that range on what hands do. So the fit goes round
a few times, from levels of 0.
"""

import json
from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from itertools import groupby
from math import log
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from foldequity.core.draws import BOARD_CARDS, POSTFLOP
from foldequity.core.lines import (
    AFTER_CHECKS,
    ALL_IN,
    BARREL,
    C_BET,
    LEAD,
    NOBODY,
    RAISE,
    VILLAIN,
    YOU,
    as_all_in,
)
from foldequity.equity.cards import Rules, all_combos, read_cards
from foldequity.equity.classes import BANDS, MIDDLES, class_rows, classes_on
from foldequity.equity.notation import seat_weights
from foldequity.equity.ranges import Deal, read_hero
from foldequity.hands.played import did_on
from foldequity.histories.bets import bets_in
from foldequity.histories.preflop import seats_of
from foldequity.pool.fit import regression
from foldequity.pool.going_on import BET_SIZES, Street, rest_of, times
from foldequity.pool.levels import DEEDS, LEVELLED, Levels, places_of
from foldequity.pool.seat_lines import line_of
from foldequity.pool.table import SIZES
from foldequity.pool.typical import typical_folds

ROUNDS = 4
SPREAD = 6  # of any constant, beforehand. It keeps a level finite where every hand did the same
USUAL_MEANS = (2, 98)  # percentiles, beyond which nothing is known of a range's mean level
OVERPAIR, TOP_PAIR, NO_PAIR, FIRST_DRAW = map(
    LEVELLED.index, ("overpair", "top pair", "ace high", "flush draw")
)
OPPONENT = {YOU: VILLAIN, VILLAIN: YOU, NOBODY: NOBODY}


class Case(NamedTuple):
    """A chance that a player had to do something."""

    places: list[int]  # of his hand's levels
    others: tuple[float, ...]  # whatever else moves it
    did: bool


@dataclass(frozen=True, kw_only=True)
class TrialStreet(Street):
    trial: Levels

    @property
    def levels(self):
        return self.trial

    @cached_property
    def classes(self):
        return dict(zip(all_combos(Rules()), _classes_on(self.deal.board[: self.cards]), strict=True))


@cache
def _classes_on(board):
    """For every combo, in a form small enough to keep from round to round."""
    classes = classes_on(Deal((0, 0), board, Rules()), len(board))
    return bytes(classes.get(combo, 0) for combo in all_combos(Rules()))


def measure_levels(hands, table):
    """The text of the levels' file; None unless the hands show every player's cards."""
    position, *board = _shifts_of_the_folds(hands, table)
    known = {"position": position, "against_a_lead": _raises_against_a_lead(hands)}
    levels = {street: replace(_neutral(street), **known) for street in POSTFLOP}
    levels["flop"] = replace(levels["flop"], board=board)
    for _ in range(ROUNDS):
        cases = defaultdict(list)
        for hand, decisions in hands:
            for key, case in _cases_in(hand, decisions, levels, table):
                cases[key].append(case)
        if len(cases) < len(POSTFLOP) * len(DEEDS):
            return None
        levels = {street: refitted(levels[street], street, cases) for street in POSTFLOP}
    return "\n".join(
        ("# Written by scripts/measure_pool.py.", *map(levels_as_toml, POSTFLOP, levels.values()))
    )


def _neutral(street):
    return Levels(
        is_river=street == "river",
        by_strength={deed: [0.0] * len(BANDS if street == "river" else LEVELLED) for deed in DEEDS},
        **dict.fromkeys(("position", "base", "per_folds", "per_mean", "per_size", "against_a_lead"), 0.0),
        **{name: [0.0, 0.0] for name in ("board", "mean_limits")},
        by_line=dict.fromkeys((BARREL, AFTER_CHECKS, LEAD), 0.0),
    )


def _shifts_of_the_folds(hands, table):
    """What position, and an ace or a king on the flop, add to the table's level. No cards need be shown."""
    terms, known, folded = [], [], []
    for hand, decisions in hands:
        is_high = bool(set("AK") & set(hand.board[:6]))
        for answer, bet in bets_in(decisions):
            if bet.line in (C_BET, BARREL, AFTER_CHECKS):
                is_flop, folds = bet.line == C_BET, table.at(bet.line, bet.street, min(bet.size, SIZES[-1]))
                terms.append((-1 if answer.in_position else 1, is_flop and not is_high, is_flop and is_high))
                known.append(log(folds / (1 - folds)))
                folded.append(bet.is_folded_to)
    return regression(np.array(terms, float), np.array(folded), SPREAD, np.array(known)).tolist()


def _raises_against_a_lead(hands):
    """What a lead adds to the level of raising. Leads are so few that every hand counts, shown or not."""
    answers = [
        (bet, answer.verb == "raise")
        for _, decisions in hands
        for answer, bet in bets_in(decisions)
        if bet.line not in (RAISE, ALL_IN) and not bet.is_folded_to
    ]
    terms = [
        (bet.line == LEAD, log(bet.size), *(bet.street == street for street in POSTFLOP))
        for bet, _ in answers
    ]
    return float(regression(np.array(terms, float), np.array([raised for _, raised in answers]), SPREAD)[0])


def _cases_in(hand, decisions, levels, table):
    """For each of two players who saw the flop alone, if a seat's range has his line."""
    seats = seats_of(hand)
    after_the_flop = {action.player for action in hand.actions if action.street != "preflop"}
    if len(after_the_flop) != 2 or not after_the_flop <= hand.cards.keys() & seats.keys():
        return
    for player in sorted(after_the_flop):
        if not (line := line_of(hand, seats, player)):
            continue
        deal = Deal(read_hero(hand.cards[player], Rules()), read_cards(hand.board, Rules()), Rules())
        weights = seat_weights(line)
        for name, group in groupby(decisions, attrgetter("street")):
            played, seen = list(group), set(deal.board[: BOARD_CARDS[name]])
            his = [made for made in played if made.hero == player]
            if not his:
                break
            street = TrialStreet(
                deal=deal,
                cards=len(seen),
                weights={combo: weight for combo, weight in weights.items() if seen.isdisjoint(combo)},
                aggressor=OPPONENT[his[0].aggressor],
                in_position=not his[0].in_position,
                table=table,
                trial=levels[name],
            )
            for made in his:
                yield from (((name, deed), case) for deed, case in _cases_of(made, street))
            weights = street.part_of(street.weights, street.shares_that(did_on(played, player)))


def _cases_of(made, street):
    number = street.classes[street.deal.hero]
    places = places_of(class_rows("holdem")[number])
    if not made.villain_in:
        others = (street.his_line == AFTER_CHECKS, street.his_line == LEAD)
        if street.levels.is_river:
            others += (street.standings[places[0]],)
        yield "bets", Case(places, others, made.verb == "bet")
        if made.verb == "bet":
            yield "bets_large", Case(places[:1], (), made.wager / made.pot > sum(BET_SIZES[street.name]) / 2)
        return
    matched = min(made.villain_in, made.hero_in + made.hero_stack)
    size = min(SIZES[-1], (matched - made.hero_in) / (made.pot + 2 * made.hero_in))
    left = min(made.villain_stack, made.hero_in + made.hero_stack - matched)
    line, all_in = RAISE if made.hero_in else street.line, as_all_in(left, made.pot + 2 * matched)
    typical, held = typical_folds(street.table, "holdem", line, street.name, size, all_in), street.held
    if made.hero_in or street.in_position:
        held = times(held, street.bets_of(made.hero_in / made.pot) if made.hero_in else rest_of(street.bets))
    yield "goes_on", Case(places, (street.mean_level(held), street.logit_of(typical)), made.verb != "fold")
    if made.verb != "fold" and left and line not in (RAISE, LEAD):
        yield "raises", Case(places, (log(2 * max(SIZES[0], size)),), made.verb == "raise")


def refitted(old, street, cases):
    count = len(BANDS) if old.is_river else len(LEVELLED)
    answers = cases[street, "goes_on"]
    limits = np.percentile([case.others[0] for case in answers], USUAL_MEANS).tolist()
    answers = [case._replace(others=(np.clip(case.others[0], *limits), case.others[1])) for case in answers]
    if not old.is_river:  # overpairs are too few to be told from top pair
        answers = [
            case._replace(places=[TOP_PAIR if place == OVERPAIR else place for place in case.places])
            for case in answers
        ]
    goes_on, (per_mean, per_folds) = _fitted(answers, count)
    if not old.is_river:
        goes_on[OVERPAIR] = goes_on[TOP_PAIR]
    base = float(np.mean([max(goes_on[place] for place in case.places) for case in answers]))
    raises, [per_size] = _fitted(cases[street, "raises"], count)
    chances = cases[street, "bets"]
    bets, (after_checks, lead) = _by_standing(chances) if old.is_river else _fitted(chances, count)
    large, _ = _fitted(cases[street, "bets_large"], min(count, FIRST_DRAW))
    return replace(
        old,
        by_strength=dict(zip(DEEDS, ([level - base for level in goes_on], raises, bets, large), strict=True)),
        base=base,
        per_folds=per_folds,
        per_mean=per_mean,
        mean_limits=limits,
        per_size=per_size,
        by_line={BARREL: 0.0, AFTER_CHECKS: after_checks, LEAD: lead},
    )


def _fitted(cases, count):
    """So many levels, and a weight for each other term.

    A hand has the largest level among its strengths. With no pair, that is at first taken to be a draw's.
    """
    others, did = np.array([case.others for case in cases], float), np.array([case.did for case in cases])
    chosen = [places[1] if places[1:] and places[0] >= NO_PAIR else places[0] for places, _, _ in cases]
    fit = np.zeros(count + others.shape[1])
    for _ in range(ROUNDS):
        terms = np.hstack([np.eye(count)[chosen], others])
        fit = np.where(
            terms.any(axis=0), regression(terms, did, SPREAD), fit
        )  # a level may be nobody's largest
        chosen = [max(case.places, key=fit.__getitem__) for case in cases]
    fit = fit.tolist()
    return fit[:count], fit[count:]


def _by_standing(cases):
    """The same for river bets, whose level lies on a line between those at the middles of two bands."""
    *others, standings = np.array([case.others for case in cases], float).T
    nearness = [np.interp(standings, MIDDLES, one_band) for one_band in np.eye(len(BANDS))]
    fit = regression(
        np.column_stack([*nearness, *others]), np.array([case.did for case in cases]), SPREAD
    ).tolist()
    return fit[: len(BANDS)], fit[len(BANDS) :]


def levels_as_toml(street, levels):
    def written(value):
        if isinstance(value, dict):
            return f"{{ {', '.join(f'{json.dumps(key)} = {written(each)}' for key, each in value.items())} }}"
        return (
            f"[{', '.join(map(written, value))}]" if isinstance(value, list) else f"{round(value, 2) + 0.0}"
        )

    values = asdict(levels)
    del values["is_river"]
    values = values.pop("by_strength") | values
    return f"\n[{street}]\n" + "".join(f"{name} = {written(value)}\n" for name, value in values.items())
