"""Measures every table of `foldequity.pool`, and the ranges by seat, from hand histories of cash games.

python -m scripts.measure_pool --credit "Where the hands are from" PATH...
    [--short-deck COUNTS.csv --short-deck-hands NUMBER --short-deck-credit "Where those are from"]

Each PATH is a file, a folder or a .zip of Hold'em hands. Everyone's answers count, the player's own too. The
ranges, and which hands bet and go on, need six-handed hands that show every player's cards; without any, they
stay as they are. So does Short Deck's table without COUNTS.csv, which has the columns kind, street, size,
bets and folds.
"""

import argparse
import csv
import json
import sys
from pathlib import Path

import numpy as np

from foldequity.common.errors import InputError
from foldequity.core.draws import POSTFLOP
from foldequity.core.lines import AFTER_CHECKS, LEAD
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.seat_ranges import SEAT_RANGES
from foldequity.equity.short_text import shortened
from foldequity.histories.bets import Bet, bets_in
from foldequity.histories.library import Library
from foldequity.pool.fit import fitted, regression, table_of, terms_of
from foldequity.pool.levels import STRENGTH_LEVELS
from foldequity.pool.seat_lines import measure_lines
from foldequity.pool.table import MEASURED, ROWS, SIZES, Curve, Measured, measured, rows_of
from scripts.measure_levels import measure_levels

NO_PRIOR = 1000  # a spread that leaves the bets to speak for themselves


def measure_folds(bets, hands, credit):
    """Hold'em's table. Leads are few, so on every street they lie one distance from bets after checks."""
    if missing := [row for row in ROWS if row not in {(bet.line, bet.street) for bet in bets}]:
        raise InputError(f"The hands have no {' on the '.join(missing[0])}. Give more of them.")
    shared = np.eye(len(ROWS) + 1)
    for street in POSTFLOP:
        lead = rows_of(LEAD, street)[0]
        shared[lead, lead] = 0
        shared[lead, [rows_of(AFTER_CHECKS, street)[0], rows_of(LEAD, POSTFLOP[0])[0]]] = 1
    folded = np.array([bet.is_folded_to for bet in bets])
    *levels, slope = (shared @ regression(terms_of(bets) @ shared, folded, NO_PRIOR)).tolist()
    return Measured(table_of(Curve(levels, slope), bets, "holdem"), Curve(levels, slope), hands, credit)


def measure_short_deck(counts, hands, credit, holdem):
    """Fitted as a player's own hands are, from Hold'em's curve."""
    bets = []
    for row in csv.DictReader(counts.read_text(encoding="utf-8-sig").splitlines()):
        line, street = ROWS[rows_of(AFTER_CHECKS if row["kind"] == "bet" else row["kind"], row["street"])[0]]
        bets += (
            Bet(line, street, float(row["size"]), 0, n < int(row["folds"])) for n in range(int(row["bets"]))
        )
    curve = fitted(bets, toward=holdem)
    return Measured(table_of(curve, bets, "short-deck"), curve, hands, credit)


def as_toml(*games):
    """The text of the table's file."""
    lines = [
        "# Written by scripts/measure_pool.py.",
        f"# The folds are in percent, at these sizes in pots: {', '.join(map(str, SIZES))}.",
    ]
    for table, curve, hands, credit in games:
        lines += [
            "",
            f"[{table.game}]",
            f"hands = {hands}",
            f"credit = {json.dumps(credit, ensure_ascii=False)}",
        ]
        lines.append(f"slope = {curve.slope:.4f}")
        for row, (line, street) in enumerate(ROWS):
            percents = [round(100 * share) for share in table.folds[row * len(SIZES) :][: len(SIZES)]]
            figures = f"bets = {table.bets[row]}, level = {curve.levels[row]:.4f}, folds = {percents}"
            lines.append(f'"{line}".{street} = {{ {figures} }}')
    return "\n".join(lines) + "\n"


def measure_seats(hands):
    """The text of the ranges' file; None if a line was never taken with all the cards shown."""
    lines = ["# Written by scripts/measure_pool.py."]
    for name, weights in measure_lines(hand for hand, _ in hands).items():
        if not any(weights.values()):
            return None
        combos = {combo: weights[hand] for hand, own in hand_classes(Rules()).items() for combo in own}
        lines.append(f'"{name}" = "{shortened(combos, Rules()).text}"')
    return "\n".join(lines) + "\n"


def write(path, text):
    if text:
        path.write_text(text, encoding="utf-8")
    print(text or f"{path.name} stays as it is.")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--credit", required=True, help="Shown on the Folds tab.")
    parser.add_argument("--short-deck", type=Path)
    parser.add_argument("--short-deck-hands", type=int)
    parser.add_argument("--short-deck-credit")
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path)
    given = parser.parse_args()
    counts = (given.short_deck, given.short_deck_hands, given.short_deck_credit)
    if any(counts) and not all(counts):
        parser.error("give all three of the flags for Short Deck, or none")
    hands = [(hand, decisions) for hand, decisions in Library(given.paths).hands() if hand.game == "holdem"]
    holdem = measure_folds([bet for _, made in hands for _, bet in bets_in(made)], len(hands), given.credit)
    short_deck = measure_short_deck(*counts, holdem.curve) if given.short_deck else measured("short-deck")
    write(MEASURED, as_toml(holdem, short_deck))
    write(SEAT_RANGES, measure_seats(hands))
    write(STRENGTH_LEVELS, measure_levels(hands, holdem.table))  # which reads the ranges just written


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(f"Error: {error}")
