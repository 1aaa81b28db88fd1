"""A hand, a board and villain's ranges from what a user wrote."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from foldequity.equity.cards import Combo, Rules, hand_name, matrix_cell, with_symbols
from foldequity.equity.notation import Weights, read_range
from foldequity.equity.ranges import Deal, RangeOdds, odds_of, read_board, read_hero
from foldequity.errors import InputError, Warn, located, quoted
from foldequity.files import read_text
from foldequity.recipe.given import Given, read_words, read_yes_no


class Ranges(NamedTuple):
    deal: Deal
    range_text: str
    calls_text: str
    weights: Weights
    calls: Weights
    odds: RangeOdds


def read_rules(given: Mapping[str, Given], game: str) -> Rules:
    switch = given.get("trips_beat_straight")
    rules = Rules(game, bool(switch and switch.read(read_yes_no) == "yes"))
    if switch and rules.trips_beat_straight and not rules.short_deck:
        raise InputError(f"{switch.where} is a Short Deck rule. Add --game short-deck, or leave it out.")
    return rules


def read_ranges(given: Mapping[str, Given], rules: Rules, warn: Warn) -> Ranges | None:
    """None without a hero."""
    if "hero" not in given:
        for key in ("board", "range", "calls"):
            if key in given:
                raise InputError(f"{given[key].where} needs your hand. Add it, like --hero AhKh.")
        return None
    hero = given["hero"].read(lambda value: read_hero(read_words(value), rules))
    board = given.get("board", Given("", "")).read(lambda value: read_board(_joined(value), hero, rules))
    deal = Deal(hero, board, rules)

    held = given.get("range", Given("random", "range"))
    range_text, weights = read_given_range(held, rules, warn)
    live = deal.live_combos()
    if not any(combo in weights for combo in live):
        cause = (
            f"is left empty by the cards you can see ({with_symbols(hero + board)})"
            if weights
            else "holds no hands"
        )
        raise InputError(f"{held.where}: {quoted(range_text)} {cause}. Add a hand that villain can hold.")
    if "calls" in given:
        calls_text, calls = read_given_range(given["calls"], rules, warn)
        if re.fullmatch(r"[0-9.]+ ?%", share := calls_text.strip()):
            warn(
                f"{given['calls'].where}: "
                f"{share} means the best {share} of starting hands, not how often villain calls."
            )
        warn_of_absent_callers((combo for combo in live if combo in calls), weights, given["calls"], warn)
    else:
        calls_text, calls = range_text, weights
        warn("No calling range was given, so villain calls with the whole range. Add --calls.")

    equities = deal.equities([combo for combo in live if combo in weights])
    odds = odds_of(equities, weights, calls)
    assert odds, "the range holds a live combo"
    return Ranges(deal, range_text, calls_text, weights, calls, odds)


def with_range_odds(cells: Mapping[str, Any], odds: RangeOdds) -> dict[str, Any]:
    """Fill in what the ranges give. Anything typed wins."""
    found = {"folds": odds.folds, "passive_equity": odds.passive_equity}
    if "outs" not in cells:
        # With nobody calling, any equity gives the same EV.
        found["equity"] = odds.passive_equity if odds.equity is None else odds.equity
    return found | dict(cells)


def _joined(value: object) -> str:
    return ",".join(map(read_words, value)) if isinstance(value, list) else read_words(value)


def read_given_range(given: Given, rules: Rules, warn: Warn) -> tuple[str, Weights]:
    text, where = given.read(_joined), given.where
    if text.startswith("@"):
        path = given.path("@")
        with located(where):
            text, where = read_text(path), f"{where}, in {path}"
    with located(where):
        return text, read_range(text, rules, lambda message: warn(f"{where}: {message}"))


def warn_of_absent_callers(callers: Iterable[Combo], weights: Weights, given: Given, warn: Warn) -> None:
    if absent := list(
        dict.fromkeys(hand_name(*matrix_cell(combo)) for combo in callers if combo not in weights)
    ):
        warn(f"{given.where}: combos of {some_of(absent)} are not in villain's range, so they do not call.")


def some_of(hands: list[str]) -> str:
    return ", ".join(hands[:8]) + (f" and {len(hands) - 8} more" if len(hands) > 8 else "")
