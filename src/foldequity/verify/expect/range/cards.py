"""The typed cards, and all that follows from them alone."""

import re
from collections.abc import Sequence
from functools import cached_property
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
from foldequity.equity.matchups import matchups
from foldequity.equity.ranges import Deal, read_board, read_hero, with_suits
from foldequity.equity.strength import DRAWS, hand_in_words, strength_rows
from foldequity.formats import TODAY
from foldequity.formats.book import Values

_NUMBERS = {card_name(card).upper(): card + 1 for card in range(52)}


def _line(typed: Any) -> str:
    plain = as_text(typed).translate(str.maketrans("♣♦♥♠", "cdhs"))
    return re.sub("[\t\n\r\u00a0\ufe0f ,;\\]-]", "", plain).replace("10", "T").upper()


def built_equities(built: Deal | None) -> dict[Combo, float]:
    return built.equities(built.live_combos()) if built else {}


class Cards:
    """Hero's cards and the board as the tab reads them.

    `built` is the hand, and the rules, whose preflop equities the workbook has combo by combo.
    """

    def __init__(self, hero: Any, board: Any, rule: Any, rules: Rules, built: Deal | None) -> None:
        self.rules = Rules(rules.game, word(rule) == "yes")
        letters, board_letters = (without_caption(_line(typed)) for typed in (hero, board))
        hero_letters = (with_suits(letters) or letters).upper()
        slots = [hero_letters[:2], hero_letters[2:4], *(board_letters[n : n + 2] for n in range(0, 10, 2))]
        numbers = [_NUMBERS.get(slot, -1) if slot else 0 for slot in slots]
        uses = [numbers.count(card + 1) for card in range(52)]
        repeated = card_name(uses.index(max(uses))) if max(uses) > 1 else ""
        outside = next((card_name(card) for card in range(rules.deck.start) if uses[card] == 1), "")
        self.quotes = {
            "hero": as_text(hero)[:30],
            "board": as_text(board)[:30],
            "repeated": repeated,
            "outside": outside,
        }
        self.faults = {
            "rule": word(rule) not in (None, "yes", "no"),
            "hero_missing": not hero_letters,
            "hero_card": -1 in numbers[:2],
            "hero_count": len(hero_letters) != 4,
            "needs_suits": hero_letters != letters and bool(board_letters),
            "board_card": -1 in numbers[2:],
            "board_count": 0 < len(board_letters) < 6 or len(board_letters) > 10,
            "repeated": bool(repeated),
            "outside_deck": bool(outside),
        }
        self.hero_as_typed = tuple(number - 1 for number in numbers[:2])
        self.deal = None
        if not any(self.faults.values()):
            hand = read_hero(hero_letters, self.rules)
            self.deal = Deal(hand, read_board(board_letters, hand, self.rules), self.rules)
        self.is_built = bool(
            self.deal and built and (self.deal.hero, self.rules) == (built.hero, built.rules)
        )

    @cached_property
    def equities(self) -> dict[Combo, float]:
        """Hero's, against each live combo. Before the flop the workbook mostly averages over suits."""
        if not self.deal:
            return {}
        live = self.deal.live_combos()
        if self.deal.board or self.is_built:
            return self.deal.equities(live)
        hands = list(hand_classes(self.rules))
        row = matchups(self.rules).equities[hands.index(hand_name(*matrix_cell(self.deal.hero)))]
        by_hand = dict(zip(hands, row.tolist(), strict=True))
        return {combo: by_hand[hand_name(*matrix_cell(combo))] for combo in live}

    @cached_property
    def by_hand(self) -> list[Any]:
        """Hero's equity against each hand's live combos."""
        each = (
            [self.equities[combo] for combo in combos if combo in self.equities]
            for combos in hand_classes(self.rules).values()
        )
        return [fmean(equities) if equities else DASH for equities in each]

    @property
    def in_words(self) -> str:
        """What hero holds, and what that makes."""
        if not self.deal:
            return ""
        hero, deal = with_symbols(self.hero_as_typed), self.deal
        if not deal.board:
            return TODAY.say("you_hold", cards=hero)
        made, *draws = hand_in_words(deal.hero, deal.board, deal.rules)
        return TODAY.say(
            "you_have",
            hero=hero,
            board=with_symbols(deal.board),
            hand=TODAY.say("no_hand") if made == "nothing" else made,
            draws="".join(TODAY.say("with_draw", draw=draw) for draw in draws),
        )

    def by_combo(self, combos: Sequence[Combo]) -> Values:
        """Each combo's equity, and the row of its made hand and of each of its draws."""
        rows = strength_rows(self.rules.game)
        held = [self.deal.strengths.get(combo, ()) if self.deal else () for combo in combos]
        groups = {"made": rows[: -len(DRAWS)], "flush_draws": DRAWS[:1], "straight_draws": DRAWS[1:]}
        return {"combo_equities": [self.equities.get(combo, DASH) for combo in combos]} | {
            f"combo_{name}": [
                next((rows.index(strength) + 1 for strength in strengths if strength in group), 0)
                for strengths in held
            ]
            for name, group in groups.items()
        }
