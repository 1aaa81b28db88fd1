"""Columns of cards and chips, and the lists that were read before there were any."""

from fractions import Fraction as F
from pathlib import Path
from random import Random

import pytest

from foldequity import InputError, range_odds
from foldequity.equity.cards import Rules, all_combos, cards_name
from foldequity.hands.hand_list import read_hand_list
from tests.support import named, typed_in

READ = '32,24,"22-99,AQ,KT,QT","KT,77,22"'


def read(text):
    Path("hands.csv").write_text(text, encoding="utf-8")
    notes = []
    return read_hand_list(Path("hands.csv"), Rules(), notes.append), " ".join(notes)


def with_cards(headings, cells):
    [hand], notes = read(f"Hand,Pot,Bet,Range,Calls,{headings}\n8h8c,{READ},{cells}")
    return hand, notes


@pytest.mark.parametrize(
    ("headings", "cells", "board"),
    [
        ("Flop,Turn,River", "Ks7h2d,Jc,7c", "Ks 7h 2d Jc 7c"),
        ("Flop,Turn,River", "Ks7h2d,,", "Ks 7h 2d"),
        ("Flop", "K♠ 7♥ 2♦", "Ks 7h 2d"),
        ("Board,Turn", "Ks7h2d,Jc", "Ks 7h 2d Jc"),
        ("Flop,Turn", "Ks7h2d,Ks7h2dJc", "Ks 7h 2d Jc"),
        ("Board,Flop,River", "Ks7h2dJc7c,Ks7h2d,7c", "Ks 7h 2d Jc 7c"),
        ("Board,Flop", "Ks 7h 2d Jc,check-call", "Ks 7h 2d Jc"),
        ("Board,Street", "Ks7h2dJc7c,flop", "Ks 7h 2d"),
        ("Flop,Turn,River,Street", "Ks7h2d,Jc,7c,Turn", "Ks 7h 2d Jc"),
        ("Board,Street", "Ks7h2d,preflop", None),
    ],
)
def test_the_board(headings, cells, board):
    hand, _ = with_cards(headings, cells)
    assert hand.cells.get("board") == board
    odds = range_odds("8h8c", board or "", range="22-99,AQ,KT,QT", calls="KT,77,22")
    assert hand.cells["equity"] == odds.equity


@pytest.mark.parametrize(
    ("headings", "cells", "words"),
    [
        ("Flop,Turn,River", "Ks7h2d,,7c", "cannot be this board's river"),
        ("Board,Turn", "Ks7h2dJc,Qc", "cannot be this board's turn"),
        ("Flop", "K72r", "is not a card"),
        ("Board,Street", "Ks7h2d,river", "says river, but the board has 3 cards"),
        ("Street", "flop", "says flop, but the board has 0 cards"),
    ],
)
def test_a_board_that_cannot_be(headings, cells, words):
    with pytest.raises(InputError, match=words):
        with_cards(headings, cells)


@pytest.mark.parametrize(
    ("heading", "cell", "is_answered"),
    [
        ("Tisch", "Ks7h2d", False),
        ("Fourth street", "Jc", False),
        ("Effective stack", "10", False),
        ("Ante", "1", False),
        ("Opponent raise", "6", False),
        ("Stack", "24", True),
        ("Showdown (note)", "AcKc", True),
        ("Result", "-24", True),
        ("Bet type", "probe", True),
    ],
)
def test_no_answer_is_given_without_cards_or_chips_that_it_may_need(heading, cell, is_answered):
    hand, notes = with_cards(heading, cell)
    assert ("equity" in hand.cells) == is_answered
    assert ("its rows get none" in notes) != is_answered
    assert cell in hand.notes


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Flop,Turn,Position,Stamp,Guess", "Kh7h2c,Qs,BTN,2024-01-02,about half"),
        ("Cards,Board,Range", '9h8h,Kh 7h 2c,"22+,AT+"'),
        ("Cards,Board,Range,Calls", '9h8h,Kh 7h 2c,"22+,AT+",40%'),
        ("Cards,Flop,Range,Calls", "suited,dry,wide,sticky"),
        ("Guess,Guess,My blind,Stack", "?,1,2,10"),
        ("Cards,Stamp", "#REF!,f1"),
    ],
)
def test_a_list_with_its_own_equity_gives_what_it_gave_before_lists_had_cards(headings, cells):
    [hand], _ = read(f"label,pot,bet,equity,{headings}\nx,24,20,35%,{cells}\n,,,,{cells}")
    figures = {name: own for name, own in hand.cells.items() if not isinstance(own, str)}
    assert figures == {"pot": 24, "bet": 20, "equity": F(7, 20)}
    assert "stamp" not in hand.cells


def test_a_label_that_is_cards_stays_the_label():
    [hand], _ = read("Hand,Board,pot,bet,equity,folds\nAhKh,Kh 7h 2c,24,90,35%,50%")
    assert (hand.label, hand.cells["hero"], hand.cells["equity"]) == ("AhKh", "AhKh", F(7, 20))


def test_a_files_own_decimal_comma_holds_in_its_ranges():
    [hand], notes = read("Hand;Pot;Shove;Range;Calls\nA9s;2,5;15,5;22,5%;QQ+,AKs:0,5,99,88")
    assert (hand.cells["range"], hand.cells["calls"], notes) == ("22.5%", "QQ+,AKs:0.5,99,88", "")


def test_calls_of_an_all_in_need_no_bet_and_may_give_the_blind():
    hands, _ = read(
        "Hand,Board,Pot,My blind,Villain bet,Villain stack\nAKs,,0.5,1,12,0\nAhKh,Qh7c2d,9,1,12,0"
    )
    assert [hand.cells.get("hero_in") for hand in hands] == [1, None]
    assert hands[0].cells["equity"] == pytest.approx(0.670446, abs=1e-6)
    assert hands[1].notes == "My blind: 1"


def test_a_list_takes_a_weight_for_every_combo(run):
    random = Random(1)
    held, calls = (
        ",".join(f"{cards_name(combo)}: {random.random():.9f}" for combo in all_combos(Rules())) for _ in "ab"
    )
    whole = ",".join(f"{cards_name(combo)}: 0.25" for combo in all_combos(Rules()) if combo[0] > 47)
    rows = (f'9h8h,Kh7h2c,10,8,"{held}","{calls}"', f'9h8h,Kh7h2c,10,8,"{whole}, KK, QQ, JJ",top pair+')
    Path("a.csv").write_text("\n".join(("hero,board,pot,bet,range,calls", *rows)))
    assert run("build", "--hands", "a.csv", "--tabs", "hands", "-o", "a.xlsx").status == 0
    odds = range_odds("9h8h", "Kh7h2c", range=held, calls=calls)
    assert named("a.xlsx", "hands_folds")[0] == pytest.approx(odds.folds, abs=1e-5)
    assert named("a.xlsx", "hands_range")[1] == "AA:0.25, KK-JJ, A2+:0.25"
    [sheet] = typed_in(Path("a.xlsx").read_bytes(), [{}], wanted=["hands_ev", "hands_stamp"])
    assert isinstance(sheet["hands_ev"][0], float)
    assert len(sheet["hands_stamp"][0]) < 32_767


def test_cards_in_any_letters_do_not_stop_a_build(run):
    rows = "hero,board,pot,bet,equity,calls\nＫｓＱｓ,Js Td 4c,6,4,,top pair+\nroi-dame pareillés,,6,4,30%,\n"
    Path("wide.csv").write_text(rows, "utf-8")
    assert run("build", "--hands", "wide.csv", "-o", "a.xlsx").status == 0
    assert named("a.xlsx", "hands_hero")[0] == "KsQs"
