import pytest
from openpyxl.formula.translate import Translator

from foldequity.document import theme
from foldequity.document.area import Area, blocks_of, filled
from foldequity.document.text import tab_name
from tests.support import document


def test_filling_shifts_only_relative_references():
    rows = list(filled("Z1+$A1+A$1+$A$1&\"A1{0}\"&'A1 tab'!A9+LOG10(x1)", Area(0, 0, 2, 2)))
    assert rows[1][1] == "AA2+$A2+B$1+$A$1&\"A1{0}\"&'A1 tab'!B10+LOG10(x1)"


def test_filling_agrees_with_openpyxl_on_every_formula():
    for tab in document("short-deck").tabs:
        for fill in tab.fills:
            last = fill.area.at(fill.area.height - 1, fill.area.width - 1)
            expected = Translator(f"={fill.formula}", fill.area.first()).translate_formula(last.first())
            assert f"={list(filled(fill.formula, fill.area))[-1][-1]}" == expected


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("'a/b:c'", "a-b c"),
        ("History", "History 2"),
        ("GRID", "GRID 2"),
        ("[]", "Grid 2"),
        ("_x0041_", "x0041_"),
        ("🂡" * 20, "🂡" * 15),
    ],
)
def test_tab_names(title, name):
    assert tab_name(title, ["Grid"]) == name


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour or theme.WHITE)]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_all_text_has_the_contrast_that_wcag_aa_asks():
    tabs = document("short-deck").tabs
    looks = [
        *(style for tab in tabs for _, style in tab.styles),
        *(rule for tab in tabs for rule in tab.rules),
    ]
    for ink, fill in {(look.ink, look.fill) for look in looks if look.ink != look.fill}:  # which hides a cell
        dark, light = sorted(map(luminance, (ink, fill)))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, fill)


def test_blocks_cover_exactly_their_cells():
    cells = [*Area(0, 0, 3, 2).cells(), (1, 5), (3, 0), (5, 0)]
    assert sorted(blocks_of(cells)) == [Area(0, 0, 3, 2), Area(1, 5), Area(3, 0), Area(5, 0)]
