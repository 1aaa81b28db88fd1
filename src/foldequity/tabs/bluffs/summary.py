"""From the rows of your combos to what the tab shows: by hand, by strength, in order, and in words."""

from foldequity.core.choice import FOLDS_DOUBT, LEVEL
from foldequity.equity.cards import Rules
from foldequity.equity.strength import strength_rows
from foldequity.formats import TODAY
from foldequity.study.bluffs import DIFFERENT, LETTERS, LISTED, PLAYS
from foldequity.tabs.bluffs.rows import LAST, ROWS_STEP
from foldequity.tabs.kit import program
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.formula_text import guarded, literal, phrase

_MEANS = {"equities": "shown_equity", "folds": "folds", "gains": "gain", "evs": "evs"}
_BETS = ("bet", "raise", "all_in")


def _row_in(key: str) -> str:
    """0 for the key of no row."""
    return f"({key}<{LAST})*({key}-{ROWS_STEP}*INT({key}/{ROWS_STEP}))"


def tables(bench: Bench, rules: Rules) -> None:
    _plays(bench)
    _hands(bench, len(rules.ranks))
    rows = strength_rows(rules.game)
    table = bench.table("By strength", "mean_", len(rows))
    table.constants("number", "Row", range(1, len(rows) + 1))
    table.formula(
        "combos", "Your combos", guarded(["is_answered"], "SUMIF(row_strength,number,row_weight)", "0")
    )
    for name, column in _MEANS.items():
        table.formula(
            name,
            name.capitalize(),
            guarded(["combos>0"], f"SUMPRODUCT((row_strength=number)*row_weight,row_{column})/combos"),
        )
    needed = "(folds<1-1/10^9)*MEDIAN(0,1,folds-gains*(1-folds)/MAX(range_win-evs,range_pot_now/10^4))"
    table.formula("needed", "Folds at which the gain would be none", guarded(["combos>0"], needed))
    table.formula("place", "Strengths held, so far", "IF(number>1,above,0)+(combos>0)")
    table.formula("listed", "The row of the next that is held", "IFERROR(MATCH(number,mean_place,0),0)")

    best = bench.table("The best bluffs", "best_", LISTED)
    best.constants("number", "Place", range(1, LISTED + 1))
    best.formula(
        "key",
        "Its key",
        guarded(["is_answered", "number<=ROWS(row_listed)"], "SMALL(row_listed,number)", str(LAST)),
        96,
    )
    best.formula("row", "Its row", _row_in("key"))
    best.formula("play", "What it does", guarded(["row>0"], "INDEX(row_play,row)", "0"))
    bench.singles("In words").formulas(_in_words())


def sums() -> dict[str, str]:
    """For the check of the program. Each is weighted, so that it changes with the spot."""
    return {
        "The strengths hold every combo": program.agree(
            "SUMPRODUCT(mean_combos,mean_number)", "SUMPRODUCT(row_weight,row_strength)", "is_answered"
        ),
        "So do the plays": program.agree(
            "SUMPRODUCT(play_share,play_number)*SUM(row_weight)",
            "SUMPRODUCT(row_weight,row_play)",
            "is_answered",
        ),
    }


def _plays(bench: Bench) -> None:
    table = bench.table("What a hand may do", "play_", len(PLAYS))
    table.constants("number", "Play", range(1, len(PLAYS) + 1))
    share = "SUMIF(row_play,number,row_weight)/SUM(row_weight)"
    table.formula("share", "Its share of your range", guarded(["is_answered"], share, "0"))
    bet = f"CHOOSE(bet_kind,{','.join(literal(LETTERS[kind]) for kind in _BETS)})"
    passive = guarded(["range_owes"], literal(LETTERS["call"]), literal(LETTERS["check"]))
    letters = f'CHOOSE(number,{bet},{bet}&"?",{passive},{passive}&"?",{literal(LETTERS["fold"])})'
    table.formula("letters", "Its letter", guarded(["is_answered"], letters))
    names = ",".join(
        phrase(f"bluff_{play}", bet="bet_name", passive="range_passive_action") for play in PLAYS
    )
    words = (
        phrase("bluff_comma")
        + "&"
        + phrase("bluff_share", play=f"CHOOSE(number,{names})", share="FIXED(100*share,0)")
    )
    so_far = 'IF(number>1,above,"")&' + guarded([f"share>={LEVEL}"], words, '""')
    table.formula("words", "In words, so far", so_far, 160)


def _hands(bench: Bench, size: int) -> None:
    table = bench.table("By hand", "hand_", size**2)
    table.constants("number", "Hand", range(1, table.rows + 1))
    last = "INDEX(bluffs_hand_last_row,number,MAX(1,spot))"
    table.formula(
        "row",
        "Its best row",
        guarded(["is_answered", f"{last}>0"], _row_in(f"INDEX(row_hand_best,{last})"), "0"),
    )

    def best(name: str) -> str:
        return f"INDEX(row_{name},row)"

    is_far = f"((row_needed-{best('needed')})^2>({DIFFERENT}+1/10^9)^2)"
    is_other = f"({is_far}+(row_play<>{best('play')})+(row_is_value<>{best('is_value')}))"
    own_mark = "INDEX(bluffs_dealt_mark,first_row+row)"
    mark = guarded([f"SUMPRODUCT((row_hand=number)*row_weight*{is_other})>0"], own_mark, '""')
    figure = guarded([f"{best('is_value')}=1"], phrase("bluff_value"), f"FIXED(100*{best('needed')},0)")
    table.formula(
        "words",
        "Its cell",
        guarded(["row>0"], f'INDEX(play_letters,{best("play")})&" "&{figure}&{mark}', "0"),
    )

    matrices = bench.table("The same, for other programs", "bluff_", size)
    matrices.constants("matrix_rows", "Row", range(size))
    row = f"INDEX(hand_row,{size}*matrix_rows+across)"
    for name, column in (("folds_needed", "needed"), ("gain", "gain")):
        matrices.formula(
            name,
            name.replace("_", " ").capitalize(),
            guarded([f"{row}>0"], f"INDEX(row_{column},{row})"),
            44,
            size,
        )


def _in_words() -> list[Working]:
    names = ",".join(phrase(f"action_{kind}", bet="ROUND(matched,2)") for kind in _BETS)
    plays = f"MID(INDEX(play_words,{len(PLAYS)}),{len(TODAY.say('bluff_comma')) + 1},999)"
    folds = "FIXED(100*SUMPRODUCT(row_weight,row_folds)/SUM(row_weight),0)"
    is_safe = f"((row_needed<=row_folds-{FOLDS_DOUBT}+1/10^9)+(row_needed<=1/10^9)>0)"
    share = f"FIXED(100*SUMPRODUCT((row_play=1)*{is_safe}*row_weight)/SUM(row_weight),0)"
    safe = phrase("bluff_safe", points=str(round(100 * FOLDS_DOUBT)), share=share)
    cards = phrase(
        "bluff_first", cards="INDEX(bluffs_dealt_cards,first_row+INDEX(best_row,MATCH(1,best_play,0)))"
    )
    best = guarded(["ISNUMBER(MATCH(1,best_play,0))"], cards, phrase("bluff_none"))
    basis = guarded(
        ["faces_a_jam"],
        phrase("bluff_in_doubt", passive="range_passive_action"),
        phrase("bluff_checked_down"),
    )
    notes = (
        guarded(["range_is_checked_down"], basis, '""'),
        guarded(["range_rake>0"], phrase("raked", rake="ROUND(100*range_rake,1)"), '""'),
        guarded(["deal_street>1"], phrase("bluff_earlier"), '""'),
    )
    steps = [
        ("bet_name", "The bet", f"CHOOSE(bet_kind,{names})"),
        ("safe_words", "With fewer folds", guarded([f"INDEX(play_share,1)>={LEVEL}"], safe, '""')),
        (
            "answer_words",
            "The verdict",
            f"{phrase('bluff_verdict', plays=plays, folds=folds)}&safe_words&{best}",
        ),
        ("note_words", "The notes", "&".join(("range_line_words", *notes))),
    ]
    return [(name, label, guarded(["is_answered"], formula, '""')) for name, label, formula in steps]
