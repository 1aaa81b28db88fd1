"""Villain's combos by class, and the share of each class that plays a street as he did, or calls a size.

`equity.classes` says what a class is, and `pool.going_on` how a typical villain plays one.
"""

from foldequity.core.betting import base_of
from foldequity.core.draws import POSTFLOP, STREETS
from foldequity.core.inputs import OTHER_SIZES
from foldequity.equity.classes import BANDS, CAN_DRAW, MADE, MIDDLES, WITH_DRAWS, Class, class_rows, rows_of
from foldequity.equity.strength import DRAWS, strength_rows
from foldequity.pool.levels import DEEDS, levels_on
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.range import line
from foldequity.tabs.range.levels import logistic

SIZES = tuple(f"size{number}" for number in range(1, OTHER_SIZES + 2))
KINDS = ("made", "flush_draw", "straight_draw")
LEFT = ("left", "Combos that are left", "held*IF(bets_narrows,shares,1)")
CALLS_A_RAISE = (
    "calls_a_raise",
    "Share that bets, and calls your raise",
    guarded(["ISNUMBER(check_raise_shift)"], f"bets*{logistic('goes_on_level+check_raise_shift')}", "0"),
)


def typical_calls(shift: str) -> str:
    """The share of a class that goes on. None does where the `shift` is a dash."""
    return guarded([f"ISNUMBER({shift})"], logistic(f"goes_on_level+{shift}"), "0")


def class_of(made: str, has_flush_draw: str, straight_draw: str) -> str:
    """On the flop or turn. `made` and `straight_draw` are rows of the strengths, and no draw is 0."""
    draws = f"({has_flush_draw})+2*MAX(0,{straight_draw}-{MADE + 1})"
    return f"{made}+{CAN_DRAW}*({made}>{MADE - CAN_DRAW})*({draws})"


def river_class_of(made: str, band: str) -> str:
    return f"{WITH_DRAWS}+{made}+{MADE}*({band}-1)"


ARE_WEIGHED = f"OR({line.IS_TYPICAL},bets_did>0,range_may_be_bet_into)"  # on this street


def share_of(side: str, number: str) -> str:
    return f"INDEX(class_{side}_shares,{number}+1)"


def largest(column: str) -> str:
    return f"MAX({','.join(f'INDEX(strength_{column},{kind}+1)' for kind in KINDS)})"


def class_tables(bench: Bench, game: str) -> None:
    """A table of the classes, and one for each street of villain's line. Their rows stand side by side."""
    classes = _class_table(bench, game)
    for side, counted in (("flop", "combo_held"), ("turn", "combo_past_flop")):
        table = bench.table(f"On the {side}", f"class_{side}_", 1 + WITH_DRAWS)
        table.refs = dict(classes.refs)
        for deed in DEEDS:
            table.constants(
                f"{deed}_level",
                f"Level: {deed.replace('_', ' ')}",
                levels_on(side).by_class[deed][: table.rows],
            )
        street_columns(
            table,
            side,
            guarded([f"{side}_did>0", "number>0"], f"SUMIF(combo_{side}_class,number,{counted})", "0"),
        )
    table = bench.table("On this street", "class_bets_", classes.rows)
    table.refs = dict(classes.refs)
    _this_street(table)
    _calls(table)
    band_table(bench)
    _in_force(bench, game)


def _class_table(bench: Bench, game: str) -> BenchTable:
    rows = class_rows(game)
    table = bench.table("Classes of combos", "class_", len(rows))
    table.constants("number", "Class", range(len(rows)))
    for name, places in zip(
        (*KINDS, "band"), zip(*(rows_of(row, game) for row in rows), strict=True), strict=True
    ):
        table.constants(name, f"Row of its {name.replace('_', ' ')}", places)
    table.constants("base", "If it is your hand: its base", (base_of(row.strengths) for row in rows))
    for deed in DEEDS:
        by_street = zip(*(levels_on(street).by_class[deed] for street in POSTFLOP), strict=True)
        table.block(f"{deed}_levels", f"Level, by street: {deed.replace('_', ' ')}", list(by_street), 40)
    for side, in_force in (("range", "NOT(range_weights_used)"), ("call", "1")):
        label = f"Last entry to name a strength of it, in the {side} text"
        table.formula(f"{side}_entry", label, f"{in_force}*{largest(f'{side}_entry')}")
        table.gap()
    return table


def _this_street(table: BenchTable) -> None:
    for deed in DEEDS:
        level = f"INDEX(class_{deed}_levels,number+1,deal_street)"
        level = guarded(["band>0"], "INDEX(band_bets,band)", level) if deed == "bets" else level
        table.formula(f"{deed}_level", f"Level: {deed.replace('_', ' ')}", level)
    is_wanted = [
        ARE_WEIGHED,
        "number>0",
        "IF(band>0,deal_past_turn,NOT(deal_past_turn))",
    ]
    table.gap()
    street_columns(table, "bets", guarded(is_wanted, "SUMIF(combo_class,number,combo_past_turn)", "0"))


def street_columns(table: BenchTable, side: str, held: str) -> None:
    """From the combos that villain holds as the street starts, to the share of each class that is left."""
    large = logistic("bets_large_level")
    sized = guarded([f"ISNUMBER({side}_size)"], f"{side}_how_large*(2*{large}-1)+1-{large}", "1")
    goes_on = f"waits*{logistic(f'goes_on_level+{side}_goes_on_shift')}"
    raises = logistic(f"raises_level+{side}_raises_shift")
    shares = (
        largest(f"{side}_shares"),
        f"{goes_on}*(1-{raises})",
        f"bets*{sized}",
        f"{goes_on}*{raises}",
        "1-bets",
    )
    table.formula("held", "Its combos, with those that you block", held)
    table.gap()
    table.formula("bets", "Share that bets, given the chance", logistic(f"bets_level+{side}_bets_shift"))
    table.formula("waits", "Share that lets you bet", guarded([line.ACTS_LAST], "1-bets", "1"))
    table.gap()
    table.formula("shares", "Share that plays as he did", f"CHOOSE(1+{side}_did,{','.join(shares)})")
    table.gap()


def _calls(table: BenchTable) -> None:
    """What goes on against each size, and what a check would meet."""
    table.prefix = "class_"
    table.formula(*LEFT)
    table.formula("raise_odds", "EXP(level of raising)", "EXP(raises_level)")
    for number, size in enumerate(SIZES, 1):
        typical = typical_calls(f"INDEX(size_goes_on_shift,{number})")
        table.gap()
        table.formula(
            f"{size}_shares",
            f"Size {number}: share that goes on",
            guarded([line.IS_TYPICAL], typical, largest(f"{size}_shares")),
        )
    for name, label, column in (("live", "Its live combos", "range"), ("won", "Those × your equity", "won")):
        table.gap()
        table.formula(
            name,
            label,
            guarded(["range_may_be_bet_into", "held>0"], f"SUMIF(combo_class,number,combo_{column})", "0"),
        )
    table.gap()
    table.formula(*CALLS_A_RAISE)


def band_table(bench: Bench) -> None:
    """On the river, the level of betting goes by a band's standing in villain's own range too."""
    table = bench.table("Bands, on the river", "band_", len(BANDS))
    table.constants("number", "Band", range(1, len(BANDS) + 1))
    table.constants("floors", "Beats at least", BANDS)
    table.constants("middles", "Its middle", MIDDLES)
    table.constants("levels", "Level of betting there", levels_on("river").by_strength["bets"])
    table.formula("held", "His combos", "SUMIF(class_band,number,class_bets_held)")
    beats = guarded(
        ["SUM(band_held)>0"], "(SUMPRODUCT((band_number<number)*band_held)+held/2)/SUM(band_held)", "0"
    )
    table.formula("standing", "Halfway to the share of his range that it beats", f"(middles+{beats})/2")
    table.formula(
        "place", "The middle below that", f"MEDIAN(1,{len(BANDS) - 1},SUMPRODUCT((band_middles<=standing)*1))"
    )
    ends = {"low": "INDEX(band_levels,place)", "high": "INDEX(band_levels,place+1)"}
    ends |= {"start": "INDEX(band_middles,place)", "end": "INDEX(band_middles,place+1)"}
    table.formula(
        "bets", "Its level of betting", bind("low+(high-low)*MEDIAN(0,1,(standing-start)/(end-start))", ends)
    )


def _in_force(bench: Bench, game: str) -> None:
    """The shares by strength. Typical's are its plainest class's, or on the river the mean of his combos."""
    rows = strength_rows(game)
    table = bench.table("The shares in force, by strength", "in_force_", len(rows))
    table.constants("number", "Row", range(1, len(rows) + 1))
    plainest = (Class(("nothing", name) if name in DRAWS else (name,)) for name in rows)
    table.constants("class", "Its plainest class", map(class_rows(game).index, plainest))
    for side in (*line.COLUMNS, *SIZES):
        share, held = share_of(side, "class"), "class_left" if side in SIZES else "class_bets_held"
        if side not in STREETS:
            total = f"SUMIF(class_made,number,{held})"
            mean = guarded(
                [f"{total}>0"], f"SUMPRODUCT((class_made=number)*{held}*class_{side}_shares)/{total}", "0"
            )
            share = guarded(["deal_past_turn"], mean, share)
        is_typical, typed = f"{side}_did>0", f"INDEX(strength_{side}_shares,number+1)"
        if side in SIZES:
            is_typical, typed = line.IS_TYPICAL, f"MAX({typed},INDEX(strength_call_shares,number+1))"
        table.formula(side, side.capitalize(), guarded([is_typical], share, typed))
