"""Putting formula text together."""

import re
from collections.abc import Iterable, Mapping
from string import Formatter

from foldequity.core.inputs import MAX_AMOUNT, MAX_SIZE
from foldequity.document import theme
from foldequity.formats import TODAY

DASH = f'"{theme.DASH}"'
LARGEST = f"10^{len(str(MAX_AMOUNT)) - 1}"  # amount
ROUNDING = "10^12"  # amounts within one part in so many are equal; see `core.amounts`

_OPERAND = r"""(?:'(?:[^']|'')*'!|\w+!)?[\w$.]+(?::[\w$]+)?"""
_TOKEN = re.compile(rf""""(?:[^"]|"")*"|[A-Z][A-Z0-9.]*\(|{_OPERAND}|<=|>=|<>|\S""")
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_ENDS_A_TERM = ("", ")", ",", "+", "-", "=", "<", ">", "<=", ">=", "<>")


def bind(formula: str, refs: Mapping[str, str]) -> str:
    """The formula with each name in `refs` replaced, in brackets where it needs them.

    A name that is bound to 0 is left out where it is only added or taken away.

    >>> bind("pot+dead-bet*2", {"dead": "0", "bet": "A1+1"})
    'pot-(A1+1)*2'
    """
    tokens = _TOKEN.findall(formula)
    bound: list[str] = []
    for place, token in enumerate(tokens):
        before, after = tokens[place - 1] if place else "", "".join(tokens[place + 1 : place + 2])
        if ":" in token and all(map(_NAME.fullmatch, ends := token.split(":"))):
            bound.append(":".join(refs.get(end, end) for end in ends))
        elif token not in refs or not _NAME.fullmatch(token):
            bound.append(token)
        elif refs[token] == "0" and after in _ENDS_A_TERM and _is_added(tokens, place):
            bound.pop()
        elif _is_one_operand(refs[token]) or (before[-1:] in ("", "(", ",") and after in ("", ")", ",")):
            bound.append(refs[token])
        else:
            bound.append(f"({refs[token]})")
    return "".join(bound)


def _is_added(tokens: list[str], place: int) -> bool:
    """Whether a + or - joins the token to a term before it, and is not its sign."""
    return place > 1 and tokens[place - 1] in ("+", "-") and bool(re.search(r'[\w)"]$', tokens[place - 2]))


def _is_one_operand(formula: str) -> bool:
    """Whether no operator stands outside its brackets."""
    depth, tokens = 0, _TOKEN.findall(formula)
    for token in tokens[:-1]:
        depth += (token.endswith("(")) - (token == ")")
        if not depth:
            return False
    return True


def names_in(formula: str) -> list[str]:
    return list(filter(_NAME.fullmatch, _TOKEN.findall(formula)))


def literal(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def spliced(template: str, **formulas: str) -> str:
    """Text with a formula in place of each {field}."""
    pieces = []
    for text, field, _, _ in Formatter().parse(template):
        pieces += ([literal(text)] if text else []) + ([field] if field else [])
    return bind("&".join(pieces) or '""', formulas)


def phrase(key: str, **formulas: str) -> str:
    """The words of today's format, with a formula in place of each {field}."""
    return spliced(TODAY.words[key], **formulas)


def guarded(conditions: Iterable[str], formula: str, otherwise: str = DASH) -> str:
    """The formula if every condition holds."""
    tests = list(conditions)
    test = tests[0] if len(tests) == 1 else f"AND({','.join(tests)})"
    return f"IF({test},{formula},{otherwise})"


def says(cell: str, word: str) -> str:
    """Whether the cell holds the word, in any case and with any spaces around it."""
    return f"IFERROR(TRIM({cell})={literal(word)},FALSE)"


def between(cell: str, low: str, high: str, *, above: bool = False) -> str:
    """True for a number from `low` (or above it) to `high`; false for a blank, text or an error."""
    return f"IF(ISNUMBER({cell}),AND({cell}{'>' if above else '>='}{low},{cell}<={high}),FALSE)"


def exceeds(amount: str, other: str) -> str:
    """Whether an amount is the larger, by more than rounding."""
    return bind(f"amount>other*(1+1/{ROUNDING})", {"amount": amount, "other": other})


def is_size(cell: str, above: str = "") -> str:
    return between(cell, f"{above}*(1+1/{ROUNDING})" if above else "0", str(MAX_SIZE), above=True)


def nth_row(counts: str, number: str) -> str:
    """The row at which a running count reaches the number; 0 if it never does. It halves its way there."""
    return f"IF({number}>INDEX({counts},ROWS({counts})),0,1+IFERROR(MATCH({number}-1/2,{counts},1),0))"


def substituted(formula: str, changes: dict[str, str]) -> str:
    """A formula for a text with some pieces replaced.

    `changes` go from a formula for what is sought to the text that replaces it.
    """
    for old, new in changes.items():
        formula = f"SUBSTITUTE({formula},{old},{literal(new)})"
    return formula


def without_digits(formula: str, *others: str) -> str:
    return substituted(formula, dict.fromkeys(map(literal, (*"0123456789", *others)), ""))


def digits_value(digits: str) -> str:
    """From the digits alone, because a point is not a decimal mark in every locale. -1 if it is no number."""
    bare, point = f'SUBSTITUTE({digits},".","",1)', f'FIND(".",{digits}&".")'
    sound = [f"LEN({without_digits(bare)})=0", f"LEN({bare})>0", f"{point}<5", f"LEN({digits})<{point}+21"]
    # Google may not take more than 15 digits.
    return guarded(sound, f"VALUE(LEFT({bare},15))/10^MAX(0,MIN(LEN({digits}),16)-{point})", "-1")


def with_symbols(cards: str) -> str:
    """Ah kd becomes A♥ K♦."""
    return substituted(f"UPPER({cards})", dict(zip(map(literal, "CDHS"), "♣♦♥♠", strict=True)))
