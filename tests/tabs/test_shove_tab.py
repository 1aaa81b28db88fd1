"""A shove at a table, from the Python API and typed into the shipped workbooks."""

import json
from pathlib import Path

import pytest

from foldequity import InputError, shove_chart
from foldequity.core.shove_players import Player, by_amounts
from foldequity.equity.cards import Rules, hand_classes
from tests.support import SLOW_BUT_EMBEDDED, built, cases, named, read_range, typed_in

CASES = {case["id"]: case for case in cases("tournaments-and-barrels")}
TIGHT = "55+,A8s+,ATo+,KQs"
HEADS_UP = {"pot": 1.5, "villain_in": 1, "hero_in": 0, "bet": 14, "calls": TIGHT}
CUTOFF = HEADS_UP | {
    "pot": 1,
    "players": [{"stack": 100, "calls": TIGHT}, {"stack": 100, "wager": 0.5, "calls": TIGHT}],
}
BUBBLE = {
    "pot": 0,
    "villain_in": 500,
    "hero_in": 250,
    "bet": 5250,
    "villain_stack": 4750,
    "calls": "QQ+,AK",
    "players": [{"stack": 1500}] * 2,
    "payouts": [0.5, 0.3, 0.2],
}
SHORT_DECK = {
    "pot": 6,
    "villain_in": 2,
    "hero_in": 0,
    "bet": 40,
    "villain_stack": 25,
    "calls": "30%",
    "players": [{"stack": 90, "calls": "QQ+,AK"}, {"stack": 11, "wager": 1, "calls": "50%"}, {"stack": 7}],
}


def cells(spot, hand="72o"):
    """The tab's yellow cells for the arguments of `shove_chart`."""

    def player(given, stack="stack", wager="wager", holds=None):
        return Player(
            *map(given.get, (stack, wager, "bounty")), given.get("range", holds), given.get("calls")
        )

    prizes = [*spot.get("payouts", ()), *[None] * 9][:9]
    hero = Player(spot.get("bet"), spot.get("hero_in"), spot.get("hero_bounty"))
    villain = player(spot, "villain_stack", "villain_in", "random")
    typed = by_amounts(spot | {"payouts": prizes}, hero, list(map(player, spot.get("players", ()))), villain)
    return {f"shove_{name}": value for name, value in (typed | {"payouts": prizes, "hand": hand}).items()}


def short_deck_evs(**changes):
    return shove_chart(**SHORT_DECK | changes, game="short-deck").evs


@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_published_figures(engine):
    exact = CASES["shove-72o-v-tight"]["exact"]
    evs = [1.488151, -0.179695, exact["gain_over_fold"]]
    spots = (HEADS_UP, CUTOFF, BUBBLE)
    assert [shove_chart(**spot).evs["72o"] for spot in spots] == pytest.approx(evs, abs=5e-7)

    rounds = [cells(spot) for spot in spots]
    for name in ("pokerkit-1", "apprentice-four-paid", "wsop-2016-nine"):
        hero, villain, *others = CASES[name]["inputs"]["stacks"]
        table = {"pot": 1, "bet": hero, "villain_stack": villain - 1, "calls": "AA"}
        table |= {"players": [{"stack": stack} for stack in others]}
        rounds.append(cells(table | {"payouts": CASES[name]["inputs"]["payouts"]}))
    equal = {"pot": 0, "villain_in": 400, "hero_in": 400, "bet": 3375, "villain_stack": 2975}
    rounds.append(cells(BUBBLE | equal | {"players": [{"stack": 3375}] * 2}))
    rounds[-1] |= {"bounty_cash": 50, "bounty_all_chips": 7018, "bounty_prize_pool": 20000}
    rounds[-1] |= {"bounty_pool": 16836}
    wanted = ["shove_verdict", "shove_shown_prize", "bounty_chips", "seat_win", "seat_tie", "seat_lose"]
    wanted += [f"shove_hand_{name}" for name in ("ev", "folds", "wins", "ties")]
    *sheets, three, four, nine, call = typed_in(built("tournament"), rounds, engine, wanted)

    assert [sheet["shove_hand_ev"] for sheet in sheets] == pytest.approx(evs, abs=5e-7)
    assert [sheet["shove_verdict"].partition("against ")[2] for sheet in sheets] == [
        "1 opponent, in chips.",
        "3 opponents, in chips.",
        "1 opponent, in prize money.",
    ]
    bubble, called = sheets[2], 1 - sheets[2]["shove_hand_folds"]
    found = [called, bubble["shove_hand_wins"] / called, bubble["shove_hand_ties"] / called]
    assert found == pytest.approx([exact[key] for key in ("call_share", "win", "tie")], abs=1e-12)
    assert [sheet["shove_shown_prize"] for sheet in (bubble, three, four, nine)] == pytest.approx(
        [exact["fold_value"], 45.17857142857143, 323.2018109184541, 4089787.145268328], rel=1e-11
    )
    after = [call["shove_shown_prize"] + call[f"seat_{name}"][-1] for name in ("win", "tie", "lose")]
    assert after == pytest.approx([23 / 60, 0.25, 0], abs=1e-12)
    assert call["bounty_chips"] == pytest.approx(9.526007166901945)


def test_winner_takes_all_is_the_chip_answer_scaled():
    chips = 6 + 2 + 40 + 25 + 90 + 12 + 7
    scaled = [ev * 900 / chips for ev in short_deck_evs().values()]
    assert list(short_deck_evs(payouts=[900]).values()) == pytest.approx(scaled)
    [sheet] = typed_in(built("short-deck"), [cells(SHORT_DECK | {"payouts": [900]}, "AKs")])
    assert sheet["shove_ev"] == pytest.approx(scaled)
    assert sheet["shove_hand_chip_ev"] == pytest.approx(sheet["shove_hand_ev"] * chips / 900)
    assert [factor for factor in sheet["shove_seat_factors"] if factor] == pytest.approx([1] * 4)


def test_a_bounty_is_paid_for_an_outright_win_over_a_player_who_is_covered():
    alone = SHORT_DECK | {"players": [], "bounty": 100}
    spots = [alone | {"bounty": None}, alone, alone | {"villain_stack": 38}, alone | {"villain_stack": 38.5}]
    none, covered, level, deeper = typed_in(built("short-deck"), [cells(spot, "AKs") for spot in spots])
    for more, less in ((covered, none), (level, deeper)):
        assert more["shove_hand_ev"] - less["shove_hand_ev"] == pytest.approx(100 * none["shove_hand_wins"])


def test_a_bubble_factor_weighs_only_the_losses():
    deep = SHORT_DECK | {"players": [player | {"stack": 30} for player in SHORT_DECK["players"]]}
    spots = [deep, deep | {"bubble_factor": 1.5}]
    plain, weighted = typed_in(built("short-deck"), [cells(spot, "AKs") for spot in spots])
    assert weighted["shove_hand_ev"] == pytest.approx(
        plain["shove_hand_ev"] + plain["shove_hand_lose_ev"] / 2
    )
    assert weighted["shove_verdict"].endswith("against 3 opponents, in chips with losses × 1.50.")


def test_antes_make_the_pot_and_large_amounts_are_shortened():
    spot = {"pot": 0, "villain_in": 8000, "bet": 158000, "calls": "QQ+", "players": [{"stack": 9e4}] * 4}
    rounds = [cells(spot, "AA") | {"shove_ante": 1000}, {"shove_ante": None, "shove_bb_ante": 8000}]
    rounds[1] |= {"pot": 42000, "bet": 158000}
    each, big_blind = typed_in(built("short-deck"), rounds)
    assert (each["shove_shown_pot"], big_blind["shove_shown_pot"]) == (14000, 16000)
    assert each["shove_ev_shown"][0] == f"+{each['shove_ev'][0] / 1000:.1f}k"
    assert big_blind["map_ev_shown"][-1] == f"{big_blind['map_ev'][-1] / 1000:+.1f}k"
    assert big_blind["verdict"].startswith("Call: +14,696.40.")


RECIPE = """game = "short-deck"
tabs = "shove"
[shove]
pot = 6
villain_in = 2
hero_in = 0
bet = 40
villain_stack = 25
range = "random"
calls = "30%"
payouts = [50, 30, 20]
bounty = 4
[[shove.players]]
stack = 90
calls = "QQ+,AK"
[[shove.players]]
stack = 11
wager = 1
calls = "50%"
[[shove.players]]
stack = 7
"""


@pytest.mark.slow
def test_one_recipe_gives_the_command_and_the_workbook_the_same_chart(run):
    Path("a.toml").write_text(RECIPE)
    evs = short_deck_evs(payouts=[50, 30, 20], bounty=4)
    assert json.loads(run("shove", "a.toml", "--json").out)["evs"] == evs
    assert run("build", "a.toml", "-o", "a.xlsx").status == run("update", "a.xlsx").status == 0
    assert named("a.xlsx", "shove_ev") == pytest.approx(list(evs.values()))

    words, hands, chart = run("shove", "a.toml").out.split("\n\n")
    (verdict, *notes), (ranks, aces, *rest) = words.splitlines(), chart.splitlines()
    assert [verdict, *hands.split("\nClose: ")] == [
        named("a.xlsx", f"shove_{name}") for name in ("verdict", "clear_hands", "close_hands")
    ]
    assert " ".join(notes) == named("a.xlsx", "shove_notes").strip()
    assert (ranks.split()[:2], aces.split()[:2], len(rest)) == (["A", "K"], ["A", f"{evs['AA']:+.2f}"], 8)

    rules = Rules("short-deck")
    profitable = {combo for hand, combos in hand_classes(rules).items() if evs[hand] > 0 for combo in combos}
    clear, close = (set(read_range(text, rules)) for text in hands.split("\nClose: "))
    assert clear <= profitable <= clear | close
    assert not clear & close


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"players": [{"stack": 9}, {"calls": "AA"}]}, "Player 2 needs a stack"),
        ({"players": [{"stack": 9}] * 8}, "List at most 7"),
        ({"players": [{"chips": 9}]}, '"chips" is unknown'),
        ({"payouts": [3, 5]}, "payouts: Prizes cannot rise"),
        ({"payouts": [5], "villain_stack": None}, "Villain needs a stack"),
        ({"payouts": [5], "bubble_factor": 2}, "not both"),
        ({"bet": 2}, "bet"),
    ],
)
def test_a_table_that_cannot_be_is_refused(changes, words):
    with pytest.raises(InputError, match=words):
        short_deck_evs(**changes)
