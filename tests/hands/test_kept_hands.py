"""Hands with cards: from a list, kept from the Range tab, opened there, changed and renewed."""

import json
from pathlib import Path

import pytest

from foldequity.hands.hand import KEPT
from tests.support import SLOW_BUT_EMBEDDED, built, named, resave, typed_in

CLASS = """Spot,Hand,Board,Position,Stack (bb),Pot,Villain bet,Shove,Villain range,Calls with,Notes
Reshove,A5s,,SB,15,2,2.2,15,40%,"44+,A7s+,A9o+,KTs+,KQo",blocker
Check-jam,9h8h,Kh 7h 2c,BB,22,5.5,2,20,35%,top pair+,flush draw
Stop and go,55,Kd 8c 3s,BB,8,6,0,5.5,30%,middle pair+,
River bluff,Ah5c,Kh 9h 4c 2h Td,CO,30,20,0,16,25%,flush,nut blocker
"""
FIGURES = ("folds", "equity", "passive_equity", "ev")


def build(run, text, *flags):
    Path("list.csv").write_text(text)
    return run("build", "--hands", "list.csv", "-o", "list.xlsx", *flags)


def column(name, path="list.xlsx"):
    return named(path, f"hands_{name}")


def test_each_row_of_a_coachs_list_equals_calc(run):
    status, _, err = build(run, CLASS)
    assert status == 0
    for row in range(4):
        names = ("hero", "board", "range", "calls", "pot", "villain_in", "bet")
        flags = (f"--{name.replace('_', '-')}={column(name)[row]}" for name in names if column(name)[row])
        answer = json.loads(run("calc", "--json", *flags).out)
        assert [column(name)[row] for name in FIGURES] == pytest.approx([answer[name] for name in FIGURES])
    assert (column("hero")[2], column("villain_stack")[0]) == ("5s5h", None)
    assert column("notes")[0] == "blocker\nPosition: SB; Stack (bb): 15"
    assert '"55" has no suits, so it is 5s5h' in err
    assert '"Stack (bb)" (whose?' in err


def test_typed_figures_win_and_stay_through_an_update(run):
    build(run, "label,hero,board,range,calls,pot,bet,folds\nMine,9h8h,Kh7h2c,35%,top pair+,10,8,20%\n")
    equity = column("equity")[0]
    resave(Path("list.xlsx"), hands_board="Kh7h2h")
    assert run("update", "list.xlsx").status == 0
    assert column("folds")[0] == 0.2
    assert column("equity")[0] > 0.6 > equity


def test_a_column_called_hand_stays_a_label_beside_typed_equities(run):
    build(run, "Hand,pot,bet,equity\nAKs,10,8,30%\nQQ,10,8,40%\n")
    assert (column("label")[0], column("hero")[0], column("folds")[0]) == ("AKs", None, None)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ("AhKx,Qh7c2d,30%,set", "row 3, column A (hero)"),
        ("AhKh,Ah7c2d,30%,set", "row 3, column B (board)"),
        ("AKs,Qh7c2d,30%,set", '"AKs" needs its suits'),
        ("AhKh,Qh7c2d,AKz,set", "row 3, column C (range)"),
        ("AhKh,,30%,set", "needs a board"),
        (",Qh7c2d,30%,set", "row 3, column hero is blank"),
        ("AhKh,Qh7c2d,@list.csv,set", "cannot start with @"),
    ],
)
def test_bad_cards_name_their_row_and_nothing_is_written(run, cells, words):
    status, _, err = build(run, f"hero,board,range,calls,pot,bet\nAhKh,Qh7c2d,30%,set,10,8\n{cells},10,8\n")
    assert words in err
    assert status == 2
    assert not Path("list.xlsx").exists()
    assert err.count("row ") == 1


@pytest.mark.parametrize(
    "change", [{"hero": "9h7d"}, {"calls": "set"}, {"turn_calls": "flush"}, {"game": "short-deck"}]
)
def test_a_changed_row_gives_no_verdict_until_it_is_renewed(run, change):
    build(run, "label,hero,board,range,calls,pot,bet\nMine,9h8h,Kh7h6c,35%,top pair+,10,8\n")
    typed = {f"hands_{name}": value for name, value in change.items()}
    data = Path("list.xlsx").read_bytes()
    resized, changed = typed_in(data, [{"hands_bet": 9}, typed], wanted=["hands_status", "hands_ev"])
    assert resized["hands_status"][0] == "Bet, if the hand is checked down"
    assert "have changed" in changed["hands_status"][0]
    assert isinstance(changed["hands_ev"][0], str)
    resave(Path("list.xlsx"), **typed)
    assert run("update", "list.xlsx").status == 0
    assert column("status")[0].endswith("if the hand is checked down")


def test_verify_checks_kept_figures_against_the_engine(run):
    build(run, CLASS)
    stamps, equities = column("stamp"), column("equity")
    stamps[1], equities[1] = stamps[1].replace(f"e{round(equities[1] * 1e9)}", "e500000000"), 0.5
    resave(Path("list.xlsx"), hands_stamp=stamps, hands_equity=equities)
    status, out, _ = run("verify", "list.xlsx", "--scenarios", 0)
    assert "(hands_equity) is 50.000000%, but its cards and read give 37.5" in out
    assert status == 1


def test_a_row_says_what_counts_off_the_screen():
    typed = {"hands_villain_stack": 30, "hands_rake": 0.05, "hands_passive_equity": 0.1}
    [sheet] = typed_in(built(), [typed], wanted=["hands_status"])
    assert sheet["hands_status"][0] == "All in. Your passive equity of 10% counts. The rake is 5%"


STUDY = {"board_cards": "Ac7s6dKh", "flop_calls": [1] * 10 + [None, None, 0.5, 1, 0.25], "rake": 0.05}
STUDY |= {"range_typed_pot": 40, "range_typed_bet": "3/4 pot", "range_typed_villain_stack": 200}
SHOWN = ["range_folds", "range_equity", "range_ev", "range_ev_passive", "range_verdict"]


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
@pytest.mark.slow
def test_a_hand_that_is_kept_opened_and_updated_gives_the_same_figures(run, full_workbook, engine):
    data = full_workbook.read_bytes()
    [studied] = typed_in(data, [STUDY], engine, [*SHOWN, "kept_line"])
    line = zip(KEPT, studied.pop("kept_line"), strict=True)
    pasted = {f"hands_{name}": value for name, value in line} | {"hands_label": "Turn?"}
    rounds = [pasted, {"open_hand": "turn?"}, {"open_hand": None}]
    kept, opened, cleared = typed_in(data, rounds, engine, [*SHOWN, "hands_ev"])
    assert kept["hands_ev"][0] == pytest.approx(studied["range_ev"])
    assert {name: opened[name] for name in SHOWN} == pytest.approx(studied)
    assert cleared["range_verdict"] == kept["range_verdict"] != opened["range_verdict"]
    if engine == "embedded":
        resave(full_workbook, **pasted, open_hand="Turn?")
        assert run("update", full_workbook).status == 0
        assert {name: named(full_workbook, name) for name in SHOWN} == pytest.approx(studied)
        assert column("ev", full_workbook)[0] == pytest.approx(studied["range_ev"])
        assert len(column("ev", full_workbook)) == 100


def test_a_range_in_a_matrix_is_not_offered():
    [sheet] = typed_in(
        built("short-deck"), [{"range_weights": [1]}], wanted=["kept_line", "range_keep_words"]
    )
    assert "no matrix" in sheet["range_keep_words"]
    assert set(sheet["kept_line"]) == {""}


def test_the_handout_and_its_switch(run):
    build(
        run,
        CLASS.replace("Notes", "Notes,Bets with").replace("flush draw", "flush draw,nothing+"),
        "--title",
        "Tuesday",
    )
    rounds = [{"hands_guess": [None, 0.35]}, {"show_answers": "no"}]
    shown, hidden = typed_in(Path("list.xlsx").read_bytes(), rounds)
    assert shown["handout_title"] == "Tuesday: hands"
    assert shown["handout_spot"][1].startswith("Check-jam: You hold 9♥8♥. Board K♥ 7♥ 2♣. Pot 5.5.")
    assert shown["handout_read"][1].startswith(
        "Villain holds 35%. Calls: top pair+. Bets with: nothing+. Notes: flush draw"
    )
    assert (
        shown["handout_answer_words"][1]
        == "Needs 27.9% folds to profit. Guessed 35.0%. Off by 7.1 points. Raise, if the hand is checked down"
    )
    assert shown["hands_guess_off"][1] == pytest.approx(0.35 - shown["hands_folds_needed"][1])
    assert hidden["handout_answer_words"][:2] == ["Folds needed to profit: ______", "Guessed 35.0%. "]
    assert {hidden[f"hands_{name}"][1] for name in ("ev", "folds_needed", "guess_off")} == {""}
    assert hidden["hands_status"][1] == "Guess the folds needed to profit"


def test_update_carries_a_hand_that_cannot_be_worked_out(run):
    build(run, CLASS)
    resave(Path("list.xlsx"), hands_hero="AhXx", hands_stamp=column("stamp")[0].replace("A5s", "AhXx"))
    status, _, err = run("update", "list.xlsx")
    assert 'hand "Reshove", Your cards' in err
    assert status == 0
    assert column("hero")[0] == "AhXx"
    assert run("verify", "list.xlsx", "--scenarios", 0).status == 1
