"""What the advice loses, by a solver's EVs.

    python -m benchmarks.solver_decisions FILE

FILE is JSON with a list of `spots`. Each has `inputs` as `calc` takes them, `heroes` (a list of hands), their
`ev_passive`, and with a bet their `ev`. Real players fold more than a solver does, so some loss is meant.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from foldequity.core.draws import POSTFLOP
from foldequity.core.lines import LEAD
from foldequity.equity.cards import Rules
from foldequity.hands.figures import study_of
from foldequity.hands.stamp import STAMPED
from foldequity.pool.table import shipped


class Outcome(NamedTuple):
    street: str
    loss: float  # in pots
    is_close: bool
    leads: bool | None  # clearly, where a bet would be a lead


def outcomes(spot):
    inputs = spot["inputs"]
    for place, hero in enumerate(spot["heroes"]):
        hand = study_of(
            inputs | {"hero": hero}, Rules(), shipped("holdem"), dict.fromkeys(STAMPED, ""), print
        )
        best, _, close = hand.advice.choice
        evs = {"fold": 0} if hand.inputs.chips.owes else {}
        evs[hand.advice.passive.kind] = spot["ev_passive"][place]
        if "ev" in spot:
            evs[hand.advice.lead.action.kind] = spot["ev"][place]
        pot = inputs["pot"] + inputs["villain_in"] + inputs["hero_in"]
        leads = best.kind == "bet" and not close if hand.advice.lead.line == LEAD and "ev" in spot else None
        yield Outcome(hand.street.name, (max(evs.values()) - evs[best.kind]) / pot, bool(close), leads)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    spots = json.loads(parser.parse_args().file.read_text(encoding="utf-8"))["spots"]
    found = [outcome for spot in spots for outcome in outcomes(spot)]
    groups = [*([outcome for outcome in found if outcome.street == street] for street in POSTFLOP), found]

    def row(label, field, form):
        columns = ([getattr(outcome, field) for outcome in group] for group in groups)
        known = ([value for value in column if value is not None] for column in columns)
        print(
            f"| {label} | {' | '.join(format(fmean(column), form) if column else '' for column in known)} |"
        )

    print(f"| Of {len(found):,} decisions | Flop | Turn | River | All |\n|---|---|---|---|---|")
    row("Mean loss of the best action, in pots", "loss", ".4f")
    row("Another action is called close", "is_close", ".0%")
    row("Out of position to the aggressor, it clearly leads", "leads", ".0%")


if __name__ == "__main__":
    main()
