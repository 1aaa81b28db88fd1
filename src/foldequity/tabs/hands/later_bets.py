"""What a row of Hands makes of the betting still to come. The estimate itself is in the row's stamp."""

from foldequity.core.choice import CLOSE, CLOSE_OF_BEST, FOLDS_DOUBT, RIVER_DOUBT
from foldequity.core.inputs import TYPICAL
from foldequity.hands.stamp import WON
from foldequity.tabs.hands import stamp
from foldequity.tabs.kit import notes, stacks
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import DASH, bind, exceeds, guarded, literal, phrase, says, substituted
from foldequity.tabs.kit.formulas import ALL_IN, HAS_NO_STACK, NEEDED_VS_LATER_BETS, step_formula

_OWES = exceeds("SUM(villain_in)", "SUM(hero_in)")
_IS_ALL_IN = bind(HAS_NO_STACK, {"villain_stack": "behind"})


def steps() -> list[Working]:
    """The workings by which a sound row counts later betting."""
    suits = substituted("UPPER(board)", dict.fromkeys(map(literal, "CDHS♣♦♥♠"), ""))
    is_typical = stacks.bets_typically('bets_with=""', says("calls", TYPICAL))
    is_unsaid = f'AND(OR(bets_with="",{says("bets_with", TYPICAL)}),NOT({is_typical}))'
    # With chips behind and no bet, a typed passive equity is that of the call.
    is_own_call = [ALL_IN, f"NOT({_IS_ALL_IN})", "ISNUMBER(passive_equity)"]
    typed = guarded(["ISNUMBER(passive_equity)"], "passive_equity")
    return [
        ("head", "The figures in its stamp", stamp.HEAD),
        ("board_size", "Cards on the board", f"IFERROR(LEN(board)-LEN({suits}),0)"),
        ("by_cards", "Its equity is from its cards", stamp.is_worked("equity", "head")),
        (
            "lacks_bets_with",
            "Nothing says what villain bets with",
            f"AND(by_cards,board_size>0,SUM(villain_in)>0,IFERROR({is_unsaid},FALSE))",
        ),
        (
            "is_estimated",
            "Later bets are estimated",
            f"OR({','.join(stamp.has_share(name, 'head') for name in WON)})",
        ),
        (
            "equity_won",
            "The share won when called",
            guarded(is_own_call, "passive_equity", stamp.share_won("equity", "head", DASH)),
        ),
        ("passive_equity_won", "The share won otherwise", stamp.share_won("passive_equity", "head", typed)),
    ]


OWN_STEPS = {
    "equity_used": f"IF(ISNUMBER(equity_won),equity_won,{step_formula('equity_used')})",
    "passive_equity_used": guarded(
        ["ISNUMBER(passive_equity_won)"], "passive_equity_won", "free_card_equity"
    ),
    "folds_needed_vs_passive": NEEDED_VS_LATER_BETS,
}


_MAY_BET = f'OR(board_size<5,NOT(OR({_OWES},in_position="yes")))'
_IS_CHECKED_DOWN = ["by_cards", f"NOT(OR({_IS_ALL_IN},is_estimated))", _MAY_BET]
_CALL_DOUBT = f'{RIVER_DOUBT}*level_pot*(board_size=5)*(passive_action="call")'
_BET_DOUBT = f"{FOLDS_DOUBT}*ABS(win-ev_called)*(SUM(folds_used)<>1)*NOT({ALL_IN})"


def doubts() -> list[Working]:
    """Workings for what a sound row's figures cannot settle. They follow its results."""
    best_doubt = 'IF(best_action="bet",bet_doubt,call_doubt*(best_action="call"))'
    pot_now = "level_pot-MIN(villain_in,matched)+hero_in"
    needed = "(MAX(SUM(ev),0)+villain_in-hero_in)/net_level_pot"
    faces_a_jam = [
        *_IS_CHECKED_DOWN,
        f"NOT({ALL_IN})",
        "bet_kind=3",
        "ISNUMBER(ev)",
        stamp.is_worked("passive_equity", "head"),
    ]
    return [
        ("call_doubt", "The doubt about a river call", _CALL_DOUBT),
        ("bet_doubt", "The doubt about the bet", _BET_DOUBT),
        (
            "close_within",
            "Close, within",
            f"MAX({CLOSE}*({pot_now}),{CLOSE_OF_BEST}*MAX(SUM(ev),ev_passive,0),{best_doubt})",
        ),
        (
            "must_keep",
            "Against an all-in: the share of its equity that a check or call must keep",
            guarded(
                [*faces_a_jam, f"MIN(passive_equity_used,{needed})>1/10^9"], f"{needed}/passive_equity_used"
            ),
        ),
    ]


def _close(action: str, exists: str, ev: str, doubt: str, words: str) -> notes.Note:
    is_near = f"MAX(SUM(ev),ev_passive,0)-{ev}<=MAX(close_within,{doubt})+tie"
    return ["is_estimated", "ISNUMBER(ev)", exists, f"best_action<>{action}", is_near], phrase(
        "hand_close", action=words
    )


IN_WORDS = notes.joined(
    (
        ([*_IS_CHECKED_DOWN, 'NOT(AND(best_action="bet",bet_kind=3))'], phrase("hand_checked_down")),
        _close('"fold"', 'passive_action="call"', "0", "0", '"fold"'),
        _close("passive_action", "TRUE", "ev_passive", "call_doubt", "passive_action"),
        _close('"bet"', f"NOT({ALL_IN})", "SUM(ev)", "bet_doubt", 'IF(SUM(villain_in)>0,"raise","bet")'),
    )
)
_JAM = {"ev": "FIXED(ABS(ev),2)", "passive": "passive_action", "share": "FIXED(100*must_keep,0)"}
AGAINST_A_JAM = guarded(["ev>tie"], phrase("hand_jam_makes", **_JAM), phrase("hand_jam_loses", **_JAM))
