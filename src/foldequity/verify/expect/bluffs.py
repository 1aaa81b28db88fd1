"""The Bluffs tab, against the study of each combo. The spots are dealt again, as they were written."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from foldequity.api.advice import Wording
from foldequity.api.bluffs import cell_of, headline, notes
from foldequity.common.errors import InputError
from foldequity.core.hand_fields import CHIP_CELLS
from foldequity.core.inputs import TYPICAL
from foldequity.document.contents import as_text
from foldequity.document.theme import DASH
from foldequity.equity.cards import hand_classes
from foldequity.equity.notation import Named
from foldequity.equity.strength import strength_rows
from foldequity.formats import OK, TODAY
from foldequity.formats.book import Book, Values
from foldequity.pool.going_on import Did, Unmeasured
from foldequity.pool.table import FoldTable
from foldequity.recipe.bluff_data import BluffData
from foldequity.recipe.bluffs import LIVE, SPOT_KEYS, dealt_spot, kept_in
from foldequity.recipe.settings import singles
from foldequity.study.bluffs import LISTED, Bluffs, combos_in_words, mean, needed_together
from foldequity.study.hand import NothingLeft
from foldequity.study.inputs import Chips, HandInputs, Size, position_of
from foldequity.study.whole_range import DealtRange, NoFigure
from foldequity.verify.compare import rounded, slot
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.part import ERROR, TEXT
from foldequity.verify.expect.range.chips import TypedChips
from foldequity.verify.expect.range.narrowing import Narrowing

_WORDING = Wording(slot, rounded)
_KEPT = tuple(f"bluff_spots_{key}" for key in SPOT_KEYS)
_READ = "middle pair+, weak pair:0.5, flush draw, open-ender"
_FIRST: part.Edge = {"pot": 6.0, "villain_in": 0.0, "hero_in": 0.0, "stack": 97.0, "bet": 4.0, "calls": _READ}
_FACING = _FIRST | {"villain_in": 3.0, "bet": 11.0, "bets_with": "top pair+, nothing:0.3, gutshot"}
_OF_ANY_GAME: list[part.Edge] = [
    *(_FIRST | {"in_position": seat} for seat in ("yes", "No", TEXT)),
    *(chips | {"bet": "all in", "stack": 14.0} for chips in (_FIRST, _FACING)),
    *(_FACING | {"bets_with": words} for words in ("quads", "AK", ERROR, "none", "nothing+")),
    *(_FIRST | {"calls": words} for words in ("none", "QQ+", ERROR, "nothing+", " ")),
    _FACING | {"hero_in": 1.0, "in_position": "no"},
    _FIRST | {"calls": TYPICAL, "bet": "150% pot"},
    _FACING | {"bets_with": TYPICAL},
    _FACING | {"stack": 0.0},
    _FIRST | {"pot": ERROR},
    _FIRST | {"bet": 0.33},
    _FACING | {"bet": 3.0},
    _FACING | {"hero_in": 3.0},
    _FIRST | {"stack": ERROR},
    _FIRST | {"spot": None, "pot": -1.0},
    *part.each("spot", (None, TEXT, ERROR)),
]
_OF_HOLDEM: list[part.Edge] = [
    *(_FIRST | {"calls": TYPICAL, "in_position": "no", "stack": stack} for stack in (97.0, 14.0, 5.5, 2.0)),
    *(_FIRST | {"calls": " Typical", "in_position": "yes", "bet": bet} for bet in (2.0, 18.0, 19.0)),
    *(
        _FACING | {"calls": TYPICAL, "bets_with": TYPICAL, "in_position": seat, "hero_in": 1.0}
        for seat in ("yes", "no")
    ),
    _FACING | {"calls": TYPICAL, "bets_with": TYPICAL, "villain_in": 19.0, "bet": 60.0},
    _FACING | {"calls": TYPICAL, "bets_with": TYPICAL, "in_position": "no", "stack": 0.5},
]


class BluffsTab(part.Part):
    checkpoints = ("bluff_folds_needed", "bluff_gain")
    stands_alone = True
    borrows = (*folds.READ_BY_OTHERS, "rake", "rake_cap", "rake_on_fold")

    def __init__(self, book: Book, tab: str) -> None:
        super().__init__(book, tab)
        self._rules, self._kept = part.rules_of(book), {name: book.stored(name) for name in _KEPT}
        self._spots = kept_in(self._kept)
        self._table = FoldTable(self._rules.game, tuple(book.stored("bluffs_built_folds")))
        edges = (*_OF_ANY_GAME, *(() if self._rules.short_deck else _OF_HOLDEM))
        self.edges = [{f"bluff_{name}": cell for name, cell in edge.items()} for edge in edges]

    @cached_property
    def _data(self) -> BluffData:
        try:
            return BluffData(self._spots, self._rules, self._table)
        except (InputError, TypeError) as error:
            raise self.book.damaged("a spot on the Bluffs data tab was changed") from error

    def data(self) -> Values:
        return part.problem_texts("bluffs", "quote") | {
            f"bluffs_{kind}_{name}": [cell for row in rows for cell in row]
            for kind, blocks in self._data.tables.items()
            for name, rows in blocks.items()
        }

    def drive(self, earlier: Values, random: Random) -> Values:
        """The spots take turns, and between edge cases each stands nearly as it was built."""
        typed: dict[str, Any] = dict.fromkeys(LIVE) | {"spot": self._spots[self._turn % len(self._spots)][0]}
        if self.is_between_edges:
            typed["bet"] = random.choice((None, f"{random.randrange(25, 150)}% pot"))
        return self._kept | self.with_edge(singles(typed, "bluff_"), random)

    def expect(self, values: Values) -> Values:
        titles = [title.lower() for title, *_ in self._spots]
        chosen = as_text(values["bluff_spot"][0]).lower()
        about = dict.fromkeys((*LIVE, "board", "ranges", "command"), "")
        status, found = self.status("bluffs", {"spot": True}), None
        if chosen in titles:
            place = titles.index(chosen)
            about = {name: rows[place][0] for name, rows in self._data.tables["spot"].items()}
            status, found = self._studied(
                dealt_spot(self._spots[place], self._rules, self._table).dealt, about, values
            )
            about["command"] = TODAY.say("bluff_command", command=about["command"])
        words = {name: about[name] for name in ("board", "ranges", "command")}
        words |= {f"own_{name}": "" if about[name] is None else about[name] for name in LIVE}
        return (
            singles(words | {"status": status} | _in_words(found), "bluff_")
            | part.dashed(self._by_hand(found) | self._by_strength(found) | _best(found), "bluff_")
            | part.original("bluff", game=TODAY.say(self._rules.game))
            | part.undamaged("bluffs")
        )

    def _studied(self, dealt: DealtRange, own: dict[str, Any], values: Values) -> tuple[str, Bluffs | None]:
        """The input check, and the answer if that is OK."""
        typed = {
            name: own[name] if (cell := values[f"bluff_{name}"][0]) in (None, "") else cell for name in LIVE
        }
        amounts = typed | {"villain_stack": typed["stack"]}
        chips = TypedChips(values | {cell: [amounts.get(name)] for name, cell in CHIP_CELLS.items()})
        if chips.problem:
            return chips.problem, None
        calls, bets_with = (
            Narrowing("bets", as_text(cell), (), self._rules)
            for cell in (values["bluff_calls"][0], typed["bets_with"])
        )
        read = (
            None
            if isinstance(calls.said, Did)
            else Named({}, dict(calls.said or {}))
            if calls.words
            else dealt.hand.calls
        )
        hand = replace(
            dealt.hand,
            calls=read,
            bets_with=bets_with.said,
            in_position=position_of(chips.given),
            chips=Chips.of(chips.given | {"bet": chips.spot["bet"]}),
            sizes=(Size(bet=chips.spot["bet"]),),
            table=folds.table_of(self.book, values),
        )
        faults = {
            "all_in": chips.is_call,
            "calls": calls.faults["action"],
            "bets_with": hand.has_wager and bets_with.faults["action"],
            "only_holdem": self._rules.short_deck and (read is None or isinstance(hand.line[-1], Did)),
            "lacks_bets_with": hand.has_wager and hand.line[-1] is None,
        }
        fault, found = ("", None) if any(faults.values()) else _found(dealt, hand)
        status = self.status("bluffs", faults | {fault: True})
        return status, found if status == OK else None

    def _by_hand(self, found: Bluffs | None) -> Values:
        by_hand = found.by_hand if found else {}
        hands = [by_hand.get(name) for name in hand_classes(self._rules)]
        return {
            "hands": [cell_of(*hand, _WORDING) if hand else "" for hand in hands],
            "folds_needed": [hand[0].needed if hand else DASH for hand in hands],
            "gain": [hand[0].gain if hand else DASH for hand in hands],
        }

    def _by_strength(self, found: Bluffs | None) -> Values:
        names = strength_rows(self._rules.game)
        held = {
            name: rows
            for name in names
            if (rows := [row for row in (found.rows if found else ()) if row.strength == name])
        }
        columns: Values = {
            "strengths": list(map(str.capitalize, held)),
            "mean_needed": list(map(needed_together, held.values())),
            "mean_combos": [sum(row.weight for row in rows) for rows in held.values()],
        }
        for column, figure in {"equities": "equity", "folds": "folds", "gains": "gain"}.items():
            columns[f"mean_{column}"] = [
                mean(rows, (getattr(row, figure) for row in rows)) for rows in held.values()
            ]
        return {name: cells + [""] * (len(names) - len(cells)) for name, cells in columns.items()}


def _found(dealt: DealtRange, hand: HandInputs) -> tuple[str, Bluffs | None]:
    """The study, or the key of what stops it."""
    try:
        found = Bluffs(dealt.studies(hand))
    except Unmeasured:
        return "raised_figure", None
    except NothingLeft:
        return "narrowed_away", None
    except NoFigure:
        return "no_figure", None
    return ("", found) if found.rows else ("narrowed_away", None)


def _in_words(found: Bluffs | None) -> dict[str, str]:
    if not found:
        return {"verdict": TODAY.say("no_verdict"), "notes": ""}
    hand, advice = found.rows[0].study, found.rows[0].advice
    rake = hand.inputs.chips.rake
    remarks = (
        _WORDING.line(hand, advice),
        notes(found),
        TODAY.say("raked", rake=slot(100 * rake, None)) if rake else "",
        TODAY.say("bluff_earlier") if hand.street.cards > 3 else "",
    )
    return {"verdict": headline(found, _WORDING), "notes": "".join(remarks)}


def _best(found: Bluffs | None) -> Values:
    rows = [
        (combos_in_words(row.combos), row.strength, row.needed, row.folds, row.gain)
        for row in (found.best if found else ())
    ]
    columns = zip(*rows, *[("",) * 5] * (LISTED - len(rows)), strict=True)
    return {
        f"best_{name}": list(cells)
        for name, cells in zip(("cards", "strengths", "needed", "folds", "gains"), columns, strict=True)
    }
