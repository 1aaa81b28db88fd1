"""The core's value for every step of one spot, by the step's name."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from foldequity.api.verdict import notes, verdict
from foldequity.core.draws import UNSEEN, draw_equity
from foldequity.core.problems import STAGES, faults_of, is_number, seated_faults
from foldequity.core.results import Results, best_without_bet, evaluate, spot_stakes
from foldequity.core.spot import spot_of
from foldequity.core.tiny_bets import is_tiny
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.text.bets import DATE, TINY, bet_words, is_date, size_of, with_bet_in_chips
from foldequity.verify.compare import in_pot, slot

PHRASES = ("say_action", "say_to_profit", "say_to_beat", "say_read")
# The steps that show a dash when they have no value. The results equity and passive_equity are not among
# them, because those names are inputs.
STEPS = (
    *(name for name in Results.__annotations__ if name not in ("equity", "passive_equity")),
    *("equity_used", "passive_equity_used", "free_card_equity", "net_level_pot", "net_final_pot"),
    *("passive_action", "bet_kind", "best_without_bet", "tie", "unseen", "one_card", "draw_equity"),
)


def unanswered() -> dict[str, Any]:
    return dict.fromkeys(STEPS, DASH) | dict.fromkeys(PHRASES, "") | {"verdict": TODAY.say("no_verdict")}


def said(steps: Mapping[str, Any], keys: Iterable[str] | None = None, prefix: str = "") -> dict[str, str]:
    """The notes on a spot, or those of `keys`."""
    found = steps.get("noted", {})
    return {key: TODAY.say(prefix + key, **found[key]) for key in keys or found if key in found}


def noted(book: Book, prefix: str, notes: Mapping[str, str]) -> Values:
    """The cell of each note that a tab can show: its words, if it is among `notes`."""
    start = f"{prefix}note_"
    return {
        name: [notes.get(name.removeprefix(start), "")] for name in book.workings if name.startswith(start)
    }


def in_chips(cells: Mapping[str, Any]) -> dict[str, Any]:
    """With the bet as a sheet reads it."""
    if is_date(cells) or is_tiny(cells):
        return {**cells, "bet": DATE if is_date(cells) else TINY}
    return with_bet_in_chips(cells)


def bet_reading(cells: Mapping[str, Any]) -> dict[str, Any]:
    """The steps from a typed bet to chips."""
    words, chips = bet_words(cells["bet"]), with_bet_in_chips(cells)["bet"]
    size, in_chips = size_of(words), chips if is_number(chips) else "?"
    parts: list[Any] = [DASH, -1, 1]
    if words.endswith(("%", "pot")):
        number = "1" if words == "pot" else words[: len(words) - 3 * words.endswith("pot") - ("%" in words)]
        top, slash, bottom = number.partition("/")
        parts = [number, _value_of(top), _value_of(bottom) if slash else 1]
    return dict(zip(("bet_number", "bet_top", "bet_bottom"), parts, strict=True)) | {
        "bet_words": words if cells["bet"] and isinstance(cells["bet"], str) else DASH,
        "bet_size": -1 if size is None else size,
        "bet_is_date": is_date(cells),
        "bet_from_words": "?" if is_number(cells["bet"]) else in_chips,
        "bet_chips": DATE if is_date(cells) else TINY if is_tiny(cells) else in_chips,
    }


def _value_of(digits: str) -> float:
    """-1, unless it is a number under 1000."""
    return float(digits) if re.fullmatch(r"(?=\.?[0-9])[0-9]{0,3}(\.[0-9]{0,20})?", digits) else -1


def checks_of(cells: Mapping[str, Any]) -> dict[str, Any]:
    """`status`, and the number that each stage of the check shows."""
    stage, faults = faults_of(cells)
    problems = TODAY.problems["spot"]
    fault, order = (
        problems.first(faults | {"bet_date": cells["bet"] is DATE, "bet_tiny": cells["bet"] is TINY}),
        list(STAGES),
    )
    reached = order[order.index(stage) :] if stage else []
    numbers = {f"check_{name}": problems.number(fault) if name in reached else 0 for name in order}
    numbers["check_seated"] = problems.number(problems.first(seated_faults(cells)))
    return numbers | {"status": problems.text(fault)}


def steps_of(cells: Mapping[str, Any], *, from_ranges: bool = False, called: bool = True) -> dict[str, Any]:
    """The steps that a sound spot has a value for."""
    spot = spot_of({**cells, "pot": float(cells["pot"])})
    results, stakes = evaluate(spot), spot_stakes(spot)
    phrases = verdict(spot, results, slot, from_ranges=from_ranges, called=called)
    steps = {name: value for name, value in vars(results).items() if value is not None and name in STEPS}
    steps |= dict(zip(PHRASES, phrases, strict=True)) | {
        "verdict": str(phrases),
        "noted": notes(spot, results, slot),
        "equity_used": results.equity,
        "passive_equity_used": results.passive_equity,
        "free_card_equity": results.equity,
        "tie": stakes.tie,
        "net_level_pot": stakes.level_pot - stakes.level_rake,
        "net_final_pot": stakes.final_pot - stakes.final_rake,
        "passive_action": spot.passive_action,
        "bet_kind": 1 + ("bet", "raise", "all_in").index(spot.bet_kind),
        "best_without_bet": best_without_bet(stakes, results.ev_passive),
    }
    if spot.equity is None:
        unseen = UNSEEN[spot.game, "flop" if spot.street == "flop" else "turn"]
        one_card = float(draw_equity(int(spot.outs or 0), unseen))
        steps |= {
            "unseen": unseen,
            "one_card": one_card,
            "free_card_equity": one_card,
            "draw_equity": results.equity,
        }
    if not called:
        steps |= dict.fromkeys(("ev_called", "folds_needed", "folds_needed_vs_passive"), DASH) | {
            "say_to_profit": ""
        }
    for name in ("ev", "ev_called", "ev_passive"):
        if steps.get(name, DASH) != DASH:
            steps[name] = in_pot(steps[name], results.final_pot)
    return steps
