"""foldequity grid"""

import os
import shutil
import sys
from bisect import bisect_left
from fractions import Fraction

import click

from foldequity.api.verdict import fixed
from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.common.progress import working
from foldequity.core.grid import ev_to_beat, folds_grid
from foldequity.core.problems import Number
from foldequity.document import theme
from foldequity.formats import TODAY
from foldequity.recipe.grids import read_grid
from foldequity.recipe.settings import GridSettings
from foldequity.text.given import Given

Rows = list[list[Number | None]]


@click.command(cls=flags.Command)
@click.option("--csv", "as_csv", is_flag=True, help="Print the unrounded grid as CSV.")
@flags.with_flags(flags.GRID)
def grid(given: dict[str, Given], as_csv: bool) -> None:
    """Print the folds needed, by jam size and equity when called.

    \b
    Example:
      foldequity grid --sizes 1/2,pot,2x --equities 0:40:10 --against passive
    """
    settings = read_grid(given)
    with working("Working out the grid"):
        rows = folds_grid(settings.sizes, settings.equities, settings.against, settings.facing)
    if max(settings.sizes) <= settings.facing:
        warn(f"--facing: {TODAY.say('no_raise')}")
    if any(ev_to_beat(equity, settings.against, settings.facing) < 0 for equity in settings.equities):
        warn(f"--against: {TODAY.say('call_loses')}")
    if as_csv:
        say(",".join(["equity", *map(_csv_cell, settings.sizes)]))
        pairs = zip(settings.equities, rows, strict=True)
        say("\n".join(",".join(map(_csv_cell, (equity, *row))) for equity, row in pairs))
    else:
        _show(settings, rows)


def _csv_cell(value: Number | None) -> str:
    return "" if value is None else repr(float(value))


def _size(size: Fraction) -> str:
    return f"{size}x" if size.denominator in (3, 6, 7) else f"{float(size):g}x"


def _folds(folds: Number | None) -> str:
    return "-" if folds is None else f"{fixed(100 * folds, 1)}%" if folds else "none"


def _show(settings: GridSettings, rows: Rows) -> None:
    passive = "calling" if settings.facing else "checking"
    aims = {"fold": "profit", "passive": f"beat {passive}", "best": f"profit and to beat {passive}"}
    caption = f"Folds needed to {aims[settings.against]}"
    caption += f", jamming over a bet of {_size(settings.facing)} the pot" if settings.facing else ""
    lines = [*filter(None, [settings.title]), f"{caption}.", "Across: your size. Down: your equity."]

    short = [settings.facing < size < 2 * settings.facing for size in settings.sizes]
    if any(short):
        lines.append("* Less than a minimum raise, so legal only all in.")
    sizes = [_size(size) + ("*" if mark else "") for size, mark in zip(settings.sizes, short, strict=True)]
    equities = [f"{float(100 * equity):g}%" for equity in settings.equities]
    side, width = max(6, *map(len, equities)), max(6, *map(len, sizes)) + 1
    terminal = sys.stdout.isatty()
    # On a terminal, columns that do not fit continue in another block below.
    at_once = max(1, (shutil.get_terminal_size().columns - side - 1) // width) if terminal else len(sizes)
    for start in range(0, len(sizes), at_once):
        lines += [
            "",
            "Equity".rjust(side)
            + " "
            + "".join(f"{size} ".rjust(width) for size in sizes[start : start + at_once]),
        ]
        for equity, row in zip(equities, rows, strict=True):
            cells = [(f"{_folds(folds)} ".rjust(width), folds) for folds in row[start : start + at_once]]
            lines.append(
                f"{equity:>{side}} " + "".join(_shaded(*cell) if terminal else cell[0] for cell in cells)
            )
    say("\n".join(line.rstrip() for line in lines))


def _shaded(text: str, folds: Number | None) -> str:
    if folds is None or os.environ.get("NO_COLOR"):
        return text
    from rich.color import ColorSystem
    from rich.style import Style

    fill = theme.HEAT[bisect_left(theme.FOLDS_LIMITS, float(folds))]
    return Style.parse(f"#{theme.INK} on #{fill}").render(text, color_system=ColorSystem.EIGHT_BIT)
