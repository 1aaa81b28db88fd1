"""The Combos tab: one row for each combo that villain can hold."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab
from foldequity.equity.cards import cards_name, hand_name, matrix_cell
from foldequity.equity.ranges import Deal
from foldequity.tabs.kit import inputs, parts
from foldequity.tabs.kit.formula_text import guarded

_HEADER_ROW = 6
_HEADINGS = (
    *("Combo", "Hand", "Your equity (computed)", "Range override", "Call override"),
    *("Range weight", "Call weight", "Matrix row", "Matrix column"),
)
_CELL = theme.RESULT.but(align="center", size=10)


def combos_tab(deal: Deal) -> Tab:
    combos = deal.live_combos()
    tab = Tab(
        "Combos", [96] * len(_HEADINGS), theme.GREY, (_HEADER_ROW + 1, 0), landscape=False, one_page=False
    )
    parts.heading(
        tab,
        "Combos",
        "Equities were computed exactly for this hand and board, and do not follow changes. "
        "An override replaces the matrix's weight.",
    )
    tab.row("A3", ["Your hand", "Board", "Game", "Trips beat straight"], theme.HEADER.but(size=9))
    facts = (
        cards_name(deal.hero),
        cards_name(deal.board) or "preflop",
        deal.rules.game,
        "yes" if deal.rules.trips_beat_straight else "no",
    )
    for column, (name, fact) in enumerate(
        zip(("hero", "board", "game", "trips_beat_straight"), facts, strict=True)
    ):
        tab.write(Area(3, column), fact, _CELL, f"combo_{name}")
    tab.write("A5", "For other cards, run: foldequity update FILE --hero AhKh --board Qh7h2c", theme.NOTE)
    tab.heights |= {5: 8, _HEADER_ROW: 44}

    top = tab.row(Area(_HEADER_ROW, 0), _HEADINGS, theme.HEADER.but(level="top"))
    tab.filter = top.at(0, 0, len(combos) + 1, top.width)
    cells = [matrix_cell(combo) for combo in combos]
    hands = [hand_name(*cell) for cell in cells]
    names = tab.column(top.at(1), map(cards_name, combos), _CELL, "combo_names")
    tab.column(top.at(1, 1), hands, _CELL)
    tab.column(top.at(1, 2), deal.equities(combos).values(), _CELL.showing("0.00%"), "combo_equities")
    faint = _CELL.but(ink=theme.MUTED)
    rows = tab.column(top.at(1, 7), [row + 1 for row, _ in cells], faint, "combo_rows")
    columns = tab.column(top.at(1, 8), [column + 1 for _, column in cells], faint, "combo_columns")

    chosen = []
    for place, name in enumerate(("range", "call"), 3):
        style = theme.INPUT.but(align="center", size=10)
        area = tab.ask(names.moved(0, place), style, f"combo_{name}_overrides", inputs.WEIGHT)
        cell = area.first("c")
        chosen.append(
            f"IF(ISNUMBER({cell}),{cell},N(INDEX({name}_weights,{rows.first('c')},{columns.first('c')})))"
        )
    sound = ["range_weight_check=0"]
    held = tab.fill(names.moved(0, 5), guarded(sound, chosen[0]), _CELL, "combo_range")
    tab.fill(names.moved(0, 6), guarded(sound, f"MIN({held.first('c')},{chosen[1]})"), _CELL, "combo_calls")
    tab.selected = names.at(0, 3)
    return tab
