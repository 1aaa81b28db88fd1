"""Formulas that find what is wrong with inputs, since pasting gets past validation.

A check gives the number of its most urgent problem, or 0. A spot is checked in stages, and a stage runs
only when the earlier ones found nothing, so it can trust the inputs they checked.
"""

from collections.abc import Container, Iterable, Mapping

from foldequity.core.draws import EVERY_STREET, GAMES, STREETS
from foldequity.core.inputs import AMOUNTS, CHIPS, INPUTS, MAX_SIZE, ODDS, TYPICAL_LINES
from foldequity.core.lines import LINES
from foldequity.formats import OK, TODAY
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import LARGEST, bind, exceeds, guarded, literal, names_in
from foldequity.tabs.kit.formulas import ALL_IN, UNSEEN
from foldequity.text.bets import DATE, TINY

QUOTE = "{quote}"
IS_NO_BET = {"bet_date": f'bet="{DATE}"', "bet_tiny": f'bet="{TINY}"'}


def not_a_share(name: str, most: float = 1) -> str:
    """True unless the cell is blank or a number from 0 to `most`."""
    return f"IF(ISNUMBER({name}),OR({name}<0,{name}>{most}),NOT(ISBLANK({name})))"


def not_one_of(name: str, *choices: str) -> str:
    others = ",".join(f'{name}<>"{choice}"' for choice in choices)
    return f"IFERROR(AND({others}),TRUE)"


def not_blank_or_one_of(name: str, *choices: str) -> str:
    return f"AND(NOT(ISBLANK({name})),{not_one_of(name, *choices)})"


def typical_line(cell: str) -> str:
    """The place among LINES of the one that a cell of folds names; 0 unless it says typical."""
    terms = (f'{1 + LINES.index(line)}*(TRIM({cell})="{words}")' for words, line in TYPICAL_LINES.items())
    return f"IFERROR({'+'.join(terms)},0)"


def out_of_bounds(names: Iterable[str]) -> dict[str, str]:
    return {name: _out_of_bounds(name) for name in names}


def _out_of_bounds(name: str) -> str:
    entry = INPUTS[name]
    if name == "folds":
        return f"AND({not_a_share(name)},{typical_line(name)}=0)"
    if entry.kind == "share":
        return not_a_share(name, entry.most)
    if entry.choices:
        return not_blank_or_one_of(name, *entry.choices)
    return f"IF(ISNUMBER({name}),{name}<0,{'TRUE' if entry.required else f'NOT(ISBLANK({name}))'})"


def _stages(inputs: Container[str]) -> dict[str, dict[str, str]]:
    amounts = (f"IFERROR(SUM({name}),0)" for name in AMOUNTS if name in inputs)
    no_outs = "IF(ISNUMBER(outs),outs=0,FALSE)"
    return {
        "check_amounts": out_of_bounds(CHIPS) | IS_NO_BET,
        "check_chips": {
            "too_large": f"MAX({','.join(amounts)})>{LARGEST}",
            "nothing_to_win": "pot+villain_in=0",
            "hero_ahead": exceeds("hero_in", "villain_in"),
            "not_a_raise": f"NOT(OR({ALL_IN},{exceeds('bet', 'villain_in')}))",
            "nothing_to_call": f"AND({ALL_IN},NOT({exceeds('villain_in', 'hero_in')}))",
            "nothing_to_call_with": f"AND({ALL_IN},NOT({exceeds('bet', 'hero_in')}))",
        },
        "check_shares": out_of_bounds(ODDS) | {"no_equity": "AND(ISBLANK(equity),ISBLANK(outs))"},
        "check_draw": {
            "outs": "IF(ISNUMBER(outs),OR(outs<0,outs>INT(outs)),TRUE)",
            "street": guarded(
                [no_outs], not_blank_or_one_of("street", *EVERY_STREET), not_one_of("street", *STREETS)
            ),
            "game": not_one_of("game", *GAMES),
            "too_many_outs": f"IFERROR(outs>{UNSEEN},FALSE)",
        },
    }


STAGES = {
    "check_amounts": "Check: amounts",
    "check_chips": "Check: wagers",
    "check_shares": "Check: shares",
    "check_draw": "Check: outs",
}


def stage_formula(
    stage: str, refs: Mapping[str, str], inputs: Container[str] = INPUTS, more: Mapping[str, str] = {}
) -> str:
    """A formula for one stage of the check, on a tab with only these `inputs`, and `more` faults."""
    absent = {name for name in INPUTS if name not in inputs}
    faults = {key: test for key, test in _stages(inputs)[stage].items() if absent.isdisjoint(names_in(test))}
    found = problem_number("spot", faults | dict(more))
    if place := list(STAGES).index(stage):
        earlier = list(STAGES)[place - 1]
        skip = f"OR({earlier}>0,ISNUMBER(equity))" if stage == "check_draw" else f"{earlier}>0"
        found = f"IF({skip},{earlier},{found})"
    return bind(found, refs)


def spot_problem(number: str) -> str:
    """The words for a spot's problem, from the Calculator's list."""
    return f"INDEX(problem_texts,{number})"


def spot_problem_or(number: str, otherwise: str = literal(OK)) -> str:
    return f"IF({number}>0,{spot_problem(number)},{otherwise})"


def bad_numbers(cells: str, beyond: str) -> str:
    """True if a cell is neither blank nor a number, or if any test in `beyond` holds. # stands for the cells.

    It does without COUNTIF, whose value some programs keep after the cells change.
    """
    return f"IF(COUNT(#)<COUNTA(#),TRUE,OR({beyond}))".replace("#", cells)


def bad_weights(cells: str) -> str:
    """True if any of the cells is neither blank nor a number from 0 to 1."""
    return bad_numbers(cells, "MIN(#)<0,MAX(#)>1")


def bad_sizes(cells: str) -> str:
    """True if any of the cells is neither blank nor a size."""
    return bad_numbers(cells, f"MIN(#,1)<=0,MAX(#)>{MAX_SIZE}")


def number_of(check: str, key: str) -> int:
    return TODAY.problems[check].number(key)


def problem_number(check: str, faults: Mapping[str, str]) -> str:
    """The number of the most urgent of the check's problems whose condition holds; 0 if none does."""
    terms = (bind(f"{number_of(check, key)}*fault", {"fault": test}) for key, test in faults.items())
    return f"MAX({','.join(terms)})"


def problem_text(check: str, number: str) -> str:
    """The words for a number from `problem_number`, for a tab with a few short ones and no data tab."""
    texts = map(literal, (OK, *TODAY.problems[check].by_number))
    return f"CHOOSE(1+{number},{','.join(texts)})"


def problem_table(bench: Bench, check: str, quoting: Iterable[str] = ()) -> None:
    """A check's words, for a formula to look up. Each of the fields `quoting` becomes QUOTE."""
    texts = TODAY.problems[check].by_number
    for field in quoting:
        texts = [text.replace(f"{{{field}}}", QUOTE) for text in texts]
    table = bench.table(f"What the {check} check looks for", f"{check}_problem_", len(texts))
    table.constants("texts", "Problem", texts, 440)


def looked_up(check: str, number: str, otherwise: str = literal(OK), **fields: str) -> str:
    """A number's words, from `problem_table`. `fields` are formulas for their fields, in turn."""
    words = f"INDEX({check}_problem_texts,{number})"
    for field, formula in fields.items():
        words = f'SUBSTITUTE({words},"{{{field}}}",{formula})'
    return guarded([f"{number}>0"], words, otherwise)


def quote_for(check: str, number: str, quotes: Mapping[str, str]) -> str:
    """What that problem quotes, given a formula for each field. It goes in last, being a player's text."""
    problems, found = TODAY.problems[check], []
    for field, quote in quotes.items():
        keys = (key for key, text in problems.texts.items() if f"{{{field}}}" in text)
        tests = ",".join(f"{number}={problems.number(key)}" for key in keys)
        found.append(guarded([f"OR({tests})"], quote, '""'))
    return "&".join(found)
