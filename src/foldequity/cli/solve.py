"""foldequity solve"""

import json
import re
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from foldequity.api.solving import GAP, Solution, big_blind_worth, limits, solution_of
from foldequity.api.verdict import fixed
from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.common.errors import InputError, quoted
from foldequity.common.progress import working
from foldequity.core.shove import PLACES
from foldequity.equity.cards import Rules
from foldequity.text.blinds import read_depths
from foldequity.text.given import Given, Givens, read_game
from foldequity.text.numbers import read_count
from foldequity.text.ranges import read_rules
from foldequity.text.table import (
    DEEPEST,
    GameTable,
    check_stacks,
    read_game_table,
    read_payouts,
    read_stakes,
    table_scale,
)

MOST_DEPTHS = 12


@click.command(cls=flags.Command)
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help="Write the push chart as an .xlsx.",
)
@click.option(
    "--force", is_flag=True, help="Replace a file that was edited, or that is not ours. The old one is kept."
)
@click.option("--json", "as_json", is_flag=True, help="Print every hand's weight as JSON.")
@click.option(
    "--overcalls/--no-overcalls", default=True, help="Let a second player call, as by default; or only one."
)
@flags.with_flags(flags.SOLVE)
def solve(given: Givens, output: Path | None, force: bool, as_json: bool, overcalls: bool) -> None:
    """Solve push or fold: every seat's shoves, and the calls against them.

    Each seat, first in, shoves or folds. Up to three players can be all in. Give one table's --stacks, or
    --players and --depths for a push chart.

    \b
    Examples:
      foldequity solve --stacks 17,25,6,14 --payouts 50,30,20
      foldequity solve --players 6 --depths 5,8,10,12,15 -o chart.xlsx
    """
    rules = read_rules(given, given.get("game", Given("holdem", "game")).read(read_game))
    chosen = given.keys() & {"stacks", "players", "depths"}
    if chosen == {"stacks"} and not output:
        table = read_game_table(given, warn)
        solution = solution_of(table, rules, overcalls)
        say(json.dumps(asdict(solution), indent=2) if as_json else _in_words(solution, table, overcalls))
    elif chosen == {"players", "depths"}:
        _chart(_tables(given), rules, overcalls, output, force, as_json)
    else:
        raise InputError(
            "Give --stacks for one table, like --stacks 17,25,6,14. For a push chart, which -o can write, "
            "give both --players and --depths instead."
        )


def _tables(given: Givens) -> dict[float, GameTable]:
    """By depth."""
    players, cell, stakes = given["players"].read(read_count), given["depths"], read_stakes(given)
    if players not in range(2, PLACES + 1):
        raise InputError(f"--players is {quoted(given['players'].value)}. Give 2 to {PLACES}.")
    depths = sorted(set(map(float, cell.read(partial(read_depths, scale=table_scale(given))))))
    if not 0 < len(depths) <= MOST_DEPTHS:
        raise InputError(
            f"{cell.where} has {len(depths)} depths. Give 1 to {MOST_DEPTHS}, like 5,8,10,12,15."
        )
    if depths[-1] > DEEPEST and not re.search("(?i)bb|a", cell.value):
        raise InputError(
            f"{cell.where} is {quoted(cell.value)}, and a bare depth is big blinds. "
            f"Divide chips by the big blind, or write each like {depths[-1]:g}bb."
        )
    check_stacks([depth * stakes.big_blind for depth in depths], stakes, cell)
    payouts = read_payouts(given, int(players), warn)
    return {depth: GameTable([depth * stakes.big_blind] * int(players), stakes, payouts) for depth in depths}


def _chart(
    tables: dict[float, GameTable],
    rules: Rules,
    overcalls: bool,
    output: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    from foldequity.cli.push_chart import push_chart
    from foldequity.document.contents import Holds
    from foldequity.xlsx import stamp
    from foldequity.xlsx.save import Destination
    from foldequity.xlsx.write import write_xlsx

    destination = output and Destination(output, Holds.NOTHING, force)
    solutions = {}
    with working("Solving each depth", len(tables)) as advance:
        for depth, table in tables.items():
            solutions[depth] = solution_of(table, rules, overcalls)
            advance()
    if as_json:
        say(json.dumps({f"{depth:g}": asdict(solution) for depth, solution in solutions.items()}, indent=2))
    if destination:
        kept = destination.save(stamp.signed_file(write_xlsx(push_chart(solutions, table, rules, overcalls))))
        if not as_json:
            say(f"Wrote {output}" + (f"\nThe old file is kept as {kept}" if kept else ""))
    elif not as_json:
        for depth, solution in solutions.items():
            lines = (_line(f"  {seat.seat}", seat.shove_share, seat.shove) for seat in solution.seats[:-1])
            say("\n".join((f"{depth:g} big blinds", *lines)))
        say(limits(table, overcalls))


def _line(who: str, share: float, hands: str) -> str:
    return f"{who:<16}{fixed(100 * share, 1):>6}%  {hands}"


def _in_words(solution: Solution, table: GameTable, overcalls: bool) -> str:
    lines = []
    for seat in solution.seats[:-1]:
        lines.append(_line(f"{seat.seat} shoves", seat.shove_share, seat.shove))
        for call in seat.calls:
            lines.append(_line(f"  {call.seat} calls", call.share, call.hands))
            overs = (over for over in seat.overcalls if over.caller == call.seat)
            lines += (_line(f"    {over.seat} too", over.share, over.hands) for over in overs)
        lines.append("")
    worths = ", ".join(f"{seat.seat} {fixed(seat.equity, 3, grouped=True)}" for seat in solution.seats)
    gap = solution.gap / big_blind_worth(table)
    lines.append(f"{'Prize money' if table.payouts else 'Chips'} before the deal: {worths}.")
    lines.append(
        f"Nobody could gain more than {max(gap, 1e-6):.6f} "
        f"BB{', in prizes,' if table.payouts else ''} by playing otherwise."
    )
    if gap > GAP:
        lines.append(f"That is over the {GAP} BB that it aims for: this table settles slowly.")
    return "\n".join((*lines, limits(table, overcalls)))
