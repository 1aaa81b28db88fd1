"""Formulas that read range text, as `equity.sheet_text` describes it.

Everything that text can name has a code: a hand is 100 × its high rank + its low rank, with ranks from 1 for
the deuce; a seat's range is SEATS + its place, and a strength STRENGTHS + its place; a combo is COMBOS +
100 × its high card + its low card. An entry covers the codes from its first to its last.
A pair, like a card used twice, is a multiple of 101.
"""

from collections.abc import Iterable

from foldequity.core.lines import AGGRESSORS
from foldequity.equity.cards import RANKS, Rules, all_combos
from foldequity.equity.notation import POCKET_PAIRS, ROUNDED_UP
from foldequity.equity.seat_ranges import SEAT_JOINS, as_word, raiser_of, seat_names
from foldequity.equity.sheet_text import (
    BOTH_STEP,
    COMBOS,
    DOUBTS,
    EVERY_HAND,
    KICKER_STEP,
    MAX_ENTRIES,
    NO_HAND,
    NO_STRIDE,
    NOBODY,
    SEATS,
    STRENGTHS,
    strength_words,
)
from foldequity.equity.strength import FILLER, OR_BETTER, TWO_WORDS, strength_rows, strengths_named
from foldequity.formats import TODAY
from foldequity.tabs.kit.bench import Bench, BenchTable, Working
from foldequity.tabs.kit.formula_text import (
    bind,
    digits_value,
    guarded,
    literal,
    phrase,
    substituted,
    without_digits,
)

SUIT_SYMBOLS = {'"\ufe0f"': "", '"♣"': "c", '"♦"': "d", '"♥"': "h", '"♠"': "s"}
# LibreOffice gives a tab as CHAR(1) in a cell of several lines. Excel for the web lacks that character.
BREAKS = ("IFERROR(CHAR(1),CHAR(9))", "CHAR(9)", "CHAR(10)", "CHAR(13)")
HARD_SPACE = '"\u00a0"'

_PERCENT = '"TOP:"'  # stands for the hand of an entry such as 15%; no typed hand holds a colon
_TIGHT = {'" :"': ":", '": "': ":", '" -"': "-", '"- "': "-", '" +"': "+", '" %"': "%"}
_TIGHT |= {'" ,"': ",", '" ;"': ";"}
_SEPARATORS = {'","': " ", '";"': " "}


# A-K and Jc-9c start with a rank and perhaps a suit, where a span starts with a whole hand.
_FIRST_PART = substituted('LEFT(entry,FIND("-",entry&"-")-1)', {'"10"': "T"})
_IS_DASHED = bind(
    f'AND(ISNUMBER(FIND(LEFT(part&"?"),"{RANKS}")),ISNUMBER(FIND(" "&MID(part,2,9)&" ","  C D H S ")),'
    f'ISNUMBER(FIND(MID(entry&"-??",FIND("-",entry&"-")+1,1),"1{RANKS}")))',
    {"part": _FIRST_PART},
)


def as_text(cell: str) -> str:
    return f'IFERROR({cell}&"","#")'


def card_number(letters: str) -> str:
    """From 1 for 2C to 52 for AS; an error if the letters are no card."""
    return f'(FIND(" "&{letters}&" ",deal_deck)+2)/3'


def _code(text: str, start: int) -> str:
    one, other = (f'FIND(MID({text}&"???",{place},1),"{RANKS}")' for place in (start, start + 1))
    return f"100*MAX({one},{other})+MIN({one},{other})"


def dictionary(bench: Bench, rules: Rules) -> None:
    """The words that are looked up whole."""
    codes = dict.fromkeys(EVERY_HAND, (1, 1313)) | dict.fromkeys(NO_HAND, (NOBODY, NOBODY))
    for rank in rules.ranks:
        for suits in ("", "S", "O"):
            codes[f"{RANKS[rank]}X{suits}"] = (100 * (rank + 1), 101 * (rank + 1) - bool(suits))
        codes[f"{RANKS[rank]}X+"] = (100 * (rank + 1), 1313)
    rows = strength_rows(rules.game)
    for word in strength_words(rules.game):
        named = strengths_named(word, Rules(rules.game))
        codes[word] = (STRENGTHS + 1 + rows.index(named[0]), STRENGTHS + 1 + rows.index(named[-1]))
    codes |= {as_word(name): (code, code) for code, name in enumerate(seat_names(rules.game), SEATS + 1)}
    table = bench.table("Words", "word_", len(codes))
    table.constants("texts", "Word", codes, 110)
    table.constants("numbers", "Number", range(1, len(codes) + 1))
    table.constants("firsts", "First code", (first for first, _ in codes.values()))
    table.constants("lasts", "Last code", (last for _, last in codes.values()))
    texts = [TODAY.say(f"doubt_{kind}", entry="#") for kind in DOUBTS]
    bench.table("Doubts", "doubt_", len(texts)).constants("texts", "Note, with # for the entry", texts, 300)
    choices = [*seat_names(rules.game), "random"]
    seats = bench.table("Ranges to choose from", "seat_", len(choices))
    seats.constants("names", "Range", choices, 110)
    raisers = (1 + AGGRESSORS.index(raiser_of(seat)) for seat in (*seat_names(rules.game), None))
    seats.constants("raisers", "Who raised: you 1, villain 2, nobody 3", raisers)


def is_seat(code: str) -> str:
    return f"({code}>{SEATS})*({code}<{STRENGTHS})"


def read_text(
    bench: Bench,
    title: str,
    cell: str,
    rules: Rules,
    codes: str = "word_",
    rows: int = MAX_ENTRIES,
    source: str = "",
    has_note: bool = True,
) -> BenchTable:
    """Reads the input `cell`, or the `source` that stands in for it, into names that start with its own.

    `codes` starts the names of the columns in which words are looked up. With the default, only whole hands
    can be read. The Range tab gives its own, and can then read strengths and single combos too.
    """
    whole_hands, name = codes == "word_", f"{cell}_"
    text = bench.singles(title, name)
    text.formulas(_tidying(cell, source or cell))
    spaces = f'LEN({name}words)-LEN(SUBSTITUTE({name}words," ",""))'
    text.formula("count", "Entries", f"IF(LEN({name}words)>1,{spaces},0)")
    text.formula("bad", "First that cannot be read", f"IFERROR(MATCH(-1,{name}weight,0),0)")

    def quote(number: str) -> str:
        end, length = f"INDEX({name}end,{number})", f"LEN(INDEX({name}entry,{number}))"
        return f"MID({name}shown,{end}-{length},MIN({length},30))"

    seat_entry = f"SUMPRODUCT(MAX({name}number*{is_seat(name + 'first')}))"
    text.formula("seat_entry", "The entry that is a seat's range", seat_entry)
    seat = guarded([f"{name}seat_entry>0"], f"INDEX({name}first,{name}seat_entry)-{SEATS}", "0")
    text.formula("seat", "That seat", seat)
    text.formula("quote", "That entry", guarded([f"{name}bad>0"], quote(f"{name}bad"), '""'))
    first = f"{rows + 1}-SUMPRODUCT(MAX(({name}doubt>0)*({rows + 1}-{name}number)))"
    words = f'SUBSTITUTE(INDEX(doubt_texts,INDEX({name}doubt,{name}doubted)),"#",{quote(f"{name}doubted")})'
    leads = [f"{name}count>1", f"INDEX({name}hand,1)={_PERCENT}", f"NOT({name}labelled)"]
    leading = guarded(leads, phrase("doubt_leading_percent", entry=quote("1")), '""')
    if whole_hands:  # the Range tab says this beside the cell
        deep = phrase("seat_is_deep", entry=quote(f"{name}seat_entry"))
        text.formula("seat_note", "Note on the seat", guarded([f"{name}seat>0"], deep, '""'))
        leading += f"&{name}seat_note"
    if has_note:
        text.formula("doubted", "First that is in doubt", first)
        text.formula("note", "Note", guarded([f"{name}doubted<={rows}"], words, '""') + f"&{leading}")

    table = bench.table("Its entries", name, rows)
    table.constants("number", "Entry", range(1, rows + 1))

    def column(suffix: str, label: str, formula: str, otherwise: str = "0") -> None:
        """Adds a working for each entry.

        A spare row has 0 even for text, as cells that store an empty text slow the file's opening.
        """
        step = bind(
            formula,
            {key: name + key for key in ("words", "tidy", "joined", "prefixed", "seat_entry", "heaviest")},
        )
        table.formula(suffix, label, guarded([f"number<={name}count"], step, otherwise))

    column("end", "Ends before", 'FIND(" ",words,SUM(above)+1)')
    before = table.tab.names[f"{name}end"].at(-1).first("c")
    column("entry", "Text", f"MID(words,SUM({before})+1,end-SUM({before})-1)")
    colon, percent = 'FIND(":",entry&":")', 'RIGHT(entry)="%"'
    hand = guarded([percent, f"{colon}>LEN(entry)"], _PERCENT, f"LEFT(entry,{colon}-1)")
    after_weight = f"MID(entry,MOD({colon},LEN(entry)+1)+1,99)"
    spellings = {'"10"': "T", literal(OR_BETTER.upper()): "+"} | dict.fromkeys(
        map(literal, POCKET_PAIRS), "22+"
    )
    spelt = substituted(f"IF(prefixed,{after_weight},{hand})", spellings)
    column("hand", "Hand", f'SUBSTITUTE({spelt},"-",IF({_IS_DASHED},"","-"))')
    start = f"{colon}*(hand<>{_PERCENT})"
    digits = f'MID(entry&":1",{start}+1,MAX(0,LEN(entry)-{start}-({percent}))+({start}>LEN(entry)))'
    held = f"IF({colon}>LEN(entry),above,LEFT(entry,{colon}-1))"
    column("digits", "Weight or percent, as text", f"IF(prefixed,{held},{digits})")
    column("value", "As a number", digits_value("digits"))
    column("bare", "A weight with no % sign", f"value*AND({colon}<=LEN(entry),NOT({percent}),NOT(prefixed))")
    text.formula("heaviest", "The largest weight with no % sign", f"MAX({name}bare)")
    column("suits", "Suited 1, offsuit 2", '(MID(hand,3,1)="S")+2*(MID(hand,3,1)="O")')
    column("word", "Word number", "SUMPRODUCT((word_texts=hand)*word_numbers)")
    for suffix, label, formula in _codes(codes, whole_hands):
        column(suffix, label, formula)
    column(
        "top",
        "Combos from the best",
        f"(hand={_PERCENT})*{len(all_combos(rules))}*value/100",
    )
    before = table.tab.names[f"{name}entry"].at(-1).first("c")
    column("known", "Can be read", _known(rules, before, whole_hands), "FALSE")
    scale = f"IF(OR({percent},prefixed,AND(bare>0,heaviest>{ROUNDED_UP})),100,1)"
    weight = f"MAX(1*(hand={_PERCENT}),MIN(1,value/{scale}))"  # a percent of hands has each of them whole
    column("weight", "Weight", guarded(["known"], weight, "-1"))
    if has_note:
        column("doubt", "Doubt", guarded(["known"], _doubt(table, name), "0"))
    if not whole_hands:
        # The remainder that a span's combos share. It is below 0 where only the kicker changes.
        stride = f"IF(INT(first/100)=INT(last/100),-1-MOD(first,{KICKER_STEP}),MOD(first,{BOTH_STEP}))"
        column("stride", "Which combos of its span", f"IF(first>{COMBOS},{stride},{NO_STRIDE})")
        rest = table.tab.names[f"{name}first"]
        ends = (table.tab.names[f"{name}{end}"] for end in ("first", "last"))
        spans = (f"{end.first('c')}:{end.at(rest.height - 1).first('rc')},first" for end in ends)
        later = f"COUNTIFS({','.join(spans)})"
        column("latest", "A combo's last entry", f"IF(AND(first>{COMBOS},first=last),number*({later}=1),0)")
    return table


def _tidying(cell: str, source: str) -> list[Working]:
    """From what was typed to its words. `shown` and `words` keep in step, letter for letter."""
    plain, tidy, joined = (f"{cell}_{step}" for step in ("plain", "tidy", "joined"))
    changes = (
        SUIT_SYMBOLS | dict.fromkeys(BREAKS, ", ") | {HARD_SPACE: " ", '"–"': "-", '"&"': ",", '"/"': ","}
    )
    unbraced = "TRIM(" + substituted(plain, {'"{"': " ", '"}"': " "}) + ")"
    unstopped = f'LEFT({unbraced},LEN({unbraced})-(RIGHT({unbraced})="."))'
    colon, filler = f'FIND(":",{tidy}&":")', FILLER.upper()
    letters = (
        f'FIND(MID(UPPER({tidy})&"???",{colon}+{n},1),"{letters}")'
        for n, letters in enumerate((RANKS, f"{RANKS}X1"), 1)
    )
    prefixed = [
        f'LEFT({plain})="{{"',
        f'FIND("{{",{plain}&"{{",2)>LEN({plain})',
        f'FIND("}}",{plain})>=LEN({plain})-1',
        f"{colon}>1",
        f"LEN({without_digits(f'LEFT({tidy},{colon}-1)', '.')})=0",
        f"{'*'.join(letters)}>0",
    ]
    joins = {'"ANY TWO PAIR"': f"{filler} TWO PAIR"}
    joins |= {literal(words.upper()): words.upper().replace(" ", "_") for words in TWO_WORDS}
    joins |= dict.fromkeys(('"ANY "', '"ALL "'), f"{filler} ") | {'" OR BETTER"': OR_BETTER.upper()}
    joins[f'"C{filler} "'] = "CALL "  # which only ends like ALL
    seats = {literal(words.upper()): as_word(words) for words in SEAT_JOINS}
    return [
        ("line", "In plain letters", f"TRIM({substituted(as_text(source), changes)})"),
        ("plain", "Without a label", _without_label(f"{cell}_line")),
        ("tidy", "Tidied", substituted(unstopped, _TIGHT)),
        ("prefixed", "Weights come first", f"IFERROR(AND({','.join(prefixed)}),FALSE)"),
        ("shown", "With spaces between entries", f"TRIM({substituted(tidy, _SEPARATORS)})"),
        ("capitals", "In capitals, a word a seat", substituted(f"UPPER({tidy})", seats)),
        ("joined", "A word an entry", substituted(f"{cell}_capitals", joins)),
        ("words", "The same, with spaces between", f'TRIM({substituted(joined, _SEPARATORS)})&" "'),
    ]


def _without_label(line: str) -> str:
    """A formula for the text without its label, which is a percent and a colon, as in 8.3%: JJ+."""
    colon = f'FIND(":",{line}&":")'
    label = f"LEFT({line},{colon}-1)"
    is_label = [
        f'SUBSTITUTE({without_digits(label, ".")}," ","")="%"',
        f'RIGHT(TRIM({label}))="%"',
        f'FIND("%",{line}&"%")>1',
        f'ISERROR(FIND(MID({line}&"x",{colon}+1,1),"0123456789."))',
        f"{colon}<=LEN({line})",
    ]
    return guarded(is_label, f"TRIM(MID({line},{colon}+1,32767))", line)


def _doubt(table: BenchTable, name: str) -> str:
    """The number of the first of DOUBTS that applies to an entry, or 0."""
    before, code_before = (table.tab.names[name + suffix].at(-1).first("c") for suffix in ("entry", "first"))

    def follows(mark: str) -> str:
        return f'number>1,ISNUMBER(FIND({before}&"{mark}"&entry,joined))'

    def is_pair(text: str) -> str:
        return f'ISNUMBER(FIND(" "&{text}&" "," 22 33 44 55 66 77 88 99 "))'

    joined = f'{follows(" ")},{before}<>"{FILLER.upper()}",{before}<>"OR",entry<>"OR"'
    strengths = ",".join(f"INT({code}/1000)={STRENGTHS // 1000}" for code in ("first", f"SUM({code_before})"))
    tests = {
        "loose_percent": f"{joined},hand={_PERCENT}",
        "decimal_comma": f"{follows(',')},hand={_PERCENT},{is_pair(before)}",
        "weight_first": f"bare>0,{is_pair('hand')},{is_pair('digits')}",
        "side_by_side": f"{joined},OR({strengths})",
        "every_hand": 'number>1,OR(entry="ANY",entry="ALL")',
        "connectors": 'word=0,RIGHT(hand)="+",MOD(first,101)=100,first<1300',
        "small_weight": f"bare>0,bare<2,heaviest>{ROUNDED_UP}",
    }
    size = len(DOUBTS) + 1
    flags = (f"{size - number}*AND({tests[kind]})" for number, kind in enumerate(DOUBTS, 1))
    return f"MOD({size}-MAX({','.join(flags)}),{size})"


def _codes(codes: str, whole_hands: bool) -> Iterable[tuple[str, str, str]]:
    def combo(start: int) -> str:
        one, other = (card_number(f"MID(hand,{place},2)") for place in (start, start + 2))
        return "0" if whole_hands else f"IFERROR({COMBOS}+100*MAX({one},{other})+MIN({one},{other}),0)"

    yield (
        "first",
        "First code",
        f"IF(word>0,INDEX({codes}firsts,word),IFERROR({_code('hand', 1)},{combo(1)}))",
    )
    tail = "MID(hand,3+(suits>0),9)"
    plus = (
        "MAX(1313*(MOD(first,101)=0),101*INT(first/100)-1)"  # a pair rises to aces, a kicker to its high card
    )
    is_span = f'(LEFT({tail})="-")*(MID({tail},4,9)=MID(hand,3,1*(suits>0)))'
    last = f'first*({tail}="")+({tail}="+")*{plus}+{is_span}*IFERROR({_code(tail, 2)},0)'
    if not whole_hands:
        last = f'IF(first>{COMBOS},first*(LEN(hand)=4)+(LEN(hand)=9)*(MID(hand,5,1)="-")*{combo(6)},{last})'
    yield "last", "Last code", f"IF(word>0,INDEX({codes}lasts,word),{last})"
    gap = "INT(first/100)-MOD(first,100)"
    yield "gap", "Gap, in a span", guarded(["word=0", "INT(first/100)<>INT(last/100)"], gap, "-1")
    yield "wild", "Any hand with this kicker", '(word>0)*(MID(hand,2,1)="X")*INT(first/100)'


def _known(rules: Rules, entry_before: str, whole_hands: bool) -> str:
    lowest = rules.lowest_rank + 1
    same_gap, no_pair = "MOD(last-first,101)=0", "MOD(first,101)*MOD(last,101)>0"
    in_deck = f'MOD(last,100)>={lowest},OR(RIGHT(hand)="+",MOD(first,100)>={lowest})'
    hands = (
        f"AND(first>0,first<{NOBODY},{in_deck},OR({no_pair},AND({same_gap},suits=0)),OR(gap<0,{same_gap}))"
    )
    by_kicker = f"AND(INT(first/100)=INT(last/100),MOD(last-first,{KICKER_STEP})=0)"
    in_step = f"OR(MOD(last-first,{BOTH_STEP})=0,{by_kicker})"
    in_deck = f"MIN(MOD(first,100),MOD(last,100))>{4 * rules.lowest_rank}"
    combo = f"AND(MIN(first,last)>{COMBOS},{no_pair},{in_deck},{in_step})"
    word = f"AND(word>0,first<{STRENGTHS})" if whole_hands else f"word>0,{combo}"
    # In AKs:0,55 the comma is a decimal mark, and 55 is no hand.
    numeric = f"LEN({without_digits('entry', '.', '%')})=0"
    comma = f'IF(RIGHT({entry_before},2)=":0",AND(ISNUMBER(FIND(":0,"&entry,tidy)),{numeric}),FALSE)'
    number = f"value>=0,value<=100,OR(bare<={ROUNDED_UP},heaviest>=2)"
    one_seat = f"OR({is_seat('first')}=0,number=seat_entry)"
    return f"AND({number},{one_seat},NOT({comma}),OR(hand={_PERCENT},{word},{hands}))"


def text_faults(key: str, cell: str, matrix: str) -> dict[str, str]:
    """Text is checked only while it is in force."""
    return {
        f"{key}_entry": f"AND(NOT({matrix}_used),{cell}_bad>0)",
        f"{key}_length": f"AND(NOT({matrix}_used),{cell}_count>{MAX_ENTRIES})",
    }


def notes_on(cell: str, matrix: str | None = None) -> str:
    """What is in doubt in a text, while it is in force."""
    return guarded([f"{matrix}_used"], '""', f"{cell}_note") if matrix else f"{cell}_note"
