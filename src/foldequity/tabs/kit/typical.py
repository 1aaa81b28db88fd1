"""Formulas that read the table of folds, for `typical`. Every workbook has the table's hidden copy.

A line is a number here: its place in `core.lines.LINES`, from 1.
"""

from collections.abc import Mapping
from itertools import product

from foldequity.core.draws import GAMES, POSTFLOP
from foldequity.core.lines import AFTER_CHECKS, ALL_IN, BARREL, BET, LINES, LITTLE_BEHIND, RAISE
from foldequity.document import theme
from foldequity.document.model import Tab
from foldequity.pool.table import ROWS, SIZES, other_game, rows_of, shipped
from foldequity.tabs.kit import checks, formulas
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import between, bind, exceeds, guarded, phrase

USED = {"folds": "folds_used"}  # for the steps that follow
LINE = {line: number for number, line in enumerate(LINES, 1)}
_PROBLEMS = "typical"
_BETS = list(product(LINES, POSTFLOP))  # the table has a row for each, and then the same for the other game
_ENDS = {
    "low": "INDEX(typical_table,row,column)",
    "high": "INDEX(typical_table,row,column+1)",
    "start": "INDEX(typical_sizes,column)",
    "end": "INDEX(typical_sizes,column+1)",
}


def write_table(bench: Bench, shown: Tab | None, game: str) -> None:
    """The sound figures of the Folds tab, `shown`. Without it, those that we ship for the game."""
    rows = bench.table("Typical folds: the Folds tab's figures", "typical_", len(ROWS))
    rows.constants("row_numbers", "Row", range(1, len(ROWS) + 1))
    if shown:
        cell = shown.cell("pool_folds")
        figure = guarded([between(cell, "0", "1")], cell, '""')
        figures = rows.formula("rows", "By size", figure, 40, len(SIZES))
    else:
        figures = rows.block("rows", "By size", shipped(game).by_row, 40)
    rows.formula("weighed", "For a stamp", f"row_numbers*SUM({figures.at(0, 0, 1, len(SIZES)).a1('c')})")
    _by_line(bench)
    sizes = bench.table("Their sizes", "typical_", len(SIZES)).constants("sizes", "In pots", SIZES)
    bench.tab.paint(sizes, theme.DATA)

    origin = guarded(["pool_is_typed_over"], phrase("from_your_figures"), 'pool_origin&""')
    singles = bench.singles("Their source", "typical_")
    singles.constant("built_for", "The game that the workbook was built for", game)
    singles.formula("game", "Their game", 'IFERROR(pool_game&"","")' if shown else "typical_built_for")
    others = (f'IF(typical_game="{own}","{other_game(own)}","")' for own in GAMES)
    singles.formula("other_game", "The other game", "&".join(others))
    singles.formula(
        "origin", "Where they are from", f'IFERROR({origin},"")' if shown else phrase("from_the_pool")
    )
    singles.formula(
        "mark",
        "Their sum, for a stamp",
        'FIXED(INT((typical_game<>"")*SUM(typical_weighed)*10^4+1/7),0,TRUE)',
    )
    checks.problem_table(bench, _PROBLEMS)


def _by_line(bench: Bench) -> None:
    ours = [
        [shipped(game).figure(line, street, column) for column in range(len(SIZES))]
        for game in GAMES
        for line, street in _BETS
    ]
    bench.table("As measured, for both games", "typical_", len(ours)).block("shipped", "By size", ours, 40)

    table = bench.table("By line and street: the tab's game, then the other", "typical_", len(ours))
    table.constants("number", "Row", range(1, table.rows + 1))
    pairs = [rows_of(line, street) for line, street in _BETS] * len(GAMES)
    for name, places in zip(("first", "second"), zip(*pairs, strict=True), strict=True):
        table.constants(name, f"Its {name} row", (place + 1 for place in places))
    both = "INDEX(typical_rows,first,across),INDEX(typical_rows,second,across)"
    own = guarded([f"COUNT({both})=2"], f"AVERAGE({both})", '""')
    other = f'INDEX(typical_shipped,number-{len(_BETS)}*(typical_game<>"{GAMES[0]}"),across)'
    table.formula("table", "Their mean", f"IF(number>{len(_BETS)},{other},{own})", 40, len(SIZES))
    table.formula("figures", "How many there are", "COUNT(all_table)")


def is_other(game: str) -> str:
    """True if the cell names the game that the yellow table is not for."""
    return f'IFERROR(AND({game}<>"",{game}=typical_other_game),FALSE)'


def origin(game: str) -> str:
    return f"CHOOSE(1+{is_other(game)},typical_origin,{phrase('from_the_pool')})"


def street_number(street: str) -> str:
    """From 1 for the flop; 0 for any other text."""
    place = "+".join(f'{number}*({street}="{name}")' for number, name in enumerate(POSTFLOP, 1))
    return f"IFERROR({place},0)"


def row_of(line: str, street: str, game: str) -> str:
    """The table's row for a line, a street's number and a game."""
    row = f"(street>0)*({len(POSTFLOP)}*(line-1)+street+{len(_BETS)}*{is_other(game)})"
    return bind(row, {"line": line, "street": street})


def _moved(row: str, line: str, to_line: int) -> str:
    """From a line's row to another line's, for the same street and game."""
    return f"{row}+{len(POSTFLOP)}*({to_line}-{line})"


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
    """The number of the reason why the table does not reach a bet, or 0. `street` is as typed."""
    is_own = f'IFERROR(AND(typical_game<>"",OR(ISBLANK({game}),{game}=typical_game)),FALSE)'
    faults = {
        "no_table": f"NOT(OR({is_own},{is_other(game)}))",
        **({"preflop": f'IFERROR({street}="preflop",FALSE)', "no_street": f"{row}=0"} if street else {}),
    }
    return checks.problem_number(_PROBLEMS, faults | ({"too_large": is_too_large(size)} if size else {}))


def is_too_large(size: str) -> str:
    return exceeds(size, str(SIZES[-1]))


def lack(number: str) -> str:
    """A formula for why there is no figure. With no other problem, the table has a blank there."""
    return f"INDEX({_PROBLEMS}_problem_texts,MAX({number},{checks.number_of(_PROBLEMS, 'no_figure')}))"


def line_words(line: str, is_flop: str) -> str:
    words = {name: phrase(f"typical_{name}") for name in LINES}
    words[BARREL] = guarded([is_flop], phrase("typical_c-bet"), words[BARREL])
    return f"CHOOSE({line},{','.join(words.values())})"


def as_all_in(stack: str, left: str, final_pot: str) -> str:
    """How far a bet counts as all in. `left` is behind once it is called, if the `stack` is a number."""
    least, most = LITTLE_BEHIND
    share = bind(f"ROUND(MEDIAN(0,1,({most}-left/pot)/{most - least}),9)", {"left": left, "pot": final_pot})
    return guarded([f"ISNUMBER({stack})"], share, "0")


def lookup(prefix: str, when: str, bet: Mapping[str, str]) -> list[Working]:
    """Steps to the folds that a bet gets, or to a dash. The last is named `prefix` and "folds".

    `bet` has formulas for its game, line, street (a number) and size. It may have `all_in`, for how far it
    counts as that, and the `typed_street`.
    """
    size, all_in, line, row, column, why, deep, jam = (
        prefix + name for name in ("size", "all_in", "line", "row", "column", "problem", "deep", "jam")
    )
    is_reached = f"IF({when},{why}=0,FALSE)"
    jam_row = _moved(row, line, LINE[ALL_IN])
    steps = [
        (size, "the bet, in pots", bet["size"]),
        (all_in, "how far it counts as all in", bet.get("all_in", "0")),
        (line, "its line", f"IF({all_in}=1,{LINE[ALL_IN]},{bet['line']})"),
        (row, "its row", row_of(line, bet["street"], bet["game"])),
        (column, "its column", column_of(size)),
        (why, "why it has no figure", problem(bet["game"], bet.get("typed_street", ""), row, size)),
    ]
    steps = [(name, label, guarded([when], formula)) for name, label, formula in steps]
    steps += [
        (deep, "folds by its line", guarded([is_reached], between_columns(row, column, size))),
        (
            jam,
            "folds to an all-in",
            guarded([f"ISNUMBER({deep})", f"SUM({all_in})>0"], between_columns(jam_row, column, size), deep),
        ),
        (f"{prefix}folds", "folds", guarded([f"ISNUMBER({jam})"], f"{deep}+({jam}-{deep})*{all_in}")),
    ]
    return [(name, f"Typical: {label}", formula) for name, label, formula in steps]


def for_a_spot(sound: str) -> list[Working]:
    """Steps from a spot's typed folds to those that it uses."""
    bet = {
        "game": "game",
        "line": f"IF(villain_in>0,{LINE[RAISE]},{checks.typical_line('folds')})",
        "street": street_number("street"),
        "typed_street": "street",
        "size": "(matched-villain_in)/level_pot",
        "all_in": as_all_in("villain_stack", "villain_in+villain_stack-matched", "final_pot"),
    }
    is_typical = f"AND({sound},{checks.typical_line('folds')}>0,NOT({formulas.ALL_IN}))"
    return [
        ("uses_typical", "The folds are typical", is_typical),
        *lookup("typical_", "uses_typical", bet),
        ("folds_used", "Folds used", guarded(["ISNUMBER(folds)"], "folds", "typical_folds")),
    ]


def in_words() -> list[Working]:
    """Steps to the end of the Calculator's verdict, for typical folds."""
    kind = guarded(
        ["typical_all_in>0", "typical_all_in<1"],
        phrase("typical_near_jam"),
        line_words("typical_line", 'street="flop"'),
    )
    found = phrase(
        "typical_read",
        origin=origin("game"),
        folds="FIXED(100*folds_used,0)",
        street="LOWER(street)",
        kind="say_line",
    )
    rows = {"barrel": LINE[BARREL], "checks": LINE[AFTER_CHECKS]}
    shares = (
        on_the_line(_moved("typical_row", "typical_line", line), "typical_column", "typical_size")
        for line in rows.values()
    )
    each = {name: f"FIXED(100*({share}),0)" for name, share in zip(rows, shares, strict=True)}
    is_mean = [
        "ISNUMBER(typical_folds)",
        f"typical_line={LINE[BET]}",
        "typical_all_in=0",
        f"{street_number('street')}>1",
    ]
    lacks = phrase("typical_lacks", problem=lack("typical_problem"))
    return [
        ("say_line", "Verdict: the line", guarded(["uses_typical"], kind)),
        (
            "say_both_lines",
            "Verdict: the two lines of a mean",
            guarded(is_mean, phrase("typical_both", **each), '""'),
        ),
        (
            "say_typical",
            "Verdict: typical folds",
            guarded(["uses_typical"], guarded(["has_read"], f"{found}&say_both_lines", lacks)),
        ),
    ]
