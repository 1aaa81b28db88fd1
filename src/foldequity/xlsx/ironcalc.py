"""IronCalc as a third engine."""

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from foldequity.common.errors import OutsideError
from foldequity.document.area import Area
from foldequity.document.contents import CellError, Change, Found, Reader
from foldequity.xlsx.names import without_names


def recalculate(data: bytes, rounds: Iterable[list[Change]]) -> Iterator[Reader]:
    """After each round of changes, a reader of computed values."""
    try:
        import ironcalc
    except ImportError:
        raise OutsideError(
            'IronCalc is not installed. In your clone, run pip install -e ".[ironcalc]", '
            "or leave out --engine to use the embedded engine."
        ) from None
    with tempfile.TemporaryDirectory(prefix="foldequity-") as folder:
        copy = Path(folder, "copy.xlsx")
        try:
            copy.write_bytes(without_names(data))
            book = ironcalc.load_from_xlsx(str(copy))
        except Exception as error:  # a damaged part raises several unrelated types
            raise OutsideError(
                f"IronCalc could not open the workbook ({error}). Try verify without --engine."
            ) from None
    sheets = {sheet["name"]: index for index, sheet in enumerate(book.get_worksheets_properties())}

    def value_at(sheet: int, row: int, column: int) -> Found:
        value = book.get_cell_value(sheet, row, column)
        if isinstance(value, str) and book.get_cell_type(sheet, row, column) == ironcalc.CellType.ErrorValue:
            return CellError(value)
        return value

    def read(tab: str, area: Area) -> list[Found]:
        return [value_at(sheets[tab], row + 1, column + 1) for row, column in area.cells()]

    for changes in rounds:
        for tab, area, values in changes:
            for (row, column), value in zip(area.cells(), values, strict=True):
                cell = sheets[tab], row + 1, column + 1
                if value is None:
                    book.clear_cell_contents(*cell)
                elif isinstance(value, CellError):
                    book.set_user_input(*cell, value.code)
                elif isinstance(value, str):
                    book.update_cell_with_text(*cell, value)
                elif isinstance(value, bool):
                    book.update_cell_with_bool(*cell, value)
                else:
                    book.update_cell_with_number(*cell, value)
        book.evaluate()
        yield read
