"""What `calc` adds when given cards: the advice, the range by strength, the margin and the next card."""

from collections.abc import Mapping
from math import fsum
from typing import Any

from foldequity.api.advice import Wording
from foldequity.api.verdict import Verdict, fixed
from foldequity.core.choice import LEVEL
from foldequity.core.results import evaluate
from foldequity.equity.cards import card_name, cards_name
from foldequity.equity.strength import hand_in_words
from foldequity.formats import TODAY
from foldequity.pool.typical import is_unmeasured_wager
from foldequity.study.results import Advice, HandStudy
from foldequity.study.strengths import by_strength
from foldequity.text.read import WrittenHand

_FEW = 4  # of the best next cards, and of the worst


def headline(hand: HandStudy, thresholds: Verdict) -> str:
    if not hand.lacks_bets_with:
        return Wording().headline(hand, thresholds).strip()
    has_typical = not hand.inputs.deal.rules.short_deck and not is_unmeasured_wager(vars(hand.inputs.chips))
    return TODAY.say("command_ask_bets_with", typical=", or typical" if has_typical else "")


def json_keys(written: WrittenHand, advice: Advice) -> dict[str, Any]:
    hand, size, raised = written.inputs, advice.lead, advice.lead.bet.raised
    next_cards = {} if hand.is_call else hand.deal.next_cards(size.callers.weights)
    advised = () if written.study.lacks_bets_with else advice.advised
    at_showdown = evaluate(size.at_showdown)
    return {
        "equity": at_showdown.equity,
        "passive_equity": at_showdown.passive_equity,
        "share_won": size.results.equity,
        "passive_share_won": size.results.passive_equity,
        "advice": [action.kind if action.kind in ("fold", "check", "call") else "bet" for action in advised],
        "passive_must_keep": advice.must_keep,
        **({"best_action": None} if advice.is_open else {}),
        "line": size.line if hand.deal.board and not hand.is_call else None,
        "raises": raised and raised.combos / written.study.combos,
        "if_raised": raised and raised.answer,
        "villain_bets": advice.his_bet and advice.his_bet.combos / written.study.combos,
        "if_villain_bets": advice.his_bet and advice.his_bet.answer,
        "raiser": written.study.narrowed[0].street.aggressor,
        "in_position": {True: "yes", False: "no", None: None}[hand.in_position],
        "hero_stack": hand.chips.hero_stack,
        "hero": cards_name(hand.deal.hero),
        "board": cards_name(hand.deal.board),
        "range": written.held.text,
        "calls": written.called.text,
        "trips_beat_straight": hand.deal.rules.trips_beat_straight,
        "range_combos": written.study.combos,
        "call_combos": fsum(size.bet.calls.values()),
        "ev_worst": None if hand.is_call else size.bet.worst_ev,
        "next_cards": {card_name(card): equity for card, equity in next_cards.items()},
    }


def in_words(hand: HandStudy, advice: Advice, next_cards: Mapping[str, float], has_margin: bool) -> str:
    """The report on a hand with a board. Only figures that the read alone gave have a margin."""
    deal, bet = hand.inputs.deal, advice.lead.bet
    lines = ["", f"  {'You have':<17}{' + '.join(hand_in_words(deal.hero, deal.board, deal.rules))}"]
    if street := Wording().street(hand, advice).strip():
        lines.append(f"  {'This street':<17}{street}")
    if in_order := sorted(next_cards, key=next_cards.__getitem__):
        for label, cards in (("Best next", in_order[::-1]), ("Worst next", in_order)):
            listed = ", ".join(f"{card} {_percent(next_cards[card])}" for card in cards[:_FEW])
            lines.append(f"  {label:<17}{listed}")
    heading = f"  {'Villain has':<15}{'Combos':>8}{'Of range':>10}{'Your equity':>13}{'Goes on':>9}"
    lines += ["", heading + (f"{'If all call':>13}" if has_margin else "")]
    for name, held in by_strength(hand).items():
        share, equity, calling = map(
            _percent, (held.combos / hand.combos, held.equity, held.share_of(bet.calls))
        )
        change = _change(bet.swing_of(held.members).if_all_call) if has_margin else ""
        lines.append(
            f"  {name:<15}{fixed(held.combos, None):>8}{share:>10}{equity:>13}"
            f"{calling:>9}{change:>13}".rstrip()
        )
    if has_margin and not hand.lacks_bets_with:
        lines += ["", Wording().margin(hand, advice.lead).strip()]
    return "\n".join(lines)


def _percent(share: float) -> str:
    return f"{fixed(100 * share, 1)}%"


def _change(ev: float) -> str:
    return f"{'+' if ev > 0 else ''}{fixed(ev, 2, grouped=True)}" if abs(ev) >= LEVEL else ""
