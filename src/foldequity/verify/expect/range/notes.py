"""The notes under the Range tab's verdict."""

from math import fsum
from typing import Any

from foldequity.api.verdict import notes as notes_on
from foldequity.core.amounts import exceeds
from foldequity.core.draws import STREETS
from foldequity.core.problems import is_number
from foldequity.equity.notation import Weights
from foldequity.equity.strength import made_hands, strength_rows
from foldequity.formats import TODAY
from foldequity.study.results import Advice, HandStudy
from foldequity.verify.compare import slot
from foldequity.verify.expect.range.advice import size_problem
from foldequity.verify.expect.range.read import Read


def notes(read: Read) -> str:
    hand, advice = read.hand, read.advice
    if not (hand and advice):
        return ""
    found = [_on_the_range(read, hand), "" if hand.inputs.is_call else _on_the_calls(read, hand)]
    return "".join((*found, _on_the_chips(read, hand, advice)))


def _on_the_range(read: Read, hand: HandStudy) -> str:
    streets = [narrowing.said for narrowing in hand.narrowed[: len(STREETS)]]
    narrows = [shares is not None for shares in streets]
    applies = {
        "own_figures_unused": read.in_use.has_own_figures,
        "range_matrix_beside": read.held.matrix_used,
        "overrides": read.override_count,
        "suits_averaged": read.averages_suits,
        "not_narrowed": len(read.board) > 3 and not any(narrows),
        "turn_not_narrowed": len(read.board) > 4 and narrows == [True, False],
    }
    rows = strength_rows(read.cards.rules.game)
    for street, shares in zip(STREETS, streets, strict=True):
        if isinstance(shares, dict) and not (shares.get("trips") and shares.get("two pair")):
            applies[f"strong_dropped_{street}"] = any(map(shares.get, rows[rows.index("overpair") :]))
    texts = (read.in_use.summary, read.held.note, read.called.note if read.typed_calls else "")
    return "".join(texts) + _those(applies, count=read.override_count)


def _on_the_calls(read: Read, hand: HandStudy) -> str:
    called, others = read.called, [read.columns[place] for place in read.sizes if place]
    strengths, last = hand.inputs.deal.strengths, called.named.last_entry
    is_absent = any(
        all(last.get(name, 0) < last.get(combo, 1) for name in strengths.get(combo, ()))
        for combo in called.named.weights.keys() & read.cards.equities.keys() - hand.as_typed.keys()
    )
    folded = [_strong_folds(hand, callers.weights) for callers in hand.callers]
    applies = {
        "call_matrix_beside": read.matrix.matrix_used,
        "first_size_only": others
        and (read.matrix.matrix_used or any(map(is_number, read.call_overrides.values()))),
        "same_calls": not read.is_typical
        and any(not read.board or set(column) == {None} for column in others),
        "percent_calls": read.typed_calls and called.lone_percent,
        "absent_callers": read.typed_calls and is_absent,
        "strengths_unused": not read.board and read.typed_calls and read.by_strength,
        "calls_add_up": read.board and read.typed_calls and called.count and any(map(any, read.columns)),
        "strong_hands_fold": folded[0] > 1 / 20,
        "strong_hands_fold_other": folded[0] <= 1 / 20 < max(folded),
    }
    return _those(applies, entry=called.lone_percent, combos=slot(folded[0], None))


def _strong_folds(hand: HandStudy, calls: Weights) -> float:
    """The combos of an overpair or better that fold, if any weaker one calls."""
    deal = hand.inputs.deal
    if not deal.board or hand.inputs.calls is None:
        return 0.0
    order, strengths = made_hands(deal.rules), deal.strengths
    strong = {combo for combo in hand.weights if order.index(strengths[combo][0]) <= order.index("overpair")}
    if not any(weight for combo, weight in calls.items() if combo not in strong):
        return 0.0
    return fsum(hand.weights[combo] - calls[combo] for combo in strong)


def _on_the_chips(read: Read, hand: HandStudy, advice: Advice) -> str:
    chips, lead, (first, *others) = hand.inputs.chips, advice.lead, advice.sizes
    least = 2 * chips.villain_in - chips.hero_in
    applies = {
        "raked_open" if read.in_use.is_open else "raked": chips.rake,
        "short_size": any(
            size.spot.bet_kind != "all_in" and exceeds(least, size.spot.wager) for size in others
        ),
        "not_ranked": sum(size.is_judged for size in advice.sizes) > len(advice.ranked),
        "not_judged": lead.is_judged and any(size.callers.no_figure for size in advice.sizes),
        "no_position": advice.betting.is_checked_down and read.board and not read.cards.rules.short_deck,
    }
    shared = notes_on(first.spot, first.results, slot)
    if read.own_passive is None:
        shared.pop("passive_typed", None)
    keys = (key for key in ("call_for_less", "passive_typed", "capped", "short_raise") if key in shared)
    words = _those(applies, rake=slot(100 * chips.rake, None), problem=size_problem(advice))
    return words + "".join(TODAY.say(key, **shared[key]) for key in keys)


def _those(applies: dict[str, Any], **fields: object) -> str:
    return "".join(TODAY.say(key, **fields) for key in applies if applies[key])
