"""Every action side by side, and the headline that they come to."""

from foldequity.core.choice import ACTION_KINDS, CLOSE, CLOSE_OF_BEST, FOLDS_DOUBT, LEVEL, RIVER_DOUBT
from foldequity.core.inputs import OTHER_SIZES
from foldequity.formats import TODAY
from foldequity.pool.going_on import BET
from foldequity.study.street import ANSWERS
from foldequity.tabs.kit import typical
from foldequity.tabs.kit.bench import Bench, BenchTable, Working
from foldequity.tabs.kit.formula_text import DASH, ROUNDING, guarded, literal, phrase
from foldequity.tabs.range.betting import PLAYED_OUT
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.line import DID, IS_TYPICAL
from foldequity.tabs.range.sizes import HAS_LEAD, is_top, lack_words, lead

ACTIONS = 3 + OTHER_SIZES  # folding, checking or calling, and each size
_PROVISOS = ("no_proviso", "if_checked_down", "if_bets_all", "if_both")
HAS_ADVICE, IS_IN_DOUBT = "range_has_advice", "ISNUMBER(range_must_keep)"


def action_table(bench: Bench) -> None:
    """A tie goes to the action that stands first, which risks less."""
    table = bench.table("Actions", "action_", ACTIONS)
    table.constants("number", "Action", range(1, ACTIONS + 1))
    table.constants("size", "Its size", (max(1, number - 1) for number in range(ACTIONS)))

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
    table.formula("is_ranked", "Is ranked", "1*ISNUMBER(ev)")
    table.formula("is_top", "Is as good as any", is_top("ev", "action_ev"))
    table.formula("other_ev", "EV, if it is not the best", guarded(["number<>range_best_row"], "ev"))
    table.formula("is_next", "Is the best of the others", is_top("other_ev", "action_other_ev"))
    doubt = by_row(
        "0",
        f"{RIVER_DOUBT}*range_level_pot*range_owes*(range_streets=0)",
        f"{FOLDS_DOUBT}*ABS(range_win-INDEX(size_ev_called,size))*(INDEX(size_folds,size)<>1)",
    )
    table.formula("doubt", "What an ordinary error would change", guarded(["ISNUMBER(ev)"], doubt, "0"))
    pot_now = "(range_level_pot-MIN(range_villain_in,range_matched)+range_hero_in)"
    within = f"MAX({CLOSE}*{pot_now},{CLOSE_OF_BEST}*{_best('ev')},{_best('doubt')},doubt)"
    gap = f"{_best('ev')}-ev<={within}+range_any_tie"
    table.formula(
        "is_close", "Is close to the best", guarded([PLAYED_OUT, "ISNUMBER(other_ev)"], f"1*({gap})", "0")
    )
    is_sure = "number=IF(AND(range_owes,NOT(range_jam_makes)),1,2+range_best_size)"
    in_doubt = f"OR({is_sure},AND(number=2,range_must_keep<=1))"
    advised = guarded([IS_IN_DOUBT], in_doubt, "OR(number=range_best_row,is_close=1)")
    table.formula("is_advised", "Is the best, or may be", f"AND({HAS_ADVICE},{advised})")
    _replies(table)
    sign = f'IF(ev>={LEVEL},"+",IF(ev<=-{LEVEL},"-",""))'
    with_ev = phrase("close_action", action="name", ev=f"{sign}&FIXED(ABS(ev),2)")
    table.formula("with_ev", "With its EV", guarded(["ISNUMBER(ev)"], with_ev), 160)


def by_row(fold: str, passive: str, bet: str) -> str:
    return f"CHOOSE(MIN(number,3),{fold},{passive},{bet})"


def _replies(table: BenchTable) -> None:
    """His bet after a check, or his raise, and your answer."""
    answer = by_row("0", 'check_answer*(range_own_passive="")', "INDEX(size_answer,size)")
    words = ",".join(map(literal, ("", *ANSWERS)))
    table.formula("answer", "Your answer to his bet or raise", f"CHOOSE(1+{answer},{words})")
    combos = by_row("0", "check_bettors", "INDEX(size_callers,size)-INDEX(size_flat,size)")
    fields = {
        "action": capitalised("name"),
        "share": f"FIXED(100*{combos}/range_combos,0)",
        "answer": "answer",
    }
    for name, label, keys in (
        ("then", "That, for the verdict", ("after_check", "after_bet")),
        ("reply", "That, with how often", ("he_bets", "he_raises")),
    ):
        said = guarded(["number=2"], *(phrase(key, **fields) for key in keys))
        table.formula(name, label, guarded(['answer<>""'], said, '""'), 160)


def line_in_words() -> str:
    def line_in(key: str, line: str) -> str:
        return phrase(key, line=typical.line_words(line, "deal_street=1"))

    is_yours = ["range_villain_in=0", f"OR({PLAYED_OUT},{IS_TYPICAL})", "deal_postflop"]
    yours = guarded(is_yours, line_in("your_line", "bets_line"), '""')
    return guarded([f"bets_did={DID[BET]}"], line_in("his_line", "bets_his_line"), yours)


def _against_a_jam() -> list[Working]:
    """A check or call that is valued as if checked down is not ranked against an all-in."""
    needed = f"(MAX(SUM({lead('evs')}),0)+range_villain_in-range_hero_in)/range_net_level_pot"
    has_jam = "SUMPRODUCT((action_kind=6)*action_is_ranked)>0"
    is_asked = ["range_is_checked_down", has_jam, 'range_own_passive=""']
    must_keep = guarded([f"MIN({needed},range_whole_equity)>1/10^9"], f"{needed}/range_whole_equity")
    fields = {
        "action": capitalised("INDEX(action_name,2+range_best_size)"),
        "ev": f"FIXED(ABS({lead('evs')}),2)",
        "proviso": "range_proviso",
        "passive": "range_passive_action",
        "share": "FIXED(100*range_must_keep,0)",
    }
    folds = guarded(["range_must_keep>1"], phrase("best_to_fold"), '""')
    words = guarded(
        ["range_jam_makes"], phrase("jam_makes", **fields), f"{folds}&{phrase('jam_loses', **fields)}"
    )
    thresholds = guarded(["COUNT(size_pots)=1"], 'range_say_to_profit&range_say_read&"."', '""')
    return [
        (
            "range_must_keep",
            "The share of its equity that a check or call must keep",
            guarded(is_asked, must_keep),
        ),
        (
            "range_jam_makes",
            "The best size beats a fold",
            guarded([IS_IN_DOUBT], f"{lead('evs')}>{lead('final_pot')}/{ROUNDING}", "FALSE"),
        ),
        (
            "range_jam_words",
            "The verdict, against an all-in",
            guarded([IS_IN_DOUBT], f"{words}&{thresholds}"),
        ),
    ]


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
        "then": _best("then"),
        "ev": f"FIXED(ABS({_best('ev')}),2)",
    }
    clear = guarded([f"{_best('kind')}=1"], phrase("advice_fold", **fields), phrase("advice", **fields))
    is_close = "SUM(action_is_close)>0"
    listed = f"MID(range_close_words,{len(TODAY.say('close_or')) + 1},999)"
    opening = clear + "&" + guarded([is_close], phrase("advice_close", actions=listed), '""')

    fields = {"gain": "FIXED(range_lead_gain,2)", "other": "INDEX(action_instead,MATCH(1,action_is_next,0))"}
    compared = guarded(
        [f"range_lead_gain<{LEVEL}"],
        phrase("advice_level", **fields),
        phrase("advice_gain", **fields),
    )
    really = phrase("really_won", share="FIXED(100*range_won,0)")
    has = phrase("you_have_equity", equity="FIXED(100*range_whole_equity,1)")
    is_estimated_call = [
        "range_faces_all_in",
        'range_own_passive=""',
        f"ABS(SUM(range_won)-range_whole_equity)>={LEVEL}",
    ]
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
    subject = f"INDEX(action_kind,IF({IS_IN_DOUBT},2+range_best_size,range_best_row))"
    proviso = (
        f"CHOOSE(1+range_is_checked_down*({subject}<6)+2*range_bets_all,{','.join(map(phrase, _PROVISOS))})"
    )
    has_advice = f"AND({SOUND},NOT(range_lacks_bets_with),OR(range_faces_all_in,{HAS_LEAD}))"

    replies = "&".join(f"INDEX(action_reply,{row})" for row in range(2, ACTIONS + 1))

    def if_advised(formula: str, otherwise: str = DASH) -> str:
        return guarded([HAS_ADVICE], formula, otherwise)

    return [
        ("range_size_problem", "Why a size may have no figures", lack_words("MAX(size_looked_up_problem)")),
        ("range_best_row", "The best action", "IFERROR(MATCH(1,action_is_top,0),0)"),
        (HAS_ADVICE, "There is a verdict", has_advice),
        (
            "range_lead_gain",
            "Its gain over the next best",
            if_advised(f"{_best('ev')}-INDEX(action_ev,MATCH(1,action_is_next,0))"),
        ),
        ("range_proviso", "What it takes for granted", if_advised(proviso)),
        ("range_close_words", "The actions that are close", close),
        ("range_opening", "The verdict: the action", if_advised(opening)),
        (
            "range_comparison",
            "The verdict: against the next best",
            guarded([HAS_ADVICE, f"NOT({is_close})"], compared, '""'),
        ),
        ("range_ending", "The verdict: why", if_advised(ending)),
        *_against_a_jam(),
        (
            "range_answer",
            "The verdict",
            if_advised(guarded([IS_IN_DOUBT], "range_jam_words", "range_opening&range_ending"), declines),
        ),
        ("range_line_words", "The line, in words", line_in_words()),
        ("range_street_words", "With what may follow", if_advised(f"range_line_words&{replies}", '""')),
    ]
