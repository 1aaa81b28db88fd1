"""The Shove tab. The hand-against-hand tables come from the engine, not the workbook."""

from random import Random

from foldequity.api.shoving import shove_notes, shove_verdict
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import COLUMNS, amount
from foldequity.equity.cards import Rules, hand_classes
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import slot
from foldequity.verify.expect import part
from foldequity.verify.expect.shove import edges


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
            f"{column}{reader}_text_{name}"
            for column in ("holds", "calls")
            for reader in range(1, PLACES + 2)
            for name in ("bad", "hand_weight")
        ),
        *(f"seat_{name}" for name in ("held", "called", "win", "tie", "lose")),
        *("shove_folding", "shove_steal", "shove_ev", "shove_call_ev"),
    )

    def __init__(self, book: Book, tab: str) -> None:
        super().__init__(book, tab)
        self._rules = part.rules_of(book)
        classes = hand_classes(self._rules)
        self._hands, self._combos = list(classes), [len(combos) for combos in classes.values()]
        for name in (*COLUMNS, "payouts"):
            book.check_size(f"shove_{name}", PLACES)

    def data(self) -> Values:
        from foldequity.equity.estimate import WIDTHS, combos_above, stored
        from foldequity.equity.matchups import matchups

        table = matchups(self._rules)
        return table_data(self._rules) | {
            **{
                f"stored_{name}": table.ravel().tolist()
                for name, table in stored(self._rules)._asdict().items()
            },
            **part.problem_texts("shove", "quote"),
            "width_shares": WIDTHS.tolist(),
            "shove_combos_above": combos_above(self._rules).tolist(),
            "shove_combo_row": self._combos,
            "shove_counts": table.combos.ravel().tolist(),
            "shove_ties": table.ties.ravel().tolist(),
            "shove_hands": self._hands,
            "shove_each_combos": self._combos,
        }

    def drive(self, earlier: Values, random: Random) -> Values:
        # An edge case's amounts are in big blinds.
        unit = random.choice((1, 1, 30, 1_000, 10**6)) if self.is_between_edges else 1
        values = edges.random_table(random, self._rules, unit)
        return self.with_edge(values | {"shove_hand": [random.choice(self._hands)]}, random)

    def expect(self, values: Values) -> Values:
        from foldequity.verify.expect.shove import answers
        from foldequity.verify.expect.shove.typed import TypedTable

        typed, say = TypedTable(values, self._rules), TODAY.say
        played = typed.played()
        answered = played if played and not played.is_declined else None
        expected = answers.chart(answered, typed.hand, self._rules) | answers.by_seat(answered, typed.rows)
        verdict = typed.status if typed.fault in ("holds", "hero_bounty") else say("no_verdict")
        notes = ""
        if answered:
            notes = typed.notes + "".join(shove_notes(answered, typed.rows, typed.rows.names, slot))
            antes = amount(typed.rows["ante"]) + amount(typed.rows["bb_ante"])
            notes += say("tiny_ante") if 0 < 100 * antes < amount(typed.rows["big_blind"]) else ""
            if sum(map(bool, typed.rows.cells["payouts"])) > (count := len(typed.rows.seated)):
                notes += say("top_prizes", count=count)
        words = {
            "status": typed.status,
            "verdict": shove_verdict(played, slot) if played else verdict,
            "notes": notes,
            "chart_title": say(f"chart_{answers.kind_of(played)}"),
        }
        expected |= (
            singles(words, "shove_") | typed.as_read() | (answers.checkpoints(played) if played else {})
        )
        expected |= part.original("shove", game=say(self._rules.game))
        return part.dashed(expected) | part.undamaged("text", "equity", "shove", "estimate")
