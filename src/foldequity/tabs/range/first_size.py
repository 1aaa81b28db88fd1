"""The Range tab's results under the names that other programs read. Those are all of the first size."""

from foldequity.core.inputs import OTHER_SIZES
from foldequity.document.model import Tab
from foldequity.equity.cards import Rules
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import guarded
from foldequity.tabs.range.answer import ANSWERED, SHOWN, WEIGHED

_IS_JUDGED = [ANSWERED, "INDEX(size_judged,1)"]


def results_tab(rules: Rules) -> Tab:
    """They rest on the input check, which therefore does not watch this tab."""
    bench = Bench("Results data", "The Range tab's results by name, for other programs.")
    singles = bench.singles("The first size", "range_")
    for name in SHOWN:
        singles.formula(name, name.replace("_", " "), guarded([ANSWERED], f"main_{name}"))
    singles.formula("ev_worst", "ev worst", guarded([ANSWERED], "INDEX(size_worst,1)"))

    sizes = bench.table("The other sizes", "", 1)
    for name, column in (("other_folds", "folds"), ("other_size_equities", "equity"), ("other_evs", "ev")):
        figure = guarded([ANSWERED, "INDEX(size_judged,1+across)"], f"INDEX(size_{column},1+across)")
        sizes.formula(name, name.replace("_", " "), figure, columns=OTHER_SIZES)
    gain = guarded([ANSWERED, "INDEX(size_judged,across)"], "INDEX(size_ev,across)-main_ev_passive")
    sizes.formula("size_gains", "Each size's gain over checking or calling", gain, columns=1 + OTHER_SIZES)

    rows = len(strength_rows(rules.game))
    table = bench.table("By strength", "strength_", rows)
    table.constants("number", "Row", range(1, rows + 1))
    table.formula("combos", "Combos", guarded([WEIGHED, "deal_postflop"], "INDEX(read_held,number)"))
    table.formula("equities", "Your equity", guarded(["N(combos)>0"], "INDEX(read_held_won,number)/combos"))
    change = guarded([*_IS_JUDGED, "deal_postflop"], "INDEX(read_first_if_call,number)")
    table.formula("ev_changes", "Change in EV, if all call", change)

    ranks = len(rules.ranks)
    table = bench.table("By rank, from the aces down", "", ranks)
    table.constants("result_ranks", "Row", range(ranks))
    equity = guarded(_IS_JUDGED, "INDEX(next_equities,4*result_ranks+across)")
    table.formula("next_card_equities", "After the next card", equity, 44, 4)
    hand = f"{ranks}*result_ranks+across"
    share = f"IF(range_faces_all_in,2*(INDEX(by_hand_held,{hand})>0)-1,INDEX(by_hand_calls,{hand}))"
    table.formula("range_hand_calls", "Calls", guarded([WEIGHED], share, "-1"), 44, ranks)
    return bench.tab
