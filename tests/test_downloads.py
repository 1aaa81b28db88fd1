"""What the shipped workbooks promise: that they are light, fit a phone, and open with nothing marked."""

import pytest

from tests.support import SHIPPED, built, contents_of, document
from tests.xlsx.test_threads import Fills

PHONE = 400 - 36  # pixels, less the row numbers


def tab_of(shipped, title):
    return next(tab for tab in document(shipped).tabs if tab.title == title)


@pytest.mark.parametrize(
    ("shipped", "most"),
    [("basic", 1_500), ("bluffs", 20_000), pytest.param("holdem", 115_000, marks=pytest.mark.slow)],
)
def test_formulas_are_within_the_limit(shipped, most):
    assert sum(map(len, contents_of(built(shipped)).formulas.values())) <= most


def test_basic_has_six_tabs_and_one_cell_for_the_game():
    shown = [tab for tab in document("basic").tabs if not tab.is_hidden]
    assert [tab.title for tab in shown] == ["Calculator", "Grid", "Folds", "Draws", "Reference", "About"]
    assert [name for tab in shown for name in tab.inputs if name.endswith("game")] == ["game"]


def test_the_calculator_and_the_grid_fit_a_phone():
    calculator, grid = tab_of("basic", "Calculator"), tab_of("basic", "Grid")
    [verdict] = [area for area in calculator.merges if area.at() == calculator.names["verdict"]]
    assert sum(calculator.widths[: max(verdict.right, calculator.names["pot"].right)]) <= PHONE
    assert grid.frozen[1] == grid.names["grid_equities"].right
    assert sum(grid.widths[: grid.names["grid_sizes"].column + 4]) <= PHONE


@pytest.mark.parametrize("shipped", SHIPPED)
def test_no_shipped_entry_is_one_that_google_marks_invalid(shipped):
    contents, marked = contents_of(built(shipped)), []
    for tab in document(shipped).tabs:
        for area, rule in (entry for entry in tab.validations if not entry[1].is_hint):
            listed = contents.read(*contents.names[rule.source]) if rule.source else rule.choices
            for value in (value for value in contents.read(tab.title, area) if value not in (None, "")):
                is_number = isinstance(value, float | int) and rule.low <= value <= rule.high
                if not (value in listed if listed else is_number):
                    marked.append((tab.title, area.a1(), value))
    assert not marked


@pytest.mark.slow
def test_hands_opens_with_examples_that_have_cards():
    contents = contents_of(built("holdem"))
    heroes, evs = (contents.read(*contents.names[f"hands_{name}"])[:3] for name in ("hero", "ev"))
    assert all(heroes)
    assert all(isinstance(ev, float) for ev in evs)


@pytest.mark.slow
def test_a_new_pot_on_hands_does_not_deal_the_cards_again():
    fills = Fills(document("holdem"))
    title, equities = fills.names["combo_equities"]
    dealt = fills.rests_on([(title, fill) for fill in fills.by_tab[title] if fill.area == equities])
    read = {place for fill in dealt for place in fills.reads(*fill)}

    def is_read(name):
        tab, column = fills.names[name]
        return any(tab == its and area.column <= column.column < area.right for its, area in read)

    assert (is_read("hands_board"), is_read("hands_pot")) == (True, False)
