"""Times what a player waits for after typing in a shipped workbook, in LibreOffice.

    python -m benchmarks.recalculation [--baseline FOLDER]

A macro types each entry and has every cell that follows from it recalculated. FOLDER holds the holdem.xlsx
and short-deck.xlsx of commit 67fe6d2, which the targets are measured against.
"""

import argparse
import statistics
import subprocess
import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path
from xml.sax.saxutils import escape

from foldequity.xlsx.libreoffice import find_libreoffice, write_profile
from foldequity.xlsx.read import read_file

OUTPUT = Path(__file__).parent.parent / "output"
ROUNDS = 3
# Flops, which cost the most: two-tone, rainbow and of one suit.
DEALS = [("9h8h", "Th7hAc"), ("KdKc", "Qh9s6d"), ("AsJd", "Ks9s7s"), ("QcJc", "Tc8d6c"), ("Ah7d", "AsKcTh")]
TYPED = {
    "range": [{"range_text": text} for text in ("66+, Ax, KQ, KJ, QJ, JT", "30%", "TT+, AJ+, KhQh, 98s:0.5")],
    "strength": [{"strength_calls": share} for share in (0.25, 0.5, 0.75)],
    "chip amount": [{"range_typed_pot": pot} for pot in (60, 70, 80)],
    "size": [{"other_bets": bet} for bet in ("1/3 pot", 45, "all in")],
}
THREE_SIZES = {
    "range_typed_pot": 60,
    "range_typed_villain_stack": 200,
    "range_typed_bet": 20,
    "other_bets": [40, 90],
    "other_calls": [1] * 16,
}
# The most that each may take, as a share of the time that the baseline takes for new cards, or to open.
TARGETS = {"opening": 1.5, "cards": 1.5, "range": 0.5, "strength": 0.5, "chip amount": 0.1, "size": 0.1}
# The Shove tab at its slowest: nine players in the hand, with prizes and auto calls.
FULL_TABLE = {
    "shove_behind": 8,
    "shove_big_blind": 1,
    "shove_stack": 30,
    "shove_stacks": [12, 25, 8, 40, 17, 60, 22],
    "shove_payouts": [50, 30, 20],
}
SHOVED = {
    "player's calls": [{"player1_text": text} for text in ("TT+, AQ+", "12%", "auto")],
    "stack": [{"shove_stacks": stack} for stack in (10, 15, 20)],
    "prize": [{"shove_payouts": prize} for prize in (60, 70, 50)],
}
TARGETS |= dict.fromkeys(SHOVED, 1.5)
LIBRARY = """<library:library xmlns:library="http://openoffice.org/2000/library" library:name="Standard">
<library:element library:name="Timing"/></library:library>"""
LIBRARIES = """<library:libraries xmlns:library="http://openoffice.org/2000/library">
<library:library library:name="Standard" library:link="false"/></library:libraries>"""
MODULE = """<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Timing"
script:language="StarBasic">{}</script:module>"""


def timed(label, entries):
    """Basic that types into (tab, row, column, value) entries, and logs the milliseconds."""
    lines = ["start = GetSystemTicks()"]
    for tab, row, column, value in entries:
        setter = f'String = "{value}"' if isinstance(value, str) else f"Value = {value}"
        lines.append(f'book.Sheets.getByName("{tab}").getCellByPosition({column}, {row}).{setter}')
    return [*lines, "book.calculate()", f'Print #1, "{label};" & (GetSystemTicks() - start)']


def keystrokes(names, typed):
    for name, values in typed.items():
        tab, area = names[name]
        for cell, value in zip(area.cells(), values if isinstance(values, list) else [values], strict=False):
            yield tab, *cell, value


def opened(label, path, steps, setting_up=()):
    load = f'book = StarDesktop.loadComponentFromURL("{path.resolve().as_uri()}", "_blank", 0, Array())'
    start, *_, log = timed(f"{label};opening", [])
    return [
        *[start, load, log, "book.close(True)"] * 3,
        load,
        *setting_up,
        "book.calculateAll()",
        *(line for kind in steps for step in kind * ROUNDS for line in step),
        "book.close(True)",
    ]


def script(baseline):
    cards = {"cards": [{"hero_cards": hero, "board_cards": board} for hero, board in DEALS]}
    switched_on = {"cards, with the next card": [own | {"next_card_on": "yes"} for own in cards["cards"]]}
    books = [("ours", OUTPUT, cards | TYPED | SHOVED | switched_on, FULL_TABLE | THREE_SIZES)]
    if baseline:
        books.append(("baseline", baseline, cards, {}))
    for game, (whose, folder, work, setting) in product(("holdem", "short-deck"), books):
        path = folder / f"{game}.xlsx"
        names = read_file(path)[1].names
        steps = [
            [timed(f"{whose};{game};{kind}", keystrokes(names, typed)) for typed in entries]
            for kind, entries in work.items()
        ]
        yield from opened(f"{whose};{game}", path, steps, timed("", keystrokes(names, setting))[1:-1])


def run_macro(lines, recalculates=True):
    """Runs lines of Basic in LibreOffice, and returns those that they print to file 1.

    Unless it `recalculates`, it opens a file as it does for a player: with the stored results.
    """
    with tempfile.TemporaryDirectory() as folder:
        profile, log = Path(folder, "profile"), Path(folder, "log.txt")
        office = [find_libreoffice(), write_profile(profile, "en-US"), "--headless", "--norestore"]
        if not recalculates:
            (profile / "user" / "registrymodifications.xcu").unlink()
        subprocess.run([*office, "--terminate_after_init"], check=True, capture_output=True)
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
        (basic / "Standard" / "Timing.xba").write_text(MODULE.format(escape("\n".join([*main, "End Sub"]))))
        subprocess.run(
            [*office, "macro:///Standard.Timing.Main"], check=True, capture_output=True, timeout=900
        )
        return log.read_text("utf-8", "replace").splitlines()


def measure(lines):
    """The median seconds of each label that the lines log."""
    times = defaultdict(list)
    for line in run_macro(lines):
        *label, milliseconds = line.split(";")
        times[tuple(label)].append(int(milliseconds) / 1000)
    return {label: statistics.median(seconds) for label, seconds in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, metavar="FOLDER")
    times = measure(script(parser.parse_args().baseline))
    print("| Workbook | New | Time | Baseline | Ratio | Target |\n|---|---|---|---|---|---|")
    for (whose, game, kind), seconds in times.items():
        against, most = "opening" if kind == "opening" else "cards", TARGETS.get(kind)
        ratio = " | | "
        if baseline := times.get(("baseline", game, against)):
            verdict = most and f"{most}×: {'holds' if seconds <= most * baseline else 'FALLS SHORT'}"
            ratio = f"{against}, {baseline:.3f} s | {seconds / baseline:.2f}× | {verdict or ''}"
        if whose == "ours":
            print(f"| {game} | {kind} | {seconds:.3f} s | {ratio} |")


if __name__ == "__main__":
    main()
