"""Fitting the table of folds to bets, by logistic regression."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from foldequity.equity.scoring import Floats
from foldequity.histories.bets import Bet
from foldequity.pool.table import ROWS, SIZES, Curve, FoldTable, measured

# How far a player's own opponents are expected to lie from the measured ones: one standard deviation.
LEVEL_SPREAD, SLOPE_SPREAD = 0.3, 0.15

_MOST_STEPS = 100


def regression(terms: Floats, outcomes: Floats, spreads: Floats | float, known: Floats | float = 0) -> Floats:
    """The likeliest weights for logistic(known + terms × weights), by Newton's method.

    Beforehand, each weight is expected to lie about its spread from 0.
    """
    weights = np.zeros(terms.shape[1])
    pull = (1 + weights) / np.square(spreads)
    for _ in range(_MOST_STEPS):
        shares = 1 / (1 + np.exp(-known - terms @ weights))
        gradient = terms.T @ (outcomes - shares) - pull * weights
        step = np.linalg.solve((terms.T * (shares * (1 - shares))) @ terms + np.diag(pull), gradient)
        weights = weights + step / max(
            1, np.abs(step).max()
        )  # a whole step can overshoot, far from the answer
        if np.abs(step).max() < 1e-9:
            break
    return weights


def terms_of(bets: Sequence[Bet]) -> Floats:
    """A row for each bet: a 1 under its place in ROWS, and then the logarithm of its size."""
    terms = np.zeros((len(bets), len(ROWS) + 1))
    terms[np.arange(len(bets)), [ROWS.index((bet.line, bet.street)) for bet in bets]] = 1
    terms[:, -1] = np.log(np.clip([bet.size for bet in bets], SIZES[0], SIZES[-1]))
    return terms


def fitted(bets: Sequence[Bet], toward: Curve) -> Curve:
    """The likeliest curve. Few bets leave it near `toward`."""
    terms, prior = terms_of(bets), np.array([*toward.levels, toward.slope])
    folded = np.array([bet.is_folded_to for bet in bets], dtype=float)
    spreads = np.array([*[LEVEL_SPREAD] * len(ROWS), SLOPE_SPREAD])
    fit = prior + regression(terms, folded, spreads, terms @ prior)
    return Curve(fit[:-1].tolist(), float(fit[-1]))


def table_of(curve: Curve, bets: Sequence[Bet], game: str) -> FoldTable:
    """The table of folds that fits the bets, in whole percents."""
    counts = Counter((bet.line, bet.street) for bet in bets)
    folds = [
        round(1 / (1 + math.exp(-level - curve.slope * math.log(size))), 2)
        for level in curve.levels
        for size in SIZES
    ]
    return FoldTable(game, folds, [counts[row] for row in ROWS])


def own_table(bets: Sequence[Bet], game: str) -> FoldTable:
    """For the bets that a player's own opponents answered."""
    return table_of(fitted(bets, toward=measured(game).curve), bets, game)
