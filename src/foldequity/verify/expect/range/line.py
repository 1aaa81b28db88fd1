"""The line that the Range tab offers, to keep its hand."""

from typing import Any

from foldequity.core.draws import STREETS
from foldequity.core.inputs import CHIPS
from foldequity.core.problems import faces_all_in, is_number
from foldequity.equity.cards import with_symbols
from foldequity.equity.sheet_text import plain, tidied, weights_come_first
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.hands.hand import KEPT, STAMP
from foldequity.hands.stamp import FIGURES, TRIPS_HIGH, mark, tail_of
from foldequity.recipe.settings import singles
from foldequity.verify.expect.range.kept import in_words, weight_in_words
from foldequity.verify.expect.range.study import Study


def kept_line(study: Study) -> Values:
    read, expected, words = study.read, Values(), {}
    is_typed = [
        bool(read.board) and any(is_number(own) and own > 0 for own in read.columns[0]),
        *read.narrows,
    ]
    for side, shares, counts in zip(
        ("call", *STREETS), (read.shares[0], *read.street_shares), is_typed, strict=True
    ):
        whole, so_far = in_words(shares, strength_rows(read.cards.rules.game))
        so_far = [text * (counts and not read.in_use.is_open) for text in so_far]
        reader = read.called if side == "call" else read.matrix
        expected |= {
            f"strength_{side}_whole": reader.if_read(whole),
            f"strength_{side}_weight_words": reader.if_read(["", *map(weight_in_words, shares.values())]),
            f"strength_{side}_words": reader.if_read(so_far),
        }
        words[side] = so_far[-1]
    is_mixed = weights_come_first(read.in_use.texts["calls"]) and words["call"]
    not_text = read.held.matrix_used or read.matrix.matrix_used or read.override_count or read.averages_suits
    can_keep = bool(study.steps) and not (not_text or is_mixed)
    line = _line(study, words) if can_keep else dict.fromkeys(KEPT, "")
    says = TODAY.say("how_to_keep" if can_keep else "cannot_keep") * bool(study.steps)
    expected |= singles(line, "kept_") | singles({"can_keep": can_keep, "keep_words": says}, "range_")
    return expected | {"kept_line": [line[name] for name in KEPT]}


def _line(study: Study, words: dict[str, str]) -> dict[str, Any]:
    read, chips, steps, texts = study.read, study.chips, study.steps, study.read.in_use.texts
    rules, calls = read.cards.rules, texts["calls"]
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
        "calls": (tidied(calls) + words["call"]).removeprefix(", " * (not tidied(calls)))
        if words["call"]
        else plain(calls)
        if read.called.count
        else "none",
        **{f"{street}_calls": texts[f"{street}_calls"] or words[street][2:] for street in STREETS},
        "rake_on_fold": "no" if str(chips["rake_on_fold"]).lower() == "no" else "yes",
        "equity": steps["equity"] if is_number(steps["equity"]) else study.whole_equity,
    }
    if not faces_all_in(chips):
        line |= {name: steps[name] for name in ("folds", "passive_equity")}
    elif line["bet"] == line["villain_in"]:
        line["bet"] = ""
    own = ["passive_equity"] * is_number(read.values["range_typed_passive"][0])
    head = "".join(mark(name, line[name]) for name in FIGURES if line[name] != "" and name not in own)
    return line | {STAMP: f"{head}{TRIPS_HIGH * rules.trips_beat_straight}>{tail_of(line)}"}
