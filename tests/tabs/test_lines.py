"""Advice that goes by how the hand was played: in `calc`, `range_odds`, the sheet and a list."""

from pathlib import Path

import pytest

from foldequity import range_odds
from foldequity.core.betting import RAISE_SIZE
from foldequity.formats import TODAY
from tests.support import SLOW_BUT_EMBEDDED, built, for_engine, named, typed_in
from tests.tabs.test_advice import calc, cells, near, sheet

CALLED, BET = ("called 33% pot", "called 75% pot"), ("bet 33% pot", "bet 75% pot")


def hand(hero, board, villain, earlier, in_position, pot, stack, bet, villain_in=None):
    cards = {"hero": hero, "board": board, "range": villain, "calls": "typical", "in_position": in_position}
    chips = {"pot": pot, "villain_stack": stack, "bet": bet, "villain_in": villain_in}
    return cards | chips | dict(zip(("flop_calls", "turn_calls"), earlier, strict=False))


C_BET = hand("9h8h", "Kh4h2c", "BB call v BTN", (), "yes", 5.5, 97.5, 1.8)
BARREL = hand("9h8h", "Kh4h2cQs", "BB call v BTN", CALLED[:1], "yes", 9.1, 95.7, 6.8)
DELAYED = hand("9h8h", "Kh4h2cQs", "BB call v BTN", ["checked"], "yes", 5.5, 97.5, 4.1)
LEAD = hand("6c5c", "AsKd8h", "UTG open", (), "no", 5.5, 97.5, 1.8)
INTO_A_FOUR_BET = hand("6c5c", "AsKdQh", "4-bet", (), "no", 45, 78, 33.75)
NUTS = hand("KcKd", "Ks7h2d4c9s", "cold call", CALLED, "no", 22.7, 88.9, 17)
# From a trial in NumPy, with its own fit: the EV of checking or calling, and the bet's folds and EV.
TRIED = [
    (C_BET, 3.40, 0.45, 4.22),
    (BARREL, 2.95, 0.49, 3.72),
    (DELAYED, 2.24, 0.57, 2.98),
    (LEAD, 0, 0.22, -0.19),
    (INTO_A_FOUR_BET, 0, 0.06, -28.96),
    (hand("7c2d", "KhQh4s3d9c", "KK", ["checked"] * 2, "yes", 100, 1000, 100), 0, 0.02, -96.15),
    (NUTS, 30.32, 0.52, 37.51),
    (hand("AcKd", "Kh7h2h4c9h", "BB call v BTN", CALLED, "yes", 22.7, 88.9, 17), 6.56, 0.52, 5.29),
    (hand("Kc9d", "Ks7h2d4cJs", "BTN open", BET, "no", 22.7, 71.9, 50, villain_in=17), 12.26, 0.55, 9.80),
]
SHORT_DECK = {"game": "short-deck", "hero": "7c6d", "range": "TT+, AQ+", "calls": "QQ+, AK", "pot": 7}
SHORT_DECK |= {"villain_in": 6, "hero_in": 1, "villain_stack": 94, "bet": "all in"}


@pytest.mark.parametrize(("spot", "passive", "folds", "ev"), TRIED)
def test_each_figure_is_near_the_trials(run, spot, passive, folds, ev):
    answer = calc(run, spot)
    assert answer["folds"] == range_odds(**spot).folds == pytest.approx(folds, abs=0.03)
    assert (answer["ev_passive"], answer["ev"]) == pytest.approx((passive, ev), abs=0.065 * answer["pot_now"])


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_the_sheet_gives_what_calc_does(run, engine):
    names = ("ev_passive", "folds", "equity", "ev")
    wanted = ["range_verdict", *(f"range_{name}" for name in names)]
    found = typed_in(
        for_engine(engine, "holdem", "range"), [cells(spot) for spot, *_ in TRIED], engine, wanted
    )
    for (spot, *_), shown in zip(TRIED, found, strict=True):
        answer = calc(run, spot)
        assert shown["range_verdict"].strip() == answer["verdict"]
        assert [shown[f"range_{name}"] for name in names] == near([answer[name] for name in names])


def test_a_list_gives_what_calc_does(run):
    spots = [*(spot for spot, *_ in TRIED), LEAD | {"raiser": "you"}]
    keys = list(dict.fromkeys(key for spot in spots for key in spot))
    rows = [keys, *([str(spot.get(key) or "") for key in keys] for spot in spots)]
    Path("list.tsv").write_text("\n".join(map("\t".join, rows)))
    assert run("build", "--hands", "list.tsv", "-o", "list.xlsx").status == 0
    evs, said = (named("list.xlsx", name)[: len(spots)] for name in ("hands_ev", "hands_status"))
    answers = [calc(run, spot) for spot in spots]
    assert evs == near([answer["ev"] for answer in answers])
    assert ["is close" in words for words in said] == [len(answer["advice"]) > 1 for answer in answers]


@pytest.mark.parametrize(
    ("spot", "best"),
    [
        (LEAD | {"range": "AA, KK, AK", "in_position": "yes"}, "check"),
        (INTO_A_FOUR_BET, "check"),
        (LEAD, "check"),
        (NUTS, "bet"),
    ],
)
def test_what_a_strong_player_does(run, spot, best):
    assert calc(run, spot)["advice"][0] == best


def test_sets_do_not_fold(run):
    assert calc(run, LEAD | {"range": "AA, KK, AK", "in_position": "yes"})["folds"] < 0.02


@pytest.mark.parametrize(
    ("spot", "line"),
    [
        (C_BET, "c-bet"),
        (BARREL, "barrel"),
        (DELAYED, "after checks"),
        (DELAYED | {"flop_calls": None}, "after checks"),
        (LEAD, "lead"),
        (LEAD | {"raiser": "you"}, "c-bet"),
        (BARREL | {"flop_calls": "bet", "in_position": "no"}, "lead"),
        (BARREL | {"flop_calls": "top pair+"}, "barrel"),
        (BARREL | {"villain_in": 2}, "raise"),
        (BARREL | {"villain_stack": 6.8}, "all in"),
    ],
)
def test_the_line_follows_the_seat_the_raiser_and_each_street(run, spot, line):
    assert calc(run, spot)["line"] == line


def test_one_more_chip_changes_the_folds_a_little(run):
    jam = C_BET | {"pot": 100, "bet": 100}
    folds = [
        calc(run, jam | {"villain_stack": stack})["folds"] for stack in (100, 101, 130, 131, 159, 160, 161)
    ]
    assert folds[0] == folds[1] == folds[2] < folds[3] < folds[2] + 0.02
    assert folds[5] - 0.02 < folds[4] < folds[5] == folds[6]
    assert folds[6] > folds[0] + 0.2


def test_his_check_and_his_size_say_what_he_holds(run):
    def equity(**change):
        return calc(run, C_BET | {"hero": "8c8d", "range": "BTN open", "bet": None} | change)[
            "passive_equity"
        ]

    assert equity(bet=2, raiser="villain") > equity(bet=2, raiser="you") + 0.03
    assert equity(villain_in=1.8, in_position="no") != near(equity(villain_in=5, in_position="no"))


def test_the_answer_says_what_follows(run):
    trap = LEAD | {"hero": "8c8d"}
    answer = calc(run, trap)
    [shown] = sheet(cells(trap), wanted=["range_street", "range_verdict"])
    assert (answer["if_villain_bets"], answer["if_raised"]) == ("raise", "call")
    assert shown["range_verdict"].startswith("Check, and raise if he bets: +")
    assert shown["range_street"] == (
        f"Your line: lead. Check: he bets {answer['villain_bets']:.0%}, and you raise. "
        f"Bet 1.8: he raises {answer['raises']:.0%}, by 0.6 pot, and you call. "
    )


def test_a_call_that_is_checked_down_is_not_ranked_against_an_all_in(run):
    answer = calc(run, SHORT_DECK)
    keeps = answer["passive_must_keep"]
    assert keeps * answer["passive_equity"] * 19 == near(5)
    assert (answer["advice"], answer["best_action"]) == (["fold", "call"], None)
    assert answer["verdict"].startswith(
        f"All in for 100 loses {-answer['ev']:.2f}. "
        f"A call beats folding only if it keeps over {keeps:.0%} of its"
    )
    shown, own = typed_in(
        built("short-deck"), [cells(SHORT_DECK), {"range_typed_passive": 0.1}], wanted=["range_verdict"]
    )
    assert shown["range_verdict"] == answer["verdict"]
    assert own["range_verdict"].startswith("Fold")


def test_the_answer_names_the_raise_that_is_assumed():
    assert f"by {RAISE_SIZE} pot" in TODAY.say("he_raises", action="", share="", answer="")
