"""The tabs of workings and data behind the Range and Shove tabs."""

from foldequity.document.model import Tab
from foldequity.recipe.settings import Recipe
from foldequity.tabs.equity_data import equity_tab
from foldequity.tabs.kit import range_text, weights
from foldequity.tabs.kit.bench import Bench
from foldequity.tabs.range import data
from foldequity.tabs.range.combos import built_hand, combos_tab
from foldequity.tabs.range.next_card import next_card_tab
from foldequity.tabs.range.runouts import runouts_tab
from foldequity.tabs.shove.texts import read_texts


def data_tabs(recipe: Recipe, shove: Tab | None) -> list[Tab]:
    rules, has_range = recipe.rules, "range" in recipe.tabs
    equities = equity_tab(
        rules,
        other_order=has_range and rules.short_deck,
        has_shove=bool(shove),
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
    tabs += [_text_tab(recipe, shove), equities]
    return tabs


def _text_tab(recipe: Recipe, shove: Tab | None) -> Tab:
    rules, bench = recipe.rules, Bench("Text data", "Workings that read range text, an entry a row.")
    range_text.dictionary(bench, rules)
    if "range" in recipe.tabs:
        data.texts(bench, rules)
    readers = read_texts(bench, shove, rules) if shove else {}
    hands = weights.hand_table(bench, rules)
    if "range" in recipe.tabs:
        data.hand_columns(hands, rules)
    for name, title in readers.items():
        weights.hand_weights(hands, title, name, None, rules)
    return bench.tab
