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
from foldequity.equity.cards import with_symbols
from foldequity.formats import TODAY
from foldequity.pool.table import shipped
from foldequity.pool.typical import Typical, typical_for
from foldequity.text.given import Given
from foldequity.text.ranges import Ranges, read_ranges, read_rules, with_range_odds
from foldequity.text.spots import check_spot, read_sound_cells

_NEED_A_CALLER = ("equity", "ev_called", "folds_needed", "folds_needed_vs_passive")


@click.command(cls=flags.Command)
@click.option("--json", "as_json", is_flag=True, help="Print every input and result as JSON.")
@flags.with_flags(flags.SPOT | flags.RANGE)
def calc(given: dict[str, Given], as_json: bool) -> None:
    """Work out one spot.

    \b
    Examples:
      foldequity calc --pot 24 --villain-in 12 --bet 90 --equity 35% --folds 50%
      foldequity calc --pot 100 --bet 75 --outs 9 --street turn --folds typical
      foldequity calc --pot 100 --bet 75 --hero 9h8h --board Th7h2c --range "22+,AT+,KQ" --calls "TT+,77,AT"
    """
    typed: dict[str, Any] = {"game": "holdem"} | read_sound_cells(given)
    ranges = read_ranges(given, read_rules(given, typed["game"]), warn, faces_all_in(typed))
    cells = with_range_odds(typed, ranges.odds) if ranges else typed
    if ranges and "street" in typed and typed["street"] != (street := STREET_OF[len(ranges.deal.board)]):
        raise InputError(
            f"--street is {quoted(given['street'].value)}, but by --board the street is {street}. "
            "Change one of them."
        )
    check_spot(cells, given, warn)
    is_typical = says_typical(cells.get("folds")) and not faces_all_in(cells)
    if is_typical:
        cells = _with_typical_folds(cells, ranges, given["folds"])
    spot = spot_of(cells)
    results = evaluate(spot)

    source = "typed" if "equity" in typed else "outs" if "outs" in typed else "ranges"
    folds_source = "typed" if "folds" in typed else "ranges" if ranges and not spot.faces_all_in else None
    folds_source = TYPICAL if is_typical else folds_source
    called = not (ranges and source == "ranges" and ranges.odds.equity is None) or spot.faces_all_in
    if not called and cells["folds"] < 1:
        raise InputError(
            f"{given['folds'].where} has villain call, but no hand of the range does. Change --calls."
        )
    for key, values in notes(spot, results).items():  # the others came as the flags were read
        if key in (
            "outs_ignored",
            "passive_assumed",
            "capped",
            "all_in_ignores",
            "call_for_less",
            "needs_two_cards",
        ):
            warn(TODAY.say(key, **values).strip())
    if ranges and (own := [given[name].where for name in ("equity", "outs", "folds") if name in typed]):
        warn(f"What you typed for {' and '.join(own)} replaces what the ranges give.")
    words = verdict(spot, results, from_ranges=folds_source == "ranges", called=called)
    if is_typical:
        words = words._replace(read=typical_words(spot, Typical(cells["folds"]), TODAY.say("from_the_pool")))
        if spot.bet_kind != "all_in":
            warn(TODAY.say("command_typical_has_chips"))
    answer: dict[str, Any] = {
        "verdict": str(words),
        **cells_of(spot),
        **vars(results),
        "outs": int(spot.outs) if spot.outs is not None and spot.outs % 1 == 0 else spot.outs,
        "equity_source": source,
        "folds_source": folds_source,
        **(calc_ranges.json_keys(ranges, spot) if ranges else {}),
        **({} if called else dict.fromkeys(_NEED_A_CALLER)),
    }
    if as_json:
        say(
            json.dumps(
                {
                    key: float(value) if isinstance(value, Fraction) else value
                    for key, value in answer.items()
                },
                indent=2,
            )
        )
    else:
        say(_in_words(answer, spot.passive_action, ranges))
        if ranges and ranges.deal.board:
            is_read = source == folds_source == "ranges"
            say(calc_ranges.in_words(ranges, spot, results if is_read else None, answer["next_cards"]))


def _with_typical_folds(cells: dict[str, Any], ranges: Ranges | None, given: Given) -> dict[str, Any]:
    cells = ({"street": STREET_OF[len(ranges.deal.board)]} if ranges else {}) | cells
    spot = spot_of(cells)
    folds, lacks = typical_for(spot, shipped(spot.game))
    if lacks:
        raise InputError(f"{given.where} is {quoted(given.value)}. {TODAY.say(f'command_typical_{lacks}')}")
    return cells | {"folds": folds}


def _in_words(answer: dict[str, Any], passive: str, ranges: Ranges | None) -> str:
    def chips(key: str) -> str:
        return fixed(answer[key], 2, grouped=True)

    def ev(key: str) -> str:
        return chips(key) if chips(key).startswith("-") else f"+{chips(key)}"

    def share(key: str) -> str:
        return f"{fixed(100 * answer[key], 1)}%"

    rows = []
    if ranges:
        board = f"on {with_symbols(ranges.deal.board)}" if ranges.deal.board else "preflop"
        combos = f"{answer['call_combos']:g} of {answer['range_combos']:g} combos call"
        rows.append(("Ranges", f"{with_symbols(ranges.deal.hero)} {board}: {combos}"))
    if answer["mdf"] is None:  # villain is all in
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


def _table(verdict: str, rows: list[tuple[str, str]]) -> str:
    return "\n".join((verdict, "", *(f"  {label:<17}{text}" for label, text in rows)))
