"""A Grid tab."""

from random import Random
from typing import Any

from foldequity.api.verdict import line_in_words, origin_for
from foldequity.core.draws import CARDS_TO_COME, GAMES, NAMED_DRAWS, POSTFLOP, STREETS, UNSEEN, draw_equity
from foldequity.core.grid import AGAINST, ev_to_beat, jam_stakes
from foldequity.core.inputs import TYPICAL_JAM, TYPICAL_LINES
from foldequity.core.lines import ALL_IN, LINES, RAISE
from foldequity.core.problems import tidied, typical_line, within, word
from foldequity.core.stakes import Stakes
from foldequity.document.theme import DASH
from foldequity.formats import OK, TODAY
from foldequity.formats.book import Values
from foldequity.pool.table import FoldTable, column_of
from foldequity.pool.typical import Typical, typical_folds
from foldequity.recipe.settings import singles
from foldequity.verify.compare import slot
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.part import ERROR, TEXT, each

_KEYS = ("sizes", "equities", "against", "facing", "read")
_TYPICAL = {"sizes": [0.05, 0.1, 0.6, 1.5, 2.2, 3.0, 3.01]}
_EDGES: list[part.Edge] = [
    {"facing": 0.5, "sizes": [0.5, 0.25, 0.501], "against": "Passive"},
    {"facing": 0.0, "sizes": [1.0, 0.5, 1 / 3], "equities": [1 / 3, 2 / 3, 0.25, 0.2], "against": "fold"},
    *({"facing": 0.0, "sizes": size} for size in part.GOOD_SIZES + part.BAD_SIZES),
    *each("equities", (*part.GOOD_SHARES, *part.BAD_SHARES, None)),
    *each("facing", (-0.01, 1000.0, 1000.5, TEXT, ERROR, None)),
    {"facing": 0.5, "equities": [0.0, 0.25, 0.3], "against": "BEST"},
    {"facing": 0.5, "equities": [0.25] * 500, "against": "passive"},
    {"facing": 0.3, "sizes": [0.1 + 0.2]},
    {"facing": 4.5, "sizes": 5.0},
    *each("against", (TEXT, ERROR, None)),
    *each("read", (*part.GOOD_SHARES, *part.BAD_SHARES, None)),
    *each("street", ("river", "preflop", ERROR, None, "Flop")),
    *each("size", (*part.GOOD_SIZES, *part.BAD_SIZES, None)),
    *each("equity", (*part.GOOD_SHARES, *part.BAD_SHARES, None)),
    # Halfway between two cells, and only level with folding.
    {
        "facing": 0.0,
        "against": "fold",
        "sizes": [0.5, 1.5] * 250,
        "size": 1.0,
        "equities": [0.0, 0.9] * 250,
        "equity": 0.0,
        "read": 0.5,
    },
    {"facing": 0.5, "against": "passive", "size": 2.0, "equity": 0.0, "read": 0.5},
    {"facing": 47.0, "sizes": 90.0, "size": 60.0},
    # Beside a blank on each axis: just over a number, just under one, and on one.
    *(
        {"facing": 0.0, "sizes": [None, 0.5, 1.0, 1.5] + [4.0] * 500, "size": size}
        | {"equities": [None, 0.0, 0.2, 0.25, 0.3, 0.4, 0.5] + [0.9] * 500, "equity": equity}
        | {"street": "flop"}
        for size, equity in ((0.6, 0.21), (0.9, 0.24), (1.0, 0.2))
    ),
    {"equities": [None] * 500},
    {"equities": [0.125, 0.375] * 250, "equity": 0.25},
    {"facing": 1 / 3, "against": "passive", "equities": [0.0, *[0.5] * 499]},
    {"facing": 2 / 3, "size": 2 / 3},
    {"facing": 0.44, "against": "fold", "size": 3.9, "equity": 1 / 3, "read": ERROR},
    # On and near the line between no folds and some.
    *(
        {"against": against, "facing": facing, "size": size, "equity": equity}
        for against, facing, size, equity in (
            ("best", 0.17, 1.815, 0.5129),
            ("best", 0.66, 1.427, 0.5),
            ("best", 0.0, 2.0, 0.25),
            ("fold", 1 / 3, 1.0, 0.25),
            ("passive", 0.47, 0.5, 0.25),
            ("passive", 2 / 3, 2.0, 0.25),
        )
    ),
    *(
        {"against": against, "facing": 0.5, "size": 1.0, "equity": equity, "read": read}
        for against in AGAINST
        for equity, read in ((1.0, 1.0), (0.3, 0.14), (0.3, 0.18), (0.1, 0.3), (0.1, 0.33))
    ),
    {"equities": [0.5, *[None] * 499], "street": "flop"},
    {"equities": [None, 0.09, 0.21, 0.44, 0.485] + [0.9] * 500, "street": "flop"},
    # Typical folds: each kind, at sizes below, on, between and above the table's; and with no figure.
    *(
        _TYPICAL | {"read": read, "facing": facing, "street": street, "size": size}
        for read, facing, street, size in (
            ("typical", 0.0, "flop", 0.05),
            (" Typical", 0.5, "River", 2.0),
            ("Typical Jam ", 0.0, "turn", 3.0),
            ("typical jam", 0.25, "flop", 4.8),
            ("typical", 0.0, "turn", 0.9),
            ("typical", 0.0, "turn", 0.2),
            ("typical barrel", 0.0, "flop", 0.5),
            ("typical c-bet", 0.0, "turn", 0.2),
            ("typical after  checks", 0.0, "river", 2.0),
            ("typical lead", 0.0, "turn", 1.2),
            *((words, 0.5, "turn", 1.2) for words in (*TYPICAL_LINES, ERROR)),
            ("typical", 0.0, "river", 2.0),
            ("typical jam", 1.0, "flop", 2.0),
            ("typical", 47.0, "flop", TEXT),
            ("typical", 0.5, "preflop", 1.0),
            ("typical", TEXT, "turn", 1.0),
            *(("typical", 0.0, street, 1.0) for street in (None, "preflop", ERROR)),
        )
    ),
]


class Grid(part.Part):
    edges = _EDGES

    @property
    def prefix(self) -> str:
        return f"{self.tab}_"

    def drive(self, earlier: Values, random: Random) -> Values:
        values = {
            "sizes": part.random_sizes(random, self.size(f"{self.prefix}sizes")),
            "equities": part.random_shares(random, self.size(f"{self.prefix}equities")),
            "against": [random.choice(AGAINST)],
            "facing": [random.choice((0.0, round(random.random(), 2)))],
            "read": part.random_shares(random, 1),
            "street": [random.choice(STREETS)],
            "size": part.random_sizes(random, 1),
            "equity": part.random_shares(random, 1),
        }
        if word(earlier["game"][0]) in GAMES:  # or the edge would be wasted on a refusal, or on no draws
            self.with_edge(values, random)
        return {self.prefix + key: cells for key, cells in values.items()}

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        sizes, equities, against, facing, _ = (values[self.prefix + key] for key in _KEYS)
        if name != f"{self.prefix}folds":
            return super().inputs_behind(name, index, values)
        row, column = divmod(index, len(sizes))
        return {"size": sizes[column], "equity": equities[row], "against": against[0], "facing": facing[0]}

    def expect(self, values: Values) -> Values:
        sizes, equities, [against, *_], [facing, *_], read = (values[self.prefix + key] for key in _KEYS)
        against = str(word(against))
        sound = within(facing, 0, 1000) and against in AGAINST
        typed = {key: values[self.prefix + key][0] for key in ("street", "size", "equity")}
        typed["game"] = values["game"][0]
        faults = {
            "game": typed["game"] is not None and word(typed["game"]) not in GAMES,
            "street": typed["street"] is not None and word(typed["street"]) not in POSTFLOP,
            "size": part.any_bad_size([typed["size"]]),
            "equity": part.any_bad_share([typed["equity"]]),
            "against": against not in AGAINST,
            "facing": not within(facing, 0, 1000),
            "read": part.any_bad_share(read) and not _line_of(read[0]),
            "equities": part.any_bad_share(equities),
            "sizes": part.any_bad_size(sizes),
        }
        problems = TODAY.problems["grid"]
        problem, status = problems.number(problems.first(faults)), self.status("grid", faults)
        jams = [jam_stakes(float(size), facing) if sound and part.is_size(size) else None for size in sizes]
        targets = [
            ev_to_beat(equity, against, facing) if sound and within(equity, 0, 1) else None
            for equity in equities
        ]
        call_loses = any((target or 0) < -1e-12 for target in targets)
        judge = _Reads(
            read[0],
            facing if sound else None,
            typed,
            folds.table_of(self.book, values),
            folds.origin_of(values),
        )
        expected: Values = {
            "status": [status if problem or any(jams) else TODAY.say("no_raise")],
            "notes": [judge.note(jams) + (TODAY.say("call_loses") if call_loses else "")],
            "raises": [jam.villain_calls / jam.level_pot if jam else DASH for jam in jams],
            "targets": [DASH if target is None else target for target in targets],
            "folds": [
                jam.folds_needed(equity, target) if jam and target is not None else DASH
                for equity, target in zip(equities, targets, strict=True)
                for jam in jams
            ],
        }
        expected |= {
            "legend": [TODAY.say("grid_legend", other=_compared_briefly(against, facing) if sound else "it")],
            "game_shown": [part.game_in_words(typed["game"])],
            "check": [problem],
            "win": [1 + facing if sound else DASH],
            "final_pots": [jam.final_pot if jam else DASH for jam in jams],
        }
        exact = jam_stakes(float(typed["size"]), facing) if sound and part.is_size(typed["size"]) else None
        expected |= judge.expected(jams, exact)
        is_ok = expected["status"] == [OK]
        expected |= _draws(word(typed["game"]), word(typed["street"]), equities, is_ok)
        is_given = part.is_size(typed["size"]) and within(typed["equity"], 0, 1)
        for name, axis in (("size", sizes), ("equity", equities)):
            expected[f"nearest_{name}"] = [_nearest(axis, typed[name], "") if is_given and is_ok else ""]
        spot = (typed["size"], typed["equity"], against, facing, expected["spot_read"][0])
        found = dict.fromkeys(("spot_target", "spot_called", "spot_folds"), DASH)
        found |= _one_spot(*spot) if is_given and sound else {"answer": TODAY.say("grid_prompt")}
        expected |= singles(found)
        return {self.prefix + key: cells for key, cells in expected.items()}

    def data(self) -> Values:
        return {f"{self.prefix}draw_outs": [outs for both in NAMED_DRAWS.values() for outs in both]}


def _line_of(read: Any) -> str | None:
    return ALL_IN if tidied(read) == TYPICAL_JAM else typical_line(read)


def _row_of(line: str, street: Any, is_other_game: bool) -> int:
    return (
        len(POSTFLOP) * (LINES.index(line) + len(LINES) * is_other_game)
        + 1
        + POSTFLOP.index(str(word(street)))
        if word(street) in POSTFLOP
        else 0
    )


def _problem_number(typical: Typical) -> int:
    """The number that the grid gives a lack. A blank in the table is found only by reading it."""
    return 0 if typical.lacks == "no_figure" else TODAY.problems["typical"].number(typical.lacks)


class _Reads:
    """The folds that each size is judged by. `facing` is None while the settings allow no answer."""

    def __init__(
        self, read: Any, facing: float | None, typed: dict[str, Any], table: FoldTable | None, origin: str
    ) -> None:
        self._read, self._game, self._street = read, typed["game"], typed["street"]
        self._table, self._origin = table, origin_for(self._game, table, origin)
        self._kind = ""
        if facing is not None and (line := _line_of(read)):
            self._kind = RAISE if facing and line != ALL_IN else line
            self._lack = _problem_number(self._at(1))

    def note(self, jams: list[Stakes | None]) -> str:
        if not self._kind:
            return ""
        if self._lack:
            return f"{TODAY.problems['typical'].text(self._at(1).lacks)}. "
        has_grey = any(self._of(jam)[2] is None for jam in jams if jam)
        words = "" if self._kind == "all in" else TODAY.say("grid_typical_bets")
        return words + TODAY.say("grid_unmeasured") if has_grey else words

    def _at(self, size: float) -> Typical:
        return typical_folds(self._table, self._game, self._kind, self._street, size)

    def _of(self, jam: Stakes | None) -> tuple[Any, Any, Any]:
        """A jam's size in pots, its column in the table of folds, and its folds."""
        size = float(jam.villain_calls / jam.level_pot) if jam else None
        column, read = None, self._read if within(self._read, 0, 1) else None
        if size is not None and self._kind and not _problem_number(found := self._at(size)):
            column, read = 1 + column_of(size), found.folds
        return size, column, read

    def expected(self, jams: list[Stakes | None], exact: Stakes | None) -> Values:
        _, columns, reads = zip(*map(self._of, jams), strict=True)
        found = dict(zip(("spot_raise", "spot_column", "spot_read"), self._of(exact), strict=True))
        found |= {"kind": 0, "row": None, "lack": None, "reads_label": ""}
        if self._kind:
            kind = line_in_words(self._kind, word(self._street))
            label = TODAY.say("grid_typical", street=word(self._street), kind=kind, origin=self._origin)
            is_other = bool(self._table and self._table.is_for_other(self._game))
            found |= {"kind": 1 + LINES.index(self._kind), "row": _row_of(self._kind, self._street, is_other)}
            found |= {"lack": self._lack, "reads_label": None if self._lack else label}
        return part.dashed(singles(found) | {"columns": list(columns), "reads": list(reads)})


def _nearest(axis: list[Any], value: float, default: Any) -> Any:
    numbers = sorted((cell for cell in axis if cell is not None), reverse=True)
    return min(numbers, key=lambda number: round(abs(number - value), 9), default=default)


def _compared_briefly(against: str, facing: float) -> str:
    return {"fold": "folding", "passive": "calling" if facing else "checking", "best": "both"}[against]


def _compared_with(against: str, facing: float) -> str:
    return TODAY.say(f"grid_{against}", action="call" if facing else "check")


def _one_spot(size: float, equity: float, against: str, facing: float, read: Any) -> dict[str, Any]:
    jam, target = jam_stakes(size, facing), ev_to_beat(equity, against, facing)
    if not jam:
        return {"answer": TODAY.say("grid_no_raise"), "spot_target": target}
    needed = jam.folds_needed(equity, target)
    words = TODAY.say(
        "grid_needs" if needed else "grid_needs_none",
        folds=slot(100 * needed, 1),
        other=_compared_with(against, facing),
    )
    if within(read, 0, 1):
        words += TODAY.say("grid_works" if jam.ev(equity, read) > max(target, 0) + 1e-9 else "grid_fails")
    return {
        "answer": words,
        "spot_target": target,
        "spot_called": jam.ev_called(equity),
        "spot_folds": needed,
    }


def _draws(game: Any, street: Any, axis: list[Any], is_ok: bool) -> Values:
    if not (is_ok and game and street in STREETS):
        return dict.fromkeys(("draw_equities", "draw_rows"), [DASH] * len(NAMED_DRAWS)) | {
            "draw_names": [""] * len(axis)
        }
    outs = (both[GAMES.index(game)] for both in NAMED_DRAWS.values())
    equities = [float(draw_equity(count, UNSEEN[game, street], CARDS_TO_COME[street])) for count in outs]
    rows = [row if abs((row := _nearest(axis, equity, 9)) - equity) <= 0.05 else DASH for equity in equities]
    named = [
        (f"{name} {slot(100 * equity, 0)}%", row)
        for name, equity, row in zip(NAMED_DRAWS, equities, rows, strict=True)
    ]
    names = ["; ".join(words for words, row in named if row == value) for value in axis]
    return {"draw_equities": equities, "draw_rows": rows, "draw_names": names}
