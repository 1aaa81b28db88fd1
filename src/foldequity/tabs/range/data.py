"""The workings that the Range tab adds to the tabs of data."""

from foldequity.core.draws import STREETS
from foldequity.core.inputs import OTHER_SIZES
from foldequity.equity.cards import Combo, Rules, cards_name
from foldequity.equity.sheet_text import COMBOS, NOBODY, STRENGTHS
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit import range_text, weights
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, guarded, phrase, with_symbols
from foldequity.tabs.range import keep, scores
from foldequity.tabs.range.deal import PAST, read_deal
from foldequity.tabs.range.opened import IS_OPEN, IS_TYPED, STREET_ENTRIES

SIDES = {"range": "Range", "call": "Calls"}


def cards_tab(rules: Rules, hero: Combo | None) -> Bench:
    bench = Bench(
        "Card data", "Workings for the Range tab: reading your cards, and scoring hands by their ranks."
    )
    deal = read_deal(bench, rules)
    code = COMBOS + 100 * (hero[0] + 1) + hero[1] + 1 if hero else 0
    built = f"AND(INDEX(combo_codes,deal_combo)={code},deal_trips_high={int(rules.trips_beat_straight)})"
    deal.formula("built", "Your hand is the built one", guarded(["deal_check=0"], built, "FALSE"))
    deal.formula("made", "Your hand, in words", guarded(["deal_postflop"], _hand_in_words(rules), '""'))
    deal.formula("words", "With its draws and the cards", guarded(["deal_check=0"], _deal_in_words(), '""'))
    deal.prefix = ""
    deal.constant("combo_hero", "Built with the hand", cards_name(hero) if hero else "none")
    deal.constant("combo_game", "Built for the game", rules.game)
    deal.constant(
        "combo_trips_beat_straight",
        "Built with trips over a straight",
        "yes" if rules.trips_beat_straight else "no",
    )
    for group in ("flop", "board", *PAST):
        scores.base_masks(deal, group)
    for group in ("board", *PAST):
        scores.board_score(deal, rules, group)
    scores.added_table(bench, rules)
    scores.set_table(bench, rules)
    scores.mask_table(bench, rules)
    return bench


def _hand_in_words(rules: Rules) -> str:
    """A straight flush shares the row of quads, but has a name of its own."""
    made, nothing = "INDEX(combo_made,deal_combo)", strength_rows(rules.game).index("nothing") + 1
    flush = "N(INDEX(mask_flushes,board_suited+INDEX(suit_hero_mask,board_suit)+1))"
    royal = scores.STRAIGHT_FLUSH + scores.MASK_SIZE * (len(rules.ranks) - 3)
    kind = f"1+({made}={nothing})+({made}=1)*(2*({flush}>{scores.STRAIGHT_FLUSH})+({flush}={royal}))"
    return f'CHOOSE({kind},INDEX(strength_names,{made}+1),{phrase("no_hand")},"straight flush","royal flush")'


def _deal_in_words() -> str:
    draws = (f"INDEX(combo_{name},deal_combo)" for name in ("flush_draws", "straight_draws"))
    named = (
        guarded([f"{row}>0"], phrase("with_draw", draw=f"INDEX(strength_names,{row}+1)"), '""')
        for row in draws
    )
    hero, board = (with_symbols(f"deal_{name}_names") for name in ("hero", "board"))
    words = phrase("you_have", hero=hero, board=board, hand="deal_made", draws="&".join(named))
    return guarded(["deal_postflop"], words, phrase("you_hold", cards=hero))


def hand_columns(hands: BenchTable, rules: Rules) -> None:
    """In Short Deck, the other rule on trips has its own order of hands and its own equities."""
    places, table = "hand_places", "INDEX(shove_equities,mine,hand)"
    if rules.short_deck:
        other = Rules(rules.game, not rules.trips_beat_straight)
        same = f"deal_trips_high={int(rules.trips_beat_straight)}"
        hands.constants("other_places", "The same, by the other rule", weights.places_of(other))
        places = f"IF({same},hand_places,other_places)"
        table = f"IF({same},{table},INDEX(other_equities,mine,hand))"
    hands.formula("range_hand_places", "Range: combos to its middle", places)
    refs = {"mine": "INDEX(combo_hands,deal_combo)", "hand": f"{len(rules.ranks)}*(hand_rows-1)+hand_columns"}
    hands.formula(
        "range_hand_preflop", "Your preflop equity", guarded(["deal_check=0"], bind(table, refs), "0")
    )
    weights.hand_weights(hands, "Range", "range_text", "range_weights", rules, "range_hand_places")
    # The call matrix is for the first size alone, so the others still need the text's weights.
    weights.hand_weights(hands, "Calls", "call_text", None, rules, "range_hand_places")
    typed = "INDEX(call_weights,hand_rows,hand_columns)"
    hands.formula(
        "call_matrix_weight",
        "Calls: in the matrix",
        f"IF(AND(call_weights_used,ISNUMBER({typed})),{typed},0)",
    )


def texts(bench: Bench, rules: Rules) -> None:
    rows = strength_rows(rules.game)
    straight = STRENGTHS + 1 + rows.index("straight")
    in_order = f"code+deal_trips_high*((code={straight})-(code={straight + 1}))"
    count = bench.tab.names["word_texts"].height
    words = bench.table("Words, by the rule on trips", "range_word_", count)
    for name, label in (("firsts", "First code"), ("lasts", "Last code")):
        words.formula(name, label, bind(in_order, {"code": bench.tab.names[f"word_{name}"].first("c")}))

    for side, title in (("range", "Range tab: villain's range"), ("call", "Range tab: villain's calls")):
        range_text.read_text(bench, title, f"{side}_text", rules, "range_word_", source=f"{side}_used")

    for street in STREETS:
        title, cell, source = f"Range tab: what got past the {street}", f"{street}_text", f"{street}_used"
        range_text.read_text(bench, title, cell, rules, "range_word_", STREET_ENTRIES, source, has_note=False)
        is_hands = f"(({cell}_first<{NOBODY})+({cell}_first>{COMBOS}))"
        others = f"({cell}_number<={cell}_count)*{is_hands}"
        is_bad = f"OR({cell}_bad>0,{cell}_count>{STREET_ENTRIES},SUMPRODUCT({others})>0)"
        bench.singles("Its check").formula(f"{cell}_is_bad", "Is not strengths", is_bad)

    table = bench.table("Strengths", "strength_", len(rows) + 1)
    table.constants("names", "Strength", ("no strength", *rows), 84)
    table.constants("rows", "Row", range(len(rows) + 1))
    table.formula("codes", "Code", bind(in_order, {"code": f"{STRENGTHS}+rows"}))
    for side, label in (SIDES | {street: street.capitalize() for street in STREETS}).items():
        last = weights.last_entry(bench.tab, f"{side}_text", weights.covers(f"{side}_text", "codes"))
        table.formula(f"{side}_entry", f"{label}: last entry", last)

    def typed(column: str, across: int = 1) -> str:
        cell = f"INDEX({column},MAX(1,rows),{across})"
        return f"IF(AND({IS_TYPED},ISNUMBER({cell})),{cell}*(rows>0),0)"

    in_text = weights.weight_of("call_text", "call_entry")
    table.formula("range_shares", "Range: share", weights.weight_of("range_text", "range_entry"))
    table.formula("call_shares", "Calls: share", f"MAX({in_text},{typed('strength_calls')})")
    for size in range(1, OTHER_SIZES + 1):
        own = f"MAX({in_text},{typed('other_calls', size)})"
        share = guarded([f"COUNTA(INDEX(other_calls,0,{size}))>0"], own, "call_shares")
        table.formula(f"other{size}_shares", f"Size {size + 1}: share", share)
    for street in STREETS:
        in_text = guarded(
            [f"{street}_text_is_bad"], "0", weights.weight_of(f"{street}_text", f"{street}_entry")
        )
        table.formula(
            f"{street}_shares", f"Share past the {street}", f"MAX({in_text},{typed(f'{street}_calls')})"
        )
    for side, is_typed in keep.WHEN_TYPED.items():
        keep.strengths_in_words(table, side, is_typed)

    flags = bench.singles("Range tab: what the texts name")
    for side, label in SIDES.items():
        in_force = "NOT(range_weights_used)" if side == "range" else "TRUE"
        first, last = (f"{side}_text_{end}" for end in ("first", "last"))
        flags.formula(f"{side}_text_by_combo", f"{label}: combos", f"AND({in_force},MAX({first})>{COMBOS})")
        spans = f"SUMPRODUCT(({first}>{COMBOS})*({first}<>{last}))>0"
        flags.formula(f"{side}_text_by_span", f"{label}: spans of combos", spans)
        flags.formula(
            f"{side}_by_strength", f"{label}: strengths", f"AND({in_force},MAX(strength_{side}_shares)>0)"
        )
    for street in STREETS:
        narrows = f"AND(deal_past_{street},IF({IS_OPEN},{street}_text_count,COUNTA({street}_calls))>0)"
        flags.formula(f"{street}_narrows", f"The {street} narrows the range", narrows)
