"""Villain's range by strength and by hand, and how wrong the read of the first bet can be."""

from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import DASH, bind, guarded, phrase
from foldequity.tabs.kit.formulas import TIE
from foldequity.tabs.range.checks import SOUND

CAN_FOLD = [SOUND, "NOT(range_faces_all_in)"]

_KINDS = ("combo_made", "combo_flush_draws", "combo_straight_draws")
_TIE = bind(TIE, {"final_pot": "range_final_pot"})
_NEVER = 9999  # combos, which is more than there are


def tables(bench: Bench, rules: Rules) -> None:
    """The sums over Combos use no chips, so that a new amount does not wait for them."""
    rows = strength_rows(rules.game)
    table = bench.table("By strength", "read_", len(rows))
    table.constants("number", "Row", range(1, len(rows) + 1))
    table.constants("names", "Strength", (TODAY.say(f"many_{name}") for name in rows), 110)
    for name, label, column in (
        ("held", "Combos", "range"),
        ("held_won", "Combos × your equity", "won"),
        ("callers", "That call", "calls"),
    ):
        table.formula(name, label, "+".join(f"SUMIF({kind},number,combo_{column})" for kind in _KINDS))
    won = f"SUMPRODUCT(({'+'.join(f'({kind}=number)' for kind in _KINDS)})*combo_calls,combo_equities)"
    table.formula("callers_won", "That call × your equity", guarded(["callers>0"], won, "0"))

    def change(combos: str, won: str) -> str:
        """In the bet's EV, when these combos call and do not fold."""
        formula = "(won*range_net_final_pot-combos*(range_risk+range_win))/range_combos"
        return bind(formula, {"combos": combos, "won": won})

    table.formula(
        "if_call",
        "Change if all call",
        guarded(CAN_FOLD, change("held-callers", "held_won-callers_won"), "0"),
    )
    table.formula(
        "if_fold", "Change if all fold", guarded(CAN_FOLD, f"-{change('callers', 'callers_won')}", "0")
    )
    for name, combos in (("call", "held-callers"), ("fold", "callers")):
        reverses = f"(range_margin>{_TIE})+(range_margin+if_{name}>{_TIE})=1"
        needed = guarded([reverses], f"({combos})*ABS(range_margin/if_{name})", str(_NEVER))
        table.formula(
            f"to_{name}", f"More that must {name}, to reverse it", guarded(CAN_FOLD, needed, str(_NEVER))
        )
    table.formula("fewest", "The fewer", "ROUND(MIN(to_call,to_fold),6)")

    hands = bench.table("By hand", "by_hand_", len(hand_classes(rules)))
    hands.constants("number", "Hand", range(1, hands.rows + 1))
    hands.formula("held", "Combos", "SUMIF(combo_hands,number,combo_range)")
    hands.formula(
        "calls", "Share that calls", guarded(["held>0"], "SUMIF(combo_hands,number,combo_calls)/held", "-1")
    )
    if_not_held = f"IFERROR(AVERAGEIFS(combo_equities,combo_hands,number,combo_states,2),{DASH})"
    weighted = "SUMIF(combo_hands,number,combo_won)/held"
    hands.formula("equities", "Your equity", guarded(["held>0"], weighted, if_not_held))


def in_words() -> list[Working]:
    # Villain calls with a combo that leaves hero less equity than this.
    level = "(range_win+range_risk)/range_net_final_pot"
    hurts = f"(combo_equities<{level})*combo_range"
    cost = (
        f"SUMPRODUCT({hurts})*(range_win+range_risk)-SUMPRODUCT({hurts},combo_equities)*range_net_final_pot"
    )

    def of(name: str) -> str:
        return f"INDEX(read_{name},range_soonest)"

    has_reversal, is_ahead = ["range_soonest>0"], [f"range_margin>{_TIE}"]
    more = f"{of('to_call')}<={of('to_fold')}"
    rate = f"({of('callers')}+IF(range_calls_more,{of('to_call')},-{of('to_fold')}))/{of('held')}"
    fields = {"bet": "ROUND(range_matched,2)", "passive": "range_best_without_bet", "strength": of("names")}
    fields |= {"more": 'IF(range_calls_more,"more","less")', "rate": "FIXED(100*range_reversing_rate,0)"}
    soonest = guarded(is_ahead, *(phrase(key, **fields) for key in ("stops_beating", "starts_beating")))
    safe = guarded(is_ahead, *(phrase(key, **fields) for key in ("always_beats", "never_beats")))
    by_strength = guarded(
        [*CAN_FOLD, "deal_postflop"], guarded(has_reversal, "range_reversal_words", safe), '""'
    )
    more_betting = guarded(["NOT(deal_past_turn)", "range_bet_kind<3"], phrase("assumes_showdown"), '""')
    words = f"range_margin_words&{phrase('at_worst', ev='FIXED(main_ev_worst,2)')}&{more_betting}"
    soonest_row = guarded([f"MIN(read_fewest)<{_NEVER}"], "MATCH(MIN(read_fewest),read_fewest,0)", "0")
    return [
        ("range_margin", "The first bet's gain", guarded(CAN_FOLD, "main_ev-range_to_beat", "0")),
        (
            "main_ev_worst",
            "EV if villain sees your cards",
            guarded(CAN_FOLD, f"range_win-({cost})/range_combos"),
        ),
        ("range_soonest", "The strength that reverses it soonest", soonest_row),
        ("range_calls_more", "It does so by calling more", guarded(has_reversal, more, "FALSE")),
        ("range_reversing_rate", "The share of it that then calls", guarded(has_reversal, rate, "0")),
        ("range_reversal_words", "That, in words", guarded(has_reversal, soonest, '""')),
        ("range_margin_words", "The margin, in words", by_strength),
        ("range_trust_words", "In words", guarded(CAN_FOLD, words, '""')),
    ]
