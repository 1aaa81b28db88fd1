"""The Grid: folds needed, by jam size and equity when called."""

from collections.abc import Sequence
from fractions import Fraction

from foldequity.core.grid import AGAINST
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Constant, Tab
from foldequity.recipe.axes import MAX_SIZE
from foldequity.recipe.settings import GridSettings
from foldequity.tabs import checks, inputs, parts
from foldequity.tabs.formula_text import between, bind, guarded, is_size
from foldequity.tabs.formulas import NEEDED, bare, inline
from foldequity.tabs.inputs import Input
from foldequity.tabs.messages import GRID_PROBLEMS, NO_RAISE

_AGAINST = Input(
    "Compare with",
    "fold: the jam only has to profit. passive: it has to beat checking or calling.",
    inputs.one_of(AGAINST),
)
_FACING = Input(
    "Villain's bet", "The bet you jam over, × the pot before it. 0 for a first bet.", inputs.SIZE, theme.SIZE
)
_READ = Input(
    "Villain folds",
    "Your read. Bold: at this fold rate the jam profits and beats the comparison. Italic: it does not.",
    inputs.SHARE,
    theme.PERCENT,
)
_HEADER_ROW = 8


def grid_tab(grid: GridSettings, name: str, title: str, prefix: str) -> Tab:
    width = max(len(grid.sizes) + 3, 12)
    tab = Tab(
        name, [128, *[74] * (width - 1)], frozen=(_HEADER_ROW + 1, 1), one_page=len(grid.equities) <= 40
    )
    parts.heading(
        tab, title, "How often must villain fold? Find your size along the top and your equity down the side."
    )
    typed: dict[str, tuple[Input, Constant]] = {
        "against": (_AGAINST, grid.against),
        "facing": (_FACING, grid.facing),
        "read": (_READ, grid.read),
    }
    cells = {
        key: parts.input_row(tab, Area(row, 0, 1, 9), kind, value, f"{prefix}_{key}")
        for row, (key, (kind, value)) in enumerate(typed.items(), 2)
    }
    tab.selected = cells["against"]
    refs = {key: f"{prefix}_{key}" for key in (*cells, "status", "win", "check")}

    corner = tab.write(Area(_HEADER_ROW, 0), "Equity when called", theme.HEADER)
    tab.write(
        corner.at(-1, 1, 1, len(grid.sizes)),
        "Your total wager, × the pot before any bet on this street",
        theme.NOTE.but(bold=True, ink=theme.NAVY),
    )
    size_style = theme.AXIS_INPUT.showing(f'0.{"0" * _places(grid.sizes, 2)}"×"')
    equity_style = theme.AXIS_INPUT.showing(f"0.{'0' * _places([100 * e for e in grid.equities], 1)}%")
    sizes = tab.accept(tab.row(corner.at(0, 1), grid.sizes, size_style, f"{prefix}_sizes"), inputs.SIZE)
    equities = tab.accept(
        tab.column(corner.at(1), grid.equities, equity_style, f"{prefix}_equities"), inputs.SHARE
    )
    body = corner.at(1, 1, equities.height, sizes.width)

    final_pots, targets = _workings(tab, body, refs, prefix)
    size, equity = sizes.first("r"), equities.first("c")
    win = tab.names[refs["win"]].first("rc")
    called = inline("ev_called", equity_used=equity, net_final_pot=final_pots, risk=size)
    needed = bind(
        NEEDED,
        {"ev_called": called, "target": targets, "final_pot": final_pots, "win": win},
    )
    formula = guarded([f"COUNT({final_pots},{targets})=2"], needed)
    tab.fill(body, formula, theme.HEAT_CELL.showing(theme.FOLDS), f"{prefix}_folds")

    read = cells["read"].first("rc")
    # Beating a call that loses is not enough: the jam must also beat folding.
    works = f"{bare('ev', folds=read, win=win, ev_called=called)}>MAX({targets},0)+1/10^9"
    has_read = between(read, "0", "1")
    parts.heat_map(tab, body, parts.FOLDS_BANDS, f"IFERROR(AND({has_read},{works}),FALSE)", has_read)
    tab.write("A6", "Folds needed", theme.NOTE)
    parts.legend(tab, Area.parse("B6"), parts.FOLDS_BANDS)
    tab.write("H6", f"  none: no folds needed.  {theme.DASH} : not a raise.", theme.NOTE.but(size=9))
    tab.write("A7", "Input check", theme.NOTE)
    no_raise = [f"{refs['check']}=0", f"COUNT({prefix}_final_pots)=0"]
    status = guarded(no_raise, f'"{NO_RAISE}"', checks.worded(refs["check"], GRID_PROBLEMS))
    parts.status_line(tab, Area.parse("B7:I7"), status, refs["status"])
    return tab


def _workings(tab: Tab, body: Area, refs: dict[str, str], prefix: str) -> tuple[str, str]:
    """One helper for each column and each row, so that a body cell stays short. Amounts are in pots."""
    label, number = theme.WORKING.but(align="left"), theme.WORKING.showing("0.00").but(align="center")
    tab.printed = Area(0, 0, body.bottom, max(body.right, 10))
    top = parts.section(tab, Area(body.bottom + 1, 0, 1, body.right), "Workings, in pots")
    tab.column(top.at(1), ["Pot when called", "Win on a fold", "Input problem"], label)
    size, equity = body.at(-1).first("r"), body.at(0, -1).first("c")
    chips = {"pot": "1", "villain_in": refs["facing"], "hero_in": "0"}

    faults = (
        checks.bad_sizes(f"{prefix}_sizes") + ">0",
        checks.bad_weights(f"{prefix}_equities") + ">0",
        checks.not_a_share(refs["read"]),
        f"NOT({between(refs['facing'], '0', str(MAX_SIZE))})",
        checks.not_one_of(refs["against"], *AGAINST),
    )
    tab.fill(top.at(3, 1), checks.worst(faults), number.showing("0"), refs["check"])
    sound = f"{refs['check']}<4"  # a bad read or axis value spoils only its own cells

    tab.fill(top.at(2, 1), guarded([sound], bare("pot_now", **chips)), number, refs["win"])
    is_raise = f"IF({sound},{is_size(size, refs['facing'])},FALSE)"
    final_pot = guarded([is_raise], bare("final_pot", pot="1", matched=size))
    final_pots = tab.fill(top.at(1, 1, 1, body.width), final_pot, number, f"{prefix}_final_pots")

    passive = bare(
        "ev_passive", passive_equity_used=equity, net_level_pot=inline("level_pot", **chips), **chips
    )
    target = guarded([sound, between(equity, "0", "1")], f'IF({refs["against"]}="passive",{passive},0)')
    tab.write(body.at(-1, body.width + 1), "EV to beat", theme.HEADER)
    targets = tab.fill(body.at(0, body.width + 1, body.height), target, number, f"{prefix}_targets")
    if body.width >= 9:
        tab.widths[body.right] = 16
    return final_pots.first("r"), targets.first("c")


def _places(values: Sequence[Fraction], fewest: int) -> int:
    """Decimal places that tell the values apart, and show exactly those that one more place would."""
    exact = fewest + any(
        (value * 10**fewest) % 1 and not (value * 10 ** (fewest + 1)) % 1 for value in values
    )
    distinct = (n for n in range(exact, 5) if len({round(value, n) for value in values}) == len(set(values)))
    return next(distinct, 5)
