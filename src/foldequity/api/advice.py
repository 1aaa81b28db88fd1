"""The headline for a hand with cards: the best action, and what that rests on."""

from collections.abc import Callable

from foldequity.api.verdict import Show, Verdict, as_shown, fixed
from foldequity.core.choice import LEVEL, PROVISOS, Action, Choice
from foldequity.core.problems import Number
from foldequity.formats import TODAY

Amount = Callable[[Number], str]


def plain_amount(chips: Number) -> str:
    """With two decimal places at most."""
    return fixed(chips, 2).rstrip("0").rstrip(".")


def proviso(is_checked_down: bool, bets_whole_range: bool) -> str:
    return TODAY.say(PROVISOS[is_checked_down + 2 * bets_whole_range])


def named(action: Action, amount: Amount = plain_amount) -> str:
    return TODAY.say(f"action_{action.kind}", bet=amount(action.wager))


def instead(action: Action, amount: Amount = plain_amount) -> str:
    return TODAY.say(f"instead_{action.kind}", bet=amount(action.wager))


def with_its_ev(action: Action, show: Show = as_shown, amount: Amount = plain_amount) -> str:
    sign = "+" * (action.ev >= LEVEL) + "-" * (action.ev <= -LEVEL)
    return TODAY.say("close_action", action=named(action, amount), ev=sign + show(abs(float(action.ev)), 2))


def opening(choice: Choice, provided: str, show: Show = as_shown, amount: Amount = plain_amount) -> str:
    if choice.close:
        actions = (with_its_ev(action, show, amount) for action in (choice.best, *choice.close))
        return TODAY.say("advice_close", proviso=provided, actions=TODAY.say("close_or").join(actions))
    action = named(choice.best, amount)
    key = "advice_fold" if choice.best.kind == "fold" else "advice"
    return TODAY.say(
        key, action=action[0].upper() + action[1:], proviso=provided, ev=show(abs(float(choice.best.ev)), 2)
    )


def comparison(choice: Choice, show: Show = as_shown, amount: Amount = plain_amount) -> str:
    """With several sizes, this ends the headline."""
    gain, other = choice.best.ev - choice.next_best.ev, instead(choice.next_best, amount)
    words = TODAY.say("advice_level" if gain < LEVEL else "advice_gain", gain=show(gain, 2), other=other)
    return "" if choice.close else words


def thresholds(verdict: Verdict) -> str:
    """With one size, this does."""
    return str(verdict._replace(action=""))


def price_of_a_call(needed: Number, equity: Number, won: Number, show: Show = as_shown) -> str:
    """With no size, this does. `won` is the estimate."""
    words = TODAY.say("call_needs", equity=show(100 * needed, 1))
    words += TODAY.say("you_have_equity", equity=show(100 * equity, 1))
    return words + TODAY.say("really_won", share=show(100 * won, 0)) + "."
