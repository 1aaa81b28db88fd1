"""Formulas for what moves every class's level on a street. `pool.levels` has the constants."""

from foldequity.core.draws import POSTFLOP, STREETS
from foldequity.core.lines import AFTER_CHECKS, BARREL, LEAD, LINES
from foldequity.equity.cards import Rules
from foldequity.pool.going_on import BET_SIZES, FEWEST_FOLDS
from foldequity.pool.levels import levels_on
from foldequity.pool.table import SIZES
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.kit.typical import LINE
from foldequity.tabs.range.deal import rank_at
from foldequity.tabs.range.line import ACTS_LAST, STREET_NUMBERS

_SINGLE = ("position", "base", "per_folds", "per_mean", "per_size", "against_a_lead")


def logistic(level: str) -> str:
    return f"1/(1+EXP(-({level})))"


def constants(bench: Bench) -> None:
    streets = [levels_on(street) for street in POSTFLOP]
    table = bench.table("Typical's constants, by street", "street_", len(streets))
    for name in _SINGLE:
        table.constants(
            name, name.replace("_", " ").capitalize(), (getattr(levels, name) for levels in streets)
        )
    table.block("bet_sizes", "A small bet; a large one", [BET_SIZES[street] for street in POSTFLOP], 40)
    table.block("board", "No ace or king; one", [levels.board for levels in streets], 40)
    table.block("mean_limits", "Least and most mean", [levels.mean_limits for levels in streets], 40)
    table.block(
        "by_line",
        "Betting, by line",
        [[levels.by_line.get(line, 0) for line in LINES] for levels in streets],
        40,
    )


def _on(street: str, formula: str) -> str:
    """The formula, with the name of each single constant standing for that street's."""
    return bind(formula, {name: f"INDEX(street_{name},{street})" for name in _SINGLE})


def mean(side: str, *weights: str) -> str:
    """The mean level of going on, within its limits. `weights` are columns by class, to multiply."""
    street, product = STREET_NUMBERS[side], "*".join(weights)
    level = guarded(
        [f"SUMPRODUCT({product})>0"],
        f"SUMPRODUCT({product}*class_{side}_goes_on_level)/SUMPRODUCT({product})",
        "0",
    )
    return f"MEDIAN(INDEX(street_mean_limits,{street},1),INDEX(street_mean_limits,{street},2),{level})"


def goes_on_shift(side: str, looked_up: str, mean_level: str) -> str:
    """For a bet whose folds were `looked_up`, in steps whose names start so."""
    street, folds = STREET_NUMBERS[side], f"MEDIAN({FEWEST_FOLDS},{1 - FEWEST_FOLDS},{looked_up}folds)"
    is_moved = f"OR({looked_up}line={LINE[BARREL]},{looked_up}line={LINE[AFTER_CHECKS]})"
    board = f"INDEX(street_board,{street},1+range_flop_is_high)"
    moved = f"{is_moved}*(1-{looked_up}all_in)*(range_seat*position+{board})"
    return _on(street, f"base+per_folds*(LN({folds}/(1-{folds}))+{moved})+per_mean*{mean_level}")


def raises_shift(side: str, size: str) -> str:
    shift = f"per_size*LN(2*MEDIAN({SIZES[0]},{SIZES[-1]},{size}))+against_a_lead*({side}_line={LINE[LEAD]})"
    return _on(STREET_NUMBERS[side], shift)


def workings(rules: Rules) -> list[Working]:
    is_high = f"MAX({','.join(map(rank_at, (3, 4, 5)))})>={len(rules.ranks) - 1}"
    earlier = (step for street in STREETS for step in _shifts(street))
    return [("range_flop_is_high", "The flop has an ace or a king", is_high), *earlier, *this_street()]


def this_street() -> list[Working]:
    return [
        ("range_seat", "In position 1, out of it -1", f'({ACTS_LAST})-(range_given_in_position="no")'),
        *_shifts("bets"),
        ("range_mean", "His mean level now", mean("bets", "class_left")),
    ]


def _shifts(side: str) -> list[Working]:
    street, faced, went_on = STREET_NUMBERS[side], f"{side}_faced_", [f"ISNUMBER({side}_faced_folds)"]
    small, large = (f"INDEX(street_bet_sizes,{street},{end})" for end in (1, 2))
    waiting = mean(side, f"class_{side}_held", f"class_{side}_waits")
    return [
        (
            f"{side}_bets_shift",
            f"{side.capitalize()}: betting",
            f"INDEX(street_by_line,{street},{side}_his_line)",
        ),
        (
            f"{side}_how_large",
            "How large his bet is",
            f"MEDIAN(0,1,(SUM({side}_size)-{small})/({large}-{small}))",
        ),
        (f"{side}_mean", "His mean level, facing your bet", guarded(went_on, waiting)),
        (
            f"{side}_goes_on_shift",
            "Going on",
            guarded(went_on, goes_on_shift(side, faced, f"{side}_mean"), "0"),
        ),
        (f"{side}_raises_shift", "Raising", guarded(went_on, raises_shift(side, f"{faced}size"), "0")),
    ]
