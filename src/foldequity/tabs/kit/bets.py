"""Formulas that read a bet typed as a share of the pot, or as all in. `text.bets` gives the forms."""

from collections.abc import Mapping

from foldequity.core.inputs import MAX_SIZE
from foldequity.core.tiny_bets import TINY_BETS
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import DASH, bind, digits_value, exceeds, guarded, literal, substituted
from foldequity.tabs.kit.formulas import ALL_IN, WAGER_OF_SIZE, step_formula
from foldequity.text import bets


def reading(refs: Mapping[str, str], prefix: str = "") -> list[Working]:
    """Steps from a typed bet to `bet_chips`, which is "date", "tiny" or "?" for anything that is no bet.

    `refs` has the cells of the spot, where they are not those of its names, and may have a `bet_is_blank`.
    Steps name each other with `prefix`.
    """
    return _bound([*_share_of_the_pot(), *_in_chips()], refs, prefix)


def size_reading(words: str, prefix: str) -> list[Working]:
    """Steps as far as `bet_size`, for words that can only be a share of the pot. Their names get `prefix`."""
    steps = _bound(_share_of_the_pot(), {"bet": words}, prefix)
    return [(prefix + name, label, formula) for name, label, formula in steps]


def is_tiny(bet: str, pot: str) -> str:
    """Whether these chips look like a share of the pot that has lost its % sign."""
    tests = (f"AND({bet}<={most},{exceeds(pot, f'{bet}*{times}')})" for most, times in TINY_BETS.items())
    return f"AND({bet}>0,OR({','.join(tests)}))"


def _bound(steps: list[Working], refs: Mapping[str, str], prefix: str) -> list[Working]:
    own = {name: prefix + name for name, _, _ in steps}
    blank = bind(refs.get("bet_is_blank", "ISBLANK(bet)"), refs)
    return [
        (name, f"Bet: {label}", bind(formula, {**refs, **own, "bet_is_blank": blank}))
        for name, label, formula in steps
    ]


def _share_of_the_pot() -> list[Working]:
    """From "2/3 of the Pot" by way of "2/3pot" and "2/3" to 2, 3 and 0.667. Anything else comes to -1."""
    tidy = substituted("LOWER(bet)", {literal(old): new for old, new in bets.SPELLINGS.items()})
    # A digit before a fraction or a space, as in 1½, would join the digits after it.
    marks = dict.fromkeys(map(literal, "123456789"), "0") | dict.fromkeys(map(literal, "½¼¾⅓⅔"), " 0")
    is_mixed = f'ISNUMBER(FIND("0 0",TRIM({substituted("bet", marks)})))'

    is_percent, says_pot = 'ISNUMBER(FIND("%",bet_words))', 'RIGHT(bet_words,3)="pot"'
    number = f'IF(bet_words="pot","1",LEFT(bet_words,LEN(bet_words)-3*({says_pot})-{is_percent}))'
    has_unit, has_number = f'OR(RIGHT(bet_words)="%",{says_pot})', f"bet_number<>{DASH}"
    slash = 'FIND("/",bet_number&"/")'
    top, bottom = f"LEFT(bet_number,{slash}-1)", f"MID(bet_number,{slash}+1,99)"
    share = f"bet_top/bet_bottom/IF({is_percent},100,1)"
    is_sound = f"IF(AND(bet_top>=0,bet_bottom>0),{share}<={MAX_SIZE},FALSE)"
    return [
        ("bet_words", "its words", guarded(['IFERROR(T(bet)<>"",FALSE)'], f'IF({is_mixed},"?",{tidy})')),
        ("bet_number", "without its unit", guarded([has_unit], number)),
        ("bet_top", "above the line", guarded([has_number], digits_value(top), "-1")),
        ("bet_bottom", "below it", guarded([f"{slash}<=LEN(bet_number)"], digits_value(bottom), "1")),
        ("bet_size", "in pots", guarded([is_sound], share, "-1")),
    ]


def _in_chips() -> list[Working]:
    amounts = {name: f"IF(ISNUMBER({name}),{name},0)" for name in ("pot", "villain_in")}
    level_pot = step_formula("level_pot", **amounts)
    wager = bind(WAGER_OF_SIZE, amounts | {"size": "bet_size", "level_pot": level_pot})
    says_all_in = ",".join(f"bet_words={literal(word)}" for word in bets.ALL_IN)
    is_all_in = [f"OR({says_all_in},AND(bet_is_blank,{ALL_IN}))", "ISNUMBER(villain_stack)"]
    from_words = guarded(
        is_all_in, f"{amounts['villain_in']}+villain_stack", guarded(["bet_size>=0"], wager, '"?"')
    )

    first, last = bets.DATES
    pots = f"IF(MAX(DAY(bet),MONTH(bet))<={bets.USUAL_FRACTIONS},{bets.LARGE_BET},{bets.ABSURD_BET})"
    is_odd = f"AND(MOD(bet,1)=0,MOD(bet,{bets.ROUND_CHIPS})>0,bet>({'+'.join(amounts.values())})*{pots})"
    is_date = guarded([f"IFERROR(AND(bet>={first},bet<={last}),FALSE)"], is_odd, "FALSE")
    covers = f"AND(villain_stack>0,{exceeds(amounts['villain_in'] + '+villain_stack', 'bet')})"
    is_not_all_in = guarded(["ISNUMBER(villain_stack)"], covers, "TRUE")
    too_small = guarded(["ISNUMBER(bet)"], f"AND({is_tiny('bet', amounts['pot'])},{is_not_all_in})", "FALSE")
    as_typed = f"CHOOSE(1+bet_is_date+2*bet_is_tiny,bet,{literal(bets.DATE)},{literal(bets.TINY)})"
    return [
        ("bet_is_date", "looks like a date", is_date),
        ("bet_is_tiny", "is too small to be meant", too_small),
        ("bet_from_words", "its words, in chips", from_words),
        ("bet_chips", "in chips", guarded(["ISNUMBER(bet)"], as_typed, "bet_from_words")),
    ]
