"""Times what a player waits for after typing in a shipped workbook, in LibreOffice.

    python -m benchmarks.recalculation [--baseline FOLDER]

A macro types each entry and has every cell that follows from it recalculated. FOLDER holds the workbooks
of commit ee670b7, which get the same entries. LIMITS has the most that some may take.
Any other should be no slower.
"""

import argparse
import statistics
from collections import defaultdict
from itertools import product
from pathlib import Path

from foldequity.xlsx.read import read_file
from scripts.macro import run_macro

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
# What the baseline lacks, in Hold'em alone. An action counts only once the board is past the flop.
TYPICAL = {"range_text": "BB call v BTN", "call_text": "typical", "in_position": "yes", "next_card_on": "no"}
ON_THE_TURN = {"hero_cards": "9h8h", "board_cards": "Kh4h2cQs"}
WITH_TYPICAL = {
    "cards, with typical": (TYPICAL, [{"hero_cards": hero, "board_cards": board} for hero, board in DEALS]),
    "size, with typical": ({}, TYPED["size"]),
    "chip amount, with typical": ({}, TYPED["chip amount"]),
    "action": (
        ON_THE_TURN,
        [{"flop_action": words} for words in ("called 33% pot", "called 75% pot", "bet")],
    ),
}
# For each kind of entry: the baseline's entry that it is set against, and the largest ratio to that.
LIMITS = {"opening": ("opening", 1.1), "cards, with the next card": ("cards, with the next card", 1.15)}
LIMITS |= dict.fromkeys(("cards", "cards, with typical"), ("cards", 1.15))
LIMITS |= dict.fromkeys(
    ("size", "size, with typical", "chip amount", "chip amount, with typical", "action"), ("cards", 0.5)
)
CALCULATOR = {"Calculator's pot": [{"pot": pot} for pot in (60, 70, 80)]}
NOISE, TICK = 1.05, 0.001  # allowed for: a busy machine, and the seconds in a tick of the clock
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
    full = cards | TYPED | SHOVED | CALCULATOR | switched_on, FULL_TABLE | THREE_SIZES
    books = {"basic": (CALCULATOR, {}), "holdem": full, "short-deck": full}
    folders = {"ours": OUTPUT} | ({"baseline": baseline} if baseline else {})
    for (game, (work, setting)), (whose, folder) in product(books.items(), folders.items()):
        path = folder / f"{game}.xlsx"
        names = read_file(path)[1].names
        steps = [
            [timed(f"{whose};{game};{kind}", keystrokes(names, typed)) for typed in entries]
            for kind, entries in work.items()
        ]
        for kind, (first, entries) in WITH_TYPICAL.items() if (whose, game) == ("ours", "holdem") else ():
            steps.append([timed("", keystrokes(names, first))[1:-1]])
            steps.append([timed(f"{whose};{game};{kind}", keystrokes(names, typed)) for typed in entries])
        yield from opened(f"{whose};{game}", path, steps, timed("", keystrokes(names, setting))[1:-1])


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
    print("| Workbook | New | Time | Baseline | Ratio | At most |\n|---|---|---|---|---|---|")
    for (whose, game, kind), seconds in times.items():
        ratio, (against, limit) = " | | ", LIMITS.get(kind, (kind, NOISE))
        if baseline := times.get(("baseline", game, against)):
            verdict = "holds" if seconds <= limit * baseline + TICK else "FALLS SHORT"
            ratio = f"{against}, {baseline:.3f} s | {seconds / baseline:.2f}× | {limit}×: {verdict}"
        if whose == "ours":
            print(f"| {game} | {kind} | {seconds:.3f} s | {ratio} |")


if __name__ == "__main__":
    main()
