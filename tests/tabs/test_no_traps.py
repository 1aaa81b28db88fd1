"""Nothing out of sight changes an answer, and what a player types is what counts."""

from pathlib import Path

import pytest

from foldequity import InputError, range_odds, solve_push_fold
from foldequity.equity.cards import Rules, all_combos, cards_name
from foldequity.formats import TODAY
from foldequity.hands.hand import KEPT
from tests.support import SLOW_BUT_EMBEDDED, built, document, for_engine, named, recipe, typed_in

BELOW_THE_SCREEN = ("strength_calls", "other_calls", "flop_calls", "turn_calls", "bets_with")
BELOW_THE_SCREEN += ("range_typed_passive", "range_weights", "call_weights")
HAND = {"hero": "QcJd", "board": "Ks7h2d"}
CARDS = {"hero_cards": "QcJd", "board_cards": "Ks7h2d"}


@pytest.mark.parametrize("game", ["holdem", "short-deck"])
def test_a_shipped_range_tab_has_nothing_typed_below_the_screen(game):
    wanted = [*BELOW_THE_SCREEN, "range_verdict"]
    [sheet] = typed_in(built(game), [{}], wanted=wanted)
    assert sheet.pop("range_verdict").startswith(
        {"holdem": "Bet 1.8, and call", "short-deck": "All in for 90 makes"}[game]
    )
    assert {cell for cells in sheet.values() for cell in cells or [None]} == {None}


def test_typing_over_the_first_screen_gives_that_hands_answer():
    [holdem] = typed_in(built("holdem"), [CARDS], wanted=["range_folds"])
    assert holdem["range_folds"] == pytest.approx(0.44, abs=0.02)
    [short_deck] = typed_in(built("short-deck"), [{"call_text": "two pair+, AK"}])
    assert short_deck["range_verdict"].startswith("All in for 90 makes +2")
    assert short_deck["range_ev"] == pytest.approx(23, abs=0.5)


def combos(text):
    return range_odds(**HAND, range=text, calls="nothing+").range_combos


# Each text, and one without any trap that holds the same combos on K72.
SAME = {
    "AA:100, AKs:87.5, 72o:0.4": "AA, AKs:87.5%, 72o:0.4%",
    "top pair+, AA:0": "set, two pair, top pair",
    "top pair+, AA:0, overpair:0.5": "set, two pair, top pair, AA:0.5",
    "AK, top pair:0.5": "top pair:0.5",
    "8.3%: JJ+, AQs+, AKo, KQs": "JJ+, AQs+, AKo, KQs",
    "A-K, 10-9s": "AK, T9s",
    "Jc-9c": "Jc9c",
    "any pair": "weak pair+",
    "pocket pair": "22+",
    "BTN open, top pair": "BTN open",
}


@pytest.mark.filterwarnings("ignore:.*is read as 0.4%")
@pytest.mark.parametrize("engine", SLOW_BUT_EMBEDDED)
def test_range_text_reads_alike_in_a_cell_and_on_the_command_line(engine):
    seat = combos("BTN open")
    top_pairs, nothing = (
        range_odds(**HAND, range="BTN open", calls=strength).call_combos
        for strength in ("top pair", "nothing")
    )
    expected = {text: combos(plain) for text, plain in SAME.items()}
    expected |= {"BTN open, nothing:0": seat - nothing, "BTN open, top pair:0.5": seat - top_pairs / 2}
    assert {text: combos(text) for text in expected} == pytest.approx(expected)
    rounds = [CARDS | {"range_text": text, "call_text": "random"} for text in expected]
    rounds += [{"range_text": "random", "call_text": text} for text in expected]
    sheets = typed_in(
        for_engine(engine, "holdem", "range"), rounds, engine, ["range_combos", "range_call_combos"]
    )
    held = [sheet["range_combos"] for sheet in sheets[: len(expected)]]
    calling = [sheet["range_call_combos"] for sheet in sheets[len(expected) :]]
    assert (held, calling) == (pytest.approx(list(expected.values())),) * 2


@pytest.mark.parametrize(
    "text", ["top pair+, AA@0, TT+!KK:0.5", "TT+!AA, nothing:0.5, 98s:0, Jh9h", "BTN open, 66-, set:0"]
)
def test_shortening_keeps_which_entry_is_last(run, text):
    in_a_cell = recipe(**HAND, range=text).cells["range_text"][0]
    assert combos(in_a_cell) == combos(run("shorten", text).out) == pytest.approx(combos(text))


def test_ranges_go_in_as_text_unless_too_long_for_a_cell():
    short = recipe(**HAND, range="JJ+, AK", calls="top pair+, QQ", shove=True).cells
    assert (short["range_text"], short["call_text"]) == (["JJ+, AK"], ["top pair+, QQ"])
    assert {cell for name in BELOW_THE_SCREEN for cell in short.get(name, ())} == {None}
    names = map(cards_name, all_combos(Rules()))
    long = recipe(**HAND, range=",".join(f"{name}:{(n + 1) / 2000}" for n, name in enumerate(names))).cells
    assert (long["range_text"], any(long["range_weights"])) == ([None], True)


def test_an_opened_hand_can_be_pasted_over_the_yellow_cells_and_go_on():
    facing = {"range_typed_villain_in": 2, "bets_with_text": "top pair+, flush draw", "range_typed_bet": 7}
    wanted = ["kept_line", "open_column", "range_verdict", "range_status"]
    [first] = typed_in(built("holdem"), [facing], wanted=wanted)
    row = {f"hands_{name}": cell for name, cell in zip(KEPT, first["kept_line"], strict=True)}
    other_hand = CARDS | {"other_bets": [3, 4], "range_hero_stack": 5, "flop_action": "bet"}
    opening = row | other_hand | {"hands_label": "Kept", "open_hand": "Kept"}
    [opened] = typed_in(built("holdem"), [opening], wanted=wanted)

    tab = next(tab for tab in document("holdem").tabs if tab.title == "Range")
    target = tab.names["open_column"].moved(0, -1)
    yellow = sorted(
        (name for name in tab.inputs if target.holds(tab.names[name])), key=lambda n: tab.names[n].row
    )
    assert not [merge for merge in tab.merges if set(merge.cells()) & set(target.cells())]
    cells = iter(opened["open_column"])
    pasted = {name: [next(cells) or "" for _ in tab.names[name].cells()] for name in yellow}
    assert next(cells, None) is None
    turn = {"board_cards": pasted["board_cards"][0] + " Qs"}
    same, later = typed_in(built("holdem"), [opening | pasted | {"open_hand": None}, turn], wanted=wanted)
    assert (
        first["range_verdict"] == opened["range_verdict"] == same["range_verdict"] != later["range_verdict"]
    )
    assert later["range_status"] == "OK"


def test_the_calculator_says_when_a_call_is_given_one_card(run):
    spot = {"pot": 100, "villain_in": 10, "bet": 250, "outs": 9, "street": "flop", "folds": 0.3}
    flop, turn = typed_in(built(), [spot, {"street": "turn"}], wanted=["verdict"])
    assert "to beat calling for one card;" in flop["verdict"]
    assert "to beat calling;" in turn["verdict"]
    assert run("calc", *(f"--{name.replace('_', '-')}={cell}" for name, cell in spot.items())).out.startswith(
        flop["verdict"]
    )


@pytest.mark.parametrize("heading", ["Payouts", "Prize pool", "ICM", "Villain bounty"])
def test_a_row_with_prizes_gets_no_verdict_even_after_update(run, heading):
    Path("a.csv").write_text(
        f"Spot,Hand,Pot,Villain bet,My blind,Villain stack,Villain range,Equity,{heading}\n"
        "Cards,AQo,1.5,14,1,0,65%,,50/30/20\nTyped,,1.5,14,1,0,,60%,50/30/20\nCash,AQo,1.5,14,1,0,65%,,\n"
    )
    status, _, err = run("build", "--hands", "a.csv", "-o", "a.xlsx")
    assert (status, "Use the Shove tab" in err) == (0, True)
    for command in ((), ("update", "a.xlsx")):
        assert not command or run(*command).status == 0
        cards, typed, cash = named("a.xlsx", "hands_status")[:3]
        assert (cards, typed, cash[:4]) == (TODAY.say("hand_withheld"), TODAY.say("hand_withheld"), "Call")
        assert "50/30/20" in named("a.xlsx", "hands_notes")[0]


@pytest.mark.parametrize(
    ("flags", "mend"),
    [
        ("--stacks 1500,2500,3000", "give the blinds too"),
        ("--stacks 1500,2500,150", "give the blinds too"),
        ("--stacks 17,25,6,14 --blinds 250/500", "write each like 25bb"),
        ("--players 2 --depths 1500,2500 --blinds 250/500", "a bare depth is big blinds"),
    ],
)
def test_stacks_in_the_wrong_unit_are_refused(run, flags, mend):
    status, out, err = run("solve", *flags.split())
    assert (status, out, mend in err) == (2, "", True)


def test_stacks_with_their_unit_are_solved():
    with pytest.raises(InputError, match="give the blinds too"):
        solve_push_fold([1500, 2500])
    shares = [
        solve_push_fold(stacks, blinds=blinds).seats[0].shove_share
        for stacks, blinds in (("10bb,10bb", "250/500"), ("5000,5000", "250/500"), ("10 900", None))
    ]
    assert shares == pytest.approx([0.583] * 3, abs=0.005)
