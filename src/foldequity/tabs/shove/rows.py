"""The rows of the Shove tab's table, which may hold anything: each one's chips, and who is in the hand.

`core.shove_cells` has the rules. A seat's count is the number of players behind it.
"""

from foldequity.core.seats import seat_names
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import ALL_IN, AUTO, FOLDED, STAKES
from foldequity.tabs.kit.bench import BenchTable, Working
from foldequity.tabs.kit.formula_text import LARGEST, between, exceeds, guarded, literal

SOUND = "shove_sound"  # a hand that cannot be read spoils only its own results
# By column of the tab: a reader of range text for each row, and a last one for a long text.
READERS = {column: [f"{column}{n}_text" for n in range(1, PLACES + 2)] for column in ("holds", "calls")}


def squeezed(cell: str) -> str:
    return f'IFERROR(SUBSTITUTE(SUBSTITUTE({cell}," ",""),"-",""),"#")'


def says(cell: str, words: str) -> str:
    return f"({squeezed(cell)}={literal(words.replace(' ', ''))})"


def is_amount(cell: str) -> str:
    return between(cell, "0", LARGEST)


def amount(cell: str) -> str:
    return guarded([is_amount(cell)], cell, "0")


def typed(column: str) -> str:
    return f"INDEX(shove_{column},numbers)"


def of_hero(name: str) -> str:
    return f"INDEX(player_{name},MAX(1,shove_row))"


def of_villain(name: str) -> str:
    return f"INDEX(player_{name},shove_villains_row)"


def of_the_reader(column: str, formula: str) -> str:
    """`formula` has # for the name of the reader of this row's text."""
    return f"CHOOSE({column}_reader,{','.join(formula.replace('#', name) for name in READERS[column])})"


def workings() -> list[Working]:
    is_count = between("shove_players", "2", str(PLACES))
    has_put_in = f"NOT({exceeds(of_hero('totals'), of_villain('wagers'))})"
    is_first = ["shove_used_big_blind>0", "SUM(player_raised)=1", f"{of_villain('raised')}=1"]
    is_first += ["shove_villains_row<shove_row", f"{of_villain('spent')}=1"]
    return [
        *((f"used_{name}", name.replace("_", " ").capitalize(), amount(f"shove_{name}")) for name in STAKES),
        (
            "seated",
            "Players",
            guarded([is_count], f"IF(MOD(shove_players,1)=0,shove_players,{PLACES})", str(PLACES)),
        ),
        ("row", "Your row", "SUMPRODUCT(player_is_hero,player_numbers)"),
        ("place", "Your count", f"{PLACES}-shove_row"),
        (
            "come_round",
            "Your wager has been raised",
            f"AND({of_hero('acted')}=1,{exceeds('MAX(player_wagers)', of_hero('wagers'))})",
        ),
        ("largest", "The largest wager in the hand", "MAX(player_live_wagers)"),
        ("villains_row", "Villain's row", guarded(["SUM(player_plays)>0"], "MAX(player_leads)", str(PLACES))),
        (
            "is_call",
            "Villain cannot fold",
            f"AND({of_villain('acted')}=1,OR({of_villain('spent')}=1,{has_put_in}))",
        ),
        (
            "shover",
            "His count, if his all-in is the only raise",
            guarded(is_first, of_villain("counts"), "0"),
        ),
    ]


def rows(table: BenchTable) -> None:
    table.constants("numbers", "Row", range(1, PLACES + 1))
    table.constants("counts", "Its count", reversed(range(PLACES)))
    table.constants("by_blinds", "Its name", seat_names(True)[::-1])
    table.constants("by_button", "The same, with one blind", seat_names(False)[::-1])
    has_two = "OR(shove_used_small_blind>0,shove_used_big_blind=0)"
    table.formula("titles", "The one in use", f"IF({has_two},by_blinds,by_button)")
    table.formula("seated", "At the table", "1*(counts<shove_seated)")
    table.formula("is_hero", "Is yours", f"seated*({squeezed('shove_seat')}=titles)")
    _chips(table)
    for column, readers in READERS.items():
        counts = ",".join(f"{name}_count" for name in readers[:-1])
        table.formula(f"{column}_entries", f"Entries under {column}", f"CHOOSE(numbers,{counts})")
        table.formula(
            f"{column}_reader", "Their reader", f"IF(numbers=shove_long_{column},{PLACES + 1},numbers)"
        )
    table.gap()
    is_kept = f"AND({is_amount(typed('wagers'))},OR(calls_entries>0,{says(typed('calls'), AUTO)}))"
    stays = f"OR(acted+spent>0,{is_kept},AND(numbers>shove_row,NOT(shove_come_round)))"
    table.formula("plays", "Is against you", f"(seated-is_hero)*{stays}*NOT({says(typed('calls'), FOLDED)})")
    table.formula("live_wagers", "Its wager, if so", "plays*wagers")
    table.gap()
    table.formula(
        "leads", "Its row, if none is larger", f"plays*numbers*NOT({exceeds('shove_largest', 'wagers')})"
    )
    state = "seated*(shove_row>0)*IF(is_hero=1,1,2+plays*(1+MAX(acted,2*spent)))"
    table.formula("states", "You 1, folded 2, to act 3, in 4, all in 5", state)


def _chips(table: BenchTable) -> None:
    stack = guarded([f"ISBLANK({typed('stacks')})"], "shove_used_stack", amount(typed("stacks")))
    table.formula("before", "Stack before posting", f"seated*{stack}")
    table.formula("left", "After the ante", "MAX(0,before-shove_used_ante)")
    table.formula(
        "blinds", "Blind", "MIN(left,shove_used_big_blind*(counts=0)+shove_used_small_blind*(counts=1))"
    )
    table.formula(
        "totals", "After the big blind's ante", "left-(counts=0)*MIN(shove_used_bb_ante,left-blinds)"
    )
    table.formula("says_all_in", "Says all in", f"1*{says(typed('wagers'), ALL_IN)}")
    wager = guarded(["says_all_in>is_hero"], "totals", amount(typed("wagers")))
    table.formula("wagers", "Wager", f"MIN(totals,MAX(blinds,{wager}))")
    table.formula("acted", "Is above its blind", f"1*({exceeds('wagers', 'blinds')})")
    table.formula("raised", "Is above the big blind", f"1*({exceeds('wagers', 'shove_used_big_blind')})")
    table.formula("spent", "Is all that it has", f"1*NOT({exceeds('totals', 'wagers')})")
    table.formula("bounties", "Bounty", f"seated*{amount(typed('bounties'))}")
