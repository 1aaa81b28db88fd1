"""The Shove data tab, and the rows of weights that the Equity data tab holds for it."""

from foldequity.core.shove import OPPONENTS, PLACES
from foldequity.document.area import Area
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.margins import (
    AUTO_MARGIN,
    CALL_MARGIN,
    CALLS_PER_SHOVE,
    FEW_SECOND_CALLERS,
    FEWEST_SHOVES,
    GRADES,
    PER_SECOND_CALLER,
    PER_SHORT_CALL,
)
from foldequity.tabs.kit import program, short_numbers
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.checks import problem_table
from foldequity.tabs.kit.formula_text import ROUNDING, exceeds, guarded
from foldequity.tabs.shove import checks, hands, rows, seats, words
from foldequity.tabs.shove.checks import ANSWERED
from foldequity.tabs.shove.columns import HEROS_WAGER, VILLAINS_WAGER, heros_gain
from foldequity.tabs.shove.estimate import above, of_the_shover
from foldequity.tabs.shove.prizes import bubble_factors, worth
from foldequity.tabs.shove.rows import SOUND

# How the picked hand can end, besides all folding: the column with its chances, and with hero's gains.
ENDINGS = {
    "win": ("wins", "seat_win+seat_bounty"),
    "tie": ("tied", "seat_tie"),
    "lose": ("loses", "seat_lose"),
}


def shove_data(rules: Rules, intact: str) -> Bench:
    bench = Bench(
        "Shove data", "Workings for the Shove tab. Every gain is measured against folding. You are seat 1."
    )
    singles = bench.singles("The hand", "shove_")
    singles.constant("game", "Game", rules.game)
    singles.constant(
        "trips_beat_straight", "Trips beat a straight", "yes" if rules.trips_beat_straight else "no"
    )
    singles.formulas([*rows.workings(), *checks.workings()])
    bench.gate(ANSWERED, "Answered", f'IF({intact},AND({SOUND},shove_declined=""),FALSE)')
    for name, label, formula in (*_totals(), *_estimates(rules.game), *_plain_call()):
        singles.formula(name, label, guarded([SOUND], formula, "0"))
    for name, label, formula in _picked_evs():
        singles.formula(f"hand_{name}", f"Your hand's EV: {label}", guarded(seats.PICKED, formula))
    folds = "INDEX(shove_each_folds,shove_hand_row)"
    called = guarded([f"{folds}<1"], f"(shove_hand_ev-shove_hand_steal_ev)/(1-{folds})")
    singles.formula("hand_called_ev", "Your hand's EV when called", guarded(seats.PICKED, called))
    singles.formulas(words.workings())
    singles.prefix = ""
    singles.formulas(short_numbers.scale("shove_ev", "shove_each_best"))
    typed = bench.table("The rows, as typed", "player_", PLACES)
    for part in (rows.rows, checks.of_each_row, bubble_factors):
        part(typed)
    seats.seats(bench.table("Seats", "seat_", PLACES))
    table = bench.table("Your hands", "shove_each_", len(hand_classes(rules)))
    hands.hands(table, rules)
    table.prefix = "shove_"
    table.gap()
    table.formula("ev_shown", "As the chart shows it", short_numbers.short("best", "shove_ev"))
    for grade in GRADES[1:]:
        hands.as_range_text(
            bench.table(f"The hands graded {grade}", f"shove_{grade}_", table.rows), rules, grade
        )
    _matrices(bench, len(rules.ranks))
    words.write_notes(bench.singles("Notes", "shove_"))
    problem_table(bench, "shove")
    program.check(bench, uses_arrays=True)
    return bench


def _matrices(bench: Bench, size: int) -> None:
    table = bench.table("Each hand's EV, for other programs", "shove_", size)
    table.constants("matrix_rows", "Row", range(size))
    for name, label, needs in (("ev", "All in", []), ("call_ev", "A plain call", ["shove_has_call"])):
        ev = f"INDEX(shove_each_{name},{size}*matrix_rows+across)"
        table.formula(name, label, guarded([SOUND, 'shove_declined=""', *needs], ev), 44, size)


def _share(hands: str) -> str:
    return f"SUMPRODUCT(({hands})*shove_each_combos)/SUM(shove_each_combos)"


def _totals() -> list[Working]:
    pot = "shove_used_pot+SUMPRODUCT(player_before-player_totals)"
    win, lose = f"INDEX(seat_win,{PLACES})+INDEX(seat_bounty,{PLACES})", f"INDEX(seat_lose,{PLACES})"
    stolen = "shove_pot_now-shove_spare"
    steal = worth("1", f"shove_behind_you+{stolen}", {"1": stolen, str(PLACES): "shove_spare"})
    walk = worth("1", "shove_behind_you", {str(PLACES): "shove_pot_now"})
    estimated = f"INDEX(open_worths,{PLACES - 1},1)"
    return [
        ("chips", "All that you have", "INDEX(seat_totals,1)"),
        ("behind_you", "Of which behind", "INDEX(seat_stacks,1)"),
        ("pot_now", "Pot now", f"{pot}+SUM(seat_wagers)"),
        ("spare", "Wagers above your chips", above("shove_chips", "seat")),
        ("crumb", "Chips this few are none", f"(shove_pot_now+SUM(seat_stacks))/{ROUNDING}"),
        (
            "tie",
            "EVs this small are 0",
            f"IF(shove_prizes,SUM(prize_amounts)/10^9,(shove_pot_now+2*shove_chips)/{ROUNDING})",
        ),
        ("last_prize", "Prize for the last place", f"INDEX(prize_amounts,{PLACES + 1}-shove_seated)"),
        ("lone", "You answer one all-in", "1*AND(shove_is_call,SUM(seat_all_in)=1)"),
        (
            "short",
            "Seat of the short stack",
            f"IF(shove_lone=1,{PLACES},IFERROR(MATCH(1,seat_is_shortest,0),0))",
        ),
        ("walk", "Your worth if villain takes the pot", walk),
        (
            "folding",
            "Your worth after folding",
            guarded(["shove_estimated=1", "NOT(shove_is_call)"], estimated, "shove_walk"),
        ),
        ("steal", "Gain when all fold", f"{steal}-shove_folding"),
        ("share", "Combos that profit", _share("shove_each_ev>shove_tie")),
        *(
            (f"{grade}_share", f"Those graded {grade}", _share(f"shove_each_grades={number}"))
            for number, grade in enumerate(GRADES[1:], 1)
        ),
        (
            "equity_needed",
            "Equity that a call of villain needs",
            guarded([f"{win}-{lose}>shove_tie"], f"MAX(0,-{lose}/({win}-{lose}))", "1"),
        ),
    ]


def _estimates(game: str) -> list[Working]:
    """Adds where a good player's ranges come in, and the room for error that they leave."""
    any_two = "OR(shove_shover>0,AND(NOT(shove_is_call),MIN(seat_held)=1))"
    typed = f"SUMPRODUCT(INDEX(seat_held,{len(OPPONENTS)},0),shove_combo_row)/SUM(shove_combo_row)"
    calling = f"shove_shoves*{CALLS_PER_SHOVE}"
    below, next_up = (f"INDEX(width_shares,1,shove_{end})" for end in ("low", "high"))
    has_edge = ["NOT(shove_is_call)", "shove_auto_callers>0", "SUM(seat_auto)=SUM(seat_plays)-1"]
    has_edge += [f"{of_the_shover('width')}>0", f"{of_the_shover('width')}<1"]
    second_callers = f"MAX(0,MIN(1,SUM(seat_share)-1+INDEX(seat_nobody,{PLACES}))-{FEW_SECOND_CALLERS})"
    short_calls = "SUMPRODUCT((seat_numbers=shove_short)*(seat_kinds=2)*(1-seat_all_in)*seat_share)"

    def margin(more: str) -> str:
        return f"shove_rests_on_auto*ABS(shove_steal)*({AUTO_MARGIN[game]}+IF(shove_is_call,0,{more}))"

    return [
        ("turn_pot", "The pot on the shover's turn", "shove_pot_now-SUM(seat_wagers)+SUM(turn_wagers)"),
        (
            "estimated",
            "Those behind may knock each other out",
            f"1*AND(shove_prizes,SUM(turn_plays)>2,{any_two})",
        ),
        (
            "auto_shove",
            "Villain shoves as a good player would",
            f"1*AND(shove_shover>0,INDEX(seat_has_range,{PLACES})=0)",
        ),
        ("auto_callers", "Players who call so", "SUM(seat_auto)-SUM(seat_all_in)"),
        (
            "shoves",
            "Share of hands that villain holds",
            guarded(["shove_auto_shove=1"], f"MAX({of_the_shover('width')},{FEWEST_SHOVES})", typed),
        ),
        (
            "low",
            "The width below your good range",
            guarded(
                ["shove_is_call"], f"MAX(1,SUMPRODUCT(1*(width_shares<={calling})))", of_the_shover("low")
            ),
        ),
        ("high", "The width above", "MIN(shove_low+1,COLUMNS(width_shares))"),
        (
            "part",
            "How far between",
            guarded(
                ["shove_is_call"], f"MAX(0,({calling}-{below})/({next_up}-{below}))", of_the_shover("part")
            ),
        ),
        (
            "rests_on_auto",
            "The answer rests on auto",
            "IF(shove_is_call,shove_auto_shove,1*(shove_auto_callers>0))",
        ),
        ("has_edge", "Every caller is auto, and some hands fold", f"1*AND({','.join(has_edge)})"),
        ("edge_ev", "The EV at the edge of a good range", "MIN(shove_each_inside)"),
        ("least_gain", "Gains this small are close", margin(f"{PER_SECOND_CALLER}*{second_callers}")),
        ("least_loss", "And losses this small", margin(f"{PER_SHORT_CALL}*shove_prizes*{short_calls}")),
    ]


def _plain_call() -> list[Working]:
    is_no_limp = f"OR({exceeds(VILLAINS_WAGER, 'shove_used_big_blind')},shove_to_call<=shove_crumb)"
    can_lose_more = exceeds("INDEX(seat_deepest,1)", VILLAINS_WAGER)
    is_no_blind = f"OR(shove_used_big_blind>0,shove_is_call,MIN(INDEX(seat_held,{len(OPPONENTS)},0))<1)"
    won = heros_gain("shove_behind_you+shove_pot_now", {})
    lost = heros_gain("shove_behind_you-shove_to_call", {str(PLACES): "shove_pot_now+shove_to_call"})
    return [
        ("to_call", "To call", f"{VILLAINS_WAGER}-{HEROS_WAGER}"),
        ("has_call", "You can just call", f"AND({is_no_limp},{can_lose_more},{is_no_blind})"),
        ("later_bets", "Bets can follow that", "SUM(seat_level)>SUM(seat_all_in)"),
        ("kept", "The share of its equity that it keeps", "IF(shove_later_bets,shove_call_keeps,1)"),
        (
            "call_won",
            "Its gain if it wins",
            f"{won}+SUMPRODUCT(seat_all_in,seat_bounty)",
        ),
        ("call_lost", "And if it loses", lost),
        ("call_doubt", "Gains this small are close", f"{CALL_MARGIN}*ABS(shove_steal)"),
    ]


def _picked_evs() -> list[Working]:
    """Each ending's part of the EV."""
    return [
        ("steal_ev", "all fold", "INDEX(shove_each_folds,shove_hand_row)*shove_steal"),
        *(
            (f"{name}_ev", f"you {name}", f"SUMPRODUCT(seat_{chance}*({gain}))")
            for name, (chance, gain) in ENDINGS.items()
        ),
        ("three_ev", "three are all in", "SUM(INDEX(shove_each_three_way,shove_hand_row,0))"),
        ("ev", "total", "INDEX(shove_each_ev,shove_hand_row)"),
    ]


def weight_rows(top: Area) -> list[tuple[str, list[str], str]]:
    """Blocks with a column for each hand, as SUMPRODUCT needs them, under the row of hands `top`.

    Each has a name, a label for each of its rows, and a formula.
    """
    hand = f"COLUMNS({top.first('rc')}:{top.first('r')})"
    opponents = [*(f"Seat {seat + 1}" for seat in OPPONENTS[:-1]), "Villain"]

    def typed(seat: str, column: str) -> str:
        weights = ",".join(f"INDEX({text}_hand_weight,{hand})" for text in rows.READERS[column])
        return f"CHOOSE(INDEX(seat_{column}_reader,{seat}),{weights})"

    def row_from(down: int) -> str:
        return f"ROWS({top.at(down, -1).first('rc')}:{top.at(down, -1).first('c')})"

    low, high = (f"INDEX(stored_equities,MAX(1,shove_{end}),{hand})" for end in ("low", "high"))
    seat = f"{row_from(2)}+1"
    held = guarded([f"INDEX(seat_has_range,{seat})=1"], typed(seat, "holds"), "1")
    seat = f"{row_from(2 + len(OPPONENTS))}+1"
    good = f"1*({top.at(1).first('r')}<INDEX(seat_calls_below,{seat}))"
    calls = f"MIN({top.at(2).first()},IF(INDEX(seat_auto,{seat})=1,{good},{typed(seat, 'calls')}))"
    combos = f"shove_shoves*SUM(shove_combo_row)-INDEX(shove_combos_above,1,{hand})"
    shoves = f"MAX(0,MIN(1,({combos})/INDEX(shove_combo_row,1,{hand})))"
    calls = guarded([f"{seat}={PLACES}", "shove_auto_shove=1"], shoves, calls)
    return [
        ("shove_width_equities", ["Your good range's equity"], f"(1-shove_part)*{low}+shove_part*{high}"),
        ("seat_held", [f"{name} holds" for name in opponents], held),
        (
            "seat_called",
            [f"{name} goes in" for name in opponents],
            guarded([f"INDEX(seat_plays,{seat})=1"], calls, "0"),
        ),
    ]
