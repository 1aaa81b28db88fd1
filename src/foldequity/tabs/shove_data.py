"""The tabs behind the shove chart: each hand's workings, and the hand-against-hand tables."""

from foldequity.document import theme
from foldequity.document.area import Area, quote_tab
from foldequity.document.model import Tab
from foldequity.equity.cards import Rules, hand_classes
from foldequity.tabs.kit import parts
from foldequity.tabs.kit.formula_text import guarded
from foldequity.tabs.kit.formulas import STEPS, Workings, step_formula
from foldequity.tabs.shove import REFS, SOUND

_RANK = theme.HEADER.but(size=9, wrap=False)
_EQUITIES = "Exact preflop equity of each hand (down) against each hand (across)."


def equity_tab(rules: Rules, both_orders: bool) -> Tab:
    """With `both_orders`, the table for the other rule on trips follows."""
    from foldequity.equity.matchups import matchups

    hands, style = list(hand_classes(rules)), theme.DATA.showing("0.0%")
    tab = _table_tab("Equity data", _EQUITIES, hands, 3)
    first = tab.table("B4", matchups(rules).equities.tolist(), style, "shove_equities")
    if both_orders:
        other = matchups(Rules(rules.game, not rules.trips_beat_straight))
        tab.write(first.at(first.height + 1, -1), "With the other rule on trips and straights", theme.NOTE)
        tab.column(first.at(first.height + 2, -1), hands, _RANK)
        tab.table(first.at(first.height + 2), other.equities.tolist(), style, "other_equities")
    return tab


def shove_data_tabs(rules: Rules, equities: Tab) -> list[Tab]:
    from foldequity.equity.matchups import matchups

    note = "Villain's live combos of each hand (across) when you hold one combo of a hand (down)."
    counts = _table_tab("Combo data", note, list(hand_classes(rules)), 5)
    counts.table("B6", matchups(rules).combos.astype(int).tolist(), theme.DATA, "shove_counts")
    _weights_in_a_row(counts, len(rules.ranks))
    return [_workings_tab(rules, equities, counts), counts]


def _table_tab(title: str, note: str, hands: list[str], first_row: int) -> Tab:
    tab = Tab(title, [88, *[48] * len(hands)], is_data=True, frozen=(3, 1), one_page=False)
    parts.heading(tab, title, f"Computed by foldequity. {note}")
    tab.printed = Area(0, 0, 2, 20)  # the heading alone, or printing the workbook takes dozens of pages
    tab.row("A3", ["Hand", *hands], _RANK)
    tab.column(Area(first_row, 0), hands, _RANK)
    return tab


def _weights_in_a_row(tab: Tab, size: int) -> None:
    """SUMPRODUCT needs villain's weights in the shape of a row of the tables."""
    tab.column("A4", ["Range weight", "Call weight"], _RANK)
    held = Area(3, 1, 1, size * size)
    place = f"COLUMNS({held.at(-1).first('rc')}:{held.at(-1).first('r')})"
    for row, side in enumerate(("range", "call")):
        weight = f"INDEX(shove_each_{side}_weight,{place})"
        tab.fill(held.moved(row), weight, theme.DATA.but(fill=theme.MIST), f"shove_{side}_row")


def _workings_tab(rules: Rules, equities: Tab, counts: Tab) -> Tab:
    classes = hand_classes(rules)
    names = (
        "range",
        "calls",
        "folds",
        "equity",
        "ev_called",
        "folds_needed",
        "ev",
        "range_weight",
        "call_weight",
    )
    tab = Tab(
        "Shove data",
        [*[88] * (2 + len(names)), 16, 116, 80],
        is_data=True,
        frozen=(3, 0),
        landscape=False,
        one_page=False,
    )
    parts.heading(
        tab,
        "Shove data",
        "Workings for the Shove tab: one row for each hand you can hold, with exact card removal.",
    )
    labels = [
        "Villain's combos",
        "Combos that call",
        "Villain folds",
        "Equity if called",
        *(STEPS[name].label for name in names[4:7]),
        "Weight in the range",
        "Weight in the calls",
    ]
    tab.column("M3", ["Game", "Trips beat straight"], theme.HEADER)
    tab.write("N3", rules.game, theme.WORKING, "shove_game")
    tab.write("N4", "yes" if rules.trips_beat_straight else "no", theme.WORKING, "shove_trips_beat_straight")
    tab.row("A3", ["Your hand", "Its combos", *labels], theme.HEADER)
    tab.heights[2] = 32
    tab.printed = Area(0, 0, 2, len(tab.widths))
    hands = tab.column("A4", classes, theme.WORKING.but(align="center"), "shove_hands")
    tab.column("B4", map(len, classes.values()), theme.WORKING, "shove_each_combos")
    columns = {name: hands.moved(0, place) for place, name in enumerate(names, 2)}
    refs = (
        REFS
        | {name: area.first("c") for name, area in columns.items()}
        | {"equity_used": columns["equity"].first("c")}
    )

    live, equity = (
        f"{quote_tab(data.title)}!{data.names[name].at(width=len(classes)).a1('c')}"
        for data, name in ((counts, "shove_counts"), (equities, "shove_equities"))
    )
    has_callers = f"{refs['calls']}>0"
    workings = Workings(refs, SOUND, {"callers": has_callers})
    row = f"ROWS({hands.first('rc')}:{hands.first('c')})"
    held, calls = (f"INDEX(shove_{side}_text_hand_weight,{row})" for side in ("range", "call"))
    formulas = {
        "range_weight": (guarded([SOUND], held), "0.00"),
        "call_weight": (guarded([SOUND], f"MIN({refs['range_weight']},{calls})"), "0.00"),
        "range": (guarded([SOUND], f"SUMPRODUCT({live},shove_range_row)"), "0.00"),
        "calls": (guarded([SOUND], f"SUMPRODUCT({live},shove_call_row)"), "0.00"),
        "folds": (guarded([SOUND], f"1-{refs['calls']}/{refs['range']}"), theme.PERCENT),
        "equity": (
            guarded([SOUND, has_callers], f"SUMPRODUCT({live},shove_call_row,{equity})/{refs['calls']}"),
            theme.PERCENT,
        ),
        "ev_called": (workings.formula("ev_called"), theme.SIGNED_CHIPS),
        "folds_needed": (workings.formula("folds_needed"), theme.FOLDS),
        "ev": (workings.formula("ev", step_formula("ev", ev_called="N(ev_called)")), theme.SIGNED_CHIPS),
    }
    for name, (formula, number_format) in formulas.items():
        tab.fill(columns[name], formula, theme.WORKING.showing(number_format), f"shove_each_{name}")
    return tab
