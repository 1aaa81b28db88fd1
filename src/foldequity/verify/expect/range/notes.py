"""The notes under the Range tab's verdict."""

from dataclasses import dataclass
from math import fsum
from typing import Any

from foldequity.api.verdict import is_tiny
from foldequity.core.amounts import exceeds
from foldequity.core.problems import is_number
from foldequity.equity.notation import Weights
from foldequity.equity.strength import made_hands
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY, slot
from foldequity.verify.expect.range.read import STREETS, Read
from foldequity.verify.expect.spots import noted, said


@dataclass(frozen=True)
class Notes:
    read: Read
    chips: dict[str, Any]
    steps: dict[str, Any]  # of the first size; empty with no answer
    sizes: list[dict[str, Any]]
    can_fold: bool

    def expected(self) -> Values:
        read, notes = self.read, dict[str, str]()
        folded = list(map(self._strong_folds, read.calls))
        if self.steps:
            notes = self._on_the_ranges() | (self._on_the_calls(folded) if self.can_fold else {})
            notes |= self._on_the_chips()
        found: dict[str, Any] = dict.fromkeys(("notes", "all_notes"), "".join(notes.values()))
        found["strong_folds"] = folded[0] if read.is_usable else ANY
        found |= {f"other{n}_strong_folds": folded[n] if read.is_text_usable else ANY for n in (1, 2)}
        return noted(read.in_use.book, "range_", notes) | singles(found, "range_")

    def _strong_folds(self, calls: Weights) -> float:
        """The combos of an overpair or better that fold, if any weaker one calls."""
        read = self.read
        if not (read.cards.deal and read.board):
            return 0.0
        order, strengths = made_hands(read.cards.rules), read.cards.deal.strengths
        strong = {c for c in read.weights if order.index(strengths[c][0]) <= order.index("overpair")}
        weaker_call = any(weight for combo, weight in calls.items() if combo not in strong)
        return fsum(read.weights[combo] - calls[combo] for combo in strong) * weaker_call

    def _on_the_ranges(self) -> dict[str, str]:
        read = self.read
        notes = {
            "own_figures_unused": read.in_use.has_own_figures,
            "range_matrix_beside": read.held.matrix_used,
            "overrides": read.override_count,
            "suits_averaged": read.averages_suits,
            "not_narrowed": len(read.board) > 3 and not any(read.narrows),
            "turn_not_narrowed": len(read.board) > 4 and read.narrows == [True, False],
        }
        for street, narrows, shares in zip(STREETS, read.narrows, read.street_shares, strict=True):
            weaker = list(shares)[list(shares).index("overpair") :]
            is_dropped = not (shares["trips"] and shares["two pair"])
            notes[f"strong_dropped_{street}"] = narrows and is_dropped and any(map(shares.get, weaker))
        texts = {"open_hand": read.in_use.summary, "range_text": read.held.note}
        texts["call_text"] = read.called.note * read.typed_calls
        return texts | _those(notes, count=read.override_count)

    def _on_the_calls(self, folded: list[float]) -> dict[str, str]:
        read, called = self.read, self.read.called
        others = [
            column for size, column in zip(self.sizes[1:], read.columns[1:], strict=True) if size["given"]
        ]
        is_absent = any(c in read.cards.equities and c not in read.as_typed for c in called.named.weights)
        notes = {
            "call_matrix_beside": read.matrix.matrix_used,
            "first_size_only": others
            and (read.matrix.matrix_used or any(map(is_number, read.overrides[1].values()))),
            "same_calls": any(not read.board or set(column) == {None} for column in others),
            "percent_calls": read.typed_calls and called.lone_percent,
            "absent_callers": read.typed_calls and is_absent,
            "strengths_unused": not read.board and read.typed_calls and read.by_strength,
            "calls_add_up": read.board and read.typed_calls and called.count and any(read.columns[0]),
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
            "tiny_size": any(is_tiny(bet, chips["pot"]) for bet in bets),
            "short_size": any(exceeds(least, bet) for bet in bets),
        }
        shared = [
            "call_for_less",
            *["passive_typed"] * (self.read.values["range_typed_passive"] != [None]),
            "capped",
            "short_raise",
            "tiny_bet",
        ]
        return _those(notes, rake=slot(100 * rake, None)) | said(self.steps, shared)


def _those(notes: dict[str, Any], **fields: object) -> dict[str, str]:
    return {key: TODAY.say(key, **fields) for key, applies in notes.items() if applies}
