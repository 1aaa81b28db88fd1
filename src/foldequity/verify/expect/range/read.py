"""The Range tab's cells as a hand to study, and what is wrong with them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.inputs import MAX_AMOUNT, OTHER_SIZES
from foldequity.core.problems import is_number, says_typical, within
from foldequity.core.stacks import amount
from foldequity.equity.cards import Combo, all_combos
from foldequity.equity.ranges import Deal, Shares
from foldequity.formats import OK, TODAY
from foldequity.pool.going_on import Did, Unmeasured
from foldequity.pool.table import FoldTable
from foldequity.study.hand import NothingLeft, study
from foldequity.study.inputs import Chips, HandInputs, OwnFigures, Size, position_of, raiser_in, wager_said
from foldequity.study.results import HandStudy, Priced
from foldequity.verify.expect import part
from foldequity.verify.expect.range.cards import Cards
from foldequity.verify.expect.range.chips import TypedChips
from foldequity.verify.expect.range.edges import OVERRIDES, WEIGHTS
from foldequity.verify.expect.range.kept import InUse
from foldequity.verify.expect.range.narrowing import SIDES, Narrowing, larger, shares_in
from foldequity.verify.expect.text import Side

PLACES = range(1 + OTHER_SIZES)  # of the sizes on the tab


class Read:
    """All that the tab's cells say.

    `hand` is the study, once the cards and ranges allow one. It has advice if the `status` is OK.
    """

    def __init__(self, in_use: InUse, cards: Cards, table: FoldTable | None) -> None:
        values, rules = in_use.values, cards.rules
        self.values, self.cards, self.in_use, self.table = values, cards, in_use, table
        self.chips = TypedChips(values, in_use.is_open, in_use.tried_is_first)
        self.board = cards.deal.board if cards.deal else ()
        [self.own_passive] = values["range_typed_passive"]
        self.is_typical = says_typical(values["call_text"][0])
        self.held = Side(values["range_text"][0], values["range_weights"], rules, whole_hands=False)
        self.called = Side("" if self.is_typical else values["call_text"][0], (), rules, whole_hands=False)
        self.matrix = Side(None, values["call_weights"], rules, whole_hands=False)
        self._has_other_bets = _is_typed(values["other_bets"])
        # The call matrix sets the text and the strengths aside, but only for the first size.
        self.calls_unused = self.matrix.matrix_used and not self._has_other_bets
        self.typed_calls = not self.calls_unused and not self.is_typical
        self.range_overrides, self.call_overrides = (
            {} if in_use.is_open else _by_combo(values[name], cards) for name in OVERRIDES
        )
        self.override_count = sum(
            within(weight, 0, float("inf")) and combo in cards.equities
            for combo, weight in (*self.range_overrides.items(), *self.call_overrides.items())
        )
        self.columns = [
            values["strength_calls"],
            *(values["other_calls"][place::OTHER_SIZES] for place in range(OTHER_SIZES)),
        ]
        self.line = {
            side: Narrowing(side, in_use.texts[column], values[column], rules)
            for side, column in SIDES.items()
        }
        has_wager = bool(self.board) and amount(self.chips.given, "villain_in") > 0
        self.counts = {"flop": len(self.board) > 3, "turn": len(self.board) > 4, "bets": has_wager}
        # By their place on the tab: the sizes to weigh, as typed.
        bets = enumerate((self.chips.given["bet"], *values["other_bets"]))
        can_bet = self.chips.is_sound and not self.chips.is_call
        self.bets = {place: bet for place, bet in bets if can_bet and bet is not None}

        self.hand: HandStudy | None = None
        faults = in_use.faults | cards.faults | self._faults_of_the_read()
        later = self._faults_of_the_bets()
        if cards.deal and not any(faults.values()):
            faults |= self._study(cards.deal, are_sound=self.chips.is_sound and not any(later.values()))
        self.status = self.chips.problem or self._in_words(faults | later)
        self.advice = self.hand.advice if self.hand and self.status == OK else None
        self.sizes: dict[int, Priced] = dict(
            zip(self.bets, self.advice.sizes if self.advice else (), strict=False)
        )

    def column_shares(self, place: int) -> Shares:
        """Of the size in this place. An empty column follows the first."""
        column = self.columns[place] if _is_typed(self.columns[place]) else self.columns[0]
        return {} if self.is_typical else shares_in(column, self.cards.rules)

    @property
    def by_strength(self) -> bool:
        """Whether anything calls the first size for its strength."""
        return any(share > 0 for share in larger(self.called.shares, self.column_shares(0)).values())

    @property
    def averages_suits(self) -> bool:
        by_suit = self.held.by_combo or (self.typed_calls and self.called.by_combo) or self.override_count
        return bool(by_suit) and not self.board and not self.cards.is_built

    @property
    def lead_place(self) -> int:
        """The place of the best size."""
        return list(self.sizes)[self.advice.best] if self.advice and self.sizes else 0

    def _faults_of_the_read(self) -> dict[str, Any]:
        values, (first, *others) = self.values, map(part.any_bad_share, self.columns)
        faults: dict[str, Any] = {name: part.any_bad_share(values[name]) for name in WEIGHTS}
        faults["overrides"] = any(part.any_bad_share(values[name]) for name in OVERRIDES)
        faults["strength_calls"] = not self.is_typical and ((first and not self.calls_unused) or any(others))
        faults |= self.held.faults("range") | ({} if self.calls_unused else self.called.faults("call"))
        line = {side: narrowing for side, narrowing in self.line.items() if self.counts[side]}
        faults |= {
            key: True for narrowing in line.values() for key, fault in narrowing.faults.items() if fault
        }
        said = {side: narrowing.said for side, narrowing in line.items()}
        said["bets"] = wager_said(said.get("bets"), False, self.chips.given)
        is_measured = self.is_typical or any(isinstance(what, Did) for what in said.values())
        return faults | {"only_holdem": is_measured and self.cards.rules.short_deck}

    def _faults_of_the_bets(self) -> dict[str, Any]:
        chips, wagers = self.chips, map(self.chips.in_chips, self.bets.values())
        return {
            "passive_equity": part.any_bad_share([self.own_passive]),
            "first_size": chips.is_call and not chips.is_all_in and self._has_other_bets,
            "other_bets": not all(
                is_number(wager) and exceeds(wager, amount(chips.given, "villain_in")) and wager <= MAX_AMOUNT
                for wager in wagers
            ),
        }

    def _study(self, deal: Deal, are_sound: bool) -> dict[str, Any]:
        """Sets `hand`, or returns why there is none."""
        held, can_fold = self.held, not self.chips.is_call
        by_strength_alone = self.typed_calls and self.by_strength and not self.called.count
        before_the_flop = {
            "strengths_preflop": held.has_strengths or (self.typed_calls and self.called.has_strengths),
            "calls_preflop": by_strength_alone and can_fold,
            "typical_preflop": self.is_typical and not self.calls_unused and can_fold,
        }
        if not self.board and any(before_the_flop.values()):
            return before_the_flop
        try:
            self.hand = study(self._inputs(deal, are_sound), self.cards.equities)
        except Unmeasured:
            return {"action_figure": True}
        except NothingLeft as nothing:
            has_hands = any((*held.hand_weights, held.shares, held.by_combo, *self.range_overrides.values()))
            return {"no_range": not has_hands, "blocked": not nothing.was_narrowed, "narrowed_away": True}
        return {}

    def _inputs(self, deal: Deal, are_sound: bool) -> HandInputs:
        has_bet = are_sound and self.chips.given["bet"] is not None
        first = Size(
            bet=self.chips.spot["bet"] if has_bet else None,
            shares=self.column_shares(0),
            matrix=self.matrix.named if self.matrix.matrix_used else None,
            overrides=self.call_overrides,
        )
        others = (
            Size(bet=self.chips.in_chips(bet), shares=self.column_shares(place))
            for place, bet in self.bets.items()
            if place and are_sound
        )
        chips = Chips.of(self.chips.given | {"bet": first.bet})
        return HandInputs(
            deal=deal,
            held=self.held.named,
            overrides=self.range_overrides,
            calls=None if self.is_typical else self.called.named,
            flop=self.line["flop"].said,
            turn=self.line["turn"].said,
            bets_with=self.line["bets"].said,
            in_position=position_of(self.chips.given),
            raiser=raiser_in(self.chips.given),
            chips=replace(chips, are_sound=are_sound),
            sizes=(first, *others),
            own=OwnFigures(passive_equity=self.own_passive),
            table=self.table,
        )

    def _in_words(self, faults: dict[str, Any]) -> str:
        quotes = {"range": self.held.quote, "calls": self.called.quote, "open": self.in_use.name[:30]}
        problems = TODAY.problems["range"]
        return problems.text(problems.first(faults)).format(**self.cards.quotes, **quotes)


def _is_typed(cells: Sequence[Any]) -> bool:
    return any(cell is not None for cell in cells)


def _by_combo(overrides: Sequence[Any], cards: Cards) -> dict[Combo, Any]:
    pairs = zip(all_combos(cards.rules), overrides, strict=True)
    return {combo: weight for combo, weight in pairs if weight is not None}
