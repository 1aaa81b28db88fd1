"""An all-in chart outside the workbook: every hand's EV, the hands that profit, and the words for them."""

from dataclasses import dataclass, field
from itertools import compress
from typing import TYPE_CHECKING

from foldequity.api.verdict import Show, as_shown
from foldequity.core.seating import table_of
from foldequity.core.shove import VILLAIN, Table
from foldequity.core.shove_cells import Rows
from foldequity.equity.cards import hand_classes
from foldequity.equity.hand_text import range_text
from foldequity.formats import TODAY
from foldequity.recipe.shove import Shove

if TYPE_CHECKING:
    from foldequity.equity.shove import Study


@dataclass(frozen=True, kw_only=True)
class ShoveChart:
    """What `shove_chart` finds. With villain all in, it is a chart of calls.

    Against three or more all-ins there is no chart: `evs` is empty, and the verdict says why.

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
        clear_hands: Those that profit however the estimates err, and `clear_share` their share.
        close_hands: Those that the estimates cannot settle either way, and `close_share` their share.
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
    clear_hands: str = "none"
    clear_share: float = 0
    close_hands: str = "none"
    close_share: float = 0


def chart_of(shove: Shove) -> ShoveChart:
    from foldequity.equity.shove import study

    ranges = {seat: held.weights for seat, held in shove.ranges.items()}
    reads = {seat: calls.weights for seat, calls in shove.calls.items() if calls}
    rows, hands = shove.rows, hand_classes(shove.rules)
    played = study(table_of(rows), ranges, reads, shove.rules)
    table, unit = played.table, "prizes" if played.table.seats.payouts else "chips"
    if played.is_declined:
        return ShoveChart(
            evs={},
            hands="none",
            share=0,
            opponents=len(table.opponents),
            unit=unit,
            verdict=shove_verdict(played),
        )
    profit, clear, close = (
        range_text(set(compress(hands, chosen)), shove.rules)
        for chosen in (played.evs > table.tie, played.is_clear, played.is_close)
    )
    return ShoveChart(
        evs=dict(zip(hands, played.evs.tolist(), strict=True)),
        hands=profit,
        share=played.share,
        opponents=len(table.opponents),
        unit=unit,
        fold_equity=table.folding,
        call_shares=played.shares(played.calls)[table.opponents].tolist(),
        good_call_shares=played.shares(played.good_calls)[table.opponents].tolist(),
        equity_needed=table.equity_needed() if table.is_call else None,
        verdict=shove_verdict(played),
        notes=[note.strip() for note in shove_notes(played, rows, set(ranges)).values()],
        clear_hands=clear,
        clear_share=played.share_of(played.is_clear),
        close_hands=close,
        close_share=played.share_of(played.is_close),
    )


def unit_words(table: Table, show: Show = as_shown) -> str:
    if table.seats.payouts:
        return TODAY.say("in_prizes")
    key = "in_chips" if table.bubble_factor == 1 else "in_weighted_chips"
    return TODAY.say(key, factor=show(table.bubble_factor, 2))


def _chart_words(played: "Study", show: Show = as_shown) -> list[str]:
    """The sentences of the verdict."""
    table, close = played.table, played.share_of(played.is_close)
    count = len(table.opponents)
    opening = TODAY.say(
        "call_verdict" if table.is_call else "shove_verdict",
        clearly=TODAY.say("clearly") if close else "",
        share=show(100 * played.share_of(played.is_clear), 1),
        opponents=TODAY.say("one_opponent" if count == 1 else "opponents", count=count),
        unit=unit_words(table, show),
    )
    sentences = [opening]
    if close:
        sentences.append(TODAY.say("some_close", share=show(100 * close, 1)))
    if table.is_call and count == 1:
        sentences.append(TODAY.say("equity_to_call", equity=show(100 * table.equity_needed(), 1)))
    if any(map(table.bounty, table.opponents)):
        sentences.append(TODAY.say("bounties_in_prizes" if table.seats.payouts else "bounties_in_chips"))
    return sentences


def shove_verdict(played: "Study", show: Show = as_shown) -> str:
    if played.is_declined:
        return TODAY.say("three_all_in")
    return "".join(_chart_words(played, show)).strip()


def unranged(table: Table, rows: Rows, ranged: set[int]) -> list[int]:
    """Players with no range who may have limped or called. Blinds differ, so equal wagers show one."""
    wagers, open_seats = table.seats.wagers, set(range(VILLAIN)) - (ranged & {*table.opponents}) | {VILLAIN}

    def by_choice(seat: int) -> bool:
        if rows.by_blinds:
            return bool(rows.wagers[rows.order[seat - 1]] >= rows["big_blind"])
        return sum(abs(wagers[other] - wagers[seat]) <= table.seats.crumb for other in open_seats) > 1

    return [seat for seat in table.opponents[:-1] if seat not in ranged and wagers[seat] and by_choice(seat)]


def shove_notes(played: "Study", rows: Rows, ranged: set[int], show: Show = as_shown) -> dict[str, str]:
    """What the chart assumes, where that may mislead. `ranged` are the seats that were given a range."""
    table = played.table
    *others, villain_in = table.seats.wagers
    is_tight = (1.5 * played.shares(played.calls) < played.shares(played.good_calls)).any()
    has_raised = table.is_call or 0 < 2.6 * max(others) < villain_in
    has_bounties, can_win = any(table.bounties[1:]), any(map(table.bounty, table.opponents))
    found = {
        "tight_read": not table.is_call and played.share >= 0.9 and played.width < 0.75 and is_tight,
        "no_own_range": unranged(table, rows, ranged),
        "range_but_folded": [
            seat for seat in sorted(ranged) if not table.is_call and seat not in table.opponents
        ],
        "villain_any_two": not rows.by_blinds and played.held[VILLAIN].min() == 1 and has_raised,
        "second_short": table.shielding,
        "others_fold": sum(rows.in_hand) > len(table.opponents),
        "call_is_all_in": table.is_lone_shove and len(table.opponents) > 1,
        "three_way": len(table.all_in) > 1 and played.is_close.any(),
        "estimated_fold": table.estimated_fold is not None,
        "no_bounty": has_bounties and not can_win,
        "later_bounties": can_win,
        "no_hero_bounty": has_bounties and rows["hero_bounty"] is None and bool(played.auto_callers),
    }
    return {
        key: TODAY.say(
            key,
            share=show(100 * played.width, 0),
            who=rows.labels[rows.order[applies[0] - 1]] if isinstance(applies, list) else None,
        )
        for key, applies in found.items()
        if applies
    }
