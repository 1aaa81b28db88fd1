"""The line that the Range tab offers, to keep its hand."""

from itertools import takewhile
from typing import Any

from foldequity.core.hand_fields import SEATED
from foldequity.core.inputs import TYPICAL
from foldequity.core.problems import is_number
from foldequity.core.tiny_bets import is_small
from foldequity.equity.cards import with_symbols
from foldequity.equity.ranges import Shares
from foldequity.equity.sheet_text import plain, tidied
from foldequity.equity.strength import DRAWS, strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.hands.figures import worked_in
from foldequity.hands.hand import KEPT, STAMP
from foldequity.hands.stamp import stamp_of
from foldequity.study.results import Advice, HandStudy
from foldequity.verify.expect.range.narrowing import SIDES, larger
from foldequity.verify.expect.range.read import Read


def kept_line(read: Read) -> Values:
    hand, advice, line, says = read.hand, read.advice, dict[str, Any](), ""
    if hand and advice:
        has_column = (
            read.board
            and not read.is_typical
            and any(is_number(cell) and cell > 0 for column in read.columns for cell in column)
        )
        shares = larger(read.called.shares, read.column_shares(read.lead_place))
        strengths = _in_words(shares, read) if has_column else ""
        is_mixed = strengths and read.called.names_hands and read.called.may_lower
        by_cells = (
            read.held.matrix_used or read.matrix.matrix_used or read.override_count or read.averages_suits
        )
        if (hand.inputs.is_call or advice.lead.is_judged) and not (by_cells or is_mixed):
            line = _texts(read, strengths, hand.lacks_bets_with) | _figures(read, hand, advice)
            worked, won = worked_in(hand, [] if read.own_passive is None else ["passive_equity"])
            line[STAMP] = stamp_of(line, worked, won, read.cards.rules, read.table)
        says = TODAY.say("how_to_keep" if line else "cannot_keep")
    return {"kept_line": [line.get(name, "") for name in KEPT], "range_keep_words": [says]}


def _texts(read: Read, strengths: str, lacks_bets_with: bool) -> dict[str, Any]:
    """The line's cards and read. `strengths` are the calls of the yellow columns, in words."""
    typed = read.in_use.texts
    calls = TYPICAL if read.is_typical else plain(typed["calls"]) if read.called.count else "none"
    if strengths:
        calls = f"{strengths}, {tidied(typed['calls'])}" if read.called.names_hands else strengths
    texts = {
        "game": read.cards.rules.game,
        "hero": with_symbols(read.cards.hero_as_typed).replace(" ", ""),
        "board": with_symbols(read.board),
        "range": plain(typed["range"]),
        "calls": calls,
    }
    for side, narrowing in read.line.items():
        if read.counts[side] and narrowing.said is not None and not (side == "bets" and lacks_bets_with):
            said, trimmed = narrowing.said, " ".join(filter(None, narrowing.text.split(" ")))
            texts[SIDES[side]] = (
                _in_words(said, read) if narrowing.by_column and isinstance(said, dict) else trimmed
            )
    return texts


def _figures(read: Read, hand: HandStudy, advice: Advice) -> dict[str, Any]:
    chips, lead = hand.inputs.chips, advice.lead
    line: dict[str, Any] = {
        name: getattr(chips, name)
        for name in ("pot", "villain_in", "hero_in", "rake", "rake_cap", "rake_on_fold")
    }
    line |= {name: read.chips.given[name] for name in ("villain_stack", *SEATED)}
    line |= lead.callers.figures.given()
    if not hand.inputs.is_call:
        wager = read.chips.in_chips(typed := read.bets[read.lead_place])
        line["bet"] = typed if is_small(wager, line["pot"]) else wager
    elif read.chips.spot["bet"] != chips.villain_in:
        line["bet"] = read.chips.spot["bet"]
    if read.own_passive is not None and not read.chips.is_all_in:
        line["passive_equity"] = read.own_passive
    return {name: cell for name, cell in line.items() if cell is not None}


def _in_words(shares: Shares, read: Read) -> str:
    """Shares as range text. A long run of the best hands, all whole, is written with a plus."""
    rows = strength_rows(read.cards.rules.game)
    whole = len(list(takewhile(lambda name: shares.get(name) == 1, rows[: -len(DRAWS)])))
    run, rest = ([f"{rows[whole - 1]}+"], rows[whole:]) if whole >= 5 else ([], rows)
    return ", ".join((*run, *(name + _weight(shares[name]) for name in rest if shares.get(name))))


def _weight(share: float) -> str:
    """A share as a weight in range text, with as few places as it needs: none, one, two or eight."""
    percent = round(100 * share, 8)
    places = next(places for places in (0, 1, 2, 8) if round(percent, places) == percent)
    return f":{percent:.{places}f}%" if share < 1 else ""
