"""Pictures of a workbook's tabs, drawn by LibreOffice and poppler."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from foldequity.xlsx.libreoffice import convert
from foldequity.xlsx.read import read_file

WHOLE_TABS = 'pdf:calc_pdf_Export:{"SinglePageSheets":{"type":"boolean","value":"true"}}'
SCREEN_DPI = 96


def tab_pictures(workbook, heights, scale=1.25):
    """The top of each tab named in `heights`, as many screen pixels down as it says."""
    titles = list(read_file(workbook)[1].values)
    pictures = {}
    with tempfile.TemporaryDirectory() as folder:
        [pdf] = convert([workbook], WHOLE_TABS, Path(folder))
        for title, height in heights.items():
            page, stem = str(titles.index(title) + 1), Path(folder, "page")
            crop = ["-W", str(int(1400 * scale)), "-H", str(int(height * scale))]
            options = ["-png", "-r", str(SCREEN_DPI * scale), "-f", page, "-l", page, "-singlefile", *crop]
            subprocess.run(["pdftoppm", *options, pdf, stem], check=True)
            picture = Image.open(stem.with_suffix(".png")).convert("RGB")
            ink = ImageChops.invert(picture).getbbox()
            pictures[title] = ImageOps.expand(picture.crop((0, 0, ink[2], ink[3])), 12, "white")
    return pictures
