"""The Hands tab."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import cycle
from math import ceil
from random import Random
from typing import Any

from foldequity.common.errors import InputError
from foldequity.core.draws import GAMES
from foldequity.core.inputs import INPUTS
from foldequity.core.problems import faces_all_in, is_number, says_typical
from foldequity.document.contents import as_text
from foldequity.document.theme import DASH
from foldequity.equity.cards import Rules
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.hands.hand import CARDS, COLUMNS, MAY_BE_EMPTY, STAMP
from foldequity.hands.stamp import (
    FIGURES,
    STAMPED,
    TRIPS_HIGH,
    head_of,
    is_stale,
    mark,
    odds_of_hand,
    tail_of,
    typed_over,
    worked_figures,
)
from foldequity.pool.table import FoldTable
from foldequity.pool.typical import Typical
from foldequity.text.ranges import with_range_odds
from foldequity.verify.compare import ANY, rounded, slot
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.handout import HANDOUT, SPARE_ROW, handout_row
from foldequity.verify.expect.scenarios import CYCLE, spot_kinds
from foldequity.verify.expect.spots import STEPS, bet_reading, checks_of, in_chips, said, steps_of
from foldequity.verify.expect.typical import resolved

_RESULTS = ("ev", "folds_needed", "folds_needed_vs_passive")
# An unused row, and rows with one thing typed.
_SPARSE_ROWS: tuple[part.Edge, ...] = (
    {"game": "holdem"},
    {"notes": "To do"},
    *(
        {name: value}
        for name in ("label", "notes", *INPUTS, *CARDS)
        for value in (part.TEXT, part.ERROR)
        if name != "game"
    ),
)


_READ = {
    "hero": "AhKh",
    "board": "Qh 7c 6d",
    "range": "TT+",
    "calls": "set",
    "flop_calls": "a",
    "turn_calls": "b",
}
_SPOT = {
    "game": "holdem",
    "pot": 10.0,
    "bet": 7.5,
    "folds": 0.5,
    "equity": 1 / 3,
    "passive_equity": 0.4,
} | _READ
_STAMPED = _SPOT | {STAMP: "".join(mark(name, _SPOT[name]) for name in FIGURES) + f">{tail_of(_SPOT)}"}
# Rows with cards: as they were worked out, changed since, typed over, and pasted with empty text.
_KEPT_ROWS: tuple[part.Edge, ...] = (
    _STAMPED
    | {"label": "Kept", "notes": "Ask", "guess": 0.25}
    | dict.fromkeys(("outs", "street", "rake_cap"), ""),
    _STAMPED | {"villain_stack": "", "hero": "ahkh"},
    *(
        row | {STAMP: f">{tail_of(row)}"}
        for row in (
            _SPOT | {"board": "Q♥ 7c 6D 10s", "flop_calls": "", "turn_calls": None},
            _SPOT | {"board": "Q♥ 7♣ 6♦ 2♠", "flop_calls": None},
            _SPOT
            | {
                "hero": "A10s",
                "flop_calls": None,
                "turn_calls": None,
                "villain_in": 3.0,
                "villain_stack": 0.0,
                "bet": "",
            },
        )
    ),
    *(_STAMPED | {name: "short-deck"} for name in STAMPED),
    *(_STAMPED | {name: 0.45} for name in FIGURES),
    _STAMPED | {"villain_in": 3.0, "villain_stack": 0.0},
    _STAMPED | {"villain_stack": 5.0},
    *(_STAMPED | {name: None, "outs": 0.0} for name in FIGURES),
    _SPOT | {"label": part.ERROR, STAMP: part.ERROR},
    _STAMPED | {"turn_calls": part.ERROR},
    _SPOT | {"equity": "", "folds": "", "passive_equity": ""},
)


# A lap deals every spot once among the rows. Each lap has this in "Show the answers".
_LAPS = ("yes", "no", "yes")
_ODD_SWITCHES = (None, part.ERROR)  # which show the answers too, and stand in for "yes" in a deal each
_FEWEST_DEALS = 12  # so that each row of a long list, too, meets spots of every kind
_MOST_SLOW_DEALS = 30  # which is enough for every lap, with 30 rows or more


class Hands(part.Part):
    stands_alone = True
    borrows = folds.READ_BY_OTHERS
    # Scenarios for which the rows stay. New rows have a Range tab deal its cards again, which is slow.
    stay = 1
    _deals: Iterator[Values] | None = None
    _dealt: Values

    @property
    def is_done(self) -> bool:
        spots = len(_SPARSE_ROWS) + len(_KEPT_ROWS) + CYCLE
        deals = max(len(_LAPS) * ceil(spots / self.size("hands_pot")), _FEWEST_DEALS)
        if self.stay > 1 or self.is_plain:
            deals = min(deals, _MOST_SLOW_DEALS)
        return self._turn >= deals * self.stay

    def data(self) -> Values:
        return {"hands_number": list(range(1, self.book.place("hands_number").area.height + 1))}

    def drive(self, earlier: Values, random: Random) -> Values:
        self._deals = self._deals or self._laps(random)
        if self._turn % self.stay == 0:
            self._dealt = next(self._deals)
        self._turn += 1
        return self._dealt

    def _laps(self, random: Random) -> Iterator[Values]:
        count = self.size("hands_pot")
        odd = list(_ODD_SWITCHES)
        for shown in cycle(_LAPS):
            sound, bad, ordinary = spot_kinds(random)
            ordinary = [spot | {"guess": 0.3} for spot in ordinary]
            spots = ordinary if self.is_plain else [*_SPARSE_ROWS, *sound, *_KEPT_ROWS, *bad, *ordinary]
            random.shuffle(spots)
            for start in range(0, len(spots), count):
                rows = [spots[(start + row) % len(spots)] for row in range(count)]
                typed = {f"hands_{name}": [row.get(name) for row in rows] for name in COLUMNS}
                yield typed | {"show_answers": [odd.pop() if odd and shown == "yes" else shown]}

    def inputs_behind(self, name: str, index: int, values: Values) -> dict[str, Any]:
        row = min(index, len(values["hands_pot"]) - 1)
        return {column: values[f"hands_{column}"][row] for column in COLUMNS}

    def expect(self, values: Values) -> Values:
        rows = self._rows(values)
        return {f"hands_{name}": [row[f"shown_{name}"] for row in rows] for name in _RESULTS}

    def workings(self, values: Values) -> Values:
        """The data tab follows Hands by position, so rows that a player inserted count."""
        _, area, cells = self.book.place("hands_pot")
        room, is_shown = self.book.place("hands_number").area.height, _is_shown(values)
        typed = {row - area.row + 1: own for (row, _), own in zip(cells, self._rows(values), strict=True)}
        places = [min(number, area.height) for number in range(1, room + 1)]
        rows = [typed.get(place) or _row(is_shown, None, "", *[None] * len(COLUMNS)) for place in places]
        expected = {f"hands_{name}": [row[name] for row in rows] for name in rows[0]}
        for name in (*_RESULTS, "guess_off"):
            expected[f"hands_{name}"] = [
                row[f"shown_{name}"] if n <= room else "" for n, row in typed.items()
            ]
        statuses = [row["answer"] if n <= room else TODAY.say("no_room") for n, row in typed.items()]
        expected["hands_status"], expected["hands_place"] = statuses, places
        for name in HANDOUT:
            expected[f"handout_{name}"] = [
                row[name] if n <= area.height else "" for n, row in enumerate(rows, 1)
            ]
        expected |= {"hands_shown": [is_shown], "handout_title": [self.book.stored("list_title")[0] or 0]}
        return expected | part.undamaged("hands")

    def faults(self, values: Values) -> list[str]:
        """Each figure that its stamp says was worked out, and that the engine does not give."""
        found = []
        for index, stamp in enumerate(values[f"hands_{STAMP}"]):
            if stamp and not is_stale(cells := cells_of(values, index)):
                found += [
                    f"{self.book.address(f'hands_{name}', index)} (hands_{name}) {fault}. "
                    "Run foldequity update to renew it"
                    for name, fault in self._against_the_engine(cells).items()
                ]
        return found

    def _against_the_engine(self, cells: dict[str, Any]) -> dict[str, str]:
        game = str(cells.get("game")).lower()
        game = game if game in GAMES else (self.book.rules or Rules()).game
        rules = Rules(game, game == "short-deck" and TRIPS_HIGH in head_of(cells))
        try:
            odds = odds_of_hand(cells, rules, {name: name for name in STAMPED}, lambda _: None)
        except InputError as error:
            return {STAMP: f"is for a hand that cannot be worked out ({str(error).rstrip('.')})"}
        right = with_range_odds({"villain_stack": cells.get("villain_stack")}, odds)
        return {
            name: f"is {cells[name]:.6%}, but its cards and read give {right[name]:.6%}"
            for name in worked_figures(cells)
            if name in right and abs(cells[name] - right[name]) > 1e-8
        }

    def _rows(self, values: Values) -> list[dict[str, Any]]:
        columns = [values[f"hands_{name}"] for name in COLUMNS]
        if len(set(map(len, columns))) > 1:
            raise self.book.damaged("the columns of the Hands tab no longer have the same rows")
        # Only a typical row needs the table, so the others can be remembered whatever it holds.
        pool, place = (folds.table_of(values), folds.origin_of(values)), COLUMNS.index("folds")
        return [
            _row(_is_shown(values), *(pool if says_typical(cells[place]) else (None, "")), *cells)
            for cells in zip(*columns, strict=True)
        ]


def _is_shown(values: Values) -> bool:
    return str(values["show_answers"][0]).lower() != "no"


def cells_of(values: Values, row: int) -> dict[str, Any]:
    return {name: own for name in COLUMNS if (own := values[f"hands_{name}"][row]) not in (None, "")}


def name_of(cells: Mapping[str, Any]) -> str:
    """As the Range tab lists it."""
    label, cards = cells.get("label"), [cells.get(name) for name in CARDS]
    if part.is_error(label) or (label in (None, "") and any(map(part.is_error, cards))):
        return "#"
    return as_text(label) or " ".join(" ".join(map(as_text, cards)).split())


@lru_cache(maxsize=512, typed=True)
def _row(is_shown: bool, table: FoldTable | None, origin: str, *values: Any) -> dict[str, Any]:
    given = {n: None if v == "" and n in MAY_BE_EMPTY else v for n, v in zip(COLUMNS, values, strict=True)}
    reading, cells = bet_reading(given), in_chips(given)
    typed = any(given[name] is not None for name in ("label", *INPUTS, *CARDS) if name != "game")
    stale = not any(part.is_error(given[name]) for name in (*STAMPED, STAMP)) and is_stale(given)
    checks = checks_of(cells)
    is_sound = checks["status"] == "OK" and not stale
    used, lookup, typical = resolved(cells, is_sound, table)
    steps = steps_of({name: used[name] for name in INPUTS}) if is_sound else {}
    words = dict.fromkeys(("action", "remarks", "head", "read_words", "unseen_inputs"), DASH) | {
        "problem": ""
    }
    if steps:
        words |= _in_words(steps, cells)
        words |= _typical_words(typical, origin, words) if typical else {}
        verdict = words["action"] + words["remarks"] if is_shown else TODAY.say("hand_hidden")
        answer = verdict + words["read_words"] + words["unseen_inputs"]
    else:
        answer = words["problem"] = TODAY.say("hand_stale") if stale else _problem(checks, given)
    row: dict[str, Any] = checks | reading | lookup | words | {name: steps.get(name, DASH) for name in STEPS}
    row |= dict.fromkeys(part.SUMMED_UP, ANY) | {"villain_all_in": faces_all_in(cells)}
    row |= {"typed": typed, "name": name_of(given), "stale": stale, "row_sound": bool(steps)}
    row["answer"] = answer if typed else ""
    for name in _RESULTS:
        row[f"row_{name}"] = steps.get(name, DASH)
        row[f"shown_{name}"] = row[f"row_{name}"] if is_shown and typed else ""
    is_marked = is_number(given["guess"]) and is_number(row["shown_folds_needed"])
    row["shown_guess_off"] = given["guess"] - row["shown_folds_needed"] if is_marked else ""
    return row | (handout_row(given, row, is_shown) if typed else SPARE_ROW)


def _problem(checks: dict[str, Any], given: dict[str, Any]) -> str:
    lacks_equity = checks["check_draw"] == TODAY.problems["spot"].number("no_equity")
    is_waiting = lacks_equity and given["hero"] not in (None, "")
    return TODAY.say("hand_not_worked_out") if is_waiting else str(checks["status"])


def _in_words(steps: dict[str, Any], cells: dict[str, Any]) -> dict[str, str]:
    action = steps.get("best_action", TODAY.say("no_read"))
    remarks = [*said(steps, ("needs_two_cards", "passive_assumed", "outs_ignored"), "hand_").values()]
    if faces_all_in(cells):
        remarks.append(TODAY.say("hand_call_needs", equity=slot(100 * steps["equity_needed"], 1)))
    is_stamped = cells[STAMP] not in (None, "") and not part.is_error(cells[STAMP])
    return {
        "action": ("bet", "raise", "all in")[steps["bet_kind"] - 1] if action == "bet" else action,
        "remarks": "".join((*remarks, *said(steps, ("tiny_bet",), "hand_").values())),
        "head": head_of(cells) if is_stamped else "",
        "read_words": TODAY.say("hand_typed_over" if typed_over(cells) else "hand_by_read") * is_stamped,
        "unseen_inputs": _off_the_screen(cells, is_stamped),
    }


def _typical_words(typical: Typical, origin: str, words: dict[str, str]) -> dict[str, str]:
    if typical.folds is None:
        return {"action": TODAY.problems["typical"].text(typical.lacks)}
    figure = TODAY.say("hand_typical", origin=origin, folds=slot(100 * typical.folds, 0))
    return {"unseen_inputs": figure + words["unseen_inputs"]}


def _off_the_screen(cells: dict[str, Any], is_stamped: bool) -> str:
    is_past_the_flop = sum(letter in "CDHS♣♦♥♠" for letter in as_text(cells["board"]).upper()) > 3
    is_narrowed = any(as_text(cells[name]) for name in ("flop_calls", "turn_calls"))
    words = TODAY.say("hand_not_narrowed") * (is_stamped and is_past_the_flop and not is_narrowed)
    if cells["villain_stack"] is not None:
        words += TODAY.say("hand_stack", stack=rounded(cells["villain_stack"]))
    if cells["passive_equity"] is not None and "passive_equity" not in worked_figures(cells):
        words += TODAY.say("hand_passive", equity=slot(100 * cells["passive_equity"], 0))
    return words + (TODAY.say("hand_rake", rake=slot(100 * cells["rake"], None)) if cells["rake"] else "")
