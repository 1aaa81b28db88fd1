import math
import tomllib
from pathlib import Path
from random import Random

import pytest

from foldequity.histories.bets import Bet
from foldequity.pool.fit import fitted, own_table
from foldequity.pool.gaps import counts_of, gaps_in
from foldequity.pool.table import ROWS, measured
from scripts.measure_pool import measure
from tests.histories.dealer import history


def bets(count, folds, seed=0, rows=ROWS):
    """`folds` gives the chance of a fold, from the row's place and the size."""
    random, made = Random(seed), []
    for _ in range(count):
        place, size = random.randrange(len(rows)), random.choice((0.2, 0.33, 0.5, 0.75, 1, 1.5, 2.5))
        made.append(Bet(*rows[place], size, size / (1 + size), random.random() < folds(place, size)))
    return made


def test_the_shipped_table_has_the_measured_figures():
    table = measured().table
    assert [table.at(kind, "flop", 1) for kind in ("bet", "raise", "all in")] == [0.57, 0.55, 0.3]
    assert [table.at("bet", "river", size) for size in (0.01, 0.1, 2.25, 3)] == pytest.approx(
        [0.25, 0.25, 0.765, 0.81]
    )
    assert (sum(table.bets), measured().hands) == (14_842, 24_236)


def test_the_fit_finds_the_curve_that_made_the_bets():
    curve = fitted(bets(30_000, lambda row, size: 1 / (1 + math.exp(1 - row / 4) * size**-0.9)))
    assert curve.slope == pytest.approx(0.9, abs=0.04)
    assert curve.levels == pytest.approx([row / 4 - 1 for row in range(9)], abs=0.12)


def test_a_few_bets_move_the_table_a_little_and_many_move_it_all_the_way():
    def flop_bet(count):
        table = own_table(bets(count, lambda *_: 0.1, rows=ROWS[:1]), "holdem")
        return table.at("bet", "flop", 1), table.at("all in", "river", 1)

    assert flop_bet(10) == (pytest.approx(0.5, abs=0.04), 0.59)
    assert flop_bet(5000) == (pytest.approx(0.11, abs=0.02), 0.59)


@pytest.mark.parametrize("folds", [0, 1])
def test_opponents_who_never_or_always_fold_still_give_a_table(folds):
    assert own_table(bets(3000, lambda *_: folds), "holdem").at("bet", "turn", 1) == pytest.approx(
        folds, abs=0.15
    )


def test_in_short_deck_a_thin_row_is_left_blank():
    table = own_table(
        bets(100, lambda *_: 0.3, rows=ROWS[:1]) + bets(99, lambda *_: 0.3, rows=ROWS[1:2]), "short-deck"
    )
    assert [figure is not None for figure in table.folds] == [True] * 7 + [False] * 56


def test_players_who_fold_just_enough_seldom_get_a_finding():
    reports = [counts_of(bets(2500, lambda _, size: size / (1 + size), seed)) for seed in range(60)]
    assert sum(bool(gaps_in(counts)[0]) for counts in reports) <= 4


def test_the_script_measures_a_table_from_a_folder():
    Path("a.txt").write_text(history(600, folds=0.3), "utf-8")
    file = tomllib.loads(measure([Path()], 'By "us"'))
    assert (file["hands"], file["credit"]) == (600, 'By "us"')
    assert file["bet"]["flop"]["folds"][3] == pytest.approx(30, abs=7)
