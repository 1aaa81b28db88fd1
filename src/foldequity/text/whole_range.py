"""A spot for hero's whole range, from what a user wrote."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import faces_all_in, is_number
from foldequity.core.stacks import as_spot
from foldequity.equity.cards import Rules, with_symbols
from foldequity.formats import TODAY
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import is_unmeasured_wager
from foldequity.study.bluffs import Bluffs, in_order
from foldequity.study.hand import NothingLeft
from foldequity.study.whole_range import DealtRange, NoFigure, deal_range
from foldequity.text.given import Given
from foldequity.text.line import Written
from foldequity.text.ranges import RangeText, read_board_alone, read_given_range
from foldequity.text.read import NO_CALLS, explained, read_inputs
from foldequity.text.spots import check_spot, read_seated, read_sound_cells


class WrittenRange(NamedTuple):
    """A dealt range, with its settings as they were written."""

    heroes: RangeText
    held: RangeText
    called: RangeText
    line: dict[str, Written]
    chips: dict[str, Any]
    dealt: DealtRange


def read_whole_range(
    given: Mapping[str, Given], rules: Rules, warn: Warn, table: FoldTable | None, place: str
) -> WrittenRange:
    """`place` starts the name of a setting that is missing: "--" for a flag."""
    if "hero_range" in given:
        heroes = read_given_range(given["hero_range"], rules, warn)
    for key, example in (
        ("hero_range", '"BTN open"'),
        ("board", "Kh9s4h"),
        ("pot", "5.5"),
        ("bet", '"75% pot"'),
    ):
        if key not in given:
            name = f"--{key.replace('_', '-')}" if place == "--" else place + key
            preflop = " Before the flop, use the Shove tab, or foldequity shove." if key == "board" else ""
            raise InputError(f"{name} is missing. Give it, such as {example}.{preflop}")
    deal = read_board_alone(given["board"], rules)
    chips = (seated := read_seated(given)) | read_sound_cells(given, seated)
    check_spot(as_spot(chips) | {"equity": 0}, given, warn)
    if faces_all_in(as_spot(chips)):
        raise InputError(
            f"{given['bet'].where}: one of you is all in, so no bluff can get a fold. Give deeper stacks."
        )
    floats = {
        name: float(cell) if is_number(cell) else cell for name, cell in chips.items()
    }  # which are quicker
    held, called, line, inputs = read_inputs(given, deal, warn, floats, table)
    if not (weights := deal.live(deal.as_typed(heroes.named))):
        raise InputError(
            f"{heroes.where}: {quoted(heroes.text)} holds no hand on {with_symbols(deal.board)}. "
            "Add one that you can have."
        )
    with explained(given, deal, held):
        dealt = in_order(deal_range(inputs, weights))
    if not dealt.rows:
        raise InputError(
            f"{held.where}: every hand of yours blocks all of {quoted(held.text)}. "
            "Add a hand that villain can hold."
        )
    if "calls" not in given:
        warn(NO_CALLS)
    return WrittenRange(heroes, held, called, line, chips, dealt)


def bluffs_of(written: WrittenRange, given: Mapping[str, Given]) -> Bluffs:
    """With the chips and the read that were written. It refuses a spot that gets no verdict."""
    hand = written.dealt.hand
    if hand.has_wager and hand.line[-1] is None:
        has_typical = not hand.deal.rules.short_deck and not is_unmeasured_wager(vars(hand.chips))
        raise InputError(TODAY.say("command_ask_bets_with", typical=", or typical" if has_typical else ""))
    with explained(given, hand.deal, written.held):
        try:
            bluffs = Bluffs(written.dealt.studies(hand))
        except NoFigure as lacks:
            raise InputError(
                f"{written.called.where} is {quoted(TYPICAL)}. {TODAY.say(f'read_{lacks}')}"
            ) from None
        if not bluffs.rows:
            raise NothingLeft(was_narrowed=True)
    return bluffs
