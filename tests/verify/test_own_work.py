"""What `build` demands of its own workbook, and what `verify`'s scenarios must reach."""

from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from foldequity.cli import build
from foldequity.core.inputs import INPUTS
from foldequity.document.theme import Style
from foldequity.formats.book import Book
from foldequity.verify.check import Checker
from foldequity.verify.drive import SEED, scenarios_of
from foldequity.verify.expect import parts_of, scenarios
from foldequity.verify.expect.barrels import Barrels
from foldequity.verify.expect.range import edges
from foldequity.verify.expect.range.tab import Range
from foldequity.verify.expect.shove.tab import Shove
from tests.support import built, contents_of


def planting(monkeypatch, change):
    document_of = build.document_of

    def changed(recipe):
        change(document := document_of(recipe))
        return document

    monkeypatch.setattr(build, "document_of", changed)


def test_a_formula_with_no_expectation_stops_the_build(run, monkeypatch):
    planting(monkeypatch, lambda document: document.tabs[1].fill("K2", "1/0", Style(), "planted"))
    status, out, _ = run("build")
    assert (status, Path("output").exists()) == (1, False)
    assert "Grid!K2 holds a formula that nothing checks" in out


@pytest.mark.parametrize("name", ["rake_cap", "hands_pot", "limit_pot"])
def test_an_input_that_differs_from_the_recipe_stops_the_build(run, monkeypatch, name):
    def overtype(document):
        _, area = document.names[name]
        document.type_in({name: [7] * area.height})

    planting(monkeypatch, overtype)
    status, out, _ = run("build")
    assert (status, Path("output").exists()) == (1, False)
    assert f"({name}) is not what was given" in out


def book(data):
    return Book(contents_of(data), "a.xlsx")


def parts(data):
    return parts_of(book(data))


def rounds_for(workbook):
    return list(scenarios_of(parts_of(workbook), None, SEED))


@pytest.mark.parametrize("tab", [Barrels, Range, Shove])
def test_the_scenarios_reach_the_last_edge_case_however_many_there_are(monkeypatch, tab):
    name = {Barrels: "barrel_pot", Range: "range_text", Shove: "shove_hand"}[tab]
    monkeypatch.setattr(tab, "edges", [*tab.edges, *tab.edges, {name: "the last"}])
    assert ["the last"] in [values[name] for values in rounds_for(book(built("short-deck")))]


def test_every_listed_deal_is_run_and_some_random_ones():
    dealt = {(*values["hero_cards"], *values["board_cards"]) for values in rounds_for(book(built("holdem")))}
    lowest = str.maketrans("LMNO", "2345")
    listed = {(hero.translate(lowest), board.translate(lowest) or None) for hero, board in edges._DEALS}
    written = {edge.get("hero_cards") for edge in edges.OF_THE_CARDS} | {hero for hero, _ in listed}
    assert listed <= dealt
    assert len({hero for hero, _ in dealt} - written) >= 4


def test_barrels_takes_several_hands_from_the_range_tab():
    workbook = book(built("short-deck"))
    [barrels] = [part for part in parts_of(workbook) if part.tab == "barrels"]
    taken = [values for values in rounds_for(workbook) if values["barrel_source"] == ["Range tab"]]
    assert sum(barrels.expect(values)["barrel_taken_words"] != [""] for values in taken) >= 5


def test_every_odd_spot_runs_on_the_calculator_and_in_several_rows_of_hands():
    sound, bad, _ = scenarios.spot_kinds(Random())
    rounds = rounds_for(book(built()))
    on_the_calculator = [{name: values[name][0] for name in INPUTS} for values in rounds]
    rows_of = defaultdict(set)
    for values in rounds:
        for row, spot in enumerate(zip(*(values[f"hands_{name}"] for name in INPUTS), strict=True)):
            rows_of[spot].add(row)
    for spot in sound + bad:
        assert dict.fromkeys(INPUTS) | spot in on_the_calculator
        assert len(rows_of[tuple(map(spot.get, INPUTS))]) >= 2


def test_a_tab_that_has_met_its_edge_cases_is_not_typed_in_again():
    *_, before, last = rounds_for(book(built()))
    assert (last["hands_pot"], last["pool_folds"]) == (before["hands_pot"], before["pool_folds"])
    assert last != before


def test_a_number_of_scenarios_that_is_asked_for_keeps_every_tab_going():
    *_, before, last = scenarios_of(parts(built()), 300, SEED)
    assert last["hands_pot"] != before["hands_pot"]


def test_a_tab_meets_the_same_scenarios_whatever_other_tabs_there_are():
    alone, among = (list(scenarios_of(parts(data), 9, SEED)) for data in (built(tabs="reference"), built()))
    for name in ("pot", "limit_pot"):
        assert [values[name] for values in alone] == [values[name] for values in among]


def test_every_checkpoint_is_a_working_that_some_scenario_compares():
    workbook = book(built("short-deck"))
    checker, compared = Checker(workbook, "embedded"), set()
    for values in scenarios_of(parts_of(workbook), 40, SEED):
        compared.update(*checker.expect_scenario(workbook.in_deck_order(values)).values())
    checkpoints = {name for part in checker.parts for name in part.checkpoints}
    assert checkpoints <= set(workbook.workings)
    assert compared - set(workbook.names.formulas) - checkpoints == {
        name for name in workbook.workings if name.startswith("damage_")
    }
    assert checkpoints <= compared
