"""An all-in of the Shove tab, played with real cards."""

from dataclasses import replace

import numpy as np

from foldequity.core.seating import table_of
from foldequity.core.shove import HERO, PLACES, Table
from foldequity.core.shove_cells import ALL_IN, Rows
from foldequity.core.shove_players import Player, by_seat
from foldequity.equity.cards import hand_classes
from foldequity.equity.scoring import score_hands

DEALS = 100_000


def at_nine(seats, **more):
    """The same table as the Shove tab holds it, with empty seats after hero's."""

    def padded(values, empty=0.0):
        return (values[0], *[empty] * (PLACES - len(values)), *values[1:])

    wide = replace(seats, stacks=padded(seats.stacks), wagers=padded(seats.wagers))
    return Table(wide, padded([True] * len(seats.stacks), False), (0,) * PLACES, **more)


def as_typed(table, hero, shover=None):
    """A table to solve, as a player would type it on the Shove tab. Both are places in it."""
    players = [Player(stack, ALL_IN if place == shover else None) for place, stack in enumerate(table.stacks)]
    cells = by_seat(table.stakes._asdict(), players, len(players) - 1 - hero)
    return table_of(Rows(cells | {"payouts": [*table.payouts, *[None] * PLACES][:PLACES]}))


def dealt_out(played, hand, seed):
    """Hero's EV in chips and its standard error, when all who call play on."""
    rules, table, random = played.rules, played.table, np.random.default_rng(seed)
    classes, seats = hand_classes(rules), [HERO, *table.opponents]
    hero, numbers = classes[hand][0], np.zeros((52, 52), int)
    for number, combos in enumerate(classes.values()):
        for high, low in combos:
            numbers[high, low] = numbers[low, high] = number
    deck = np.array([card for card in rules.deck if card not in hero], np.int8)
    cards = random.permuted(np.tile(deck, (DEALS * 3 ** len(table.all_in), 1)), axis=1)
    for place, seat in enumerate(table.opponents):
        if seat in table.all_in:  # only the deals in which he has such a hand
            hands = numbers[*cards[:, 5 + 2 * place : 7 + 2 * place].T]
            cards = cards[random.random(len(cards)) < played.calls[seat][hands]]
    holes = [
        np.tile(hero, (len(cards), 1)),
        *(cards[:, 5 + 2 * n : 7 + 2 * n] for n in range(len(seats) - 1)),
    ]
    scores = np.array([score_hands(np.hstack([hole, cards[:, :5]]), rules) for hole in holes], int)
    is_in = np.array(
        [played.calls[seat][numbers[*hole.T]] > 0 for seat, hole in zip(seats, holes, strict=True)]
    )
    is_in[0] = True
    put_in = np.array(
        [
            np.where(live, table.matched(seat), table.seats.wagers[seat])
            for seat, live in zip(seats, is_in, strict=True)
        ]
    )
    won, below = np.zeros(len(cards)), 0
    for level in sorted(set(put_in.ravel()) - {0}):
        pot = (np.clip(put_in, below, level) - below).sum(axis=0) + table.seats.pot * (below == 0)
        contest = np.where(is_in & (put_in >= level), scores, -1)
        best = contest == contest.max(axis=0)
        won, below = won + pot * best[0] / best.sum(axis=0), level
    return won.mean() - table.seats.stacks[HERO], won.std() / len(won) ** 0.5
