"""What a row of Hands makes of the betting still to come. The estimate itself is in the row's stamp."""

from foldequity.core.choice import CLOSE
from foldequity.core.inputs import TYPICAL
from foldequity.hands.stamp import WON
from foldequity.tabs.hands import stamp
from foldequity.tabs.kit import notes, stacks
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import DASH, bind, exceeds, guarded, literal, phrase, says, substituted
from foldequity.tabs.kit.formulas import ALL_IN, HAS_NO_STACK, NEEDED_VS_LATER_BETS, step_formula

_OWES = exceeds("N(villain_in)", "N(hero_in)")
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
            f"AND(by_cards,board_size>0,N(villain_in)>0,IFERROR({is_unsaid},FALSE))",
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


def _close(action: str, exists: str, ev: str, words: str) -> notes.Note:
    is_near = f"MAX(N(ev),ev_passive,0)-{ev}<={CLOSE}*pot_now+tie"
    return ["is_estimated", "ISNUMBER(ev)", exists, f"best_action<>{action}", is_near], phrase(
        "hand_close", action=words
    )


_MAY_BET = f'OR(board_size<5,NOT(OR({_OWES},in_position="yes")))'
IN_WORDS = notes.joined(
    (
        (["by_cards", f"NOT(OR({_IS_ALL_IN},is_estimated))", _MAY_BET], phrase("hand_checked_down")),
        _close('"fold"', 'passive_action="call"', "0", '"fold"'),
        _close("passive_action", "TRUE", "ev_passive", "passive_action"),
        _close('"bet"', f"NOT({ALL_IN})", "N(ev)", 'IF(N(villain_in)>0,"raise","bet")'),
    )
)
