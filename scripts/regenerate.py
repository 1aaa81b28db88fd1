"""Rebuilds the workbooks in output/ and the pictures in docs/. Needs LibreOffice and poppler.

python -m scripts.regenerate
"""

import subprocess
import sys
from pathlib import Path

from scripts.pictures import tab_pictures

ROOT = Path(__file__).parent.parent
# By workbook: each pictured tab, and how many pixels of it.
PICTURES = {
    "basic": {},
    "holdem": {"Grid": 420, "Draws": 304, "Range": 484},
    "short-deck": {"Calculator": 724, "Range": 484, "Shove": 420},
}

if __name__ == "__main__":
    for game, heights in PICTURES.items():
        build = [sys.executable, "-m", "foldequity", "build", f"workbook/{game}.toml"]
        (ROOT / "output" / f"{game}.xlsx").unlink(missing_ok=True)
        subprocess.run(build, cwd=ROOT, check=True)
        for title, picture in tab_pictures(ROOT / "output" / f"{game}.xlsx", heights).items():
            picture.quantize(256).save(
                ROOT / "docs" / "pictures" / f"{game}-{title.lower()}.png", optimize=True
            )
