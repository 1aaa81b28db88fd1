"""Hero's equity against the callers after each next card.

Cards of one kind (a rank, in or out of a layer's suit) give the same results against a combo that holds none
of them. So the net wins after one card are those after a card of its kind, against all the callers, less
those against the callers who hold that very card.
"""

from itertools import product

from foldequity.document.area import quote_tab
from foldequity.document.model import Tab
from foldequity.equity.cards import Rules, card_name
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.range.runouts import (
    HELD,
    LAYERS,
    SUITED,
    change_by_suits,
    holding_columns,
    holding_of,
    lost_to_straight_flushes,
    makes_a_flush,
    may_lose,
    result,
)
from foldequity.tabs.range.scores import rank_sets
from foldequity.tabs.range.sizes import HAS_LEAD, lead

TITLE = "Next card data"
ON = "next_card_runs"
_CALLS = "combo_lead_calls"
ENDS = ("high", "low")

_SLOTS = ("turn", "river")  # a runout's two places, either of which may be dealt first
_SUITED_ACROSS = "INDEX(holding_suited,across)"  # villain's suited cards, in each of a layer's four columns


def next_card_tab(rules: Rules, runouts: Tab) -> Tab:
    bench = Bench(TITLE, "Workings for the Range tab: your wins less your losses, after each next card.")
    pairs = rank_sets(rules, 2)
    is_wanted = 'IFERROR(next_card_on="yes",FALSE)'  # it doubles the wait for new cards, or worse
    bench.singles("The switch").formula(ON, "The next card is worked out", f"AND(deal_has_next,{is_wanted})")
    _by_blocker(bench, len(pairs))
    _callers(bench.table("Callers of the best size, by their ranks", "callers_", len(pairs)), pairs)
    _by_runout(bench.table("After a card of each kind, against them all", "after_", len(pairs)), runouts)
    _cards(bench.table("The next card", "next_card_", len(rules.deck)), rules)
    return bench.tab


def _ways(prefix: str, slot: str) -> str:
    """For each runout, the ways to deal its other card, if villain leaves a card of the kind in `slot`."""
    turn, river = (
        f"({prefix}{card}_cards-({prefix}{card}_key=high)-({prefix}{card}_key=low))" for card in _SLOTS
    )
    if slot == "turn":
        return f"runout_share*({turn}>0)*{river}"
    # Where both are of one kind, the river's count already leaves the turn's card out.
    return f"runout_share*({river}>0)*({turn}-({prefix}turn_key={prefix}river_key))"


def _callers(table: BenchTable, pairs: list[tuple[int, ...]]) -> None:
    """Adds up the callers by their ranks.

    In a layer, the four columns are: neither card in its suit, the low one, the high one, and both.
    """
    table.constants("number", "Villain's ranks", range(1, table.rows + 1))
    table.formula("all", "Callers", guarded([ON], f"SUMIF(combo_pairs,number,{_CALLS})", "0"))
    for number, layer in enumerate(LAYERS, 1):
        suits = (
            f'combo_{end}_suits,IF({is_suited},"=","<>")&{layer}suit'
            for end, is_suited in zip(ENDS, ("across>2", "MOD(across,2)=0"), strict=True)
        )
        weight = f"SUMIFS({_CALLS},combo_pairs,number,{','.join(suits)})"
        matters = ["all>0", f"{layer}on", makes_a_flush(layer, _SUITED_ACROSS)]  # SUMIFS is slow
        table.formula(layer + "kinds", f"Layer {number}: by kind", guarded(matters, weight, "0"), 44, 4)
    holdings = holding_columns(pairs)
    for name in (*ENDS, *HELD):
        label, values = holdings[name]
        table.block(
            name, f"{label}, by kind", [values[start : start + 4] for start in range(0, len(values), 4)], 40
        )


def _by_runout(table: BenchTable, runouts: Tab) -> None:
    """Each sum runs over villain's ranks, so the runout's own figures are single cells."""
    table.constants("number", "Runout", range(1, table.rows + 1))
    plain = "INDEX(runout_scores,0,number)"  # the table is the same either way round

    def of_this_runout(prefix: str, names: tuple[str, ...]) -> dict[str, str]:
        """By address and not by INDEX, with which these long formulas slow the file's opening."""
        rows = {prefix + name: runouts.names[prefix + name] for name in names}
        return {
            name: f"{quote_tab(runouts.title)}!{area.at(width=area.width).a1('c')}"
            for name, area in rows.items()
        }

    def column(name: str) -> str:
        """Of a block of four, the one that matches the formula's own."""
        return table.tab.names[name]._replace(width=1).a1("r")

    keys = tuple(f"{slot}_{name}" for slot in _SLOTS for name in ("key", "cards"))
    shared = of_this_runout("runout_", (*keys, "share", "hero"))
    for slot in _SLOTS:
        net = f"SUMPRODUCT(callers_all*{_ways('runout_', slot)}*{result('runout_hero', plain)})"
        formula = guarded([ON, "runout_share>0", f"runout_{slot}_key>0"], net, "0")
        table.formula(
            slot,
            f"Ignoring suits: its {slot} first",
            bind(formula, shared | {end: f"pair_{end}" for end in ENDS}),
        )
    for number, layer in enumerate(LAYERS, 1):
        refs = shared | of_this_runout(layer, (*keys, "score", "beaten", "winning", "board", "missing"))
        refs |= {name: column(f"callers_{name}") for name in (*ENDS, *HELD)}
        for slot in _SLOTS:
            ways = f"{column(f'callers_{layer}kinds')}*{_ways(layer, slot)}"
            matters = [
                ON,
                f"{layer}board>0",
                f"{layer}{slot}_key>0",
                makes_a_flush(layer, _SUITED_ACROSS),
            ]
            lost = lost_to_straight_flushes(layer, ways, f"MAX({layer}missing)>0")
            formula = guarded(matters, change_by_suits(layer, ways, _SUITED_ACROSS, lost, plain), "0")
            table.formula(layer + slot, f"Layer {number}: its {slot} first", bind(formula, refs), 44, 4)


def _by_blocker(bench: Bench, count: int) -> None:
    """The net wins against a holding, after a card of the same kind as one of its own."""
    plain = "INDEX(runout_scores,0,pair)"

    def first(prefix: str, end: str) -> str:
        """The ways to finish each runout that starts with a card like that end of villain's."""
        return "(" + "+".join(f"({prefix}{slot}_key={end})*{_ways(prefix, slot)}" for slot in _SLOTS) + ")"

    table = bench.table("After a card like one of villain's, ignoring suits", "blocker_", count)
    table.constants("pair", "Villain's ranks", range(1, count + 1))
    refs = {end: f"INDEX(pair_{end},pair)" for end in ENDS}
    for end in ENDS:
        net = bind(f"SUMPRODUCT({first('runout_', end)}*{result('runout_hero', plain)})", refs)
        table.formula(f"like_{end}", f"Like the {end} card", guarded([ON], net, "0"))

    table = bench.table("What suits change in that", "blocker_", 4 * count)
    table.constants("holding", "Villain's holding", range(1, table.rows + 1))
    refs = {name: f"INDEX(holding_{name},holding)" for name in (*ENDS, *HELD, "pair", "suited")}
    for (number, layer), end in product(enumerate(LAYERS, 1), ENDS):
        # A kind in the layer's suit is one card, so villain's leaves none.
        matters = [ON, f"{layer}on", f"{layer}turn+{layer}river<2", f"{end}<{SUITED}"]
        matters.append(makes_a_flush(layer, "suited"))
        ways = first(layer, end)
        lost = lost_to_straight_flushes(layer, ways, may_lose(layer))
        change = change_by_suits(layer, ways, "suited", lost, plain)
        table.formula(
            layer + end, f"Layer {number}: the {end} card", bind(guarded(matters, change, "0"), refs)
        )


def blocked(end: str) -> str:
    """A formula on Combos for hero's net wins against a combo, after a card like one of its own."""
    changes = (
        f"INDEX(blocker_{layer}{end},{holding_of('pairs', 'high_suits', 'low_suits', layer + 'suit')})"
        for layer in LAYERS
    )
    return guarded([ON, "states=2"], "+".join((f"INDEX(blocker_like_{end},pairs)", *changes)), "0")


def _cards(table: BenchTable, rules: Rules) -> None:
    """From the aces down, and in each rank ♠ ♥ ♦ ♣."""
    deck = rules.deck[::-1]
    table.constants("names", "Card", map(card_name, deck))
    table.constants("cards", "Number", (card + 1 for card in deck))
    table.constants("ranks", "Rank", (card // 4 - rules.lowest_rank + 1 for card in deck))
    table.constants("suits", "Suit", (card % 4 + 1 for card in deck))
    can_come = [ON, "INDEX(card_states,cards)=2"]
    everyone = lead("callers")
    holders = "+".join(f"SUMIF(combo_{end},cards,{_CALLS})" for end in ENDS)
    table.formula("callers", "Callers who do not hold it", guarded(can_come, f"{everyone}-({holders})", "0"))
    kinds = [f"SUMIF(runout_{slot}_key,ranks,after_{slot})" for slot in _SLOTS]
    kinds += [
        f"SUMPRODUCT(({layer}{slot}_key=ranks+{SUITED}*(suits={layer}suit))*after_{layer}{slot})"
        for layer, slot in product(LAYERS, _SLOTS)
    ]
    table.formula("kind", "Net wins after its kind", guarded(can_come, "+".join(kinds), "0"))
    held = "+".join(f"SUMPRODUCT((combo_{end}=cards)*{_CALLS},combo_after_{end})" for end in ENDS)
    table.formula("held", "Of those, against its holders", guarded(can_come, held, "0"))
    rivers = f"IF(deal_past_flop,1,{len(rules.deck) - 8})"
    equity = guarded([HAS_LEAD, f"callers>ABS({everyone})/10^9"], f"1/2+(kind-held)/(2*callers*{rivers})")
    table.formula("equities", "Your equity", equity)
