"""The functions of the public API that take text, as the command line does."""

import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from foldequity.api.shoving import ShoveChart, chart_of
from foldequity.api.solving import Solution, solution_of
from foldequity.common.errors import InputError, quoted
from foldequity.core.barrels import BarrelPlans
from foldequity.core.grid import folds_grid
from foldequity.core.shove_cells import AUTO
from foldequity.core.stacks import as_spot
from foldequity.equity.ranges import RangeOdds
from foldequity.pool.barrels import plans_of
from foldequity.pool.table import shipped
from foldequity.recipe.barrels import read_barrels
from foldequity.recipe.grids import read_grid
from foldequity.recipe.shove import PLAYER_KEYS, read_shove
from foldequity.text.given import Given, read_game
from foldequity.text.ranges import read_rules
from foldequity.text.read import read_hand
from foldequity.text.spots import check_spot, read_seated, read_sound_cells
from foldequity.text.table import read_game_table

if TYPE_CHECKING:
    import pandas as pd


def fold_grid(
    sizes: str | Iterable[object] | None = None,
    equities: str | Iterable[object] | None = None,
    *,
    against: str = "fold",
    facing: object = 0,
) -> "pd.DataFrame":
    """Folds needed, with a row for each equity and a column for each size. NaN where a size is no raise.

    Args:
        sizes: Multiples of the pot, as `--sizes` takes them or as a list. None gives the default axis.
        equities: Shares, as `--equities` takes them or as a list. None gives the default axis.
        against: "fold", "passive" for checking or calling, or "best" for the better of the two.
        facing: Villain's bet as a multiple of the pot; 0 for a first bet.

    Raises:
        InputError: If a value cannot be read.

    >>> float(fold_grid("pot,2x", "0,25%").loc[0.0, 1.0])
    0.5
    """
    import pandas as pd

    grid = read_grid(_given(**_listed(sizes=sizes, equities=equities), against=against, facing=facing))
    return pd.DataFrame(
        folds_grid(grid.sizes, grid.equities, grid.against, grid.facing),
        index=pd.Index([float(equity) for equity in grid.equities], name="equity"),
        columns=pd.Index([float(size) for size in grid.sizes], name="size"),
        dtype=float,
    )


def range_odds(
    hero: str,
    board: str = "",
    *,
    range: str = "random",
    calls: str,
    flop_calls: str | None = None,
    turn_calls: str | None = None,
    bets_with: str | None = None,
    in_position: object = None,
    raiser: str | None = None,
    pot: object = None,
    bet: object = None,
    villain_in: object = None,
    hero_in: object = None,
    villain_stack: object = None,
    hero_stack: object = None,
    game: str = "holdem",
    trips_beat_straight: bool = False,
) -> RangeOdds:
    """Exact folds and equities of a hand against villain's range and calls, both as range text.

    Args:
        range: May name a seat's range, such as "BTN open".
        calls: May be "typical", which needs `pot` and `bet`, and the other chips where there are any.
        flop_calls: The strengths that got past the flop, and `turn_calls` the turn, each judged on the board
            as it was then. Or what villain did: "checked", "called 50% pot", "bet 75% pot" or
            "raised". None is a check if the calls are typical, and else keeps the whole range.
        bets_with: The strengths with which villain has bet on this street, or "typical". With a `hero_in`,
            typical is for a raise.
        in_position: Whether hero acts last, as a bool or "yes" or "no".
        raiser: "you", "villain" or "nobody", for the last raise before the flop. None goes by the name of
            villain's seat. With the position, it gives the line that typical reads.

    Raises:
        InputError: If a card or a range cannot be read, or no hand of the range is left.

    >>> round(range_odds("8h8d", "Ac7s6d", range="Ax,QQ", calls="Ax,QQ", game="short-deck").equity, 3)
    0.316
    """
    given = _given(hero=hero, board=board, range=range, calls=calls, trips_beat_straight=trips_beat_straight)
    given |= _given(flop_calls=flop_calls, turn_calls=turn_calls, bets_with=bets_with)
    given |= _given(pot=pot, bet=bet, villain_in=villain_in, hero_in=hero_in, villain_stack=villain_stack)
    given |= _given(in_position=in_position, raiser=raiser, hero_stack=hero_stack)
    rules = read_rules(given, Given(game, "game").read(read_game))
    notes: list[str] = []
    chips = (seated := read_seated(given)) | read_sound_cells(given, seated)
    if pot is not None:
        check_spot(as_spot(chips) | {"equity": 0}, given, notes.append)
    elif bets_with is not None:  # any wager will do
        chips = {"villain_in": 1} | chips | {"bet": 0}
    hand = read_hand(given, rules, notes.append, chips, shipped(rules.game))
    assert hand, "a hero was given"
    if hand.no_figure:
        raise InputError(hand.no_figure)
    if hand.study.lacks_bets_with:
        notes.append("Villain has a wager, but his range is not narrowed. Give strengths as bets_with.")
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return hand.study.callers[0].odds


def shove_chart(
    *,
    pot: object,
    bet: object = None,
    calls: str = AUTO,
    villain_in: object = 0,
    hero_in: object = 0,
    villain_stack: object = None,
    range: str = "random",
    bounty: object = None,
    players: Iterable[Mapping[str, object]] = (),
    payouts: Iterable[object] = (),
    bubble_factor: object = None,
    game: str = "holdem",
    trips_beat_straight: bool = False,
    hero_bounty: object = None,
    call_keeps: object = None,
) -> ShoveChart:
    """Every starting hand's EV for a preflop shove of `bet` in all, against folding.

    With a `villain_stack` of 0, villain is all in and the EVs are those of calling. Hero then covers, unless
    `bet` is given.

    Args:
        range: Villain's range, and `calls` the hands with which villain calls, as range text. Anyone's calls
            can be "auto": those of a good player.
        players: Up to seven others, who act before villain. Each has a `stack` behind, and may have a
            `wager`, a `range`, a `bounty` and `calls`. One without calls has folded.
        payouts: The prizes still to be won, first place first. The results are then in prize money.
        bubble_factor: Without prizes, the weight of a chip lost against one gained.
        hero_bounty: The bounty on hero, which widens auto calls. With others' bounties, they need it.
        call_keeps: The share of its equity that a plain call of a raise wins; by default 90%.

    Raises:
        InputError: If a value cannot be read, or the table cannot be.

    >>> shove_chart(pot=0, villain_in=1, hero_in=0.5, bet=50, calls="random", game="short-deck").evs["AA"] > 0
    True
    """
    if bet is None and villain_stack != 0:
        raise InputError("bet is missing. Give your shove, or a villain_stack of 0 for a chart of calls.")
    given = _given(
        pot=pot, bet=bet, calls=calls, villain_in=villain_in, hero_in=hero_in, range=range, bounty=bounty
    )
    given |= _given(villain_stack=villain_stack, payouts=list(payouts), bubble_factor=bubble_factor)
    given |= _given(hero_bounty=hero_bounty, call_keeps=call_keeps)
    seats = [
        {key: Given(value, f"player {n}, {key}") for key, value in player.items() if value is not None}
        for n, player in enumerate(players, 1)
    ]
    for key, cell in (item for seat in seats for item in seat.items() if item[0] not in PLAYER_KEYS):
        raise InputError(f"{cell.where}: {quoted(key)} is unknown. Use {', '.join(PLAYER_KEYS)}.")
    rules = read_rules(_given(trips_beat_straight=trips_beat_straight), Given(game, "game").read(read_game))
    return chart_of(
        read_shove(given | _given(players=seats), rules, lambda note: warnings.warn(note, stacklevel=2))
    )


def solve_push_fold(
    stacks: str | Iterable[object],
    *,
    blinds: object = None,
    ante: object = 0,
    bb_ante: object = 0,
    payouts: Iterable[object] = (),
    game: str = "holdem",
    trips_beat_straight: bool = False,
    overcalls: bool = True,
) -> Solution:
    """The equilibrium when each seat, first in, shoves or folds, and up to two others call.

    Args:
        stacks: Of two to nine players, before blinds and antes, with the first to act first.
        blinds: The small and the big, as text or a pair. One alone is a button blind.
            None is 0.5/1, so that stacks are in big blinds.
        ante: What each player pays, and `bb_ante` what the big blind pays for all.
        payouts: The prizes still to be won, first place first. Without them, worths are in chips.
        overcalls: Without them, the first caller ends the action.

    Raises:
        InputError: If a value cannot be read, or the table cannot be.

    >>> round(solve_push_fold([10, 10]).seats[0].shove_share, 2)
    0.58
    """
    given = _given(**_listed(stacks=stacks, blinds=blinds, payouts=payouts), ante=ante, bb_ante=bb_ante)
    rules = read_rules(_given(trips_beat_straight=trips_beat_straight), Given(game, "game").read(read_game))
    table = read_game_table(given, lambda note: warnings.warn(note, stacklevel=3))
    return solution_of(table, rules, overcalls)


def plan_barrels(
    *,
    pot: object,
    street: str,
    outs: object,
    sizes: str | Iterable[object],
    folds: str | Iterable[object],
    folds_when_hit: str | Iterable[object] | None = None,
    stack: object = None,
    game: str = "holdem",
) -> BarrelPlans:
    """Checking against one, two and three barrels with a draw, in exact fractions.

    Args:
        street: "flop" or "turn".
        sizes: For each street left, a share of the pot then; 0 is a check.
        folds: For each street left, how often villain folds to a bluff, and `folds_when_hit` once the draw
            has hit. None among the latter means the same as to a bluff. Any of `folds` may be "typical", and
            the results are then floats.
        stack: The effective stack. None is deep enough for any bet.

    Raises:
        InputError: If a value cannot be read, or is out of bounds.

    >>> plan_barrels(pot=1, street="flop", outs=0, sizes="pot,pot,pot", folds="0,0,50%").line_folds_needed
    Fraction(13, 18)
    """
    lists = _listed(sizes=sizes, folds=folds, folds_when_hit=folds_when_hit)
    given = _given(pot=pot, street=street, outs=outs, stack=stack, **lists)
    return plans_of(read_barrels(given, game := Given(game, "game").read(read_game)), shipped(game))


def _listed(**values: object) -> dict[str, object]:
    return {
        name: list(value) if isinstance(value, Iterable) and not isinstance(value, str) else value
        for name, value in values.items()
    }


def _given(**values: object) -> dict[str, Given]:
    return {name: Given(value, name) for name, value in values.items() if value is not None}
