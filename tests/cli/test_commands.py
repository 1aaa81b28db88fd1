import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest

import foldequity
from foldequity import cli
from foldequity.core.inputs import INPUTS
from tests.support import COMMAND

JAM = ["--pot", "24", "--villain-in", "12", "--bet", "90"]
RANGES = ["--game", "short-deck", "--hero", "8h8d", "--board", "Ac7s6d", "--range", "66+,Ax,KQ,KJ,QJ,JT"]


def test_calc_leads_with_the_verdict(run):
    status, out, _ = run("calc", *JAM, "--equity", "35%", "--folds", "50%")
    assert (status, out.splitlines()[0]) == (
        0,
        "Raise: +8.70. Villain must fold 34.1%, or 42.9% to beat calling; you expect 50%.",
    )


def test_calc_json_is_flat_whole_and_unrounded(run):
    answer = json.loads(run("calc", "--pot", 100, "--bet", 50, "--outs", 9, "--street", "turn", "--json").out)
    assert set(answer) == {
        *INPUTS,
        *foldequity.Results.__annotations__,
        "verdict",
        "equity_source",
        "folds_source",
    }
    assert (answer["equity"], answer["equity_source"], answer["ev"], answer["outs"]) == (
        9 / 46,
        "outs",
        None,
        9,
    )


def test_calc_from_ranges_and_what_is_typed_wins(run):
    answer = json.loads(run("calc", *JAM, *RANGES, "--calls", "Ax,QQ", "--json").out)
    assert (answer["range_combos"], answer["call_combos"], answer["folds"]) == (188, 93, 1 - 93 / 188)
    assert answer["equity"] == pytest.approx(0.315681445, abs=1e-9)
    typed = json.loads(
        run("calc", *JAM, *RANGES, "--calls", "Ax,QQ", "--passive-equity", "20%", "--json").out
    )
    assert (typed["passive_equity"], typed["equity"]) == (0.2, answer["equity"])


def test_calc_says_when_nobody_calls(run):
    assert run("calc", *JAM, *RANGES, "--calls", "", "--bets-with", "top pair+").out.startswith(
        "Raise to 90, if the hand is checked down: +36.00. Nobody calls; this range folds 100%."
    )
    answer = json.loads(run("calc", *JAM, *RANGES, "--calls", "none", "--json").out)
    assert (answer["folds"], answer["equity"], answer["folds_needed"]) == (1, None, None)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--pot", "-5", "--bet", "1", "--equity", "0"], '--pot is "-5". Pot must be a number, 0 or more.'),
        (["--pot", "5", "--equity", "0"], "--bet is missing."),
        ([*JAM, "--equity", "1"], '--equity: "1" could mean 1% or 100%.'),
        ([*JAM, "--outs", "9"], "--street is missing."),
        ([*JAM, "--equity", "0", "--game", "omaha"], '--game: "omaha" is not a choice.'),
        ([*JAM, *RANGES, "--calls", "AA", "--outs", "6", "--street", "turn"], '--street is "turn", but by'),
        ([*JAM, "--calls", "AA"], "--calls needs your hand."),
        ([*JAM, "--hero", "AhKh", "--range", "@no.txt"], "--range: no.txt does not exist."),
        ([*JAM, *RANGES, "--calls", "AA", "--passive-equity", "200"], '--passive-equity is "200".'),
    ],
)
def test_bad_input_gets_one_line(run, flags, message):
    status, out, err = run("calc", *flags)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert err.startswith(f"Error: {message}")


def test_calc_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "calc", *JAM, "--equity", "0"],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "foldequity.core.results" in imported
    assert not imported & {"numpy", "pandas", "openpyxl", "xlsxwriter", "gspread", "formualizer", "rich"}


def test_grid_as_csv_and_as_a_data_frame(run):
    out = run("grid", "--csv", "--sizes", "1/2,3.75", "--equities", "35,50", "--facing", "1/2").out
    assert out == f"equity,0.5,3.75\n0.35,,{31 / 91}\n0.5,,0.0\n"
    frame = foldequity.fold_grid([0.5, "375%"], "35,50", facing=0.5)
    assert (list(frame.index), list(frame.columns)) == ([0.35, 0.5], [0.5, 3.75])
    assert frame.fillna(-1).to_numpy().tolist() == [[-1, 31 / 91], [-1, 0]]
    assert foldequity.fold_grid().shape == (11, 13)


def test_grid_is_plain_when_piped_and_fits_a_terminal(run, monkeypatch):
    plain = run("grid", "--against", "passive", "--title", "Mine").out
    assert "\x1b" not in plain
    assert "33.3%" in plain
    assert plain.startswith("Mine\n")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "50")
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = run("grid", "--against", "passive").out
    text = re.sub("\x1b\\[[0-9;]*m", "", coloured)
    assert text != coloured
    assert max(map(len, text.splitlines())) <= 50
    assert text.count("%") - 11 * text.count("Equity ") == plain.count("%") - 11


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_that_is_not_utf8(encoding):
    def output(*args):
        done = subprocess.run(
            [*COMMAND, *args], capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding}
        )
        return done.returncode, (done.stdout + done.stderr).decode(encoding)

    status, text = output("calc", *JAM, *RANGES, "--calls", "AA")
    assert "8h 8d on Ac 7s 6d" in text
    assert status == 0
    status, text = output("grid", "--sizes", "⅓?")
    assert '"1/3?" is not a size' in text
    assert status == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "grid", "--csv"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_progress_shows_on_a_terminal_only(run, workbook, monkeypatch):
    assert run("verify", workbook, "--scenarios", 2).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert "Checking the results" in run("verify", workbook, "--scenarios", 2).err


@pytest.mark.parametrize("command", cli.app.commands)
def test_help_has_an_example(run, command):
    assert f"  foldequity {command} " in run(command, "--help").out.partition("Example")[2]


def test_version_and_completion(run, monkeypatch):
    assert run("--version").out == f"foldequity {foldequity.__version__}\n"
    assert "_FOLDEQUITY_COMPLETE" in run("--show-completion", "zsh").out
    for name, value in {
        "_FOLDEQUITY_COMPLETE": "bash_complete",
        "COMP_WORDS": "foldequity calc --vil",
        "COMP_CWORD": "2",
    }.items():
        monkeypatch.setenv(name, value)
    assert run().out.split() == ["plain,--villain-in", "plain,--villain-stack"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["calc", "--pot", 100, "--villain-in", 50, "--bet", 60, "--equity", 0], "less than a full raise"),
        (["calc", *JAM, "--equity", 0, "--rake-cap", 4], "does nothing without a rake"),
        (["calc", *JAM, *RANGES, "--calls", "QQ+ AK 50%"], "For a weight, write AK:50%"),
        (["calc", *JAM, *RANGES, "--calls", "30%"], "not how often villain calls"),
        (["grid", "--facing", 12], "No size is above villain's bet"),
        (["build", "--game", "short-deck", "--shove", "--pot", 7], "The Shove tab has its own"),
    ],
)
def test_a_likely_mistake_draws_a_note(run, command, words):
    status, _, err = run(*command)
    assert words in err
    assert status == 0


def test_the_api_takes_numpy_numbers():
    assert foldequity.fold_grid(np.array([0.5, 1.0]), np.array([0.0])).to_numpy().tolist() == [[1 / 3, 0.5]]
    assert foldequity.evaluate(foldequity.Spot(pot=np.int64(10), bet=np.float32(10), equity=0)).mdf == 0.5
