"""The headline for a hand with cards: the best action, and what that rests on."""

from collections.abc import Callable
from typing import NamedTuple

from foldequity.api.verdict import Show, Verdict, as_shown, fixed, verdict
from foldequity.core.choice import LEVEL, Action, Choice
from foldequity.core.problems import Number
from foldequity.core.results import best_without_bet
from foldequity.formats import TODAY
from foldequity.study.results import Advice, HandStudy, Priced
from foldequity.study.strengths import reversal_of

# By whether the hand is taken to be checked down, and whether villain is taken to bet his whole range.
PROVISOS = {
    (False, False): "no_proviso",
    (True, False): "if_checked_down",
    (False, True): "if_bets_all",
    (True, True): "if_both",
}


def plain_amount(chips: Number) -> str:
    """An amount as text, with two decimal places at most."""
    return fixed(chips, 2).rstrip("0").rstrip(".")


class Wording(NamedTuple):
    """Puts a study into words. `show` writes its figures, and `amount` its wagers."""

    show: Show = as_shown
    amount: Callable[[Number], str] = plain_amount

    def named(self, action: Action, key: str = "action") -> str:
        return TODAY.say(f"{key}_{action.kind}", bet=self.amount(action.wager))

    def headline(self, hand: HandStudy, thresholds: Verdict | None = None) -> str:
        """The best action and why. `thresholds` are the first size's, if its folds are not the range's."""
        advice = hand.advice
        assert advice, "the chips are sound"
        assert advice.choice, "an action has figures"
        proviso = TODAY.say(PROVISOS[advice.betting.is_checked_down, hand.bets_whole_range])
        return self._opening(advice.choice, proviso) + self._ending(hand, advice, advice.choice, thresholds)

    def margin(self, hand: HandStudy, size: Priced) -> str:
        """How far one strength must be from the read, for the bet to change places with not betting."""
        reversal, is_ahead = reversal_of(hand, size), size.margin > size.stakes.tie
        fields = {
            "bet": self.amount(size.results.matched),
            "passive": best_without_bet(size.stakes, size.results.ev_passive),
        }
        if not reversal:
            return TODAY.say("always_beats" if is_ahead else "never_beats", **fields)
        return TODAY.say(
            "stops_beating" if is_ahead else "starts_beating",
            **fields,
            strength=TODAY.say(f"many_{reversal.strength}"),
            more="more" if reversal.calls_more else "less",
            rate=self.show(100 * reversal.rate, 0),
        )

    def _opening(self, choice: Choice, proviso: str) -> str:
        if choice.close:
            actions = TODAY.say("close_or").join(map(self._with_its_ev, (choice.best, *choice.close)))
            return TODAY.say("advice_close", proviso=proviso, actions=actions)
        key, ev = "advice_fold" if choice.best.kind == "fold" else "advice", abs(float(choice.best.ev))
        return TODAY.say(
            key, action=self.named(choice.best).capitalize(), proviso=proviso, ev=self.show(ev, 2)
        )

    def _with_its_ev(self, action: Action) -> str:
        sign = "+" if action.ev >= LEVEL else "-" if action.ev <= -LEVEL else ""
        return TODAY.say(
            "close_action", action=self.named(action), ev=sign + self.show(abs(float(action.ev)), 2)
        )

    def _ending(self, hand: HandStudy, advice: Advice, choice: Choice, thresholds: Verdict | None) -> str:
        """The gain over the next best action, the price of a call, or the folds that one size needs."""
        first = advice.sizes[0]
        if len(advice.sizes) > 1 or (first.is_judged and first.is_called and first.folds_needed is None):
            gain, other = choice.best.ev - choice.next_best.ev, self.named(choice.next_best, "instead")
            key = "advice_level" if gain < LEVEL else "advice_gain"
            return "" if choice.close else TODAY.say(key, gain=self.show(gain, 2), other=other)
        if hand.inputs.is_call and advice.betting.is_estimated and hand.inputs.own.passive_equity is None:
            words = TODAY.say("call_needs", equity=self.show(100 * (first.results.equity_needed or 0), 1))
            words += TODAY.say("you_have_equity", equity=self.show(100 * hand.equity, 1))
            return words + TODAY.say("really_won", share=self.show(100 * first.results.equity, 0)) + "."
        is_called = first.is_called or hand.inputs.is_call
        thresholds = thresholds or verdict(
            first.spot, first.results, self.show, from_ranges=True, called=is_called
        )
        return str(thresholds._replace(action=""))
