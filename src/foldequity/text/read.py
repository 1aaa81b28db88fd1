"""A hand and its read, worked out from what a user wrote."""

import re
from collections.abc import Mapping
from math import fsum
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.amounts import exceeds
from foldequity.core.betting import Betting, base_of
from foldequity.core.draws import STREET_OF
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import Cells, faces_all_in, faults_of, word
from foldequity.core.spot import SoundSpot, spot_of
from foldequity.core.stacks import amount, as_spot, behind
from foldequity.equity.cards import Combo, Rules, with_symbols
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Deal, RangeOdds, odds_of
from foldequity.formats import TODAY
from foldequity.pool.going_on import BET, CALLED, RAISED, Did, Said, narrowed, typical_shares
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import is_unmeasured_wager, typical_for
from foldequity.text.given import Given
from foldequity.text.line import Written, on_earlier_street, read_calls, read_line
from foldequity.text.ranges import (
    ANY_FORM,
    EARLIER,
    LINE,
    PREFLOP_FORMS,
    RangeText,
    no_strengths,
    read_deal,
    read_given_range,
    warn_of_absent_callers,
)


class Ranges(NamedTuple):
    deal: Deal
    held: RangeText
    called: RangeText
    line: dict[str, Written]
    weights: Weights  # of the live combos
    calls: Weights
    equities: Mapping[Combo, float]
    odds: RangeOdds
    lacks_bets_with: bool  # villain has a wager, and nothing says with what
    bets_whole_range: bool
    no_figure: str | None  # why typical gives no calls, so that the odds mean nothing


def read_ranges(
    given: Mapping[str, Given],
    rules: Rules,
    warn: Warn,
    chips: Cells,
    table: FoldTable | None,
    *,
    advises_calls: bool = True,
) -> Ranges | None:
    """None without a hero. `chips` are the spot's cells, which may be missing or unsound."""
    if "hero" not in given:
        for key in ("board", "range", "calls", *LINE, "in_position"):
            if key in given:
                raise InputError(f"{given[key].where} needs your hand. Add it, like --hero AhKh.")
        return None
    deal = read_deal(given["hero"], given.get("board", Given("", "")), rules)
    is_call = faces_all_in(as_spot(chips))
    held, called = _read_texts(given, deal, warn, is_call)
    is_typical, line = called.is_typical, read_line(given, rules, warn)

    typed, has_wager = deal.as_typed(held.named), bool(deal.board) and amount(chips, "villain_in") > 0
    said = [_earlier(key, line[key], given, deal, table, warn) for key in EARLIER]
    if "bets_with" in given and not has_wager:
        warn(f"{given['bets_with'].where} counts only after the flop, when villain has a wager.")
    said.append(_bets_with(line["bets_with"], is_typical, chips) if has_wager else None)
    found = narrowed(deal, typed, said)
    weights = deal.live(found.left)
    if not weights:
        raise _nothing_left(given, deal, held, bool(deal.live(typed)))

    shares, no_figure = {}, None
    if is_typical and not is_call:
        folds, lacks = _typical_folds(deal, chips, table)
        shares = typical_shares(deal, len(deal.board), found.left, Did(CALLED, folds))
        no_figure = lacks and f"{called.where} is {quoted(TYPICAL)}. {TODAY.say(f'read_{lacks}')}"
    elif "calls" in given and not is_typical:
        warn_of_absent_callers(deal.live(called.named.weights), typed, given["calls"], warn)
    elif advises_calls and not is_call:
        warn("No calling range was given, so villain calls with the whole range. Add --calls.")
    calls, equities = deal.callers(typed, weights, called.named, shares), deal.equities(list(weights))
    odds = odds_of(equities, weights, calls)
    assert odds, "the range holds a live combo"
    is_whole = said[-1] is not None and not exceeds(
        fsum(deal.live(found.before[-1]).values()), odds.range_combos
    )
    lacks_bets_with = has_wager and said[-1] is None
    return Ranges(
        deal, held, called, line, weights, calls, equities, odds, lacks_bets_with, is_whole, no_figure
    )


def _read_texts(
    given: Mapping[str, Given], deal: Deal, warn: Warn, is_call: bool
) -> tuple[RangeText, RangeText]:
    rules, advice = deal.rules, ANY_FORM if deal.board else PREFLOP_FORMS
    held = read_given_range(given.get("range", Given("random", "range")), rules, warn, advice)
    called = read_given_range(Given("random", "calls"), rules, warn)._replace(text=held.text)
    if "calls" in given:
        called = read_calls(given["calls"], rules, warn, advice)
        if called.is_typical and not deal.board and not is_call:
            raise InputError(f"{called.where} is {quoted(TYPICAL)}. {TODAY.say('read_preflop')}")
        if re.fullmatch(r"[0-9.]+ ?%", share := called.text.strip()):
            warn(
                f"{called.where}: {share} means the best {share} of starting hands, "
                "not how often villain calls."
            )
    for text in (held, called):
        if text.has_strengths and not deal.board:
            raise no_strengths(text, "needs a board. Add one, or name hands like QQ+")
    return held, called


def _earlier(
    key: str, written: Written, given: Mapping[str, Given], deal: Deal, table: FoldTable | None, warn: Warn
) -> Said:
    if written is None:
        return None
    if len(deal.board) <= 3 + EARLIER.index(key):
        warn(f"{given[key].where} does not count until the board has passed that street.")
        return None
    return on_earlier_street(key, written, given[key], table)


def _bets_with(written: Written, calls_are_typical: bool, chips: Cells) -> Said:
    if isinstance(written, str) or (written is None and calls_are_typical):
        if is_unmeasured_wager(chips):
            return None
        return Did(RAISED if amount(chips, "hero_in") > 0 else BET)
    return written


def _nothing_left(given: Mapping[str, Given], deal: Deal, held: RangeText, was_narrowed: bool) -> InputError:
    if was_narrowed:
        where = " and ".join(given[key].where for key in LINE if key in given)
        return InputError(f"{where}: no hand of villain's range gets this far. Add a strength that it has.")
    seen = with_symbols(deal.hero + deal.board)
    cause = (
        f"is left empty by the cards you can see ({seen})"
        if held.named.weights or held.named.shares
        else "holds no hands"
    )
    return InputError(f"{held.where}: {quoted(held.text)} {cause}. Add a hand that villain can hold.")


def sound_spot(chips: Cells) -> SoundSpot | None:
    """Of the chips alone."""
    cells = {"pot": None} | as_spot(chips) | {"equity": 0, "folds": None, "passive_equity": None}
    return None if faults_of(cells)[0] else spot_of(cells)


def _typical_folds(deal: Deal, chips: Cells, table: FoldTable | None) -> tuple[float, str | None]:
    spot = sound_spot({**chips, "game": deal.rules.game, "street": STREET_OF[len(deal.board)]})
    folds, lacks = typical_for(spot, table) if spot else (None, "no_chips")
    return folds or 0, lacks


def betting_of(deal: Deal, chips: Cells) -> Betting:
    """`chips` are sound, and have both stacks as they were given."""
    position = word(chips.get("in_position"))
    is_fitted = deal.board and not deal.rules.short_deck
    return Betting(
        streets=5 - len(deal.board) if deal.board else 3,
        behind=behind(chips),
        owes=exceeds(amount(chips, "villain_in"), amount(chips, "hero_in")),
        in_position=None if position is None else position == "yes",
        base=base_of(deal.strengths[deal.hero]) if is_fitted else None,
    )


def with_range_odds(cells: Cells, odds: RangeOdds) -> dict[str, Any]:
    """Fill in what the ranges give. Anything typed wins."""
    if faces_all_in(as_spot(cells)):  # with the whole range
        return ({} if "outs" in cells else {"equity": odds.passive_equity}) | dict(cells)
    found = {"folds": odds.folds, "passive_equity": odds.passive_equity}
    if "outs" not in cells:
        # With nobody calling, any equity gives the same EV.
        found["equity"] = odds.passive_equity if odds.equity is None else odds.equity
    return found | dict(cells)
