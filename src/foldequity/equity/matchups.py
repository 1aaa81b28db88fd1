"""The exact preflop table of every hand against every hand, kept in the user's cache folder."""

from functools import cache
from typing import NamedTuple

import numpy as np

from foldequity.common.progress import working
from foldequity.equity import preflop
from foldequity.equity.cache import cached
from foldequity.equity.cards import Rules, all_combos, hand_classes
from foldequity.equity.scoring import Floats, Ints, tables


class Matchups(NamedTuple):
    """Hero's hands down and villain's across, both in the order of `hand_classes`."""

    equities: Floats
    combos: Floats  # villain's combos that any one of hero's leaves live
    ties: Floats


@cache
def matchups(rules: Rules) -> Matchups:
    data = cached("matchups", rules, lambda: np.array(compute_matchups(rules), "<f8").tobytes())
    size = len(hand_classes(rules))
    return Matchups(*np.frombuffer(data, "<f8").reshape(3, size, size))


def compute_matchups(rules: Rules) -> Matchups:
    by_rank, corrections = _win_tables(rules)
    classes = hand_classes(rules).values()
    # Relabelling suits changes nothing, so one combo stands for each of hero's hands.
    heroes, villains = [combos[0] for combos in classes], all_combos(rules)
    hero_pairs, hero_holdings = preflop.describe(heroes, rules)
    pairs, holdings = preflop.describe(villains, rules)
    wins, losses = (
        ranks[hero_pairs[:, None], pairs] + suits[hero_holdings[:, None], holdings].sum(axis=2)
        for ranks, suits in ((by_rank, corrections), (by_rank.T, corrections.T))
    )

    live = (np.array(heroes)[:, None, :, None] != np.array(villains)[None, :, None, :]).all(axis=(2, 3))
    starts = np.cumsum([0, *map(len, classes)])[:-1]
    counts, net_wins, decided = (
        np.add.reduceat(n * live, starts, axis=1) for n in (1.0, wins - losses, wins + losses)
    )
    return Matchups(
        preflop.equity_of(net_wins / counts, rules), counts, 1 - decided / counts / preflop.boards_of(rules)
    )


def hands_by_strength(rules: Rules) -> list[str]:
    """From best to worst, by equity against a random hand."""
    equities, combos, _ = matchups(rules)
    strength = dict(zip(hand_classes(rules), (equities * combos).sum(axis=1), strict=True))
    return sorted(strength, key=strength.__getitem__, reverse=True)


def _win_tables(rules: Rules) -> tuple[Ints, Ints]:
    """Both steps of the preflop method, for all pairs. Swapping seats gives the losses, so half will do."""
    pairs, holdings = len(tables(rules).pairs), len(preflop.holdings_of(rules).pair)
    by_rank, corrections = np.zeros((pairs, pairs), np.int64), np.zeros((holdings, holdings), np.int64)
    with working("Playing every hand against every hand", pairs + holdings - 2) as advance:
        for table, count in ((by_rank, preflop.results_by_rank), (corrections, preflop.flush_corrections)):
            for hero in range(1, len(table)):
                table[hero, :hero], table[:hero, hero] = count(hero, np.arange(hero), rules)
                advance()
    return by_rank, corrections
