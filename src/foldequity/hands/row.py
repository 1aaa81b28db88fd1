"""One row of a hand list, checked and worked out."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.amounts import exceeds
from foldequity.core.draws import POSTFLOP, STREET_OF
from foldequity.core.hand_fields import CARDS, READ, SEATED
from foldequity.core.problems import typical_line
from foldequity.document.contents import CellError
from foldequity.document.text import clean
from foldequity.equity.cards import Rules
from foldequity.formats.problems import first_problem
from foldequity.hands.board import cards_in, up_to_its_street, whole_board
from foldequity.hands.cards import read_text, with_plain_suits
from foldequity.hands.figures import Unmeasured, is_withheld, needs_cards, renewed
from foldequity.hands.hand import STAMP, WITHHELD, Hand
from foldequity.hands.headings import BOARD_PARTS
from foldequity.hands.sheet_table import NO_RESULT
from foldequity.hands.stamp import STAMPED, spot_in
from foldequity.hands.unused import doubt_about, prizes_in
from foldequity.pool.table import FoldTable
from foldequity.text.given import Givens, read_title
from foldequity.text.numbers import Mark, read_share
from foldequity.text.spots import READERS, doubts, explain, for_a_sheet, read_cells, read_seated

MAX_NOTE = 1_000  # characters
_NO_VERDICT = (
    f"No verdict, as it would leave out what follows. For one anyway, delete the {WITHHELD} and run update."
)


class Setting(NamedTuple):
    """What the rows of one table share."""

    rules: Rules
    folds: FoldTable | None  # the workbook's
    mark: Mark
    has_board_column: bool
    ours: bool  # on a Hands tab of ours, a row may lack an input


class Row:
    """A row with its own equity or outs needs only the spot's inputs. Any other cell of it that cannot be
    read is set aside as a note. In a row that is worked out from its cards, that is a fault."""

    def __init__(self, number: int, given: Givens, setting: Setting, warn: Warn) -> None:
        self._number, self._given, self._setting, self._warn = number, dict(given), setting, warn
        self._mark, rules = setting.mark, setting.rules
        self._is_typed = bool(given.keys() & {"equity", "outs"}) and STAMP not in given
        self._is_withheld = "range" in given and is_withheld({"range": given["range"].value})
        self.faults: list[str] = []
        self.set_aside: list[str] = []  # the columns that go to its notes
        self._drop_errors()
        self._cells: dict[str, Any] = {"game": rules.game} | self._spot()
        self._rules = rules if self._cells["game"] == rules.game else Rules(self._cells["game"])

    def hand(self, unknown: Mapping[Any, Any]) -> Hand:
        """The row as a hand. `unknown` has its cells in columns that we do not know, by heading."""
        label, notes = self._words("label", read_title), self._words("notes", _read_note)
        self._read_the_rest()
        if not self.faults and (reasons := self._reasons_for_no_verdict(unknown)):
            self._cells["range"] = f"{WITHHELD} {self._cells.get('range', '')}".strip()
            notes = "\n".join(filter(None, (notes, _NO_VERDICT)))
            for reason in reasons:
                self._withhold(reason)
        elif not self.faults and needs_cards(self._cells, STAMP in self._cells):
            self._work_out()
        street = STREET_OF.get(len(cards_in(self._cells.get("board"))))
        if typical_line(self._cells.get("folds")) and street in POSTFLOP:
            self._cells.setdefault("street", street)
        if not self.faults:
            self._check()
        return Hand(
            label or "", self._cells if self._setting.ours else for_a_sheet(self._cells, self._given), notes
        )

    def _reasons_for_no_verdict(self, unknown: Mapping[Any, Any]) -> list[str]:
        """Prizes spoil any verdict. Cards and chips that were left out spoil only one that is worked out."""
        reasons = [prizes_in(*cell) for cell in unknown.items()]
        if not self._is_typed and needs_cards(self._cells, STAMP in self._cells):
            reasons += (doubt_about(*cell, self._cells, self._mark) for cell in unknown.items())
        return [] if is_withheld(self._cells) else list(filter(None, reasons))

    def _withhold(self, why: str) -> None:
        """The row is listed, but gets no figures."""
        self._is_withheld = True
        self._warn(why)

    def _drop_errors(self) -> None:
        for name, cell in list(self._given.items()):
            if isinstance(cell.value, CellError):
                del self._given[name]
                mend = "Open the file in a spreadsheet and save it"
                with self._fault(name if name not in (*READERS, "label", "notes") else None):
                    raise InputError(
                        f"{cell.where} holds {cell.value}. "
                        f"{mend if cell.value == NO_RESULT else 'Type a value there'}."
                    )

    @contextmanager
    def _fault(self, *optional: str | None) -> Iterator[None]:
        """Records an InputError in the block as a fault, unless the row can do without those columns."""
        try:
            yield
        except InputError as error:
            if any(optional) and (self._is_typed or optional == ("guess",)):
                self.set_aside += filter(None, optional)
                self._warn(f"{error} It went to the notes.")
            else:
                self.faults.append(str(error))

    def _spot(self) -> dict[str, Any]:
        seated: dict[str, Any] = {}
        if self._is_typed and not self._setting.ours:  # whose figures may allow for them already
            for name in filter(self._given.__contains__, SEATED):
                self.set_aside.append(name)
                self._warn(f"{name} counts only in a row with no equity or outs, so it went to the notes.")
        else:
            with self._fault(*filter(self._given.__contains__, SEATED)):
                seated = read_seated(self._given, self._mark)
        cells, faults = read_cells(self._given, self._mark, seated)
        self.faults += faults
        return cells | seated

    def _words(self, name: str, reader: Any) -> str | None:
        with self._fault():
            if cell := self._given.get(name):
                text: str | None = cell._replace(value=str(cell.value)).read(reader)
                return text
        return None

    def _read_the_rest(self) -> None:
        given, cells = self._given, self._cells
        if STAMP in given:
            cells[STAMP] = str(given[STAMP].value)
        if "guess" in given:
            with self._fault("guess"):
                cells["guess"] = given["guess"].read(read_share)
        for street in (
            street for street in BOARD_PARTS if self._setting.has_board_column and street in given
        ):
            if not cards_in(given[street].value):  # such as what happened there
                self.set_aside.append(street)
                del given[street]
        with self._fault(*filter(given.__contains__, BOARD_PARTS)):
            if board := whole_board(given):
                given["board"] = board
        for name in filter(given.__contains__, (*CARDS, *READ)):
            with self._fault(name):
                cells[name] = read_text(name, given[name], self._rules, self._mark, self._warn)
        if not self.faults and not self._is_typed and STAMP not in cells and needs_cards(cells):
            with self._fault():
                self._cells = up_to_its_street(cells, given, self._warn)
        if "blind" in given and not self.faults:
            self._add_blind()

    def _add_blind(self) -> None:
        """Counts the blind that hero posted.

        Before the flop it is hero's wager so far, unless the row gives that. Later it is in the pot.
        """
        cells, given = self._cells, self._given
        if cells.keys() & {"hero_in", "board", "outs"} or cells.get("street", "preflop") != "preflop":
            self.set_aside.append("blind")
            return
        with self._fault("blind"):
            spot, faults = read_cells(given | {"hero_in": given["blind"]}, self._mark)
            if faults:
                raise InputError(faults[0])
            if exceeds(spot["hero_in"], cells.get("villain_in", 0)):
                blind = given["blind"]
                raise InputError(f"{blind.where} is {quoted(blind.value)}, which is above villain's wager.")
            cells["hero_in"], given["hero_in"] = spot["hero_in"], given["blind"]

    def _work_out(self) -> None:
        given, cells = self._given, self._cells
        places = {
            name: given[name].where if name in given else f"row {self._number}, column {name}"
            for name in STAMPED
        }
        try:
            if self._is_typed:
                cells = up_to_its_street(cells, given, self._warn)
            suited = with_plain_suits(cells, given, self._rules, self._warn)
            self._cells = renewed(suited, self._rules, self._setting.folds, places, self._warn)
        except Unmeasured as error:
            self._withhold(str(error))
        except InputError as error:
            if self._is_typed:
                self._warn(f"{error} Only the typed figures count.")
            else:
                self.faults.append(str(error))

    def _check(self) -> None:
        given, spot, ours = self._given, spot_in(self._cells), self._setting.ours
        if problem := first_problem({"equity": 0} | spot if self._is_withheld else spot):
            message = explain(problem, given, f"row {self._number}, column {problem.field}")
            (self._warn if ours and problem.field not in given else self.faults.append)(message)
        elif not ours:
            for doubt in doubts(self._cells, given):
                self._warn(doubt)


def _read_note(text: str) -> str | None:
    if len(text) > MAX_NOTE:
        raise InputError(f"{quoted(text)} is longer than {MAX_NOTE:,} characters. Shorten it.")
    return "\n".join(map(clean, text.split("\n"))).strip() or None
