"""Formulas that read the table of folds, for `typical`. Every workbook has the table's hidden copy."""

from foldequity.core.draws import POSTFLOP
from foldequity.core.inputs import TYPICAL
from foldequity.document import theme
from foldequity.document.model import Tab
from foldequity.pool.table import ROWS, SIZES
from foldequity.tabs.kit import checks
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import DASH, between, bind, exceeds, guarded, phrase, says
from foldequity.tabs.kit.formulas import ALL_IN

USED = {"folds": "folds_used"}  # for the steps that follow
_PROBLEMS = "typical"
_ENDS = {
    "low": "INDEX(typical_table,row,column)",
    "high": "INDEX(typical_table,row,column+1)",
    "start": "INDEX(typical_sizes,column)",
    "end": "INDEX(typical_sizes,column+1)",
}


def write_table(bench: Bench, shown: Tab | None, spare: Tab | None) -> None:
    """The sound figures of the Folds tab, `shown`. Without it, those on the `spare` data tab, or none."""
    source = shown.cell("pool_folds") if shown else spare.cell("range_pool_folds") if spare else ""
    table = bench.table("Typical folds: the Folds tab's figures", "typical_", len(ROWS))
    figure = guarded([between(source, "0", "1")], source, '""') if source else '""'
    table.formula("table", "By kind and street, and by size", figure, 40, len(SIZES))
    sizes = bench.table("Their sizes", "typical_", len(SIZES)).constants("sizes", "In pots", SIZES)
    bench.tab.paint(sizes, theme.DATA)

    origin = guarded(["pool_is_typed_over"], phrase("from_your_figures"), 'pool_origin&""')
    singles = bench.singles("Their source", "typical_")
    game, where = ('"holdem"', phrase("from_the_pool")) if spare else ('""', '""')
    singles.formula("game", "Their game", 'IFERROR(pool_game&"","")' if shown else game)
    singles.formula("origin", "Where they are from", f'IFERROR({origin},"")' if shown else where)
    singles.formula(
        "mark", "Their sum, for a stamp", 'FIXED(INT((typical_game<>"")*SUM(typical_table)*10^4+1/7),0,TRUE)'
    )
    checks.problem_table(bench, _PROBLEMS)


def row_of(kind: str, street: str) -> str:
    """The table's row for a kind from 1 to 3, or 0 if the street is none of its own."""
    place = "+".join(f'{number}*(street="{name}")' for number, name in enumerate(POSTFLOP, 1))
    row = f"IF({place}>0,{len(POSTFLOP)}*(kind-1)+{place},0)"
    return bind(f"IFERROR({row},0)", {"kind": kind, "street": street})


def column_of(size: str) -> str:
    """The first of the two columns that the size is read between."""
    return f"MAX(1,MIN({len(SIZES) - 1},SUMPRODUCT((typical_sizes<={size})*1)))"


def on_the_line(row: str, column: str, size: str) -> str:
    """Between two figures that are there: along a straight line, and flat below the first size."""
    line = bind("low+(high-low)*MAX(0,size-start)/(end-start)", _ENDS)
    return bind(line, {"row": row, "column": column, "size": size})


def between_columns(row: str, column: str, size: str) -> str:
    """The same, or a dash where the table has no figure."""
    are_there = bind(bind("COUNT(low,high)=2", _ENDS), {"row": row, "column": column})
    return guarded([are_there], on_the_line(row, column, size))


def problem(game: str, street: str, row: str, size: str = "") -> str:
    """The number of the reason why the table does not reach a bet, or 0."""
    faults = {
        "no_table": f'IFERROR(OR(typical_game="",AND(NOT(ISBLANK({game})),{game}<>typical_game)),TRUE)',
        "preflop": f'IFERROR({street}="preflop",FALSE)',
        "no_street": f"{row}=0",
    }
    return checks.problem_number(_PROBLEMS, faults | ({"too_large": is_too_large(size)} if size else {}))


def is_too_large(size: str) -> str:
    return exceeds(size, str(SIZES[-1]))


def lack(number: str) -> str:
    """A formula for why there is no figure. With no other problem, the table has a blank there."""
    return f"INDEX({_PROBLEMS}_problem_texts,MAX({number},{checks.number_of(_PROBLEMS, 'no_figure')}))"


def kind_words(kind: str) -> str:
    words = (phrase(f"typical_{name}") for name in ("bet", "raise", "all_in"))
    return f"CHOOSE({kind},{','.join(words)})"


def for_a_spot(sound: str) -> list[Working]:
    """Steps from a spot's typed folds to those that it uses."""

    def step(name: str, label: str, formula: str) -> Working:
        return f"typical_{name}", f"Typical: {label}", guarded(["uses_typical"], formula)

    found = between_columns("typical_row", "typical_column", "typical_size")
    is_reached = "IF(uses_typical,typical_problem=0,FALSE)"
    return [
        ("uses_typical", "The folds are typical", f"AND({sound},{says('folds', TYPICAL)},NOT({ALL_IN}))"),
        step("size", "the bet, in pots", "(matched-villain_in)/level_pot"),
        step("row", "its row", row_of("bet_kind", "street")),
        step("column", "its column", column_of("typical_size")),
        step("problem", "why it has no figure", problem("game", "street", "typical_row", "typical_size")),
        (
            "folds_used",
            "Folds used",
            guarded(["ISNUMBER(folds)"], "folds", guarded([is_reached], found, DASH)),
        ),
    ]


def say_read(typed: str) -> str:
    """The end of the Calculator's verdict. `typed` is a formula for its words with any other folds."""
    found = phrase(
        "typical_read",
        origin="typical_origin",
        folds="FIXED(100*folds_used,0)",
        street="LOWER(street)",
        kind=kind_words("bet_kind"),
    )
    lacks = phrase("typical_lacks", problem=lack("typical_problem"))
    return guarded(["uses_typical"], guarded(["has_read"], found, lacks), typed)
