"""A player with only a shipped workbook types cards and a read."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from foldequity import InputError, range_odds
from foldequity.equity.cards import RANKS, Rules, all_combos, cards_name, read_cards
from foldequity.equity.ranges import Deal, read_hero
from foldequity.equity.strength import strength_rows
from foldequity.verify.expect.text import random_text
from foldequity.xlsx.read import read_file
from tests import support
from tests.support import built, cases, for_engine, named, read_range, typed_in

GAMES = ["short-deck", pytest.param("holdem", marks=pytest.mark.slow)]
NO_STRENGTHS = {"strength_calls": [None] * 15}


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_cases(run, game):
    """Before the flop, they name whole hands, so the table is exact."""
    own = [case for case in cases("equity") if case["game"] == game]
    rounds = [
        {"hero_cards": case["hero"], "board_cards": case["board"] or None, "range_text": case["range"]}
        | {"call_text": case["calls"], **NO_STRENGTHS}
        | (
            {"trips_beat_straight": "yes" if case["trips_beat_straight"] else "no"}
            if game != "holdem"
            else {}
        )
        for case in own
    ]
    names = {"range_combos": "range_combos", "range_call_combos": "call_combos"}
    names |= {"range_equity": "equity", "range_folds": "folds"}
    for case, sheet in zip(own, typed_in(built(game), rounds, wanted=names), strict=True):
        assert sheet == pytest.approx({name: case[key] for name, key in names.items()}, abs=1e-9), case["id"]


# A letter is a suit, and a digit a rank from a seeded start; "w" is the ace of a wheel.
TEXTURES = {
    "rainbow": "0a2b4c",
    "two-tone": "0a1a4b",
    "monotone": "0a2a5a",
    "paired": "1a1b3a",
    "straight flush": "1a2a3a",
    "four of a suit": "0a1a3a4a",
    "five of a suit": "0a1a2a4a5a",
    "a straight flush on the board": "0a1a2a3a4a",
    "wheel": "wa0a1a",
    "wheel on the turn": "wb0a2a3a",
}


def seeded_deal(texture, game):
    random = Random(texture)
    rules, shape = Rules(game, game != "holdem" and random.random() < 0.5), TEXTURES[texture]
    low = rules.lowest_rank + (0 if "w" in shape else random.randrange(len(rules.ranks) - 5))
    suits = dict(zip("abc", random.sample("cdhs", 3), strict=True))
    ranks = {"w": "A"} | {str(step): RANKS[low + step] for step in range(6)}
    board = read_cards("".join((ranks | suits)[letter] for letter in shape), rules)
    # Hero has a card of the board's main suit, so that flushes meet.
    suited = random.choice([card for card in rules.deck if card not in board and card % 4 == board[1] % 4])
    other = random.choice([card for card in rules.deck if card not in (*board, suited)])
    return Deal((max(suited, other), min(suited, other)), board, rules)


@pytest.mark.parametrize("engine", support.SLOW_BUT_EMBEDDED)
@pytest.mark.parametrize("game", GAMES)
def test_every_combos_equity_and_strength_on_boards_of_every_texture(game, engine):
    deals = [seeded_deal(texture, game) for texture in TEXTURES]
    rounds = [
        {"hero_cards": cards_name(deal.hero), "board_cards": cards_name(deal.board)}
        | (
            {"trips_beat_straight": "yes" if deal.rules.trips_beat_straight else "no"}
            if game != "holdem"
            else {}
        )
        for deal in deals
    ]
    columns = ("combo_equities", "combo_made", "combo_flush_draws", "combo_straight_draws")
    rows = (None, *strength_rows(game))
    for deal, sheet in zip(
        deals, typed_in(for_engine(engine, game, "range"), rounds, engine, columns), strict=True
    ):
        found = dict(zip(all_combos(deal.rules), zip(*sheet.values(), strict=True), strict=True))
        for combo, equity in deal.equities(deal.live_combos()).items():
            assert found[combo][0] == pytest.approx(equity, abs=1e-12), (deal, combo)
            assert tuple(rows[int(row)] for row in found[combo][1:] if row) == deal.strengths[combo]


def texts(count):
    """Sound text, and some with a slip of the finger."""
    random, rules = Random(11), Rules("short-deck")
    for number in range(count):
        text = random_text(random, rules, whole_hands=False)
        place = random.randrange(len(text))
        yield (
            text[:place] + random.choice("AT95sox+-:.%, 0h") + text[place + random.randrange(2) :]
            if number % 2
            else text
        )


@pytest.mark.parametrize(
    ("engine", "count"),
    [("embedded", 80), pytest.param("libreoffice", 8, marks=pytest.mark.libreoffice)],
)
@pytest.mark.slow
def test_the_sheet_reads_text_as_python_does_or_quotes_it(engine, count):
    rules, typed = Rules("short-deck"), ["AK:0.5, QQ:12.5%, 7.5%, 99-66:.25", *texts(count)]
    deal = Deal(read_hero("8h8d", rules), read_cards("Ac7s6d", rules), rules)
    wanted, read = ("range_status", "combo_range", "range_text_quote", "range_verdict"), 0
    sheets = typed_in(
        for_engine(engine, "short-deck", "range"),
        [{"range_text": text} for text in typed],
        engine,
        wanted,
        locale="de-DE",
    )
    assert bool(re.search(r"\d,\d\d", sheets[0]["range_verdict"])) == (engine == "libreoffice")
    for text, sheet in zip(typed, sheets, strict=True):
        if sheet["range_text_quote"]:
            assert f'Cannot read "{sheet["range_text_quote"]}"' in sheet["range_status"]
            continue
        weights, live = read_range(text, rules), set(deal.live_combos())
        assert sheet["combo_range"] == pytest.approx(
            [weights.get(c, 0) * (c in live) for c in all_combos(rules)]
        ), text
        read += 1
    assert count / 2 < read <= count


def test_a_range_that_a_paste_turned_into_a_number_is_read_rightly_or_refused():
    """Without the text format, 99 is a number, 15% is 0.15, 88:50 is a time, and 9-6 a date."""
    pasted = ("99", 99, 0.15, (88 + 50 / 60) / 24, 46271)
    text, number, *others = typed_in(
        built("short-deck"), [{"range_text": value} for value in pasted], wanted=("range_status", "range_ev")
    )
    assert (number, text["range_status"]) == (text, "OK")
    assert [(sheet["range_status"][:11], sheet["range_ev"]) for sheet in others] == [("Cannot read", "–")] * 3


def test_a_leading_percent_that_is_the_size_of_the_list_is_a_label():
    texts = ("9.8%, TT+ AQ+", "TT+ AQ+", "20%, TT+ AQ+")
    labelled, plain, wider = typed_in(
        built("short-deck"), [{"shove_calls": [None] * 7 + [text]} for text in texts]
    )
    assert labelled["shove_ev"] == plain["shove_ev"] != wider["shove_ev"]


@pytest.mark.filterwarnings("ignore:calls")
def test_a_solvers_export_of_200_entries_fits():
    random, rules = Random(2), Rules("short-deck")
    text = ",".join(
        f"{cards_name(combo)}: {random.random():.16f}" for combo in random.sample(all_combos(rules), 200)
    )
    [sheet] = typed_in(built("short-deck"), [{"range_text": text}])
    odds = range_odds("8h8d", "Ac7s6d", range=text, calls="top pair+, QQ+", game="short-deck")
    assert (sheet["range_folds"], sheet["range_equity"]) == pytest.approx((odds.folds, odds.equity))


def test_the_short_deck_example_and_calcs_breakdown(run, full_workbook):
    found = [named(full_workbook, f"range_{name}") for name in ("call_combos", "combos", "folds", "ev")]
    assert found == pytest.approx([105, 188, 0.441, 1.69], abs=5e-3)
    flags = [
        "--game",
        "short-deck",
        "--hero",
        "8h8d",
        "--board",
        "Ac7s6d",
        "--pot",
        24,
        "--villain-in",
        12,
        "--bet",
        90,
        "--hero-stack=90",
    ]
    out = run(
        "calc", *flags, "--range", "66+,Ax,KQ,KJ,QJ,JT", "--calls", "top pair+,QQ+", "--bets-with=nothing+"
    ).out
    assert out.startswith(named(full_workbook, "range_verdict"))
    table = (named(full_workbook, f"listed_{name}") for name in ("names", "combos", "equities"))
    lines = [" ".join(line.split()) for line in out.splitlines()]
    for name, combos, equity in zip(*table, strict=True):
        assert not combos or any(
            line.startswith(f"{name.lower()} {combos:g} {combos / 188:.1%} {equity:.1%}") for line in lines
        )


def test_cards_as_people_write_them():
    ways = [("Th9h", "QhJd6c"), ("10h 9h", "qh, jd, 6c"), ("10♥9♥", "[Q♥️ J♦️ 6♣️]"), (" 9H TH", "6c-Jd-Qh")]
    rounds = [{"hero_cards": hero, "board_cards": board} for hero, board in ways]
    sheets = typed_in(built("short-deck"), rounds, wanted=("range_ev", "range_hero_words"))
    assert [sheet["range_ev"] for sheet in sheets] == pytest.approx([sheets[0]["range_ev"]] * 4)
    cards = ["T♥ 9♥ on Q♥ J♦ 6♣"] * 3 + ["9♥ T♥ on 6♣ J♦ Q♥"]
    assert [sheet["range_hero_words"] for sheet in sheets] == [
        f"{each}: no made hand + open-ender" for each in cards
    ]


def test_only_the_rake_comes_from_the_calculator_and_a_note_says_so():
    rounds = [{"pot": 3, "bet": "x"}, {"range_typed_bet": 80, "range_typed_villain_stack": 50, "rake": 0.05}]
    followed, apart = typed_in(built("short-deck"), rounds)
    assert (followed["range_final_pot"], apart["range_final_pot"]) == (204, 148)
    assert (followed["range_notes"], apart["range_notes"]) == (
        "",
        "With the Calculator's rake of 5%. Villain can call only 62.00 of your bet. ",
    )


def test_a_read_that_folds_sets_and_calls_with_less_is_questioned():
    rounds = [{"call_text": text, **NO_STRENGTHS} for text in ("top pairs, gutshots", "top pair+, gutshot")]
    slip, meant = typed_in(built("short-deck"), rounds, wanted=["range_notes"])
    # Three combos each of AA, 77 and 66, and nine each of A7, A6; hero's eights block none.
    assert slip["range_notes"].startswith("Villain folds 27 combos of an overpair or better, yet calls")
    assert meant["range_notes"] == ""


def test_so_is_another_size_or_an_earlier_street_that_leaves_the_strong_rows_blank():
    top_pair = [1 if name == "top pair" else None for name in strength_rows("short-deck")]
    second = [share for own in top_pair for share in (own, None)]
    rounds = [
        {"call_text": None, "strength_calls": [1] * 8, "other_bets": [50], "other_calls": second},
        {"other_bets": [None], "board_cards": "Ac7s6dKh", "flop_calls": top_pair},
        {"flop_calls": [1] * 6},
    ]
    size, street, filled = (own["range_notes"] for own in typed_in(built("short-deck"), rounds))
    assert "Another size gets folds from an overpair or better" in size
    assert "Trips or two pair did not get past the flop" in street
    assert "Trips" not in filled


def test_typed_calls_add_to_a_column_of_strengths_and_the_tab_says_so():
    rounds = [{"call_text": "KK", "strength_calls": [1] * 8}, NO_STRENGTHS]
    both, alone = typed_in(built("short-deck"), rounds)
    assert both["range_notes"].startswith("Hands that call counts for every size, and Your own read adds")
    assert (both["range_call_combos"], alone["range_call_combos"]) == (99, 6)
    assert "adds to it" not in alone["range_notes"]


def test_a_matrix_that_holds_anything_is_the_whole_range():
    """AA and AKs, of which AA calls half the time."""
    [sheet] = typed_in(
        built("short-deck"), [{"range_weights": [1, 1], "call_weights": [0.5], "range_text": "?"}]
    )
    odds = range_odds("8h8d", "Ac7s6d", range="AA,AKs", calls="AA:0.5", game="short-deck")
    assert (sheet["range_folds"], sheet["range_equity"]) == pytest.approx((odds.folds, odds.equity))
    assert sheet["range_beside_calls"].startswith("By the matrix")


def test_before_the_flop_single_combos_are_exact_for_the_built_hand_and_flagged_for_another():
    typed = {"board_cards": None, "range_text": "KK+, AhKh", "call_text": "KhKs, AhKh", **NO_STRENGTHS}
    own, other = typed_in(built("short-deck"), [typed, {"hero_cards": "QhJh"}])
    odds = range_odds("8h8d", range="KK+, AhKh", calls="KhKs, AhKh", game="short-deck")
    assert (own["range_equity"], own["range_notes"]) == (pytest.approx(odds.equity, abs=1e-12), "")
    assert "averaged over suits" in other["range_notes"]


@pytest.mark.parametrize(
    ("flags", "range_text", "call_text"),
    [
        (["--range", "QQ+", "--calls", "AA"], "QQ+", "AA"),
        ([], "random", "random"),
        (
            ["--range", "[50]QQ+[/50] AxKx", "--calls", "oesd AA", "--board", "Js9d8c"],
            "QQ+:0.5, AKs",
            "oesd, AA",
        ),
    ],
)
@pytest.mark.slow
def test_where_ranges_from_flags_go(run, flags, range_text, call_text):
    flags = ["--game", "short-deck", "--hero", "Th7h", "--pot", 10, "--bet", 20, *flags]
    assert run("build", *flags, "--tabs", "range", "-o", "a.xlsx").status == 0
    contents = read_file(Path("a.xlsx"))[1]
    found = [contents.read(*contents.names[name])[0] for name in ("range_text", "call_text", "range_ev")]
    assert found == [
        range_text,
        call_text,
        pytest.approx(json.loads(run("calc", *flags, "--json").out)["ev"]),
    ]


def test_a_shove_has_no_strengths():
    with pytest.raises(InputError, match="a shove has none"):
        support.recipe(shove=True, calls="top pair")
