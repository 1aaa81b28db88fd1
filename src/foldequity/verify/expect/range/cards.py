"""The typed cards, and all that follows from them alone."""

import re
from collections.abc import Sequence
from functools import cached_property
from math import comb
from statistics import fmean
from typing import Any

from foldequity.core.problems import word
from foldequity.document.contents import as_text
from foldequity.document.theme import DASH
from foldequity.equity.cards import (
    Combo,
    Rules,
    card_name,
    hand_classes,
    hand_name,
    matrix_cell,
    with_symbols,
    without_caption,
)
from foldequity.equity.matchups import hands_by_strength, matchups
from foldequity.equity.ranges import Deal, read_board, read_hero, with_suits
from foldequity.equity.strength import DRAWS, hand_in_words, strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.expect.range.runouts import Showdowns, runout_workings
from foldequity.verify.expect.range.scores import PAST, score_workings

_NUMBERS = {card_name(card).upper(): card + 1 for card in range(52)}


def _line(typed: Any) -> str:
    plain = as_text(typed).translate(str.maketrans("♣♦♥♠", "cdhs"))
    return re.sub("[\t\n\r\u00a0\ufe0f ,;\\]-]", "", plain).replace("10", "T").upper()


def built_equities(built: Deal | None) -> dict[Combo, float]:
    return built.equities(built.live_combos()) if built else {}


class Cards:
    """`built` is the hand, and the rules, whose preflop equities the workbook has combo by combo."""

    def __init__(self, hero: Any, board: Any, rule: Any, rules: Rules, built: Deal | None) -> None:
        self.rules = Rules(rules.game, word(rule) == "yes")
        self.lines = _line(hero), _line(board)
        self.letters, self.board = map(without_caption, self.lines)
        self.hero = (with_suits(self.letters) or self.letters).upper()
        self.slots = [
            self.hero[:2],
            self.hero[2:4],
            *(self.board[start : start + 2] for start in range(0, 10, 2)),
        ]
        self.numbers = [_NUMBERS.get(letters, -1) if letters else 0 for letters in self.slots]
        self.uses = [self.numbers.count(card + 1) for card in range(52)]
        repeated = card_name(self.uses.index(max(self.uses))) if max(self.uses) > 1 else ""
        outside = next((card_name(card) for card in range(rules.deck.start) if self.uses[card] == 1), "")
        self.quotes = {
            "hero": as_text(hero)[:30],
            "board": as_text(board)[:30],
            "repeated": repeated,
            "outside": outside,
        }
        self.faults = {
            "rule": word(rule) not in (None, "yes", "no"),
            "hero_missing": not self.hero,
            "hero_card": -1 in self.numbers[:2],
            "hero_count": len(self.hero) != 4,
            "needs_suits": self.hero != self.letters and bool(self.board),
            "board_card": -1 in self.numbers[2:],
            "board_count": 0 < len(self.board) < 6 or len(self.board) > 10,
            "repeated": bool(repeated),
            "outside_deck": bool(outside),
        }
        self.deal = None
        if not any(self.faults.values()):
            hand = read_hero(self.hero, self.rules)
            self.deal = Deal(hand, read_board(self.board, hand, self.rules), self.rules)
        self.is_built = bool(
            self.deal and built and (self.deal.hero, self.rules) == (built.hero, built.rules)
        )

    @cached_property
    def preflop(self) -> dict[str, float]:
        """Hero's equity against each hand, averaged over suits."""
        classes = list(hand_classes(self.rules))
        if not self.deal:
            return dict.fromkeys(classes, 0.0)
        row = matchups(self.rules).equities[classes.index(hand_name(*matrix_cell(self.deal.hero)))]
        return dict(zip(classes, row.tolist(), strict=True))

    @cached_property
    def equities(self) -> dict[Combo, float]:
        """Against each live combo."""
        if not self.deal:
            return {}
        live = self.deal.live_combos()
        if self.deal.board or self.is_built:
            return self.deal.equities(live)
        return {combo: self.preflop[hand_name(*matrix_cell(combo))] for combo in live}

    @cached_property
    def showdowns(self) -> Showdowns | None:
        return Showdowns(self.deal) if self.deal and self.deal.board else None

    @cached_property
    def by_hand(self) -> list[Any]:
        """Hero's equity against each hand's live combos."""
        each = (
            [self.equities[c] for c in own if c in self.equities] for own in hand_classes(self.rules).values()
        )
        return [fmean(equities) if equities else DASH for equities in each]


def card_workings(cards: Cards, combos: Sequence[Combo]) -> Values:
    deal, rules = cards.deal, cards.rules
    hero, board = (deal.hero, deal.board) if deal else ((), ())
    problems = TODAY.problems["range"]
    found = {
        "letters_line": cards.lines[0],
        "board_line": cards.lines[1],
        "letters": cards.letters,
        "board": cards.board,
        "suitless": cards.hero != cards.letters,
        "hero": cards.hero,
        "repeated": cards.quotes["repeated"],
        "outside": cards.quotes["outside"],
        "check": problems.number(problems.first(cards.faults)),
        "postflop": bool(board),
        **{name: len(board) > cards for name, cards in PAST.items()},
        "street": max(1, len(board) - 2),
        "has_next": len(board) in (3, 4),
        "trips_high": int(rules.trips_beat_straight),
        "combo": combos.index(deal.hero) + 1 if deal else 0,
        "runouts": comb(len(rules.deck) - 4 - len(board), 5 - len(board)) if board else 0,
        "built": cards.is_built,
    }
    states = [0 if not deal or card in board else 1 if card in hero else 2 for card in range(52)]
    dealt = [number - 1 if deal and number else None for number in cards.numbers]
    ranks = [0 if card is None else card // 4 - rules.lowest_rank + 1 for card in dealt]
    expected = singles(found, "deal_")
    expected |= {
        "slot_letters": cards.slots,
        "slot_cards": cards.numbers,
        "slot_ranks": ranks,
        "slot_suits": [0 if card is None else card % 4 + 1 for card in dealt],
        "slot_bits": [1 << rank >> 1 for rank in ranks],
        "combo_equities": [cards.equities.get(combo, DASH) for combo in combos],
        "card_uses": cards.uses,
        "card_states": states,
        **{
            f"card_{name}": [cards.numbers[2 : 2 + size].count(n) for n in range(1, 53)]
            for name, size in PAST.items()
        },
        "combo_states": [min(states[card] for card in combo) for combo in combos],
        "range_hand_preflop": list(cards.preflop.values()),
        "range_hand_places": _places(rules),
    }
    expected |= _strengths(cards, combos)
    return (
        expected
        | score_workings(hero, board, rules)
        | runout_workings(deal if board else None, cards.showdowns, rules)
    )


def _places(rules: Rules) -> list[float]:
    sizes, order = (
        {name: len(combos) for name, combos in hand_classes(rules).items()},
        hands_by_strength(rules),
    )
    return [
        sum(map(sizes.__getitem__, order[: order.index(name)])) + size / 2 for name, size in sizes.items()
    ]


def _strengths(cards: Cards, combos: Sequence[Combo]) -> Values:
    deal, rows = cards.deal, strength_rows(cards.rules.game)
    held = [deal.strengths.get(combo, ()) if deal else () for combo in combos]
    groups = {"made": rows[: -len(DRAWS)], "flush_draws": DRAWS[:1], "straight_draws": DRAWS[1:]}
    words = made = ""
    dealt = [tuple(n - 1 for n in cards.numbers[:2]), deal.board] if deal else [(), ()]
    hero, board = map(with_symbols, dealt)
    names = {
        f"deal_{side}_names": " ".join(map(card_name, own))
        for side, own in zip(("hero", "board"), dealt, strict=True)
    }
    if deal and deal.board:
        made, *draws = hand_in_words(deal.hero, deal.board, deal.rules)
        made = TODAY.say("no_hand") if made == "nothing" else made
        drawn = "".join(TODAY.say("with_draw", draw=draw) for draw in draws)
        words = TODAY.say("you_have", hero=hero, board=board, hand=made, draws=drawn)
    elif deal:
        words = TODAY.say("you_hold", cards=hero)
    return singles({"range_hero_words": words, "deal_words": words, "deal_made": made} | names) | {
        f"combo_{name}": [
            next((rows.index(strength) + 1 for strength in own if strength in group), 0) for own in held
        ]
        for name, group in groups.items()
    }
