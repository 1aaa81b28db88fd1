"""How the folds and equities that `review` predicts compare with what happened.

    python -m benchmarks.real_hands PATH...

The histories must show every player's cards. Each player's decisions count, with the shipped table of folds.
Equity is set against the hand that villain really held: for a bet, only where he went on.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from foldequity.core.draws import POSTFLOP
from foldequity.equity.cards import Rules, read_cards
from foldequity.equity.ranges import Deal, read_hero
from foldequity.hands.played import decisions_of
from foldequity.hands.session import UNTRUSTED, kind_of, predicted
from foldequity.histories.library import Library
from foldequity.pool.table import shipped
from foldequity.study.results import HandStudy

FEWEST, FAR = 30, 0.1  # cases, for a gap to count; and the gap


def comparisons(paths):
    """By kind of line and by figure: pairs of what was predicted and what was found."""
    pairs = defaultdict(lambda: defaultdict(list))
    for hand, decisions in Library(paths).hands():
        for player in dict.fromkeys(made.hero for made in decisions):
            for played in decisions_of(hand, decisions, player):
                if not isinstance(study := predicted(played, shipped("holdem")), HandStudy):
                    continue
                own, figures = pairs[kind_of(played)], study.callers[0].figures
                if figures.folds is not None:
                    own["folds"].append((figures.folds, played.answer == "fold"))
                if played.answer != "fold":
                    own["equity"].append((figures.equity, true_equity(hand, played)))
    return pairs


def true_equity(hand, played):
    hero, villain = (
        read_hero(hand.cards[own], Rules()) for own in (played.decision.hero, played.decision.villain)
    )
    return Deal(hero, read_cards(played.cells["board"], Rules()), Rules()).equities([villain])[villain]


def is_far(pairs):
    return len(pairs) >= FEWEST and abs(fmean(guess - found for guess, found in pairs)) > FAR


def cell(pairs):
    means = ", ".join(f"{100 * fmean(column):.0f}" for column in zip(*pairs, strict=True))
    return f"{means} ({len(pairs):,})" if pairs else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path)
    pairs = comparisons(parser.parse_args().paths)
    print("| Street | You | Villain, a street earlier | Folds | Equity | |\n|---|---|---|---|---|---|")
    for kind in sorted(pairs, key=lambda own: (POSTFLOP.index(own[0]), own)):
        marks = ["far out"] * any(map(is_far, pairs[kind].values())) + ["no verdict"] * (kind in UNTRUSTED)
        cells = (*kind, cell(pairs[kind]["folds"]), cell(pairs[kind]["equity"]), ", ".join(marks))
        print(f"| {' | '.join(cells)} |")

    print("\n| With a verdict: predicted, found (cases) | Flop | Turn | River |\n|---|---|---|---|")
    for label, figure, is_bet in (
        ("Folds to your bet or raise, %", "folds", True),
        ("Your equity when called, %", "equity", True),
        ("Your equity, facing a bet or raise, %", "equity", False),
    ):
        kinds = [kind for kind in pairs if kind not in UNTRUSTED and (kind[1] in ("bet", "raise")) == is_bet]
        cells = (
            [pair for kind in kinds if kind[0] == street for pair in pairs[kind][figure]]
            for street in POSTFLOP
        )
        print(f"| {label} | {' | '.join(map(cell, cells))} |")


if __name__ == "__main__":
    main()
