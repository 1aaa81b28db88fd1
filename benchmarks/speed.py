"""Times each command beside its baseline, in one run: whole processes, median of five, with peak memory.

    python -m benchmarks.speed [--limits] [--histories ZIP]

Needs LibreOffice, and Linux or macOS. --limits also runs the largest workbook once, which takes minutes.
"""

import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
import zipfile
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from timeit import timeit
from typing import NamedTuple

import foldequity
from foldequity.equity.cards import Rules
from foldequity.equity.ranges import Deal
from foldequity.hands.played import decisions_of
from foldequity.hands.session import judge
from foldequity.pool.sample import Wanted, read_sample
from foldequity.pool.table import shipped
from foldequity.xlsx.libreoffice import find_libreoffice, write_profile
from tests.histories.dealer import history

RUNS = 5
HISTORIES = Path(sys.argv[sys.argv.index("--histories") + 1]).resolve() if "--histories" in sys.argv else None
FOLDEQUITY = [sys.executable, "-m", "foldequity"]

# Writes the formulas of a grid tab, already known, with nothing else and no check.
PLAIN_OPENPYXL = """
import openpyxl
book = openpyxl.Workbook()
for line in open("formulas.txt", encoding="utf-8"):
    book.active.append(line.rstrip().split("\\t"))
book.save("plain.xlsx")
"""
LIST_FORMULAS = """
import openpyxl
grid = openpyxl.load_workbook("grid.xlsx", read_only=True)["Grid"]
rows = grid.iter_rows(11, 210, 3, 202, values_only=True)
open("formulas.txt", "w", encoding="utf-8").writelines("\\t".join(row) + "\\n" for row in rows)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(command):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, command
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def measure(*commands, runs=RUNS, warm_ups=1):
    """The commands take turns, after a round to warm up, so that a busy spell slows them alike."""
    rounds = [[once(command) for command in commands] for _ in range(warm_ups + runs)][warm_ups:]
    return [
        Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*rounds, strict=True)
    ]


def report(work, ours, baseline, most, megabytes=None):
    ratio = ours.seconds / baseline.seconds
    megabytes = megabytes or float("inf")
    verdict = "holds" if ratio <= most and ours.megabytes < megabytes else "FALLS SHORT"
    print(
        f"| {work} | {ours.seconds:.2f} s, {ours.megabytes:.0f} MB "
        f"| {baseline.seconds:.2f} s, {baseline.megabytes:.0f} MB | {ratio:.2f}× | {most}×: {verdict} |",
        flush=True,
    )


def build(name, *flags):
    return [*FOLDEQUITY, "build", "-o", f"{name}.xlsx", *flags]


def axes(sizes, equities):
    return "--sizes", f"1%:{sizes}%:1%", "--equities", f"0.2%:{equities / 5}%:0.2%"


def hands_with_cards(count):
    random, path = Random(count), Path(f"cards-{count}.csv")
    rows = ["label,hero,board,range,calls,pot,bet"]
    for number in range(count):
        cards = random.sample([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"], 5)
        read = f'{random.randint(15, 60)}%,"top pair+, middle pair:0.5, flush draw"'
        rows.append(f"Hand {number},{''.join(cards[:2])},{''.join(cards[2:])},{read},100,75")
    path.write_text("\n".join(rows))
    return "--hands", str(path)


def hands(count):
    random, path = Random(count), Path(f"hands-{count}.csv")
    rows = (
        f"Hand {n},{random.randint(5, 200)},{random.randint(0, 20)},{random.randint(21, 400)},"
        f"{random.randint(2, 60)}%,{random.randint(2, 90)}%"
        for n in range(count)
    )
    path.write_text("\n".join(("label,pot,villain_in,bet,equity,folds", *rows)))
    return "--hands", str(path)


def review(copies):
    """Of the zip that --histories names, or else of hands of our own making. Each copy has new numbers."""
    if HISTORIES:
        with zipfile.ZipFile(HISTORIES) as archive:
            texts = [archive.read(name) for name in archive.namelist()]
    else:
        texts = [history(200, 200 * file, site="GGPoker").encode() for file in range(71)]
    with zipfile.ZipFile(path := f"hands-{copies}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for copy, (number, text) in product(range(copies), enumerate(texts)):
            archive.writestr(f"{copy}-{number}.txt", text.replace(b"Hand #", b"Hand #%d" % copy))
    return [*FOLDEQUITY, "review", path]


def decision(histories):
    """In this process: the time to judge one, and that for one flop's equities against every combo."""
    sample = read_sample([Path(histories)], Wanted(), lambda _: None, keeps_hands=True)
    found = [made for hand in sample.played for made in decisions_of(*hand) if not made.beyond][:300]
    deal = Deal((30, 26), (34, 22, 0), Rules())  # 9h8h on Th7h2c
    ours = flop = 0.0
    for played in found:
        flop += timeit(lambda: deal.equities(deal.live_combos()), number=1)
        ours += timeit(partial(judge, played, shipped("holdem")), number=1)
    times = " | ".join(f"{1000 * total / len(found):.1f} ms" for total in (ours, flop))
    verdict = "holds" if ours <= 3 * flop else "FALLS SHORT"
    print(f"| Judging a decision, against a flop's equities | {times} | {ours / flop:.2f}× | 3×: {verdict} |")


def main():
    # As pip does, but not every installer. Uncompiled, pandas is three times as slow, which would flatter us.
    # It has a process of its own, since a child's peak memory starts from its parent's.
    folders = Path(foldequity.__file__).parent, sysconfig.get_path("purelib")
    subprocess.run([sys.executable, "-m", "compileall", "-qq", *folders], check=False)
    print("| Work | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    # The profile is kept between runs, so LibreOffice does not pay for a first start.
    office = [find_libreoffice(), write_profile(Path("profile").resolve(), "en-US"), "--headless"]
    office += ["--convert-to", "xlsx", "--outdir", "recalculated", "default.xlsx"]
    built, verified, recalculated = measure(build("default"), [*FOLDEQUITY, "verify", "default.xlsx"], office)
    report("`build`, against LibreOffice recalculating once", built, recalculated, 0.5)
    report("`verify` of it, against the same", verified, recalculated, 2)

    holdem = build("holdem", str(Path(__file__).parent.parent / "workbook" / "holdem.toml"))
    office[-1] = "holdem.xlsx"
    once(holdem)  # which fills the cache of equities
    built, verified, recalculated = measure(
        holdem, [*FOLDEQUITY, "verify", "holdem.xlsx"], office, runs=1, warm_ups=0
    )
    report("`build` of holdem.xlsx, against LibreOffice recalculating it", built, recalculated, 3, 1000)
    report("`verify` of it, against the same", verified, recalculated, 6, 1000)

    once(build("grid", *axes(200, 200)))
    once([sys.executable, "-c", LIST_FORMULAS])
    large, plain, tenth = measure(
        build("grid", *axes(200, 200)), [sys.executable, "-c", PLAIN_OPENPYXL], build("tenth", *axes(50, 80))
    )
    report("`build` of a 200 × 200 grid, against plain openpyxl", large, plain, 2.5, 300)

    calc = [*FOLDEQUITY, "calc", "--pot", "24", "--villain-in", "12", "--bet", "90", "--equity", "35%"]
    pandas = [sys.executable, "-c", "import pandas"]
    report("`calc`, against `import pandas`", *measure(calc, pandas), 0.5)

    bluffs = [*FOLDEQUITY, "bluffs", "--hero-range", "70%", "--board", "Jc8c3d", "--range", "60%"]
    bluffs += ["--calls", "typical", "--in-position", "yes", "--pot", "6", "--bet", "4"]
    report("`bluffs` for two wide ranges, against the same", *measure(bluffs, pandas), 4)

    solve = [*FOLDEQUITY, "solve", "--stacks", "12,25,8,40,17,60,22,9,14", "--ante", "0.125"]
    solve += ["--payouts", "30,20,14,10,8,6,5,4,3"]
    three = [*FOLDEQUITY, "solve", "--stacks", "7.5,7.5,7.5"]
    *solved, imported = measure(three, solve, [*solve, "--no-overcalls"], pandas)
    report("`solve` for three seats, against the same", solved[0], imported, 4)
    report("`solve` for nine seats and nine prizes, against the same", solved[1], imported, 30)
    report("The same with `--no-overcalls`", solved[2], imported, 4)

    one, ten = (review(copies) for copies in (1, 10))
    few_hands, imported = measure(one, pandas)
    report("`review` of about 14,000 hands in a zip, against the same", few_hands, imported, 5)
    [many_hands] = measure(ten, runs=1, warm_ups=0)
    report("`review` of ten times the hands, against that", many_hands, few_hands, 12, 300)
    decision(one[-1])
    [leaks] = measure([*one, "-o", "leaks.xlsx", "--force"], runs=1, warm_ups=0)
    report("`review -o`, which judges every decision, against `review`", leaks, few_hands, 25)

    report("`build` of 40,000 grid cells, against 4,000", large, tenth, 12, 12 * tenth.megabytes)
    many, few = measure(build("many", *hands(2000)), build("few", *hands(200)))
    report("`build` of 2,000 hands, against 200", many, few, 12, 12 * few.megabytes)
    dealt, typed = measure(build("dealt", *hands_with_cards(200)), build("few", *hands(200)))
    report("`build` of 200 flop hands with reads, against 200 with typed equities", dealt, typed, 5, 1000)

    if "--limits" in sys.argv:
        for command in (
            build("limits", *axes(500, 500), *hands(10_000)),
            [*FOLDEQUITY, "verify", "limits.xlsx"],
        ):
            cost = once(command)
            print(
                f"At the limits, {command[3]}: {cost.seconds:.0f} s, {cost.megabytes:.0f} MB "
                "(target: 2,000 MB)"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
