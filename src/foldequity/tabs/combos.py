"""The Combos tab: one row for each combo that villain can hold."""

from foldequity.core.problems import AMOUNTS
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab
from foldequity.document.text import clean
from foldequity.equity.cards import cards_name, hand_name, matrix_cell
from foldequity.recipe.given import flag_of
from foldequity.recipe.settings import RangeSettings, Recipe
from foldequity.tabs import inputs, parts
from foldequity.tabs.formula_text import guarded
from foldequity.tabs.range import hand_weights

_HEADER_ROW = 7
_HEADINGS = (
    *("Combo", "Hand", "Your equity (computed)", "Range override", "Call override"),
    *("Range weight", "Call weight", "Matrix row", "Matrix column"),
)
_CELL = theme.RESULT.but(align="center", size=10)
_LONGEST_RANGE_SHOWN = 130


def combos_tab(recipe: Recipe, settings: RangeSettings) -> Tab:
    deal, combos = settings.deal, list(settings.equities)
    tab = Tab(
        "Combos", [96] * len(_HEADINGS), theme.GREY, (_HEADER_ROW + 1, 0), landscape=False, one_page=False
    )
    parts.heading(
        tab,
        "Combos",
        "Equities were computed exactly for this hand and board, and do not follow changes. "
        "An override replaces the matrix's weight.",
    )
    tab.row("A3", ["Your hand", "Board", "Game", "Trips beat straight"], theme.HEADER.but(size=9))
    facts = (
        cards_name(deal.hero),
        cards_name(deal.board) or "preflop",
        deal.rules.game,
        "yes" if deal.rules.trips_beat_straight else "no",
    )
    for column, (name, fact) in enumerate(
        zip(("hero", "board", "game", "trips_beat_straight"), facts, strict=True)
    ):
        tab.write(Area(3, column), fact, _CELL, f"combo_{name}")
    tab.write(
        "A5",
        "For another hand or board, change the cards and run this. "
        "Add --hands and this file's name to keep your Hands tab.",
        theme.NOTE,
    )
    command = theme.Style(size=10, fill=theme.MIST, wrap=True)
    tab.write(tab.merge("A6:I6", command), _command(recipe, settings), command)
    tab.heights |= {5: 68, 6: 8, _HEADER_ROW: 44}

    top = tab.row(Area(_HEADER_ROW, 0), _HEADINGS, theme.HEADER.but(level="top"))
    tab.filter = top.at(0, 0, len(combos) + 1, top.width)
    cells = [matrix_cell(combo) for combo in combos]
    hands = [hand_name(*cell) for cell in cells]
    names = tab.column(top.at(1), map(cards_name, combos), _CELL, "combo_names")
    tab.column(top.at(1, 1), hands, _CELL)
    tab.column(top.at(1, 2), settings.equities.values(), _CELL.showing("0.00%"), "combo_equities")
    faint = _CELL.but(ink=theme.MUTED)
    rows = tab.column(top.at(1, 7), [row + 1 for row, _ in cells], faint, "combo_rows")
    columns = tab.column(top.at(1, 8), [column + 1 for _, column in cells], faint, "combo_columns")

    chosen = []
    for place, (name, weights) in enumerate((("range", settings.weights), ("call", settings.calls)), 3):
        usual = hand_weights(weights, deal.rules)
        own = [weights.get(combo, 0.0) for combo in combos]
        overrides = [
            None if weight == usual[hand] else weight for weight, hand in zip(own, hands, strict=True)
        ]
        area = tab.column(
            top.at(1, place), overrides, theme.INPUT.but(align="center", size=10), f"combo_{name}_overrides"
        )
        tab.accept(area, inputs.WEIGHT)
        cell = area.first("c")
        chosen.append(
            f"IF(ISNUMBER({cell}),{cell},N(INDEX({name}_weights,{rows.first('c')},{columns.first('c')})))"
        )
    sound = ["range_weight_check=0"]
    held = tab.fill(names.moved(0, 5), guarded(sound, chosen[0]), _CELL, "combo_range")
    tab.fill(names.moved(0, 6), guarded(sound, f"MIN({held.first('c')},{chosen[1]})"), _CELL, "combo_calls")
    tab.selected = names.at(0, 3)
    return tab


def _command(recipe: Recipe, settings: RangeSettings) -> str:
    deal = settings.deal
    words = ["foldequity build --game", deal.rules.game, "--hero", cards_name(deal.hero)]
    words += ["--board", cards_name(deal.board)] if deal.board else []
    words += ["--trips-beat-straight"] if deal.rules.trips_beat_straight else []
    for name in AMOUNTS:
        words += [f"{flag_of(name)} {float(recipe.spot[name]):.12g}"] if recipe.spot.get(name) else []
    words += ["--pot 0"] if recipe.spot["pot"] == 0 else []
    words += [f"--rake {float(100 * recipe.spot['rake']):g}%"] if recipe.spot.get("rake") else []
    words += ["--rake-on-fold no"] if recipe.spot.get("rake_on_fold") == "no" else []
    for flag, text in (("range", settings.range_text), ("calls", settings.calls_text)):
        line = clean(text.replace('"', " "))
        shown = line if len(line) <= _LONGEST_RANGE_SHOWN else "PASTE YOUR RANGE HERE"
        words.append(f'--{flag} "{shown}"')
    return " ".join([*words, *(["--shove"] if recipe.shove else [])])
