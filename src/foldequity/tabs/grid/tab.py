"""The Grid's settings, axes and body."""

from collections.abc import Sequence
from fractions import Fraction

from foldequity.core.draws import GAMES, POSTFLOP
from foldequity.core.grid import AGAINST
from foldequity.core.inputs import MAX_SIZE
from foldequity.core.problems import within
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.document.model import Constant, Rule, Tab, Validation
from foldequity.formats import OK
from foldequity.tabs.grid import draws, reads, spot, steps
from foldequity.tabs.grid.jam import Jam, ev_called
from foldequity.tabs.kit import checks, damage, inputs, parts
from foldequity.tabs.kit.formula_text import ROUNDING, between, exceeds, guarded, is_size, literal, phrase
from foldequity.tabs.kit.inputs import Field

_SETTINGS = {
    "against": Field(
        "Compare with",
        "What the jam must beat: fold, passive (check or call), or best of both.",
        inputs.one_of(AGAINST),
    ),
    "facing": Field(
        "Villain's bet",
        "The bet you jam over, × the pot before it. 0 for a first bet.",
        inputs.SIZE,
        theme.SIZE,
    ),
    "read": Field(
        "Villain folds",
        "Your read, or typical. It is enough for the dark cells, and not for the light.",
        Validation(
            "Type a share, such as 40%; or typical, alone or with barrel, after checks, lead or jam.",
            is_hint=True,
        ),
        theme.PERCENT,
    ),
}
_LEFT, _FEWEST = 10, 19  # columns: of the settings, and in all
_WORKING = theme.Style(size=9, ink=theme.MUTED, align="center", number_format="0.00")
_MARGIN = "1/10"  # between the read and the folds needed, for the stronger shades


def grid_tab(name: str, title: str, prefix: str, across: Sequence[Constant], down: Sequence[Constant]) -> Tab:
    """A fold-equity grid, in pots. Its workings are all on it, so a copy of the tab works too."""
    page = Page(name, [104, 60, *[50] * max(len(across) + 1, _FEWEST - 1)])
    tab = page.tab
    note = "How often must villain fold? Find your size along the top and your equity down the side."
    parts.heading(tab, page.block("Title", 2), title, note, f"{prefix}_title")
    settings = page.block("Settings", [theme.ROW_HEIGHT, theme.ROW_HEIGHT, 34])
    for row, (key, field) in enumerate(_SETTINGS.items()):
        parts.input_row(tab, settings.at(row, 0, 1, _LEFT), field, f"{prefix}_{key}")
    legend = page.block("Legend", 1)
    check = page.block("Input check and notes", [theme.ROW_HEIGHT, 18])
    body = _axes(tab, page.block("Grid", [20, 30, *[24] * (len(down) + 1), 20]), prefix, across, down)
    tab.frozen, tab.selected = (body.row, 2), tab.names[f"{prefix}_against"]
    one_spot = settings.at(0, _LEFT + 1, 3, _FEWEST - _LEFT - 1)
    spot.ask(tab, one_spot, prefix)
    draws.name_them(page, body.at(0, -2, body.height), prefix)

    refs = {key.removeprefix(f"{prefix}_"): tab.names[key].first("rc") for key in tab.inputs}
    refs["game"] = "game"
    faults = {
        "cannot_run": damage.cannot_run(),
        "against": checks.not_one_of(refs["against"], *AGAINST),
        "facing": f"NOT({between(refs['facing'], '0', str(MAX_SIZE))})",
        "read": reads.is_bad(refs["read"]),
        "game": checks.not_blank_or_one_of(refs["game"], *GAMES),
        "street": checks.not_blank_or_one_of(refs["street"], *POSTFLOP),
        "size": f"NOT(OR(ISBLANK({refs['size']}),{is_size(refs['size'])}))",
        "equity": checks.not_a_share(refs["equity"]),
        "equities": checks.bad_weights(f"{prefix}_equities"),
        "sizes": checks.bad_sizes(f"{prefix}_sizes"),
    }
    raises = body.at(body.height + 1, 0, 1, body.width)
    jam, read = steps.write(
        page, body, prefix, refs, checks.problem_number("grid", faults), raises.first("r")
    )
    _body(tab, body, prefix, jam)
    _foot(tab, raises, body.at(-1).first("r"), prefix, jam, read)
    spot.answer(tab, one_spot, prefix, jam)
    _colours(tab, body, prefix, jam, read)
    _legend(tab, legend, prefix, jam)
    sound = guarded([f"COUNT({prefix}_raises)=0"], phrase("no_raise"), literal(OK))
    status = checks.looked_up("grid", tab.names[f"{prefix}_check"].first("rc"), sound)
    parts.check_row(tab, check.at(width=_LEFT + 1), status, f"{prefix}_status")
    loses = guarded([f"MIN({prefix}_targets)<-1/{ROUNDING}"], phrase("call_loses"), '""')
    typical = read.note(raises.moved(-1).a1("rc"), raises.a1("rc"))
    parts.note_line(tab, check.at(1, 2, 1, check.width - 2), f"{typical}&{loses}", f"{prefix}_notes")
    return tab


def _legend(tab: Tab, row: Area, prefix: str, jam: Jam) -> None:
    tab.fill(row.at(), phrase("grid_legend", other=jam.compared_briefly), theme.NOTE, f"{prefix}_legend")
    looks = zip(("easily", "yes", "nearly", "no"), (*theme.WORKS, *theme.HEAT[3:5]), strict=True)
    for place, (words, fill) in enumerate(looks, 1):
        ink = theme.WHITE if fill in theme.WORKS else theme.INK
        tab.write(
            row.at(0, place), words, theme.HEAT_CELL.but(size=9, fill=fill, ink=ink, bold=fill in theme.WORKS)
        )
    _hide(tab, row.at(width=5), f"COUNT({tab.names[f'{prefix}_reads'].a1('rc')})=0")
    key = f"  none: no folds needed.  {theme.DASH} : not a raise.  Struck out: less than a minimum raise."
    tab.write(row.at(0, 5), key, theme.NOTE.but(size=9))


def _hide(tab: Tab, area: Area, condition: str) -> None:
    """For cells that have nothing to say, but that formulas need."""
    tab.rules.append(Rule(area, condition, theme.WHITE, theme.WHITE))


def _axes(tab: Tab, block: Area, prefix: str, across: Sequence[Constant], down: Sequence[Constant]) -> Area:
    """Writes the sizes and equities, and returns the place of the grid's body."""
    corner = tab.write(block.at(1, 1), "Equity if called", theme.HEADER.but(size=9))
    tab.write(
        corner.at(-1, 1, 1, len(across)),
        "Your total wager, × the pot before any bet on this street",
        theme.NOTE.but(bold=True, ink=theme.NAVY),
    )
    size_style = theme.AXIS_INPUT.showing(f'0.{"0" * _places(across, 1, 2)}"×"')
    equity_style = theme.AXIS_INPUT.showing(f"0.{'0' * _places(down, 100, 1)}%")
    tab.ask(corner.at(0, 1, 1, len(across)), size_style, f"{prefix}_sizes", inputs.SIZE)
    tab.ask(corner.at(1, 0, len(down)), equity_style, f"{prefix}_equities", inputs.SHARE)
    return corner.at(1, 1, len(down), len(across))


def _body(tab: Tab, body: Area, prefix: str, jam: Jam) -> None:
    size, equity = body.at(-1).first("r"), body.at(0, -1).first("c")

    tab.write(body.at(-1, body.width), "EV to beat", _WORKING.but(wrap=True))
    target = guarded([jam.sound, between(equity, "0", "1")], jam.target(equity))
    targets = tab.fill(body.at(0, body.width, body.height), target, _WORKING, f"{prefix}_targets")
    _hide(
        tab, targets.at(-1, 0, 1 + body.height), f"AND(MIN({targets.a1('rc')})=0,MAX({targets.a1('rc')})=0)"
    )

    final_pot, target = tab.names[f"{prefix}_final_pots"].first("r"), targets.first("c")
    needed = jam.needed(ev_called(size, equity, final_pot), final_pot, target)
    formula = guarded([f"COUNT({final_pot},{target})=2"], needed)
    tab.fill(body, formula, theme.HEAT_CELL.showing(theme.FOLDS), f"{prefix}_folds")


def _foot(tab: Tab, raises: Area, size: str, prefix: str, jam: Jam, read: reads.Reads) -> None:
    """Two rows under the grid, each out of sight while it would only repeat an entry."""
    folds, real = raises.moved(-1), theme.HEADER.but(wrap=False)
    tab.paint(folds.at(0, -2, 1, 2), real)
    tab.fill(folds.at(0, -2), read.label(), real.but(align="left", size=9), f"{prefix}_reads_label")
    each = read.read(tab.names[f"{prefix}_columns"].first("r"), raises.first("r"))
    tab.fill(folds, each, real.showing(theme.PERCENT), f"{prefix}_reads")
    _hide(tab, folds.at(0, -2, 1, 2 + folds.width), f"NOT({read.is_typical})")

    tab.write(raises.at(0, -2, 1, 2), "Your raise, in pots once called", _WORKING.but(align="left"))
    in_pots = guarded([jam.is_raise(size)], jam.in_pots(size))
    tab.fill(raises, in_pots, _WORKING.showing(theme.POTS), f"{prefix}_raises")
    _hide(tab, raises.at(0, -2, 1, 2 + raises.width), f"IFERROR({jam.facing}=0,FALSE)")


def _colours(tab: Tab, body: Area, prefix: str, jam: Jam, read: reads.Reads) -> None:
    size, equity, cell = body.at(-1).first("r"), body.at(0, -1).first("c"), body.first()
    called = ev_called(size, equity, tab.names[f"{prefix}_final_pots"].first("r"))
    folds = tab.names[f"{prefix}_reads"].first("r")
    has_read, works = (
        f"ISNUMBER({folds})",
        jam.works(folds, called, tab.names[f"{prefix}_targets"].first("c")),
    )
    nearest = ",".join(
        f"{cell}={tab.names[f'{prefix}_nearest_{name}'].first('rc')}"
        for name, cell in (("size", size), ("equity", equity))
    )

    def rule(*tests: str) -> str:
        return f"IFERROR(AND(ISNUMBER({cell}),{','.join(tests)}),FALSE)"

    tab.rules.append(Rule(body, rule(nearest), theme.NEAREST, bold=True))
    parts.strike_out(tab, body, f"AND(ISNUMBER({cell}),{exceeds(f'2*{jam.facing}', size)})")
    tab.rules += [
        Rule(
            body,
            rule(has_read, works, f"{cell}<={folds}-{_MARGIN}"),
            theme.WORKS[0],
            theme.WHITE,
            bold=True,
        ),
        Rule(body, rule(has_read, works), theme.WORKS[1], theme.WHITE, bold=True),
        Rule(body, rule(has_read, f"{cell}<={folds}+{_MARGIN}"), theme.HEAT[3]),
        Rule(body, rule(has_read), theme.HEAT[4]),
        Rule(body, rule(read.is_typical), theme.MIST, theme.MUTED),  # nobody has measured this size
    ]
    parts.heat_map(tab, body, parts.FOLDS_BANDS)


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
