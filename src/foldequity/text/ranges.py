"""A hand, a board and villain's ranges from what a user wrote."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from foldequity.common.errors import InputError, Warn, located, quoted
from foldequity.common.files import read_text
from foldequity.core.inputs import TYPICAL
from foldequity.equity.cards import Combo, Rules, hand_name, matrix_cell
from foldequity.equity.notation import Entry, Named, Unreadable, Weights, read_entries
from foldequity.equity.ranges import Deal, Shares, read_board, read_hero, with_suits
from foldequity.text.given import Given, read_words, read_yes_no

SIDES = {"range": "range", "calls": "call"}  # from a setting to what the names of its cells hold
# What to advise for text that cannot be read: only forms that its place takes.
WHOLE_HANDS = "Write hands like QQ+, AKs, A9s-A6s, AKo:0.5 or 15%."
PREFLOP_FORMS = "Write hands like QQ+, AKs, A9s-A6s, AhKh, AKo:0.5 or 15%."
ANY_FORM = "Write hands like QQ+, AKs, A9s-A6s, AhKh, AKo:0.5, 15% or top pair+."
_STRENGTHS = "Write strengths here, like top pair+, flush draw:0.5."


class RangeText(NamedTuple):
    text: str
    entries: list[Entry]
    named: Named
    where: str

    @property
    def has_strengths(self) -> bool:
        return any(entry.strengths for entry in self.entries)

    @property
    def is_typical(self) -> bool:
        return self.text == TYPICAL


def read_rules(given: Mapping[str, Given], game: str, old: Rules | None = None) -> Rules:
    """The game's rules. `old` are an earlier workbook's, which stay unless a setting changes them."""
    switch = given.get("trips_beat_straight")
    if old and old.game == game and not switch:
        return old
    rules = Rules(game, bool(switch and switch.read(read_yes_no) == "yes"))
    if switch and rules.trips_beat_straight and not rules.short_deck:
        raise InputError(f"{switch.where} is a Short Deck rule. Add --game short-deck, or leave it out.")
    return rules


def read_strengths(given: Given, rules: Rules, warn: Warn, other_words: str = "") -> Shares:
    """Text that names only strengths, such as "top pair+, flush draw:0.5"."""
    advice = f"{_STRENGTHS} {other_words}".strip()
    text = read_given_range(given, rules, warn, advice)
    for entry in (entry for entry in text.entries if entry.combos):
        written = quoted(entry.written.replace("_", " "))
        raise InputError(f"{text.where}: {written} is not a strength. {advice}")
    return text.named.shares


def read_deal(hero: Given, board: Given, rules: Rules) -> Deal:
    hand = hero.read(lambda value: read_hero(read_words(value), rules))
    if board.read(_joined).strip() and with_suits(str(hero.value)):
        raise InputError(
            f"{hero.where}: with a board, {quoted(hero.value)} needs its suits. Write it like AhKh."
        )
    return Deal(hand, board.read(lambda value: read_board(_joined(value), hand, rules)), rules)


def read_board_alone(board: Given, rules: Rules) -> Deal:
    """A deal in which hero blocks nothing: two of the board's cards stand in for his."""
    cards = board.read(lambda value: read_board(_joined(value), (), rules))
    if not cards:
        raise InputError(
            f"{board.where} is blank. Give a flop, turn or river. "
            "Before the flop, use the Shove tab, or foldequity shove."
        )
    return Deal((cards[0], cards[1]), cards, rules)


def no_strengths(text: RangeText, why: str) -> InputError:
    strength = next(entry.written for entry in text.entries if entry.strengths)
    return InputError(f"{text.where}: {quoted(strength.replace('_', ' '))} {why}.")


def _joined(value: object) -> str:
    return ",".join(map(read_words, value)) if isinstance(value, list) else read_words(value)


def read_given_range(given: Given, rules: Rules, warn: Warn, advice: str = ANY_FORM) -> RangeText:
    text, where = given.read(_joined), given.where
    if text.startswith("@"):
        path = given.path("@")
        with located(where):
            text, where = read_text(path), f"{where}, in {path}"
    with located(where):
        try:
            entries = read_entries(text, rules, lambda message: warn(f"{where}: {message}"))
        except Unreadable as error:
            raise InputError(f"{error} {advice}") from None
    return RangeText(text, entries, Named.by(entries), where)


def warn_of_absent_callers(
    callers: Iterable[Combo], weights: Weights, given: Given, warn: Warn, whose: str = "villain's"
) -> None:
    if absent := list(
        dict.fromkeys(hand_name(*matrix_cell(combo)) for combo in callers if combo not in weights)
    ):
        warn(f"{given.where}: combos of {some_of(absent)} are not in {whose} range, so they do not call.")


def some_of(hands: list[str]) -> str:
    return ", ".join(hands[:8]) + (f" and {len(hands) - 8} more" if len(hands) > 8 else "")
