"""One row of the Hands tab."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from foldequity.api.verdict import notes, origin_for
from foldequity.core.choice import Action, bet_action, choose, differs, must_keep, passive_action
from foldequity.core.hand_fields import CARDS, EARLIER
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import faces_all_in, is_number, says_typical, word
from foldequity.core.results import evaluate, spot_stakes
from foldequity.core.stacks import amount, behind, with_one_stack, within_stack
from foldequity.document.contents import as_text
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.hands.figures import is_withheld
from foldequity.hands.hand import COLUMNS, IN_USE, MAY_BE_EMPTY, STAMP, UNKNOWN
from foldequity.hands.stamp import STAMPED, is_stale, shares_won, typed_over, worked_figures
from foldequity.pool.going_on import BET, Did, Said
from foldequity.pool.table import FoldTable
from foldequity.study.inputs import wager_said
from foldequity.verify.compare import slot
from foldequity.verify.expect import part
from foldequity.verify.expect.handout import HANDOUT, handout_row
from foldequity.verify.expect.spots import fault_of, in_chips, sound_spot, steps_of
from foldequity.verify.expect.typical import resolved

RESULTS = ("ev", "folds_needed", "folds_needed_vs_passive")


class Row(NamedTuple):
    is_used: bool
    shown: dict[str, Any]  # on Hands: each of RESULTS, guess_off and status
    handout: dict[str, Any]


def name_of(cells: Mapping[str, Any]) -> str:
    """A hand's name, as the Range tab lists it."""
    label, cards = cells.get("label"), [cells.get(name) for name in CARDS]
    if part.is_error(label) or (label in (None, "") and any(map(part.is_error, cards))):
        return "#"
    return as_text(label) or " ".join(" ".join(map(as_text, cards)).split())


@lru_cache(maxsize=512, typed=True)
def row_of(is_shown: bool, table: FoldTable | None, origin: str, *values: Any) -> Row:
    """What a row with these cells shows. `origin` says where the `table`'s folds are from."""
    given = {n: None if v == "" and n in MAY_BE_EMPTY else v for n, v in zip(COLUMNS, values, strict=True)}
    shown: dict[str, Any] = dict.fromkeys((*RESULTS, "guess_off", "status"), "")
    if all(given[name] is None for name in IN_USE):
        return Row(False, shown, dict.fromkeys(HANDOUT, ""))
    chips = in_chips(with_one_stack(given, may_only_call=given["hero"] not in (None, "")))
    cells, folds = within_stack(chips), given["folds"]
    shown |= dict.fromkeys(RESULTS, DASH if is_shown else "") | {"status": _problem(given, cells, table)}
    if not shown["status"]:
        hand = _Hand(cells, behind(given), table)
        shown["status"], folds = hand.status(is_shown, origin), hand.cells["folds"]
        if is_shown:
            steps = steps_of(hand.spot, hand.results)
            asked = steps["equity_needed" if hand.spot.faces_all_in else "folds_needed"]
            shown |= {name: steps[name] for name in RESULTS}
            shown["guess_off"] = given["guess"] - asked if is_number(given["guess"]) else ""
    used = {"bet": chips["bet"], "wager": cells["bet"], "is_call": faces_all_in(cells), "folds": folds}
    return Row(True, shown, handout_row(given, used | shown, is_shown))


def _problem(given: dict[str, Any], cells: dict[str, Any], table: FoldTable | None) -> str:
    if is_withheld(given):
        return TODAY.say("hand_withheld")
    if not any(part.is_error(given[name]) for name in (*STAMPED, STAMP)) and is_stale(given, table):
        return TODAY.say("hand_stale")
    fault = fault_of(cells)
    if fault == "no_equity" and given["hero"] not in (None, ""):
        is_unknown = any(as_text(given[name]).strip(" ") == UNKNOWN for name in ("range", "calls"))
        return TODAY.say("hand_unknown" if is_unknown else "hand_not_worked_out")
    return TODAY.problems["spot"].text(fault) if fault else ""


class _Hand:
    """A sound row, with the shares in its stamp in place of its equities. `stack` is the smaller one."""

    def __init__(self, cells: dict[str, Any], stack: Any, table: FoldTable | None) -> None:
        self.cells, self._typical = resolved(cells, table)
        self._stack, self._won, self._table = stack, shares_won(cells), table
        shares = dict(self._won)
        if cells["passive_equity"] is not None and faces_all_in(cells) and stack != 0:
            shares["equity"] = cells["passive_equity"]
        self.spot = sound_spot({name: self.cells[name] for name in INPUTS} | shares)
        self.results = evaluate(self.spot)
        self._board_size = None  # unless the equity is from the cards
        if "equity" in worked_figures(cells):
            self._board_size = sum(letter in "CDHS♣♦♥♠" for letter in as_text(cells["board"]).upper())

    def status(self, is_shown: bool, origin: str) -> str:
        if self._lacks_bets_with:
            return TODAY.say("hand_ask_bets_with")
        if not is_shown:
            return TODAY.say("hand_hidden_call" if self.spot.faces_all_in else "hand_hidden")
        action = self._against_a_jam or "".join((self._action, *self._doubts()))
        return "".join((action, *self._remarks(), *self._not_in_sight(origin)))

    @property
    def _lacks_bets_with(self) -> bool:
        text = self.cells["bets_with"]
        typed: Said = Did(BET) if says_typical(text) else None if text in (None, "") else {}
        has_wager = bool(self._board_size) and amount(self.cells, "villain_in") > 0
        return has_wager and wager_said(typed, says_typical(self.cells["calls"]), self.cells) is None

    @property
    def _action(self) -> str:
        best = self.results.best_action
        if self._typical and self._typical.folds is None:
            return TODAY.problems["typical"].text(self._typical.lacks)
        if not best:
            return TODAY.say("hand_no_read")
        return (self.spot.bet_kind if best == "bet" else best).replace("_", " ").capitalize()

    @property
    def _is_checked_down(self) -> bool:
        checks_first = self.spot.passive_action == "check" and word(self.cells["in_position"]) != "yes"
        can_go_on = self._board_size is not None and (self._board_size < 5 or checks_first)
        return can_go_on and not self._won and self._stack != 0

    @property
    def _against_a_jam(self) -> str:
        spot, ev, stakes = self.spot, self.results.ev, spot_stakes(self.spot)
        is_jam = spot.bet_kind == "all_in" and not spot.faces_all_in
        if ev is None or not (
            is_jam and self._is_checked_down and "passive_equity" in worked_figures(self.cells)
        ):
            return ""
        if (share := must_keep(stakes, self.results.passive_equity, ev)) is None:
            return ""
        key = "hand_jam_makes" if ev > stakes.tie else "hand_jam_loses"
        return TODAY.say(
            key, ev=slot(abs(float(ev)), 2), passive=spot.passive_action, share=slot(100 * share, 0)
        )

    def _doubts(self) -> Iterator[str]:
        spot, results = self.spot, self.results
        if self._is_checked_down and (results.best_action, spot.bet_kind) != ("bet", "all_in"):
            yield TODAY.say("hand_checked_down")
        if self._won and results.ev is not None:
            actions = [Action("fold", 0)] if spot.passive_action == "call" else []
            actions.append(passive_action(spot, results, is_river=self._board_size == 5))
            if not spot.faces_all_in:
                actions.append(bet_action(spot, results)._replace(kind="raise" if spot.villain_in else "bet"))
            for action in choose(actions, spot_stakes(spot), is_estimated=True).close:
                yield TODAY.say("hand_close", action=action.kind)

    def _remarks(self) -> Iterator[str]:
        spot, results, stakes = self.spot, self.results, spot_stakes(self.spot)
        noted = notes(spot, results, slot)
        if "needs_two_cards" in noted:
            yield TODAY.say("hand_needs_two_cards", **noted["needs_two_cards"])
        if "passive_assumed" in noted:
            limit = ((results.ev or 0) + stakes.to_call) / (stakes.level_pot - stakes.level_rake)
            yield TODAY.say("hand_passive_assumed", action=spot.passive_action, limit=slot(100 * limit, 0))
        if spot.faces_all_in:
            yield TODAY.say("hand_call_needs", equity=slot(100 * (results.equity_needed or 0), 1))
        if spot.faces_all_in and self._won and differs(results.equity, amount(self.cells, "equity")):
            yield TODAY.say("hand_really_won", share=slot(100 * results.equity, 0))
        if "outs_ignored" in noted:
            yield TODAY.say("hand_outs_ignored", **noted["outs_ignored"])

    def _not_in_sight(self, origin: str) -> Iterator[str]:
        """What the action rests on, in columns that are off the screen."""
        cells = self.cells
        if self._typical and self._typical.folds is not None:
            origin = origin_for(cells["game"], self._table, origin)
            yield TODAY.say("hand_typical", origin=origin, folds=slot(100 * self._typical.folds, 0))
        if typed_over(cells | ({"folds": None} if self._typical else {})):
            yield TODAY.say("hand_typed_over")
        if (self._board_size or 0) > 3 and not (
            any(as_text(cells[name]) for name in EARLIER) or says_typical(cells["calls"])
        ):
            yield TODAY.say("hand_not_narrowed")
        if self._board_size == 0 or word(cells["street"]) == "preflop":
            yield TODAY.say("hand_preflop")
        if cells["passive_equity"] is not None and "passive_equity" not in worked_figures(cells):
            yield TODAY.say("hand_passive", equity=slot(100 * cells["passive_equity"], 0))
        if cells["rake"]:
            yield TODAY.say("hand_rake", rake=slot(100 * cells["rake"], None))
