"""The committed workbooks."""

import io
import zipfile

import openpyxl
import pytest

from foldequity.xlsx import styles
from foldequity.xlsx.results import parts_with_results
from foldequity.xlsx.stamp import is_untouched, signed
from foldequity.xlsx.write import write_xlsx
from tests.support import ROOT, SHIPPED, built, contents_of, document

STALE = "output/ is out of date: run python -m scripts.regenerate"


def looks(data):
    """All that a player sees, in a form that does not depend on library versions."""
    book = openpyxl.load_workbook(io.BytesIO(data))
    yield {name: named.attr_text for name, named in book.defined_names.items()}
    for sheet in book:
        yield (
            sheet.title,
            sheet.freeze_panes,
            sheet.print_area,
            sheet.merged_cells,
            sheet.data_validations,
            len(sheet._charts),
        )
        yield [
            (area.sqref, rule.formula, rule.dxf)
            for area in sheet.conditional_formatting
            for rule in area.rules
        ]
        yield (
            [size.width for size in sheet.column_dimensions.values()],
            [size.height for size in sheet.row_dimensions.values()],
        )
        styles = {}
        for cell in (cell for row in sheet.iter_rows() for cell in row):
            style = tuple(cell._style or ())
            if style not in styles:
                styles[style] = repr(
                    (cell.number_format, cell.font, cell.fill, cell.border, cell.alignment, cell.protection)
                )
            yield (
                cell.coordinate,
                round(cell.value, 12) if isinstance(cell.value, float) else cell.value,
                styles[style],
            )


@pytest.mark.parametrize("game", SHIPPED)
def test_output_is_up_to_date(game):
    path = ROOT / "output" / f"{game}.xlsx"
    # The results decide which formulas stay shared.
    parts = parts_with_results(write_xlsx(document(game)), document(game), contents_of(built(game)).read)
    parts[styles.PART] = styles.with_normal_unlocked(parts[styles.PART])
    with zipfile.ZipFile(path) as archive:
        assert is_untouched(archive), STALE
        is_same = all(
            name.startswith("docProps/") or archive.read(name) == parts.get(name)
            for name in archive.namelist()
        )
    if not is_same:  # another version of a library may write the same things differently
        for committed, fresh in zip(looks(path.read_bytes()), looks(signed(parts)), strict=True):
            assert committed == fresh, STALE
    assert path.stat().st_size < {"basic": 170_000, "bluffs": 1_500_000}.get(game, 2_500_000)
