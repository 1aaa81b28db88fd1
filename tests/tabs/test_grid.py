"""The Grid's named draws, and its answer for one size and equity."""

from pathlib import Path

import pytest

from tests.support import FORMAT_2, built, document, named, typed_in

SHOWN = [f"grid_{name}" for name in ("draw_names", "equities", "answer", "nearest_size", "nearest_equity")]


def beside(sheet):
    return {
        equity: name
        for equity, name in zip(sheet["grid_equities"], sheet["grid_draw_names"], strict=True)
        if name
    }


def test_draws_stand_beside_their_equities(engine):
    rounds = [{}, {"grid_street": "turn"}, {"game": "short-deck"}, {"grid_street": None}]
    flop, turn, short_deck, none = map(beside, typed_in(built(), rounds, engine, SHOWN))
    assert flop == {
        0.15: "Gutshot 16%",
        0.3: "Open-ended 31%",
        0.35: "Flush draw 35%",
        0.45: "Flush + gutshot 45%",
        0.5: "Flush + open-ended 54%",
    }
    assert (turn[0.2], short_deck[0.15], none) == ("Flush draw 20%", "Gutshot 13%; Flush draw 17%", {})


def test_one_size_and_equity_get_an_exact_answer(engine):
    rounds = [
        {"grid_size": 0.8, "grid_equity": 0.13},
        {"grid_read": 0.2},
        {"grid_equity": 0.4},
        {"grid_facing": 1},
        {"grid_facing": 0.25, "grid_against": "passive"},
        {"grid_facing": 0, "grid_against": "best"},
    ]
    sheets = typed_in(built(), rounds, engine, SHOWN)
    assert [sheet["grid_answer"] for sheet in sheets] == [
        "It needs 31.6% folds to beat folding. Your read is enough.",  # 0.462 ÷ 1.462
        "It needs 31.6% folds to beat folding. Your read is not enough.",
        "It needs no folds to beat folding. Your read is enough.",
        "That size is no raise.",
        "It needs 10.9% folds to beat a call at that equity. Your read is enough.",  # 0.11 ÷ 1.01
        "It needs 21.1% folds to beat folding, and a check at that equity. Your read is not enough.",
    ]
    assert (sheets[0]["grid_nearest_size"], sheets[0]["grid_nearest_equity"]) == pytest.approx((0.75, 0.15))


def test_cells_that_work_are_dark_in_greyscale_and_all_others_light():
    [tab] = (tab for tab in document().tabs if tab.title == "Grid")
    rules = [rule for rule in tab.rules if rule.area == tab.names["grid_folds"]]
    for rule in rules:
        grey = sum(
            share * part for share, part in zip((0.3, 0.59, 0.11), bytes.fromhex(rule.fill), strict=True)
        )
        assert grey < 110 if ">MAX(" in rule.formula else grey > 170
    assert sum(">MAX(" in rule.formula for rule in rules) == 2


def test_an_updated_grid_names_the_draws_of_its_game(run):
    assert run("update", FORMAT_2 / "basic.xlsx", "--game", "short-deck", "-o", "a.xlsx").status == 0
    assert (named(Path("a.xlsx"), "grid_game_shown"), named(Path("a.xlsx"), "grid_street")) == (
        "Short Deck",
        "flop",
    )
