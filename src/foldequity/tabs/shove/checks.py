"""The Shove tab's input check."""

from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import MOST_BUBBLE_FACTOR, MOST_KEPT, STAKES
from foldequity.equity.cards import RANKS
from foldequity.equity.sheet_text import MAX_ENTRIES, PLAYER_ENTRIES
from foldequity.tabs.kit import checks, range_text
from foldequity.tabs.kit.bench import BenchTable, Working
from foldequity.tabs.kit.formula_text import between, bind, exceeds, guarded, substituted
from foldequity.tabs.shove.rows import READERS, is_amount, of_hero, of_the_reader, of_villain, typed

ANSWERED = "shove_answered"  # sound, undamaged and not declined
DATA_TABS = ("Text data", "Equity data", "Shove data", "Estimate data")
QUESTIONS = ("holds", "hero_bounty")  # problems that the headline asks about


def _no_amount(cell: str) -> str:
    return f"NOT(OR(ISBLANK({cell}),{is_amount(cell)}))"


def of_each_row(table: BenchTable) -> None:
    """Text counts only for a player who is in the hand."""
    table.gap()
    wager = f"AND(says_all_in=0,{_no_amount(typed('wagers'))})"
    cells = f"OR({_no_amount(typed('stacks'))},{wager},{_no_amount(typed('bounties'))})"
    table.formula("unsound", "Has what is no amount", f"seated*{cells}")
    for column in READERS:
        table.formula(
            f"{column}_bad", f"Its {column} cannot be read", f"plays*({of_the_reader(column, '#_bad')}>0)"
        )
    too_long = ",".join(
        f"{column}_entries>IF({column}_reader>numbers,{MAX_ENTRIES},{PLAYER_ENTRIES})" for column in READERS
    )
    is_empty = guarded(
        ["plays*holds_entries>0"], f"{of_the_reader('holds', 'MAX(#_hand_weight)')}<=0", "FALSE"
    )
    table.formula("empty", "Holds no hands", f"1*{is_empty}")
    is_unplayed = exceeds("shove_used_big_blind", of_hero("wagers"))
    is_known = "AND(shove_shover>0,numbers=shove_villains_row)"
    faults = {
        "seats": "unsound",
        "stacks": f"seated*OR(totals<=0,NOT({exceeds('before', 'shove_used_ante')}))",
        "out_of_turn": f"plays*raised*(numbers>shove_row)*({is_unplayed})",
        "holds_entry": "holds_bad",
        "calls_entry": "calls_bad",
        "length": f"plays*OR({too_long})",
        "no_range": "empty",
        "holds": f"plays*acted*(holds_entries=0)*NOT({is_known})",
    }
    table.formula("problem", "Its problem", checks.problem_number("shove", faults))
    quotes = (of_the_reader(column, "#_quote") for column in READERS)
    table.formula("quote", "What that quotes", "IF(holds_bad=1,{},{})".format(*quotes))
    notes = "&".join(of_the_reader(column, "#_note") for column in READERS)
    table.formula("notes", "Doubts about its text", guarded(["plays=1"], notes, '""'))


def _of_the_cells() -> dict[str, str]:
    factor = between("shove_bubble_factor", "0", str(MOST_BUBBLE_FACTOR), above=True)
    return {
        "players": "IFERROR(shove_players<>shove_seated,TRUE)",
        "seat": "shove_row=0",
        "stakes": "+".join(f"IFERROR(shove_{name}<>shove_used_{name},TRUE)" for name in STAKES) + ">0",
        "payouts": checks.bad_numbers("shove_payouts", f"MIN(#)<0,MAX(#)>{MAX_AMOUNT}"),
        "bubble_factor": f"NOT(OR(ISBLANK(shove_bubble_factor),{factor}))",
        "call_keeps": f"NOT({between('shove_call_keeps', '0', str(MOST_KEPT))})",
    }


def _of_the_chips() -> dict[str, str]:
    own, his = of_hero("wagers"), of_villain("wagers")
    return {
        "blinds": exceeds("shove_used_small_blind", "shove_used_big_blind"),
        "nobody": "SUM(player_plays)=0",
        "nothing_to_win": f"shove_used_pot+shove_used_ante+shove_used_bb_ante+{his}=0",
        "hero_ahead": f"IF(shove_is_call,NOT({exceeds(his, own)}),{exceeds(own, his)})",
        "hero_all_in": f"{of_hero('spent')}=1",
        "hero_short": f"AND(NOT(shove_is_call),NOT({exceeds(of_hero('totals'), his)}))",
    }


def _of_the_prizes() -> dict[str, str]:
    def prize(place: object) -> str:
        return f"INDEX(shove_payouts,1,{place})+0"

    rises = (exceeds(prize(place + 1), prize(place)) for place in range(1, PLACES))
    by_auto = "SUMPRODUCT(player_plays*(1-player_spent)*(player_calls_entries=0))>0"
    by_auto = f"OR({by_auto},AND(shove_shover>0,{of_villain('holds_entries')}=0))"
    is_blank = "ISBLANK(INDEX(shove_bounties,shove_row))"
    return {
        "prizes_rise": f"OR({','.join(rises)})",
        "prizes_and_factor": "AND(shove_prizes,ISNUMBER(shove_bubble_factor))",
        "prizes_level": f"AND(shove_prizes,NOT({exceeds(prize(1), prize('shove_seated'))}))",
        "hero_bounty": f"AND({is_blank},SUMPRODUCT(player_plays,player_bounties)>0,{by_auto})",
    }


def _picked_hand() -> list[Working]:
    """Ah9d is taken for A9o."""
    plain = substituted(range_text.as_text("shove_hand"), range_text.SUIT_SYMBOLS | {'" "': "", '"10"': "T"})
    letters = {name: f'MID(shove_hand_plain&"????",{place},1)' for place, name in enumerate("abcd", 1)}
    ranks = [f'FIND({letter},"{RANKS}")' for letter in ("a", "IF(LEN(shove_hand_plain)=4,c,b)")]
    suits = 'IF(FIND(b,"CDHS")=FIND(d,"CDHS"),"s",IF(a=c,"","o"))'
    name = "&".join(f'MID("{RANKS}",{end}({",".join(ranks)}),1)' for end in ("MAX", "MIN"))
    name += f"&IF(LEN(shove_hand_plain)=4,{suits},LOWER(MID(shove_hand_plain,3,9)))"
    row = f"SUMPRODUCT((shove_hands={bind(name, letters)})*shove_each_number)"
    return [
        ("hand_plain", "Your hand, in capitals", f"UPPER({plain})"),
        ("hand_row", "Its row", f"IFERROR({row},0)"),
    ]


def workings() -> list[Working]:
    def check(faults: dict[str, str]) -> str:
        return checks.problem_number("shove", faults)

    fields = {
        "who": "INDEX(player_titles,shove_bad_row)",
        "first": f"INDEX(player_titles,{PLACES + 1}-shove_seated)",
    }
    problem = checks.looked_up("shove", "shove_check", **fields, quote="INDEX(player_quote,shove_bad_row)")
    stages = "shove_check_cells,shove_check_chips,shove_check_prizes,MAX(player_problem)"
    return [
        ("prizes", "There are prizes", "IFERROR(MAX(shove_payouts)>0,FALSE)"),
        ("loss_weight", "Weight of a chip lost", "IF(ISNUMBER(shove_bubble_factor),shove_bubble_factor,1)"),
        *_picked_hand(),
        ("check_cells", "Check: the single cells", check(_of_the_cells())),
        ("check_chips", "Check: the chips", check(_of_the_chips())),
        (
            "check_prizes",
            "Check: prizes and bounties",
            guarded(["shove_check_cells=0"], check(_of_the_prizes()), "0"),
        ),
        ("check", "The most urgent problem", f"MAX({stages},{check({'hand': 'shove_hand_row=0'})})"),
        ("bad_row", "The row that has it", "IFERROR(MATCH(shove_check,player_problem,0),1)"),
        ("sound", "Inputs sound", f"shove_check<={checks.number_of('shove', 'hand')}"),
        ("problem", "The problem, in words", problem),
    ]
