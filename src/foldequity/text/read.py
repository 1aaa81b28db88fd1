"""A hand and its read, from what a user wrote."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.hand_fields import EARLIER, HAND_FIELDS, LINE
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import Cells, faces_all_in, is_number
from foldequity.core.stacks import as_spot
from foldequity.equity.cards import Rules, with_symbols
from foldequity.equity.ranges import Deal
from foldequity.formats import TODAY
from foldequity.pool.going_on import BET, Did, Said, Unmeasured
from foldequity.pool.table import FoldTable
from foldequity.study.hand import NothingLeft, study
from foldequity.study.inputs import Chips, HandInputs, Size, position_of, raiser_in
from foldequity.study.results import HandStudy
from foldequity.text.given import Given
from foldequity.text.line import Written, on_earlier_street, read_calls, read_line
from foldequity.text.ranges import (
    ANY_FORM,
    PREFLOP_FORMS,
    RangeText,
    no_strengths,
    read_deal,
    read_given_range,
    warn_of_absent_callers,
)

NO_CALLS = "No calling range was given, so villain calls with the whole range. Add --calls."


class WrittenHand(NamedTuple):
    """A hand's study, with its ranges as they were written."""

    held: RangeText
    called: RangeText
    line: dict[str, Written]
    study: HandStudy

    @property
    def inputs(self) -> HandInputs:
        return self.study.inputs

    @property
    def no_figure(self) -> str | None:
        """Why typical gives no calls, if it gives none."""
        lacks = self.study.callers[0].no_figure
        return lacks and f"{self.called.where} is {quoted(TYPICAL)}. {TODAY.say(f'read_{lacks}')}"


def read_hand(
    given: Mapping[str, Given],
    rules: Rules,
    warn: Warn,
    chips: Cells,
    table: FoldTable | None,
    *,
    advises_calls: bool = True,
) -> WrittenHand | None:
    """The hand among what is `given`, studied; None without a hero. `chips` may be missing or unsound."""
    if "hero" not in given:
        for key in (key for key in HAND_FIELDS if key in given and key != "hero_stack"):
            raise InputError(
                f"{given[key].where} needs your hand. Add it, like --hero AhKh. "
                "For Bluffs, give --hero-range."
            )
        return None
    deal = read_deal(given["hero"], given.get("board", Given("", "")), rules)
    held, called, line, inputs = read_inputs(given, deal, warn, chips, table)
    with explained(given, deal, held):
        found = study(inputs)
    if "calls" in given:
        warn_of_absent_callers(deal.live(called.named.weights), found.as_typed, given["calls"], warn)
    elif advises_calls and not inputs.is_call:
        warn(NO_CALLS)
    return WrittenHand(held, called, line, found)


def read_inputs(
    given: Mapping[str, Given], deal: Deal, warn: Warn, chips: Cells, table: FoldTable | None
) -> tuple[RangeText, RangeText, dict[str, Written], HandInputs]:
    """Villain's range, calls and line as they were written, and the inputs that they come to."""
    is_call, rules = faces_all_in(as_spot(chips)), deal.rules
    held, called = _read_texts(given, deal, warn, is_call)
    line = read_line(given, rules, warn)
    flop, turn = (_earlier(key, line[key], given, deal, warn) for key in EARLIER)
    inputs = HandInputs(
        deal=deal,
        held=held.named,
        calls=None if called.is_typical else called.named,
        flop=flop,
        turn=turn,
        bets_with=Did(BET) if isinstance(bets_with := line["bets_with"], str) else bets_with,
        in_position=position_of(chips),
        raiser=raiser_in(chips),
        chips=Chips.of(chips),
        sizes=(Size(bet=chips["bet"] if is_number(chips.get("bet")) else None),),
        table=table,
    )
    if "bets_with" in given and not inputs.has_wager:
        warn(f"{given['bets_with'].where} counts only after the flop, when villain has a wager.")
    return held, called, line, inputs


@contextmanager
def explained(given: Mapping[str, Given], deal: Deal, held: RangeText) -> Iterator[None]:
    """Turns what stops a study into a message that names the setting."""
    try:
        yield
    except NothingLeft as empty:
        raise _nothing_left(given, deal, held, empty.was_narrowed) from None
    except Unmeasured as bet:
        cell = given.get(LINE[bet.place]) or given["calls"]
        raise InputError(f"{cell.where} is {quoted(cell.value)}. {TODAY.say(f'read_{bet.lacks}')}") from None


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


def _earlier(key: str, written: Written, given: Mapping[str, Given], deal: Deal, warn: Warn) -> Said:
    if written is None:
        return None
    if len(deal.board) <= 3 + EARLIER.index(key):
        warn(f"{given[key].where} does not count until the board has passed that street.")
        return None
    return on_earlier_street(written, given[key])


def _nothing_left(given: Mapping[str, Given], deal: Deal, held: RangeText, was_narrowed: bool) -> InputError:
    if was_narrowed:
        where = " and ".join(given[key].where for key in LINE if key in given)
        return InputError(f"{where}: no hand of villain's range gets this far. Add a strength that it has.")
    seen = with_symbols(tuple(dict.fromkeys(deal.hero + deal.board)))
    cause = (
        f"is left empty by the cards you can see ({seen})"
        if held.named.weights or held.named.shares
        else "holds no hands"
    )
    return InputError(f"{held.where}: {quoted(held.text)} {cause}. Add a hand that villain can hold.")
