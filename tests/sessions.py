"""Typing in a workbook that stays open, since opening one takes longer than most tests' typing."""

import tempfile
from collections import defaultdict
from pathlib import Path

from foldequity.document.area import Area
from foldequity.document.contents import CellError, changes_of
from foldequity.xlsx import embedded
from scripts.macro import run_macro


class EmbeddedSession:
    def __init__(self, data):
        self._changes, self._saved, self._typed = [], {}, {}
        self._readers = embedded.recalculate(data, iter(lambda: self._changes, None))
        self._read = next(self._readers)

    def readers(self, rounds):
        """After each round of one-cell changes, a reader. What the last test typed is first put back."""
        put_back = dict(self._saved)
        for changes in rounds:
            entries = {(tab, cell[:2]): value for tab, cell, [value] in changes}
            for tab, cell in entries.keys() - self._saved.keys():
                [self._saved[tab, cell]] = self._read(tab, Area(*cell))
            self._type(put_back | entries)
            put_back = {}
            yield next(self._readers)

    def _type(self, entries):
        """Only what differs, and in blocks: the engine's time goes by the entries."""
        there, new = self._saved | self._typed, defaultdict(dict)
        for (tab, cell), value in entries.items():
            if repr(value) != repr(there[tab, cell]):
                new[tab][cell] = value
        self._typed |= entries
        self._changes = changes_of(new)


# Writes each cell of `cells` as text, a number or an error, with a mark between them.
_WRITE_CELLS = """text = ""
For Each row In cells.getDataArray()
For Each cell In row
If VarType(cell) = 8 Then
text = text & "t" & cell & Chr(1)
ElseIf VarType(cell) = 5 Then
text = text & "n" & Str(cell) & Chr(1)
Else
text = text & "e" & Chr(1)
End If
Next
If Len(text) > 2000 Then out.writeString(text) : text = ""
Next
out.writeString(text)"""


# Basic cannot compile a line for each of many thousand entries, so it reads them: four lines each.
_TYPE_CELLS = """entries = CLng(keys.readLine())
For entry = 1 To entries
sheet = book.Sheets.getByName(keys.readLine())
target = sheet.getCellRangeByName(keys.readLine())
kind = keys.readLine()
typed = Replace(keys.readLine(), Chr(2), Chr(10))
If kind = "text" Then target.String = typed
If kind = "formula" Then target.Formula = typed
If kind = "number" Then target.Value = Val(typed)
Next"""


def _keys(changes):
    entries = [
        (tab, Area(*cell).a1(), *_typing(value))
        for tab, area, values in changes
        for cell, value in zip(area.cells(), values, strict=True)
    ]
    return [str(len(entries)), *(line for entry in entries for line in entry)]


def _typing(value):
    if isinstance(value, str):
        return "text", value.replace("\n", "\2")
    if value is None or isinstance(value, CellError):
        return "formula", "=NA()" if value else ""
    return "number", repr(float(value))


def _value(written):
    kind, text = written[0], written[1:]
    return float(text) if kind == "n" else text or None if kind == "t" else CellError("#N/A")


def libreoffice_readers(data, rounds, places, locale="en-US"):
    """After each round of changes, a reader of these places: each a tab and an area."""
    rounds = list(rounds)
    with tempfile.TemporaryDirectory() as folder:
        book, results = Path(folder, "book.xlsx"), Path(folder, "results.txt")
        book.write_bytes(data)
        listed = Path(folder, "places.txt")
        listed.write_text("".join(f"{tab}\n{area.a1()}\n" for tab, area in places))
        lines = [
            f'book = StarDesktop.loadComponentFromURL("{book.as_uri()}", "_blank", 0, Array())',
            'out = CreateUnoService("com.sun.star.io.TextOutputStream")',
            'files = CreateUnoService("com.sun.star.ucb.SimpleFileAccess")',
            f'out.setOutputStream(files.openFileWrite("{results.as_uri()}"))',
            "book.calculateAll()",
            "book.lockControllers()",  # or it lays out the rows again after each cell
            "book.IsAdjustHeightEnabled = False",
            "book.enableAutomaticCalculation(False)",
        ]
        keys = Path(folder, "keys.txt")
        # The last line would be read with its line break, so it is a spare one.
        keys.write_bytes(
            "\n".join([*(line for changes in rounds for line in _keys(changes)), "end"]).encode()
        )
        lines += [
            'keys = CreateUnoService("com.sun.star.io.TextInputStream")',
            f'keys.setInputStream(files.openFileRead("{keys.as_uri()}"))',
        ]
        lines += [
            f"For turn = 1 To {len(rounds)}",
            _TYPE_CELLS,
            "book.calculate()",
            f'Open "{listed.as_uri()}" For Input As #2',
            "Do While Not EOF(2)",
            "Line Input #2, title",
            "Line Input #2, address",
            "cells = book.Sheets.getByName(title).getCellRangeByName(address)",
            _WRITE_CELLS,
            "Loop",
            "Close #2",
            "Next",
        ]
        run_macro([*lines, "out.closeOutput()", "book.close(True)"], locale=locale)
        values = map(_value, results.read_bytes().decode().split("\1")[:-1])
    for _ in rounds:
        found = {(tab, area): [next(values) for _ in area.cells()] for tab, area in places}
        yield lambda *place, found=found: found[place]
