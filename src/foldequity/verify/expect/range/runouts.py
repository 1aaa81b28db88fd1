"""The workings that count wins and losses, from dealing every runout to every combo."""

from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from foldequity.equity import postflop, scoring
from foldequity.equity.cards import Rules
from foldequity.equity.ranges import Deal
from foldequity.equity.scoring import Floats, Ints
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY
from foldequity.verify.expect.range.scores import flush_strengths, holding_combos, mask_of, rank_sets

SUITED = 100
_MASK_BITS = 13  # a score is a category, then a mask of the ranks that make it, then one of the kickers


class Layer(NamedTuple):
    """A suit, from 0, and whether each card of the runout is in it."""

    suit: int
    turn: bool
    river: bool

    def on_board(self, deal: Deal) -> int:
        """The cards of its suit, by the river."""
        return sum(card % 4 == self.suit for card in deal.board[:3]) + self.turn + self.river

    def in_hand(self, deal: Deal) -> int:
        return sum(card % 4 == self.suit for card in deal.hero)

    def flushes(self, deal: Deal) -> list[bool]:
        """For each of a rank pair's four holdings, whether either player then has one."""
        return [self.on_board(deal) + max(self.in_hand(deal), suited) > 4 for suited in (0, 1, 1, 2)]


class Showdowns:
    """A row for each runout of real cards. A column for hero, then one for each live combo."""

    def __init__(self, deal: Deal) -> None:
        rules, self.combos = deal.rules, deal.live_combos()
        unseen = [card for card in rules.deck if card not in (*deal.hero, *deal.board)]
        dealt = deal.board[3:]
        drawn = [
            cards for cards in permutations(unseen, 2 - len(dealt)) if dealt or cards[0] // 4 >= cards[1] // 4
        ]
        self.runouts = np.array([(*dealt, *cards) for cards in drawn])
        self.ranks, self.suits = scoring.split_cards(self.runouts, rules)
        # Two cards of one rank are listed in both orders.
        self.shares = np.where((self.ranks[:, 0] == self.ranks[:, 1]) & (not dealt), 0.5, 1)
        self.boards = np.hstack([np.tile(deal.board[:3], (len(drawn), 1)), self.runouts])
        self.hands = np.array([deal.hero, *self.combos])
        table = scoring.tables(rules)
        self.true = table.strengths[postflop.score_boards(self.boards, self.hands, rules)]
        board_keys, hand_keys = (
            table.keys[scoring.split_cards(c, rules)[0]].sum(axis=1) for c in (self.boards, self.hands)
        )
        self.plain = table.strengths[table.score_ranks(board_keys[:, None] + hand_keys)]
        self.live = postflop.can_come(self.runouts, self.hands[1:])

    def net(self, hero: Ints, villain: Ints, rows: Any = slice(None)) -> Floats:
        """Hero's wins less losses against each combo, where the scores are those of these rows."""
        net: Floats = self.shares[rows] @ (np.sign(hero[:, None] - villain) * self.live[rows])
        return net


def layers_of(deal: Deal | None) -> list[Layer]:
    """Together they hold each runout that brings three or more of a suit, once."""
    suits = [card % 4 for card in deal.board[:3]] if deal else [-1] * 3
    layers = [Layer(suit, suits[:n].count(suit) < 2, suit not in suits[:n]) for n, suit in enumerate(suits)]
    return [*layers, Layer(max(suits, key=suits.count), False, True)]


def runout_workings(deal: Deal | None, showdowns: Showdowns | None, rules: Rules) -> Values:
    """`deal` is None without a sound board."""
    pairs, size = rank_sets(rules, 2), len(rules.ranks)
    dealt = [card // 4 - rules.lowest_rank + 1 for card in deal.board[3:]] if deal else []
    turn, river = [*dealt, 0, 0][:2]
    rows = [(low, high) if low == turn else (high, low) for low, high in (pairs + 1).tolist()]
    shares = [
        0 if not deal or list(row[: len(dealt)]) != dealt else 0.5 if row[0] == row[1] and not dealt else 1
        for row in rows
    ]
    expected = singles({"turn": turn, "river": river}, "deal_") | {
        "runout_turn": [row[0] for row in rows],
        "runout_river": [row[1] for row in rows],
        "runout_share": shares,
    }
    expected |= {
        f"runout_{key}": cells for key, cells in _cards_left(deal, rules, rows, None, shares).items()
    }
    hero = [0] * len(rows)
    expected |= {"runout_scores": [0] * len(rows) ** 2, "pair_net": [0] * len(rows)}
    if deal and showdowns:
        held = np.eye(size, dtype=np.int64)[pairs].sum(axis=1)
        flop = np.bincount(scoring.split_cards(deal.board[:3], rules)[0], minlength=size)
        counts = (flop + held[:, None] + held).reshape(-1, size)
        scores = np.where(counts.max(axis=1) > 4, ANY, scoring.rank_strengths(counts, rules).astype(object))
        hero_pair = scoring.tables(rules).pair_index[tuple(scoring.split_cards(deal.hero, rules)[0])]
        hero = scores.reshape(len(rows), -1)[:, hero_pair].tolist()
        by_pair = holding_combos(showdowns.combos, -1, rules)[::4]
        nets = showdowns.net(showdowns.plain[:, 0], showdowns.plain[:, 1:]).tolist()
        net = dict(zip(showdowns.combos, nets, strict=True))
        expected |= {"runout_scores": scores.tolist(), "pair_net": [net[c] if c else ANY for c in by_pair]}
    expected["runout_hero"] = hero
    for number, layer in enumerate(layers_of(deal), 1):
        suits = [card % 4 for card in deal.board] if deal else []
        cards = layer.on_board(deal) if deal else 0
        on = cards > 2 and all(
            (suit == layer.suit) == flag for suit, flag in zip(suits[3:], layer[1:], strict=False)
        )
        yours = layer.in_hand(deal) if deal else 0
        found = singles(layer._asdict() | {"suit": layer.suit + 1, "cards": cards, "on": on, "yours": yours})
        found |= _cards_left(deal, rules, rows, layer, [share * on for share in shares])
        found |= _flush_rows(showdowns if on else None, layer, rows, hero, rules)
        expected |= {f"layer{number}_{key}": cells for key, cells in found.items()}
        holdings = _holdings(showdowns if on else None, layer, deal, rules)
        expected |= {f"holding_layer{number}_{key}": cells for key, cells in holdings.items()}
    return expected


def _cards_left(
    deal: Deal | None, rules: Rules, rows: list[tuple[int, int]], layer: Layer | None, shares: list[float]
) -> Values:
    """For each row's turn and river: how many cards it can be, and the key of villain's that take one."""
    seen = (*deal.hero, *deal.board) if deal else ()
    dealt, found = len(seen) - 5, dict[str, list[Any]]()
    suited = (layer.turn, layer.river) if layer else (False, False)
    for place, name in enumerate(("turn", "river")):
        fits = [
            card // 4 - rules.lowest_rank + 1
            for card in rules.deck
            if card not in seen and (not layer or (card % 4 == layer.suit) == suited[place])
        ]
        shared = place and dealt < 1 and suited[0] == suited[1]  # the turn may have taken one
        is_open = place >= dealt
        found[f"{name}_key"] = [(row[place] + SUITED * suited[place]) * is_open for row in rows]
        counts = (fits.count(row[place]) - (shared and row[0] == row[1]) if is_open else 1 for row in rows)
        found[f"{name}_cards"] = [count if share else 0 for count, share in zip(counts, shares, strict=True)]
    return found


def _flush_category(flushes: Ints) -> int:
    """What every flush scores, before its ranks count."""
    return int(flushes[flushes > 0].min()) >> 2 * _MASK_BITS << 2 * _MASK_BITS


def in_layer(showdowns: Showdowns, layer: Layer) -> Ints:
    return np.flatnonzero(((showdowns.suits == layer.suit) == layer[1:]).all(axis=1))


def _flush_rows(
    showdowns: Showdowns | None, layer: Layer, rows: list[tuple[int, int]], hero: list[Any], rules: Rules
) -> Values:
    """Hero's score on each runout of the layer, and the suited ranks that lose to it or beat it."""
    size, flushes = len(rules.ranks), flush_strengths(rules)
    runs = [15 | 1 << (size - 1), *(31 << low for low in range(size - 4))]
    lowest_flush = _flush_category(flushes)
    real = {}
    if showdowns:
        for n in in_layer(showdowns, layer):
            board = mask_of(showdowns.boards[n].tolist(), layer.suit, rules)
            real[tuple((showdowns.ranks[n] + 1).tolist())] = board, int(showdowns.true[n, 0])
    found: Values = {
        name: [] for name in ("board", "score", "beaten", "winning", "wrapped", "runs", "missing")
    }
    for row, plain in zip(rows, hero, strict=True):
        board, score = real.get(row, (0, plain))
        strong = board and score >= lowest_flush
        gap = min((score - lowest_flush) >> _MASK_BITS, 1 << _MASK_BITS) - board if strong else 0
        plays_board = strong and score == flushes[board]
        for name, value in (("board", board), ("score", score), ("beaten", 0 if plays_board else gap)):
            found[name].append(value)
        lowest_rank = board & -board
        found["winning"].append(gap + (lowest_rank if plays_board else 0))
        wrapped = board << 1 | board >> (size - 1) if strong else 0
        found["wrapped"].append(wrapped)
        found["runs"] += [wrapped >> height & 0b111111 for height in range(len(runs))]
        found["missing"] += [
            run & ~board if strong and flushes[run] > score and not board & 16 << height else -1
            for height, run in enumerate(runs)
        ]
    return found


def _holdings(showdowns: Showdowns | None, layer: Layer, deal: Deal | None, rules: Rules) -> Values:
    count = 4 * len(rank_sets(rules, 2))
    if not deal or not showdowns:
        return {name: [0] * count for name in ("lost", "change")}
    rows, flushes = in_layer(showdowns, layer), flush_strengths(rules)
    true, plain = showdowns.true[rows], showdowns.plain[rows]
    board, hand = (
        scoring.suit_mask(*scoring.split_cards(some, rules), layer.suit)
        for some in (showdowns.boards[rows], showdowns.hands[1:])
    )
    # What villain would have, were a straight flush that the board alone lacks only a flush.
    held, lowest_flush = board[:, None] | hand, _flush_category(flushes)
    ordinary = np.maximum(
        lowest_flush + (scoring.top_ranks(len(rules.ranks))[5][held] << _MASK_BITS), flushes[board][:, None]
    )
    by_plain, by_true, by_ordinary = (
        showdowns.net(hero[:, 0], villain, rows)
        for hero, villain in (
            (plain, plain[:, 1:]),
            (true, true[:, 1:]),
            (true, np.where(flushes[held], ordinary, true[:, 1:])),
        )
    )
    columns = {combo: place for place, combo in enumerate(showdowns.combos)}
    places = [combo and [columns[combo]] for combo in holding_combos(showdowns.combos, layer.suit, rules)]
    matters = layer.flushes(deal) * (count // 4)
    return {
        name: [
            0 if not used else float(net[place[0]]) if place else ANY
            for place, used in zip(places, matters, strict=True)
        ]
        for name, net in (
            ("lost", by_ordinary - by_true),
            ("change", by_true - by_plain),
        )
    }
