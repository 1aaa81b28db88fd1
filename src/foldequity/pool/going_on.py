"""`typical` as a read: which strengths call, bet and raise, and so what is left of villain's range."""

import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import exp, fsum
from pathlib import Path
from typing import NamedTuple

from foldequity.core.draws import STREET_OF
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Deal, Shares
from foldequity.equity.strength import strength_rows

CALLED, BET, RAISED, CHECKED = VERBS = ("called", "bet", "raised", "checked back")
FEWEST_FOLDS = 1e-6  # with none at all, no shift would be large enough
_FARTHEST_SHIFT = 50


class Did(NamedTuple):
    """What villain did on a street."""

    verb: str
    folds: float = 0  # how often players fold to the bet that he called


Said = Shares | Did | None  # of one street; None keeps the whole range


@cache
def by_strength(table: str, street: str) -> dict[str, float]:
    """A row of "levels", "bets" or "raises"."""
    file = tomllib.loads(Path(__file__).with_name("strengths.toml").read_text(encoding="utf-8"))
    row: dict[str, float] = dict(zip(file["strengths"], file[table][street], strict=True))
    return {name: row.get(name, row["trips"]) for name in strength_rows("holdem")}


def calling_odds(deal: Deal, cards: int, weights: Weights, folds: float) -> float:
    """exp(shift), for the shift at which these weights fold so often on the first `cards` of the board."""
    levels, strengths = by_strength("levels", STREET_OF[cards]), deal.strengths_with(cards)
    at_level = defaultdict[float, float](float)
    for combo, weight in weights.items():
        at_level[max(levels[name] for name in strengths[combo])] += weight
    target = max(folds, FEWEST_FOLDS) * fsum(at_level.values())
    low, high = -float(_FARTHEST_SHIFT), float(_FARTHEST_SHIFT)
    for _ in range(64):
        shift = (low + high) / 2
        folding = fsum(weight / (1 + exp(level + shift)) for level, weight in at_level.items())
        low, high = (shift, high) if folding > target else (low, shift)
    return exp(low)


def typical_shares(deal: Deal, cards: int, weights: Weights, did: Did) -> dict[str, float]:
    """The share of each strength that does so. `weights` are villain's range at that point."""
    street = STREET_OF[cards]
    if did.verb == CALLED:
        odds = calling_odds(deal, cards, weights, did.folds)
        return {
            name: 1 - 1 / (1 + odds * exp(level)) for name, level in by_strength("levels", street).items()
        }
    row = by_strength("raises" if did.verb == RAISED else "bets", street)
    return {name: 1 - share if did.verb == CHECKED else share for name, share in row.items()}


class Narrowed(NamedTuple):
    """Each has an item for the flop, the turn, and villain's wager on this street."""

    shares: list[Shares | None]
    before: list[Weights]
    left: Weights  # after them all


def narrowed(deal: Deal, typed: Weights, line: Sequence[Said]) -> Narrowed:
    """Villain cannot see hero's cards, or those to come: these weights lack only the board as it then was."""
    found, left = Narrowed([], [], {}), typed
    for cards, said in zip((3, 4, len(deal.board)), line, strict=True):
        seen = set(deal.board[:cards])
        left = {combo: weight for combo, weight in left.items() if seen.isdisjoint(combo)}
        shares = typical_shares(deal, cards, left, said) if isinstance(said, Did) else said
        found.shares.append(shares)
        found.before.append(left)
        if shares is not None:
            left = {combo: weight * deal.share(combo, shares, cards) for combo, weight in left.items()}
    return found._replace(left=left)
