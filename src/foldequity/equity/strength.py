"""What a combo has made of a board, and what it draws to."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from foldequity.equity.cards import ACE, Combo, Rules
from foldequity.equity.seat_ranges import joined_seats

DRAWS = ("flush draw", "open-ender", "gutshot")
_SMALL = ("two pair", "overpair", "top pair", "middle pair", "weak pair", "ace high", "nothing")
_OTHER_NAMES = {"set": "trips", "sets": "trips", "second pair": "middle pair", "second pairs": "middle pair"}
_OTHER_NAMES |= dict.fromkeys(("oesd", "open-ended", "open-ended straight draw"), "open-ender")
_OTHER_NAMES |= {"gutshot straight draw": "gutshot"}
_OTHER_NAMES |= {f"{name}s": name for name in (*DRAWS, "straight", "overpair", "top pair")}
ANY_PAIR = "pair"  # the same as weak pair+
STRAIGHT_DRAWS = ("straight draw", "straight draws")  # open-enders and gutshots
OR_BETTER = "_or_better"  # the same as a +


def made_hands(rules: Rules) -> tuple[str, ...]:
    """From the strongest down, in the game's order."""
    big = ("flush", "full house") if rules.short_deck else ("full house", "flush")
    middle = ("trips", "straight") if rules.trips_beat_straight else ("straight", "trips")
    return ("quads", *big, *middle, *_SMALL)


def strength_rows(game: str) -> tuple[str, ...]:
    """Every strength, in the order that a table of them has whatever the rule on trips."""
    return (*made_hands(Rules(game)), *DRAWS)


SPELLINGS = {name: name for name in strength_rows("holdem")} | _OTHER_NAMES
# Each reads like one hand, but its words would be taken for two strengths, and give others than were meant.
NOT_STRENGTHS = ("straight flush", "high flush", "high straight", "gutshot straight", "ended straight")
# A space inside one of these does not part two entries of a range.
TWO_WORDS = (
    *(name for name in strength_rows("holdem") if " " in name),
    "any two",
    "second pair",
    "pocket pair",
)
TWO_WORDS += (STRAIGHT_DRAWS[0], *NOT_STRENGTHS)
_INNER_SPACE = re.compile(
    "|".join(rf"(?<={name.split()[0]}) (?={name.split()[1]})" for name in TWO_WORDS),
    re.IGNORECASE,
)
FILLER = "nil"  # as long as "any" and "all", so that a formula can put it in their place
JOINERS = (FILLER, "or")  # words between entries, which name no hands


def joined_words(text: str) -> str:
    """The text with _ inside each strength or seat, which makes it one word.

    In "any Ax" or "all sets", the first word names no hands.
    """
    joined = _INNER_SPACE.sub("_", re.sub("(?i)any(?= two pair)", FILLER, joined_seats(text)))
    return re.sub("(?i) or better", OR_BETTER, re.sub("(?i)(any|(?<!c)all)(?= )", FILLER, joined))


def with_plus(word: str) -> str:
    """ "top_pair_or_better" as "top_pair+"."""
    return re.sub(OR_BETTER, "+", word, flags=re.IGNORECASE)


def hand_in_words(combo: Combo, board: Sequence[int], rules: Rules) -> tuple[str, ...]:
    """A hand's strengths for a player to read, with a straight flush by its own name."""
    strengths, best = strengths_of(combo, board, rules), _big_hand((*combo, *board), rules)
    if strengths != ("quads",) or not best or best[1][0] >= 0:
        return strengths
    return ("royal flush" if best[1] == [-ACE] else "straight flush",)


def strengths_named(written: str, rules: Rules) -> tuple[str, ...]:
    """What "top_pair" or "top_pair+" stands for; nothing if it is not a strength."""
    if (written := with_plus(written)).lower().replace("_", " ") in STRAIGHT_DRAWS:
        return DRAWS[1:]
    if written.lower().removesuffix("+") == ANY_PAIR:
        written = "weak pair+"
    name = SPELLINGS.get(written.lower().removesuffix("+").replace("_", " "))
    if not name or not written.endswith("+"):
        return (name,) if name else ()
    order = made_hands(rules)
    return order[: order.index(name) + 1] if name in order else ()


def strengths_of(combo: Combo, board: Sequence[int], rules: Rules) -> tuple[str, ...]:
    """The made hand, then any draws.

    >>> strengths_of((46, 34), (32, 22, 21), Rules())  # KhTh on Tc7h7d
    ('top pair',)
    """
    best = _big_hand((*combo, *board), rules)
    if best and best[0] != "trips" and best != _big_hand(tuple(board), rules):
        return (best[0],)
    hole, ranks = [card // 4 for card in combo], [card // 4 for card in board]
    made = small_hand(hole, ranks)
    if len(board) == 5:
        return (made,)
    suits = Counter(card % 4 for card in (*combo, *board))
    flush_draw = any(suits[card % 4] == 4 for card in combo)
    outs = _straight_outs(hole, ranks, rules)
    straight_draw = ("open-ender",) if outs > 1 else ("gutshot",) if outs else ()
    return (made, DRAWS[0], *straight_draw) if flush_draw else (made, *straight_draw)


def strengths_on(board: Sequence[int], rules: Rules) -> Callable[[Combo], tuple[str, ...]]:
    """`strengths_of` for many combos. Those that differ only in suits that draw to nothing share the work."""
    on_board = Counter(card % 4 for card in board)
    known: dict[tuple[int, ...], tuple[str, ...]] = {}

    def of(combo: Combo) -> tuple[str, ...]:
        held = 1 + (combo[0] % 4 == combo[1] % 4)
        key = tuple(card if on_board[card % 4] + held > 3 else -1 - card // 4 for card in combo)
        if key not in known:
            known[key] = strengths_of(combo, board, rules)
        return known[key]

    return of


def small_hand(hole: list[int], board: list[int]) -> str:
    """The made hand of these ranks, short of a straight."""
    top, second, *_ = (*sorted(set(board), reverse=True), ACE + 1)
    pocket, paired = hole[0] == hole[1], [rank for rank in hole if rank in board]
    fits = {
        "trips": any((hole + board).count(rank) >= 3 for rank in hole),
        "two pair": len(paired) == 2,
        "overpair": pocket and hole[0] > top,
        "top pair": top in hole,
        "middle pair": second in hole or (pocket and hole[0] > second),
        "weak pair": pocket or bool(paired),
        "ace high": ACE in hole,
    }
    return next((name for name, fit in fits.items() if fit), "nothing")


@lru_cache(maxsize=8)
def _big_hand(cards: tuple[int, ...], rules: Rules) -> tuple[str, list[int]] | None:
    """The best five cards without their kickers, if they are trips, a straight or better."""
    counts = Counter(card // 4 for card in cards)
    (first, most), (second, next_most), *_ = (
        *sorted(counts.items(), key=lambda pair: pair[::-1], reverse=True),
        (0, 0),
    )
    suit = Counter(card % 4 for card in cards).most_common(1)[0][0]
    suited = sorted((card // 4 for card in cards if card % 4 == suit), reverse=True)
    if len(suited) >= 5 and (height := _straight(suited, rules)):
        return "quads", [-height]
    held = {
        "quads": [first] if most == 4 else [],
        "full house": [first, second] if most == 3 and next_most >= 2 else [],
        "flush": suited[:5] if len(suited) >= 5 else [],
        "straight": [height] if (height := _straight(counts, rules)) else [],
        "trips": [first] if most == 3 else [],
    }
    return next(((name, held[name]) for name in made_hands(rules) if held.get(name)), None)


def _straight(ranks: Iterable[int], rules: Rules) -> int:
    """The top rank of the best straight, or 0."""
    return _straight_in(_mask(ranks), rules.lowest_rank)


def _mask(ranks: Iterable[int]) -> int:
    return sum(2 << rank for rank in set(ranks))


@cache
def _straight_in(mask: int, lowest_rank: int) -> int:
    """The ace also plays below the deck's lowest card."""
    mask |= (mask >> ACE + 1) << lowest_rank
    runs = mask & mask >> 1 & mask >> 2 & mask >> 3 & mask >> 4
    return runs and runs.bit_length() + 2


def _straight_outs(hole: Iterable[int], board: Iterable[int], rules: Rules) -> int:
    """How many ranks would give the hand a better straight than they give the board alone."""
    own, shared, lowest = _mask(hole), _mask(board), rules.lowest_rank
    after = (shared | 2 << rank for rank in rules.ranks)
    return sum(_straight_in(own | mask, lowest) > _straight_in(mask, lowest) for mask in after)
