"""Rebuilds the workbooks in output/ and the pictures in docs/. Needs LibreOffice and poppler.

python -m scripts.regenerate
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from scripts.pictures import tab_pictures
from scripts.shipped import PUSH_CHARTS

ROOT = Path(__file__).parent.parent
# By workbook: each pictured tab, and how many pixels of it.
PICTURES = {
    "basic": {},
    "holdem": {"Grid": 486, "Draws": 304, "Barrels": 492, "Folds": 584},
    "bluffs": {"Bluffs": 640},
    "tournament": {"Shove": 560},
    "short-deck": {"Calculator": 590},
}

# The manual's recipes, which no shipped workbook opens on: what to add to each, and its picture.
EXAMPLES = {
    "turn.toml": (("hero =", 'tabs = "range"\nhero ='), {"Range": 522}),
}
MANUAL = (ROOT / "docs" / "ranges.md").read_text("utf-8")


def build(recipe, workbook):
    workbook.unlink(missing_ok=True)
    subprocess.run([sys.executable, "-m", "foldequity", "build", recipe, "-o", workbook], check=True)


def draw(workbook, heights):
    for title, picture in tab_pictures(workbook, heights).items():
        path = ROOT / "docs" / "pictures" / f"{workbook.stem}-{title.lower()}.png"
        picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)


def push_chart(flags, path):
    path.unlink(missing_ok=True)
    subprocess.run([sys.executable, "-m", "foldequity", "solve", *flags.split(), "-o", path], check=True)


if __name__ == "__main__":
    for game, flags in PUSH_CHARTS.items():
        push_chart(flags, ROOT / "output" / f"{game}-push-chart.xlsx")
    for game, heights in PICTURES.items():
        build(ROOT / "workbook" / f"{game}.toml", ROOT / "output" / f"{game}.xlsx")
        draw(ROOT / "output" / f"{game}.xlsx", heights)
    for title, (addition, heights) in EXAMPLES.items():
        text = re.search(rf'title="{title}"\n(.*?)```', MANUAL, re.DOTALL)[1]
        with tempfile.TemporaryDirectory() as folder:
            recipe = Path(folder, "holdem.toml")
            recipe.write_text(text.replace(*addition), "utf-8")
            build(recipe, recipe.with_suffix(".xlsx"))
            draw(recipe.with_suffix(".xlsx"), heights)
