"""Published figures, which the core and the workbook must both reproduce."""

from fractions import Fraction

from tests.support import cases

# Percent of folds to beat a free card on the Hold'em turn, by outs, for bets of 50, 75 and 100 into 100.
FREE_CARD = {
    0: (33.3, 42.9, 50.0),
    4: (31.1, 40.4, 47.5),
    8: (28.3, 37.2, 44.1),
    9: (27.5, 36.2, 43.1),
    12: (24.4, 32.7, 39.3),
    15: (20.5, 27.9, 34.0),
}
FIRST_BETS = (30, 40, 60, 80, 90, 120, 180, 240)  # into 120
TO_CALL = (16.67, 20.00, 25.00, 28.57, 30.00, 33.33, 37.50, 40.00)
PURE_BLUFF = (20.00, 25.00, 33.33, 40.00, 42.86, 50.00, 60.00, 66.67)

CHECK_JAM = {"pot": 24, "villain_in": 12, "bet": 90, "equity": 0.35}

# A spot, a result, its figure, and how far the figure's rounding lets the result stray.
FIGURES = [
    *(
        (
            {"pot": 100, "bet": bet, "outs": outs, "street": "turn"},
            "folds_needed_vs_passive",
            figure / 100,
            5e-4,
        )
        for outs, figures in FREE_CARD.items()
        for bet, figure in zip((50, 75, 100), figures, strict=True)
    ),
    *(
        ({"pot": 120, "bet": bet, "equity": 0}, result, figure / 100, 5e-5)
        for result, figures in (("villain_equity_needed", TO_CALL), ("pure_bluff_folds", PURE_BLUFF))
        for bet, figure in zip(FIRST_BETS, figures, strict=True)
    ),
    ({"pot": 100, "bet": 50, "outs": 9, "street": "turn"}, "ev_called", -10.87, 5e-3),
    ({"pot": 100, "bet": 50, "outs": 9, "street": "turn"}, "ev_passive", 19.57, 5e-3),
    ({"pot": 100, "bet": 100, "equity": 0, "folds": 0.75}, "ev", 50, 1e-9),
    ({"pot": 100, "bet": 80, "equity": 0.15}, "folds_needed", 0.29, 5e-3),
    ({"pot": 100, "bet": 80, "equity": 0.15}, "pure_bluff_folds", 0.44, 5e-3),
    ({"pot": 100, "bet": 200, "equity": 0.25}, "folds_needed", 0.43, 5e-3),
    ({"pot": 100, "bet": 50, "outs": 4, "street": "flop", "game": "short-deck"}, "equity", 0.245, 5e-4),
    ({"pot": 120, "bet": 90, "equity": 0}, "mdf", 0.5714, 5e-5),
    ({"pot": 120, "villain_in": 90, "bet": 390, "equity": 0}, "pot_limit_max", 390, 1e-9),
    ({"pot": 120, "villain_in": 90, "bet": 390, "equity": 0}, "pure_bluff_folds", 0.65, 1e-9),
    # Published as +6 and as +9% of the pot; both are wrong.
    (CHECK_JAM | {"folds": 0.5}, "ev", 8.7, 1e-9),
    (CHECK_JAM | {"folds": 0.35}, "ev", 0.51, 1e-9),
    (CHECK_JAM | {"folds": 0.35}, "ev_share", 0.014, 5e-4),
    (CHECK_JAM, "folds_needed", 31 / 91, 1e-9),
    (CHECK_JAM, "final_pot", 204, 1e-9),
    # Where the usual formulas divide by zero, and then give 1,100%.
    ({"pot": 100, "bet": 100, "equity": 2 / 3}, "folds_needed", 0, 0),
    ({"pot": 100, "bet": 100, "equity": 0.7}, "folds_needed", 0, 0),
    *(
        (case["spot"], result, float(Fraction(figure)), 1e-9)
        for case in cases("published")
        for result, figure in case["expect"].items()
    ),
]
