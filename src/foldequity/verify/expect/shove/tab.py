"""The Shove tab and its workings. The hand-against-hand tables come from the engine, not the workbook."""

from random import Random
from typing import TYPE_CHECKING, Any

from foldequity.api.shoving import chart_words, shove_notes, shove_verdict, unit_words, unranged
from foldequity.core.amounts import exceeds
from foldequity.core.inputs import WAGERS
from foldequity.core.seating import counts_by_seat
from foldequity.core.shove import HERO, OPPONENTS, PLACES, VILLAIN
from foldequity.core.shove_cells import LISTS, SINGLES, STAKES
from foldequity.document.theme import DASH
from foldequity.equity.cards import Rules, hand_classes
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.recipe.examples import SHOVES
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.short_numbers import short_numbers
from foldequity.verify.expect.shove import edges
from foldequity.verify.expect.shove.tables import WEIGHTS
from foldequity.verify.expect.spots import noted
from foldequity.verify.expect.text import random_text

if TYPE_CHECKING:
    from foldequity.equity.shove import Study
    from foldequity.verify.expect.shove.typed import TypedTable

_IN_WORTH: tuple[str, ...] = (
    "win",
    "tie",
    "lose",
    "bb_ante",
    "pays",
    "main",
    "side",
    "kept",
    "stacks",
    "spare",
    "rest",
    "stake",
)
_IN_WORTH += ("left", "yours", "_change", "_worth", "risk", "reward", "_gain", "_chips")


def table_data(rules: Rules, both_orders: bool = False) -> Values:
    from foldequity.equity.matchups import matchups

    other = {"other_equities": Rules(rules.game, not rules.trips_beat_straight)} if both_orders else {}
    return {
        name: matchups(own).equities.ravel().tolist()
        for name, own in ({"shove_equities": rules} | other).items()
    }


class Shove(part.Part):
    period = 6  # each scenario is slow, and most edge cases leave a random table as it is
    stands_alone = True
    edges = edges.EDGES

    def __init__(self, book: Book, tab: str) -> None:
        super().__init__(book, tab)
        self._rules = part.rules_of(book)
        classes = hand_classes(self._rules)
        self._hands, self._combos = list(classes), [len(combos) for combos in classes.values()]
        sizes = dict.fromkeys(WEIGHTS, len(classes)) | {f"shove_{name}": size for name, size in LISTS.items()}
        for name in sizes.keys() & self.inputs:
            book.check_size(name, sizes[name])

    def data(self) -> Values:
        from foldequity.equity.estimate import WIDTHS, combos_above, stored
        from foldequity.equity.matchups import matchups

        table = matchups(self._rules)
        return table_data(self._rules) | {
            **{f"stored_{name}": own.ravel().tolist() for name, own in stored(self._rules)._asdict().items()},
            **part.problem_texts("shove", "range", "calls", "player"),
            "width_shares": WIDTHS.tolist(),
            "shove_combos_above": combos_above(self._rules).tolist(),
            "shove_combo_row": self._combos,
            "shove_counts": table.combos.ravel().tolist(),
            "shove_ties": table.ties.ravel().tolist(),
            "shove_hands": self._hands,
            "shove_each_combos": self._combos,
        }

    def drive(self, earlier: Values, random: Random) -> Values:
        chips = (random.uniform(0, 4), random.uniform(1, 3), random.uniform(0, 1), random.uniform(5, 40))
        # An edge case's amounts are in big blinds.
        unit = random.choice((1, 1, 30, 1_000, 10**6)) if self.is_between_edges else 1
        values = singles(
            {name: round(unit * amount, 4) for name, amount in zip(WAGERS, chips, strict=True)}, "shove_"
        )
        for side in ("shove_range", "shove_call"):
            density = 0 if random.random() < 0.5 else random.uniform(0.2, 1)
            values[f"{side}_weights"] = part.random_weights(random, len(self._hands), density)
            values[f"{side}_text"] = [random_text(random, self._rules, whole_hands=True)]
        values |= edges.random_table(random, self._rules, unit)
        return self.with_edge(values | {"shove_hand": [random.choice(self._hands)]}, random)

    def expect(self, values: Values) -> Values:
        from foldequity.verify.expect.shove import answers, estimate, seats
        from foldequity.verify.expect.shove.typed import TypedTable

        typed = TypedTable(values, self._rules)
        played, expected, rows = typed.played(), answers.no_answers(self._rules), seats.empty_rows()
        judged = answers.judge_of(played)
        words: dict[str, Any] = dict.fromkeys(("unit_words", "opening", "verdict_words", "declined"), "")
        words |= {"verdict": TODAY.say("no_verdict"), "answered": bool(played and not played.is_declined)}
        notes = _notes(typed, played) if played else {}
        if played:
            rows = seats.seat_rows(played, typed.hand)
            _add_what_was_typed(rows, typed, played)
            expected |= answers.answers(played, judged)
            if typed.hand is not None:
                expected |= answers.one_hand(played, typed.hand, rows, judged)
            said = chart_words(played, slot)
            words |= {"opening": said[0], "verdict_words": "".join(said).strip()}
            words |= {"verdict": shove_verdict(played, slot), "unit_words": unit_words(played.table, slot)}
            words |= {"risk": "" if typed.rows.by_blinds else rows[HERO]["stacks"]}
            words |= {"declined": words["verdict"]} if played.is_declined else {}
        for name in rows[0]:
            column = [row[name] for row in rows]
            if name in ("calls_below", "factors"):  # each is one small difference over another
                column = [value and in_pot(value, 10**7) for value in column]
            expected[f"seat_{name}"] = judged(column) if name.endswith(_IN_WORTH) else column
        expected |= estimate.estimate_workings(played, typed.rows, judged)
        expected |= _shown_seats(typed, expected, words["answered"])
        expected["turn_has_range"] = [own and not typed.rows.is_call for own in expected["seat_has_range"]]
        expected |= self._chart(expected, words["answered"])
        mode = "first_in" if typed.rows.by_blinds else "typed"
        words |= {f"{name}_heading": TODAY.say(f"{name}_{mode}") for name in ("stack", "range", "calls")}
        words |= {"hint": TODAY.say(f"shove_hint_{mode}"), "all_notes": "".join(notes.values())}
        words["notes"] = words["all_notes"] * words["answered"]
        expected |= noted(self.book, "shove_", notes)
        words["chart_title"] = TODAY.say("chart_call" if typed.rows.is_call else "chart_shove")
        words["chart_title"] += TODAY.say("chart_close") * bool(expected["shove_close_hands"][0])
        expected |= (
            singles(words, "shove_")
            | typed.workings()
            | part.undamaged("text", "equity", "shove", "estimate")
        )
        return part.dashed(expected) | part.original(
            "shove", game=TODAY.say(self._rules.game), story=self._story(typed)
        )

    def _chart(self, expected: Values, is_answered: bool) -> Values:
        from foldequity.verify.expect.shove.answers import ENDINGS

        endings = {f"shove_hand_{name}": expected[f"shove_hand_{name}"] for name in ENDINGS}
        shown = endings if is_answered else {name: [None] for name in endings}
        found = short_numbers("shove_ev", expected["shove_each_ev"], shown)
        cells = zip(self._hands, expected["shove_each_grades"], found["shove_ev_shown"], strict=True)
        chart = [
            f"{hand}{'?' * (grade == 1)}\n{ev}" if is_answered else f"{hand}\n{DASH}"
            for hand, grade, ev in cells
        ]
        return found | {"shove_chart": chart}

    def _story(self, typed: "TypedTable") -> str:
        game, cells = self._rules.game, typed.cells
        is_example = all((cells[name][0] or 0) == SHOVES[game][name] for name in WAGERS)
        is_example &= all(value is None for name in (*SINGLES, *LISTS) for value in cells[name])
        return TODAY.say(f"shove_story_{game}" if is_example else "shove_usual")


def _add_what_was_typed(seats: list[dict[str, Any]], typed: "TypedTable", played: "Study") -> None:
    table, rows = played.table, typed.rows
    for seat, count in zip(seats, counts_by_seat(rows), strict=True):
        seat |= {"counts": count, "in_hand": 1}
    for seat, row in zip(seats[1:], rows.order, strict=True):
        seat |= {"rows": row + 1, "in_hand": rows.in_hand[row]}
        seats[row + 1]["shown"] = 2 + rows.order.index(row)
        seat["has_range" if seat["plays"] else "left_out"] = typed.has_range[row]
    for number in unranged(table, rows, typed.ranged):
        seats[number]["unranged"] = 1
    if rows.by_blinds:
        for seat in seats:
            seat["bb_ante"] = (table.seats.pot - rows.anted) * (seat["counts"] == 0)
            seat |= {"before": seat["totals"] + seat["bb_ante"], "posted": seat["wagers"]}
        if table.villains_turn:
            seats[VILLAIN]["posted"] = table.villains_turn.seats.wagers[HERO]


def _notes(typed: "TypedTable", played: "Study") -> dict[str, str]:
    cells, table, held, called = typed.cells, played.table, typed.ranges[-1], typed.calls[-1]
    as_typed, is_call = not typed.rows.by_blinds, typed.rows.is_call
    on_the_cells = {
        "first_in_unused": as_typed and any(cells[name] != [None] for name in (*STAKES, "all_in")),
        "by_behind": cells["behind"] != [None],
        "absent_callers": as_typed
        and not is_call
        and called.named.weights.keys() - held.named.weights.keys(),
        "top_prizes": sum(map(bool, cells["payouts"])) > typed.rows.players,
        "tiny_shove": not is_call and exceeds(table.pot_now, 5 * table.bet),
        "all_pay_antes": cells["ante"][0] and cells["antes"] == [None],
        "antes_on_top": as_typed and typed.checks["anted"] and cells["pot"][0],
        "range_matrix_used": cells["behind"] == [None] and held.matrix_used,
        "call_matrix_used": not is_call and called.matrix_used,
    }
    notes = {"texts": "".join(side.note for side in (held, called, *typed.players))}
    notes |= shove_notes(played, typed.rows, typed.ranged, slot)
    return notes | {
        key: TODAY.say(key, count=typed.rows.players) for key, applies in on_the_cells.items() if applies
    }


def _shown_seats(typed: "TypedTable", expected: Values, is_answered: bool) -> Values:
    """The columns beside the yellow cells, and those of one hand. They go by row, hero's first."""
    rows = typed.rows
    names = ("chips", "shares", "good", "calls", "reach", "factors")
    shown: Values = {name: [""] * PLACES for name in names}
    for seat, line in enumerate((0, *(row + 1 for row in rows.order)) if is_answered else ()):
        own = {
            name: expected[f"seat_{name}"][seat]
            for name in ("totals", "plays", "all_in", "share", "good_share", "calls", "reach", "factors")
        }
        if own["totals"]:
            covers = seat == VILLAIN and rows["villain_stack"] is None and not rows.by_blinds
            shown["chips"][line] = "covers" if covers else own["totals"]
            shown["factors"][line] = "" if own["factors"] is None else own["factors"]
            state = TODAY.say("seat_all_in" if own["all_in"] else "seat_folded")
            shown["shares"][line] = state * (seat != HERO)
        if seat in OPPONENTS and own["plays"] > own["all_in"]:
            shown["shares"][line], shown["good"][line] = own["share"], own["good_share"]
        if seat == VILLAIN and rows.shover:
            shown["good"][line] = expected["open_width"][-1]
        if own["plays"] and typed.hand is not None:
            shown["calls"][line], shown["reach"][line] = own["calls"], own["reach"]
    shown |= {"calls": shown["calls"][1:], "reach": shown["reach"][1:]}
    shown |= {"names": ["You", *rows.labels], "labels": rows.labels}
    return {f"shove_seat_{name}": values for name, values in shown.items()}
