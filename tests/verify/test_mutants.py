"""A quick sample of benchmarks/mutation.py, with each mutant planted in a file for the whole command."""

import re
from copy import deepcopy
from random import Random

import pytest

from benchmarks.mutation import mutants_of
from foldequity.xlsx.write import write_xlsx
from tests.support import document

TABS = [tab.title for tab in document("short-deck").tabs if tab.fills and tab.title != "About"]


def does_arithmetic(mutant):
    """A changed * or /, outside the margin for ties, changes some result."""
    return (
        re.search(r"\[[*/] -> ", mutant.change) and "10^" not in mutant.change and "/10" not in mutant.change
    )


@pytest.mark.parametrize("title", TABS)
def test_a_mutant_in_each_tab_is_caught(run, tmp_path, title):
    mutated = deepcopy(document("short-deck"))
    own = [mutant for mutant in mutants_of(mutated) if mutant.tab == title]
    choices = list(filter(does_arithmetic, own)) or [mutant for mutant in own if "[MIN( ->" in mutant.change]
    mutant = Random(title).choice(choices)
    [tab] = [tab for tab in mutated.tabs if tab.title == title]
    tab.fills = [mutant.fill if fill.area == mutant.fill.area else fill for fill in tab.fills]
    (tmp_path / "mutant.xlsx").write_bytes(write_xlsx(mutated))
    status, out, _ = run("verify", "mutant.xlsx", "--scenarios", 40, "--json")
    assert (status, f'"name": "{mutant.name}"' in out) == (1, True), mutant.change
