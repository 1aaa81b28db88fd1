"""A shove and its table from what a user wrote."""

from fractions import Fraction
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import WAGERS
from foldequity.core.shove import PLACES, PLAYERS, VILLAIN
from foldequity.core.shove_cells import AUTO, SEATS, SINGLES, Rows
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_named
from foldequity.equity.sheet_text import PLAYER_ENTRIES
from foldequity.formats import TODAY
from foldequity.formats.problems import shove_problem
from foldequity.recipe import examples
from foldequity.recipe.range_cells import sheet_words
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
_FIRST_IN_KEYS = ("blinds", "stack", "hero_stack", "all_in")
_COUNTS = ("antes", "bubble_factor")
_BOUNTIES = ("bounty", "hero_bounty")
_AMOUNT_KEYS = tuple(name for name in SINGLES if name not in (*_COUNTS, *SEATS, "small_blind", "big_blind"))
SHOVE_KEYS = (*WAGERS, *_AMOUNT_KEYS, *_COUNTS, *SEATS, "blinds", *SIDES, "hand", "payouts", "players")

# For each fault of a table, the keys to name as its place.
_BLAMED = {
    **dict.fromkeys(("behind", "seat", "last_seat"), ("seat", "behind")),
    **dict.fromkeys(("all_in", "shover_short"), ("all_in",)),
    "first_in": ("hero_stack", "stack", "bb_ante", "blinds"),
    "blinds": ("blinds", "seat", "behind"),
    "stacks": ("stack", "seat", "behind"),
    **dict.fromkeys(("hero_short", "hero_all_in"), ("hero_stack", "stack")),
    "ante": ("antes", "ante"),
    "seats": ("players", *_BOUNTIES, "villain_stack"),
    "wager_above": ("players",),
    "no_chips": ("players",),
    "bubble_factor": ("bubble_factor",),
    "bounty_stack": _BOUNTIES,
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
    def rows(self) -> Rows:
        seats = seats_by_row(self.cells)
        return Rows(self.cells, [seat in self.calls for seat in seats[:PLAYERS]])


def seats_by_row(cells: Typed) -> list[int]:
    order = Rows(cells, ()).order
    return [1 + order.index(row) for row in range(len(order))]


def _by_blinds(given: Givens) -> bool:
    return "behind" in given or "seat" in given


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


def _from_example(given: Givens, game: str) -> dict[str, Any]:
    """The settings to take from the example.

    Its whole spot, if no chips are given. Otherwise only what a shove cannot do without.
    """
    if _by_blinds(given) or _amount_of(given, "villain_stack") == 0:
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
    if not _by_blinds(given):
        left_out = {"pot", "villain_in", "hero_in", "range"} - given.keys() - borrowed.keys()
        if amounts := [_setting(name, given) for name in WAGERS if name in left_out]:
            warn(f"The shove takes what you did not give as 0: {', '.join(amounts)}.")
        if "range" in left_out and examples.SHOVES[game]["range"] != "random":
            warn(f"Villain holds any two, since you gave no {_setting('range', given)}.")


def _setting(key: str, given: Givens) -> str:
    """A setting by its flag, if the user gave flags, or else by its key in a recipe."""
    return flag_of(key) if any(cell.where.startswith("--") for cell in given.values()) else key


def read_shove(given: Givens, rules: Rules, warn: Warn, *, note_example: bool = True) -> Shove:
    """A shove from its settings, of which `players` is a list of each player's own."""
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
    # By the blinds, the last player listed is the last to act, but for villain.
    players = spare + players if _by_blinds(given) else players + spare
    usual = {} if _by_blinds(given) else {"range": "random"} | borrowed
    villain = {key: Given(value, key) for key, value in usual.items()} | given
    if "all_in" in given and "range" in given and squeezed(given["range"].value) == AUTO:
        del villain["range"]
    seats = dict(enumerate((*players, villain), 1))

    prizes = prizes_from_zero(given["payouts"], warn) if "payouts" in given else []
    cells = _amounts(given, players, borrowed) | {"payouts": [*prizes, *[None] * PLACES][:PLACES]}
    ranges = {
        seat: _range(player["range"], given, rules, warn)
        for seat, player in seats.items()
        if "range" in player
    }
    calls = {
        seat: _calls(player["calls"], rules, warn) for seat, player in seats.items() if "calls" in player
    }
    if _by_blinds(given):
        cells = _seated(cells, given, seats[1], calls.get(VILLAIN), rules)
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
    if _by_blinds(given):
        chosen = "seat" if "seat" in given else "behind"
        others = {*WAGERS, "behind", *(() if "all_in" in given else ("range",))} - {chosen}
        for key in given.keys() & others:
            raise InputError(
                f"{given[key].where} cannot go with {given[chosen].where}, "
                f"which has the blinds set the table. "
                "Remove one of them."
            )
    else:
        for key in filter(given.__contains__, _FIRST_IN_KEYS):
            raise InputError(
                f"{given[key].where} needs {_setting('behind', given)}, the players still to act, "
                f"or your {_setting('seat', given)}. Add one."
            )


def _seated(cells: Typed, given: Givens, first: Givens, calls: Weighted | None, rules: Rules) -> Typed:
    """`cells` have villain last, and with `behind` they stay so: scripts know them by that layout.

    Otherwise the seats fill from the top, unless a row lacks the room. The last is then for the `first` seat,
    and has no wager; and villain's `calls` must fit another.
    """
    named = {key: _seat_in(given[key]) for key in SEATS if key in given}
    if named.keys() == {"behind"}:
        return cells | singles(named)
    is_long = calls and not sheet_words(calls.text.entries, rules, whole_hands=True, most=PLAYER_ENTRIES)
    from_the_top = cells | singles({"seat": named.get("behind")} | named | {"behind": None})
    rows = Rows(from_the_top, ())
    is_lost = first.keys() & {"wager", "range", "calls"} and rows.counts[-1] > max(rows.place, rows.shover)
    if "all_in" not in given and rows.count_in("seat") > 0 and (is_lost or is_long):
        return cells | {"behind": [rows.place]}
    if is_lost:
        raise InputError(f"{given['players'].where}: the first of seven can have only a stack and a bounty.")
    if rows.count_in("seat") >= 0:
        from_the_top["seat"] = [rows.names[rows.place]]
    seats = seats_by_row(from_the_top)
    for name, villains in (("stacks", "villain_stack"), ("wagers", None), ("bounties", "bounty")):
        by_seat = [*cells[name], cells[villains][0] if villains else None]
        *from_the_top[name], last = (by_seat[seat - 1] for seat in seats)
        from_the_top |= {villains: [last]} if villains else {}
    return from_the_top


def _seat_in(given: Given) -> object:
    """A name, or a number of players."""
    is_name = isinstance(given.value, str) and not given.value.strip()[:1].isdigit()
    return given.read(read_words).strip().upper() if is_name else given.read(read_amount)


def _scale(given: Givens, players: list[Givens]) -> Scale:
    """The scale of the chips. With prizes, a bounty is cash, and so has no part in it."""
    bounties = [settings[key] for settings in (given, *players) for key in _BOUNTIES if key in settings]
    for bounty in bounties if "payouts" in given else ():
        if bounty.read(amount_unit) in ("bb", "a", "chips"):
            raise InputError(f"{bounty.where} is {quoted(bounty.value)}. With prizes, give a bounty in cash.")
    if "blinds" in given:
        return scale_of(given["blinds"], given.get("ante"))
    chips = {key: given[key] for key in (*WAGERS, *_AMOUNT_KEYS) if key in given and key not in _BOUNTIES}
    others = [player[key] for player in players for key in ("stack", "wager") if key in player]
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
    if not _by_blinds(given):
        chips = dict.fromkeys(WAGERS, 0) | {"bet": None}
        chips |= {name: borrowed[name] for name in WAGERS if name in borrowed}
        typed = {key: given[key] for key in (*WAGERS, "villain_stack") if key in given}
        for key, cell in typed.items():
            if cell.read(amount_unit) == "a":
                typed[key] = cell._replace(value=cell.read(scale.chips))
        cells |= singles(chips | read_sound_cells(typed, chips))
        if "bb_ante" in given:  # dead money like any other
            if cells["bb_ante"][0] < 0:
                raise InputError(f"{given['bb_ante'].where}: {shove_problem('first_in')}")
            cells |= {
                "pot": [cells["pot"][0] + cells["bb_ante"][0] * (cells["pot"][0] >= 0)],
                "bb_ante": [None],
            }
    for name, key in (("stacks", "stack"), ("wagers", "wager"), ("bounties", "bounty")):
        cells[name] = [player[key].read(scale.chips) if key in player else None for player in players]
    return cells


def _problem(fault: str, given: Givens, **fields: str) -> str:
    return shove_problem(fault).format(**fields, **{key: _setting(key, given) for key in SHOVE_KEYS})


def _check_table(shove: Shove, given: Givens, prizes: list[Fraction], warn: Warn) -> None:
    cells, rows, problems = shove.cells, shove.rows, TODAY.problems["shove"]
    if not rows.by_blinds:
        chips = {name: cells[name][0] for name in (*WAGERS, "villain_stack") if cells[name][0] is not None}
        with_antes = {"pot": chips["pot"] + rows.anted} if chips["pot"] >= 0 else {}
        check_spot(chips | with_antes | {"equity": 0}, given, warn, "the example, since you gave none")
    if fault := problems.first(rows.bound_faults()) or problems.first(rows.table_faults()):
        blamed = next(given[key] for key in _BLAMED.get(fault, ("payouts",)) if key in given)
        if fault in SEATS:
            raise InputError(f"{blamed.where} is {quoted(blamed.value)}. {_problem(fault, given)}")
        unlisted = PLAYERS - len(given["players"].value) if rows.by_blinds and "players" in given else 0
        seat = seats_by_row(cells)[rows.at_fault(fault != "no_chips") - 1] - unlisted
        raise InputError(f"{blamed.where}: {_problem(fault, given, who=f'Player {seat}')}")
    count = rows.players
    if prizes != sorted(prizes, reverse=True):  # the cells hold only the first few
        raise InputError(f"{given['payouts'].where}: {shove_problem('prizes_rise')}")
    if sum(map(bool, prizes)) > count:
        warn(f"{given['payouts'].where}: {TODAY.say('top_prizes', count=count).strip()}")
    if rows.is_call and "calls" in given and shove.calls[VILLAIN]:
        warn(
            f"{given['calls'].where} is not used, since villain is all in. "
            f"Give what villain shoves as {_setting('range', given)}."
        )


def _calls(given: Given, rules: Rules, warn: Warn) -> Weighted | None:
    return None if squeezed(given.value) == AUTO else _preflop(given, rules, warn)


def _range(given: Given, table: Givens, rules: Rules, warn: Warn) -> Weighted:
    if squeezed(given.value) == AUTO:
        raise InputError(f"{given.where}: {_problem('auto_range', table)}")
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
