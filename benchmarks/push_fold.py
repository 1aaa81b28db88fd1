"""How far the Shove tab's estimates and the solver's sampling are from the truth, on seeded tables.

    python -m benchmarks.push_fold [GAME ...]

Charts with `auto` are held against `solve`. The rule for three all in is held against dealing out the cards.
"""

import sys
from collections import defaultdict
from random import Random

import numpy as np

from benchmarks.dealing import as_typed, at_nine, dealt_out
from foldequity.api.solving import big_blind_worth
from foldequity.core.seats import Seats
from foldequity.equity import three_way
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.equilibrium import solve_table
from foldequity.equity.estimate import best_hands
from foldequity.equity.shove import study
from foldequity.text.table import GameTable, Stakes

TABLES, SPOTS = 60, 30
DEEP = 20  # pots
PRIZES = ((), (), (65, 35), (50, 30, 20), (1, 1, 1))  # the last is a satellite


def random_table(random, rules):
    prizes = random.choice(PRIZES)
    count = random.randint(max(2, len(prizes) + 1), 6 if rules.short_deck else 7)
    depth = random.uniform(15, 130) if rules.short_deck else random.uniform(5, 45)
    stakes = Stakes(0, 1, 1, 0) if rules.short_deck else Stakes(0.5, 1, 0, random.choice((0, 1)))
    spread = random.choice((0.4, 0.8))
    stacks = [max(4, depth * random.uniform(1 - spread, 1 + spread)) for _ in range(count)]
    return GameTable(stacks, stakes, tuple(map(float, prizes)))


def auto_errors(table, rules):
    """In points of all combos, for each seat's shoves and for the next and the last seat's calls of them."""
    turns = solve_table(table.seats, rules, big_blind_worth(table) / 300, overcalls=True)
    for shover, (play, _, _) in enumerate(turns):
        charts = [("Shoves", as_typed(table, shover), play.shoves)]
        for caller in {shover + 1, len(turns)}:
            charts.append(("Calls", as_typed(table, caller, shover), play.calls[caller - shover - 1]))
        for name, typed, truth in charts:
            played = study(typed, {}, {}, rules)
            wrong = np.where(truth >= 0.5, played.graded("fold"), played.grades > 1)
            is_deep = table.stacks[shover] > DEEP * table.seats.dead(table.stakes.big_blind)
            group = "; satellites" if table.payouts == PRIZES[-1] else f"; over {DEEP} pots deep" * is_deep
            yield (
                f"{name}: hands on the wrong side, and not marked close{group}",
                100 * played.share_of(wrong),
            )
            if name == "Shoves":
                yield "Shoves: the same, at every table", 100 * played.share_of(wrong)
            if not group:
                yield f"{name}: hands marked close", 100 * played.share_of(played.graded("close"))


def three_way_errors(random, rules):
    """In big blinds, for one hand."""

    def best(low, high):
        return best_hands(random.uniform(low, high), rules).round()

    bet, short, shove, behind = (
        random.uniform(10, 20),
        random.uniform(1, 4),
        random.uniform(3, 10),
        random.randint(1, 5),
    )
    calls = best(0.04, 0.1)
    spots = {
        "A shove past a short stack": (
            at_nine(Seats(1, (bet, short - 0.5, 29), (0, 0.5, 1))),
            {},
            {7: best(0.4, 1), 8: best(0.08, 0.3)},
        ),
        "A call with players behind": (
            at_nine(Seats(2.5, (bet, *[20] * behind, 0), (0, *[0] * behind, shove)), is_call=True),
            {8: best(0.15, 0.5)},
            dict.fromkeys(range(8 - behind, 8), calls),
        ),
        "A call of two all-ins": (
            at_nine(Seats(1, (bet, 0, 0), (1, shove, shove)), is_call=True),
            {7: best(0.25, 0.6), 8: best(0.15, 0.3)},
            {},
        ),
    }
    for name, spot in spots.items():
        played, hand = study(*spot, rules), random.choice(list(hand_classes(rules)))
        true, noise = dealt_out(played, hand, random.randrange(2**32))
        yield f"{name}: EV, in BB", abs(played.evs[list(hand_classes(rules)).index(hand)] - true)
        yield "The standard error of dealing those out", noise


def sampling_errors(rules):
    """In points: each hand's three-way equity in the solver's table, against other deals kept whole."""
    sizes = np.array([len(combos) for combos in hand_classes(rules).values()])
    ours, other = three_way.three_ways(rules), three_way.dealt_orders(rules, three_way.SEED + 1)
    wins = [order[0] == 0 for order in three_way.ORDERS]
    for widths in ((0.6, 0.35), (0.35, 0.2), (0.15, 0.06)):
        shover, caller = (best_hands(width, rules) * sizes for width in widths)
        given = ours.given(ours.patterns) @ ours.of(caller) @ ours.of(shover)
        whole = np.array([other.transpose(order) @ caller @ shover for order in three_way.ORDERS]).T
        errors = given[:, wins].sum(axis=1) / given.sum(axis=1) - whole[:, wins].sum(axis=1) / whole.sum(
            axis=1
        )
        yield from (
            ("`solve`: a hand's three-way equity, against other deals", 100 * abs(own)) for own in errors
        )


def main(games):
    for game in games:
        rules, random, found = Rules(game), Random(game), defaultdict(list)
        errors = [own for _ in range(TABLES) for own in auto_errors(random_table(random, rules), rules)]
        errors += [own for _ in range(SPOTS) for own in three_way_errors(random, rules)]
        for label, error in (*errors, *sampling_errors(rules)):
            found[label].append(error)
        print(f"| {game} | Cases | Median, nine in ten, and worst |\n|---|---|---|")
        for label, values in sorted(found.items()):
            figures = ", ".join(f"{own:.2f}" for own in np.quantile(values, (0.5, 0.9, 1)))
            print(f"| {label} | {len(values)} | {figures} |")


if __name__ == "__main__":
    main(sys.argv[1:] or ("holdem", "short-deck"))
