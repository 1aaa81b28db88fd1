"""A player's program starts from the results that ours stored, and recalculates only what typing touches."""

import io
import re
import zipfile
from pathlib import Path

import pytest

from benchmarks.recalculation import typing
from foldequity.formats import TODAY
from foldequity.formats.book import Book
from foldequity.verify.check import check_computed
from foldequity.xlsx.read import read_file
from scripts.macro import run_macro
from tests.support import SHIPPED, built, contents_of

# Its equities and folds have 16 digits or more, which programs write differently as text.
LIST = """Spot,Hand,Board,Pot,hero_in,Villain bet,Shove,Villain stack,Villain range,Calls with
Reshove,A5s,,1.5,1,2,18,38,40%,"44+,A7s+,A9o+,KTs+,KQo"
Call a shove,K9o,,1.5,1,8,,0,40%,
Flop check-jam,9h8h,Kh 7h 2c,5.5,0,2,20,30,35%,top pair+
"""
# Something for every tab. The switch comes first: it touches every row of Hands, but none of their inputs.
TYPED = {"show_answers": "no", "folds": 1 / 3, "grid_read": 2 / 3, "draws_sizes": 1 / 7, "bb_unit": 700}
TYPED |= {"barrel_folds": 1 / 3, "hands_guess": 1 / 3, "hands_pot": 100 / 3, "next_card_on": "yes"}
TYPED |= {"strength_calls": 2 / 3, "call_weights": 1 / 3, "shove_stack": 100 / 7, "shove_stacks": 1 / 3}
TYPED |= {"pool_folds": 1 / 3, "bluff_pot": 100 / 7}
HIDDEN = {"Combos", "Folds data", "Bluffs data"}
_SAVE_AS_XLSX = [
    "Dim how(0) As New com.sun.star.beans.PropertyValue",
    'how(0).Name = "FilterName"',
    'how(0).Value = "Calc MS Excel 2007 XML"',
]


def type_on_every_tab(path):
    book = Book(contents_of(path.read_bytes()), path.name)
    typed = {name: value for name, value in TYPED.items() if book.holds(name)}
    assert {book.place(name).tab for name in typed} == {
        book.place(name).tab for name in book.names.inputs
    } - HIDDEN
    lines = [f'book = StarDesktop.loadComponentFromURL("{path.resolve().as_uri()}", "_blank", 0, Array())']
    # A later entry may recalculate what an earlier one spoiled, so every tab is looked at after each.
    says = [book.place(name) for name in book.names.formulas if name.endswith(("status", "subtitle"))]
    look = [
        f'Print #1, book.Sheets.getByName("{tab}").getCellByPosition({column}, {row}).String'
        for tab, _, cells in says
        for row, column in cells[:3]
    ]
    for name, value in typed.items():
        lines += [*typing("book", book.contents.names, {name: value}), *look]
    lines += [f'book.storeToURL("{Path("typed.xlsx").resolve().as_uri()}", how())', "book.close(True)"]
    shown = run_macro([*_SAVE_AS_XLSX, *lines], recalculates=False)
    assert len(shown) == len(typed) * len(look)
    assert TODAY.say("copy") not in shown

    contents = read_file(Path("typed.xlsx"))[1]
    if book.holds("hands_status"):
        assert any(
            status.startswith("Guess the") for status in contents.read(*contents.names["hands_status"])
        )
    report = check_computed(contents, path.name, "LibreOffice")
    assert report.ok, str(report)


@pytest.mark.libreoffice
@pytest.mark.parametrize("shipped", SHIPPED)
def test_a_shipped_workbook(shipped):
    (path := Path("shipped.xlsx")).write_bytes(built(shipped))
    type_on_every_tab(path)


@pytest.mark.libreoffice
@pytest.mark.slow
def test_a_built_list(run):
    Path("list.csv").write_text(LIST)
    assert run("build", "--hands", "list.csv", "--equity", "1/3", "-o", "list.xlsx").status == 0
    type_on_every_tab(Path("list.xlsx"))


@pytest.mark.libreoffice
@pytest.mark.parametrize(
    ("shipped", "typed"),
    [
        (None, {"hands_folds": "typical"}),
        pytest.param(None, {"hands_villain_stack": 0}, marks=pytest.mark.slow),
        pytest.param("short-deck", {"shove_calls": "AA, KK:0.5"}, marks=pytest.mark.slow),
    ],
    ids=["typical", "an all-in", "range text"],
)
def test_the_very_first_entry_reaches_every_cell(shipped, typed):
    """Nothing has been looked at before it, so nothing has been calculated."""
    (path := Path("shipped.xlsx").resolve()).write_bytes(built(shipped))
    lines = [f'book = StarDesktop.loadComponentFromURL("{path.as_uri()}", "_blank", 0, Array())']
    lines += typing("book", contents_of(path.read_bytes()).names, typed)
    lines += [f'book.storeToURL("{Path("typed.xlsx").resolve().as_uri()}", how())', "book.close(True)"]
    run_macro([*_SAVE_AS_XLSX, *lines], recalculates=False)
    report = check_computed(read_file(Path("typed.xlsx"))[1], path.name, "LibreOffice")
    assert report.ok, str(report)


@pytest.mark.parametrize("shipped", ["basic", "short-deck", "holdem"])
def test_a_shared_formula_stores_a_number_or_some_text(shipped):
    with zipfile.ZipFile(io.BytesIO(built(shipped))) as archive:
        tabs = "".join(archive.read(name).decode() for name in archive.namelist() if "/sheet" in name)
    assert '<f t="shared"' in tabs
    assert not re.search(r't="[be]"><f t="shared"|<f t="shared"[^<]*</f><v></v>', tabs)
