"""From the text that PokerStars and GGPoker write to plain hands. GGPoker's form follows PokerStars'."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from foldequity.histories.hand import CANCELLED, CUT_OFF, OTHER_GAME, UNREADABLE, Action, PlayedHand, Unsound

_DEALING = "\n*** HOLE CARDS ***"
_SUMMARY = "\n*** SUMMARY ***"

# Where files were joined, a hand can start in mid-line. A line of chat ends in a quote.
_HEADER = re.compile(
    r"Poker(?:(?P<stars>Stars(?: Zoom| Home Game)? (?:Hand|Game))|(?<![A-Za-z]Poker) Hand)"
    r' #(?P<number>[\w-]{1,30}):(?P<rest>.{0,500})(?<!")$',
    re.MULTILINE,
)
_GAME = re.compile(
    r"(?:(?P<short>6\+ Hold.em|Short ?Deck)|(?P<variant>(?:Showtime|Split|Swap|Deep Water|Tempest) )?Hold.em)"
    r" No Limit(?!.*Limit)"
)
_DAY = re.compile(r" (\d{4})/(\d\d?)/(\d\d?) ")

_MONEY = r"[^\s\d\[(]{0,3}(\d{1,15}(?:,\d{3}){0,4}(?:\.\d\d?)?)"
_CAP = re.compile(rf"- {_MONEY} Cap -")
_STAKES = re.compile(rf"\({_MONEY}/{_MONEY}")
_SEAT = re.compile(rf"^Seat \d\d?: (.{{1,60}}) \({_MONEY} in chips", re.MULTILINE)
_DEALT = re.compile(r"^Dealt to (.{1,60}) \[(\S\S \S\S)\]", re.MULTILINE)
_ADDED = re.compile(rf"\nCash Drop to Pot ?: total {_MONEY}")
_POT = re.compile(rf"\nTotal pot {_MONEY} .*?\|")
_CARD = re.compile("[2-9TJQKA][cdhs]")

_VERBS = {
    "folds": "fold",
    "checks": "check",
    "calls": "call",
    "bets": "bet",
    "raises": "raise",
    "posts the ante": "dead",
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
    rf"^(?:(.{{1,60}}): ({'|'.join(_VERBS)})(?: (?:\S+ to )?{_MONEY}| \[.{{2,5}}\])?"
    r"(?: and is all-in| and has reached the cap)?[ \t]*"
    r"|\*\*\* (?:FIRST )?(FLOP|TURN|RIVER) \*\*\*(.*)"
    rf"|Uncalled bet \({_MONEY}\) returned to (.{{1,60}}?)[ \t]*)$",
    re.MULTILINE,
)
_BOARDS = {"FLOP": 3, "TURN": 4, "RIVER": 5}  # cards


class HandText(NamedTuple):
    site: str
    number: str  # empty if its first line is lost
    header: str = ""
    body: str = ""


def split_hands(text: str) -> Iterator[HandText]:
    """Nothing, if no line of the text starts a hand."""
    headers = _HEADER.finditer(text)
    if not (first := next(headers, None)):
        return
    yield from _headless(text[: first.start()])
    for header, following in pairwise(chain([first], headers, [None])):
        assert header, "only the last is None"
        body = text[header.end() : following.start() if following else len(text)]
        yield HandText("PokerStars" if header["stars"] else "GGPoker", header["number"], header["rest"], body)
        yield from _headless(body.partition(_SUMMARY)[2])


def _headless(text: str) -> list[HandText]:
    return [HandText("", "")] * text.count(_DEALING)


def read_hand(text: HandText) -> PlayedHand:
    """Raises Unsound. It is `replay` that checks the chips."""
    play, _, summary = text.body.partition(_SUMMARY)
    if "\nHand cancelled" in play:
        raise Unsound(CANCELLED)
    if not (pot := _POT.search(summary)):
        raise Unsound(UNREADABLE if "|" in summary else CUT_OFF)
    game = _GAME.search(text.header)
    if not game or game["variant"]:
        raise Unsound(OTHER_GAME)
    if play.count(_DEALING) != 1:
        raise Unsound(CUT_OFF)
    seating, _, dealing = play.partition(_DEALING)
    actions, board = _events(play, text.header)
    cards = {name: dealt.replace(" ", "") for name, dealt in _DEALT.findall(dealing)}
    _check_cards(board + "".join(cards.values()), bool(game["short"]))
    added, cap = _ADDED.search(seating), _CAP.search(text.header)
    return PlayedHand(
        site=text.site,
        number=text.number,
        day=_day(text.header),
        game="short-deck" if game["short"] else "holdem",
        is_tournament="Tournament #" in text.header,
        stacks={name: _hundredths(stack) for name, stack in _SEAT.findall(seating)},
        cards=cards,
        board=board,
        actions=actions,
        pot=_hundredths(pot[1]),
        added=_hundredths(added[1]) if added else 0,
        cap=_hundredths(cap[1]) if cap else None,
    )


def _events(play: str, header: str) -> tuple[list[Action], str]:
    """The actions, and the board."""
    actions: list[Action] = []
    street, board = "preflop", list[str]()
    for player, words, amount, dealt, cards, returned, owner in _EVENT.findall(play):
        if dealt:
            street, shown = dealt.lower(), _CARD.findall(cards)
            if (
                len(shown) != _BOARDS[dealt]
                or len(shown) != max(3, len(board) + 1)
                or shown[: len(board)] != board
            ):
                raise Unsound(UNREADABLE)
            board = shown
        elif returned:
            actions.append(Action(street, owner, "returned", _hundredths(returned)))
        elif (verb := _VERBS[words]) in ("small blind", "both blinds"):
            actions += _blinds(Action(street, player, verb, _hundredths(amount)), actions, header)
        else:
            actions.append(Action(street, player, verb, _hundredths(amount)))
    return actions, "".join(board)


def _blinds(posted: Action, before: list[Action], header: str) -> list[Action]:
    """A player who comes back to the table owes a small blind, which is dead, and may owe a big one too."""
    if posted.verb == "small blind":
        is_owed = any(action.verb == "blind" for action in before)
        return [posted._replace(verb="dead" if is_owed else "blind")]
    if not (stakes := _STAKES.search(header)):
        raise Unsound(UNREADABLE)
    live = min(posted.amount, _hundredths(stakes[2]))
    return [
        posted._replace(verb="dead", amount=posted.amount - live),
        posted._replace(verb="blind", amount=live),
    ]


def _check_cards(cards: str, is_short_deck: bool) -> None:
    found = _CARD.findall(cards)
    if 2 * len(set(found)) != len(cards) or (is_short_deck and any(card[0] in "2345" for card in found)):
        raise Unsound(UNREADABLE)


def _day(header: str) -> date:
    try:
        if found := _DAY.search(header):
            return date(*map(int, found.groups()))
    except ValueError:
        pass
    raise Unsound(UNREADABLE)


@lru_cache(maxsize=4096)
def _hundredths(amount: str) -> int:
    whole, _, part = amount.replace(",", "").partition(".")
    return int(whole + part.ljust(2, "0"))
