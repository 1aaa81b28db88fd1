"""A range as few entries of the text that a cell reads."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from foldequity.equity.cards import Combo, Rules, cards_name, hand_classes
from foldequity.equity.hand_text import hand_lines, run_text
from foldequity.equity.notation import Named, Weights


class Shortened(NamedTuple):
    entries: list[str]
    averaged: list[str]  # the hands whose combos differed, and now share one weight

    @property
    def text(self) -> str:
        return ", ".join(self.entries) or "none"


def shortened(named: Named, rules: Rules, seen: Collection[int] = (), most: int | None = None) -> Shortened:
    """By hand and weight where the combos agree. Combos that hold a card in `seen` may get any weight.

    It is exact, unless it would pass `most` entries. Then the hands whose suits matter least are averaged.

    >>> from foldequity.equity.notation import read_entries
    >>> shortened(Named.by(read_entries("KK AA AKs AKo AQs:.5 AhJh AhTh", Rules())), Rules()).text
    'KK+, AK, AQs:0.5, AhJh-AhTh'
    """
    live = {
        hand: {combo: named.weights.get(combo, 0.0) for combo in combos if set(combo).isdisjoint(seen)}
        for hand, combos in hand_classes(rules).items()
    }
    mixed = sorted(
        (hand for hand in live if len(set(live[hand].values())) > 1), key=lambda h: _spread(live[h])
    )
    strengths = [name + weight_text(share) for name, share in named.shares.items()]
    averaged: list[str] = []
    while True:
        entries = [*_entries(live, rules), *strengths]
        if most is None or len(entries) <= most or not mixed:
            return Shortened(entries, averaged)
        averaged.append(hand := mixed.pop(0))
        live[hand] = dict.fromkeys(live[hand], round(fmean(live[hand].values()), 4))


def _spread(weights: Weights) -> float:
    """The combos that averaging would move, for each entry that it would save."""
    mean, [(_, agreeing)] = fmean(weights.values()), Counter(weights.values()).most_common(1)
    return sum(abs(weight - mean) for weight in weights.values()) / (len(weights) - agreeing)


def _entries(live: Mapping[str, Weights], rules: Rules) -> list[str]:
    """Each hand at its commonest weight, then the combos that differ: the last weight given wins."""
    usual = {
        hand: Counter(sorted(own.values())).most_common(1)[0][0] if own else 0.0 for hand, own in live.items()
    }
    odd = {combo: w for hand, own in live.items() for combo, w in own.items() if w != usual[hand]}
    # Most of a wide range may be shorter to give as every hand, and then what differs.
    [(commonest, _)] = Counter(usual.values()).most_common(1)
    ways = [
        list(_hands(usual, 0, rules)),
        [f"random{weight_text(commonest)}", *_hands(usual, commonest, rules)],
    ]
    return [*min(ways, key=len), *_combos(odd)]


def _hands(weights: Mapping[str, float], given: float, rules: Rules) -> Iterator[str]:
    """Runs of hands at one weight, but for those at the weight that is already `given`."""
    runs = [
        run_text(list(run), line) + weight_text(weight)
        for line in hand_lines(rules)
        for weight, run in groupby(line, weights.__getitem__)
        if weight != given
    ]
    for run in runs:
        if "s" in run and run.replace("s", "o") in runs:
            yield run.replace("s", "")
        elif "o" not in run or run.replace("o", "s") not in runs:
            yield run


def _combos(weights: Weights) -> Iterator[str]:
    """Kickers in a row make a span, if they share their suit, their high card and their weight."""
    alike: dict[tuple[int, int, float], list[Combo]] = defaultdict(list)
    for (high, low), weight in sorted(weights.items(), reverse=True):
        alike[high, low % 4, weight].append((high, low))
    for (_, _, weight), combos in alike.items():
        for _, numbered in groupby(enumerate(combos), lambda pair: pair[0] + pair[1][1] // 4):
            names = [cards_name(combo) for _, combo in numbered]
            yield "-".join(dict.fromkeys((names[0], names[-1]))) + weight_text(weight)


def weight_text(weight: float) -> str:
    return "" if weight == 1 else f":{Decimal(f'{weight:.15f}').normalize():f}"
