"""foldequity calc"""

import json
from fractions import Fraction
from typing import Any

import click

from foldequity.api.verdict import fixed, notes, typical_words, verdict
from foldequity.cli import calc_ranges, flags
from foldequity.cli.console import say, warn
from foldequity.common.errors import InputError, quoted
from foldequity.core.draws import STREET_OF
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import faces_all_in, says_typical
from foldequity.core.results import evaluate
from foldequity.core.spot import cells_of, spot_of
from foldequity.core.stacks import as_spot, behind
from foldequity.equity.cards import with_symbols
from foldequity.formats import TODAY
from foldequity.pool.table import shipped
from foldequity.pool.typical import Typical, typical_for
from foldequity.text.given import Given
from foldequity.text.ranges import read_rules
from foldequity.text.read import Ranges, read_ranges, with_range_odds
from foldequity.text.spots import check_spot, read_seated, read_sound_cells

_NEED_A_CALLER = ("equity", "ev_called", "folds_needed", "folds_needed_vs_passive")
# The others come as the flags are read.
_NOTES = ("outs_ignored", "passive_assumed", "capped", "all_in_ignores", "call_for_less", "needs_two_cards")


@click.command(cls=flags.Command)
@click.option("--json", "as_json", is_flag=True, help="Print every input and result as JSON.")
@flags.with_flags(flags.SPOT | flags.RANGE)
def calc(given: dict[str, Given], as_json: bool) -> None:
    """Work out one spot.

    \b
    Examples:
      foldequity calc --pot 24 --villain-in 12 --bet 90 --equity 35% --folds 50%
      foldequity calc --pot 100 --bet 75 --outs 9 --street turn --folds typical
      foldequity calc --hero 9h8h --board Kh4h2c --range "BB call v BTN" --calls typical \\
          --in-position yes --pot 5.5 --villain-stack 97.5 --bet 4.1
    """
    seated = read_seated(given)
    typed: dict[str, Any] = {"game": "holdem"} | seated | read_sound_cells(given, seated)
    ranges = read_ranges(given, read_rules(given, typed["game"]), warn, typed, shipped(typed["game"]))
    cells = _sound_cells(typed, ranges, given)
    source = "typed" if "equity" in typed else "outs" if "outs" in typed else "ranges"
    is_typical = says_typical(typed.get("folds")) and not faces_all_in(cells)
    folds_source = "typed" if "folds" in typed else "ranges" if ranges and not faces_all_in(cells) else None
    folds_source = TYPICAL if is_typical else folds_source
    called = not (ranges and source == "ranges" and ranges.odds.equity is None) or faces_all_in(cells)
    if not called and cells["folds"] < 1:
        raise InputError(
            f"{given['folds'].where} has villain call, but no hand of the range does. Change --calls."
        )

    hand = calc_ranges.Studied(ranges, typed, cells) if ranges else None
    spot = spot_of(hand.won if hand else cells)
    results = evaluate(spot)
    for key, values in notes(spot, results).items():
        if key in _NOTES and not (key == "all_in_ignores" and behind(typed) != 0):
            warn(TODAY.say(key, **values).strip())
    if ranges and (own := [given[name].where for name in ("equity", "outs", "folds") if name in typed]):
        warn(f"What you typed for {' and '.join(own)} replaces what the ranges give.")
    words = verdict(spot, results, from_ranges=folds_source == "ranges", called=called)
    if is_typical:
        words = words._replace(read=typical_words(spot, Typical(cells["folds"]), TODAY.say("from_the_pool")))
        if spot.bet_kind != "all_in":
            warn(TODAY.say("command_typical_has_chips"))
    answer: dict[str, Any] = {
        "verdict": hand.headline(words) if hand and source == "ranges" else str(words),
        **cells_of(spot),
        **vars(results),
        "outs": int(spot.outs) if spot.outs is not None and spot.outs % 1 == 0 else spot.outs,
        "villain_stack": typed.get("villain_stack"),
        "equity_source": source,
        "folds_source": folds_source,
        **(hand.json_keys() if hand else {}),
        **({} if called else dict.fromkeys(_NEED_A_CALLER)),
    }
    if as_json:
        numbers = {key: float(value) for key, value in answer.items() if isinstance(value, Fraction)}
        say(json.dumps(answer | numbers, indent=2))
    elif ranges and ranges.lacks_bets_with and source == "ranges":
        # Figures against his whole range would flatter hero.
        say(_table(answer["verdict"], [_ranges_row(answer, ranges)]))
    else:
        say(_in_words(answer, spot.passive_action, hand))
        if hand and hand.ranges.deal.board:
            say(hand.in_words(answer["next_cards"], has_margin=source == folds_source == "ranges"))


def _sound_cells(typed: dict[str, Any], ranges: Ranges | None, given: dict[str, Given]) -> dict[str, Any]:
    """The spot, with what the ranges and the table of folds give."""
    cells = as_spot(with_range_odds(typed, ranges.odds) if ranges else typed, may_only_call=bool(ranges))
    if ranges and "street" in typed and typed["street"] != (street := STREET_OF[len(ranges.deal.board)]):
        raise InputError(
            f"--street is {quoted(given['street'].value)}, but by --board the street is {street}. "
            "Change one of them."
        )
    check_spot(cells, given, warn)
    if ranges and ranges.no_figure:
        raise InputError(ranges.no_figure)
    if says_typical(cells.get("folds")) and not faces_all_in(cells):
        return _with_typical_folds(cells, ranges, given["folds"])
    return cells


def _with_typical_folds(cells: dict[str, Any], ranges: Ranges | None, given: Given) -> dict[str, Any]:
    cells = ({"street": STREET_OF[len(ranges.deal.board)]} if ranges else {}) | cells
    spot = spot_of(cells)
    folds, lacks = typical_for(spot, shipped(spot.game))
    if lacks:
        raise InputError(f"{given.where} is {quoted(given.value)}. {TODAY.say(f'command_typical_{lacks}')}")
    return cells | {"folds": folds}


def _in_words(answer: dict[str, Any], passive: str, hand: calc_ranges.Studied | None) -> str:
    def chips(key: str) -> str:
        return fixed(answer[key], 2, grouped=True)

    def ev(key: str) -> str:
        return chips(key) if chips(key).startswith("-") else f"+{chips(key)}"

    def share(key: str) -> str:
        return f"{fixed(100 * answer[key], 1)}%"

    rows, ranges = [], hand.ranges if hand else None
    if ranges:
        rows.append(_ranges_row(answer, ranges))
    if answer["mdf"] is None:  # the choice is to call or fold
        rows.append(("Pot", f"{chips('final_pot')} if you call; you risk {chips('risk')}"))
        rows.append(("EV of calling", ev("ev_called")))
        return _table(answer["verdict"], rows)
    rows.append(
        (
            "Pot",
            f"{chips('pot_now')} now, {chips('final_pot')} when called; "
            f"you risk {chips('risk')} to win {chips('win')}",
        )
    )
    if answer["equity"] is not None:
        origin = {
            "typed": "typed",
            "outs": f"{answer['outs']} outs"
            + (f" on the {answer['street']}" if answer["street"] else "")
            + (", as if all in" if answer["street"] == "flop" else ""),
            "ranges": "from the ranges",
        }
        rows.append(
            (
                "Equity",
                f"{share('equity')} when called ({origin[answer['equity_source']]}), "
                f"{share('passive_equity')} if you {passive}",
            )
        )
        if hand and hand.betting.is_estimated:
            won = f"{share('share_won')} when called, {share('passive_share_won')} if you {passive}"
            rows.append(("Share won", f"{won} (an estimate, with betting to come)"))
        rows.append(("EV when called", ev("ev_called")))
    if answer["ev"] is not None:
        rows.append(("EV of betting", f"{ev('ev')} ({share('ev_share')} of the pot now)"))
    rows.append((f"EV of {passive}ing", ev("ev_passive")))
    if answer["equity_needed"] is not None:
        rows.append(("Equity needed", f"{share('equity_needed')} at {share('folds')} folds"))
    rows.append(("Pure bluff", f"needs {share('pure_bluff_folds')} folds (MDF {share('mdf')})"))
    rows.append(("Villain's price", f"{share('villain_equity_needed')} equity to call"))
    if ranges:
        rows.append(("At worst", f"{ev('ev_worst')}, if villain could see your cards"))
    return _table(answer["verdict"], rows)


def _ranges_row(answer: dict[str, Any], ranges: Ranges) -> tuple[str, str]:
    board = f"on {with_symbols(ranges.deal.board)}" if ranges.deal.board else "preflop"
    calling, held = (fixed(answer[key], None) for key in ("call_combos", "range_combos"))
    combos = f"{held} combos" if answer["mdf"] is None else f"{calling} of {held} combos call"
    return "Ranges", f"{with_symbols(ranges.deal.hero)} {board}: {combos}"


def _table(verdict: str, rows: list[tuple[str, str]]) -> str:
    return "\n".join((verdict, "", *(f"  {label:<17}{text}" for label, text in rows)))
