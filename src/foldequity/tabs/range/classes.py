"""Villain's combos by class, and the shift at which typical calls leave the folds that the table says.

A class is a made hand with its draws. Every read by strength treats the combos of one class alike.
"""

from itertools import product

from foldequity.core.betting import base_of
from foldequity.core.draws import STREETS
from foldequity.core.inputs import OTHER_SIZES
from foldequity.equity.strength import DRAWS, strength_rows
from foldequity.pool.going_on import FEWEST_FOLDS
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import bind, guarded

SIZES = tuple(f"size{number}" for number in range(1, OTHER_SIZES + 2))
STEPS = 10  # Newton's method; on 40,000 random ranges, nine were always enough
_MADE, _CAN_DRAW = 12, 8  # made hands; only the weakest eight count as having draws


def class_of(made: str, has_flush_draw: str, straight_draw: str) -> str:
    """From 1 to 52. `made` and `straight_draw` are rows of the strengths, and no draw is 0."""
    draws = f"({has_flush_draw})+2*MAX(0,{straight_draw}-{_MADE + 1})"
    return f"{made}+{_CAN_DRAW}*({made}>{_MADE - _CAN_DRAW})*({draws})"


def share_of(side: str, number: str) -> str:
    return f"INDEX(class_{side}_shares,{number}+1)"


def class_tables(bench: Bench, game: str) -> None:
    """The first row is for a combo with no strength: before the flop, or with a card of the board."""
    names = ("", *strength_rows(game))
    straight_draws, flush_draws = (0, *map(names.index, DRAWS[1:])), (0, names.index(DRAWS[0]))
    rows = [(0, 0, 0)] + [
        (made, flush, straight)
        for straight, flush in product(straight_draws, flush_draws)
        for made in range(1 + (_MADE - _CAN_DRAW) * bool(flush or straight), _MADE + 1)
    ]
    table = bench.table("Classes of combos", "class_", len(rows))
    table.constants("number", "Class", range(len(rows)))
    kinds = ("made", "flush_draw", "straight_draw")
    for name, column in zip(kinds, zip(*rows, strict=True), strict=True):
        table.constants(name, f"Row of its {name.replace('_', ' ')}", column)
    table.constants(
        "base", "If it is your hand: its base", (base_of([names[n] for n in row]) for row in rows)
    )

    def largest(column: str) -> str:
        return f"MAX({','.join(f'INDEX(strength_{column},{kind}+1)' for kind in kinds)})"

    for side, in_force in (("range", "NOT(range_weights_used)"), ("call", "1")):
        label = f"Last entry to name a strength of it, in the {side} text"
        table.formula(f"{side}_entry", label, f"{in_force}*{largest(f'{side}_entry')}")
        table.gap()
    for side in (*STREETS, "bets", *SIZES):
        table.formula(f"{side}_shares", f"{side.capitalize()}: its share", largest(f"{side}_shares"))
        table.gap()
    now = "SUMIF(combo_class,number,combo_past_turn)*IF(bets_narrows,bets_shares,1)"
    for street, is_wanted, weights in (
        ("flop", "flop_did=1", "SUMIF(combo_flop_class,number,combo_held)"),
        ("turn", "turn_did=1", "SUMIF(combo_turn_class,number,combo_past_flop)"),
        ("now", "calls_are_typical", now),
    ):
        table.formula(f"{street}_odds", f"{street.capitalize()}: EXP(level)", largest(f"{street}_odds"))
        table.formula(
            f"{street}_weights",
            "Its combos, with those that you block",
            guarded([is_wanted, "number>0"], weights, "0"),
        )
    _shifts(bench)


def _shifts(bench: Bench) -> None:
    """Adds the steps that find the shift at which typical calls fold as often as the table says.

    With x for EXP(shift), 1 ÷ the combos that fold is nearly straight in x, so few steps are needed.
    """
    table = bench.table("Typical calls: EXP(shift), step by step", "shift_", STEPS)
    wanted = {street: (street, f"{street}_folds") for street in STREETS}
    wanted |= {size: ("now", f"INDEX(size_typical_folds,{number})") for number, size in enumerate(SIZES, 1)}
    target = f"(MAX(folds,1/{round(1 / FEWEST_FOLDS)})*SUM(weights))"
    folding, slope = "SUMPRODUCT(weights/(1+odds*x))", "SUMPRODUCT(weights*odds/(1+odds*x)^2)"
    step = f"x+({folding}/{target}-1)*{folding}/{slope}"
    for name, (street, folds) in wanted.items():
        refs = {
            "weights": f"class_{street}_weights",
            "odds": f"class_{street}_odds",
            "folds": folds,
            "x": "N(above)",
        }
        formula = guarded(["ISNUMBER(folds)", "N(folds)<1", "SUM(weights)>0"], step, "0")
        table.formula(name, name.capitalize(), bind(formula, refs))


def calling_share(name: str, odds: str) -> str:
    """logistic(level + shift), for a street or a size."""
    return f"1-1/(1+{odds}*INDEX(shift_{name},{STEPS}))"
