from fractions import Fraction as F
from pathlib import Path

import openpyxl
import pytest

from foldequity import InputError
from foldequity.equity.cards import Rules
from foldequity.hands.hand import Hand
from foldequity.hands.hand_list import read_hand_list
from foldequity.recipe import examples
from foldequity.xlsx.read import read_file
from tests.support import named, resave

CLEAN = "label,pot,villain_in,bet,equity,folds\nCafé jam,1200,12.5,3000,35.5%,100%\n88,100,,50,0.2,\n"
EUROPEAN = (
    "label;pot;villain_in;bet;equity;folds\nCafé jam;1.200;12,5;3.000,00 €;35,5%;100 %\n88;100;;50;0,2;\n"
)
HANDS = (
    Hand(
        "Café jam",
        {
            "game": "holdem",
            "pot": 1200,
            "villain_in": F(25, 2),
            "bet": 3000,
            "equity": F(71, 200),
            "folds": 1,
        },
    ),
    Hand("88", {"game": "holdem", "pot": 100, "bet": 50, "equity": F(1, 5)}),
)
SAVED = {
    "clean": CLEAN.encode(),
    "semicolons and decimal commas": EUROPEAN.encode(),
    "pasted from a chat": f"```csv\n{CLEAN}```\n".replace("pot", "ｐｏｔ").encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": EUROPEAN.replace("\n", "\r\n").encode("cp1252"),
    "title and blank rows": ("sep=,\nMy hands, March\n\n" + CLEAN.replace("\n", "\n,,,\n\n")).encode(),
    "synonyms in any order": (
        'Fold %,EQ,Raise To,Villain Bet,POT (bb),Name\n100,35.5,3k,12.5,"1,200",Café jam\n-,20,50,,100,88'
    ).encode(),
}


def read(data, name="hands.csv", warn=pytest.fail):
    if data is not None:
        Path(name).write_bytes(data)
    return read_hand_list(Path(name), Rules("holdem"), warn)


@pytest.mark.parametrize("way", SAVED)
def test_files_as_people_save_them(way):
    assert read(SAVED[way]) == HANDS


def spreadsheet(*rows):
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    sheet = book.create_sheet("March")
    for row in (["My hands"], [], ["label", "pot", "villain_in", "bet", "equity", "folds"], *rows):
        sheet.append(row)
    for cell in sheet["F"]:
        cell.number_format = "0%"
    book.save("hands.xlsx")
    return None, "hands.xlsx"


def test_xlsx_with_percent_cells():
    assert read(*spreadsheet(["Café jam", 1200, 12.5, 3000, 0.355, 1], [], [88, 100, None, 50, 0.2])) == HANDS


@pytest.mark.parametrize(
    ("folds", "words"), [(1.5, '"150%"'), ("#N/A", "holds #N/A"), ("=1/2", "a formula with no stored result")]
)
def test_xlsx_cells_that_would_be_misread(folds, words):
    with pytest.raises(InputError, match=f"row 4, column F .*{words}"):
        read(*spreadsheet(["a", 100, 0, 50, 0.2, folds]))


def test_a_total_row_is_left_out_with_a_warning():
    warnings = []
    assert read(f"{CLEAN}Total,1300,12.5,3050,55.5%,\n".encode(), warn=warnings.append) == HANDS
    assert warnings == ["hands.csv: row 4 looks like a total, not a hand, so it was left out."]


def test_unknown_columns_are_named():
    warnings = []
    read(b"pot,bet,equity,flods,Casino\n10,5,0,1,x", warn=warnings.append)
    assert warnings == [
        'hands.csv: unknown columns went to the notes: "flods" (did you mean "folds"?), "Casino".'
    ]


def test_every_bad_row_is_reported_and_nothing_is_written(run):
    Path("bad.csv").write_text("pot,bet,equity\nten,5,1\n10,5,20%\n\n10,,20%\n10,5,120%\n10,5,35,5%\n")
    status, out, err = run("build", "--hands", "bad.csv")
    assert (status, out, Path("output").exists()) == (2, "", False)
    assert [line.split(":")[0].split(" is ")[0].strip() for line in err.splitlines()[1:]] == [
        *(
            "row 2, column A (pot)",
            "row 2, column C (equity)",
            "row 5, column bet",
            "row 6, column C (equity)",
            "row 7",
        )
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"pot;bet;equity\n1.200;500;20", "could mean 1.2 or 1200"),
        (b"pott,bet,equity\n1,1,0", 'Did you mean "pot"'),
        (b"pot,bet,raise to\n1,1,1", "both mean bet"),
        (b'pot,bet,equity\n"1,1,0\n', "unclosed quote"),
        (b"pot,bet,equity\n$10,5bb,0", "one unit"),
        (b"pot,bet,equity\n" + b"1,1,0\n" * 10_001, "10,001 hands"),
        (b"pot (bb),bet ($),equity\n2,7,0", "differ in unit"),
        (b'label,pot,bet,equity\n"A,1,1,0\nB,2,2,0\n"big" one,3,3,0', "runs over several rows"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, words):
    with pytest.raises(InputError, match=words):
        read(data)


def test_regenerating_keeps_the_hands_typed_in_a_workbook(run, workbook):
    shipped = len(examples.hands("holdem"))
    typed = {"label": "Mine", "pot": 1.125, "bet": 7, "equity": 1, "rake_on_fold": "no"}
    contents = read_file(workbook)[1]
    resave(
        workbook,
        **{
            f"hands_{name}": [*contents.read(*contents.names[f"hands_{name}"])[:shipped], value]
            for name, value in typed.items()
        },
    )
    refusal = run("build", "-o", workbook)
    assert f'update "{workbook}"' in refusal.err
    assert refusal.status == 2

    assert run("build", "-o", workbook, "--hands", workbook, "--force")[::2] == (0, "")
    assert named(workbook, "hands_label")[: shipped + 1] == [
        *(hand.label for hand in examples.hands("holdem")),
        "Mine",
    ]
    assert {name: named(workbook, f"hands_{name}")[shipped] for name in typed} == typed
    assert named(workbook, "hands_ev")[:shipped] == contents.read(*contents.names["hands_ev"])[:shipped]


def test_a_hand_typed_below_the_last_spare_row_is_kept(workbook):
    book = openpyxl.load_workbook(workbook)
    book["Hands"].append(["Overflow", *[None] * 8, 10, None, None, 5, None, 0.2])
    book.save(workbook)
    assert read(None, workbook)[-1].label == "Overflow"


def test_labels_stay_text(run):
    labels = [
        "=1+1",
        "+EV spot",
        "-3bb",
        "@home",
        "http://example.com",
        "<r>&</r>",
        "_x0041_",
        "007",
        "{=A1}",
        "#N/A",
    ]
    Path("h.csv").write_text(
        "label,pot,bet,equity\n" + "".join(f"{label},1,1,0\n" for label in [*labels, "a\x07b"])
    )
    assert run("build", "--hands", "h.csv", "--title", "=cmd|\x1b", "-o", "h.xlsx").status == 0
    assert [hand.label for hand in read(None, "h.xlsx")] == [*labels, "a b"]
    book = openpyxl.load_workbook("h.xlsx")
    assert {cell.data_type for cell in book["Hands"]["A"][4:15]} == {"s"}
    assert (book["Grid"]["A1"].value, book["Grid"]["A1"].data_type) == ("=cmd|", "s")


def test_a_second_rebuild_does_not_drop_hands_that_have_no_other_copy(run, workbook):
    resave(workbook, hands_label=["Mine"])
    assert run("build", "-o", workbook, "--hands", workbook, "--force").status == 0
    status, _, err = run("build", "-o", workbook, "--sizes", "1,2")
    assert "holds hands of your own" in err
    assert status == 2
    assert run("build", "-o", workbook, "--sizes", "1,2", "--hands", workbook).status == 0
    assert named(workbook, "hands_label")[0] == "Mine"


def test_an_unfinished_row_of_our_own_tab_is_kept_with_a_warning(workbook):
    resave(workbook, hands_label=[None] * len(examples.hands("holdem")) + ["To do"])
    warnings = []
    assert read(None, workbook, warnings.append)[-1] == Hand("To do", {"game": "holdem"})
    assert "row 16, column pot is missing" in warnings[0]


@pytest.mark.parametrize("text", ["rake %\n10,5,0,0.2", "folds\n10,5,0,0.2\n10,5,0,35"])
def test_a_small_share_among_percents_draws_a_warning(text):
    warnings = []
    read(f"pot,bet,equity,{text}".encode(), warn=warnings.append)
    assert "is read as 20%. For 0.2%, add the % sign." in warnings[0]


def test_a_river_hand_needs_only_its_equity():
    assert read(b"pot,my bet,equity,street\n10,5,0,River")[0].cells["street"] == "river"


def test_notes_fill_their_column_and_come_back(run):
    Path("h.csv").write_text(
        'Comment,pot,bet,equity\n"=A1\nagain",1,1,0\n-,2,2,0\n,3,3,0\nPlayed in March,,,'
    )
    assert run("build", "--hands", "h.csv", "-o", "h.xlsx")[::2] == (0, "")
    assert [hand.notes for hand in read(None, "h.xlsx")] == ["=A1\nagain", "-", None]
