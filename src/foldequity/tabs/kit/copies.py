"""A copy of a tab gives no answer, since the data tabs go on reading the original.

No formula can ask which tab it is on. So a tab sums up what is typed in its yellow cells, and its data tab
does the same from the original. They differ only on a copy that has been typed in.

Words are strung together, and numbers are added up, each cell with a weight of its own. A number is never
made into text, since programs differ on its digits, and one side may be a result that another program stored.
"""

from collections.abc import Iterable
from dataclasses import replace

from foldequity.document import theme
from foldequity.document.area import Area, blocks_of, quote_tab
from foldequity.document.model import Tab
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import DASH, guarded, names_in

NOTE = "copy_note"  # the name of the words, which the Calculator's data tab holds

_ROUNDING = "10^11"  # a file keeps 15 digits of the stored sum


def typed_words(cells: Iterable[str]) -> str:
    """T gives nothing for a number. The outer bars keep spaces at the edges from being trimmed in a file."""
    return '"|"' + "".join(f'&T({cell})&"|"' for cell in cells)


def weights(bench: Bench, prefix: str, rows: int, columns: int) -> Area:
    """Writes a table of weights for summing up typed numbers. No two sums of a few are alike."""
    values = [
        [round((2 + columns * row + column) ** 0.37, 6) for column in range(columns)] for row in range(rows)
    ]
    return bench.table("A weight for each yellow cell", prefix, rows).block("typed_weights", "", values, 40)


def is_same(words: str, numbers: str, their_words: str, their_numbers: str) -> str:
    """A formula for whether two tabs have the same typed in them.

    If either side cannot be worked out, the tab is taken for the original.
    """
    is_close = f"ABS({numbers}-{their_numbers})<=(1+ABS({their_numbers}))/{_ROUNDING}"
    return f"IFERROR(AND({words}={their_words},{is_close}),TRUE)"


def guard(tab: Tab, bench: Bench, prefix: str, subtitle: Area, words: str, gate: str = "") -> None:
    """Has a finished tab say so, and give no answers, if it is a copy.

    `words` is a formula for its usual subtitle. Each formula gains a test, but for those that rest on the
    cell `gate`, which has its own.
    """
    cells = {cell for name in tab.inputs for cell in tab.names[name].cells()}
    texts = {cell for area, style in tab.styles if style.number_format == theme.TEXT for cell in area.cells()}
    choices = {cell for area, expected in tab.validations if expected.choices for cell in area.cells()}
    blocks = blocks_of(cells - texts)
    table = weights(
        bench, f"{prefix}_", max(block.height for block in blocks), max(block.width for block in blocks)
    )

    def words_on(where: str) -> str:
        return typed_words(where + Area(*cell).a1() for cell in sorted(cells & (texts | choices)))

    def numbers_on(where: str, weights_on: str) -> str:
        terms = [f"COUNTA({','.join(where + block.a1() for block in blocks)})"]  # a blank is not a 0
        for number, block in enumerate(blocks, 2):
            same_shape = weights_on + table.at(0, 0, block.height, block.width).a1()
            total = "SUM({})" if block == block.at() else f"SUMPRODUCT({{}},{same_shape})"
            terms.append(f"{number}*{total.format(where + block.a1())}")
        return f"SUM({','.join(terms)})"

    original, data = (f"{quote_tab(sheet.title)}!" for sheet in (tab, bench.tab))
    singles = bench.singles(f"What is typed on {tab.title}", f"{prefix}_")
    singles.formula("typed_words", "Its words", f'IFERROR({words_on(original)},"#")')
    singles.formula("typed_numbers", "Its numbers, weighted", f"IFERROR({numbers_on(original, '')},-1)")
    singles.formula("subtitle_words", "Its subtitle", words)

    is_copy = f"{subtitle.first('rc')}={NOTE}"
    says = {tab.names[name] for name in tab.names if name.endswith(("status", "verdict"))}
    tab.fills = [
        fill
        if gate and (gate in names_in(fill.formula) or fill.area == tab.names[gate])
        else replace(fill, formula=guarded([is_copy], NOTE if fill.area in says else DASH, fill.formula))
        for fill in tab.fills
    ]
    same = is_same(words_on(""), numbers_on("", data), f"{prefix}_typed_words", f"{prefix}_typed_numbers")
    tab.fill(subtitle, guarded([same], f"{prefix}_subtitle_words", NOTE), theme.NOTE, f"{prefix}_subtitle")
