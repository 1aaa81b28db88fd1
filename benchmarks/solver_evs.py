"""How far the estimate of later betting is from a solver's EVs.

    python -m benchmarks.solver_evs FILE

FILE is JSON with a list of `spots`. Each has a `board`, `pot`, `villain_in`, `villain_stack`, `in_position`,
villain's `range` at that point, `heroes` (a list of hands), their `ev_passive`, and `bets`: a list of `bet`,
the `calls` that it gets, and each hand's `ev`. The solver's ranges are used, so only the estimate is tested.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from foldequity.equity.cards import Rules
from foldequity.text.given import Given
from foldequity.text.read import read_hand

NO_BET = {"bet": None, "calls": "random", "ev": None}


def results(spot, hero, bet, is_estimated):
    chips = {name: spot[name] for name in ("pot", "villain_in", "villain_stack")}
    chips["bet"] = bet["bet"] or (None if spot["villain_in"] else spot["pot"])  # any bet, to value a check
    chips["in_position"] = ("yes" if spot["in_position"] else "no") if is_estimated else None
    texts = {"hero": hero, "board": spot["board"], "range": spot["range"], "calls": bet["calls"]}
    given = {name: Given(text, name) for name, text in texts.items()}
    return read_hand(given, Rules(), lambda _: None, chips, None).study.advice.lead.results


def errors(spots, is_estimated):
    """Lists of errors by kind, as shares of the pot now. A wrong call or fold is given as its cost."""
    found = {"passive": [], "calls": [], "bets": [], "gains": []}
    for spot in spots:
        pot = spot["pot"] + spot["villain_in"]
        for place, (hero, true) in enumerate(zip(spot["heroes"], spot["ev_passive"], strict=True)):
            passive = results(spot, hero, NO_BET, is_estimated).ev_passive
            found["passive"].append((passive - true) / pot)
            if spot["villain_in"]:
                found["calls"].append(abs(true) / pot * ((passive > 0) != (true > 0)))
            for bet in spot["bets"]:
                found["bets"].append((results(spot, hero, bet, is_estimated).ev - bet["ev"][place]) / pot)
                found["gains"].append(found["bets"][-1] - found["passive"][-1])
    return found


def rows(found):
    def mean_error(kind):
        return f"{fmean(map(abs, found[kind])):.3f}"

    calls, gains = found["calls"], found["gains"]
    wrong = fmean(map(bool, calls))
    return {
        f"A check or a call ({len(found['passive'])}): mean error": mean_error("passive"),
        f"A bet ({len(found['bets'])}): mean error": mean_error("bets"),
        "A bet's gain over a check: bias; mean error": f"{fmean(gains):+.3f}; {mean_error('gains')}",
        f"Calls or folds ({len(calls)}) that are wrong; mean cost": f"{wrong:.0%}; {fmean(calls):.4f}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    spots = json.loads(parser.parse_args().file.read_text(encoding="utf-8"))["spots"]
    at_showdown, estimated = (rows(errors(spots, is_estimated)) for is_estimated in (False, True))
    print("| Against the solver, in pots | At a showdown | With the estimate |\n|---|---|---|")
    for label, figure in at_showdown.items():
        print(f"| {label} | {figure} | {estimated[label]} |")


if __name__ == "__main__":
    main()
