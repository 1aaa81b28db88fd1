"""The hand that the Range tab studies: the one typed there, or a row of Hands that was opened."""

from foldequity.core.hand_fields import CARDS, RANGE_CELLS, READ
from foldequity.hands.hand import COLUMNS
from foldequity.tabs.hands import stamp
from foldequity.tabs.hands.workings import empty_as_blank
from foldequity.tabs.kit import checks
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import bind, guarded, literal, nth_row, phrase
from foldequity.tabs.kit.formulas import HAS_NO_STACK
from foldequity.tabs.kit.range_text import as_text

IS_OPEN, IS_TYPED = "range_is_open", "NOT(range_is_open)"
IS_ALL_IN = bind(HAS_NO_STACK, {"villain_stack": "range_behind"})  # either player, once the wagers are level
TRIED, TRIED_IS_FIRST = "range_tried", "range_tried_is_first"
STREET_ENTRIES = 20
# By the column of Hands: the working that holds the text in use, and the yellow cell that it stands in for.
_SIDES = {"calls": "call", "flop_calls": "flop", "turn_calls": "turn", "bets_with": "bets"}
TEXTS = {name: (f"{_SIDES.get(name, name)}_used", RANGE_CELLS[name]) for name in (*CARDS, *READ)}


class Opened:
    """Formulas that take each input from the opened row of Hands, or else from Range's cells."""

    def __init__(self, rows: int) -> None:
        """`rows` are those of Hands."""
        self.rows, self.has_hands = rows, rows > 0

    def either(self, in_the_row: str, typed: str) -> str:
        """A formula for one input, from the open row or as typed. `in_the_row` names columns of Hands."""
        if not self.has_hands:
            return typed
        cells = {name: f"INDEX(hands_{name},range_open_row)" for name in COLUMNS}
        return f"IF({IS_OPEN},{bind(empty_as_blank(in_the_row), cells)},{typed})"

    def workings(self, game: str) -> list[Working]:
        name, check, row = as_text("open_hand"), "0", "0"
        if self.has_hands:
            # A row that was deleted leaves the last one listed twice.
            is_named = f"(hands_name={name})*(hands_number=hands_place)"
            row = guarded(
                [f'{name}<>""', f"SUMPRODUCT({is_named})=1"], f"SUMPRODUCT({is_named}*hands_number)", "0"
            )
            its_game, cards = (
                as_text(f"INDEX(hands_{column},MAX(1,range_open_row))") for column in ("game", "hero")
            )
            faults = {
                "open_name": "range_open_row=0",
                "open_cards": f'{cards}=""',
                "open_game": f'AND({its_game}<>"",{its_game}<>{literal(game)})',
            }
            check = guarded([f'{name}<>""'], checks.problem_number("range", faults), "0")
        steps = [
            ("range_open_row", "The row of Hands that is named", row),
            ("range_open_check", "Problem with it", check),
            (IS_OPEN, "It is open", "AND(range_open_row>0,range_open_check=0)"),
        ]
        for column, (used, typed) in TEXTS.items():
            text = as_text(column)
            text = f'IF({text}="","random",{text})' if column in ("range", "calls") else text
            steps.append((used, f"In use: {column}", self.either(text, as_text(typed))))
        own = guarded([stamp.is_own("passive_equity")], "passive_equity", '""')
        has_folds = f"{stamp.is_own('folds')},{checks.typical_line('folds')}>0"
        figures = f"OR({has_folds},{stamp.is_own('equity')},ISNUMBER(outs))"
        steps.append(("range_own_figures", "The row has figures of its own", self.either(figures, "FALSE")))
        steps.append(("range_open_notes", "Its notes", self.either(as_text("notes"), '""')))
        tried = 'IFERROR(IF(open_size="","",open_size),"?")'
        steps.append((TRIED, "A size to try on it", self.either(tried, '""')))
        is_first = f'AND(IFERROR(bet="",FALSE),{TRIED}<>"",NOT({IS_ALL_IN}))'
        steps.append((TRIED_IS_FIRST, "That is its only size", self.either(is_first, "FALSE")))
        typed = guarded(["ISNUMBER(range_typed_passive)"], "range_typed_passive", '""')
        return [*steps, ("range_own_passive", "Your own passive equity", self.either(own, typed))]

    def list_to_choose(self, bench: Bench) -> None:
        """The rows of Hands that have cards, after a blank, so that the list opens at its top."""
        table = bench.table("Hands to open", "kept_list_", 1 + self.rows)
        table.constants("number", "Row", range(table.rows))
        has_cards = 'IFERROR(INDEX(hands_hero,MAX(1,number))<>"",FALSE)'
        table.formula("count", "Those with cards, so far", f"SUM(above)+(number>0)*{has_cards}")
        table.formula("row", "The row in this place", f"MAX(0,{nth_row('kept_list_count', 'number')}-1)")
        table.formula("names", "Its name", guarded(["row>0"], "INDEX(hands_name,row)", '""'), 160)


def shortened(text: str, letters: int) -> str:
    return f'LEFT({text},{letters})&LEFT("…",1*(LEN({text})>{letters}))'


def notes_of_the_hand() -> str:
    return guarded(
        ['range_open_notes<>""'], phrase("open_notes", value=shortened("range_open_notes", 200)), '""'
    )
