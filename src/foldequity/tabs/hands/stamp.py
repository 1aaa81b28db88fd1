"""Formulas for a hand's stamp, which `hands.stamp` describes. They name a row's cells as its columns."""

from foldequity.hands.stamp import FIGURES, STAMPED
from foldequity.tabs.kit.formula_text import bind
from foldequity.tabs.kit.formulas import HAS_NO_STACK

TAIL = '&"|"&'.join((*STAMPED, f'IF({HAS_NO_STACK},"1","0")'))
HEAD = 'IFERROR(LEFT(stamp,FIND(">",stamp&">")-1),"")'
IS_STALE = f'IFERROR(AND(stamp<>"",MID(stamp,FIND(">",stamp&">")+1,32767)<>{TAIL}),FALSE)'


def mark(name: str, figure: str) -> str:
    return bind(f'"{FIGURES[name]}"&FIXED(INT(figure*10^9+1/2),0,TRUE)&" "', {"figure": figure})


def is_worked(name: str, head: str = HEAD) -> str:
    return f"IF(ISNUMBER({name}),ISNUMBER(FIND({mark(name, name)},{head})),FALSE)"


def is_typed_over(name: str, head: str) -> str:
    return f'AND(ISNUMBER(FIND("{FIGURES[name]}",{head})),NOT({is_worked(name, head)}))'


def is_own(name: str, head: str = HEAD) -> str:
    return f"AND(ISNUMBER({name}),NOT({is_worked(name, head)}))"
