"""foldequity shorten"""

import click

from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.equity.cards import read_cards
from foldequity.equity.sheet_text import MAX_ENTRIES
from foldequity.equity.short_text import shortened_entries
from foldequity.text.given import Given, Givens, read_game
from foldequity.text.ranges import read_given_range, read_rules, some_of


@click.command(cls=flags.Command)
@click.argument("words", metavar="RANGE|@FILE", nargs=-1, required=True)
@flags.with_flags(flags.SHORTEN)
def shorten(given: Givens, words: tuple[str, ...]) -> None:
    """Print a range as text that is short enough for a cell.

    Solvers list every combo, and a cell holds 200 entries. Combos that agree are given by hand and weight.

    \b
    Examples:
      foldequity shorten @range.txt
      foldequity shorten @range.txt --board Kh7c2d
    """
    rules = read_rules(given, given.get("game", Given("holdem", "game")).read(read_game))
    board = given["board"].read(lambda text: read_cards(text, rules)) if "board" in given else ()
    text = read_given_range(Given(" ".join(words), "The range"), rules, warn)
    short = shortened_entries(text.entries, rules, board, MAX_ENTRIES)
    say(short.text)
    if short.averaged:
        warn(
            f"A cell cannot hold so many weights, so the suits of {some_of(short.averaged)} were averaged. "
            + ("" if board else "If the range is for a flop or later, add --board. ")
            + "To keep every combo, build a workbook with --hero and --range."
        )
