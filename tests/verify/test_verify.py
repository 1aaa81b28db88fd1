import json
import re
import sys
import zipfile
from functools import partial

import openpyxl
import pytest

from foldequity.formats.book import Book
from foldequity.verify.compare import agrees, slot
from foldequity.verify.drive import SEED, check_driven, scenarios_of
from foldequity.verify.expect import parts_of
from foldequity.verify.file import ENGINES, verify_file
from foldequity.xlsx import embedded
from foldequity.xlsx.read import read_file
from tests.edits import editing, insert_row_in
from tests.sessions import libreoffice_readers
from tests.support import built, contents_of, embedded_session, named, resave, rewrite, tamper


@pytest.mark.slow
@pytest.mark.parametrize(("engine", "scenarios"), [("embedded", None), ("ironcalc", 6)])
def test_every_formula_has_an_expectation_and_agrees(full_workbook, engine, scenarios):
    """test_libreoffice.py has the third engine."""
    before = full_workbook.read_bytes()
    report = verify_file(full_workbook, engine, scenarios)
    assert report.ok, str(report)
    assert (report.unchecked_formulas, report.without_stored_result) == (0, 0)
    assert report.formulas == sum(map(len, contents_of(before).formulas.values()))
    assert full_workbook.read_bytes() == before


def test_two_copies_find_what_one_does(workbook):
    data, contents = read_file(workbook)
    book = Book(contents, "plain")
    names = book.tabs["calculator"].inputs
    thirteenth = list(scenarios_of(parts_of(book), 25, SEED))[12]  # which is in the second stint

    def wrong_ev(read, *place):
        return [1e99] if place == contents.names["ev"] else read(*place)

    def faulty(rounds):
        for read in embedded.recalculate(data, rounds):
            is_that_one = book.read(names, read) == {name: thirteenth[name] for name in names}
            yield partial(wrong_ev, read) if is_that_one else read

    one, two = (check_driven(contents, "plain", "embedded", faulty, 25, copies=count) for count in (1, 2))
    assert [(own.name, own.scenario) for own in two.mismatches] == [("ev", 13)]
    assert one == two


@pytest.mark.slow
def test_every_edge_case_of_the_plain_workbook_in_ironcalc(workbook):
    data, contents = read_file(workbook)
    report = check_driven(contents, "plain", "ironcalc", partial(ENGINES["ironcalc"], data), None)
    assert report.ok, str(report)
    assert report.scenarios > 100


@pytest.mark.slow
@pytest.mark.libreoffice
def test_every_edge_case_of_the_plain_workbook_typed_in_libreoffice(workbook):
    data, contents = read_file(workbook)
    book = Book(contents, "plain")
    places = [contents.names[name] for name in book.known]
    report = check_driven(
        contents, "plain", "libreoffice", partial(libreoffice_readers, data, places=places), None
    )
    assert report.ok, str(report)
    assert report.scenarios > 100


def test_on_a_terminal_a_bar_shows_the_time_left(run, workbook, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    status, _, err = run("verify", workbook)
    assert re.search(r"Checking the results.*\d+%.*\d:\d\d:\d\d", err)
    assert status == 0


def test_without_ironcalc_it_says_how_to_get_it(run, workbook, monkeypatch):
    monkeypatch.setitem(sys.modules, "ironcalc", None)
    status, _, err = run("verify", workbook, "--engine", "ironcalc")
    assert 'pip install -e ".[ironcalc]"' in err
    assert status == 3


@pytest.mark.parametrize("engine", ["embedded", "ironcalc"])
def test_a_damaged_part_that_only_the_engine_opens(run, workbook, engine):
    with zipfile.ZipFile(workbook) as archive:
        start = archive.getinfo("xl/styles.xml").header_offset
    data = bytearray(workbook.read_bytes())
    data[start + 200] ^= 255
    workbook.write_bytes(data)
    status, _, err = run("verify", workbook, "--engine", engine, "--scenarios", 1)
    assert (status, len(err.splitlines())) == (3, 1)
    assert "could not" in err


def shifted(formula):
    """Wherever the formula's first reference stands, it moves one row down."""
    first = re.search(r"(\$?[A-Z]+\$?)(\d+)\b(?!:|=copy_note)", formula)
    return formula.replace(first[0], f"{first[1]}{int(first[2]) + 1}")


def flipped(formula):
    before, sign, after = formula.rpartition("-") if "-" in formula else formula.rpartition("+")
    return before + {"-": "+", "+": "-"}[sign] + after


@pytest.mark.parametrize(
    ("name", "change"),
    [("grid_folds", flipped), ("map_bets", shifted), ("pot_now", lambda _: "100")],
    ids=["flipped sign", "shifted reference", "today's value as a formula"],
)
def test_a_broken_formula_is_caught_though_its_stored_result_is_right(workbook, name, change):
    """test_mutants.py plants a fault in every tab."""
    broken = tamper(workbook, name, change)
    assert broken in {(found.tab, found.cell) for found in verify_file(workbook, scenarios=5).mismatches}


def test_a_pasted_constant_is_named_with_its_inputs(run, workbook, engine):
    tab, cell = tamper(workbook, "ev", lambda _: None)
    status, out, _ = run("verify", workbook, "--engine", engine, "--scenarios", 1)
    assert status == 1
    assert (
        f"{tab}!{cell} (ev): expected 33.4782608696, found 33.4782608696 (the cell has lost its formula)"
        in out
    )
    assert "at the saved inputs: pot 100, villain_in 0, hero_in 0, bet 50" in out


def test_a_spare_row_is_checked_too(run, workbook):
    tamper(workbook, "hands_row_ev", lambda formula: formula.replace("(1-", "(2-"), index=-1)
    status, out, _ = run("verify", workbook, "--json", "--scenarios", 30)
    mismatch = json.loads(out)["mismatches"][0]
    assert (status, mismatch["name"], mismatch["scenario"] > 0) == (1, "hands_ev", True)
    assert mismatch["inputs"]["bet"]
    assert mismatch["expected"] != mismatch["found"]


def test_wrong_stored_results_are_ignored_and_reported(workbook, engine):
    planted = {
        tamper(workbook, name, stored=0.123) for name in ("risk", "grid_folds", "draws_unseen", "limit_max")
    }
    report = verify_file(workbook, engine, 1)
    assert (report.mismatched_cells, report.ok) == (0, False)
    assert "from the core's, so the file shows wrong figures" in str(report).splitlines()[0]
    assert "The program that saved it may be at fault" in str(report)
    assert {(stale.tab, stale.cell) for stale in report.stale} == planted


def test_a_changed_table_entry_is_caught():
    tables = ("combo_built_equities", "shove_equities", "other_equities", "shove_counts")
    contents = contents_of(built("short-deck"))
    [read] = embedded_session(built("short-deck")).readers([[]])

    def with_one_entry_changed(*place):
        cells = read(*place)
        return [*cells[:40], 0.5001, *cells[41:]] if place in map(contents.names.get, tables) else cells

    report = check_driven(contents, "changed", "embedded", lambda _: iter([with_one_entry_changed]), 0)
    assert sorted(mismatch.name for mismatch in report.mismatches) == sorted(tables)


def test_typing_and_a_tab_of_ones_own(run, workbook):
    resave(
        workbook, pot="lots", grid_sizes=[7], grid_equities=[0.123], hands_pot=[5] * 30, hands_bet=[9] * 30
    )
    book = openpyxl.load_workbook(workbook)
    book.create_sheet("Mine", 0)["A1"] = "=grid_facing+1"
    book.save(workbook)
    status, out, _ = run("verify", workbook, "--scenarios", 5)
    assert status == 0
    assert "no stored result" in out
    assert "Not checked: 1 formula of your own" in out


def test_a_renamed_tab(run, workbook):
    def renamed(xml):
        return xml.replace('"Hands"', '"Bob\'s"').replace("'Hands'!", "Hands!").replace("Hands!", "'Bob''s'!")

    workings = list(read_file(workbook)[1].values).index("Hands data") + 1
    for part in ("xl/workbook.xml", f"xl/worksheets/sheet{workings}.xml"):
        rewrite(workbook, part, renamed)
    assert run("verify", workbook, "--scenarios", 3).status == 0
    assert run("build", "--hands", workbook)[::2] == (0, "")


def test_inserted_rows(run, workbook):
    rows = (("Calculator", 8), ("Calculator", 28), ("Grid", 14), ("Hands", 7), ("Draws", 12))
    with editing(workbook) as book:
        for title, above in rows:
            insert_row_in(book, title, above)
    status, out, _ = run("verify", workbook, "--scenarios", 10)
    assert status == 0, out
    assert run("build", "--hands", workbook, "-o", "again.xlsx")[::2] == (0, "")
    assert named("again.xlsx", "hands_pot") == [
        pot for n, pot in enumerate(named(workbook, "hands_pot")) if n != 2
    ]


def test_a_deleted_tab(run, workbook):
    book = openpyxl.load_workbook(workbook)
    del book["Hands"]
    book.save(workbook)
    for command, words in (
        (["verify"], "were deleted"),
        (["build", "--hands"], "no longer has its Hands tab"),
    ):
        status, _, err = run(*command, workbook)
        assert words in err
        assert status == 2


@pytest.mark.parametrize("name", ["pot", "mdf", "hands_pot", "range_weights", "foldequity_format"])
def test_a_lost_name(run, workbook, full_workbook, name):
    path = full_workbook if name.startswith("range_") else workbook
    rewrite(
        path,
        "xl/workbook.xml",
        lambda xml: re.sub(f'<definedName name="{name}">.*?</definedName>', "", xml),
    )
    status, _, err = run("verify", path)
    assert f'"{name}" is missing' in err
    assert status == 2
    assert run("build", "--hands", path)[::2] == (0, "")


def test_a_newer_format(run, workbook):
    tamper(workbook, "foldequity_format", stored=99)
    status, _, err = run("verify", workbook)
    assert "Upgrade foldequity" in err
    assert status == 2


def test_one_cell_axes_and_large_chips(tmp_path):
    path = tmp_path / "odd.xlsx"
    path.write_bytes(built(sizes="2x", equities="10%", pot="3e10", bet="1e10", equity="20%", folds="0"))
    assert verify_file(path, scenarios=20).ok


@pytest.mark.slow
def test_the_shipped_holdem_workbook(tmp_path):
    (path := tmp_path / "holdem.xlsx").write_bytes(built("holdem"))
    report = verify_file(path)
    assert (report.ok, report.unchecked_formulas) == (True, 0), str(report)


def test_tolerance():
    assert agrees(0.5, 0.5 + 5e-10)
    assert agrees(1e6, 1e6 + 5e-4)
    for expected, found in ((0.5, 0.5 + 2e-9), (0, None), (0, "0"), ("–", 0), (1, float("nan"))):
        assert not agrees(expected, found)
    words = f"Bet: +{slot(2.675, 2)}."
    assert [agrees(words, f"Bet: +{number}.") for number in ("2.67", "2,68", "2.69", "2.7")] == [
        True,
        True,
        False,
        False,
    ]
