"""The readers of the Shove tab's range text, on the Text data tab."""

from foldequity.core.shove_cells import AUTO, FOLDED
from foldequity.document.area import quote_tab
from foldequity.document.model import Tab
from foldequity.equity.cards import Rules
from foldequity.equity.sheet_text import PLAYER_ENTRIES
from foldequity.tabs.kit import range_text
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import guarded
from foldequity.tabs.shove.rows import READERS, says


def read_texts(bench: Bench, shove: Tab, rules: Rules) -> dict[str, str]:
    """Returns each reader's title, by its name. Each refers to its own cell, so typing wakes no other."""
    titles = {}
    for column, (*readers, last) in READERS.items():
        for row, name in enumerate(readers):
            cell = f"{quote_tab(shove.title)}!{shove.names[f'shove_{column}'].at(row).first('rc')}"
            source = guarded([f"OR({says(cell, AUTO)},{says(cell, FOLDED)})"], '""', cell)
            titles[name] = f"Shove tab: {column}, row {row + 1}"
            range_text.read_text(bench, titles[name], name, rules, rows=PLAYER_ENTRIES, source=source)
        size, titles[last] = len(readers) + 1, f"Shove tab: {column}, if long"
        firsts = ",".join(
            f"{size - row}*({name}_count>{PLAYER_ENTRIES})" for row, name in enumerate(readers, 1)
        )
        long = f"shove_long_{column}"
        bench.singles(titles[last]).formula(
            long, "The first row with a long text", f"MOD({size}-MAX({firsts}),{size})"
        )
        source = guarded([f"{long}>0"], f"INDEX(shove_{column},{long})", '""')
        range_text.read_text(bench, "That text", last, rules, source=source)
    return titles
