"""`verify` after the things that players do to a workbook, in every format."""

import json
from pathlib import Path

import pytest

from foldequity.xlsx import libreoffice
from foldequity.xlsx.read import read_file
from tests.edits import editing, insert_column, swap_cells
from tests.support import named, rewrite


@pytest.mark.slow
@pytest.mark.libreoffice
def test_a_plain_save_in_libreoffice_with_the_stored_results_left_in(run, workbook, monkeypatch):
    monkeypatch.setattr(libreoffice, "_SETTINGS", libreoffice._SETTINGS.replace("<value>0", "<value>1"))
    [saved] = libreoffice.convert([workbook], "xlsx", Path("saved"))
    status, out, _ = run("verify", saved, "--scenarios", 3)
    assert (status, len(out.splitlines())) == (0, 1), out
    if named(saved, "foldequity_format") > 1:
        assert named(saved, "say_action").endswith(". ")


@pytest.mark.slow
def test_a_column_of_notes_inserted_in_hands(run, workbook):
    insert_column(workbook, "Hands", 3, {4: "My notes", 5: "Ask Coach", 20: "A note in a spare row"})
    status, out, _ = run("verify", workbook)
    assert status == 0, out


def test_manual_calculation_draws_a_warning(run, workbook):
    assert not json.loads(run("verify", workbook, "--scenarios", 0, "--json").out)["manual_calculation"]
    rewrite(workbook, "xl/workbook.xml", lambda xml: xml.replace("<calcPr ", '<calcPr calcMode="manual" '))
    status, out, _ = run("verify", workbook, "--scenarios", 0)
    assert status == 0
    assert "Warning: calculation is set to manual" in out


def test_inputs_dragged_to_each_others_places(run, workbook):
    pot, bet = (read_file(workbook)[1].names[name][1].row + 1 for name in ("pot", "bet"))
    swap_cells(workbook, "Calculator", (pot, 2), (bet, 2))
    status, out, _ = run("verify", workbook, "--scenarios", 1)
    assert "agree" not in out
    assert status == 1
    assert f'Calculator!B{bet} (pot) no longer stands beside its label, "Pot"' in out
    assert f'Calculator!B{pot} (bet) no longer stands beside its label, "Your bet"' in out


def test_an_input_dragged_to_a_spare_cell(run, workbook):
    swap_cells(workbook, "Grid", (4, 2), (4, 12))
    assert "Grid!L4 (grid_facing) no longer stands" in run("verify", workbook, "--scenarios", 0).out


def test_a_reworded_label_is_no_fault(run, workbook):
    with editing(workbook) as book:
        book["Calculator"]["A6"], book["Hands"]["B4"] = "Pot, in BB", "Topf"
    assert run("verify", workbook, "--scenarios", 0).status == 0
