"""The Shove data tab, and the rows of weights that the Equity data tab holds for it."""

from foldequity.core.seats import seat_names
from foldequity.core.shove import OPPONENTS, PLACES, PLAYERS
from foldequity.document.area import Area
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.recipe.examples import SHOVES
from foldequity.tabs.kit import short_numbers
from foldequity.tabs.kit.bench import Bench, Working
from foldequity.tabs.kit.checks import problem_table
from foldequity.tabs.kit.formula_text import ROUNDING, guarded, literal
from foldequity.tabs.shove import checks, hands, seats, words
from foldequity.tabs.shove.checks import ANSWERED, SOUND
from foldequity.tabs.shove.estimate import on_heros_turn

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
    singles.formulas(checks.workings())
    singles.formula(
        "read_is_example",
        "Villain's calls are the example's",
        is_example("shove_bet", "shove_call_text", rules.game),
    )
    bench.gate(ANSWERED, "Answered", f"IF({intact},{SOUND},FALSE)")
    for name, label, formula in _totals():
        singles.formula(name, label, guarded([SOUND], formula, "0"))
    for name, label, formula in _picked_evs():
        singles.formula(f"hand_{name}", f"Your hand's EV: {label}", guarded(seats.PICKED, formula))
    folds = "INDEX(shove_each_folds,shove_hand_row)"
    called = guarded([f"{folds}<1"], f"(shove_hand_ev-shove_hand_steal_ev)/(1-{folds})")
    singles.formula("hand_called_ev", "Your hand's EV when called", guarded(seats.PICKED, called))
    singles.formulas(words.workings())
    singles.prefix = ""
    singles.formulas(short_numbers.scale("shove_ev", "shove_each_ev"))
    checks.players(bench.table("Players, as typed", "player_", PLAYERS))
    table = bench.table("Seats", "seat_", PLACES)
    seats.seats(table)
    table.block(
        "titles", "Names by players behind", list(zip(seat_names(False), seat_names(True), strict=True))
    )
    table = bench.table("Your hands", "shove_each_", len(hand_classes(rules)))
    hands.hands(table, rules)
    table.prefix = "shove_"
    table.gap()
    table.formula("ev_shown", "As the chart shows it", short_numbers.short("ev", "shove_ev"))
    hands.as_range_text(bench.table("The hands that profit", "shove_line_", table.rows), rules)
    words.write_notes(bench.singles("Notes", "shove_"))
    problem_table(bench, "shove", checks.QUOTED)
    return bench


def is_example(bet: str, calls: str, game: str) -> str:
    """Its read goes with its chips. So once the blinds set the table, it is set aside as they are."""
    example = SHOVES[game]
    return (
        f'IFERROR(AND({bet}={example["bet"]},SUBSTITUTE({calls}," ","")={literal(example["calls"])}),FALSE)'
    )


def _totals() -> list[Working]:
    pot = "IF(shove_first_in,shove_anted+SUM(seat_bb_ante),shove_dead)"
    may_clash = "1*AND(shove_prizes,SUM(seat_plays)>2,NOT(shove_is_call),MIN(seat_held)=1)"
    win, lose = f"INDEX(seat_win,{PLACES})+INDEX(seat_bounty,{PLACES})", f"INDEX(seat_lose,{PLACES})"
    small_blind = "SUMPRODUCT(seat_plays*(seat_after=1)*seat_wagers)/MAX(shove_crumb,MAX(seat_wagers))"
    return [
        ("chips", "All that you have", "INDEX(seat_totals,1)"),
        ("behind_you", "Of which behind", "INDEX(seat_stacks,1)"),
        ("pot_now", "Pot now", f"{pot}+SUM(seat_wagers)"),
        ("crumb", "Chips this few are none", f"(shove_pot_now+SUM(seat_stacks))/{ROUNDING}"),
        (
            "tie",
            "EVs this small are 0",
            f"IF(shove_prizes,SUM(prize_amounts)/10^9,(shove_pot_now+2*shove_chips)/{ROUNDING})",
        ),
        ("last_prize", "Prize for the last place", f"INDEX(prize_amounts,{PLACES + 1}-shove_seated)"),
        ("short", "Seat of the short stack", "IFERROR(MATCH(1,seat_is_shortest,0),0)"),
        ("estimated", "Those behind may knock each other out", may_clash),
        ("folding", "Your worth after folding", f"INDEX(open_worths,{PLACES - 1},1)"),
        ("steal", "Gain when all fold", f"INDEX(open_steals,{PLACES},1)-shove_folding"),
        (
            "share",
            "Combos that profit",
            "SUMPRODUCT((shove_each_ev>shove_tie)*shove_each_combos)/SUM(shove_each_combos)",
        ),
        (
            "equity_needed",
            "Equity that a call of villain needs",
            guarded([f"{win}-{lose}>shove_tie"], f"MAX(0,-{lose}/({win}-{lose}))", "1"),
        ),
        ("small_share", "The last wager before villain's, as a share of it", small_blind),
        (
            "blinds_only",
            "The wagers look like blinds",
            "1*AND(NOT(shove_is_call),MIN(seat_held)=1,shove_small_share>0.39,shove_small_share<0.99)",
        ),
    ]


def _picked_evs() -> list[Working]:
    """Each ending's part of the EV."""
    return [
        ("steal_ev", "all fold", "INDEX(shove_each_folds,shove_hand_row)*shove_steal"),
        *(
            (f"{name}_ev", f"you {name}", f"SUMPRODUCT(seat_{own}*({gain}))")
            for name, (own, gain) in ENDINGS.items()
        ),
        ("three_ev", "three are all in", "SUM(INDEX(shove_each_three_way,shove_hand_row,0))"),
        ("ev", "total", "INDEX(shove_each_ev,shove_hand_row)"),
    ]


def weight_rows(top: Area) -> list[tuple[str, list[str], str]]:
    """Blocks with a column for each hand, as SUMPRODUCT needs them, under the row of hands `top`.

    Each has a name, a label for each of its rows, and a formula.
    """
    hand = f"COLUMNS({top.first('rc')}:{top.first('r')})"
    opponents = [*(f"Player {seat}" for seat in OPPONENTS[:-1]), "Villain"]

    def typed(row: str, texts: tuple[str, ...]) -> str:
        return f"CHOOSE({row},{','.join(f'INDEX({text}_hand_weight,{hand})' for text in texts)})"

    def row_from(down: int) -> str:
        return f"ROWS({top.at(down, -1).first('rc')}:{top.at(down, -1).first('c')})"

    low, high = (f"INDEX(stored_equities,{on_heros_turn(end)},{hand})" for end in ("low", "high"))
    row = row_from(2)
    held = guarded(
        [f"INDEX(seat_has_range,{row}+1)=1"], typed(row, (*PLAYER_RANGES, "shove_range_text")), "1"
    )
    row = row_from(2 + len(opponents))
    good = f"1*({top.at(1).first('r')}<INDEX(seat_calls_below,{row}+1))"
    calls = f"IF(INDEX(seat_auto,{row}+1)=1,{good},{typed(row, (*PLAYER_CALLS, 'shove_call_text'))})"
    return [
        (
            "shove_width_equities",
            ["Your good range's equity"],
            f"(1-{on_heros_turn('part')})*{low}+{on_heros_turn('part')}*{high}",
        ),
        ("seat_held", [f"{name} holds" for name in opponents], held),
        (
            "seat_called",
            [f"{name} calls" for name in opponents],
            guarded([f"INDEX(seat_plays,{row}+1)=1"], f"MIN({top.at(2).first()},{calls})", "0"),
        ),
    ]
