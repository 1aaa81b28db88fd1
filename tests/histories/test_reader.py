from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foldequity.histories.bets import bets_in
from foldequity.histories.hand import Unsound
from foldequity.histories.library import Library
from foldequity.histories.reader import read_hand, split_hands
from foldequity.histories.replay import replay
from tests.histories.dealer import DIALECTS, FORMS, Dealt, history

HAND = """PokerStars Hand #1:  Hold'em No Limit ($1/$2 USD) - 2026/03/01 9:00:00 ET
Table 'T' 6-max Seat #1 is the button
Seat 1: Ann ($200 in chips)
Seat 2: Bo ($200 in chips)
Seat 3: Cy ($100 in chips)
Seat 4: Di ($200 in chips) is sitting out
Bo: posts small blind $1
Cy: posts big blind $2
*** HOLE CARDS ***
Dealt to Ann [Ah Kh]
Ann: raises $4 to $6
Bo: folds
Cy: calls $4
*** FLOP *** [2c 7d Jh]
Cy: checks
Ann: bets $6.50
Cy: raises $13 to $19.50
Ann: raises $174.50 to $194 and is all-in
Cy: folds
Uncalled bet ($174.50) returned to Ann
Ann collected $52 from pot
*** SUMMARY ***
Total pot $52 | Rake $0
"""


def bets_of(text):
    [one] = split_hands(text)
    return [(answer.hero, bet) for answer, bet in bets_in(replay(read_hand(one)))]


def changed(*pairs):
    text = HAND
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


def test_one_hand_worked_out():
    assert bets_of(HAND) == [
        ("Cy", ("c-bet", "flop", 0.5, pytest.approx(1 / 3), False)),
        ("Ann", ("raise", "flop", 0.5, 0.5, False)),
        # Cy can match only 94 of the jam.
        ("Cy", ("all in", "flop", pytest.approx(74.5 / 52), pytest.approx(87.5 / 126.5), True)),
    ]


@pytest.mark.parametrize(("site", "game", "is_tournament"), FORMS)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_random_legal_hands_are_read_back(site, game, is_tournament, dialect):
    dealt = [Dealt(number, site, game, is_tournament) for number in range(250 if dialect == "plain" else 80)]
    texts = list(split_hands(DIALECTS[dialect]("".join(hand.text for hand in dealt))))
    for truth, text in zip(dealt, texts, strict=True):
        hand = read_hand(text)
        assert (hand.site, hand.game, hand.kind == "tournament") == (site, game, is_tournament)
        assert (hand.stacks, hand.pot, hand.cards) == (
            truth.stacks,
            truth.pot,
            {"Hero": "".join(truth.cards[5:])},
        )
        assert "".join(truth.cards).startswith(hand.board)
        found = [
            (answer.hero, bet.line, bet.street, bet.size, bet.is_folded_to)
            for answer, bet in bets_in(replay(hand))
        ]
        assert found == truth.bets, truth.text
    assert len({bet[1:3] for hand in dealt for bet in hand.bets}) >= 6


_DI_PLAYS = (" is sitting out", ""), ("Bo: folds", "Di: folds\nBo: folds")
_POSTS = "Cy: posts big blind $2"


@pytest.mark.parametrize(
    ("changes", "pot"),
    [
        ([("PokerStars Hand #1: ", "PokerStars Zoom Hand #1: ")], 13),
        ([("PokerStars Hand #1: ", "PokerStars Home Game Hand #1: {Club #3}")], 13),
        ([("PokerStars Hand", "PokerStars Game"), ("$", "£")], 13),
        ([("Bo: folds", "Bo: folds [2h 3s]\nDi has timed out\nDi leaves the table")], 13),
        ([("Ann collected $52 from pot", "Ann cashed out the hand for $50 | Cash Out Fee $2")], 13),
        ([("Bo: folds", 'Bo said, "PokerStars Hand #2: lol"\nBo: folds')], 13),
        ([("Bo: posts", "Cash Drop to Pot : total $13 \nBo: posts"), ("pot $52", "pot $65")], 26),
        ([*_DI_PLAYS, (_POSTS, f"{_POSTS}\nDi: straddle $4"), ("pot $52", "pot $56")], 17),
        # A blind that is owed is dead, so it does not count toward the raise.
        (
            [
                (_POSTS, f"{_POSTS}\nAnn: posts small blind $1"),
                ("Ann ($200", "Ann ($201"),
                ("pot $52", "pot $53"),
            ],
            14,
        ),
        (
            [
                (_POSTS, f"{_POSTS}\nAnn: posts missed blind $1"),
                ("Ann ($200", "Ann ($201"),
                ("pot $52", "pot $53"),
            ],
            14,
        ),
        (
            [
                (_POSTS, f"{_POSTS}\nAnn: posts small & big blinds $3"),
                ("Ann ($200", "Ann ($201"),
                ("pot $52", "pot $53"),
            ],
            14,
        ),
    ],
)
def test_forms_that_sites_write(changes, pot):
    assert bets_of(changed(*changes))[0][1].size == 6.5 / pot


def test_a_bet_that_reaches_a_cap_is_all_in():
    text = changed(
        ("$2 USD", "$2 - $25.50 Cap -  USD"),
        ("to $19.50", "to $19.50 and has reached the cap"),
        (
            "raises $174.50 to $194 and is all-in\nCy: folds\nUncalled bet ($174.50) returned to Ann",
            "calls $13\n*** TURN *** [2c 7d Jh] [2d]\n*** RIVER *** [2c 7d Jh 2d] [2s]",
        ),
    )
    assert [bet.line for _, bet in bets_of(text)] == ["c-bet", "all in"]


def test_a_bet_into_two_players_is_not_counted_until_one_has_folded():
    text = changed(
        ("Bo: folds", "Bo: calls $5"),
        ("Cy: checks", "Bo: checks\nCy: checks"),
        ("Cy: raises", "Bo: folds\nCy: raises"),
        ("pot $52", "pot $57"),
    )
    assert [(bet.line, bet.size) for _, bet in bets_of(text)] == [("raise", 13 / 31), ("all in", 74.5 / 57)]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("pot $52", "pot $53", "does not add up"),
        ("Cy: calls $4\n", "", "does not add up"),
        ("Bo: folds\n", "", "does not add up"),
        ("Cy: folds\n", "", "does not add up"),
        ("Cy: checks", "Bo: checks", "does not add up"),
        ("Cy ($100", "Cy ($20", "does not add up"),
        ("Seat 3: Cy", "Seat 3: Sy", "does not add up"),
        ("Ann: bets", "Ann: calls", "does not add up"),
        ("Total pot $52 | Rake $0\n", "Total pot $5", "cut off"),
        ("*** SUMMARY ***\nTotal pot $52 | Rake $0\n", "", "cut off"),
        ("*** HOLE CARDS ***\n", "", "cut off"),
        ("Ann collected $52 from pot", "Hand cancelled", "cancelled"),
        ("PokerStars Hand", "BetRivers Poker Hand", "another site"),
        ("Hold'em No Limit", "Hold'em Limit", "another game"),
        ("Hold'em No Limit", "Hold'em Pot Limit", "another game"),
        ("Hold'em No Limit", "Omaha No Limit", "another game"),
        ("Hold'em No Limit", "Showtime Hold'em No Limit", "another game"),
        ("Hold'em No Limit", "Tournament #3, Hold'em No Limit Night Omaha Pot Limit", "another game"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "cannot be read"),  # it has a deuce
        ("7d Jh]", "7d Ah]", "cannot be read"),
        ("7d Jh]", "7d]", "cannot be read"),
        ("2026/03/01", "2026/13/01", "cannot be read"),
        ("pot $52", "pot $52,00", "cannot be read"),
    ],
)
def test_an_unsound_hand_is_skipped_whole_and_stops_no_other(old, new, reason):
    Path("a.txt").write_text(history(1, 7) + changed((old, new)) + "\n" + history(1, 8), "utf-8")
    library = Library([Path("a.txt")])
    assert [hand.number for hand, _ in library.hands()] == ["7", "8"]
    assert library.skipped == [("a.txt", "1", reason)]


def test_a_hand_without_its_first_line_is_counted():
    headless = HAND.partition("\n")[2]
    Path("a.txt").write_text(headless + history(1, 7) + headless, "utf-8")
    library = Library([Path("a.txt")])
    assert len(list(library.hands())) == 1
    assert library.skipped == [("a.txt", "", "cut off")] * 2


def _read_all(text):
    for one in split_hands(text):
        try:
            yield [bet for _, bet in bets_in(replay(read_hand(one)))]
        except Unsound:
            continue


def test_damaged_hands_never_crash_or_give_an_impossible_bet():
    random, read = Random(1), 0
    for number in range(1500):
        lines = Dealt(number, *random.choice(FORMS)).text.split("\n")
        for _ in range(random.randint(1, 3)):
            place, other = random.randrange(len(lines)), random.choice(lines)
            cut = random.randint(0, len(lines[place]))
            junk = random.choice(("", "0", "9" * 40, ".", ",", ":", "-", "٣", " to 0", "\0"))
            spoiled = lines[place][:cut] + junk + lines[place][cut + random.randint(0, 2) :]
            lines[place : place + 1] = random.choice(([], [other], [lines[place], other], [spoiled]))
        for bets in _read_all("\n".join(lines)):
            read += 1
            assert all(bet.size > 0 and 0 < bet.needed < 1 for bet in bets), "\n".join(lines)
    assert 100 < read < 1000


@given(st.lists(st.sampled_from(HAND.splitlines()) | st.text(max_size=30), max_size=40))
def test_any_lines_between_a_header_and_a_pot_give_a_hand_or_a_reason(lines):
    first, *_, summary, pot = HAND.splitlines()
    for bets in _read_all("\n".join((first, *lines, summary, pot))):
        assert all(bet.size > 0 for bet in bets)
