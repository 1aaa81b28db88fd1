"""Formulas for the betting that is still to come. `core.betting` has the constants."""

from foldequity.core.betting import EDGE, POSITION, WEIGHTS
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import exceeds, guarded
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.opened import IS_ALL_IN

ESTIMATED = "range_is_estimated"


def reach(rounds: str, stack: str, pot: str) -> str:
    """How much later bets can change: by the rounds left, and by the stack that is left against the pot."""
    weight = f"CHOOSE(1+{rounds},{','.join(map(str, WEIGHTS))})"
    return f"{weight}*IF(ISNUMBER(range_behind),{stack}/({stack}+{pot}),1)"


def slope(reach: str) -> str:
    return f"(1+{EDGE}*{reach})"


def won(reach: str, equities: str, combos: str = "") -> str:
    """The share that an equity wins. With `combos`, their sum for a sum of equities."""
    return f"MAX(0,{slope(reach)}*{equities}+{reach}*range_lift{f'*{combos}' if combos else ''})"


def workings(is_holdem: bool) -> list[Working]:
    acts_last = 'range_given_in_position="yes"'
    is_left = f"AND(NOT({IS_ALL_IN}),range_rounds>0)"
    is_fitted = 'AND(deal_postflop,range_given_in_position<>"")' if is_holdem else "FALSE"
    base = "INDEX(class_base,INDEX(combo_class,deal_combo)+1)"
    lift = f"{base}-{EDGE}/2+IF({acts_last},{POSITION},-{POSITION})"
    after_a_check = reach("range_rounds", "range_behind", "range_level_pot")
    owes = exceeds("range_villain_in", "range_hero_in")
    return [
        ("range_streets", "Streets to come", "IF(deal_postflop,3-deal_street,3)"),
        ("range_owes", "You have a wager to call", guarded([SOUND], owes, "FALSE")),
        (
            "range_rounds",
            "Rounds of betting after a check or call",
            f"range_streets+NOT(OR(range_owes,{acts_last}))",
        ),
        (ESTIMATED, "Later bets are estimated", f"AND({SOUND},{is_left},{is_fitted})"),
        ("range_is_checked_down", "Later bets are passed over", f"AND({SOUND},{is_left},NOT({ESTIMATED}))"),
        ("range_lift", "What your hand and position add", guarded([ESTIMATED], lift, "0")),
        (
            "range_passive_reach",
            "Reach of later bets, after a check or call",
            guarded([ESTIMATED], after_a_check, "0"),
        ),
    ]
