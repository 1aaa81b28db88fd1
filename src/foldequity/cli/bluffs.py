"""foldequity bluffs"""

import json
from typing import TYPE_CHECKING, Any

import click

from foldequity.api.verdict import fixed
from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.equity.cards import RANKS, Rules, cards_name, hand_classes
from foldequity.formats import TODAY
from foldequity.pool.table import shipped
from foldequity.text.given import Given, read_game
from foldequity.text.ranges import read_rules

if TYPE_CHECKING:
    from foldequity.study.bluffs import Bluffs, Played

_CELL = 8  # letters


@click.command(cls=flags.Command)
@click.option("--json", "as_json", is_flag=True, help="Print every combo's figures as JSON.")
@flags.with_flags(flags.BLUFFS)
def bluffs(given: dict[str, Given], as_json: bool) -> None:
    """Print the folds that each hand of your range needs, and the best bluffs.

    \b
    Example:
      foldequity bluffs --hero-range "BTN open" --board Kh9s4h --range "BB call v BTN" --calls typical \\
          --in-position yes --pot 5.5 --villain-stack 97.5 --bet 4.1
    """
    from foldequity.api.advice import Wording
    from foldequity.api.bluffs import headline, notes
    from foldequity.text.whole_range import bluffs_of, read_whole_range

    rules = read_rules(given, given.get("game", Given("holdem", "--game")).read(read_game))
    found = bluffs_of(read_whole_range(given, rules, warn, shipped(rules.game), "--"), given)
    verdict = headline(found, Wording())
    if as_json:
        say(json.dumps({"verdict": verdict, **_as_json(found)}, indent=2))
    else:
        say(
            "\n".join(
                (
                    verdict,
                    (notes(found) + TODAY.say("bluff_balance")).strip(),
                    "",
                    *_matrix(found, rules),
                    TODAY.say("bluff_key"),
                    *_best(found),
                )
            )
        )


def _as_json(found: "Bluffs") -> dict[str, Any]:
    return {
        "combos": {
            cards_name(combo): {"weight": weight, **figures}
            for row in found.rows
            for figures in [_figures(row)]
            for combo, weight in row.combos.items()
        },
        "best_bluffs": [list(map(cards_name, row.combos)) for row in found.best],
    }


def _figures(row: "Played") -> dict[str, Any]:
    """As `calc` has them."""
    advice, results = row.advice, row.advice.lead.results
    thresholds = {name: getattr(results, name) for name in ("folds_needed", "folds_needed_vs_passive")}
    return {
        "folds": row.folds,
        "equity": row.study.callers[0].odds.equity,
        "ev": results.ev,
        "ev_passive": results.ev_passive,
        **(thresholds if advice.lead.is_called else dict.fromkeys(thresholds)),
        "best_action": None if advice.is_open else results.best_action,
        "passive_must_keep": advice.must_keep,
    }


def _matrix(found: "Bluffs", rules: Rules) -> list[str]:
    """Pairs on the diagonal, and suited hands above it."""
    from foldequity.api.advice import Wording
    from foldequity.api.bluffs import cell_of

    by_hand, ranks = found.by_hand, [RANKS[rank] for rank in rules.ranks]
    cells = [cell_of(*by_hand[hand], Wording()) if hand in by_hand else "." for hand in hand_classes(rules)]
    rows = [ranks, *(cells[start : start + len(ranks)] for start in range(0, len(cells), len(ranks)))]
    return [
        f"{side} {''.join(cell.ljust(_CELL) for cell in row)}".rstrip()
        for side, row in zip((" ", *ranks), rows, strict=True)
    ]


def _best(found: "Bluffs") -> list[str]:
    from foldequity.study.bluffs import combos_in_words

    lines = ["", f"{'The best bluffs':<24}{'Needs':>7}{'He folds':>10}{'Gain':>9}"]
    for row in found.best:
        needed, folds = (f"{fixed(100 * share, 0)}%" for share in (row.needed, row.folds))
        gain = f"{'+' if row.gain >= 0 else ''}{fixed(row.gain, 2, grouped=True)}"
        lines.append(f"{combos_in_words(row.combos):<12}{row.strength:<12}{needed:>7}{folds:>10}{gain:>9}")
    return lines if found.best else []
