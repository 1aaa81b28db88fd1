"""The data tab behind Hands: a Calculator a row."""

import re
from collections.abc import Iterable

from foldequity.core.choice import LEVEL
from foldequity.core.inputs import TYPICAL
from foldequity.document.area import Area, quote_tab
from foldequity.document.model import Tab
from foldequity.hands.hand import COLUMNS, IN_USE, MAY_BE_EMPTY, UNKNOWN, WITHHELD
from foldequity.hands.headings import HEADINGS
from foldequity.hands.stamp import FIGURES
from foldequity.tabs.hands import handout, later_bets, stamp, typed
from foldequity.tabs.kit import bets, checks, copies, notes, program, stacks, typical
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import DASH, bind, guarded, nth_row, phrase, says
from foldequity.tabs.kit.formulas import (
    ALL_IN,
    ALL_IN_STEP,
    STEPS,
    TYPED_NEEDS,
    Workings,
    kind_words,
    steps_behind,
)

DATA = "Hands data"
RESULTS = ("ev", "folds_needed", "folds_needed_vs_passive")

_WORKINGS = [name for name in steps_behind([*RESULTS, "best_action", "bet_kind"], []) if name not in RESULTS]
_SOUND = "row_sound"
_HAS_STAMP = 'IFERROR(stamp<>"",FALSE)'
_IS_WITHHELD = f'IFERROR(LEFT(range,{len(WITHHELD)})="{WITHHELD}",FALSE)'
_HAS_CARDS = 'IFERROR(hero<>"",TRUE)'


def empty_as_blank(formula: str, names: Iterable[str] = MAY_BE_EMPTY) -> str:
    """The formula, taking empty text for a blank in the cells of a row that has these `names`."""
    return re.sub(rf"ISBLANK\(({'|'.join(names)})\)", r'IFERROR(\1="",FALSE)', formula)


def workings_tab(title: str, inputs: Area) -> Tab:
    """The workings of Hands, a row for each hand.

    `inputs` are the yellow cells of the tab `title`, from the cards to the stamp.
    """
    bench, rows = Bench(DATA, "Workings for the Hands tab, a hand a row."), inputs.height
    copies.weights(bench, "hands_", 1, inputs.width)
    bench.singles("The switch").formula(
        "hands_shown", "Answers are shown", 'IFERROR(show_answers<>"no",TRUE)'
    )
    program.check(bench, uses_arrays=True)
    table = bench.table("Hands", "hands_", rows)
    table.constants("number", "Row", range(1, rows + 1))
    # Nobody types a stamp. Any other column would have each entry there recalculate every row, and Range too.
    table.formula("place", "Its row of Hands", "MIN(number,ROWS(hands_stamp))")
    refs = {name: f"INDEX(hands_{name},{table.refs['place']})" for name in COLUMNS}

    def column(name: str, label: str, formula: str, width: int = 68) -> None:
        table.formula(name, label, bind(empty_as_blank(formula), refs), width)

    blanks = ",".join(f"ISBLANK({name})" for name in IN_USE)
    column("typed", "Row in use", f"NOT(AND({blanks}))")
    cells = f"{quote_tab(title)}!{inputs.a1('rc')}"
    column("typed_words", "Its words", f'IFERROR({typed.words_in(cells, "place")},"#")')
    numbers = typed.numbers_in(f"INDEX({cells},place,0)")
    column("typed_numbers", "Its numbers, weighted", f"IFERROR({numbers},-1)")
    column("name", "Label, or else cards", 'IFERROR(IF(label="",TRIM(hero&" "&board),label&""),"#")')
    # From here on, a stack is the spot's one stack, and the bet is in chips.
    for name, label, formula in stacks.one_stack(_HAS_CARDS):
        column(name, label, guarded(["typed"], formula))
    refs["villain_stack"] = "spot_stack"
    for step in (ALL_IN_STEP, *bets.reading({}), stacks.BET_USED):
        column(*step)
    refs["bet"] = "bet_used"
    name, label, formula = stamp.STAMPED_CHIPS
    column(name, label, guarded([_HAS_STAMP], formula))
    column("stale", "Changed since it was worked out", stamp.IS_STALE)
    column(*stacks.CHECK)
    for stage, label in checks.STAGES.items():
        formula = checks.stage_formula(stage, {})
        column(stage, label, f"MAX(check_seated,{formula})" if stage == "check_amounts" else formula)
    column(_SOUND, "Has an answer", f"AND(check_draw=0,NOT(stale),NOT({_IS_WITHHELD}))")
    for name, label, formula in later_bets.steps():
        column(name, label, guarded([_SOUND], formula))
    workings = Workings(typical.USED, _SOUND, TYPED_NEEDS)
    refs |= {name: f"row_{name}" for name in RESULTS}  # the steps after these use them under their own names

    def step_column(name: str) -> None:
        column(
            refs[name] if name in RESULTS else name,
            STEPS[name].label,
            workings.formula(name, later_bets.OWN_STEPS.get(name)),
        )

    # A column can name only those before it, and typical folds rest on the chips.
    steps = [name for name in STEPS if name in (*_WORKINGS, *RESULTS)]
    for name in (name for name in steps if STEPS[name].needs != "read"):
        step_column(name)
    for step in typical.for_a_spot(_SOUND):
        column(*step)
    for name in (name for name in steps if STEPS[name].needs == "read"):
        step_column(name)
    for name, label, formula in later_bets.doubts():
        column(name, label, guarded([_SOUND], formula))
    asked = guarded([ALL_IN], "risk/net_final_pot", "folds_needed")
    column("asked", "To guess: the folds, or a call's equity", guarded([_SOUND], asked))
    for name, label, formula in _in_words():
        column(name, label, formula, 160)
    for name, label, formula in handout.words():
        column(name, label, guarded(["typed"], f'IFERROR({formula},"?")'), 160)
    column("count", "Rows in use, so far", "SUM(above)+typed*(number=place)")
    column("printed", "The row that prints in this place", nth_row("hands_count", "number"))
    return bench.tab


def _in_words() -> list[Working]:
    action = guarded(['best_action="bet"'], kind_words("kind"), "PROPER(best_action)")
    remarks = (
        ([notes.NEEDS_TWO_CARDS], phrase("hand_needs_two_cards")),
        notes.passive_note("hand_passive_assumed", places=0),
        ([ALL_IN], phrase("hand_call_needs", equity="FIXED(100*asked,1)")),
        (
            [ALL_IN, "is_estimated", f"ABS(equity_used-SUM(equity))>={LEVEL}"],
            phrase("hand_really_won", share="FIXED(100*equity_used,0)"),
        ),
        (notes.OUTS_IGNORED, phrase("hand_outs_ignored")),
    )
    no_read = guarded(["uses_typical"], typical.lack("typical_problem"), phrase("hand_no_read"))
    is_waiting = [f"check_draw={checks.number_of('spot', 'no_equity')}", _HAS_CARDS]
    is_unknown = f"OR({says('range', UNKNOWN)},{says('calls', UNKNOWN)})"
    waiting = f"CHOOSE(1+{is_unknown},{phrase('hand_not_worked_out')},{phrase('hand_unknown')})"
    problem = guarded(is_waiting, waiting, checks.spot_problem_or("check_draw", DASH))
    question = f"CHOOSE(1+{ALL_IN},{phrase('hand_hidden')},{phrase('hand_hidden_call')})"
    verdict = guarded(["hands_shown"], "verdict", question)
    answer = guarded(["lacks_bets_with"], phrase("hand_ask_bets_with"), verdict)

    is_typed_over = f"OR({','.join(stamp.is_typed_over(name, 'head') for name in FIGURES)})"

    def if_sound(formula: str) -> str:
        """The formula for a sound row, and a dash for any other.

        Not an empty text, which would cost every spare row a formula of its own in the file.
        """
        return guarded([_SOUND], formula)

    return [
        ("action", "The best action", if_sound(guarded([TYPED_NEEDS["read"]], action, no_read))),
        ("with_doubts", "With what later bets leave in doubt", if_sound(f"action&{later_bets.IN_WORDS}")),
        (
            "or_a_jam",
            "Or else what an all-in makes",
            guarded(["ISNUMBER(must_keep)"], later_bets.AGAINST_A_JAM, "with_doubts"),
        ),
        ("with_remarks", "And what it rests on", if_sound(f"or_a_jam&{notes.joined(remarks)}")),
        ("typed_over", "A figure of its stamp was typed over", if_sound(is_typed_over)),
        ("verdict", "And what counts, but is not in sight", if_sound(f"with_remarks&{_not_in_sight()}")),
        (
            "problem",
            "What is wrong",
            f"CHOOSE(1+MAX(1*stale,2*{_IS_WITHHELD}),{problem},{phrase('hand_stale')},{phrase('hand_withheld')})",
        ),
        ("sound_answer", "Its answer", if_sound(answer)),
        (
            "answer",
            HEADINGS["status"],
            guarded(["typed"], guarded([_SOUND], "sound_answer", "problem"), '""'),
        ),
    ]


def _not_in_sight() -> str:
    as_typed = f'IFERROR(AND(flop_calls&turn_calls="",board_size>3,NOT({says("calls", TYPICAL)})),FALSE)'
    is_preflop = 'OR(AND(by_cards,board_size=0),IFERROR(street="preflop",FALSE))'
    passive = phrase("hand_passive", equity="FIXED(100*passive_equity,0)")
    folds = phrase("hand_typical", origin=typical.origin("game"), folds="FIXED(100*folds_used,0)")
    remarks = (
        (["uses_typical", "ISNUMBER(folds_used)"], folds),
        (["typed_over"], phrase("hand_typed_over")),
        (["by_cards", as_typed], phrase("hand_not_narrowed")),
        ([is_preflop], phrase("hand_preflop")),
        ([stamp.is_own("passive_equity", "head")], passive),
        (["rake>0"], phrase("hand_rake", rake="ROUND(100*rake,1)")),
    )
    return notes.joined(remarks)
