import os
import re
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from foldequity.verify.drive import check_driven
from foldequity.xlsx import libreoffice
from foldequity.xlsx.read import read_file
from tests.support import built, contents_of, document, named, resave, rewrite

posix = pytest.mark.skipif(sys.platform == "win32", reason="fakes LibreOffice with a shell script")


def fake(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


@posix
@pytest.mark.parametrize(
    ("script", "words"),
    [(None, "was not found"), ("sleep 600 & wait", "was stopped"), ("exit 0", "wrote no result")],
)
def test_missing_hanging_or_silent(run, workbook, monkeypatch, tmp_path, script, words):
    monkeypatch.setenv(
        "FOLDEQUITY_LIBREOFFICE", fake(tmp_path / "soffice", script) if script else "no-such-program"
    )
    for name, seconds in (("SECONDS_TO_START", 1), ("SECONDS_PER_FILE", 0), ("SECONDS_PER_MB", 0)):
        monkeypatch.setattr(libreoffice, name, seconds)
    status, _, err = run("verify", workbook, "--engine", "libreoffice", "--scenarios", 0)
    assert words in err
    assert status == 3


@pytest.mark.skipif(sys.platform != "linux", reason="a real copy may be in one of these places")
@pytest.mark.parametrize(
    "place", ["LibreOffice/program/soffice.exe", "home/Applications/LibreOffice.app/Contents/MacOS/soffice"]
)
def test_it_is_found_where_windows_and_macos_put_it(monkeypatch, tmp_path, place):
    monkeypatch.delenv("FOLDEQUITY_LIBREOFFICE", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    assert libreoffice.find_libreoffice() is None
    assert fake(tmp_path / place) == libreoffice.find_libreoffice()


@posix
@pytest.mark.libreoffice
@pytest.mark.slow
def test_while_the_user_has_it_open(run, workbook):
    theirs = subprocess.Popen(
        [libreoffice.find_libreoffice(), "--headless", "--norestore", "--accept=pipe,name=theirs;urp;"],
        start_new_session=True,
    )
    try:
        assert run("verify", workbook, "--engine", "libreoffice", "--scenarios", 2).status == 0
        assert theirs.poll() is None
    finally:
        os.killpg(theirs.pid, 9)
        theirs.wait()


@pytest.mark.slow
@pytest.mark.libreoffice
def test_a_german_locale_gives_the_same_results(full_workbook):
    data, contents = read_file(full_workbook)
    verdicts = []

    def german(rounds):
        for read in libreoffice.recalculate(data, rounds, locale="de-DE"):
            verdicts.extend(read(*contents.names["verdict"]))
            yield read

    report = check_driven(contents, "German", "libreoffice", german, 3)
    assert report.ok, str(report)
    assert (report.unchecked_formulas, report.without_stored_result) == (0, 0)
    assert report.formulas == sum(map(len, contents.formulas.values()))
    assert verdicts[0].startswith("Raise: +8,70.")


@pytest.mark.libreoffice
@pytest.mark.slow
def test_a_workbook_typed_in_and_saved_by_libreoffice(run, full_workbook):
    resave(full_workbook, pot=31, equity="=1/3", grid_sizes=[0.4], range_weights=[0.5], shove_hand="99")
    [saved] = libreoffice.convert([full_workbook], "xlsx", Path("saved"))
    assert named(saved, "final_pot") == 211
    status, out, _ = run("verify", saved, "--scenarios", 3)
    assert (status, len(out.splitlines())) == (0, 1), out
    assert run("build", "--hands", saved)[::2] == (0, "")


@pytest.mark.slow
@pytest.mark.libreoffice
def test_each_players_tab_prints_under_the_title_and_data_not_at_all(full_workbook):
    [pdf] = libreoffice.convert([full_workbook], "pdf", Path("printed"))
    text = subprocess.run(
        ["pdftotext", "-layout", pdf, "-"], capture_output=True, text=True, check=True
    ).stdout
    pages = [page.strip().splitlines() for page in text.split("\f")[:-1]]
    assert {page[0].strip() for page in pages} == {"Fold equity: Short Deck"}
    counts = Counter(page[-1].strip().split("  ")[0] for page in pages)
    assert list(counts) == [tab.title for tab in document("short-deck").tabs if not tab.is_hidden]
    assert counts["Bluffs"] == 1
    assert max(count for title, count in counts.items() if not title.startswith("Hand")) <= 4


@pytest.mark.libreoffice
@pytest.mark.slow
def test_a_large_grid_is_one_shared_formula_that_libreoffice_reads():
    (path := Path("large.xlsx")).write_bytes(built(sizes="1%:101%:1%", equities="1%:100%:1%", tabs="grid"))
    with zipfile.ZipFile(path) as archive:
        assert archive.read("xl/worksheets/sheet2.xml").count(b't="shared"') == 10_100
    [saved] = libreoffice.convert([path], "xlsx", Path("saved"))
    assert named(saved, "grid_folds") == pytest.approx(named(path, "grid_folds"))


@pytest.mark.libreoffice
def test_a_file_that_cannot_be_copied_for_it_gets_one_message(run, workbook):
    criterion = '<filterColumn colId="0"><customFilters>'
    criterion += '<customFilter operator="**none**" val=""/></customFilters></filterColumn>'
    part = f"xl/worksheets/sheet{list(contents_of(built()).values).index('Handout') + 1}.xml"
    rewrite(workbook, part, lambda xml: re.sub("(<autoFilter[^>]*)/>", rf"\1>{criterion}</autoFilter>", xml))
    status, _, err = run("verify", workbook, "--engine", "libreoffice")
    assert (status, len(err.splitlines()), "Run foldequity update" in err) == (2, 1, True)
    assert run("update", workbook).status == 0
