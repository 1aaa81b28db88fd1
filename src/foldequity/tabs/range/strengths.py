"""The share typed for each strength: in the range, past each street, in his bet, and calling a size."""

from collections.abc import Iterable

from foldequity.equity.cards import Rules
from foldequity.equity.sheet_text import STRENGTHS
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit import weights
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.range import classes, keep, line
from foldequity.tabs.range.opened import IS_TYPED


def in_order(code: str, rules: Rules) -> str:
    """A strength's code, with trips and straights changing places where the rule says so."""
    straight = STRENGTHS + 1 + strength_rows(rules.game).index("straight")
    return bind(f"code+deal_trips_high*((code={straight})-(code={straight + 1}))", {"code": code})


def strength_table(bench: Bench, rules: Rules, sides: Iterable[str]) -> BenchTable:
    """A row for each strength, with the last entry that names it in each side's text."""
    rows = strength_rows(rules.game)
    table = bench.table("Strengths", "strength_", len(rows) + 1)
    table.constants("names", "Strength", ("no strength", *rows), 84)
    table.constants("rows", "Row", range(len(rows) + 1))
    table.formula("codes", "Code", in_order(f"{STRENGTHS}+rows", rules))
    for side in sides:
        last = weights.last_entry(bench.tab, f"{side}_text", weights.covers(f"{side}_text", "codes"))
        table.formula(f"{side}_entry", f"{side.capitalize()}: last entry", last)
    return table


def in_text(side: str) -> str:
    """A strength's share, in a text that may name only strengths."""
    return guarded([f"{side}_text_is_bad"], "0", weights.weight_of(f"{side}_text", f"{side}_entry"))


def table_of_shares(bench: Bench, rules: Rules) -> None:
    table = strength_table(bench, rules, ("range", "call", *line.COLUMNS))
    for side in ("range", "call"):
        share = weights.weight_of(f"{side}_text", f"{side}_entry")
        table.formula(f"{side}_shares", f"{side.capitalize()}: share, by the text", share)
    _line(table)
    _calls(table)
    for side, is_typed in keep.WHEN_TYPED.items():
        keep.strengths_in_words(table, side, is_typed)


def _typed(column: str, across: int = 1, in_force: str = IS_TYPED) -> str:
    cell = f"INDEX({column},MAX(1,rows),{across})"
    return f"IF(AND({in_force},ISNUMBER({cell})),{cell}*(rows>0),0)"


def _line(table: BenchTable) -> None:
    for side, column in line.COLUMNS.items():
        typed = f"MAX({in_text(side)},{_typed(column, in_force=f'{side}_by_column')})"
        table.formula(f"{side}_shares", f"{side.capitalize()}: share, as typed", typed)


def _calls(table: BenchTable) -> None:
    """What calls each size besides the text: its yellow column."""
    table.formula("size1_shares", "Size 1: share in its column", _typed("strength_calls"))
    for place, size in enumerate(classes.SIZES[1:], 1):
        has_column = [IS_TYPED, f"COUNTA(INDEX(other_calls,0,{place}))>0"]
        share = guarded(has_column, _typed("other_calls", place), "size1_shares")
        table.formula(f"{size}_shares", f"Size {place + 1}: share in its column", share)
    best = f"CHOOSE(range_best_size,{','.join(f'{size}_shares' for size in classes.SIZES)})"
    table.formula("lead_shares", "The best size: share, by column or text", f"MAX({best},call_shares)")
