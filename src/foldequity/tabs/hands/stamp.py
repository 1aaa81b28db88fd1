"""Formulas for a hand's stamp, which `hands.stamp` describes. They name a row's cells as its columns."""

from foldequity.hands.stamp import FIGURES, STAMPED
from foldequity.tabs.kit.formula_text import bind
from foldequity.tabs.kit.formulas import ALL_IN

TAIL = '&"|"&'.join((*STAMPED, f'IF({ALL_IN},"1","0")'))
HEAD = 'IFERROR(LEFT(stamp,FIND(">",stamp&">")-1),"")'
IS_STALE = f'IFERROR(AND(stamp<>"",MID(stamp,FIND(">",stamp&">")+1,32767)<>{TAIL}),FALSE)'


def mark(name: str, figure: str) -> str:
    return bind(f'"{FIGURES[name]}"&FIXED(INT(figure*10^9+1/2),0,TRUE)&" "', {"figure": figure})


def is_worked(name: str) -> str:
    return f"IF(ISNUMBER({name}),ISNUMBER(FIND({mark(name, name)},{HEAD})),FALSE)"


def is_typed_over(name: str) -> str:
    return f'AND(ISNUMBER(FIND("{FIGURES[name]}",{HEAD})),NOT({is_worked(name)}))'


def is_own(name: str) -> str:
    return f"AND(ISNUMBER({name}),NOT({is_worked(name)}))"
