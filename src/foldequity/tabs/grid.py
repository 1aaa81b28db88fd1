"""The Grid: folds needed, by jam size and equity when called."""

from collections.abc import Sequence
from fractions import Fraction

from foldequity.core.grid import AGAINST
from foldequity.core.inputs import MAX_SIZE
from foldequity.core.problems import within
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Constant, Tab
from foldequity.tabs.kit import checks, inputs, parts
from foldequity.tabs.kit.formula_text import between, bind, guarded, is_size, phrase
from foldequity.tabs.kit.formulas import NEEDED, step_formula
from foldequity.tabs.kit.inputs import Field

_AGAINST = Field(
    "Compare with",
    "fold: the jam only has to profit. passive: it has to beat checking or calling.",
    inputs.one_of(AGAINST),
)
_FACING = Field(
    "Villain's bet", "The bet you jam over, × the pot before it. 0 for a first bet.", inputs.SIZE, theme.SIZE
)
_READ = Field(
    "Villain folds",
    "Your read. Bold: at this fold rate the jam profits and beats the comparison. Italic: it does not.",
    inputs.SHARE,
    theme.PERCENT,
)
_HEADER_ROW = 8


def grid_tab(name: str, title: str, prefix: str, across: Sequence[Constant], down: Sequence[Constant]) -> Tab:
    width = max(len(across) + 3, 12)
    tab = Tab(name, [128, *[74] * (width - 1)], frozen=(_HEADER_ROW + 1, 1), one_page=len(down) <= 40)
    parts.heading(
        tab, title, "How often must villain fold? Find your size along the top and your equity down the side."
    )
    fields = {"against": _AGAINST, "facing": _FACING, "read": _READ}
    cells = {
        key: parts.input_row(tab, Area(row, 0, 1, 9), field, f"{prefix}_{key}")
        for row, (key, field) in enumerate(fields.items(), 2)
    }
    tab.selected = cells["against"]
    refs = {key: f"{prefix}_{key}" for key in (*cells, "status", "win", "check")}

    corner = tab.write(Area(_HEADER_ROW, 0), "Equity when called", theme.HEADER)
    tab.write(
        corner.at(-1, 1, 1, len(across)),
        "Your total wager, × the pot before any bet on this street",
        theme.NOTE.but(bold=True, ink=theme.NAVY),
    )
    size_style = theme.AXIS_INPUT.showing(f'0.{"0" * _places(across, 1, 2)}"×"')
    equity_style = theme.AXIS_INPUT.showing(f"0.{'0' * _places(down, 100, 1)}%")
    sizes = tab.ask(corner.at(0, 1, 1, len(across)), size_style, f"{prefix}_sizes", inputs.SIZE)
    equities = tab.ask(corner.at(1, 0, len(down)), equity_style, f"{prefix}_equities", inputs.SHARE)
    body = corner.at(1, 1, equities.height, sizes.width)

    final_pots, targets = _workings(tab, body, refs, prefix)
    size, equity = sizes.first("r"), equities.first("c")
    win = tab.names[refs["win"]].first("rc")
    called = step_formula("ev_called", equity_used=equity, net_final_pot=final_pots, risk=size)
    needed = bind(
        NEEDED,
        {"ev_called": called, "target": targets, "final_pot": final_pots, "win": win},
    )
    formula = guarded([f"COUNT({final_pots},{targets})=2"], needed)
    tab.fill(body, formula, theme.HEAT_CELL.showing(theme.FOLDS), f"{prefix}_folds")

    read = cells["read"].first("rc")
    # Beating a call that loses is not enough: the jam must also beat folding.
    works = f"{step_formula('ev', folds=read, win=win, ev_called=called)}>MAX({targets},0)+1/10^9"
    parts.strike_out(tab, body, f"AND(ISNUMBER({body.first()}),{size}<2*{cells['facing'].first('rc')})")
    has_read = between(read, "0", "1")
    parts.heat_map(tab, body, parts.FOLDS_BANDS, f"IFERROR(AND({has_read},{works}),FALSE)", has_read)
    tab.write("A6", "Folds needed", theme.NOTE)
    parts.legend(tab, Area.parse("B6"), parts.FOLDS_BANDS)
    tab.write(
        "H6",
        f"  none: no folds needed.  {theme.DASH} : not a raise.  Struck out: less than a minimum raise.",
        theme.NOTE.but(size=9),
    )
    tab.write("A7", "Input check", theme.NOTE)
    no_raise = [f"{refs['check']}=0", f"COUNT({prefix}_final_pots)=0"]
    status = guarded(no_raise, phrase("no_raise"), checks.problem_text("grid", refs["check"]))
    parts.status_line(tab, Area.parse("B7:I7"), status, refs["status"])
    return tab


def _workings(tab: Tab, body: Area, refs: dict[str, str], prefix: str) -> tuple[str, str]:
    """One helper for each column and each row, so that a body cell stays short. Amounts are in pots."""
    label, number = theme.WORKING.but(align="left"), theme.WORKING.showing("0.00").but(align="center")
    tab.printed = Area(0, 0, body.bottom + 1, max(body.right, 12))
    top = parts.section(tab, Area(body.bottom + 2, 0, 1, body.right), "Workings, in pots")
    tab.column(top.at(1), ["Pot when called", "Win on a fold", "Input problem"], label)
    size, equity = body.at(-1).first("r"), body.at(0, -1).first("c")
    chips = {"pot": "1", "villain_in": refs["facing"], "hero_in": "0"}

    faults = {
        "against": checks.not_one_of(refs["against"], *AGAINST),
        "facing": f"NOT({between(refs['facing'], '0', str(MAX_SIZE))})",
        "read": checks.not_a_share(refs["read"]),
        "equities": checks.bad_weights(f"{prefix}_equities"),
        "sizes": checks.bad_sizes(f"{prefix}_sizes"),
    }
    tab.fill(top.at(3, 1), checks.problem_number("grid", faults), number.showing("0"), refs["check"])
    # A bad read or axis value spoils only its own cells.
    sound = f"{refs['check']}<{min(checks.number_of('grid', key) for key in ('against', 'facing'))}"

    tab.fill(top.at(2, 1), guarded([sound], step_formula("pot_now", **chips)), number, refs["win"])
    is_raise = f"IF({sound},{is_size(size, refs['facing'])},FALSE)"
    final_pot = guarded([is_raise], step_formula("final_pot", pot="1", matched=size))
    final_pots = tab.fill(top.at(1, 1, 1, body.width), final_pot, number, f"{prefix}_final_pots")

    tab.write(body.at(body.height, -1), "As on the Calculator", label)
    in_pots = guarded(
        [f"ISNUMBER({final_pots.first('r')})"],
        bind(
            "(size-villain_in)/level_pot",
            chips | {"size": size, "level_pot": step_formula("level_pot", **chips)},
        ),
    )
    tab.fill(body.at(body.height, 0, 1, body.width), in_pots, number.showing(theme.POTS), f"{prefix}_raises")

    passive = step_formula(
        "ev_passive", passive_equity_used=equity, net_level_pot=step_formula("level_pot", **chips), **chips
    )
    target = guarded([sound, between(equity, "0", "1")], f'IF({refs["against"]}="passive",{passive},0)')
    tab.write(body.at(-1, body.width + 1), "EV to beat", theme.HEADER)
    targets = tab.fill(body.at(0, body.width + 1, body.height), target, number, f"{prefix}_targets")
    if body.width >= 9:
        tab.widths[body.right] = 16
    return final_pots.first("r"), targets.first("c")


def _places(axis: Sequence[Constant], scale: int, fewest: int) -> int:
    """Decimal places that tell the values apart, and show exactly those that one more place would."""
    values = [
        scale * Fraction(value).limit_denominator(10**9) for value in axis if within(value, 0, MAX_SIZE)
    ]
    exact = fewest + any(
        (value * 10**fewest) % 1 and not (value * 10 ** (fewest + 1)) % 1 for value in values
    )
    distinct = (n for n in range(exact, 5) if len({round(value, n) for value in values}) == len(set(values)))
    return next(distinct, 5)
