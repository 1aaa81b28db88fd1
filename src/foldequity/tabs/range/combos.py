"""The Combos tab: a row for each combo of the deck, with hero's equity against it and its weights."""

from collections.abc import Iterable
from contextlib import suppress

from foldequity.common.errors import InputError
from foldequity.core.draws import STREETS
from foldequity.core.inputs import OTHER_SIZES
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Constant, Rule, Tab
from foldequity.equity.cards import Combo, Rules, all_combos, cards_name, hand_classes
from foldequity.equity.ranges import Deal, read_hero
from foldequity.equity.sheet_text import BOTH_STEP, COMBOS, KICKER_STEP
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit import inputs, parts
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.kit.weights import covers
from foldequity.tabs.range import next_card
from foldequity.tabs.range.classes import class_of, river_class_of, share_of
from foldequity.tabs.range.opened import IS_TYPED
from foldequity.tabs.range.runouts import LAYERS, holding_of
from foldequity.tabs.range.scores import rank_sets

_HEADER_ROW = 3
_CELL = theme.RESULT.but(align="center", size=10)
_COLUMNS = {
    "names": "Combo",
    "hand_names": "Hand",
    "equities": "Your equity",
    "range_overrides": "Range override",
    "call_overrides": "Call override",
    "range": "Range weight",
    "calls": "Call weight",
    "held": "Weight as typed",
    "past_flop": "Past the flop",
    **{f"{side}_entry": f"Last entry to name it in the {side} text" for side in ("range", "call")},
    "won": "Range weight × your equity",
    "named_calls": "Weight in the hands that call",
    **{f"other{size}_calls": f"Call weight, size {size + 1}" for size in range(1, OTHER_SIZES + 1)},
    "lead_calls": "Call weight, best size",
    **{f"after_{end}": f"Net wins after a card like its {end} one" for end in next_card.ENDS},
    "states": "Live 2, yours 1, board 0",
    "made": "Made hand, by its row",
    "flush_draws": "Flush draw",
    "straight_draws": "Straight draw",
    "class": "Class",
    "raise_odds": "EXP(level of raising)",
    **{f"{street}_class": f"Class on the {street}" for street in STREETS},
    "hands": "Hand number",
    "past_turn": "Past the turn",  # not beside past_flop, on which it rests through single cells
    "pairs": "Rank pair",
    "codes": "Code",
    "high": "High card",
    "low": "Low card",
    "high_suits": "Its suit",
    "low_suits": "Its suit",
    "built_equities": "Preflop equity of the built hand",
}


def built_hand(typed: object, rules: Rules) -> Combo | None:
    """The hand whose preflop equities are stored combo by combo."""
    with suppress(InputError):
        return read_hero(str(typed), rules)
    return None


def combos_tab(rules: Rules, hero: Combo | None) -> Tab:
    combos = all_combos(rules)
    tab = Tab(
        "Combos",
        [84] * 7 + [68] * (len(_COLUMNS) - 7),
        is_data=True,
        frozen=(_HEADER_ROW + 1, 1),
    )
    parts.heading(
        tab,
        Area(0, 0),
        "Combos",
        "Every combo, for the Range tab. An override replaces that combo's weight in villain's range "
        "or calls, until you delete it.",
    )
    parts.section(tab, Area(2, 7, 1, len(_COLUMNS) - 7), "Workings")
    top = tab.row(Area(_HEADER_ROW, 0), _COLUMNS.values(), theme.HEADER.but(level="top"))
    tab.heights[_HEADER_ROW] = 64
    tab.filter = top.at(0, 0, len(combos) + 1, top.width)
    areas = {name: top.at(1, place, len(combos)) for place, name in enumerate(_COLUMNS)}
    refs = {name: area.first("c") for name, area in areas.items()}

    for name, values in _constants(rules, hero).items():
        tab.column(areas[name], values, _CELL if name.endswith("names") else theme.DATA, f"combo_{name}")
    for name in ("range_overrides", "call_overrides"):
        tab.ask(areas[name], theme.INPUT.but(align="center", size=10), f"combo_{name}", inputs.WEIGHT)
    styles = {"equities": _CELL.showing("0.00%"), "range": _CELL, "calls": _CELL}
    for name, formula in _formulas(rules).items():
        tab.fill(areas[name], bind(formula, refs), styles.get(name, theme.DATA), f"combo_{name}")
    tab.rules.append(
        Rule(areas["names"]._replace(width=3), f"{refs['states']}<2", theme.MIST, theme.MUTED, italic=True)
    )
    tab.selected = areas["range_overrides"].at()
    return tab


def _constants(rules: Rules, hero: Combo | None) -> dict[str, Iterable[Constant]]:
    combos, classes = all_combos(rules), hand_classes(rules)
    pairs = {ranks: number for number, ranks in enumerate(rank_sets(rules, 2), 1)}
    deal = Deal(hero, (), rules) if hero else None
    built = deal.equities(deal.live_combos()) if deal else {}
    return {
        "names": map(cards_name, combos),
        "hand_names": [name for name, members in classes.items() for _ in members],
        "hands": [number for number, members in enumerate(classes.values(), 1) for _ in members],
        "pairs": [
            pairs[tuple(card // 4 - rules.lowest_rank + 1 for card in combo[::-1])] for combo in combos
        ],
        "codes": [COMBOS + 100 * (high + 1) + low + 1 for high, low in combos],
        "high": [high + 1 for high, _ in combos],
        "low": [low + 1 for _, low in combos],
        "high_suits": [high % 4 + 1 for high, _ in combos],
        "low_suits": [low % 4 + 1 for _, low in combos],
        "built_equities": [built.get(combo, 0.0) for combo in combos],
    }


def _formulas(rules: Rules) -> dict[str, str]:
    def holding(suit: str) -> str:
        return holding_of("pairs", "high_suits", "low_suits", suit)

    changes = "+".join(f"INDEX(holding_{layer}change,{holding(layer + 'suit')})" for layer in LAYERS)
    postflop = f"1/2+(INDEX(pair_net,pairs)+{changes})/(2*deal_runouts)"
    preflop = "IF(deal_built,built_equities,INDEX(range_hand_preflop,hands))"
    rows = strength_rows(rules.game)
    straight, flush_draw = rows.index("straight") + 1, rows.index("flush draw") + 1
    may_draw = [f"made>{straight}", "LEN(deal_board)<10"]

    def has_four(group: str) -> str:
        suits = (f"INDEX(suit_{group},{end}_suits)+(high_suits=low_suits)=3" for end in next_card.ENDS)
        return f"OR({','.join(suits)})"

    def class_then(street: str) -> str:
        """0 for a combo that holds a card of the board as it was."""
        group = f"past_{street}"
        made = f"INDEX({group}_holding_made,{holding(group + '_suit')})"
        is_there = f"INDEX(card_{group},high)+INDEX(card_{group},low)=0"
        number = class_of(made, has_four(group), f"INDEX({group}_pair_draw,pairs)")
        return guarded([f"{street}_narrows", "held>0"], guarded([is_there], number, "0"), "0")

    def narrowed(weight: str, side: str, number: str) -> str:
        return guarded([f"{side}_narrows"], f"{weight}*{share_of(side, number)}", weight)

    def calling(size: int) -> str:
        return f"MAX(MIN(held,named_calls),held*{share_of(f'size{size}', 'class')})"

    band = f"INDEX(holding_band,{holding('board_suit')})"
    held = _from_text("range", "1")
    calls = f"IF(call_weights_used,MIN(held,INDEX(call_matrix_weight,hands)),{calling(1)})"
    others = [f"other{size}_calls" for size in range(1, OTHER_SIZES + 1)]
    return {
        "states": "MIN(INDEX(card_states,high),INDEX(card_states,low))",
        "equities": guarded(["states=2"], f"IF(deal_postflop,{postflop},{preflop})"),
        "made": guarded(["states>0", "deal_postflop"], f"INDEX(holding_made,{holding('board_suit')})", "0"),
        "flush_draws": guarded(may_draw, f"{flush_draw}*{has_four('board')}", "0"),
        "straight_draws": guarded(may_draw, "INDEX(pair_draw,pairs)", "0"),
        "class": guarded(
            ["deal_past_turn", "made>0"],
            river_class_of("made", band),
            class_of("made", "flush_draws>0", "straight_draws"),
        ),
        "raise_odds": "INDEX(class_raise_odds,class+1)",
        **{f"{street}_class": class_then(street) for street in STREETS},
        "held": f"IF(AND({IS_TYPED},ISNUMBER(range_overrides)),range_overrides,{held})",
        "past_flop": narrowed("held", "flop", "flop_class"),
        "past_turn": narrowed("past_flop", "turn", "turn_class"),
        "range": guarded(["states=2"], narrowed("past_turn", "bets", "class"), "0"),
        "won": guarded(["range>0"], "range*equities", "0"),
        **{
            f"{side}_entry": f"MAX({_last_entry(f'{side}_text')},INDEX({side}_text_hand_entry,hands))"
            for side in ("range", "call")
        },
        "named_calls": guarded(["states=2"], _from_text("call", "held"), "0"),
        "calls": guarded(
            ["range>0"],
            f"range*(IF(AND({IS_TYPED},ISNUMBER(call_overrides)),MIN(held,call_overrides),{calls})/held)",
            "0",
        ),
        **{
            name: guarded(["range>0"], f"range*({calling(size)}/held)", "0")
            for size, name in enumerate(others, 2)
        },
        "lead_calls": f"CHOOSE(range_best_size,calls,{','.join(others)})",
        **{f"after_{end}": next_card.blocked(end) for end in next_card.ENDS},
    }


def _last_entry(cell: str) -> str:
    """Of those that name this combo by its suits; 0 if none does."""
    strides = f"({cell}_stride=MOD(codes,{BOTH_STEP}))+({cell}_stride=-1-MOD(codes,{KICKER_STEP}))"
    spanned = f"SUMPRODUCT(MAX({cell}_number*{covers(cell, 'codes')}*({strides})))"
    alone = f"SUMIF({cell}_first,codes,{cell}_latest)"  # the quicker, where there is no span
    return guarded([f"{cell}_by_combo"], guarded([f"{cell}_by_span"], spanned, alone), "0")


def _from_text(side: str, whole: str) -> str:
    """The weight that a text gives this combo, by the last entry to name it or one of its strengths.

    A strength's share is of the `whole`; or, after a seat, of the weight that the combo has so far.
    """
    entry, seat = f"{side}_entry", f"{side}_text_seat_entry"
    by_hand = guarded(
        [f"{entry}>INDEX({side}_text_hand_entry,hands)"],
        f"INDEX({side}_text_weight,{entry})",
        f"INDEX({side}_text_hand_weight,hands)",
    )
    shares = (
        f"INDEX(strength_{side}_shares,{row}+1)*(INDEX(strength_{side}_entry,{row}+1)>{entry})"
        for row in ("made", "flush_draws", "straight_draws")
    )
    latest = f"INDEX(class_{side}_entry,class+1)"
    taken_from = f"MIN({whole},MAX({by_hand},1-({seat}>0)*({latest}>{seat})))"
    return guarded([f"{latest}>{entry}"], f"MAX({','.join(shares)})*{taken_from}", by_hand)
