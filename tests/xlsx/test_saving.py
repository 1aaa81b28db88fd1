"""A build that fails, or is refused, leaves the earlier file whole."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from foldequity.cli import build
from foldequity.verify.expect import spots
from tests.support import COMMAND, built, named, resave, tamper

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
def untouched(workbook):
    """The default workbook, which must be unchanged and alone in its folder when the test ends."""
    yield workbook
    assert workbook.read_bytes() == built()
    assert not list(workbook.parent.glob("*.tmp"))


def test_the_default_build(run):
    status, out, err = run("build")
    assert (status, err) == (0, "")
    assert "formulas agree with the core" in out
    assert named("output/fold-equity.xlsx", "folds_needed_vs_passive") == pytest.approx(0.275, abs=5e-4)


def test_our_own_file_is_replaced_and_spaces_and_accents_do_no_harm(run):
    Path("Mes études").mkdir()
    for bet in (60, 70):
        assert run("build", "--bet", bet, "-o", "Mes études/été 1.xlsx").status == 0
    assert named("Mes études/été 1.xlsx", "bet") == 70
    assert run("verify", "Mes études/été 1.xlsx", "--scenarios", 1).status == 0


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda path: resave(path, pot=7), "has been edited"),
        (lambda path: tamper(path, "pot", stored=7), "has been edited"),
        (lambda path: path.write_text("my notes"), "was not made by foldequity"),
    ],
)
def test_someone_elses_work_needs_force(run, workbook, edit, words):
    edit(workbook)
    theirs = workbook.read_bytes()
    status, _, err = run("build", "-o", workbook)
    assert words in err
    assert "--force" in err
    assert status == 2
    assert workbook.read_bytes() == theirs
    assert run("build", "-o", workbook, "--force").status == 0
    assert named(workbook, "pot") == 100


def test_an_edit_made_during_the_build_is_kept(run, workbook, monkeypatch):
    write = build.write_xlsx
    monkeypatch.setattr(build, "write_xlsx", lambda *args: resave(workbook, pot=7) or write(*args))
    assert (run("build", "-o", workbook).status, named(workbook, "pot")) == (2, 7)


def test_a_failed_check_replaces_nothing(run, untouched, monkeypatch):
    monkeypatch.setattr(spots, "in_pot", lambda ev, _: ev + 1)
    status, out, _ = run("build", "--bet", 60, "-o", untouched)
    assert "Nothing was written" in out
    assert status == 1


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    ("call", "number", "words"),
    [
        ("fsync", errno.ENOSPC, "disk is full"),
        ("replace", errno.EACCES, "open in Excel"),
        ("open", errno.EROFS, "read-only"),
    ],
)
def test_a_failing_disk(run, untouched, monkeypatch, call, number, words):
    with monkeypatch.context() as patch:
        patch.setattr(os, call, failing(number))
        status, _, err = run("build", "--bet", 60, "-o", untouched)
    assert words in err
    assert status == 3


@posix
def test_a_write_that_really_runs_out_of_room(untouched):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    done = subprocess.run(
        [*COMMAND, "build", "--bet", "60", "-o", untouched],
        preexec_fn=limit,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert "disk is full" in done.stderr
    assert done.returncode == 3


def test_a_file_open_in_excel(run, untouched):
    untouched.with_name(f"~${untouched.name}").touch()
    status, _, err = run("build", "--bet", 60, "-o", untouched)
    assert "Close it" in err
    assert status == 3


@pytest.mark.parametrize(
    ("path", "words"), [("no/such.xlsx", "does not exist"), (".", "is a folder"), ("a.csv", ".xlsx")]
)
def test_a_bad_destination(run, path, words):
    status, _, err = run("build", "-o", path)
    assert words in err
    assert status == 2


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 130), ("SIGKILL", -9)])
def test_a_signal_in_the_middle_of_writing(workbook, name, status):
    kill = f"os.fsync = lambda _: os.kill(os.getpid(), {int(getattr(signal, name))})"
    script = f"import os; from foldequity.cli import main; {kill}; main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "build", "--bet", "60", "-o", workbook], capture_output=True, text=True
    )
    assert (done.returncode, workbook.read_bytes()) == (status, built())
    if status > 0:
        assert done.stderr.splitlines()[-1].startswith("Stopped.")
        assert not list(workbook.parent.glob("*.tmp"))


def test_two_builds_to_one_path(run, workbook):
    builds = [subprocess.Popen([*COMMAND, "build", "--bet", bet, "-o", workbook]) for bet in ("60", "70")]
    assert [process.wait() for process in builds] == [0, 0]
    assert named(workbook, "bet") in (60, 70)
    assert run("verify", workbook, "--scenarios", 0).status == 0


def test_the_widest_grid(run):
    assert run("build", "--sizes", "1%:500%:1%", "--equities", "0,10", "-o", "wide.xlsx").status == 0
    assert named("wide.xlsx", "grid_folds")[499] == pytest.approx(5 / 6)


@pytest.mark.slow
def test_the_largest_workbook(run):
    Path("many.csv").write_text("pot,bet,equity\n" + "10,5,20%\n" * 10_000)
    axes = ["--sizes", "1%:500%:1%", "--equities", "0.2:100:0.2"]
    assert run("build", *axes, "--hands", "many.csv", "-o", "large.xlsx").status == 0
    assert run("verify", "large.xlsx", "--scenarios", 1).status == 0
