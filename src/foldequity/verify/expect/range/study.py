"""The Range tab's answer: its chips, each size, and how wrong the read can be."""

from math import fsum
from typing import Any

from foldequity.api.verdict import reversal_words
from foldequity.core.amounts import FLOAT_TIE, exceeds
from foldequity.core.inputs import CHIPS, MAX_AMOUNT, OWN_CHIPS
from foldequity.core.problems import faces_all_in, faults_of, is_number
from foldequity.core.results import spot_stakes
from foldequity.core.spot import spot_of
from foldequity.document.theme import DASH
from foldequity.equity.cards import hand_classes
from foldequity.equity.ranges import odds_of
from foldequity.equity.strength import strength_rows
from foldequity.equity.trust import combos_to_reverse, soonest_reversal, swing_of, worst_ev
from foldequity.formats import OK, TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import ANY, in_pot, rounded, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.range.notes import Notes
from foldequity.verify.expect.range.read import Read
from foldequity.verify.expect.spots import bet_reading, checks_of, in_chips, steps_of, unanswered

_NEVER = 9999
_SIZE_STEPS = ("matched", "risk", "final_pot", "net_final_pot", "ev_called", "bet_kind", "folds", "ev")


def typed_chips(values: Values, is_open: bool = False) -> dict[str, Any]:
    """The tab's own, or the Calculator's while all of those are blank."""
    own = {name: values[f"range_typed_{name}"][0] for name in OWN_CHIPS}
    return {name: values[name][0] for name in CHIPS} | (
        {} if set(own.values()) == {None} and not is_open else own
    )


class Study:
    def __init__(self, read: Read) -> None:
        values, self._is_open = read.values, read.in_use.is_open
        self._values, self.read, self._typed = values, read, typed_chips(values, self._is_open)
        self._borrows = not self._is_open and all(
            values[f"range_typed_{name}"] == [None] for name in OWN_CHIPS
        )
        self.chips = in_chips(self._typed)
        self._checks = checks_of(self.chips | {"equity": 0})
        self._is_call = faces_all_in(self.chips)
        self._passive = values["range_typed_passive"][0]
        self._odds = [odds_of(read.cards.equities, read.weights, calls) for calls in read.calls]
        self._sizes = [self._size(bet) for bet in (self._typed["bet"], *values["other_bets"])]

        faults = read.faults | read.later_faults(self._is_call)
        problems = TODAY.problems["range"]
        self.is_weighed = not problems.first(faults)
        faults |= {
            "passive_equity": part.any_bad_share([self._passive]),
            "other_bets": any(own["is_bad"] for own in self._sizes),
        }
        self._fault = problems.first(faults)
        quotes = read.cards.quotes | {
            "range": read.held.quote,
            "calls": read.called.quote,
            "open": read.in_use.name[:30],
        }
        text = problems.text(self._fault)
        self._quote = "".join(quote for field, quote in quotes.items() if f"{{{field}}}" in text)
        self.status = self._chip_problem() or text.format(**quotes)
        self.steps = self._first_bet() if self.status == OK else {}
        for size, odds in zip(self._sizes, self._odds, strict=True):
            if self.steps and size["given"] and odds:
                spot = {"bet": size["bet_chips"], "folds": odds.folds, "equity": odds.equity or 0.0}
                steps = steps_of(self.chips | spot) | spot
                size |= {name: steps[name] for name in _SIZE_STEPS}

    def _chip_problem(self) -> str | None:
        words: str = self._checks["status"]
        fault = TODAY.problems["spot"].first(faults_of(self.chips | {"equity": 0})[1])
        if fault and self._is_open:
            return TODAY.say("on_hands", problem=words)
        if fault and (self._borrows or fault in set(CHIPS) - set(OWN_CHIPS)):
            return TODAY.say("on_the_calculator", problem=words)
        if fault in ("pot", "bet") and self._typed[fault] is None:
            return TODAY.say("own_chips")
        return words if fault else None

    def _size(self, bet: Any) -> dict[str, Any]:
        is_given = not self._checks["check_chips"] and not self._is_call and bet is not None
        typed = ("?" if part.is_error(bet) else bet) if is_given else 0
        size = bet_reading(self.chips | {"bet": typed}) | {"given": is_given, "typed": typed}
        chips, wager = size["bet_chips"], self.chips["villain_in"] or 0
        is_bad = is_given and not (is_number(chips) and exceeds(chips, wager) and chips <= MAX_AMOUNT)
        return size | dict.fromkeys(_SIZE_STEPS, DASH) | {"is_bad": int(is_bad)}

    def _first_bet(self) -> dict[str, Any]:
        odds = self._odds[0]
        assert odds
        whole = odds.passive_equity
        shares = {
            "folds": odds.folds,
            "equity": odds.equity,
            "passive_equity": whole if self._passive is None else self._passive,
        }
        if self._is_call:
            shares = {"folds": 0.0, "equity": whole, "passive_equity": whole}
        spot = self.chips | shares | {"equity": shares["equity"] or 0.0}
        steps = steps_of(spot, from_ranges=True, called=shares["equity"] is not None)
        self._stakes = spot_stakes(spot_of({**spot, "pot": float(self.chips["pot"])}))
        return (
            steps
            | shares
            | {
                "equity": DASH if shares["equity"] is None else shares["equity"],
                "to_beat": self._ev(max(steps["ev_passive"], 0)),
            }
        )

    def _ev(self, value: Any) -> Any:
        """An EV is a difference of amounts as large as the pot."""
        pots = (size["final_pot"] for size in self._sizes if is_number(size["final_pot"]))
        return in_pot(value, max((self._stakes.final_pot, *pots)))

    @property
    def whole_equity(self) -> Any:
        return self._odds[0].passive_equity if self._odds[0] else DASH

    @property
    def _can_fold(self) -> bool:
        return bool(self.steps) and not self._is_call

    def expected(self) -> Values:
        read = self.read
        blank = dict.fromkeys(("folds", "equity", "passive_equity", "to_beat"), DASH)
        found = self._checks | unanswered() | blank | self.steps | self._chips_in_use()
        sums = {
            "combos": read.total,
            "call_combos": fsum(read.calls[0].values()),
            "whole_equity": self.whole_equity,
        }
        found |= {name: value if read.is_usable else ANY for name, value in sums.items()}
        found |= {
            "status": self.status,
            "problem": self.status,
            "chip_problem": self._chip_problem() or "",
            "quote": self._quote if self._quote.isprintable() else ANY,
            "sound": self.status == OK,
            "weighed": self.is_weighed,
        }
        found["check"] = TODAY.problems["range"].number(self._fault)
        expected = singles(found, "main_") | singles(found, "range_") | self._all_sizes(found["verdict"])
        for side, combos, is_unused in (
            ("range", sums["combos"], read.held.matrix_used),
            ("call", sums["call_combos"], not read.typed_calls),
        ):
            count = TODAY.say("range_size", combos=slot(float(combos), None)) if self.is_weighed else ""
            expected[f"{side}_text_size"] = [TODAY.say("matrix_in_force") if is_unused else count]
        return (
            expected
            | self._by_strength()
            | self._by_hand()
            | Notes(self.read, self.chips, self.steps, self._sizes, self._can_fold).expected()
        )

    def _chips_in_use(self) -> dict[str, Any]:
        given = {name: "?" if part.is_error(cell) else cell for name, cell in self._typed.items()}
        found = bet_reading(given) | {"borrows": self._borrows, "faces_all_in": self._is_call}
        found |= {f"given_{name}": "" if cell is None else cell for name, cell in given.items()}
        for name in CHIPS:
            amount, is_stack = self.chips[name], name == "villain_stack"
            used = ("" if is_stack or name.startswith("rake_") else 0) if amount is None else amount
            found[name], source = used, TODAY.say("covers" if is_stack else "no_chips")
            if self._checks["check_amounts"]:
                found[name] = DASH
            elif (self._borrows or self._is_open) and is_number(used):
                source = TODAY.say("opened" if self._is_open else "borrowed", amount=rounded(used))
            is_shown = self._is_open or self._values.get(f"range_typed_{name}") == [None]
            source *= is_shown and not self._checks["check_amounts"]
            found[f"source_{name}"] = found[f"{name}_source"] = source
        return found

    def _all_sizes(self, verdict: str) -> Values:
        read, sizes = self.read, self._sizes
        evs = {number: size["ev"] for number, size in enumerate(sizes) if is_number(size["ev"])}
        best, second = 0, None
        if len(evs) > 1:
            tie = max(sizes[number]["final_pot"] for number in evs) * FLOAT_TIE
            best = next(number for number, ev in evs.items() if ev >= max(evs.values()) - tie)
            rest = {number: ev for number, ev in evs.items() if number != best}
            second = next(number for number, ev in rest.items() if ev >= max(rest.values()) - tie)
            verdict = self._verdict(sizes[best], sizes[second], tie)
        expected: Values = {f"size_{name}": [size[name] for size in sizes] for name in sizes[0]}
        usable = [read.is_usable, *[read.is_text_usable] * (len(sizes) - 1)]
        equities = [DASH if not odds or odds.equity is None else odds.equity for odds in self._odds]
        expected["size_callers"] = [
            fsum(own.values()) if ok else ANY for own, ok in zip(read.calls, usable, strict=True)
        ]
        expected["size_equity"] = [equity if ok else ANY for equity, ok in zip(equities, usable, strict=True)]
        expected["size_ev_if_not_best"] = [DASH if n == best else size["ev"] for n, size in enumerate(sizes)]
        expected["size_gains"] = [
            self._ev(evs[n] - self.steps["ev_passive"]) if n in evs else DASH for n in range(len(sizes))
        ]
        headings = [
            TODAY.say("calls_size", bet=rounded(size["matched"])) if n in evs else ""
            for n, size in enumerate(sizes)
        ]
        expected["size_headings"] = [
            TODAY.say("you_call") if self.steps and self._is_call else headings[0],
            *headings[1:],
        ]
        expected |= {"other_evs": expected["size_ev"][1:], "other_folds": expected["size_folds"][1:]}
        expected["other_size_equities"] = [equities[n] if n in evs else DASH for n in range(1, len(sizes))]
        found = {"best_size": best + 1, "next_size": DASH if second is None else second + 1}
        return expected | singles(found | {"answer": verdict, "verdict": verdict}, "range_")

    def _verdict(self, best: dict[str, Any], second: dict[str, Any], tie: float) -> str:
        passive, to_beat = self.steps["best_without_bet"], self.steps["to_beat"]
        gain, bet = best["ev"] - to_beat, rounded(best["matched"])
        if gain <= tie:
            key = "best_to_fold" if passive == "fold" else "best_action"
            action = TODAY.say(key, action=passive.capitalize(), ev=slot(to_beat, 2))
            return action + TODAY.say("no_size", less=slot(abs(gain), 2), bet=bet)
        figures = {"ev": best["ev"], "more": abs(best["ev"] - second["ev"]), "gain": gain}
        return TODAY.say(
            "best_size",
            action=TODAY.say(f"sized_{('bet', 'raise', 'all_in')[best['bet_kind'] - 1]}"),
            bet=bet,
            other=rounded(second["matched"]),
            passive=passive,
            **{name: slot(value, 2) for name, value in figures.items()},
        )

    def _by_strength(self) -> Values:
        read, equities = self.read, self.read.cards.equities
        strengths = read.cards.deal.strengths if read.cards.deal else {}
        names, margin = (
            strength_rows(read.cards.rules.game),
            self.steps["ev"] - self.steps["to_beat"] if self._can_fold else 0,
        )
        rows, swings = [], {}
        for name in names:
            own = [combo for combo in read.weights if name in strengths.get(combo, ())]
            row: dict[str, Any] = {"if_call": 0, "if_fold": 0, "to_call": _NEVER, "to_fold": _NEVER}
            for key, weights in (("held", read.weights), ("callers", read.calls[0])):
                row[key] = fsum(weights[combo] for combo in own)
                row[f"{key}_won"] = fsum(weights[combo] * equities[combo] for combo in own)
            if self._can_fold:
                swing = swings[name] = swing_of(own, self._stakes, equities, read.weights, read.calls[0])
                more, fewer = combos_to_reverse(swing, margin, float(self._stakes.tie))
                row |= {"if_call": self._ev(swing.if_all_call), "if_fold": self._ev(swing.if_all_fold)}
                row |= {key: n for key, n in (("to_call", more), ("to_fold", fewer)) if n is not None}
            rows.append(row | {"fewest": in_pot(round(min(row["to_call"], row["to_fold"]), 6), 10**8)})
        expected: Values = {
            f"read_{key}": [row[key] if read.is_usable else ANY for row in rows] for key in rows[0]
        }
        is_shown = self.is_weighed and read.board
        expected["strength_combos"] = [row["held"] if is_shown else DASH for row in rows]
        expected["strength_equities"] = [
            row["held_won"] / row["held"] if is_shown and row["held"] else DASH for row in rows
        ]
        expected["strength_ev_changes"] = [
            row["if_call"] if self._can_fold and read.board else DASH for row in rows
        ]

        fewest = [row["fewest"] for row in rows]
        soonest = fewest.index(min(fewest)) + 1 if min(fewest) < _NEVER else 0
        worst, words, in_words, reversal = DASH, "", "", None
        if self._can_fold:
            worst = self._ev(worst_ev(self._stakes, equities, read.weights))
            tie, bet = float(self._stakes.tie), rounded(self.steps["matched"])
            reversal, passive = soonest_reversal(swings, margin, tie), self.steps["best_without_bet"]
            in_words = reversal_words(reversal, margin > tie, bet, passive, slot) * bool(read.board)
            words = in_words + TODAY.say("at_worst", ev=slot(worst, 2))
            words += TODAY.say("assumes_showdown") * (len(read.board) < 5 and self.steps["bet_kind"] < 3)
        found = {"margin": self._ev(margin) if self.steps else 0, "soonest": soonest, "ev_worst": worst}
        found |= {"margin_words": in_words, "reversal_words": in_words if reversal else ""}
        found |= {"calls_more": bool(reversal and reversal.calls_more)}
        found["reversing_rate"] = in_pot(reversal.rate, 10**8) if reversal else 0
        return (
            expected
            | singles(found | {"trust_words": words, "trust": words}, "range_")
            | {"main_ev_worst": [worst]}
        )

    def _by_hand(self) -> Values:
        read, rows = self.read, []
        for combos, live in zip(hand_classes(read.cards.rules).values(), read.cards.by_hand, strict=True):
            own = [combo for combo in combos if combo in read.weights]
            held = fsum(read.weights[combo] for combo in own)
            won = fsum(read.weights[combo] * read.cards.equities[combo] for combo in own)
            calls = fsum(read.calls[0][combo] for combo in own)
            rows.append(
                {
                    "held": held,
                    "calls": calls / held if held else -1,
                    "equities": won / held if held else live,
                }
            )
        shown = [1 if self._is_call and row["held"] else row["calls"] for row in rows]
        return {
            f"by_hand_{key}": [row[key] if read.is_usable else ANY for row in rows] for key in rows[0]
        } | {
            "range_hand_calls": shown if self.is_weighed else [-1] * len(rows),
            "range_hand_equities": [row["equities"] if self.is_weighed else DASH for row in rows],
        }
