"""Formulas that turn both stacks, and a hand with no bet, into a spot. `core.stacks` says how.

They name a hand's cells as a spot does, and take empty text for a blank.
"""

from foldequity.core.inputs import TYPICAL
from foldequity.core.lines import AGGRESSORS
from foldequity.pool.table import SIZES
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.checks import problem_number
from foldequity.tabs.kit.formula_text import LARGEST, between, exceeds, guarded, literal, says
from foldequity.tabs.kit.formulas import ALL_IN


def amount(name: str) -> str:
    return f"IFERROR(SUM({name}),0)"


def is_empty(name: str) -> str:
    return f'IFERROR({name}="",FALSE)'


_TOTAL = f"{amount('hero_in')}+hero_stack"
_FAULTS = {
    "hero_stack": f"NOT(OR({is_empty('hero_stack')},{between('hero_stack', '0', LARGEST, above=True)}))",
    "in_position": 'IFERROR(AND(in_position<>"",in_position<>"yes",in_position<>"no"),TRUE)',
    "raiser": f"IFERROR(AND({','.join(f'raiser<>{literal(who)}' for who in ('', *AGGRESSORS))}),TRUE)",
}
CHECK = ("check_seated", "Check: your stack, position and the raiser", problem_number("spot", _FAULTS))
BET_USED = (
    "bet_used",
    "The bet, within your stack",
    guarded([ALL_IN, "ISNUMBER(hero_stack)", "ISNUMBER(bet_chips)"], f"MIN(bet_chips,{_TOTAL})", "bet_chips"),
)


def one_stack(may_only_call: str) -> list[Working]:
    """Formulas that make a spot's one stack of both players' stacks.

    `may_only_call` is the condition under which a blank bet means call or fold.
    """
    wager, is_blank = amount("villain_in"), is_empty("villain_stack")
    ours = f"({exceeds(_TOTAL, wager)})*({_TOTAL}-{wager})"
    smaller = guarded(["ISNUMBER(villain_stack)"], f"MIN(villain_stack,{ours})", ours)
    theirs = guarded([is_blank], '""', 'IFERROR(villain_stack,"?")')
    is_sound = f"IF(ISNUMBER(villain_stack),villain_stack>=0,{is_blank})"
    has_no_bet = [may_only_call, is_empty("bet"), is_sound, exceeds(wager, amount("hero_in"))]
    return [
        (
            "behind",
            "The smaller stack, with the wagers level",
            guarded(["ISNUMBER(hero_stack)", f"OR(ISNUMBER(villain_stack),{is_blank})"], smaller, theirs),
        ),
        ("spot_stack", "The same, but 0 if you can only call or fold", guarded(has_no_bet, "0", "behind")),
    ]


WAGER_FACED = guarded(
    ["ISNUMBER(hero_stack)"], "MIN(SUM(villain_in),SUM(hero_in)+hero_stack)", "SUM(villain_in)"
)


def faces_more_than(pots: float) -> str:
    is_larger = exceeds(WAGER_FACED, f"SUM(hero_in)+{pots}*(SUM(pot)+2*SUM(hero_in))")
    return f"AND(ISNUMBER(pot),{is_larger})"


def bets_typically(is_blank: str, calls_are_typical: str) -> str:
    """Whether villain's wager is read as typical: `study.inputs.wager_said` has the rule."""
    is_asked = f"OR({says('bets_with', TYPICAL)},AND({is_blank},{calls_are_typical}))"
    return f"AND({is_asked},NOT({faces_more_than(SIZES[-1])}))"
