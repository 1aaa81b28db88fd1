"""Villain's range as the Range tab shows it: by strength, by hand, and after the next card."""

from collections.abc import Sequence
from math import fsum
from typing import Any

from foldequity.core.choice import LEVEL
from foldequity.core.problems import word
from foldequity.document.theme import DASH
from foldequity.equity.cards import Combo, hand_classes
from foldequity.equity.classes import Class, class_rows
from foldequity.equity.ranges import Shares
from foldequity.equity.strength import DRAWS, strength_rows
from foldequity.formats.book import Values
from foldequity.pool.going_on import ByClass, Did, Street, times
from foldequity.study.strengths import by_strength, group_of, swings_of
from foldequity.verify.expect.range.advice import judged
from foldequity.verify.expect.range.narrowing import larger
from foldequity.verify.expect.range.read import PLACES, Read

_CALLS = ("combo_calls", "combo_other1_calls", "combo_other2_calls")


def by_combo(read: Read, combos: Sequence[Combo]) -> Values:
    """Each one's weight as typed, its weight now, and how much of that calls each size."""
    if not read.hand:
        return {}
    weights = {"combo_held": read.hand.as_typed, "combo_range": read.hand.weights}
    weights |= {_CALLS[place]: size.callers.weights for place, size in read.sizes.items()}
    return {name: [column.get(combo, 0.0) for combo in combos] for name, column in weights.items()}


def listed(read: Read) -> Values:
    """The strengths that villain holds, and how often each calls each size."""
    held = by_strength(read.hand) if read.hand else {}
    spare = [""] * (len(strength_rows(read.cards.rules.game)) - len(held))
    calls = [
        strength.share_of(size.callers.weights) if (size := read.sizes.get(place)) and size.is_judged else ""
        for strength in held.values()
        for place in PLACES
    ]
    return {
        "listed_names": [*map(str.capitalize, held), *spare],
        "listed_combos": [*(strength.combos for strength in held.values()), *spare],
        "listed_equities": [*(strength.equity for strength in held.values()), *spare],
        "listed_calls": calls + spare * len(PLACES),
    }


def ev_changes(read: Read) -> Values:
    """What the best size would gain or lose if all of a strength called it."""
    names = strength_rows(read.cards.rules.game)
    if not (read.hand and read.advice and read.advice.lead.is_judged and read.board):
        return dict.fromkeys(("strength_ev_changes", "own_ev_changes"), [DASH] * len(names))
    swings = swings_of(read.hand, read.advice.lead)
    changes = [swings[name].if_all_call if name in swings else 0 for name in names]
    return {
        "strength_ev_changes": [judged(read, change) for change in changes],
        "own_ev_changes": [judged(read, change if abs(change) >= LEVEL else 0) for change in changes],
    }


def shares_in_force(read: Read) -> Values:
    """For each strength: how much of it got past each street, bets now, and calls each size."""
    if not (read.hand and read.board):
        return {
            "shares_in_force": [DASH]
            * len(strength_rows(read.cards.rules.game))
            * (len(read.line) + len(PLACES))
        }
    now = read.hand.narrowed[-1]
    line = [
        _by_strength(street, shares, street.held) if isinstance(said, Did) else said
        for street, said, shares, _ in read.hand.narrowed
    ]
    calls: list[Shares | None] = [None] * len(PLACES)
    for place, size in read.sizes.items():
        if size.is_judged and read.is_typical:
            calls[place] = _by_strength(now.street, size.callers.typical, now.street.by_class(now.left))
        elif size.is_judged:
            calls[place] = larger(read.called.shares, read.column_shares(place))
    cells = [
        shares.get(name, 0.0) if shares is not None else DASH
        for name in strength_rows(read.cards.rules.game)
        for shares in (*line, *calls)
    ]
    return {"shares_in_force": cells}


def _by_strength(street: Street, shares: ByClass | None, held: ByClass) -> Shares:
    """Typical's share of each strength: of its plainest class, or on the river the mean of his combos."""
    rows, found = class_rows("holdem"), {}
    for name in strength_rows("holdem") if shares else ():
        weights = [float(row == Class(("nothing", name) if name in DRAWS else (name,))) for row in rows]
        if street.levels.is_river:
            weights = [weight * (name in row.strengths) for row, weight in zip(rows, held, strict=True)]
        found[name] = fsum(times(weights, shares or ())) / (fsum(weights) or 1)
    return found


def by_hand(read: Read) -> Values:
    """The two matrices: hero's equity against each hand, and its weight beside the likeliest."""
    hands, hand = hand_classes(read.cards.rules).values(), read.hand
    if not hand:
        return {"range_hand_equities": [DASH] * len(hands), "range_hand_shades": [""]}
    equities: list[Any] = []
    weights = []
    for combos, against_any in zip(hands, read.cards.by_hand, strict=True):
        held = [combo for combo in combos if combo in hand.weights]
        group = group_of(hand, held) if held else None
        equities.append(group.equity if group else against_any)
        weights.append(group.combos / len(combos) if group else 0)
    likeliest = max(weights)
    shares = ((weight, round(weight / likeliest, 9)) for weight in weights)
    shades = "".join(
        "a" if share > 2 / 3 else "b" if share > 1 / 4 else "c" if weight else "-" for weight, share in shares
    )
    return {"range_hand_equities": equities, "range_hand_shades": [shades]}


def next_card(read: Read) -> Values:
    """Hero's equity against the callers of the best size, after each card."""
    lead, found = read.advice and read.advice.lead, dict[int, float]()
    if read.cards.deal and lead and lead.is_judged and word(read.values["next_card_on"][0]) == "yes":
        found = read.cards.deal.next_cards(lead.callers.weights)
    equities = [found.get(card, DASH) for card in read.cards.rules.deck[::-1]]
    by_suit = [cell for suit in range(4) for cell in equities[suit::4]]
    return {"next_card_equities": equities, "next_card_shown": by_suit}
