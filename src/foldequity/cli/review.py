"""foldequity review"""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.cli.workbook import write_workbook
from foldequity.core.lines import BET, KINDS, bets_called
from foldequity.document.contents import Holds
from foldequity.text.given import Given, read_game

if TYPE_CHECKING:
    from foldequity.hands.hand import Hand
    from foldequity.pool.gaps import Count
    from foldequity.pool.sample import Sample

_MOST_FINDINGS = 4  # of each table
_FLAGS: flags.Flags = {**flags.PLAYER, "game": ("holdem|short-deck", "Default: the game of most hands.")}
_FLAGS |= flags.DECISIONS | {"hand": ("NUMBER", "Judge every decision of this one hand.")}


@click.command(cls=flags.Command)
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path)
)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="Also find your leaks, and write your worst decisions to a workbook.",
)
@click.option("--force", is_flag=True, help="Replace a file that was edited. The old one is kept.")
@click.option(
    "--skipped", "lists_skipped", is_flag=True, help="List each skipped hand, with its file and number."
)
@click.option("--json", "as_json", is_flag=True, help="Print the counts as JSON.")
@flags.with_flags(_FLAGS)
def review(
    given: dict[str, Given],
    paths: tuple[Path, ...],
    output: str | None,
    force: bool,
    lists_skipped: bool,
    as_json: bool,
) -> None:
    """Count how often your opponents fold in hand histories, and find your leaks.

    Each PATH is a file, a folder or a .zip, from PokerStars or GGPoker. They are only read.
    A few hands each get their verdicts, and - reads one that you paste.

    \b
    Examples:
      foldequity review HandHistory
      foldequity review download.zip -o session.xlsx
      foldequity review download.zip --hand RC3912345678
    """
    from foldequity.pool.sample import FEW_HANDS, read_sample
    from foldequity.recipe.folds import wanted_in

    if output is not None:
        from foldequity.xlsx.save import Destination

        Destination(
            Given(output, "-o").path(), Holds.NOTHING, force
        )  # refused now, not after all the reading
    wanted = wanted_in(given, given["game"].read(read_game) if "game" in given else None)
    count = 0
    if output is not None or "decisions" in given:
        from foldequity.cli.session import count_in

        count = count_in(given)
    sample = read_sample(paths, wanted, warn, keeps_hands=count > 0 or "hand" in given)
    is_few = (
        sample.hands <= FEW_HANDS and bool(sample.played) and not (as_json or count or "decisions" in given)
    )
    verdicts, hands = _verdicts(sample, given.get("hand"), count, is_few=is_few)
    written = [] if output is None else [_workbook(sample, hands, output, force)]
    if as_json:
        say(json.dumps(_as_json(sample, lists_skipped), indent=2))
        for paragraph in (*verdicts, *written):
            warn(paragraph)
        return
    head, *counts = _in_words(sample, lists_skipped)
    if "hand" in given or is_few:
        say("\n\n".join((*[head] * ("hand" not in given), *verdicts, *written)))
    else:
        hint = [] if verdicts or written or not sample.you else ["For your own leaks, add -o session.xlsx."]
        say("\n\n".join((head, *verdicts, *counts, *written, *hint)))


def _verdicts(
    sample: "Sample", number: Given | None, count: int, *, is_few: bool
) -> tuple[list[str], list["Hand"]]:
    """Paragraphs on the player's own decisions, and the rows for a workbook."""
    if not (number or count or is_few):
        return [], []
    from foldequity.cli.session import in_order_of_play, one_hand, session_of

    if number or is_few:
        session = one_hand(sample, number) if number else in_order_of_play(sample)
        return [session.in_words(len(session.listed))], session.hands
    session = session_of(sample, count)
    leaks = [session.leaks_in_words(sample.own_hands)] if session.every else []
    return [*leaks, session.in_words()], session.hands


def _workbook(sample: "Sample", hands: Sequence["Hand"], output: str, force: bool) -> str:
    from foldequity.recipe.compose import compose
    from foldequity.recipe.source import Source

    settings = {"output": Given(output, "-o"), "game": Given(sample.game, "--game")}
    written, kept = write_workbook(compose(Source(), settings, warn, sample, hands), force)
    if hands:
        written += (
            f"\nIts Hands tab lists {len(hands):,}. To study one, choose it under Open a kept hand, on Range."
        )
    return f"{written}\nThe old file is kept as {kept}" if kept else written


def _tables(sample: "Sample") -> tuple[list["Count"], list["Count"], list[list["Count"]]]:
    """The opponents' counts, the player's, and the gaps in each."""
    from foldequity.pool.gaps import counts_of, gaps_in

    opponents, you = counts_of(sample.opponents), counts_of(sample.you)
    return opponents, you, gaps_in(opponents, you)


def _as_json(sample: "Sample", lists_skipped: bool) -> dict[str, Any]:
    opponents, you, gaps = _tables(sample)

    def rows(counts: Sequence["Count"], found: Sequence["Count"]) -> list[dict[str, Any]]:
        listed = []
        for (line, street), group in groupby(counts, lambda count: (count.line, count.street)):
            sizes: list[dict[str, Any]] = [
                {
                    "size": count.band,
                    "bets": count.bets,
                    "folds": count.folds,
                    "pure_bluff_folds": count.needed,
                }
                | {"beyond_chance": count in found}
                for count in group
            ]
            totals = {key: sum(size[key] for size in sizes) for key in ("bets", "folds")}
            kind = line if line in KINDS else BET
            listed.append({"kind": kind, "line": line, "street": street, **totals, "sizes": sizes})
        return listed

    return {
        "game": sample.game,
        "hands": sample.hands,
        "skipped": dict(sample.reasons),
        **({"skipped_hands": [hand._asdict() for hand in sample.skipped]} if lists_skipped else {}),
        "opponents": rows(opponents, gaps[0]),
        "you": rows(you, gaps[1]),
    }


def _in_words(sample: "Sample", lists_skipped: bool) -> list[str]:
    """Paragraphs."""
    from foldequity.histories.hand import REPEATED
    from foldequity.histories.library import by_reason

    opponents, you, gaps = _tables(sample)
    head = [f"Read {sample.in_words}."]
    if sample.skipped:
        head.append(
            f"Skipped: {by_reason(sample.skipped)}." + ("" if lists_skipped else " --skipped lists them.")
        )
    if lists_skipped:
        repeats_last = sorted(sample.skipped, key=lambda hand: hand.reason == REPEATED)
        head += [
            f"  {hand.file}: hand {hand.number or 'with no number'}, {hand.reason}" for hand in repeats_last
        ]
    if not opponents and not you:
        return [
            "\n".join(head),
            "Nobody answered a bet after the flop with two players left, so there is nothing to count.",
        ]
    return ["\n".join(head), _table(opponents, you), _findings(*gaps)]


def _table(opponents: Sequence["Count"], you: Sequence["Count"]) -> str:
    from foldequity.pool.gaps import BANDS, FEWEST_BETS
    from foldequity.pool.table import ROWS

    def cells(count: "Count | None") -> str:
        if not count:
            return " " * 27
        rate = f"{count.rate:.0%}" if count.bets >= FEWEST_BETS else ""
        return f"{rate:>5} {f'{count.folds:,} of {count.bets:,}':>14}{count.needed:>7.0%}"

    sides = [
        {(count.line, count.street, count.band): count for count in counts} for counts in (opponents, you)
    ]
    sides = sides if you else sides[:1]
    titles = ("Opponents' folds", "Your folds")[: len(sides)]
    lines = [
        "Heads-up, after the flop. Needs: the folds at which a pure bluff breaks even.",
        f"A share is an average over all boards, and is shown from {FEWEST_BETS} bets up.",
        "",
        f"{'Bet faced, and size':<20}" + "  ".join(f"{title:>20}{'Needs':>7}" for title in titles),
    ]
    for line, street in ROWS:
        bands = [band for band in BANDS.values() if any((line, street, band) in side for side in sides)]
        lines += [f"{street.capitalize()} {line}"] if bands else []
        for band in bands:
            row = "  ".join(cells(side.get((line, street, band))) for side in sides)
            lines.append(f"  {band:<18}{row}".rstrip())
    return "\n".join(lines)


def _widest(gaps: Sequence["Count"]) -> list["Count"]:
    """One size for each line and street, so that a single habit does not take every line."""
    first: dict[tuple[str, str], Count] = {}
    for count in gaps:
        first.setdefault((count.line, count.street), count)
    return list(first.values())[:_MOST_FINDINGS]


def _findings(opponents: Sequence["Count"], you: Sequence["Count"]) -> str:
    def line(who: str, count: "Count", bluffer: str) -> str:
        bets = bets_called(count.line)
        outcome = "makes money" if count.rate > count.needed else "loses money"
        return (
            f"- {who} folded {count.rate:.0%} to {count.street} {bets} ({count.band}), "
            f"where a pure bluff needs {count.needed:.0%}: {bluffer} {outcome}."
        )

    opponents, you = map(_widest, (opponents, you))
    lines = [line("Opponents", count, "yours") for count in opponents]
    lines += [line("You", count, "theirs") for count in you]
    if not lines:
        return "No gap is larger than chance would make it, in this many hands."
    if any(count.street != "river" and count.rate > count.needed for count in you):
        lines.append(
            "Before the river that need not be a leak: good players, too, often fold more than that."
        )
    return "\n".join(("The widest gaps, each larger than chance would make it:", *lines))
