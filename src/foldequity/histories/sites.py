"""Telling whose histories a file holds, when they are in no form that we read."""

import re

_MARKS = {
    "888poker": r"888(poker|\.\w+)? (Snap Poker )?Hand History|Pacific Hand History",
    "partypoker": r"\*{5} Hand History [Ff]or Game",
    "Winamax": r"Winamax Poker - ",
    "Full Tilt": r"Full Tilt Poker Game #",
    "Ignition": r"Ignition Hand #",
    "Bovada": r"Bovada Hand #",
    "Bodog": r"Bodog\S* (\w+ )?Hand #",
    "CoinPoker": r"CoinPoker Hand #",
    "Run It Once": r"Run It Once Poker Hand #",
    "BetRivers": r"BetRivers Poker Hand #",
    "Unibet": r"Unibet Hand #",
    "PokerBros": r"PokerBros Hand #",
    "PPPoker": r"PPPoker Hand #",
    "iPoker": r"<session sessioncode=|^GAME #\d+",
    "the Winning Poker Network (ACR)": r"^(Game )?Hand #\d+ - |^Game started at: ",
    "Poker Now": r"-- starting hand #\d",
}
_START = 20_000  # characters, which hold several hands


def why_unread(text: str) -> str:
    """Why a file has no hand that we can read, in words that follow its name."""
    for site, mark in _MARKS.items():
        if re.search(mark, text[:_START], re.MULTILINE):
            return f"is from {site}, and only PokerStars and GGPoker histories can be read"
    if re.search(r"^\W*(PokerStars )?Tournament #\d", text[:_START], re.MULTILINE):
        return "is a tournament's summary, and not its hands"
    return "holds no PokerStars or GGPoker hand in English"
