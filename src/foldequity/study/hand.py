"""From a hand's inputs to its advice. `calc`, `range_odds`, Hands, `review` and `verify` all come here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from foldequity.core.betting import Betting, base_of
from foldequity.core.choice import Action, can_be_ranked, choose, first_of_the_best
from foldequity.core.draws import STREET_OF
from foldequity.core.results import evaluate, spot_stakes
from foldequity.core.spot import SoundSpot, cells_of, spot_of
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Named, Weights
from foldequity.equity.ranges import odds_of
from foldequity.pool.going_on import CALLED, Did, narrowed, typical_shares
from foldequity.pool.typical import Typical, size_of, typical_for
from foldequity.study.inputs import HandInputs, Size
from foldequity.study.results import Advice, Callers, Figures, HandStudy, Priced
from foldequity.study.trust import ReadBet


class NothingLeft(Exception):
    """Villain has no hand."""

    def __init__(self, was_narrowed: bool) -> None:
        self.was_narrowed = was_narrowed  # or else his range was empty, or the cards block it all


def study(hand: HandInputs, equities: Mapping[Combo, float] | None = None) -> HandStudy:
    """Villain's range as it is now, who calls each size, and what each action makes.

    `equities` are hero's against every live combo, where they are known already.

    Raises:
        NothingLeft: If no combo of villain's range is left.
    """
    deal = hand.deal
    as_typed = deal.as_typed(hand.held, hand.overrides)
    line = narrowed(deal, as_typed, hand.line)
    if not (weights := deal.live(line.left)):
        raise NothingLeft(was_narrowed=bool(deal.live(as_typed)))
    equities = equities or deal.equities(list(weights))
    found = HandStudy(
        inputs=hand,
        as_typed=as_typed,
        narrowed=line,
        weights=weights,
        equities=equities,
        callers=(),
        advice=None,
    )
    callers = tuple(_callers(found, size) for size in hand.sizes)
    return replace(found, callers=callers, advice=_advice(found, callers) if hand.chips.are_sound else None)


def _callers(found: HandStudy, size: Size) -> Callers:
    hand, deal = found.inputs, found.inputs.deal
    named, shares, no_figure = hand.calls or Named({}, {}), size.shares, None
    if size.matrix:
        named, shares = size.matrix, {}
    elif hand.calls is None and not hand.is_call:
        folds, no_figure = _typical_folds(hand, size)
        if folds is not None:
            shares = typical_shares(deal, len(deal.board), found.narrowed.left, Did(CALLED, folds))
    weights: Weights = deal.callers(found.as_typed, found.weights, named, shares, size.overrides)
    odds = odds_of(found.equities, found.weights, weights)
    assert odds, "the range holds a live combo"
    # With nobody calling, any equity gives the same EV.
    figures = Figures(
        odds.folds, odds.passive_equity if odds.equity is None else odds.equity, odds.passive_equity
    )
    return Callers(
        shares, weights, odds, Figures(equity=odds.passive_equity) if hand.is_call else figures, no_figure
    )


def _typical_folds(hand: HandInputs, size: Size) -> Typical:
    if not hand.chips.are_sound:
        return Typical(None, "no_chips")
    return typical_for(replace(_chips(hand, size), street=STREET_OF[len(hand.deal.board)]), hand.table)


def _chips(hand: HandInputs, size: Size) -> SoundSpot:
    return spot_of(hand.chips.with_bet(size.bet) | {"game": hand.deal.rules.game})


def _advice(found: HandStudy, callers: Sequence[Callers]) -> Advice:
    hand, betting = found.inputs, _betting(found.inputs)
    sizes = tuple(
        _priced(found, size, calling, betting) for size, calling in zip(hand.sizes, callers, strict=True)
    )
    smallest, tie = min(size.pots for size in sizes), max(size.stakes.tie for size in sizes)
    evs = [
        size.ev if size.is_judged and can_be_ranked(size.pots, smallest, betting) else None for size in sizes
    ]
    ranked = tuple(size for size, ev in zip(sizes, evs, strict=True) if ev is not None)
    first = sizes[0]
    passive = Action(first.spot.passive_action, first.results.ev_passive)
    without_a_bet = (Action("fold", 0), passive) if hand.chips.owes else (passive,)
    actions = (*without_a_bet, *(size.action for size in ranked))
    has_choice = ranked or hand.is_call
    choice = choose(actions, first.stakes.pot_now, tie, betting.is_estimated) if has_choice else None
    best = first_of_the_best(evs, tie) or 0
    return Advice(betting=betting, sizes=sizes, ranked=ranked, best=best, actions=actions, choice=choice)


def _betting(hand: HandInputs) -> Betting:
    deal = hand.deal
    is_fitted = deal.board and not deal.rules.short_deck
    return Betting(
        streets=5 - len(deal.board) if deal.board else 3,
        behind=hand.chips.behind,
        owes=hand.chips.owes,
        in_position=hand.in_position,
        base=base_of(deal.strengths[deal.hero]) if is_fitted else None,
    )


def _priced(found: HandStudy, size: Size, callers: Callers, betting: Betting) -> Priced:
    """What one size, or the call, makes.

    A figure of the player's own wins, and is taken to allow for later bets already.
    """
    hand, figures = found.inputs, callers.figures
    own = {name: value for name, value in vars(hand.own).items() if value is not None}
    at_showdown = spot_of(cells_of(_chips(hand, size)) | figures.besides(own) | own)
    stakes = spot_stakes(at_showdown)
    if_passive = betting.if_passive(stakes)
    if_called = if_passive if hand.is_call else betting.if_called(stakes)
    won = Figures(
        equity=if_called.share(float(figures.equity or 0)),
        passive_equity=None if hand.is_call else if_passive.share(float(figures.passive_equity or 0)),
    )
    spot = replace(
        at_showdown,
        equity=at_showdown.equity if own.keys() & {"equity", "outs"} else won.equity,
        passive_equity=own.get("passive_equity", won.passive_equity),
    )
    if hand.is_call and betting.behind != 0 and "passive_equity" in own:  # which is then the call's share
        spot = replace(spot, equity=own["passive_equity"])
    bet = ReadBet(
        stakes, found.equities, found.weights, found.weights if hand.is_call else callers.weights, if_called
    )
    return Priced(
        callers=callers,
        at_showdown=at_showdown,
        won=won,
        spot=spot,
        results=evaluate(spot),
        bet=bet,
        pots=size_of(spot),
    )
