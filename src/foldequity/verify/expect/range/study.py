"""The Range tab's hand, worked out: its check, each size, and the steps of the first."""

from math import fsum
from typing import Any

from foldequity.core.amounts import FLOAT_TIE
from foldequity.core.betting import EDGE, POSITION, Betting
from foldequity.core.choice import can_be_ranked, first_of_the_best
from foldequity.core.problems import word
from foldequity.core.results import spot_stakes
from foldequity.core.spot import spot_of
from foldequity.document.theme import DASH
from foldequity.equity.ranges import odds_of
from foldequity.formats import OK, TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.text.read import betting_of
from foldequity.verify.compare import ANY, in_pot
from foldequity.verify.expect import part
from foldequity.verify.expect.range.read import Read
from foldequity.verify.expect.range.sizes import Size
from foldequity.verify.expect.spots import steps_of, unanswered

_SHOWN = ("folds", "equity", "passive_equity", "ev", "ev_passive")


class Study:
    def __init__(self, read: Read) -> None:
        self.read, self.chips, values = read, read.chips.spot, read.values
        self.own_passive = values["range_typed_passive"][0]
        odds = odds_of(read.cards.equities, read.weights, {})
        self.whole_equity: Any = odds.passive_equity if odds else DASH
        bets = (read.chips.given["bet"], *values["other_bets"])
        self.sizes = [Size(read, place, bet) for place, bet in enumerate(bets)]
        self._check()
        self.betting: Betting | None = None
        if self.status == OK and read.cards.deal:
            self.betting = betting_of(read.cards.deal, read.chips.given)
        for size in self.sizes:
            size.weigh(self.betting)
        self.steps = self._first_bet(self.betting) if self.betting else {}
        pots = [size["final_pot"] or 0 for size in self.sizes]
        self._largest_pot = max(self.steps.get("final_pot", 0), *pots)
        self.tie = self._largest_pot * FLOAT_TIE
        self.best = self._rank(self.betting) if self.betting else 0
        self.lead = self.sizes[self.best]

    def _check(self) -> None:
        read, problems = self.read, TODAY.problems["range"]
        faults = read.faults | read.later_faults()
        self.is_weighed = not problems.first(faults)
        has_others = any(bet is not None for bet in read.values["other_bets"])
        faults |= {
            "passive_equity": part.any_bad_share([self.own_passive]),
            "first_size": read.chips.is_call and not read.chips.is_all_in and has_others,
            "other_bets": any(size.is_bad for size in self.sizes),
        }
        self._fault = problems.first(faults)
        quotes = read.cards.quotes | {"range": read.held.quote, "calls": read.called.quote}
        quotes["open"] = read.in_use.name[:30]
        text = problems.text(self._fault)
        self._quote = "".join(quote for field, quote in quotes.items() if f"{{{field}}}" in text)
        self.status = read.chips.problem or text.format(**quotes)

    def _first_bet(self, betting: Betting) -> dict[str, Any]:
        first, is_call = self.sizes[0], self.read.chips.is_call
        self.stakes = spot_stakes(spot_of({**self.chips, "pot": float(self.chips["pot"])}))
        winnings = betting.if_passive(self.stakes)
        is_own = self.own_passive is not None and not self.read.chips.is_all_in
        passive_won = self.own_passive if is_own else winnings.share(self.whole_equity)
        shares = {
            "folds": first["folds"],
            "equity": first["equity"] if first["judged"] else None,
            "won": first["won"],
        }
        if is_call:
            shares = {"folds": 0.0, "equity": self.whole_equity, "won": passive_won}
        spot = self.chips | {
            "folds": shares["folds"],
            "equity": shares["won"] or 0.0,
            "passive_equity": passive_won,
        }
        steps = steps_of(spot, from_ranges=True, called=shares["won"] is not None)
        if first["judged"] and first["won"] is None:
            steps["say_read"] = TODAY.say("nobody_calls") + steps["say_read"]
        return (
            steps
            | {name: DASH if share is None else share for name, share in shares.items()}
            | {
                "passive_equity": self.own_passive if is_own else self.whole_equity,
                "passive_won": passive_won,
                "passive_reach": (winnings.slope - 1) / EDGE,
                "to_beat": in_pot(max(steps["ev_passive"], 0), self.stakes.final_pot),
            }
        )

    def _rank(self, betting: Betting) -> int:
        """Returns the place of the best size."""
        smallest = min((size["pots"] for size in self.sizes if size["counts"]), default=0)
        for size in (size for size in self.sizes if size["judged"]):
            size.compare(self.steps["to_beat"], can_be_ranked(size["pots"], smallest, betting))
        evs = [size["ranked_ev"] for size in self.sizes]
        for size, ev in zip(self.sizes, evs, strict=True):
            size.cells["is_top"] = int(ev is not None and first_of_the_best([ev, *evs], self.tie) == 0)
        return first_of_the_best(evs, self.tie) or 0

    def ev(self, value: Any) -> Any:
        """An EV is a difference of amounts as large as the pot."""
        return in_pot(value, self._largest_pot)

    @property
    def is_estimated(self) -> bool:
        return bool(self.betting and self.betting.is_estimated)

    def expected(self) -> Values:
        read, problems = self.read, TODAY.problems["range"]
        blank = dict.fromkeys(("folds", "equity", "passive_equity", "to_beat", "passive_won"), DASH)
        found = unanswered() | blank | {"passive_reach": 0, "won": DASH} | self.steps | self._later_bets()
        sums = {"combos": read.total, "call_combos": fsum(self.sizes[0].calls.values())}
        sums["whole_equity"] = self.whole_equity
        found |= {name: value if read.is_usable else ANY for name, value in sums.items()}
        found |= dict.fromkeys(("status", "problem"), self.status) | {
            "quote": self._quote if self._quote.isprintable() else ANY,
            "sound": self.status == OK,
            "weighed": self.is_weighed,
            "check": problems.number(self._fault),
            "check_hands": problems.number(problems.first(read.later_faults())) if read.is_usable else ANY,
            "any_tie": self.tie,
            "best_size": self.best + 1,
            "has_lead": self.lead["judged"],
        }
        sizes = {name: [size[name] for size in self.sizes] for name in self.lead.cells}
        expected = singles({name: found[name] for name in _SHOWN}, "main_") | singles(found, "range_")
        sizes["evs"] = sizes.pop("ev")
        return expected | part.dashed(sizes, "size_") | part.dashed(self._of_the_best_size(found), "range_")

    def _later_bets(self) -> dict[str, Any]:
        board, betting = self.read.board, self.betting
        acts_last = word(self.read.chips.given["in_position"]) == "yes"
        streets = 5 - len(board) if board else 3
        found = {"streets": streets, "rounds": streets + (not acts_last), "owes": False, "lift": 0}
        if betting:
            found |= {"rounds": betting.rounds, "owes": betting.owes}
        if betting and betting.is_estimated:
            return found | {
                "lift": (betting.base or 0) - EDGE / 2 + (POSITION if acts_last else -POSITION),
                "is_estimated": True,
                "is_checked_down": False,
            }
        return found | {"is_estimated": False, "is_checked_down": bool(betting and betting.is_checked_down)}

    def _of_the_best_size(self, first: dict[str, Any]) -> Values:
        best = self.lead.cells if self.lead["judged"] else first | {"worst": None}
        return singles({name: best[name] for name in ("folds", "equity", "ev")} | {"ev_worst": best["worst"]})
