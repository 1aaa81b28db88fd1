"""The headline for a hand with cards: the best action, and what that rests on."""

from collections.abc import Callable
from typing import NamedTuple

from foldequity.api.verdict import Show, Verdict, as_shown, fixed, line_in_words, verdict
from foldequity.core.choice import LEVEL, Action, Choice, differs
from foldequity.core.problems import Number
from foldequity.core.results import best_without_bet
from foldequity.formats import TODAY
from foldequity.pool.going_on import BET, Did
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
        subject = advice.choice.best if advice.must_keep is None else advice.lead.action
        is_checked_down = advice.betting.is_checked_down and subject.kind != "all_in"
        proviso = TODAY.say(PROVISOS[is_checked_down, hand.bets_whole_range])
        if advice.must_keep is None:
            return self._opening(advice.choice, proviso) + self._ending(
                hand, advice, advice.choice, thresholds
            )
        ending = (
            self._thresholds(hand, advice.lead, thresholds)._replace(to_beat="")
            if len(advice.sizes) == 1
            else ""
        )
        return self._against_a_jam(advice, advice.must_keep, proviso) + str(ending)

    def line(self, hand: HandStudy, advice: Advice) -> str:
        """The line that this street's first bet is taken to be, where that counts."""
        street = hand.street
        if isinstance(said := hand.narrowed[-1].said, Did) and said.verb == BET:
            return TODAY.say("his_line", line=line_in_words(street.his_line, street.name))
        counts = not hand.inputs.chips.villain_in and (
            advice.betting.is_played_out or hand.inputs.calls is None
        )
        return TODAY.say("your_line", line=line_in_words(street.line, street.name)) if counts else ""

    def street(self, hand: HandStudy, advice: Advice) -> str:
        """The line, and how often villain bets after a check or raises a bet."""
        words = [self.line(hand, advice)]
        replies = [("he_bets", advice.passive, advice.his_bet)]
        replies += (("he_raises", size.action, size.bet.raised) for size in advice.sizes)
        for key, action, reply in replies:
            if reply:
                share, name = self.show(100 * reply.combos / hand.combos, 0), self.named(action).capitalize()
                words.append(TODAY.say(key, action=name, share=share, answer=reply.answer))
        return "".join(words)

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
        best, actions = choice.best, TODAY.say("close_or").join(map(self._with_its_ev, choice.close))
        then = best.then and TODAY.say(
            "after_check" if best.kind == "check" else "after_bet", answer=best.then
        )
        key, ev = "advice_fold" if best.kind == "fold" else "advice", self.show(abs(float(best.ev)), 2)
        words = TODAY.say(key, action=self.named(best).capitalize(), then=then, proviso=proviso, ev=ev)
        return words + (actions and TODAY.say("advice_close", actions=actions))

    def _against_a_jam(self, advice: Advice, must_keep: Number, proviso: str) -> str:
        """What the best size makes, and what a check or call would have to do to be better."""
        lead = advice.lead
        is_fold = [action.kind for action in advice.advised] == ["fold"]
        return TODAY.say("best_to_fold") * is_fold + TODAY.say(
            "jam_makes" if lead.ev > lead.stakes.tie else "jam_loses",
            action=self.named(lead.action).capitalize(),
            ev=self.show(abs(float(lead.ev)), 2),
            proviso=proviso,
            passive=advice.passive.kind,
            share=self.show(100 * must_keep, 0),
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
        if (
            hand.inputs.is_call
            and hand.inputs.own.passive_equity is None
            and differs(first.results.equity, hand.equity)
        ):
            words = TODAY.say("call_needs", equity=self.show(100 * (first.results.equity_needed or 0), 1))
            words += TODAY.say("you_have_equity", equity=self.show(100 * hand.equity, 1))
            return words + TODAY.say("really_won", share=self.show(100 * first.results.equity, 0)) + "."
        return str(self._thresholds(hand, first, thresholds))

    def _thresholds(self, hand: HandStudy, size: Priced, given: Verdict | None) -> Verdict:
        is_called = size.is_called or hand.inputs.is_call
        words = given or verdict(size.spot, size.results, self.show, from_ranges=True, called=is_called)
        return words._replace(action="")
