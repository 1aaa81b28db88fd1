"""Sheet > Duplicate Sheet, in LibreOffice: a copy gives its own answer, or none."""

import pytest

from foldequity.formats import TODAY
from scripts.macro import run_macro
from tests.support import ROOT, document

COPY = TODAY.say("copy")
# What is typed on the copy, and what a cell there must then start with.
CASES = [
    ("pot", 48, "verdict", COPY),
    ("board_cards", "Kd7s6d", "range_verdict", COPY),
    ("strength_calls", 0.5, "range_status", COPY),
    ("range_weights", 1, "matrices_subtitle", COPY),
    ("shove_stack", 5, "shove_verdict", COPY),
    ("shove_wagers", "all in", "shove_verdict", COPY),
    ("barrel_outs", 9, "barrel_verdict", COPY),
    ("hands_bet", 60, "hands_status", COPY),
    ("grid_sizes", 3, "grid_folds", "66.7%"),  # over a half-pot bet
    ("draws_sizes", 3, "draws_break_even_bluff", "75.0%"),
    ("bb_unit", 500, "bb_result", "57.0"),
]


@pytest.mark.slow
@pytest.mark.libreoffice
def test_a_copy_never_shows_the_originals_answer():
    names, path = document("short-deck").names, ROOT / "output" / "short-deck.xlsx"

    def cell(tab, name):
        area = names[name][1]
        return f'book.Sheets.getByName("{tab}").getCellByPosition({area.column}, {area.row})'

    lines = [f'book = StarDesktop.loadComponentFromURL("{path.as_uri()}", "_blank", 0, Array())']
    for number, (typed, value, shown, _) in enumerate(CASES):
        title, copy = names[typed][0], f"Copy {number}"
        setter = f'String = "{value}"' if isinstance(value, str) else f"Value = {value}"
        lines += [f'book.Sheets.copyByName("{title}", "{copy}", 99)', f"{cell(copy, typed)}.{setter}"]
        lines += [f"Print #1, {cell(tab, shown)}.String" for tab in (copy, title)]
    lines += [
        f"Print #1, {cell(tab, name)}.String" for tab, name in (("Copy 0", "ev"), ("Copy 4", "shove_chart"))
    ]
    *found, ev, shove_ev = run_macro([*lines, "book.close(True)"])
    assert found[::2] == [expected for *_, expected in CASES]
    assert not set(found[1::2]) & set(found[::2])
    assert not any(letter.isdigit() for letter in ev + shove_ev)
