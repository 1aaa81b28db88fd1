"""The yellow cells of the Shove tab from what a user wrote."""

from collections.abc import Mapping
from statistics import fmean

from foldequity.core.inputs import WAGERS
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.notation import Weights
from foldequity.errors import InputError, Warn, quoted
from foldequity.recipe import examples
from foldequity.recipe.given import Given, read_words
from foldequity.recipe.ranges import read_given_range, some_of, warn_of_absent_callers
from foldequity.recipe.settings import Typed, singles
from foldequity.recipe.spots import check_spot, read_sound_cells


def shove_cells(given: Mapping[str, Given], rules: Rules, warn: Warn) -> Typed:
    example = examples.SHOVES[rules.game]
    chips = {name: example[name] for name in WAGERS} | read_sound_cells(given)
    check_spot(chips | {"equity": 0}, given, warn, "the Shove tab's example")
    held, called, picked = (given.get(key, Given(example[key], key)) for key in ("range", "calls", "hand"))
    (text, weights), (_, calls) = read_given_range(held, rules, warn), read_given_range(called, rules, warn)
    if not weights:
        raise InputError(f"{held.where}: {quoted(text)} holds no hands. Add one.")
    if "calls" in given:
        warn_of_absent_callers(calls, weights, called, warn)
    hands = {name.lower(): name for name in hand_classes(rules)}
    hand = hands.get(picked.read(read_words).strip().lower().replace("10", "t"))
    if not hand:
        raise InputError(
            f"{picked.where}: {quoted(picked.value)} is not a hand in this game. Write it like AKs or 77."
        )
    return singles({name: chips[name] for name in WAGERS} | {"hand": hand}, "shove_") | {
        "shove_range_weights": _by_hand(weights, rules, held, warn),
        "shove_call_weights": _by_hand(calls, rules, called, warn),
    }


def _by_hand(weights: Weights, rules: Rules, given: Given, warn: Warn) -> list[float | None]:
    each = {
        name: [weights.get(combo, 0.0) for combo in combos] for name, combos in hand_classes(rules).items()
    }
    if mixed := [name for name, values in each.items() if len(set(values)) > 1]:
        warn(
            f"{given.where}: "
            f"the Shove tab has one weight a hand, so the suits of {some_of(mixed)} were averaged."
        )
    return [(fmean(values) if name in mixed else values[0]) or None for name, values in each.items()]
