"""The Range tab's chips, and its input check."""

from foldequity.core.hand_fields import CHIP_CELLS, HAND_FIELDS, SEATED
from foldequity.core.inputs import CHIPS, INPUTS, OWN_CHIPS
from foldequity.tabs.hands.workings import empty_as_blank
from foldequity.tabs.kit import bets, checks, range_text, stacks
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, guarded, phrase
from foldequity.tabs.kit.formulas import ALL_IN, HAS_NO_STACK
from foldequity.tabs.kit.range_text import as_text
from foldequity.tabs.range import line
from foldequity.tabs.range.opened import IS_ALL_IN, IS_OPEN, IS_TYPED, TRIED, TRIED_IS_FIRST, Opened

SOUND = "range_sound"
REFS = {name: f"range_{name}" for name in (*CHIPS, "check_amounts", "check_chips")}
REFS[ALL_IN] = "range_faces_all_in"
# The chips as they stand in the cells that are in use: "" for a blank, and "?" for an error.
GIVEN = {name: f"range_given_{name}" for name in (*CHIPS, *SEATED)} | {ALL_IN: REFS[ALL_IN]}
AS_A_SPOT = GIVEN | {"villain_stack": "range_spot_stack"}
TYPED = CHIP_CELLS
TYPED_CALLS = f"AND(NOT(calls_unused),NOT({line.IS_TYPICAL}))"

_HAS_OTHER_SIZES = 'IFERROR(SUMPRODUCT(1*(other_bets<>""))>0,TRUE)'  # a paste leaves empty text
HAS_CALL_COLUMN = 'COUNTIF(strength_calls,">0")+COUNTIF(other_calls,">0")>0'
_QUOTES = {
    "hero": "LEFT(hero_used,30)",
    "board": "LEFT(board_used,30)",
    "repeated": "deal_repeated",
    "outside": "deal_outside",
    "range": "range_text_quote",
    "calls": "call_text_quote",
}
QUOTED = (*_QUOTES, "open")


def _given(name: str, opened: Opened) -> str:
    cell = f'IF(ISBLANK({name}),"",{name})'  # through IF, a blank can read as 0: a stack that is all in
    in_the_row = guarded([TRIED_IS_FIRST], TRIED, cell) if name == "bet" else cell
    return f'IFERROR({opened.either(in_the_row, bind(cell, TYPED))},"?")'


def chips(opened: Opened) -> list[Working]:
    tests = checks.out_of_bounds(CHIPS) | checks.IS_NO_BET
    refs = AS_A_SPOT | {"bet": "range_bet_used"}
    faults = {key: bind(empty_as_blank(test, CHIPS), refs) for key, test in tests.items()}
    labels = {name: INPUTS[name].label for name in CHIPS}
    labels |= {name: HAND_FIELDS[name].heading for name in SEATED}
    own_steps = GIVEN | {"behind": "range_behind", "bet_chips": "range_bet_chips"}

    def bound(*steps: Working) -> list[Working]:
        return [(name, label, bind(formula, own_steps)) for name, label, formula in steps]

    # A blank wager or rake is 0.
    used = {
        name: f"SUM({cell})" if INPUTS[name].default == 0 else cell
        for name, cell in refs.items()
        if name in CHIPS
    }
    steps = [
        ("has_other_sizes", "A second or third size is typed", _HAS_OTHER_SIZES),
        *(
            (f"given_{name}", f"As typed: {label.lower()}", _given(name, opened))
            for name, label in labels.items()
        ),
        *bound(*stacks.one_stack("TRUE")),
        ("faces_all_in", "You can only call or fold", bind(HAS_NO_STACK, AS_A_SPOT)),
        *bets.reading(AS_A_SPOT | {"bet_is_blank": 'bet=""'}, "range_"),
        *bound(stacks.BET_USED),
        *bound(stacks.CHECK),
        (
            "check_amounts",
            checks.STAGES["check_amounts"],
            f"MAX(range_check_seated,{checks.problem_number('spot', faults)})",
        ),
        *((name, INPUTS[name].label, guarded(["range_check_amounts=0"], used[name])) for name in CHIPS),
        ("check_chips", checks.STAGES["check_chips"], checks.stage_formula("check_chips", REFS)),
        ("chip_problem", "The problem with the chips, in words", _chip_problem()),
    ]
    return [(f"range_{name}", label, formula) for name, label, formula in steps]


def _chip_problem() -> str:
    def is_about(name: str) -> str:
        return f"range_check_chips={checks.number_of('spot', name)}"

    is_the_rake = f"OR({','.join(is_about(name) for name in CHIPS if name not in OWN_CHIPS)})"
    left_out = ",".join(f'AND({is_about(name)},{GIVEN[name]}="")' for name in ("pot", "bet"))
    problem = checks.spot_problem("range_check_chips")
    words = (
        problem,
        phrase("needs_chips"),
        phrase("on_the_calculator", problem=problem),
        phrase("on_hands", problem=problem),
    )
    place = f"MAX(1,2*OR({left_out}),3*{is_the_rake},4*{IS_OPEN}*NOT({TRIED_IS_FIRST}))"
    return guarded(["range_check_chips>0"], f"CHOOSE({place},{','.join(words)})", '""')


def cards_and_ranges(opened: Opened, is_holdem: bool) -> list[Working]:
    overrides = (f'COUNTIFS(combo_{side}_overrides,">=0",combo_states,2)' for side in ("range", "call"))
    quotes = _QUOTES | ({"open": f"LEFT({as_text('open_hand')},30)"} if opened.has_hands else {})
    words = checks.looked_up("range", "range_check", quote="range_quote")
    earlier = (
        "range_open_check,deal_check,range_check_weights,range_check_text,range_check_line,range_check_hands"
    )
    return [
        ("range_weights_used", "The range matrix is in force", f"AND({IS_TYPED},COUNTA(range_weights)>0)"),
        ("call_weights_used", "The call matrix is in force", f"AND({IS_TYPED},COUNTA(call_weights)>0)"),
        ("calls_unused", "No size uses the typed calls", "AND(call_weights_used,NOT(range_has_other_sizes))"),
        ("range_overrides", "Overrides in force", guarded([IS_OPEN], "0", "+".join(overrides))),
        ("range_combos", "Combos in the range", "SUM(combo_range)"),
        ("range_call_combos", "Combos that call", "SUM(combo_calls)"),
        ("range_check_weights", "Problem with a weight", checks.problem_number("range", _bad_weights())),
        ("range_check_text", "Problem with a range's text", checks.problem_number("range", _bad_text())),
        (
            "range_check_line",
            "Problem with what villain did",
            checks.problem_number("range", line.faults(is_holdem)),
        ),
        (
            "range_check_hands",
            "Problem with the hands that are left",
            checks.problem_number("range", _faults()),
        ),
        (
            "range_check",
            "Problem with cards or ranges",
            f"MAX({earlier},{checks.problem_number('range', _bad_actions(opened))})",
        ),
        ("range_quote", "What the problem quotes", checks.quote_for("range", "range_check", quotes)),
        (
            "range_problem",
            "The problem, in words",
            guarded(["range_check_chips>0"], "range_chip_problem", words),
        ),
        (SOUND, "Inputs sound", 'range_problem="OK"'),
    ]


def _bad_weights() -> dict[str, str]:
    overrides = (checks.bad_weights(f"combo_{side}_overrides") for side in ("range", "call"))
    first, others = (checks.bad_weights(name) for name in ("strength_calls", "other_calls"))
    is_bad = f"OR(AND(NOT(calls_unused),{first}),{others})"
    return {
        "range_weights": f"AND({IS_TYPED},{checks.bad_weights('range_weights')})",
        "call_weights": f"AND({IS_TYPED},{checks.bad_weights('call_weights')})",
        "overrides": f"OR({','.join(overrides)})",
        "strength_calls": f"AND({IS_TYPED},NOT({line.IS_TYPICAL}),{is_bad})",
    }


def _bad_text() -> dict[str, str]:
    calls = range_text.text_faults("call", "call_text", "call_weights")
    return {
        **range_text.text_faults("range", "range_text", "range_weights"),
        **{key: bind(test, {"call_weights_used": "calls_unused"}) for key, test in calls.items()},
    }


def _faults() -> dict[str, str]:
    preflop, typed_calls = "NOT(deal_postflop)", TYPED_CALLS
    in_text = (
        "AND(NOT(range_weights_used),MAX(strength_range_entry)>0)",
        f"AND({typed_calls},MAX(strength_call_entry)>0)",
    )
    no_hands = f"MAX(range_text_hand_weight,strength_range_shares,{IS_TYPED}*MAX(combo_range_overrides))=0"
    only_strengths = "call_by_strength,call_text_count=0"
    return {
        "strengths_preflop": f"AND({preflop},OR({','.join(in_text)}))",
        "calls_preflop": f"AND({preflop},{typed_calls},{only_strengths},NOT(range_faces_all_in))",
        "typical_preflop": f"AND({preflop},{line.IS_TYPICAL},NOT(calls_unused),NOT(range_faces_all_in))",
        "no_range": f"IFERROR(AND(range_combos=0,NOT(range_text_by_combo),{no_hands}),FALSE)",
        "blocked": "SUMIF(combo_states,2,combo_held)=0",
        "narrowed_away": "range_combos=0",
    }


def _bad_actions(opened: Opened) -> dict[str, str]:
    return {
        "passive_equity": opened.either(*map(checks.not_a_share, ("passive_equity", "range_typed_passive"))),
        "first_size": f"AND({IS_TYPED},range_faces_all_in,NOT({IS_ALL_IN}),range_has_other_sizes)",
        "other_bets": "SUM(size_is_bad)>0",
    }
