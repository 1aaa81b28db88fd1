"""Counting hero's wins less losses over every runout: by ranks, and then corrected for flushes.

Every board is a flop and a runout of two cards, and a runout's row is its two ranks. A turn or river that has
been dealt leaves only the rows that hold it. A layer is one suit and which of the runout's cards are in it;
a flop leaves at most four layers with three or more of a suit. A holding is a rank pair and which of its
cards are in a layer's suit. A mask is a set of ranks as one number: the lowest rank is 1, the next 2, then 4.
"""

from math import comb

from foldequity.equity.cards import Rules
from foldequity.tabs.kit.bench import Bench, BenchTable, Singles
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.range import scores
from foldequity.tabs.range.deal import PAST, rank_at, spoken, suit_at
from foldequity.tabs.range.scores import MASK_SIZE, STRAIGHT_FLUSH

LAYERS = tuple(f"layer{number}_" for number in range(1, 5))
SUITED = 100  # added to a rank, for a card in the layer's suit
HELD = ("mask", "first", "second")  # a holding's suited ranks: together, and each of two

_FIVE_RANKS, _RANK_ABOVE = 0b011111, 0b100000
_TURN, _RIVER = "deal_turn", "deal_river"
_PLAIN = "INDEX(runout_scores,0,pair)"


def holding_of(pair: str, high_suit: str, low_suit: str, suit: str) -> str:
    return f"4*{pair}-3+2*({high_suit}={suit})+({low_suit}={suit})"


def runouts_tab(rules: Rules) -> Bench:
    bench = Bench("Runout data", "Workings for the Range tab: your wins less your losses, over every runout.")
    singles = bench.singles("Layers: a suit, and which cards of the runout are in it")
    singles.formula(_TURN, "The turn's rank", rank_at(6))
    singles.formula(_RIVER, "The river's rank", rank_at(7))
    _choose_layers(singles)
    singles.formula(
        "the_runout", "On the river: its row of the runouts", "IFERROR(MATCH(1,runout_share,0),1)"
    )
    singles.constant("all_river_combos", "The combos that a river leaves", comb(len(rules.deck) - 5, 2))

    pairs = scores.rank_sets(rules, 2)
    runouts = bench.table("Runouts", "runout_", len(pairs))
    _by_rank(runouts, rules)
    for number, layer in enumerate(LAYERS, 1):
        table = bench.table(f"Runouts in layer {number}", layer, len(pairs))
        table.refs = dict(runouts.refs)
        _layer(table, rules)
        _straight_flush_draws(table, rules)
    above = [[16 << height for height in range(len(rules.ranks) - 3)]]
    bench.table("Straights", "straight_", 1).block("above", "The rank above each", above, 48)

    table = bench.table("Villain's ranks", "pair_", len(pairs))
    table.constants("pair", "Number", range(1, len(pairs) + 1))
    table.constants("high", "High", (high for _, high in pairs))
    table.constants("low", "Low", (low for low, _ in pairs))
    net = f"SUMPRODUCT({_ways('runout_')}*{result('runout_hero')})"
    table.formula("net", "Net wins, ignoring suits", guarded(["deal_postflop"], net, "0"))
    scores.made_by_rank(table, rules, "board")
    holdings = bench.table("Villain's holdings", "holding_", 4 * len(pairs))
    _holdings(holdings, pairs)
    for group in PAST:
        then = bench.table(f"Villain's ranks on {spoken(group).lower()}", f"{group}_pair_", len(pairs))
        then.refs = {end: table.refs[end] for end in ("high", "low")}
        scores.made_by_rank(then, rules, group)
        then = bench.table("Villain's holdings then", f"{group}_holding_", holdings.rows)
        then.refs = {name: holdings.refs[name] for name in ("pair", "mask")}
        scores.made_by_holding(then, group, f"{group}_pair_")
    return bench


def _choose_layers(singles: Singles) -> None:
    """Gives each layer of flush runouts its suit.

    A suit's first flop card takes the layer with both suited, its second the turn's, its third none.
    """
    first, second, third = map(suit_at, (3, 4, 5))
    repeats = ("0", f"1*({second}={first})", f"({third}={first})+({third}={second})")
    choices = [
        (suit, f"1*({seen}<2)", f"1*({seen}=0)") if seen != "0" else (suit, "1", "1")
        for suit, seen in zip((first, second, third), repeats, strict=True)
    ]
    choices.append((f"IF({second}={third},{second},{first})", "0", "1"))
    for number, (layer, (suit, turn, river)) in enumerate(zip(LAYERS, choices, strict=True), 1):
        refs = {name: layer + name for name in ("suit", "turn", "river", "cards")}
        matches = [
            f"OR({rank}=0,1*({suit_at(slot)}=suit)={flag})"
            for rank, slot, flag in ((_TURN, 6, "turn"), (_RIVER, 7, "river"))
        ]
        steps = {
            "suit": ("suit", suit),
            "turn": ("the turn is in it", turn),
            "river": ("the river is in it", river),
            "cards": (
                "cards on the board",
                guarded(["deal_postflop"], "INDEX(suit_flop,suit)+turn+river", "0"),
            ),
            "on": ("can come", f"AND(cards>2,{','.join(matches)})"),
            "yours": ("your cards in it", guarded(["deal_postflop"], "INDEX(suit_hero,suit)", "0")),
        }
        for name, (label, formula) in steps.items():
            singles.formula(layer + name, f"Layer {number}: {label}", bind(formula, refs))


def _by_rank(table: BenchTable, rules: Rules) -> None:
    pairs = scores.rank_sets(rules, 2)
    sets = {ranks: number for number, ranks in enumerate(scores.rank_sets(rules, 4), 1)}
    table.constants("high", "High", (high for _, high in pairs))
    table.constants("low", "Low", (low for low, _ in pairs))
    table.formula("turn", "Turn", f"IF(low={_TURN},low,high)")
    table.formula("river", "River", "high+low-turn")
    # Two cards of one rank are counted in either order.
    share = f"IF({_TURN}=0,1-(high=low)/2,(turn={_TURN})*OR({_RIVER}=0,river={_RIVER}))"
    table.formula("share", "Counts", guarded(["deal_postflop"], share, "0"))
    for card, dealt in (("turn", _TURN), ("river", _RIVER)):
        again = f"-({_TURN}=0)*(turn=river)" if card == "river" else ""
        table.formula(f"{card}_key", f"The {card} that villain can block", f"{card}*({dealt}=0)")
        table.formula(
            f"{card}_cards",
            f"Cards for the {card}",
            guarded(["share>0"], f"IF({dealt}>0,1,INDEX(rank_left,{card}){again})", "0"),
        )
    rows = [[sets[tuple(sorted(runout + pair))] for pair in pairs] for runout in pairs]
    numbers = table.block("sets", "Set of ranks, by villain's ranks", rows, 44)
    plain = table.formula(
        "scores", "Score, by villain's ranks", f"INDEX(set_scores,{numbers.first()})", 72, len(pairs)
    )
    yours = f"INDEX({plain.at(width=plain.width).a1('c')},1,INDEX(combo_pairs,deal_combo))"
    table.formula("hero", "Your score, ignoring suits", guarded(["deal_postflop"], yours, "0"), 84)


def _layer(table: BenchTable, rules: Rules) -> None:
    layer, flush = table.prefix, scores.flush_score(rules)
    suit, live = f"{layer}suit", [f"{layer}on", "share>0"]
    for card, dealt in (("turn", _TURN), ("river", _RIVER)):
        unseen = f"(INDEX(card_states,4*{card}+{suit}{4 * rules.lowest_rank - 4:+})=2)"
        cards = f"IF({layer}{card}=1,1*{unseen},INDEX(rank_left,{card})-{unseen})"
        again = f"-({_TURN}=0)*(turn=river)*({layer}turn={layer}river)" if card == "river" else ""
        key = f"({card}+{SUITED}*{layer}{card})*({dealt}=0)"
        table.formula(f"{card}_key", f"The {card} that villain can block", key)
        table.formula(
            f"{card}_cards", f"Cards for the {card}", guarded(live, f"IF({dealt}>0,1,{cards}{again})", "0")
        )
    mask = f"INDEX(suit_flop_mask,{suit})+{layer}turn*2^(turn-1)+{layer}river*2^(river-1)"
    table.formula("board", "The board's suited ranks", guarded(["turn_cards>0", "river_cards>0"], mask, "0"))
    suited = f"MAX(hero,(0+INDEX(mask_flushes,board+INDEX(suit_hero_mask,{suit})+1)))"
    table.formula("score", "Your score", guarded(["board>0"], suited, "hero"), 84)

    # Of two flushes, the one whose ranks make the larger mask wins, unless the board's five play in both.
    strong, plays_board = f"score>={flush}", "score=(0+INDEX(mask_flushes,board+1))"
    gap = f"MIN((score-{flush})/{MASK_SIZE},{MASK_SIZE})-board"
    table.formula(
        "beaten", "You beat suited ranks below", guarded(["board>0", strong, f"NOT({plays_board})"], gap, "0")
    )
    lowest = f"2^(MIN({','.join(map(rank_at, (3, 4, 5)))},low)-1)"
    table.formula(
        "winning",
        "You lose to suited ranks from",
        guarded(["board>0", strong], f"{gap}+({plays_board})*{lowest}", "0"),
    )


def _straight_flush_draws(table: BenchTable, rules: Rules) -> None:
    """For each straight, lowest first: the suited ranks with which villain beats hero's flush or better.

    Take Hold'em, 9♥ 8♥ 7♥, and the sixth straight, from the six to the ten. In binary, highest rank first:

        board    0000011100000    A down to 2
        wrapped  00000111000000   A down to 2, and the ace again
        run         001110        J T 9 8 7 6: the straight's five ranks, under the one above them
        missing  0000100010000    T and 6, back in their places

    It is -1 where the rank above is on the board, since the same cards then make a higher straight.
    """
    ace, straights = 1 << (len(rules.ranks) - 1), len(rules.ranks) - 3
    has_flush = ["board>0", f"score>={scores.flush_score(rules)}"]
    wrapped = guarded(has_flush, f"2*board+(board>={ace})", "0")
    table.formula("wrapped", "The board's, with the ace low too", wrapped)
    run = f"MOD(INT(wrapped/2^(across-1)),{2 * _RANK_ABOVE})"
    table.formula("runs", "Those in each straight, or just above", run, 32, straights)
    lacking = f"({_FIVE_RANKS}-this_runs)"
    low_ace = f"{ace}*(across=1)*(board<{ace})"  # which INT drops, being below the deuce's place
    beats_hero = ["wrapped>0", f"score<{STRAIGHT_FLUSH}+{MASK_SIZE}*across", f"this_runs<{_RANK_ABOVE}"]
    missing = guarded(beats_hero, f"INT({lacking}*2^(across-2))+{low_ace}", "-1")
    table.formula("missing", "Ranks that give each straight flush", missing, 48, straights)


def _ways(prefix: str) -> str:
    """For each runout, the ways to deal it from the cards that villain's two leave."""
    left = (
        f"({prefix}{card}_cards-({prefix}{card}_key=high)-({prefix}{card}_key=low))"
        for card in ("turn", "river")
    )
    return "*".join(("runout_share", *left))


def result(hero: str, villain: str = _PLAIN) -> str:
    return f"(({hero}>{villain})-({hero}<{villain}))"


def makes_a_flush(layer: str, suited: str) -> str:
    """For hero, or for a villain with so many cards of the suit. If not, the layer changes nothing."""
    return f"{layer}cards+MAX({layer}yours,{suited})>4"


def _against_a_flush(layer: str) -> str:
    """Hero's result against the suited ranks `mask`, straight flushes aside."""
    return f"((mask<{layer}beaten)-(mask>={layer}winning))"


def _straight_flushes(layer: str) -> str:
    """1 for the best straight flush that villain's suited ranks make, if it beats hero's flush or better."""
    completes = "+".join(f"({layer}missing={ranks})" for ranks in HELD)
    no_higher = "*".join(f"(straight_above<>{ranks})" for ranks in HELD)
    return f"({completes})*({no_higher})"


def lost_to_straight_flushes(layer: str, ways: str, has_draws: str) -> str:
    """The net wins over `ways` that they take away. Only with `has_draws` can one win."""
    lost = f"SUMPRODUCT({ways}*(1+{_against_a_flush(layer)})*{_straight_flushes(layer)})"
    return guarded([has_draws], lost, "0")


def change_by_suits(layer: str, ways: str, suited: str, lost: str, plain: str = _PLAIN) -> str:
    """What suits change in the net wins over `ways`, less those `lost` to straight flushes."""
    ignoring = result("runout_hero", plain)
    with_flush = f"SUMPRODUCT({ways}*({_against_a_flush(layer)}-{ignoring}))-{lost}"
    without = f"SUMPRODUCT({ways}*({result(layer + 'score', plain)}-{ignoring}))"
    return guarded([f"{layer}cards+{suited}>4"], with_flush, without)


def may_lose(layer: str, held: tuple[str, ...] = HELD) -> str:
    return "+".join(f"COUNTIF({layer}missing,{ranks})" for ranks in held) + ">0"


def holding_columns(pairs: list[tuple[int, ...]]) -> dict[str, tuple[str, list[int]]]:
    """By name: a label, and a value for each holding."""
    rows = [
        (number, high, low, is_high, is_low)
        for number, (low, high) in enumerate(pairs, 1)
        for is_high in (0, 1)
        for is_low in (0, 1)
    ]
    bits = [(is_high << (high - 1), is_low << (low - 1)) for _, high, low, is_high, is_low in rows]
    return {
        "pair": ("Villain's ranks", [row[0] for row in rows]),
        "high": ("High card", [high + SUITED * suited for _, high, _, suited, _ in rows]),
        "low": ("Low card", [low + SUITED * suited for _, _, low, _, suited in rows]),
        "suited": ("Suited cards", [sum(row[3:]) for row in rows]),
        "mask": ("Their ranks", [high + low for high, low in bits]),
        "first": ("The higher of two", [high if low else 0 for high, low in bits]),
        "second": ("The lower of two", [low if high else 0 for high, low in bits]),
    }


def _bands(table: BenchTable) -> None:
    """Each holding's band on the river, by the share of all combos that it beats there."""

    def cards(end: str) -> str:
        """How many cards like that one the board leaves."""
        rank = f"INDEX(pair_{end},pair)"
        suited = f"MOD(INT(board_suited/INDEX(rank_bits,{rank})),2)"
        return guarded([f"{end}>{SUITED}"], f"1-{suited}", f"3-INDEX(rank_board,{rank})+{suited}")

    def on_the_river(formula: str) -> str:
        return guarded(["deal_past_turn"], formula, "0")

    # The two suits of a pair can be either way round.
    is_pair = "INDEX(pair_high,pair)=INDEX(pair_low,pair)"
    table.formula(
        "combos",
        "Its combos, on the river",
        on_the_river(f"{cards('high')}*({cards('low')}-(high=low))/(1+({is_pair}))"),
    )
    with_kickers = "MAX(score,INDEX(runout_scores,the_runout,pair))"
    table.formula("river_score", "Its score, with kickers", guarded(["combos>0"], with_kickers, "0"), 84)
    net = "SUMPRODUCT(holding_combos*((holding_river_score<river_score)-(holding_river_score>river_score)))"
    table.gap()
    table.formula(
        "beats",
        "The share of all combos that it beats",
        guarded(["combos>0"], f"1/2+{net}/(2*all_river_combos)", "0"),
    )
    table.formula("band", "Its band", guarded(["combos>0"], "MATCH(ROUND(beats,9),band_floors,1)", "0"))


def _holdings(table: BenchTable, pairs: list[tuple[int, ...]]) -> None:
    for name, (label, values) in holding_columns(pairs).items():
        table.constants(name, label, values)
    scores.made_by_holding(table, "board", "pair_")
    _bands(table)
    for number, layer in enumerate(LAYERS, 1):
        ways, has_flush = _ways(layer), f"{layer}cards+suited>4"
        # One of two suited cards can fill a straight flush only on a board with four of the suit.
        can_lose = guarded([f"{layer}cards>3", "first>0"], may_lose(layer), may_lose(layer, ("mask",)))
        formula = guarded([f"{layer}on", has_flush], lost_to_straight_flushes(layer, ways, can_lose), "0")
        table.formula(f"{layer}lost", f"Layer {number}: lost to straight flushes", formula)

        matters = [f"{layer}on", makes_a_flush(layer, "suited")]
        change = guarded(matters, change_by_suits(layer, ways, "suited", f"{layer}lost"), "0")
        table.formula(f"{layer}change", f"Layer {number}: change in net wins", change)
