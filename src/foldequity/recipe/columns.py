"""The columns of a hand list: how the Hands tab heads them, and what else people call them."""

import re

from foldequity.recipe.given import squeezed

HEADINGS = {
    "label": "Hand",
    "pot": "Pot",
    "villain_in": "Villain's wager",
    "hero_in": "Your wager so far",
    "bet": "Your bet",
    "equity": "Equity when called",
    "outs": "Outs",
    "street": "Street",
    "folds": "Villain folds",
    "game": "Game",
    "villain_stack": "Villain's stack",
    "passive_equity": "Passive equity",
    "rake": "Rake",
    "rake_cap": "Rake cap",
    "rake_on_fold": "Rake on a fold",
    "ev": "EV of betting",
    "folds_needed": "Folds to profit",
    "folds_needed_vs_passive": "Folds to beat check or call",
    "status": "Best action, or what is wrong",
}
RESULT_COLUMNS = ("ev", "folds_needed", "folds_needed_vs_passive", "status")

_SYNONYMS = {
    "label": "name, title, spot, description, hand name",
    "pot": "pot size, starting pot",
    "villain_in": "villain bet, villain's bet, villain wager, villain raise, opponent bet, facing bet",
    "hero_in": "hero wager, your wager, invested, hero invested",
    "bet": "my bet, my wager, bet size, raise, raise to, jam, jam size, shove, shove size, all in",
    "equity": "eq, hero equity, equity called, equity if called",
    "folds": "fold, fold rate, fold frequency, fold freq, fold equity, fold pct, fold percent, villain fold",
    "villain_stack": "villain behind, stack behind, opponent stack",
    "passive_equity": "passive, passive eq",
    "rake_cap": "cap",
    "game": "variant",
}
_NAMES = {
    squeezed(spelling): name
    for name, heading in HEADINGS.items()
    for spelling in (name, heading, *filter(None, _SYNONYMS.get(name, "").split(", ")))
}


def column_of(heading: object) -> str | None:
    """The column that a heading means. A unit in brackets, as in "Pot (bb)", is passed over."""
    return _NAMES.get(squeezed(re.sub(r"\([^)]*\)|\[[^\]]*\]", "", str(heading))))


def unit_of(heading: object) -> str | None:
    """The unit that a heading gives its column: "%" for a share of something, or one of chips."""
    found = re.search(r"%|[$€£]|(?<=[(\[]) *(?:bb|antes?|x|pots?)\b", str(heading).lower())
    unit = found and found[0].strip()
    return "%" if unit in ("x", "pot", "pots") else unit
