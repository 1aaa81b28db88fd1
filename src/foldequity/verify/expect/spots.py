"""The core's value for every step of one spot, by the step's name."""

from collections.abc import Mapping
from typing import Any

from foldequity.core.draws import UNSEEN, draw_equity
from foldequity.core.problems import PROBLEM_NUMBERS, PROBLEMS, first_fault
from foldequity.core.results import best_without_bet, evaluate, spot_stakes
from foldequity.core.spot import spot_of
from foldequity.core.verdict import passive_action, verdict
from foldequity.document.theme import DASH
from foldequity.tabs.messages import NO_VERDICT
from foldequity.verify.compare import in_pot, slot

PHRASES = ("say_action", "say_to_profit", "say_to_beat", "say_read")

# The last problem that each check looks for.
_STAGE_ENDS = {
    "check_amounts": "rake_on_fold",
    "check_chips": "villain_all_in",
    "check_shares": "no_equity",
    "check_draw": "too_many_outs",
}
UNANSWERED: dict[str, Any] = dict.fromkeys(PHRASES, "") | {"verdict": NO_VERDICT}


def checks_of(cells: Mapping[str, Any]) -> dict[str, Any]:
    """`status`, and the number that each check shows."""
    fault = first_fault(cells)
    number = PROBLEM_NUMBERS[fault] if fault else 0
    stages = {stage: number if number >= PROBLEM_NUMBERS[last] else 0 for stage, last in _STAGE_ENDS.items()}
    return stages | {"status": PROBLEMS[fault].text if fault else "OK"}


def steps_of(cells: Mapping[str, Any], *, from_ranges: bool = False, called: bool = True) -> dict[str, Any]:
    """The steps that a sound spot has a value for."""
    spot = spot_of({**cells, "pot": float(cells["pot"])})
    results, stakes = evaluate(spot), spot_stakes(spot)
    phrases = verdict(spot, results, slot, from_ranges=from_ranges, called=called)
    steps = {name: value for name, value in vars(results).items() if value is not None}
    steps |= dict(zip(PHRASES, phrases, strict=True)) | {
        "verdict": str(phrases),
        "equity_used": results.equity,
        "passive_equity_used": results.passive_equity,
        "free_card_equity": results.equity,
        "net_level_pot": stakes.level_pot - stakes.level_rake,
        "net_final_pot": stakes.final_pot - stakes.final_rake,
        "passive_action": passive_action(spot),
        "best_without_bet": best_without_bet(stakes, results.ev_passive),
    }
    if spot.equity is None:
        unseen = UNSEEN[spot.game, str(spot.street)]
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
