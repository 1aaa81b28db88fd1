"""Reading the typed cards. Ranks count from 1 for the deck's lowest and suits from 1; 0 is no card."""

from foldequity.equity.cards import RANKS, Rules, card_name
from foldequity.equity.sheet_text import COMBOS
from foldequity.tabs.kit import checks
from foldequity.tabs.kit.bench import Bench, Singles
from foldequity.tabs.kit.formula_text import bind, guarded, substituted
from foldequity.tabs.kit.range_text import BREAKS, HARD_SPACE, SUIT_SYMBOLS, card_number

_DROPPED = dict.fromkeys((*BREAKS, HARD_SPACE, '" "', '","', '";"', '"]"', '"-"'), "")
DECK = " ".join(("", *(card_name(card).upper() for card in range(52)), ""))
_SLOTS = ("Your first", "Your second", "Flop 1", "Flop 2", "Flop 3", "Turn", "River")
_GROUPS = {"hero": (0, 2), "flop": (2, 3), "board": (2, 5)}  # the first slot of each, and how many
# The board as it was on each earlier street. It has no cards until the board has passed that street.
PAST = {"past_flop": (2, 3), "past_turn": (2, 4)}


def rank_at(slot: int) -> str:
    return f"INDEX(slot_ranks,{slot})"


def suit_at(slot: int) -> str:
    return f"INDEX(slot_suits,{slot})"


def read_deal(bench: Bench, rules: Rules) -> Singles:
    deal = bench.singles("The deal", "deal_")
    deal.constant("deck", "Every card", DECK)
    for name, cell, label in (("letters", "hero_used", "Your hand"), ("board", "board_used", "Board")):
        plain = substituted(cell, SUIT_SYMBOLS | _DROPPED | {'"10"': "T"})
        deal.formula(f"{name}_line", f"{label}, tidied", f"UPPER({plain})")
        # A line of a hand history has words before a [ or a colon.
        line = f"deal_{name}_line"
        caption = (
            f'IFERROR(FIND("[",{line}),IFERROR(FIND(":",{line}),0))*ISERROR({card_number(f"LEFT({line},2)")})'
        )
        deal.formula(name, f"{label}, its cards alone", f'SUBSTITUTE(MID({line},{caption}+1,999),"[","")')
    first, second, rest = "LEFT(deal_letters)", "MID(deal_letters,2,1)", "MID(deal_letters,3,9)"
    ranked = f'COUNT(FIND({first},"{RANKS}"),FIND({second},"{RANKS}"))=2'
    shaped = f'IF({first}={second},LEN(deal_letters)=2,OR({rest}="S",{rest}="O"))'
    deal.formula("suitless", "Typed like AKs or 77", f"AND({_no_error(ranked)},{shaped})")
    suited = f'{first}&"S"&{second}&IF({rest}="S","S","H")'
    deal.formula("hero", "Your hand, with suits", f"IF(deal_suitless,{suited},deal_letters)")
    _checks(deal, rules)
    deal.formula("postflop", "There is a board", "AND(deal_check=0,LEN(deal_board)>0)")
    for group, (_, cards) in PAST.items():
        deal.formula(
            group,
            f"The board is {group.replace('_', ' the ')}",
            f"AND(deal_check=0,LEN(deal_board)>{2 * cards})",
        )
    deal.formula("street", "Flop 1, turn 2, river 3", "1+deal_past_flop+deal_past_turn")
    deal.formula("has_next", "A card is to come", "AND(deal_postflop,NOT(deal_past_turn))")
    swap = 'IFERROR(1*(trips_beat_straight="yes"),0)' if rules.short_deck else "0"
    deal.formula("trips_high", "Trips beat a straight", swap)
    high, low = (f"{end}(INDEX(slot_cards,1),INDEX(slot_cards,2))" for end in ("MAX", "MIN"))
    found = f"MATCH({COMBOS}+100*{high}+{low},combo_codes,0)"
    deal.formula("combo", "Your row of Combos", guarded(["deal_check=0"], found, "0"))
    unseen = len(rules.deck) - 7
    runouts = f"CHOOSE(LEN(deal_board)/2-2,{unseen * (unseen - 1) // 2},{unseen - 1},1)"
    deal.formula("runouts", "Runouts against one combo", guarded(["deal_postflop"], runouts, "0"))
    _tables(bench, rules)
    return deal


def _no_error(test: str) -> str:
    return f"IFERROR({test},FALSE)"


def _checks(deal: Singles, rules: Rules) -> None:
    most = "MAX(card_uses)"
    deal.formula(
        "repeated", "A card used twice", f'IF({most}>1,INDEX(card_names,MATCH({most},card_uses,0)),"")'
    )
    low = f"MATCH(1,card_uses,0)<={4 * rules.lowest_rank}"
    outside = guarded([_no_error(low)], "INDEX(card_names,MATCH(1,card_uses,0))", '""')
    deal.formula("outside", "A card outside the deck", outside)
    faults = {
        "hero_missing": "LEN(deal_hero)=0",
        "hero_card": "MIN(INDEX(slot_cards,1),INDEX(slot_cards,2))<0",
        "hero_count": "LEN(deal_hero)<>4",
        "needs_suits": "AND(deal_suitless,LEN(deal_board)>0)",
        "board_card": "MIN(slot_cards)<0",
        "board_count": "AND(LEN(deal_board)>0,OR(LEN(deal_board)<6,LEN(deal_board)>10))",
        "repeated": "LEN(deal_repeated)>0",
        "outside_deck": "LEN(deal_outside)>0",
    }
    if rules.short_deck:
        faults["rule"] = checks.not_blank_or_one_of("trips_beat_straight", "yes", "no")
    deal.formula("check", "Problem with the cards", checks.problem_number("range", faults))


def _tables(bench: Bench, rules: Rules) -> None:
    size = len(rules.ranks)
    slots = bench.table("Cards typed", "slot_", len(_SLOTS))
    slots.constants("names", "Card", _SLOTS, 84)
    slots.constants("numbers", "Slot", range(1, len(_SLOTS) + 1))
    slots.formula(
        "letters", "Letters", "IF(numbers<3,MID(deal_hero,2*numbers-1,2),MID(deal_board,2*numbers-5,2))"
    )
    slots.formula("cards", "Number", f"IF(LEN(letters)=0,0,IFERROR({card_number('letters')},-1))")
    dealt = ["deal_check=0", "cards>0"]
    slots.formula(
        "ranks", "Rank", guarded(dealt, bind("INT((cards+3)/4)-low", {"low": str(rules.lowest_rank)}), "0")
    )
    slots.formula("suits", "Suit", guarded(dealt, "MOD(cards-1,4)+1", "0"))
    slots.formula("bits", "Rank as a bit", "INT(2^ranks/2)")

    def of(group: str, column: str) -> str:
        return slots.cells(column, *(_GROUPS | PAST)[group])

    def counted(group: str, formula: str) -> str:
        return f"deal_{group}*{formula}" if group in PAST else formula

    cards = bench.table("The deck", "card_", 52)
    cards.constants("names", "Card", map(card_name, range(52)))
    cards.constants("numbers", "Number", range(1, 53))
    cards.formula("uses", "Times typed", "COUNTIF(slot_cards,numbers)")
    state = f"2-uses-COUNTIF({of('board', 'cards')},numbers)"
    cards.formula("states", "Unseen 2, yours 1, board 0", guarded(["deal_check=0"], state, "0"))
    for group in PAST:
        cards.formula(group, f"On {spoken(group).lower()}", f"COUNTIF({of(group, 'cards')},numbers)")

    ranks = bench.table("Ranks", "rank_", size)
    ranks.constants("numbers", "Rank", range(1, size + 1))
    ranks.constants("bits", "Bit", (1 << rank for rank in range(size)))
    for group in ("flop", "board", *PAST):
        ranks.formula(group, spoken(group), counted(group, f"COUNTIF({of(group, 'ranks')},numbers)"))
    ranks.formula("left", "Unseen", "4-COUNTIF(slot_ranks,numbers)")
    for group in ("board", *PAST):
        with_it = f"(0+INDEX(mask_straights,{group}_one+bits*({group}=0)+1))"
        ranks.formula(f"{group}_straights", f"{spoken(group)}: its straight with this rank", with_it)

    suits = bench.table("Suits", "suit_", 4)
    suits.constants("numbers", "Suit", range(1, 5))
    for group in _GROUPS | PAST:
        mask = f"SUMIF({of(group, 'suits')},numbers,{of(group, 'bits')})"
        suits.formula(
            group, f"{spoken(group)}: cards", counted(group, f"COUNTIF({of(group, 'suits')},numbers)")
        )
        suits.formula(f"{group}_mask", f"{spoken(group)}: ranks", counted(group, mask))


def spoken(group: str) -> str:
    return "Your hand" if group == "hero" else f"The {group.replace('_', ' ')}"
