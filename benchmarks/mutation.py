"""Mutates each distinct formula of the shipped workbooks, and counts the mutants that `verify` catches.

    python -m benchmarks.mutation [WORKBOOK ...] [--list]

A mutant is a filled formula with one operator, function, reference or constant changed. It is caught when
one of its cells differs from what `verify` expects, in `verify`'s own scenarios and by its own comparison.
To take minutes and not hours, a few cells of every mutant are calculated side by side in spare columns;
tests/verify/test_mutants.py plants a sample in files and runs the whole command.

Mutants that pass are tried against the original formula on fuzzed inputs. One that differs there is a miss,
unless `verify` catches it in more of its cells, or it is circular, which shows only when it is planted in its
own cell. The rest are taken to change no result. The full workbooks have too many mutants for all, so each
formula that the small one lacks gives a seeded few.

It exits with 1 only on a miss that known_misses.toml does not list.
"""

import argparse
import re
import sys
import tomllib
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from openpyxl.formula import Tokenizer

from foldequity.document.area import Area, filled
from foldequity.document.model import Fill
from foldequity.document.theme import Style
from foldequity.formats.book import Book
from foldequity.formats.upgrade import upgrade
from foldequity.recipe.compose import compose
from foldequity.recipe.toml_file import read_recipe_file
from foldequity.tabs.workbook import document_of
from foldequity.text.given import Given
from foldequity.verify.compare import agrees
from foldequity.verify.drive import SEED, check_driven, rounds_of, scenarios_of
from foldequity.verify.expect import parts_of
from foldequity.verify.expect.part import ERROR, SUMMED_UP, TEXT
from foldequity.xlsx import embedded
from foldequity.xlsx.read import read_contents
from foldequity.xlsx.write import write_xlsx

RECIPES = Path(__file__).parent.parent / "workbook"
# For each workbook: how many mutants of a formula (None for all), and how many fuzzed scenarios.
EFFORT = {"basic": (None, 1500), "short-deck": (2, 500), "holdem": (1, 200)}
KNOWN = Path(__file__).with_name("known_misses.toml")
CELLS, MORE_CELLS = 6, 100
FUZZ = (None, 0.0, 0.0, 0.25, 1 / 3, 0.5, 2 / 3, 1.0, 1.0, 2.0, 3.0, 21.0, 47.0, -1.0, 1e3, 2e12, TEXT, ERROR)
OPERATORS = {"+": "-", "-": "+", "*": "/", "/": "*", "^": "*", "=": "<>", "<>": "=", "&": "+"}
OPERATORS |= {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
FUNCTIONS = {"MIN(": "MAX(", "MAX(": "MIN(", "AND(": "OR(", "OR(": "AND(", "COUNT(": "COUNTA("}


class Mutant(NamedTuple):
    tab: str
    name: str
    fill: Fill
    change: str
    kind: str

    @property
    def key(self):
        """Without addresses, so that it stays when cells move, and without the number of Shove's player."""
        change = re.search(r"\[.* -> .*\]", self.change)[0]
        change = re.sub(r"('[^']+'!|\w+!)?\$?[A-Z]+\$?\d+(:\$?[A-Z]+\$?\d+)?", "cell", change)
        return re.sub(r"player\d(_range)?_text", "player_text", f"{self.name} {change}")

    def cells(self, count):
        """The place and formula of up to `count` of its cells, evenly spread and with both ends."""
        formulas = [formula for row in filled(self.fill.formula, self.fill.area) for formula in row]
        places = {round(n * (len(formulas) - 1) / (count - 1)) for n in range(count)}
        return [(place, formulas[place]) for place in sorted(places)]


def variants(token, names):
    """What an operator, a function, a reference or a constant may wrongly be."""
    text = token.value
    if token.type.startswith("OPERATOR"):
        return [OPERATORS[text]]
    if token.type == "FUNC":
        return [FUNCTIONS[text]] if text in FUNCTIONS else []
    if token.subtype == "NUMBER":
        return [f"{float(text) + 1:g}"]
    if token.subtype == "LOGICAL":
        return ["FALSE" if text == "TRUE" else "TRUE"]
    if token.subtype == "TEXT":
        return [f'"x{text[1:]}']
    if token.subtype == "RANGE" and text in names:
        title, area = names[text]
        return [f"'{title}'!{area.moved(1).a1('rc')}"]
    if token.subtype == "RANGE":  # one row down; a range that is pinned at its start grows
        pattern = r"\d+$" if re.match(r"\$[A-Z]+\$", text) else r"(?<=[A-Z$])\d+"
        return [re.sub(pattern, lambda row: str(int(row[0]) + 1), text)]
    return []


def mutants_of(document):
    """Each filled formula, with each token changed in turn."""
    names = document.names
    for tab in document.tabs:
        name_of = {area: name for name, area in tab.names.items()}
        for fill in tab.fills:
            tokens = Tokenizer(f"={fill.formula}").items
            texts = [token.value for token in tokens]
            for place, token in enumerate(tokens):
                before, after = "".join(texts[:place]), "".join(texts[place + 1 :])
                for wrong in variants(token, names):
                    change = f"{before[-30:]}[{token.value} -> {wrong}]{after[:30]}"
                    yield Mutant(
                        tab.title,
                        name_of[fill.area],
                        Fill(fill.area, before + wrong + after),
                        change,
                        token.subtype,
                    )


def side_by_side(document, mutants, count):
    """The workbook with every mutant in a spare column of its tab, and where they all are."""
    columns = {}
    for tab in document.tabs:
        if own := [
            (mutant, *cell) for mutant in mutants if mutant.tab == tab.title for cell in mutant.cells(count)
        ]:
            tab.widths += [60] * 2
            area = tab.paint(Area(0, len(tab.widths) - 1, len(own)), Style())
            tab.fills += [Fill(area.at(row), formula) for row, (_, _, formula) in enumerate(own)]
            columns[tab.title] = area, own
    return write_xlsx(document), columns


def planted(document, mutant):
    """The workbook with the mutant in place of its formula."""

    def mutated(tab):
        return replace(
            tab, fills=[mutant.fill if fill.area == mutant.fill.area else fill for fill in tab.fills]
        )

    return write_xlsx(
        replace(document, tabs=[mutated(tab) if tab.title == mutant.tab else tab for tab in document.tabs])
    )


def fails_when_planted(document, mutant):
    data = planted(document, mutant)
    engine = partial(embedded.recalculate, data)
    return not check_driven(read_contents(data, Path("mutant")), "mutant", "embedded", engine, 0).ok


def seen_by_a_player(document, mutant, values):
    """The names on players' tabs that the mutant changes, at these inputs."""
    names, results = [name for tab in document.tabs if not tab.is_data for name in tab.names], []
    for data in (write_xlsx(document), planted(document, mutant)):
        book = Book(read_contents(data, Path("mutant")), "mutant")
        *_, reader = embedded.recalculate(data, rounds_of(book, [values]))
        results.append({name: reader(*document.names[name]) for name in names})
    right, found = results
    return [name for name in names if not all(map(agrees, right[name], found[name]))]


def probes(book, count):
    """Scenarios from another seed, with round numbers, blanks and nonsense typed over some inputs."""
    random = Random(1)
    for values in scenarios_of(parts_of(book), count, SEED + 1):
        chance, pool = random.choice((0.1, 0.3, 0.9)), random.choice((FUZZ, FUZZ[:11]))
        for name, cells in values.items():
            if random.random() < chance and not any(isinstance(cell, str) for cell in cells[:1]):
                places = random.sample(range(len(cells)), random.choice((1, len(cells))))
                values[name] = cells = list(cells)
                for place in places:
                    cells[place] = random.choice(pool)
        yield values


def differing(data, book, columns, scenarios, truth):
    """The mutants that disagree with `truth(values, reader)`, each with its first such scenario and cell."""
    scenarios, found = list(scenarios), {}
    readers = embedded.recalculate(data, rounds_of(book, scenarios))
    inputs = [name for part in parts_of(book) for name in part.inputs]
    for reader, values in zip(readers, [None, *scenarios], strict=True):
        values = values or book.read(inputs, reader)
        right = truth(values, reader)
        for title, (area, own) in columns.items():
            pairs = zip(own, reader(title, area), strict=True)
            for (m, place, _), value in pairs:
                if m not in found and m.name in right and not agrees(right[m.name][place], value):
                    found[m] = values, place
    return found


def shipped(workbook):
    """With fewer rows on Hands, which all have the same formulas."""
    recipe = read_recipe_file(RECIPES / f"{workbook}.toml")
    return document_of(compose(recipe, {"room": Given(0, "room")}, lambda _: None))


def sample(mutants, each):
    """Up to `each` mutants of every formula that the small workbook lacks."""
    small, by_name = shipped("basic").names, defaultdict(list)
    for mutant in mutants:
        if mutant.name not in small:
            by_name[mutant.name].append(mutant)
    return [
        m for name, own in by_name.items() for m in Random(f"{SEED} {name}").sample(own, min(each, len(own)))
    ]


def run(workbook):
    """The fate of each mutant, and for each miss the inputs that show it, and how to see its effect."""
    document, (each, probe_count) = shipped(workbook), EFFORT[workbook]

    def laid_out(mutants, count=CELLS):
        data, columns = side_by_side(deepcopy(document), mutants, count)
        return data, Book(read_contents(data, Path(workbook)), workbook), columns

    mutants = list(dict.fromkeys(mutants_of(document)))
    mutants = sample(mutants, each) if each else mutants
    data, book, columns = laid_out(mutants)
    parts = parts_of(book)
    # A tab's sum of what is typed may be anything, but if it changes the tab says that it is a copy.
    mirrors = [name for name in book.names.formulas if name.endswith(SUMMED_UP)]

    def expected(values, reader):
        values = upgrade(book, values)
        return {
            name: cells
            for part in parts
            for name, cells in (part.expect(values) | part.workings(values)).items()
        } | book.read(mirrors, reader)

    caught = differing(data, book, columns, scenarios_of(parts, None, SEED), expected)
    passed = [mutant for mutant in mutants if mutant not in caught]
    data, book, columns = laid_out(passed)
    names = {mutant.name for mutant in passed}
    missed = differing(
        data, book, columns, probes(book, probe_count), lambda _, reader: book.read(names, reader)
    )
    if wider := [mutant for mutant in missed if len(mutant.cells(MORE_CELLS)) > CELLS]:
        data, book, columns = laid_out(wider, MORE_CELLS)
        parts = parts_of(book)
        caught |= differing(data, book, columns, scenarios_of(parts, None, SEED), expected)
    shown = {}
    for mutant, (values, place) in missed.items():
        if mutant in caught or fails_when_planted(document, mutant):
            caught[mutant] = None
        else:
            owner = next((part for part in parts if mutant.name in book.tabs[part.tab].formulas), parts[0])
            inputs = owner.inputs_behind(mutant.name, place, values)
            shown[mutant] = inputs, partial(seen_by_a_player, document, mutant, values)
    return {m: "caught" if m in caught else "MISSED" if m in missed else "no change" for m in mutants}, shown


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("workbooks", nargs="*", default=list(EFFORT), help=", ".join(EFFORT))
    parser.add_argument("--list", action="store_true", help="also list the mutants that change no result")
    options, known, new = parser.parse_args(), tomllib.loads(KNOWN.read_text("utf-8")), 0
    for workbook in options.workbooks:
        fates, shown = run(workbook)
        count = Counter(fates.values())
        formulas = len({mutant.name for mutant in fates})
        print(f"{workbook}: {formulas} formulas, {len(fates)} mutants: {dict(count)}", flush=True)
        for mutant, fate in fates.items():
            if fate == "MISSED" and mutant.key in known:
                print(f"  known miss: {mutant.key}: {known[mutant.key]}")
            elif fate == "MISSED":
                inputs, seen = shown[mutant]
                print(f"  NEW MISS: {mutant.key}\n    in {mutant.change}\n    at {inputs}")
                print(f"    on a player's tab it changes: {', '.join(seen()) or 'nothing'}", flush=True)
                new += 1
            elif fate != "caught" and options.list:
                print(f"  {fate}: {mutant.name}: {mutant.change}")
    return bool(new)


if __name__ == "__main__":
    sys.exit(main())
