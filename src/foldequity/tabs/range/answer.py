"""The Range tab's data tab, from the Combos tab to the verdict, and the steps of its first bet."""

from foldequity.core.inputs import INPUTS
from foldequity.equity.cards import Rules
from foldequity.tabs.kit import program
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.checks import number_of, problem_table
from foldequity.tabs.kit.formula_text import DASH, guarded, phrase
from foldequity.tabs.kit.formulas import (
    NEEDED_VS_LATER_BETS,
    READ,
    STEPS,
    Workings,
    kind_words,
    step_formula,
    steps_behind,
)
from foldequity.tabs.range import advice, betting, checks, classes, levels, line, next_card, sizes, trust
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.opened import IS_ALL_IN, Opened

ANSWERED = 'range_status="OK"'  # sound, and undamaged
WEIGHED = "range_weighed"  # the cards and both ranges are sound and undamaged, whatever the chips
DATA_TABS = ("Range data", "Combos", "Card data", "Runout data", next_card.TITLE, "Text data", "Equity data")
# Steps of the first size that are named main_ev, and so on: range_ev is the best size's.
_MAIN = ("folds", "equity", "passive_equity", "ev", "ev_passive")

_GIVEN = {"folds": "main_folds", "equity_used": "range_won", "passive_equity_used": "range_passive_won"}
_STEPS = steps_behind(["best_action", "say_to_profit", "say_to_beat", "say_read"], _GIVEN)
_NAMES = {name: f"main_{name}" if name in _MAIN else f"range_{name}" for name in _STEPS}
REFS = _GIVEN | checks.REFS | _NAMES
_WORKINGS = Workings(REFS, SOUND, {"callers": "ISNUMBER(range_won)", "read": "ISNUMBER(main_folds)"})
# Where nobody calls there is no equity, and so no EV when called.
_OWN_STEPS = {
    "ev": step_formula("ev", ev_called="SUM(ev_called)"),
    "say_read": guarded(["ISNUMBER(range_won)"], '""', phrase("nobody_calls"))
    + "&"
    + phrase("range_folds", folds=READ),
    "say_to_profit": guarded(
        ["folds_needed=0"],
        phrase("needs_no_folds", action=kind_words("doing")),
        phrase("range_must_fold", action=kind_words("doing"), folds="FIXED(100*folds_needed,1)"),
    ),
    "folds_needed_vs_passive": NEEDED_VS_LATER_BETS,
}


def _sums() -> dict[str, str]:
    """For the check of the program. Each is weighted, so that it changes with the cards."""
    is_dealt = "deal_check=0"
    pairs = {
        "The deck counts the typed cards": (
            "SUMPRODUCT(card_uses,card_numbers)",
            "SUM(slot_cards)",
            is_dealt,
        ),
        "And so do the ranks": ("SUMPRODUCT(4-rank_left,rank_numbers)", "SUM(slot_ranks)", is_dealt),
        "The hands' weights come to the range's": (
            "SUMPRODUCT(by_hand_held,by_hand_number)",
            "SUMPRODUCT(combo_range,combo_hands)",
            is_dealt,
        ),
        "And so do the classes'": (
            "SUMPRODUCT(class_bets_held,class_number)",
            "SUMPRODUCT(combo_past_turn,combo_class)",
            f"AND({is_dealt},{classes.ARE_WEIGHED})",
        ),
    }
    return {label: program.agree(*pair) for label, pair in pairs.items()}


def range_data(rules: Rules, intact: str, opened: Opened) -> Bench:
    bench = Bench(
        DATA_TABS[0], "Workings for the Range tab: its checks, its chips, and the steps to its verdict."
    )
    is_holdem = not rules.short_deck
    bench.singles("The hand in use").formulas(opened.workings(rules.game))
    bench.singles("What villain did").formulas([*line.workings(), *line.provisos()])
    bench.singles("What moves each level").formulas(levels.workings(rules))
    bench.singles("The checks").formulas([*checks.chips(opened), *checks.cards_and_ranges(opened, is_holdem)])
    bench.singles("The first bet").formulas([*betting.workings(is_holdem), *_first_bet()])
    bench.singles("After a check").formulas(betting.after_a_check())
    bench.singles("The verdict").formulas(
        [*sizes.best_size(), *advice.headline(is_holdem), *trust.in_words()]
    )
    sizes.size_table(bench)
    advice.action_table(bench)
    levels.constants(bench)
    classes.class_tables(bench, rules.game)
    trust.tables(bench, rules)
    if opened.has_hands:
        opened.list_to_choose(bench)
    problem_table(bench, "range", checks.QUOTED)
    program.check(bench, uses_arrays=True, sums=_sums())
    weighed = f"range_check<={number_of('range', 'passive_equity')}"
    bench.gate(WEIGHED, "Weighed", f"IF({intact},{weighed},FALSE)")
    for name, label, formula in _of_the_best_size():
        bench.gate(name, label, guarded([ANSWERED], formula))
    return bench


def _of_the_best_size() -> list[Working]:
    """Results for other programs to read. With no size to weigh, they are those of the call."""

    def best(column: str, otherwise: str) -> str:
        return guarded([sizes.HAS_LEAD], sizes.lead(column), otherwise)

    return [
        ("range_folds", "Villain folds", best("folds", "main_folds")),
        ("range_equity", "Equity when called", best("equity", "main_equity")),
        ("range_ev", "EV", best("evs", "main_ev")),
        ("range_ev_passive", "EV of checking or calling", "main_ev_passive"),
        ("range_ev_worst", "EV if villain sees your cards", best("worst", DASH)),
    ]


def _first_bet() -> list[Working]:
    whole = guarded(["range_combos>0"], "range_combos_won/range_combos")
    # Against an all-in, the whole range is there at the showdown.
    is_own = ["ISNUMBER(range_own_passive)", f"NOT({IS_ALL_IN})"]
    odds = {
        "folds": "IF(range_faces_all_in,0,INDEX(size_folds,1))",
        "equity": guarded(
            ["range_faces_all_in"],
            "range_whole_equity",
            f"IF(INDEX(size_judged,1),INDEX(size_equity,1),{DASH})",
        ),
        "passive_equity": guarded(is_own, "range_own_passive", "range_whole_equity"),
    }
    passive = guarded(is_own, "range_own_passive", betting.passive_won())
    return [
        ("range_combos_won", "His combos × your equity", "SUM(combo_won)"),
        ("range_whole_equity", "Equity against the whole range", whole),
        *((f"main_{name}", INPUTS[name].label, guarded([SOUND], formula)) for name, formula in odds.items()),
        ("range_passive_won", "Share won by checking or calling", guarded([SOUND], passive)),
        ("range_won", "Share won when called", "IF(range_faces_all_in,range_passive_won,INDEX(size_won,1))"),
        *(
            (_NAMES[name], STEPS[name].label, _WORKINGS.formula(name, _OWN_STEPS.get(name)))
            for name in _STEPS
        ),
        ("range_to_beat", "The EV that a bet must beat", guarded([SOUND], "MAX(main_ev_passive,0)")),
    ]
