"""The tabs of workings and data behind the Range and Shove tabs."""

from foldequity.document.model import Tab
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_ENTRIES, PLAYER_RANGES
from foldequity.recipe.settings import Recipe
from foldequity.tabs.equity_data import equity_tab
from foldequity.tabs.kit import range_text, weights
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.range import data
from foldequity.tabs.range.combos import built_hand, combos_tab
from foldequity.tabs.range.next_card import next_card_tab
from foldequity.tabs.range.runouts import runouts_tab
from foldequity.tabs.shove.rows import says_auto


def data_tabs(recipe: Recipe) -> list[Tab]:
    rules, has_range = recipe.rules, "range" in recipe.tabs
    equities = equity_tab(
        rules,
        other_order=has_range and rules.short_deck,
        has_shove="shove" in recipe.tabs,
    )
    tabs = []
    if has_range:
        hero = built_hand(recipe.cells.get("hero_cards", [None])[0], rules)
        runouts = runouts_tab(rules).tab
        tabs += [
            combos_tab(rules, hero),
            data.cards_tab(rules, hero).tab,
            runouts,
            next_card_tab(rules, runouts),
        ]
    tabs += [_text_tab(recipe), equities]
    return tabs


def _text_tab(recipe: Recipe) -> Tab:
    rules, bench = recipe.rules, Bench("Text data", "Workings that read range text, an entry a row.")
    sides = {"shove_range": "Shove tab: villain's range", "shove_call": "Shove tab: villain's calls"}
    shove = sides if "shove" in recipe.tabs else {}
    range_text.dictionary(bench, rules)
    if "range" in recipe.tabs:
        data.texts(bench, rules)
    for name, title in shove.items():
        range_text.read_text(bench, title, f"{name}_text", rules, source=_unless_auto(f"{name}_text"))
    kinds = {"calls": PLAYER_CALLS, "range": PLAYER_RANGES} if shove else {}
    players = {
        f"Player {n}'s {kind}": name for kind, names in kinds.items() for n, name in enumerate(names, 1)
    }
    for title, name in players.items():
        range_text.read_text(bench, title, name, rules, rows=PLAYER_ENTRIES, source=_unless_auto(name))
    hands = weights.hand_table(bench, rules)
    if "range" in recipe.tabs:
        data.hand_columns(hands, rules)
    for name, title in shove.items():
        weights.hand_weights(hands, title, f"{name}_text", f"{name}_weights", rules)
    for title, name in players.items():
        weights.hand_weights(hands, title, name, None, rules)
    return bench.tab


def _unless_auto(cell: str) -> str:
    """Auto is no range text."""
    return f'IF({says_auto(cell)},"",{cell})'
