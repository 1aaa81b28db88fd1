"""What players leave in a workbook outside its yellow cells, and what happens beside an update."""

import shutil
import threading
import time
from pathlib import Path

import pytest

from foldequity.common import files
from foldequity.common.errors import InputError
from foldequity.document.contents import Holds
from foldequity.recipe.earlier import read_earlier
from foldequity.xlsx.save import Destination
from tests.edits import editing, insert_row_in
from tests.support import FORMAT_1, FORMAT_2, built, named, resave

USUAL, PLAIN = "Fold equity: Hold'em", "Fold equity"


@pytest.fixture(params=["format 2", "today"])
def old(request, workbook):
    if request.param != "today":
        shutil.copy(FORMAT_2 / "basic.xlsx", workbook)
    return workbook


@pytest.mark.parametrize("row", [30_000, 1_048_576])
def test_blank_rows_are_closed_up(run, old, row):
    with editing(old) as book:
        book["Hands"].cell(row, 1, "Far down")
    assert run("update", old).status == 0
    assert named(old, "hands_label")[11:13] == ["Far down", None]


def test_a_blank_title_is_not_filled_from_a_link(run, old):
    with editing(old) as book:
        book["Calculator"]["A1"] = book["Grid"]["A1"] = None
    assert "Not carried" not in run("update", old).out
    assert (named(old, "workbook_title"), named(old, "grid_title")) == (PLAIN, "Fold-equity grid")


@pytest.mark.parametrize(
    ("title", "above"), [(USUAL, 1), ("Tuesday", 1), (None, 1), (USUAL, 2), ("Tuesday", 3)]
)
def test_a_note_beside_the_title_is_no_title(run, old, title, above):
    with editing(old) as book:
        book["Calculator"]["A1"] = title
        for tab in ("Calculator", "Grid"):
            insert_row_in(book, tab, above, ["Ask the coach"])
    _, source = read_earlier(old, print)
    assert source.title == (None if title == USUAL else title)
    assert [grid.heading for grid in source.grid_titles] == [None]
    for tab in ("Calculator", "Grid"):
        assert f'what you wrote in {tab}!A{above}: "Ask the coach"' in source.left


def test_a_hyperlink_is_listed(run, old):
    with editing(old) as book:
        book["Hands"]["A5"].hyperlink = "https://example.com/replay"
    assert run("update", old).out.splitlines()[3:-1] == ["  your link in Hands!A5"]


def test_a_workbook_that_is_open_is_not_replaced_through_a_link(run, workbook):
    Path("elsewhere").mkdir()
    (link := Path("elsewhere", "link.xlsx")).symlink_to(workbook)
    workbook.with_name(f".~lock.{workbook.name}#").touch()
    status, _, err = run("update", link, "--pot", 7)
    assert (status, named(workbook, "pot")) == (3, 100)
    assert "Close it" in err


def test_of_two_updates_at_once_only_one_succeeds(workbook, monkeypatch):
    resave(workbook, pot=7)
    replace, outcomes = files.os.replace, []
    monkeypatch.setattr(files.os, "replace", lambda *paths: time.sleep(0.2) or replace(*paths))

    def save(destination, data):
        try:
            outcomes.append(destination.save(data).name)
        except InputError as error:
            outcomes.append(str(error).removeprefix(str(workbook)))

    runs = [
        threading.Thread(
            target=save, args=(Destination(workbook, Holds.TYPING, False, workbook.read_bytes()), data)
        )
        for data in ((FORMAT_1 / "workbook.xlsx").read_bytes() + b"!", built())
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, runs))
    assert outcomes == ["study.old.xlsx", " was saved while it was being updated. Run this again."]
    assert sorted(path.name for path in Path().iterdir()) == ["study.old.xlsx", "study.xlsx"]
