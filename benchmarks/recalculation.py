"""Times what a player waits for after typing in a shipped workbook, in LibreOffice.

    python -m benchmarks.recalculation [--baseline FOLDER] [WORKBOOK...]

A macro types each entry and has every cell that follows from it recalculated. FOLDER holds the workbooks
of an earlier release, which get the same entries. LIMITS has the most that some may take.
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
CARDS = [{"hero_cards": hero, "board_cards": board} for hero, board in DEALS]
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
AS_WIDE = {"range_text": "50%", "next_card_on": "no"}  # for the baseline
ON_THE_TURN = {"hero_cards": "9h8h", "board_cards": "Kh4h2cQs"}
WITH_TYPICAL = {
    "cards, with typical": (TYPICAL, CARDS),
    "size, with typical": ({}, TYPED["size"]),
    "chip amount, with typical": ({}, TYPED["chip amount"]),
    "action": (
        ON_THE_TURN,
        [{"flop_action": words} for words in ("called 33% pot", "called 75% pot", "bet")],
    ),
}
# For each kind of entry: the baseline's entry that it is set against, and the largest ratio to that.
LIMITS = {"opening": ("opening", 0.8), "cards, with the next card": ("cards, with the next card", 1.15)}
LIMITS |= dict.fromkeys(("cards", "cards, with typical"), ("cards", 1.15))
LIMITS |= dict.fromkeys(
    ("size", "size, with typical", "chip amount", "chip amount, with typical", "action"), ("cards", 0.5)
)
BLUFFS = {"size on Bluffs": [{"bluff_bet": bet} for bet in ("1/3 pot", 5, "pot")]}
LIMITS |= {"size on Bluffs": ("cards on Range", 0.5), "spot on Bluffs": ("cards on Range", 1)}
CALCULATOR = {"Calculator's pot": [{"pot": pot} for pot in (60, 70, 80)]}
PLAIN = CALCULATOR | {
    "game": [{"game": game} for game in ("short-deck", "holdem")],
    "Grid's read": [{"grid_read": read} for read in ("typical", 0.3, 0.6)],
    "figure on Folds": [{"pool_folds": share} for share in (0.2, 0.25, 0.3)],
}
LATER = {
    "pot on Hands": [{"hands_pot": pot} for pot in (60, 70, 80)],
    "size on Barrels": [{"barrel_sizes": size} for size in (0.3, 0.6, 0.9)],
}
NOISE, TICK = 1.05, 0.001  # allowed for: a busy machine, and the seconds in a tick of the clock
# The Shove tab at its slowest: nine players in the hand, with prizes and auto calls.
FULL_TABLE = {"shove_big_blind": 1, "shove_stack": 30, "shove_payouts": [50, 30, 20]}
STACKS = [12, 25, 8, 40, 17, 60, 22]
SHOVE_TABLES = {
    "ours": {"shove_players": 9, "shove_seat": "UTG", "shove_bb_ante": 0, "shove_stacks": [30, *STACKS]},
    "baseline": {"shove_behind": 8, "shove_small_blind": 0.5, "shove_stacks": STACKS},
}
CALLS = ("TT+, AQ+", "12%", "auto")
SHOVED = {
    "stack": [{"shove_stacks": stack} for stack in (10, 15, 20)],
    "prize": [{"shove_payouts": prize} for prize in (60, 70, 50)],
}


def typing(book, names, typed):
    """Basic that types into the named cells of the workbook in the variable `book`, and recalculates."""
    for name, values in typed.items():
        tab, area = names[name]
        entries = zip(area.cells(), values if isinstance(values, list) else [values], strict=False)
        for (row, column), value in (entry for entry in entries if entry[1] is not None):
            setter = f'String = "{value}"' if isinstance(value, str) else f"Value = {value}"
            yield f'{book}.Sheets.getByName("{tab}").getCellByPosition({column}, {row}).{setter}'
    yield f"{book}.calculate()"


def timed(label, lines):
    return ["start = GetSystemTicks()", *lines, f'Print #1, "{label};" & (GetSystemTicks() - start)']


def steps(game):
    """Each kind of entry, with what is typed before it, and its entries."""
    work = PLAIN if game == "basic" else {"cards": CARDS} | TYPED | PLAIN | LATER
    for kind, entries in work.items():
        yield kind, THREE_SIZES if kind == "cards" else {}, entries
    if game != "basic":
        yield "cards, with the next card", {"next_card_on": "yes"}, CARDS
    if game == "holdem":
        yield from ((kind, *step) for kind, step in WITH_TYPICAL.items())


def script(game, folders):
    """The workbooks take turns at each entry, so that a busy moment slows both alike."""
    paths = {whose: (folder / f"{game}.xlsx").resolve() for whose, folder in folders.items()}
    names = {whose: read_file(path)[1].names for whose, path in paths.items()}
    for turn, (whose, path) in product(range(ROUNDS + 1), paths.items()):
        load = f'{whose} = StarDesktop.loadComponentFromURL("{path.as_uri()}", "_blank", 0, Array())'
        yield from timed(f"{whose};{game};opening", [load])
        yield f"{whose}.close(True)" if turn < ROUNDS else f"{whose}.calculateAll()"
    # With Range in view, your cards and the board would each have it recalculated, and count as two entries.
    yield from (f"{whose}.CurrentController.setActiveSheet({whose}.Sheets.getByIndex(0))" for whose in paths)
    for kind, first, entries in steps(game):
        # Against an entry that is set against new cards, the baseline gets new cards.
        against = LIMITS.get(kind, (kind,))[0]
        work = {"ours": (first, entries), "baseline": (AS_WIDE if kind in WITH_TYPICAL else {}, CARDS)}
        if against == kind:
            work["baseline"] = work["ours"]
        for whose in paths:
            yield from typing(whose, names[whose], work[whose][0])
        for turn, whose in product(range(ROUNDS * len(entries)), paths):
            own = work[whose][1]
            if own[0].keys() <= names[whose].keys():  # the baseline may lack the tab
                yield from timed(f"{whose};{game};{kind}", typing(whose, names[whose], own[turn % len(own)]))
    yield from (f"{whose}.close(True)" for whose in paths)


def bluffs_script():
    """Entries on Bluffs take turns with new cards on the Range tab of today's holdem.xlsx."""
    paths = {"ours": OUTPUT.resolve() / "bluffs.xlsx", "baseline": OUTPUT.resolve() / "holdem.xlsx"}
    contents = {whose: read_file(path)[1] for whose, path in paths.items()}
    for whose, path in paths.items():
        yield f'{whose} = StarDesktop.loadComponentFromURL("{path.as_uri()}", "_blank", 0, Array())'
        yield f"{whose}.calculateAll()"
    yield "baseline.CurrentController.setActiveSheet(baseline.Sheets.getByIndex(0))"
    titles = contents["ours"].read(*contents["ours"].names["bluff_spots_title"])
    for kind, entries in (BLUFFS | {"spot on Bluffs": [{"bluff_spot": title} for title in titles]}).items():
        for turn, (whose, own) in product(range(ROUNDS * 3), (("ours", entries), ("baseline", CARDS))):
            yield from timed(
                f"{whose};bluffs;{kind}", typing(whose, contents[whose].names, own[turn % len(own)])
            )
    yield from (f"{whose}.close(True)" for whose in paths)


def shove_script(folders):
    """The baseline has its Shove tab in holdem.xlsx, with other rows."""
    books = {"ours": "tournament.xlsx", "baseline": "holdem.xlsx"}
    calls = {
        "ours": [{"shove_calls": [None, text]} for text in CALLS],
        "baseline": [{"player1_text": text} for text in CALLS],
    }
    paths = {whose: (folder / books[whose]).resolve() for whose, folder in folders.items()}
    names = {whose: read_file(path)[1].names for whose, path in paths.items()}
    for whose, path in paths.items():
        yield f'{whose} = StarDesktop.loadComponentFromURL("{path.as_uri()}", "_blank", 0, Array())'
        yield f"{whose}.calculateAll()"
        yield f"{whose}.CurrentController.setActiveSheet({whose}.Sheets.getByIndex(0))"
        yield from typing(whose, names[whose], FULL_TABLE | SHOVE_TABLES[whose])
    for kind, turn, whose in product(("player's calls", *SHOVED), range(ROUNDS * len(CALLS)), paths):
        entry = SHOVED.get(kind, calls[whose])[turn % len(CALLS)]
        yield from timed(f"{whose};tournament;{kind}", typing(whose, names[whose], entry))
    yield from (f"{whose}.close(True)" for whose in paths)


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
    parser.add_argument(
        "workbooks", nargs="*", default=["basic", "bluffs", "holdem", "tournament", "short-deck"]
    )
    args, times = parser.parse_args(), {}
    for game in args.workbooks:
        folders = {"ours": OUTPUT} | ({"baseline": args.baseline} if args.baseline else {})
        own = {"bluffs": bluffs_script(), "tournament": shove_script(folders)}
        times |= measure(own.get(game) or script(game, folders))
    print("| Workbook | New | Time | Baseline | Ratio | At most |\n|---|---|---|---|---|---|")
    for (whose, game, kind), seconds in times.items():
        ratio, (against, limit) = " | | ", LIMITS.get(kind, (kind, NOISE))
        if baseline := times.get(("baseline", game, kind)):
            verdict = "holds" if seconds <= limit * baseline + TICK else "FALLS SHORT"
            ratio = f"{against}, {baseline:.3f} s | {seconds / baseline:.2f}× | {limit}×: {verdict}"
        if whose == "ours":
            print(f"| {game} | {kind} | {seconds:.3f} s | {ratio} |")


if __name__ == "__main__":
    main()
