"""The line that the Range tab offers, to keep its hand."""

from collections.abc import Mapping
from typing import Any

from foldequity.core.inputs import CHIPS, SEATED, TYPICAL
from foldequity.core.problems import is_number
from foldequity.core.tiny_bets import is_small
from foldequity.equity.cards import with_symbols
from foldequity.equity.ranges import Shares
from foldequity.equity.sheet_text import plain, tidied
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.hands.hand import KEPT, STAMP
from foldequity.hands.stamp import FIGURES, TRIPS_HIGH, WON, mark, stamped_chips, tail_of
from foldequity.pool.going_on import CALLED
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY
from foldequity.verify.expect.range.kept import in_words, weight_in_words
from foldequity.verify.expect.range.narrowing import SIDES
from foldequity.verify.expect.range.study import Study


def kept_line(study: Study, in_force: Mapping[str, Shares]) -> Values:
    """`in_force` has the shares of each thing that narrows the range."""
    read, expected, words = study.read, Values(), {}
    has_calls = any(is_number(own) and own > 0 for column in read.columns for own in column)
    sides = {
        "lead": (
            read.shares[study.best],
            bool(read.board) and has_calls and not read.is_typical,
            not read.called.quote,
        )
    }
    for own in read.line:
        is_known = not own.verb or (
            read.is_usable and own.verb != CALLED
        )  # or else its last digits may differ
        sides[own.side] = (in_force[own.side], own.by_column and own.narrows, is_known)
    rows = strength_rows(read.cards.rules.game)
    for side, (shares, is_typed, is_known) in sides.items():
        whole, so_far = in_words(shares, rows)
        found: Values = {
            "whole": whole,
            "weight_words": ["", *(weight_in_words(shares.get(row, 0)) for row in rows)],
        }
        found["words"] = so_far if is_typed else [""] * len(so_far)
        expected |= {
            f"strength_{side}_{key}": cells if is_known else [ANY] * len(cells)
            for key, cells in found.items()
        }
        words[side] = so_far[-1] * is_typed
    is_mixed = words["lead"] and read.called.names_hands and read.called.may_lower
    not_text = read.held.matrix_used or read.matrix.matrix_used or read.override_count or read.averages_suits
    can_keep = (
        bool(study.steps) and (read.chips.is_call or study.lead["judged"]) and not (not_text or is_mixed)
    )
    line = (
        _line(study, words)
        if can_keep
        else dict.fromkeys((*KEPT, "game", "typed_calls", "head", "tail", "stamped_chips"), "")
    )
    says = TODAY.say("how_to_keep" if can_keep else "cannot_keep") * bool(study.steps)
    expected |= singles(line, "kept_") | singles(
        {"can_keep": can_keep, "keep_words": says, "own_call": _own_call(study)}, "range_"
    )
    return expected | {"kept_line": [line[name] for name in KEPT]}


def _line(study: Study, words: dict[str, str]) -> dict[str, Any]:
    read, chips, steps, texts = study.read, study.chips, study.steps, study.read.in_use.texts
    rules, calls, lead = read.cards.rules, texts["calls"], study.lead
    line: dict[str, Any] = dict.fromkeys(KEPT, "")
    line |= {
        name: chips[name] or 0
        for name in CHIPS
        if chips[name] is not None or name in ("pot", "villain_in", "hero_in", "rake")
    }
    line |= {
        "hero": with_symbols(tuple(number - 1 for number in read.cards.numbers[:2])).replace(" ", ""),
        "board": with_symbols(read.board),
        "game": rules.game,
        "range": plain(texts["range"]),
        "calls": words["lead"][2:] + (f", {tidied(calls)}" if read.called.names_hands else "")
        if words["lead"]
        else plain(calls)
        if read.called.count
        else "none",
        **{SIDES[own.side]: (_trimmed(own.text) or words[own.side][2:]) * own.narrows for own in read.line},
        **{
            name: "" if (own := read.chips.given[name]) is None else own
            for name in ("villain_stack", *SEATED)
        },
        "rake_on_fold": "no" if str(chips["rake_on_fold"]).lower() == "no" else "yes",
        "equity": lead["equity"] if lead["judged"] and lead["equity"] is not None else study.whole_equity,
    }
    line |= {"typed_calls": line["calls"]} | ({"calls": TYPICAL} if read.is_typical else {})
    if not read.chips.is_call:
        line |= {
            "bet": lead["typed" if is_small(lead["bet_chips"], line["pot"]) else "bet_chips"],
            "folds": lead["folds"],
            "passive_equity": steps["passive_equity"],
        }
    elif line["bet"] == line["villain_in"]:
        line["bet"] = ""
    if read.chips.is_call:
        line["passive_equity"] = _own_call(study)
    head, tail = _head(study, line), tail_of(line, read.table)
    return line | {"head": head, "tail": tail, "stamped_chips": stamped_chips(line), STAMP: f"{head}>{tail}"}


def _own_call(study: Study) -> Any:
    return study.own_passive if is_number(study.own_passive) and not study.read.chips.is_all_in else ""


def _head(study: Study, line: Mapping[str, Any]) -> str:
    is_own = {"passive_equity": study.own_passive is not None}
    worked = [name for name in FIGURES if line[name] != "" and not is_own.get(name)]
    marks = [mark(FIGURES[name], line[name]) for name in worked]
    if study.betting and study.betting.is_estimated:
        winnings = study.lead.bet.winnings if study.lead.bet else study.betting.if_passive(study.stakes)
        won = {"equity": winnings.share(line["equity"]), "passive_equity": study.steps["passive_won"]}
        marks += [mark(WON[name], won[name]) for name in WON if name in worked]
    return "".join(marks) + TRIPS_HIGH * study.read.cards.rules.trips_beat_straight


def _trimmed(text: str) -> str:
    return " ".join(filter(None, text.split(" ")))
