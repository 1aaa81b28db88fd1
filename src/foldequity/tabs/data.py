"""The tabs of workings and data behind the Range and Shove tabs."""

from foldequity.document.model import Tab
from foldequity.recipe.settings import Recipe
from foldequity.tabs.kit import damage, range_text
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.range import data
from foldequity.tabs.range.combos import built_hand, combos_tab
from foldequity.tabs.range.runouts import runouts_tab
from foldequity.tabs.shove_data import equity_tab, shove_data_tabs


def data_tabs(recipe: Recipe) -> list[Tab]:
    rules, has_range = recipe.rules, "range" in recipe.tabs
    equities = equity_tab(rules, both_orders=has_range and rules.short_deck)
    tabs = []
    if has_range:
        hero = built_hand(recipe.cells.get("hero_cards", [None])[0], rules)
        tabs += [combos_tab(rules, hero), data.cards_tab(rules, hero).tab, runouts_tab(rules).tab]
    tabs += [_text_tab(recipe), equities]
    tabs += shove_data_tabs(rules, equities) if "shove" in recipe.tabs else []
    for tab in tabs:
        damage.watch(tab)
    return tabs


def _text_tab(recipe: Recipe) -> Tab:
    rules, bench = recipe.rules, Bench("Text data", "Workings that read range text, an entry a row.")
    sides = {"shove_range": "Shove tab: villain's range", "shove_call": "Shove tab: villain's calls"}
    shove = sides if "shove" in recipe.tabs else {}
    range_text.dictionary(bench, rules)
    if "range" in recipe.tabs:
        data.texts(bench, rules)
    for name, title in shove.items():
        range_text.read_text(bench, title, f"{name}_text", rules)
    hands = range_text.hand_table(bench, rules)
    if "range" in recipe.tabs:
        data.hand_columns(hands, rules)
    for name, title in shove.items():
        range_text.hand_weights(hands, title, f"{name}_text", f"{name}_weights", rules)
    return bench.tab
