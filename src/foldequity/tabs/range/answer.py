"""The Range tab's workings from the Combos tab to the verdict: the first bet, and then the other sizes."""

from foldequity.core.inputs import INPUTS, OTHER_SIZES
from foldequity.equity.cards import Rules
from foldequity.tabs.kit import bets
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.checks import number_of, problem_table
from foldequity.tabs.kit.formula_text import DASH, LARGEST, bind, exceeds, guarded, phrase
from foldequity.tabs.kit.formulas import (
    READ,
    STEPS,
    TIE,
    Workings,
    kind_words,
    step_formula,
    steps_behind,
)
from foldequity.tabs.range import checks, next_card, trust
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.opened import IS_TYPED, Opened

ANSWERED = 'range_status="OK"'  # sound, and undamaged
WEIGHED = "range_weighed"  # the cards and both ranges are sound and undamaged, whatever the chips
DATA_TABS = ("Range data", "Combos", "Card data", "Runout data", next_card.TITLE, "Text data", "Equity data")
# The results that the tab shows. Their workings are main_ev, and so on.
SHOWN = ("folds", "equity", "passive_equity", "ev", "ev_passive", "verdict")

_GIVEN = {"folds": "main_folds", "equity_used": "main_equity", "passive_equity_used": "main_passive_equity"}
_STEPS = steps_behind(["verdict"], _GIVEN)
_NAMES = {name: f"main_{name}" if name in SHOWN else f"range_{name}" for name in _STEPS}
REFS = _GIVEN | checks.REFS | _NAMES
_WORKINGS = Workings(REFS, SOUND, {"callers": "ISNUMBER(main_equity)"})
# Where nobody calls there is no equity, and so no EV when called.
_OWN_STEPS = {
    "ev": step_formula("ev", ev_called="N(ev_called)"),
    "say_read": phrase("range_folds", folds=READ),
    "verdict": step_formula(
        "verdict", say_to_profit=guarded(["ISNUMBER(main_equity)"], "say_to_profit", phrase("nobody_calls"))
    ),
}


def range_data(rules: Rules, intact: str, opened: Opened) -> Bench:
    bench = Bench(
        DATA_TABS[0], "Workings for the Range tab: its checks, its chips, and the steps to its verdict."
    )
    bench.singles("The hand in use").formulas(opened.workings(rules.game))
    singles = bench.singles("The first bet")
    singles.formulas(checks.chips(opened))
    singles.formulas(checks.cards_and_ranges(opened))
    singles.formulas(_first_bet())
    singles.formulas(_best_size())
    singles.formulas(trust.in_words())
    _sizes(bench)
    trust.tables(bench, rules)
    problem_table(bench, "range", checks.QUOTED)
    weighed = f"range_check<={number_of('range', 'passive_equity')}"
    bench.gate(WEIGHED, "Weighed", f"IF({intact},{weighed},FALSE)")
    return bench


def _first_bet() -> list[Working]:
    whole = guarded(["range_combos>0"], "SUM(combo_won)/range_combos")
    # Against an all-in, the whole range is there at the showdown.
    is_own = ["ISNUMBER(range_own_passive)", "NOT(range_faces_all_in)"]
    odds = {
        "folds": "IF(range_faces_all_in,0,1-range_call_combos/range_combos)",
        "equity": "IF(range_faces_all_in,range_whole_equity,INDEX(size_equity,1))",
        "passive_equity": guarded(is_own, "range_own_passive", "range_whole_equity"),
    }
    return [
        ("range_whole_equity", "Equity against the whole range", whole),
        *((f"main_{name}", INPUTS[name].label, guarded([SOUND], formula)) for name, formula in odds.items()),
        *(
            (_NAMES[name], STEPS[name].label, _WORKINGS.formula(name, _OWN_STEPS.get(name)))
            for name in _STEPS
        ),
        ("range_to_beat", "The EV that a bet must beat", guarded([SOUND], "MAX(main_ev_passive,0)")),
    ]


def _sizes(bench: Bench) -> None:
    table = bench.table("Sizes", "size_", 1 + OTHER_SIZES)
    table.constants("number", "Size", range(1, table.rows + 1))
    columns = ["combo_calls", *(f"combo_other{size}_calls" for size in range(1, table.rows))]
    table.formula(
        "callers", "Combos that call", f"CHOOSE(number,{','.join(f'SUM({own})' for own in columns)})"
    )
    won = f"CHOOSE(number,{','.join(f'SUMPRODUCT({own},combo_equities)' for own in columns)})"
    table.formula("equity", "Equity when called", guarded(["callers>0"], f"{won}/callers"))

    other = "INDEX(other_bets,1,MAX(1,number-1))"
    table.formula(
        "given",
        "Counts",
        f"AND(range_check_chips=0,NOT(range_faces_all_in),OR(number=1,AND({IS_TYPED},NOT(ISBLANK({other})))))",
    )
    table.formula(
        "typed", "As typed", guarded(["given"], f'IF(number=1,range_given_bet,IFERROR({other},"?"))', "0")
    )
    for step in bets.reading(checks.GIVEN | {"bet": "typed", "bet_is_blank": "FALSE"}):
        table.formula(*step)
    is_a_raise = (
        f"IF(ISNUMBER(bet_chips),AND({exceeds('bet_chips', 'range_villain_in')},bet_chips<={LARGEST}),FALSE)"
    )
    table.formula("is_bad", "Is no bet", guarded(["given"], f"1*NOT({is_a_raise})", "0"))

    steps = steps_behind(["ev_called", "bet_kind"], ["equity_used"])
    refs = checks.REFS | {"bet": "bet_chips", "equity_used": "N(equity)"}
    table.steps(Workings(refs, f"AND({SOUND},given)", {}), steps)
    table.formula("folds", "Villain folds", guarded([SOUND, "given"], "1-callers/range_combos"))
    table.formula("ev", "EV", guarded([SOUND, "given"], step_formula("ev", win="range_win")))
    others = guarded(["ISNUMBER(ev)", "number<>range_best_size"], "ev")
    table.formula("ev_if_not_best", "EV, if it is not the best", others)


def _best_size() -> list[Working]:
    """A tie goes to the size that stands first."""
    tie = bind(TIE, {"final_pot": "MAX(size_final_pot)"})

    def first_near_the_top(column: str) -> str:
        count = 1 + OTHER_SIZES
        cells = (f"INDEX({column},{number})" for number in range(1, count + 1))
        flags = (f"IF(ISNUMBER({cell}),{cell}>=MAX({column})-{tie},FALSE)" for cell in cells)
        return f"{count + 1}-MAX({','.join(f'{count - place}*{flag}' for place, flag in enumerate(flags))})"

    def of(size: str, name: str) -> str:
        return f"INDEX(size_{name},{size})"

    best, second = "range_best_size", "range_next_size"
    gain = f"{of(best, 'ev')}-range_to_beat"
    wagers = {"bet": f"ROUND({of(best, 'matched')},2)", "other": f"ROUND({of(second, 'matched')},2)"}
    bet_wins = phrase(
        "best_size",
        action=bind(kind_words("sized"), {"bet_kind": of(best, "bet_kind")}),
        ev=f"FIXED({of(best, 'ev')},2)",
        more=f"FIXED(ABS({of(best, 'ev')}-{of(second, 'ev')}),2)",
        gain=f"FIXED({gain},2)",
        passive="range_best_without_bet",
        **wagers,
    )
    action = guarded(
        ['range_best_without_bet="fold"'],
        phrase("best_to_fold"),
        phrase("best_action", action="PROPER(range_best_without_bet)", ev="FIXED(range_to_beat,2)"),
    )
    none_wins = action + "&" + phrase("no_size", less=f"FIXED(ABS({gain}),2)", bet=wagers["bet"])
    several = ["COUNT(size_ev)>1"]
    return [
        (best, "The best size", guarded(several, first_near_the_top("size_ev"), "1")),
        (second, "The next best", guarded(several, first_near_the_top("size_ev_if_not_best"), DASH)),
        (
            "range_answer",
            "The verdict, on all sizes",
            guarded(several, guarded([f"{gain}>{tie}"], bet_wins, none_wins), "main_verdict"),
        ),
    ]
