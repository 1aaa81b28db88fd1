"""The Range tab's chips, and its input check."""

from foldequity.core.inputs import CHIPS, INPUTS, OWN_CHIPS
from foldequity.tabs.kit import bets, checks, range_text
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, guarded, phrase
from foldequity.tabs.kit.range_text import as_text
from foldequity.tabs.range.opened import IS_OPEN, IS_TYPED, Opened

SOUND = "range_sound"
REFS = {name: f"range_{name}" for name in (*CHIPS, "check_amounts", "check_chips")}


def _in_use(formula: str, name: str, opened: Opened) -> str:
    """`formula` is about the amount `name`, which is the Calculator's while the tab's own are all blank."""
    own = bind(formula, {name: f"range_typed_{name}"})
    return opened.either(formula, f"IF(range_borrows,{formula},{own})" if name in OWN_CHIPS else formula)


def is_blank(name: str, opened: Opened) -> str:
    return _in_use(f"ISBLANK({name})", name, opened)


def chips(opened: Opened) -> list[Working]:
    tests = {name: _in_use(test, name, opened) for name, test in checks.out_of_bounds(CHIPS).items()}
    of_the_bet = checks.out_of_bounds(["bet"]) | checks.IS_DATE
    tests |= {key: bind(test, {"bet": "range_bet_chips"}) for key, test in of_the_bet.items()}
    # Through IF, a blank can read as 0, which would be a stack that is all in.
    cells = {name: _in_use(f'IF(ISBLANK({name}),"",{name})', name, opened) for name in CHIPS}
    used = {name: _in_use(f"{name}+0", name, opened) for name in CHIPS} | {"bet": "range_bet_chips"}
    used |= {name: cells[name] for name in ("villain_stack", "rake_cap", "rake_on_fold")}
    own = ",".join(f"range_typed_{name}" for name in OWN_CHIPS)
    steps = [
        ("borrows", "The chips are the Calculator's", f"AND({IS_TYPED},COUNTA({own})=0)"),
        ("bet_typed", "Bet: as typed", f'IFERROR({cells["bet"]},"?")'),
        *bets.reading(
            "range_bet_typed", {n: cells[n] for n in bets.CHIPS}, "range_", is_blank("bet", opened)
        ),
        ("check_amounts", checks.STAGES["check_amounts"], checks.problem_number("spot", tests)),
        *((name, INPUTS[name].label, guarded(["range_check_amounts=0"], used[name])) for name in CHIPS),
        ("check_chips", checks.STAGES["check_chips"], checks.stage_formula("check_chips", REFS)),
    ]
    return [(f"range_{name}", label, formula) for name, label, formula in steps]


def cards_and_ranges(opened: Opened) -> list[Working]:
    overrides = (f'COUNTIFS(combo_{side}_overrides,">=0",combo_states,2)' for side in ("range", "call"))
    return [
        ("range_weights_used", "The range matrix is in force", f"AND({IS_TYPED},COUNTA(range_weights)>0)"),
        ("call_weights_used", "The call matrix is in force", f"AND({IS_TYPED},COUNTA(call_weights)>0)"),
        ("calls_unused", "No size uses the typed calls", "AND(call_weights_used,COUNTA(other_bets)=0)"),
        ("range_overrides", "Overrides in force", guarded([IS_OPEN], "0", "+".join(overrides))),
        ("range_combos", "Combos in the range", "SUM(combo_range)"),
        ("range_call_combos", "Combos that call", "SUM(combo_calls)"),
        (
            "range_check",
            "Problem with cards or ranges",
            f"MAX(range_open_check,deal_check,{checks.problem_number('range', _faults(opened))})",
        ),
        ("range_problem", "The problem, in words", _problem(opened)),
        (SOUND, "Inputs sound", 'range_problem="OK"'),
    ]


def _problem(opened: Opened) -> str:
    quotes = {
        "hero": "LEFT(hero_used,30)",
        "board": "LEFT(board_used,30)",
        "open": f"LEFT({as_text('open_hand')},30)" if opened.has_hands else '""',
        "repeated": "deal_repeated",
        "outside": "deal_outside",
        "range": "range_text_quote",
        "calls": "call_text_quote",
    }

    def is_about(name: str) -> str:
        return f"range_check_chips={checks.number_of('spot', name)}"

    theirs = f"OR(range_borrows,{','.join(is_about(name) for name in CHIPS if name not in OWN_CHIPS)})"
    left_out = f"OR({','.join(f'AND({is_about(name)},{is_blank(name, opened)})' for name in ('pot', 'bet'))})"
    problem = checks.spot_problem("range_check_chips")
    own = guarded([left_out], phrase("own_chips"), problem)
    in_chips = guarded([theirs], phrase("on_the_calculator", problem=problem), own)
    in_chips = guarded([IS_OPEN], phrase("on_hands", problem=problem), in_chips)
    return guarded(["range_check_chips>0"], in_chips, checks.problem_text("range", "range_check", **quotes))


def _faults(opened: Opened) -> dict[str, str]:
    preflop, typed_calls = "NOT(deal_postflop)", "NOT(calls_unused)"
    in_text = (
        "AND(NOT(range_weights_used),MAX(strength_range_entry)>0)",
        f"AND({typed_calls},MAX(strength_call_entry)>0)",
    )
    overrides = (checks.bad_weights(f"combo_{side}_overrides") for side in ("range", "call"))
    no_hands = f"MAX(range_text_hand_weight,strength_range_shares,{IS_TYPED}*MAX(combo_range_overrides))=0"
    earlier = (
        f"AND(deal_past_{street},IF({IS_OPEN},{street}_text_is_bad,{checks.bad_weights(f'{street}_calls')}))"
        for street in ("flop", "turn")
    )
    first, others = (checks.bad_weights(name) for name in ("strength_calls", "other_calls"))
    only_strengths = "call_by_strength,call_text_count=0"
    call_text = range_text.text_faults("call", "call_text", "call_weights")
    return {
        "range_weights": f"AND({IS_TYPED},{checks.bad_weights('range_weights')})",
        "call_weights": f"AND({IS_TYPED},{checks.bad_weights('call_weights')})",
        "overrides": f"OR({','.join(overrides)})",
        **range_text.text_faults("range", "range_text", "range_weights"),
        **{key: bind(test, {"call_weights_used": "calls_unused"}) for key, test in call_text.items()},
        "strength_calls": f"AND({IS_TYPED},OR(AND({typed_calls},{first}),{others}))",
        "earlier_calls": f"OR({','.join(earlier)})",
        "strengths_preflop": f"AND({preflop},OR({','.join(in_text)}))",
        "calls_preflop": f"AND({preflop},{typed_calls},{only_strengths},NOT(range_faces_all_in))",
        "no_range": f"IFERROR(AND(range_combos=0,NOT(range_text_by_combo),{no_hands}),FALSE)",
        "blocked": "SUM(combo_held)=0",
        "narrowed_away": "range_combos=0",
        "passive_equity": opened.either(*map(checks.not_a_share, ("passive_equity", "range_typed_passive"))),
        "other_bets": "SUM(size_is_bad)>0",
    }
