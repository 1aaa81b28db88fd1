"""What stands on a player's tab, and what is kept out of sight."""

import io
import re

import openpyxl
import pytest

from foldequity.cli import build
from foldequity.document.area import Area
from foldequity.document.layout import Page, overlaps
from foldequity.document.theme import Style
from foldequity.tabs.range import combos
from foldequity.tabs.workbook import document_of
from foldequity.xlsx.write import write_xlsx
from tests.support import built, document, recipe, typed_in


def test_blocks_follow_one_another_with_gutters():
    page = Page("Tab", [50, 60], [70])
    assert (page.block("Top", [30, 20]).a1(), page.tab.widths) == ("A1:D2", [50, 60, 10, 70])
    left, right = page.bands()
    assert (left.section("Left", 3).a1(), right.block("Right", 1).a1()) == ("A3:B3", "D3")
    page.across().gutter()
    assert page.block("Bottom", 1).a1() == "A8:D8"
    assert list(overlaps(page.tab)) == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda tab: tab.row("E8", ["Oops", 1], Style()),
            '"Oops" (E8:F8) overlaps equity_used (F8)',
        ),
        (lambda tab: tab.write("B3", "Oops", Style()), '"Oops" (B3) overlaps verdict (A3:C3)'),
        (lambda tab: tab.write("H9", "Oops", Style()), '"Oops" (H9) overlaps a chart'),
        (lambda tab: tab.write("D8", "Oops", Style()), '"Oops" (D8) lies outside every block'),
        (lambda tab: tab.blocks.append(("New", Area(6, 0))), "New (A7) overlaps Your spot"),
    ],
)
def test_build_names_an_overlap(run, monkeypatch, change, words):
    changed = document_of(recipe())
    change(changed.tabs[0])
    monkeypatch.setattr(build, "document_of", lambda _: changed)
    status, out, _ = run("build")
    assert status == 1
    assert all(part in out for part in re.split(" (overlaps) ", words))


def test_workings_are_hidden_and_nothing_has_a_print_area():
    book = openpyxl.load_workbook(io.BytesIO(built("short-deck")), read_only=True)
    hidden = {sheet.title for sheet in book if sheet.sheet_state == "hidden"}
    assert hidden == {"Combos", "Matrices", *(title for title in book.sheetnames if title.endswith(" data"))}
    assert b"_xlnm.Print_" not in book._archive.read("xl/workbook.xml")
    for tab in (tab for tab in document("short-deck").tabs if not tab.is_data):
        assert tab.blocks
        # A grid has no data tab, so that a copy of it works alone.
        workings = r"(?<!self)(?<!grid)(?<!grid\d)_check|^check|say_|_sound|_bad"
        assert [name for name in tab.names if re.search(workings, name)] == []


@pytest.mark.slow
def test_a_new_column_of_combos_may_use_the_chips(monkeypatch):
    formulas = combos._formulas
    monkeypatch.setitem(combos._COLUMNS, "evs", "EV")
    column = {"evs": "N(equities)*N(range_net_final_pot)-N(range_risk)+0*N(main_ev)"}
    monkeypatch.setattr(combos, "_formulas", lambda rules: formulas(rules) | column)
    changed = document_of(recipe("short-deck"))
    [found] = typed_in(write_xlsx(changed), [{}], wanted=["range_status", "combo_evs", "combo_equities"])
    assert found["range_status"] == "OK"
    assert found["combo_evs"][0] == pytest.approx(found["combo_equities"][0] * 204 - 90)
    watches = [
        fill for tab in changed.tabs if tab.is_data for fill in tab.fills if "ISERROR(SUM(" in fill.formula
    ]
    assert max(len(fill.formula) for fill in watches) < 200
