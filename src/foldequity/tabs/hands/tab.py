"""The Hands tab: one spot a row. The answer comes first, so that the inputs stand together to paste over."""

from collections.abc import Mapping, Sequence

from foldequity.core.hand_fields import CARDS, READ, SEATED
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.document.model import Constant, Rule, Tab
from foldequity.hands.hand import ADJUSTMENTS, IN_SIGHT, SPOT_CELLS, STAMP, day_played
from foldequity.hands.headings import HEADINGS
from foldequity.tabs.hands import typed
from foldequity.tabs.hands.handout import handout_tab
from foldequity.tabs.hands.workings import DATA, RESULTS, empty_as_blank, workings_tab
from foldequity.tabs.kit import copies, damage, inputs, notes, parts
from foldequity.tabs.kit.formula_text import bind, guarded, phrase
from foldequity.tabs.kit.formulas import STEPS

_GROUPS = {
    "The answer": (
        "status",
        "ev",
        "folds_needed_vs_passive",
        "folds_needed",
        "guess",
        "guess_off",
    ),
    "Your spot": IN_SIGHT,
    "Your read": READ,
    "Your seat": SEATED,
    "Adjustments": (*ADJUSTMENTS, STAMP, "game"),
}
# LibreOffice wraps a heading 20 pixels short of its column, for the filter button.
_WIDTHS = {"label": 110, "status": 204, "ev": 56, "folds_needed_vs_passive": 56, "guess": 56, "guess_off": 40}
_WIDTHS |= {"hero": 56, "board": 90, "pot": 46, "villain_in": 68, "hero_in": 56, "folds": 60, "equity": 60}
_WIDTHS |= {"outs": 36, "street": 44, "game": 66}
_WIDTHS |= {"range": 240, "calls": 200, "flop_calls": 160, "turn_calls": 160, "bets_with": 160, "notes": 200}
_WIDTHS |= dict.fromkeys((*SEATED, *ADJUSTMENTS, STAMP), 70)
_TEXTS = ("label", *CARDS, *READ, "notes")
_LETTER_WIDTH = 6.4
_MOST_LINES = 12


def hands_tabs(title: str, cells: Mapping[str, Sequence[Constant]]) -> list[Tab]:
    """The Hands tab, its Handout and its data tab. `cells` are what will be typed there."""
    # The notes of a hand from a history say what the player did, so they stand beside it.
    is_played, notes_group = any(map(day_played, cells["hands_label"])), {"Your notes": ("notes",)}
    groups = notes_group | _GROUPS if is_played else _GROUPS | notes_group
    order = ["label", *(name for names in groups.values() for name in names)]
    page = Page("Hands", [_WIDTHS.get(name, 48) for name in order])
    tab, top = page.tab, page.block("Title", 2)
    tab.is_first_seen = is_played
    note = "One spot a row. Your read and adjustments are to the right. To sort, unprotect the tab."
    if is_played:
        note = "Your decisions, with the worst first. To study one, choose it at the top of Range."
    parts.heading(tab, top, f"{title}: hands", note, "list_title")
    switch = top.at(0, order.index("villain_in"))
    tab.write(tab.merge(switch.at(0, -2, 1, 2), theme.LABEL), "Show the answers", theme.LABEL)
    tab.ask(switch, theme.INPUT.but(align="center"), "show_answers", inputs.one_of(("yes", "no")))
    above = page.block("Groups of columns", 1)
    for heading, names in groups.items():
        parts.section(tab, above.at(0, order.index(names[0]), 1, len(names)), heading)

    rows = [
        dict(zip(_TEXTS, row, strict=True))
        for row in zip(*(cells[f"hands_{n}"] for n in _TEXTS), strict=True)
    ]
    lines = [min(_MOST_LINES, max(_lines(text, name) for name, text in row.items())) for row in rows]
    # The header has room for filter buttons, and each row for a problem of three lines.
    table = page.block("Hands", [72, *(max(41, 6 + 15 * count) for count in lines)])
    tab.row(table.at(), map(HEADINGS.__getitem__, order), theme.HEADER.but(level="top", size=9))
    columns = {name: table.at(1, place, len(rows)) for place, name in enumerate(order)}
    tab.frozen, tab.filter, tab.selected = (table.row + 1, 1), table, table.at(1)
    _inputs(tab, columns)
    _results(tab, columns)
    _quiz(tab, columns)
    spots = columns[SPOT_CELLS[0]]._replace(width=len(SPOT_CELLS))
    return [tab, handout_tab(cells), workings_tab(tab.title, spots)]


def _lines(text: Constant, column: str) -> int:
    letters, length = int(_WIDTHS[column] / _LETTER_WIDTH), len(str(text or ""))
    return 1 if length <= letters else 1 + length // (letters - 4)  # a wrapped line ends early


def _inputs(tab: Tab, columns: dict[str, Area]) -> None:
    text = theme.INPUT.showing(theme.TEXT).but(align="left", wrap=True, size=10)
    for name in _TEXTS:
        tab.ask(columns[name], text, f"hands_{name}")
    tab.ask(
        columns[STAMP], theme.INPUT.but(size=9, align="center").showing('0;0;0;"stamped"'), f"hands_{STAMP}"
    )
    for name, field in inputs.FIELDS.items():
        tab.ask(columns[name], field.style.but(size=10), f"hands_{name}", field.validation)
    for name in SEATED:
        tab.ask(columns[name], theme.INPUT.but(size=10), f"hands_{name}", inputs.SEATED_CHECKS.get(name))
    refs = {name: area.first("c") for name, area in columns.items()}
    ignored = bind(empty_as_blank(f"AND({','.join(notes.OUTS_IGNORED)})"), refs)
    tab.rules.append(parts.greyed(columns["outs"], ignored))
    figures = columns["folds"]._replace(width=2)
    tab.rules.append(Rule(figures, f"{refs['status']}={phrase('hand_stale')}", ink=theme.MUTED, struck=True))


def _results(tab: Tab, columns: dict[str, Area]) -> None:
    """Rows match the data tab's by position, both ways, so that hands can be sorted, inserted and deleted."""
    row = f"ROWS({columns['label'].first('rc')}:{columns['label'].first('c')})"
    status, own = columns["status"], columns[SPOT_CELLS[0]].at(width=len(SPOT_CELLS)).a1("c")
    originals = (f"INDEX(hands_typed_{kind},{row})" for kind in ("words", "numbers"))
    is_same = copies.is_same(typed.words_in(own), typed.numbers_in(own), *originals)
    answer = guarded([is_same], f"INDEX(hands_answer,{row})", copies.NOTE)
    answer = guarded([f"{row}<=ROWS(hands_number)"], answer, phrase("no_room"))
    style = theme.LABEL.but(size=9, wrap=True, indent=1)
    tab.fill(status, damage.status(answer, "TRUE", [DATA]), style, "hands_status")
    said = status.first("c")
    is_own = f'IFERROR(AND({said}<>"",{said}=INDEX(hands_answer,{row})),FALSE)'
    for name in RESULTS:
        style = theme.RESULT.showing(STEPS[name].number_format).but(size=10, bold=True)
        shown = guarded([is_own, "hands_shown"], f"INDEX(hands_row_{name},{row})", '""')
        tab.fill(columns[name], shown, style, f"hands_{name}")
    guess = columns["guess"].first("c")
    asked = f"INDEX(hands_asked,{row})"
    off = guarded([f"COUNT({guess},{asked})=2"], f"{guess}-{asked}", '""')
    style = theme.RESULT.showing("+0%;-0%;0%").but(size=10)
    tab.fill(columns["guess_off"], guarded([is_own, "hands_shown"], off, '""'), style, "hands_guess_off")
    parts.alert(tab, status, f'RIGHT({status.first("c")})="."')  # a problem ends in a full stop


def _quiz(tab: Tab, columns: dict[str, Area]) -> None:
    """Adds the quiz's two columns, which look empty until the answers are hidden or there is a guess."""
    style = theme.INPUT.showing(theme.WHOLE_PERCENT).but(size=10, fill=None, box=None, underline=theme.LINE)
    guesses = tab.ask(columns["guess"], style, "hands_guess", inputs.SHARE)
    is_quiz = f'OR({tab.names["show_answers"].first("rc")}="no",COUNTA({guesses.a1("rc")})>0)'
    is_hidden = f'{tab.names["show_answers"].first("rc")}="no"'
    tab.rules.append(Rule(columns["notes"], is_hidden, theme.MIST, theme.MIST, blanked=True))  # they may tell
    tab.rules.append(Rule(guesses, is_quiz, theme.INPUT_FILL, theme.INPUT_INK))
    tab.rules.append(Rule(guesses.at(-1, 0, 1, 2), f"NOT({is_quiz})", theme.MIST, theme.MIST))
