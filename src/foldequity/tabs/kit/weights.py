"""From the entries that `range_text` has read to the weight of each hand."""

from itertools import accumulate

from foldequity.document.model import Tab
from foldequity.equity.cards import RANKS, Rules, all_combos, hand_classes
from foldequity.equity.notation import seat_weights
from foldequity.equity.seat_ranges import seat_names
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import (
    bind,
    guarded,
    names_in,
)

_FEW = 20  # entries; most texts have no more, and searching only their rows is several times as quick


def hand_table(bench: Bench, rules: Rules) -> BenchTable:
    """A row for each hand, to which each text adds its weights."""
    classes = hand_classes(rules)
    ranks = [(RANKS.index(name[0]) + 1, RANKS.index(name[1]) + 1) for name in classes]
    table = bench.table("Hands", "", len(classes))
    table.constants("hand_names", "Hand", classes)
    table.constants("hand_combos", "Combos", map(len, classes.values()))
    table.constants("hand_rows", "Matrix row", (1 + n // len(rules.ranks) for n in range(len(classes))))
    table.constants("hand_columns", "Matrix column", (1 + n % len(rules.ranks) for n in range(len(classes))))
    table.constants("hand_codes", "Code", (100 * high + low for high, low in ranks))
    table.constants("hand_gaps", "Gap", (high - low for high, low in ranks))
    table.constants("hand_kickers", "Kicker", (low if low < high else -1 for high, low in ranks))
    table.constants(
        "hand_bars", "Suits that leave it out", ({"s": 2, "o": 1}.get(n[2:], -1) for n in classes)
    )
    table.constants("hand_places", "Combos to its middle, from the best", places_of(rules))
    table.block("seat_weights", "Its weight, by seat", seat_weights_of(rules), 40)
    return table


def seat_weights_of(rules: Rules) -> list[list[float]]:
    """A row for each hand. The first column is for a text that names no seat, and the last for random."""
    seats = [seat_weights(name) for name in seat_names(rules.game)]
    return [
        [0, *(weights.get(combos[0], 0) for weights in seats), 1] for combos in hand_classes(rules).values()
    ]


def places_of(rules: Rules) -> list[float]:
    """Each hand's place in the order of strength, in combos.

    A percent of hands takes in a hand when it reaches past that hand's middle.
    """
    from foldequity.equity.matchups import hands_by_strength

    classes, order = hand_classes(rules), hands_by_strength(rules)
    ends = dict(zip(order, accumulate(len(classes[name]) for name in order), strict=True))
    return [ends[name] - len(combos) / 2 for name, combos in classes.items()]


def covers(cell: str, code: str) -> str:
    """For each entry of the text in `cell`, whether the code lies from its first to its last."""
    return f"(({cell}_first-{code})*({cell}_last-{code})<=0)"


def last_entry(tab: Tab, cell: str, flags: str) -> str:
    """The number of the last entry that is flagged, whose weight wins; 0 if none is."""
    search = f"SUMPRODUCT(MAX({cell}_number*{flags}))"
    columns = (name for name in names_in(search) if name.startswith(f"{cell}_"))
    first_rows = {name: tab.names[name].at(height=_FEW).a1("rc") for name in columns}
    return f"IF({cell}_count<={_FEW},{bind(search, first_rows)},{search})"


def weight_of(cell: str, entry: str) -> str:
    return f"IF({entry}>0,INDEX({cell}_weight,{entry}),0)"


def hand_weights(
    hands: BenchTable, label: str, cell: str, matrix: str | None, rules: Rules, places: str = "hand_places"
) -> None:
    """Each hand's weight: from the matrix if that holds anything, or else from the text in `cell`."""
    in_span = f"{covers(cell, 'hand_codes')}*(({cell}_gap=hand_gaps)+({cell}_gap<0))"
    named = f"({cell}_suits<>hand_bars)*({in_span}+({cell}_wild=hand_kickers)+({cell}_top>{places})>0)"
    seats = hands.tab.names["seat_weights"]
    at_seat = f"INDEX({seats.at(width=seats.width).a1('c')},1,{cell}_seat+1)"
    last = f"MAX({last_entry(hands.tab, cell, named)},{cell}_seat_entry*({at_seat}>0))"
    hands.formula(f"{cell}_hand_entry", f"{label}: last entry", guarded([f"{cell}_count>0"], last, "0"))
    entry = f"{cell}_hand_entry"
    given = f"INDEX({cell}_weight,{entry})*IF({entry}={cell}_seat_entry,{at_seat},1)"
    # A leading percent that is the size of the hands after it only labels them.
    percent = f"INDEX({cell}_top,1)"
    hands.formula(f"{cell}_hand_listed", f"{label}: listed", f"IF(AND({percent}>0,{entry}>1),{given},0)")
    combos = f'+SUMIF({cell}_latest,">0",{cell}_weight)' if f"{cell}_latest" in hands.tab.names else ""
    listed = f"SUMPRODUCT(hand_combos,{cell}_hand_listed){combos}"
    hands.single(
        f"{cell}_labelled",
        bind(
            f"AND({percent}>0,ABS(size-{percent})<MAX({len(all_combos(rules))}/100,{percent}/10),size>{percent}/2)",
            {"size": listed},
        ),
    )
    weight = f"IF({entry}>1*{cell}_labelled,{given},0)"
    if matrix:
        typed = f"INDEX({matrix},hand_rows,hand_columns)"
        weight = guarded([f"{matrix}_used"], f"IF(ISNUMBER({typed}),{typed},0)", weight)
    hands.formula(f"{cell}_hand_weight", f"{label}: weight", weight)
