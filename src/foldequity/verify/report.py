"""What a check found, for people and as JSON."""

from dataclasses import asdict, dataclass, field
from typing import Any

from foldequity.common.errors import quoted
from foldequity.document.contents import CellError

_LISTED = 10


@dataclass(frozen=True)
class Mismatch:
    tab: str
    cell: str
    name: str
    scenario: int  # 0 is the saved inputs
    inputs: dict[str, Any]
    expected: Any
    found: Any
    note: str = ""

    def __str__(self) -> str:
        inputs = ", ".join(
            f"{name} {_shown(value)}" for name, value in self.inputs.items() if value is not None
        )
        when = f"scenario {self.scenario}" if self.scenario else "the saved inputs"
        when += f": {inputs}" if inputs else ""
        place = f"{self.tab}!{self.cell} ({self.name})"
        found = _shown(self.found) + (f" ({self.note})" if self.note else "")
        return f"  {place}: expected {_shown(self.expected)}, found {found}\n      at {when}"


@dataclass
class Report:
    source: str
    engine: str
    formulas: int = 0
    workings: int = 0  # those of the formulas that are only checked for errors
    scenarios: int = 0  # besides the saved inputs
    mismatches: list[Mismatch] = field(default_factory=list)  # the first for each cell, up to a limit
    mismatched_cells: int = 0
    stale: list[Mismatch] = field(default_factory=list)
    stale_cells: int = 0
    without_stored_result: int = 0
    unchecked_formulas: int = 0  # that a user added
    faults: list[str] = field(default_factory=list)  # besides wrong values, such as an input that was moved
    manual_calculation: bool = False

    @property
    def ok(self) -> bool:
        return not self.mismatched_cells and not self.stale_cells and not self.faults

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, **asdict(self, dict_factory=_plain)}

    def __str__(self) -> str:
        reach = "at the saved inputs" + (f" and in {self.scenarios} scenarios" if self.scenarios else "")
        lines: list[str] = []
        if self.stale_cells:
            results = _count(self.stale_cells, "stored result differs", "stored results differ")
            lines += [
                f"{self.source}: {results} from the core's, so the file shows wrong figures.",
                *_listed(self.stale, self.stale_cells),
                "The program that saved it may be at fault, or may not have recalculated. Recalculate "
                "(Excel: Ctrl+Alt+F9; LibreOffice: Ctrl+Shift+F9), save and check again. "
                "If they still differ, use another program.",
            ]
        if self.mismatched_cells:
            cells = _count(self.mismatched_cells, "cell disagrees", "cells disagree")
            lines.append(f"{self.source}: {cells} with the core (engine: {self.engine}).")
            lines += _listed(self.mismatches, self.mismatched_cells)
        elif self.stale_cells:
            lines.append(f"In the {self.engine} engine, the same formulas give the right results.")
        elif not self.faults:
            lines.append(
                f"{self.formulas - self.workings:,} formulas agree with the core {reach}, "
                f"and the {self.workings:,} workings behind them hold no error (engine: {self.engine})."
            )
        if self.faults:
            lines.append(f"{self.source} cannot be trusted:")
            lines += [f"  {fault}." for fault in self.faults]
        if self.manual_calculation:
            lines.append(
                "Warning: calculation is set to manual, so results do not follow what you type. "
                "Set it to automatic (Excel: Formulas > Calculation Options) and save."
            )
        if self.without_stored_result:
            lines.append(
                f"{_count(self.without_stored_result, 'formula has', 'formulas have')} no stored result, "
                "so previews show blanks. Saving the file from a spreadsheet stores them."
            )
        if self.unchecked_formulas:
            lines.append(
                f"Not checked: {_count(self.unchecked_formulas, 'formula', 'formulas')} of your own."
            )
        return "\n".join(lines)


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def _listed(mismatches: list[Mismatch], total: int) -> list[str]:
    """One cell of each block comes first, so that a long block cannot hide the rest."""
    firsts = list({mismatch.name: mismatch for mismatch in reversed(mismatches)}.values())
    ordered = sorted(mismatches, key=lambda mismatch: mismatch not in firsts)
    return [*map(str, ordered[:_LISTED]), *([f"  and {total - _LISTED:,} more."] if total > _LISTED else [])]


def _shown(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, str):
        return f'"{value}"' if value.isprintable() and len(value) < 200 else quoted(value)
    return "a blank" if value is None else str(value)


def _plain(pairs: list[tuple[str, Any]]) -> Any:
    """An error value goes into JSON as its code."""
    return pairs[0][1] if [key for key, _ in pairs] == list(CellError.__annotations__) else dict(pairs)
