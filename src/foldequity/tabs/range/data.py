"""The workings that the Range tab adds to the tabs of data."""

from foldequity.equity.cards import Combo, Rules, cards_name
from foldequity.equity.sheet_text import COMBOS, NOBODY
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit import range_text, weights
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, guarded, phrase, with_symbols
from foldequity.tabs.range import line, scores, strengths
from foldequity.tabs.range.deal import PAST, read_deal
from foldequity.tabs.range.opened import STREET_ENTRIES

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
    flush = "(0+INDEX(mask_flushes,board_suited+INDEX(suit_hero_mask,board_suit)+1))"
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
    """Adds each hand's place and preflop equity.

    In Short Deck, the other rule on trips has its own order of hands and its own equities.
    """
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


def word_table(bench: Bench, rules: Rules) -> None:
    count = bench.tab.names["word_texts"].height
    words = bench.table("Words, by the rule on trips", "range_word_", count)
    for name, label in (("firsts", "First code"), ("lasts", "Last code")):
        words.formula(name, label, strengths.in_order(bench.tab.names[f"word_{name}"].first("c"), rules))


def read_strengths(bench: Bench, rules: Rules, title: str, cell: str, source: str) -> None:
    """Reads a short text that may name only strengths."""
    range_text.read_text(bench, title, cell, rules, "range_word_", STREET_ENTRIES, source, has_note=False)
    first = f"{cell}_first"
    others = f"({cell}_number<={cell}_count)*(({first}<{NOBODY})+({first}>{COMBOS}))"
    is_bad = f"OR({cell}_bad>0,{cell}_count>{STREET_ENTRIES},{cell}_seat>0,SUMPRODUCT({others})>0)"
    bench.singles("Its check").formula(f"{cell}_is_bad", "Is not strengths", is_bad)


def texts(bench: Bench, rules: Rules) -> None:
    word_table(bench, rules)
    sources = {"range": "range_used", "call": guarded([line.IS_TYPICAL], '""', "call_used")}
    for side, title in (("range", "Range tab: villain's range"), ("call", "Range tab: villain's calls")):
        range_text.read_text(bench, title, f"{side}_text", rules, "range_word_", source=sources[side])

    for side in line.COLUMNS:
        read_strengths(
            bench, rules, f"Range tab: strengths for the {side}", f"{side}_text", line.strengths_text(side)
        )

    strengths.table_of_shares(bench, rules)
    flags = bench.singles("Range tab: what the texts name")
    for side, label in SIDES.items():
        in_force = "NOT(range_weights_used)" if side == "range" else "TRUE"
        first, last = (f"{side}_text_{end}" for end in ("first", "last"))
        flags.formula(f"{side}_text_by_combo", f"{label}: combos", f"AND({in_force},MAX({first})>{COMBOS})")
        spans = f"SUMPRODUCT(({first}>{COMBOS})*({first}<>{last}))>0"
        flags.formula(f"{side}_text_by_span", f"{label}: spans of combos", spans)
    flags.formula("call_by_strength", "Calls: strengths", "MAX(strength_call_shares,strength_size1_shares)>0")
