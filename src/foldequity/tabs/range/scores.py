"""Scoring hands by their ranks, and naming what each has made of the board.

A mask is a set of ranks, one bit each. A score is 2^26 × the category's place + 2^13 × the ranks that make it
+ its kickers, so the higher score wins.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from foldequity.equity.cards import Rules
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit.bench import Bench, BenchTable, Singles
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.range.deal import PAST, spoken

MASK_SIZE, PLACE = 2**13, 2**26
STRAIGHT_FLUSH = 8 * PLACE
MASKS = ("one", "two", "three", "four")  # the ranks held at least so many times


def flush_score(rules: Rules) -> int:
    """The lowest that a flush has."""
    return (6 if rules.short_deck else 5) * PLACE


def rank_sets(rules: Rules, cards: int) -> list[tuple[int, ...]]:
    """Every way to choose ranks, from 1, lowest first."""
    return list(combinations_with_replacement(range(1, len(rules.ranks) + 1), cards))


def mask_table(bench: Bench, rules: Rules) -> None:
    """Row n + 1 is for the mask n. A blank is 0, or is never looked up."""
    size = len(rules.ranks)
    held = [[1 << rank for rank in reversed(range(size)) if mask >> rank & 1] for mask in range(1 << size)]
    runs = [15 | 1 << (size - 1), *(31 << low for low in range(size - 4))]
    heights = [
        max((height for height, run in enumerate(runs, 1) if mask & run == run), default=0)
        for mask in range(1 << size)
    ]
    flushes = [
        STRAIGHT_FLUSH + MASK_SIZE * height if height else flush_score(rules) + MASK_SIZE * sum(bits[:5])
        for bits, height in zip(held, heights, strict=True)
    ]

    def sparse(values: Iterable[int], fewest: int, most: int) -> list[int | None]:
        return [
            value if value and fewest <= len(bits) <= most else None
            for value, bits in zip(values, held, strict=True)
        ]

    table = bench.table("Sets of ranks, as bits", "mask_", 1 << size)
    table.constants("kickers", "All but the lowest two", (sum(bits[:-2]) for bits in held))
    table.constants("pairs", "The highest two", sparse((sum(bits[:2]) for bits in held), 1, 3))
    table.constants("straights", "Its straight", sparse(heights, 5, 7))
    table.constants("flushes", "Its score as a flush", sparse(flushes, 5, 7), 84)
    table.constants("bits", "Single ranks", (0, *(1 << rank for rank in range(size))))


def _top(mask: str) -> str:
    return f"LOOKUP({mask},mask_bits)"


_MAIN = f"IF(three>0,IF(four>0,four,{_top('three')}),(0+INDEX(mask_pairs,two+1)))"


def _score(rules: Rules, kickers: bool) -> str:
    """Kickers are right only for seven cards. The pair of a full house is no kicker."""
    full_house = "(three>0)*(two>main)"
    places = f"7*(four>0),{5 if rules.short_deck else 6}*{full_house},(3+deal_trips_high)*(three>0)"
    place = f"MAX({places},(two>0)+(two>{_top('two')}))"
    rest = f"IF(OR(four>0,two>main),{_top('one-main')},INDEX(mask_kickers,one-main+1))" if kickers else "0"
    straight = "(0+INDEX(mask_straights,one+1))"
    made = f"{PLACE}*{place}+{MASK_SIZE}*main+IF((four=0)*{full_house},{_top('two-main')},{rest})"
    return f"MAX({made},{PLACE}*(4-deal_trips_high)*({straight}>0)+{MASK_SIZE}*{straight})"


def is_dealt(group: str) -> str:
    return f"deal_{group}" if group in PAST else "deal_postflop"


def base_masks(singles: Singles, group: str) -> None:
    for times, name in enumerate(MASKS, 1):
        singles.formula(
            f"{group}_{name}",
            f"{spoken(group)}: ranks held {times}+ times",
            f'SUMIF(rank_{group},">={times}",rank_bits)',
        )


def _add_ranks(table: BenchTable, group: str, sets: Sequence[tuple[int, ...]]) -> None:
    """The masks of the flop or the board with each set of ranks added."""
    size, count = max(sets)[-1], len(sets[0])
    for place in range(count):
        cards = (ranks[place] + size * ranks[:place].count(ranks[place]) for ranks in sets)
        table.constants(f"card{place + 1}", f"Added card {place + 1}", cards, 48)
    for name in MASKS:
        added = "+".join(f"INDEX(added_{group}_{name},card{place + 1})" for place in range(count))
        table.formula(name, f"Held {name}+", guarded([is_dealt(group)], f"{group}_{name}+{added}", "0"))
    table.formula("main", "Ranks that make the hand", _MAIN)


def added_table(bench: Bench, rules: Rules) -> None:
    size = len(rules.ranks)
    table = bench.table("What one more card adds to each mask", "added_", 4 * size)
    table.constants("ranks", "Rank", list(range(1, size + 1)) * 4)
    table.constants("copies", "First to fourth of it", (copy for copy in range(1, 5) for _ in range(size)))
    for group in ("flop", "board", *PAST):
        for times, name in enumerate(MASKS, 1):
            formula = f"INDEX(rank_bits,ranks)*(INDEX(rank_{group},ranks)+copies={times})"
            table.formula(f"{group}_{name}", f"{spoken(group)}: {name}+", formula)


def set_table(bench: Bench, rules: Rules) -> None:
    """The flop with any four more ranks: two from a hand, and two from a runout."""
    sets = rank_sets(rules, 4)
    table = bench.table("The flop and four more ranks", "set_", len(sets))
    _add_ranks(table, "flop", sets)
    table.formula("scores", "Score, ignoring suits", _score(rules, kickers=True), 84)


def board_score(singles: Singles, rules: Rules, group: str) -> None:
    """Adds the board's own score. `group` is "board", or the board as it was on an earlier street."""
    refs = {name: f"{group}_{name}" for name in (*MASKS, "main")}
    plain = bind(_score(rules, kickers=False), refs)
    steps = {
        "main": ("ranks that make it", bind(_MAIN, refs)),
        "suit": ("commonest suit", f"MATCH(MAX(suit_{group}),suit_{group},0)"),
        "suited": ("ranks in that suit", f"INDEX(suit_{group}_mask,{group}_suit)"),
        "score": ("score", f"MAX({plain},(0+INDEX(mask_flushes,{group}_suited+1)))"),
        "top": ("top rank", _top(f"{group}_one")),
        "second": ("second rank", _top(f"{group}_one-{group}_top")),
    }
    for name, (label, formula) in steps.items():
        singles.formula(f"{group}_{name}", f"{spoken(group)}: {label}", formula)


def made_by_rank(pairs: BenchTable, rules: Rules, group: str) -> None:
    """Each rank pair's made hand and straight draw on that board."""
    size, row = len(rules.ranks), {name: place for place, name in enumerate(strength_rows(rules.game), 1)}
    _add_ranks(pairs, group, rank_sets(rules, 2))
    pairs.formula("score", "Score now, kickers aside", _score(rules, kickers=False), 84)
    on_board = {f"{end}_seen": f"INDEX(rank_{group},{end})" for end in ("high", "low")}
    on_board |= {f"board_{name}": f"{group}_{name}" for name in ("top", "second")}
    bits = {f"{end}_bit": f"INDEX(rank_bits,{end})" for end in ("high", "low")}
    fits = {
        "trips": "MAX(high_seen,low_seen)+(high=low)>=2",
        "two pair": "high_seen*low_seen>0",
        "overpair": "AND(high=low,high_bit>board_top)",
        "top pair": "OR(high_bit=board_top,low_bit=board_top)",
        "middle pair": "OR(high_bit=board_second,low_bit=board_second,"
        "AND(high=low,high_bit>board_second,board_second>0))",
        "weak pair": "high_seen+low_seen+(high=low)>0",
        "ace high": f"high={size}",
    }
    best = ",".join(bind(f"{row['nothing'] - row[name]}*fit", {"fit": fit}) for name, fit in fits.items())
    small = bind(f"{row['nothing']}-MAX({best})", on_board | bits)
    pairs.formula("small", "Strength, short of a straight", guarded([is_dealt(group)], small, "0"))
    bit, can_draw = "INDEX(rank_bits,across)", is_dealt(group) if group in PAST else "LEN(deal_board)<10"
    with_it = f"(0+INDEX(mask_straights,one+{bit}*(1-MOD(INT(one/{bit}),2))+1))"
    better = f"{with_it}>INDEX(rank_{group}_straights,across)"
    outs = pairs.formula(
        "outs", "Ranks that make a straight", guarded([can_draw], f"1*({better})", "0"), 40, size
    )
    draws = f"CHOOSE(1+MIN(2,SUM({outs.at(width=size).a1('c')})),0,{row['gutshot']},{row['open-ender']})"
    pairs.formula("draw", "Straight draw", draws)


def made_by_holding(holdings: BenchTable, group: str, pairs: str) -> None:
    """The same, with the board's commonest suit. `pairs` starts the names that `made_by_rank` gave."""
    flush = f"IFERROR((0+INDEX(mask_flushes,{group}_suited+mask+1)),0)"  # a card of the board cannot be held
    holdings.formula("score", "Score, kickers aside", f"MAX(INDEX({pairs}score,pair),{flush})", 84)
    place = f"INT(score/{PLACE})"
    big = [f"score>{group}_score", f"OR({place}>4,{place}=4-deal_trips_high)"]
    row = f"MEDIAN(1,8-{place},4)"  # the strengths from quads to a straight are rows 1 to 4
    holdings.formula("made", "Strength", guarded(big, row, f"INDEX({pairs}small,pair)"))
