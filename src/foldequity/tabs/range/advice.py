"""Every action side by side, and the headline that they come to."""

from foldequity.core.choice import ACTION_KINDS, CLOSE, LEVEL
from foldequity.core.inputs import OTHER_SIZES
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import DASH, guarded, phrase
from foldequity.tabs.range.betting import ESTIMATED
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.sizes import HAS_LEAD, is_top, lack_words

ACTIONS = 3 + OTHER_SIZES  # folding, checking or calling, and each size
_PROVISOS = ("no_proviso", "if_checked_down", "if_bets_all", "if_both")
HAS_ADVICE = "range_has_advice"


def action_table(bench: Bench) -> None:
    """A tie goes to the action that stands first, which risks less."""
    table = bench.table("Actions", "action_", ACTIONS)
    table.constants("number", "Action", range(1, ACTIONS + 1))
    table.constants("size", "Its size", (max(1, number - 1) for number in range(ACTIONS)))

    def by_row(fold: str, passive: str, bet: str) -> str:
        return f"CHOOSE(MIN(number,3),{fold},{passive},{bet})"

    kind = by_row(
        "1*range_owes", f"{SOUND}*(2+range_owes)", "IF(INDEX(size_counts,size),3+INDEX(size_bet_kind,size),0)"
    )
    table.formula("kind", "Fold 1, check 2, call 3, bet 4, raise 5, all in 6", kind)
    for name, key, label in (("name", "action", "In words"), ("instead", "instead", "To compare with")):
        words = (phrase(f"{key}_{kind}", bet="ROUND(INDEX(size_matched,size),2)") for kind in ACTION_KINDS)
        table.formula(name, label, f"CHOOSE(1+kind,{DASH},{','.join(words)})", 110)
    table.formula(
        "ev",
        "EV, if it is ranked",
        guarded(["kind>0"], by_row("0", "main_ev_passive", "INDEX(size_ranked_ev,size)")),
    )
    table.formula("is_top", "Is as good as any", is_top("ev", "action_ev"))
    table.formula("other_ev", "EV, if it is not the best", guarded(["number<>range_best_row"], "ev"))
    table.formula("is_next", "Is the best of the others", is_top("other_ev", "action_other_ev"))
    gap = f"INDEX(action_ev,range_best_row)-ev<={CLOSE}*range_pot_now+range_any_tie"
    table.formula(
        "is_close", "Is close to the best", guarded([ESTIMATED, "ISNUMBER(other_ev)"], f"1*({gap})", "0")
    )
    sign = f'IF(ev>={LEVEL},"+",IF(ev<=-{LEVEL},"-",""))'
    with_ev = phrase("close_action", action="name", ev=f"{sign}&FIXED(ABS(ev),2)")
    table.formula("with_ev", "With its EV", guarded(["ISNUMBER(ev)"], with_ev), 160)


def _best(name: str) -> str:
    return f"INDEX(action_{name},range_best_row)"


def capitalised(words: str) -> str:
    return f"UPPER(LEFT({words}))&MID({words},2,99)"


def headline(is_holdem: bool) -> list[Working]:
    close = "&".join(
        guarded(
            [f"INDEX(action_is_close,{row})=1"], f"{phrase('close_or')}&INDEX(action_with_ev,{row})", '""'
        )
        for row in range(1, ACTIONS + 1)
    )
    fields = {
        "proviso": "range_proviso",
        "action": capitalised(_best("name")),
        "ev": f"FIXED(ABS({_best('ev')}),2)",
    }
    clear = guarded([f"{_best('kind')}=1"], phrase("advice_fold", **fields), phrase("advice", **fields))
    is_close = "SUM(action_is_close)>0"
    opening = guarded(
        [is_close], phrase("advice_close", **fields, actions=f"{_best('with_ev')}&{close}"), clear
    )

    fields = {"gain": "FIXED(range_lead_gain,2)", "other": "INDEX(action_instead,MATCH(1,action_is_next,0))"}
    compared = guarded(
        [f"range_lead_gain<{LEVEL}"],
        phrase("advice_level", **fields),
        phrase("advice_gain", **fields),
    )
    really = phrase("really_won", share="FIXED(100*range_won,0)")
    has = phrase("you_have_equity", equity="FIXED(100*range_whole_equity,1)")
    is_estimated_call = ["range_faces_all_in", ESTIMATED, 'range_own_passive=""']
    read = guarded(is_estimated_call, f"{has}&{really}", "range_say_to_beat&range_say_read")
    # Folds are beside the point where a check is worth more than the pot.
    has_several = (
        "OR(COUNT(size_pots)>1,AND(ISNUMBER(INDEX(size_won,1)),NOT(ISNUMBER(INDEX(size_needed,1)))))"
    )
    ending = guarded([has_several], "range_comparison", f'range_say_to_profit&{read}&"."')

    asks = phrase("ask_bets_with_short_deck")
    if is_holdem:
        asks = f"CHOOSE(1+bets_is_huge,{phrase('ask_bets_with')},{phrase('ask_huge_bet')})"
    lacks = phrase("no_size_judged", problem="range_size_problem")
    declines = guarded([SOUND], guarded(["range_lacks_bets_with"], asks, lacks), phrase("no_verdict"))
    proviso = f"CHOOSE(1+range_is_checked_down+2*range_bets_all,{','.join(map(phrase, _PROVISOS))})"
    has_advice = f"AND({SOUND},NOT(range_lacks_bets_with),OR(range_faces_all_in,{HAS_LEAD}))"

    def if_advised(formula: str, otherwise: str = DASH) -> str:
        return guarded([HAS_ADVICE], formula, otherwise)

    return [
        ("range_size_problem", "Why a size may have no figures", lack_words("MAX(size_lack)")),
        ("range_best_row", "The best action", "IFERROR(MATCH(1,action_is_top,0),0)"),
        (HAS_ADVICE, "There is a verdict", has_advice),
        (
            "range_lead_gain",
            "Its gain over the next best",
            if_advised(f"{_best('ev')}-INDEX(action_ev,MATCH(1,action_is_next,0))"),
        ),
        ("range_proviso", "What it takes for granted", if_advised(proviso)),
        ("range_opening", "The verdict: the action", if_advised(opening)),
        (
            "range_comparison",
            "The verdict: against the next best",
            guarded([HAS_ADVICE, f"NOT({is_close})"], compared, '""'),
        ),
        ("range_ending", "The verdict: why", if_advised(ending)),
        ("range_answer", "The verdict", if_advised("range_opening&range_ending", declines)),
    ]
