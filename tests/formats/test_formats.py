"""Files saved by released versions keep opening, whatever becomes of today's format."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from foldequity.formats import TODAY, load, path_of
from scripts.record_format import record
from tests.support import (
    COMMAND,
    FORMAT_1,
    FORMAT_2,
    FORMAT_4,
    ROOT,
    built,
    contents_of,
    named,
)

SOURCE = ROOT / "src" / "foldequity"
RELEASED = {1: "63d8233e301da4ed", 2: "c1e93404d506042c", 3: "41be8a36e1fbb137", 4: "0fd128145e1485c6"}


@pytest.mark.parametrize("number", RELEASED)
def test_a_released_format_never_changes(number):
    text = path_of(number).read_text(encoding="utf-8")
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == RELEASED[number]


def test_todays_format_is_recorded():
    path, text = record()
    assert path.read_text(encoding="utf-8") == text, "run python -m scripts.record_format"


@pytest.mark.parametrize(
    "path", [FORMAT_1 / "workbook.xlsx", FORMAT_2 / "basic.xlsx", FORMAT_4 / "basic.xlsx"]
)
def test_verify_of_an_earlier_format_says_to_update(run, path):
    status, out, err = run("verify", path)
    assert (status, out) == (2, "")
    assert f"has workbook format {path.parent.name}" in err
    assert "Run foldequity update" in err


def test_the_names_in_the_manual_are_in_the_workbook():
    table = (ROOT / "docs" / "custom-workbooks.md").read_text("utf-8").partition("| Tab | Names |")[2]
    listed = set(re.findall(r"`([a-z0-9_]*[a-z])`", table.partition("\n\n")[0]))
    assert len(listed) > 80
    assert listed <= contents_of(built("short-deck")).names.keys()


def test_no_input_of_a_released_format_is_gone():
    """But for Shove's, which an upgrade moves into its rows, and the games that are now one cell."""
    for number in RELEASED:
        for tab, names in load(number).tabs.items():
            assert (
                tab == "shove"
                or names.inputs.keys() - {"draws_game", "grid_game"} <= TODAY.tabs[tab].inputs.keys()
            )


@pytest.mark.slow
def test_a_released_recipe_and_hand_list_give_the_released_results(run):
    status, _, err = run("build", FORMAT_1 / "recipe.toml", "-o", "a.xlsx")
    assert (status, err) == (
        0,
        "Note: In a recipe of format 1, a shove takes what you did not give as: "
        "pot 7; villain_in 6; hero_in 1.\n",
    )
    assert run("build", "--hands", FORMAT_1 / "workbook.xlsx", "-o", "b.xlsx")[::2] == (0, "")
    for name in ("hands_label", "hands_ev", "grid_folds", "range_ev", "shove_ev"):
        assert named("a.xlsx", name) == pytest.approx(named(FORMAT_1 / "workbook.xlsx", name))
    assert named("b.xlsx", "hands_ev") == named("a.xlsx", "hands_ev")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "ev"), [("holdem", 53.97), ("short-deck", 5.53)])
def test_the_released_shipped_recipes_give_the_released_results(run, game, ev):
    assert run("build", FORMAT_1 / f"{game}.toml", "-o", "a.xlsx")[::2] == (0, "")
    assert named("a.xlsx", "range_ev") == pytest.approx(ev, abs=5e-3)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "ev"), [("holdem", 52.12), ("short-deck", 1.69)])
def test_a_recipe_that_chose_text_or_matrices_still_builds(run, game, ev):
    assert run("build", FORMAT_4 / f"{game}.toml", "-o", "a.xlsx")[::2] == (0, "")
    assert named("a.xlsx", "range_ev") == pytest.approx(ev, abs=5e-3)


def imported_by(module):
    script = f"import sys, foldequity.{module}; print(*sys.modules)"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout


def test_the_expectations_never_import_the_tabs():
    modules = imported_by("verify.file").split()
    assert "foldequity.verify.expect.calculator" in modules
    assert not [module for module in modules if module.startswith("foldequity.tabs")]
    assert not [
        path for path in (SOURCE / "verify").rglob("*.py") if "foldequity.tabs" in path.read_text("utf-8")
    ]


# Each package may import only those before it.
PACKAGES = (
    "core common document equity formats histories pool study text xlsx hands "
    "recipe tabs api verify google cli"
)


def test_imports_run_one_way():
    order, page = PACKAGES.split(), (ROOT / "docs" / "architecture.md").read_text("utf-8")
    assert {path.parent.name for path in SOURCE.glob("*/__init__.py")} == set(order)
    for place, package in enumerate(order):
        assert f"| `{package}` |" in page
        for path in (SOURCE / package).rglob("*.py"):
            used = re.findall(r"(?m)^ *(?:from|import) foldequity\.(\w+)", path.read_text("utf-8"))
            assert set(used) <= {*order[: place + 1], "version"}, path


# What a later release might do: each is a list of files, and what to replace in them.
FORMAT = f"formats/{TODAY.number}.toml"
CHANGES = {
    "reworded": [
        (FORMAT, "Villain must fold {folds}%", "You need {folds}% folds"),
        (FORMAT, "Compare with must be", "The comparison is"),
    ],
    "a new result": [
        (
            "tabs/kit/formulas.py",
            "STEPS = {",
            'STEPS = {\n"call": Step("Call", "villain_in-hero_in", CHIPS, ""),',
        ),
        ("tabs/calculator/tab.py", '"passive_equity_used"),', '"passive_equity_used", "call"),'),
        ("verify/expect/spots.py", '"unseen", ', '"unseen", "call", '),
        (
            "verify/expect/spots.py",
            '"equity_used": results',
            '"call": stakes.to_call, "equity_used": results',
        ),
    ],
    "a renamed working": [(name, "check_shares", "check_odds") for name in ("tabs/kit/checks.py",) * 2]
    + [("core/problems.py", '"shares": _shares', '"odds": _shares')],
    "a reworded label": [
        ("core/inputs.py", '"Rake cap"', '"Most rake"'),
        ("tabs/about.py", "Made by", "Built by"),
    ],
    "a new input of a hand": [
        (
            "core/hand_fields.py",
            '    "hero_stack": HandField(',
            '"tilt": HandField("seated", "Tilt", "tilt", "if given", "N", "Tilt."), "hero_stack": HandField(',
        ),
        ("tabs/range/shown/hand.py", '"pot": amount(', '"tilt": amount("Tilt", "tilt"), "pot": amount('),
        ("verify/expect/range/captions.py", '_AMOUNTS = ("pot", ', '_AMOUNTS = ("tilt", "pot", '),
        (FORMAT, "blank_pot = ", 'blank_tilt = "None"\nabout_tilt = "From 0 to 9"\nblank_pot = '),
    ],
    "a new input": [
        (
            "core/inputs.py",
            '    "rake": ',
            '    "tip": Input("amount", "chips", "Tip", "", everyday=False),\n"rake": ',
        ),
        ("core/spot.py", "    rake: Number", "    tip: Number = 0\n    rake: Number"),
        ("core/stakes.py", "    rake: Number = 0,", "    tip: Number = 0,\n    rake: Number = 0,"),
        ("core/stakes.py", "final_rake=raked(final_pot)", "final_rake=raked(final_pot) + tip"),
        ("tabs/kit/formulas.py", '{"chips": "final_pot"})', '{"chips": "final_pot"}) + "-tip"'),
        (FORMAT, 'rake = "Rake must', 'tip = "Tip must be a number."\nrake = "Rake must'),
    ],
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.slow
def test_a_later_release_still_updates_earlier_workbooks(change):
    """The changes follow docs/architecture.md, in a copy of the program."""
    shutil.copytree(SOURCE, "foldequity")
    for name, old, new in CHANGES[change]:
        text = (file := Path("foldequity", name)).read_text("utf-8")
        assert old in text, name
        file.write_text(text.replace(old, new, 1), "utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((os.getcwd(), str(ROOT)))}
    for command in (
        [sys.executable, "-m", "scripts.record_format"],
        [*COMMAND, "update", FORMAT_2 / "basic.xlsx", "-o", "new.xlsx"],
        [*COMMAND, "verify", "new.xlsx", "--scenarios", "20"],
        [*COMMAND, "update", FORMAT_4 / "basic.xlsx", "-o", "newer.xlsx"],
        *([[*COMMAND, "update", FORMAT_4 / "holdem.xlsx", "-o", "range.xlsx"]] if "hand" in change else []),
    ):
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        assert "Not carried" not in done.stdout
        assert done.stderr == ""
