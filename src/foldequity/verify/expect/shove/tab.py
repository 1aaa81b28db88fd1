"""The Shove tab. The hand-against-hand tables come from the engine, not the workbook."""

from random import Random
from typing import TYPE_CHECKING

from foldequity.api.shoving import shove_notes, shove_verdict
from foldequity.core.amounts import exceeds
from foldequity.core.inputs import WAGERS
from foldequity.core.shove_cells import LISTS, SINGLES, STAKES
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.recipe.examples import SHOVES
from foldequity.recipe.settings import singles
from foldequity.verify.compare import slot
from foldequity.verify.expect import part
from foldequity.verify.expect.shove import edges
from foldequity.verify.expect.shove.tables import WEIGHTS
from foldequity.verify.expect.text import random_text

if TYPE_CHECKING:
    from foldequity.equity.shove import Study
    from foldequity.verify.expect.shove.typed import TypedTable


def table_data(rules: Rules, both_orders: bool = False) -> Values:
    from foldequity.equity.matchups import matchups

    other = {"other_equities": Rules(rules.game, not rules.trips_beat_straight)} if both_orders else {}
    return {
        name: matchups(order).equities.ravel().tolist()
        for name, order in ({"shove_equities": rules} | other).items()
    }


class Shove(part.Part):
    period = 12  # each scenario is slow, and most edge cases leave a random table as it is
    stands_alone = True
    edges = edges.EDGES
    checkpoints = (
        *(
            f"{text}_{name}"
            for text in (*PLAYER_CALLS, *PLAYER_RANGES, "shove_call_text", "shove_range_text")
            for name in ("bad", "hand_weight")
        ),
        *(f"seat_{name}" for name in ("titles", "held", "called", "win", "tie", "lose")),
        *("shove_folding", "shove_steal"),
    )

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
            **{
                f"stored_{name}": table.ravel().tolist()
                for name, table in stored(self._rules)._asdict().items()
            },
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
        from foldequity.verify.expect.shove import answers
        from foldequity.verify.expect.shove.typed import TypedTable

        typed, say = TypedTable(values, self._rules), TODAY.say
        played = typed.played()
        answered = played if played and not played.is_declined else None
        expected = answers.chart(answered, typed.hand, self._rules) | answers.by_seat(
            answered, typed.rows, typed.hand
        )
        expected |= answers.villains_calls(played, self._rules) | (
            answers.checkpoints(played) if played else {}
        )
        mode, title = (
            "first_in" if typed.rows.by_blinds else "typed",
            "call" if typed.rows.is_call else "shove",
        )
        words = {f"{name}_heading": say(f"{name}_{mode}") for name in ("stack", "range", "calls")} | {
            "hint": say(f"shove_hint_{mode}"),
            "status": typed.status,
            "verdict": shove_verdict(played, slot) if played else say("no_verdict"),
            "notes": _notes(typed, answered) if answered else "",
            "chart_title": say(f"chart_{title}")
            + (say("chart_close") if expected["shove_close_hands"][0] else ""),
        }
        expected |= singles(words, "shove_") | typed.as_read() | {"seat_titles": list(typed.rows.names)}
        expected |= part.original("shove", game=say(self._rules.game), story=self._story(typed))
        return part.dashed(expected) | part.undamaged("text", "equity", "shove", "estimate")

    def _story(self, typed: "TypedTable") -> str:
        game, cells = self._rules.game, typed.cells
        is_example = all((cells[name][0] or 0) == SHOVES[game][name] for name in WAGERS)
        is_example &= all(value is None for name in (*SINGLES, *LISTS) for value in cells[name])
        return TODAY.say(f"shove_story_{game}" if is_example else "shove_usual")


def _notes(typed: "TypedTable", played: "Study") -> str:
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
        "antes_on_top": as_typed and typed.rows.anted and cells["pot"][0],
        "range_matrix_used": cells["behind"] == [None] and held.matrix_used,
        "call_matrix_used": not is_call and called.matrix_used,
    }
    notes = [side.note for side in (held, called, *typed.players)]
    notes += shove_notes(played, typed.rows, typed.ranged, slot).values()
    notes += (TODAY.say(key, count=typed.rows.players) for key, applies in on_the_cells.items() if applies)
    return "".join(notes)
