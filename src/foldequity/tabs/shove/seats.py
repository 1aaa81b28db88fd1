"""A row of workings for each seat, hero's first: its chips, its read, and each result against it."""

from foldequity.core.shove import PLACES, PLAYERS, ThreeWay
from foldequity.tabs.kit.bench import BenchTable
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded
from foldequity.tabs.shove.columns import HEROS_WAGER, OPPONENT, VILLAINS_WAGER, Columns, heros_gain
from foldequity.tabs.shove.estimate import above
from foldequity.tabs.shove.prizes import worth
from foldequity.tabs.shove.rows import READERS, SOUND
from foldequity.tabs.shove.three_ways import three_way_mean, three_ways

# What hero and the caller each take of the contested pot.
_SHARES = {"win": ("contested", "0"), "tie": ("contested/2", "contested/2"), "lose": ("0", "contested")}
PICKED = [SOUND, "shove_hand_row>0"]


def seats(table: BenchTable) -> None:
    table.constants("numbers", "Seat", range(1, PLACES + 1))
    table.constants("kinds", "You 1, a player 2, villain 3", [1, *[2] * PLAYERS, 3])
    for part in (_chips, _in_play, _heads_up, _reads, three_ways, _picked_hand):
        part(Columns(table))


def _of_its_row(name: str) -> str:
    return f"INDEX(player_{name},rows)"


def _chips(column: Columns) -> None:
    # The players stand in order of action, without hero and villain.
    ends = "shove_row,shove_villains_row"
    player = f"numbers-1+(numbers>MIN({ends}))+(numbers>=MAX({ends}))"
    column("rows", "Its row on the tab", f"CHOOSE(kinds,shove_row,{player},shove_villains_row)")
    column.table.gap()
    column.table.formula("shown", "The seat in this row", guarded([SOUND], "MATCH(numbers,seat_rows,0)", "1"))
    for name, label in (("wagers", "Wager"), ("totals", "In all"), ("bounties", "Bounty")):
        column(name, label, _of_its_row(name))
    column("stacks", "Behind", "totals-wagers")
    column("posted", "Its wager before villain acted", f"IF(kinds=3,{_of_its_row('blinds')},wagers)")
    column("bounty", "Bounty you can win", f"bounties*NOT({exceeds('totals', 'shove_chips')})", OPPONENT)
    column("matched", "Can match", "MIN(totals,shove_chips)")


def _in_play(column: Columns) -> None:
    column("in_hand", "In the hand", f"(numbers=1)+{_of_its_row('plays')}")
    covers = f"AND(shove_is_call,NOT({exceeds(f'MAX(shove_chips,{VILLAINS_WAGER})', 'wagers')}))"
    column(
        "all_in", "Is all in, or has put you all in", f"in_hand*OR(stacks<=shove_crumb,{covers})", OPPONENT
    )
    column("plays", "Is counted", "in_hand*OR(numbers=1,all_in=1,NOT(shove_is_call),shove_lone=1)")
    column(
        "level",
        "Owes nothing, if you just call",
        f"plays*OR(all_in=1,NOT({exceeds(VILLAINS_WAGER, 'wagers')}))",
        OPPONENT,
    )
    column("is_short", "Is short", f"plays*OR(all_in=1,{exceeds('shove_chips', '2*matched')})", OPPONENT)
    column("at_stake", "Can match, if counted", "plays*matched")
    column("short_by", "Less than you by", "plays*(shove_chips-matched)")
    column(
        "is_shortest",
        "Is short, and nobody is shorter",
        "is_short*(short_by+shove_crumb>=MAX(seat_short_by))",
    )
    later = column.table.tab.names["seat_at_stake"].at(1, 0, PLACES)
    column(
        "deepest",
        "The most that a later seat can match",
        f"MAX({later.first('c')}:{later.at(PLACES - 1).first('rc')})",
    )
    shields = f"is_short*(numbers<>shove_short)*({exceeds('deepest', '2*matched*(1-all_in)')})"
    column("shields", "Is short too, with a deep player behind", shields, "shove_lone=0")


def _reads(column: Columns) -> None:
    for name in READERS:
        column(f"{name}_reader", f"The reader of its {name}", _of_its_row(f"{name}_reader"))
    column("has_range", "Has a range", f"plays*({_of_its_row('holds_entries')}>0)", OPPONENT)
    by_auto = f"plays*OR(all_in=1,{_of_its_row('calls_entries')}=0)"
    column("auto", "Calls as a good player would", by_auto, OPPONENT)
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
    column("nobody", "That nobody calls, so far", "IF(numbers=1,1,above)*(1-share)")


def _overcalls(column: Columns) -> None:
    """What a player behind hero's call stands to gain and lose, were villain given his wager back."""

    def behind(name: str, label: str, formula: str) -> None:
        column(name, f"Behind your call: {label}", formula, OPPONENT, "shove_is_call", "plays>all_in")

    back = VILLAINS_WAGER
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
    picked("one_caller", "just one has called so far", f"SUM(above)*(1-{counts})+reach*{counts}")
