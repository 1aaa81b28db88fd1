"""Formulas for a hand's stamp, which `hands.stamp` describes. They name a row's cells as its columns."""

from foldequity.core.inputs import TYPICAL
from foldequity.hands.stamp import ALWAYS_STAMPED, FIGURES, IF_GIVEN, WON
from foldequity.pool.going_on import CALLED, RAISED
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, guarded, says
from foldequity.tabs.kit.formulas import ALL_IN

HEAD = 'IFERROR(LEFT(stamp,FIND(">",stamp&">")-1),"")'


def _joined(*parts: str) -> str:
    return '&"|"&'.join(parts)


def _if_it_counts(condition: str, *parts: str) -> str:
    return guarded([condition], f'"|"&{_joined(*parts)}', '""')


_AMOUNTS = ("SUM(pot)", "SUM(villain_in)", "SUM(hero_in)", f"SUM(bet)*NOT({ALL_IN})", "SUM(behind)")
_IS_TYPICAL = says("calls", TYPICAL)
_CHIPS = _if_it_counts(
    f'OR(in_position&raiser<>"",{_IS_TYPICAL},{says("bets_with", TYPICAL)})',
    "in_position&raiser",
    *(f"FIXED(INT(1000*{amount}+1/7),0,TRUE)" for amount in _AMOUNTS),
)
# `bet` is in chips, and `behind` is the smaller stack.
STAMPED_CHIPS: Working = ("stamped_chips", "The chips that its stamp must have", f'IFERROR({_CHIPS},"?")')
_WENT_ON = ",".join(f'ISNUMBER(FIND("{verb}",LOWER(flop_calls&turn_calls)))' for verb in (CALLED, RAISED))
TAIL = "&".join(
    (
        _joined(*ALWAYS_STAMPED, f'IF({ALL_IN},"1","0")'),
        _if_it_counts(
            f'{"&".join(IF_GIVEN)}<>""',
            *IF_GIVEN,
            'CHOOSE(1+(SUM(villain_in)>0)+(SUM(hero_in)>0),"0","1","2")',
        ),
        "stamped_chips",
        _if_it_counts(f'OR(stamped_chips<>"",{_WENT_ON})', "typical_mark"),
    )
)
_START = 'IF(game="",FIND("|",stamp&"|"),FIND(">",stamp&">")+1)'
IS_STALE = f'IFERROR(AND(stamp<>"",MID(stamp,{_START},32767)<>{TAIL}),FALSE)'


def mark(letter: str, figure: str) -> str:
    return bind(f'"{letter}"&FIXED(INT(figure*10^9+1/2),0,TRUE)&" "', {"figure": figure})


def is_worked(name: str, head: str = HEAD) -> str:
    return f"IF(ISNUMBER({name}),ISNUMBER(FIND({mark(FIGURES[name], name)},{head})),FALSE)"


def is_typed_over(name: str, head: str) -> str:
    return f'AND(ISNUMBER(FIND("{FIGURES[name]}",{head})),NOT({is_worked(name, head)}))'


def is_own(name: str, head: str = HEAD) -> str:
    return f"AND(ISNUMBER({name}),NOT({is_worked(name, head)}))"


def has_share(name: str, head: str) -> str:
    """Whether the stamp says what that equity wins, and the equity is still the stamp's."""
    found = f'FIND("{WON[name]}",{head})+FIND({mark(FIGURES[name], f"SUM({name})")},{head})'
    return f"AND(ISNUMBER({name}),ISNUMBER({found}))"


def share_won(name: str, head: str, otherwise: str) -> str:
    start = f'FIND("{WON[name]}",{head})'
    share = f'VALUE(MID({head},{start}+1,FIND(" ",{head},{start})-{start}-1))/10^9'
    return guarded([has_share(name, head)], share, otherwise)
