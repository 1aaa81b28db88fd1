"""The core's results for one spot, by the names that the workbook gives them."""

from collections.abc import Mapping
from typing import Any

from foldequity.core.draws import UNSEEN, draw_equity
from foldequity.core.problems import faults_of
from foldequity.core.results import Results, spot_stakes
from foldequity.core.spot import SoundSpot, spot_of
from foldequity.core.tiny_bets import is_tiny
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.text.bets import DATE, TINY, is_date, with_bet_in_chips
from foldequity.verify.compare import in_pot

# The results that show a dash when they have no value. The workbook's equity and passive_equity are inputs.
STEPS = (
    *(name for name in Results.__annotations__ if name not in ("equity", "passive_equity")),
    *("equity_used", "passive_equity_used", "free_card_equity", "net_level_pot", "net_final_pot"),
    *("unseen", "one_card", "draw_equity"),
)


def in_chips(cells: Mapping[str, Any]) -> dict[str, Any]:
    """The cells, with the bet as a sheet reads it."""
    if is_date(cells) or is_tiny(cells):
        return {**cells, "bet": DATE if is_date(cells) else TINY}
    return with_bet_in_chips(cells)


def fault_of(cells: Mapping[str, Any]) -> str | None:
    """The key of the problem that a spot's check shows."""
    unread = {"bet_date": cells["bet"] is DATE, "bet_tiny": cells["bet"] is TINY}
    return TODAY.problems["spot"].first(faults_of(cells)[1] | unread)


def sound_spot(cells: Mapping[str, Any]) -> SoundSpot:
    """The cells as a spot in floats, which are many times as quick as fractions."""
    return spot_of({**cells, "pot": float(cells["pot"])})


def steps_of(spot: SoundSpot, results: Results) -> dict[str, Any]:
    """Each of STEPS."""
    stakes = spot_stakes(spot)
    steps: dict[str, Any] = vars(results) | {
        "equity_used": results.equity,
        "passive_equity_used": results.passive_equity,
        "free_card_equity": results.equity,
        "net_level_pot": stakes.level_pot - stakes.level_rake,
        "net_final_pot": stakes.final_pot - stakes.final_rake,
    }
    if spot.equity is None:
        steps["unseen"] = UNSEEN[spot.game, "flop" if spot.street == "flop" else "turn"]
        one_card = float(draw_equity(int(spot.outs or 0), steps["unseen"]))
        steps |= {"one_card": one_card, "free_card_equity": one_card, "draw_equity": results.equity}
    for name in ("ev", "ev_called", "ev_passive"):
        steps[name] = steps[name] and in_pot(steps[name], results.final_pot)
    return {name: DASH if steps.get(name) is None else steps[name] for name in STEPS}
