"""The Estimate data tab: `equity.estimate` as formulas. It gives the worth of folding, and `auto` ranges.

Its seats are those of the shover's turn. That is hero, or the villain whom hero may call, before his shove.
"""

from itertools import combinations

from foldequity.core.shove import PLACES
from foldequity.equity.estimate import WIDTHS
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded
from foldequity.tabs.shove.prizes import prize_tables, worth
from foldequity.tabs.shove.rows import SOUND

_POINTS = len(WIDTHS)
_FROM_A_SEAT = ("posted", "wagers", "totals", "stacks", "in_hand", "has_range", "bounties")
_RUNS = f"AND({SOUND},OR(shove_shover>0,NOT(shove_is_call)))"  # a call of a later all-in has no such turn


def estimate_data() -> Bench:
    bench = Bench(
        "Estimate data",
        "Workings for the Shove tab: how good players would shove and call. The shover is seat 1.",
    )
    _turn(bench.table("The seats, on the shover's turn", "turn_", PLACES))
    _duels(bench.table("Each shover against each caller", "duel_", PLACES * (PLACES - 1) // 2))
    _openings(bench.table("Each seat's turn, from the last", "open_", PLACES))
    points = bench.table("Widths of a range", "width_", 1)
    points.block("numbers", "Number", [range(1, _POINTS + 1)], 36)
    points.block("shares", "Share of all hands", [WIDTHS.tolist()], 36)
    prize_tables(bench)
    return bench


def _turn(table: BenchTable) -> None:
    def column(name: str, label: str, formula: str) -> None:
        refs = {column: f"INDEX(seat_{column},{table.refs.get('seats')})" for column in _FROM_A_SEAT}
        table.formula(name, label, guarded([SOUND], bind(formula, refs), "0"))

    table.constants("numbers", "Seat", range(1, PLACES + 1))
    row = "IF(numbers=1,shove_villains_row,numbers-(numbers<=shove_villains_row))"
    column("rows", "Its row, if villain is the shover", row)
    column("seats", "Its place among your seats", "IF(shove_shover>0,INDEX(seat_shown,rows),numbers)")
    column("wagers", "Wager", "IF(shove_shover>0,posted,wagers)")
    column("totals", "In all", "totals")
    column("stacks", "Behind", "IF(shove_shover>0,totals-posted,stacks)")
    column("plays", "In the hand", "1*OR(in_hand=1,AND(shove_shover>0,rows>=shove_villains_row))")
    column("all_in", "Is all in", f"plays*({table.refs['stacks']}<=shove_crumb)")
    column("has_range", "Has a range", "has_range*NOT(shove_is_call)")
    column("bounties", "Bounty", "bounties")


def above(level: str, table: str = "turn") -> str:
    """The parts of all wagers that are above that level."""
    return f"SUMPRODUCT(({table}_wagers>{level})*({table}_wagers-{level}))"


def _worths(changes: dict[str, str]) -> str:
    """A formula for each seat's worth after these changes in chips, in a column for each seat."""
    chips = "+".join(
        bind("(across=who)*change", {"who": who, "change": change}) for who, change in changes.items()
    )
    return worth("across", f"INDEX(turn_stacks,across)+{chips}", changes, table="turn")


def _duels(table: BenchTable) -> None:
    def column(name: str, label: str, formula: str, needs: str = "on=1", columns: int = 1) -> None:
        table.formula(name, label, guarded([needs], formula, "0"), columns=columns)

    shovers, callers = zip(*combinations(range(1, PLACES + 1), 2), strict=True)
    table.constants("shover", "Shover", shovers)
    table.constants("caller", "Caller", callers)
    for seat in ("shover", "caller"):
        table.refs |= {
            f"{seat}_{name}": f"INDEX(turn_{name}s,{table.refs[seat]})"
            for name in ("stack", "wager", "total")
        }
    plays = "INDEX(turn_plays,shover)*INDEX(turn_plays,caller)"
    column("on", "Counts", f"{plays}*OR(shover=1,shove_estimated)", _RUNS)
    column("matched", "Matched", "MIN(shover_total,caller_total)", SOUND)
    own = "MAX(0,shover_wager-matched)-MAX(0,caller_wager-matched)"
    column("spare", "Dead wagers above that", f"{above('matched')}-{own}", SOUND)
    column("contested", "Contested pot", "shove_turn_pot-shover_wager-caller_wager-spare+2*matched", SOUND)
    for seat, is_deeper in (
        ("shover", "caller_total<=shover_total"),
        ("caller", "caller_total>shover_total"),
    ):
        column(
            f"{seat}_pays",
            f"The {seat}'s chips lost, on losing",
            f"matched-{seat}_wager-spare*({is_deeper})",
            SOUND,
        )
    endings = {
        "wins": {"shover": "contested-shover_pays", "caller": "-caller_pays"},
        "loses": {"shover": "-shover_pays", "caller": "contested-caller_pays"},
    }
    for name, changes in endings.items():
        needed = "on*OR(across<=shover,across=caller)=1"
        column(name, f"Each seat's worth if the shover {name}", _worths(changes), needed, PLACES)

    def bounty(loser: str, winner: str) -> str:
        """A formula for the bounty won. Only those of the first shover's all-ins are counted."""
        return f"(shover=1)*INDEX(turn_bounties,{loser})*NOT({exceeds(f'{loser}_total', f'{winner}_total')})"

    steal = f"INDEX(open_steals,{PLACES + 1}-shover,{{}})"
    column(
        "up",
        "Shover's gain over a steal: win",
        f"INDEX(all_wins,1,shover)+{bounty('caller', 'shover')}-{steal.format('shover')}",
    )
    lost = "(shove_loss_weight-1)*MAX(0,shover_stack-INDEX(all_loses,1,shover))"
    column("down", "The same: loss", f"INDEX(all_loses,1,shover)-{steal.format('shover')}-{lost}")
    column(
        "reward",
        "Caller's reward",
        f"INDEX(all_loses,1,caller)-{steal.format('caller')}+{bounty('shover', 'caller')}",
    )
    column("risk", "Caller's risk", f"({steal.format('caller')}-INDEX(all_wins,1,caller))*shove_loss_weight")
    calls_below = guarded(["risk+reward>shove_tie"], "reward/(risk+reward)", "0")
    column(
        "calls_below",
        "Calls if the shover has less equity than",
        f"IF(INDEX(turn_all_in,caller)=1,1,{calls_below})",
    )

    held = "INDEX(seat_held,caller-1,0)"
    for part, label in (("", "Range"), ("edge_", "Its edge")):
        chances, won = (f"INDEX(stored_{part}{name},across,0)" for name in ("chances", "won"))
        for name, weights, words in (("calls", chances, "is called"), ("won", won, "is called, and wins")):
            calling = f"(INDEX(stored_equities,across,0)<calls_below)*{weights}"
            in_range = f"SUMPRODUCT({calling}*{held})/SUMPRODUCT({held},{chances})"
            share = guarded(["INDEX(turn_has_range,caller)=1"], in_range, f"SUMPRODUCT({calling})")
            column(part + name, f"{label} {words}, by width", share, columns=_POINTS)
        area = table.place(f"{label} gets this far", columns=_POINTS)
        before = (column.at(-1).first() for column in (area, table.tab.names[f"duel_{part}calls"]))
        table.fill(area, f"{part}reach", "IF(caller=shover+1,1,SUM({})*(1-SUM({})))".format(*before))


def _over_callers(part: str, point: str, win: str, lose: str) -> str:
    """A sum over this shover's callers, at one width."""
    reach, calls, won = (f"INDEX(duel_{part}{name},0,{point})" for name in ("reach", "calls", "won"))
    return f"SUMPRODUCT((duel_shover=shover)*{reach}*({won}*({win})+({calls}-{won})*({lose})))"


def _openings(table: BenchTable) -> None:
    def column(name: str, label: str, formula: str, needs: str = "on=1", columns: int = 1) -> None:
        table.formula(name, label, guarded([needs], formula, "0"), columns=columns)

    table.constants("shover", "Seat", range(PLACES, 0, -1))
    column(
        "on", "May shove", f"INDEX(turn_plays,shover)*(shover<{PLACES})*OR(shover=1,shove_estimated)", _RUNS
    )
    column("spare", "Wagers above its stack", above("INDEX(turn_totals,shover)"), SOUND)
    steal = _worths({"shover": "shove_turn_pot-spare", str(PLACES): "spare"})
    column("steals", "Each seat's worth if all fold", steal, f"AND({_RUNS},OR(on=1,shover={PLACES}))", PLACES)

    worths = table.place("Each earlier seat's worth before this one acts", columns=PLACES)
    folded = f"INDEX({worths.at(-1, 0, 1, PLACES).a1('c')},1,shover)"
    gain = f"INDEX(all_steals,1,shover)-{folded}+{_over_callers('edge_', 'across', 'duel_up', 'duel_down')}"
    column("gains", "Gain of the range's edge, by width", gain, columns=_POINTS)
    column("gaining", "Each width that gains", "across*(this_gains>shove_tie)", columns=_POINTS)
    column("point", "The last of them", "MAX(all_gaining)")
    table.formula("low", "Width below", "MAX(1,point)")
    table.formula("high", "Width above", f"MIN({_POINTS},low+1)")
    part = "(INDEX(all_gains,1,low)-shove_tie)/(INDEX(all_gains,1,low)-INDEX(all_gains,1,high))"
    column("part", "How far between", part, f"AND(point>0,point<{_POINTS})")
    column(
        "width",
        "Share that it shoves",
        "(1-part)*INDEX(width_shares,1,low)+part*INDEX(width_shares,1,high)",
        "point>0",
    )

    low, high = (
        _over_callers("", point, *(f"INDEX(duel_{name},0,across)-this_steals" for name in ("wins", "loses")))
        for point in ("low", "high")
    )
    after_fold = f"IF(shover={PLACES},this_steals,{worths.at(-1).first()})"
    mixed = f"(1-width)*{after_fold}+IF(on=1,width*(this_steals+(1-part)*{low}+part*{high}),0)"
    table.fill(worths, "worths", guarded([_RUNS, "across<shover"], mixed, "0"))


def of_the_shover(name: str) -> str:
    """A column's value for the first seat's turn."""
    return f"INDEX(open_{name},{PLACES})"
