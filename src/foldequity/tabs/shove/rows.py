"""The rows of the Shove tab's table, which may hold anything: whose each is, and who is in the hand.

`core.shove_cells` has the rules. A seat's count is the number of players behind it.
"""

from collections.abc import Callable

from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import AUTO, ROWS
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.recipe.examples import SHOVES
from foldequity.tabs.kit.bench import BenchTable, Working
from foldequity.tabs.kit.formula_text import guarded, literal

SOUND = "shove_sound"  # a hand that cannot be read spoils only its own results
BY_BLINDS, TYPED = "shove_first_in", "NOT(shove_first_in)"
CALL_TEXTS, RANGE_TEXTS = (*PLAYER_CALLS, "shove_call_text"), (*PLAYER_RANGES, "shove_range_text")


def says_auto(cell: str) -> str:
    return f'IFERROR(UPPER(TRIM({cell}))="{AUTO.upper()}",FALSE)'


def number(cell: str) -> str:
    return f"IF(ISNUMBER({cell}),{cell},0)"


def is_count(cell: str, fewest: int) -> str:
    return f"IF(ISNUMBER({cell}),AND({cell}>={fewest},{cell}<={ROWS},{cell}=INT({cell})),FALSE)"


def is_example(game: str, bet: str, text: str, side: str) -> str:
    """A formula for whether a text is still the example's.

    Its read goes with its chips. So once the blinds set the table, it is set aside as they are.
    """
    example = SHOVES[game]
    return f'IFERROR(AND({bet}={example["bet"]},SUBSTITUTE({text}," ","")={literal(example[side])}),FALSE)'


def _count_in(cell: str) -> str:
    """-1, unless the cell holds a seat's name or its count."""
    by_name = f"IFERROR(SUMPRODUCT((seat_titles=UPPER(TRIM({cell})))*seat_numbers),0)-1"
    return guarded([is_count(cell, 0)], cell, by_name)


def workings(game: str) -> list[Working]:
    by_behind = guarded([is_count("shove_behind", 1)], "shove_behind", str(ROWS))
    is_nil = "IF(ISNUMBER(shove_villain_stack),shove_villain_stack=0,FALSE)"
    return [
        ("by_seat", "Your seat is chosen", "AND(ISBLANK(shove_behind),NOT(ISBLANK(shove_seat)))"),
        ("first_in", "The blinds set the table", "OR(shove_by_seat,NOT(ISBLANK(shove_behind)))"),
        (
            "two_blinds",
            "Seats are named for two blinds",
            f"OR({number('shove_small_blind')}>0,{number('shove_big_blind')}<=0)",
        ),
        ("seat_count", "The count of the seat chosen", _count_in("shove_seat")),
        ("all_in_count", "The same, under Who is all in", _count_in("shove_all_in")),
        (
            "place",
            "Your count",
            guarded(["shove_by_seat", "shove_seat_count>=0"], "shove_seat_count", by_behind),
        ),
        (
            "shover",
            "His, if he is before you",
            "shove_by_seat*shove_all_in_count*(shove_all_in_count>shove_place)",
        ),
        ("is_call", "Villain is all in", f"IF({BY_BLINDS},shove_shover>0,{is_nil})"),
        (
            "read_is_example",
            "The last row's calls are the example's",
            is_example(game, "shove_bet", CALL_TEXTS[-1], "calls"),
        ),
        ("range_is_example", "Its range is", is_example(game, "shove_bet", RANGE_TEXTS[-1], "range")),
    ]


def _by_row(column: str, last: str, formula: Callable[[str], str]) -> str:
    return f"IF(numbers<{ROWS},{formula(f'INDEX(shove_{column},numbers)')},{formula(f'shove_{last}')})"


def _chosen(formulas: list[str]) -> str:
    return f"1*CHOOSE(numbers,{','.join(formulas)})"


def rows(table: BenchTable) -> None:
    table.constants("numbers", "Row", range(1, ROWS + 1))
    from_the_top = "IF(numbers<=shove_place,shove_place-numbers,numbers)"
    from_the_foot = f"{PLACES}-numbers-({PLACES}-numbers<=shove_place)"
    table.formula("counts", "Its count", guarded(["shove_by_seat"], from_the_top, from_the_foot))
    typed = f'IF(numbers<{ROWS},"Player "&numbers,"Villain")'
    table.formula("labels", "Its name", guarded([BY_BLINDS], "INDEX(seat_titles,counts+1)", typed))
    table.formula("is_blank", "Has no stack", "1*" + _by_row("stacks", "villain_stack", "ISBLANK({})".format))
    table.formula(
        "is_number", "Has a number there", "1*" + _by_row("stacks", "villain_stack", "ISNUMBER({})".format)
    )
    table.formula("stacks", "Stack", _by_row("stacks", "villain_stack", number))
    table.formula("wagers", "Wager", f"IF(numbers<{ROWS},{number('INDEX(shove_wagers,numbers)')},0)")
    table.formula("bounties", "Bounty", _by_row("bounties", "bounty", number))
    _reads(table)
    is_all_in = "AND(is_number=1,stacks=0,wagers>0)"
    is_there = "OR(wagers>0,counts<shove_place,counts=shove_shover)"
    table.formula("plays", "In the hand", f"1*OR(has_calls=1,IF({BY_BLINDS},{is_there},{is_all_in}))")
    table.formula("seated", "At the table", "1*OR(plays=1,stacks>0,counts<shove_shover)")
    table.formula(
        "stackless",
        "Has nothing to call with",
        f"has_calls*AND(numbers<{ROWS},{TYPED},stacks=0,NOT({is_all_in}))",
    )
    table.formula("unstacked", "Has a wager or bounty, but no stack", "is_blank*(wagers+bounties>0)")
    table.formula("before", "Stack before posting", f"seated*IF(is_blank=1,{number('shove_stack')},stacks)")


def _reads(table: BenchTable) -> None:
    """The last row has a matrix too, and holds the example."""
    table.formula("auto", "Calls are auto", _chosen(list(map(says_auto, CALL_TEXTS))))
    is_typed = f"OR({TYPED},AND(shove_call_text_count>0,NOT(shove_read_is_example)))"
    last = f"OR(shove_call_weights_used,AND(auto=0,{is_typed}))"
    table.formula(
        "has_read", "Calls are typed", _chosen([*(f"{text}_count>0" for text in PLAYER_CALLS), last])
    )
    table.formula("has_calls", "Is kept in by its calls", f"IF(numbers<{ROWS},MAX(auto,has_read),1*{TYPED})")
    is_typed = "OR(shove_range_weights_used,AND(shove_range_text_count>0,NOT(shove_range_is_example)))"
    last = f"OR({TYPED},AND(shove_by_seat,{is_typed}))"
    table.formula("has_range", "Has a range", _chosen([*(f"{text}_count>0" for text in PLAYER_RANGES), last]))
    is_shover = "AND(shove_shover>0,counts=shove_shover)"
    auto = _chosen(list(map(says_auto, RANGE_TEXTS)))
    table.formula("odd_auto", "Holds auto, but is not the shover", f"{auto}*NOT({is_shover})")
