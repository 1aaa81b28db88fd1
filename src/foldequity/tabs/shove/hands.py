"""A row of workings for each hand that hero can hold: its chances against each opponent, and its EV."""

from math import comb

from foldequity.core.shove import OPPONENTS, PLACES, ThreeWay
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.hand_text import hand_lines
from foldequity.equity.margins import GRADES, three_way_errors
from foldequity.tabs.kit.bench import BenchTable
from foldequity.tabs.kit.formula_text import guarded
from foldequity.tabs.shove.estimate import of_the_shover
from foldequity.tabs.shove.rows import SOUND
from foldequity.tabs.shove.three_ways import three_way_mean


def _seat(name: str) -> str:
    """A seat's working, in a block with a column for each opponent."""
    return f"INDEX(seat_{name},across+1)"


def hands(table: BenchTable, rules: Rules) -> None:
    def block(name: str, label: str, formula: str, *needs: str) -> None:
        table.formula(name, f"By opponent: {label}", guarded(needs, formula, "0"), columns=len(OPPONENTS))

    classes = hand_classes(rules)
    table.prefix = "shove_"
    table.constants("hands", "Your hand", classes)
    table.prefix = "shove_each_"
    table.constants("number", "Number", range(1, len(classes) + 1))
    table.constants("combos", "Its combos", map(len, classes.values()))

    live, equities, ties = (f"INDEX(shove_{name},number,0)" for name in ("counts", "equities", "ties"))
    held, any_two = f"SUMPRODUCT({live},INDEX(seat_held,across,0))", comb(len(rules.deck) - 2, 2)
    whole = f"IF({_seat('has_range')}=1,{held},{any_two})"
    whole = f"IF({_seat('all_in')}=1,SUMPRODUCT({live},INDEX(seat_called,across,0)),{whole})"
    plays = f"{_seat('plays')}=1"
    for name, label, more in (
        ("calls", "calls", ""),
        ("won", "the same, times your equity", f",{equities}"),
        ("ties", "calls and ties", f",{ties}"),
    ):
        block(name, label, f"SUMPRODUCT({live},INDEX(seat_called,across,0){more})/{whole}", plays)
    reach = table.place("Nobody before has called, but the short stack", columns=PLACES)
    before, calls = (area.at(0, -1).first() for area in (reach, table.tab.names["shove_each_calls"]))
    table.fill(reach, "reach", f"IF(across=1,1,{before}*(1-{calls}*(across<>shove_short)))")
    nobody = reach.at(0, PLACES - 1).first("c")

    table.formula(
        "short_calls",
        "The short stack calls",
        guarded(["shove_short>0"], "INDEX(all_calls,1,shove_short-1)", "0"),
    )
    odds = guarded(["short_calls>0"], "short_calls/INDEX(all_won,1,shove_short-1)-1", "0")
    table.formula("short_odds", "Odds against you then", odds)
    table.formula("folds", "All fold", f"{nobody}*(1-short_calls)")

    win, tie, lose = f"{_seat('win')}+{_seat('bounty')}", _seat("tie"), _seat("lose")
    gain = f"(this_won-this_ties/2)*({win})+this_ties*{tie}+(this_calls-this_won-this_ties/2)*{lose}"
    alone = f"IF(across+1=shove_short,{nobody},this_reach*(1-short_calls))"
    block("heads_up", "EV from a lone call", f"{alone}*({gain})", "this_calls>0")
    gain = three_way_mean(
        [_seat(f"{name}_gain") for name in ThreeWay._fields], "short_odds", "this_calls/this_won-1"
    )
    together = "short_calls*this_reach*this_calls"
    block(
        "three_way",
        "EV with the short stack in too",
        f"{together}*{gain}",
        f"{together}*(across+1<>shove_short)>0",
    )
    table.formula("ev", "EV", guarded([SOUND], "folds*shove_steal+SUM(all_heads_up)+SUM(all_three_way)"))
    _plain_call(table, live, equities)
    pots = f"{together}*{_seat('main_worth')}"
    block("main_pots", "the main pot's part in that", pots, "short_calls*this_calls>0")
    errors = [three_way_errors(hand, rules) for hand in classes]
    table.constants("less", "It may win that so much less often", (less for less, _ in errors))
    table.constants("more", "Or more often", (more for _, more in errors))
    better = "SUMPRODUCT((shove_each_ev>ev+shove_tie)*shove_each_combos)"
    table.formula("better", "Combos with a higher EV", guarded(["shove_has_edge=1"], better, "0"))
    is_inside = f"better<{of_the_shover('width')}*SUM(shove_each_combos)"
    table.formula(
        "inside", "EV, if a good player's range is that wide", guarded(["shove_has_edge=1", is_inside], "ev")
    )
    table.gap()
    is_clear = "ev-less*SUM(all_main_pots)>MAX(shove_least_gain,shove_edge_ev)+shove_tie"
    may_profit = "ev+more*SUM(all_main_pots)>MIN(-shove_least_loss,shove_edge_ev)+shove_tie"
    is_clear = f"OR({is_clear},AND(shove_has_call,call_ev>shove_call_doubt+shove_tie))"
    table.formula("is_clear", "Clearly profits", guarded([SOUND], is_clear, "FALSE"))
    may_profit = f"OR({may_profit},AND(shove_has_call,call_ev>shove_tie-shove_call_doubt))"
    grade = f"is_clear+{may_profit}+AND(is_clear,shove_has_call,call_ev>ev+shove_tie)"
    table.formula("grades", "Close 1, all in 2, just call 3", guarded([SOUND], grade, "0"))
    table.formula("best", "The better EV", "IF(shove_has_call,MAX(ev,call_ev),ev)")


def _plain_call(table: BenchTable, live: str, equities: str) -> None:
    held = f"{live},INDEX(seat_held,across,0)"
    odds = f"IF({_seat('all_in')}=1,this_calls/this_won,SUMPRODUCT({held})/SUMPRODUCT({held},{equities}))-1"
    odds = guarded(["shove_has_call", f"{_seat('level')}=1"], odds, "0")
    table.formula("odds", "By opponent: odds against you, if you just call", odds, columns=len(OPPONENTS))
    nobody = "*".join(f"(1-INDEX(all_calls,1,{seat})*(1-INDEX(seat_level,{seat + 1})))" for seat in OPPONENTS)
    won = f"{nobody}*MIN(1,shove_kept/(1+SUM(all_odds)))"
    ev = f"shove_call_lost+{won}*(shove_call_won-shove_call_lost)"
    table.formula("call_ev", "EV of a plain call", guarded(["shove_has_call"], ev, "0"))


def as_range_text(table: BenchTable, rules: Rules, grade: str) -> None:
    """The hands of that grade, a line of the matrix after another. The last row has the whole text."""
    numbers, lines = {name: n for n, name in enumerate(hand_classes(rules), 1)}, hand_lines(rules)
    table.constants("names", "Hand", (name for line in lines for name in line))
    table.constants("numbers", "Its row", (numbers[name] for line in lines for name in line))
    table.constants(
        "tops", "Is the best of its line", (int(name == line[0]) for line in lines for name in line)
    )
    table.constants("feet", "Is the last", (int(name == line[-1]) for line in lines for name in line))
    good = table.formula("good", "Is one", f"1*(INDEX(shove_each_grades,numbers)={GRADES.index(grade)})")
    table.formula("unbroken", "As are all better ones", "good*MAX(tops,SUM(above))")
    starts, ends = (
        f"OR({end}=1,SUM({good.at(step).first('c')})=0)" for end, step in (("tops", -1), ("feet", 1))
    )
    last = 'names&IF(unbroken>tops,"+","")&", "'
    word = f'IF({ends},{last},IF(AND({starts},unbroken=0),names&"-",""))'
    is_first = f"numbers={numbers[lines[0][0]]}"
    table.formula("text", "So far", f'IF({is_first},"",above)&IF(good=1,{word},"")')
