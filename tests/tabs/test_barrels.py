"""Barrels, from the Python API and typed into the plain workbook."""

from fractions import Fraction
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from foldequity import InputError, Spot, evaluate, plan_barrels
from foldequity.core.draws import UNSEEN
from foldequity.document.theme import DASH
from foldequity.xlsx.read import read_file
from tests.edits import insert_row
from tests.support import FORMAT_1, built, cases, named, tamper, typed_in

CASES = {case["id"]: case for case in cases("tournaments-and-barrels")}
FLUSH_DRAW = {"pot": 100, "stack": 400, "street": "flop", "outs": 9, "sizes": [0.5, 0.75, 1]}
FLUSH_DRAW |= {"folds": [0.35, 0.4, 0.5], "folds_when_hit": [0.35, 0.5, 0.6]}
TURN = {"pot": 100, "street": "turn", "outs": 9, "sizes": [0.5, 0], "folds": [0.4, None]}
BLUFF = {"pot": 1, "street": "flop", "outs": 0, "sizes": [0.33, 0.75, 1], "folds": [0.4, 0.33, 0.65]}
CALLED = BLUFF | {"sizes": [1, 1, 1], "folds": [0, 0, 0.5]}


def cells(draw):
    """What a player types for the arguments of `plan_barrels`."""
    typed = {"game": "holdem", "stack": None, "folds_when_hit": []} | draw
    return {
        f"barrel_{name}": [None, None, None, *value][-3:] if isinstance(value, list) else value
        for name, value in typed.items()
    }


def test_published_figures(engine):
    evs = [
        [58.050416, 70.497456, 72.233996, 110.277937],
        [19.565217, 33.478261, 33.478261],
        [0, *(CASES[f"plan-{n}-bets"]["exact"]["ev"] for n in (1, 2, 3))],
    ]
    draws = (FLUSH_DRAW, TURN, BLUFF)
    *sheets, called = typed_in(built(), [cells(draw) for draw in (*draws, CALLED)], engine)
    for draw, sheet, figures in zip(draws, sheets, evs, strict=True):
        assert plan_barrels(**draw).evs == pytest.approx(figures, abs=5e-7)
        assert sheet["barrel_ev"] == pytest.approx([*figures, DASH][:4], abs=5e-7)
    assert sheets[2]["barrel_bets"] == pytest.approx(CASES["plan-3-bets"]["exact"]["bets"])
    assert [sheet["barrel_verdict"] for sheet in sheets[:2]] == [
        "Best plan: three barrels, for +110.28. That is 38.04 more than two barrels.",
        "Best plan: one barrel, for +33.48. That is 13.91 more than checking.",
    ]
    assert sheets[0]["barrel_notes"].startswith("The river bet is all in, and only 40% of the pot")

    plans = plan_barrels(**CALLED)
    assert (plans.line_folds_needed, plans.folds_needed[-1]) == (Fraction(13, 18), Fraction(1, 2))
    assert (called["barrel_line_folds_needed"], called["barrel_folds_needed"][-1]) == pytest.approx(
        (13 / 18, 0.5)
    )


def test_one_barrel_on_the_turn_is_the_calculators_bet():
    spot = evaluate(Spot(pot=100, bet=50, outs=9, street="turn", folds=Fraction(2, 5)))
    plans = plan_barrels(**TURN)
    assert (*plans.evs[:2], plans.folds_needed[0]) == (spot.ev_passive, spot.ev, spot.folds_needed_vs_passive)
    [sheet] = typed_in(built(), [cells(TURN)])
    assert [*sheet["barrel_ev"][:2], sheet["barrel_folds_needed"][1]] == pytest.approx(
        [sheet[name] for name in ("ev_passive", "ev", "folds_needed_vs_passive")]
    )


def dealt_out(draw, bluffs):
    """Hero's profit over every order of the cards, and every set of villain's responses."""
    count, total = len(draw["sizes"]), 0
    deals = list(permutations(range(UNSEEN[draw["game"], draw["street"]]), count - 1))
    for cards, responses in product(deals, product((True, False), repeat=count)):
        chance, put_in, won = 1, 0, None
        for street, folds in enumerate(responses):
            hit = any(card < draw["outs"] for card in cards[:street])
            size = draw["sizes"][street] * (hit or street < bluffs)
            bet = min(size * (draw["pot"] + 2 * put_in), draw["stack"] - put_in)
            rate = draw["folds_when_hit" if hit else "folds"][street] if bet > 1e-9 else 0
            chance *= rate if folds else 1 - rate
            if won is None and folds:
                won = draw["pot"] + put_in
            put_in += bet
        total += chance * ((draw["pot"] + put_in if hit else -put_in) if won is None else won)
    return total / len(deals)


def seeded_draw(seed):
    random = Random(seed)
    street = ("flop", "turn")[seed % 2]
    draw = {"game": random.choice(("holdem", "short-deck")), "street": street, "outs": random.randint(0, 15)}
    draw |= {"pot": random.randint(10, 90), "stack": random.choice((40, 150, 5000))}
    lists = {"sizes": (0, 0.4, 0.75, 1.5), "folds": (0.1, 0.3, 0.6), "folds_when_hit": (0, 0.5, 0.8)}
    return draw | {name: random.choices(pool, k=3 - seed % 2) for name, pool in lists.items()}


def test_against_every_card_and_response():
    draws = [seeded_draw(seed) for seed in range(12)]
    for draw, sheet in zip(draws, typed_in(built(), map(cells, draws)), strict=True):
        evs = [dealt_out(draw, bluffs) for bluffs in range(len(draw["sizes"]) + 1)]
        assert plan_barrels(**draw).evs == pytest.approx(evs), draw
        assert sheet["barrel_ev"] == pytest.approx([*evs, DASH][:4]), draw


@pytest.mark.parametrize("when_hit", [None, [0.2, 0.3, 0.4]])
def test_each_threshold_is_where_two_lines_meet(when_hit):
    draw = FLUSH_DRAW | {"outs": 2, "stack": 2000, "folds": [0.05] * 3, "folds_when_hit": when_hit}
    plans = plan_barrels(**draw)
    assert plan_barrels(**draw | {"folds": [0.05, 0.05, f"{plans.line_folds_needed}"]}).evs[3] == 0
    for street, needed in enumerate(plans.folds_needed):
        folds = [f"{needed}" if own == street else 0.05 for own in range(3)]
        evs = plan_barrels(**draw | {"folds": folds, "folds_when_hit": when_hit or [0.05] * 3}).evs
        assert evs[street + 1] == evs[street]
    even = plan_barrels(**draw | {"sizes": [plans.all_in_size] * 3})
    assert (even.stacks[-1], even.bets[-1] / even.pots[-1]) == pytest.approx((0, plans.all_in_size), abs=1e-9)


def test_a_recipe_fills_the_tab_and_update_keeps_it(run):
    Path("a.toml").write_text('[barrels]\nstreet = "turn"\nouts = 9\nsizes = "1/2, 0"\nfolds = ["40%", "-"]')
    status, _, err = run("build", "a.toml", "-o", "a.xlsx")
    assert (status, err.strip().rpartition("example: ")[2]) == (0, "pot.")
    assert run("update", "a.xlsx", "--pot", 5).status == 0
    assert named("a.xlsx", "barrel_sizes") == [None, 0.5, 0]
    assert named("a.xlsx", "barrel_ev")[1] == pytest.approx(33.478261)


@pytest.mark.slow
def test_a_workbook_of_format_1_gains_the_tab(run):
    status, out, _ = run("update", FORMAT_1 / "short-deck.xlsx", "-o", "a.xlsx", "--no-shove")
    assert (status, named("a.xlsx", "barrel_game"), named("a.xlsx", "barrel_outs")) == (0, "short-deck", 5), (
        out
    )


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"street": "river"}, 'street is "river". Street must be flop or turn'),
        ({"sizes": [1, 1]}, "must have 3 values: one each for the flop, turn and river"),
        ({"folds": "35%, 40%, -"}, "Each street with a bet needs its folds"),
        ({"folds_when_hit": [0, 0, "101%"]}, "folds_when_hit is"),
        ({"stack": 0}, "effective stack"),
        ({"outs": 32, "game": "short-deck"}, "Outs must"),
    ],
)
def test_bad_input_is_refused(changes, words):
    with pytest.raises(InputError, match=words):
        plan_barrels(**FLUSH_DRAW | changes)


def test_damage_stops_the_verdict(workbook, tmp_path):
    (other := tmp_path / "other.xlsx").write_bytes(built())
    title, area = read_file(workbook)[1].names["barrel_way_bets"]
    insert_row(workbook, title, area.row + 3)
    tamper(other, "barrel_way_reach", lambda _: "1/0", index=2)
    sheets = [typed_in(path.read_bytes(), [{}])[0] for path in (workbook, other)]
    assert [sheet["barrel_status"][:9] for sheet in sheets] == ["A row or ", "A working"]
    assert [sheet["barrel_ev"] for sheet in sheets] == [[DASH] * 4] * 2


def test_a_bluff_that_gains_only_after_a_check_is_pointed_out():
    draw = {"barrel_street": "turn", "barrel_pot": 24, "barrel_stack": 85, "barrel_outs": 8}
    line = {
        "barrel_sizes": [0.5, 0.66, 0.75],
        "barrel_folds": [0, 0.1, 0.5],
        "barrel_folds_when_hit": [None, 0.5, 0.6],
    }
    betting, checking = typed_in(built(), [draw | line, {"barrel_sizes": [0.5, 0, 0.75]}])
    assert (betting["barrel_best"], betting["barrel_notes"][:19]) == (0, "A later bluff gains")
    assert (checking["barrel_ev"][2], checking["barrel_notes"]) == (pytest.approx(7.90, abs=0.005), "")


@pytest.mark.parametrize(
    ("change", "folds"),
    [
        ({}, [0.45, 0.45, 0.56]),
        ({"sizes": [0, 0.75, 1]}, [0, 0.57, 0.56]),  # the turn bet follows a check
        ({"folds": ["typical lead", 0.4, "typical lead"]}, [0.34, 0.4, 0.56]),
        ({"stack": 700}, [0.45, 0.45, 0.59]),  # all in on the river
    ],
)
def test_typical_goes_by_the_line_of_each_street(change, folds):
    draw = {
        "pot": 100,
        "street": "flop",
        "outs": 9,
        "sizes": [0.5, 0.75, 1],
        "folds": ["typical"] * 3,
    } | change
    plans = plan_barrels(**draw)
    [sheet] = typed_in(built(), [cells(draw)])
    assert list(plans.folds) == pytest.approx(folds)
    assert sheet["barrel_folds_used"] == pytest.approx(folds)
    assert sheet["barrel_ev"] == pytest.approx(plans.evs)


def test_typical_alone_is_for_every_street_up_to_three_pots():
    draw = {"pot": 100, "street": "turn", "outs": 9, "folds": "typical"}
    assert plan_barrels(**draw, sizes="pot, pot").folds == pytest.approx([0.57, 0.56])
    with pytest.raises(InputError, match="up to 3 pots"):
        plan_barrels(**draw, sizes="pot, 4x")
