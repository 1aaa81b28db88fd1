"""An all-in chart outside the workbook: every hand's EV, the hands that profit, and the words for them."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from foldequity.api.verdict import Show, as_shown
from foldequity.core.shove import HERO, VILLAIN, Table
from foldequity.core.shove_cells import TableCells, in_hand, is_first_in, table_of
from foldequity.equity.cards import hand_classes
from foldequity.equity.hand_text import range_text
from foldequity.formats import TODAY
from foldequity.recipe.shove import Shove

if TYPE_CHECKING:
    from foldequity.equity.shove import Study


@dataclass(frozen=True, kw_only=True)
class ShoveChart:
    """What `shove_chart` finds. With villain all in, it is a chart of calls.

    Attributes:
        evs: Each hand's EV against folding, by its name, such as "AKs".
        hands: The hands that profit, as range text.
        share: Their share of all combos, from 0 to 1.
        opponents: How many players can call.
        unit: "chips", or "prizes" with payouts.
        fold_equity: Hero's chips, or prize money, after folding.
        call_shares: For each of those opponents, in order, the share of their range that calls.
        good_call_shares: The same if they were `auto`: what a good player would call with.
        equity_needed: With villain all in, the equity that a call needs; otherwise None.
        verdict: The answer in words, and `notes` what it assumes.
    """

    evs: dict[str, float]
    hands: str
    share: float
    opponents: int
    unit: str
    fold_equity: float = 0
    call_shares: list[float] = field(default_factory=list)
    good_call_shares: list[float] = field(default_factory=list)
    equity_needed: float | None = None
    verdict: str = ""
    notes: list[str] = field(default_factory=list)


def chart_of(shove: Shove) -> ShoveChart:
    from foldequity.equity.shove import study

    ranges = {seat: own.weights for seat, own in shove.ranges.items()}
    reads = {seat: own.weights for seat, own in shove.calls.items() if own}
    played = study(table_of(shove.cells, shove.has_calls), ranges, reads, shove.rules)
    table, evs = played.table, dict(zip(hand_classes(shove.rules), played.evs.tolist(), strict=True))
    return ShoveChart(
        evs=evs,
        hands=range_text({hand for hand, ev in evs.items() if ev > table.tie}, shove.rules),
        share=played.share,
        opponents=len(table.opponents),
        unit="prizes" if table.seats.payouts else "chips",
        fold_equity=table.folding,
        call_shares=played.shares(played.calls)[table.opponents].tolist(),
        good_call_shares=played.shares(played.good_calls)[table.opponents].tolist(),
        equity_needed=table.equity_needed() if table.is_call else None,
        verdict=shove_verdict(table, played.share),
        notes=[
            note.strip() for note in shove_notes(played, shove.cells, shove.has_calls, set(ranges)).values()
        ],
    )


def unit_words(table: Table, show: Show = as_shown) -> str:
    if table.seats.payouts:
        return TODAY.say("in_prizes")
    key = "in_chips" if table.bubble_factor == 1 else "in_weighted_chips"
    return TODAY.say(key, factor=show(table.bubble_factor, 2))


def shove_verdict(table: Table, share: float, show: Show = as_shown) -> str:
    words = TODAY.say(
        "call_verdict" if table.is_call else "shove_verdict",
        share=show(100 * share, 1),
        opponents=TODAY.say(
            "one_opponent" if len(table.opponents) == 1 else "opponents", count=len(table.opponents)
        ),
        unit=unit_words(table, show),
        equity=show(100 * table.equity_needed(), 1),
    )
    if any(map(table.bounty, table.opponents)):
        words += " " + TODAY.say("bounties_in_prizes" if table.seats.payouts else "bounties_in_chips").strip()
    return words


def unranged(table: Table, cells: TableCells, ranged: set[int]) -> list[int]:
    """Players with no range who may have limped or called. Blinds differ, so equal wagers show one."""
    wagers, open_seats = table.seats.wagers, set(range(VILLAIN)) - (ranged & {*table.opponents}) | {VILLAIN}

    def by_choice(seat: int) -> bool:
        if is_first_in(cells):
            return bool((cells["wagers"][seat - 1] or 0) >= cells["big_blind"][0])
        return sum(abs(wagers[other] - wagers[seat]) <= table.seats.crumb for other in open_seats) > 1

    return [seat for seat in table.opponents[:-1] if seat not in ranged and wagers[seat] and by_choice(seat)]


def shove_notes(
    played: "Study", cells: TableCells, has_calls: list[bool], ranged: set[int], show: Show = as_shown
) -> dict[str, str]:
    """What the chart assumes, where that may mislead. `ranged` are the seats that were given a range."""
    table, width = played.table, played.openings[HERO].width
    *others, villain_in = table.seats.wagers
    is_tight = (1.5 * played.shares(played.calls) < played.shares(played.good_calls)).any()
    has_raised = table.is_call or 0 < 2.6 * max(others) < villain_in
    by_choice = unranged(table, cells, ranged)
    found = {
        "tight_read": played.share >= 0.9 and width < 0.75 and is_tight,
        "no_own_range": by_choice,
        "range_but_folded": not table.is_call and sorted(ranged - {*table.opponents}),
        "villain_any_two": not is_first_in(cells) and played.held[VILLAIN].min() == 1 and has_raised,
        "second_short": table.shielding,
        "others_fold": sum(in_hand(cells, has_calls)) >= len(table.opponents),
        "estimated_fold": table.estimated_fold is not None,
        "no_bounty": any(table.bounties) and not any(map(table.bounty, table.opponents)),
    }
    return {
        key: TODAY.say(
            key, share=show(100 * width, 0), seat=applies[0] if isinstance(applies, list) else None
        )
        for key, applies in found.items()
        if applies
    }
