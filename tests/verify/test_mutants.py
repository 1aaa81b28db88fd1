"""A quick sample of benchmarks/mutation.py, with each mutant planted in a file for the whole command."""

import re
from random import Random

import pytest

from benchmarks.mutants import mutants_of, planted
from tests.support import document

SMALL = {tab.title for tab in document().tabs}
SHOVE = ("Shove", "Shove data", "Estimate data")
PLAYS_THE_STREET_OUT = ("Range data", "Bluffs data")  # which Short Deck does not
TABS = [
    tab.title
    for tab in document("short-deck").tabs
    if tab.fills and tab.title not in ("About", "Equity data")
]
# The layers share their formulas, and these cards are always, or never, in the layer's suit.
# And a win has no loss for a bubble factor to weigh. And a mean level may lie beyond its limits.
HAS_IDLE_BRANCH = re.compile(
    r"layer[14]_(turn|river)_cards|layer2_turn_cards|blocker_layer1_|seat_win$|.*raise_mean$"
)


def does_arithmetic(mutant):
    """A changed * or / changes some result, but for the margin for ties and where only a sign is taken."""
    is_idle = any(part in mutant.change for part in ("10^", "/10", "SIGN(ROUND("))
    return re.search(r"\[[*/] -> ", mutant.change) and not is_idle


@pytest.mark.parametrize("title", TABS)
@pytest.mark.slow
def test_a_mutant_in_each_tab_is_caught(run, tmp_path, title):
    alone = (
        "grid"
        if "grid" in title
        else "shove"
        if title in SHOVE
        else "bluffs"
        if "Bluffs" in title
        else "range"
    )
    game = "holdem" if title in PLAYS_THE_STREET_OUT else "short-deck"
    workbook = document() if title in SMALL else document(game=game, tabs=f"{alone},folds")
    own = [m for m in mutants_of(workbook) if m.tab == title and not HAS_IDLE_BRANCH.match(m.name)]
    choices = list(filter(does_arithmetic, own)) or [
        mutant for mutant in own if re.search(r"\[(shove_each_|hands_row_|main_|bluffs_row_)", mutant.change)
    ]
    mutant = Random(title).choice(choices)
    (tmp_path / "mutant.xlsx").write_bytes(planted(workbook, mutant))
    # A shorter run is the start of the usual one, so what it catches the usual one does too.
    runs = (
        run("verify", "mutant.xlsx", "--json", *flags)
        for flags in (["--scenarios", 3], ["--scenarios", 40], [])
    )
    assert any(status == 1 for status, _, _ in runs), mutant.change
