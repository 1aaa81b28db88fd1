"""What a player sees of the Bluffs tab: the spot, his range hand by hand, and the best bluffs."""

from dataclasses import replace

from foldequity.core.inputs import TYPICAL
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Rule, Tab, Validation
from foldequity.equity.cards import RANKS, Rules
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.recipe.bluff_data import BluffData
from foldequity.recipe.bluffs import LIVE
from foldequity.study.bluffs import LETTERS, LISTED
from foldequity.tabs.bluffs import rows, spot, summary
from foldequity.tabs.bluffs.spot import of_the_spot
from foldequity.tabs.kit import checks, copies, damage, inputs, matrix, parts, program
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import bind, guarded, literal, phrase
from foldequity.tabs.range.advice import capitalised
from foldequity.tabs.range.shown import look

DATA = "Bluffs data"

_ANSWERED = 'bluff_status="OK"'
_LABELS = {
    "pot": "Pot",
    "villain_in": "Villain's wager",
    "bets_with": "He bets with",
    "hero_in": "Your wager",
    "stack": "Stack behind",
    "bet": "Bet or raise to",
    "in_position": "In position?",
    "calls": "Hands that call",
}
_PLAIN = look.LABEL.but(underline=None)
_FIGURE = _PLAIN.but(align="center")
_SHARE, _GAIN = _FIGURE.showing(theme.WHOLE_PERCENT), _FIGURE.showing(theme.SIGNED_CHIPS)
_NEEDED = _FIGURE.showing('0%;0%;"none"').but(bold=True)
_HEADER = look.HEADER.but(wrap=False)


def bluffs_tabs(tables: BluffData, rules: Rules) -> list[Tab]:
    """The Bluffs tab, and its data tab."""
    page = Page("Bluffs", [92, 100, 88], matrix.band(rules, 520, side=16), [84, 76, 46, 46, 50], gutter=8)
    tab = page.tab
    top = page.block("Title, verdict and check", [26, 42, 18])._replace(height=1)
    tab.is_sealed = True
    left, middle, right = page.bands()
    _spot(left, rules)
    measured = [*_matrix(middle, rules), _by_strength(middle, rules), _best(right)]

    bench = Bench(DATA, "Workings for the Bluffs tab, and the sums that were dealt when it was built.")
    spot.in_use(bench, rules)
    spot.groups(bench, rules, tables.most_groups)
    rows.row_table(bench, tables.most_rows, is_holdem=not rules.short_deck)
    summary.tables(bench, rules)
    checks.problem_table(bench, "bluffs")
    program.check(bench, uses_arrays=True, sums=summary.sums())
    spot.stored(bench, tables)

    tab.write(top.at(), "Which hands to bluff", theme.TITLE)
    verdict, style = guarded([_ANSWERED], "answer_words", phrase("no_verdict")), theme.VERDICT.but(size=13)
    look.fill(tab, top.moved(1), verdict, style, "bluff_verdict")
    parts.check_row(
        tab, top.moved(2), damage.status("problem", "range_sound", [DATA], measured), "bluff_status"
    )
    _with_own_names(tab, bench.tab)
    copies.guard(tab, bench, "bluff", top.at(0, 4), phrase("bluff_subtitle", game=phrase(rules.game)))
    return [tab, bench.tab]


def _with_own_names(shown: Tab, data: Tab) -> None:
    """The workings were written under the Range tab's names, and a workbook may have that tab too."""
    taken = {name.removeprefix("bluffs_") for name in data.names}
    names = {
        name: f"bluffs_{name if (short := name.removeprefix('range_')) in taken else short}"
        for name in data.names
        if not name.startswith(("bluff", program.name_for(data)))
    }
    data.names = {names.get(name, name): area for name, area in data.names.items()}
    for tab in (shown, data):
        tab.fills = [replace(fill, formula=bind(fill.formula, names)) for fill in tab.fills]


def _spot(stack: Stack, rules: Rules) -> None:
    tab, top = stack.tab, look.screen(stack, "The spot")
    listed = Validation("Choose a spot.", source="bluff_spots_title")
    tab.selected = look.ask(tab, top, look.TEXT.but(bold=True), "bluff_spot", listed)

    def about(area: Area, name: str, words: str, style: theme.Style) -> None:
        look.fill(tab, area, guarded(["spot>0"], words, '""'), style, f"bluff_{name}")

    about(top.at(1, 0, 2, top.width), "board", of_the_spot("board"), theme.TITLE)
    about(top.at(3, 0, 4, top.width), "ranges", of_the_spot("ranges"), look.HELP.but(size=10, ink=theme.INK))
    tab.row(top.at(7), [None, "Type over it", "The spot has"], _HEADER)
    typical = (
        None if rules.short_deck else Validation("Choose typical, or type strengths.", choices=(TYPICAL,))
    )
    lists = {"bet": inputs.BET, "in_position": inputs.POSITION, "bets_with": typical, "calls": typical}
    for place, name in enumerate(LIVE, 8):
        tab.write(top.at(place), _LABELS[name], _PLAIN)
        style = look.TEXT if name in ("bets_with", "calls") else look.CHOICE.but(align="left")
        cell = tab.ask(top.at(place, 1), style, f"bluff_{name}", lists.get(name, inputs.AMOUNT))
        own = tab.fill(
            top.at(place, 2), guarded(["spot>0"], of_the_spot(name), '""'), _FIGURE, f"bluff_own_{name}"
        )
        parts.strike_out(tab, own, f'{cell.first()}<>""')
    rest = top.moved(8 + len(LIVE))
    look.caption(
        tab,
        rest._replace(height=2),
        "What you type stays when you choose another spot. Hands that call takes strengths, like top pair+.",
    )
    about(
        rest.at(2, 0, 5, top.width),
        "command",
        phrase("bluff_command", command=of_the_spot("command")),
        look.HELP,
    )


def _matrix(stack: Stack, rules: Rules) -> list[Area]:
    """Returns the matrix's side and top."""
    ranks = [RANKS[rank] for rank in rules.ranks]
    tab, top = (
        stack.tab,
        stack.section("Your range: what to do, and the folds needed", [look.ROW] * (len(ranks) + 4)),
    )
    body = top.at(2, 1, len(ranks), len(ranks))
    edges = [tab.row(body.at(-1, -1), [None, *ranks], _HEADER), tab.column(body.at(0, -1), ranks, _HEADER)]
    words, style = (
        f"INDEX(hand_words,{matrix.hand_number(body)})",
        theme.HEAT_CELL.but(size=9, box=theme.MIST),
    )
    tab.fill(body, guarded([_ANSWERED, f"ISTEXT({words})"], words, '""'), style, "bluff_hands")
    matrix.outline_pairs(tab, body, style)

    def starts_with(*kinds: str) -> str:
        return f"OR({','.join(f'LEFT({body.first()})={literal(LETTERS[kind])}' for kind in kinds)})"

    def holds(text: str) -> str:
        return f"ISNUMBER(FIND({literal(text)},{body.first()}))"

    bets = starts_with("bet", "raise", "all_in")
    shades = {
        "close": Rule(body, holds("?"), theme.HEAT[3]),
        "value": Rule(body, f"AND({bets},{holds(TODAY.say('bluff_value'))})", theme.HEAT[1]),
        "bluff": Rule(body, bets, theme.WORKS[1], theme.WHITE, bold=True),
        "check or call": Rule(body, starts_with("check", "call"), theme.LINE),
        "fold": Rule(body, starts_with("fold"), theme.HEAT[5]),
    }
    tab.rules += shades.values()
    span = len(ranks) // 4
    for place, name in enumerate(("bluff", "value", "check or call", "fold")):
        shade = style.but(fill=shades[name].fill, ink=shades[name].ink, bold=shades[name].bold)
        look.caption(tab, body.at(len(ranks), place * span, 1, span), name, shade)
    look.caption(
        tab,
        body.at(len(ranks) + 1, -1, 2, top.width),
        f"{TODAY.say('bluff_key')} Suited hands are above the pairs.",
    )
    return edges


def _by_strength(stack: Stack, rules: Rules) -> Area:
    """Returns the row of headings."""
    count = len(strength_rows(rules.game))
    tab, top = stack.tab, stack.section("By strength, on average", [look.ROW] * (2 + count))
    tab.paint(top.at(1, 0, 2, top.width), _HEADER)
    tab.write(top.at(2, 1), "You have", _HEADER.but(align="left"))
    names = top.at(3, 1, count)
    row = f"INDEX(mean_listed,{look.row_number(names)})"
    name = guarded([_ANSWERED, f"{row}>0"], capitalised(f"INDEX(strength_names,{row}+1)"), '""')
    is_listed = f'{tab.fill(names, name, _PLAIN, "bluff_strengths").first("c")}<>""'
    columns = {
        "combos": ((None, "Combos"), _FIGURE.showing("0.0")),
        "equities": (("Equity", "if called"), _SHARE),
        "needed": (("Folds", "needed"), _NEEDED),
        "folds": (("Villain", "folds"), _SHARE),
        "gains": (("The bet", "gains"), _GAIN),
    }
    step = 2 if top.width > 12 else 1
    for place, (key, (heading, style)) in enumerate(columns.items()):
        column = names.moved(0, 3 + step * place)
        tab.column(column.at(-2), heading, _HEADER.but(size=9))
        tab.fill(column, guarded([is_listed], f"INDEX(mean_{key},{row})", '""'), style, f"bluff_mean_{key}")
    _stripes(tab, top.at(3, 0, count, top.width), is_listed)
    return top.moved(1)


def _best(stack: Stack) -> Area:
    """Returns the row of headings."""
    tab, top = stack.tab, stack.section("The best bluffs", [look.ROW] * (2 + LISTED + 6))
    headings = tab.table(
        top.at(1),
        [(None, None, "Folds", "Villain", "The bet"), ("Cards", "You have", "needed", "folds", "gains")],
        _HEADER,
    )
    tab.paint(top.at(2, 0, 1, 2), _HEADER.but(align="left"))
    cards = top.at(3, 0, LISTED)
    row = f"INDEX(best_row,{look.row_number(cards)})"
    words = guarded([_ANSWERED, f"{row}>0"], f"INDEX(bluffs_dealt_cards,first_row+{row})", '""')
    is_listed = f'{tab.fill(cards, words, _PLAIN.but(bold=True), "bluff_best_cards").first("c")}<>""'
    columns = {
        "strengths": (f"INDEX(strength_names,INDEX(row_strength,{row})+1)", _PLAIN),
        "needed": (f"INDEX(row_needed,{row})", _NEEDED),
        "folds": (f"INDEX(row_folds,{row})", _SHARE),
        "gains": (f"INDEX(row_gain,{row})", _GAIN),
    }
    for place, (name, (figure, style)) in enumerate(columns.items(), 1):
        tab.fill(cards.moved(0, place), guarded([is_listed], figure, '""'), style, f"bluff_best_{name}")
    body = cards._replace(width=top.width)
    loses = f"AND({is_listed},{body.at(0, top.width - 1).first('c')}<=0)"
    tab.rules.append(Rule(body, loses, theme.WHITE, theme.FAINT))
    _stripes(tab, body, is_listed)
    below = top.moved(3 + LISTED)
    parts.note_line(tab, below._replace(height=3), guarded([_ANSWERED], "note_words", '""'), "bluff_notes")
    look.caption(tab, below.at(3, 0, 3, top.width), TODAY.say("bluff_balance").strip())
    return headings


def _stripes(tab: Tab, body: Area, is_listed: str) -> None:
    tab.rules.append(Rule(body, f"AND({is_listed},MOD({look.row_number(body)},2)=0)", theme.MIST))
