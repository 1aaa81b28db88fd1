"""Mutates each distinct formula of the shipped workbooks, and counts the mutants that `verify` catches.

    python -m benchmarks.mutation [WORKBOOK ...] [--list]

A mutant is a filled formula with one operator, function, reference or constant changed. It is caught when,
planted in place, it makes a cell that `verify` compares differ from what `verify` expects, in `verify`'s own
scenarios. To take minutes and not days, a few cells of every mutant are first calculated side by side in
spare columns, and it is planted only in some of the scenarios where those differ from the right formula's.
tests/verify/test_mutants.py plants a sample in files and runs the whole command.

Mutants that pass are tried in the same way on fuzzed inputs. One that changes a cell in sight there is
planted in every scenario of `verify`, and is a miss if it still passes. The full workbooks have too many
mutants for all, so each formula that the plain one lacks gives a seeded few.

It exits with 1 only on a miss that known_misses.toml does not list.
"""

import argparse
import re
import sys
import tomllib
from collections import Counter, defaultdict
from copy import deepcopy
from pathlib import Path
from random import Random

from benchmarks.mutants import Planter, mutants_of, side_by_side
from foldequity.formats.book import Book
from foldequity.recipe.compose import compose
from foldequity.recipe.toml_file import read_recipe_file
from foldequity.tabs.workbook import document_of
from foldequity.text.given import Given
from foldequity.verify.check import Checker
from foldequity.verify.compare import agrees, disagreements
from foldequity.verify.drive import SEED, rounds_of, scenarios_of
from foldequity.verify.expect import parts_of
from foldequity.verify.expect.part import ERROR, TEXT
from foldequity.xlsx import embedded
from foldequity.xlsx.read import read_contents
from foldequity.xlsx.write import write_xlsx

RECIPES = Path(__file__).parent.parent / "workbook"
# For each workbook: how many mutants of a formula (None for all), and how many fuzzed scenarios.
EFFORT = {"plain": (None, 600), "short-deck": (2, 250), "holdem": (1, 100), "bluffs": (1, 100)}
KNOWN = Path(__file__).with_name("known_misses.toml")
CELLS = 12
TRIES = 10  # scenarios in which a mutant is planted, of those where it differs
FUZZ = (None, 0.0, 0.0, 0.25, 1 / 3, 0.5, 2 / 3, 1.0, 1.0, 2.0, 3.0, 21.0, 47.0, -1.0, 1e3, 2e12, TEXT, ERROR)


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


def shipped(workbook):
    """With fewer rows on Hands, which all have the same formulas. The plain one is built from no recipe."""
    recipe = read_recipe_file(None if workbook == "plain" else RECIPES / f"{workbook}.toml", print)
    return document_of(compose(recipe, {"room": Given(0, "room")}, lambda _: None))


def sample(mutants, each):
    """Up to `each` mutants of every formula that the plain workbook lacks. Shove's readers share theirs."""
    small, by_name = shipped("plain").names, defaultdict(list)
    for mutant in mutants:
        if mutant.name not in small:
            by_name[re.sub(r"(holds|calls)\d", "reader", mutant.name)].append(mutant)
    return [
        mutant
        for name, alike in by_name.items()
        for mutant in Random(f"{SEED} {name}").sample(alike, min(each, len(alike)))
    ]


def book_of(data):
    return Book(read_contents(data, Path("mutant")), "mutant")


def where_they_differ(document, mutants, scenarios):
    """For each mutant, up to TRIES of the scenarios in which it differs from the right formula, by number."""
    data, columns = side_by_side(deepcopy(document), mutants, CELLS)
    book, found = book_of(data), defaultdict(list)
    for number, reader in enumerate(embedded.recalculate(data, rounds_of(book, scenarios))):
        right = book.read({mutant.name for mutant in mutants}, reader)
        for title, (area, cells) in columns.items():
            pairs = zip(cells, reader(title, area), strict=True)
            for mutant in {m for (m, place, _), value in pairs if not agrees(right[m.name][place], value)}:
                found[mutant].append(number)
    return {
        mutant: {numbers[n * len(numbers) // TRIES] for n in range(TRIES)}
        for mutant, numbers in found.items()
    }


def shown_up(document, book, tries, scenarios, truth):
    """The mutants that make a cell differ from `truth(values, reader)`, each with the inputs and the name.

    `tries` has the numbers of the scenarios to plant each in. Number 0 is the saved inputs.
    """
    planter, found = Planter(document), {}
    for number, changes in enumerate(rounds_of(book, scenarios)):
        planter.weed()
        planter.type_in(changes)
        values = book.read(book.names.inputs, planter.read)
        right = truth(values, planter.read)
        assert not differing(book, right, planter.read), "the right formulas are back"
        for mutant in (
            mutant for mutant, numbers in tries.items() if number in numbers and mutant not in found
        ):
            if not planter.plant(mutant):
                found[mutant] = values, mutant.name
            elif name := differing(book, right, planter.read):
                found[mutant] = values, name
    return found


def differing(book, right, reader):
    """The first name whose cells are not `right`."""
    return next((name for name in right if disagreements(right[name], book.place(name).read(reader))), None)


def caught_by_verify(document, book, tries, scenarios):
    checker = Checker(book, "embedded")

    def expected(values, _):
        by_part = checker.expect_scenario(book.in_deck_order(values))
        return {name: cells for names in by_part.values() for name, cells in names.items()}

    return shown_up(document, book, tries, scenarios, expected)


def run(workbook):
    """The fate of each mutant, and for each miss the inputs that show it and a name that it changes."""
    document, (each, probe_count) = shipped(workbook), EFFORT[workbook]
    mutants = list(dict.fromkeys(mutants_of(document)))
    mutants = sample(mutants, each) if each else mutants
    book = book_of(write_xlsx(document))
    scenarios, fuzzed = list(scenarios_of(parts_of(book), None, SEED)), list(probes(book, probe_count))
    caught = caught_by_verify(document, book, where_they_differ(document, mutants, scenarios), scenarios)
    tries = where_they_differ(document, [mutant for mutant in mutants if mutant not in caught], fuzzed)
    seen = shown_up(document, book, tries, fuzzed, lambda _, reader: book.read(book.names.formulas, reader))
    caught |= caught_by_verify(document, book, dict.fromkeys(seen, range(len(scenarios) + 1)), scenarios)
    parts, shown = parts_of(book), {}
    for mutant, (values, name) in seen.items():
        owner = next((part for part in parts if name in book.tabs[part.tab].formulas), parts[0])
        shown[mutant] = owner.inputs_behind(name, 0, values), name
    return {m: "caught" if m in caught else "MISSED" if m in seen else "no change" for m in mutants}, shown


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
                inputs, name = shown[mutant]
                print(f"  NEW MISS: {mutant.key}\n    in {mutant.change}\n    at {inputs}")
                print(f"    on a player's tab it changes {name}", flush=True)
                new += 1
            elif fate != "caught" and options.list:
                print(f"  {fate}: {mutant.name}: {mutant.change}")
    return bool(new)


if __name__ == "__main__":
    sys.exit(main())
