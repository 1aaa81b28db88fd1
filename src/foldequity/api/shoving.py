"""An all-in chart outside the workbook: every hand's EV, the hands that profit, and the words for them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import TYPE_CHECKING

from foldequity.api.verdict import Show, as_shown
from foldequity.core.seating import table_of
from foldequity.core.shove import Table
from foldequity.core.shove_cells import Rows
from foldequity.equity.cards import hand_classes
from foldequity.equity.hand_text import range_text
from foldequity.equity.margins import GRADES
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
        clear_hands: Those to go all in with, however the estimates err, and `clear_share` their share.
        close_hands: Those that the estimates cannot settle either way, and `close_share` their share.
        call_evs: Where hero can just call or check, with chips behind: each hand's estimated EV for that.
        call_hands: Those that do best by it, and `call_share` their share.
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
    call_evs: dict[str, float] = field(default_factory=dict)
    call_hands: str = "none"
    call_share: float = 0


def chart_of(shove: Shove) -> ShoveChart:
    from foldequity.equity.shove import study

    rows, hands = Rows(shove.cells), hand_classes(shove.rules)
    ranges, reads = (
        {seat: by_row[row].weights for seat, row in enumerate(rows.order) if row in by_row}
        for by_row in (shove.ranges, shove.calls)
    )
    played = study(table_of(rows), ranges, reads, shove.rules)
    table, verdict = played.table, shove_verdict(played)
    opponents, unit = len(table.opponents), "prizes" if table.seats.payouts else "chips"
    if played.is_declined:
        return ShoveChart(evs={}, hands="none", share=0, opponents=opponents, unit=unit, verdict=verdict)
    chosen = {grade: played.graded(grade) for grade in GRADES} | {"profit": played.evs > table.tie}
    texts = {key: range_text(set(compress(hands, flags)), shove.rules) for key, flags in chosen.items()}
    return ShoveChart(
        evs=dict(zip(hands, played.evs.tolist(), strict=True)),
        hands=texts["profit"],
        share=played.share,
        opponents=opponents,
        unit=unit,
        fold_equity=table.folding,
        call_shares=played.shares(played.calls)[table.opponents].tolist(),
        good_call_shares=played.shares(played.good_calls)[table.opponents].tolist(),
        equity_needed=table.equity_needed() if table.is_call else None,
        verdict=verdict,
        notes=[note.strip() for note in shove_notes(played, rows, shove.names)],
        clear_hands=texts["clear"],
        clear_share=played.share_of(chosen["clear"]),
        close_hands=texts["close"],
        close_share=played.share_of(chosen["close"]),
        call_evs=dict(zip(hands, played.call_evs.tolist(), strict=True)) if played.has_plain_call else {},
        call_hands=texts["call"],
        call_share=played.share_of(chosen["call"]),
    )


def _unit_words(table: Table, show: Show) -> str:
    if table.seats.payouts:
        return TODAY.say("in_prizes")
    key = "in_chips" if table.bubble_factor == 1 else "in_weighted_chips"
    return TODAY.say(key, factor=show(table.bubble_factor, 2))


def passive_word(table: Table) -> str:
    return "call" if table.to_call > table.seats.crumb else "check"


def shove_verdict(played: "Study", show: Show = as_shown) -> str:
    if played.is_declined:
        return TODAY.say("three_all_in")
    table, count = played.table, len(played.table.opponents)
    shares = {grade: played.share_of(played.graded(grade)) for grade in GRADES}
    words = TODAY.say(
        "three_verdict" if played.has_plain_call else "call_verdict" if table.is_call else "shove_verdict",
        clearly=TODAY.say("clearly") if shares["close"] else "",
        share=show(100 * shares["clear"], 1),
        action=passive_word(table),
        calls=show(100 * shares["call"], 1),
        opponents=TODAY.say("one_opponent" if count == 1 else "opponents", count=count),
        unit=_unit_words(table, show),
    )
    if shares["close"]:
        words += TODAY.say("some_close", share=show(100 * shares["close"], 1))
    if table.is_call and count == 1:
        words += TODAY.say("equity_to_call", equity=show(100 * table.equity_needed(), 1))
    if any(map(table.bounty, table.opponents)):
        words += TODAY.say("bounties_in_prizes" if table.seats.payouts else "bounties_in_chips")
    return words.strip()


def shove_notes(played: "Study", rows: Rows, names: Sequence[str], show: Show = as_shown) -> list[str]:
    """What the chart assumes, where that may mislead. `names` are by row."""
    table, has_call = played.table, played.has_plain_call
    is_tight = (1.5 * played.shares(played.calls) < played.shares(played.good_calls)).any()
    can_win = any(map(table.bounty, table.opponents))
    found = {
        "tight_read": not table.is_call and played.share >= 0.9 and played.width < 0.75 and is_tight,
        "call_keeps": has_call and table.has_later_bets,
        "call_gives_up": has_call and table.level != table.opponents,
        "second_short": table.shielding,
        "others_fold": len(rows.in_hand) > len(table.opponents),
        "three_way": len(table.all_in) > 1 and played.graded("close").any(),
        "estimated_fold": table.estimated_fold is not None,
        "no_bounty": any(table.bounties[1:]) and not can_win,
        "later_bounties": can_win,
    }
    fields = {"share": show(100 * played.width, 0), "keeps": show(100 * table.call_keeps, 0)}
    fields |= {"action": passive_word(table), "who": names[rows.order[min(table.shielding, default=0)]]}
    return [TODAY.say(key, **fields) for key, applies in found.items() if applies]
