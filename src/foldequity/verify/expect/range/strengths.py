"""Villain's range as the Range tab shows it: by strength, by hand, and after the next card."""

from collections.abc import Sequence
from typing import Any

from foldequity.core.choice import LEVEL
from foldequity.core.problems import word
from foldequity.document.theme import DASH
from foldequity.equity.cards import Combo, hand_classes
from foldequity.equity.strength import strength_rows
from foldequity.formats.book import Values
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
    line = read.hand.narrowed.shares if read.hand else [None] * len(read.line)
    calls = [
        larger(read.called.shares, read.column_shares(place) or size.callers.shares)
        if (size := read.sizes.get(place)) and size.is_judged
        else None
        for place in PLACES
    ]
    cells = [
        shares.get(name, 0.0) if read.board and shares is not None else DASH
        for name in strength_rows(read.cards.rules.game)
        for shares in (*line, *calls)
    ]
    return {"shares_in_force": cells}


def by_hand(read: Read) -> Values:
    """The two matrices: hero's equity against each hand, and its weight beside the likeliest."""
    hands, hand = hand_classes(read.cards.rules).values(), read.hand
    if not hand:
        return {"range_hand_equities": [DASH] * len(hands), "range_hand_weights": [0] * len(hands)}
    equities: list[Any] = []
    weights = []
    for combos, against_any in zip(hands, read.cards.by_hand, strict=True):
        held = [combo for combo in combos if combo in hand.weights]
        group = group_of(hand, held) if held else None
        equities.append(group.equity if group else against_any)
        weights.append(group.combos / len(combos) if group else 0)
    likeliest = max(weights)
    return {"range_hand_equities": equities, "range_hand_weights": [weight / likeliest for weight in weights]}


def next_card(read: Read) -> Values:
    """Hero's equity against the callers of the best size, after each card."""
    lead, found = read.advice and read.advice.lead, dict[int, float]()
    if read.cards.deal and lead and lead.is_judged and word(read.values["next_card_on"][0]) == "yes":
        found = read.cards.deal.next_cards(lead.callers.weights)
    equities = [found.get(card, DASH) for card in read.cards.rules.deck[::-1]]
    by_suit = [cell for suit in range(4) for cell in equities[suit::4]]
    return {"next_card_equities": equities, "next_card_shown": by_suit}
