"""What a player types is read as meant, or questioned where they can see it."""

import json
import warnings
from pathlib import Path
from random import Random

import pytest

from foldequity import InputError, Spot, evaluate, fold_grid, range_odds, shove_chart
from foldequity.equity.cards import Rules, cards_name, read_cards
from foldequity.formats import TODAY
from foldequity.text.prizes import read_prizes
from foldequity.verify.expect.part import ERROR
from tests.support import built, named, read_range, resave, typed_in
from tests.tabs.test_shove_tab import cells as shove_cells

NO_STRENGTHS = {"strength_calls": [None] * 15}
CHART = "12.95% 66+, AJ+, KQ, A9s+, K9s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, 65s, 54s"


def read(text, game="holdem"):
    notes = []
    return sum(read_range(text, Rules(game), notes.append).values()), notes


@pytest.mark.parametrize(
    ("text", "combos"),
    [
        ("22+, any Ax", 270),
        ("All Ax", 198),
        ("any two", 1326),
        (CHART, 186),
        ("{100:QQ+,AKs,54:AQs}", 22 + 4 * 0.54),
        ("{44:33,AKs}", 10 * 0.44),
        ("{33:50, AKs}", 7),
        ("AhTh-Ah2h", 9),
        ("Th9h-6h5h", 5),
        ("KTs+ & KJo+", 36),
        ("66+, KQ.", 70),
        ("QQ+\n5%:0, AK", 16),
        ("4.2%(99+, AQs+, AKo)", 56),
        ("4.2% (99+, AQs+, AKo)", 56),
        ("99+, AQs+, AKo (4.2%)", 56),
        ("50%(AKs)", 2),
        ("AA@0.5", 3),
        ("AA@1, KK@.25", 7.5),
        ("AA@100, KK@50", 9),
        ("QQ+/AK / KQs", 38),
        ("[50]QQ/KK[/50]", 6),
        ("QQ or better or AK", 34),
    ],
)
def test_text_as_it_is_meant(text, combos):
    assert read(text) == (pytest.approx(combos), [])


@pytest.mark.parametrize(
    "text",
    [
        "22,5%",
        "QQ+, AKs 50%",
        "22+, 65s+",
        "44:33,AKs",
        "AK top pair",
        "Ax any",
        "AK:50, QQ:1",
        "9% KQ",
        "20%(99+, AK)",
        "AA@50, KK@0.5",
        "[0.5]AA[/0.5]",
    ],
)
def test_text_in_doubt_draws_one_warning(text):
    assert len(read(text)[1]) == 1


@pytest.mark.parametrize("text", ["straight flush", "ace high flush", "open-ended straight", "AhTh-Ah2d"])
def test_text_that_would_be_misread_is_quoted(text):
    with pytest.raises(InputError, match=text):
        read(text)


@pytest.mark.parametrize("calls", ["any flush draw", "all sets", "any two pair"])
def test_any_before_a_strength_is_that_strength(calls):
    odds = (range_odds("9h8h", "Kh4h2c", calls=text) for text in (calls, calls.partition(" ")[2]))
    assert next(odds) == next(odds)


EVERYDAY_WORDS = {
    "top pair or better": "top pair+",
    "Second pair:0.5": "middle pair:0.5",
    "second pair or better": "middle pair+",
    "any straight draw": "open-ender, gutshot",
    "open-ended straight draw": "open-ender",
    "sets or flush draws or AK": "set, flush draw, AK",
    "QQ/JJ/two pair": "QQ, JJ, two pair",
}


def test_everyday_words_in_python_and_in_the_sheet():
    deal = {"hero_cards": "9h8h", "board_cards": "Kh7h6c", "range_text": "random"} | NO_STRENGTHS
    rounds = [deal | {"call_text": text} for text in EVERYDAY_WORDS]
    sheets = typed_in(built("short-deck"), rounds, wanted=["range_folds", "call_text_note"])
    for (text, meaning), sheet in zip(EVERYDAY_WORDS.items(), sheets, strict=True):
        with warnings.catch_warnings(action="error"):
            odds, right = (
                range_odds("9h8h", "Kh7h6c", calls=own, game="short-deck") for own in (text, meaning)
            )
        assert odds == right
        assert sheet == {"range_folds": pytest.approx(right.folds), "call_text_note": ""}, text


def test_a_fraction_that_became_a_date_is_no_bet():
    """In Excel and Google, 1/2 is typed as 2 January: day 46,024 in 2026. So much can be a real bet too."""
    cells = {"bet": "status", "hands_bet": "hands_status", "range_typed_bet": "range_status"}
    pots = ("pot", "hands_pot", "range_typed_pot")
    rounds = [dict.fromkeys(cells, 46_024) | dict.fromkeys(pots, pot) for pot in (6_000, 60_000)]
    rounds.append({"range_typed_pot": 6_000, "range_typed_bet": 3_000, "other_bets": [46_056]})
    dated, real, other = typed_in(built("short-deck"), rounds, wanted=list(cells.values()))
    for status in cells.values():
        assert "looks like a date" in str(dated[status])
        assert "date" not in str(real[status])
    assert "becomes a date" in other["range_status"]


PIECES = (
    "any all AK 77 66 99+ 98s+ KQ+ Ax 5% 50% 3.5% QQ:1 KK:50 77:66 AK:0 set gutshot straight flush "
    "AhTh-Ah7h KhQh { } & . 100:JJ+ 54:AQs or better /"
)


@pytest.mark.slow
def test_whatever_python_warns_of_is_noted_or_refused_on_every_tab():
    random, pieces = Random(20), PIECES.split()
    texts = [
        "".join(
            random.choice(pieces) + random.choice((", ", " ", ",", " ", "\n"))
            for _ in range(random.randint(1, 4))
        )
        for _ in range(60)
    ]
    texts += [
        "AK 50%, QQ",
        "66,5%",
        "66+, 98s+",
        "66:77,AKs",
        "{100:QQ+,AKs,54:AQs}",
        "66+, any Ax",
        "Ax any",
    ]
    start = {"range_text": "random", "call_text": "AA"} | NO_STRENGTHS
    wanted = [f"{tab}_{name}" for tab in ("range", "shove") for name in ("status", "notes")] + [
        "range_combos"
    ]
    rounds = [
        start
        | {("range_text", "call_text")[number % 2]: text}
        | {f"shove_{name}": [None] * 7 + ["random"] for name in ("holds", "calls")}
        | {("shove_calls", "shove_holds")[number % 3 > 0]: [None] * 7 + [text]}
        for number, text in enumerate(texts)
    ]
    warned = 0
    for typed, sheet, text in zip(
        rounds, typed_in(built("short-deck"), rounds, wanted=wanted), texts, strict=True
    ):
        with warnings.catch_warnings(record=True) as notes:
            warnings.simplefilter("always")
            try:
                odds = range_odds(
                    "8h8d", "Ac7s6d", range=typed["range_text"], calls=typed["call_text"], game="short-deck"
                )
            except InputError:
                odds = None
        if sheet["range_status"] == "OK":
            assert odds, text
            assert sheet["range_combos"] == pytest.approx(odds.range_combos), text
            assert len(sheet["range_notes"] or "") or not notes, text
        if odds and read(text, "short-deck")[1]:
            warned += 1
            for tab in ("range", "shove"):
                assert sheet[f"{tab}_status"] != "OK" or "is read as" in sheet[f"{tab}_notes"].replace(
                    "are", "is"
                ), text
    assert warned > 15


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("*** FLOP *** [Jc Js 9h]", "JcJs9h"),
        ("Board: [Jc Js 9h 7h]", "JcJs9h7h"),
        ("*** TURN *** [Jc Js 9h] [7h]", "JcJs9h7h"),
        ("Flop: Jc Js 9h", "JcJs9h"),
        ("Jc Js 9h [7h]", "JcJs9h7h"),
    ],
)
def test_a_board_from_a_hand_history(line, cards):
    assert cards_name(read_cards(line, Rules())) == cards


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        ("50/30/20", [50, 30, 20]),
        ("$10,955, $9,485", [10_955, 9_485]),
        ("$100,000 $60,000", [100_000, 60_000]),
        ("1st 50% 2nd 35%", [50, 35]),
        ("500,300,200", [500, 300, 200]),
        ("50%,30%,20%", [50, 30, 20]),
        ("1st: $ 1,200; 2nd: $ 800", [1200, 800]),
    ],
)
def test_prize_lists(text, prizes):
    assert read_prizes(text) == prizes


@pytest.mark.parametrize("text", ["1,000,500", "500,300 200", "60 39,5"])
def test_prize_lists_in_doubt(text):
    with pytest.raises(InputError, match="one prize or two"):
        read_prizes(text)


def test_more_prizes_than_players():
    table = {"pot": 0, "villain_in": 1, "bet": 9, "villain_stack": 9, "calls": "AA", "game": "short-deck"}
    table["players"] = [{"stack": 5}, {"stack": 7}]
    with pytest.warns(UserWarning, match="only the top 4 prizes count"):
        assert shove_chart(payouts=range(70, 0, -10), **table) == shove_chart(
            payouts=[70, 60, 50, 40], **table
        )


def test_a_bet_as_a_share_of_the_pot():
    bets = {
        "33% pot": 33,
        "33%": 33,
        "2/3 pot": 200 / 3,
        "½ pot": 50,
        "pot": 100,
        "1,5 pot": 150,
        "all in": 400,
    }
    rounds = [
        {"bet": bet, "hands_bet": [bet], "villain_stack": 400, "hands_villain_stack": [400]} for bet in bets
    ]
    for sheet, chips in zip(typed_in(built(), rounds), bets.values(), strict=True):
        assert (sheet["matched"], sheet["hands_matched"][0]) == pytest.approx((chips, chips))
        assert (sheet["status"], sheet["notes"] or "") == ("OK", "")


@pytest.mark.parametrize(("pot", "bet"), [(100, 0.33), (5.5, 0.33), (5.5, 0.75), (22.7, 1.5), (100, 3)])
def test_a_percent_that_became_a_number_gets_no_verdict(pot, bet):
    def typed(bet):
        chips = {"pot": pot, "villain_in": 0, "bet": bet}
        return {prefix + name: chips[name] for prefix in ("", "range_typed_", "hands_") for name in chips} | {
            "range_hero_stack": None,
            "hands_stamp": None,
            "hands_hero": None,
            "hands_hero_stack": None,
        }

    tiny, share = typed_in(built("short-deck"), [typed(bet), typed(f"{100 * bet:g}% pot")])
    for status in (tiny["status"], tiny["range_status"], tiny["hands_status"][0]):
        assert status.endswith("Type it as a share of the pot: 33% pot.")
    assert {tiny["ev"], tiny["range_ev"], tiny["hands_ev"][0]} == {"–"}
    assert (share["matched"], share["range_matched"]) == pytest.approx((bet * pot, bet * pot))


def test_a_tiny_bet_that_is_meant_gets_its_verdict(run):
    Path("a.csv").write_text("pot,bet,equity,folds\n12,1,0,50%\n100,2%,0,50%\n4000,2 chips,0,50%")
    assert run("build", "--hands", "a.csv", "--pot", 5.5, "--bet", 1, "-o", "a.xlsx").status == 0
    assert named("a.xlsx", "hands_ev")[:3] == pytest.approx([5.5, 49, 1999])
    assert named("a.xlsx", "matched") == pytest.approx(1)
    [all_in] = typed_in(built(), [{"bet": 0.5, "villain_stack": 0.5}], wanted=["status"])
    assert all_in["status"] == "OK"


def test_a_bet_in_words_survives_an_update(run, workbook):
    resave(workbook, bet="2/3 pot")
    assert run("update", workbook, "--pot", 60)[::2] == (0, "")
    assert (named(workbook, "bet"), named(workbook, "matched")) == ("2/3 pot", 40)


def test_an_exact_cover_wins_the_bounty():
    table = {"pot": 1.5, "villain_in": 2.2, "villain_stack": 6.4, "bet": 8.6, "bounty": 5}
    assert shove_chart(**table, range="25%", calls="15%").share == 1


def test_a_bet_is_not_capped_by_rounding(run):
    flags = ["--pot", 40, "--bet", 13.2, "--hero", "9h8h", "--board", "Kh4h2c", "--calls", "top pair+"]
    assert run("calc", *flags)[::2] == (0, "")


@pytest.mark.slow
def test_scaling_every_amount_changes_no_decision():
    random, rounds = Random(7), []
    read = {"range": "99+, A8s+, ATo+, KTs+, KJo+, QTs+, QJo, JT, T9s", "calls": "TT+, ATs+, AJo+, KQ, JTs"}
    for _ in range(12):
        wager, stack, pot = (random.randint(1, 99) / 10 for _ in range(3))
        mine = random.choice((0, wager))
        bet = round(random.choice((wager + stack, 2 * wager, wager + stack + 0.1)), 1)
        chips = {"pot": pot + 20, "villain_in": wager, "hero_in": mine, "bet": bet, "villain_stack": stack}
        for scale in (1, 10, 0.1):
            scaled = {name: amount * scale for name, amount in chips.items()}
            rounds.append(scaled | shove_cells(scaled | read | {"bounty": 9 * scale}, "AA"))
    wanted = [
        "best_action",
        "bet_kind",
        "passive_action",
        "status",
        "range_best_action",
        "shove_share",
        "notes",
    ]
    found = []
    for typed, sheet in zip(rounds, typed_in(built("short-deck"), rounds, wanted=wanted), strict=True):
        spot = Spot(**{name: typed[name] for name in chips}, equity=0.35, folds=0.5)
        chart = shove_chart(
            **{name: typed[name] for name in chips},
            bounty=typed["shove_bounties"][-1],
            game="short-deck",
            **read,
        )
        assert (evaluate(spot).best_action, chart.share) == (
            sheet["best_action"],
            pytest.approx(sheet["shove_share"]),
        )
        notes = sheet.pop("notes") or ""
        found.append((sheet, "can call only" in notes, "legal only" in notes))
    assert found[::3] == found[1::3] == found[2::3]


def test_a_straight_flush_has_its_own_name(run):
    hands = {"JhTh": "royal flush", "9h8h": "straight flush", "QcQd": "quads"}
    boards = ["AhKhQh", "*** FLOP *** [Qh Jh Th]", "QhQs7d"]
    rounds = [{"hero_cards": hero, "board_cards": board} for hero, board in zip(hands, boards, strict=True)]
    sheets = typed_in(built("short-deck"), rounds, wanted=["range_hero_words"])
    for typed, sheet, words in zip(rounds, sheets, hands.values(), strict=True):
        assert sheet["range_hero_words"].endswith(f": {words}")
        out = run(
            "calc", "--pot", 9, "--bet", 9, "--hero", typed["hero_cards"], "--board", typed["board_cards"]
        ).out
        assert f"You have         {words}\n" in out


@pytest.mark.parametrize(
    ("chips", "word"), [({}, "Bet"), ({"villain_in": 20}, "Raise"), ({"villain_stack": 50}, "All in")]
)
def test_the_verdict_names_the_action(run, chips, word):
    typed = {"pot": 100, "bet": 50, "equity": 0.3, "folds": 0.9} | chips
    [sheet] = typed_in(built(), [typed], wanted=["verdict", "best_action"])
    flags = [part for name, value in typed.items() for part in (f"--{name.replace('_', '-')}", value)]
    answer = json.loads(run("calc", *flags, "--json").out)
    assert sheet == {"verdict": answer["verdict"], "best_action": "bet"}
    assert (answer["verdict"].partition(":")[0], answer["best_action"]) == (word, "bet")


def test_the_grid_against_the_best_other_action():
    grids = {
        against: fold_grid("pot,3x", "0,45%", against=against, facing="1/2")
        for against in ("fold", "passive", "best")
    }
    assert grids["best"].equals(grids["fold"].clip(lower=grids["passive"]))
    typed = {"grid_facing": 0.5, "grid_sizes": [1, 3], "grid_equities": [0, 0.45]}
    passive, best = typed_in(built(), [typed | {"grid_against": name} for name in ("passive", "best")])
    assert (passive["grid_folds"][0], best["grid_folds"][0]) == pytest.approx((0.2, 0.4))
    assert (passive["grid_notes"], best["grid_notes"] or "") == (TODAY.say("call_loses"), "")


def test_a_broken_working_shows_in_the_calculators_status():
    for name in ("win", "say_read"):
        [sheet] = typed_in(built(), [{name: ERROR}], wanted=["status", "verdict"])
        assert sheet == {"status": TODAY.say("broken"), "verdict": TODAY.say("no_verdict")}


def hand_list(run, text):
    Path("a.csv").write_text(text, "utf-8")
    return run("build", "--hands", "a.csv", "--tabs", "hands", "-o", "a.xlsx")


@pytest.mark.parametrize("heading", ["rake (€)", "folds (bb)"])
def test_a_share_is_not_taken_from_a_column_of_amounts(run, heading):
    status, _, err = hand_list(run, f"pot,bet,equity,{heading}\n100,50,30%,2")
    assert status == 2
    assert f'column D ({heading}): "2" is marked as an amount' in err


def test_one_among_fractions_and_win_for_equity(run):
    assert hand_list(run, "pot,bet,Win,folds\n100,50,0.0,1\n100,50,1.0,0.5")[::2] == (0, "")
    assert (named("a.xlsx", "hands_equity")[:2], named("a.xlsx", "hands_folds")[:2]) == ([0, 1], [1, 0.5])


def test_win_beside_an_equity_is_left_out(run):
    assert '"Win"' in hand_list(run, "pot,bet,equity,Win\n100,50,30%,yes").err
