"""Helpers for building workbooks, typing in them and tampering with them."""

import io
import json
import re
import sys
import zipfile
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from xml.sax.saxutils import escape, unescape

import openpyxl
import pytest

from foldequity.cli.build import build_workbook
from foldequity.document.area import Area, filled
from foldequity.equity.notation import Named, read_entries
from foldequity.recipe.compose import compose
from foldequity.recipe.toml_file import read_recipe_file
from foldequity.tabs.workbook import document_of
from foldequity.text.given import Given
from foldequity.verify.file import ENGINES
from foldequity.xlsx.read import read_contents
from tests.sessions import EmbeddedSession, libreoffice_readers

ROOT = Path(__file__).parent.parent
FORMAT_1 = ROOT / "tests" / "formats" / "1"  # saved by the released program, and never regenerated
FORMAT_2 = FORMAT_1.with_name("2")  # the same, and typed in
FORMAT_3 = FORMAT_1.with_name("3")
FORMAT_4 = FORMAT_1.with_name("4")
_LARGER = ("bluffs", "short-deck", "holdem", "tournament")
COMMAND = [sys.executable, "-m", "foldequity"]
SHIPPED = ["basic", *(pytest.param(name, marks=pytest.mark.slow) for name in _LARGER)]
# For tests that type many rounds into a workbook with a Range tab.
SLOW_BUT_EMBEDDED = [
    "embedded",
    pytest.param("ironcalc", marks=pytest.mark.slow),
    pytest.param("libreoffice", marks=[pytest.mark.libreoffice, pytest.mark.slow]),
]


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text(encoding="utf-8"))


def read_range(text, rules, warn=lambda _: None):
    """The weight of each combo that the text names as a hand."""
    return Named.by(read_entries(text, rules, warn)).weights


def recipe(shipped=None, **flags):
    path = shipped and ROOT / "workbook" / f"{shipped}.toml"
    return compose(
        read_recipe_file(path, print),
        {name: Given(value, name) for name, value in flags.items()},
        lambda _: None,
    )


@cache
def document(shipped=None, **flags):
    return document_of(recipe(shipped, **flags))


@cache
def built(shipped=None, **flags):
    if shipped and not flags:  # a test holds it to its recipe
        return (ROOT / "output" / f"{shipped}.xlsx").read_bytes()
    data, report = build_workbook(recipe(shipped, **flags))
    assert report.ok, str(report)
    return data


def for_engine(engine, shipped, tabs):
    """A shipped workbook. The other engines calculate it all in every round, so they get just those tabs."""
    return built(shipped) if engine == "embedded" else built(shipped, tabs=tabs)


def named(path, name):
    """The stored value of a defined name, or a list of them for a block."""
    contents = contents_of(Path(path).read_bytes())
    values = contents.read(*contents.names[name])
    return values if len(values) > 1 else values[0]


def _keystrokes(names, values):
    """The tab, cell and value of each entry in {name: value or list}. A list fills a block from its start."""
    for name, typed in values.items():
        tab, area = names[name]
        for cell, value in zip(area.cells(), typed if isinstance(typed, list) else [typed], strict=False):
            yield tab, cell, value


def _remembered(make):
    """Keeps what it makes of a shipped workbook, which many tests use, and of the last three others."""
    shipped, other = cache(make), lru_cache(maxsize=3)(make)
    return lambda data: shipped(data) if data in map(built, ("basic", *_LARGER)) else other(data)


contents_of = _remembered(lambda data: read_contents(data, Path("typed.xlsx")))
embedded_session = _remembered(EmbeddedSession)


def _only_inputs_are_typed(data, rounds):
    """A formula that is typed over cannot be put back for the next test."""
    contents = contents_of(data)
    typed = (entry for values in rounds for entry in _keystrokes(contents.names, values))
    return not any(cell in contents.formulas[tab] for tab, cell, _ in typed)


def typed_in(data, rounds, engine="embedded", wanted=None, locale="en-US"):
    """Types each round of {name: value or list} over the last, and gives the named values after each.

    Only LibreOffice has a `locale`.
    """
    names, rounds = contents_of(data).names, list(rounds)
    changes, results, there = [], [], {}
    for values in rounds:
        typed = {(tab, cell): value for tab, cell, value in _keystrokes(names, values)}
        # Typing a cell's own value again would only recalculate all that depends on it.
        new = {at: value for at, value in typed.items() if there.get(at) != repr(value)}
        there |= {at: repr(value) for at, value in new.items()}
        changes.append([(tab, Area(*cell), [value]) for (tab, cell), value in new.items()])
    if engine == "libreoffice":
        readers = libreoffice_readers(data, changes, [names[name] for name in wanted or names], locale)
    elif engine == "embedded" and _only_inputs_are_typed(data, rounds):
        readers = embedded_session(data).readers(changes)
    else:
        readers = ENGINES[engine](data, changes)
    for read in readers:
        blocks = {name: read(*names[name]) for name in wanted or names}
        results.append({name: block if len(block) > 1 else block[0] for name, block in blocks.items()})
    return results


def resave(path, **values):
    """Types into named cells, and saves with openpyxl, which stores no results."""
    names = contents_of(path.read_bytes()).names
    book = openpyxl.load_workbook(path)
    for tab, (row, column), value in _keystrokes(names, values):
        book[tab].cell(row + 1, column + 1).value = value
    book.save(path)


def rewrite(path, part, change):
    """Changes one XML part of a workbook, and nothing else."""
    file = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name == part:
                changed = change(content.decode()).encode()
                assert changed != content, "the change changed nothing"
                content = changed
            target.writestr(name, content)
    path.write_bytes(file.getvalue())


def _unshared(xml):
    """Each cell with its own formula, so that one can be changed alone."""
    formulas = {
        number: chain.from_iterable(filled(unescape(text), Area.parse(area)))
        for area, number, text in re.findall(r'<f t="shared" ref="([^"]+)" si="(\d+)">([^<]+)', xml)
    }
    shared = r'<f t="shared"[^>]* si="(\d+)">[^<]*'
    return re.sub(shared, lambda match: f"<f>{escape(next(formulas[match[1]]))}", xml)


def tamper(path, name, formula=None, stored=None, index=0):
    """Changes one named cell's formula (by a function, which gives None to remove it) or its stored value."""
    contents = contents_of(path.read_bytes())
    tab, area = contents.names[name]
    address = Area(*list(area.cells())[index]).a1()

    def new_formula(match):
        text = formula(unescape(match[2], {"&quot;": '"'}))
        return "" if text is None else f"{match[1]}{escape(text)}</f>"

    def change(match):
        cell = re.sub("(<f[^>]*>)(.*?)</f>", new_formula, match[0]) if formula else match[0]
        return cell if stored is None else re.sub("<v[^>]*>.*?</v>", f"<v>{stored}</v>", cell)

    part = f"xl/worksheets/sheet{list(contents.values).index(tab) + 1}.xml"

    def tampered(xml):
        xml = _unshared(xml)
        changed = re.sub(f'<c r="{address}".*?</c>', change, xml, count=1)
        assert changed != xml, "the change changed nothing"
        return changed

    rewrite(path, part, tampered)
    return tab, address


RELEASED_WORKBOOKS = [
    pytest.param(path, id=f"{path.parent.name}-{path.stem}", marks=() if quick else pytest.mark.slow)
    for path, quick in (
        (FORMAT_1 / "workbook.xlsx", False),
        (FORMAT_1 / "short-deck.xlsx", False),
        (FORMAT_1 / "holdem.xlsx", False),
        (FORMAT_2 / "basic.xlsx", True),
        (FORMAT_2 / "short-deck.xlsx", False),
        (FORMAT_2 / "holdem.xlsx", False),
        (FORMAT_3 / "basic.xlsx", True),
        (FORMAT_3 / "short-deck.xlsx", False),
        (FORMAT_3 / "holdem.xlsx", False),
        (FORMAT_4 / "basic.xlsx", True),
        (FORMAT_4 / "short-deck.xlsx", False),
        (FORMAT_4 / "holdem.xlsx", False),
    )
]
