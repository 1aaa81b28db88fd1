"""Every formula is short and shallow enough for a person to follow."""

import re

import pytest
from openpyxl.formula import Tokenizer

from tests.support import document

LONGEST, DEEPEST = 1000, 3
# By name, with # for a layer's number: the characters that each may have. These sum over villain's hands or
# the runouts, once for each next card. Split into steps, their tab had 19,593 formulas for 7,945, new cards
# in holdem.xlsx took 0.69 s for 0.61 s in LibreOffice, and the longest step still had 1,323 characters.
LONGER = {
    "after_layer#_turn": 1700,
    "after_layer#_river": 1700,
    "blocker_layer#_high": 3100,
    "blocker_layer#_low": 3100,
}


def nested_ifs(formula):
    opened, deepest = [], 0
    for token in Tokenizer(f"={formula}").items:
        if token.type == "FUNC" and token.subtype == "OPEN":
            opened.append(token.value)
            deepest = max(deepest, opened.count("IF("))
        elif token.type == "FUNC":
            opened.pop()
    return deepest


def formulas_of(workbook):
    for tab in document(workbook).tabs:
        names = {area: name for name, area in tab.names.items()}
        yield from ((re.sub(r"(?<=layer)\d", "#", names[fill.area]), fill.formula) for fill in tab.fills)


def test_nested_ifs_are_counted():
    assert nested_ifs('IF(IF(a,b,c),SUM(IF(d,IFERROR(IF(e,1,"IF("),0),3)),IF(f,4,5))') == 3


@pytest.mark.parametrize("workbook", ["basic", "bluffs", "short-deck", "holdem", "tournament"])
def test_length_and_depth(workbook):
    formulas = list(formulas_of(workbook))
    assert [(name, len(text)) for name, text in formulas if len(text) > LONGER.get(name, LONGEST)] == []
    assert [name for name, text in formulas if nested_ifs(text) > DEEPEST] == []


def test_every_exception_is_still_needed():
    assert {name for name, text in formulas_of("holdem") if len(text) > LONGEST} == LONGER.keys()
