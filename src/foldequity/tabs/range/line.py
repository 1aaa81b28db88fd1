"""What narrows villain's range: the flop, the turn and his wager now, each by an action or by strengths."""

from collections import defaultdict
from itertools import pairwise

from foldequity.core.draws import STREETS
from foldequity.core.inputs import TYPICAL
from foldequity.core.lines import AFTER_CHECKS, AGGRESSORS, BARREL, LEAD, NOBODY
from foldequity.pool.going_on import AGGRESSOR_AFTER, BET, CALLED, CHECKED, RAISED, USUAL_BET, VERBS
from foldequity.pool.table import SIZES
from foldequity.tabs.kit import bets, checks, stacks, typical
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded, literal, says
from foldequity.tabs.range.opened import IS_TYPED
from foldequity.text.actions import CHECKED_BACK

# By the start of its workings' names: the yellow column of each.
COLUMNS = {"flop": "flop_calls", "turn": "turn_calls", "bets": "bets_with"}
IS_TYPICAL = "calls_are_typical"


# What villain did is a number here: its place in VERBS, from 1.
DID = {verb: number for number, verb in enumerate(VERBS, 1)}
STREET_NUMBERS = {"flop": "1", "turn": "2", "bets": "deal_street"}
ACTS_LAST = 'range_given_in_position="yes"'

_GIVEN = {name: f"range_given_{name}" for name in ("pot", "villain_in", "hero_in", "hero_stack")}


def workings() -> list[Working]:
    typed = "+".join(f'{number}*(range_given_raiser="{who}")' for number, who in enumerate(AGGRESSORS, 1))
    has_seat = ["range_text_seat>0", "NOT(range_weights_used)"]
    by_seat = guarded(has_seat, "INDEX(seat_raisers,range_text_seat)", _who(NOBODY))
    steps = [
        (IS_TYPICAL, "The calls are typical", says("call_used", TYPICAL)),
        ("range_typed_raiser", "Raised before the flop: you 1, villain 2, nobody 3", typed),
        (
            "flop_aggressor",
            "The same, or else by his seat",
            guarded(["range_typed_raiser>0"], "range_typed_raiser", by_seat),
        ),
    ]
    for street, following in pairwise(COLUMNS):
        after = ",".join(_who(AGGRESSOR_AFTER[verb]) for verb in VERBS)
        unsaid = guarded(
            [f"{street}_narrows"], f"{street}_aggressor", _who(NOBODY)
        )  # strengths do not say who bet
        aggressor = guarded(
            [f"{street}_counts"], f"CHOOSE(1+{street}_did,{unsaid},{after})", f"{street}_aggressor"
        )
        steps += [
            *_earlier(street),
            *_in_force(street),
            (f"{following}_aggressor", "The aggressor after it", aggressor),
        ]
    return [*steps, *this_street()]


def _who(aggressor: str) -> str:
    return str(1 + AGGRESSORS.index(aggressor))


def _earlier(street: str) -> list[Working]:
    words, verb = f"{street}_words", f"{street}_verb"
    tests = {name: f"LEFT({words},{len(name)})={literal(name)}" for name in (CALLED, BET)}
    tests |= {
        RAISED: f"{words}={literal(RAISED)}",
        CHECKED: f"OR({words}={literal(CHECKED)},{words}={literal(CHECKED_BACK)})",
    }
    its_bet = f"MID({words},1+IF({verb}={DID[CALLED]},{len(CALLED)},{len(BET)}),32767)"
    is_unsaid = f"AND({IS_TYPICAL},{street}_text_count=0,NOT({street}_by_column))"
    size = guarded([f"{street}_bet_size>=0"], f"{street}_bet_size")
    return [
        (f"{street}_counts", f"The board is past the {street}", f"deal_past_{street}"),
        (words, "What villain did, tidied", f"LOWER(TRIM({street}_used))"),
        (
            verb,
            "Called 1, bet 2, raised 3, checked 4",
            "+".join(f"{DID[name]}*({test})" for name, test in tests.items()),
        ),
        (
            f"{street}_did",
            "The same, where it counts",
            f"{street}_counts*IF({verb}>0,{verb},{DID[CHECKED]}*{is_unsaid})",
        ),
        (
            f"{street}_wager",
            "The bet, in words",
            guarded([f"{verb}>0", f"{verb}<={DID[BET]}"], its_bet, '""'),
        ),
        *bets.size_reading(f"{street}_wager", f"{street}_"),
        (f"{street}_size", "Its size, if it has one", size),
    ]


def this_street() -> list[Working]:
    """What villain has done on this street, and the lines that a bet has here."""
    is_typical = stacks.bets_typically('AND(bets_words="",NOT(bets_by_column))', IS_TYPICAL)
    verb = f"IF(SUM(hero_in)>0,{DID[RAISED]},{DID[BET]})"
    wager = bind(guarded([is_typical], verb, "0"), _GIVEN | {"bets_with": "bets_words"})
    has_checked = f"AND(deal_postflop,{IS_TYPICAL},{ACTS_LAST})"
    size = guarded(["SUM(pot)>0"], f"IF(SUM(hero_in)>0,hero_in,{stacks.WAGER_FACED})/pot")
    return [
        ("bets_counts", "Villain has a wager", "AND(deal_postflop,SUM(range_given_villain_in)>0)"),
        ("bets_words", "What he bets with, tidied", "LOWER(TRIM(bets_used))"),
        (
            "bets_is_huge",
            "Its size is past all that was measured",
            bind(stacks.faces_more_than(SIZES[-1]), _GIVEN),
        ),
        (
            "bets_did",
            "A typical bet 2, raise 3, or check 4",
            guarded(["bets_counts"], wager, f"{DID[CHECKED]}*{has_checked}"),
        ),
        ("bets_size", "His bet or the one that he raised, in pots", bind(size, _GIVEN)),
        *_in_force("bets"),
    ]


def _in_force(side: str) -> list[Working]:
    """Whether a street narrows the range, and the lines that either player's bet would have there."""
    is_typed = f"AND({side}_counts,OR({side}_text_count>0,{side}_by_column))"
    barrel, lead, after_checks = (typical.LINE[name] for name in (BARREL, LEAD, AFTER_CHECKS))
    yours = f"CHOOSE({side}_aggressor,{barrel},IF({ACTS_LAST},{after_checks},{lead}),{after_checks})"
    his = f"CHOOSE({side}_aggressor,IF({ACTS_LAST},{lead},{after_checks}),{barrel},{after_checks})"
    faced = f"MIN({SIZES[-1]},IF(ISNUMBER({side}_size),{side}_size,{USUAL_BET}))"
    bet = {"game": '"holdem"', "line": f"{side}_line", "street": STREET_NUMBERS[side], "size": faced}
    return [
        (
            f"{side}_by_column",
            "Its yellow column is in force",
            f'AND({IS_TYPED},{side}_words="",COUNTA({COLUMNS[side]})>0)',
        ),
        (f"{side}_narrows", "It narrows the range", f"OR({side}_did>0,{is_typed})"),
        (f"{side}_line", "The line of your first bet", yours),
        (f"{side}_his_line", "The line of his", his),
        (f"{side}_went_on", "He called or raised", f"OR({side}_did={DID[CALLED]},{side}_did={DID[RAISED]})"),
        *typical.lookup(f"{side}_faced_", f"{side}_went_on", bet),
    ]


def strengths_text(side: str) -> str:
    """The text in use, unless that is an action."""
    is_action = f'bets_words="{TYPICAL}"' if side == "bets" else f"{side}_verb>0"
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
            f"AND(bets_counts,bets_narrows,NOT({exceeds(before, 'range_combos')}))",
        ),
    ]


def faults(is_holdem: bool) -> dict[str, str]:
    each: dict[str, list[str]] = defaultdict(list)
    for side, column in COLUMNS.items():
        tests = {
            "action": f"{side}_text_is_bad",
            "earlier_calls": f"{side}_by_column,{checks.bad_weights(column)}",
            "action_figure": f"{side}_went_on,NOT(ISNUMBER({side}_faced_folds))",
        }
        if side in STREETS:
            size = f"{side}_bet_size"
            has_more = f'OR({side}_verb={DID[CALLED]},{side}_wager<>"")'
            tests["action_size"] = f"{has_more},OR({size}<0,{typical.is_too_large(size)})"
        if not is_holdem:
            tests["only_holdem"] = f"{side}_did>0"
        for key, test in tests.items():
            each[key].append(f"AND({side}_counts,{test})")
    if not is_holdem:
        each["only_holdem"].append(IS_TYPICAL)
    return {key: f"OR({','.join(tests)})" for key, tests in each.items()}
