"""The tabs behind the shove chart: each hand's workings, and the hand-against-hand tables."""

from foldequity.document import theme
from foldequity.document.area import Area, quote_tab
from foldequity.document.model import Tab
from foldequity.equity.cards import Rules, hand_classes
from foldequity.tabs.kit import parts
from foldequity.tabs.kit.formula_text import guarded
from foldequity.tabs.kit.formulas import STEPS, Workings, step_formula
from foldequity.tabs.shove import REFS, SOUND

_DATA = theme.Style(size=9, ink=theme.MUTED, align="center")
_RANK = theme.HEADER.but(size=9, wrap=False)


def shove_data_tabs(rules: Rules) -> list[Tab]:
    from foldequity.equity.matchups import matchups

    table, hands = matchups(rules), list(hand_classes(rules))
    equities = _table_tab(
        "Equity data", "Exact preflop equity of each hand (down) against each hand (across).", hands, 3
    )
    equities.table("B4", table.equities.tolist(), _DATA.showing("0.0%"), "shove_equities")
    counts = _table_tab(
        "Combo data",
        "Villain's live combos of each hand (across) when you hold one combo of a hand (down).",
        hands,
        5,
    )
    counts.table("B6", table.combos.astype(int).tolist(), _DATA, "shove_counts")
    _weights_in_a_row(counts, len(rules.ranks))
    return [_workings_tab(rules, equities, counts), equities, counts]


def _table_tab(title: str, note: str, hands: list[str], first_row: int) -> Tab:
    tab = Tab(title, [88, *[48] * len(hands)], theme.GREY, (3, 1), one_page=False)
    parts.heading(tab, title, f"Data for the Shove tab, computed by foldequity. {note}")
    tab.printed = Area(0, 0, 2, 20)  # the heading alone, or printing the workbook takes dozens of pages
    tab.row("A3", ["Hand", *hands], _RANK)
    tab.column(Area(first_row, 0), hands, _RANK)
    return tab


def _weights_in_a_row(tab: Tab, size: int) -> None:
    """SUMPRODUCT needs villain's weights in the shape of a row of the tables."""
    tab.column("A4", ["Range weight", "Call weight"], _RANK)
    held = Area(3, 1, 1, size * size)
    place = f"(COLUMNS({held.at(-1).first('rc')}:{held.at(-1).first('r')})-1)"
    weight = f"N(INDEX(shove_{{}}_weights,1+INT({place}/{size}),1+MOD({place},{size})))"
    style = _DATA.but(fill=theme.MIST)
    tab.fill(held, guarded([SOUND], weight.format("range")), style, "shove_range_row")
    tab.fill(
        held.moved(1),
        guarded([SOUND], f"MIN({held.first()},{weight.format('call')})"),
        style,
        "shove_call_row",
    )


def _workings_tab(rules: Rules, equities: Tab, counts: Tab) -> Tab:
    classes = hand_classes(rules)
    names = ("range", "calls", "folds", "equity", "ev_called", "folds_needed", "ev")
    tab = Tab(
        "Shove data",
        [*[88] * (2 + len(names)), 16, 116, 80],
        theme.GREY,
        (3, 0),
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
        *(STEPS[name].label for name in names[4:]),
    ]
    tab.column("K3", ["Game", "Trips beat straight"], theme.HEADER)
    tab.write("L3", rules.game, theme.WORKING, "shove_game")
    tab.write("L4", "yes" if rules.trips_beat_straight else "no", theme.WORKING, "shove_trips_beat_straight")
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
    formulas = {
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
