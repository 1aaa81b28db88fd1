"""The answer: a row for each action, how wrong the read can be, and the notes."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Stack
from foldequity.document.model import Rule, Tab
from foldequity.tabs.kit import notes, parts
from foldequity.tabs.kit.formula_text import DASH, guarded, phrase
from foldequity.tabs.range.advice import ACTIONS, capitalised
from foldequity.tabs.range.answer import ANSWERED
from foldequity.tabs.range.betting import PLAYED_OUT
from foldequity.tabs.range.shown import look

WIDTHS = [88, 36, 42, 36, 36, 49]
_HEADINGS = (
    (None, "Villain", "Folds", "Your", "Share", None),
    ("If you", "folds", "needed", "equity", "won", "EV"),
)


def table_and_notes(stack: Stack) -> Area:
    """Writes the actions side by side, and the notes. Returns the table's headings."""
    tab, top = stack.tab, look.screen(stack, "The answer")
    style = theme.NOTE.but(bold=True, ink=theme.NAVY, wrap=True)
    look.fill(tab, top._replace(height=2), "deal_words", style, "range_hero_words")
    headings = tab.table(top.at(2), _HEADINGS, look.HEADER.but(wrap=False))
    tab.paint(top.at(3), look.HEADER.but(align="left"))
    _table(tab, top.at(4, 0, ACTIONS))
    below = top.moved(4 + ACTIONS)
    bases = {
        PLAYED_OUT: "about_share_won",
        f"AND(range_is_checked_down,NOT({PLAYED_OUT}))": "about_checked_down",
    }
    basis = guarded([ANSWERED], notes.joined(([test], phrase(key)) for test, key in bases.items()), '""')
    look.fill(tab, below, basis, look.HELP, "range_basis")
    in_ink = look.HELP.but(ink=theme.INK)
    look.fill(
        tab,
        below.at(1, 0, 4, top.width),
        guarded([ANSWERED], "range_street_words", '""'),
        in_ink,
        "range_street",
    )
    trust = guarded([ANSWERED], "range_trust_words", '""')
    title = guarded([f'{below.at(6).first()}<>""'], phrase("trust_title"), '""')
    tab.fill(below.at(5), title, theme.SECTION.but(underline=None), "range_trust_title")
    look.fill(tab, below.at(6, 0, 2, top.width), trust, in_ink, "range_trust")
    rest = below.at(8, 0, look.SCREEN_ROWS - ACTIONS - 12, top.width)
    parts.note_line(tab, rest, guarded([ANSWERED], "range_all_notes", '""'), "range_notes")
    return headings


def _table(tab: Tab, names: Area) -> None:
    row = look.row_number(names)
    size = f"INDEX(action_size,{row})"
    mark = guarded([f"INDEX(action_is_advised,{row})"], phrase("advised"), '""')
    name = guarded([f"{row}=1"], phrase("action_fold"), f"INDEX(action_name,{row})")
    is_there = [ANSWERED, f"OR({row}=1,INDEX(action_kind,{row})>0)"]
    shown = tab.fill(
        names, guarded(is_there, f"{mark}&{capitalised(name)}", '""'), look.LABEL, "answer_names"
    )

    # Against his whole range, they would flatter hero.
    is_shown = [f'{shown.first("c")}<>""', "NOT(range_lacks_bets_with)"]

    def column(place: int, name: str, style: theme.Style, fold: str, passive: str, bet: str) -> None:
        figure = f"CHOOSE(MIN({row},3),{fold},{passive},{bet})"
        tab.fill(names.moved(0, place), guarded(is_shown, figure, '""'), style, f"answer_{name}")

    def of_size(name: str) -> str:
        return f"INDEX(size_{name},{size})"

    def if_so(condition: str, figure: str) -> str:
        return guarded([condition], figure, DASH)

    column(1, "folds", look.SHARE, '""', '""', of_size("folds"))
    column(2, "needed", look.FIGURE.showing('0%;0%;"none"'), '""', '""', of_size("needed"))
    column(3, "equities", look.SHARE, '""', "range_whole_equity", if_so(of_size("judged"), of_size("equity")))
    passive = if_so(f"OR({PLAYED_OUT},range_passive_won<>range_whole_equity)", "range_passive_won")
    column(4, "won", look.SHARE, '""', passive, if_so(PLAYED_OUT, of_size("won")))
    column(
        5,
        "evs",
        look.FIGURE.showing(theme.SIGNED_CHIPS).but(bold=True),
        "0",
        "main_ev_passive",
        of_size("evs"),
    )
    is_marked = f"ISNUMBER(FIND({phrase('advised')},{shown.first('c')}))"
    tab.rules.append(Rule(names._replace(width=len(WIDTHS)), is_marked, theme.HEAT[1], bold=True))
