"""The settings of the Range and Shove tabs from what a user wrote."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any

from foldequity.equity.cards import Combo, Rules, hand_classes, hand_name, matrix_cell, with_symbols
from foldequity.equity.notation import Warn, Weights, read_range
from foldequity.equity.ranges import Deal, RangeOdds, odds_of, read_board, read_hero
from foldequity.errors import InputError, located, quoted
from foldequity.files import read_text
from foldequity.recipe import examples
from foldequity.recipe.settings import RangeSettings, ShoveSettings
from foldequity.recipe.spots import Given, check_spot, read_sound_cells, read_words, read_yes_no


def read_rules(given: Mapping[str, Given], game: str) -> Rules:
    switch = given.get("trips_beat_straight")
    rules = Rules(game, bool(switch and switch.read(read_yes_no) == "yes"))
    if switch and rules.trips_beat_straight and not rules.short_deck:
        raise InputError(f"{switch.where} is a Short Deck rule. Add --game short-deck, or leave it out.")
    return rules


def read_ranges(
    given: Mapping[str, Given], rules: Rules, warn: Warn, *, every_combo: bool
) -> RangeSettings | None:
    """None without a hero. `every_combo` also works out the equities of hands outside the range."""
    if "hero" not in given:
        for key in ("board", "range", "calls"):
            if key in given:
                raise InputError(f"{given[key].where} needs your hand. Add it, like --hero AhKh.")
        return None
    hero = given["hero"].read(lambda value: read_hero(read_words(value), rules))
    board = given.get("board", Given("", "")).read(lambda value: read_board(_joined(value), hero, rules))
    deal = Deal(hero, board, rules)

    held = given.get("range", Given("random", "range"))
    range_text, weights = _range(held, rules, warn)
    live = deal.live_combos()
    if not any(combo in weights for combo in live):
        cause = (
            f"is left empty by the cards you can see ({with_symbols(hero + board)})"
            if weights
            else "holds no hands"
        )
        raise InputError(f"{held.where}: {quoted(range_text)} {cause}. Add a hand that villain can hold.")
    if "calls" in given:
        calls_text, calls = _range(given["calls"], rules, warn)
        _warn_of_absent_callers((combo for combo in live if combo in calls), weights, given["calls"], warn)
    else:
        calls_text, calls = range_text, weights
        warn("No calling range was given, so villain calls with the whole range. Add --calls.")

    equities = deal.equities(live if every_combo else [combo for combo in live if combo in weights])
    odds = odds_of(equities, weights, calls)
    assert odds, "the range holds a live combo"
    passive_equity = read_sound_cells(given).get("passive_equity")
    return RangeSettings(deal, range_text, calls_text, weights, calls, equities, odds, passive_equity)


def with_range_odds(cells: Mapping[str, Any], odds: RangeOdds) -> dict[str, Any]:
    """Fill in what the ranges give. Anything typed wins."""
    found = {"folds": odds.folds, "passive_equity": odds.passive_equity}
    if "outs" not in cells:
        found["equity"] = odds.equity or 0.0  # with nobody calling, any equity gives the same EV
    return found | dict(cells)


def read_shove(given: Mapping[str, Given], rules: Rules, warn: Warn) -> ShoveSettings:
    example = examples.SHOVES[rules.game]
    chips = {name: example[name] for name in ("pot", "villain_in", "hero_in", "bet")} | read_sound_cells(
        given
    )
    check_spot(chips | {"equity": 0}, given, "the Shove tab's example")
    held, called, picked = (given.get(key, Given(example[key], key)) for key in ("range", "calls", "hand"))
    (text, weights), (_, calls) = _range(held, rules, warn), _range(called, rules, warn)
    if not weights:
        raise InputError(f"{held.where}: {quoted(text)} holds no hands. Add one.")
    if "calls" in given:
        _warn_of_absent_callers(calls, weights, called, warn)
    hands = {name.lower(): name for name in hand_classes(rules)}
    hand = hands.get(picked.read(read_words).strip().lower().replace("10", "t"))
    if not hand:
        raise InputError(
            f"{picked.where}: {quoted(picked.value)} is not a hand in this game. Write it like AKs or 77."
        )
    story = examples.SHOVE_STORIES[rules.game] if all(chips[name] == example[name] for name in chips) else ""
    by_hand = [_by_hand(combos, rules, source, warn) for combos, source in ((weights, held), (calls, called))]
    return ShoveSettings(rules, story, chips, by_hand[0], by_hand[1], hand)


def _joined(value: object) -> str:
    return ",".join(map(read_words, value)) if isinstance(value, list) else read_words(value)


def _range(given: Given, rules: Rules, warn: Warn) -> tuple[str, Weights]:
    text, where = given.read(_joined), given.where
    if text.startswith("@"):
        path = given.path("@")
        with located(where):
            text, where = read_text(path), f"{where}, in {path}"
    with located(where):
        return text, read_range(text, rules, lambda message: warn(f"{where}: {message}"))


def _warn_of_absent_callers(callers: Iterable[Combo], weights: Weights, given: Given, warn: Warn) -> None:
    if absent := list(
        dict.fromkeys(hand_name(*matrix_cell(combo)) for combo in callers if combo not in weights)
    ):
        warn(f"{given.where}: combos of {_some(absent)} are not in villain's range, so they do not call.")


def _by_hand(weights: Weights, rules: Rules, given: Given, warn: Warn) -> dict[str, float]:
    each = {
        name: [weights.get(combo, 0.0) for combo in combos] for name, combos in hand_classes(rules).items()
    }
    if mixed := [name for name, values in each.items() if len(set(values)) > 1]:
        warn(
            f"{given.where}: the Shove tab has one weight a hand, so the suits of {_some(mixed)} "
            "were averaged."
        )
    return {name: fmean(values) if name in mixed else values[0] for name, values in each.items()}


def _some(hands: list[str]) -> str:
    return ", ".join(hands[:8]) + (f" and {len(hands) - 8} more" if len(hands) > 8 else "")
