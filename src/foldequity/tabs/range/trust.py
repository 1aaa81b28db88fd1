"""Villain's range by strength and by hand, and how wrong the read of the best size can be."""

from foldequity.core.inputs import OTHER_SIZES
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.strength import DRAWS, strength_rows
from foldequity.formats import TODAY
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import DASH, bind, guarded, phrase
from foldequity.tabs.kit.formulas import TIE
from foldequity.tabs.range import betting
from foldequity.tabs.range.advice import HAS_ADVICE
from foldequity.tabs.range.sizes import HAS_LEAD, lead

CALLERS = ("callers", *(f"other{size}_callers" for size in range(1, OTHER_SIZES + 1)))

_KINDS = ("combo_made", "combo_flush_draws", "combo_straight_draws")
_TIE = bind(TIE, {"final_pot": lead("final_pot")})
SHADES = "abc"  # for a hand that is likely, less so, and unlikely
_NEVER = 9999  # for a share that no change reaches


def _change(combos: str, won: str) -> str:
    """A formula for the change in the best size's EV, when these combos call, not fold.

    `won` is their number × hero's equity.
    """
    refs = {
        name: lead(name) for name in ("flat", "flat_won", "flat_shares", "reach", "risk", "net_final_pot")
    }
    shares = betting.won("reach", "(flat_won+won)", "(flat+combos)")
    formula = f"(({shares}-flat_shares)*net_final_pot-combos*(risk+range_win))/range_combos"
    return bind(formula, refs | {"combos": combos, "won": won})


def _by_kind(formula: str) -> str:
    """The formula, with `strengths` as the column of Combos that holds the row's kind of strength."""
    return f"CHOOSE(kind,{','.join(bind(formula, {'strengths': column}) for column in _KINDS)})"


def tables(bench: Bench, rules: Rules) -> None:
    rows = strength_rows(rules.game)
    table = bench.table("By strength", "read_", len(rows))
    table.constants("number", "Row", range(1, len(rows) + 1))
    table.constants("names", "Strength", (TODAY.say(f"many_{name}") for name in rows), 110)
    kinds = (1 if name not in DRAWS else 2 if name == DRAWS[0] else 3 for name in rows)
    table.constants("kind", "Made 1, flush draw 2, straight draw 3", kinds)
    sums = {"held": ("Combos", "range"), "held_won": ("Combos × your equity", "won")}
    sums |= {
        name: (f"That call size {size}", name.replace("callers", "calls"))
        for size, name in enumerate(CALLERS, 1)
    }
    for name, (label, column) in sums.items():
        table.formula(name, label, _by_kind(f"SUMIF(strengths,number,combo_{column})"))
    table.formula("place", "Strengths held, so far", "SUM(above)+(held>0)")
    table.formula("listed", "The row of the next that is held", "IFERROR(MATCH(number,read_place,0),0)")

    table.formula("lead", "That go on against the best size", f"CHOOSE(range_best_size,{','.join(CALLERS)})")
    won = _by_kind("SUMPRODUCT((strengths=number)*combo_lead_calls,combo_equities)")
    table.formula("lead_won", "Those × your equity", guarded(["lead>0"], won, "0"))
    only_calls = f"(strengths=number)*combo_lead_calls/(1+combo_raise_odds*{lead('raise_odds')})"
    is_raised = ["lead>0", lead("is_raised")]
    table.formula(
        "only_call",
        "Those that only call it",
        guarded(is_raised, _by_kind(f"SUMPRODUCT({only_calls})"), "lead"),
    )
    won = _by_kind(f"SUMPRODUCT({only_calls},combo_equities)")
    table.formula("only_call_won", "Those × your equity", guarded(is_raised, won, "lead_won"))
    for name, combos, equities in (
        ("call", "held-lead", "held_won-lead_won"),
        ("fold", "-only_call", "-only_call_won"),
    ):
        change = _change(combos, equities)
        table.formula(f"if_{name}", f"Change if all {name}", guarded([HAS_LEAD], change, "0"))
        reverses = f"IF({HAS_LEAD},(range_margin>{_TIE})+(range_margin+if_{name}>{_TIE})=1,FALSE)"
        needed = guarded([reverses, "held>0"], f"ABS(({combos})/held*range_margin/if_{name})", str(_NEVER))
        table.formula(f"to_{name}", f"Share more that must {name}, to reverse it", needed)
    table.formula("fewest", "The smaller", "ROUND(MIN(to_call,to_fold),8)")

    table.prefix = ""
    changes = guarded([HAS_LEAD, "deal_postflop"], "if_call")
    table.formula("strength_ev_changes", "Change if all call, for other programs", changes)

    hands = bench.table("By hand", "by_hand_", len(hand_classes(rules)))
    hands.constants("number", "Hand", range(1, hands.rows + 1))
    hands.formula("held", "Combos", "SUMIF(combo_hands,number,combo_range)")
    hands.formula(
        "weight",
        "As a share of all its combos",
        guarded(["held>0"], "held/INDEX(hand_combos,number)", "0"),
    )
    likelihood = "ROUND(weight/MAX(by_hand_weight),9)"
    shade = guarded(["held>0"], f'MID("{SHADES}",3-({likelihood}>1/4)-({likelihood}>2/3),1)', '"-"')
    hands.formula("shades", "How likely, so far", f'IF(number>1,above,"")&{shade}')
    if_not_held = f"IFERROR(AVERAGEIF(combo_hands,number,combo_equities),{DASH})"  # a dead combo has a dash
    weighted = "SUMIF(combo_hands,number,combo_won)/held"
    hands.formula("equities", "Your equity", guarded(["held>0"], weighted, if_not_held))


def in_words() -> list[Working]:
    def of(name: str) -> str:
        return f"INDEX(read_{name},range_soonest)"

    has_reversal, is_ahead = ["range_soonest>0"], [f"range_margin>{_TIE}"]
    more = f"{of('to_call')}<={of('to_fold')}"
    rate = f"{of('lead')}/{of('held')}+IF(range_calls_more,{of('to_call')},-{of('to_fold')})"
    fields = {
        "bet": f"ROUND({lead('matched')},2)",
        "passive": "range_best_without_bet",
        "strength": of("names"),
    }
    fields |= {"more": 'IF(range_calls_more,"more","less")', "rate": "FIXED(100*range_reversing_rate,0)"}
    soonest = guarded(is_ahead, *(phrase(key, **fields) for key in ("stops_beating", "starts_beating")))
    safe = guarded(is_ahead, *(phrase(key, **fields) for key in ("always_beats", "never_beats")))
    by_strength = guarded(
        [HAS_LEAD, HAS_ADVICE, "deal_postflop"], guarded(has_reversal, "range_reversal_words", safe), '""'
    )
    soonest_row = guarded([f"MIN(read_fewest)<{_NEVER}"], "MATCH(MIN(read_fewest),read_fewest,0)", "0")
    return [
        ("range_margin", "The best size's gain", guarded([HAS_LEAD], f"{lead('evs')}-range_to_beat", "0")),
        ("range_soonest", "The strength that reverses it soonest", soonest_row),
        ("range_calls_more", "It does so by calling more", guarded(has_reversal, more, "FALSE")),
        ("range_reversing_rate", "The share of it that then calls", guarded(has_reversal, rate, "0")),
        ("range_reversal_words", "That, in words", guarded(has_reversal, soonest, '""')),
        ("range_trust_words", "In words", by_strength),
    ]
