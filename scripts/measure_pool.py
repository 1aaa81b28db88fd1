"""Measures the table of folds and the ranges by seat, from any hand histories of Hold'em cash games.

python -m scripts.measure_pool --credit "Where the hands are from" PATH...

Each PATH is a file, a folder or a .zip. Everyone's answers count, the player's own too. The ranges need
six-handed hands that show every player's cards; without any, they stay as they are.
"""

import argparse
import json
import sys
from pathlib import Path

from foldequity.common.errors import InputError
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.seat_ranges import SEAT_RANGES
from foldequity.equity.short_text import shortened
from foldequity.histories.library import Library
from foldequity.pool.fit import fitted, table_of
from foldequity.pool.sample import read_sample
from foldequity.pool.seat_lines import measure_lines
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


def measure_seats(paths):
    """The text of the ranges' file; None if a line was never taken with all the cards shown."""
    lines = ["# Written by scripts/measure_pool.py."]
    for name, weights in measure_lines(hand for hand, _ in Library(paths).hands()).items():
        if not any(weights.values()):
            return None
        combos = {combo: weights[hand] for hand, own in hand_classes(Rules()).items() for combo in own}
        lines.append(f'"{name}" = "{shortened(combos, Rules()).text}"')
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--credit", required=True, help="Shown on the Folds tab.")
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path)
    given = parser.parse_args()
    try:
        MEASURED.write_text(text := measure(given.paths, given.credit), encoding="utf-8")
        if seats := measure_seats(given.paths):
            SEAT_RANGES.write_text(seats, encoding="utf-8")
    except InputError as error:
        sys.exit(f"Error: {error}")
    print(text, seats or "The ranges by seat stay as they are.", sep="\n")
