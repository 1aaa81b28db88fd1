"""Blinds, stacks and prizes as `shove` and `solve` read them."""

import json
import re
from fractions import Fraction as F

import pytest

from foldequity.text.given import Given
from foldequity.text.prizes import read_prizes
from foldequity.text.table import read_game_table

SHORT_DECK = ["--game", "short-deck", "--json"]


def table(**flags):
    return read_game_table({name: Given(value, name) for name, value in flags.items()}, lambda _: None)


@pytest.mark.parametrize(
    ("flags", "stacks", "stakes"),
    [
        ({"stacks": "10bb,12bb", "blinds": "250/500", "bb_ante": "1bb"}, [5000, 6000], (250, 500, 0, 500)),
        ({"stacks": "10 BB, 6000", "blinds": "250/500", "ante": "0.1bb"}, [5000, 6000], (250, 500, 50, 0)),
        ({"stacks": "40a,50a", "blinds": "2a", "ante": 100}, [4000, 5000], (0, 200, 100, 0)),
        ({"stacks": "40a,50a", "blinds": "1/2a", "ante": "1a"}, [40, 50], (1, 2, 1, 0)),
        ({"stacks": "10,12,15bb"}, [10, 12, 15], (0.5, 1, 0, 0)),
        ({"stacks": "10bb,12bb", "blinds": "0.5bb/1bb"}, [10, 12], (0.5, 1, 0, 0)),
        ({"stacks": "20,000,30,000", "blinds": "1,000"}, [20_000, 30_000], (0, 1000, 0, 0)),
        ({"stacks": "1,500 2,500", "blinds": "50-100"}, [1500, 2500], (50, 100, 0, 0)),
        ({"stacks": "20k,30k", "blinds": "500,1,000"}, [20_000, 30_000], (500, 1000, 0, 0)),
        ({"stacks": "20,100,100", "blinds": "1,2"}, [20, 100, 100], (1, 2, 0, 0)),
    ],
)
def test_units_are_converted(flags, stacks, stakes):
    assert table(**flags)[:2] == (stacks, stakes)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"stacks": "1,500,2,500"}, "For one, write 1500; for two, put spaces"),
        ({"stacks": "12,500,8,200", "blinds": "100/200"}, "For one, write 12500"),
        ({"stacks": "10,000,12,500"}, "For one, write 10000"),
        ({"stacks": "10,12", "blinds": "1,500"}, "could be one blind or two"),
        ({"stacks": "10,12bb", "blinds": "1/2"}, "Put a unit on each"),
        ({"stacks": "40a,40a"}, "is in antes. Give the ante in chips too"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(flags, words):
    with pytest.raises(ValueError, match=words):
        table(**flags)


@pytest.mark.parametrize(
    ("written", "in_chips"),
    [
        (
            "solve --players 2 --blinds 2 --ante 1 --depths 40a",
            "solve --players 2 --blinds 2 --ante 1 --depths 20",
        ),
        (
            "shove --behind 2 --blinds 250/500 --bb-ante 1bb --stack 10bb --villain-stack 6bb "
            "--bounty 2bb --hero-bounty 0",
            "shove --behind 2 --blinds 250/500 --bb-ante 500 --stack 5000 --villain-stack 3000 "
            "--bounty 1000 --hero-bounty 0",
        ),
        (
            "shove --pot 0 --ante 100 --villain-in 2a --bet 40a --calls TT+",
            "shove --pot 0 --ante 100 --villain-in 200 --bet 4000 --calls TT+",
        ),
    ],
)
def test_a_command_gives_the_same_as_in_chips(run, written, in_chips):
    found, right = (json.loads(run(*command.split(), *SHORT_DECK).out) for command in (written, in_chips))
    assert found == right


@pytest.mark.parametrize(
    "text", ["50-30-20", "50 - 30 - 20", "50%-30%-20%", "$50–$30–$20", "1st-50 2nd - 30 3rd: 20"]
)
def test_dashes_between_prizes(text):
    assert read_prizes(text) == [50, 30, 20]


def test_a_last_prize_that_is_a_loss(run):
    assert read_prizes("1st 50 2nd 30 3rd -20") == [50, 30, F(-20)]
    for command in ("solve --stacks 9,12,20,7", "shove --behind 3 --blinds 1 --stack 9"):
        net, gross = (run(*command.split(), "--payouts", own, *SHORT_DECK) for own in ("50,10,-20", "70,30"))
        assert json.loads(net.out) == json.loads(gross.out)
        assert "20 is added to every place" in net.err


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("shove --behind 9 --blinds 1/2 --stack 9", "Give a seat by its name"),
        ("shove --behind 2 --stack 9", "Give --blinds too"),
        ("shove --behind 2 --blinds 1/2", "one --stack for all"),
        ("shove --stack 9", "needs your --seat"),
        ("shove --pot 1 --bet 9 --payouts 2,1", "Villain needs a stack"),
        ("shove --pot 1 --bet 9 --bounty 2", "Villain needs a stack"),
        ("shove --pot 1 --bet 9 --bubble-factor 0", "at most 100"),
        ("shove --pot $1 --bet $9 --villain-stack $5 --bounty 2bb", "one unit"),
        ("shove --behind 2 --blinds 1/2 --stack 9 --payouts 2,1 --bounty 2bb", "bounty in cash"),
        ("shove --behind 1 --blinds 1/2 --stack 9 --payouts 9,8,7,6,5,4,3,2,1,5", "cannot rise"),
        ("solve --stacks 9,9 --payouts 5,-1,3", "Only the last places can lose"),
    ],
)
def test_an_error_speaks_of_flags(run, command, words):
    status, _, err = run(*command.split())
    assert status == 2
    assert words in err
    assert not re.search(r"\b(row|cell|tab|blank|type)\b", err)


@pytest.mark.parametrize(
    "command",
    [
        "calc --pot 9 --bet 5 --hero AsKs --board Qh7h6d8s --flop-calls",
        "calc --pot 9 --bet 5 --hero AsKs --board Qh7c6d --calls",
        "calc --pot 9 --bet 5 --hero 9s8s --range",
        "shove --pot 1 --bet 9 --calls",
    ],
)
def test_what_an_error_advises_is_taken(run, command):
    status, _, err = run(*command.split(), "xyz", *SHORT_DECK)
    assert status == 2
    for form in re.split(", | or ", err.rpartition(" like ")[2].strip().removesuffix(".")):
        assert run(*command.split(), form, *SHORT_DECK).status == 0, form
