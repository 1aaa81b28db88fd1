"""foldequity calc"""

import json
from dataclasses import replace
from fractions import Fraction
from typing import Any

import click

from foldequity.api.verdict import fixed, notes, typical_words, verdict
from foldequity.cli import calc_ranges, flags
from foldequity.cli.console import say, warn
from foldequity.common.errors import InputError, quoted
from foldequity.core.draws import STREET_OF
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import Cells, faces_all_in, typical_line
from foldequity.core.results import Results, evaluate
from foldequity.core.spot import SoundSpot, cells_of, spot_of
from foldequity.core.stacks import as_spot, behind
from foldequity.equity.cards import with_symbols
from foldequity.equity.ranges import Deal
from foldequity.formats import TODAY
from foldequity.pool.table import shipped
from foldequity.pool.typical import typical_for
from foldequity.study.hand import study
from foldequity.study.inputs import OwnFigures
from foldequity.study.results import HandStudy
from foldequity.text.given import Given, Givens
from foldequity.text.ranges import read_rules
from foldequity.text.read import WrittenHand, read_hand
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
    written = read_hand(given, read_rules(given, typed["game"]), warn, typed, shipped(typed["game"]))
    cells = _sound_cells(typed, written, given)
    written = written and _with_own_figures(written, typed, cells, given)
    advice = written.study.advice if written else None
    spot = advice.lead.spot if advice else spot_of(cells)
    results = evaluate(spot)
    for key, values in notes(spot, results).items():
        if key in _NOTES and not (key == "all_in_ignores" and behind(typed) != 0):
            warn(TODAY.say(key, **values).strip())
    if written and (replaced := [given[name].where for name in ("equity", "outs", "folds") if name in typed]):
        warn(f"What you typed for {' and '.join(replaced)} replaces what the ranges give.")
    answer = _answer(typed, spot, results, written)
    if as_json:
        numbers = {key: float(value) for key, value in answer.items() if isinstance(value, Fraction)}
        say(json.dumps(answer | numbers, indent=2))
    elif written and written.study.lacks_bets_with and answer["equity_source"] == "ranges":
        # Figures against his whole range would flatter hero.
        say(_table(answer["verdict"], [_ranges_row(answer, written.inputs.deal)]))
    else:
        say(_in_words(answer, spot.passive_action, written.study if written else None))
        if written and advice and written.inputs.deal.board:
            has_margin = answer["equity_source"] == answer["folds_source"] == "ranges"
            say(calc_ranges.in_words(written.study, advice, answer["next_cards"], has_margin))


def _answer(typed: Cells, spot: SoundSpot, results: Results, written: WrittenHand | None) -> dict[str, Any]:
    """Every input and result, by its key in the JSON."""
    advice, can_fold = written.study.advice if written else None, not spot.faces_all_in
    source = "typed" if "equity" in typed else "outs" if "outs" in typed else "ranges"
    folds_source = "typed" if "folds" in typed else "ranges" if written and can_fold else None
    is_called = not (advice and can_fold and source == "ranges") or advice.lead.is_called
    words = verdict(spot, results, from_ranges=folds_source == "ranges", called=is_called)
    if (line := typical_line(typed.get("folds"))) and can_fold:
        folds_source, on_its_street = TYPICAL, replace(spot, street=_street_of(typed, written))
        words = words._replace(
            read=typical_words(on_its_street, shipped(spot.game), line, TODAY.say("from_the_pool"))
        )
        if spot.villain_stack is None:
            warn(TODAY.say("command_typical_has_chips"))
    return {
        "verdict": calc_ranges.headline(written.study, words)
        if written and source == "ranges"
        else str(words),
        **cells_of(spot),
        **vars(results),
        "outs": int(spot.outs) if spot.outs is not None and spot.outs % 1 == 0 else spot.outs,
        "villain_stack": typed.get("villain_stack"),
        "equity_source": source,
        "folds_source": folds_source,
        **(calc_ranges.json_keys(written, advice) if written and advice else {}),
        **({} if is_called else dict.fromkeys(_NEED_A_CALLER)),
    }


def _street_of(typed: Cells, written: WrittenHand | None) -> str | None:
    return STREET_OF[len(written.inputs.deal.board)] if written else typed.get("street")


def _sound_cells(typed: Cells, written: WrittenHand | None, given: Givens) -> dict[str, Any]:
    """The spot, with what the ranges and the table of folds give."""
    worked = written.study.callers[0].figures.besides(typed) if written else {}
    cells = as_spot({**worked, **typed}, may_only_call=bool(written))
    street = _street_of(typed, written)
    if typed.get("street", street) != street:
        raise InputError(
            f"--street is {quoted(given['street'].value)}, but by --board the street is {street}. "
            "Change one of them."
        )
    check_spot(cells, given, warn)
    if written and written.no_figure:
        raise InputError(written.no_figure)
    if not (line := typical_line(cells.get("folds"))) or faces_all_in(cells):
        return cells
    spot = spot_of(cells := cells | {"street": street})
    folds, lacks, *_ = typical_for(spot, shipped(spot.game), line)
    if lacks:
        raise InputError(
            f"--folds is {quoted(given['folds'].value)}. {TODAY.say(f'command_typical_{lacks}')}"
        )
    return cells | {"folds": folds}


def _with_own_figures(written: WrittenHand, typed: Cells, cells: Cells, given: Givens) -> WrittenHand:
    """The hand studied again, with whatever was typed in place of what its cards give."""
    hand = written.study
    own = {name: cells.get(name) for name in vars(OwnFigures()) if name in typed or name == "street"}
    is_uncalled = hand.callers[0].odds.equity is None and not typed.keys() & {"equity", "outs"}
    if is_uncalled and not hand.inputs.is_call and cells["folds"] < 1:
        raise InputError(
            f"{given['folds'].where} has villain call, but no hand of the range does. Change --calls."
        )
    return written._replace(study=study(replace(hand.inputs, own=OwnFigures(**own)), hand.equities))


def _in_words(answer: dict[str, Any], passive: str, hand: HandStudy | None) -> str:
    def chips(key: str) -> str:
        return fixed(answer[key], 2, grouped=True)

    def ev(key: str) -> str:
        return chips(key) if chips(key).startswith("-") else f"+{chips(key)}"

    def share(key: str) -> str:
        return f"{fixed(100 * answer[key], 1)}%"

    rows = [_ranges_row(answer, hand.inputs.deal)] if hand else []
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
        if hand and hand.advice and hand.advice.betting.is_played_out:
            won = f"{share('share_won')} when called, {share('passive_share_won')} if you {passive}"
            rows.append(("Share won", f"{won} (an estimate, with the betting to come)"))
        rows.append(("EV when called", ev("ev_called")))
    if answer["ev"] is not None:
        rows.append(("EV of betting", f"{ev('ev')} ({share('ev_share')} of the pot now)"))
    rows.append((f"EV of {passive}ing", ev("ev_passive")))
    if answer["equity_needed"] is not None:
        rows.append(("Equity needed", f"{share('equity_needed')} at {share('folds')} folds"))
    rows.append(("Pure bluff", f"needs {share('pure_bluff_folds')} folds (MDF {share('mdf')})"))
    rows.append(("Villain's price", f"{share('villain_equity_needed')} equity to call"))
    if hand:
        rows.append(("At worst", f"{ev('ev_worst')}, if villain could see your cards"))
    return _table(answer["verdict"], rows)


def _ranges_row(answer: dict[str, Any], deal: Deal) -> tuple[str, str]:
    board = f"on {with_symbols(deal.board)}" if deal.board else "preflop"
    calling, held = (fixed(answer[key], None) for key in ("call_combos", "range_combos"))
    combos = f"{held} combos" if answer["mdf"] is None else f"{calling} of {held} combos go on"
    return "Ranges", f"{with_symbols(deal.hero)} {board}: {combos}"


def _table(verdict: str, rows: list[tuple[str, str]]) -> str:
    return "\n".join((verdict, "", *(f"  {label:<17}{text}" for label, text in rows)))
