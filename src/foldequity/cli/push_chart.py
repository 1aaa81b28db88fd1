"""A push chart to print: each seat's shoves, and the calls against them. It has no formulas."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from foldequity.api.solving import Seat, Solution, limits
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.document.model import Document, Tab
from foldequity.equity.cards import Rules, hand_classes
from foldequity.formats import TODAY
from foldequity.text.table import GameTable

_PAGE = 700, 840  # pixels for matrices, on upright paper
_GUTTER, _HEADING = 16, 26
_NOTE = theme.NOTE.but(wrap=True, level="top")
_KEY = (
    "A number is the deepest stack at which that hand goes in, and a + marks the deepest that was solved. "
    "It does at every depth below too, unless it has a *: then see the Ranges tab. "
    "A hand with no number folds. A mixed hand counts if it plays half the time. "
    "Stacks are equal, before blinds and antes. "
)

_ON_EVERY_PAGE = (
    "A hand goes in up to the stack shown, in {unit} With a *, not at every depth below. "
    "With no number, it folds."
)

ByDepth = Mapping[float, Mapping[str, float]]  # each hand's weight


def push_chart(
    solutions: Mapping[float, Solution], table: GameTable, rules: Rules, overcalls: bool
) -> Document:
    """The workbook of push charts.

    `solutions` are by depth in big blinds, from the shallowest, and `table` is that of any one.
    """
    title = f"Push chart: {TODAY.say(rules.game)}, {len(table.stacks)} players"
    by_seat = [
        {depth: solution.seats[place] for depth, solution in solutions.items()}
        for place in range(len(table.stacks) - 1)
    ]
    shoves, calls = {}, {}
    for seats in by_seat:
        shover = next(iter(seats.values()))
        shoves[f"{shover.seat} shoves"] = {depth: seat.weights for depth, seat in seats.items()}
        for place, call in enumerate(shover.calls):
            by_depth = {depth: seat.calls[place].weights for depth, seat in seats.items()}
            calls[f"{call.seat} calls a shove from {shover.seat}"] = by_depth
    notes = _stakes(table, rules), _KEY + limits(table, overcalls)
    charts = (
        _matrices(name, title, notes, by_seat, rules)
        for name, by_seat in (("Chart", shoves), ("Calls", calls))
    )
    return Document(title, (*charts, _ranges(title, notes[0], by_seat)))


def _stakes(table: GameTable, rules: Rules) -> str:
    small, big, ante, bb_ante = table.stakes
    words = [f"Blinds {small:g}/{big:g}" if small else f"Button blind {big:g}"]
    words += [f"ante {ante:g} each"] if ante else []
    words += [f"big-blind ante {bb_ante:g}"] if bb_ante else []
    words.append(
        f"prizes {', '.join(f'{prize:g}' for prize in table.payouts)}" if table.payouts else "in chips"
    )
    if rules.short_deck:
        words.append("trips beat a straight" if rules.trips_beat_straight else "a straight beats trips")
    return f"{'; '.join(words)}. Depths are in {'big' if small else 'button'} blinds."


def _top(page: Page, title: str, about: str) -> None:
    top = page.block("Title", [28, 20])
    page.tab.write(top.at(), title, theme.TITLE)
    page.tab.write(top.at(1), about, theme.NOTE)


def _matrices(
    name: str, title: str, notes: Sequence[str], charts: Mapping[str, ByDepth], rules: Rules
) -> Tab:
    """A tab of matrices.

    As many go on a page as leave the type readable: six in Short Deck, and four in Hold'em.
    """
    size, across = len(rules.ranks), min(2, len(charts))
    down = 1 if across == 1 else min(3 if rules.short_deck else 2, -(-len(charts) // across))
    width = (_PAGE[0] - _GUTTER * (across - 1)) // across // size
    height = min(width + 4, (_PAGE[1] // down - _HEADING) // size)
    style = theme.HEAT_CELL.but(size=min(14, height // 3, width * 3 // 8), wrap=True, box=theme.LINE)
    page = Page(name, *[[width] * size] * across, gutter=_GUTTER)
    tab, titles = page.tab, list(charts)
    tab.landscape, tab.key = False, _ON_EVERY_PAGE.format(unit=notes[0].rpartition(" in ")[2])
    _top(page, title, notes[0])
    tab.write(page.block("Key", [20]).at(), tab.key, theme.NOTE.but(bold=True, ink=theme.NAVY, size=9))
    for start in range(0, len(titles), across):
        stacks = page.bands()
        for stack, heading in zip(stacks, titles[start:], strict=False):
            top = stack.section(heading, [height] * size)
            tab.heights[top.row] = _HEADING
            _matrix(tab, top.at(1, 0, size, size), charts[heading], style, rules)
    # The key takes the room that an odd number of matrices leaves.
    if len(titles) % across:
        key = stacks[-1].section("How to read it", size).at(1, 0, size, size)
    else:
        key = page.across().block("How to read it", 4)
    tab.write(tab.merge(key, _NOTE), notes[1], _NOTE)
    return tab


def _matrix(tab: Tab, body: Area, weights: ByDepth, style: theme.Style, rules: Rules) -> None:
    depths = list(weights)
    for hand, cell in zip(hand_classes(rules), body.cells(), strict=True):
        plays = [weight_of[hand] >= 0.5 for weight_of in weights.values()]
        if not any(plays):
            tab.write(Area(*cell), f"{hand}\n ", style.but(ink=theme.FAINT))
            continue
        deepest = max(place for place, goes_in in enumerate(plays) if goes_in)
        has_gap = any(later > earlier for earlier, later in pairwise(plays))
        shade = theme.HEAT[0 if deepest == len(depths) - 1 else 1 if 2 * deepest >= len(depths) - 1 else 2]
        tab.write(
            Area(*cell),
            f"{hand}\n{depths[deepest]:g}{'*' if has_gap else '+' * (deepest == len(depths) - 1)}",
            style.but(fill=shade, bold=True),
        )


def _ranges(title: str, about: str, by_seat: list[dict[float, Seat]]) -> Tab:
    page = Page("Ranges", [150, 50, 56, 450])
    tab, cell = page.tab, theme.LABEL.but(size=10, wrap=True)
    tab.landscape = False
    _top(page, title, about)
    tab.row(page.block("Headings", 1), ["Who", "Depth", "Share", "Hands"], theme.HEADER.but(align="left"))
    for seats in by_seat:
        shover = next(iter(seats.values()))
        groups = {f"{shover.seat} shoves": [(seat.shove_share, seat.shove) for seat in seats.values()]}
        for place, call in enumerate(shover.calls):
            calls = (seat.calls[place] for seat in seats.values())
            groups[f"{call.seat} calls {shover.seat}"] = [(each.share, each.hands) for each in calls]
        for who, ranges in groups.items():
            block = page.block(who, [4 + 15 * (1 + len(hands) // 72) for _, hands in ranges])
            tab.paint(block, cell)
            tab.table(
                block.at(0, 1), ([depth, *texts] for depth, texts in zip(seats, ranges, strict=True)), cell
            )
            tab.paint(block.at(0, 2, block.height), cell.showing(theme.PERCENT))
            tab.write(block.at(), who, cell.but(bold=True))
            page.gutter(8)
    return tab
