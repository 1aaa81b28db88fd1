"""The Folds tab, and the table that the other tabs read from it."""

from random import Random
from typing import Any

from foldequity.api.verdict import line_in_words
from foldequity.core.draws import GAMES, POSTFLOP
from foldequity.core.lines import BARREL, C_BET
from foldequity.core.problems import is_number, within, word
from foldequity.core.stakes import stakes_of
from foldequity.document.contents import as_text
from foldequity.formats import TODAY
from foldequity.formats.book import Book, Values
from foldequity.pool.table import ROW_LINES, ROWS, SIZES, FoldTable, shipped
from foldequity.recipe.settings import singles
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, TEXT, each

READ_BY_OTHERS = ("pool_folds", "pool_measured", "pool_game", "pool_origin")

_CELLS = len(ROWS) * len(SIZES)
_CHART_SIZES = [quarters / 4 for quarters in range(1, 13)]
_FIRST_ROW = {"pool_kind": "C-bet", "pool_street": "FLOP"}
_BLANKS = (
    7,
    34,
)  # in a scenario, the smallest turn bet after checks and the largest river barrel have no figure


def table_of(book: Book, values: Values) -> FoldTable | None:
    """The tab's sound figures; without the tab, those that we ship."""
    if "pool_folds" not in values:
        return shipped(built_game(book))
    if not (game := as_text(values["pool_game"][0])):
        return None
    return FoldTable(game, tuple(_figures(values)))


def built_game(book: Book) -> str:
    [game] = book.stored("typical_built_for")
    if game not in GAMES:
        raise book.damaged("the Calculator's data tab no longer names its game")
    return str(game)


def _figures(values: Values) -> list[Any]:
    return [cell if within(cell, 0, 1) else None for cell in values["pool_folds"]]


def _is_typed_over(values: Values) -> bool:
    """Whether any figure differs from the measured one. As a sheet compares them, a blank is also 0."""
    pairs = zip(_figures(values), values["pool_measured"], strict=True)
    return any(typed != measured and (typed, measured) != (0, None) for typed, measured in pairs)


def origin_of(values: Values) -> str:
    """Of the yellow table."""
    if "pool_folds" not in values:
        return TODAY.say("from_the_pool")
    if _is_typed_over(values):
        return TODAY.say("from_your_figures")
    return "" if part.is_error(origin := values["pool_origin"][0]) else as_text(origin)


class Folds(part.Part):
    stands_alone = True
    borrows = ("game",)
    period = 4
    checkpoints = ("pool_chart_real", "pool_chart_needed")
    edges = (
        *(_FIRST_ROW | {"pool_folds": cell} for cell in (*part.GOOD_SHARES, *part.BAD_SHARES, None)),
        *each("pool_bets", (0.0, -1.0, TEXT, ERROR, None)),
        *(_FIRST_ROW | {"pool_kind": kind} for kind in (TEXT, ERROR, None)),
        *each("pool_street", ("preflop", ERROR, None)),
        {"pool_folds": [None] * _CELLS, "pool_measured": [None] * _CELLS, "pool_game": "short-deck"},
        {"pool_game": "short-deck"},
        {"pool_game": None},
        {"pool_kind": 2.0, "pool_street": 3.0},
        _FIRST_ROW | {"pool_origin": ERROR, "pool_source": ERROR},
        *({"pool_kind": kind, "pool_street": "flop"} for kind in ROW_LINES),
    )  # the last stays for the other tabs' scenarios

    def data(self) -> Values:
        return {"pool_sizes": list(SIZES), "pool_chart_size": _CHART_SIZES}

    def drive(self, earlier: Values, random: Random) -> Values:
        folds = [None if place in _BLANKS else round(random.uniform(0.3, 1), 3) for place in range(_CELLS)]
        values: Values = {"pool_folds": folds, "pool_measured": list(folds)}
        values["pool_bets"] = [float(random.randrange(1, 999)) for _ in ROWS]
        words = {"game": "holdem", "origin": f"in sample {random.randrange(99)}", "source": "Made up."}
        choices = {"kind": random.choice(ROW_LINES), "street": random.choice(POSTFLOP)}
        return self.with_edge(values | singles(words | choices, "pool_"), random)

    def expect(self, values: Values) -> Values:
        kind, street = (word(values[f"pool_{name}"][0]) for name in ("kind", "street"))
        faults = {
            "folds": part.any_bad_share(values["pool_folds"]),
            "bets": any(
                cell is not None and not (is_number(cell) and cell >= 0) for cell in values["pool_bets"]
            ),
            "kind": kind not in ROW_LINES,
            "street": street not in POSTFLOP,
        }
        its_game = word(as_text(values["pool_game"][0]))
        line, table = BARREL if kind == C_BET else str(kind), FoldTable(str(its_game), _figures(values))
        title = TODAY.say("pool_title", game=TODAY.say(GAMES[its_game != GAMES[0]]))
        if table.is_for_other(game := values["game"][0]):
            title, table = TODAY.say("pool_other_in_use"), shipped(str(word(game)))
        is_chosen = not (faults["kind"] or faults["street"])
        can_draw = is_chosen and all(table.at(line, str(street), size) is not None for size in SIZES)
        facing = 0.5 if kind == "raise" else 0
        warning = TODAY.say("pool_typed_over") if _is_typed_over(values) else ""
        found = {
            "status": self.status("pool", faults),
            "title": title,
            "source_shown": warning + as_text(values["pool_source"][0]),
            "chart_title": TODAY.say("pool_no_chart"),
        }
        is_broken = part.is_error(source := values["pool_source"][0])
        if is_broken:
            found |= {"source_shown": source} | ({"status": TODAY.say("broken")} if can_draw else {})
        lines: Values = {f"pool_chart_{name}": [ERROR] * len(_CHART_SIZES) for name in ("real", "needed")}
        if can_draw:
            title = TODAY.say("pool_chart", street=street, kind=line_in_words(line, street))
            found["chart_title"] = title + TODAY.say("pool_chart_raise") if facing else title
            lines["pool_chart_real"] = [table.at(line, str(street), size) for size in _CHART_SIZES]
            lines["pool_chart_needed"] = [_needed(size, facing) for size in _CHART_SIZES]
        return (
            singles(found, "pool_")
            | lines
            | part.original("pool")
            | {
                "pool_needed": [_needed(size, 0) for size in SIZES],
                "damage_folds_data": [int(is_broken or not can_draw)],  # a chart with no points has #N/A
            }
        )


def _needed(size: float, facing: float) -> Any:
    return stakes_of(pot=1.0, villain_in=facing, bet=facing + size * (1 + 2 * facing)).pure_bluff_folds
