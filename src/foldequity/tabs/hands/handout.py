"""The Handout tab: the hands as they print. Hands itself is too wide to read on paper."""

from collections.abc import Mapping, Sequence

from foldequity.document import theme
from foldequity.document.layout import Page
from foldequity.document.model import Constant, Rule, Tab
from foldequity.hands.hand import CARDS, READ
from foldequity.tabs.kit import notes
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, guarded, phrase, with_symbols
from foldequity.tabs.kit.formulas import ALL_IN, HAS_NO_STACK

_WIDTHS = {"spot": 230, "read": 330, "answer_words": 160}
_HEADINGS = ("The hand", "The read, and notes", "Folds needed to profit")
_LETTERS = 54  # on a line of the read
_LINE, _FEWEST_LINES, _MOST_LINES = 14, 4, 24


def handout_tab(rows: Sequence[Mapping[str, Constant]]) -> Tab:
    """`rows` has the texts of each hand, to give it room."""
    page = Page("Handout", *([width] for width in _WIDTHS.values()))
    tab, top = page.tab, page.block("Title", [28, 20])
    tab.fill(top.at(), "list_title", theme.TITLE, "handout_title")
    tab.write(top.at(1), "The Hands tab, to print. A switch there hides the answers.", theme.NOTE)
    tab.row(
        page.block("Headings", 1),
        [own for heading in _HEADINGS for own in (None, heading)][1:],
        theme.HEADER.but(align="left"),
    )
    letters = (sum(len(str(row[name])) + 16 for name in (*READ, "notes") if row[name]) for row in rows)
    lines = (min(max(2 + count // _LETTERS, _FEWEST_LINES), _MOST_LINES) for count in letters)
    body = page.block("Hands", [4 + _LINE * count for count in lines])
    tab.landscape = False

    first = body.at(0, 0)
    row = f"ROWS({first.at(-1).first('rc')}:{first.at(-1).first('c')})"
    names = ("status", "folds_needed", "guess", "guess_off", "typed", *(name for name, _, _ in words()))
    refs = {name: f"INDEX(hands_{name},{row})" for name in names}
    style = theme.Style(size=9, wrap=True, level="top")
    shown = ("card_words&chip_words", "read_summary", f'IFERROR({_answer()},"?")')
    for place, (name, formula) in enumerate(zip(_WIDTHS, shown, strict=True)):
        formula = bind(guarded([f"{row}<=ROWS(hands_pot)", "typed"], formula, '""'), refs)
        tab.fill(body.at(0, 2 * place, body.height), formula, style, f"handout_{name}")
    tab.rules.append(Rule(body, f'AND({first.first("c")}<>"",MOD({row},2)=0)', theme.MIST))
    return tab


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
    return notes.joined((_if_given("label"), *cards, _if_given("street"), *seats))


def _chips() -> str:
    def amount(name: str, *needs: str) -> notes.Note:
        return [f"N({name})>0", *needs], phrase(f"handout_{name}", value=f"ROUND({name},2)")

    is_a_bet, is_all_in = f"NOT({ALL_IN})", bind(HAS_NO_STACK, {"villain_stack": "behind"})
    return notes.joined(
        (
            amount("pot"),
            amount("villain_in", f"NOT({is_all_in})"),
            ([is_all_in], phrase("handout_all_in", value="ROUND(N(villain_in),2)")),
            amount("hero_in"),
            amount("behind"),
            amount("bet_chips", is_a_bet),
            (
                [ALL_IN, "N(bet)<N(villain_in)"],
                phrase("handout_for_less", value="ROUND(N(bet),2)"),
            ),
            (["N(rake)>0"], phrase("handout_rake", value="ROUND(100*rake,1)")),
        )
    )


def _read() -> str:
    """A row with no cards has figures in place of a read."""
    figures = (
        ([f"ISNUMBER({cell})", 'stamp=""'], phrase(f"handout_{name}", value=value))
        for name, cell, value in (
            ("folds", "folds_used", "ROUND(100*folds_used,1)"),
            ("equity", "equity", "ROUND(100*equity,1)"),
            ("outs", "outs", "ROUND(outs,2)"),
        )
    )
    return notes.joined((*map(_if_given, READ), *figures, _if_given("notes")))


def _answer() -> str:
    shares = (
        ([f"ISNUMBER({name})"], phrase(f"handout_{name}", value=f"FIXED(100*{name},1)"))
        for name in ("folds_needed", "guess", "guess_off")
    )
    is_open = ["NOT(hands_shown)", "NOT(ISNUMBER(guess))"]
    return notes.joined((*shares, (is_open, phrase("handout_blank")), (["hands_shown"], "status")))
