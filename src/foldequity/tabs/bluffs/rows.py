"""A row for each of your combos: the Range tab's steps, with sums over villain's groups; and their order."""

from foldequity.core.betting import EDGE, POSITION
from foldequity.equity.classes import MADE
from foldequity.equity.strength import strength_rows
from foldequity.study.bluffs import VALUE, WEAK
from foldequity.tabs.bluffs.spot import of_the_spot
from foldequity.tabs.kit.bench import Bench, BenchTable, Working
from foldequity.tabs.kit.formula_text import bind, guarded, names_in
from foldequity.tabs.kit.formulas import NEEDED_VS_LATER_BETS, step_formula
from foldequity.tabs.range import betting, line, sizes
from foldequity.tabs.range.checks import REFS

ROWS_STEP, LAST = 10**4, 10**12  # a key's last four digits are its row; no key is as large as LAST

_SUMS = {  # each is the combos, and those × your equity, that the shares across leave
    ("range_combos", "range_combos_won"): "stays",
    ("callers", "callers_won"): "goes_on",
    ("flat", "flat_won"): "only_calls",
    ("check_bettors", "check_bettors_won"): "bets_bets",
    ("check_raise_callers", "check_raise_won"): "calls_a_raise",
}
# Each is used once, so it needs no column of its own.
_WRITTEN_OUT = (
    "equity",
    "won",
    "answer",
    "flat_shares",
    "flat_won",
    "check_raise_won",
    "check_raise_ev",
    "check_answer",
)


def row_table(bench: Bench, rows: int, is_holdem: bool) -> None:
    """A step that is the same for every combo stands once, beside the table."""
    table = bench.table("Your combos in this spot", "row_", rows)
    table.constants("number", "Row", range(1, rows + 1))
    table.formula("place", "Its stored row", "first_row+MIN(number,row_count)")
    shared: list[Working] = [
        ("first_row", "Stored rows before this spot's", of_the_spot("start")),
        ("row_count", "Its rows", of_the_spot("rows")),
    ]
    written_out: dict[str, str] = {}
    for name, label, step in _steps(is_holdem):
        formula = bind(step, written_out)
        if name in _WRITTEN_OUT:
            written_out[name] = formula
        elif table.refs.keys() & names_in(formula):
            table.formula(name, label, formula)
        else:
            shared.append((name, label, formula))
    _order(table)
    bench.singles("The same for every combo").formulas(shared)


def _steps(is_holdem: bool) -> list[Working]:
    own = {
        name: f"SUMPRODUCT(INDEX(bluffs_dealt_{stored},place,0),across_{shares})"
        for names, shares in _SUMS.items()
        for name, stored in zip(names, ("live", "won"), strict=True)
    }
    own["range_combos"] = f"MAX(1/10^99,{own['range_combos']})"  # a row with none has no weight
    for name, plain in (("flat", "callers"), ("flat_won", "callers_won")):
        own[name] = guarded(["is_raised"], own[name], plain)
    for name in ("check_bettors", "check_bettors_won", "check_raise_callers"):
        own[name] = guarded(["check_is_played"], own[name], "0")
    own["is_typical"] = f"AND(counts,{line.IS_TYPICAL})"
    own["range_lift"] = f"INDEX(bluffs_dealt_base,place)-{EDGE}/2+range_seat*{POSITION}"
    steps = [
        ("range_combos", "His combos", ""),
        ("range_combos_won", "Those × your equity", ""),
        *betting.workings(is_holdem),
        *sizes.typical_steps(),
        *sizes.result_steps(),
        *betting.after_a_check(),
        *_answers(),
    ]
    return [(name, label, own.get(name, formula)) for name, label, formula in steps]


def _answers() -> list[Working]:
    passive = step_formula(
        "ev_passive", **REFS, passive_equity_used=betting.passive_won(), net_level_pot="range_net_level_pot"
    )
    needed = bind(
        NEEDED_VS_LATER_BETS, {"ev_passive": "MAX(ev_passive,0)", "win": "range_win", "tie": "range_tie"}
    )
    to_match = "(MAX(evs,0)+range_villain_in-range_hero_in)/range_net_level_pot"
    whole = "range_combos_won/range_combos"
    must_keep = guarded([f"MIN({to_match},{whole})>1/10^9"], f"{to_match}/({whole})")
    top = "(MAX(evs,ev_passive,0)-range_tie)"
    plain = f"IF(AND(range_owes,{top}<=0),5,1+2*(ev_passive>={top}))"
    against_a_jam = "IF(evs>range_tie,1+(must_keep<=1),5-(must_keep<=1))"
    steps = [
        ("ev_passive", "EV of checking or calling", passive),
        ("needed", "Folds needed", f"(callers>0)*{needed}"),
        ("gain", "The bet's gain", "evs-MAX(ev_passive,0)"),
        (
            "must_keep",
            "The share of its equity that a check or call must keep",
            guarded(["faces_a_jam"], must_keep),
        ),
        (
            "play",
            "Bet 1, either 2, check or call 3, either 4, fold 5",
            guarded(["ISNUMBER(must_keep)"], against_a_jam, plain),
        ),
    ]
    return [
        ("faces_a_jam", "A check or call is not ranked", "AND(range_is_checked_down,bet_kind=3)"),
        *((name, label, guarded(["judged"], formula, "0")) for name, label, formula in steps),
    ]


def _order(table: BenchTable) -> None:
    """A hand's rows stand together, and within it a strength's. So a running least finds the best."""
    table.formula(
        "weight", "Weight", "(number<=row_count)*(range_combos>1/10^98)*INDEX(bluffs_dealt_weight,place)"
    )
    for name in ("hand", "strength"):
        table.formula(name, name.capitalize(), f"(number<=row_count)*INDEX(bluffs_dealt_{name},place)")
    table.formula(
        "shown_equity",
        "Equity when called, or else against all",
        "IF(callers>0,callers_won/callers,range_combos_won/range_combos)",
    )
    table.formula("is_value", "Is a value hand", f"(strength<={MADE})*(shown_equity>={VALUE}-1/10^9)")
    gain = "MEDIAN(-4999,4999,INT(1000*gain/range_pot_now+1/7))"
    key = f"(INT(1000*needed+1/7)*{ROWS_STEP}+5000-{gain})*{ROWS_STEP}+number"
    table.formula(
        "key", "By folds needed, then gain, then row", guarded(["judged", "weight>0"], key, str(LAST)), 96
    )

    def as_in_the_row(offset: int, *names: str) -> list[str]:
        return [f"{name}={table.tab.names[f'row_{name}'].at(offset).first('c')}" for name in names]

    table.formula(
        "hand_best",
        "The least of its hand, so far",
        guarded(as_in_the_row(-1, "hand"), "MIN(above,key)", "key"),
        96,
    )
    bluff = guarded([f"strength>{strength_rows('holdem').index(WEAK[0])}", "is_value=0"], "key", str(LAST))
    best = guarded(as_in_the_row(-1, "hand", "strength"), f"MIN(above,{bluff})", bluff)
    table.formula("bluff_best", "The least bluff of its hand and strength, so far", best, 96)
    table.formula(
        "listed",
        "The same, in their last row",
        guarded(as_in_the_row(1, "hand", "strength"), str(LAST), "bluff_best"),
        96,
    )
