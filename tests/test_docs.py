"""Runs the examples of the manual and of the docstrings."""

import doctest
import importlib
import re
import shlex
import shutil
from pathlib import Path

import pytest

import foldequity
from tests.support import ROOT, built, typed_in

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+)")?\n((?s:.*?))^```', re.MULTILINE)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def passes(examples):
    results = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    return results.attempted and not results.failed


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(kind in ("console", "pycon") for kind, *_ in blocks(page))],
    ids=lambda page: page.name,
)
def test_examples(run, page):
    """A block with a title is a file. In a console block, each command's output must start as shown."""
    for folder in ("workbook", "output"):
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("fold-equity.xlsx"))
    for kind, title, text in blocks(page):
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif kind == "pycon":
            assert passes(doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0))
        elif kind == "console":
            for example in re.split(r"^\$ foldequity ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                command, _, shown = example.partition("\n")
                status, out, err = run(*shlex.split(command))
                assert status == (2 if shown.startswith("Error") else 0), err
                assert (err if status else out).startswith(shown), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


SOURCE = ROOT / "src" / "foldequity"
WITH_EXAMPLES = [path for path in sorted(SOURCE.rglob("*.py")) if ">>> " in path.read_text("utf-8")]


@pytest.mark.parametrize(
    "module", [".".join(path.relative_to(SOURCE).with_suffix("").parts) for path in WITH_EXAMPLES]
)
def test_docstrings(module):
    found = doctest.DocTestFinder().find(importlib.import_module(f"foldequity.{module}"))
    examples = [test for test in found if test.examples]
    assert examples
    assert all(map(passes, examples))


def test_the_public_api_is_the_documented_one():
    page = (ROOT / "docs" / "custom-workbooks.md").read_text(encoding="utf-8")
    assert [name for name in foldequity.__all__ if f"`{name}" not in page] == []


@pytest.mark.slow
def test_the_five_minute_check():
    page = (ROOT / "docs" / "checking.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (Calculator|Range) \| (.+) \| `(.+)` \|$", page, re.MULTILINE)
    cells = iter(("pot", "hero_cards", "board_cards", "call_text"))
    rounds = [
        {next(cells): float(entry) if entry.isdigit() else entry for entry in re.findall("`(.+?)`", typed)}
        for _, typed, _ in rows
    ]
    sheets = typed_in(built("holdem"), rounds, wanted=["verdict", "range_verdict"])
    assert len(sheets) == 3
    for (tab, _, words), sheet in zip(rows, sheets, strict=True):
        assert sheet["verdict" if tab == "Calculator" else "range_verdict"].startswith(words)


def test_the_manual_is_short():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in PAGES) <= 14_000
