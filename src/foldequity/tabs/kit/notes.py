"""What stands under a verdict: inputs that others override, and assumptions that the verdict rests on."""

from collections.abc import Iterable, Mapping

from foldequity.tabs.kit.bench import Singles
from foldequity.tabs.kit.formula_text import bind, exceeds, guarded, phrase
from foldequity.tabs.kit.formulas import ALL_IN, step_formula

Note = tuple[list[str], str]  # its conditions, and its words

_IS_A_BET = f"NOT({ALL_IN})"
MIN_RAISE = "2*villain_in-hero_in"
# The passive equity at which checking or calling matches the bet.
_LIMIT = "(ev+villain_in-hero_in)/net_level_pot"


def is_short_raise(bet: str) -> str:
    """Below a minimum raise, unless it puts villain all in."""
    return exceeds(f"MIN({MIN_RAISE},IF(ISNUMBER(villain_stack),villain_in+villain_stack,{MIN_RAISE}))", bet)


def passive_note(key: str, places: int = 1) -> Note:
    """Against the whole range, hero's equity can be as high as if every hand that folds had none."""
    assumed = 'AND(best_action="bet",ISNUMBER(equity),ISBLANK(passive_equity))'
    rests = f"IF({assumed},{_LIMIT}<folds_used+(1-folds_used)*equity-1/10^9,FALSE)"
    return [rests], phrase(key, limit=f"FIXED(100*{_LIMIT},{places})", action="passive_action")


def _needs_two_cards() -> str:
    """A bet with outs on the flop gets two cards, as if all in. This is true if one would not be enough."""
    ev = step_formula("ev", folds="folds_used", ev_called=step_formula("ev_called", equity_used="one_card"))
    is_a_draw = ["ISBLANK(equity)", 'best_action="bet"', "bet_kind<3"]
    return guarded(is_a_draw, f"{ev}<=MAX(ev_passive,0)+tie", "FALSE")


NEEDS_TWO_CARDS = _needs_two_cards()
OUTS_IGNORED = ["ISNUMBER(equity)", "NOT(ISBLANK(outs))"]
NOTES: dict[str, Note] = {
    "outs_ignored": (OUTS_IGNORED, phrase("outs_ignored", equity="ROUND(100*equity,1)")),
    "all_in_ignores": ([ALL_IN, "OR(SUM(folds)>0,ISNUMBER(passive_equity))"], phrase("all_in_ignores")),
    "call_for_less": (
        [ALL_IN, exceeds("villain_in", "bet")],
        phrase("call_for_less", matched="FIXED(matched,2)"),
    ),
    "passive_typed": (
        ["ISNUMBER(passive_equity)", _IS_A_BET],
        phrase("passive_typed", equity="ROUND(100*passive_equity,1)", action="passive_action"),
    ),
    "passive_assumed": passive_note("passive_assumed"),
    "capped": ([exceeds("bet", "matched"), _IS_A_BET], phrase("capped", matched="FIXED(matched,2)")),
    "short_raise": ([is_short_raise("bet"), _IS_A_BET], phrase("short_raise", least=f"FIXED({MIN_RAISE},2)")),
    "cap_ignored": (["ISNUMBER(rake_cap)", "rake=0"], phrase("cap_ignored")),
}

_IS_UNDER_1_PERCENT = "OR(AND(SUM(folds)>0,SUM(folds)<1/100),AND(equity>0,equity<1/100))"
ON_THE_CALCULATOR: dict[str, Note] = {
    "needs_two_cards": (["rests_on_two_cards"], phrase("needs_two_cards", action="best_without_bet")),
    "typical_has_chips": (
        ["uses_typical", "has_read", "ISBLANK(villain_stack)"],
        phrase("typical_has_chips"),
    ),
    "tiny_share": ([_IS_UNDER_1_PERCENT], phrase("tiny_share")),  # in a percent cell, 0.55 is taken for 0.55%
}


def worded(conditions: Mapping[str, list[str]], **fields: str) -> dict[str, Note]:
    """Notes whose words are those of their keys. `fields` are formulas for the fields of any."""
    return {key: (tests, phrase(key, **fields)) for key, tests in conditions.items()}


def joined(notes: Iterable[Note]) -> str:
    return "&".join(guarded(conditions, words, '""') for conditions, words in notes)


def write(singles: Singles, notes: Mapping[str, Note], sound: str, refs: Mapping[str, str] = {}) -> str:
    """Gives each note a cell, empty unless the inputs are `sound`. Returns the formula that joins them."""
    for key, note in notes.items():
        words = guarded([sound], bind(joined([note]), refs), '""')
        singles.formula(f"note_{key}", key.replace("_", " ").capitalize(), words)
    return "&".join(f"{singles.prefix}note_{key}" for key in notes)
