"""A range as few entries of the text that a cell reads."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from foldequity.equity.cards import Combo, Rules, cards_name, hand_classes
from foldequity.equity.hand_text import hand_lines, run_text
from foldequity.equity.notation import Entry, Named, Weights

_UNNAMED = -1.0  # in place of a weight


class Shortened(NamedTuple):
    entries: list[str]
    averaged: list[str]  # the hands whose combos differed, and now share one weight

    @property
    def text(self) -> str:
        return ", ".join(self.entries) or "none"


def shortened(
    weights: Weights, rules: Rules, seen: Collection[int] = (), most: int | None = None
) -> Shortened:
    """By hand and weight where the combos agree. Combos that hold a card in `seen` may get any weight.

    It is exact, unless it would pass `most` entries. Then the hands whose suits matter least are averaged.

    >>> from foldequity.equity.notation import read_entries
    >>> shortened(Named.by(read_entries("KK AA AKs AKo AQs:.5 AhJh AhTh", Rules())).weights, Rules()).text
    'KK+, AK, AQs:0.5, AhJh-AhTh'
    """
    live = {
        hand: {combo: weights.get(combo, 0.0) for combo in combos if set(combo).isdisjoint(seen)}
        for hand, combos in hand_classes(rules).items()
    }
    mixed = sorted(
        (hand for hand in live if len(set(live[hand].values())) > 1), key=lambda h: _spread(live[h])
    )
    averaged: list[str] = []
    while True:
        entries = _entries(live, rules)
        if most is None or len(entries) <= most or not mixed:
            return Shortened(entries, averaged)
        averaged.append(hand := mixed.pop(0))
        live[hand] = dict.fromkeys(live[hand], round(fmean(live[hand].values()), 4))


def by_hand(weights: Sequence[float], rules: Rules) -> Shortened:
    """`shortened`, for a weight for each hand of the matrix."""
    hands = zip(hand_classes(rules).values(), weights, strict=True)
    return shortened({combo: weight for combos, weight in hands for combo in combos}, rules)


def shortened_entries(
    entries: Sequence[Entry], rules: Rules, seen: Collection[int] = (), most: int | None = None
) -> Shortened:
    """`shortened`, for text that may mix hands with strengths. The last wins, so they keep their order."""
    if not any(entry.strengths for entry in entries):
        return shortened(Named.by(entries).weights, rules, seen, most)
    words, averaged = list[str](), list[str]()
    naming = (entry for entry in entries if entry.combos or entry.strengths)
    for stays, group in groupby(naming, lambda entry: bool(entry.strengths or entry.seat)):
        run = list(group)
        if stays:
            words += map(entry_text, run)
        elif words:
            words += _exactly({combo: entry.weight for entry in run for combo in entry.combos}, rules)
        else:
            room = most and most - sum(bool(entry.strengths) for entry in entries)
            words, averaged = shortened(Named.by(run).weights, rules, seen, room)
    return Shortened(words, averaged)


def entry_text(entry: Entry) -> str:
    return entry.written.replace("_", " ") + weight_text(entry.weight)


def _exactly(weights: Weights, rules: Rules) -> list[str]:
    """Entries that name these combos and no other, even where a weight is 0."""
    by_hand, odd = dict[str, float](), Weights()
    for hand, combos in hand_classes(rules).items():
        given = {weights.get(combo, _UNNAMED) for combo in combos}
        by_hand[hand] = min(given) if len(given) == 1 else _UNNAMED
        odd |= {combo: weights[combo] for combo in combos if combo in weights and len(given) > 1}
    return [*_hands(by_hand, _UNNAMED, rules), *_combos(odd)]


def _spread(weights: Weights) -> float:
    """The combos that averaging would move, for each entry that it would save."""
    mean, [(_, agreeing)] = fmean(weights.values()), Counter(weights.values()).most_common(1)
    return sum(abs(weight - mean) for weight in weights.values()) / (len(weights) - agreeing)


def _entries(live: Mapping[str, Weights], rules: Rules) -> list[str]:
    """Each hand at its commonest weight, then the combos that differ: the last weight given wins."""
    usual = {
        hand: Counter(sorted(by_combo.values())).most_common(1)[0][0] if by_combo else 0.0
        for hand, by_combo in live.items()
    }
    odd = {combo: w for hand, by_combo in live.items() for combo, w in by_combo.items() if w != usual[hand]}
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
