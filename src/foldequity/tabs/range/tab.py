"""The Range tab: the hand, what villain has and does, and the answer. A read of one's own goes below."""

from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.cards import Rules
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit import copies, damage, inputs, parts
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.range import answer, keep, notes
from foldequity.tabs.range.answer import ANSWERED
from foldequity.tabs.range.checks import SOUND
from foldequity.tabs.range.matrices import matrices_tab
from foldequity.tabs.range.opened import Opened
from foldequity.tabs.range.shown import actions, hand, look, own_read, villain


def range_tabs(rules: Rules, hand_rows: int) -> list[Tab]:
    """The Range and Matrices tabs, and the data tab of the steps to the verdict.

    `hand_rows` are those of the Hands tab, or 0 without it.
    """
    page = Page("Range", hand.WIDTHS, villain.WIDTHS, villain.matrix_widths(rules), actions.WIDTHS, gutter=6)
    tab, rows = page.tab, strength_rows(rules.game)
    top = page.block("Title, verdict and check", [26, 42, 18])._replace(height=1)
    tab.frozen = (3, 0)  # so that the verdict stays in sight beside a read of one's own
    tab.is_sealed = True
    left, strengths, matrix, right = page.bands()
    hand.inputs_of(left, rules)
    listed = villain.by_strength(strengths, len(rows))
    hands = villain.range_and_next_card(matrix, rules)
    table = actions.table_and_notes(right)
    if hand_rows:
        keep.line_to_copy(page.across(), ANSWERED, len(hand.WIDTHS) + 1)
    page.across().gutter()
    left, strengths, _, right = page.bands()
    own_read.tables(left, strengths, rows)
    own_read.decoys(tab)
    own_read.passive_share(right)
    if hand_rows:
        _open_a_hand(tab, top.at(0, top.width - len(actions.WIDTHS)))

    tables: list[damage.Measured] = [tab.names[name] for name in ("flop_calls", "other_calls")]
    tables += [hands, listed, table]
    tables += [(f"{side}_weights", hands) for side in ("range", "call")]
    bench = answer.range_data(rules, damage.intact(answer.DATA_TABS, tab.title, tables), Opened(hand_rows))
    bench.singles("The line to keep").formulas(keep.workings(rules.game))
    notes.write(bench.singles("Notes", "range_"))

    tab.write(top.at(), "Your hand against a range", theme.TITLE)
    verdict, style = guarded([ANSWERED], "range_answer", phrase("no_verdict")), theme.VERDICT.but(size=13)
    tab.fill(tab.merge(top.moved(1), style), verdict, style, "range_verdict")
    status = damage.status("range_problem", SOUND, answer.DATA_TABS, tables)
    tab.write(top.at(2), "Input check", theme.NOTE)
    parts.status_line(tab, top.at(2, 1, 1, top.width - 1), status, "range_status")
    subtitle = phrase("range_subtitle", game=phrase(rules.game))
    copies.guard(tab, bench, "range", top.at(0, len(hand.WIDTHS) + 1), subtitle)
    return [tab, matrices_tab(rules, bench), bench.tab]


def _open_a_hand(tab: Tab, place: Area) -> None:
    """Adds the cells that open a kept hand.

    `place` starts the last band. While a hand is open, what was typed before is struck out.
    """
    label = look.LABEL.but(underline=None, align="right", indent=1)
    set_aside = [
        tab.names[name] for name in tab.inputs if name not in ("next_card_on", "trips_beat_straight")
    ]
    look.caption(tab, place.at(0, -9, 1, 5), "Open a kept hand", label)
    listed = Validation("Choose a hand.", source="kept_list_names")
    cell = look.ask(tab, place.at(0, -4, 1, 6), look.TEXT, "open_hand", listed).first("rc")
    look.caption(tab, place.at(0, 2, 1, 2), "Try a size", label)
    size = look.ask(tab, place.at(0, 4, 1, 2), look.CHOICE, "open_size", inputs.BET)
    tab.rules[:0] = (Rule(area, f'{cell}<>""', theme.MIST, theme.MUTED, struck=True) for area in set_aside)
    tab.rules.append(parts.greyed(size, f'{cell}=""'))
