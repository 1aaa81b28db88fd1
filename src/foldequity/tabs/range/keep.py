"""The line that keeps the Range tab's hand: a row of Hands, to paste there as values."""

from foldequity.core.hand_fields import SEATED
from foldequity.core.inputs import TYPICAL
from foldequity.document import theme
from foldequity.document.layout import Stack
from foldequity.equity.strength import DRAWS
from foldequity.hands.hand import KEPT, STAMP
from foldequity.hands.stamp import FIGURES, TRIPS_HIGH, WON
from foldequity.tabs.hands import stamp
from foldequity.tabs.kit.bench import BenchTable, Working
from foldequity.tabs.kit.formula_text import bind, guarded, literal, phrase, with_symbols
from foldequity.tabs.kit.formulas import ALL_IN
from foldequity.tabs.range import betting
from foldequity.tabs.range.checks import GIVEN, HAS_CALL_COLUMN, SOUND
from foldequity.tabs.range.line import COLUMNS, IS_TYPICAL
from foldequity.tabs.range.notes import SUITS_AVERAGED
from foldequity.tabs.range.opened import IS_ALL_IN, IS_TYPED
from foldequity.tabs.range.sizes import HAS_LEAD, lead

FEWEST_FOR_A_PLUS = 5  # strengths; above trips, the order depends on a rule
_NAMES_HANDS = "OR(MAX(call_text_hand_entry)>0,call_text_by_combo)"
# Beside a column, a text only adds calls. In one line with its strengths, these could take some away.
_MAY_LOWER = (
    "call_text_prefixed,call_text_labelled,call_text_seat>0,"
    "SUMPRODUCT((call_text_number<=call_text_count)*(call_text_weight<1))>0"
)
_DOT = theme.Style(size=10, align="center", fill=theme.LINE).showing('"•";"•";"•";"•"')


def strengths_in_words(table: BenchTable, side: str, is_typed: str) -> None:
    """Spells a column of shares as range text, which the last row has whole."""
    share, count = f"{side}_shares", f"SUM(strength_{side}_whole)"
    is_whole = f"1*AND(rows>0,rows<={table.rows - 1 - len(DRAWS)},{share}=1,OR(rows=1,SUM(above)=1))"
    table.formula(f"{side}_whole", f"{side.capitalize()}: all of it, and of every better hand", is_whole)
    # A percent has as few places as it needs: none, one, two or eight.
    lost = [f"(ROUND(100*{share},{places})<>ROUND(100*{share},8))" for places in range(3)]
    percent = f"FIXED(100*{share},{lost[0]}+{lost[1]}+6*{lost[2]},TRUE)"
    weight = guarded([f"{share}<1"], f'":"&SUBSTITUTE({percent},",",".")&"%"', '""')
    table.formula(f"{side}_weight_words", "Its weight, in words", guarded([f"{share}>0"], weight, '""'))
    with_plus = guarded([f"rows={count}"], '", "&names&"+"', '""')
    alone = guarded([f"{share}>0"], f'", "&names&{side}_weight_words', '""')
    word = guarded([f"{side}_whole=1", f"{count}>={FEWEST_FOR_A_PLUS}"], with_plus, alone)
    table.formula(f"{side}_words", "In words, so far", guarded(["rows>0", is_typed], f"above&{word}", '""'))


def _card_names(slots: range) -> str:
    names = (f'IF(INDEX(slot_cards,{n})>0,INDEX(card_names,MAX(1,INDEX(slot_cards,{n}))),"")' for n in slots)
    return guarded(["deal_check=0"], "TRIM(" + '&" "&'.join(names) + ")", '""')


def _words(side: str) -> str:
    return f"INDEX(strength_{side}_words,ROWS(strength_names))"


def _line(game: str) -> dict[str, str]:
    """By the column of Hands. The bet and its figures are the best size's."""

    def unless_a_call(figure: str, otherwise: str = '""') -> str:
        return f"IF(range_faces_all_in,{otherwise},{figure})"

    # The strengths stand first, so that they override none of the hands in the text.
    hands = guarded([_NAMES_HANDS], '", "&call_text_tidy', '""')
    text_alone = 'IF(call_text_count=0,"none",call_text_plain)'
    calls = guarded([f'{_words("lead")}=""'], text_alone, f"MID({_words('lead')},3,999)&{hands}")
    for_less = guarded(["range_bet=range_villain_in"], '""', "range_bet")
    line = {name: f"range_{name}" for name in KEPT} | {
        name: GIVEN[name] for name in ("villain_stack", *SEATED)
    }
    line |= {
        "typed_calls": calls,
        "hero": with_symbols('SUBSTITUTE(deal_hero_names," ","")'),
        "board": with_symbols("deal_board_names"),
        "folds": unless_a_call(lead("folds")),
        "equity": guarded([HAS_LEAD, f"{lead('callers')}>0"], lead("equity"), "range_whole_equity"),
        "bet": unless_a_call(guarded([lead("is_small")], lead("typed"), lead("bet_chips")), for_less),
        "outs": '""',
        "street": '""',
        "game": literal(game),
        "range": "range_text_plain",
        "calls": guarded([IS_TYPICAL], literal(TYPICAL), "kept_typed_calls"),
        "passive_equity": unless_a_call("main_passive_equity", "range_own_call"),
        "rake_on_fold": 'IF(range_rake_on_fold="no","no","yes")',
    }
    for side, column in COLUMNS.items():
        said = guarded([f"{side}_by_column"], f"MID({_words(side)},3,999)", f"TRIM({side}_used)")
        line[column] = guarded([f"{side}_counts", f"{side}_narrows"], said, '""')
    return line


def _head() -> str:
    is_worked = {name: [f"ISNUMBER({name})"] for name in FIGURES}
    is_worked["passive_equity"].append('range_own_passive=""')
    marks = [guarded(is_worked[name], stamp.mark(FIGURES[name], name), '""') for name in FIGURES]
    shares = {"equity": "kept_won", "passive_equity": "range_passive_won"}
    for name, share in shares.items():
        marks.append(guarded([betting.PLAYED_OUT, *is_worked[name]], stamp.mark(WON[name], share), '""'))
    return "&".join((*marks, f'IF(deal_trips_high=1,"{TRIPS_HIGH}","")'))


def workings(game: str) -> list[Working]:
    kept = {name: f"kept_{name}" for name in (*KEPT, "game", "stamped_chips")}
    kept["bet"] = lead("bet_chips")  # the line may have it in words
    kept |= {ALL_IN: "range_faces_all_in", "behind": "range_behind"}
    stamped = {"stamped_chips": stamp.STAMPED_CHIPS[2], "head": _head(), "tail": stamp.TAIL}
    line = _line(game) | {name: bind(formula, kept) for name, formula in stamped.items()}
    reach = f"IF(range_faces_all_in,range_passive_reach,{lead('reach')})"
    line["won"] = guarded([f"ISNUMBER({lead('won')})"], lead("won"), betting.won(reach, "kept_equity"))
    line[STAMP] = 'kept_head&">"&kept_tail'
    not_text = (
        "range_weights_used",
        "call_weights_used",
        "range_overrides>0",
        f"AND({','.join(SUITS_AVERAGED)})",
        f'AND({_words("lead")}<>"",{_NAMES_HANDS},OR({_MAY_LOWER}))',
    )
    can_keep = guarded(
        [SOUND, f"OR(range_faces_all_in,{HAS_LEAD})"], f"NOT(OR({','.join(not_text)}))", "FALSE"
    )
    return [
        ("deal_hero_names", "Your cards", _card_names(range(1, 3))),
        ("deal_board_names", "The board", _card_names(range(3, 8))),
        ("range_own_call", "Your own share of a call", guarded([IS_ALL_IN], '""', "range_own_passive")),
        ("range_can_keep", "A row of Hands can hold it", can_keep),
        *(
            (f"kept_{name}", name.replace("_", " "), guarded(["range_can_keep"], formula, '""'))
            for name, formula in line.items()
        ),
    ]


def line_to_copy(stack: Stack, answered: str, start: int) -> None:
    """The line begins in the column `start`."""
    tab, top = stack.tab, stack.section("Keep this hand", [20, 22])
    how = guarded([answered], guarded(["range_can_keep"], phrase("how_to_keep"), phrase("cannot_keep")), '""')
    tab.fill(top.at(1), how, theme.NOTE.but(ink=theme.INK), "range_keep_words")
    line = top.at(2, start, 1, len(KEPT))
    values = ",".join(f"kept_{name}" for name in KEPT)
    own = f"CHOOSE(COLUMNS({top.at(0, start).first('rc')}:{top.at(0, start).first('r')}),{values})"
    tab.fill(line, guarded([answered], own, '""'), _DOT, "kept_line")


WHEN_TYPED = {
    "lead": f"AND({IS_TYPED},deal_postflop,NOT({IS_TYPICAL}),{HAS_CALL_COLUMN})",
    **{side: f"AND({side}_by_column,{side}_counts)" for side in COLUMNS},
}
