"""The exact preflop tables of each hand against each hand."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab
from foldequity.equity.cards import Rules, hand_classes
from foldequity.tabs.kit import parts
from foldequity.tabs.shove.data import weight_rows

_RANK = theme.HEADER.but(size=9, wrap=False)
_SHARE = theme.DATA.showing("0.0%")
_STORED = {
    "equities": "A shover's equity against each hand",
    "chances": "The chance of meeting that hand",
    "won": "The two multiplied",
    "edge_chances": "The chance of meeting it, for the edge of the range",
    "edge_won": "That, times the edge's equity",
}


def equity_tab(rules: Rules, *, other_order: bool, has_shove: bool) -> Tab:
    from foldequity.equity.matchups import matchups

    hands, table = list(hand_classes(rules)), matchups(rules)
    tab = Tab("Equity data", [150, *[48] * len(hands)], is_data=True, frozen=(3, 1))
    parts.heading(
        tab,
        Area(0, 0),
        tab.title,
        "Computed by foldequity, exactly. Your hand is down the side, and the other across.",
    )
    row = tab.row("A3", ["Hand", *hands], _RANK).at(1, 1, 1, len(hands))
    for name, labels, formula in weight_rows(row.moved(-1)) if has_shove else ():
        tab.column(row.at(0, -1), labels, _RANK)
        tab.fill(row._replace(height=len(labels)), formula, theme.DATA.but(fill=theme.MIST), name)
        row = row.moved(len(labels))
    blocks = [("Your equity", "shove_equities", table.equities, _SHARE)]
    if other_order:
        other = matchups(Rules(rules.game, not rules.trips_beat_straight))
        blocks.append(("Your equity by the other rule on trips", "other_equities", other.equities, _SHARE))
    if has_shove:
        blocks.append(("The chance of a tie", "shove_ties", table.ties, _SHARE))
        blocks.append(("Combos left, when you hold one of yours", "shove_counts", table.combos, theme.DATA))
    for title, name, values, style in blocks:
        tab.write(row.at(0, -1), title, theme.SECTION.but(underline=None))
        tab.column(row.at(1, -1), hands, _RANK)
        row = row.moved(1 + tab.table(row.at(1), values.tolist(), style, name).height)
    if has_shove:
        _for_the_estimate(tab, row, rules)
    return tab


def _for_the_estimate(tab: Tab, row: Area, rules: Rules) -> None:
    from foldequity.equity.estimate import WIDTHS, combos_above, stored

    tab.write(row.at(0, -1), "Combos", _RANK)
    row = tab.row(row, map(len, hand_classes(rules).values()), theme.DATA, "shove_combo_row").moved(1)
    tab.write(row.at(0, -1), "Combos of better hands", _RANK)
    row = tab.row(row, combos_above(rules).tolist(), theme.DATA, "shove_combos_above").moved(1)
    for name, values in stored(rules)._asdict().items():
        tab.write(row.at(0, -1), _STORED[name], theme.SECTION.but(underline=None))
        tab.column(row.at(1, -1), [f"The best {width:.0%}" for width in WIDTHS], _RANK)
        row = row.moved(1 + tab.table(row.at(1), values.tolist(), _SHARE, f"stored_{name}").height)
