"""The yellow cells of the Shove tab from what a user wrote."""

from statistics import fmean

from foldequity.core.inputs import WAGERS
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.notation import Weights
from foldequity.errors import InputError, Warn, quoted
from foldequity.recipe import examples
from foldequity.recipe.given import Given, Givens, read_words
from foldequity.recipe.range_cells import sheet_words, wants_text
from foldequity.recipe.ranges import no_strengths, read_given_range, some_of, warn_of_absent_callers
from foldequity.recipe.settings import Typed, singles
from foldequity.recipe.spots import check_spot, read_sound_cells


def shove_cells(given: Givens, rules: Rules, warn: Warn) -> Typed:
    example = examples.SHOVES[rules.game]
    chips = {name: example[name] for name in WAGERS} | read_sound_cells(given, example)
    check_spot(chips | {"equity": 0}, given, warn, "the Shove tab's example")
    held, called, picked = (given.get(key, Given(example[key], key)) for key in ("range", "calls", "hand"))
    texts = {"range": read_given_range(held, rules, warn), "call": read_given_range(called, rules, warn)}
    for text in texts.values():
        if text.has_strengths:
            raise no_strengths(text, "needs a board, and a shove has none. Name hands like QQ+")
    weights, calls = (text.named.weights for text in texts.values())
    if not weights:
        raise InputError(f"{held.where}: {quoted(texts['range'].text)} holds no hands. Add one.")
    if "calls" in given:
        warn_of_absent_callers(calls, weights, called, warn)
    hands = {name.lower(): name for name in hand_classes(rules)}
    hand = hands.get(picked.read(read_words).strip().lower().replace("10", "t"))
    if not hand:
        raise InputError(
            f"{picked.where}: {quoted(picked.value)} is not a hand in this game. Write it like AKs or 77."
        )
    cells = singles({name: chips[name] for name in WAGERS} | {"hand": hand}, "shove_")
    as_text = wants_text(given, (), "range" in given or "calls" in given)
    for side, text in texts.items():
        words = sheet_words(text.entries, rules, whole_hands=True) if as_text else None
        cells[f"shove_{side}_text"] = [words or None]
        cells[f"shove_{side}_weights"] = _by_hand(
            text.named.weights if words is None else {}, rules, text.where, warn
        )
    return cells


def _by_hand(weights: Weights, rules: Rules, where: str, warn: Warn) -> list[float | None]:
    each = {
        name: [weights.get(combo, 0.0) for combo in combos] for name, combos in hand_classes(rules).items()
    }
    if mixed := [name for name, values in each.items() if len(set(values)) > 1]:
        warn(f"{where}: the Shove tab has one weight a hand, so the suits of {some_of(mixed)} were averaged.")
    return [(fmean(values) if name in mixed else values[0]) or None for name, values in each.items()]
