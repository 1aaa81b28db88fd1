"""Formulas that read a bet typed as a share of the pot, or as all in. `text.bets` gives the forms."""

from collections.abc import Mapping

from foldequity.core.inputs import MAX_SIZE
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import bind, digits_value, guarded, literal, substituted
from foldequity.tabs.kit.formulas import WAGER_OF_SIZE, step_formula
from foldequity.text import bets
from foldequity.text.bets import ALL_IN, SPELLINGS

CHIPS = ("pot", "villain_in", "villain_stack")


def _is_date(bet: str, pot: str) -> str:
    is_whole = f"MOD({bet},1)=0,MOD({bet},{bets.ROUND_CHIPS})>0"
    pots = f"IF(MAX(DAY({bet}),MONTH({bet}))<={bets.USUAL_FRACTIONS},{bets.LARGE_BET},{bets.ABSURD_BET})"
    first, last = bets.DATES
    return f"IFERROR(AND({bet}>={first},{bet}<={last},{is_whole},{bet}>({pot})*{pots}),FALSE)"


def reading(typed: str, chips: Mapping[str, str], prefix: str = "", blank: str = "") -> list[Working]:
    """Steps from the cell `typed` to `bet_chips`, which is "date" or "?" for anything that is no bet.

    `chips` has the cell of each of CHIPS. Steps name each other with `prefix`. `blank` tests for a blank,
    where `typed` is a formula.
    """
    words, top, bottom, size = (prefix + name for name in ("bet_words", "bet_top", "bet_bottom", "bet_size"))
    tidy = substituted(f"LOWER({typed})", {literal(old): new for old, new in SPELLINGS.items()})
    # A digit before a fraction or a space, as in 1½, would join the digits after it.
    marked = substituted(
        typed, dict.fromkeys(map(literal, "123456789"), "0") | dict.fromkeys(map(literal, "½¼¾⅓⅔"), " 0")
    )
    is_mixed = f'ISNUMBER(FIND("0 0",TRIM({marked})))'
    number = f'LEFT({words},LEN({words})-3*(RIGHT({words},3)="pot")-ISNUMBER(FIND("%",{words})))'
    slash = f'FIND("/",{number}&"/")'
    has_unit = f'OR(RIGHT({words})="%",RIGHT({words},3)="pot")'
    amounts = {name: f"IF(ISNUMBER({cell}),{cell},0)" for name, cell in chips.items()}
    wager = bind(WAGER_OF_SIZE, amounts | {"size": size, "level_pot": step_formula("level_pot", **amounts)})
    is_all_in = f"OR({','.join(f'{words}={literal(word)}' for word in ALL_IN)})"
    covers = f"AND({blank or f'ISBLANK({typed})'},{amounts['villain_stack']}=0)"  # a call of an all-in
    all_in = [f"OR({is_all_in},{covers})", f"ISNUMBER({chips['villain_stack']})"]
    from_words = guarded(
        all_in, f"{amounts['villain_in']}+{chips['villain_stack']}", guarded([f"{size}>=0"], wager, '"?"')
    )
    parts = [digits_value(top), digits_value(bottom)]
    share = f'{parts[0]}/{parts[1]}/IF(ISNUMBER(FIND("%",{words})),100,1)'
    sound = f"IFERROR(AND({has_unit},{parts[0]}>=0,{parts[1]}>0,{share}<={MAX_SIZE}),FALSE)"
    is_text = f"LEN({words})>0"
    return [
        ("bet_words", "Bet: its words", guarded([f"ISTEXT({typed})"], f'IF({is_mixed},"?",{tidy})', '""')),
        (
            "bet_top",
            "Bet: above the line",
            guarded([is_text], f'IF({words}="pot","1",LEFT({number},{slash}-1))', '""'),
        ),
        (
            "bet_bottom",
            "Bet: below it",
            guarded([is_text], f'MID({number}&IF({slash}>LEN({number}),"/1",""),{slash}+1,99)', '""'),
        ),
        ("bet_size", "Bet: in pots", guarded([is_text], guarded([sound], share, "-1"), "-1")),
        (
            "bet_is_date",
            "Bet: looks like a date",
            _is_date(typed, f"{amounts['pot']}+{amounts['villain_in']}"),
        ),
        (
            "bet_chips",
            "Bet: in chips",
            guarded([f"ISNUMBER({typed})"], f'IF({prefix}bet_is_date,"{bets.DATE}",{typed})', from_words),
        ),
    ]
