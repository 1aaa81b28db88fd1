from fractions import Fraction as F
from pathlib import Path

import openpyxl
import pytest

from foldequity import InputError
from foldequity.cli import flags
from foldequity.recipe.compose import compose
from foldequity.recipe.toml_file import read_recipe_file
from foldequity.text.given import Given
from tests.support import named

GRIDS = """
title = "Class notes"
sizes = "1/2, pot"
[[grids]]
title = "=1+1"
[[grids]]
title = "Jams: 1/2 pot [turn]? Villain's bet is large"
facing = "50%"
sizes = [1.5, "2x:3x:1"]
[[grids]]
title = "about"
"""


def read(text, encoding="utf-8", **given):
    Path("my.toml").write_text(text, encoding=encoding)
    return compose(
        read_recipe_file(Path("my.toml"), print),
        {name: Given(value, name) for name, value in given.items()},
        print,
    )


def test_several_grids_each_get_a_tab_and_the_first_keeps_the_names(run):
    Path("class.toml").write_text(GRIDS)
    assert run("build", "class.toml").status == 0
    book = openpyxl.load_workbook("output/class.xlsx")
    assert book.sheetnames[:4] == ["Calculator", "=1+1", "Jams 1-2 pot turn Villain's bet", "about 2"]
    assert (book["=1+1"]["A1"].value, book["=1+1"]["A1"].data_type) == ("=1+1", "s")
    assert named("output/class.xlsx", "grid_sizes") == [0.5, 1]
    assert named("output/class.xlsx", "grid2_sizes") == [1.5, 2, 3]
    assert run("verify", "output/class.xlsx", "--scenarios", 10).status == 0


def test_flags_override_the_recipe():
    recipe = read('pot = 10\nbet = 5\nequity = "20%"\n' + GRIDS, bet="7", sizes="4x", outs="8", street="flop")
    found = [recipe.cells.get(name) for name in ("game", "pot", "bet", "outs", "street", "equity")]
    assert found == [["holdem"], [10], [7], [8], ["flop"], None]
    assert [recipe.cells[f"grid{number}_sizes"] for number in ("", 2, 3)] == [[4]] * 3
    assert recipe.cells["grid2_facing"] == [F(1, 2)]


@pytest.mark.parametrize("flag", flags.WORKBOOK)
def test_a_recipe_can_say_whatever_a_flag_can(flag):
    with pytest.raises(InputError, match=rf"my.toml: \[?{flag}"):
        read(f"{flag} = {{pot = -1}}" + ("" if flag == "hero" else '\nhero = "AhKh"'))


def test_files_are_found_beside_the_recipe(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/hands.csv").write_text("pot,bet,equity\n10,5,20%")
    (tmp_path / "class/calls.txt").write_text("QQ+\nAK", encoding="utf-16")
    (tmp_path / "class/a.toml").write_text(
        'hands = "hands.csv"\nhero = "7h6h"\nboard = "2c3d9s"\ncalls = "@calls.txt"'
    )
    recipe = compose(read_recipe_file(Path("class/a.toml"), print), {}, print)
    assert (recipe.cells["hands_pot"][:2], recipe.cells["call_text"]) == ([10, None], ["QQ+, AK"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    assert read('format =\u00a0"1"\r\nTitle = "Café"', encoding).title == "Café"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("eqity = 0.3", 'unknown key "eqity". Did you mean "equity"'),
        ("[[grids]]\nsize = 1", 'grid 1, unknown key "size". Did you mean "sizes"'),
        ("[[grids]]\npot = 1", "Move it above"),
        ("[grids]", "double brackets"),
        ("format = 3", "Upgrade"),
        ("equity = 35%", 'cannot read "equity = 35%"'),
        ('hands = "C:\\Users\\me.csv"', "single quotes"),
        ("pot = nan", "my.toml: pot"),
        ("villain_in = 60", "bet is 50, from the example"),
        ("[shove]\nbet = 1", r"\[shove\] bet is \"1\""),
        ('sizes = "0.01:5:0.01"\nequities = "0.2:100:0.2"\n[[grids]]\n[[grids]]', "500,000 cells"),
    ],
)
def test_bad_recipes(text, words):
    with pytest.raises(InputError, match=words):
        read(text)
