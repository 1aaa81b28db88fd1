import json
import re
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from foldequity.histories import files
from tests.histories.dealer import Dealt, history


def saved(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def zipped(name, members):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, text in members.items():
            archive.writestr(member, text)
    return name


def report(run, *args):
    status, out, err = run("review", *args, "--json")
    assert status == 0, err
    return json.loads(out)


def counted(rows):
    assert all(row["kind"] == (row["line"] if row["line"] in ("raise", "all in") else "bet") for row in rows)
    return {(row["line"], row["street"]): (row["bets"], row["folds"]) for row in rows}


def truth(hands, wanted):
    bets = [bet for hand in hands for bet in hand.bets if wanted(bet[0])]
    folds = Counter(bet[1:3] for bet in bets if bet[4])
    return {key: (count, folds[key]) for key, count in Counter(bet[1:3] for bet in bets).items()}


def test_the_counts_are_those_that_were_dealt(run):
    hands = [Dealt(number) for number in range(200)]
    saved("a.txt", "".join(hand.text for hand in hands))
    for flags, you in (((), "Hero"), (("--player", "c:d"), "c:d")):
        found = report(run, "a.txt", *flags)
        assert (found["hands"], found["skipped"]) == (200, {})
        assert counted(found["you"]) == truth(hands, you.__eq__)
        assert counted(found["opponents"]) == truth(hands, you.__ne__)


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n"), ("utf-8", "\r\r\n")]
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(run, encoding, end):
    text = history(30)
    odd = saved("b.txt", text.replace("\n", end).replace(" in chips", "\u00a0in chips"), encoding)
    assert report(run, odd, "--player", "Ílse") == report(run, saved("a.txt", text), "--player", "Ílse")


def test_files_folders_and_zips_with_each_hand_once(run):
    saved("HH/me/a.TXT", history(10))
    saved("HH/me/._a.txt", "\0\1")
    saved("HH/notes.docx", "not a history")
    zipped(
        "HH/b.zip",
        {"x/b.txt": history(10, 5), "__MACOSX/x/._b.txt": "\0", "c.txt": history(3, site="GGPoker")},
    )
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    status, out, err = run("review", "HH", "HH/me/a.TXT", "--skipped")
    assert (status, err) == (
        0,
        'Note: Files that do not end in .txt are left out: 1, such as "notes.docx".\n',
    )
    assert out.startswith("Read 18 Hold'em hands, 2026-03-01 to 2026-03-15.\nSkipped: read already (15).\n")
    assert f"  {Path('HH/me/a.TXT')}: hand 9, read already\n" in out
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


def test_a_whole_copy_of_a_hand_counts_after_one_that_was_cut_off(run):
    found = report(run, saved("a.txt", history(2)[:-60]), saved("b.txt", history(2)), "--skipped")
    assert (found["hands"], found["skipped"]) == (2, {"cut off": 1, "read already": 1})
    assert found["skipped_hands"][0] == {"file": "a.txt", "number": "1", "reason": "cut off"}


def test_games_are_never_mixed(run):
    holdem, short = saved("a.txt", history(20)), saved("b.txt", history(30, 100, game="short-deck"))
    assert report(run, holdem, short) == report(run, short) | {"skipped": {"Hold'em": 20}}
    assert report(run, holdem, short, "--game", "holdem")["opponents"] == report(run, holdem)["opponents"]
    assert (
        "Hold'em hands are left out: 20. For those, give --game holdem." in run("review", holdem, short).err
    )


def test_cash_tournaments_and_play_money_are_never_mixed(run):
    cash, tournament = saved("a.txt", history(20)), saved("b.txt", history(10, 100, is_tournament=True))
    play = saved("c.txt", history(40, 200).replace("6-max", "6-max (Play Money)"))
    assert report(run, cash, tournament, play) == report(run, cash) | {
        "skipped": {"tournament": 10, "play-money": 40}
    }
    assert report(run, cash, tournament, play, "--kind", "play money")["hands"] == 40
    assert (
        "Tournament hands are left out: 10. For those, give --kind tournament."
        in run("review", cash, tournament).err
    )


def test_you_are_one_player_on_each_site(run):
    mine = saved("a.txt", history(30).replace("Hero", "me"))
    friends = saved("b.txt", history(20, 20).replace("Hero", "friend"))
    on_gg = saved("c.txt", history(30, site="GGPoker"))
    assert report(run, friends, mine) == report(run, mine) | {"skipped": {"another player's": 20}}
    assert report(run, mine, friends, "--player", "friend")["you"] == report(run, friends)["you"]
    assert report(run, mine, on_gg, "--player", "me") == report(run, mine, on_gg)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("tail", [bytes(129), "€".encode()[:2]])
def test_a_file_that_is_still_being_written_loses_no_hand(run, encoding, tail):
    Path("a.txt").write_bytes(history(5).rstrip().encode(encoding) + tail)
    assert report(run, "a.txt")["hands"] == 5


def test_zips_in_zips_damaged_zips_and_linked_folders(run):
    days = {f"{n}.zip": Path(zipped("day.zip", {"a.txt": history(2, 2 * n)})).read_bytes() for n in range(2)}
    saved("elsewhere/a.txt", history(3, 10))
    saved("HH/bad.zip", "PK")
    zipped("HH/days.zip", days)
    zipped("HH/photos.zip", {"a.jpg": "x"})
    Path("HH/link").symlink_to(Path("elsewhere").resolve())
    Path("HH/loop").symlink_to(Path("HH").resolve())
    status, out, err = run("review", "HH", "--json")
    assert (status, json.loads(out)["hands"], json.loads(out)["skipped"]) == (0, 7, {})
    assert "bad.zip cannot be unzipped" in err


def test_more_zips_than_may_be_open(run):
    resource = pytest.importorskip("resource")
    Path("HH").mkdir()
    for number in range(300):
        zipped(f"HH/{number}.zip", {"a.txt": history(1, number)})
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
    try:
        assert report(run, "HH")["hands"] == 300
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)


def test_with_all_cards_shown_it_asks_who_you_are(run):
    text = re.sub(r"Dealt to .*\n", "", history(20))
    status, out, err = run("review", saved("a.txt", text))
    assert (status, "Your folds" in out) == (0, False)
    assert "Name yourself with --player." in err


def test_a_player_who_is_in_few_hands_draws_a_note(run):
    assert re.search(
        r'"Ann" is in \d+ of 20 hands', run("review", saved("a.txt", history(20)), "--player", "Ann").err
    )


def test_only_a_gap_beyond_chance_is_named(run):
    loose = run("review", saved("a.txt", history(4000, folds=0.6))).out
    assert re.search(
        r"Opponents folded [56]\d% to flop c-bets \(up to 40%\), where a pure bluff needs 2\d%: yours makes",
        loose,
    )
    sticky = run("review", saved("b.txt", history(1200, folds=0.2))).out
    assert re.search(r"- Opponents folded \d+% to .*: yours loses money", sticky)
    few = run("review", saved("c.txt", history(50, folds=0.7))).out
    assert "No gap is larger than chance would make it, in this many hands." in few
    assert max(map(len, loose.partition("The widest")[0].splitlines())) <= 80


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit\n", "a.txt is from Winamax, and only"),
        ("CoinPoker Hand #1: Hold'em No Limit (1/2 ) 2026/03/01 9:00:00\n", "a.txt is from CoinPoker"),
        ("#Game No : 1\n***** 888poker Hand History for Game 1 *****\n", "a.txt is from 888poker"),
        ("***** Hand History for Game 1 *****\n", "a.txt is from partypoker"),
        (
            "Ignition Hand #1 TBL#2 HOLDEM No Limit - 2026-03-01\n*** HOLE CARDS ***\n",
            "a.txt is from Ignition",
        ),
        ("Hand #1 - Holdem(No Limit) - $0.01/$0.02\n", "the Winning Poker Network"),
        ("PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $1\n", "a.txt is a tournament's summary"),
        (history(1, site="GGPoker").replace("Poker", "Run It Once Poker"), "a.txt is from Run It Once"),
        (history(1).replace("chips)\n", "chips)=20\n"), "a.txt is the source of an e-mail"),
        ("pot,bet\n1,2\n", "a.txt holds no PokerStars or GGPoker hand in English."),
        ("", "a.txt is empty"),
        ("{\\rtf1 " + history(1), "a.txt is rich text."),
        (history(2).replace("Hold'em No", "Omaha Pot"), "Skipped: another game (2)."),
    ],
    ids=range(13),
)
def test_a_file_with_no_hand_is_refused_alone_and_noted_among_others(run, text, words):
    status, out, err = run("review", saved("a.txt", text))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
    status, out, err = run("review", "a.txt", saved("b.txt", history(3, 10)))
    assert status == 0
    assert words in out + err


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["a.txt", "nowhere"], "nowhere does not exist."),
        (["empty"], "empty holds no .txt file."),
        (["cut.zip"], "cut.zip cannot be unzipped"),
        (["outer.zip"], "inner.zip in outer.zip cannot be unzipped"),
        (["a.txt", "--player", "hero"], 'The player "hero" is in no hand. Did you mean "Hero"?'),
        (["a.txt", "--game", "short-deck"], "no Short Deck hand, and 5 of Hold'em"),
        (["a.txt", "--kind", "tournament"], "no tournament hand, and 5 of cash"),
        (["a.txt", "--kind", "zoom"], '"zoom" is no kind of game'),
        (["a.txt", "-o", "a.txt"], "a.txt"),
    ],
)
def test_bad_input_gets_one_message(run, args, words):
    saved("a.txt", text := history(5))
    Path("empty").mkdir()
    Path("cut.zip").write_bytes(Path(zipped("whole.zip", {"a.txt": text})).read_bytes()[:-30])
    zipped("outer.zip", {"inner.zip": "PK"})
    status, out, err = run("review", *args)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
    assert Path("a.txt").read_text("utf-8") == text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("large.txt", "large.txt has 1.5 MB, and the limit for one file is 1 MB."),
        ("one.zip", "b.txt in one.zip has 1.5 MB"),
        ("nested.zip", "nested.zip unpacks to over 3 MB"),
        ("many.zip", "many.zip unpacks to 3 MB, and the limit is 2 MB."),
    ],
)
def test_input_past_a_limit_is_refused_before_any_is_read(run, monkeypatch, name, words):
    monkeypatch.setattr(files, "MAX_FILE", 10**6)
    monkeypatch.setattr(files, "MAX_UNPACKED", 2 * 10**6)
    monkeypatch.setattr(files, "read_bytes", lambda *_: pytest.fail("a file was read"))
    saved("large.txt", " " * 1_500_000)
    zipped("one.zip", {"b.txt": " " * 1_500_000})
    zipped("many.zip", {f"{n}.txt": " " * 10**6 for n in range(3)})
    zipped("nested.zip", {"many.zip": Path("many.zip").read_bytes()})
    status, _, err = run("review", saved("a.txt", history(1)), name)
    assert status == 2
    assert words in err
