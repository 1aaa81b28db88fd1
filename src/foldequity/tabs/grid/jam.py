"""Formulas for a jam of some size with some equity, in pots, under a grid's settings."""

from collections.abc import Mapping

from foldequity.tabs.kit.formula_text import bind, guarded, is_size, phrase
from foldequity.tabs.kit.formulas import NEEDED, TIE, step_formula


class Jam:
    def __init__(self, settings: Mapping[str, str], sound: str, win: str) -> None:
        """`settings` and `win` are cells, and `sound` is true while the settings allow an answer."""
        self.sound, self.facing, self.read, self._win = sound, settings["facing"], settings["read"], win
        self._against = settings["against"]
        self._chips = {"pot": "1", "villain_in": self.facing, "hero_in": "0"}
        self._level_pot, self.pot_now = (
            step_formula(step, **self._chips) for step in ("level_pot", "pot_now")
        )

    def is_raise(self, size: str) -> str:
        return f"IF({self.sound},{is_size(size, self.facing)},FALSE)"

    def in_pots(self, size: str) -> str:
        return bind("(size-villain_in)/level_pot", self._chips | {"size": size, "level_pot": self._level_pot})

    def target(self, equity: str) -> str:
        passive = step_formula(
            "ev_passive", passive_equity_used=equity, net_level_pot=self._level_pot, **self._chips
        )
        return f'IF({self._against}="passive",{passive},({self._against}="best")*MAX(0,{passive}))'

    @property
    def compared_with(self) -> str:
        """What the jam must beat, in words. A check or call keeps the jam's equity, as if no bet followed."""
        return self._by_choice(
            *(phrase(f"grid_{key}", action=self._action) for key in ("fold", "passive", "best"))
        )

    @property
    def compared_briefly(self) -> str:
        other = self._by_choice(phrase("grid_fold"), f'{self._action}&"ing"', '"both"')
        return guarded([self.sound], other, '"it"')

    @property
    def _action(self) -> str:
        return f'IF(SUM({self.facing})>0,"call","check")'

    def _by_choice(self, fold: str, passive: str, best: str) -> str:
        return f'CHOOSE(1+({self._against}="passive")+2*({self._against}="best"),{fold},{passive},{best})'

    def needed(self, called: str, final_pot: str, target: str) -> str:
        """A formula for the folds that a jam needs. `called` is its EV when called."""
        tie = bind(TIE, {"final_pot": final_pot})
        return bind(NEEDED, {"ev_called": called, "target": target, "win": self._win, "tie": tie})

    def works(self, read: str, called: str, target: str) -> str:
        """Beating a call that loses is not enough: the jam must also beat folding."""
        ev = step_formula("ev", folds=read, ev_called=called, win=self._win)
        return f"{ev}>MAX({target},0)+1/10^9"


def final_pot_of(size: str) -> str:
    return step_formula("final_pot", pot="1", matched=size)


def ev_called(size: str, equity: str, final_pot: str) -> str:
    return step_formula("ev_called", equity_used=equity, net_final_pot=final_pot, risk=size)


def nearest(axis: str, value: str) -> str:
    """The number on an axis that is nearest to the value; of two, the larger."""
    count = f'SUMPRODUCT(({axis}<={value})*({axis}<>""))'
    ends = {"low": f"SMALL({axis},MAX(1,{count}))", "high": f"SMALL({axis},MIN(COUNT({axis}),{count}+1))"}
    return bind("IF(2*value<low+high-1/10^9,low,high)", ends | {"value": value})
