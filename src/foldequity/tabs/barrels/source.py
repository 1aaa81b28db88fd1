"""The draw that Barrels works on: the one typed there, or the Range tab's hand with its best size."""

from foldequity.core.barrels import SINGLES, SOURCES
from foldequity.equity.strength import strength_rows
from foldequity.tabs.kit import checks, typical
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, guarded, literal, phrase

# The outs that hit as often as hero wins against the callers: by one card, or by two.
_OUTS = "IF(deal_past_flop,equity*unseen,unseen-(1+(1+4*(1-equity)*unseen*(unseen-1))^(1/2))/2)"


def draw(game: str | None) -> list[Working]:
    """Workings for the draw in use: the typed one, or the Range tab's, which has this `game`."""
    typed = {name: f'IF(ISBLANK(barrel_{name}),"",IFERROR(barrel_{name},"?"))' for name in SINGLES}
    taken = dict.fromkeys(("taken", "taken_size", "taken_folds", "source_check"), "0") | {"source_note": '""'}
    if game:
        taken, theirs = _from_the_range_tab(game)
        typed = {name: guarded(["barrel_taken"], theirs[name], cell) for name, cell in typed.items()}
    return [
        *((name, f"Range tab: {name.replace('_', ' ')}", formula) for name, formula in taken.items()),
        *((f"used_{name}", name.capitalize(), formula) for name, formula in typed.items()),
        ("is_deep", "No stack is given", 'barrel_used_stack=""'),
    ]


def _from_the_range_tab(game: str) -> tuple[dict[str, str], dict[str, str]]:
    wanted = f"IFERROR(barrel_source={literal(SOURCES[1])},FALSE)"
    is_answered = "AND(range_sound,range_weighed,OR(range_has_lead,range_faces_all_in))"
    faults = {
        "source": checks.not_blank_or_one_of("barrel_source", *SOURCES),
        "range_unanswered": f"AND({wanted},NOT(IFERROR({is_answered},FALSE)))",
        "range_street": f"AND({wanted},NOT(deal_has_next))",
        "range_wager": f"AND({wanted},SUM(range_villain_in)>0)",
    }
    matched, folds, called = (
        f"INDEX(size_{name},range_best_size)" for name in ("matched", "folds", "equity")
    )
    equity = f"IF(ISNUMBER({called}),{called},range_whole_equity)"  # nobody may call
    theirs = {
        "game": literal(game),
        "street": 'IF(deal_past_flop,"turn","flop")',
        "pot": "range_pot",
        "stack": "range_villain_stack",
        "outs": f"MAX(0,{bind(_OUTS, {'equity': equity, 'unseen': 'barrel_unseen'})})",
    }
    fields = {
        "street": "barrel_used_street",
        "pot": "ROUND(range_pot,2)",
        "outs": "FIXED(barrel_used_outs,1)",
    }
    fields["line"] = typical.line_words("bets_line", "NOT(deal_past_flop)")
    fields |= {"bet": f"ROUND({matched},2)", "folds": f"ROUND(100*{folds},1)"}
    is_made = f"INDEX(combo_made,deal_combo)<={strength_rows(game).index('weak pair') + 1}"
    note = (
        phrase("from_range", **fields) + "&" + guarded([is_made], phrase("made_hand", hand="deal_made"), '""')
    )
    return {
        "taken": f"1*AND({wanted},barrel_source_check=0)",
        "taken_size": guarded(["barrel_taken"], f"{matched}/range_pot", "0"),
        "taken_folds": guarded(["barrel_taken"], folds, "0"),
        "source_check": checks.problem_number("barrels", faults),
        "source_note": guarded(["barrel_taken"], note, '""'),
    }, theirs
