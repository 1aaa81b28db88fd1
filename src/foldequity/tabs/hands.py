"""The Hands tab: one spot a row."""

from collections.abc import Sequence

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab
from foldequity.recipe.columns import HEADINGS
from foldequity.recipe.settings import Hand
from foldequity.tabs import checks, parts
from foldequity.tabs.formula_text import bind, guarded
from foldequity.tabs.formulas import STEPS, TYPED_NEEDS, Workings, steps_behind
from foldequity.tabs.inputs import INPUTS
from foldequity.tabs.messages import NO_READ

SPARE_ROWS = 20

_EVERYDAY = ("pot", "villain_in", "hero_in", "bet", "equity", "outs", "street", "folds")
RESULTS = ("ev", "folds_needed", "folds_needed_vs_passive")
WORKINGS = [name for name in steps_behind([*RESULTS, "best_action"], []) if name not in RESULTS]
_ADJUSTMENTS = ("game", "villain_stack", "passive_equity", "rake", "rake_cap", "rake_on_fold")
_WIDTHS = {"label": 206, "outs": 48, "street": 56, "status": 300, "game": 80, "ev": 76}
_HEADER_ROW = 3
_LABEL_LETTERS = 32  # that fit a line of the label column


def hands_tab(hands: Sequence[Hand], game: str) -> Tab:
    order = ["label", *_EVERYDAY, *RESULTS, "status", *_ADJUSTMENTS, "typed", *checks.STAGES, *WORKINGS]
    rows = [*hands, *[Hand("", {})] * SPARE_ROWS]
    columns = {name: Area(_HEADER_ROW + 1, place, len(rows)) for place, name in enumerate(order)}
    widths = [_WIDTHS.get(name, 62 if name in _EVERYDAY else 70) for name in order]
    tab = Tab("Hands", widths, frozen=(_HEADER_ROW + 1, 1), one_page=False)
    parts.heading(
        tab,
        "Hands",
        "One spot a row, with the Calculator's inputs. "
        "Type in a spare row; the game, stack and rake are to the right. To sort, unprotect the tab.",
    )
    for title, first, after in (
        ("Your spot", "pot", "ev"),
        ("Results", "ev", "game"),
        ("Adjustments", "game", "typed"),
    ):
        parts.section(tab, Area(2, order.index(first), 1, order.index(after) - order.index(first)), title)
    parts.section(tab, Area(2, order.index("typed"), 1, len(order) - order.index("typed")), "Workings")
    tab.heights[_HEADER_ROW] = 58  # room for a filter button under the words
    tab.printed = Area(0, 0, _HEADER_ROW + 1 + len(rows), order.index("typed"))
    tab.filter = Area(_HEADER_ROW, 0, len(rows) + 1, len(order))
    tab.selected = columns["label"].at()

    _inputs(tab, columns, rows, game)
    _formulas(tab, columns)
    for place, name in enumerate(order):
        tab.paint(Area(_HEADER_ROW, place), theme.HEADER.but(size=9 if name in WORKINGS else 10, level="top"))
    return tab


def _inputs(tab: Tab, columns: dict[str, Area], rows: Sequence[Hand], game: str) -> None:
    label_style = theme.INPUT.showing(theme.TEXT).but(align="left", wrap=True, size=10)
    labels = tab.column(columns["label"], [hand.label or None for hand in rows], label_style, "hands_label")
    tab.write(labels.at(-1), HEADINGS["label"], theme.HEADER)
    for row, hand in enumerate(rows, labels.row):
        if len(hand.label) > _LABEL_LETTERS:
            tab.heights[row] = 6 + 15 * (1 + len(hand.label) // (_LABEL_LETTERS - 4))
    for name, kind in INPUTS.items():
        values = [hand.cells.get(name, game if name == "game" else None) for hand in rows]
        area = tab.column(columns[name], values, kind.style.but(size=10), f"hands_{name}")
        tab.accept(area, kind.validation)
        tab.write(area.at(-1), HEADINGS[name], theme.HEADER)


def _formulas(tab: Tab, columns: dict[str, Area]) -> None:
    refs = {name: area.first("c") for name, area in columns.items()}
    # The game is filled in for every row, so it does not count as typing.
    typed = "COUNTA(label:folds,villain_stack:rake_on_fold)>0"
    formulas = {"typed": bind(typed, refs)} | {
        stage: checks.stage_formula(stage, refs) for stage in checks.STAGES
    }
    for name, formula in formulas.items():
        tab.write(columns[name].at(-1), checks.STAGE_LABELS.get(name, "Row in use"), theme.HEADER)
        tab.fill(columns[name], formula, theme.WORKING, f"hands_{name}")

    workings = Workings(refs, "check_draw=0", TYPED_NEEDS)
    parts.step_columns(tab, columns, workings, "hands_", WORKINGS, '""')
    for name in RESULTS:
        style = theme.RESULT.showing(STEPS[name].number_format).but(size=10, bold=True)
        formula = guarded([refs["typed"]], workings.formula(name), '""')
        tab.write(columns[name].at(-1), HEADINGS[name], theme.HEADER)
        tab.fill(columns[name], formula, style, f"hands_{name}")

    answer = checks.problem_text("check_draw", f'IF(ISNUMBER(folds),best_action,"{NO_READ}")')
    status = columns["status"]
    tab.write(status.at(-1), HEADINGS["status"], theme.HEADER)
    tab.fill(
        status,
        bind(guarded(["typed"], answer, '""'), refs),
        theme.LABEL.but(size=9, align="center"),
        "hands_status",
    )
    parts.alert(tab, status, bind("AND(typed,check_draw>0)", refs))
