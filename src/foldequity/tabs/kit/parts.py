"""Pieces of layout that several tabs share."""

from collections.abc import Sequence

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Place, Rule, Tab
from foldequity.tabs.kit.inputs import Field

# A heat map's bands, in the order of theme.HEAT: a legend's words and a test on the cell, "#".
Bands = Sequence[tuple[str, str]]

# Rounded, so that two cells which both read 50% get one shade.
FOLDS_BANDS: Bands = (
    *((f"to {limit:.0%}" if limit else "none", f"ROUND(#,9)<={limit}") for limit in theme.FOLDS_LIMITS),
    ("more", f"#>{theme.FOLDS_LIMITS[-1]}"),
)
EQUITY_BANDS: Bands = (
    *((f"{percent}%+", f"#>={percent}/100") for percent in (80, 65, 50, 35, 20)),
    ("less", "#<20/100"),
)


def ev_bands(pot: str) -> Bands:
    """Gains and losses, measured against the cell `pot`."""
    tests = (f"#>{pot}/2", f"#>{pot}/5", f"#>{pot}/10^9", f"#>-{pot}/5", f"#>-{pot}/2", "#<0")
    return list(
        zip(("big gain", "gain", "slight gain", "slight loss", "loss", "big loss"), tests, strict=True)
    )


def heading(tab: Tab, top: Area, title: str, note: str | None, name: str | None = None) -> None:
    """Writes a tab's title and subtitle.

    `name` is for a title that a player may change, and `update` must find again.
    """
    tab.write(top.at(), title, theme.TITLE, name)
    if note:
        tab.write(top.at(1), note, theme.NOTE)
    tab.heights[top.row] = 28


def section(tab: Tab, place: Place, title: str) -> Area:
    return tab.write(place, title, theme.SECTION)


def heat_map(
    tab: Tab,
    area: Area,
    bands: Bands,
    marked: str | None = None,
    unmarked: str | None = None,
    number: str | None = None,
) -> None:
    """Colour by band. Cells that pass `marked` turn bold, and those that pass `unmarked` faint italics.

    Where the area shows text, `number` is a formula for what its first cell stands for.
    """
    for fill, (_, test) in zip(theme.HEAT, bands, strict=True):
        # Google applies one rule a cell, so each carries both the fill and the type.
        for extra, bold in ((marked, True), (unmarked, False)):
            if extra:
                ink = theme.INK if bold else theme.MUTED
                tab.rules.append(
                    Rule(area, _on_numbers(number or area.first(), test, extra), fill, ink, bold, not bold)
                )
        tab.rules.append(Rule(area, _on_numbers(number or area.first(), test), fill))


def _on_numbers(number: str, *tests: str) -> str:
    return f"AND({','.join(('ISNUMBER(#)', *tests))})".replace("#", number)


def legend(tab: Tab, start: Area, bands: Bands, span: int = 1) -> None:
    for place, (fill, (words, _)) in enumerate(zip(theme.HEAT, bands, strict=True)):
        style = theme.HEAT_CELL.but(size=9, fill=fill)
        tab.write(tab.merge(start.at(0, place * span, 1, span), style), words, style)


def check_row(tab: Tab, row: Area, formula: str, name: str, style: theme.Style = theme.NOTE) -> None:
    """The input check, with its label."""
    tab.write(row.at(), "Input check", style)
    status_line(tab, row.at(0, 1, 1, row.width - 1), formula, name, style)


def banner(tab: Tab, row: Area, formula: str, name: str) -> None:
    tab.fill(tab.merge(row, theme.VERDICT), formula, theme.VERDICT, name)


def status_line(tab: Tab, area: Area, formula: str, name: str, style: theme.Style = theme.NOTE) -> None:
    """A cell that reads OK or names the problem, which then runs on over the rest of `area`."""
    tab.paint(area, style)
    tab.fill(area.at(), formula, style, name)
    alert(tab, area, f'{area.first("rc")}<>"OK"')


def note_line(tab: Tab, area: Area, formula: str, name: str) -> None:
    """A cell for whatever else bears on the verdict. Red is kept for what must be put right."""
    style = theme.NOTE.but(size=9, bold=True, ink=theme.NAVY, wrap=True, level="top")
    tab.fill(tab.merge(area, style), formula, style, name)


def greyed(area: Area, condition: str) -> Rule:
    """For inputs that do not count while the condition holds."""
    return Rule(area, condition, theme.MIST, theme.MUTED, italic=True)


def strike_out(tab: Tab, area: Area, condition: str) -> None:
    """For sizes that are not a legal raise. It must come before the area's other rules."""
    tab.rules.append(Rule(area, f"IFERROR({condition},FALSE)", theme.MIST, theme.MUTED, struck=True))


def alert(tab: Tab, area: Area, condition: str) -> None:
    tab.rules.append(Rule(area, condition, theme.ALERT_FILL, theme.ALERT_INK, bold=True))


def input_cell(tab: Tab, cell: Area, kind: Field, name: str) -> Area:
    return tab.ask(cell, kind.style, name, kind.validation)


def input_row(tab: Tab, row: Area, kind: Field, name: str) -> Area:
    """A label, an input and a line of help, across `row`."""
    tab.write(row.at(), kind.label, theme.LABEL)
    tab.write(row.at(0, 2, 1, row.width - 2), f"  {kind.help}", theme.HELP)
    return input_cell(tab, row.at(0, 1), kind, name)


def result_row(
    tab: Tab, row: Area, label: str, formula: str, style: theme.Style, name: str, help: str
) -> Area:
    """A label, a formula and a line of help, across `row`."""
    tab.write(row.at(), label, theme.LABEL.but(bold=style.bold, size=style.size, ink=style.ink))
    if help:
        tab.write(row.at(0, 2, 1, row.width - 2), f"  {help}", theme.HELP)
    else:
        tab.paint(row.at(0, 2, 1, row.width - 2), theme.HELP)
    return tab.fill(row.at(0, 1), formula, style, name)
