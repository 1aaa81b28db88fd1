"""The spot that Bluffs works on: its stored tables, its chips, and how each of villain's groups plays.

These are the Range tab's own workings, under its names. `tab.py` gives them names of their own afterward.
"""

from foldequity.core.inputs import TYPICAL
from foldequity.document import theme
from foldequity.equity.cards import Rules
from foldequity.recipe.bluff_data import OF_A_GROUP, BluffData
from foldequity.recipe.bluffs import SPOT_KEYS
from foldequity.tabs.kit import checks, range_text
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import guarded, literal, says
from foldequity.tabs.kit.formulas import STEPS, Workings, steps_behind
from foldequity.tabs.kit.range_text import as_text
from foldequity.tabs.range import advice, classes, data, levels, line, strengths
from foldequity.tabs.range import checks as range_checks
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.deal import DECK
from foldequity.tabs.range.opened import IS_OPEN, TRIED_IS_FIRST, Opened

_TITLES = {
    "spot": "Each spot",
    "dealt": "Your combos, spot after spot, with their sums for each group",
    "group": "Villain's groups, by spot",
    "hand": "Hands, by spot",
    "built": "The folds by which earlier streets were read",
}
# For each yellow cell of the Range tab, the one on Bluffs that stands in for it.
_TYPED = {name: name for name in ("pot", "villain_in", "hero_in", "bet", "in_position")} | {
    "villain_stack": "stack"
}


def of_the_spot(name: str) -> str:
    """Empty text for a blank."""
    cell = f"INDEX(bluffs_spot_{name},MAX(1,spot))"
    return f'IF(ISBLANK({cell}),"",{cell})'


def stored(bench: Bench, tables: BluffData) -> None:
    """The spots as they were written are inputs only so that `update` carries them along."""
    count = len(tables.tables["spot"]["rows"]) - 1
    kept = bench.table("The spots, as they were written", "bluff_spots_", count)
    kept.constants("number", "Spot", range(1, count + 1))
    for key in SPOT_KEYS:
        bench.tab.ask(
            kept.place(key.replace("_", " ").capitalize(), 110),
            theme.INPUT.but(size=9, align="left").showing(theme.TEXT),
            f"bluff_spots_{key}",
        )
    for kind, blocks in tables.tables.items():
        table = bench.table(_TITLES[kind], f"bluffs_{kind}_", 1)
        for name, rows in blocks.items():
            table.block(name, name.replace("_", " ").capitalize(), rows)


def in_use(bench: Bench, rules: Rules) -> None:
    """Whatever is typed, or else the spot's own."""

    def typed(name: str) -> str:
        return guarded([f'IFERROR(bluff_{name}="",FALSE)'], of_the_spot(name), f"bluff_{name}")

    singles = bench.singles("The spot in use")
    fixed = {
        "bluff_game": rules.game,
        "bluff_trips_beat_straight": "yes" if rules.trips_beat_straight else "no",
        "deal_trips_high": int(rules.trips_beat_straight),
        "deal_deck": DECK,
    }
    for name, value in fixed.items():
        singles.constant(name, name.partition("_")[2].replace("_", " ").capitalize(), value)
    lacking = {IS_OPEN: "FALSE", TRIED_IS_FIRST: "FALSE", "deal_postflop": "TRUE"}
    lacking |= dict.fromkeys(("range_hero_stack", "raiser", "other_bets"), '""')
    is_chosen = f"(bluff_spots_title={as_text('bluff_spot')})"
    own_calls = guarded([says(of_the_spot("calls"), TYPICAL)], literal(TYPICAL), '""')
    singles.formulas(
        [
            ("spot", "The spot that is chosen", f"IFERROR(SUMPRODUCT({is_chosen}*bluff_spots_number),0)"),
            *((name, "As Range has it", formula) for name, formula in lacking.items()),
            *(
                (range_checks.TYPED[name], name.replace("_", " ").capitalize(), f'IFERROR({typed(cell)},"?")')
                for name, cell in _TYPED.items()
            ),
            ("bets_used", "What he bets with", as_text(typed("bets_with"))),
            ("calls_typed", "The calls that are typed", f"TRIM({as_text('bluff_calls')})"),
            (
                "call_used",
                "Those, or typical if the spot's are",
                guarded(['calls_typed=""'], own_calls, "calls_typed"),
            ),
            (line.IS_TYPICAL, "The calls are typical", says("call_used", TYPICAL)),
            ("deal_street", "Flop 1, turn 2, river 3", of_the_spot("street")),
            ("range_flop_is_high", "The flop has an ace or a king", of_the_spot("is_high")),
            ("bets_aggressor", "The aggressor: you 1, villain 2, nobody 3", of_the_spot("aggressor")),
            *(step for step in line.this_street() if step[0] != "bets_by_column"),
            ("bets_by_column", "Bluffs has no yellow column", "FALSE"),
            *levels.this_street(),
            *range_checks.chips(Opened(0)),
            *_chips(),
            *_check(rules),
        ]
    )


def _chips() -> list[Working]:
    steps = steps_behind(["win", "risk", "net_final_pot", "bet_kind", "passive_action", "tie"], [])
    workings = Workings(range_checks.REFS | {name: f"range_{name}" for name in steps}, SOUND, {})
    return [
        *((f"range_{name}", STEPS[name].label, workings.formula(name)) for name in steps),
        *(
            (name, "The same, for the bet", f"range_{name}")
            for name in ("matched", "risk", "final_pot", "net_final_pot", "bet_kind")
        ),
        ("counts", "The bet counts", SOUND),
        ("range_line_words", "The line, in words", advice.line_in_words()),
    ]


def _check(rules: Rules) -> list[Working]:
    faults = {
        "spot": "spot=0",
        "all_in": "range_faces_all_in",
        "calls": "size1_text_is_bad",
        "bets_with": "AND(bets_counts,bets_text_is_bad)",
        **({"only_holdem": f"OR({line.IS_TYPICAL},bets_did>0)"} if rules.short_deck else {}),
        "lacks_bets_with": "AND(bets_counts,NOT(bets_narrows))",
        "raised_figure": "AND(bets_went_on,NOT(ISNUMBER(bets_faced_folds)))",
    }
    later = checks.problem_number(
        "bluffs", {"narrowed_away": "SUM(row_weight)=0", "no_figure": "NOT(judged)"}
    )
    words = checks.looked_up("bluffs", "check")
    return [
        ("first_check", "Problem with the spot or the read", checks.problem_number("bluffs", faults)),
        (SOUND, "Inputs sound", "first_check+range_check_chips=0"),
        ("check", "Any problem but the chips'", guarded([SOUND], later, "first_check")),
        (
            "problem",
            "The problem, in words",
            guarded(["spot>0", "range_check_chips>0"], "range_chip_problem", words),
        ),
        ("is_answered", "There is an answer", f"AND({SOUND},check=0)"),
    ]


def groups(bench: Bench, rules: Rules, count: int) -> None:
    """How each group plays, and the same across a row, for each of your combos to sum over."""
    range_text.dictionary(bench, rules)
    data.word_table(bench, rules)
    data.read_strengths(bench, rules, "What he bets with", "bets_text", line.strengths_text("bets"))
    data.read_strengths(
        bench, rules, "The hands that call", "size1_text", guarded([line.IS_TYPICAL], '""', "call_used")
    )
    by_strength = strengths.strength_table(bench, rules, ("bets", "size1"))
    for side in ("bets", "size1"):
        by_strength.formula(f"{side}_shares", "Its share", strengths.in_text(side))
    levels.constants(bench)

    table = bench.table("Villain's groups", "class_", count)
    table.constants("number", "Group", range(1, count + 1))
    of_a_group = {name: f"INDEX(bluffs_group_{name},number,MAX(1,spot))" for name in OF_A_GROUP}
    of_a_group["bets_level"] = guarded(["band>0"], "INDEX(band_bets,band)", of_a_group["bets_level"])
    held = of_a_group.pop("held")
    for name, formula in of_a_group.items():
        table.prefix = "class_bets_" if name.endswith("_level") else "class_"
        table.formula(name, name.replace("_", " ").capitalize(), formula)
    table.prefix = "class_bets_"
    table.gap()
    classes.street_columns(table, "bets", held)
    table.prefix = "class_"
    typed = guarded(['calls_typed=""'], "own_calls", classes.largest("size1_shares"))
    goes_on = guarded([line.IS_TYPICAL], classes.typical_calls("goes_on_shift"), typed)
    table.formula(*classes.LEFT)
    table.formula("stays", "Share that is left", "IF(bets_narrows,shares,1)")
    table.gap()
    table.formula("goes_on", "Share that is left, and goes on", f"stays*{goes_on}")
    table.formula("only_calls", "Share that only calls", "goes_on/(1+EXP(raises_level)*raise_odds)")
    table.formula(*classes.CALLS_A_RAISE)
    classes.band_table(bench)
    across = bench.table("The same, across", "across_", 1)
    for name in ("stays", "goes_on", "only_calls", "bets_bets", "calls_a_raise"):
        across.formula(name, name.replace("_", " ").capitalize(), f"INDEX(class_{name},across)", 44, count)
