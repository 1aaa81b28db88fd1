"""The Handout tab: the hands as they print. Hands itself is too wide to read on paper."""

from collections.abc import Mapping, Sequence

from foldequity.core.hand_fields import CARDS, READ
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, page_starts
from foldequity.document.model import Constant, Rule, Tab
from foldequity.hands.hand import IN_USE
from foldequity.tabs.kit import notes
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, guarded, phrase, with_symbols
from foldequity.tabs.kit.formulas import ALL_IN, HAS_NO_STACK

_WIDTHS = {"spot": 255, "read": 270, "answer_words": 195}
_HEADINGS = ("The hand", "The read", "The answer")
_LETTERS = 48  # on a line of the read
_LINE, _FEWEST_LINES, _MOST_LINES = 14, 4, 24


def handout_tab(cells: Mapping[str, Sequence[Constant]]) -> Tab:
    """The hands as a page to print.

    `cells` are those of Hands. Its hands close up, and the spare rows past their last page are hidden.
    """
    page = Page("Handout", *([width] for width in _WIDTHS.values()))
    tab, top = page.tab, page.block("Title", [28, 20])
    tab.landscape = False
    tab.fill(top.at(), "list_title", theme.TITLE, "handout_title")
    headings = [text for heading in _HEADINGS for text in (None, heading)][1:]
    tab.row(page.block("Headings", 1), headings, theme.HEADER.but(align="left"))
    count = len(cells["hands_pot"])
    used = [row for row in range(count) if any(cells[f"hands_{name}"][row] is not None for name in IN_USE)]
    lines = [_lines({name: cells[f"hands_{name}"][row] for name in (*READ, "notes")}) for row in used]
    body = page.block(
        "Hands", [4 + _LINE * height for height in (*lines, *[_FEWEST_LINES] * (count - len(used)))]
    )
    _hands(tab, body)

    end = next((row for row in page_starts(tab) if row >= body.row + len(used)), body.bottom)
    tab.filter, tab.hidden_from = body.at(-1, 0, 1 + body.height), end
    tab.write(top.at(1, top.width - 1), end - body.row, theme.Style(number_format=";;;"), "handout_room")
    usual = guarded(["hands_shown"], phrase("handout_usual"), '""')  # which is for the teacher
    has_more = "MAX(hands_count)>handout_room"
    note = guarded([has_more], phrase("handout_more", count="handout_room"), usual)
    tab.fill(top.at(1), note, theme.NOTE.but(size=9), "handout_note")
    return tab


def _lines(texts: Mapping[str, Constant]) -> int:
    letters = sum(len(str(text)) + 16 for text in texts.values() if text)
    return min(max(2 + letters // _LETTERS, _FEWEST_LINES), _MOST_LINES)


def _hands(tab: Tab, body: Area) -> None:
    first = body.at(0, 0)
    place = f"ROWS({first.at(-1).first('rc')}:{first.at(-1).first('c')})"
    row = f"INDEX(hands_printed,{place})"
    names = ("status", "folds_needed", "guess", "guess_off", ALL_IN, *(name for name, _, _ in words()))
    refs = {name: f"INDEX(hands_{name},{row})" for name in names}
    style = theme.Style(size=9, wrap=True, level="top")
    shown = ("card_words&chip_words", "read_summary", f'IFERROR({_answer()},"?")')
    for number, (name, formula) in enumerate(zip(_WIDTHS, shown, strict=True)):
        formula = bind(guarded([f"{row}>0"], formula, '""'), refs)
        tab.fill(body.at(0, 2 * number, body.height), formula, style, f"handout_{name}")
    tab.rules.append(Rule(body, f'AND({first.first("c")}<>"",MOD({place},2)=0)', theme.MIST))


def _if_given(name: str, value: str | None = None) -> notes.Note:
    return [f'{name}<>""'], phrase(f"handout_{name}", value=value or name)


def words() -> list[Working]:
    """For the Hands data tab. They name a row's cells as its columns."""
    return [
        ("card_words", "To print: the cards", _cards()),
        ("chip_words", "To print: the chips", _chips()),
        ("read_summary", "To print: the read", _read()),
    ]


def _cards() -> str:
    """A hand with no suits, such as A5s, stays as it is."""
    cards = (
        _if_given(name, guarded([f'LEN(SUBSTITUTE({name},"10","T"))>3'], with_symbols(name), name))
        for name in CARDS
    )
    seats = (([f'in_position="{word}"'], phrase(f"handout_in_position_{word}")) for word in ("yes", "no"))
    return notes.joined((_if_given("label"), *cards, _if_given("street"), *seats, _if_given("raiser")))


def _chips() -> str:
    def amount(name: str, *needs: str) -> notes.Note:
        return [f"IFERROR(SUM({name})>0,FALSE)", *needs], phrase(f"handout_{name}", value=f"ROUND({name},2)")

    is_a_bet, is_all_in = f"NOT({ALL_IN})", bind(HAS_NO_STACK, {"villain_stack": "behind"})
    return notes.joined(
        (
            amount("pot"),
            amount("villain_in", f"NOT({is_all_in})"),
            ([is_all_in], phrase("handout_all_in", value="ROUND(SUM(villain_in),2)")),
            amount("hero_in"),
            amount("behind"),
            amount("bet_chips", is_a_bet),
            (
                [ALL_IN, "SUM(bet)<SUM(villain_in)"],
                phrase("handout_for_less", value="ROUND(SUM(bet),2)"),
            ),
            (["IFERROR(SUM(rake)>0,FALSE)"], phrase("handout_rake", value="ROUND(100*rake,1)")),
            ([ALL_IN], phrase("handout_call")),
        )
    )


def _read() -> str:
    """A formula for a hand's read in words.

    A row with no cards has figures in place of a read. Notes may give the answer, so they hide with it.
    """
    figures = (
        ([f"ISNUMBER({cell})", 'stamp=""'], phrase(f"handout_{name}", value=value))
        for name, cell, value in (
            ("folds", "folds_used", "ROUND(100*folds_used,1)"),
            ("equity", "equity", "ROUND(100*equity,1)"),
            ("outs", "outs", "ROUND(outs,2)"),
        )
    )
    conditions, words = _if_given("notes")
    return notes.joined((*map(_if_given, READ), *figures, ([*conditions, "hands_shown"], words)))


def _answer() -> str:
    shares = (
        ([f"ISNUMBER({name})"], phrase(f"handout_{name}", value=f"FIXED(100*{name},1)"))
        for name in ("folds_needed", "guess", "guess_off")
    )
    is_open = ["NOT(hands_shown)", "NOT(ISNUMBER(guess))"]
    blank = guarded([ALL_IN], phrase("handout_blank_call"), phrase("handout_blank"))
    return notes.joined((*shares, (is_open, blank), (["hands_shown"], "status")))
