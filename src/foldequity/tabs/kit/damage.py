"""Noticing broken workings, which would otherwise give a plausible wrong answer.

Tables are read by position, so an inserted row or column changes what is read. Counts and lookups pass over
an error value. Each data tab therefore watches its own body, and a player's tab shows what they find.

No working may refer to a status, or to a cell that does: that would be a circular reference. Workings rest
on a flag of their own, such as `range_sound`, so a new one needs no change here.
"""

from collections.abc import Iterable

from foldequity.document import theme
from foldequity.document.area import Area, quote_tab
from foldequity.document.model import Tab
from foldequity.formats.book import DAMAGE
from foldequity.tabs.kit import program
from foldequity.tabs.kit.formula_text import guarded, phrase

_ERROR, _RESHAPED, _CANNOT_RUN = 1, 2, 3
_FIRST_ROW = 2  # under the title and its note


Measured = Area | tuple[str, Area]  # on the formula's own tab, or by name


def reshaped(tables: Iterable[Measured]) -> str:
    """True if rows or columns were added to, or taken from, any of these."""
    sizes: dict[str, int] = {}
    for table in tables:
        cells, area = (table.a1("rc"), table) if isinstance(table, Area) else table
        sizes |= {f"ROWS({cells})": area.height} if area.height > 1 else {}
        sizes |= {f"COLUMNS({cells})": area.width} if area.width > 1 else {}
    return f"{'+'.join(sizes)}<>{sum(sizes.values())}"


def labels_beside(body: Area) -> list[Area]:
    """The labels to the left of a table and above it.

    A status cannot measure a table of answers, because the answers rest on the status. So it measures these,
    which grow when a row or column is inserted in the table.
    """
    return [body.at(0, -1, body.height), body.at(-1, 0, 1, body.width)]


def _name_for(title: str) -> str:
    return f"{DAMAGE}{title.lower().replace(' ', '_')}"


def watch(tab: Tab) -> None:
    """Adds a cell to a finished data tab that says whether it is damaged."""
    body = tab.extent.at(_FIRST_ROW, 0, tab.extent.height - _FIRST_ROW, tab.extent.width)
    formula = guarded([reshaped([body])], str(_RESHAPED), f"{_ERROR}*ISERROR(SUM({body.a1('rc')}))")
    if (runs := program.name_for(tab)) in tab.names:  # an inserted row spoils those checks too
        formula = guarded(
            [f"IFERROR(AND({runs}=0,NOT({reshaped([body])})),FALSE)"], str(_CANNOT_RUN), formula
        )
    tab.write("C1", "Damage", theme.DATA)
    tab.fill("D1", formula, theme.DATA, _name_for(tab.title))


def worst(titles: Iterable[str]) -> str:
    """0 while none of these data tabs is damaged."""
    return f"MAX({','.join(map(_name_for, titles))})"


def cannot_run() -> str:
    """For a tab with no data tab: true if the spreadsheet program fails the Calculator's checks."""
    return f"IFERROR({_name_for('Calculator data')}={_CANNOT_RUN},FALSE)"


def intact(titles: Iterable[str], title: str, tables: Iterable[Measured]) -> str:
    """A data tab's formula that is true while these data tabs, and these tables of `title`, are whole."""
    named = (
        (f"{quote_tab(title)}!{table.a1('rc')}", table) if isinstance(table, Area) else table
        for table in tables
    )
    return f"IFERROR(AND({worst(titles)}=0,NOT({reshaped(named)})),FALSE)"


def status(
    problem: str, sound: str, titles: Iterable[str], own: Iterable[Measured] = (), shown: str = ""
) -> str:
    """A tab's input check: `problem`, unless the tab or its data tabs are damaged.

    An error in a working counts only while the inputs are `sound`, since a bad input may be its cause.
    `own` are the tab's tables, and `shown` any of its cells that do not rest on the status.
    """
    damage = worst(titles)
    error = f"OR({damage}>0,ISERROR(SUM({shown})))" if shown else f"{damage}>0"
    sound = sound if sound == "TRUE" else f"IFERROR({sound},TRUE)"  # so that an inserted row is still named
    harms = [f"{_ERROR}*AND({sound},{error})", f"CHOOSE(1+{damage},0,0,{_RESHAPED},{_CANNOT_RUN})"]
    harms += [f"{_RESHAPED}*({reshaped(own)})"] if own else []
    words = ",".join(map(phrase, ("broken", "reshaped", "cannot_run")))
    return f"IFERROR(CHOOSE(1+MAX({','.join(harms)}),{problem},{words}),{phrase('broken')})"
