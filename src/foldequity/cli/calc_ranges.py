"""What `calc` adds when given cards: the advice, the range by strength, the margin and the next card."""

from collections.abc import Mapping
from math import fsum
from typing import Any

from foldequity.api import advice
from foldequity.api.verdict import Verdict, fixed, reversal_words
from foldequity.core.betting import with_winnings
from foldequity.core.choice import LEVEL, actions_of, choose, folds_help
from foldequity.core.problems import Cells
from foldequity.core.results import best_without_bet, evaluate, spot_stakes
from foldequity.core.spot import spot_of
from foldequity.equity.cards import card_name, cards_name
from foldequity.equity.ranges import odds_by_strength
from foldequity.equity.strength import hand_in_words
from foldequity.equity.trust import ReadBet, soonest_reversal
from foldequity.formats import TODAY
from foldequity.pool.typical import is_unmeasured_wager
from foldequity.text.read import Ranges, betting_of

_FEW = 4  # of the best next cards, and of the worst


class Studied:
    def __init__(self, ranges: Ranges, typed: Cells, cells: Cells) -> None:
        """`cells` are the spot: what was `typed`, with the figures that the ranges give."""
        self.ranges, self._typed, self.betting = ranges, typed, betting_of(ranges.deal, typed)
        self.won = with_winnings(cells, cells.keys() - typed.keys(), self.betting)
        self._spot, self._at_showdown = spot_of(self.won), evaluate(spot_of(cells))
        self._results, stakes = evaluate(self._spot), spot_stakes(self._spot)
        calls = ranges.weights if self._spot.faces_all_in else ranges.calls
        self._bet = ReadBet(stakes, ranges.equities, ranges.weights, calls, self.betting.if_called(stakes))
        actions = actions_of(self._spot, self._results)
        self._choice = choose(actions, stakes.pot_now, stakes.tie, self.betting.is_estimated)

    def headline(self, verdict: Verdict) -> str:
        if self.ranges.lacks_bets_with:
            has_typical = not self.ranges.deal.rules.short_deck and not is_unmeasured_wager(self._typed)
            return TODAY.say("command_ask_bets_with", typical=", or typical" * has_typical)
        provided = advice.proviso(self.betting.is_checked_down, self.ranges.bets_whole_range)
        ending, results = advice.thresholds(verdict), self._results
        if self._spot.faces_all_in and self.betting.is_estimated and "passive_equity" not in self._typed:
            ending = advice.price_of_a_call(
                results.equity_needed or 0, self._at_showdown.equity, results.equity
            )
        elif results.folds_needed is not None and not folds_help(
            self._bet.stakes, max(results.ev_passive, 0)
        ):
            ending = advice.comparison(self._choice)
        return (advice.opening(self._choice, provided) + ending).strip()

    def json_keys(self) -> dict[str, Any]:
        ranges, is_call, choice = self.ranges, self._spot.faces_all_in, self._choice
        next_cards = {} if is_call else ranges.deal.next_cards(ranges.calls)
        advised = () if ranges.lacks_bets_with else (choice.best, *choice.close)
        return {
            "equity": self._at_showdown.equity,
            "passive_equity": self._at_showdown.passive_equity,
            "share_won": self._results.equity,
            "passive_share_won": self._results.passive_equity,
            "advice": [own.kind if own.kind in ("fold", "check", "call") else "bet" for own in advised],
            "in_position": self._typed.get("in_position"),
            "hero_stack": self._typed.get("hero_stack"),
            "hero": cards_name(ranges.deal.hero),
            "board": cards_name(ranges.deal.board),
            "range": ranges.held.text,
            "calls": ranges.called.text,
            "trips_beat_straight": ranges.deal.rules.trips_beat_straight,
            "range_combos": ranges.odds.range_combos,
            "call_combos": fsum(self._bet.calls.values()),
            "ev_worst": None if is_call else self._bet.worst_ev,
            "next_cards": {card_name(card): equity for card, equity in next_cards.items()},
        }

    def in_words(self, next_cards: Mapping[str, float], has_margin: bool) -> str:
        """There is a board. Only figures that the read alone gave have a margin."""
        deal, bet, swings = self.ranges.deal, self._bet, {}
        lines = ["", f"  {'You have':<17}{' + '.join(hand_in_words(deal.hero, deal.board, deal.rules))}"]
        in_order = sorted(next_cards, key=next_cards.__getitem__)
        for label, cards in (("Best next", in_order[::-1]), ("Worst next", in_order)) * bool(in_order):
            lines.append(
                f"  {label:<17}" + ", ".join(f"{card} {_percent(next_cards[card])}" for card in cards[:_FEW])
            )

        heading = f"  {'Villain has':<15}{'Combos':>8}{'Of range':>10}{'Your equity':>13}{'Calls':>8}"
        lines += ["", heading + (f"{'If all call':>13}" if has_margin else "")]
        for name, odds in odds_by_strength(deal, bet.equities, bet.weights, bet.calls).items():
            if odds.combos:
                swings[name] = bet.swing_of([combo for combo in bet.weights if name in deal.strengths[combo]])
                share, equity, calling = map(_percent, odds[1:])
                row = f"  {name:<15}{fixed(odds.combos, None):>8}{share:>10}{equity:>13}{calling:>8}"
                lines.append(
                    row + (f"{_change(swings[name].if_all_call):>13}".rstrip() if has_margin else "")
                )
        if has_margin and not self.ranges.lacks_bets_with:
            results, tie = self._results, float(bet.stakes.tie)
            margin = float((results.ev or 0) - max(results.ev_passive, 0))
            wager, passive = (
                advice.plain_amount(results.matched),
                best_without_bet(bet.stakes, results.ev_passive),
            )
            lines += [
                "",
                reversal_words(soonest_reversal(swings, margin, tie), margin > tie, wager, passive).strip(),
            ]
        return "\n".join(lines)


def _percent(share: float | None) -> str:
    return f"{fixed(100 * (share or 0), 1)}%"


def _change(ev: float) -> str:
    return f"{'+' * (ev > 0)}{fixed(ev, 2, grouped=True)}" if abs(ev) >= LEVEL else ""
