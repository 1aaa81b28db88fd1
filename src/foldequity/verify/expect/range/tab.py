"""The Range tab, against the study that `calc` runs. Equities are never the workbook's own."""

from collections import Counter
from functools import cached_property, lru_cache, partial
from random import Random
from typing import Any

from foldequity.api.verdict import origin_for
from foldequity.equity.cards import Combo, all_combos, cards_name, hand_classes
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.recipe.settings import singles
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.range import edges, strengths
from foldequity.verify.expect.range.advice import answer
from foldequity.verify.expect.range.captions import captions
from foldequity.verify.expect.range.cards import Cards, built_equities
from foldequity.verify.expect.range.chips import TypedChips
from foldequity.verify.expect.range.edges import OVERRIDES, WEIGHTS
from foldequity.verify.expect.range.kept import InUse, list_to_choose
from foldequity.verify.expect.range.line import kept_line
from foldequity.verify.expect.range.line_edges import OF_ANY_GAME, OF_HOLDEM
from foldequity.verify.expect.range.notes import notes
from foldequity.verify.expect.range.read import Read
from foldequity.verify.expect.shove.tab import table_data

_QUOTED = ("hero", "board", "repeated", "outside", "range", "calls", "open")


class Range(part.Part):
    edges = (*edges.OF_THE_READ, *edges.OF_THE_CARDS, *OF_ANY_GAME)
    checkpoints = (
        *(f"combo_{name}" for name in ("held", "range", "made", "flush_draws", "straight_draws", "equities")),
        *(f"combo_{name}" for name in ("calls", "other1_calls", "other2_calls")),
        *(f"{side}_text_{name}" for side in ("range", "call") for name in ("bad", "hand_weight")),
        *(f"range_{name}" for name in ("folds", "equity", "ev", "ev_passive", "ev_worst")),
        *("size_evs", "strength_ev_changes", "next_card_equities", "kept_list_names"),
    )

    def __init__(self, book: Book, tab: str) -> None:
        super().__init__(book, tab)
        self._rules = part.rules_of(book)
        if not self._rules.short_deck:
            self.edges = (*self.edges, *OF_HOLDEM)
        trips = "yes" if self._rules.trips_beat_straight else "no"
        self._built = Cards(book.stored("combo_hero")[0], "", trips, self._rules, None).deal
        self._read = lru_cache(maxsize=2, typed=True)(partial(Cards, rules=self._rules, built=self._built))
        self._last: tuple[Values, Read] | None = None
        self._checked_cards: Cards | None = None
        self._to_open = list(edges.OPENED) if "hands" in book.tabs else []
        self.is_first_bet = False  # in this scenario, so that Barrels can take the hand
        self.deals = edges.Deals(self._rules)
        for name in (*WEIGHTS, *OVERRIDES):
            book.check_size(
                name, len(hand_classes(self._rules) if name in WEIGHTS else book.stored("combo_names"))
            )

    @property
    def is_done(self) -> bool:
        return self.deals.is_done and super().is_done and not self._to_open

    @cached_property
    def _combos(self) -> list[Combo]:
        """The combos in the order of the Combos tab, which a player may have sorted."""
        listed = {cards_name(combo): combo for combo in all_combos(self._rules)}
        names = self.book.stored("combo_names")
        if Counter(names) != Counter(listed.keys()):
            raise self.book.damaged("the Combos tab no longer lists the combos that it should")
        return [listed[name] for name in names]

    def data(self) -> Values:
        built = built_equities(self._built)
        return (
            {"combo_built_equities": [built.get(combo, 0.0) for combo in self._combos]}
            | table_data(self._rules, both_orders=self._rules.short_deck)
            | part.problem_texts("range", *_QUOTED)
        )

    def drive(self, earlier: Values, random: Random) -> Values:
        """New cards are slow, so the first deals stay for the edge cases of the read.

        The other deals follow one another at once, most as hands opened from Hands. Last come the edge cases
        of the cards.
        """
        has_reads = self._edges_met < len(edges.OF_THE_READ)
        is_last_stage = self.deals.is_done and not self.is_done
        at_once = not has_reads and not self.deals.is_done
        values = self._random_hand(earlier, self.deals.next(random, at_once=at_once), random)
        self.is_first_bet = False
        if not TypedChips(earlier | values).is_sound:  # an edge case would be wasted
            return values
        if self._to_open and not has_reads:
            edges.keep_and_open(earlier, values, self._rules, random, self._to_open.pop(0))
        elif self.deals.age % 5 or is_last_stage:
            self.type_edge(values, random)
            return values
        elif random.random() < 0.7:
            self.is_first_bet = True
            values |= edges.random_chips(random, 1)
            values |= {"range_typed_villain_in": [None], "range_typed_hero_in": [None]}
        self._turn += 1
        if self._rules.short_deck or self._turn % 4 == 0:  # the next card is slow in Hold'em
            values["next_card_on"] = ["yes"]
        return values

    def _random_hand(self, earlier: Values, deal: dict[str, Any], random: Random) -> Values:
        has_board = bool(deal["board_cards"])
        values = singles(deal) | edges.random_inputs(random, self._rules, self.size, has_board)
        values |= {"open_hand": [None], "open_size": [random.choice((None, 9.0))]}
        values |= edges.random_line(random, self._rules, has_board)
        if not TypedChips(earlier | values).is_sound and random.random() < 0.9:
            values |= edges.random_chips(random, 1)
        if random.random() < 0.15:  # only hands that beat hero, who should then fold
            equities = self._cards(values).equities
            lowest = min(equities.values()) + 0.05
            values |= {name: [float(equities.get(c, 1) < lowest) for c in self._combos] for name in OVERRIDES}
        return values

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        return TypedChips(values).spot | super().inputs_behind(name, index, values)

    def read(self, values: Values) -> Read:
        """The hand that these cells describe. Barrels asks for the same one."""
        if not self._last or self._last[0] is not values:
            in_use = InUse(self.book, values, self._rules)
            self._last = values, Read(in_use, self._cards(in_use.values), folds.table_of(self.book, values))
        return self._last[1]

    def expect(self, values: Values) -> Values:
        read = self.read(values)
        origin = origin_for(self._rules.game, folds.table_of(self.book, values), folds.origin_of(values))
        expected = answer(read) | captions(read, origin) | kept_line(read)
        expected |= {"range_notes": [notes(read)], "range_hero_words": [read.cards.in_words]}
        expected |= strengths.listed(read) | strengths.ev_changes(read) | strengths.shares_in_force(read)
        expected |= (
            strengths.by_hand(read) | strengths.next_card(read) | strengths.by_combo(read, self._combos)
        )
        expected |= read.held.as_read("range") | read.called.as_read("call")
        if read.cards is not self._checked_cards:  # or else the engine has not touched these
            self._checked_cards = read.cards
            expected |= read.cards.by_combo(self._combos)
        if "hands" in self.book.tabs:
            expected |= list_to_choose(self.book, values)
        expected |= part.original("range", game=TODAY.say(self._rules.game)) | part.original("matrices")
        has_error = any(part.is_error(cell) for name in OVERRIDES for cell in values[name])
        expected["damage_combos"] = [int(has_error)]
        return expected | part.undamaged("range", "card", "runout", "next_card", "text", "equity")

    def _cards(self, values: Values) -> Cards:
        rule = values["trips_beat_straight"][0] if self._rules.short_deck else None
        return self._read(values["hero_cards"][0], values["board_cards"][0], rule)
