"""A program that gets a formula wrong must say so. Gnumeric is one that does get some wrong."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.verify.drive import check_driven
from foldequity.xlsx.libreoffice import typed_copies
from foldequity.xlsx.read import read_file
from tests.support import built, contents_of, named, recipe, tamper, typed_in

CANNOT_RUN, NO_VERDICT = TODAY.say("cannot_run"), TODAY.say("no_verdict")
needs_gnumeric = pytest.mark.skipif(
    not shutil.which("ssconvert") and not os.environ.get("CI"), reason="Gnumeric is not installed"
)


def in_gnumeric(path):
    saved = path.with_name(f"gnumeric-{path.name}")
    subprocess.run(["ssconvert", "--recalc", path, saved], check=True, capture_output=True)
    return saved


@needs_gnumeric
@pytest.mark.slow
def test_the_basic_workbook_agrees_in_gnumeric(tmp_path):
    def engine(rounds):
        for copy in typed_copies(built("basic"), rounds, tmp_path):
            yield read_file(in_gnumeric(copy))[1].read

    report = check_driven(contents_of(built("basic")), "basic.xlsx", "Gnumeric", engine, 60)
    assert (report.ok, report.scenarios) == (True, 60), str(report)


@needs_gnumeric
@pytest.mark.slow
def test_in_gnumeric_a_tab_that_it_cannot_run_says_so(full_workbook):
    saved = in_gnumeric(full_workbook)
    for tab in ("range", "bluff", "shove", "barrel"):
        assert (named(saved, f"{tab}_status"), named(saved, f"{tab}_verdict")) == (CANNOT_RUN, NO_VERDICT)
    assert named(saved, "hands_status")[0] == CANNOT_RUN
    assert set(named(saved, "hands_ev")) <= {DASH, "", None}
    assert [named(saved, f"{tab}status") for tab in ("", "grid_", "draws_", "reference_")] == ["OK"] * 4


def with_stale(shipped, column):
    """The workbook, with a column's largest SUMIF or COUNTIF stuck at its saved value."""
    path = Path("stale.xlsx")
    path.write_bytes(built(shipped))
    values = named(path, column)
    tamper(path, column, lambda _: repr(max(values)), index=values.index(max(values)))
    return path.read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("column", ["class_bets_held", "by_hand_held", "card_uses", "rank_left"])
def test_a_stale_sum_stops_the_range_tab(column):
    rounds = [{}, {"hero_cards": "AsQd", "board_cards": "Qc7s3d"}]
    saved, dealt = typed_in(with_stale("holdem", column), rounds, wanted=["range_status", "range_verdict"])
    assert saved["range_status"] == "OK"
    assert dealt == {"range_status": CANNOT_RUN, "range_verdict": NO_VERDICT}


@pytest.mark.parametrize("column", ["bluffs_mean_combos", "bluffs_play_share"])
def test_a_stale_sum_stops_the_bluffs_tab(column):
    rounds = [{}, {"bluff_spot": recipe("bluffs").cells["bluff_spots_title"][4]}]
    saved, picked = typed_in(with_stale("bluffs", column), rounds, wanted=["bluff_status", "bluff_verdict"])
    assert saved["bluff_status"] == "OK"
    assert picked == {"bluff_status": CANNOT_RUN, "bluff_verdict": NO_VERDICT}


def test_a_wrong_known_answer_stops_every_plain_tab(workbook):
    tamper(workbook, "runs_calculator_data_1", lambda _: "0")
    [found] = typed_in(workbook.read_bytes(), [{}])
    assert {found[f"{tab}status"] for tab in ("", "grid_", "draws_", "reference_")} == {CANNOT_RUN}
    assert (found["verdict"], set(found["grid_folds"])) == (NO_VERDICT, {DASH})
