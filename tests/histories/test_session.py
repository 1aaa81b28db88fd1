"""From a history to rows of Hands: the player's own decisions, judged."""

import io
import json
import re
import sys
import zipfile
from pathlib import Path

import pytest

from foldequity.hands import session
from foldequity.hands.leaks import leaks_in
from foldequity.hands.played import decisions_of
from foldequity.hands.session import Judged, judge, worst_first
from foldequity.histories.library import Library
from foldequity.pool.sample import Wanted, read_sample
from foldequity.pool.table import shipped
from tests.histories import dealer
from tests.histories.dealer import history
from tests.support import named, resave, typed_in

HAND = """PokerStars Hand #{number}: Hold'em No Limit ($1/$2 USD) - 2026/03/{day} 20:00:00 ET
Table 'T' 6-max Seat #1 is the button
Seat 1: Quill ($200 in chips)
Seat 2: Rook ($200 in chips)
Seat 3: Hero ($240 in chips)
Rook: posts small blind $1
Hero: posts big blind $2
*** HOLE CARDS ***
Dealt to Hero [{cards}]
Quill: raises $3 to $5
Rook: folds
Hero: calls $3
*** FLOP *** [Kh 7h 5c]
Hero: checks
Quill: bets $4
Hero: calls $4
*** TURN *** [Kh 7h 5c] [2s]
Hero: checks
Quill: bets $14
Hero: raises $28 to $42
Quill: folds
Uncalled bet ($28) returned to Hero
Hero collected $47 from pot
*** SUMMARY ***
Total pot $47 | Rake $0

"""


def hand(number=1, cards="Qd 4d", day="01"):
    return HAND.format(number=number, cards=cards, day=day)


def decisions(text, verbs=("fold", "call", "bet", "raise")):
    Path("one.txt").write_text(text, "utf-8")
    every = (own for found in Library([Path("one.txt")]).hands() for own in decisions_of(*found, "Hero"))
    return [own for own in every if own.decision.verb in verbs]


def test_each_decision_is_a_row_in_big_blinds():
    call, raised = decisions(hand())
    shared = {"game": "holdem", "hero": "Qd4d", "in_position": "no", "range": "BTN open", "calls": "typical"}
    shared["raiser"] = "villain"
    assert call.cells == shared | {
        "board": "Kh 7h 5c",
        "pot": 5.5,
        "villain_in": 2,
        "hero_in": 0,
        "villain_stack": 95.5,
        "hero_stack": 117.5,
    }
    assert raised.cells == shared | {
        "board": "Kh 7h 5c 2s",
        "flop_calls": "bet 36% pot",
        "pot": 9.5,
        "villain_in": 7,
        "hero_in": 0,
        "bet": 21,
        "villain_stack": 88.5,
        "hero_stack": 115.5,
    }
    assert (call.label, call.outcome) == ("Q♦4♦ K♥7♥5♣ 2026-03-01 #1 flop", "You called.")
    assert raised.outcome == "You raised to 21, and villain folded."
    assert raised.story == (
        "BB v BTN. Preflop: he raises to 2.5, you call. K♥7♥5♣: you check, he bets 2, you call. "
        "2♠: you check, he bets 7."
    )


def test_a_check_is_weighed_against_a_bet_of_the_usual_size():
    flop, turn = decisions(hand(), ["check"])
    assert [(own.cells["bet"], own.line) for own in (flop, turn)] == [(2.75, "lead"), (6.65, "lead")]
    assert flop.label.endswith("#1 flop check")
    assert judge(flop, shipped("holdem")).best.kind == "check"


def test_a_leak_is_a_line_and_action_that_loses_more_than_the_models_error():
    calls = [decisions(hand())[0]] * 12
    lost = [[Judged(call, "fold", loss + n % 2) for n, call in enumerate(calls)] for loss in (2, 0)]
    assert leaks_in(lost[0]) == [("calling flop c-bets", 12, 12, 30)]
    assert leaks_in(lost[1]) == leaks_in(lost[0][:5]) == []


def test_the_last_six_seats_of_a_larger_table_have_their_ranges():
    seats = "".join(f"Seat {n}: P{n} ($200 in chips)\n" for n in range(4, 8))
    folds = "".join(f"P{n}: folds\n" for n in range(4, 8))
    text = hand().replace("Rook: posts", f"{seats}Rook: posts")
    late, early = (text.replace(before, folds + before) for before in ("Quill: raises", "Rook: folds"))
    assert decisions(late)[0].cells["range"] == "BTN open"
    assert "the last six seats" in decisions(early)[0].beyond


def test_a_player_who_posts_is_not_the_big_blind():
    text = hand().replace("posts small blind $1", "posts big blind $2").replace("pot $47", "pot $48")
    call, _ = decisions(text)
    assert (call.cells["range"], call.story[:8], call.cells["pot"]) == ("?", "Preflop:", 6)


def test_in_short_deck_the_unit_is_the_ante():
    posts = "Rook: posts the ante $1\nHero: posts the ante $1\nHero: posts button blind $1\nHero: straddle $2"
    text = hand(cards="Qd 9d").replace("Hold'em", "6+ Hold'em").replace("5c", "6c").replace("2s", "8s")
    text = text.replace("Rook: posts small blind $1\nHero: posts big blind $2", posts)
    assert decisions(text.replace("pot $47", "pot $48"))[0].cells["villain_in"] == 4


def test_a_few_hands_get_their_verdicts_and_one_can_be_pasted(run, monkeypatch):
    Path("a.txt").write_text(hand())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(hand().encode())))
    assert "You called. Folding seems" in run("review", "a.txt").out
    assert run("review", "-") == run("review", "a.txt")


@pytest.mark.slow
def test_fewer_hands_replace_a_fitted_table_only_by_force(run):
    Path("many.txt").write_text(history(60), "utf-8")
    Path("few.txt").write_text(history(30, 100), "utf-8")
    assert run("build", "--histories", "many.txt", "-o", "a.xlsx").status == 0
    before = Path("a.xlsx").read_bytes()
    status, _, err = run("update", "a.xlsx", "--histories", "few.txt", "--decisions", 0)
    assert (status, "fitted to 60 hands" in err, Path("a.xlsx").read_bytes()) == (2, True, before)
    assert run("update", "a.xlsx", "--histories", "few.txt", "--decisions", 0, "--force").status == 0
    assert "over 30 " in named("a.xlsx", "pool_source")


def test_the_loss_is_what_calc_gives(run):
    call, _ = decisions(hand())
    flags = (f"--{name.replace('_', '-')}={value}" for name, value in call.cells.items())
    answer = json.loads(run("calc", "--json", *flags).out)
    found = judge(call, shipped("holdem"))
    assert (found.best.kind, found.loss) == ("fold", pytest.approx(-answer["ev"], abs=0.005))
    assert found.in_words == f"Folding seems {found.loss:.2f} BB better."
    assert judge(decisions(hand(cards="Kd Qd"))[0], shipped("holdem")).in_words == "That seems best."


def test_a_clear_mistake_stands_before_a_larger_loss_that_is_close():
    call, raised = decisions(hand())
    close, clear = Judged(call, "fold", 9, is_close=True), Judged(raised, "fold", 2)
    assert worst_first([Judged(call), close, clear]) == [clear, close, Judged(call)]


def test_chips_that_you_cannot_call_do_not_make_a_choice_close():
    call, _ = decisions(hand())
    short = call.cells | {"hero_stack": 4, "villain_stack": 0}
    found = [judge(call._replace(cells=short | {"villain_in": jam}), shipped("holdem")) for jam in (4, 400)]
    assert [(own.loss, own.is_close) for own in found] == [(found[0].loss, False)] * 2


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"Quill ($200": "Quill ($60"}, "this was 30"),
        (
            {"Hold'em No Limit ($1/$2 USD)": "Tournament #7, $1+$1 Hold'em No Limit - Level I (1/2)"},
            "cash games",
        ),
        ({"raises $3 to $5": "calls $2", "calls $3": "checks", "pot $47": "pot $41"}, "before the flop"),
        (
            {
                "Rook: folds": "Rook: calls $4",
                "pot $47": "pot $51",
                "Hero: calls $4": "Rook: folds\nHero: calls $4",
            },
            "Three or more",
        ),
    ],
)
def test_where_the_model_does_not_reach_there_is_no_verdict(changes, why):
    text = hand()
    for old, new in changes.items():
        text = text.replace(old, new)
    found = [judge(own, shipped("holdem")) for own in decisions(text)]
    assert [(own.best, own.played.cells["range"]) for own in found] == [(None, "?")] * 2
    assert why in found[0].in_words
    assert "Type villain's range" in found[0].in_words


@pytest.mark.parametrize("form", [{}, {"site": "GGPoker"}, {"is_tournament": True}, {"game": "short-deck"}])
def test_any_legal_hand_is_judged_or_says_why_not(form):
    found = [judge(own, shipped("holdem")) for own in decisions(history(150, **form))]
    assert len(found) > 20
    assert len({own.played.label for own in found}) == len(found)
    for own in found:
        assert (own.best is None) == ("?" in own.played.cells.values()) == ("Type" in own.in_words)


def test_one_hand_by_its_number(run):
    Path("a.txt").write_text(hand(1) + hand(2, "Kd Qd"))
    out = run("review", "a.txt", "--hand", "#2").out
    labels = [line.partition("#")[2] for line in out.splitlines()[1::3]]
    assert labels == ["2 flop check", "2 flop", "2 turn check", "2 turn"]
    for flag, value in (("--hand", 3), ("--decisions", "many")):
        status, _, err = run("review", "a.txt", flag, value)
        assert (status, err.startswith(f"Error: {flag}")) == (2, True), err


@pytest.mark.slow
def test_a_session_is_listed_opened_and_added_to(run):
    Path("a.txt").write_text(hand(1, "Kd Qd") + hand(2) + hand(3).replace("Quill ($200", "Quill ($60"))
    status, out, err = run("review", "a.txt", "-o", "s.xlsx")
    assert status == 0, err
    assert "decisions after the flop: 10. With a verdict: 8." in out
    labels, notes, said, evs = (
        named("s.xlsx", f"hands_{name}") for name in ("label", "notes", "status", "ev")
    )
    assert labels[0] == "Q♦4♦ K♥7♥5♣2♠ 2026-03-01 #2 turn"
    assert [words.startswith("No verdict") for words in said[:10]] == [False] * 8 + [True] * 2
    with zipfile.ZipFile("s.xlsx") as archive:
        assert not any(b"Quill" in archive.read(part) for part in archive.namelist())
    rounds = [{"open_hand": label} for label in labels[:4]]
    opened = typed_in(Path("s.xlsx").read_bytes(), rounds, wanted=["range_ev"])
    assert [own["range_ev"] for own in opened] == pytest.approx(evs[:4], abs=1e-6)

    resave(Path("s.xlsx"), hands_label="Renamed", hands_notes="Ask about this", hands_calls="two pair+")
    Path("b.txt").write_text(hand(4, "9c 8c", "02"))
    status, out, err = run("update", "s.xlsx", "--histories", "a.txt", "--histories", "b.txt")
    assert "Decisions added to Hands: 4." in out, err
    now = [named("s.xlsx", f"hands_{name}") for name in ("label", "notes", "calls")]
    assert [column[0] for column in now] == ["Renamed", "Ask about this", "two pair+"]
    assert now[1][1:6] == notes[1:6]
    assert all("2026-03-02 #4" in label for label in now[0][10:14])


@pytest.mark.parametrize("second", [("review", "b.txt", "--decisions", 0), ("build",)])
def test_a_session_is_never_replaced_without_a_copy(run, second):
    Path("a.txt").write_text(history(40), "utf-8")
    Path("b.txt").write_text(history(40, start=40), "utf-8")
    assert run("review", "a.txt", "--decisions", 0, "-o", "s.xlsx").status == 0
    first = Path("s.xlsx").read_bytes()
    assert "The old file is kept as s.old.xlsx" in run(*second, "-o", "s.xlsx").out
    assert Path("s.old.xlsx").read_bytes() == first


@pytest.mark.slow
def test_a_session_updates_whole_and_its_quiz_gives_no_answer_away(run):
    Path("a.txt").write_text(history(60), "utf-8")
    assert run("review", "a.txt", "-o", "s.xlsx").status == 0
    wanted = ["handout_spot", "handout_read", "handout_answer_words", "handout_note"]
    shown, hidden = typed_in(Path("s.xlsx").read_bytes(), [{}, {"show_answers": "no"}], wanted=wanted)
    assert "Notes: " in str(shown)
    assert not re.search("Notes|seems|You (called|folded|bet|raised)|switch", str(hidden))
    assert "Not carried" not in run("update", "s.xlsx").out


def test_decisions_that_are_shared_among_processes_are_judged_alike(monkeypatch):
    Path("hands.txt").write_text(dealer.history(60), encoding="utf-8")
    sample = read_sample([Path("hands.txt")], Wanted(), lambda _: None, keeps_hands=True)
    decisions = [made for hand in sample.played for made in decisions_of(*hand)]
    alone = session.judged(decisions, shipped("holdem"))
    monkeypatch.setattr(session, "_PER_WORKER", 1)
    monkeypatch.setattr(session.os, "cpu_count", lambda: 2)
    assert len(alone) > 2
    assert session.judged(decisions, shipped("holdem")) == alone
