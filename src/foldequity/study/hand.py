"""From a hand's inputs to its advice. `calc`, `range_odds`, Hands, `review` and `verify` all come here."""

from collections.abc import Mapping
from dataclasses import replace

from foldequity.core.betting import Betting, base_of
from foldequity.core.choice import Action, can_be_ranked, choose, first_of_the_best, must_keep, passive_action
from foldequity.core.lines import ALL_IN, RAISE, row_name
from foldequity.core.results import evaluate, spot_stakes
from foldequity.core.spot import SoundSpot, cells_of, spot_of
from foldequity.equity.cards import Combo
from foldequity.equity.notation import Named, Weights
from foldequity.equity.ranges import odds_of
from foldequity.equity.seat_ranges import raiser_of
from foldequity.pool.going_on import ByClass, Narrowing, Street, narrowed
from foldequity.pool.typical import size_of, typical_for
from foldequity.study.inputs import HandInputs, Size
from foldequity.study.results import Advice, Callers, Figures, HandStudy, Priced
from foldequity.study.street import PlayedOut, Reply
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
        Unmeasured: If the table has no folds for a bet that he called or raised.
    """
    deal = hand.deal
    as_typed, line = villains_range(hand)
    if not (weights := deal.live(line[-1].left)):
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
    found = replace(found, callers=tuple(_callers(found, size) for size in hand.sizes))
    return replace(found, advice=advice_of(found)) if hand.chips.are_sound else found


def villains_range(hand: HandInputs) -> tuple[Weights, list[Narrowing]]:
    """As it was typed, and street by street. Hero's cards have no part in it."""
    as_typed, raiser = hand.deal.as_typed(hand.held, hand.overrides), hand.raiser or raiser_of(hand.held.seat)
    flop = Street(
        deal=hand.deal,
        cards=3,
        weights=as_typed,
        aggressor=raiser,
        in_position=hand.in_position,
        table=hand.table,
    )
    return as_typed, narrowed(flop, hand.line)


def typical_calls(hand: HandInputs, now: Narrowing, size: Size) -> tuple[ByClass | None, str | None]:
    """The share of each class that goes on against the size; or why the table cannot say."""
    if not hand.chips.are_sound:
        return None, "no_chips"
    street = now.street
    folds = typical_for(replace(_chips(hand, size), street=street.name), hand.table, street.line)
    return None if folds.lacks else street.goes_on(street.by_class(now.left), folds), folds.lacks


def _callers(found: HandStudy, size: Size) -> Callers:
    hand, typical, no_figure = found.inputs, None, None
    if hand.calls is None and not size.matrix and not hand.is_call:
        typical, no_figure = typical_calls(hand, found.narrowed[-1], size)
        weights = (
            found.street.part_of(found.weights, typical) if typical else dict.fromkeys(found.weights, 0.0)
        )
    else:
        named, shares = (size.matrix, {}) if size.matrix else (hand.calls or Named({}, {}), size.shares)
        weights = hand.deal.callers(found.as_typed, found.weights, named, shares)
    for combo, call in size.overrides.items():
        if call is not None and combo in weights:
            weights[combo] = found.weights[combo] * min(1.0, call / found.as_typed[combo])
    return callers_of(found, weights)._replace(typical=typical, no_figure=no_figure)


def callers_of(found: HandStudy, weights: Weights) -> Callers:
    odds = odds_of(found.equities, found.weights, weights)
    assert odds, "the range holds a live combo"
    # With nobody calling, any equity gives the same EV.
    figures = Figures(
        odds.folds, odds.passive_equity if odds.equity is None else odds.equity, odds.passive_equity
    )
    return Callers(
        None, weights, odds, Figures(equity=odds.passive_equity) if found.inputs.is_call else figures, None
    )


def _chips(hand: HandInputs, size: Size) -> SoundSpot:
    return spot_of(hand.chips.with_bet(size.bet) | {"game": hand.deal.rules.game})


def advice_of(found: HandStudy) -> Advice:
    hand, betting = found.inputs, _betting(found.inputs)
    played = PlayedOut(found.street, betting, found.equities)
    passive_won, his_bet = _passive_share(found, played)
    sizes = tuple(
        _priced(found, size, calling, played, passive_won)
        for size, calling in zip(hand.sizes, found.callers, strict=True)
    )
    smallest, tie = min(size.pots for size in sizes), max(size.stakes.tie for size in sizes)
    evs = [
        size.ev if size.is_judged and can_be_ranked(size.pots, smallest, betting) else None for size in sizes
    ]
    ranked = tuple(size for size, ev in zip(sizes, evs, strict=True) if ev is not None)
    first, best = sizes[0], first_of_the_best(evs, tie) or 0
    his_bet = his_bet if hand.own.passive_equity is None else None
    passive = passive_action(first.spot, first.results, is_river=not betting.streets)
    passive = passive._replace(then=his_bet.answer if his_bet else "")
    without_a_bet = (Action("fold", 0), passive) if hand.chips.owes else (passive,)
    actions = (*without_a_bet, *(size.action for size in ranked))
    has_choice = ranked or hand.is_call
    faces_a_jam = betting.is_checked_down and any(size.spot.bet_kind == "all_in" for size in ranked)
    is_in_doubt = faces_a_jam and hand.own.passive_equity is None
    return Advice(
        betting=betting,
        sizes=sizes,
        ranked=ranked,
        best=best,
        actions=actions,
        passive=passive,
        his_bet=his_bet,
        choice=choose(actions, replace(first.stakes, tie=tie), betting.is_played_out) if has_choice else None,
        must_keep=must_keep(first.stakes, found.equity, sizes[best].ev) if is_in_doubt else None,
    )


def _passive_share(found: HandStudy, played: PlayedOut) -> tuple[float, Reply | None]:
    """The share of the pot that a check or call wins, and any bet that villain may make after the check."""
    spot = _chips(found.inputs, found.inputs.sizes[0])
    stakes = spot_stakes(spot)
    if bet := played.bet_after_check(spot, found.weights):
        return float(stakes.passive_equity_worth(played.ev_of_check(spot, found.weights, bet))), bet
    return played.betting.if_passive(stakes).share(found.equity), None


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


def _priced(found: HandStudy, size: Size, callers: Callers, played: PlayedOut, passive_won: float) -> Priced:
    """What one size, or the call, makes.

    A figure of the player's own wins, and is taken to allow for later bets already.
    """
    hand, figures, betting = found.inputs, callers.figures, played.betting
    own = {name: value for name, value in vars(hand.own).items() if value is not None}
    at_showdown = spot_of(cells_of(_chips(hand, size)) | figures.besides(own) | own)
    stakes = spot_stakes(at_showdown)
    if hand.is_call:
        bet = ReadBet(stakes, found.equities, found.weights, found.weights, betting.if_passive(stakes))
    else:
        winnings, raised = (
            betting.if_called(at_showdown, stakes),
            played.raise_of(at_showdown, callers.weights),
        )
        bet = ReadBet(stakes, found.equities, found.weights, callers.weights, winnings, raised)
    won = Figures(
        equity=bet.share_won(float(figures.equity or 0)), passive_equity=None if hand.is_call else passive_won
    )
    spot = replace(
        at_showdown,
        equity=at_showdown.equity if own.keys() & {"equity", "outs"} else won.equity,
        passive_equity=own.get("passive_equity", won.passive_equity),
    )
    if hand.is_call and betting.behind != 0 and "passive_equity" in own:  # which is then the call's share
        spot = replace(spot, equity=own["passive_equity"])
    return Priced(
        callers=callers,
        at_showdown=at_showdown,
        won=won,
        spot=spot,
        results=evaluate(spot),
        bet=bet,
        pots=size_of(spot),
        line=row_name(
            ALL_IN if spot.bet_kind == "all_in" else RAISE if spot.villain_in else found.street.line,
            found.street.name,
        ),
    )
