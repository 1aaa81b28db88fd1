"""The notes under the Range tab's verdict."""

from math import fsum
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.draws import STREETS
from foldequity.core.problems import is_number
from foldequity.equity.notation import Weights
from foldequity.equity.strength import made_hands, strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY, slot
from foldequity.verify.expect.range.study import Study
from foldequity.verify.expect.spots import noted, said


class Notes:
    def __init__(self, study: Study, size_problem: str) -> None:
        self.read, self.chips, self.steps, self.sizes = study.read, study.chips, study.steps, study.sizes
        self._study, self._size_problem = study, size_problem

    def expected(self) -> Values:
        read, notes = self.read, dict[str, str]()
        folded = [self._strong_folds(size.calls) for size in self.sizes]
        if self.steps:
            notes = self._on_the_ranges() | ({} if read.chips.is_call else self._on_the_calls(folded))
            notes |= self._on_the_chips()
        found: dict[str, Any] = dict.fromkeys(("notes", "all_notes"), "".join(notes.values()))
        found["strong_folds"] = folded[0] if read.is_usable else ANY
        found |= {f"other{n}_strong_folds": folded[n] if read.is_text_usable else ANY for n in (1, 2)}
        return noted(read.in_use.book, "range_", notes) | singles(found, "range_")

    def _strong_folds(self, calls: Weights) -> float:
        """The combos of an overpair or better that fold, if any weaker one calls."""
        read = self.read
        if not (read.cards.deal and read.board) or read.is_typical:
            return 0.0
        order, strengths = made_hands(read.cards.rules), read.cards.deal.strengths
        strong = {c for c in read.weights if order.index(strengths[c][0]) <= order.index("overpair")}
        weaker_call = any(weight for combo, weight in calls.items() if combo not in strong)
        return fsum(read.weights[combo] - calls[combo] for combo in strong) * weaker_call

    def _on_the_ranges(self) -> dict[str, str]:
        read = self.read
        narrows = [own.narrows for own in read.line[: len(STREETS)]]
        notes = {
            "own_figures_unused": read.in_use.has_own_figures,
            "range_matrix_beside": read.held.matrix_used,
            "overrides": read.override_count,
            "suits_averaged": read.averages_suits,
            "not_narrowed": len(read.board) > 3 and not any(narrows),
            "turn_not_narrowed": len(read.board) > 4 and narrows == [True, False],
        }
        rows = strength_rows(read.cards.rules.game)
        for street, shares in zip(STREETS, read.narrowed.shares, strict=False):
            if shares and not (shares["trips"] and shares["two pair"]):
                notes[f"strong_dropped_{street}"] = any(map(shares.get, rows[rows.index("overpair") :]))
        texts = {"open_hand": read.in_use.summary, "range_text": read.held.note}
        texts["call_text"] = read.called.note * read.typed_calls
        return texts | _those(notes, count=read.override_count)

    def _on_the_calls(self, folded: list[float]) -> dict[str, str]:
        read, called = self.read, self.read.called
        others = [
            column for size, column in zip(self.sizes[1:], read.columns[1:], strict=True) if size["given"]
        ]
        strengths, last = read.cards.deal.strengths if read.cards.deal else {}, called.named.last_entry
        is_absent = any(
            all(last.get(name, 0) < last.get(combo, 1) for name in strengths.get(combo, ()))
            for combo in called.named.weights.keys() & read.cards.equities.keys() - read.as_typed.keys()
        )
        notes = {
            "call_matrix_beside": read.matrix.matrix_used,
            "first_size_only": others
            and (read.matrix.matrix_used or any(map(is_number, read.overrides[1].values()))),
            "same_calls": not read.is_typical
            and any(not read.board or set(column) == {None} for column in others),
            "percent_calls": read.typed_calls and called.lone_percent,
            "absent_callers": read.typed_calls and is_absent,
            "strengths_unused": not read.board and read.typed_calls and read.by_strength,
            "calls_add_up": read.board and read.typed_calls and called.count and any(map(any, read.columns)),
            "strong_hands_fold": folded[0] > 1 / 20,
            "strong_hands_fold_other": folded[0] <= 1 / 20
            and any(size["given"] and own > 1 / 20 for size, own in zip(self.sizes, folded, strict=True)),
        }
        return _those(notes, entry=called.lone_percent, combos=slot(folded[0], None))

    def _on_the_chips(self) -> dict[str, str]:
        chips, rake = self.chips, self.chips["rake"] or 0
        bets = [size["bet_chips"] for size in self.sizes[1:] if size["given"] and size["bet_kind"] < 3]
        least = 2 * (chips["villain_in"] or 0) - (chips["hero_in"] or 0)
        notes = {
            "raked_open" if self.read.in_use.is_open else "raked": rake,
            "short_size": any(exceeds(least, bet) for bet in bets),
        } | self._on_the_sizes()
        shared = [
            "call_for_less",
            *["passive_typed"] * (self.read.values["range_typed_passive"] != [None]),
            "capped",
            "short_raise",
        ]
        return _those(notes, rake=slot(100 * rake, None), problem=self._size_problem) | said(
            self.steps, shared
        )

    def _on_the_sizes(self) -> dict[str, Any]:
        study, read, lead = self._study, self.read, self._study.lead
        is_typical, stack = lead["judged"] and lead["is_typical"], self.chips["villain_stack"]
        is_checked_down = study.betting and study.betting.is_checked_down
        left = stack - lead.stakes.villain_calls if is_typical and stack and lead["bet_kind"] < 3 else None
        return {
            "not_ranked": any(size["is_flattered"] for size in self.sizes),
            "not_judged": lead["judged"] and any(size.typical.lacks for size in self.sizes),
            "no_position": is_checked_down and read.board and not read.cards.rules.short_deck,
            "river_callers": is_typical and len(read.board) == 5 and study.whole_equity > 1 / 2,
            "nearly_all_in": left is not None and 10 * left < lead["final_pot"],
        }


def _those(notes: dict[str, Any], **fields: object) -> dict[str, str]:
    return {key: TODAY.say(key, **fields) for key, applies in notes.items() if applies}
