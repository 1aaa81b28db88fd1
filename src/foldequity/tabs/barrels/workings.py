"""The Barrels tab's workings. The core recurses street by street; the sheet lists every way the hand can go.

A way is the last street that hero bluffs, and the street on which the draw hits. Those two settle every bet,
so each way has one row in each block, with the flop, turn and river across.
"""

from itertools import product

from foldequity.core.barrels import BETTING
from foldequity.core.draws import GAMES, STREETS
from foldequity.core.inputs import MAX_SIZE
from foldequity.core.lines import AFTER_CHECKS, BARREL
from foldequity.document import theme
from foldequity.document.area import Area
from foldequity.document.model import Tab
from foldequity.formats import TODAY
from foldequity.tabs.barrels import source
from foldequity.tabs.kit import checks, parts, program, typical
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.kit.formula_text import DASH, LARGEST, ROUNDING, between, bind, guarded, literal, phrase
from foldequity.tabs.kit.formulas import UNSEEN

TITLE = "Barrels data"
SOUND = "barrel_check=0"
PLANS = [TODAY.say(f"barrels_{count}") for count in range(len(BETTING) + 1)]

_NEVER = len(BETTING) + 1
_WAYS = list(product(range(_NEVER), range(2, _NEVER + 1)))
_LABEL = theme.WORKING.but(align="left")
_NUMBER = theme.WORKING.showing("#,##0.000")
_DEEP = "10^30"  # more than any three bets come to
_HIT = "hit<=street"
_AS_WHEN_HIT = f"AND({_HIT},ISNUMBER(when_hit))"
_LATER_LINE = f"CHOOSE(1+(bets_before>0),{typical.LINE[AFTER_CHECKS]},{typical.LINE[BARREL]})"
_TYPICAL_BET = {
    "game": "barrel_used_game",
    "line": f"CHOOSE(1+(street=barrel_first),{_LATER_LINE},line)",
    "street": "street",
    "size": "bets/pots",
    "all_in": typical.as_all_in("stacks", "stacks-bets", "pots+2*bets"),
}
_BLOCKS = {
    "pots": ("Pot before the bet", "IF(street=1,barrel_used_pot,pots_before+2*bets_before)"),
    "stacks": (
        "Stack before the bet",
        f"IF(street=1,IF(barrel_is_deep,{_DEEP},barrel_used_stack),stacks_before-bets_before)",
    ),
    # A crumb of stack left by rounding would buy another street's folds.
    "bets": (
        "Bet",
        f"IF(AND(street>=barrel_first,OR(street<=last,{_HIT})),"
        "IF(size*pots>=stacks*(1-1/10^9),stacks,size*pots),0)",
    ),
    "is_typical": ("Its folds are typical", f"1*AND(line>0,bets>0,NOT({_AS_WHEN_HIT}))"),
    **{
        name: (label, formula)
        for name, label, formula in typical.lookup("looked_up_", "is_typical", _TYPICAL_BET)
    },
    "folds": (
        "Villain folds",
        f"IF(is_typical,SUM(looked_up_folds),(bets>0)*IF({_AS_WHEN_HIT},when_hit,SUM(bluff_folds)))",
    ),
    "reach": ("The hand gets here", "IF(street=1,1,reach_before*(1-folds_before))"),
    "called": ("EV if called", f"IF(street=3,({_HIT})*(pots+2*bets),evs_after)-bets"),
    "evs": ("EV from this street on", "folds*pots+(1-folds)*called"),
    "chances": (
        "Chance of this way, while the draw has missed",
        "CHOOSE(hit-1,on_turn,(1-on_turn)*on_river,(1-on_turn)*(1-on_river))",
    ),
}


def way(block: str, street: int | str) -> str:
    """A street's column of a block."""
    return f"INDEX(barrel_way_{block},0,{street})"


def barrels_data(game: str | None) -> Bench:
    """The workings of Barrels. `game` is the Range tab's, if there is one."""
    bench = Bench(TITLE, "Workings for the Barrels tab, with a column for each street.")
    bench.tab.widths += [200, 84, 84, 84, 16, 130, 84, 216]
    _ways(bench.tab, Area.parse("A3:D3"))
    _plans(bench.tab, Area.parse("F3:H3"))
    bench.singles("The draw in use", "barrel_").formulas(source.draw(game))
    checks.problem_table(bench, "barrels")
    program.check(bench, uses_arrays=True)
    return bench


def plan_name(plan: str) -> str:
    return f"CHOOSE(1+{plan},{','.join(map(literal, PLANS))})"


def _lead_in_words() -> str:
    lead = "ABS(INDEX(barrel_plan_evs,1+barrel_best)-INDEX(barrel_plan_evs,1+barrel_next_best))"
    other = plan_name("barrel_next_best")
    beats = phrase("plan_beats", gain=f"FIXED({lead},2)", plan=other)
    words = guarded([f"{lead}<1/200"], phrase("plan_is_level", plan=other), beats)  # which would read 0.00
    return guarded(["ISNUMBER(barrel_next_best)"], words, phrase("only_plan"))


def _ways(tab: Tab, top: Area) -> None:
    row = parts.section(tab, top, "By street").at(1, 1, 1, len(BETTING))
    tab.write(row.at(0, -1), "Street", _LABEL)
    street = tab.row(row, range(1, _NEVER), theme.WORKING, "barrel_streets").first("r")
    refs = {"street": street} | {
        key: f"INDEX(barrel_{name},1,{street})"
        for key, name in (("size", "sizes"), ("bluff_folds", "folds"), ("when_hit", "folds_when_hit"))
    }
    # The Range tab gives the first street's size and folds.
    is_taken = f"AND(barrel_taken,{street}=barrel_first)"
    row, line = row.moved(1), guarded([is_taken], "0", checks.typical_line(refs["bluff_folds"]))
    tab.write(row.at(0, -1), "The line, if its folds are typical", _LABEL)
    refs["line"] = tab.fill(row, line, theme.WORKING, "barrel_used_line").first("r")
    for key, label, taken in (
        ("size", "Size", "barrel_taken_size"),
        ("bluff_folds", "Folds", "barrel_taken_folds"),
    ):
        row, typed = row.moved(1), refs[key]
        tab.write(row.at(0, -1), f"{label} in use", _LABEL)
        used = guarded([is_taken], taken, f'IF(ISNUMBER({typed}),{typed},IF(ISBLANK({typed}),"","?"))')
        refs[key] = tab.fill(row, used, _NUMBER, f"barrel_used_{key}").first("r")
    for label, name, formula in _by_street():
        row = row.moved(1)
        tab.write(row.at(0, -1), label, _LABEL)
        tab.fill(row, bind(formula, refs), _NUMBER, f"barrel_{name}")
        refs[name] = row.first("r")

    ways = row.at(3, 0, len(_WAYS), len(BETTING))
    tab.row(ways.at(-1, -1), ["Each way the hand can go", "Last bluff", "Hits on"], theme.HEADER)
    tab.column(ways.at(0, -1), (f"Way {n + 1}" for n in range(len(_WAYS))), _LABEL)
    for place, name in enumerate(("last", "hit")):
        column = tab.column(
            ways.at(0, place), (way[place] for way in _WAYS), theme.WORKING, f"barrel_way_{name}"
        )
        refs[name] = column.first("c")
    blocks = {name: ways.moved(n * (len(_WAYS) + 2)) for n, name in enumerate(_BLOCKS, 1)}
    for name, area in blocks.items():
        refs |= {
            name + end: area.moved(0, step).first() for end, step in (("", 0), ("_before", -1), ("_after", 1))
        }
    for name, (title, formula) in _BLOCKS.items():
        parts.section(tab, blocks[name].at(-1, -1, 1, 1 + len(BETTING)), title)
        tab.column(blocks[name].at(0, -1), (f"Way {n + 1}" for n in range(len(_WAYS))), _LABEL)
        style = theme.WORKING if name == "stacks" else _NUMBER
        tab.fill(blocks[name], bind(guarded([SOUND], formula, "0"), refs), style, f"barrel_way_{name}")


def _by_street() -> list[tuple[str, str, str]]:
    def sound(formula: str) -> str:
        return guarded([SOUND], formula, "0")

    def missed(last: str, block: str) -> str:
        return sound(
            f"SUMPRODUCT((barrel_way_last={last})*{way('chances', 'street')}*{way(block, 'street')})"
        )

    counts, no_folds = "(street>=barrel_first)", 'AND(bluff_folds="",size<>0)'
    bad_folds = 'IF(ISNUMBER(bluff_folds),OR(bluff_folds<0,bluff_folds>1),bluff_folds<>"")'
    faults = {
        "sizes": f"{counts}*NOT({between('size', '0', str(MAX_SIZE))})",
        "folds": f"{counts}*(line=0)*OR({bad_folds},{no_folds})",
        "folds_when_hit": f"{counts}*{checks.not_a_share('when_hit')}",
    }
    pot = last_way("pots", "street")
    enough = guarded([f"{pot}>giving_up+barrel_tie"], f"(giving_up-called)/({pot}-called)", phrase("never"))
    needed = guarded(["called>=giving_up-barrel_tie"], "0", enough)
    return [
        ("Problem with this street", "street_checks", checks.problem_number("barrels", faults)),
        (
            "Chance of a hit on the turn",
            "on_turn",
            sound("(street=1)*(barrel_first=1)*barrel_used_outs/barrel_unseen"),
        ),
        (
            "Or else on the river",
            "on_river",
            sound("(street<3)*MIN(1,barrel_used_outs/(barrel_unseen+barrel_first-2))"),
        ),
        ("Bet, if you barrel on", "line_bets", f"INDEX(barrel_way_bets,{len(_WAYS)},street)"),
        ("EV of giving up here", "giving_up", missed("street-1", "evs")),
        ("EV of this barrel, called", "called", missed("street", "called")),
        ("Folds that this barrel needs", "needed", guarded(["line_bets>0"], needed)),
    ]


def last_way(block: str, street: int | str) -> str:
    """A working of the way in which hero barrels every street and misses."""
    return f"INDEX(barrel_way_{block},{len(_WAYS)},{street})"


def reach(street: int | str, ways: str = "") -> str:
    """How often the line that bets every street gets there, by those `ways` that are flagged."""
    factors = ("(barrel_way_last=3)", ways, way("chances", 1), way("reach", street))
    return f"SUMPRODUCT({'*'.join(filter(None, factors))})"


def _plans(tab: Tab, top: Area) -> None:
    """Each plan's EV, and the order of the plans."""
    parts.section(tab, top, "By plan")
    tab.row(top.at(1), ["Barrels", "EV", "EV, if it differs from the plan above"], theme.HEADER.but(size=9))
    count = tab.column(top.at(2), range(_NEVER), theme.WORKING, "barrel_plan_numbers")
    last = f"{count.first('c')}+barrel_first-1"
    ev = bind(f"SUMPRODUCT((barrel_way_last=last)*{way('chances', 1)}*{way('evs', 1)})", {"last": last})
    evs = tab.fill(
        count.moved(0, 1), guarded([SOUND, f"{last}<={len(BETTING)}"], ev), _NUMBER, "barrel_plan_evs"
    )
    differs = f"IF({count.first('c')}=0,TRUE,INDEX(barrel_line_bets,1,MEDIAN(1,{last},3))>0)"
    distinct = tab.fill(
        count.moved(0, 2), guarded([differs], evs.first("c")), _NUMBER, "barrel_plan_distinct"
    )

    tab.write(top.at(7, 2), "EV, if it is not the best plan", theme.HEADER.but(size=9))
    other = guarded([f"{count.first('c')}<>barrel_best"], distinct.first("c"))
    tab.fill(top.at(8, 2, _NEVER), other, _NUMBER, "barrel_plan_others")

    for row, (label, name, formula) in enumerate(_singles(tab), 13):
        tab.write(top.at(row, 0), label, _LABEL.but(size=9))
        tab.fill(top.at(row, 1), formula, theme.WORKING, f"barrel_{name}")


def _singles(tab: Tab) -> list[tuple[str, str, str]]:
    def first_near_the_top(name: str) -> str:
        cells = [tab.names[name].at(plan).first("rc") for plan in range(_NEVER)]
        flags = (f"IF(ISNUMBER({cell}),{cell}>=MAX({name})-barrel_tie,FALSE)" for cell in cells)
        return f"{_NEVER}-MAX({','.join(f'{_NEVER - plan}*{flag}' for plan, flag in enumerate(flags))})"

    def amount(name: str) -> str:
        return between(name, "0", LARGEST, above=True)

    outs = "barrel_used_outs"
    faults = {
        "game": checks.not_one_of("barrel_used_game", *GAMES),
        "street": checks.not_one_of("barrel_used_street", *STREETS),
        "pot": f"NOT({amount('barrel_used_pot')})",
        "stack": f"NOT(OR(barrel_is_deep,{amount('barrel_used_stack')}))",
        "outs": f"IF({between(outs, '0', 'barrel_unseen')},{outs}*(1-barrel_taken)>INT({outs}),TRUE)",
    }
    unseen = bind(UNSEEN, {"game": 'IFERROR(barrel_used_game,"")', "street": 'IF(barrel_first=1,"flop","")'})
    # A river fold wins the pot and saves the bet on a miss. On a hit, if it counts there, it loses the call.
    pot, bet = last_way("pots", 3), last_way("bets", 3)
    on_a_hit = f"ISBLANK(INDEX(barrel_folds_when_hit,1,3))*{reach(3, '(barrel_way_hit<4)')}*{bet}"
    slope = f"{reach(3, '(barrel_way_hit=4)')}*({pot}+{bet})-{on_a_hit}"
    no_folds = f"INDEX(barrel_plan_evs,5-barrel_first)-{last_way('folds', 3)}*barrel_slope"
    return [
        ("First street", "first", '1+IFERROR(barrel_used_street="turn",FALSE)'),
        ("Unseen cards", "unseen", unseen),
        (
            "Input problem",
            "check",
            f"MAX(barrel_source_check,barrel_street_checks,{checks.problem_number('barrels', faults)})",
        ),
        (
            "The same, or that typical has no figure",
            "problem",
            guarded(
                [SOUND, "SUM(barrel_way_is_typical)>COUNT(barrel_way_looked_up_folds)"],
                str(checks.number_of("barrels", "typical")),
                "barrel_check",
            ),
        ),
        ("EVs this close tie", "tie", f"({pot}+2*{bet})/{ROUNDING}"),
        ("Best plan", "best", guarded([SOUND], first_near_the_top("barrel_plan_distinct"), "0")),
        (
            "Next best",
            "next_best",
            guarded(["COUNT(barrel_plan_others)>0"], first_near_the_top("barrel_plan_others"), DASH),
        ),
        ("Its lead, in words", "lead_words", guarded([SOUND], _lead_in_words(), '""')),
        ("EV per river fold", "slope", guarded([SOUND, f"{bet}>0"], slope, "0")),
        ("EV with none", "no_folds", guarded([SOUND], no_folds, "0")),
    ]
