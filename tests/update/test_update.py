import re
import shutil
from pathlib import Path
from random import Random

import openpyxl
import pytest
from openpyxl.comments import Comment

from foldequity.core.hand_fields import CARDS, READ
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import is_number
from foldequity.formats import TODAY
from foldequity.formats.book import Book
from foldequity.formats.upgrade import upgrade
from foldequity.hands.hand import STAMP
from foldequity.tabs.calculator.tab import MORE_RESULTS, RESULTS
from foldequity.verify.compare import disagreements
from foldequity.verify.drive import scenarios_of
from foldequity.verify.expect import parts_of
from foldequity.verify.expect.part import ERROR
from tests.edits import editing, insert_column, insert_row, swap_cells
from tests.support import (
    FORMAT_1,
    FORMAT_2,
    FORMAT_4,
    RELEASED_WORKBOOKS,
    built,
    contents_of,
    named,
    resave,
    typed_in,
)

STABLE_RESULTS = [
    *(name for name in (*RESULTS, *MORE_RESULTS) if name not in ("status", "verdict")),
    *("map_ev", "grid_folds", "grid2_folds", "draws_equities", "draws_break_even", "draws_beat_free_card"),
    *("range_folds", "range_equity", "range_ev", "range_ev_passive", "range_ev_worst", "size_evs"),
    *("strength_ev_changes", "next_card_equities", "shove_ev", "barrel_ev"),
    *("hands_ev", "hands_folds_needed", "hands_folds_needed_vs_passive"),
    *("reference_to_call", "reference_bluff", "reference_mdf", "multiway_each", "limit_max", "bounty_chips"),
]
OF_THE_BEST_SIZE = (
    "range_folds",
    "range_equity",
    "range_ev",
    "range_ev_worst",
    "strength_ev_changes",
    "next_card_equities",
)


def book_of(path):
    return Book(contents_of(Path(path).read_bytes()), str(path))


def in_sight(path):
    return [sheet.title for sheet in openpyxl.load_workbook(path) if sheet.sheet_state == "visible"]


def inputs_of(book):
    inputs = book.read(book.names.inputs, book.contents.read)
    for name in [name for name in inputs if name.endswith("_overrides")]:
        pairs = zip(book.stored("combo_names"), inputs[name], strict=True)
        inputs[name] = sorted(pair for pair in pairs if pair[1] is not None)
    return inputs


def assert_carried(old, new):
    old_book, book = book_of(old), book_of(new)
    before, after = inputs_of(old_book), inputs_of(book)
    is_earlier = old_book.format is not TODAY
    columns = [cells for name, cells in before.items() if name.startswith("hands_") and name != "hands_game"]
    used = [row for row, cells in enumerate(zip(*columns, strict=True)) if set(cells) != {None}]
    # Figures that rest on typical or on a position are new, and a kept hand's are renewed.
    stamps = before.get("hands_stamp", ()) if is_earlier else ()
    renewed = {row for row, stamp in enumerate(stamps) if re.search(r"typical|\|(yes|no)\|", stamp or "")}
    is_estimated = is_earlier and (
        before.get("in_position", [None])[0] or before.get("call_text") == ["typical"]
    )

    def of_hands(old_rows, new_rows):
        pairs = [
            (old_rows[row], cell) for row, cell in zip(used, new_rows, strict=False) if row not in renewed
        ]
        return [cell for cell, _ in pairs], [cell for _, cell in pairs]

    for name, values in before.items():
        if name.startswith(("shove_", "player")) and is_earlier:
            continue  # its rows were others; the EVs below must hold
        if re.fullmatch(r"(draws|grid\d*)_game", name):
            continue  # they take the Calculator's
        carried = after[name]
        if name.startswith("hands_"):  # whose blank rows are closed up
            values, carried = of_hands(values, carried)
        if name.startswith("range_typed_") and values == [None] and is_earlier:
            continue  # an amount that it borrowed may be written in; the results below must hold
        if name.startswith("pool_") and is_earlier:
            continue  # its rows were others: test_typical.py follows its figures
        if name == "hands_bet" and is_earlier:  # a tiny bet that we wrote is put in words
            carried = [1 if bet == "1/12 pot" else bet for bet in carried]
        assert carried == [ERROR.code if value == ERROR else value for value in values], name
    # Format 1 wants a street beside 0 outs, though the street cannot change their result.
    rows = zip(before.get("hands_outs", ()), before.get("hands_street", ()), strict=True)
    streets = [
        "turn" if outs == 0 and street in (None, "preflop", "river") else street for outs, street in rows
    ]
    mended = {"hands_street": streets} if streets and is_earlier else {}
    wanted = [
        name for name in (*STABLE_RESULTS, "range_notes", "other_evs") if name in old_book.contents.names
    ]
    [results] = typed_in(Path(old).read_bytes(), [mended], wanted=wanted)

    if any(isinstance(ev, float) for ev in results.get("other_evs", ())):  # its names were the first size's
        results["size_evs"] = [results["range_ev"], *results["other_evs"]]
        results = {name: found for name, found in results.items() if name not in OF_THE_BEST_SIZE}

    def is_averaged(name):
        if name == "range_ev_worst":
            return before.get("board_cards") == [None]
        return "averaged over suits" in (results.get("range_notes") or "")

    for name in filter(results.__contains__, STABLE_RESULTS):
        if is_estimated and name.startswith(("range_", "size_", "strength_", "next_")):
            continue
        if name.startswith(("range_", "size_")) and is_averaged(name):
            continue  # it is exact now that the workbook is built with that hand
        expected = results[name] if isinstance(results[name], list) else [results[name]]
        found = book.stored(name)
        expected, found = of_hands(expected, found) if name.startswith("hands_") else (expected, found)
        assert not disagreements(expected, found[: len(expected)]), name
    assert book.format is TODAY


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_random_inputs_and_their_results_survive(run, seed):
    old = Path("old.xlsx")
    old.write_bytes(built("short-deck"))
    book = book_of(old)
    typed = Random(seed).choice(list(scenarios_of(parts_of(book), 40, seed)))
    # Hands with cards are renewed, and not only carried: test_kept_hands.py has those.
    for name in filter(lambda name: name.startswith("hands_"), typed):
        is_read = name.removeprefix("hands_") in (*CARDS, *READ, STAMP)
        typed[name] = [None if is_read or value == "" else value for value in typed[name]]
    typed["open_hand"] = [None]
    resave(
        old, **{name: [ERROR.code if v == ERROR else v for v in typed[name]] for name in book.names.inputs}
    )
    status, out, err = run("update", old, "-o", "new.xlsx")
    assert status == 0, out
    assert all("typical gives no" in note.lower() for note in err.splitlines()), err
    assert "Not carried" not in out
    assert_carried(old, "new.xlsx")


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_4], ids=["1", "4"])
@pytest.mark.slow
def test_random_figures_in_a_released_workbook_survive(run, folder):
    old, random = Path(shutil.copy(folder / "short-deck.xlsx", "old.xlsx")), Random(0)
    book = book_of(old)
    figures = (name for name in book.names.inputs if not re.search("outs|unseen", name))
    typed = {
        name: [cell * random.uniform(0.9, 1) if is_number(cell) else cell for cell in book.stored(name)]
        for name in figures
    }
    resave(
        old, **{name: [round(c, 6) if is_number(c) else c for c in cells] for name, cells in typed.items()}
    )
    status, out, _ = run("update", old, "-o", "new.xlsx")
    assert (status, "Not carried" in out) == (0, False)
    assert_carried(old, "new.xlsx")


@pytest.mark.parametrize("old", RELEASED_WORKBOOKS)
def test_a_released_workbook_updates_whole(run, old):
    shutil.copy(old, "study.xlsx")
    status, out, err = run("update", "study.xlsx")
    assert (status, err, out.splitlines()[2:]) == (0, "", ["The old file is kept as study.old.xlsx"])
    assert Path("study.old.xlsx").read_bytes() == old.read_bytes()
    assert_carried(old, "study.xlsx")
    before, after = (book_of(path).contents.values for path in (old, "study.xlsx"))
    for tab in list(before)[:2]:
        assert after[tab][0, 0] in (before[tab][0, 0], before[tab][0, 0].removesuffix(": Hold'em"))


def test_the_calculators_inputs_and_results_keep_their_addresses(workbook):
    old, new = book_of(FORMAT_1 / "workbook.xlsx"), book_of(workbook)
    for name in (*INPUTS, *RESULTS, "verdict", "status"):
        assert new.address(name) == old.address(name), name
    old = book_of(FORMAT_2 / "basic.xlsx")
    for name in (*INPUTS, *RESULTS, *MORE_RESULTS, "verdict", "status", "notes", "map_sizes", "map_ev_shown"):
        assert new.address(name) == old.address(name), name


@pytest.mark.slow
def test_flags_apply_on_top(run, workbook):
    resave(workbook, pot=31, equity=0.2, grid_read=0.66, grid_equities=[0.123], limit_pot=7)
    flags = ["--bet", 20, "--outs", 4, "--sizes", "1,2", "--title", "Mine", "--game", "short-deck", "--shove"]
    assert run("update", workbook, *flags)[::2] == (0, "")
    names = (
        "pot",
        "bet",
        "equity",
        "outs",
        "game",
        "draws_game_shown",
        "grid_read",
        "grid_sizes",
        "limit_pot",
    )
    found = [named(workbook, name) for name in names]
    assert found == [31, 20, None, 4, "short-deck", "Short Deck", 0.66, [1, 2], 7]
    assert (named(workbook, "grid_equities")[0], len(named(workbook, "shove_ev"))) == (0.123, 81)
    assert run("update", workbook, "--no-shove").out.count("the Shove tab, which you left out") == 1
    assert openpyxl.load_workbook(workbook)["Grid"]["A1"].value == "Mine"


@pytest.mark.slow
def test_a_range_flag_replaces_that_range_alone(run):
    shutil.copy(FORMAT_1 / "short-deck.xlsx", "a.xlsx")
    assert run("update", "a.xlsx", "--calls", "AA", "--board", "Kd7s6d").status == 0
    assert named("a.xlsx", "range_weights") == named(FORMAT_1 / "short-deck.xlsx", "range_weights")
    assert named("a.xlsx", "range_call_combos") == 6 * 0.5


def test_a_bad_input_is_carried_as_typed_but_a_bad_flag_is_refused(run, workbook):
    assert run("update", workbook, "--villain-in", 60).status == 2
    resave(workbook, pot="lots", rake=True, grid_sizes=["half"], hands_bet=[-5], draws_street="river")
    assert run("update", workbook, "--folds", "30%")[::2] == (0, "")
    assert [named(workbook, name) for name in ("pot", "rake", "folds")] == ["lots", "TRUE", 0.3]
    assert (named(workbook, "grid_sizes")[0], named(workbook, "hands_bet")[0]) == ("half", -5)
    assert named(workbook, "status").startswith("Pot must")


def test_what_cannot_be_carried_is_listed(run, workbook):
    resave(workbook, equity="=1/4", mdf=0.9)
    with editing(workbook) as book:
        book.copy_worksheet(book["Hands"]).title = "Hands April"
        book["Grid"]["V3"], book["Draws"]["V2"] = "Ask about this", "=1+1"
        book["Calculator"]["B6"].comment = Comment("Big", "Me")
    status, out, _ = run("update", workbook, "-o", "new.xlsx")
    assert (status, named("new.xlsx", "equity")) == (0, 0.25)
    assert out.splitlines()[2:] == [
        f"Not carried, but still in {workbook}:",
        "  the formula in Calculator!B11 (its result is carried)",
        '  your tab "Hands April"',
        '  what you wrote in Grid!V3: "Ask about this"',
        "  what you wrote in Draws!V2: a formula",
        "  what you typed over the formula in Calculator!F18: 0.9",
        "  comments on cells",
        f"{workbook} is unchanged.",
    ]


@pytest.mark.slow
def test_hands_in_inserted_rows_and_notes_in_an_inserted_column(run):
    shutil.copy(FORMAT_1 / "workbook.xlsx", old := Path("a.xlsx"))
    insert_row(old, "Hands", 5, ["First", 10, None, None, 5, 0.2])
    insert_column(old, "Hands", 2, {4: "Notes", 6: "Too thin"})
    insert_column(old, "Hands", 2, {4: "Casino", 6: "Home"})
    out = run("update", old).out
    assert named(old, "hands_label")[:3] == ["First", "Jam", "Draw"]
    assert named(old, "hands_notes")[:3] == [None, "Too thin", None]
    assert out.splitlines()[3:5] == [
        '  what you wrote in Hands!B4: "Casino"',
        '  what you wrote in Hands!B6: "Home"',
    ]


def test_a_deleted_tab_stays_out_and_a_renamed_grid_keeps_its_name(run, workbook):
    with editing(workbook) as book:
        del book["Draws"]
        book["Grid"].title = "Jams"
        for name in book.defined_names.values():
            name.attr_text = name.attr_text.replace("'Grid'!", "Jams!").replace("Grid!", "Jams!")
    assert run("update", workbook).status == 0
    assert in_sight(workbook) == [
        "Calculator",
        "Jams",
        "Folds",
        "Barrels",
        "Hands",
        "Handout",
        "Reference",
        "About",
    ]


def test_dragged_inputs_draw_a_note(run, workbook):
    swap_cells(workbook, "Calculator", (6, 2), (9, 2))
    status, _, err = run("update", workbook)
    assert (status, err.count("no longer stands beside its label"), named(workbook, "pot")) == (0, 2, 100)


def test_a_file_saved_during_the_update_is_left_alone(run, workbook, monkeypatch):
    from foldequity.cli import build

    write = build.write_xlsx
    monkeypatch.setattr(build, "write_xlsx", lambda *args: resave(workbook, pot=7) or write(*args))
    status, _, err = run("update", workbook)
    assert (status, named(workbook, "pot")) == (2, 7)
    assert "Run this again" in err


@pytest.mark.parametrize(
    ("flags", "tabs"),
    [
        (["--tabs", "grid"], ["Calculator", "Grid", "About"]),
        (["--tabs", "Calculator"], ["Calculator", "About"]),
        (["--tabs", "hands, draws"], ["Calculator", "Draws", "Hands", "Handout", "About"]),
    ],
)
def test_a_handout(run, flags, tabs):
    assert run("build", FORMAT_1 / "holdem.toml", *flags, "-o", "a.xlsx")[::2] == (0, "")
    assert run("update", "a.xlsx").status == run("verify", "a.xlsx", "--scenarios", 9).status == 0
    assert in_sight("a.xlsx") == tabs


@pytest.mark.slow
def test_all_tabs_from_a_recipe_key(run):
    Path("a.toml").write_text('tabs = ["all"]\ngame = "short-deck"')
    assert run("build", "a.toml")[::2] == (0, "")
    assert {"Range", "Shove", "Grid"} <= set(openpyxl.load_workbook("output/a.xlsx").sheetnames)
    status, _, err = run("build", "--tabs", "gird")
    assert status == 2
    assert '--tabs: "gird" is not a tab. Did you mean "grid"?' in err
    assert "which --tabs leaves out" in run("build", "--tabs", "draws", "--sizes", "1,2").err


@pytest.mark.slow
def test_format_4s_modes_become_plain_cells():
    book = book_of(FORMAT_4 / "holdem.xlsx")
    stored = book.read(book.names.inputs, book.contents.read)
    stored["bets_with"][3], stored["hands_calls"][1] = "Typical", "QQ, AK, top pair+, middle pair:50%"
    cells = upgrade(book, stored)
    assert [cells[f"range_typed_{name}"] for name in ("pot", "bet")] == [[9.1], ["75% pot"]]
    assert (cells["bets_with_text"], set(cells["bets_with"])) == (["typical"], {None})
    assert cells["hands_calls"][:2] == ["typical", "top pair+, middle pair:50%, QQ, AK"]
