"""A row of workings for each seat, hero's first: its chips, its read, and each result against it."""

from foldequity.core.shove import PLACES, PLAYERS, ThreeWay
from foldequity.equity.sheet_text import PLAYER_RANGES
from foldequity.tabs.kit.bench import BenchTable
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded
from foldequity.tabs.shove.checks import SOUND, own_stack, says_auto
from foldequity.tabs.shove.prizes import worth

# What hero and the caller each take of the contested pot.
_SHARES = {"win": ("contested", "0"), "tie": ("contested/2", "contested/2"), "lose": ("0", "contested")}
PICKED = [SOUND, "shove_hand_row>0"]

_OPPONENT = "numbers>1"


class _Columns:
    def __init__(self, table: BenchTable) -> None:
        self.table = table

    def __call__(self, name: str, label: str, formula: str, *needs: str) -> None:
        self.table.formula(name, label, guarded([SOUND, *needs], formula, "0"))


def seats(table: BenchTable) -> None:
    table.constants("numbers", "Seat", range(1, PLACES + 1))
    table.constants("kinds", "You 1, a player 2, villain 3", [1, *[2] * PLAYERS, 3])
    for part in (_chips, _reads, _heads_up, _three_ways, _picked_hand):
        part(_Columns(table))


def _each(hero: str, players: str, villain: str) -> str:
    """`players` names a column with a row for each of them, or has a place for one."""
    return f"CHOOSE(kinds,{hero},{players if '(' in players else f'INDEX({players},numbers-1)'},{villain})"


def _chips(column: _Columns) -> None:
    before = _each(own_stack("shove_hero_stack"), "player_before", own_stack("shove_villain_stack"))
    column("before", "First in: chips after the ante", f"MAX(0,{before}-shove_ante)", "shove_first_in")
    small = f"shove_small_blind*(numbers=IF(shove_behind=1,1,{PLACES - 1}))"
    blind = _each(small, f"MAX(INDEX(player_wagers,numbers-1),{small})", "shove_big_blind")
    typed = _each("shove_hero_in+0", "player_wagers", "shove_villain_in+0")
    column("wagers", "Wager", f"IF(shove_first_in,MIN(before,{blind}),{typed})")
    column("bb_ante", "Big blind's ante", "MIN(shove_bb_ante+0,before-wagers)", "shove_first_in", "kinds=3")
    covers = "IF(ISBLANK(shove_villain_stack),shove_total,shove_villain_stack)"
    typed = _each("shove_total-wagers", "INDEX(shove_stacks,numbers-1)+0", covers)
    column("stacks", "Behind", f"IF(shove_first_in,before-wagers-bb_ante,{typed})")
    column("totals", "In all", "stacks+wagers")
    column(
        "plays",
        "In the hand",
        _each("1", "INDEX(player_plays,numbers-1)*NOT(AND(shove_is_call,stacks>0))", "1"),
    )
    column("all_in", "Is all in", "plays*(stacks<=shove_crumb)")
    column("bounties", "Bounty", _each("0", "INDEX(shove_bounties,numbers-1)+0", "shove_bounty+0"))
    column("bounty", "Bounty you can win", f"bounties*NOT({exceeds('totals', 'shove_chips')})")
    column("matched", "Can match", "MIN(totals,shove_chips)")
    column("is_short", "Is short", f"plays*OR(all_in=1,{exceeds('shove_chips', '2*matched')})", _OPPONENT)
    least = "shove_chips-SUMPRODUCT(MAX(seat_plays*(shove_chips-seat_matched)))+shove_crumb"
    column("is_shortest", "And nobody is shorter", f"is_short*(matched<={least})")
    deepest = "SUMPRODUCT(MAX((seat_numbers>numbers)*seat_plays*seat_matched))"
    shields = exceeds(deepest, "2*matched*(1-all_in)")
    column(
        "shields", "Is short too, with a deep player behind", f"is_short*(numbers<>shove_short)*({shields})"
    )
    column("after", "Players in the hand after it", "SUMPRODUCT((seat_numbers>numbers)*seat_plays)")


def _reads(column: _Columns) -> None:
    counts = ",".join(f"{text}_count" for text in PLAYER_RANGES)
    column("has_range", "Has a range", f"plays*(CHOOSE(numbers,0,{counts},1-shove_first_in)>0)")
    unread = "OR(INDEX(player_auto,numbers-1)=1,INDEX(player_has_calls,numbers-1)=0)"
    blank = "AND(shove_first_in,OR(shove_call_text_count=0,shove_read_is_example))"
    villain = f"AND(NOT(shove_call_weights_used),OR({says_auto('shove_call_text')},{blank}))"
    column("auto", "Calls as a good player would", f"plays*OR(all_in=1,{_each('FALSE', unread, villain)})")
    column(
        "calls_below", "Which is if you have less equity than", "INDEX(duel_calls_below,numbers-1)", _OPPONENT
    )
    held = "INDEX(seat_held,numbers-1,0)"
    for name, label, weights in (
        ("share", "Share of its range that calls", "INDEX(seat_called,numbers-1,0)"),
        ("good_share", "A good player's", f"{held}*(shove_width_equities<calls_below)"),
    ):
        share = f"SUMPRODUCT({weights}*shove_combo_row)/SUMPRODUCT({held},shove_combo_row)"
        column(name, label, share, _OPPONENT, "plays=1")
    # Blinds all differ, so of two equal wagers one was put in by choice.
    level = "(seat_wagers<=wagers+shove_crumb)*(seat_wagers>=wagers-shove_crumb)"
    equal = f"SUMPRODUCT({level}*((seat_has_range=0)+(seat_kinds=3)>0))>1"
    is_open = ["kinds=2", "plays=1", "has_range=0", "wagers>0"]
    column(
        "unranged",
        "May have limped or called, with no range",
        f"1*IF(shove_first_in,INDEX(player_wagers,numbers-1)>=shove_big_blind,{equal})",
        *is_open,
    )


def _gain(chips: str, changes: dict[str, str], if_out: str = "shove_last_prize") -> str:
    own = worth("1", chips, {"1": f"{chips}-shove_behind_you"} | changes, if_out)
    return f"({own}-shove_folding)*IF({chips}<shove_behind_you,shove_loss_weight,1)"


def _heads_up(column: _Columns) -> None:
    column("contested", "Contested pot", "INDEX(duel_contested,numbers-1)", _OPPONENT)
    column("kept", "Chips you keep anyway", "shove_behind_you-INDEX(duel_shover_pays,numbers-1)", _OPPONENT)
    column("pays", "Chips that it can lose", "INDEX(duel_caller_pays,numbers-1)", _OPPONENT)
    for name, (hero, caller) in _SHARES.items():
        column(f"{name}_chips", f"Your chips: {name}", bind("kept+part", {"part": hero}))
        change = bind("-pays+part", {"part": caller})
        column(
            name,
            f"Your gain: {name}",
            _gain(f"{name}_chips", {"numbers": change}),
            _OPPONENT,
            "OR(stacks>0,plays=1)",
        )
    lost, won = "shove_behind_you-lose_chips", "win_chips-shove_behind_you"
    factor = guarded(
        ["shove_prizes", f"{lost}>shove_chips/10^9", "win>shove_tie"], f"-lose/({lost})*({won})/win"
    )
    column.table.formula("factors", "Bubble factor", guarded([SOUND], factor))


def _three_ways(column: _Columns) -> None:
    """With the short stack all in too."""
    short = {
        f"short_{name}": f"INDEX(seat_{name},shove_short)"
        for name in ("matched", "wagers", "totals", "contested", "bounty")
    }
    column.table.refs |= short
    column("joins", "Can join the short stack", "plays*(numbers<>shove_short)", _OPPONENT, "shove_short>0")
    joins = "joins=1"
    column("main", "Main pot", "short_contested-MIN(wagers,short_matched)+short_matched", joins)
    column("side", "Side pot", "contested-MIN(short_wagers,matched)+short_matched-main", joins)
    # What the short stack wagered above all of hero's chips was counted as dead. Here it goes back.
    column("back", "Goes back to the short stack", "MAX(0,short_wagers-matched)", joins)
    is_out = "short_totals-short_matched<=shove_crumb"
    pots = {
        "hero": ("main+side", "0", "0", "short_bounty+bounty"),
        "caller": ("0", "main+side", "0", "0"),
        "short_then_hero": ("side", "0", "main", f"bounty*({exceeds('matched', 'short_matched')})"),
        "short_then_caller": ("0", "side", "main", "0"),
    }
    for name in ThreeWay._fields:
        hero, caller, shorter, bounty = pots[name]
        label = name.replace("_", " ").replace("hero", "you")
        column(
            f"{name}_chips",
            f"Your chips, best hand: {label}",
            f"kept-back*(totals<=shove_chips)+{hero}",
            joins,
        )
        changes = {
            "numbers": f"{caller}-pays-back*(totals>shove_chips)",
            "shove_short": f"{shorter}+short_wagers-short_matched",
        }
        # Of two who go out together, the larger stack finishes higher.
        if_out = (
            f"INDEX(prize_amounts,{PLACES + 1}-shove_seated+({is_out}))"
            if name == "caller"
            else "shove_last_prize"
        )
        column(
            f"{name}_gain",
            f"Your gain: {label}",
            f"{_gain(f'{name}_chips', changes, if_out)}+{bounty}",
            joins,
        )


def three_way_mean(values: list[str], low: str, high: str) -> str:
    """Of a value for each result of `ThreeWay`. `low` and `high` are the odds against hero, heads-up."""
    names = dict(zip(("a", "b", "c", "d", "low", "high"), (*values, low, high), strict=True))
    return bind("(a+high*b+low*(c+high*d)/(1+high))/(1+low+high)", names)


def _picked_hand(column: _Columns) -> None:
    def picked(name: str, label: str, formula: str, *needs: str) -> None:
        column(name, f"Your hand: {label}", formula, *PICKED[1:], _OPPONENT, *needs)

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
