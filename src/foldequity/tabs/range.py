"""The Range tab: folds and equity from villain's range and calls, with the Calculator's chips."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Rule, Tab
from foldequity.equity.cards import Rules, with_symbols
from foldequity.equity.ranges import Deal
from foldequity.formats import TODAY
from foldequity.tabs.kit import checks, inputs, matrix, parts, tiles
from foldequity.tabs.kit.formula_text import bind, guarded, phrase
from foldequity.tabs.kit.formulas import READ, STEPS, Workings, steps_behind

SOUND = 'range_status="OK"'
_MATRIX_ROW = 9
_EQUITY_BANDS: parts.Bands = (
    ("80%+", "#>=0.8"),
    ("65%+", "#>=0.65"),
    ("50%+", "#>=0.5"),
    ("35%+", "#>=0.35"),
    ("20%+", "#>=0.2"),
    ("less", "#<0.2"),
)
_GIVEN = {
    "folds": "range_folds",
    "equity_used": "range_equity",
    "passive_equity_used": "range_passive_equity",
}
STEP_NAMES = steps_behind(["verdict"], _GIVEN)
_WORKINGS = Workings(
    _GIVEN | {name: f"range_{name}" for name in STEP_NAMES}, SOUND, {"callers": "range_call_combos>0"}
)
# Where nobody calls there is no equity, and so no EV when called.
_OWN_FORMULAS = {
    "ev": bind(STEPS["ev"].formula, {"ev_called": "N(ev_called)"}),
    "say_read": phrase("range_folds", folds=READ),
    "verdict": bind(
        STEPS["verdict"].formula,
        {"say_to_profit": guarded(["range_call_combos>0"], "say_to_profit", phrase("nobody_calls"))},
    ),
}


def range_tab(deal: Deal) -> Tab:
    rules = deal.rules
    widths, bodies = matrix.columns_for(rules, 364, 364, 442)
    held, calls, equity = (body.moved(_MATRIX_ROW) for body in bodies)
    tab = Tab("Range", widths, selected=held.at())
    board = f"on {with_symbols(deal.board)}" if deal.board else "before the flop"
    order = ", trips beat a straight" if rules.trips_beat_straight else ""
    parts.heading(
        tab,
        f"Your {with_symbols(deal.hero)} {board}, against a range",
        f"{TODAY.say(rules.game)}{order}. Overtype villain's weights: 1 is always, 0.5 half the time, "
        "blank never. Your hand and the board are fixed; the Combos tab says how to change them.",
    )
    tab.fill(
        tab.merge(Area(2, 0, 1, len(widths)), theme.VERDICT), _step("verdict"), theme.VERDICT, "range_verdict"
    )
    tab.heights |= {2: 36, 6: 24}
    tab.write("A4", "Input check", theme.NOTE)
    status = guarded(
        ["check_chips>0"],
        phrase("on_the_calculator", problem=checks.spot_problem("check_chips")),
        checks.problem_text("range", "range_check"),
    )
    parts.status_line(tab, Area(3, 4, 1, len(widths) - 4), status, "range_status")

    _tiles(tab, [body.moved(6) for body in bodies])
    below = held.height + 5
    for body, title, name in (
        (held, "Villain's range", "range"),
        (calls, "Villain's calls", "call"),
    ):
        matrix.frame(tab, body, rules, title)
        _overrides(tab, body, body.moved(below), name, rules)
        matrix.weights(tab, body, f"{name}_weights", calls=body == calls)
    _notes(tab, held, calls)
    _equity_matrix(tab, equity, rules)
    _workings(tab, equity.at(below - 2, -1, 1, equity.width + 1))
    return tab


def _step(name: str) -> str:
    return _WORKINGS.formula(name, _OWN_FORMULAS.get(name))


def _tiles(tab: Tab, bodies: list[Area]) -> None:
    titles = ("Typed: chips from the Calculator", "Worked out from the ranges", "Results")
    for body, title in zip(bodies, titles, strict=True):
        parts.section(tab, body.at(-2, -1, 1, body.width + 1), title)
    has_chips = ["check_chips=0"]
    whole_range = "SUMPRODUCT(combo_range,combo_equities)/range_combos"
    passive = f"IF(ISNUMBER(range_typed_passive),range_typed_passive,{whole_range})"
    groups = (
        (
            ("Pot now", "pot_now", _step("pot_now"), theme.CHIPS),
            ("Your bet", "bet", guarded(has_chips, "bet"), theme.CHIPS),
        ),
        (
            ("Villain folds", "folds", guarded([SOUND], "1-range_call_combos/range_combos"), theme.PERCENT),
            (
                "Equity if called",
                "equity",
                guarded(
                    [SOUND, "range_call_combos>0"], "SUMPRODUCT(combo_calls,combo_equities)/range_call_combos"
                ),
                theme.PERCENT,
            ),
            ("Passive equity", "passive_equity", guarded([SOUND], passive), theme.PERCENT),
        ),
        (
            ("EV of betting", "ev", _step("ev"), theme.SIGNED_CHIPS),
            ("EV of check or call", "ev_passive", _step("ev_passive"), theme.SIGNED_CHIPS),
            ("Folds to profit", "folds_needed", _step("folds_needed"), theme.FOLDS),
            (
                "To beat check or call",
                "folds_needed_vs_passive",
                _step("folds_needed_vs_passive"),
                theme.FOLDS,
            ),
        ),
    )
    typed = tiles.slices(bodies[0], 3)
    places = (typed, tiles.slices(bodies[1], 3), tiles.slices(bodies[2], 4))
    for areas, group in zip(places, groups, strict=True):
        for area, (label, name, formula, number_format) in zip(areas, group, strict=False):
            style = tiles.TILE.showing(number_format)
            tab.fill(tiles.tile(tab, area, label, style), formula, style, f"range_{name}")
    style = tiles.TILE_INPUT.showing(theme.PERCENT)
    cell = tiles.tile(tab, typed[2], "Own passive equity", style)
    tab.ask(cell, style, "range_typed_passive", inputs.SHARE)


def _overrides(tab: Tab, body: Area, counts: Area, name: str, rules: Rules) -> None:
    """A conditional format cannot look at the Combos tab, so the counts are mirrored here."""
    matrix.frame(tab, counts, rules, f"Combos overridden: {'range' if name == 'range' else 'calls'}")
    row, column = matrix.position(counts)
    formula = f'COUNTIFS(combo_rows,{row},combo_columns,{column},combo_{name}_overrides,">=0")'
    style = theme.WORKING.but(size=9, align="center", box=theme.LINE).showing("0;;")
    tab.fill(counts, formula, style, f"{name}_override_counts")
    for area in (body, counts):
        tab.rules.append(
            Rule(area, f"{counts.first()}>0", theme.OVERRIDE_FILL, theme.WHITE, bold=True, italic=True)
        )


def _notes(tab: Tab, held: Area, calls: Area) -> None:
    note = theme.NOTE.but(size=9)
    tab.write(held.at(held.height, -1), matrix.KEY, note)
    tab.paint(held.at(held.height + 1, -1), note.but(fill=theme.OVERRIDE_FILL, ink=theme.WHITE))
    tab.write(held.at(held.height + 1), " Some suits of the hand are overridden on the Combos tab.", note)
    tab.write(calls.at(calls.height, -1), "A hand calls with the smaller of its two weights.", note)
    tab.write(
        calls.at(calls.height + 1, -1),
        "Passive equity is against the whole range, unless you type your own.",
        note,
    )
    tab.printed = Area(0, 0, held.bottom + 2, len(tab.widths))


def _equity_matrix(tab: Tab, body: Area, rules: Rules) -> None:
    matrix.frame(tab, body, rules, "Your equity against each hand")
    row, column = matrix.position(body)
    formula = f'IFERROR(AVERAGEIFS(combo_equities,combo_rows,{row},combo_columns,{column}),"{theme.DASH}")'
    style = theme.HEAT_CELL.but(size=9).showing(theme.WHOLE_PERCENT)
    tab.fill(body, formula, style, "range_hand_equities")
    matrix.outline_pairs(tab, body, style)
    parts.heat_map(tab, body, _EQUITY_BANDS)
    parts.legend(tab, body.at(body.height + 1), _EQUITY_BANDS, body.width // 6)
    tab.write(
        body.at(body.height, -1),
        f"The average over live combos. {theme.DASH} : your cards or the board block it.",
        theme.NOTE.but(size=9),
    )


def _workings(tab: Tab, top: Area) -> None:
    parts.section(tab, top, "Workings")
    bad = {name: checks.bad_weights(name) for name in ("range_weights", "call_weights")}
    bad["overrides"] = (
        f"OR({','.join(checks.bad_weights(f'combo_{name}_overrides') for name in ('range', 'call'))})"
    )
    others = checks.problem_number(
        "range", {"passive_equity": checks.not_a_share("range_typed_passive"), "blocked": "range_combos=0"}
    )
    rows = [
        ("Weight problem", "weight_check", checks.problem_number("weights", bad), theme.WORKING),
        (
            "Combos in the range",
            "combos",
            guarded(["range_weight_check=0"], "SUM(combo_range)"),
            theme.WORKING.showing("0.00"),
        ),
        (
            "Combos that call",
            "call_combos",
            guarded(["range_weight_check=0"], "SUM(combo_calls)"),
            theme.WORKING.showing("0.00"),
        ),
        (
            "Input problem",
            "check",
            f"IF(range_weight_check>0,{checks.problem_number('range', bad)},{others})",
            theme.WORKING,
        ),
        *(
            (STEPS[name].label, name, _step(name), parts.step_style(name, theme.WORKING))
            for name in STEP_NAMES
            if f"range_{name}" not in tab.names
        ),
    ]
    tiles.labelled_rows(tab, top.moved(1), "range_", rows)
