"""The hand matrix of the Range and Shove tabs."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Rule, Tab
from foldequity.equity.cards import RANKS, Rules, hand_name
from foldequity.tabs.kit import checks, inputs, parts
from foldequity.tabs.kit.formula_text import phrase

KEY = "Pairs on the diagonal, suited above it, offsuit below."

_BY_CALLS = (("calls", "#>1-1/10^9"), ("calls in part", "#>0"), ("folds", "#=0"))  # -1 is not in the range
_WEIGHT = theme.INPUT.but(size=9, align="center", box=theme.LINE)
_RANK = theme.HEADER.but(size=9, wrap=False)


def band(rules: Rules, width: int, side: int = 22) -> list[int]:
    """The columns of a matrix about `width` pixels wide, and before them one for its ranks."""
    return [side, *[width // len(rules.ranks)] * len(rules.ranks)]


def body_in(stack: Stack, rules: Rules, name: str, below: int = 0) -> Area:
    """Takes a block for a matrix, with a title and ranks above it and so many rows `below`."""
    size = len(rules.ranks)
    block = stack.block(name, 2 + size + below)
    return block.at(2, block.width - size, size, size)


def frame(tab: Tab, body: Area, rules: Rules, title: str) -> None:
    """The title two rows above the body, and the ranks along its top and side."""
    ranks = [RANKS[rank] for rank in rules.ranks]
    parts.section(tab, body.at(-2, -1, 1, body.width + 1), title)
    tab.heights.setdefault(body.row - 2, 28)
    tab.row(body.at(-1, -1), [None, *ranks], _RANK)
    tab.column(body.at(0, -1), ranks, _RANK)


def outline_pairs(tab: Tab, body: Area, style: theme.Style) -> None:
    for place in range(body.height):
        tab.paint(body.at(place, place), style.but(box=theme.GREY, heavy=True))


def hand_number(body: Area) -> str:
    """A formula for a cell's place in the matrix, from 1 and row after row."""
    side, top = body.at(0, -1), body.at(-1)
    row, column = (
        f"ROWS({side.first('rc')}:{side.first('c')})",
        f"COLUMNS({top.first('rc')}:{top.first('r')})",
    )
    return f"{body.width}*({row}-1)+{column}"


def _weights(tab: Tab, body: Area, name: str) -> None:
    tab.ask(body, _WEIGHT, name, inputs.WEIGHT)
    outline_pairs(tab, body, _WEIGHT.showing(theme.AMOUNT))
    cell = body.first()
    full, part, _ = theme.VILLAIN
    parts.alert(tab, body, checks.not_a_share(cell))
    tab.rules.append(parts.greyed(body, f"COUNTA({body.a1('rc')})=0"))
    tab.rules.append(Rule(body, f"{cell}=1", full, theme.WHITE))
    tab.rules.append(Rule(body, f"{cell}>0", part, theme.INPUT_INK))


def typed_pair(tab: Tab, held: Area, calls: Area, rules: Rules, prefix: str) -> None:
    """The yellow matrices, which take the place of the texts once they hold anything."""
    for body, title, side in (
        (held, "Villain's range, by hand", "range"),
        (calls, "Villain's calls, by hand", "call"),
    ):
        frame(tab, body, rules, title)
        _weights(tab, body, f"{prefix}{side}_weights")
    note = theme.NOTE.but(size=9)
    tab.write(held.at(held.height, -1), "Optional. 1 is always, 0.5 half the time, blank never.", note)
    tab.write(calls.at(calls.height, -1), "A matrix that holds anything replaces its text, whole.", note)


def says_matrix(size_cell: Area) -> str:
    """Whether a text's size says that its matrix is in force. A colour cannot look at another tab."""
    return f"ISNUMBER(FIND({phrase('matrix_in_force')},{size_cell.first('rc')}))"


def named_hands(tab: Tab, body: Area, share: str, shades: parts.Bands = _BY_CALLS, pad: str = " ") -> None:
    """Each hand by name, in the first of three `shades` that its `share` passes. That is read on this tab."""
    absent = theme.Style(size=8, ink=theme.FAINT, align="center", box=theme.MIST)
    # Without the `pad`, a spreadsheet would complete a 7 that is typed in the same column as 77.
    tab.table(
        body, [[pad + hand_name(r, c) + pad for c in range(body.width)] for r in range(body.height)], absent
    )
    full, part, none = (test.replace("#", share) for _, test in shades)
    rules = (
        Rule(body, full, theme.VILLAIN[0], theme.WHITE, bold=True),
        Rule(body, part, theme.VILLAIN[1], bold=True),
        Rule(body, none, theme.VILLAIN[2]),
    )
    marks = [(words, rule) for (words, _), rule in zip(shades, rules, strict=True)]
    tab.rules += rules
    span = 3
    looks = [(words, absent.but(fill=r.fill, ink=r.ink, bold=r.bold, italic=r.italic)) for words, r in marks]
    for place, (words, style) in enumerate(looks):
        style = style.but(size=9)
        tab.write(tab.merge(body.at(body.height, place * span, 1, span), style), words, style)
