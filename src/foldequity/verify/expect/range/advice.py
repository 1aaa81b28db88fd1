"""The Range tab's verdict, its actions side by side, and how wrong the read can be."""

from typing import Any

from foldequity.api.advice import Wording
from foldequity.core.choice import Action
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.pool.typical import is_unmeasured_wager
from foldequity.recipe.settings import singles
from foldequity.study.results import Advice, HandStudy
from foldequity.verify.compare import in_pot, rounded, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.range.read import PLACES, Read

_WORDING = Wording(slot, rounded)
_COLUMNS = ("names", "folds", "needed", "equities", "won", "evs")
_ROWS = 5  # a fold, a check or call, and the sizes


def judged(read: Read, value: Any) -> Any:
    """An EV to be compared in proportion to the pot, as it is a difference of amounts that large."""
    assert read.advice
    return in_pot(value, max(size.stakes.final_pot for size in read.advice.sizes))


def size_problem(advice: Advice) -> str:
    """Why typical gives no calls for a size."""
    lack = TODAY.problems["typical"].first({size.callers.no_figure or "": True for size in advice.sizes})
    return TODAY.say(f"size_{lack or 'no_figure'}")


def answer(read: Read) -> Values:
    hand, advice = read.hand, read.advice
    words = {
        "status": read.status,
        "verdict": TODAY.say("no_verdict"),
        "trust": "",
        "street": "",
        "basis": "",
    }
    rows: dict[int, list[Any]] = {}
    if hand and advice:
        words["verdict"] = _declined(hand, advice) or _WORDING.headline(hand)
        if advice.betting.is_played_out or advice.betting.is_checked_down:
            words["basis"] = TODAY.say(
                "about_share_won" if advice.betting.is_played_out else "about_checked_down"
            )
        if not _declined(hand, advice):
            words["street"] = _WORDING.street(hand, advice)
            words["trust"] = (
                _WORDING.margin(hand, advice.lead) if advice.lead.is_judged and read.board else ""
            )
        rows = _rows(read, hand, advice)
    words["trust_title"] = TODAY.say("trust_title") if words["trust"] else ""
    table = (rows.get(row, [""] * len(_COLUMNS)) for row in range(_ROWS))
    columns = dict(zip(_COLUMNS, map(list, zip(*table, strict=True)), strict=True))
    return singles(words, "range_") | part.dashed(columns, "answer_") | part.dashed(_for_programs(read))


def _declined(hand: HandStudy, advice: Advice) -> str:
    if hand.lacks_bets_with and hand.inputs.deal.rules.short_deck:
        return TODAY.say("ask_bets_with_short_deck")
    if hand.lacks_bets_with:
        return TODAY.say("ask_huge_bet" if is_unmeasured_wager(vars(hand.inputs.chips)) else "ask_bets_with")
    return "" if advice.choice else TODAY.say("no_size_judged", problem=size_problem(advice))


def _rows(read: Read, hand: HandStudy, advice: Advice) -> dict[int, list[Any]]:
    """By their place in the table."""
    first, is_estimated = advice.sizes[0], advice.betting.is_played_out
    won = first.results.equity if hand.inputs.is_call else first.results.passive_equity
    passive = [
        "",
        "",
        hand.equity,
        won if is_estimated or won != hand.equity else None,
        first.results.ev_passive,
    ]
    actions = {0: Action("fold", 0), 1: Action(first.spot.passive_action, first.results.ev_passive)}
    figures: dict[int, list[Any]] = {0: ["", "", "", "", 0], 1: passive}
    for place, size in read.sizes.items():
        actions[2 + place], figures[2 + place] = size.action, [None] * 5
        if size.is_judged:
            odds, share = size.callers.odds, size.won.equity if is_estimated and size.is_called else None
            figures[2 + place] = [odds.folds, size.folds_needed, odds.equity, share, size.ev]

    # Two sizes may be the same bet, so an action is known by its place.
    ranked = [
        2 + place for place, size in read.sizes.items() if any(size is other for other in advice.ranked)
    ]
    places = [*([0] if hand.inputs.chips.owes else []), 1, *ranked]
    advised = () if hand.lacks_bets_with else advice.advised
    marked = {
        place
        for place, action in zip(places, advice.actions, strict=True)
        if any(action is other for other in advised)
    }
    rows = {}
    for place, action in actions.items():
        name, (*shares, ev) = _WORDING.named(action), figures[place]
        rows[place] = [
            (TODAY.say("advised") if place in marked else "") + name[0].upper() + name[1:],
            *([""] * 5 if hand.lacks_bets_with else [*shares, ev and judged(read, ev)]),
        ]
    return rows


def _for_programs(read: Read) -> Values:
    """The figures that the manual lets a program read, though they stand on the data tab."""
    evs = [size.ev if (size := read.sizes.get(place)) and size.is_judged else None for place in PLACES]
    found: dict[str, Any] = dict.fromkeys(("folds", "equity", "ev", "ev_passive", "ev_worst"))
    if read.advice:
        lead = read.advice.lead
        found["ev_passive"] = judged(read, lead.results.ev_passive)
        if lead.is_judged:
            found |= {"folds": lead.callers.odds.folds, "equity": lead.callers.odds.equity}
            found |= {"ev": judged(read, lead.ev), "ev_worst": judged(read, lead.bet.worst_ev)}
        elif lead.spot.faces_all_in:
            found |= {"folds": 0, "equity": lead.callers.figures.equity, "ev": judged(read, lead.ev)}
    return singles(found, "range_") | {"size_evs": [ev and judged(read, ev) for ev in evs]}
