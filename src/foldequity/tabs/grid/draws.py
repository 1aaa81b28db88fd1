"""The common draws, named beside the equities that they come to."""

from foldequity.core.draws import GAMES, NAMED_DRAWS, POSTFLOP, UNSEEN
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.layout import Page
from foldequity.formats import OK
from foldequity.tabs.grid.jam import nearest
from foldequity.tabs.kit import inputs
from foldequity.tabs.kit.formula_text import bind, guarded

_FURTHEST = "1/20"  # from a draw's equity to that of the row where it is named


def name_them(page: Page, beside: Area, prefix: str) -> None:
    """Names the common draws beside their rows of the grid.

    `beside` is the column to the left of the equities. A table under the grid has the figures.
    """
    tab = page.tab
    page.gutter()
    top = page.block("The draws", 2 + len(NAMED_DRAWS))
    tab.write(top.at(width=5), "The draws, if you are all in", theme.SECTION)
    tab.write(beside.at(-3), "Game and street", theme.NOTE.but(bold=True, ink=theme.NAVY, align="center"))
    tab.fill(beside.at(-2), inputs.GAME_IN_WORDS, theme.RESULT.but(align="center"), f"{prefix}_game_shown")
    street = tab.ask(
        beside.at(-1), theme.INPUT.but(align="center"), f"{prefix}_street", inputs.one_of(POSTFLOP)
    )
    refs = {"game": "game", "street": street.first("rc")}
    header, figure = theme.HEADER.but(size=9, wrap=False), theme.RESULT.but(size=10, align="center")
    tab.row(top.at(1), ["Draw", "Hold'em outs", "Short Deck", "Equity", "Nearest row"], header)
    names = tab.column(top.at(2), NAMED_DRAWS, theme.LABEL.but(size=10))
    tab.table(top.at(2, 1), NAMED_DRAWS.values(), figure, f"{prefix}_draw_outs")

    on_the_flop = [UNSEEN[game, "flop"] for game in GAMES]
    steps = {
        "outs": f'IF({refs["game"]}="{GAMES[0]}",{top.at(2, 1).first("c")},{top.at(2, 2).first("c")})',
        "unseen": f'IF({refs["game"]}="{GAMES[0]}",{on_the_flop[0]},{on_the_flop[1]})',
    }
    river = "outs/(unseen-1)"
    equity = bind(f'IF({refs["street"]}="flop",1-(1-outs/unseen)*(1-{river}),{river})', steps)
    are_given = [f'{prefix}_status="{OK}"', f"COUNTA({refs['game']},{refs['street']})=2"]
    are_given.append(f'IFERROR({refs["street"]}<>"river",FALSE)')
    share = figure.showing(theme.PERCENT)
    equities = tab.fill(names.moved(0, 3), guarded(are_given, equity), share, f"{prefix}_draw_equities")
    axis, own = tab.names[f"{prefix}_equities"], equities.first("c")
    found = nearest(axis.a1("rc"), own)
    found = guarded(
        [f"ISNUMBER({own})", f"COUNT({axis.a1('rc')})>0"],
        guarded([f"ABS({found}-{own})<={_FURTHEST}"], found),
    )
    rows = tab.fill(names.moved(0, 4), found, share, f"{prefix}_draw_rows")

    def said(place: int) -> str:
        name, exact, row = (area.at(place).first("rc") for area in (names, equities, rows))
        return f'IF({row}={axis.first("c")},"; "&{name}&" "&FIXED(100*{exact},0)&"%","")'

    words = guarded(
        [f"ISNUMBER({axis.first('c')})"], f"MID({'&'.join(map(said, range(names.height)))},3,200)", '""'
    )
    tab.fill(
        beside, words, theme.NOTE.but(size=8, wrap=True, align="right", ink=theme.INK), f"{prefix}_draw_names"
    )
