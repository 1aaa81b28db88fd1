"""Every result of a spot."""

from dataclasses import dataclass, replace
from fractions import Fraction
from numbers import Rational
from typing import Any

from foldequity.core.draws import CARDS_TO_COME, UNSEEN, draw_equity
from foldequity.core.inputs import CHIPS, INPUTS
from foldequity.core.problems import Number, is_number
from foldequity.core.spot import SoundSpot
from foldequity.core.stakes import Stakes, stakes_of

# The results that mean nothing against an all-in.
NEED_A_FOLD = (
    *("folds_needed", "folds_needed_vs_passive", "pure_bluff_folds", "mdf"),
    *("villain_equity_needed", "pot_limit_max"),
)


@dataclass(frozen=True, kw_only=True)
class Results:
    """What `evaluate` finds. EVs are in the spot's unit, against folding now; shares run from 0 to 1.

    Attributes:
        equity: The equity used, typed or from outs.
        passive_equity: The passive equity used.
        pot_now: The pot and both wagers so far.
        matched: The part of the bet that villain can call.
        risk: New chips that hero can lose.
        win: What hero takes when villain folds.
        level_pot: The pot after a check or a call.
        final_pot: The pot when the bet is called, before rake.
        ev_called: EV of the bet when it is called.
        ev_passive: EV of checking or calling.
        folds_needed: Folds at which the bet breaks even. This and the next five are None against an all-in.
        folds_needed_vs_passive: Folds at which it matches checking or calling.
        pure_bluff_folds: Folds needed with no equity.
        mdf: Minimum defence frequency.
        villain_equity_needed: Equity villain needs to call.
        pot_limit_max: The largest legal `bet` in pot-limit.
        ev: EV of the bet. This and the rest are None when the spot has no `folds`. Against an all-in,
            they are those of the call.
        ev_share: `ev` as a share of `pot_now`.
        equity_needed: Equity at which the bet breaks even at the spot's `folds`.
        best_action: "bet", "check", "call" or "fold". A tie goes to the action that risks less.
    """

    equity: Number
    passive_equity: Number
    pot_now: Number
    matched: Number
    risk: Number
    win: Number
    level_pot: Number
    final_pot: Number
    ev_called: Number
    ev_passive: Number
    folds_needed: Number | None
    folds_needed_vs_passive: Number | None
    pure_bluff_folds: Number | None
    mdf: Number | None
    villain_equity_needed: Number | None
    pot_limit_max: Number | None
    ev: Number | None
    ev_share: Number | None
    equity_needed: Number | None
    best_action: str | None


def evaluate(spot: SoundSpot) -> Results:
    """Work out a spot: in exact fractions, unless any input is a float.

    >>> from foldequity import Spot
    >>> spot = Spot(pot=24, villain_in=12, bet=90, equity=Fraction(35, 100), folds=Fraction(1, 2))
    >>> evaluate(spot).folds_needed, evaluate(spot).ev
    (Fraction(31, 91), Fraction(87, 10))
    """
    kind = _kind_of(spot)
    stakes = spot_stakes(spot)
    equity, passive_equity = (kind(share) for share in _equities(spot))
    ev_passive = stakes.ev_passive(passive_equity)
    folds = kind(0) if spot.faces_all_in else None if spot.folds is None else kind(spot.folds)
    ev = None if folds is None else stakes.ev(equity, folds)
    results = Results(
        equity=equity,
        passive_equity=passive_equity,
        pot_now=stakes.pot_now,
        matched=stakes.matched,
        risk=stakes.risk,
        win=stakes.win,
        level_pot=stakes.level_pot,
        final_pot=stakes.final_pot,
        ev_called=stakes.ev_called(equity),
        ev_passive=ev_passive,
        folds_needed=stakes.folds_needed(equity),
        folds_needed_vs_passive=stakes.folds_needed(equity, ev_passive),
        pure_bluff_folds=stakes.pure_bluff_folds,
        mdf=1 - stakes.pure_bluff_folds,
        villain_equity_needed=stakes.villain_equity_needed,
        pot_limit_max=stakes.pot_limit_max,
        ev=ev,
        ev_share=None if ev is None else ev / stakes.pot_now,
        equity_needed=None if folds is None else stakes.equity_needed(folds),
        best_action=None if ev is None else _best_action(stakes, ev, ev_passive),
    )
    unanswered: dict[str, Any] = dict.fromkeys(NEED_A_FOLD if spot.faces_all_in else ())
    return replace(results, **unanswered)


def spot_stakes(spot: SoundSpot, bet: Number | None = None) -> Stakes:
    """The spot's stakes, or those it would have with another `bet`."""
    kind, given = _kind_of(spot), vars(spot) | {"bet": bet or spot.wager}
    chips: dict[str, Any] = {
        name: given[name] if INPUTS[name].choices else kind(given[name])
        for name in CHIPS
        if given[name] is not None
    }
    return stakes_of(**chips)


def _kind_of(spot: SoundSpot) -> type[float] | type[Fraction]:
    return (
        float
        if any(is_number(value) and not isinstance(value, Rational) for value in vars(spot).values())
        else Fraction
    )


def _equities(spot: SoundSpot) -> tuple[Number, Number]:
    if spot.equity is not None:
        equity = passive = spot.equity
    elif not spot.outs:
        equity = passive = 0
    else:
        outs, street = int(spot.outs or 0), str(spot.street).lower()
        unseen = UNSEEN[spot.game.lower(), street]
        # A called all-in sees every card to come; a check or a call buys only the next.
        equity, passive = draw_equity(outs, unseen, CARDS_TO_COME[street]), draw_equity(outs, unseen)
    if spot.faces_all_in:  # a call sees every card, and nothing can be lost to later bets
        return equity, equity
    return equity, passive if spot.passive_equity is None else spot.passive_equity


def _best_action(stakes: Stakes, ev: Number, ev_passive: Number) -> str:
    return "bet" if ev > max(ev_passive, 0) + stakes.tie else best_without_bet(stakes, ev_passive)


def needs_two_cards(spot: SoundSpot, results: Results) -> bool:
    """Whether a bet with outs on the flop is best only because it is given both cards, as if all in."""
    if spot.equity is not None or not spot.outs or results.best_action != "bet" or spot.bet_kind == "all_in":
        return False
    one_card = _kind_of(spot)(
        draw_equity(int(spot.outs), UNSEEN[spot.game.lower(), str(spot.street).lower()])
    )
    stakes = spot_stakes(spot)
    return _best_action(stakes, stakes.ev(one_card, spot.folds or 0), results.ev_passive) != "bet"


def best_without_bet(stakes: Stakes, ev_passive: Number) -> str:
    if stakes.to_call == 0:
        return "check"
    return "call" if ev_passive > stakes.tie else "fold"
