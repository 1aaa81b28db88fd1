import math
import tomllib
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from foldequity.histories.bets import Bet
from foldequity.histories.library import Library
from foldequity.pool.fit import fitted, own_table
from foldequity.pool.gaps import counts_of, gaps_in
from foldequity.pool.levels import DEEDS, Levels, levels_on, logistic
from foldequity.pool.table import ROWS, measured, shipped
from scripts.measure_levels import Case, levels_as_toml, measure_levels, refitted
from scripts.measure_pool import as_toml, measure_folds, measure_short_deck
from tests.histories.dealer import history


def bets(count, folds, seed=0, rows=ROWS):
    """`folds` gives the chance of a fold, from the row's place and the size."""
    random, made = Random(seed), []
    for _ in range(count):
        place, size = random.randrange(len(rows)), random.choice((0.2, 0.33, 0.5, 0.75, 1, 1.5, 2.5))
        made.append(Bet(*rows[place], size, size / (1 + size), random.random() < folds(place, size)))
    return made


def test_the_shipped_table_has_the_measured_figures():
    table = shipped("holdem")
    assert [table.at(line, "flop", 0.5) for line in ("barrel", "lead", "raise", "all in")] == [
        0.45,
        0.34,
        0.42,
        0.2,
    ]
    assert [table.at(line, "turn", 0.5) for line in ("after checks", "barrel", "bet")] == [0.49, 0.37, 0.43]
    assert [table.at("barrel", "river", size) for size in (0.01, 0.1, 2.25, 3)] == pytest.approx(
        [0.17, 0.17, 0.695, 0.75]
    )
    assert (sum(table.bets), measured("holdem").hands) == (14_842, 24_236)
    assert (sum(shipped("short-deck").bets), measured("short-deck").hands) == (4_017, 5_649)


def test_the_fit_finds_the_curve_that_made_the_bets():
    made = bets(30_000, lambda row, size: 1 / (1 + math.exp(1 - row / 8) * size**-0.9))
    curve = fitted(made, toward=measured("holdem").curve)
    assert curve.slope == pytest.approx(0.9, abs=0.04)
    assert curve.levels == pytest.approx([row / 8 - 1 for row in range(len(ROWS))], abs=0.15)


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


def test_in_short_deck_a_row_with_no_bets_stays_as_shipped():
    assert own_table([], "short-deck").folds == pytest.approx(shipped("short-deck").folds, abs=0.011)


def test_players_who_fold_just_enough_seldom_get_a_finding():
    reports = [counts_of(bets(2500, lambda _, size: size / (1 + size), seed)) for seed in range(60)]
    assert sum(bool(gaps_in(counts)[0]) for counts in reports) <= 4


def test_the_script_measures_both_games():
    holdem = measure_folds(bets(9000, lambda row, _: 0.2 if ROWS[row][0] == "lead" else 0.4), 600, 'By "us"')
    Path("counts.csv").write_text("kind,street,in_position,size,bets,folds\nbet,turn,no,0.5,2000,1400\n")
    file = tomllib.loads(as_toml(holdem, measure_short_deck(Path("counts.csv"), 70, "Others", holdem.curve)))
    assert (file["holdem"]["hands"], file["holdem"]["credit"]) == (600, 'By "us"')
    figures = [file["holdem"][line]["river"]["folds"][2] for line in ("lead", "barrel")]
    figures += [file["short-deck"]["after checks"]["turn"]["folds"][2]]
    assert figures == pytest.approx([20, 40, 70], abs=5)


def test_the_script_fits_which_hands_go_on_only_where_the_cards_are_shown():
    Path("a.txt").write_text(history(900, folds=0.5), "utf-8")
    hands = list(Library([Path("a.txt")]).hands())
    assert measure_levels(hands, shipped("holdem")) is None


def test_the_script_fits_levels_that_the_program_can_read():
    """Here a player with a pair does anything nine times in ten, and one without it one time in five."""
    random, cases = Random(0), defaultdict(list)
    for _ in range(3000):
        place, others = random.randrange(8), (random.gauss(0, 1), random.gauss(0, 1))
        for deed, count in (("goes_on", 2), ("raises", 1), ("bets", 2), ("bets_large", 0)):
            cases["turn", deed].append(
                Case([place], others[:count], random.random() < (0.9 if place < 6 else 0.2))
            )
    file = tomllib.loads(levels_as_toml("turn", refitted(levels_on("turn"), "turn", cases)))
    levels = Levels(
        is_river=False, by_strength={deed: file["turn"].pop(deed) for deed in DEEDS}, **file["turn"]
    )
    shares = [logistic(levels.base + level) for level in levels.by_strength["goes_on"][:8]]
    assert shares == pytest.approx([0.9] * 6 + [0.2] * 2, abs=0.06)
