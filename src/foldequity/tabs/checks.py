"""Formulas that find what is wrong with a spot's inputs, since pasting gets past validation.

Each stage gives the number of the first problem so far, or 0. A stage runs only when the earlier
ones found nothing, so it can trust the inputs they checked.
"""

import re
from collections.abc import Container, Iterable, Mapping

from foldequity.core.problems import PROBLEM_NUMBERS
from foldequity.core.spot import INPUTS
from foldequity.recipe.axes import MAX_SIZE
from foldequity.tabs.formula_text import bind, names_in
from foldequity.tabs.formulas import UNSEEN


def _not_an_amount(name: str, *, required: bool = False) -> str:
    return f"IF(ISNUMBER({name}),{name}<0,{'TRUE' if required else f'NOT(ISBLANK({name}))'})"


def not_a_share(name: str, most: float = 1) -> str:
    """True unless the cell is blank or a number from 0 to `most`."""
    return f"IF(ISNUMBER({name}),OR({name}<0,{name}>{most}),NOT(ISBLANK({name})))"


def not_one_of(name: str, *choices: str) -> str:
    others = ",".join(f'{name}<>"{choice}"' for choice in choices)
    return f"IFERROR(AND({others}),TRUE)"


STAGES = {
    "check_amounts": {
        "pot": _not_an_amount("pot", required=True),
        "villain_in": _not_an_amount("villain_in"),
        "hero_in": _not_an_amount("hero_in"),
        "bet": _not_an_amount("bet", required=True),
        "villain_stack": _not_an_amount("villain_stack"),
        "rake": not_a_share("rake", 0.25),
        "rake_cap": _not_an_amount("rake_cap"),
        "rake_on_fold": f"AND(NOT(ISBLANK(rake_on_fold)),{not_one_of('rake_on_fold', 'yes', 'no')})",
    },
    "check_chips": {
        "too_large": "(MAX(pot,villain_in,hero_in,bet,villain_stack,rake_cap)>10^12)",
        "nothing_to_win": "(pot+villain_in=0)",
        "hero_ahead": "(hero_in>villain_in)",
        "not_a_raise": "(bet<=villain_in)",
        "villain_all_in": "AND(ISNUMBER(villain_stack),villain_stack=0)",
    },
    "check_shares": {
        "equity": not_a_share("equity"),
        "folds": not_a_share("folds"),
        "passive_equity": not_a_share("passive_equity"),
        "no_equity": "AND(ISBLANK(equity),ISBLANK(outs))",
    },
    "check_draw": {
        "outs": "IF(ISNUMBER(outs),OR(outs<0,outs>INT(outs)),TRUE)",
        "street": not_one_of("street", "flop", "turn"),
        "game": not_one_of("game", "holdem", "short-deck"),
        "too_many_outs": f"IFERROR(outs>{UNSEEN},FALSE)",
    },
}
STAGE_LABELS = {
    "check_amounts": "Check: amounts",
    "check_chips": "Check: wagers",
    "check_shares": "Check: shares",
    "check_draw": "Check: outs",
}


def stage_formula(stage: str, refs: Mapping[str, str], inputs: Container[str] = INPUTS) -> str:
    """One stage for a tab that has only `inputs`."""
    absent = [name for name in INPUTS if name not in inputs]
    terms = []
    for key, fault in STAGES[stage].items():
        if key == "too_large":
            fault = _without(fault, absent)
        if not set(names_in(fault)) & set(absent):
            terms.append(f"{PROBLEM_NUMBERS[key]}*{fault}")
    found = f"MAX({','.join(terms)})"
    place = list(STAGES).index(stage)
    if place:
        earlier = list(STAGES)[place - 1]
        skip = f"OR({earlier}>0,ISNUMBER(equity))" if stage == "check_draw" else f"{earlier}>0"
        found = f"IF({skip},{earlier},{found})"
    return bind(found, refs)


def _without(formula: str, names: list[str]) -> str:
    for name in names:
        formula = re.sub(rf",{name}\b", "", formula)
    return formula


def problem_text(number: str, otherwise: str = '"OK"') -> str:
    """The words for a problem's number, from the Calculator's list."""
    return f"IF({number}>0,INDEX(problem_texts,{number}),{otherwise})"


def bad_weights(cells: str) -> str:
    """How many of the cells are neither blank nor a number from 0 to 1."""
    return f'COUNTA({cells})-COUNTIFS({cells},">=0",{cells},"<=1")'


def bad_sizes(cells: str) -> str:
    """How many of the cells are neither blank nor a size."""
    return f'COUNTA({cells})-COUNTIFS({cells},">0",{cells},"<={MAX_SIZE}")'


def worst(faults: Iterable[str]) -> str:
    """The place, from 1, of the last condition that holds; 0 if none does."""
    return f"MAX({','.join(f'{number}*({fault})' for number, fault in enumerate(faults, 1))})"


def worded(number: str, problems: Iterable[str]) -> str:
    """OK, or the words for a number from `worst`."""
    texts = ",".join(f'"{text}"' for text in ("OK", *problems))
    return f"CHOOSE(1+{number},{texts})"
