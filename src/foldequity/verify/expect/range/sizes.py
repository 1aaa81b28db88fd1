"""One of the Range tab's sizes: its chips, who calls it, and what it makes."""

from math import fsum
from typing import Any

from foldequity.core.amounts import exceeds
from foldequity.core.betting import EDGE, Betting
from foldequity.core.choice import Action, folds_help
from foldequity.core.draws import STREET_OF
from foldequity.core.inputs import KINDS, MAX_AMOUNT
from foldequity.core.problems import is_number
from foldequity.core.results import spot_stakes
from foldequity.core.spot import spot_of
from foldequity.core.stacks import amount
from foldequity.equity.notation import Weights
from foldequity.equity.ranges import Shares, odds_of
from foldequity.equity.trust import ReadBet
from foldequity.pool.going_on import CALLED, Did, typical_shares
from foldequity.pool.table import column_of
from foldequity.pool.typical import Typical, size_of, typical_folds
from foldequity.verify.compare import in_pot
from foldequity.verify.expect import part
from foldequity.verify.expect.range.read import Read
from foldequity.verify.expect.spots import bet_reading
from foldequity.verify.expect.typical import problem_number, row_of

_IF_IT_COUNTS = (
    "matched",
    "risk",
    "final_pot",
    "net_final_pot",
    "bet_kind",
    "pots",
    "row",
    "column",
    "typical_folds",
)
_IF_JUDGED = ("folds", "won", "ev_called", "ev", "needed", "level", "floor", "worst", "ranked_ev")


class Size:
    """`cells` has its row of the table of sizes, with None for a dash."""

    def __init__(self, read: Read, place: int, bet: Any) -> None:
        chips, self._read, self._place = read.chips, read, place
        self.is_given = chips.is_sound and not chips.is_call and bet is not None
        typed = ("?" if part.is_error(bet) else bet) if self.is_given else 0
        self.cells = bet_reading(chips.with_one_stack | {"bet": typed}) | {
            "given": self.is_given,
            "typed": typed,
        }
        wager = self.cells["bet_chips"]
        is_a_raise = (
            is_number(wager) and exceeds(wager, amount(chips.given, "villain_in")) and wager <= MAX_AMOUNT
        )
        self.is_bad = self.is_given and not is_a_raise
        self.cells |= dict.fromkeys((*_IF_IT_COUNTS, *_IF_JUDGED)) | {"is_bad": int(self.is_bad)}
        self.cells |= dict.fromkeys(("counts", "is_typical", "judged", "is_flattered"), False)
        self.cells |= dict.fromkeys(("lack", "reach", "is_top"), 0)
        self.typical = Typical(None)
        self.shares: Shares = {}
        self.calls: Weights = {}
        self.bet: ReadBet | None = None  # once it is judged

    def __getitem__(self, name: str) -> Any:
        return self.cells[name]

    def weigh(self, betting: Betting | None) -> None:
        """`betting` is None unless the inputs are sound."""
        read, deal = self._read, self._read.cards.deal
        if betting and self.is_given:
            self._chips()
        self.shares = {} if read.is_typical else read.in_columns[self._place]
        if deal and self.typical.folds is not None:
            did = Did(CALLED, self.typical.folds)
            self.shares = typical_shares(deal, len(deal.board), read.narrowed.left, did)
        self.calls = read.callers(self._place, self.shares)
        odds = odds_of(read.cards.equities, read.weights, self.calls)
        found = [fsum(self.calls.values()), odds and odds.equity]
        self.cells["callers"], self.cells["equity"] = read.if_usable(found, self._place)
        if betting and odds and self["counts"] and not self.typical.lacks:
            self._judge(betting, odds.folds, odds.equity)

    def _chips(self) -> None:
        read = self._read
        spot = spot_of(read.chips.spot | {"bet": self["bet_chips"], "pot": float(read.chips.spot["pot"])})
        stakes, kind = spot_stakes(spot), spot.bet_kind.replace("_", " ")
        self.stakes, self._kind = stakes, spot.bet_kind
        self.cells |= {name: getattr(stakes, name) for name in ("matched", "risk", "final_pot")}
        self.cells |= {
            "net_final_pot": stakes.final_pot - stakes.final_rake,
            "bet_kind": 1 + KINDS.index(kind),
        }
        self.cells |= {"counts": True, "pots": size_of(spot)}
        if read.is_typical and (self._place or not read.matrix.matrix_used):
            street = STREET_OF[len(read.board)]
            self.typical = typical_folds(read.table, "holdem", kind, street, self["pots"])
            self.cells |= {
                "is_typical": True,
                "row": row_of(kind, street),
                "column": 1 + column_of(self["pots"]),
            }
            self.cells |= {"lack": problem_number(self.typical), "typical_folds": self.typical.folds}

    def _judge(self, betting: Betting, folds: float, equity: float | None) -> None:
        read, stakes = self._read, self.stakes
        winnings = betting.if_called(stakes)
        self.bet = ReadBet(stakes, read.cards.equities, read.weights, self.calls, winnings)
        won = None if equity is None else winnings.share(equity)
        evs = {
            "ev_called": stakes.ev_called(won or 0),
            "ev": stakes.ev(won or 0, folds),
            "worst": self.bet.worst_ev,
        }
        self.cells |= {name: in_pot(ev, stakes.final_pot) for name, ev in evs.items()}
        self.cells |= {"judged": True, "folds": folds, "won": won, "reach": (winnings.slope - 1) / EDGE}
        shares = {"level": (stakes.win + stakes.risk) / self["net_final_pot"], "floor": 0}
        self.cells |= {name: (share - winnings.lift) / winnings.slope for name, share in shares.items()}

    def compare(self, to_beat: Any, is_ranked: bool) -> None:
        """For a size that is judged."""
        self.cells |= {"is_flattered": not is_ranked, "ranked_ev": self["ev"] if is_ranked else None}
        if self["won"] is not None and folds_help(self.stakes, to_beat):
            self.cells["needed"] = self.stakes.folds_needed(self["won"], to_beat)

    @property
    def action(self) -> Action | None:
        """Its EV means nothing unless it is ranked."""
        return Action(self._kind, self["ranked_ev"] or 0, self["matched"]) if self["counts"] else None
