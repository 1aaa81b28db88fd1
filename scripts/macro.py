"""Running a Basic macro in LibreOffice, to use a workbook as a player does."""

import atexit
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from foldequity.xlsx.libreoffice import find_libreoffice, write_profile

LIBRARY = """<library:library xmlns:library="http://openoffice.org/2000/library" library:name="Standard">
<library:element library:name="Timing"/></library:library>"""
LIBRARIES = """<library:libraries xmlns:library="http://openoffice.org/2000/library">
<library:library library:name="Standard" library:link="false"/></library:libraries>"""
MODULE = """<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Timing"
script:language="StarBasic">{}</script:module>"""


def _office(profile):
    return [find_libreoffice(), f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore"]


@cache
def _started_profile(recalculates, locale):
    """A folder with a profile that has had its first start, which is slow and would wipe out a macro."""
    folder = tempfile.TemporaryDirectory()
    profile = Path(folder.name)
    if recalculates:
        write_profile(profile, locale)
    subprocess.run([*_office(profile), "--terminate_after_init"], check=True, capture_output=True)
    atexit.register(folder.cleanup)
    return profile


def run_macro(lines, recalculates=True, locale="en-US"):
    """Runs lines of Basic in LibreOffice, and returns those that they print to file 1.

    Unless it `recalculates`, it opens a file as it does for a player: with the stored results, and in
    the machine's own locale.
    """
    with tempfile.TemporaryDirectory() as folder:
        profile, log = Path(folder, "profile"), Path(folder, "log.txt")
        shutil.copytree(_started_profile(recalculates, locale), profile)
        basic = profile / "user" / "basic"
        (basic / "Standard").mkdir(parents=True, exist_ok=True)
        main = [
            "Sub Main",
            f'Open "{log.as_uri()}" For Output As #1',
            *lines,
            "Close #1",
            "StarDesktop.terminate()",
        ]
        (basic / "script.xlc").write_text(LIBRARIES)
        (basic / "Standard" / "script.xlb").write_text(LIBRARY)
        module = MODULE.format(escape("\n".join([*main, "End Sub"])))
        (basic / "Standard" / "Timing.xba").write_text(module, "utf-8")
        subprocess.run(
            [*_office(profile), "macro:///Standard.Timing.Main"], check=True, capture_output=True, timeout=900
        )
        return log.read_text("utf-8", "replace").splitlines()
