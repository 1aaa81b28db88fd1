"""A shove and its table from what a user wrote, and the yellow cells of the Shove tab that hold them."""

from fractions import Fraction
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import WAGERS
from foldequity.core.shove import PLACES, PLAYERS, VILLAIN
from foldequity.core.shove_cells import (
    AUTO,
    SINGLES,
    antes_at,
    bound_faults,
    is_call,
    seated,
    stackless,
    table_faults,
)
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_named
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_ENTRIES, PLAYER_RANGES
from foldequity.formats import TODAY
from foldequity.formats.problems import shove_problem
from foldequity.recipe import examples
from foldequity.recipe.range_cells import sheet_words, wants_text
from foldequity.recipe.settings import Typed, singles
from foldequity.recipe.source import Source
from foldequity.text.blinds import Scale, read_blinds, scale_of, scale_without_blinds
from foldequity.text.given import Given, Givens, flag_of, read_words, squeezed
from foldequity.text.numbers import amount_unit, read_amount
from foldequity.text.prizes import prizes_from_zero
from foldequity.text.ranges import (
    SIDES,
    WHOLE_HANDS,
    RangeText,
    no_strengths,
    read_given_range,
    some_of,
    warn_of_absent_callers,
)
from foldequity.text.spots import check_spot, read_sound_cells

PLAYER_KEYS = ("stack", "wager", "range", "calls", "bounty")
_FIRST_IN_KEYS = ("behind", "blinds", "bb_ante", "stack", "hero_stack")
_COUNTS = ("behind", "antes", "bubble_factor")
_AMOUNT_KEYS = tuple(name for name in SINGLES if name not in (*_COUNTS, "small_blind", "big_blind"))
SHOVE_KEYS = (*WAGERS, *_AMOUNT_KEYS, *_COUNTS, "blinds", "range", "calls", "hand", "payouts", "players")

# For each fault of a table, the keys to name as its place.
_BLAMED = {
    "behind": ("behind",),
    "first_in": _FIRST_IN_KEYS[::-1],
    "blinds": ("blinds", "behind"),
    "stacks": ("stack", "behind"),
    "hero_short": ("hero_stack", "stack"),
    "ante": ("antes", "ante"),
    "seats": ("players", "bounty", "villain_stack"),
    "wager_above": ("players",),
    "no_chips": ("players",),
    "bubble_factor": ("bubble_factor",),
    "bounty_stack": ("bounty",),
}


class Weighted(NamedTuple):
    text: RangeText
    weights: list[float]  # by hand


class Shove(NamedTuple):
    rules: Rules
    cells: Typed  # the table's chips, by their names without "shove_"
    hand: str
    ranges: dict[int, Weighted]  # by seat
    calls: dict[int, Weighted | None]  # by seat, for those who were given calls; None is auto

    @property
    def has_calls(self) -> list[bool]:
        return [seat in self.calls for seat in range(1, VILLAIN)]


def settings_for_shove(
    source: Source, given: Givens, flags: Givens, tabs: frozenset[str], warn: Warn
) -> tuple[Givens, Givens]:
    """The Shove tab's settings, and those that are left for the other tabs.

    With no Range tab, a range or calls outside [shove] can only be meant for the shove.
    """
    own = source.shove | {key: given[key] for key in ("ranges_as",) if key in given}
    if "range" in tabs or "hero" in given:
        return own, given
    for key in (key for key in SIDES if key in given):
        if key in own and key not in flags:
            warn(f"{given[key].where} is not used, since [shove] has its own.")
        else:
            own[key] = given[key]
    return own, {key: value for key, value in given.items() if key not in SIDES}


def _from_example(given: Givens, game: str) -> dict[str, Any]:
    """Its whole spot, if no chips are given. Otherwise only what a shove cannot do without."""
    if "behind" in given or _amount_of(given, "villain_stack") == 0:
        return {}
    wanted = {"bet", "calls"} if given.keys() & {"pot", "villain_in", "ante"} else {*WAGERS, *SIDES}
    # Villain has the largest wager, and somebody must have put something in.
    players = given["players"].value if "players" in given else []
    has_wagers = _amount_of(given, "hero_in") or any(_amount_of(player, "wager") for player in players)
    if has_wagers or not (_amount_of(given, "pot") or _amount_of(given, "ante")):
        wanted.add("villain_in")
    return {key: value for key, value in examples.SHOVES[game].items() if key in wanted - given.keys()}


def _amount_of(given: Givens, key: str) -> Fraction | None:
    return given[key].read(read_amount) if key in given else None


def _say_what_was_left_out(given: Givens, borrowed: dict[str, Any], game: str, warn: Warn) -> None:
    if borrowed:
        listed = "; ".join(f"{key} {value}" for key, value in borrowed.items())
        warn(f"The shove takes what you did not give from its example: {listed}.")
    if "behind" not in given:
        left_out = {"pot", "villain_in", "hero_in", "range"} - given.keys() - borrowed.keys()
        if amounts := [_setting(name, given) for name in WAGERS if name in left_out]:
            warn(f"The shove takes what you did not give as 0: {', '.join(amounts)}.")
        if "range" in left_out and examples.SHOVES[game]["range"] != "random":
            warn(f"Villain holds any two, since you gave no {_setting('range', given)}.")


def _setting(key: str, given: Givens) -> str:
    """A setting by its flag, if the user gave flags, or else by its key in a recipe."""
    return flag_of(key) if any(cell.where.startswith("--") for cell in given.values()) else key


def read_shove(given: Givens, rules: Rules, warn: Warn, *, note_example: bool = True) -> Shove:
    """`players` holds a list of each player's own givens."""
    _check_one_way(given)
    borrowed = _from_example(given, rules.game)
    if note_example:
        _say_what_was_left_out(given, borrowed, rules.game, warn)
    players: list[Givens] = given["players"].value if "players" in given else []
    if len(players) > PLAYERS:
        raise InputError(
            f"{given['players'].where}: {len(players)} are too many. List at most {PLAYERS}, besides villain."
        )
    spare: list[Givens] = [{}] * (PLAYERS - len(players))
    # First in, the last player listed is the small blind.
    players = spare + players if "behind" in given else players + spare
    villain = {key: Given(value, key) for key, value in ({"range": "random"} | borrowed).items()} | given
    seats = dict(enumerate((*players, villain), 1))

    prizes = prizes_from_zero(given["payouts"], warn) if "payouts" in given else []
    cells = _amounts(given, players, borrowed) | {"payouts": [*prizes, *[None] * PLACES][:PLACES]}
    ranges = {seat: _range(own["range"], rules, warn) for seat, own in seats.items() if "range" in own}
    calls = {seat: _calls(own["calls"], rules, warn) for seat, own in seats.items() if "calls" in own}
    for seat in ranges.keys() & calls.keys():
        if (called := calls[seat]) and (seat < VILLAIN or "calls" in given):
            warn_of_absent_callers(
                called.text.named.weights,
                ranges[seat].text.named.weights,
                seats[seat]["calls"],
                warn,
                "villain's" if seat == VILLAIN else "that player's",
            )
    picked = given.get("hand") or Given(examples.SHOVES[rules.game]["hand"], "hand")
    if not (hand := hand_named(picked.read(read_words), rules)):
        raise InputError(
            f"{picked.where}: {quoted(picked.value)} is not a hand in this game. Write it like AKs or 77."
        )
    shove = Shove(rules, cells, hand, ranges, calls)
    _check_table(shove, given, prizes, warn)
    return shove


def _check_one_way(given: Givens) -> None:
    if "behind" in given:
        for key in given.keys() & {*WAGERS, "range"}:
            raise InputError(
                f"{given[key].where} cannot go with {given['behind'].where}, "
                f"which has the blinds set the table. "
                "Remove one of them."
            )
    else:
        for key in filter(given.__contains__, _FIRST_IN_KEYS):
            raise InputError(
                f"{given[key].where} needs {_setting('behind', given)}, the players still to act. Add it."
            )


def _scale(given: Givens, players: list[Givens]) -> Scale:
    """With prizes, a bounty is cash, and so has nothing to do with the chips."""
    bounties = [own["bounty"] for own in (given, *players) if "bounty" in own]
    for bounty in bounties if "payouts" in given else ():
        if bounty.read(amount_unit) in ("bb", "a", "chips"):
            raise InputError(f"{bounty.where} is {quoted(bounty.value)}. With prizes, give a bounty in cash.")
    if "blinds" in given:
        return scale_of(given["blinds"], given.get("ante"))
    chips = {key: given[key] for key in (*WAGERS, *_AMOUNT_KEYS) if key in given and key != "bounty"}
    others = [own[key] for own in players for key in ("stack", "wager") if key in own]
    others += [] if "payouts" in given else bounties
    return scale_without_blinds(chips | {cell.where: cell for cell in others})


def _amounts(given: Givens, players: list[Givens], borrowed: dict[str, Any]) -> Typed:
    scale, cells = _scale(given, players), singles(dict.fromkeys((*WAGERS, *SINGLES)))
    cells |= singles({name: given[name].read(scale.chips) for name in _AMOUNT_KEYS if name in given})
    cells |= singles({name: given[name].read(read_amount) for name in _COUNTS if name in given})
    if "ante" in given and amount_unit(given["ante"].value) == "a":
        cells["ante"] = [given["ante"].read(read_amount)]  # it is its own unit
    if "blinds" in given:
        small, big = given["blinds"].read(partial(read_blinds, scale=scale))
        cells |= singles({"small_blind": small, "big_blind": big})
    if "behind" not in given:
        chips = dict.fromkeys(WAGERS, 0) | {"bet": None}
        chips |= {name: borrowed[name] for name in WAGERS if name in borrowed}
        typed = {key: given[key] for key in (*WAGERS, "villain_stack") if key in given}
        for key, cell in typed.items():
            if cell.read(amount_unit) == "a":
                typed[key] = cell._replace(value=cell.read(scale.chips))
        cells |= singles(chips | read_sound_cells(typed, chips))
    for name, key in (("stacks", "stack"), ("wagers", "wager"), ("bounties", "bounty")):
        cells[name] = [player[key].read(scale.chips) if key in player else None for player in players]
    return cells


def _check_table(shove: Shove, given: Givens, prizes: list[Fraction], warn: Warn) -> None:
    cells, has_calls, problems = shove.cells, shove.has_calls, TODAY.problems["shove"]
    if "behind" not in given:
        chips = {name: cells[name][0] for name in (*WAGERS, "villain_stack") if cells[name][0] is not None}
        with_antes = {"pot": chips["pot"] + antes_at(cells, has_calls)} if chips["pot"] >= 0 else {}
        check_spot(chips | with_antes | {"equity": 0}, given, warn, "the example, since you gave none")
    if fault := problems.first(bound_faults(cells)) or problems.first(table_faults(cells, has_calls)):
        where = next(given[key].where for key in _BLAMED.get(fault, ("payouts",)) if key in given)
        by_seat: list[Any] = (
            stackless(cells, has_calls) if fault == "no_chips" else [wager or 0 for wager in cells["wagers"]]
        )
        unlisted = PLAYERS - len(given["players"].value) if {"behind", "players"} <= given.keys() else 0
        seat = 1 + by_seat.index(max(by_seat)) - unlisted
        settings = {key: _setting(key, given) for key in SHOVE_KEYS}
        raise InputError(f"{where}: {shove_problem(fault).format(seat=seat, **settings)}")
    count = 2 + sum(seated(cells, has_calls))
    if prizes != sorted(prizes, reverse=True):  # the cells hold only the first few
        raise InputError(f"{given['payouts'].where}: {shove_problem('prizes_rise')}")
    if sum(map(bool, prizes)) > count:
        warn(f"{given['payouts'].where}: {TODAY.say('top_prizes', count=count).strip()}")
    if is_call(cells) and "calls" in given and shove.calls[VILLAIN]:
        warn(
            f"{given['calls'].where} is not used, since villain is all in. "
            f"Give what villain shoves as {_setting('range', given)}."
        )


def shove_cells(given: Givens, rules: Rules, warn: Warn, *, note_example: bool) -> Typed:
    shove = read_shove(given, rules, warn, note_example=note_example)
    cells = {f"shove_{name}": values for name, values in shove.cells.items()} | {"shove_hand": [shove.hand]}
    as_text = wants_text(given, (), "range" in given or "calls" in given)
    for side, by_seat, names in (("range", shove.ranges, PLAYER_RANGES), ("call", shove.calls, PLAYER_CALLS)):
        for seat, name in enumerate(names, 1):
            cells[name] = [_player_words(by_seat[seat], rules) if seat in by_seat else None]
        words, weights = AUTO if VILLAIN in by_seat else None, [0.0] * len(hand_classes(rules))
        if own := by_seat.get(VILLAIN):
            fits = as_text or (side == "range" and "range" not in given and "behind" in given)
            words = sheet_words(own.text.entries, rules, whole_hands=True) if fits else None
            weights = own.weights if words is None else weights
            words = words or (None if any(weights) else "none")
        cells |= {
            f"shove_{side}_text": [words],
            f"shove_{side}_weights": [weight or None for weight in weights],
        }
    return cells


def _player_words(own: Weighted | None, rules: Rules) -> str:
    if not own:
        return AUTO
    words = sheet_words(own.text.entries, rules, whole_hands=True, most=PLAYER_ENTRIES)
    if words is None:
        raise InputError(
            f"{own.text.where}: a player's cell holds whole hands, in up to {PLAYER_ENTRIES} entries. "
            "Try foldequity shorten, or give a percent."
        )
    return words or "none"


def _calls(given: Given, rules: Rules, warn: Warn) -> Weighted | None:
    return None if squeezed(given.value) == AUTO else _preflop(given, rules, warn)


def _range(given: Given, rules: Rules, warn: Warn) -> Weighted:
    held = _preflop(given, rules, warn)
    if not any(held.weights):
        raise InputError(f"{given.where}: {quoted(held.text.text)} holds no hands. Add one.")
    return held


def _preflop(given: Given, rules: Rules, warn: Warn) -> Weighted:
    text = read_given_range(given, rules, warn, WHOLE_HANDS)
    if text.has_strengths:
        raise no_strengths(text, "needs a board, and a shove has none. Name hands like QQ+")
    weights = text.named.weights
    each = {
        name: [weights.get(combo, 0.0) for combo in combos] for name, combos in hand_classes(rules).items()
    }
    if mixed := [name for name, values in each.items() if len(set(values)) > 1]:
        warn(f"{text.where}: a shove has one weight a hand, so the suits of {some_of(mixed)} were averaged.")
    return Weighted(text, [fmean(values) if name in mixed else values[0] for name, values in each.items()])
