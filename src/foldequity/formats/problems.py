"""What is wrong with a spot, in the words of today's format."""

from typing import NamedTuple

from foldequity.core.problems import Cells, faults_of, field_of
from foldequity.formats import TODAY


class Problem(NamedTuple):
    field: str
    text: str


def first_problem(cells: Cells) -> Problem | None:
    problems = TODAY.problems["spot"]
    fault = problems.first(faults_of(cells)[1])
    return Problem(field_of(fault, cells), problems.text(fault)) if fault else None


def shove_problem(fault: str) -> str:
    """A shove's problem in words for a command or a recipe, where there are no cells to speak of."""
    return TODAY.words.get(f"command_{fault}") or TODAY.problems["shove"].text(fault)
