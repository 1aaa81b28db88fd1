"""The spot's maths as spreadsheet text, each formula once.

This is written apart from `core` on purpose: neither is made from the other, so they can disagree.
A formula names other steps and inputs as the Calculator does; `bind` points it at other cells.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from foldequity.core.results import NEED_A_FOLD
from foldequity.document.theme import CHIPS, FOLDS, GENERAL, PERCENT, SIGNED_CHIPS, SIGNED_PERCENT
from foldequity.tabs.kit.formula_text import DASH, ROUNDING, bind, exceeds, guarded, names_in, phrase


@dataclass(frozen=True)
class Step:
    label: str
    formula: str
    number_format: str
    help: str
    needs: str = ""  # besides sound inputs: "outs", a "read", or "callers"
    otherwise: str = DASH


TIE = f"final_pot/{ROUNDING}"
NEEDS_NONE = "ev_called>=target-tie"
NEEDED = f"IF({NEEDS_NONE},0,(target-ev_called)/(win-ev_called))"
# Later bets can lift a check above all that a fold wins.
NEEDED_VS_LATER_BETS = guarded(
    ["ev_called<ev_passive-tie", "win<=ev_passive"], "1", bind(NEEDED, {"target": "ev_passive"})
)
UNSEEN = 'IF(game="short-deck",36,52)-IF(street="flop",5,6)'
ONE_CARD = "outs/unseen"
# Not COMBIN, which fails when fewer than two cards miss.
TWO_CARDS = "1-(unseen-outs)*(unseen-outs-1)/(unseen*(unseen-1))"
WAGER_OF_SIZE = "villain_in+size*level_pot"
# Villain cannot then fold. A tab works this out once, in the cell that steps call ALL_IN.
HAS_NO_STACK = "IF(ISNUMBER(villain_stack),villain_stack=0,FALSE)"
ALL_IN = "villain_all_in"
ALL_IN_STEP = (ALL_IN, "Villain is all in", HAS_NO_STACK)
READ = "ROUND(100*folds,1)"
_HAS_MORE = exceeds("villain_in+villain_stack", "bet")
_AFTER_RAKE = "chips-IF(ISNUMBER(rake_cap),MIN(rake*chips,rake_cap),rake*chips)"
_KIND = "1+(villain_in>0)"


def kind_words(key: str) -> str:
    """The words for a bet, a raise or an all-in."""
    return f"CHOOSE(bet_kind,{','.join(phrase(f'{key}_{kind}') for kind in ('bet', 'raise', 'all_in'))})"


STEPS = {
    "pot_now": Step("Pot now", "pot+hero_in+villain_in", CHIPS, "The pot, plus both wagers so far."),
    "matched": Step(
        "Matched bet",
        "IF(ISNUMBER(villain_stack),MIN(bet,villain_in+villain_stack),bet)",
        CHIPS,
        "The part villain can call. Any excess comes back.",
    ),
    "risk": Step("Your risk", "matched-hero_in", CHIPS, "Matched bet, less your wager so far."),
    "level_pot": Step("Level pot", "pot+2*villain_in", CHIPS, "The pot after you check or call."),
    "final_pot": Step("Pot when called", "pot+2*matched", CHIPS, "The pot, plus your matched bet twice."),
    "tie": Step("EVs this close are equal", TIE, GENERAL, ""),
    "net_level_pot": Step(
        "Level pot after rake", bind(_AFTER_RAKE, {"chips": "level_pot"}), CHIPS, "Rake stops at its cap."
    ),
    "net_final_pot": Step(
        "Called pot after rake", bind(_AFTER_RAKE, {"chips": "final_pot"}), CHIPS, "What the winner takes."
    ),
    "win": Step(
        "Win on a fold",
        'pot_now-IF(rake_on_fold="no",0,level_pot-net_level_pot)',
        CHIPS,
        "The pot now, less any rake on a fold.",
    ),
    "unseen": Step("Unseen cards", UNSEEN, GENERAL, "The deck, less your hand and the board.", "outs"),
    "one_card": Step("Hit with one card", ONE_CARD, PERCENT, "Outs ÷ unseen cards.", "outs"),
    "draw_equity": Step(
        "Hit by the river",
        f'IF(street="flop",{TWO_CARDS},one_card)',
        PERCENT,
        "Two cards from the flop, one from the turn.",
        "outs",
    ),
    "equity_used": Step("Equity used", "IF(ISNUMBER(equity),equity,draw_equity)", PERCENT, ""),
    "free_card_equity": Step(
        "Free-card equity",
        "IF(ISNUMBER(equity),equity,one_card)",
        PERCENT,
        "Typed equity, or one card's worth of outs.",
    ),
    "passive_equity_used": Step(
        "Passive equity used",
        "IF(ISNUMBER(passive_equity),passive_equity,free_card_equity)",
        PERCENT,
        "Your passive equity, or else the free-card equity.",
    ),
    "ev_called": Step(
        "EV when called",
        "equity_used*net_final_pot-risk",
        SIGNED_CHIPS,
        "Your share of the called pot, less your risk.",
        "callers",
    ),
    "ev_passive": Step(
        "EV of checking or calling",
        "passive_equity_used*net_level_pot-(villain_in-hero_in)",
        SIGNED_CHIPS,
        "With no more betting after it.",
    ),
    "ev": Step(
        "EV of betting",
        "folds*win+(1-folds)*ev_called",
        SIGNED_CHIPS,
        "Against folding now, which is 0.",
        "read",
    ),
    "folds_needed": Step(
        "Folds needed to profit",
        bind(NEEDED, {"target": "0"}),
        FOLDS,
        "At this fold rate the bet breaks even.",
        "callers",
    ),
    "folds_needed_vs_passive": Step(
        "Folds to beat check or call",
        bind(NEEDED, {"target": "ev_passive"}),
        FOLDS,
        "To be best, the bet must clear both of these.",
        "callers",
    ),
    "equity_needed": Step(
        "Equity needed",
        "IF(folds*win>=(1-folds)*risk-tie,0,(risk-folds*win/(1-folds))/net_final_pot)",
        FOLDS,
        "To break even at the folds you expect.",
        "read",
    ),
    "ev_share": Step(
        "EV as a share of the pot", "ev/pot_now", SIGNED_PERCENT, "EV of betting ÷ the pot now.", "read"
    ),
    "pure_bluff_folds": Step(
        "Pure-bluff folds", "risk/(risk+win)", PERCENT, "Folds needed with no equity at all."
    ),
    "mdf": Step(
        "Minimum defence (MDF)",
        "1-pure_bluff_folds",
        PERCENT,
        "Villain must continue this often to stop a pure bluff.",
    ),
    "villain_equity_needed": Step(
        "Villain's equity to call",
        "(matched-villain_in)/net_final_pot",
        PERCENT,
        "The price your bet offers.",
    ),
    "pot_limit_max": Step(
        "Pot-limit maximum", "villain_in+level_pot", CHIPS, "The largest legal total wager in pot-limit."
    ),
    "passive_action": Step(
        "Passive action",
        guarded([exceeds("villain_in", "hero_in")], '"call"', '"check"'),
        GENERAL,
        "A check if you owe nothing.",
    ),
    "bet_kind": Step(
        "A bet 1, raise 2, all in 3",
        f"IF(ISNUMBER(villain_stack),MAX({_KIND},3*NOT({_HAS_MORE})),{_KIND})",
        GENERAL,
        "",
    ),
    "best_without_bet": Step(
        "Best without a bet",
        'IF(OR(passive_action="check",ev_passive>tie),passive_action,"fold")',
        GENERAL,
        "Fold only when a call makes no money.",
    ),
    "best_action": Step(
        "Best action",
        'IF(ev>MAX(ev_passive,0)+tie,"bet",best_without_bet)',
        GENERAL,
        "The highest EV of betting, checking or calling, and folding.",
        "read",
    ),
    # FIXED, because TEXT's patterns break where the decimal mark is a comma.
    "say_action": Step(
        "Verdict: action",
        guarded(
            ['best_action="fold"'],
            phrase("best_to_fold"),
            phrase(
                "best_action",
                action=guarded(['best_action="bet"'], kind_words("kind"), "PROPER(best_action)"),
                ev="FIXED(MAX(ev,ev_passive),2)",
            ),
        ),
        GENERAL,
        "",
        "read",
        '""',
    ),
    "say_to_profit": Step(
        "Verdict: to profit",
        guarded(
            ["folds_needed=0"],
            phrase("needs_no_folds", action=kind_words("doing")),
            phrase("must_fold", folds="FIXED(100*folds_needed,1)"),
        ),
        GENERAL,
        "",
        "callers",
        '""',
    ),
    "say_to_beat": Step(
        "Verdict: to be best",
        guarded(
            ["folds_needed_vs_passive>folds_needed+1/10^9"],
            phrase("to_beat", folds="FIXED(100*folds_needed_vs_passive,1)", action="passive_action"),
            '""',
        ),
        GENERAL,
        "",
        "callers",
        '""',
    ),
    "say_read": Step("Verdict: folds", phrase("you_expect", folds=READ), GENERAL, "", "read", '""'),
    "verdict": Step(
        "Verdict",
        'say_action&say_to_profit&say_to_beat&say_read&"."',
        GENERAL,
        "",
        otherwise=phrase("no_verdict"),
    ),
}

# What takes a step's place when villain is all in, and the choice is to call or fold.
_AGAINST_AN_ALL_IN = {
    "level_pot": "pot+2*matched",
    "passive_equity_used": "equity_used",
    "ev_passive": "ev_called",
    "ev": "ev_called",
    "equity_needed": "risk/net_final_pot",
    "say_to_profit": phrase("call_needs", equity="FIXED(100*risk/net_final_pot,1)"),
    "say_to_beat": '""',
    "say_read": phrase("you_have_equity", equity="FIXED(100*equity_used,1)"),
}


def step_formula(name: str, **refs: str) -> str:
    """A step's formula without its guard."""
    return bind(STEPS[name].formula, refs)


def in_full(name: str, refs: Mapping[str, str]) -> str:
    """A step with the steps behind it written out, as far back as `refs`."""
    behind = {
        step: in_full(step, refs) for step in names_in(STEPS[name].formula) if step in STEPS.keys() - refs
    }
    return bind(STEPS[name].formula, behind | dict(refs))


def steps_behind(wanted: Iterable[str], known: Iterable[str]) -> list[str]:
    """The steps that `wanted` comes to, in working order, stopping at the `known` names."""
    stop, found, queue = set(known), set(), list(wanted)
    while queue:
        name = queue.pop()
        if name in STEPS and name not in stop and name not in found:
            found.add(name)
            queue += names_in(STEPS[name].formula)
    return [name for name in STEPS if name in found]


@dataclass(frozen=True)
class Workings:
    """The steps as one tab uses them."""

    refs: Mapping[str, str]
    sound: str  # the condition under which the inputs are a spot
    needs: Mapping[str, str]  # the condition for each need that can fail on this tab

    def formula(self, name: str, formula: str | None = None) -> str:
        step = STEPS[name]
        conditions = [self.sound, *([self.needs[step.needs]] if step.needs in self.needs else [])]
        formula = formula or step.formula
        if name in NEED_A_FOLD:
            conditions.append(f"NOT({ALL_IN})")
        elif name in _AGAINST_AN_ALL_IN:
            formula = guarded([ALL_IN], _AGAINST_AN_ALL_IN[name], formula)
        return bind(guarded(conditions, formula, step.otherwise), self.refs)


TYPED_NEEDS = {"outs": "ISBLANK(equity)", "read": f"OR(ISNUMBER(folds_used),{ALL_IN})"}
