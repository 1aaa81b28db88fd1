"""Live checks of the spreadsheet program itself, since programs differ, and some of them in silence.

A data tab asks for known answers from the constructs that its formulas use. It may also have sums that must
agree, which show a SUMIF or COUNTIF that has kept an old value. `damage` makes a failure stop the verdict.
"""

from collections.abc import Mapping

from foldequity.document.model import Tab
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import bind

_PLAIN = {
    "A blank and a text count as 0": "SUM(blank)+SUM(text)+SUMPRODUCT(odd,first)=35",
    "Capitals do not matter": 'text="X"',
    "A comparison counts as 1": "SUMPRODUCT((first<=3)*1)=2",
}
_ON_ARRAYS = {
    "MAX takes an array": "SUMPRODUCT(MAX(first*(first<5)))=3",
    "INDEX gives a whole column or row": "SUMPRODUCT(INDEX(both,0,2),first)+SUM(INDEX(both,2,0))=94",
}


def name_for(tab: Tab) -> str:
    """Of a data tab's column of checks."""
    return f"runs_{tab.title.lower().replace(' ', '_')}"


def agree(one: str, other: str, when: str) -> str:
    """An error in either is left to the damage check."""
    return bind(
        f"IFERROR(IF({when},ABS(one-other)<=(1+ABS(other))/10^9,TRUE),TRUE)", {"one": one, "other": other}
    )


def check(bench: Bench, *, uses_arrays: bool, sums: Mapping[str, str] = {}) -> None:
    """Adds the checks to a data tab. `sums` are formulas from `agree`, by their labels."""
    name = name_for(bench.tab)
    known = bench.table("To check this program with", f"{name}_", 3)
    both = known.block("both", "Numbers", [[2, 4], [3, 7], [5, 11]])
    odd = known.block("odd", "A blank, a text and a number", [[None], ["x"], [7]])
    refs = {"both": both.a1("rc"), "first": both.at(height=3).a1("rc"), "odd": odd.a1("rc")}
    refs |= {"blank": odd.first("rc"), "text": odd.at(1).first("rc")}
    tests = {
        label: bind(test, refs) for label, test in (_PLAIN | (_ON_ARRAYS if uses_arrays else {})).items()
    }
    tests |= sums
    singles = bench.singles("This program is right that")
    for number, (label, test) in enumerate(tests.items(), 1):
        singles.formula(f"{name}_{number}", label, f"IFERROR(1*({test}),0)")
    singles.formula(name, "All of them", "*".join(f"{name}_{number}" for number in range(1, len(tests) + 1)))
