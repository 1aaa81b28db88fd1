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
from foldequity.equity.classes import MADE
from foldequity.equity.ranges import read_hero
from foldequity.equity.strength import strength_rows
from foldequity.hands.played import decisions_of
from foldequity.hands.session import judgement, predicted
from foldequity.histories.library import Library
from foldequity.pool.table import shipped
from foldequity.study.results import HandStudy

FEWEST, FAR = 100, 0.1  # cases, for a gap to count; and the gap
MADE_HANDS = strength_rows("holdem")[:MADE]
STRONG = MADE_HANDS[: MADE_HANDS.index("two pair") + 1]


def studies(paths):
    """Each decision that has a verdict, with its study and hero's equity against what villain held."""
    for hand, decisions in Library(paths).hands():
        for player in dict.fromkeys(made.hero for made in decisions):
            for played in decisions_of(hand, decisions, player):
                if played.decision.verb == "check":
                    continue
                if isinstance(study := predicted(played, shipped("holdem")), HandStudy):
                    deal = study.inputs.deal
                    held = read_hero(hand.cards[played.decision.villain], deal.rules)
                    yield played, study, deal.equities([held])[held]


def comparisons(paths):
    """Pairs of what was predicted and what was found, by line, and by street."""
    by_line, by_street = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    for played, study, equity in studies(paths):
        made, figures, deal = played.decision, study.callers[0].figures, study.inputs.deal
        is_bet, strength = figures.folds is not None, deal.strengths[deal.hero][0]
        line = (
            "bet"
            if not made.villain_in
            else "raise"
            if is_bet
            else "face a raise"
            if made.hero_in
            else "face a bet"
        )
        earlier = (
            getattr(study.narrowed[len(deal.board) - 4].said, "verb", "") if made.street != "flop" else ""
        )
        pairs = by_line[made.street, line, earlier]
        if is_bet:
            pairs["folds"].append((figures.folds, played.answer == "fold"))
            by_street["Folds to your bet or raise, %", made.street].append(pairs["folds"][-1])
        if played.answer != "fold":
            pairs["equity"].append((figures.equity, equity))
            label = "Your equity when called, %" if is_bet else "Your equity, facing a bet or raise, %"
            by_street[label, made.street].append(pairs["equity"][-1])
        if made.villain_in and not made.hero_in and strength == "top pair":
            by_street["Your equity with top pair, facing a bet, %", made.street].append(
                (study.equity, equity)
            )
        if line == "bet" and not made.in_position and strength in STRONG:
            label = "Bets out of position with two pair or better: called a mistake, %"
            by_street[label, made.street].append((judgement(played, study).is_mistake,))
    return by_line, by_street


def is_far(pairs):
    return len(pairs) >= FEWEST and abs(fmean(guess - found for guess, found in pairs)) > FAR


def cell(pairs):
    means = ", ".join(f"{100 * fmean(column):.0f}" for column in zip(*pairs, strict=True))
    return f"{means} ({len(pairs):,})" if pairs else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path)
    by_line, by_street = comparisons(parser.parse_args().paths)
    print("| Street | You | Villain, a street earlier | Folds | Equity | |\n|---|---|---|---|---|---|")
    for kind in sorted(by_line, key=lambda kind: (POSTFLOP.index(kind[0]), kind)):
        pairs = by_line[kind]
        mark = "far out" if any(map(is_far, pairs.values())) else ""
        print(f"| {' | '.join((*kind, cell(pairs['folds']), cell(pairs['equity']), mark))} |")
    print("\n| Predicted, found (cases) | Flop | Turn | River |\n|---|---|---|---|")
    for label in sorted({label for label, _ in by_street}):
        print(f"| {label} | {' | '.join(cell(by_street[label, street]) for street in POSTFLOP)} |")


if __name__ == "__main__":
    main()
