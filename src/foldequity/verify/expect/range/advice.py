"""The Range tab's actions side by side, and its verdict."""

from typing import Any

from foldequity.api import advice
from foldequity.core.choice import ACTION_KINDS, Action, Choice, choose, first_of_the_best
from foldequity.document.theme import DASH
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.pool.typical import is_unmeasured_wager
from foldequity.recipe.settings import singles
from foldequity.verify.compare import rounded, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.range.study import Study


class Advice:
    def __init__(self, study: Study) -> None:
        self._study, steps, self._is_call = study, study.steps, study.read.chips.is_call
        owes = steps.get("passive_action") == "call"
        passive = Action(steps["passive_action"], steps["ev_passive"]) if steps else None
        self._actions = [Action("fold", 0) if owes else None, passive, *(size.action for size in study.sizes)]
        self._evs = [
            *(own and own.ev for own in self._actions[:2]),
            *(size["ranked_ev"] for size in study.sizes),
        ]
        self._best = first_of_the_best(self._evs, study.tie)
        ranked = [own for own, ev in zip(self._actions, self._evs, strict=True) if own and ev is not None]
        self._choice = None
        if len(ranked) > 1:
            self._choice = choose(ranked, study.stakes.pot_now, study.tie, study.is_estimated)
        close = self._choice.close if self._choice else []
        self._is_close = [int(any(own is other for other in close)) for own in self._actions]
        self.is_given = (
            bool(steps) and not study.read.lacks_bets_with and (self._is_call or study.lead["judged"])
        )

    @property
    def size_problem(self) -> str:
        problems = TODAY.problems["typical"]
        lack = problems.first({size.typical.lacks or "": True for size in self._study.sizes})
        return TODAY.say(f"size_{lack or 'no_figure'}")

    def expected(self) -> Values:
        study = self._study
        found: dict[str, Any] = dict.fromkeys(("lead_gain", "proviso", "opening", "ending"), DASH)
        if self.is_given and self._choice and study.betting:
            choice, provided = (
                self._choice,
                advice.proviso(study.betting.is_checked_down, study.read.bets_all),
            )
            found = {"lead_gain": study.ev(choice.best.ev - choice.next_best.ev), "proviso": provided}
            found |= {
                "opening": advice.opening(choice, provided, slot, rounded),
                "ending": self._ending(choice),
            }
        found["comparison"] = (
            advice.comparison(self._choice, slot, rounded) if self.is_given and self._choice else ""
        )
        verdict = found["opening"] + found["ending"] if self.is_given else self._declined()
        found |= {"answer": verdict, "verdict": verdict, "has_advice": self.is_given}
        found |= {"best_row": 0 if self._best is None else self._best + 1, "size_problem": self.size_problem}
        return (
            singles(found, "range_")
            | part.dashed(self._table(), "action_")
            | part.dashed(self._shown(), "answer_")
        )

    def _declined(self) -> str:
        read = self._study.read
        if not self._study.steps:
            return TODAY.say("no_verdict")
        if read.lacks_bets_with and read.cards.rules.short_deck:
            return TODAY.say("ask_bets_with_short_deck")
        if read.lacks_bets_with:
            return TODAY.say("ask_huge_bet" if is_unmeasured_wager(read.chips.given) else "ask_bets_with")
        return TODAY.say("no_size_judged", problem=self.size_problem)

    def _ending(self, choice: Choice) -> str:
        study, steps, first = self._study, self._study.steps, self._study.sizes[0]
        is_hopeless = first["won"] is not None and first["needed"] is None
        if sum(size["counts"] for size in study.sizes) > 1 or is_hopeless:
            return advice.comparison(choice, slot, rounded)
        if self._is_call and study.is_estimated and study.own_passive is None:
            return advice.price_of_a_call(steps["equity_needed"], study.whole_equity, steps["won"], slot)
        return f"{steps['say_to_profit']}{steps['say_to_beat']}{steps['say_read']}."

    def _table(self) -> Values:
        actions, evs, tie = self._actions, self._evs, self._study.tie
        others = [None if place == self._best else ev for place, ev in enumerate(evs)]

        def tops(column: list[Any]) -> list[int]:
            return [int(ev is not None and first_of_the_best([ev, *column], tie) == 0) for ev in column]

        return {
            "kind": [1 + ACTION_KINDS.index(own.kind) if own else 0 for own in actions],
            "name": [own and advice.named(own, rounded) for own in actions],
            "instead": [own and advice.instead(own, rounded) for own in actions],
            "ev": evs,
            "is_top": tops(evs),
            "other_ev": others,
            "is_next": tops(others),
            "is_close": self._is_close,
            "with_ev": [
                advice.with_its_ev(own, slot, rounded) if own and ev is not None else None
                for own, ev in zip(actions, evs, strict=True)
            ],
        }

    def _shown(self) -> Values:
        study, columns = self._study, ("names", "folds", "needed", "equities", "won", "evs")
        rows = [[""] * len(columns) for _ in self._actions]
        for place, action in enumerate((Action("fold", 0), *self._actions[1:]) if study.steps else ()):
            if action:
                is_advised = self.is_given and (place == self._best or self._is_close[place])
                name = advice.named(action, rounded)
                rows[place] = [
                    TODAY.say("advised") * is_advised + name[0].upper() + name[1:],
                    *self._figures(place),
                ]
        return dict(zip(columns, map(list, zip(*rows, strict=True)), strict=True))

    def _figures(self, place: int) -> list[Any]:
        study, steps = self._study, self._study.steps
        if study.read.lacks_bets_with:
            return [""] * 5
        if place == 0:
            return ["", "", "", "", 0]
        if place == 1:
            differs = study.is_estimated or steps["passive_won"] != study.whole_equity
            return [
                "",
                "",
                study.whole_equity,
                steps["passive_won"] if differs else None,
                steps["ev_passive"],
            ]
        size = study.sizes[place - 2]
        equity, won = size["equity"] if size["judged"] else None, size["won"] if study.is_estimated else None
        return [size["folds"], size["needed"], equity, won, size["ev"]]
