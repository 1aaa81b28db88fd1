"""One row of the Hands tab, and its workings."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from foldequity.core.choice import Action, choose
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import faces_all_in, is_number, says_typical, word
from foldequity.core.stacks import amount, behind, with_one_stack, within_stack
from foldequity.document.contents import as_text
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.hands.figures import is_withheld
from foldequity.hands.hand import CARDS, COLUMNS, IN_USE, MAY_BE_EMPTY, STAMP, UNKNOWN
from foldequity.hands.stamp import (
    STAMPED,
    WON,
    head_of,
    is_stale,
    shares_won,
    stamped_chips,
    typed_over,
    worked_figures,
)
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import Typical, is_unmeasured_wager
from foldequity.verify.compare import ANY, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.handout import SPARE_ROW, handout_row
from foldequity.verify.expect.spots import STEPS, bet_reading, checks_of, in_chips, said, steps_of
from foldequity.verify.expect.typical import resolved

RESULTS = ("ev", "folds_needed", "folds_needed_vs_passive")

_IF_SOUND = (
    *(
        "head",
        "board_size",
        "by_cards",
        "lacks_bets_with",
        "is_estimated",
        "equity_won",
        "passive_equity_won",
    ),
    *("asked", "action", "with_doubts", "with_remarks", "typed_over", "verdict", "sound_answer"),
)


def name_of(cells: Mapping[str, Any]) -> str:
    """As the Range tab lists it."""
    label, cards = cells.get("label"), [cells.get(name) for name in CARDS]
    if part.is_error(label) or (label in (None, "") and any(map(part.is_error, cards))):
        return "#"
    return as_text(label) or " ".join(" ".join(map(as_text, cards)).split())


@lru_cache(maxsize=512, typed=True)
def row_of(is_shown: bool, table: FoldTable | None, origin: str, *values: Any) -> dict[str, Any]:
    given = {n: None if v == "" and n in MAY_BE_EMPTY else v for n, v in zip(COLUMNS, values, strict=True)}
    one_stack = with_one_stack(given, may_only_call=given["hero"] not in (None, ""))
    reading, cells = bet_reading(one_stack), within_stack(in_chips(one_stack))
    typed = any(given[name] is not None for name in IN_USE)
    has_error = any(part.is_error(given[name]) for name in (*STAMPED, STAMP))
    stale = not has_error and is_stale(given, table)
    checks = checks_of(cells)
    is_sound = checks["status"] == "OK" and not stale and not is_withheld(given)
    used, lookup, typical = resolved(cells, is_sound, table)
    steps = _steps(used, behind(given)) if is_sound else {}
    words: dict[str, Any] = dict.fromkeys(_IF_SOUND, DASH) | {"problem": DASH}
    if steps:
        words |= _later_bets(cells, steps, behind(given))
        words |= _in_words(steps, cells, words)
        words |= _typical_words(typical, origin, words) if typical else {}
        words["with_doubts"] = words["action"] + words.pop("later_words")
        words["with_remarks"] = words["with_doubts"] + words.pop("remarks")
        answer = words["verdict"] = words["with_remarks"] + words.pop("unseen_inputs")
        if not is_shown:
            answer = TODAY.say("hand_hidden_call" if faces_all_in(cells) else "hand_hidden")
        answer = words["sound_answer"] = (
            TODAY.say("hand_ask_bets_with") if words["lacks_bets_with"] else answer
        )
    elif is_withheld(given):
        answer = words["problem"] = TODAY.say("hand_withheld")
    else:
        answer = words["problem"] = TODAY.say("hand_stale") if stale else _problem(checks, given)
    row: dict[str, Any] = checks | reading | lookup | words | {name: steps.get(name, DASH) for name in STEPS}
    stacks = {"behind": behind(given), "spot_stack": cells["villain_stack"]}
    row |= {name: "" if own is None else "?" if part.is_error(own) else own for name, own in stacks.items()}
    row |= {} if typed else dict.fromkeys(stacks, DASH)
    row["bet_used"] = cells["bet"] if is_number(cells["bet"]) else reading["bet_chips"]
    row["stamped_chips"] = ANY if any(map(part.is_error, values)) else stamped_chips(given)
    row |= {} if given[STAMP] and not part.is_error(given[STAMP]) else {"stamped_chips": DASH}
    row |= dict.fromkeys(part.SUMMED_UP, ANY) | {"villain_all_in": faces_all_in(cells)}
    row |= {"typed": typed, "name": name_of(given), "stale": stale, "row_sound": bool(steps)}
    row["answer"] = answer if typed else ""
    for name in RESULTS:
        row[f"row_{name}"] = steps.get(name, DASH)
        row[f"shown_{name}"] = row[f"row_{name}"] if is_shown and typed else ""
    is_marked = is_number(given["guess"]) and bool(steps) and is_shown
    row["shown_guess_off"] = given["guess"] - row["asked"] if is_marked else ""
    return row | (handout_row(given, row, is_shown) if typed else SPARE_ROW)


def _shares(cells: dict[str, Any], stack: Any) -> dict[str, Any]:
    """Those that stand for the row's equities."""
    typed = {} if cells["passive_equity"] is None else {"passive_equity": cells["passive_equity"]}
    is_own_call = typed and faces_all_in(cells) and stack != 0
    return typed | shares_won(cells) | ({"equity": cells["passive_equity"]} if is_own_call else {})


def _steps(cells: dict[str, Any], stack: Any) -> dict[str, Any]:
    won = _shares(cells, stack)
    steps = steps_of({name: cells[name] for name in INPUTS} | won)
    at_showdown = steps_of({name: cells[name] for name in INPUTS}) if "equity" in won else steps
    kept = ("free_card_equity", "unseen", "one_card", "draw_equity")
    return steps | {name: at_showdown[name] for name in kept if name in at_showdown}


def _later_bets(cells: dict[str, Any], steps: dict[str, Any], stack: Any) -> dict[str, Any]:
    won, by_cards = shares_won(cells), "equity" in worked_figures(cells)
    board_size = sum(letter in "CDHS♣♦♥♠" for letter in as_text(cells["board"]).upper())
    is_unsaid = cells["bets_with"] in (None, "") and not says_typical(cells["calls"])
    if is_unmeasured_wager(cells):
        is_unsaid = cells["bets_with"] in (None, "") or says_typical(cells["bets_with"])
    close = []
    if won and "ev" in steps:
        actions = [Action("fold", 0)] * (steps["passive_action"] == "call")
        actions.append(Action(steps["passive_action"], steps["ev_passive"]))
        actions += [Action("raise" if cells["villain_in"] else "bet", steps["ev"])] * (
            not faces_all_in(cells)
        )
        close = choose(actions, steps["pot_now"], steps["tie"], is_estimated=True).close
    checks_first = steps["passive_action"] == "check" and word(cells["in_position"]) != "yes"
    is_checked_down = by_cards and not won and stack != 0 and (board_size < 5 or checks_first)
    words = [TODAY.say("hand_checked_down")] * is_checked_down
    words += (TODAY.say("hand_close", action=own.kind) for own in close)
    return {f"{name}_won": _shares(cells, stack).get(name, DASH) for name in WON} | {
        "is_estimated": bool(won),
        "board_size": 0 if part.is_error(cells["board"]) else board_size,
        "by_cards": by_cards,
        "lacks_bets_with": by_cards and board_size > 0 and amount(cells, "villain_in") > 0 and is_unsaid,
        "later_words": "".join(words),
    }


def _problem(checks: dict[str, Any], given: dict[str, Any]) -> str:
    lacks_equity = checks["check_draw"] == TODAY.problems["spot"].number("no_equity")
    is_waiting = lacks_equity and given["hero"] not in (None, "")
    is_unknown = any(as_text(given[name]).strip(" ") == UNKNOWN for name in ("range", "calls"))
    return (
        TODAY.say("hand_unknown" if is_unknown else "hand_not_worked_out")
        if is_waiting
        else str(checks["status"])
    )


def _in_words(steps: dict[str, Any], cells: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    best, is_call = steps.get("best_action"), faces_all_in(cells)
    action = (
        ("Bet", "Raise", "All in")[steps["bet_kind"] - 1] if best == "bet" else best and best.capitalize()
    )
    remarks = [*said(steps, ("needs_two_cards",), "hand_").values()]
    if "passive_assumed" in steps["noted"]:
        limit = (steps["ev"] + amount(cells, "villain_in") - amount(cells, "hero_in")) / steps[
            "net_level_pot"
        ]
        remarks.append(
            TODAY.say("hand_passive_assumed", action=steps["passive_action"], limit=slot(100 * limit, 0))
        )
    if is_call:
        remarks.append(TODAY.say("hand_call_needs", equity=slot(100 * steps["equity_needed"], 1)))
        remarks += [TODAY.say("hand_really_won", share=slot(100 * steps["equity_used"], 0))] * later[
            "is_estimated"
        ]
    is_stamped = cells[STAMP] not in (None, "") and not part.is_error(cells[STAMP])
    return {
        "typed_over": bool(typed_over(cells)),
        "asked": steps["equity_needed" if is_call else "folds_needed"],
        "action": action or TODAY.say("hand_no_read"),
        "remarks": "".join((*remarks, *said(steps, ("outs_ignored",), "hand_").values())),
        "head": head_of(cells) if is_stamped else "",
        "unseen_inputs": _not_in_sight(cells, later["board_size"] if later["by_cards"] else None),
    }


def _typical_words(typical: Typical, origin: str, words: dict[str, str]) -> dict[str, str]:
    if typical.folds is None:
        return {"action": TODAY.problems["typical"].text(typical.lacks)}
    figure = TODAY.say("hand_typical", origin=origin, folds=slot(100 * typical.folds, 0))
    return {"unseen_inputs": figure + words["unseen_inputs"]}


def _not_in_sight(cells: dict[str, Any], board_size: int | None) -> str:
    """`board_size` is None unless the row's equity is from its cards."""
    is_narrowed = any(as_text(cells[name]) for name in ("flop_calls", "turn_calls"))
    words = TODAY.say("hand_typed_over") * bool(typed_over(cells))
    words += TODAY.say("hand_not_narrowed") * ((board_size or 0) > 3 and not is_narrowed)
    words += TODAY.say("hand_preflop") * (board_size == 0 or word(cells["street"]) == "preflop")
    if cells["passive_equity"] is not None and "passive_equity" not in worked_figures(cells):
        words += TODAY.say("hand_passive", equity=slot(100 * cells["passive_equity"], 0))
    return words + (TODAY.say("hand_rake", rake=slot(100 * cells["rake"], None)) if cells["rake"] else "")
