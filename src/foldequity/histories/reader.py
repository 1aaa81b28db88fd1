"""From the text that PokerStars and GGPoker write to plain hands. GGPoker's form follows PokerStars'."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from foldequity.histories.hand import (
    CANCELLED,
    CASH,
    CUT_OFF,
    OTHER_GAME,
    OTHER_SITE,
    PLAY_MONEY,
    TOURNAMENT,
    UNREADABLE,
    Action,
    PlayedHand,
    Unsound,
)

_DEALING = "\n*** HOLE CARDS ***"
_SUMMARY = "\n*** SUMMARY ***"

# Where files were joined, a hand can start in mid-line. A line of chat ends in a quote.
# Other sites put their own name before GGPoker's words.
_HEADER = re.compile(
    r"Poker(?:(?P<stars>Stars(?: Zoom| Home Game)? (?:Hand|Game))"
    r"|(?P<other>(?<=[A-Za-z]Poker)|(?<=[A-Za-z] Poker))? Hand)"
    r' #(?P<number>[\w-]{1,30}):(?P<rest>.{0,500})(?<!")$',
    re.MULTILINE,
)
_MARGIN = re.compile(r"\n([> \t]{1,20})\*\*\* HOLE CARDS")  # of an archive, a forum or an e-mail
_GAME = re.compile(
    r"(?:(?:(?P<short>6\+ Hold.em|Short ?Deck)"
    r"|(?P<variant>(?:Showtime|Split|Swap|Deep Water|Tempest) )?Hold.em"
    r"|NLH) No Limit|No Limit (?:Texas )?Hold.em)(?!.*Limit)"
)
_DAY = re.compile(r" (\d{4}/\d\d?/\d\d?)\b")
_FOR_PLAY_MONEY = re.compile(
    r"Tournament #\d+, \d+\+\d+(?:\+\d+)? (?![A-Z]{3} )"
)  # a buy-in with no currency

_MONEY = r"[^\s\d\[(]{0,3}(\d{1,12}+(?:,\d{3}){0,3}(?:\.\d\d?)?)"
_NAME = r"[^:\n]*+(?::[^:\n]*+){0,9}?"  # which may have colons in it
_CAP = re.compile(rf"(?:- |has reached the ){_MONEY} (?:Cap -|cap)")
_STAKES = re.compile(rf"\({_MONEY}/{_MONEY}")
_SEAT = re.compile(rf"\nSeat \d\d?: (.{{1,60}}?) \({_MONEY} in [cC]hips")
_DEALT = re.compile(r"\nDealt to (.{1,60}) \[(\S\S \S\S)\]")
_ADDED = re.compile(rf"\nCash Drop to Pot ?: total {_MONEY}")
_POT = re.compile(rf"\nTotal pot:? {_MONEY}(?![\d,.])")
_CARD = re.compile("[2-9TJQKA][cdhs]")

_VERBS = {
    "folds": "fold",
    "checks": "check",
    "calls": "call",
    "bets": "bet",
    "Bet & Muck": "bet",
    "raises": "raise",
    "posts the ante": "dead",
    "posts an ante of": "dead",
    "posts missed blind": "dead",
    "posts small & big blinds": "both blinds",
    "posts small blind": "small blind",
    "posts big blind": "blind",
    "posts button blind": "blind",
    "posts straddle": "blind",
    "straddle": "blind",
}
# Lines that match none of these move no chips: chat, players who come and go, cards shown, and cash-outs.
_EVENT = re.compile(
    rf"\n(?!Dealt to )(?:Uncalled bet \({_MONEY}\) returned to (.{{1,60}}?)"
    r"|\*\*\* (?:FIRST )?(FLOP|TURN|RIVER) \*\*\*(.*)"
    rf"|({_NAME}): ({'|'.join(_VERBS)})(?: (?:(?:\S+ )?to )?{_MONEY}| \[.{{2,5}}\])?"
    r"(?: and is all-in| and has reached the (?:\S+ )?cap)?)[ \t]*$",
    re.MULTILINE,
)
_BOARDS = {"FLOP": 3, "TURN": 4, "RIVER": 5}  # cards


class HandText(NamedTuple):
    site: str  # empty if it is neither of ours, or is not known
    number: str  # empty if its first line is lost
    header: str = ""
    body: str = ""


def split_hands(text: str) -> Iterator[HandText]:
    """Nothing, if no line of the text starts a hand."""
    text = text.replace("Betfair Hand #", "PokerStars Hand #")
    if text.count(_DEALING) < text.count(_DEALING[1:]):
        for margin in sorted(set(_MARGIN.findall(text)), key=len, reverse=True):
            text = f"\n{text}".replace(f"\n{margin}", "\n")
    headers = _HEADER.finditer(text)
    if not (first := next(headers, None)):
        return
    yield from _headless(text[: first.start()])
    for header, following in pairwise(chain([first], headers, [None])):
        assert header, "only the last is None"
        body = text[header.end() : following.start() if following else len(text)]
        site = "PokerStars" if header["stars"] else "GGPoker" if header["other"] is None else ""
        yield HandText(site, header["number"], header["rest"], body)
        if body.count(_DEALING) > 1:
            yield from _headless(body.partition(_SUMMARY)[2])


def _headless(text: str) -> list[HandText]:
    return [HandText("", "")] * text.count(_DEALING)


def read_hand(text: HandText) -> PlayedHand:
    """One hand from its text, or raises Unsound. It is `replay` that checks the chips."""
    play, _, summary = text.body.partition(_SUMMARY)
    game = _GAME.search(text.header)
    if text.number and not text.site:
        raise Unsound(OTHER_SITE)
    if "\nHand cancelled" in play:
        raise Unsound(CANCELLED)
    if summary and (not game or game["variant"]):
        raise Unsound(OTHER_GAME)
    if not game or "\nTotal pot" not in summary or play.count(_DEALING) != 1:
        raise Unsound(CUT_OFF)
    if not (pot := _POT.search(summary)):
        raise Unsound(CUT_OFF if ends_at_the_pot(text) else UNREADABLE)
    if not (day := _DAY.search(text.header)):
        raise Unsound(UNREADABLE)
    seating, _, dealing = play.partition(_DEALING)
    actions, board = _events(play, text.header)
    cards = {name: dealt.replace(" ", "") for name, dealt in _DEALT.findall(dealing)}
    _check_cards(board + "".join(cards.values()), bool(game["short"]))
    added, cap = (
        _ADDED.search(seating),
        ("Cap" in text.header or " cap" in play) and _CAP.search(text.header + play),
    )
    return PlayedHand(
        site=text.site,
        number=text.number,
        day=_day(day[1]),
        game="short-deck" if game["short"] else "holdem",
        kind=_kind(text, seating),
        stacks={name: _hundredths(stack) for name, stack in _SEAT.findall(seating)},
        cards=cards,
        board=board,
        actions=actions,
        pot=_hundredths(pot[1]),
        has_small_blind=0 < seating.find(": posts small blind") < seating.find(": posts big blind"),
        added=_hundredths(added[1]) if added else 0,
        cap=_hundredths(cap[1]) if cap else None,
    )


def ends_at_the_pot(text: HandText) -> bool:
    """Then the figure there may have lost its last digits."""
    last = text.body.rstrip().rpartition("\n")[2]
    return last.startswith("Total pot") and "|" not in last


def _kind(text: HandText, seating: str) -> str:
    if "Tournament #" in text.header:
        return PLAY_MONEY if text.site == "PokerStars" and _FOR_PLAY_MONEY.search(text.header) else TOURNAMENT
    return PLAY_MONEY if "(Play Money)" in seating else CASH


def _events(play: str, header: str) -> tuple[list[Action], str]:
    """The actions, and the board."""
    actions: list[Action] = []
    street, board = "preflop", list[str]()
    for returned, owner, dealt, cards, player, words, amount in _EVENT.findall(play):
        if words == "folds":  # as most lines are
            actions.append(Action(street, player, "fold", 0))
        elif dealt:
            street, shown = dealt.lower(), _CARD.findall(cards)
            if (
                len(shown) != _BOARDS[dealt]
                or len(shown) != max(3, len(board) + 1)
                or {*shown[: len(board)]} != {*board}  # GGPoker may give the flop in another order
            ):
                raise Unsound(UNREADABLE)
            board += shown[len(board) :]
        elif returned:
            actions.append(Action(street, owner, "returned", _hundredths(returned)))
        elif (verb := _VERBS[words]) == "both blinds":
            actions += _both_blinds(player, _hundredths(amount), header)
        elif verb == "small blind":  # after another blind, it is owed by a player who has come back
            is_owed = actions and any(action.verb == "blind" for action in actions)
            actions.append(Action(street, player, "dead" if is_owed else "blind", _hundredths(amount)))
        else:
            actions.append(Action(street, player, verb, _hundredths(amount)))
    return actions, "".join(board)


def _both_blinds(player: str, amount: int, header: str) -> list[Action]:
    """Of what a player posts on coming back to the table, only the big blind is live."""
    if not (stakes := _STAKES.search(header)):
        raise Unsound(UNREADABLE)
    live = min(amount, _hundredths(stakes[2]))
    return [Action("preflop", player, "dead", amount - live), Action("preflop", player, "blind", live)]


def _check_cards(cards: str, is_short_deck: bool) -> None:
    found = _CARD.findall(cards)
    if 2 * len(set(found)) != len(cards) or (is_short_deck and any(card[0] in "2345" for card in found)):
        raise Unsound(UNREADABLE)


@lru_cache(maxsize=64)
def _day(written: str) -> date:
    try:
        return date(*map(int, written.split("/")))
    except ValueError:
        raise Unsound(UNREADABLE) from None


@lru_cache(maxsize=30_000)
def _hundredths(amount: str) -> int:
    return round(100 * float(amount.replace(",", ""))) if amount else 0
