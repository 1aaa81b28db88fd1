"""A shove and its table from what a user wrote."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import WAGERS
from foldequity.core.shove import PLACES, PLAYERS
from foldequity.core.shove_cells import ALL_IN, ANY_TWO, ROWS, Rows, is_read, row_names, says
from foldequity.core.shove_players import Player, by_amounts, by_seat, is_listed, kept_in, with_a_range
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_named
from foldequity.formats import TODAY
from foldequity.formats.problems import shove_problem
from foldequity.recipe import examples
from foldequity.recipe.settings import Typed
from foldequity.recipe.source import Source
from foldequity.text.blinds import Scale, read_blinds, scale_of, scale_without_blinds
from foldequity.text.given import Given, Givens, flag_of, read_words
from foldequity.text.numbers import amount_unit, read_amount, read_share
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

PLAYER_KEYS = ("stack", "wager", "range", "calls", "bounty", "seat")
_BOUNTIES = ("bounty", "hero_bounty")
_CHIPS = (*WAGERS, "villain_stack", "ante", "bb_ante", "stack", "hero_stack")
_WITH_A_SEAT = ("blinds", "stack", "hero_stack", "all_in", "raiser", "table")
_NUMBERS = {
    "antes": read_amount,
    "bubble_factor": read_amount,
    "call_keeps": read_share,
    "table": read_amount,
}
SHOVE_KEYS = tuple(
    dict.fromkeys(
        (
            *_CHIPS,
            *_BOUNTIES,
            *_NUMBERS,
            *_WITH_A_SEAT,
            "seat",
            "behind",
            *SIDES,
            "hand",
            "payouts",
            "players",
        )
    )
)
USUAL_TABLE = 6

# For a fault, the first of these keys that is given is named as its place.
_BLAMED = {
    "stakes": ("stack", "bb_ante", "ante", "pot", "blinds"),
    "seats": ("players", *_BOUNTIES, "hero_stack", "villain_stack", "villain_in", "hero_in"),
    "stacks": ("stack", "payouts", *_BOUNTIES, "players"),
    "holds": ("range", "raiser", "all_in", "players"),
    "hero_bounty": ("bounty", "players"),
    **dict.fromkeys(("hero_short", "hero_all_in"), ("hero_stack", "stack")),
    **dict.fromkeys(("hero_ahead", "out_of_turn"), ("all_in", "raiser", "hero_in", "players")),
    **dict.fromkeys(("prizes_rise", "prizes_and_factor", "prizes_level"), ("payouts",)),
}


class Weighted(NamedTuple):
    text: RangeText
    weights: list[float]  # by hand


class Shove(NamedTuple):
    rules: Rules
    cells: Typed  # the table's, by their names without "shove_"
    names: Sequence[str]  # what a message calls each row
    ranges: dict[int, Weighted]  # by row
    calls: dict[int, Weighted]


def example_shove(game: str) -> Givens:
    return {key: Given(value, f"the Shove example's {key}") for key, value in examples.SHOVES[game].items()}


def settings_for_shove(
    source: Source, given: Givens, flags: Givens, tabs: frozenset[str], warn: Warn
) -> tuple[Givens, Givens]:
    """The Shove tab's settings, and those that are left for the other tabs.

    With no Range tab, a range or calls outside [shove] can only be meant for the shove.
    """
    own = dict(source.shove)
    if "range" in tabs or "hero" in given:
        return own, given
    for key in (key for key in SIDES if key in given):
        if key in own and key not in flags:
            warn(f"{given[key].where} is not used, since [shove] has its own.")
        else:
            own[key] = given[key]
    return own, {key: value for key, value in given.items() if key not in SIDES}


def _setting(key: str, given: Givens) -> str:
    """A setting by its flag, if the user gave flags, or else by its key in a recipe."""
    return key if given and not any(cell.where.startswith("--") for cell in given.values()) else flag_of(key)


def _refusal(cell: Given | None, fault: str, given: Givens, **fields: object) -> InputError:
    words = shove_problem(fault).format(**fields, **{key: _setting(key, given) for key in SHOVE_KEYS})
    return InputError(f"{cell.where}: {words}" if cell else words)


def read_shove(given: Givens, rules: Rules, warn: Warn) -> Shove:
    """A shove from its settings, of which `players` is a list of each player's own."""
    listed: list[Givens] = given["players"].value if "players" in given else []
    seat = given.get("seat") or given.get("behind")
    if len(listed) > (most := PLAYERS + bool(listed and "seat" in listed[0])):
        raise InputError(f"{given['players'].where}: {len(listed)} are too many. List at most {most}.")
    scale = _scale(given, listed)
    told = _told(given, scale, warn, has_seat=bool(seat))
    players = [_player(player, scale) for player in listed]
    villain = Player(*map(told.get, ("villain_stack", "villain_in", "bounty")), *map(given.get, SIDES))
    if seat:
        cells = _by_seat(given, seat, told, list(zip(listed, players, strict=True)), villain)
        names = Rows(cells).names
    else:
        _check_amounts(given, listed, told, warn)
        hero = Player(told["bet"], told["hero_in"], told.get("hero_bounty"))
        others = {f"Player {n}": player for n, player in enumerate(players, 1) if is_listed(player)}
        cells = by_amounts(
            told, hero, list(others.values()), villain._replace(holds=villain.holds or ANY_TWO)
        )
        names = (*[""] * PLACES, "Hero", *others, "Villain")[-PLACES:]
    picked = given.get("hand") or example_shove(rules.game)["hand"]
    if not (hand := hand_named(picked.read(read_words), rules)):
        raise InputError(
            f"{picked.where}: {quoted(picked.value)} is not a hand in this game. Write it like AKs or 77."
        )
    cells |= {"payouts": [*told["payouts"], *[None] * PLACES][:PLACES], "hand": [hand]}
    written = {column: cells[column] for column in ("holds", "calls")}
    ranges, calls = (
        {row: read_weights(cell, rules, warn) for row, cell in enumerate(map(_as_given, column)) if cell}
        for column in written.values()
    )
    cells |= {name: [getattr(cell, "value", cell) for cell in column] for name, column in written.items()}
    shove = Shove(rules, cells, names, ranges, calls)
    _check_table(shove, given, told["payouts"], warn)
    _check_reads(shove, given, warn)
    return shove


def _as_given(cell: Given | str | None) -> Given | None:
    """Of a cell that names hands."""
    written = Given(cell, "range") if isinstance(cell, str) else cell
    return written if written and is_read(written.value) else None


def _scale(given: Givens, players: list[Givens]) -> Scale:
    """The scale of the chips. With prizes, a bounty is cash, and so has no part in it."""
    bounties = [settings[key] for settings in (given, *players) for key in _BOUNTIES if key in settings]
    for bounty in bounties if "payouts" in given else ():
        if bounty.read(amount_unit) in ("bb", "a", "chips"):
            raise InputError(f"{bounty.where} is {quoted(bounty.value)}. With prizes, give a bounty in cash.")
    if "blinds" in given:
        return scale_of(given["blinds"], given.get("ante"))
    others = [player[key] for player in players for key in ("stack", "wager") if key in player]
    others += [] if "payouts" in given else bounties
    chips = {key: given[key] for key in _CHIPS if key in given}
    return scale_without_blinds(chips | {cell.where: cell for cell in others})


def _told(given: Givens, scale: Scale, warn: Warn, *, has_seat: bool) -> dict[str, Any]:
    """Each number that is given, by its key."""
    told: dict[str, Any] = {key: given[key].read(read) for key, read in _NUMBERS.items() if key in given}
    as_a_spot = () if has_seat else (*WAGERS, "villain_stack")
    told |= {
        key: given[key].read(scale.chips) for key in {*_CHIPS, *_BOUNTIES} - {*as_a_spot} if key in given
    }
    told["payouts"] = prizes_from_zero(given["payouts"], warn) if "payouts" in given else []
    if "ante" in given and amount_unit(given["ante"].value) == "a":
        told["ante"] = given["ante"].read(read_amount)  # it is its own unit
    if "blinds" in given:
        small, big = given["blinds"].read(partial(read_blinds, scale=scale))
        told |= {"small_blind": small or None, "big_blind": big}
    for key in ("ante", "bb_ante", "antes"):
        if told.get(key, 0) < 0 or (key == "antes" and told.get(key, 0) % 1):
            raise _refusal(given[key], "antes" if key == "antes" else "stakes", given)
    if has_seat:
        return told
    typed = {key: given[key] for key in as_a_spot if key in given}
    for key, cell in typed.items():
        if cell.read(amount_unit) == "a":
            typed[key] = cell._replace(value=cell.read(scale.chips))
    chips = dict.fromkeys(WAGERS, 0) | {"bet": None}
    told |= chips | read_sound_cells(typed, chips)
    return told | {"pot": told["pot"] + told.get("bb_ante", 0) * (told["pot"] >= 0)}


def _player(given: Givens, scale: Scale) -> Player:
    def chips(key: str) -> Any:
        if key not in given:
            return None
        return ALL_IN if key == "wager" and says(given[key].value, ALL_IN) else given[key].read(scale.chips)

    return Player(chips("stack"), chips("wager"), chips("bounty"), given.get("range"), given.get("calls"))


def _check_amounts(given: Givens, listed: list[Givens], told: dict[str, Any], warn: Warn) -> None:
    for cell in (*map(given.get, _WITH_A_SEAT), *(player.get("seat") for player in listed)):
        if cell:
            raise InputError(f"{cell.where} needs your {_setting('seat', given)}. Add it.")
    if told["bet"] is None and told.get("villain_stack") != 0:
        raise _refusal(None, "no_table", given)
    chips = {key: told[key] for key in (*WAGERS, "villain_stack") if told.get(key) is not None}
    with_antes = {"pot": chips["pot"] + told.get("ante", 0)} if chips["pot"] >= 0 else {}
    check_spot({"bet": chips["villain_in"]} | chips | with_antes | {"equity": 0}, given, warn)
    if left_out := [_setting(key, given) for key in ("pot", "villain_in", "hero_in") if key not in given]:
        warn(f"The shove takes what you did not give as 0: {', '.join(left_out)}.")
    if "range" not in given:
        warn(f"Villain holds any two, since you gave no {_setting('range', given)}.")


def _row_of(cell: Given, names: Sequence[str]) -> int:
    """A seat by its name, or by the number of players behind it."""
    is_name = isinstance(cell.value, str) and not cell.value.strip()[:1].isdigit()
    if is_name and (name := cell.read(read_words).strip().upper()) in names:
        return names.index(name)
    if not is_name and (behind := cell.read(read_amount)) in ROWS:
        return ROWS[-1 - int(behind)]
    raise InputError(f"{cell.where} is {quoted(cell.value)}. {shove_problem('seat')}")


def _by_seat(
    given: Givens, seat: Given, told: dict[str, Any], listed: list[tuple[Givens, Player]], villain: Player
) -> Typed:
    """Villain is the seat that is named as all in or as the raiser, or else the last."""
    for key, other in (("behind", "seat"), ("bet", "seat"), ("bet", "behind"), ("raiser", "all_in")):
        if key in given and other in given:
            raise InputError(f"{given[key].where} cannot go with {given[other].where}. Remove one of them.")
    if "blinds" not in given:
        raise _refusal(seat, "blinds", given)
    for key, other in (("raiser", "villain_in"), ("villain_in", "raiser")):
        if key in given and other not in given:
            raise InputError(f"{given[key].where} needs {_setting(other, given)}. Add it.")
    names = row_names(told["small_blind"], told["big_blind"])
    hero, named = _row_of(seat, names), given.get("all_in") or given.get("raiser")
    rows = {hero: Player(told.get("hero_stack"), told.get("hero_in"), told.get("hero_bounty"))}

    def take(row: int, player: Player, cell: Given) -> None:
        if row in rows:
            raise InputError(
                f"{cell.where}: {names[row]} is given twice. Give each player a seat of his own."
            )
        rows[row] = player

    his = _row_of(named, names) if named else ROWS[-1]
    if named or villain != Player():
        if not named and hero == his:
            raise _refusal(seat, "nobody", given)
        take(his, villain._replace(wager=ALL_IN) if "all_in" in given else villain, named or seat)
    for own, player in (entry for entry in listed if "seat" in entry[0]):
        take(_row_of(own["seat"], names), player, own["seat"])
    spare = [row for row in ROWS if row not in (*rows, his)]
    unnamed = [player for own, player in listed if "seat" not in own]
    for row, player in zip(reversed(spare), reversed(unnamed), strict=False):
        rows[row] = with_a_range(kept_in(player) if row < hero else player)
    needed = max(2, PLACES - min(rows))
    usual = max(needed, min(PLACES, told.get("antes") or USUAL_TABLE)) if "stack" in given else needed
    if (count := told.get("table", usual)) not in range(needed, PLACES + 1):
        raise InputError(
            f"{given['table'].where} is {quoted(given['table'].value)}, "
            f"and {names[-needed]} has a seat. Give {needed} to {PLACES}."
        )
    return by_seat(told, [rows.get(row, Player()) for row in ROWS[-int(count) :]], ROWS[-1] - hero)


def _check_table(shove: Shove, given: Givens, prizes: list[Fraction], warn: Warn) -> None:
    rows = Rows(shove.cells)
    faults = rows.faults()
    if prizes != sorted(prizes, reverse=True):  # the cells hold only the first few
        faults["prizes_rise"] = [rows.hero]
    if fault := TODAY.problems["shove"].first(faults):
        keys = (*_BLAMED.get(fault, (fault,)), "seat", "behind", *given)
        raise _refusal(
            next(given[key] for key in keys if key in given), fault, given, who=shove.names[faults[fault][0]]
        )
    if sum(map(bool, prizes)) > (count := len(rows.seated)):
        warn(f"{given['payouts'].where}: {TODAY.say('top_prizes', count=count).strip()}")


def _check_reads(shove: Shove, given: Givens, warn: Warn) -> None:
    rows = Rows(shove.cells)
    for row, held in shove.ranges.items():
        if not any(held.weights):
            raise InputError(f"{held.text.where}: {quoted(held.text.text)} holds no hands. Add one.")
        if row not in rows.in_hand:
            warn(f"{held.text.where} is not used, since that player has folded. Give him a wager.")
        elif called := shove.calls.get(row):
            whose = "villain's" if row == rows.villain else "that player's"
            cell = Given(called.text.text, called.text.where)
            warn_of_absent_callers(called.text.named.weights, held.text.named.weights, cell, warn, whose)
    if rows.is_call and rows.villain in shove.calls:
        warn(
            f"{shove.calls[rows.villain].text.where} is not used, since villain is all in. "
            f"Give what villain shoves as {_setting('range', given)}."
        )


def read_weights(given: Given, rules: Rules, warn: Warn) -> Weighted:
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
