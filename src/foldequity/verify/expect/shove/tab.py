"""The Shove tab and its workings. The hand-against-hand tables come from the engine, not the workbook."""

from random import Random
from typing import TYPE_CHECKING, Any

from foldequity.api.shoving import shove_notes, shove_verdict, unit_words, unranged
from foldequity.core.amounts import exceeds
from foldequity.core.inputs import WAGERS
from foldequity.core.problems import within
from foldequity.core.seats import seat_names
from foldequity.core.shove import HERO, OPPONENTS, PLACES, VILLAIN
from foldequity.core.shove_cells import FIRST_IN, LISTS, SINGLES
from foldequity.equity.cards import Rules, hand_classes
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.recipe.examples import SHOVES
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.short_numbers import short_numbers
from foldequity.verify.expect.shove import edges
from foldequity.verify.expect.shove.edges import WEIGHTS
from foldequity.verify.expect.spots import noted
from foldequity.verify.expect.text import random_text

if TYPE_CHECKING:
    from foldequity.equity.shove import Study
    from foldequity.verify.expect.shove.typed import TypedTable

_IN_WORTH = ("win", "tie", "lose", "bb_ante", "pays", "main", "side", "kept", "stacks")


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
        from foldequity.equity.estimate import WIDTHS, stored
        from foldequity.equity.matchups import matchups

        table = matchups(self._rules)
        return table_data(self._rules) | {
            **{f"stored_{name}": own.ravel().tolist() for name, own in stored(self._rules)._asdict().items()},
            **part.problem_texts("shove", "range", "calls", "player"),
            "width_shares": WIDTHS.tolist(),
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
        values |= edges.random_table(random, self._rules, unit, values, is_plain=self.is_plain)
        return self.with_edge(values | {"shove_hand": [random.choice(self._hands)]}, random)

    def expect(self, values: Values) -> Values:
        from foldequity.verify.expect.shove import answers, estimate, seats
        from foldequity.verify.expect.shove.typed import TypedTable

        typed = TypedTable(values, self._rules)
        played, expected, rows = typed.played(), answers.no_answers(self._rules), seats.empty_rows()
        judged = answers.judge_of(played)
        words = {"verdict": TODAY.say("no_verdict"), "risk": "", "unit_words": "", "verdict_words": ""}
        notes = _notes(typed, played) if played else {}
        if played:
            rows = seats.seat_rows(played, typed.hand)
            _add_what_was_typed(rows, typed, played)
            expected |= answers.answers(played, judged)
            if typed.hand is not None:
                expected |= answers.one_hand(played, typed.hand, rows, judged)
            words = {
                **dict.fromkeys(
                    ("verdict", "verdict_words"), shove_verdict(played.table, played.share, slot)
                ),
                "unit_words": unit_words(played.table, slot),
                "risk": "" if typed.first_in else rows[HERO]["stacks"],
            }
        for name in rows[0]:
            column = [row[name] for row in rows]
            if name in ("calls_below", "factors"):  # each is one small difference over another
                column = [value and in_pot(value, 10**7) for value in column]
            expected[f"seat_{name}"] = (
                judged(column) if name.endswith((*_IN_WORTH, "_gain", "_chips")) else column
            )
        expected |= _shown_seats(typed, expected) | estimate.estimate_workings(played, judged)

        endings = {f"shove_hand_{name}": expected[f"shove_hand_{name}"] for name in answers.ENDINGS}
        expected |= short_numbers("shove_ev", expected["shove_ev"], endings)
        pairs = zip(self._hands, expected["shove_ev_shown"], strict=True)
        expected["shove_chart"] = [f"{hand}\n{ev}" for hand, ev in pairs]
        mode = "first_in" if typed.first_in else "typed"
        words |= {f"{name}_heading": TODAY.say(f"{name}_{mode}") for name in ("stack", "calls")}
        words |= dict.fromkeys(("notes", "all_notes"), "".join(notes.values()))
        expected |= noted(self.book, "shove_", notes)
        words["chart_title"] = TODAY.say("chart_call" if typed.is_call else "chart_shove")
        expected |= (
            singles(words, "shove_")
            | typed.workings()
            | part.undamaged("text", "equity", "shove", "estimate")
        )
        return part.dashed(expected) | part.original(
            "shove", game=TODAY.say(self._rules.game), story=self._story(typed)
        )

    def _story(self, typed: "TypedTable") -> str:
        game, cells = self._rules.game, typed.cells
        is_example = all((cells[name][0] or 0) == SHOVES[game][name] for name in WAGERS)
        is_example &= all(value is None for name in (*SINGLES, *LISTS) for value in cells[name])
        return TODAY.say(f"shove_story_{game}" if is_example else "shove_usual")


def _add_what_was_typed(rows: list[dict[str, Any]], typed: "TypedTable", played: "Study") -> None:
    table, cells = played.table, typed.cells
    for seat in table.opponents:
        rows[seat] |= {
            "has_range": seat in typed.ranged,
            "auto": seat not in typed.read or table.is_all_in(seat),
        }
    for seat in unranged(table, cells, typed.ranged):
        rows[seat]["unranged"] = 1
    if typed.first_in:
        rows[VILLAIN]["bb_ante"] = table.seats.pot - typed.checks["anted"]
        for row in rows:
            row["before"] = row["totals"] + row["bb_ante"]


def _notes(typed: "TypedTable", played: "Study") -> dict[str, str]:
    cells, table, held, called = typed.cells, played.table, typed.ranges[-1], typed.calls[-1]
    as_typed = not typed.first_in
    on_the_cells = {
        "first_in_unused": as_typed and any(cells[name] != [None] for name in FIRST_IN),
        "absent_callers": as_typed
        and not typed.is_call
        and called.named.weights.keys() - held.named.weights.keys(),
        "top_prizes": sum(map(bool, cells["payouts"])) > typed.seated,
        "tiny_shove": not typed.is_call and exceeds(table.pot_now, 5 * table.bet),
        "all_pay_antes": cells["ante"][0] and cells["antes"] == [None],
        "antes_on_top": as_typed and typed.checks["anted"] and cells["pot"][0],
        "range_matrix_used": as_typed and held.matrix_used,
        "call_matrix_used": not typed.is_call and called.matrix_used,
    }
    notes = {"texts": "".join(side.note for side in (held, called, *typed.players))}
    notes |= shove_notes(played, cells, typed.has_calls, typed.ranged, slot)
    return notes | {
        key: TODAY.say(key, count=typed.seated) for key, applies in on_the_cells.items() if applies
    }


def _shown_seats(typed: "TypedTable", expected: Values) -> Values:
    """The columns beside the yellow cells."""
    columns = {
        name.removeprefix("seat_"): values for name, values in expected.items() if name.startswith("seat_")
    }
    seat_of = [
        {name: values[seat] for name, values in columns.items() if len(values) == PLACES}
        for seat in range(PLACES)
    ]
    shown: Values = {
        name: [""] * PLACES for name in ("names", "chips", "shares", "good", "calls", "reach", "factors")
    }
    [behind], [small_blind] = typed.cells["behind"], typed.cells["small_blind"]
    for seat, row in enumerate(seat_of):
        if within(behind, 1, VILLAIN):
            after = VILLAIN - seat + (VILLAIN - seat >= behind) if seat else int(behind)
            shown["names"][seat] = seat_names(within(small_blind, 0, float("inf")) and small_blind > 0)[after]
        elif row["plays"] and expected["shove_blinds_only"][0]:
            shown["names"][seat] = seat_names(True)[row["after"]]
        if row["totals"]:
            covers = seat == VILLAIN and typed.cells["villain_stack"] == [None] and not typed.first_in
            shown["chips"][seat] = "covers" if covers else row["totals"]
            state = TODAY.say("seat_all_in" if row["all_in"] else "seat_folded")
            shown["shares"][seat] = (
                "" if seat == HERO else row["share"] if row["plays"] > row["all_in"] else state
            )
        if seat in OPPONENTS and row["plays"] > row["all_in"]:
            shown["good"][seat] = row["good_share"]
        if row["plays"] and typed.hand is not None:
            shown["calls"][seat], shown["reach"][seat] = row["calls"], row["reach"]
        shown["factors"][seat] = "" if row["factors"] is None else row["factors"]
    lower = ("calls", "reach", "factors")  # which have no row for hero
    return {f"shove_seat_{name}": values[name in lower :] for name, values in shown.items()}
