"""Times the equity engine beside the fastest peers on PyPI: warm, on one thread, median of five.

    pip install ".[bench]" && python -m benchmarks.equity

Each side starts from text and ends with an exact equity, and the two must agree. Needs Linux.
"""

import os

os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", RAYON_NUM_THREADS="1")

import statistics
import subprocess
import sys
import time

import poker_equity
from xiapl.card import Card
from xiapl.range import Range
from xiapl.simulation import RangeEquityMode, SimulationOptions, calculate_range_equity

from foldequity import range_odds
from foldequity.equity.cards import Rules
from foldequity.equity.matchups import compute_matchups

RUNS = 5
PEAKS = {
    "flop": "import foldequity; foldequity.range_odds('9h8h', 'Th7h2c', calls='*')",
    "preflop": "import foldequity; foldequity.range_odds('AhKh', calls='*')",
    "table": "from foldequity.equity import cards, matchups; matchups.compute_matchups(cards.Rules())",
}


def ours(hero, board, villain, game="holdem"):
    return lambda: range_odds(hero, board, range=villain, calls=villain, game=game).equity


def xiapl(hero, board, villain):
    def run():
        options = SimulationOptions.exact()
        options.threads = 1
        mask = sum(1 << Card.from_string(board[i : i + 2]).id for i in range(0, len(board), 2))
        against = Range.all() if villain == "random" else Range.from_string(villain)
        result = calculate_range_equity(
            Range.from_string(hero), against, mask, options, RangeEquityMode.PerCombo
        )
        assert result.exact
        return result.hero_aggregate_equity

    return run


def short_deck_peer():
    return poker_equity.exact_from_text("short_deck", ["8h8d", "**"], "Ac7s6d")["players"][0]["equity"]


def timed(work):
    answer, seconds = work(), []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), answer


def report(spot, seconds, peer, peer_seconds, target):
    ratio = peer_seconds / seconds
    verdict = "holds" if ratio >= target else "FALLS SHORT"
    times = f"{1000 * seconds:,.1f} ms | {peer}, {1000 * peer_seconds:,.0f} ms"
    print(f"| {spot} | {times} | {ratio:.3g}× | {target}×: {verdict} |", flush=True)


def race(spot, work, peer, peer_work, target):
    (seconds, answer), (peer_seconds, peer_answer) = timed(work), timed(peer_work)
    assert abs(answer - peer_answer) < 1e-9, (spot, answer, peer_answer)
    report(spot, seconds, peer, peer_seconds, target)
    return peer_seconds


def main():
    print("| Spot | Ours | Peer | Times as fast | Target |\n|---|---|---|---|---|")
    flop, preflop = ("9h8h", "Th7h2c", "random"), ("AhKh", "", "QQ+,AK")
    race("9h8h on Th7h2c, every combo", ours(*flop), "xiapl", xiapl(*flop), 1.5)
    yardstick = race("AhKh preflop, QQ+ and AK", ours(*preflop), "xiapl", xiapl(*preflop), 60)
    short_deck = ours("8h8d", "Ac7s6d", "random", "short-deck")
    race("Short Deck 8h8d on Ac7s6d, every combo", short_deck, "poker-equity", short_deck_peer, 10)
    report("AhKh preflop, every combo", timed(ours("AhKh", "", "random"))[0], "xiapl's row 2", yardstick, 10)
    report(
        "The 169 × 169 table", timed(lambda: compute_matchups(Rules()))[0], "xiapl's row 2", yardstick, 0.2
    )
    for name, work in PEAKS.items():
        # A process of its own, so that the peers' memory is not counted.
        script = f"{work}; print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
        kilobytes = int(subprocess.check_output([sys.executable, "-c", script]))
        print(f"Peak memory, {name}: {kilobytes / 1024:.0f} MB (target: 200 MB)")


if __name__ == "__main__":
    main()
