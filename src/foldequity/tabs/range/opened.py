"""The hand that the Range tab studies: the one typed there, or a row of Hands that was opened."""

from foldequity.core.inputs import TYPICAL
from foldequity.hands.hand import CARDS, COLUMNS
from foldequity.tabs.hands import stamp
from foldequity.tabs.hands.workings import empty_as_blank
from foldequity.tabs.kit import checks
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, guarded, literal, phrase, says
from foldequity.tabs.kit.range_text import as_text

IS_OPEN, IS_TYPED = "range_is_open", "NOT(range_is_open)"
STREET_ENTRIES = 20
# By the column of Hands: the working that holds the text in use, and the yellow cell that it stands in for.
TEXTS = {
    "hero": ("hero_used", "hero_cards"),
    "board": ("board_used", "board_cards"),
    "range": ("range_used", "range_text"),
    "calls": ("call_used", "call_text"),
    "flop_calls": ("flop_used", "flop_action"),
    "turn_calls": ("turn_used", "turn_action"),
    "bets_with": ("bets_used", f'IF(COUNTIF(bets_with,"{TYPICAL}")>0,"{TYPICAL}","")'),
}


class Opened:
    """Without a Hands tab, nothing is ever open."""

    def __init__(self, has_hands: bool) -> None:
        self.has_hands = has_hands

    def either(self, in_the_row: str, typed: str) -> str:
        """`in_the_row` names the row's cells as the columns of Hands."""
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
                as_text(f"INDEX(hands_{own},MAX(1,range_open_row))") for own in ("game", "hero")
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
        figures = (
            f"OR({stamp.is_own('folds')},{says('folds', TYPICAL)},{stamp.is_own('equity')},ISNUMBER(outs))"
        )
        steps.append(("range_own_figures", "The row has figures of its own", self.either(figures, "FALSE")))
        typed = guarded(["ISNUMBER(range_typed_passive)"], "range_typed_passive", '""')
        return [*steps, ("range_own_passive", "Your own passive equity", self.either(own, typed))]


def summary() -> str:
    """The yellow cells show another hand, so a note shows this one."""

    def shortened(text: str) -> str:
        return f'LEFT({text},45)&LEFT("…",1*(LEN({text})>45))'

    return "&".join(
        guarded([f'{used}<>""'], phrase(f"handout_{column}", value=shortened(used)), '""')
        for column, (used, _) in TEXTS.items()
        if column not in CARDS  # which the line under the cards shows
    )
