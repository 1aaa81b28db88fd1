"""What narrows villain's range: the flop, the turn and his wager now, each by an action or by strengths."""

from collections import defaultdict

from foldequity.core.draws import STREETS
from foldequity.core.inputs import TYPICAL
from foldequity.pool.going_on import BET, CALLED, VERBS
from foldequity.pool.table import SIZES
from foldequity.tabs.kit import bets, checks, stacks, typical
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded, literal, says
from foldequity.tabs.range.opened import IS_TYPED

# By the start of its workings' names: the yellow column of each.
COLUMNS = {"flop": "flop_calls", "turn": "turn_calls", "bets": "bets_with"}
IS_TYPICAL = "calls_are_typical"


def workings() -> list[Working]:
    steps = [(IS_TYPICAL, "The calls are typical", says("call_used", TYPICAL))]
    for row, street in enumerate(STREETS, 1):
        steps += [(f"{street}_counts", f"The board is past the {street}", f"deal_past_{street}")]
        steps += [*_earlier(street), *_called(street, row), *_in_force(street)]
    return [*steps, *_wager(), *_in_force("bets")]


def _earlier(street: str) -> list[Working]:
    words = f"{street}_words"
    others = "+".join(f"{number}*({words}={literal(verb)})" for number, verb in enumerate(VERBS[1:], 2))
    return [
        (words, "What villain did, tidied", f"LOWER(TRIM({street}_used))"),
        (
            f"{street}_did",
            "Called 1, bet 2, raised 3, checked back 4",
            f"(LEFT({words},{len(CALLED)})={literal(CALLED)})+{others}",
        ),
    ]


def _called(street: str, row: int) -> list[Working]:
    """Workings for a bet that villain called. `row` is this street's, in the table of folds."""
    size, column = f"{street}_bet_size", f"{street}_column"
    words = guarded([f"{street}_did=1"], f"MID({street}_words,{len(CALLED) + 1},32767)", '""')
    is_reached = [f"{size}>=0", f"NOT({typical.is_too_large(size)})", 'typical_game="holdem"']
    return [
        (f"{street}_called", "The bet that he called", words),
        *bets.size_reading(f"{street}_called", f"{street}_"),
        (column, "Its column of typical folds", typical.column_of(size)),
        (
            f"{street}_folds",
            "Typical folds to it",
            guarded(is_reached, typical.between_columns(str(row), column, size)),
        ),
    ]


def _wager() -> list[Working]:
    is_typical = stacks.bets_typically('AND(bets_words="",NOT(bets_by_column))', IS_TYPICAL)
    given = {name: f"range_given_{name}" for name in ("pot", "villain_in", "hero_in", "hero_stack")}
    verb = f"{VERBS.index(BET) + 1}+(N(range_given_hero_in)>0)"
    return [
        ("bets_counts", "Villain has a wager", "AND(deal_postflop,N(range_given_villain_in)>0)"),
        ("bets_words", "What he bets with, tidied", "LOWER(TRIM(bets_used))"),
        (
            "bets_is_huge",
            "Its size is past all that was measured",
            bind(stacks.faces_more_than(SIZES[-1]), given),
        ),
        (
            "bets_did",
            "A typical bet 2, or raise 3",
            guarded([bind(is_typical, given | {"bets_with": "bets_words"})], verb, "0"),
        ),
    ]


def _in_force(side: str) -> list[Working]:
    is_said = f"OR({side}_did>0,{side}_text_count>0,{side}_by_column)"
    return [
        (
            f"{side}_by_column",
            "Its yellow column is in force",
            f'AND({IS_TYPED},{side}_words="",COUNTA({COLUMNS[side]})>0)',
        ),
        (f"{side}_narrows", "It narrows the range", f"AND({side}_counts,{is_said})"),
    ]


def strengths_text(side: str) -> str:
    """The text in use, unless that is an action."""
    is_action = f'bets_words="{TYPICAL}"' if side == "bets" else f"{side}_did>0"
    return guarded([is_action], '""', f"{side}_used")


def provisos() -> list[Working]:
    before = "SUMIF(combo_states,2,combo_past_turn)"
    return [
        (
            "range_lacks_bets_with",
            "Nothing says what villain bets with",
            "AND(bets_counts,NOT(bets_narrows))",
        ),
        (
            "range_bets_all",
            "He bets his whole range",
            f"AND(bets_narrows,NOT({exceeds(before, 'range_combos')}))",
        ),
    ]


def faults(is_holdem: bool) -> dict[str, str]:
    each: dict[str, list[str]] = defaultdict(list)
    for side, column in COLUMNS.items():
        tests = {
            "action": f"{side}_text_is_bad",
            "earlier_calls": f"{side}_by_column,{checks.bad_weights(column)}",
        }
        if side in STREETS:
            size = f"{side}_bet_size"
            tests["action_size"] = f"{side}_did=1,OR({size}<0,{typical.is_too_large(size)})"
            tests["action_figure"] = f"{side}_did=1,NOT(ISNUMBER({side}_folds))"
        if not is_holdem:
            tests["only_holdem"] = f"{side}_did>0"
        for key, test in tests.items():
            each[key].append(f"AND({side}_counts,{test})")
    if not is_holdem:
        each["only_holdem"].append(IS_TYPICAL)
    return {key: f"OR({','.join(tests)})" for key, tests in each.items()}
