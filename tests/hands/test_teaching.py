"""What Hands and its handout say of a call and a preflop row, and how the handout prints."""

import subprocess
from pathlib import Path

import openpyxl
import pytest

from foldequity.xlsx.libreoffice import convert
from tests.support import built, named, typed_in

LIST = """Hand,Your cards,Board,Villain holds,Calls,Pot,Villain's wager,Your bet,Villain's stack,Equity
River,,,,,20,10,,0,30%
Steal,K9o,,random,20%,0.5,1,10,9,
"""


@pytest.fixture
def listed(run):
    Path("list.csv").write_text(LIST)
    assert run("build", "--hands", "list.csv", "-o", "list.xlsx").status == 0
    return Path("list.xlsx")


def test_a_call_is_quizzed_on_the_equity_that_it_needs(listed):
    hidden, marked = typed_in(
        listed.read_bytes(), [{"show_answers": "no"}, {"show_answers": "yes", "hands_guess": 0.3}]
    )
    assert hidden["hands_status"][0] == "Guess the equity that a call needs"
    assert hidden["handout_spot"][0] == "River: Pot 20. Villain is all in for 10. Call or fold? "
    assert hidden["handout_answer_words"][0] == "Equity needed to call: ______"
    assert marked["hands_status"][0] == "Call. A call needs 25.0% equity"
    assert marked["hands_guess_off"][0] == pytest.approx(0.05)


def test_a_preflop_row_points_to_shove(listed):
    assert named(listed, "hands_status")[1].endswith(
        "This counts one opponent, in chips: for more, use Shove"
    )


def test_the_handout_closes_up_and_says_when_it_hides_hands():
    gap = {"hands_label": [*["A"] * 11, None, None, "Late"]}
    few, many = typed_in(built(), [gap, {"hands_label": ["A"] * 20}], wanted=["handout_spot", "handout_note"])
    assert few["handout_spot"][11:13] == ["Late: ", ""]
    assert "hidden" not in few["handout_note"]
    assert many["handout_note"].startswith("Hands after the first 14 may be hidden")


def test_spare_rows_stay_in_sight_only_to_the_end_of_the_page(listed):
    rows = openpyxl.load_workbook(listed)["Handout"].row_dimensions
    assert [number for number in range(1, 26) if not rows[number].hidden] == list(range(1, 18))


@pytest.mark.slow
@pytest.mark.libreoffice
@pytest.mark.parametrize(("count", "pages"), [(2, 1), (14, 1), (15, 2), (40, 3)])
def test_the_handout_prints_no_blank_page(run, count, pages):
    Path("list.csv").write_text("Hand,Pot,Your bet,Equity\n" + "A hand,10,5,30%\n" * count)
    assert run("build", "--hands", "list.csv", "-o", "list.xlsx").status == 0
    [pdf] = convert([Path("list.xlsx").resolve()], "pdf", Path.cwd())
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True, check=True).stdout
    handout = [
        page
        for page in text.split("\f")
        if "\nHandout\n" in page and "Page" in page and "Barrels" not in page
    ]
    assert [page.count("A hand: ") > 0 for page in handout] == [True] * pages
