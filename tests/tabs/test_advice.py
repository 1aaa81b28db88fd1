"""Verdicts with villain's bet, typical reads and betting to come: in the sheet, in `calc`, and in lists.

The figures were computed apart from this program. test_lines.py has those of typical reads.
"""

import json
from pathlib import Path

import pytest

from foldequity import InputError, range_odds
from foldequity.equity.cards import Rules
from foldequity.equity.notation import Named, read_entries
from foldequity.equity.strength import strength_rows
from foldequity.hands.hand import KEPT
from foldequity.study.trust import Swing, soonest_reversal
from tests.support import SLOW_BUT_EMBEDDED, built, for_engine, named, recipe, typed_in

BB = (
    "22-99, A2s-A9s, K2s-KTs, Q2s-QTs, J4s-J9s, T6s-T8s, 96s+, 85s+, 74s+, 64s+, 53s+, 43s, A4o-AJo, "
    "K9o-KQo, Q9o+, J9o+, T9o, 98o"
)
BTN = "22+, A2s+, K2s+, Q4s+, J6s+, T6s+, 96s+, 86s+, 75s+, 65s, 54s, A4o+, K9o+, Q9o+, J9o+, T9o"
ROWS = strength_rows("holdem")

SET = {"hero": "7h7d", "board": "Kd7c2s", "range": BB, "pot": 5.5, "villain_stack": 97.5, "bet": 1.8}
SET |= {"calls": "weak pair+, ace high:0.6"}
QUEEN_HIGH = {"hero": "Qd4d", "board": "Kh7h5c", "range": BTN, "pot": 5.5, "villain_in": 1.8}
QUEEN_HIGH |= {"villain_stack": 95.7}
RAISING = QUEEN_HIGH | {"bet": 7, "calls": "typical", "in_position": "no"}
TOP_PAIR = {"hero": "AhJh", "board": "Jc8d3h2s", "range": BB, "pot": 9, "hero_in": 6.5, "villain_in": 22}
TOP_PAIR |= {"villain_stack": 73.75, "bet": "all in", "calls": "two pair+, top pair:0.5, open-ender"}
TOP_PAIR |= {"flop_calls": "weak pair+, flush draw, open-ender, gutshot"}
CHECK_RAISED = TOP_PAIR | {"bets_with": "two pair+, open-ender:0.3"}
DRAW = {"hero": "9h8h", "board": "Kh4h2c", "range": BB, "calls": "typical", "in_position": "yes"}
DRAW |= {"pot": 5.5, "villain_stack": 97.5, "bet": 4.1}
TURN = DRAW | {
    "board": "Kh4h2cQs",
    "flop_calls": "called 1/3 pot",
    "pot": 9.1,
    "villain_stack": 95.7,
    "bet": 6.8,
}
RIVER = TURN | {
    "board": "Kh4h2cQs3d",
    "turn_calls": "called 75% pot",
    "pot": 22.7,
    "villain_stack": 88.9,
    "bet": 17,
}

# Each hand with the EV of checking or calling; its bet's folds, equity and EV; and how its verdict starts.
HANDS = [
    (SET, 5.336173, (0.546633, 0.975842, 6.216393), "Bet 1.8, if the hand is checked down: +6.22. "),
    (
        SET | {"bet": "all in", "calls": "two pair+"},
        5.336173,
        (0.985037, 0.919529, 6.717439),
        "All in for 97.5 makes +6.72. A check makes more only if it keeps over 126% of its equity. ",
    ),
    (QUEEN_HIGH, 0.360885, None, "What does villain bet with? "),
    (TOP_PAIR, 29.166378, (0.777174, 0.651885, 38.380805), "What does villain bet with? "),
    (CHECK_RAISED, -3.755682, (0, 0.221591, -44.821023), "Fold. All in for 95.75 loses 44.82. A call beats"),
]


def near(value):
    return pytest.approx(value, abs=1e-5)


def column(text):
    shares = Named.by(read_entries(text or "", Rules())).shares
    return [shares.get(name) for name in ROWS]


def cells(hand, others=(None, None), other_calls=(None, None)):
    texts = {"hero_cards": "hero", "board_cards": "board", "range_text": "range", "call_text": "calls"}
    texts |= {"flop_action": "flop_calls", "turn_action": "turn_calls", "range_hero_stack": "hero_stack"}
    texts |= {
        f"range_typed_{name}": name for name in ("pot", "villain_in", "hero_in", "bet", "villain_stack")
    }
    return {
        cell: hand.get(key)
        for cell, key in (texts | {name: name for name in ("in_position", "raiser")}).items()
    } | {
        "bets_with_text": None,
        "bets_with": column(hand.get("bets_with")),
        "strength_calls": column(None),
        "other_bets": list(others),
        "other_calls": [share for row in zip(*map(column, other_calls), strict=True) for share in row],
    }


def flags(hand):
    return [f"--{key.replace('_', '-')}={value}" for key, value in hand.items() if value is not None]


def calc(run, hand):
    status, out, err = run("calc", "--json", *flags(hand))
    assert status == 0, err
    return json.loads(out)


def sheet(*rounds, wanted=("range_verdict", "range_notes")):
    return typed_in(built("holdem"), rounds, wanted=wanted)


@pytest.mark.filterwarnings("ignore:Villain has a wager")
@pytest.mark.parametrize(("hand", "passive", "bet", "verdict"), HANDS)
def test_each_hand_from_calc_and_python(run, hand, passive, bet, verdict):
    answer = calc(run, hand)
    assert answer["ev_passive"] == near(passive)
    assert answer["verdict"].startswith(verdict)
    assert (answer["advice"] == []) == verdict.startswith("What")
    if bet:
        assert (answer["folds"], answer["equity"], answer["ev"]) == near(bet)
        odds = range_odds(**hand)
        assert (odds.folds, odds.equity) == near(bet[:2])


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_each_hand_in_the_sheet(engine):
    wanted = ["range_ev_passive", "range_folds", "range_equity", "range_ev", "range_verdict"]
    found = typed_in(
        for_engine(engine, "holdem", "range"), [cells(hand) for hand, *_ in HANDS], engine, wanted
    )
    for (_, passive, bet, verdict), own in zip(HANDS, found, strict=True):
        assert own["range_ev_passive"] == near(passive)
        assert own["range_verdict"].startswith(verdict)
        if bet:
            assert (own["range_folds"], own["range_equity"], own["range_ev"]) == near(bet)


def test_each_hand_in_a_list(run):
    keys = list(dict.fromkeys(key for hand, *_ in HANDS for key in hand))
    rows = [keys, *([str(hand.get(key, "")) for key in keys] for hand, *_ in HANDS)]
    Path("list.tsv").write_text("\n".join(map("\t".join, rows)))
    status, _, err = run("build", "--hands", "list.tsv", "-o", "list.xlsx")
    assert status == 0, err
    evs, said = (named("list.xlsx", name)[: len(HANDS)] for name in ("hands_ev", "hands_status"))
    assert evs == near([bet[2] if bet else passive for _, passive, bet, _ in HANDS])
    down = ", if the hand is checked down"
    starts = [f"Bet{down}", "All in makes +6.72", "Villain has bet", "Villain has bet", "All in loses 44.82"]
    assert [words[: len(start)] for words, start in zip(said, starts, strict=True)] == starts
    assert run("verify", "list.xlsx", "--scenarios", 0).status == 0


def test_a_recipe_fills_the_new_cells():
    typed = recipe(**RIVER, hero_stack=60, bets_with="typical").cells
    assert [typed[name] for name in ("flop_action", "turn_action", "call_text", "in_position")] == [
        ["called 1/3 pot"],
        ["called 75% pot"],
        ["typical"],
        ["yes"],
    ]
    assert (typed["range_hero_stack"], typed["villain_stack"], typed["bets_with_text"][0]) == (
        [60],
        [60],
        "typical",
    )
    assert float(typed["range_typed_villain_stack"][0]) == 88.9
    assert recipe(**QUEEN_HIGH | {"range": "BTN open"}).cells["range_text"] == ["BTN open"]


def test_a_huge_jam_is_not_ranked_at_a_showdown():
    jam = {"others": ["all in", None], "other_calls": ["two pair+", None]}
    by_column = {"call_text": None, "strength_calls": column(SET["calls"])}
    blank, seated = sheet(*(cells(hand, **jam) | by_column for hand in (SET, SET | {"in_position": "yes"})))
    assert (
        blank["range_verdict"]
        == "Bet 1.8, if the hand is checked down: +6.22. That is 0.88 more than checking."
    )
    assert "is not ranked" in blank["range_notes"]
    assert seated["range_verdict"].startswith("Bet 1.8, and call if he raises: +10.41. Close: check (+10.27)")


def test_typical_declines_a_bet_that_nobody_measured(run):
    alone, beside = sheet(cells(DRAW | {"bet": "all in"}), cells(DRAW, ["all in", None]))
    assert alone["range_verdict"].startswith("No verdict. Typical calls are measured only up to 3 pots")
    assert beside["range_verdict"].startswith("Bet 4.1, and call if he raises: +4.")
    assert "One size has no figures" in beside["range_notes"]
    status, _, err = run("calc", *flags(DRAW | {"bet": "all in"}))
    assert status == 2
    assert "only for bets of up to 3 pots" in err


def test_typical_does_not_say_what_a_huge_jam_is(run):
    """Against the hands that make an ordinary bet, top pair would call 17 pots."""
    hand = QUEEN_HIGH | {"hero": "KdTd", "calls": "typical", "villain_in": 97.5, "villain_stack": 0}
    huge, short = sheet(cells(hand), cells(hand | {"hero_stack": 16}))
    assert "Typical does not reach a bet of over 3 pots" in huge["range_verdict"]
    assert short["range_verdict"].startswith("Call: +")
    assert [calc(run, hand | {"hero_stack": stack})["advice"] for stack in (None, 16)] == [[], ["call"]]


def test_close_actions_are_named_together(run):
    hand = DRAW | {"hero": "QcQd", "bet": 1.8}
    answer = calc(run, hand)
    assert 0.05 * 5.5 < answer["ev"] - answer["ev_passive"] < answer["ev"] / 10
    assert answer["advice"] == ["bet", "check"]
    [found] = sheet(cells(hand))
    assert found["range_verdict"] == answer["verdict"]
    assert found["range_verdict"].startswith("Bet 1.8, and call if he raises: +4.59. Close: check (+4.29). ")
    assert len(calc(run, hand | {"in_position": None})["advice"]) == 1


def test_a_bluff_catch_needs_no_bet(run):
    hand = RIVER | {"hero": "Jd4d", "turn_calls": None, "villain_in": 17, "bet": None}
    [found] = sheet(cells(hand))
    assert found["range_verdict"] == calc(run, hand)["verdict"]
    assert "A call needs 30.0% equity; you have " in found["range_verdict"]
    assert "checked down" not in found["range_verdict"]


def test_the_smaller_stack_counts(run):
    short = calc(run, DRAW | {"hero_stack": 8})
    assert short["ev"] == near(calc(run, DRAW | {"villain_stack": 8})["ev"])
    assert calc(run, DRAW | {"hero_stack": 8, "bet": "all in"})["matched"] == 8
    assert calc(run, QUEEN_HIGH | {"hero_stack": 1})["risk"] == 1


def test_the_best_size_leads_and_is_kept_with_its_verdict():
    wanted = [
        "range_verdict",
        "range_trust",
        "kept_line",
        "range_ev",
        "strength_ev_changes",
        "next_card_shown",
        "next_card_equities",
    ]
    wanted += ["barrel_taken_words", "hands_ev", "hands_status"]
    on = {"next_card_on": "yes", "barrel_source": "range tab"}
    first, second = sheet(cells(TURN) | on, cells(TURN | {"bet": "0.95/9.1 pot"}, [6.8, None]), wanted=wanted)
    for name in set(wanted) - {"range_verdict", "hands_ev", "hands_status"}:
        assert second[name] == pytest.approx(first[name])
    assert "Checking is valued otherwise than on Range" in second["barrel_taken_words"]

    row = {f"hands_{name}": cell for name, cell in zip(KEPT, second["kept_line"], strict=True)}
    kept, reopened, changed = sheet(
        row | {"hands_label": "Turn"}, {"open_hand": "Turn"}, {"hands_pot": 12}, wanted=wanted
    )
    assert (kept["hands_ev"][0], kept["hands_status"][0]) == (near(first["range_ev"]), "Bet")
    assert reopened["range_verdict"] == first["range_verdict"]
    assert "chips have changed" in changed["hands_status"][0]


def test_an_open_hand_is_on_show_and_takes_another_size_in_one_entry():
    wanted = ["open_column", "range_verdict", "range_notes", "kept_line", "kept_list_names", "answer_evs"]
    compared, alone = sheet(cells(TURN, ["150% pot", None]), cells(TURN), wanted=wanted)
    # Under the examples, which have no cards. The game is the row's own, so a paste overwrites nothing.
    row = {f"hands_{name}": [*[None] * 20, cell] for name, cell in zip(KEPT, alone["kept_line"], strict=True)}
    row |= {"hands_label": [*[None] * 20, "Turn"], "hands_notes": [*[None] * 20, "Ask the coach."]}
    opened, tried = sheet(
        row | cells(SET, [50, None]) | {"open_hand": "Turn"}, {"open_size": "150% pot"}, wanted=wanted
    )
    assert "game" not in KEPT
    assert opened["open_column"][:7] == ["9♥8♥", "K♥ 4♥ 2♣ Q♠", "yes", BB, "", "called 1/3 pot", ""]
    assert (opened["range_verdict"], opened["range_notes"]) == (alone["range_verdict"], "Ask the coach. ")
    assert opened["kept_list_names"][:3] == ["", "Turn", ""]
    assert (tried["range_verdict"], tried["answer_evs"]) == (
        compared["range_verdict"],
        near(compared["answer_evs"]),
    )


def test_a_size_to_try_is_the_raise_of_a_hand_that_has_none():
    row = {f"hands_{name}": RAISING.get(name) for name in KEPT} | {"hands_bet": None, "hands_label": "Float"}
    [raised] = sheet(cells(RAISING))
    called, tried = sheet(row | {"open_hand": "Float"}, {"open_size": 7})
    assert "A call needs" in called["range_verdict"]
    assert tried["range_verdict"] == raised["range_verdict"]


def test_the_margin_names_the_strength_that_must_move_by_the_fewest_points():
    """Fewer combos of two pair would have to change, but those are three quarters of them."""
    swings = {"two pair": Swing(4, 4, 0, 0, -4), "top pair": Swing(40, 30, 0, 5, -24)}
    assert soonest_reversal(swings, margin=3, tie=0) == ("top pair", False, pytest.approx(0.65625))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"flop_calls": "called"}, "needs the size"),
        ({"flop_calls": "called 5x pot"}, "only for bets of up to 3 pots"),
        ({"flop_calls": "limped"}, "Or say what villain did"),
        ({"flop_calls": "bet big"}, "needs the size"),
        ({"flop_calls": "bet 5x pot"}, "only for bets of up to 3 pots"),
        ({"raiser": "BTN"}, "--raiser"),
        ({"folds": "typical probe"}, "names no line"),
        ({"board": "", "flop_calls": None}, "only after the flop"),
        (
            {"game": "short-deck", "board": "Kh7h6c", "range": "random", "flop_calls": None},
            "only for Hold'em",
        ),
        ({"game": "short-deck", "board": "Kh7h6c", "range": "BTN open"}, "only for Hold'em"),
        ({"in_position": "BTN"}, "--in-position"),
        ({"calls": "typical, QQ"}, "Write typical alone"),
        ({"hero_stack": 0}, "above 0"),
        ({"hero_stack": "100bb", "pot": "$9"}, "one unit"),
    ],
)
def test_what_cannot_be_read_is_refused(run, change, words):
    status, _, err = run("calc", *flags(TURN | change))
    assert status == 2
    assert words in err


def test_typical_from_python_needs_the_chips():
    with pytest.raises(InputError, match="needs the pot and your bet"):
        range_odds("9h8h", "Kh4h2c", range="BB call v BTN", calls="typical")


@pytest.mark.slow
def test_update_keeps_the_new_cells(run):
    assert run("build", *flags(RIVER), "--tabs=range", "-o", "hand.xlsx").status == 0
    assert run("update", "hand.xlsx", "--turn-calls=checked back", "--hero-stack=40").status == 0
    found = [
        named("hand.xlsx", name) for name in ("flop_action", "turn_action", "in_position", "range_hero_stack")
    ]
    assert found == ["called 1/3 pot", "checked back", "yes", 40]
    ev = calc(run, RIVER | {"turn_calls": "checked back", "hero_stack": 40})["ev"]
    assert named("hand.xlsx", "range_ev") == near(ev)
