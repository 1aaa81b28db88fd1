"""Formulas for the betting that is still to come: the rest of this street, and an estimate for later ones.

`core.betting` has the constants, and `study.street` the play.
"""

from foldequity.core.betting import EDGE, HIS_BET, POSITION, RAISE_SIZE, WEIGHTS
from foldequity.core.lines import AGGRESSORS, RAISE, VILLAIN
from foldequity.tabs.kit import typical
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded
from foldequity.tabs.kit.formulas import step_formula
from foldequity.tabs.range import levels
from foldequity.tabs.range.checks import REFS, SOUND
from foldequity.tabs.range.line import ACTS_LAST
from foldequity.tabs.range.opened import IS_ALL_IN

PLAYED_OUT, MAY_BE_BET_INTO = "range_is_played_out", "range_may_be_bet_into"
ANSWER_TIE = "range_pot/10^9"


def reach(stack: str, pot: str) -> str:
    """How much later bets can change: by the streets to come, and the stack left against the pot."""
    weight = f"CHOOSE(1+range_streets,{','.join(map(str, WEIGHTS))})"
    return bind(f"{weight}*IF(ISNUMBER(range_behind),stack/(stack+pot),1)", {"stack": stack, "pot": pot})


def slope(reach: str) -> str:
    return f"(1+{EDGE}*{reach})"


def won(reach: str, equities: str, combos: str = "") -> str:
    """The share that an equity wins. With `combos`, their sum for a sum of equities."""
    return f"MAX(0,{slope(reach)}*{equities}+{reach}*range_lift{f'*{combos}' if combos else ''})"


def raised(wager: str, pot: str) -> str:
    """The raise over a first bet. `pot` is the one that calling it makes."""
    return f"{wager}+{RAISE_SIZE}*{pot}"


def ending(prefix: str, when: str, wager: str, combos: str, equities: str) -> list[Working]:
    """Steps to your EV if the street ends with this wager called. `equities` is the sum over `combos`."""
    matched, pot, net, its_reach = (prefix + name for name in ("matched", "pot", "net_pot", "reach"))
    share = guarded([f"{combos}>0"], f"{won(its_reach, equities, combos)}/{combos}", "0")
    steps = (
        (matched, "wager", guarded(["ISNUMBER(range_behind)"], f"MIN(range_behind,{wager})", wager)),
        (pot, "pot when called", f"range_pot+2*{matched}"),
        (net, "after rake", step_formula("net_final_pot", **REFS, final_pot=pot)),
        (its_reach, "reach of later bets", reach(f"range_behind-{matched}", pot)),
        (f"{prefix}called", "EV when called", f"{share}*{net}-{matched}"),
    )
    title = prefix.replace("_", " ").strip().capitalize()
    return [(name, f"{title}: {label}", guarded([when], formula, "0")) for name, label, formula in steps]


def workings(is_holdem: bool) -> list[Working]:
    may_go_on = f"OR(range_streets>0,NOT(OR(range_owes,{ACTS_LAST})))"
    is_fitted = 'AND(deal_postflop,range_given_in_position<>"")' if is_holdem else "FALSE"
    base = "INDEX(class_base,INDEX(combo_class,deal_combo)+1)"
    owes = exceeds("range_villain_in", "range_hero_in")
    is_first = f'AND({is_fitted},range_given_in_position="no",SUM(range_given_villain_in)=0)'
    return [
        ("range_streets", "Streets to come", "IF(deal_postflop,3-deal_street,3)"),
        ("range_owes", "You have a wager to call", guarded([SOUND], owes, "FALSE")),
        (PLAYED_OUT, "The betting to come is counted", f"AND({SOUND},{is_fitted})"),
        (MAY_BE_BET_INTO, "He may bet after your check", is_first),
        (
            "range_is_checked_down",
            "Later bets are passed over",
            f"AND({SOUND},{may_go_on},NOT({IS_ALL_IN}),NOT({PLAYED_OUT}))",
        ),
        (
            "range_lift",
            "What your hand and position add",
            guarded([PLAYED_OUT], f"{base}-{EDGE}/2+range_seat*{POSITION}", "0"),
        ),
        (
            "range_passive_reach",
            "Reach of later bets, after a call or with no bet",
            guarded([PLAYED_OUT], reach("range_behind", "range_level_pot"), "0"),
        ),
    ]


def passive_won() -> str:
    """The share that a check or call wins."""
    return guarded(
        ["check_is_played"], "check_won", won("range_passive_reach", "range_combos_won/range_combos")
    )


def after_a_check() -> list[Working]:
    """Villain checks behind, or bets. You then fold or call, or raise if he is the aggressor."""

    def if_played(formula: str) -> str:
        return guarded(["check_is_played"], formula, "0")

    bet = f"range_pot*CHOOSE(1+range_streets,{','.join(map(str, HIS_BET))})"
    has_more = guarded(["ISNUMBER(range_behind)"], exceeds("range_behind", "his_bet_matched"), "TRUE")
    its_folds = {
        "game": '"holdem"',
        "line": str(typical.LINE[RAISE]),
        "street": "deal_street",
        "size": "(your_raise_matched-his_bet_matched)/his_bet_pot",
        "all_in": typical.as_all_in("range_behind", "range_behind-your_raise_matched", "your_raise_pot"),
    }
    shift = levels.goes_on_shift("bets", "check_raise_", "check_raise_mean")
    win = step_formula(
        "win",
        **REFS,
        pot_now="range_pot+his_bet_matched",
        level_pot="his_bet_pot",
        net_level_pot="his_bet_net_pot",
    )
    raising = f"{win}+(your_raise_called-({win}))*check_raise_callers/check_bettors"
    best, behind = "MAX(0,his_bet_called,check_raise_ev)", "(range_combos-check_bettors)"
    checked = won("range_passive_reach", "(range_combos_won-check_bettors_won)", behind)
    return [
        ("check_is_played", "Your check is played out", f"AND({PLAYED_OUT},{MAY_BE_BET_INTO})"),
        ("check_bettors", "Combos that bet", if_played("SUMPRODUCT(class_live,class_bets_bets)")),
        ("check_bettors_won", "Those × your equity", if_played("SUMPRODUCT(class_won,class_bets_bets)")),
        *ending("his_bet_", "check_is_played", bet, "check_bettors", "check_bettors_won"),
        (
            "check_may_raise",
            "You may raise",
            f"AND(check_is_played,bets_aggressor={1 + AGGRESSORS.index(VILLAIN)},{has_more})",
        ),
        *typical.lookup("check_raise_", "check_may_raise", its_folds),
        (
            "check_raise_mean",
            "His mean level, once he has bet",
            if_played(levels.mean("bets", "class_bets_held", "class_bets_bets")),
        ),
        ("check_raise_shift", "Going on", guarded(["ISNUMBER(check_raise_folds)"], shift)),
        ("check_raise_callers", "Combos that call it", "SUMPRODUCT(class_live,class_calls_a_raise)"),
        ("check_raise_won", "Those × your equity", "SUMPRODUCT(class_won,class_calls_a_raise)"),
        *ending(
            "your_raise_",
            "check_may_raise",
            raised("his_bet_matched", "his_bet_pot"),
            "check_raise_callers",
            "check_raise_won",
        ),
        ("check_raise_ev", "EV of your raise", guarded(["ISNUMBER(check_raise_folds)"], raising, "0")),
        (
            "check_answer",
            "You fold 1, call 2, raise 3",
            if_played(f"IF({best}<={ANSWER_TIE},1,2+(his_bet_called<{best}-{ANSWER_TIE}))"),
        ),
        (
            "check_won",
            "Share won by checking",
            if_played(f"({checked}+check_bettors*{best}/range_net_level_pot)/range_combos"),
        ),
    ]
