"""The Calculator's workings: its checks, the phrases of its verdict, and the points of its pictures."""

from foldequity.core.draws import STREETS
from foldequity.document import theme
from foldequity.document.model import Tab
from foldequity.formats import TODAY
from foldequity.tabs.kit import bets, checks, copies, notes, program, short_numbers, typical
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import between, guarded, phrase
from foldequity.tabs.kit.formulas import (
    ALL_IN,
    ALL_IN_STEP,
    STEPS,
    TYPED_NEEDS,
    Workings,
    kind_words,
    step_formula,
    steps_behind,
)

TITLE = "Calculator data"
SOUND = "check_draw=0"
BET = {"bet": "bet_chips"}  # the cell may hold words
CAN_FOLD = "can_fold"  # or else there is nothing to draw
WORKINGS = Workings(BET | typical.USED, SOUND, {"outs": "uses_outs", "read": "has_read"})
_FLAGS = (
    (CAN_FOLD, "Villain can fold", f"AND({SOUND},NOT({ALL_IN}))"),
    ("uses_outs", "The equity is from outs", TYPED_NEEDS["outs"]),
    ("has_read", "The folds are known", TYPED_NEEDS["read"]),
)


def calculator_data(shown: Tab, folds_tab: Tab | None, game: str) -> Bench:
    """The Calculator's workings. `shown` is the Calculator, with its results and the axes of its heat map."""
    bench = Bench(TITLE, "Workings for the Calculator.")
    singles = bench.singles("The spot")
    singles.constant(copies.NOTE, "What a copy of a tab says", TODAY.say("copy"))
    singles.formulas((ALL_IN_STEP, *bets.reading({})))
    singles.formulas((name, label, checks.stage_formula(name, BET)) for name, label in checks.STAGES.items())
    singles.formulas(_FLAGS)
    singles.formulas(
        (name, step.label, WORKINGS.formula(name))
        for name, step in STEPS.items()
        if name not in (*shown.names, "verdict", "say_action", "say_to_beat", "say_read")
    )
    singles.formulas(typical.for_a_spot(SOUND))
    singles.formulas(_action_in_words())
    singles.formulas(_what_it_must_beat())
    singles.formulas(typical.in_words())
    singles.formula(
        "say_read",
        STEPS["say_read"].label,
        guarded(["uses_typical"], "say_typical", WORKINGS.formula("say_read")),
    )
    singles.formulas(short_numbers.scale("map_ev", "map_ev"))
    singles.formula("outs_words", "The outs, in words", guarded([SOUND, "uses_outs"], _outs_in_words(), '""'))
    remarks = bench.singles("Notes")
    joined = notes.write(remarks, notes.NOTES | notes.ON_THE_CALCULATOR, SOUND, BET)
    remarks.formula("all_notes", "All of them", joined)

    sizes = bench.table("The heat map, a size a row", "map_", shown.names["map_sizes"].height)
    bet, folds = shown.cell("map_bets", "c"), shown.cell("map_folds", "r")
    sizes.steps(Workings({"bet": bet}, "ISNUMBER(bet)", {}), steps_behind(["ev_called"], ["equity_used"]))
    ev = guarded([f"ISNUMBER({bet})", between(folds, "0", "1")], step_formula("ev", folds=folds))
    sizes.formula("ev", "EV, by folds", ev, columns=shown.names["map_folds"].width)

    points = bench.table("Points of the chart (#N/A draws nothing)", "chart_", 11)
    shares = points.constants("folds", "Villain folds", (tenth / 10 for tenth in range(points.rows)))
    bench.tab.paint(shares, theme.DATA.showing(theme.WHOLE_PERCENT))
    lines = (
        ("ev", "Bet", step_formula("ev")),
        ("passive", "Check or call", "ev_passive"),
        ("fold", "Fold", "0"),
    )
    for name, label, formula in lines:
        points.formula(name, label, guarded([CAN_FOLD], formula, "NA()"))

    texts = TODAY.problems["spot"].by_number
    bench.table("What the checks look for", "problem_", len(texts)).constants("texts", "Problem", texts, 440)
    checks.problem_table(bench, "grid")  # a grid has no data tab
    typical.write_table(bench, folds_tab, game)
    program.check(bench, uses_arrays=False)
    return bench


def _action_in_words() -> list[Working]:
    rests = guarded([SOUND], notes.NEEDS_TWO_CARDS, "FALSE")
    hedged = phrase("only_all_in", action=kind_words("kind"), ev="FIXED(ev,2)")
    words = guarded(["rests_on_two_cards"], hedged, "say_plain_action")
    return [
        ("rests_on_two_cards", "One card would reverse it", rests),
        ("say_plain_action", "Verdict: action, with no condition", WORKINGS.formula("say_action")),
        ("say_action", STEPS["say_action"].label, words),
    ]


def _what_it_must_beat() -> list[Working]:
    """The verdict's phrase on beating a check or call.

    With outs on the flop, it says that a check or call is given one card, where the bet has two.
    """
    is_one_card = 'IFERROR(AND(uses_outs,outs>0,street="flop",ISBLANK(passive_equity)),FALSE)'
    one_card = guarded([is_one_card, 'say_plain_to_beat<>""'], phrase("for_one_card"), '""')
    return [
        ("say_plain_to_beat", "Verdict: to be best, with no condition", WORKINGS.formula("say_to_beat")),
        ("say_to_beat", STEPS["say_to_beat"].label, f"say_plain_to_beat&{one_card}"),
    ]


def _outs_in_words() -> str:
    flop, turn = (phrase(f"equity_from_{street}", outs="outs") for street in STREETS)
    return guarded(["outs=0"], phrase("no_outs"), guarded(['street="flop"'], flop, turn))
