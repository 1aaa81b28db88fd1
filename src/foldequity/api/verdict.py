"""A spot's answer in words."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from foldequity.core.amounts import exceeds
from foldequity.core.lines import AFTER_CHECKS, BARREL, BET, C_BET
from foldequity.core.problems import Number
from foldequity.core.results import Results, best_without_bet, needs_two_cards, spot_stakes
from foldequity.core.spot import SoundSpot
from foldequity.formats import TODAY
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import typical_for

# Shows a number to so many decimal places; None means one place, and none if it is a zero.
Show = Callable[[Number, int | None], str]


def fixed(value: Number, places: int | None, *, grouped: bool = False) -> str:
    """Rounded as a spreadsheet rounds: halves go away from zero."""
    if places is None:
        return fixed(value, 1).removesuffix(".0")
    units = math.floor(abs(Fraction(value)) * 10**places + Fraction(1, 2) + Fraction(1, 10**9))
    whole, part = divmod(units, 10**places)
    sign, digits = "-" if value < 0 and units else "", f"{whole:,}" if grouped else str(whole)
    return f"{sign}{digits}.{part:0{places}d}" if places else sign + digits


def as_shown(value: Number, places: int | None) -> str:
    return fixed(value, places, grouped=True)


class Verdict(NamedTuple):
    """The phrases of "Bet: +8.70. Villain must fold 34.1%, or 42.9% to beat calling; you expect 50%."."""

    action: str
    to_profit: str
    to_beat: str
    read: str

    def __str__(self) -> str:
        return "".join(self) + "."


def verdict(
    spot: SoundSpot,
    results: Results,
    show: Show = as_shown,
    *,
    from_ranges: bool = False,
    called: bool = True,
) -> Verdict:
    """The phrases of a sound spot's verdict.

    `from_ranges` says that ranges gave the folds, and `called` whether any hand calls.
    """
    say, action, read = TODAY.say, "", ""
    name = say(f"kind_{spot.bet_kind}")
    if results.best_action and results.ev is not None:
        ev = results.ev if results.best_action == "bet" else results.ev_passive
        key = "best_to_fold" if results.best_action == "fold" else "best_action"
        if needs_two_cards(spot, results):
            key = "only_all_in"
        action = say(
            key,
            action=name if results.best_action == "bet" else results.best_action.capitalize(),
            ev=show(ev, 2),
        )
        read = say("range_folds" if from_ranges else "you_expect", folds=show(100 * (spot.folds or 0), None))
    if not called:
        return Verdict(action, say("nobody_calls"), "", read)
    to_profit, to_beat = results.folds_needed, results.folds_needed_vs_passive
    if to_profit is None or to_beat is None:  # a call of an all-in
        needs = TODAY.say("call_needs", equity=show(100 * (results.equity_needed or 0), 1))
        return Verdict(action, needs, "", TODAY.say("you_have_equity", equity=show(100 * results.equity, 1)))
    must_fold = "range_must_fold" if from_ranges else "must_fold"
    first = say(
        must_fold if to_profit else "needs_no_folds", folds=show(100 * to_profit, 1), action=_doing(spot)
    )
    second = say("to_beat", folds=show(100 * to_beat, 1), action=spot.passive_action)
    if spot.equity is None and spot.outs and spot.street == "flop" and spot.passive_equity is None:
        second += say("for_one_card")  # where the bet is given two
    # A lower second threshold would read as if it were enough.
    return Verdict(action, first, second if to_beat > to_profit + 1e-9 else "", read)


def line_in_words(line: str, street: object) -> str:
    return TODAY.say(f"typical_{C_BET if (line, street) == (BARREL, 'flop') else line}")


def origin_for(game: object, table: FoldTable | None, origin: str) -> str:
    """Where a game's typical folds are from, given the `origin` of the workbook's table."""
    return TODAY.say("from_the_pool") if table and table.is_for_other(game) else origin


def typical_words(
    spot: SoundSpot, table: FoldTable | None, line: str, origin: str, show: Show = as_shown
) -> str:
    """The end of a verdict on typical folds: the figure and where it is from, or why there is none.

    A first bet of no known line gets the mean of two, and then both are given.
    """
    typical = typical_for(spot, table, line)
    if typical.folds is None:
        return TODAY.say("typical_lacks", problem=TODAY.problems["typical"].text(typical.lacks))
    kind = (
        TODAY.say("typical_near_jam") if 0 < typical.all_in < 1 else line_in_words(typical.line, spot.street)
    )
    words = TODAY.say(
        "typical_read",
        origin=origin_for(spot.game, table, origin),
        folds=show(100 * typical.folds, 0),
        street=spot.street,
        kind=kind,
    )
    if typical.line != BET or typical.all_in or spot.street == "flop":
        return words
    barrel, checks = (
        show(100 * (typical_for(spot, table, known).folds or 0), 0) for known in (BARREL, AFTER_CHECKS)
    )
    return words + TODAY.say("typical_both", barrel=barrel, checks=checks)


def _doing(spot: SoundSpot) -> str:
    return TODAY.say(f"doing_{spot.bet_kind}")


def notes(spot: SoundSpot, results: Results, show: Show = as_shown) -> dict[str, dict[str, str]]:
    """By the key of its words: each input that is overridden, and each assumption the verdict rests on."""
    found: dict[str, dict[str, str]] = {}
    if spot.equity is not None and spot.outs is not None:
        found["outs_ignored"] = {"equity": show(100 * spot.equity, None)}
    if spot.faces_all_in:
        if spot.folds or spot.passive_equity is not None:
            found["all_in_ignores"] = {}
        if exceeds(spot.villain_in, spot.wager):
            found["call_for_less"] = {"matched": show(results.matched, 2)}
    else:
        found |= _notes_on_a_bet(spot, results, show)
    if spot.rake_cap is not None and not spot.rake:
        found["cap_ignored"] = {}
    if needs_two_cards(spot, results):
        found["needs_two_cards"] = {"action": best_without_bet(spot_stakes(spot), results.ev_passive)}
    return found


def _notes_on_a_bet(spot: SoundSpot, results: Results, show: Show) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    action, least = spot.passive_action, 2 * spot.villain_in - spot.hero_in
    if spot.passive_equity is not None:
        found["passive_typed"] = {"equity": show(100 * spot.passive_equity, None), "action": action}
    elif results.best_action == "bet" and spot.equity is not None and spot.folds is not None:
        limit = spot_stakes(spot).passive_equity_worth(results.ev or 0)
        # Against the whole range, hero's equity can be as high as if every hand that folds had none.
        if limit < spot.folds + (1 - spot.folds) * spot.equity - 1e-9:
            found["passive_assumed"] = {"limit": show(100 * limit, 1), "action": action}
    if exceeds(spot.wager, results.matched):
        found["capped"] = {"matched": show(results.matched, 2)}
    if exceeds(least, spot.wager) and spot.bet_kind != "all_in":
        found["short_raise"] = {"least": show(least, 2)}
    return found
