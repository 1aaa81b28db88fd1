"""What makes Excel offer to repair a file, or a formula fail in one of the three programs."""

import io
import re
from itertools import accumulate, combinations

import openpyxl
import pytest
from openpyxl.formula import Tokenizer

from foldequity.core.inputs import INPUTS
from foldequity.core.results import Results
from foldequity.document.area import Area
from tests.support import built, document

EXCEL_2007 = (
    "ABS AND AVERAGE AVERAGEIF CHAR CHOOSE COLUMNS COUNT COUNTA COUNTIF COUNTIFS DAY EXP FIND FIXED IF "
    "IFERROR INDEX INT ISBLANK ISERROR ISNUMBER ISTEXT LEFT LEN LN LOOKUP LOWER MATCH MAX MEDIAN MID MIN MOD "
    "MONTH N NA NOT OR PROPER RIGHT ROUND ROWS SIGN SMALL SUBSTITUTE SUM SUMIF SUMIFS SUMPRODUCT T TRIM "
    "UPPER VALUE"
)


@pytest.fixture(scope="module")
def book():
    return openpyxl.load_workbook(io.BytesIO(built("short-deck")))


def formulas():
    for tab in document("short-deck").tabs:
        yield from (part.formula for part in (*tab.fills, *tab.rules))


def test_no_name_reads_as_a_cell(book):
    for name in book.defined_names:
        assert re.fullmatch(r"[a-z][a-z0-9_]*", name)
        assert not re.fullmatch(r"[a-z]{1,3}\d+|r\d*|c\d*|r\d*c\d*|true|false", name)
    assert sum(len(tab.names) for tab in document("short-deck").tabs) == len(book.defined_names)


def test_the_public_names_are_there(book):
    grid = ("grid_sizes", "grid_equities", "grid_folds", "grid_against", "grid_facing")
    ranges = ("range_weights", "call_weights", "range_folds", "range_equity", "range_ev")
    ranges += ("hero_cards", "board_cards", "range_text", "call_text", "strength_calls")
    shove = ("shove_players", "shove_ev", "shove_holds", "shove_calls", "shove_call_keeps")
    shove += ("shove_stacks", "shove_payouts", "barrel_ev", "barrel_folds_when_hit")
    assert {*INPUTS, *Results.__annotations__, "status", *grid, *ranges, *shove} <= set(book.defined_names)


def test_lengths(book):
    for sheet in book:
        assert len(sheet.title) <= 31
        for rule in sheet.data_validations.dataValidation:
            assert max(len(text or "") for text in (rule.formula1, rule.error, rule.prompt)) <= 255
            assert max(len(text or "") for text in (rule.errorTitle, rule.promptTitle)) <= 32
    for formula in formulas():
        assert len(formula) <= 8192
        steps = ({"OPEN": 1, "CLOSE": -1}.get(token.subtype, 0) for token in Tokenizer(f"={formula}").items)
        assert max(accumulate(steps)) <= 64
        assert all(len(text) <= 255 for text in re.findall('"([^"]*)"', formula))


def test_merges_neither_overlap_nor_hide_a_cell(book):
    for sheet in book:
        assert all(first.isdisjoint(second) for first, second in combinations(sheet.merged_cells.ranges, 2))
    for tab in document("short-deck").tabs:
        covered = {cell for merge in tab.merges for cell in list(merge.cells())[1:]}
        written = [cell for block in (*tab.constants, *tab.fills) for cell in block.area.cells()]
        assert not covered & set(written)
        assert len(written) == len(set(written)), f"a cell of {tab.title} is written twice"


def test_only_old_functions():
    used = {
        token.value[:-1]
        for formula in formulas()
        for token in Tokenizer(f"={formula}").items
        if token.value.endswith("(")
    }
    assert used - {""} <= set(EXCEL_2007.split())


# The arguments, counted from 0, that take a block of cells whole.
TAKES_BLOCKS = dict.fromkeys(("AND", "OR", "COUNT", "COUNTA", "MAX", "MIN", "MEDIAN", "SUM"), range(255)) | {
    "AVERAGEIF": (0, 2),
    "COLUMNS": (0,),
    "COUNTIF": (0,),
    "COUNTIFS": (0, 2, 4),
    "SUMIFS": (0, 1, 3, 5),
    "INDEX": (0,),
    "LOOKUP": (1,),
    "MATCH": (1,),
    "ROWS": (0,),
    "SMALL": (0,),
    "SUMIF": (0, 2),
}


def intersected(formula, names):
    """The blocks that stand where Excel, outside an array formula, would take one cell of them."""
    tokens, calls, found = Tokenizer(f"={formula}").items, [], []
    for place, token in enumerate(tokens):
        if token.type == "FUNC" and token.subtype == "OPEN":
            calls.append([token.value[:-1], 0])
        elif token.type == "FUNC":
            calls.pop()
        elif token.type == "SEP":
            calls[-1][1] += 1
        elif token.subtype == "RANGE":
            area = names[token.value][1] if token.value in names else Area.parse(token.value.split("!")[-1])
            alone = all(near.type in ("FUNC", "SEP") for near in tokens[place - 1 : place + 2 : 2])
            whole = alone and calls and calls[-1][1] in TAKES_BLOCKS.get(calls[-1][0], ())
            # SUMPRODUCT makes arrays of its arguments, but not through IF or IFERROR.
            is_array = [name for name, _ in calls if name != "MAX"][-1:] == ["SUMPRODUCT"]
            if area.height * area.width > 1 and not whole and not is_array:
                found.append(token.value)
    return found


def test_no_formula_depends_on_implicit_intersection():
    names = document("short-deck").names
    assert {formula: found for formula in formulas() if (found := intersected(formula, names))} == {}
    for wrong in ("1+A1:A3", "MAX(2*A1:A3)", "SUMPRODUCT(IF(A1:A3>0,1,0))", "COUNTIF(B1,A1:A3)"):
        assert intersected(wrong, names) == ["A1:A3"]


def calls_of(function, formula):
    """The arguments of each call of a function, as text."""
    open_calls = []
    for token in Tokenizer(f"={formula}").items:
        if token.type == "FUNC" and token.subtype == "CLOSE":
            name, *arguments = open_calls.pop()
            if name == f"{function}(":
                yield arguments
        elif token.type == "FUNC":
            open_calls.append([token.value, ""])
        elif token.type == "SEP":
            open_calls[-1].append("")
        elif open_calls:
            open_calls[-1][-1] += token.value


def test_calls_keep_to_what_google_and_excel_for_the_web_document():
    names = document("short-deck").names
    for formula in formulas():
        assert all(len(arguments) <= 30 for arguments in calls_of("CHOOSE", formula)), formula
        assert formula.count("CHAR(1)") == formula.count("IFERROR(CHAR(1),"), formula
        for block, *places in calls_of("INDEX", formula):
            area = names[block][1] if block in names else Area.parse(block.split("!")[-1])
            assert len(places) == 2 or area.width == 1, f"Google takes a lone index into {block} for a row"


def test_conditional_formats_refer_only_to_cells_of_their_tab():
    for tab in document("short-deck").tabs:
        for rule in tab.rules:
            for token in Tokenizer(f"={rule.formula}").items:
                if token.subtype == "RANGE":
                    assert tab.extent.holds(Area.parse(token.value))


def test_inputs_are_open_and_validated_and_formulas_are_locked(book):
    assert book.active.title == "Calculator"
    for sheet in book:
        assert (sheet.protection.sheet, sheet.protection.password) == (True, None)
        assert sheet["A1"].value
        for cell in (cell for row in sheet.iter_rows() for cell in row if not cell.protection.locked):
            assert cell.data_type != "f"
            if isinstance(cell, openpyxl.cell.Cell) and cell.number_format[-1] not in '@"':
                assert any(cell.coordinate in rule for rule in sheet.data_validations.dataValidation), cell


def test_storing_results_keeps_the_chart_and_rules(book):
    [chart] = book["Calculator"]._charts
    assert len(chart.series) == 3
    assert book["Grid"].freeze_panes == "C11"
    assert len(book["Grid"].conditional_formatting) == 6


def test_no_criterion_holds_a_decimal_point():
    """A criterion is text, and is read in the user's locale."""
    assert not [formula for formula in formulas() if re.search(r'"[<>=]+\d*\.\d', formula)]


def test_no_number_format_has_a_condition():
    """LibreOffice shows negative numbers without their sign in such formats."""
    assert not [
        style for tab in document("short-deck").tabs for _, style in tab.styles if "[" in style.number_format
    ]


def test_each_answer_fits_a_laptop_screen():
    """At 1366 × 768, LibreOffice shows 1,265 pixels across, and draws columns 11% wider than Excel."""
    tabs = {name: tab for tab in document("holdem", tabs="all").tabs for name in tab.names}
    for name in (
        "verdict",
        "range_verdict",
        "game",
        "chart_title",
        "folds_needed_vs_passive",
        "grid_folds",
        "draws_beat_free_card",
        "range_hand_equities",
        "shove_chart",
        "shove_pot",
        "grid_answer",
        "barrel_all_in_size",
        "barrel_plan_words",
        "call_text",
        "answer_evs",
        "range_notes",
        "next_card_shown",
        "shove_calls",
        "multiway_all_fold",
    ):
        area = tabs[name].names[name]
        width, height = tabs[name].pixels(Area(0, 0, area.bottom, area.right))
        assert (width <= 1135, height <= 520) == (True, True), name


def test_a_paste_that_brings_the_normal_style_leaves_a_cell_open(book):
    assert book._named_styles["Normal"].protection.locked is False
    assert (book["Calculator"]["B6"].protection.locked, book["Calculator"]["F6"].protection.locked) == (
        False,
        True,
    )


def test_a_merged_text_input_says_how_to_paste():
    for tab in document("holdem").tabs:
        texts = {area.at() for area, style in tab.styles if style.number_format == "@" and not style.locked}
        if any(merge.at() in texts for merge in tab.merges):
            assert "double-click, then paste" in str((tab.constants, tab.fills)), tab.title


def test_the_first_tab_links_to_each_other_in_sight_by_its_name(book):
    links = {
        cell.coordinate: cell for row in book["Calculator"].iter_rows() for cell in row if cell.hyperlink
    }
    in_sight = {sheet.title for sheet in book if sheet.sheet_state == "visible"} - {"Calculator"}
    assert {cell.value for cell in links.values() if cell.row <= 2} == in_sight
    for cell in links.values():
        assert (cell.hyperlink.display, cell.hyperlink.location) == (cell.value, f"'{cell.value}'!A1")


def test_no_words_complete_a_choice_that_is_typed_in_their_column(book):
    """LibreOffice would turn a typed "all in" into "All in before the flop"."""
    for tab in (tab for tab in document("short-deck").tabs if not tab.is_data):
        for area, validation in tab.validations:
            [column] = book[tab.title].iter_cols(area.column + 1, area.column + 1, values_only=True)
            longer = {str(value).lower() for value in column if value} - set(validation.choices)
            unguarded = tuple(set(validation.choices) - {str(value) for value in column})  # by a decoy
            assert not [words for words in longer if words.startswith(unguarded)], tab.title


def test_no_label_completes_a_number_that_is_typed_in_its_column():
    """LibreOffice would turn a typed 3 into "3  In a tournament", and a 7 into 77."""
    for tab in (tab for tab in document("holdem").tabs if not tab.is_data):
        areas = [
            tab.names[name] for name in tab.inputs if name not in ("next_card_on", "open_hand")
        ]  # from lists
        for block in (block for block in tab.constants if block.area not in areas):
            values = (value for row in block.rows for value in row)
            for (_, column), value in zip(block.area.cells(), values, strict=True):
                is_typed_in = any(area.column <= column < area.right for area in areas)
                assert not (is_typed_in and isinstance(value, str) and re.match(r"\d+\D", value)), (
                    tab.title,
                    value,
                )
