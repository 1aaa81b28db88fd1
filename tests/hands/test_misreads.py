"""Hand lists and flags that could be taken to ask a different question."""

import json
from fractions import Fraction as F
from pathlib import Path

import openpyxl
import pytest

from foldequity import InputError
from foldequity.equity.cards import Rules
from foldequity.hands.hand_list import read_hand_list
from tests.support import named


def read(text, name="hands.csv"):
    if text:
        Path(name).write_text(text, encoding="utf-8")
    notes = []
    hands = read_hand_list(Path(name), Rules("holdem"), notes.append)
    return [(hand.cells["pot"], hand.cells["bet"], hand.cells["equity"]) for hand in hands], " ".join(notes)


@pytest.mark.parametrize(
    ("text", "spots", "note"),
    [
        (
            "pot,bet,equity\n90,2/3 pot,0\n90,50%,0\n90,pot,0\n90,2x,0",
            [(90, n, 0) for n in (60, 45, 90, 180)],
            "",
        ),
        ("pot,villain_in,bet,equity\n120,90,pot,0", [(120, 390, 0)], ""),
        ("pot,bet (fraction of pot),equity\n80,0.75,0", [(80, 60, 0)], ""),
        ("pot,bet (% pot),equity\n80,75,0", [(80, 60, 0)], ""),
        ("pot,bet,equity\n1,2/3,0", [(1, F(2, 3), 0)], ""),
        (
            "pot,bet,equity\n90,2/3,0\n90,½,0\n90,1/2bb,0",
            [(90, 60, 0), (90, 45, 0), (90, "0.5/90 pot", 0)],
            "",
        ),
        (
            "pot,bet,equity\n90,0.33,0",
            [(90, F(33, 100), 0)],
            "is read as 0.33 chips, which gets no verdict in a workbook. "
            'For a share of the pot, write "0.33 pot"',
        ),
        ("pot,bet,equity\n90,0.75,0", [(90, F(3, 4), 0)], "is read as 0.75 chips"),
        ("pot (k),bet (000s),equity\n12,9k,0", [(12_000, 9_000, 0)], ""),
        (
            "pot (k),bet,equity\n12,9000,0",
            [(12_000, 9_000, 0)],
            '"pot (k)" is multiplied by 1,000, and "bet" is not',
        ),
        ("pot (dimes),bet,equity\n12,9,0", [(12, 9, 0)], "name no known unit"),
        ("pot,bet,equity\n10,20,0\nequity,bet,pot\n25%,15,30", [(10, 20, 0), (30, 15, F(1, 4))], ""),
        (
            "label,pot,bet,equity\nMax,1,1,0\nTotal,1,1,0\nAverage,1,1,0\nMax,1,1,0",
            [(1, 1, 0)],
            "row 5 looks like a total",
        ),
        ("pot,bet,equity\n100,200,35", [(100, 200, F(7, 20))], ""),
        ("pot,bet,equity,folds\n1,200,90,", [(1, 200, F(9, 10))], "1,200 could be one amount or two cells"),
    ],
)
def test_read_as_meant_or_with_a_note(text, spots, note):
    found, notes = read(text)
    assert found == spots
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pot,bet,equity\n9,9,50/50", "Write 50% or 100%"),
        ("pot,bet,equity\n9,9,30/70", "Write 30% or 42.86%"),
        ("pot (chips),bet (bb),equity\n900,9,0", "differ in unit"),
        ("pot (bb),bet,equity\n12,$90,0", r'"\$90" is in \$, and "12" .* in bb'),
        ("pot,villain_in (% pot),bet,equity\n10,50,90,0", "is a share of the pot"),
        ("pot,bet (% pot),equity\n80,0.75,0", "could mean 0.75% of the pot or 75%"),
        ("pot,villain_in,bet,equity\n10,5,3x,0", "Write 15 or 65"),
        ("pot,bet,equity,folds\n1,200,90,35%", "For one, write 1200"),
        ("pot,bet,equity,folds\n10,050,0.9", "For one, write 10050"),
    ],
)
def test_refused_with_both_readings(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def sheet(rows, formats=(), merges=()):
    book = openpyxl.Workbook()
    for row in (["pot", "bet", "equity"], *rows):
        book.active.append(row)
    for cell, number_format in dict(formats).items():
        book.active[cell].number_format = number_format
    for cells in merges:
        book.active.merge_cells(cells)
    book.save("hands.xlsx")
    return None, "hands.xlsx"


@pytest.mark.parametrize(
    ("number_format", "bet"),
    [
        ('0.0"x"', 200),
        ("0.0x", 200),
        ("0%", 200),
        ('0" k"', 2_000),
        ('#,##0,"k"', 2),
        ('[Red]0" bb"', "2/100 pot"),
    ],
)
def test_what_a_cells_format_shows(number_format, bet):
    assert read(*sheet([[100, 2, 0]], {"B2": number_format}))[0] == [(100, bet, 0)]


@pytest.mark.parametrize(
    ("formats", "words"),
    [({"A2": '"$"0', "B2": "0 [$€-407]"}, "one unit"), ({"B2": "d-mmm"}, '"1900-01-01" is not')],
)
def test_formats_that_are_refused(formats, words):
    with pytest.raises(InputError, match=words):
        read(*sheet([[100, 2, 0]], formats))


def test_a_merged_cell_holds_for_each_of_its_rows():
    assert read(*sheet([[100, 50, 0.25], [None, 70]], merges=["A2:A3", "C2:C3"])) == (
        [(100, 50, F(1, 4)), (100, 70, F(1, 4))],
        "",
    )


def test_a_bet_as_a_share_of_the_pot_on_the_command_line(run, workbook):
    spot = ["--pot", 90, "--equity", 0]
    assert json.loads(run("calc", *spot, "--bet", "2/3 pot", "--json").out)["bet"] == 60
    assert json.loads(run("calc", *spot, "--bet", "2/3", "--json").out)["bet"] == 60
    assert "give the pot too" in run("build", "--bet", "75%").err
    assert run("update", workbook, "--villain-in", 10, "--bet", "pot").status == 0
    assert named(workbook, "bet") == 130


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["calc", "--hero", "Ah", "Kh", "--pot", 1], 'put quotes around it: --hero "Ah Kh"'),
        (["build", "--calls", "top", "pair+"], '--calls "top pair+"'),
        (["grid", "--equities", "0:10:2,5"], "could have a step of 2.5, or be a span and then 5"),
        (["grid", "--sizes", "1:3:0,5"], "could have a step of 0.5"),
    ],
)
def test_slips_have_their_own_messages(run, command, words):
    status, _, err = run(*command)
    assert status == 2
    assert words in err


def test_a_value_after_a_span_is_still_a_list(run):
    assert run("grid", "--csv", "--equities", "0:30:10,50").out.splitlines()[-1].startswith("0.5,")
