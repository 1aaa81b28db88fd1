"""foldequity shove"""

import json
from dataclasses import asdict
from pathlib import Path

import click

from foldequity.api.shoving import ShoveChart, chart_of
from foldequity.api.verdict import fixed
from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.equity.cards import RANKS, Rules
from foldequity.recipe.shove import example_shove, read_shove, settings_for_shove
from foldequity.recipe.tabs import chosen_tabs
from foldequity.text.given import Given, Givens, read_game
from foldequity.text.ranges import read_rules


@click.command(cls=flags.Command)
@click.argument(
    "recipe_file", metavar="[RECIPE]", required=False, type=click.Path(readable=False, path_type=Path)
)
@click.option("--json", "as_json", is_flag=True, help="Print every hand's EV as JSON.")
@flags.with_flags(flags.SHOVE)
def shove(given: Givens, recipe_file: Path | None, as_json: bool) -> None:
    """Print the hands that profit from a preflop shove, or from calling one.

    RECIPE's [shove] table gives the spot, and the players behind; flags override it.

    \b
    Examples:
      foldequity shove --seat UTG --blinds 0.5/1 --bb-ante 1 --stack 10
      foldequity shove --seat BB --all-in BTN --blinds 0.5/1 --bb-ante 1 --stack 10
      foldequity shove --seat BB --raiser CO --villain-in 2.2 --range 25% --blinds 0.5/1 --stack 20
      foldequity shove --pot 1 --villain-in 1 --hero-in 0.5 --bet 12 --calls 25%
      foldequity shove --pot 0.5 --villain-in 12 --villain-stack 0 --hero-in 1 --range 35%
    """
    from foldequity.recipe.toml_file import read_recipe_file

    source = read_recipe_file(recipe_file, warn)
    top = source.top | given
    rules = read_rules(top, top.get("game", Given("holdem", "game")).read(read_game))
    settings, _ = settings_for_shove(source, source.top, {}, chosen_tabs(source.tabs, source.top, warn), warn)
    is_example = "shove" in source.top and not source.shove
    chart = chart_of(
        read_shove((example_shove(rules.game) if is_example else {}) | settings | given, rules, warn)
    )
    if as_json:
        say(json.dumps(asdict(chart), indent=2))
        return
    say("\n".join((chart.verdict, *chart.notes)))
    if chart.evs:
        plain = [f"Call: {chart.call_hands}"] if chart.call_evs else []
        close = [f"Close: {chart.close_hands}"] if chart.close_share else []
        say("\n".join(("", chart.clear_hands, *plain, *close, "", *_matrix(chart, rules))))


def _matrix(chart: ShoveChart, rules: Rules) -> list[str]:
    """Each hand's best EV but a fold's, with pairs on the diagonal, and suited hands above it."""
    evs = [max(ev, chart.call_evs.get(hand, ev)) for hand, ev in chart.evs.items()]
    largest = max(map(abs, evs))
    places = 0 if largest >= 1_000 else 2 if largest >= 0.1 else 4
    cells = [("+" if ev > 0 else "") + fixed(ev, places, grouped=True) for ev in evs]
    ranks, width = [RANKS[rank] for rank in rules.ranks], max(map(len, cells)) + 1
    rows = [ranks, *(cells[start : start + len(ranks)] for start in range(0, len(cells), len(ranks)))]
    return [
        side + "".join(cell.rjust(width) for cell in row)
        for side, row in zip((" ", *ranks), rows, strict=True)
    ]
