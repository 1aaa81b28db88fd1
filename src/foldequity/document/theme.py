"""Colours, number formats and cell styles. Blue against orange stays apart for colour-blind readers."""

from dataclasses import dataclass, replace
from typing import Any, Literal

FONT = "Calibri"
ROW_HEIGHT = 20  # pixels, as are all widths and heights

INK = "1F2933"
MUTED = "3F4955"
NAVY = "1F3A5F"
WHITE = "FFFFFF"
MIST = "EEF2F6"
LINE = "D5DBE2"
INPUT_FILL = "FFFBE6"
INPUT_INK = "0B4AA2"
INPUT_LINE = "CDBF8B"
ALERT_FILL = "FBE3D4"
ALERT_INK = "8F2D00"
FAINT = "66717E"
ORANGE = "C8631A"
BLUE = "1F6FB2"
GREY = "7B8794"

# From good for hero to bad. All are light, so that dark numbers stay readable.
HEAT = ("92C2E4", "BBD9EE", "E0EDF6", "FCEFDC", "FAD7A9", "F5B97F")
FOLDS_LIMITS = (0, 0.2, 0.35, 0.5, 0.65)  # the most folds needed in each shade but the last

# On the Grid, dark against light shows in greyscale too: from far within the read to just within it.
WORKS = ("17507F", "2B70A8")
NEAREST = "FFC933"
# How much of a hand villain holds or calls with: all, part, none. Blue and orange are kept for good and bad.
VILLAIN = ("5B4B8A", "CFC6E6", "E9E9EE")

SUITS = {"♠": INK, "♥": "C0262D", "♦": BLUE, "♣": "2E7D32"}  # as in a four-colour deck

DASH = "–"

TEXT = "@"
GENERAL = "General"
# For typed amounts. A cell that is plain General turns into a percent for good once one is typed in it.
# Google documents no General pattern, and always draws a pattern's point, so 0.### would show 90 as "90.".
AMOUNT, WHOLE = "0.0##", "0"
CHIPS = "#,##0.00"
SIGNED_CHIPS = "+#,##0.00;-#,##0.00;0.00"
# Never a format with [conditions]: LibreOffice drops the minus sign from its last section.
PERCENT = "0.0%"
WHOLE_PERCENT = "0%"
SIGNED_PERCENT = "+0.0%;-0.0%;0.0%"
FOLDS = '0.0%;-0.0%;"none"'
POTS = '0.00" pot"'
SIZE = '0.00"×"'


@dataclass(frozen=True)
class Style:
    size: int = 11
    bold: bool = False
    italic: bool = False
    ink: str = INK
    fill: str | None = None
    align: Literal["left", "center", "right"] = "left"
    level: Literal["top", "middle", "bottom"] = "middle"
    indent: int = 0
    wrap: bool = False
    number_format: str = GENERAL
    box: str | None = None  # colour of a border all round
    heavy: bool = False  # a box that wins over its neighbours' boxes
    underline: str | None = None  # colour of a border below
    locked: bool = True
    linked: bool = False

    @property
    def shrinks(self) -> bool:
        """Numbers too wide for their cell get smaller type, not ###. Text on the left runs on instead."""
        return self.align != "left" and not self.wrap

    def but(self, **changes: Any) -> "Style":
        return replace(self, **changes)

    def showing(self, number_format: str) -> "Style":
        return replace(self, number_format=number_format)


TITLE = Style(size=16, bold=True, ink=NAVY)
NOTE = Style(size=10, ink=MUTED)
SECTION = Style(bold=True, ink=NAVY, underline=NAVY, level="bottom")
VERDICT = Style(size=14, bold=True, ink=WHITE, fill=NAVY, wrap=True, indent=1)
HEADER = Style(size=10, bold=True, ink=NAVY, fill=MIST, align="center", wrap=True)
LABEL = Style(underline=LINE)
HELP = Style(size=9, ink=MUTED, underline=LINE)
RESULT = Style(align="right", underline=LINE)
WORKING = Style(size=10, ink=MUTED, align="right", underline=LINE)
DATA = Style(size=9, ink=MUTED, align="center")
HEAT_CELL = Style(align="center", box=WHITE)
INPUT = Style(ink=INPUT_INK, fill=INPUT_FILL, align="right", box=INPUT_LINE, locked=False)
AXIS_INPUT = INPUT.but(align="center", bold=True)
