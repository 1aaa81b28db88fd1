"""The share of each strength: in the range, past each street, in villain's bet, and calling each size."""

from foldequity.core.draws import POSTFLOP, STREETS
from foldequity.core.inputs import OTHER_SIZES
from foldequity.equity.cards import Rules
from foldequity.equity.sheet_text import STRENGTHS
from foldequity.equity.strength import strength_rows
from foldequity.pool.going_on import by_strength
from foldequity.tabs.kit import weights
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.range import classes, keep, line
from foldequity.tabs.range.opened import IS_TYPED

_TYPED_CALLS = ("first", *(f"other{size}" for size in range(1, OTHER_SIZES + 1)))


def in_order(code: str, rules: Rules) -> str:
    """A strength's code, with trips and straights changing places where the rule says so."""
    straight = STRENGTHS + 1 + strength_rows(rules.game).index("straight")
    return bind(f"code+deal_trips_high*((code={straight})-(code={straight + 1}))", {"code": code})


def table_of_shares(bench: Bench, rules: Rules) -> None:
    rows = strength_rows(rules.game)
    table = bench.table("Strengths", "strength_", len(rows) + 1)
    table.constants("names", "Strength", ("no strength", *rows), 84)
    table.constants("rows", "Row", range(len(rows) + 1))
    table.formula("codes", "Code", in_order(f"{STRENGTHS}+rows", rules))
    for side in ("range", "call", *line.COLUMNS):
        last = weights.last_entry(bench.tab, f"{side}_text", weights.covers(f"{side}_text", "codes"))
        table.formula(f"{side}_entry", f"{side.capitalize()}: last entry", last)
    for side in ("range", "call"):
        share = weights.weight_of(f"{side}_text", f"{side}_entry")
        table.formula(f"{side}_shares", f"{side.capitalize()}: share, by the text", share)
    _measured(table, rows)
    _line(table)
    _calls(table)
    for side, is_typed in keep.WHEN_TYPED.items():
        keep.strengths_in_words(table, side, is_typed)


def _typed(column: str, across: int = 1, in_force: str = IS_TYPED) -> str:
    cell = f"INDEX({column},MAX(1,rows),{across})"
    return f"IF(AND({in_force},ISNUMBER({cell})),{cell}*(rows>0),0)"


def _measured(table: BenchTable, rows: tuple[str, ...]) -> None:
    for name in ("levels", "bets", "raises"):
        figures = [[by_strength(name, street)[row] for street in POSTFLOP] for row in rows]
        table.block(f"typical_{name}", f"Typical {name}, by street", [[0] * len(POSTFLOP), *figures], 40)
    for name, street in (("flop", "1"), ("turn", "2"), ("now", "deal_street")):
        odds = f"(rows>0)*EXP(INDEX(strength_typical_levels,rows+1,{street}))"
        table.formula(f"{name}_odds", f"{name.capitalize()}: EXP(level)", odds)


def _line(table: BenchTable) -> None:
    for number, (side, column) in enumerate(line.COLUMNS.items(), 1):
        street = str(number) if side in STREETS else "deal_street"
        bets, raises = (f"INDEX(strength_typical_{name},rows+1,{street})" for name in ("bets", "raises"))
        in_text = guarded([f"{side}_text_is_bad"], "0", weights.weight_of(f"{side}_text", f"{side}_entry"))
        typed = f"MAX({in_text},{_typed(column, in_force=f'{side}_by_column')})"
        called = classes.calling_share(side, f"{side}_odds") if side in STREETS else "0"
        share = f"CHOOSE(1+{side}_did,{typed},{called},{bets},{raises},(rows>0)-{bets})"
        table.formula(f"{side}_shares", f"{side.capitalize()}: share that goes on", share)


def _calls(table: BenchTable) -> None:
    """What calls each size besides the text: its yellow column, or what is typical."""
    table.formula("first_shares", "Size 1: share in its column", _typed("strength_calls"))
    for place, side in enumerate(_TYPED_CALLS[1:], 1):
        has_column = [IS_TYPED, f"COUNTA(INDEX(other_calls,0,{place}))>0"]
        share = guarded(has_column, _typed("other_calls", place), "first_shares")
        table.formula(f"{side}_shares", f"Size {place + 1}: share in its column", share)
    for number, (size, side) in enumerate(zip(classes.SIZES, _TYPED_CALLS, strict=True), 1):
        share = guarded([line.IS_TYPICAL], classes.calling_share(size, "now_odds"), f"{side}_shares")
        table.formula(f"{size}_shares", f"Size {number}: share in force", share)
    best = f"CHOOSE(range_best_size,{','.join(f'{side}_shares' for side in _TYPED_CALLS)})"
    table.formula("lead_shares", "The best size: share, by column or text", f"MAX({best},call_shares)")
