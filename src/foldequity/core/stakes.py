"""What a bet risks and wins, and the EVs and thresholds that follow."""

from dataclasses import dataclass

from foldequity.core.amounts import FLOAT_TIE, exceeds
from foldequity.core.problems import Number


@dataclass(frozen=True, slots=True)
class Stakes:
    """The chips of a spot, before any equity or read."""

    pot_now: Number
    matched: Number
    risk: Number
    to_call: Number
    villain_calls: Number
    level_pot: Number
    final_pot: Number
    level_rake: Number
    final_rake: Number
    win: Number
    pot_limit_max: Number
    tie: Number

    def ev_called(self, equity: Number) -> Number:
        return equity * (self.final_pot - self.final_rake) - self.risk

    def ev_passive(self, passive_equity: Number) -> Number:
        return passive_equity * (self.level_pot - self.level_rake) - self.to_call

    def passive_equity_worth(self, ev: Number) -> Number:
        """The passive equity at which checking or calling has this EV."""
        return (ev + self.to_call) / (self.level_pot - self.level_rake)

    def ev(self, equity: Number, folds: Number) -> Number:
        return folds * self.win + (1 - folds) * self.ev_called(equity)

    def folds_needed(self, equity: Number, target: Number = 0) -> Number:
        """The folds at which the bet's EV reaches `target`; 0 if it does when always called."""
        called = self.ev_called(equity)
        if called >= target - self.tie:
            return 0 * self.win
        if target >= self.win:  # which later bets can make a check worth
            return self.win / self.win
        return (target - called) / (self.win - called)

    def equity_needed(self, folds: Number) -> Number:
        """The equity at which the bet breaks even; 0 if the folds alone pay for it."""
        shortfall = (1 - folds) * self.risk - folds * self.win
        if shortfall <= self.tie:
            return 0 * self.win
        return shortfall / ((1 - folds) * (self.final_pot - self.final_rake))

    @property
    def pure_bluff_folds(self) -> Number:
        return self.risk / (self.risk + self.win)

    @property
    def villain_equity_needed(self) -> Number:
        return self.villain_calls / (self.final_pot - self.final_rake)


def stakes_of(
    *,
    pot: Number,
    bet: Number,
    villain_in: Number = 0,
    hero_in: Number = 0,
    villain_stack: Number | None = None,
    rake: Number = 0,
    rake_cap: Number | None = None,
    rake_on_fold: bool = True,
) -> Stakes:
    """The stakes of chips that are already known to make a spot."""

    def raked(chips: Number) -> Number:
        return rake * chips if rake_cap is None else min(rake * chips, rake_cap)

    matched = bet if villain_stack is None else min(bet, villain_in + villain_stack)
    pot_now = pot + hero_in + villain_in
    level_pot = pot + 2 * min(villain_in, matched)  # less than villain's wager only in a call for less
    final_pot = pot + 2 * matched
    return Stakes(
        pot_now=pot_now,
        matched=matched,
        risk=matched - hero_in,
        to_call=min(villain_in, matched) - hero_in if exceeds(villain_in, hero_in) else 0 * pot,
        villain_calls=matched - villain_in,
        level_pot=level_pot,
        final_pot=final_pot,
        level_rake=raked(level_pot),
        final_rake=raked(final_pot),
        win=pot_now - raked(level_pot) if rake_on_fold else pot_now,
        pot_limit_max=villain_in + level_pot,
        # Without this, rounding turns "no folds needed" into a tiny number, or into 100% where it is 0 / 0.
        tie=FLOAT_TIE * final_pot if isinstance(final_pot, float) else 0,
    )
