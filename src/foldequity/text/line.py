"""What narrows villain's range, from what a user wrote: the earlier streets, and villain's wager now."""

import re
from collections.abc import Mapping

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.amounts import exceeds
from foldequity.core.hand_fields import EARLIER, LINE
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import says_typical, tidied
from foldequity.equity.cards import Rules
from foldequity.equity.notation import Named
from foldequity.equity.ranges import Shares
from foldequity.formats import TODAY
from foldequity.pool.going_on import Said
from foldequity.pool.table import SIZES
from foldequity.text.actions import did_of, lacks_size
from foldequity.text.given import Given
from foldequity.text.ranges import ANY_FORM, RangeText, read_given_range, read_strengths

Written = Shares | str | None  # strengths; or what villain did, or typical

_ACTIONS = "Or say what villain did: checked, called 50% pot, bet 75% pot or raised."


def read_line(given: Mapping[str, Given], rules: Rules, warn: Warn) -> dict[str, Written]:
    """By each of LINE."""
    return {key: _read(key, given[key], rules, warn) if key in given else None for key in LINE}


def _read(key: str, given: Given, rules: Rules, warn: Warn) -> Written:
    text = given.value if isinstance(given.value, str) else ""
    if not (did_of(text) if key in EARLIER else says_typical(text)):
        others = _ACTIONS if key in EARLIER else f"Or write {TYPICAL}."
        return read_strengths(given, rules, warn, "" if rules.short_deck else others)
    _check_game(given, rules)
    if lacks_size(text):
        raise InputError(
            f"{given.where}: {quoted(text)} needs the size. Write it like called 50% pot, or bet 75% pot."
        )
    return tidied(text)


def read_calls(given: Given, rules: Rules, warn: Warn, advice: str = ANY_FORM) -> RangeText:
    """Typical names no hands until the bet is known."""
    if not says_typical(given.value):
        if re.search(rf"\b{TYPICAL}\b", str(given.value), re.IGNORECASE) and not str(given.value).startswith(
            "@"
        ):
            raise InputError(
                f"{given.where} is {quoted(given.value)}. Write {TYPICAL} alone, or leave it out."
            )
        return read_given_range(given, rules, warn, advice)
    _check_game(given, rules)
    return RangeText(TYPICAL, [], Named({}, {}), given.where)


def _check_game(given: Given, rules: Rules) -> None:
    if rules.short_deck:
        raise InputError(
            f"{given.where}: {quoted(given.value)} is measured only for Hold'em. "
            "Write strengths, like top pair+, flush draw:0.5."
        )


def on_earlier_street(written: Written, given: Given) -> Said:
    if not isinstance(written, str):
        return written
    if (did := did_of(written)) and exceeds(did.size or 0.0, float(SIZES[-1])):
        raise InputError(f"{given.where} is {quoted(written)}. {TODAY.say('read_too_large')}")
    return did
