"""The About tab: how to use the workbook, its maths and limits, and live self-checks."""

from foldequity.document import theme
from foldequity.document.layout import Page, Stack
from foldequity.document.model import Tab
from foldequity.recipe.settings import Recipe
from foldequity.tabs.calculator.data import CAN_FOLD
from foldequity.tabs.kit import parts
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.kit.formulas import step_formula
from foldequity.version import WORKBOOK_FORMAT, __version__

_USE = {
    "Yellow cells": "Yours to change. The rest is protected against slips, without a password.",
    "Grey cells": "They do not count just now, because another input overrides them.",
    "Blue and orange": "Blue is good for you, and orange bad. Purple is what villain holds or calls with.",
    "Red": "Something to put right.",
    "To paste": "Double-click a yellow cell, then paste.",
    "The tabs": "The Calculator lists them, with what each is for.",
    "Workings": "They are on hidden tabs. Right-click a tab's name, then Unhide or Show Sheet.",
    "A dash": "An input is missing or impossible. The tab's input check names it.",
    "The usual mistake": "Counting villain's bet twice. Leave it out of Pot: it has its own cell.",
}
_FORMULAS = {
    "Matched bet": "the smaller of your bet and villain's wager + stack",
    "Risk": "matched bet − your wager so far",
    "Pot when called": "pot + 2 × matched bet",
    "Level pot": "pot + 2 × villain's wager",
    "Win on a fold": "pot + both wagers so far − any rake on the level pot",
    "EV when called": "equity × pot when called, after rake − risk",
    "EV of betting": "folds × win + (1 − folds) × EV when called",
    "EV of check or call": "passive equity × level pot, after rake − chips to call",
    "Folds needed": "(target − EV when called) ÷ (win − EV when called), or none",
    "The target": "0 to profit; the EV of checking or calling to beat that",
    "Pure-bluff folds": "risk ÷ (risk + win); MDF is the rest",
    "Equity from outs": "one card: outs ÷ unseen. Two cards: 1 − the chance both miss",
}
_LIMITS = (
    "The Calculator has one opponent and no betting after a call: exact for an all-in.",
    "Villain folds or calls. On Range he may also bet or raise, and later streets are an estimate.",
    "EV is in chips, against folding now. Only the Shove tab has ICM.",
    "Equity is against the hands that call, with ties counted half.",
    "Outs must make the winning hand. Villain's redraws are ignored.",
    "An answer is only as good as your read. Typical folds are an average.",
    "For study away from the table, not for use during play.",
)
_CLOSE = "final_pot/10^9"


def _reaches(threshold: str, target: str) -> str:
    """At a positive threshold the bet's EV is the target, and at none it is at least that."""
    gap = bind(f"{step_formula('ev', folds=threshold)}-target", {"target": target})
    return f"AND({gap}>-{_CLOSE},OR({threshold}=0,{gap}<{_CLOSE}))"


# Each is true of right formulas whatever the inputs.
_SELF_CHECKS = {
    "chips": (
        "The called pot is the pot now, your risk and villain's call",
        f"ABS(pot_now+risk+matched-villain_in-final_pot)<{_CLOSE}",
    ),
    "break_even": (
        "At the folds needed the bet breaks even, or it needs none",
        _reaches("folds_needed", "0"),
    ),
    "passive": (
        "At the other threshold it matches checking or calling",
        _reaches("folds_needed_vs_passive", "ev_passive"),
    ),
    "bluff": ("Equity never raises the folds needed", "folds_needed<pure_bluff_folds+1/10^9"),
}


def about_tab(recipe: Recipe) -> Tab:
    page = Page("About", [130, 450], [130, 350, 60], gutter=20)
    tab = page.tab
    question = "It answers one question: how often must villain fold for a bet to be right?"
    parts.heading(tab, page.block("Title", 2), "About this workbook", question)
    page.gutter()
    left, right = page.bands()
    _pairs(left, "How to use it", _USE)
    _pairs(right, "The formulas", _FORMULAS)

    top = left.section("Assumptions and limits", len(_LIMITS))
    for row, line in enumerate(_LIMITS, 1):
        tab.write(top.moved(row), line, theme.LABEL.but(size=10))
    left.gutter()
    made = left.section("Made by", 2)
    tab.column(made.at(1), ["foldequity version", "Workbook format"], theme.LABEL.but(size=10))
    tab.write(made.at(1, 1), __version__, theme.LABEL.but(size=10), "foldequity_version")
    tab.write(made.at(2, 1), WORKBOOK_FORMAT, theme.LABEL.but(size=10), "foldequity_format")

    formulas = {
        name: (label, guarded([CAN_FOLD], f'IF({test},"OK","FAILED")'))
        for name, (label, test) in _SELF_CHECKS.items()
    }
    if "grid" in recipe.tabs:
        formulas["grid"] = (
            "Every figure on the first grid lies from 0% to 100%",
            'IF(AND(MIN(grid_folds)>=0,MAX(grid_folds)<1+1/10^9),"OK","FAILED")',
        )
    top = right.section("Live self-checks", len(formulas) + 1)
    for row, (name, (label, formula)) in enumerate(formulas.items(), 1):
        tab.write(top.at(row, 0, 1, 2), label, theme.LABEL.but(size=10))
        cell = tab.fill(top.at(row, 2), formula, theme.RESULT.but(bold=True), f"self_check_{name}")
        parts.alert(tab, cell, f'{cell.first()}="FAILED"')
    tab.write(
        top.at(len(formulas) + 1),
        "To check the results against the program: foldequity verify FILE",
        theme.NOTE,
    )
    return tab


def _pairs(stack: Stack, title: str, meanings: dict[str, str]) -> None:
    top = stack.section(title, len(meanings))
    for row, (term, meaning) in enumerate(meanings.items(), 1):
        stack.tab.write(top.at(row), term, theme.LABEL.but(size=10, bold=True))
        stack.tab.write(top.at(row, 1, 1, top.width - 1), meaning, theme.LABEL.but(size=10))
    stack.gutter()
