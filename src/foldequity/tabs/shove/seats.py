"""A row of workings for each seat, hero's first: its chips, its read, and each result against it."""

from foldequity.core.seats import seat_names
from foldequity.core.shove import PLACES, PLAYERS, ThreeWay
from foldequity.tabs.kit.bench import BenchTable
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded
from foldequity.tabs.shove.checks import HERO_BEFORE
from foldequity.tabs.shove.columns import HEROS_WAGER, OPPONENT, Columns, heros_gain
from foldequity.tabs.shove.estimate import above
from foldequity.tabs.shove.prizes import worth
from foldequity.tabs.shove.rows import BY_BLINDS, SOUND
from foldequity.tabs.shove.three_ways import three_way_mean, three_ways

# What hero and the caller each take of the contested pot.
_SHARES = {"win": ("contested", "0"), "tie": ("contested/2", "contested/2"), "lose": ("0", "contested")}
PICKED = [SOUND, "shove_hand_row>0"]


def seats(table: BenchTable) -> None:
    table.constants("numbers", "Seat", range(1, PLACES + 1))
    table.constants("by_blinds", "Names by players behind", seat_names(True))
    table.constants("by_button", "The same, with one blind", seat_names(False))
    table.formula("titles", "Those in use", "IF(shove_two_blinds,by_blinds,by_button)")
    table.constants("kinds", "You 1, a player 2, villain 3", [1, *[2] * PLAYERS, 3])
    for part in (_chips, _in_play, _heads_up, _reads, three_ways, _picked_hand):
        part(Columns(table))


def _typed(name: str, hero: str) -> str:
    """What its row of the tab holds."""
    return f"IF(numbers=1,{hero},INDEX(player_{name},rows))"


def _chips(column: Columns) -> None:
    # The players stand in order of action, without hero and villain.
    count, ends = f"{PLACES + 1}-numbers", "shove_place,shove_shover"
    player = f"{count}-({count}<=MAX({ends}))-({count}-1<=MIN({ends}))"
    column("counts", "Players behind it", f"CHOOSE(kinds,shove_place,{player},shove_shover)")
    column("rows", "Its row on the tab", "MATCH(counts,player_counts,0)", OPPONENT)
    column.table.gap()
    column.table.formula(
        "shown", "The seat on this line of the tab", guarded([SOUND], "MATCH(numbers-1,seat_rows,0)", "1")
    )
    column(
        "before",
        "By the blinds: chips after the ante",
        f"MAX(0,{_typed('before', HERO_BEFORE)}-shove_ante)",
        BY_BLINDS,
    )
    blind = f"MAX({_typed('wagers', '0')},shove_small_blind*(counts=1),shove_big_blind*(counts=0))"
    column("posted", "Its blind, or limp", f"MIN(before,{blind})", BY_BLINDS)
    column("bb_ante", "Big blind's ante", "MIN(shove_bb_ante+0,before-posted)", BY_BLINDS, "counts=0")
    typed = "CHOOSE(kinds,shove_hero_in+0,INDEX(player_wagers,rows),shove_villain_in+0)"
    column("wagers", "Wager", f"IF({BY_BLINDS},IF(AND(kinds=3,shove_is_call),before,posted),{typed})")
    covers = "IF(ISBLANK(shove_villain_stack),shove_total,shove_villain_stack)"
    typed = f"CHOOSE(kinds,shove_total-wagers,INDEX(player_stacks,rows),{covers})"
    column("stacks", "Behind", f"IF({BY_BLINDS},before-wagers-bb_ante,{typed})")
    column("totals", "In all", "stacks+wagers")
    column("bounties", "Bounty", _typed("bounties", "shove_hero_bounty+0"))
    column("bounty", "Bounty you can win", f"bounties*NOT({exceeds('totals', 'shove_chips')})", OPPONENT)
    column("matched", "Can match", "MIN(totals,shove_chips)")


def _in_play(column: Columns) -> None:
    column("in_hand", "In the hand", _typed("plays", "1"))
    column("all_in", "Is all in", "in_hand*(stacks<=shove_crumb)", OPPONENT)
    column("plays", "Is counted", "in_hand*OR(numbers=1,all_in=1,NOT(shove_is_call),shove_lone=1)")
    column("is_short", "Is short", f"plays*OR(all_in=1,{exceeds('shove_chips', '2*matched')})", OPPONENT)
    least = "shove_chips-SUMPRODUCT(MAX(seat_plays*(shove_chips-seat_matched)))+shove_crumb"
    column("is_shortest", "And nobody is shorter", f"is_short*(matched<={least})")
    deepest = "SUMPRODUCT(MAX((seat_numbers>numbers)*seat_plays*seat_matched))"
    shields = f"is_short*(numbers<>shove_short)*({exceeds(deepest, '2*matched*(1-all_in)')})"
    column("shields", "Is short too, with a deep player behind", shields, "shove_lone=0")


def _reads(column: Columns) -> None:
    column("left_out", "Has a range, but has folded", "(1-plays)*INDEX(player_has_range,rows)", OPPONENT)
    column("has_range", "Has a range", "plays*INDEX(player_has_range,rows)", OPPONENT)
    column(
        "auto", "Calls as a good player would", "plays*OR(all_in=1,INDEX(player_has_read,rows)=0)", OPPONENT
    )
    _overcalls(column)
    in_a_call = guarded(["risk+reward>shove_tie"], "reward/(risk+reward)", "all_in")
    below = guarded(["shove_is_call"], in_a_call, "INDEX(duel_calls_below,numbers-1)")
    column("calls_below", "Which is if you have less equity than", below, OPPONENT)
    held = "INDEX(seat_held,numbers-1,0)"
    for name, label, weights in (
        ("share", "Share of its range that calls", "INDEX(seat_called,numbers-1,0)"),
        ("good_share", "A good player's", f"{held}*(shove_width_equities<calls_below)"),
    ):
        share = f"SUMPRODUCT({weights}*shove_combo_row)/SUMPRODUCT({held},shove_combo_row)"
        column(name, label, share, OPPONENT, "plays=1")
    # Blinds all differ, so of two equal wagers one was put in by choice.
    level = "(seat_wagers<=wagers+shove_crumb)*(seat_wagers>=wagers-shove_crumb)"
    equal = f"SUMPRODUCT({level}*((seat_has_range=0)+(seat_kinds=3)>0))>1"
    column(
        "unranged",
        "May have limped or called, with no range",
        f"1*IF({BY_BLINDS},INDEX(player_wagers,rows)>=shove_big_blind,{equal})",
        *("kinds=2", "plays=1", "has_range=0", "wagers>0"),
    )


def _overcalls(column: Columns) -> None:
    """What a player behind hero's call stands to gain and lose, were villain given his wager back."""

    def behind(name: str, label: str, formula: str) -> None:
        column(name, f"Behind your call: {label}", formula, OPPONENT, "shove_is_call", "plays>all_in")

    back = f"INDEX(seat_wagers,{PLACES})"
    behind("rest", "dead wagers above its match", f"spare-MAX(0,{back}-matched)")
    behind("pot", "the pot that it contests", f"contested-MIN({back},matched)")
    behind("stake", "the chips that it can lose", "matched-wagers-rest*(totals>shove_chips)")
    behind("your_stake", "those that you can", f"matched-{HEROS_WAGER}-rest*(totals<=shove_chips)")
    villains = f"MIN({back},shove_chips)+shove_spare"
    worths = {
        "folding": ("stacks", {"1": f"shove_pot_now-({villains})", str(PLACES): villains}),
        "winning": ("stacks+pot-stake", {"1": "-your_stake", "numbers": "pot-stake", str(PLACES): back}),
        "losing": ("stacks-stake", {"1": "pot-your_stake", "numbers": "-stake", str(PLACES): back}),
    }
    for name, (chips, changes) in worths.items():
        behind(f"by_{name}", f"its worth by {name}", worth("numbers", chips, changes))
    behind("risk", "its risk", "(by_folding-by_losing)*shove_loss_weight")
    bounty = f"INDEX(seat_bounties,1)*NOT({exceeds('shove_chips', 'totals')})"
    behind("reward", "its reward", f"by_winning-by_folding+{bounty}")


def _heads_up(column: Columns) -> None:
    own = f"MAX(0,{HEROS_WAGER}-matched)-MAX(0,wagers-matched)"
    column("spare", "Dead wagers above that", f"{above('matched', 'seat')}-{own}", OPPONENT)
    column("contested", "Contested pot", f"shove_pot_now-{HEROS_WAGER}-wagers-spare+2*matched", OPPONENT)
    column("kept", "Chips you keep anyway", "shove_chips-matched+spare*(totals<=shove_chips)", OPPONENT)
    column("pays", "Chips that it can lose", "matched-wagers-spare*(totals>shove_chips)", OPPONENT)
    for name, (hero, caller) in _SHARES.items():
        column(f"{name}_chips", f"Your chips: {name}", bind("kept+part", {"part": hero}))
        change = bind("-pays+part", {"part": caller})
        column(
            name,
            f"Your gain: {name}",
            heros_gain(f"{name}_chips", {"numbers": change}),
            OPPONENT,
            "OR(stacks>0,plays=1)",
        )
    lost, won = "shove_behind_you-lose_chips", "win_chips-shove_behind_you"
    factor = guarded(
        ["shove_prizes", f"{lost}>shove_chips/10^9", "win>shove_tie", "OR(kinds=3,NOT(shove_is_call))"],
        f"-lose/({lost})*({won})/win",
    )
    column.table.formula("factors", "Bubble factor", guarded([SOUND], factor))


def _picked_hand(column: Columns) -> None:
    def picked(name: str, label: str, formula: str, *needs: str) -> None:
        column(name, f"Your hand: {label}", formula, *PICKED[1:], OPPONENT, *needs)

    for name, label in (
        ("calls", "calls"),
        ("won", "calls, times your equity"),
        ("ties", "calls and ties"),
        ("reach", "gets the action"),
    ):
        picked(name, label, f"INDEX(shove_each_{name},shove_hand_row,numbers-1)")
    short_calls, short_odds = (f"INDEX(shove_each_short_{name},shove_hand_row)" for name in ("calls", "odds"))
    nobody = f"INDEX(shove_each_reach,shove_hand_row,{PLACES})"
    picked("alone", "would call alone", f"IF(numbers=shove_short,{nobody},reach*(1-{short_calls}))")
    picked("wins", "calls alone and you win", "alone*(won-ties/2)")
    picked("tied", "calls alone and you tie", "alone*ties")
    picked("loses", "calls alone and you lose", "alone*calls-wins-tied")
    picked("together", "calls with the short stack", f"joins*reach*calls*{short_calls}")
    picked("odds", "odds against you", "calls/won-1", "calls>0")
    picked("first", "and you beat both", f"together/(1+{short_odds}+odds)")
    chips = three_way_mean([f"{name}_chips" for name in ThreeWay._fields], short_odds, "odds")
    picked("three_chips", "chips gained then", f"together*({chips}-shove_behind_you)")
    counts = "calls*(numbers<>shove_short)"
    picked("one_caller", "just one has called so far", f"N(above)*(1-{counts})+reach*{counts}")
