"""A hand, a board and villain's ranges from what a user wrote."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, located, quoted
from foldequity.common.files import read_text
from foldequity.core.problems import faces_all_in
from foldequity.equity.cards import Combo, Rules, hand_name, matrix_cell, with_symbols
from foldequity.equity.notation import Entry, Named, Unreadable, Weights, read_entries
from foldequity.equity.ranges import Deal, RangeOdds, Shares, odds_of, read_board, read_hero, with_suits
from foldequity.text.given import Given, read_words, read_yes_no

SIDES = {"range": "range", "calls": "call"}  # from a setting to what the names of its cells hold
EARLIER = ("flop_calls", "turn_calls")  # the strengths that got past each street


# What to advise for text that cannot be read: only forms that its place takes.
WHOLE_HANDS = "Write hands like QQ+, AKs, A9s-A6s, AKo:0.5 or 15%."
_PREFLOP = "Write hands like QQ+, AKs, A9s-A6s, AhKh, AKo:0.5 or 15%."
_ANY_FORM = "Write hands like QQ+, AKs, A9s-A6s, AhKh, AKo:0.5, 15% or top pair+."
_STRENGTHS = "Write strengths here, like top pair+, flush draw:0.5."


class RangeText(NamedTuple):
    text: str
    entries: list[Entry]
    named: Named
    where: str

    @property
    def has_strengths(self) -> bool:
        return any(entry.strengths for entry in self.entries)


class Ranges(NamedTuple):
    deal: Deal
    held: RangeText
    called: RangeText
    earlier: tuple[Shares | None, ...]
    weights: Weights  # of the live combos
    calls: Weights
    equities: Mapping[Combo, float]
    odds: RangeOdds


def read_rules(given: Mapping[str, Given], game: str, old: Rules | None = None) -> Rules:
    """`old` are an earlier workbook's, which stay unless a setting changes them."""
    switch = given.get("trips_beat_straight")
    if old and old.game == game and not switch:
        return old
    rules = Rules(game, bool(switch and switch.read(read_yes_no) == "yes"))
    if switch and rules.trips_beat_straight and not rules.short_deck:
        raise InputError(f"{switch.where} is a Short Deck rule. Add --game short-deck, or leave it out.")
    return rules


def read_ranges(given: Mapping[str, Given], rules: Rules, warn: Warn, is_call: bool = False) -> Ranges | None:
    """None without a hero. `is_call` says that villain is all in, and so needs no calls."""
    if "hero" not in given:
        for key in ("board", "range", "calls", *EARLIER):
            if key in given:
                raise InputError(f"{given[key].where} needs your hand. Add it, like --hero AhKh.")
        return None
    deal = read_deal(given["hero"], given.get("board", Given("", "")), rules)
    advice = _ANY_FORM if deal.board else _PREFLOP
    held = read_given_range(given.get("range", Given("random", "range")), rules, warn, advice)
    if "calls" in given:
        called = read_given_range(given["calls"], rules, warn, advice)
        if re.fullmatch(r"[0-9.]+ ?%", share := called.text.strip()):
            warn(
                f"{called.where}: {share} means the best {share} of starting hands, "
                "not how often villain calls."
            )
    else:
        called = read_given_range(Given("random", "calls"), rules, warn)._replace(text=held.text)
    for text in (held, called):
        if text.has_strengths and not deal.board:
            raise no_strengths(text, "needs a board. Add one, or name hands like QQ+")

    earlier = tuple(read_strengths(given[key], rules, warn) if key in given else None for key in EARLIER)
    for cards, key in enumerate(EARLIER, 3):
        if key in given and len(deal.board) <= cards:
            warn(f"{given[key].where} does not count until the board has passed that street.")

    weights, calls = deal.weights(held.named, called.named, earlier=earlier)
    typed = deal.weights(held.named, Named({}, {}))[0] if any(own is not None for own in earlier) else weights
    if typed and not weights:
        where = " and ".join(given[key].where for key in EARLIER if key in given)
        raise InputError(f"{where}: no hand of villain's range gets this far. Add a strength that it has.")
    if not weights:
        seen = with_symbols(deal.hero + deal.board)
        cause = f"is left empty by the cards you can see ({seen})" if any(held.named) else "holds no hands"
        raise InputError(f"{held.where}: {quoted(held.text)} {cause}. Add a hand that villain can hold.")
    if "calls" in given:
        warn_of_absent_callers(
            filter(called.named.weights.__contains__, deal.live_combos()), typed, given["calls"], warn
        )
    elif not is_call:
        warn("No calling range was given, so villain calls with the whole range. Add --calls.")
    equities = deal.equities(list(weights))
    odds = odds_of(equities, weights, calls)
    assert odds, "the range holds a live combo"
    return Ranges(deal, held, called, earlier, weights, calls, equities, odds)


def read_strengths(given: Given, rules: Rules, warn: Warn) -> Shares:
    """Text that names only strengths, such as "top pair+, flush draw:0.5"."""
    text = read_given_range(given, rules, warn, _STRENGTHS)
    for entry in (entry for entry in text.entries if entry.combos):
        written = quoted(entry.written.replace("_", " "))
        raise InputError(f"{text.where}: {written} is not a strength. {_STRENGTHS}")
    return text.named.shares


def read_deal(hero: Given, board: Given, rules: Rules) -> Deal:
    hand = hero.read(lambda value: read_hero(read_words(value), rules))
    if board.read(_joined).strip() and with_suits(str(hero.value)):
        raise InputError(
            f"{hero.where}: with a board, {quoted(hero.value)} needs its suits. Write it like AhKh."
        )
    return Deal(hand, board.read(lambda value: read_board(_joined(value), hand, rules)), rules)


def no_strengths(text: RangeText, why: str) -> InputError:
    strength = next(entry.written for entry in text.entries if entry.strengths)
    return InputError(f"{text.where}: {quoted(strength.replace('_', ' '))} {why}.")


def with_range_odds(cells: Mapping[str, Any], odds: RangeOdds) -> dict[str, Any]:
    """Fill in what the ranges give. Anything typed wins."""
    if faces_all_in(cells):  # with the whole range
        return ({} if "outs" in cells else {"equity": odds.passive_equity}) | dict(cells)
    found = {"folds": odds.folds, "passive_equity": odds.passive_equity}
    if "outs" not in cells:
        # With nobody calling, any equity gives the same EV.
        found["equity"] = odds.passive_equity if odds.equity is None else odds.equity
    return found | dict(cells)


def _joined(value: object) -> str:
    return ",".join(map(read_words, value)) if isinstance(value, list) else read_words(value)


def read_given_range(given: Given, rules: Rules, warn: Warn, advice: str = _ANY_FORM) -> RangeText:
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
