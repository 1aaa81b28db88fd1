"""The table of sizes: for each, its chips, its typical folds, what it wins, and whether it is ranked."""

from foldequity.core.choice import LARGE
from foldequity.core.inputs import OTHER_SIZES
from foldequity.core.lines import RAISE
from foldequity.tabs.kit import bets, typical
from foldequity.tabs.kit.bench import Bench, BenchTable, Working
from foldequity.tabs.kit.checks import number_of
from foldequity.tabs.kit.formula_text import LARGEST, bind, exceeds, guarded, phrase
from foldequity.tabs.kit.formulas import NEEDED, TIE, Workings, step_formula, steps_behind
from foldequity.tabs.range import betting, checks, levels, line
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.opened import IS_TYPED, TRIED, TRIED_IS_FIRST

HAS_LEAD = "range_has_lead"
_LEFT = "(bet_kind<3)*(range_behind+range_villain_in-matched)"  # behind, once the bet is called
_CALLS = ("combo_calls", *(f"combo_other{size}_calls" for size in range(1, 1 + OTHER_SIZES)))


def lead(name: str) -> str:
    """A column's figure for the best size."""
    return f"INDEX(size_{name},range_best_size)"


def size_table(bench: Bench) -> None:
    table = bench.table("Sizes", "size_", 1 + OTHER_SIZES)
    table.constants("number", "Size", range(1, table.rows + 1))
    _chips(table)
    for step in (*typical_steps(), *result_steps()):
        table.formula(*step)
    _needed(table)
    _worst(table)
    _ranking(table)


def _chips(table: BenchTable) -> None:
    other = "INDEX(other_bets,MAX(1,number-1))"
    is_tried = f'AND(number=2,{TRIED}<>"",NOT({TRIED_IS_FIRST}))'
    is_typed = f'OR(number=1,{is_tried},AND({IS_TYPED},IFERROR({other}<>"",TRUE)))'
    table.formula("given", "Is given", f"AND(range_check_chips=0,NOT(range_faces_all_in),{is_typed})")
    typed = f'IF(number=1,range_given_bet,IF({IS_TYPED},IFERROR({other},"?"),{TRIED}))'
    table.formula("typed", "As typed", guarded(["given"], typed, "0"))
    for step in bets.reading(checks.AS_A_SPOT | {"bet": "typed", "bet_is_blank": "FALSE"}):
        table.formula(*step)
    is_a_raise = (
        f"IF(ISNUMBER(bet_chips),AND({exceeds('bet_chips', 'range_villain_in')},bet_chips<={LARGEST}),FALSE)"
    )
    table.formula("is_bad", "Is no bet", guarded(["given"], f"1*NOT({is_a_raise})", "0"))
    table.formula(
        "is_small",
        "Would be too small, in chips",
        guarded(["ISNUMBER(bet_chips)"], bets.is_tiny("bet_chips", "SUM(range_given_pot)"), "FALSE"),
    )
    table.formula("counts", "Counts", f"AND({SOUND},given)")
    steps = steps_behind(["risk", "net_final_pot", "bet_kind"], [])
    table.steps(Workings(checks.REFS | {"bet": "bet_chips"}, "counts", {}), steps)


def typical_steps() -> list[Working]:
    is_typical = f"AND(counts,deal_postflop,{line.IS_TYPICAL},NOT(AND(number=1,call_weights_used)))"
    bet = {
        "game": '"holdem"',
        "line": f"IF(range_villain_in>0,{typical.LINE[RAISE]},bets_line)",
        "street": "deal_street",
        "size": "pots",
        "all_in": typical.as_all_in("range_behind", _LEFT, "final_pot"),
    }
    shift = levels.goes_on_shift("bets", "looked_up_", "range_mean")
    return [
        ("pots", "In pots", guarded(["counts"], "(matched-range_villain_in)/range_level_pot")),
        ("is_typical", "Its calls are typical", is_typical),
        *typical.lookup("looked_up_", "is_typical", bet),
        ("goes_on_shift", "What moves going on", guarded(["ISNUMBER(looked_up_folds)"], shift)),
        ("judged", "Has figures", "AND(counts,OR(NOT(is_typical),ISNUMBER(looked_up_folds)))"),
    ]


def _by_size(formula: str) -> str:
    """The formula, with `calls` as the column of Combos that holds the row's size."""
    return f"CHOOSE(number,{','.join(bind(formula, {'calls': column}) for column in _CALLS)})"


def _raise() -> list[Working]:
    """Of the combos that go on, those that only call; and your best answer to the rest."""
    odds, only_calls = f"EXP({levels.raises_shift('bets', 'pots')})", "calls/(1+combo_raise_odds*raise_odds)"
    flat, won = _by_size(f"SUMPRODUCT({only_calls})"), _by_size(f"SUMPRODUCT({only_calls},combo_equities)")
    raised, calls = betting.raised("matched", "final_pot"), f"his_raise_called>{betting.ANSWER_TIE}-risk"
    return [
        ("is_raised", "May be raised", f"AND(judged,{betting.PLAYED_OUT},bet_kind=1)"),
        ("raise_odds", "What moves raising, as odds", guarded(["is_raised"], odds, "0")),
        ("flat", "Combos that only call", guarded(["is_raised"], flat, "callers")),
        ("flat_won", "Those × your equity", guarded(["is_raised"], won, "callers_won")),
        *betting.ending("his_raise_", "is_raised", raised, "(callers-flat)", "(callers_won-flat_won)"),
        ("answer", "You fold 1, call 2", guarded(["is_raised", "callers>0"], f"1+({calls})", "0")),
    ]


def result_steps() -> list[Working]:
    when_raised = "(answer=2)*(callers-flat)*(his_raise_called+risk)/net_final_pot"
    return [
        ("callers", "Combos that go on", _by_size("SUM(calls)")),
        ("callers_won", "Those × your equity", _by_size("SUMPRODUCT(calls,combo_equities)")),
        ("equity", "Equity against them", guarded(["callers>0"], "callers_won/callers")),
        ("folds", "Villain folds", guarded(["judged"], "1-callers/range_combos")),
        (
            "reach",
            "Reach of later bets",
            guarded(["judged", betting.PLAYED_OUT], betting.reach(_LEFT, "final_pot"), "0"),
        ),
        *_raise(),
        ("flat_shares", "Pots won from those that only call", betting.won("reach", "flat_won", "flat")),
        (
            "won",
            "Share won unless he folds",
            guarded(["judged", "callers>0"], f"(flat_shares+{when_raised})/callers"),
        ),
        (
            "ev_called",
            "EV when called",
            guarded(["judged"], step_formula("ev_called", equity_used="IFERROR(0+won,0)")),
        ),
        ("evs", "EV", guarded(["judged"], step_formula("ev", win="range_win"))),
    ]


def _needed(table: BenchTable) -> None:
    needed = bind(NEEDED, {"target": "range_to_beat", "win": "range_win", "tie": TIE})
    # Later bets can make a check worth more than the pot, and then folds do not help.
    is_enough = guarded([f"range_win>=range_to_beat-{TIE}"], f"MIN(1,{needed})")
    table.formula("needed", "Folds needed to be best", guarded(["ISNUMBER(won)"], is_enough))


def _worst(table: BenchTable) -> None:
    """Villain calls with a combo that leaves hero less equity than the first of these."""
    slope, lift = betting.slope("reach"), "reach*range_lift"
    level = f"((range_win+risk)/net_final_pot-{lift})/{slope}"
    table.formula("level", "Equity at which a call does not hurt", guarded(["judged"], level))
    table.formula("floor", "Equity that wins nothing", guarded(["judged"], f"-{lift}/{slope}"))
    hurts = "(combo_equities<level)*combo_range"
    wins = f"(combo_equities>floor)*{hurts}"
    won = f"{slope}*SUMPRODUCT({wins},combo_equities)+{lift}*SUMPRODUCT({wins})"
    cost = f"SUMPRODUCT({hurts})*(range_win+risk)-({won})*net_final_pot"
    table.formula(
        "worst", "EV if villain sees your cards", guarded(["judged"], f"range_win-({cost})/range_combos")
    )


def _ranking(table: BenchTable) -> None:
    """A tie goes to the size that stands first."""
    is_large = f"IF(judged,{exceeds('pots', f'MAX({LARGE},MIN(size_pots))')},FALSE)"
    table.formula(
        "is_flattered", "Too large to rank", f"AND(range_is_checked_down,range_streets>0,{is_large})"
    )
    table.formula("ranked_ev", "EV, if it is ranked", guarded(["judged", "NOT(is_flattered)"], "evs"))
    table.formula("is_top", "Is as good as any", is_top("ranked_ev", "size_ranked_ev"))


def is_top(cell: str, column: str) -> str:
    return guarded([f"ISNUMBER({cell})"], f"1*({cell}>=MAX({column})-range_any_tie)", "0")


def best_size() -> list[Working]:
    return [
        (
            "range_any_tie",
            "EVs of any sizes this close are equal",
            bind(TIE, {"final_pot": "MAX(size_final_pot,SUM(range_final_pot))"}),
        ),
        ("range_best_size", "The best size", "IFERROR(MATCH(1,size_is_top,0),1)"),
        (HAS_LEAD, "It has figures", lead("judged")),
    ]


def lack_words(number: str) -> str:
    """Why typical gives a size no calls. With no other problem, the table has a blank there."""
    words = phrase("size_no_figure")
    for key in ("too_large", "no_table"):
        words = guarded([f"{number}={number_of('typical', key)}"], phrase(f"size_{key}"), words)
    return words
