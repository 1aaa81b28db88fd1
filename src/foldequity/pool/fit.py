"""Fitting the table of folds to bets, by logistic regression."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from foldequity.histories.bets import Bet
from foldequity.pool.table import ROWS, SIZES, Curve, FoldTable, measured

# How far a player's own opponents are expected to lie from the measured ones: one standard deviation.
LEVEL_SPREAD, SLOPE_SPREAD = 0.3, 0.15
# In Short Deck nothing is known beforehand, so a row needs enough bets to outweigh Hold'em's figure.
FEWEST_IN_SHORT_DECK = 100

_NO_PRIOR = 1000  # a spread that leaves the bets to speak for themselves
_MOST_STEPS = 100


def fitted(bets: Sequence[Bet], toward: Curve | None = None) -> Curve:
    """The likeliest curve, by Newton's method. With `toward`, few bets leave it near that one."""
    terms = np.zeros((len(bets), len(ROWS) + 1))
    terms[np.arange(len(bets)), [ROWS.index((bet.kind, bet.street)) for bet in bets]] = 1
    terms[:, -1] = np.log(np.clip([bet.size for bet in bets], SIZES[0], SIZES[-1]))
    folded = np.array([bet.is_folded_to for bet in bets], dtype=float)
    prior = np.array([*toward.levels, toward.slope] if toward else [0.0] * terms.shape[1])
    spreads = [*[LEVEL_SPREAD] * len(ROWS), SLOPE_SPREAD] if toward else [_NO_PRIOR] * terms.shape[1]
    pull = 1 / np.square(spreads)

    fit = prior
    for _ in range(_MOST_STEPS):
        folds = 1 / (1 + np.exp(-terms @ fit))
        gradient = terms.T @ (folded - folds) - pull * (fit - prior)
        curvature = (terms.T * (folds * (1 - folds))) @ terms + np.diag(pull)
        step = np.linalg.solve(curvature, gradient)
        fit = fit + step / max(1, np.abs(step).max())  # a whole step can overshoot, far from the answer
        if np.abs(step).max() < 1e-9:
            break
    return Curve(fit[:-1].tolist(), float(fit[-1]))


def table_of(curve: Curve, bets: Sequence[Bet], game: str) -> FoldTable:
    """The table of folds that fits the bets, in whole percents."""
    counts = Counter((bet.kind, bet.street) for bet in bets)
    fewest = FEWEST_IN_SHORT_DECK if game == "short-deck" else 0
    folds = [
        round(1 / (1 + math.exp(-level - curve.slope * math.log(size))), 2) if counts[row] >= fewest else None
        for row, level in zip(ROWS, curve.levels, strict=True)
        for size in SIZES
    ]
    return FoldTable(game, folds, [counts[row] for row in ROWS])


def own_table(bets: Sequence[Bet], game: str) -> FoldTable:
    """For the bets that a player's own opponents answered."""
    return table_of(fitted(bets, toward=measured().curve), bets, game)
