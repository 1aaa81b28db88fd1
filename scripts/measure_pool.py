"""Measures the table of folds that the workbook ships with, from any hand histories of Hold'em cash games.

python -m scripts.measure_pool --credit "Where the hands are from" PATH...

Each PATH is a file, a folder or a .zip. Everyone's answers count, the player's own too.
"""

import argparse
import json
import sys
from pathlib import Path

from foldequity.common.errors import InputError
from foldequity.pool.fit import fitted, table_of
from foldequity.pool.sample import read_sample
from foldequity.pool.table import MEASURED, ROWS, SIZES


def measure(paths, credit):
    """The text of the data file."""
    sample = read_sample(paths, None, "holdem", print)
    bets = sample.opponents + sample.you
    curve = fitted(bets)
    table = table_of(curve, bets, sample.game)
    if missing := [" on the ".join(row) for row, count in zip(ROWS, table.bets, strict=True) if not count]:
        raise InputError(f"The hands have no {missing[0]}. Give more of them.")
    lines = [
        "# Written by scripts/measure_pool.py.",
        f"hands = {sample.hands}",
        f"credit = {json.dumps(credit, ensure_ascii=False)}",
        f"# The folds are in percent, at these sizes in pots: {', '.join(map(str, SIZES))}.",
        f"slope = {curve.slope:.4f}",
    ]
    for row, (kind, street) in enumerate(ROWS):
        percents = [round(100 * share) for share in table.folds[row * len(SIZES) :][: len(SIZES)]]
        figures = f"bets = {table.bets[row]}, level = {curve.levels[row]:.4f}, folds = {percents}"
        lines.append(f'"{kind}".{street} = {{ {figures} }}')
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--credit", required=True, help="Shown on the Folds tab.")
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path)
    given = parser.parse_args()
    try:
        MEASURED.write_text(text := measure(given.paths, given.credit), encoding="utf-8")
    except InputError as error:
        sys.exit(f"Error: {error}")
    print(text)
