"""`build`, `shove` and `shove_chart` read a shove alike."""

import json
from pathlib import Path

import pytest

from foldequity import shove_chart
from tests.support import named

BLINDS = "pot = 0\nvillain_in = 1\nhero_in = 0.5\nbet = 10\n"


def both(run, recipe):
    Path("a.toml").write_text(f'game = "short-deck"\n{recipe}')
    built, printed = run("build", "a.toml", "-o", "a.xlsx"), run("shove", "a.toml", "--json")
    evs = list(json.loads(printed.out)["evs"].values())
    assert named("a.xlsx", "shove_ev") == pytest.approx(evs)
    assert printed.err in built.err
    return evs, printed.err


@pytest.mark.parametrize(
    ("top", "own", "calls"),
    [
        ('tabs = "range,shove"\ncalls = "AA"', 'calls = "random"', "random"),
        ('tabs = "shove"\ncalls = "AA"', 'calls = "random"', "random"),
        ('tabs = "shove"\ncalls = "AA"', "", "AA"),
        ('calls = "AA"', "", "AA"),
    ],
)
@pytest.mark.slow
def test_calls_outside_the_table(run, top, own, calls):
    evs, _ = both(run, f"{top}\n[shove]\n{BLINDS}{own}")
    chart = shove_chart(pot=0, villain_in=1, hero_in=0.5, bet=10, calls=calls, game="short-deck")
    assert evs == list(chart.evs.values())


def test_chips_that_make_a_shove_borrow_nothing_and_what_is_taken_as_0_is_said(run):
    evs, notes = both(
        run, 'tabs = "shove"\n[shove]\nante = 1\nantes = 6\nvillain_in = 1\nbet = 30\ncalls = "TT+"'
    )
    assert named("a.xlsx", "shove_pot_now") == 7
    assert notes.splitlines() == [
        "Note: The shove takes what you did not give as 0: pot, hero_in.",
        "Note: Villain holds any two, since you gave no range.",
    ]
    assert evs == list(shove_chart(pot=6, villain_in=1, bet=30, calls="TT+", game="short-deck").evs.values())


def test_what_a_shove_cannot_do_without_is_borrowed_aloud(run):
    _, notes = both(run, 'tabs = "shove"\n[shove]\npot = 6\ncalls = "TT+"')
    assert notes.startswith(
        "Note: In a recipe of format 1, a shove takes what you did not give as: bet 100.\n"
    )


def test_amounts_that_are_taken_as_0_are_named_by_their_flags(run):
    _, _, err = run("shove", "--pot", 1, "--bet", 12, "--calls", "25%")
    assert err.startswith("Note: The shove takes what you did not give as 0: --villain-in, --hero-in.\n")


def test_a_recipe_that_leaves_out_the_big_blind_still_has_one(run):
    """As in version 1, where the example gave it."""
    calls = 'calls = "55+, A8s+, ATo+, KQs"'
    players = f"[[shove.players]]\nstack = 100\n{calls}\n"
    spot = f"[shove]\nbet = 14\nhero_in = 0\nante = 1\nantes = 1\n{calls}\n"
    Path("a.toml").write_text(f"{spot}{players}{players}wager = 0.5")
    _, out, err = run("shove", "a.toml", "--json")
    assert json.loads(out)["evs"]["72o"] == pytest.approx(-0.179695, abs=1e-6)
    assert "did not give as: villain_in 1." in err
